"""What each side had, and how it fared, in the games of one experiment on cards."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tefuda._sources.deck_cards import MAIN, Copy, DeckCards
from tefuda._tools.lab.plan import MOST_TRIAL_GAMES
from tefuda._tools.simulation.course import Draw
from tefuda._tools.simulation.games import Outcome
from tefuda._tools.simulation.sides import Sides

SHUFFLE = "shuffle"
_LAST_DRAW_COUNTS = 0.3  # of a first one, since it has less time to matter
Amounts = Mapping[Copy, float]


class Sample:
    """`groups` are the cards that are compared with each other. Without any, they are those of one pile."""

    def __init__(
        self, method: str, sides: Sides, copies: Mapping[Copy, int], groups: Sequence[Sequence[Copy]], deck: str = ""
    ) -> None:
        self.method, self.sides, self.copies, self.deck, self._groups = method, sides, copies, deck, groups
        self.columns = {card: index for index, card in enumerate(card for group in groups for card in group)}
        self.games = 0
        # A row for each side of each game. An early row lacks the cards that were met later.
        self.amounts: list[array[float]] = []
        self.given: list[array[float]] = []  # the part of those that the experiment chose, and not the shuffle
        self.goes_first, self.won, self.scores, self.margins = (array("f") for _ in range(4))

    @property
    def groups(self) -> list[list[int]]:
        piles = sorted({card.section for card in self.columns})
        groups = self._groups or [[card for card in self.columns if card.section == pile] for pile in piles]
        return [[self.columns[card] for card in group] for group in groups]

    def add(self, outcome: Outcome, amounts: Sequence[Amounts], given: Sequence[Amounts] = ()) -> None:
        """Both are by seat."""
        if self.games == MOST_TRIAL_GAMES or not outcome.course:
            return
        self.games += 1
        for side in self.sides:
            self.amounts.append(self._row([amounts[seat] for seat in side]))
            self.given.append(self._row([given[seat] for seat in side if given]))
            self.goes_first.append(outcome.first_player in side)
            self.won.append(side[0] in outcome.winners)
            self.scores.append(sum(outcome.scores[seat] for seat in side) / len(side))
            # Between rivals, a lead that came sooner is the clearer.
            pace = max(1, outcome.turns) if len(self.sides) > 1 else 1
            self.margins.append(outcome.course.worth[side[0]] / pace)

    def _row(self, partners: list[Amounts]) -> "array[float]":
        for card in (card for each in partners for card in each if not self._groups):
            self.columns.setdefault(card, len(self.columns))
        return array("f", [sum(each.get(card, 0) for each in partners) for card in self.columns])


def timely(draws: Iterable[Draw], turns: int) -> dict[Copy, float]:
    """The cards drawn, by pile, of which a late one counts for less."""
    found: dict[Copy, float] = {}
    for draw in draws:
        card = Copy(draw.pile, draw.name)
        found[card] = found.get(card, 0) + 1 - (1 - _LAST_DRAW_COUNTS) * min(1, draw.turn / max(1, turns))
    return found


def copies_in_effect(deck: DeckCards, groups: Sequence[Sequence[Copy]], drawn: Amounts) -> Amounts:
    """A deck's copies of each card, and more or fewer as the shuffle favoured it over the rest of its group.

    The shuffle is a second experiment in the same game, and adds nothing on average.
    """
    copies, luck = Counter(deck.copies), {Copy(MAIN, card.name): 0.0 for card in drawn}
    for card, amount in drawn.items():
        luck[Copy(MAIN, card.name)] += amount
    of_one_copy = sum(amount for card, amount in luck.items() if copies[card]) / max(1, len(deck.main))
    found: dict[Copy, float] = {}
    for group in groups:
        held = [card for card in group if copies[card]]
        usual = sum(luck.get(card, 0) for card in held) / max(1, sum(copies[card] for card in held))
        for card in held:
            found[card] = copies[card] + (luck.get(card, 0) - copies[card] * usual) / (of_one_copy or 1)
    return found
