"""The changes that `tune` may make to printed numbers, and how much a designer would mind each."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import median_low, quantiles
from typing import NamedTuple

from tefuda._api.interface import Fault, Game
from tefuda._model import tree
from tefuda._model.rules import Rules
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import Error, Report, suggest
from tefuda._sources.values import fold
from tefuda._tools.balancing.arena import Stats, with_stats
from tefuda._tools.printed_numbers import numbers_of

_UNITS = (1000, 500, 100, 50, 10, 5)
_MOST_RUNGS = 12
_FAR_OUT = 2  # widths of the middle half, beyond which a value is unlike the game's others
# Against 1 for making a change at all: each further step, one that undoes an oddity, and going beyond all other cards.
_STEP, _STEP_BACK, _BEYOND = 0.3, 0.05, 1.0

Knob = tuple[str, str]  # a card and a stat


class Change(NamedTuple):
    card: str
    stat: str
    value: int
    steps: int  # up or down from the printed value
    cost: float


Changes = tuple[Change, ...]  # in order


def cost_of(changes: Changes) -> float:
    return sum(change.cost for change in changes)


def stats_of(changes: Changes) -> Stats:
    return tuple((change.card, change.stat, change.value) for change in changes)


def is_legal(game: Game, decks: Iterable[DeckCards], changes: Changes) -> bool:
    """By the card rules, and by the deck rules for each deck that kept them before."""
    tests = [rule.test for rule in (*game.rules.card_rules, *game.rules.deck_rules)]
    read = {node.field.name for node in tree.walk(*tests) if isinstance(node, tree.Stat)}
    if read.isdisjoint(change.stat for change in changes):
        return True
    changed, report = with_stats(game, stats_of(changes)), Report()
    try:
        changed.check_cards(report)
        kept = (deck for deck in (*game.decks.values(), *decks) if not game.broken_deck_rules(deck))
        return not report.errors and not any(map(changed.broken_deck_rules, kept))
    except Fault:
        return False


def held_knobs(rules: Rules, holds: Sequence[str]) -> set[Knob]:
    """Each is a card, a stat, or `CARD.STAT`."""
    knobs = [(name, stat) for name, card in rules.cards.items() for stat in numbers_of(card)]
    named: defaultdict[str, set[Knob]] = defaultdict(set, {fold(name): set() for name in rules.cards})
    for card, stat in knobs:
        for name in (card, *rules.cards[card].label.values()):
            named[fold(name)].add((card, stat))
            named[fold(f"{name}.{stat}")].add((card, stat))
        for name in (stat, *rules.labels.get(stat, {}).values()):
            named[fold(name)].add((card, stat))
    for hold in holds:
        if fold(hold) not in named:
            known = (
                [f"{card}.{stat}" for card, stat in knobs] if "." in hold else [*rules.cards, *(s for _, s in knobs)]
            )
            raise Error(f'"{hold}" is no card, printed number or CARD.STAT{suggest(hold, known)}')
    return {knob for hold in holds for knob in named[fold(hold)]}


def possible_changes(rules: Rules, cards: Collection[str], held: Collection[Knob]) -> list[Change]:
    printed: defaultdict[str, list[int]] = defaultdict(list)
    for card in rules.cards.values():
        for stat, value in numbers_of(card).items():
            printed[stat].append(value)
    ladders = {stat: _Ladder(values) for stat, values in printed.items()}
    return [
        Change(name, stat, value, steps, cost)
        for name in sorted(cards)
        for stat, now in numbers_of(rules.cards[name]).items()
        # A keyword's number is written in the keyword, which a pack replaces only with all the others.
        if (name, stat) not in held and stat not in rules.cards[name].numbered
        for value, steps, cost in ladders[stat].moves_from(now)
        if rules.fields[stat].bounds.kept(value) == value
    ]


class _Ladder:
    """The values that a stat may take: those like the game's own, and one step beyond."""

    def __init__(self, values: list[int]) -> None:
        self._middle = median_low(values)
        fitting = (unit for unit in _UNITS if 2 * unit <= max(map(abs, values)) and not any(v % unit for v in values))
        unit = next(fitting, 1)
        lower, _, upper = quantiles(values * 2, method="inclusive")
        reach = _FAR_OUT * max(upper - lower, unit)
        usual = [value for value in values if lower - reach <= value <= upper + reach]
        self._low, self._high = min(usual), max(usual)
        self._unit = unit * max(1, -(-(self._high - self._low) // (unit * _MOST_RUNGS)))
        # Zero and below often mean something of their own, so they are used only where the game does.
        self._floor = min(values) if min(values) <= 0 else 1

    def moves_from(self, now: int) -> Iterator[tuple[int, int, float]]:
        """Each other value, with the steps to it and their cost."""
        is_odd = not self._low <= now <= self._high
        start = self._low if is_odd else now - (now - self._low) // self._unit * self._unit
        rungs = [v for v in range(start - self._unit, self._high + self._unit + 1, self._unit) if v >= self._floor]
        for sign, values in ((1, [v for v in rungs if v > now]), (-1, [v for v in rungs if v < now][::-1])):
            cost = 1 - (_STEP_BACK if is_odd else _STEP)
            for steps, value in enumerate(values, 1):
                cost += _STEP_BACK if is_odd and sign * (self._middle - value) >= 0 else _STEP
                yield value, sign * steps, cost + _BEYOND * (not self._low <= value <= self._high)
