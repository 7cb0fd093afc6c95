"""What a seat knows of the cards that it cannot see.

Each such card that it has any clue about belongs to a *lot*: so many cards, each with one of some names, each at one of
some spots. There are as many of those cards as spots, and any way to match them up is a world that the seat must allow
for. Names and spots are masks of bits. Where a step cannot be exact it errs toward knowing less, so the true world
always fits.
"""

from collections import Counter
from collections.abc import Iterable
from math import inf

ANY = -1
Lot = tuple[int, int]  # names, and spots


class Clues:
    __slots__ = ("limits", "lots", "spots")

    def __init__(self) -> None:
        self.spots: dict[int, int] = {}  # by ref
        self.lots: Counter[Lot] = Counter()
        self.limits: dict[int, int] = {}  # by spot, the names that can be there, where the lots do not say so

    def copy(self) -> "Clues":
        new = Clues()
        if self.spots:
            new.spots, new.lots, new.limits = self.spots.copy(), self.lots.copy(), self.limits.copy()
        return new

    def clear(self) -> None:
        self.spots, self.lots, self.limits = {}, Counter(), {}

    def spot_for(self, card: int) -> int:
        """Makes room for a card, which some lot must then fill."""
        if card not in self.spots:
            used = sum(self.spots.values())
            self.spots[card] = ~used & (used + 1)
        return self.spots[card]

    def add(self, card: int, names: int) -> None:
        self.lots[names, self.spot_for(card)] += 1

    def _spots_of(self, cards: Iterable[int]) -> int:
        found = 0
        for card in cards:
            if card not in self.spots:
                self.add(card, ANY)
            found |= self.spots[card]
        return found

    def follow(self, old: int, new: int) -> None:
        if old in self.spots:
            self.spots[new] = self.spots.pop(old)

    def could_be(self, card: int) -> int:
        if (spot := self.spots.get(card)) is None:
            return ANY
        return _union(names for names, spots in self.lots if spots & spot) & self.limits.get(spot, ANY)

    def mix(self, cards: list[int]) -> None:
        """Any of these may now be where any other was."""
        if len(cards) < 2 or self.spots.keys().isdisjoint(cards):
            return
        mixed, lots = self._spots_of(cards), self.lots
        self.lots = Counter()
        for (names, spots), count in lots.items():
            self.lots[names, spots | mixed if spots & mixed else spots] += count
        if self.limits:
            allowed = _union([self.limits.pop(self.spots[card], ANY) for card in cards])
            self.limits |= {self.spots[card]: allowed for card in cards if allowed != ANY}

    def restrict(self, cards: list[int], allowed: int) -> None:
        """Each of these has one of the names."""
        inside, lots, unsettled = self._spots_of(cards), self.lots, False
        self.lots = Counter()
        for (names, spots), count in lots.items():
            if not spots & ~inside:
                names &= allowed
            elif not names & allowed:
                spots &= ~inside
            elif spots & inside and names & ~allowed:
                unsettled = True
            self.lots[names, spots] += count
        for card in cards if unsettled else ():
            self.limits[self.spots[card]] = self.limits.get(self.spots[card], ANY) & allowed

    def at_least_one(self, cards: list[int], wanted: int) -> None:
        inside = self._spots_of(cards)
        if not any(not spots & ~inside and not names & ~wanted for names, spots in self.lots):
            self.mix(cards)
            if names := self._take(self.spots[cards[0]], wanted, False):
                self.lots[names & wanted, inside] += 1

    def remove(self, card: int, name: int = ANY, unseen_copies: int = 0) -> None:
        """The card is now known to have this name, of which so many were out of sight; or it is gone unseen."""
        if (spot := self.spots.pop(card, None)) is None:
            return
        self.limits.pop(spot, None)
        all_accounted_for = 0 < unseen_copies <= sum(count for (names, _), count in self.lots.items() if names == name)
        self._take(spot, name, all_accounted_for)
        lots, self.lots = self.lots, Counter()
        for (names, spots), count in lots.items():
            self.lots[names, spots & ~spot] += count
        if not self.limits and all(names == ANY for names, _ in self.lots):
            self.clear()

    def _take(self, spot: int, wanted: int, exactly: bool) -> int:
        """Takes one card that could be at this spot and have such a name out of its lot. Gives the names it could have.

        The narrowest such lot loses one. The card may really have been of another, which then takes over its chances.
        """
        rivals = [lot for lot in self.lots if lot[1] & spot and (lot[0] == wanted if exactly else lot[0] & wanted)]
        if not rivals:  # rules have changed a hidden card in some way that no clue could follow
            self.clear()
            return 0
        narrowest = min(rivals, key=lambda lot: (inf if lot[0] == ANY else lot[0].bit_count(), lot[1].bit_count()))
        widened = [
            (names | narrowest[0], spots | narrowest[1]) for names, spots in rivals if (names, spots) != narrowest
        ]
        if any(lot not in rivals for lot in widened):
            # A lot that reaches further must not let a spot be what it could not be before.
            known = {self.spots[card]: self.could_be(card) for card in self.spots}
            self.limits = {spot: names for spot, names in known.items() if names != ANY}
        self.lots.subtract(rivals)
        self.lots += Counter(widened)
        return _union(names for names, _ in rivals)


def _union(masks: Iterable[int]) -> int:
    found = 0
    for mask in masks:
        found |= mask
    return found
