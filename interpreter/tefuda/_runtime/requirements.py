"""Checks deck rules, card rules and invariants, and that no card is lost or doubled."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tefuda._model.rules import ATTACHED, HOST, NAME, OUTSIDE, Needs, Requirement, Routine
from tefuda._runtime.driver import guarded
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.state import State, add_ref
from tefuda._sources.deck_cards import MAIN, DeckCards, counted
from tefuda._sources.diagnostics import NOWHERE, diagnostic

_MOST_NAMED = 30


class BrokenRule(NamedTuple):
    """A deck rule that a deck breaks."""

    name: str
    cards: tuple[str, ...] | None  # that it counts, if it counts any
    is_whole: bool  # they are all of a section, and so not worth naming

    @property
    def sentence(self) -> str:
        """To follow the words "this deck"."""
        start = f'breaks the rule "{self.name}"'
        if self.cards is None:
            return start
        if self.is_whole or not self.cards:
            return f"{start}: it has {len(self.cards)}"
        names = counted(self.cards)
        listed = ", ".join(names[:_MOST_NAMED]) + ", ..." * (len(names) > _MOST_NAMED)
        return f"{start}: it has {len(self.cards)} such ({listed})"


def evaluate(S: State, routine: Routine, *args: Any) -> Any:
    return guarded(S, S.code[routine], *args)


def _laid_out(program: Program, names: Iterable[str]) -> tuple[State, tuple[int, ...]]:
    S = State(program, program.hearing((), Needs(), False), program.rules.default_players)
    for name in names:
        add_ref(S, program.printing(name)[0], OUTSIDE)
    return S, tuple(range(1, len(S.cards.where)))


def broken_deck_rules(program: Program, deck: DeckCards) -> list[BrokenRule]:
    S, cards = _laid_out(program, deck)
    sections = [
        tuple([card for card, copy in zip(cards, deck.copies, strict=True) if copy.section == name])
        for name in (MAIN, *program.rules.sections)
    ]
    return [_broken(S, rule, sections) for rule in program.rules.deck_rules if not evaluate(S, rule.test, *sections)]


def _broken(S: State, rule: Requirement, sections: list[tuple[int, ...]]) -> BrokenRule:
    if rule.counted is None:
        return BrokenRule(rule.name, None, False)
    cards = evaluate(S, rule.counted, *sections)
    return BrokenRule(rule.name, tuple(S.cards.faces[card][NAME] for card in cards), cards in sections)


def broken_card_rules(program: Program) -> list[tuple[str, Requirement]]:
    rules = program.rules
    S, cards = _laid_out(program, rules.cards if rules.card_rules else ())
    return [(S.cards.faces[c][NAME], rule) for c in cards for rule in rules.card_rules if not evaluate(S, rule.test, c)]


def at_rest(S: State) -> bool:
    """Between actions, at the end, or while a phase itself has players choose at once, which stands for its actions."""
    asked, phase = S.resolution.asked, S.turn.phase
    if asked is None or S.result.scores is not None:
        return True
    return bool(S.resolution.sealed and phase and phase.at_start and asked.source == phase.at_start.site.source)


def verify(S: State) -> None:
    """Invariants hold at rest; an effect may break them while it runs."""
    _count_cards(S)
    if not at_rest(S):
        return
    broken = [
        diagnostic(
            f'the invariant "{rule.name}" is broken' + (f" for {seat_name(you)}" if rule.per_player else ""),
            rule.at,
        )
        for rule in S.program.rules.invariants
        for you in (S.players if rule.per_player else S.players[:1])
        if not evaluate(S, rule.test, you)
    ]
    if broken:
        raise Fault(broken, kind="invariant")


def _count_cards(S: State) -> None:
    where, slots = S.cards.where, S.cards.slots
    placed = [slots[card] for zone, cards in enumerate(S.cards.zones) for card in cards if where[card] == zone]
    if not len(placed) == len(set(placed)) == sum(map(len, S.cards.zones)) == len(set(slots)) - 1:
        raise Fault("a card is in no zone, or in two", NOWHERE, "invariant")
    for card in S.cards.zones[ATTACHED]:
        if where[S.cards.faces[card][HOST]] < 0:
            raise Fault(f"{S.cards.faces[card][NAME]} is attached to a card that has gone", NOWHERE, "invariant")
