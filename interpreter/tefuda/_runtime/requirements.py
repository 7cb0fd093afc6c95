"""Checks deck rules, card rules and invariants, and that no card is lost or doubled."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from tefuda._model.rules import ATTACHED, HOST, NAME, OUTSIDE, Needs, Requirement, Routine
from tefuda._runtime.cards import add_ref
from tefuda._runtime.driver import guarded
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import NOWHERE, diagnostic


def evaluate(S: State, routine: Routine, *args: Any) -> Any:
    return guarded(S, S.code[routine], *args)


def _laid_out(program: Program, names: Iterable[str]) -> tuple[State, tuple[int, ...]]:
    S = State(program, program.hearing((), Needs(), False), program.rules.default_players)
    for name in names:
        add_ref(S, program.printing(name)[0], OUTSIDE)
    return S, tuple(range(1, len(S.cards.where)))


def broken_deck_rules(program: Program, names: Sequence[str]) -> list[str]:
    """A sentence for each rule that the deck breaks, naming the cards concerned."""
    S, cards = _laid_out(program, names)
    parts = [cards, *[()] * len(program.rules.sections)]
    return [
        f'breaks the rule "{rule.name}"{_concerning(S, rule, *parts)}'
        for rule in program.rules.deck_rules
        if not evaluate(S, rule.test, *parts)
    ]


def _concerning(S: State, rule: Requirement, *args: Any) -> str:
    if rule.counted is None:
        return ""
    cards = evaluate(S, rule.counted, *args)
    names = [
        f"{n}x {name}" if n > 1 else name for name, n in Counter(S.cards.faces[card][NAME] for card in cards).items()
    ]
    if cards == args[0] or not names:
        return f": it has {len(cards)}"
    return f": it has {len(cards)} such ({', '.join(names[:30])}{', ...' * (len(names) > 30)})"


def broken_card_rules(program: Program) -> list[tuple[str, Requirement]]:
    rules = program.rules
    S, cards = _laid_out(program, rules.cards if rules.card_rules else ())
    return [(S.cards.faces[c][NAME], rule) for c in cards for rule in rules.card_rules if not evaluate(S, rule.test, c)]


def verify(S: State) -> None:
    """Invariants hold between actions and at the end; an effect may break them while it runs."""
    _count_cards(S)
    if S.resolution.asked is not None and S.result.scores is None:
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
