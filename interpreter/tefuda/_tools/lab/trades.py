"""Decks for the card trials: every seat starts from one deck, and then they trade cards of a kind.

One seat gets more copies of some cards and fewer of others, and its rival the reverse. Chance alone decides
which, so whatever goes with winning is caused by the cards.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tefuda._api.interface import Fault, Game
from tefuda._sources.deck_cards import Copy, DeckCards

FEWEST_PEERS = 3  # of two cards, nobody can say which is the odd one
_MOST_TRADED, _CARDS_FOR_A_TRADED_COPY = 4, 5  # of one card; with more, little of the deck would be left
_CARDS_FOR_A_GUEST = 12  # for each copy of one guest
_MOST_GUESTS_AT_ONCE = 3
_MOST_TOP_UPS_TRIED = 30
_TRIES = 10
Counts = Counter[Copy]


class Trades:
    """`groups` are the cards that stand in for each other. Those in `guests` join the deck in some games."""

    def __init__(self, game: Game, deck: DeckCards, guests: Sequence[str] = ()) -> None:
        self._game, self.counts = game, Counter(deck.copies)
        self._most = min(_MOST_TRADED, max(1, round(len(deck) / _CARDS_FOR_A_TRADED_COPY)))
        # An empty deck keeps every upper limit, such as that on copies. Only those are waived.
        self._kept = self._broken(Counter())
        self.groups = self._merged(self._alike())
        self._hosts: dict[Copy, list[Copy]] = {}  # for each guest, the cards whose place it may take
        for name in guests:
            self._invite(name, sorted(self.groups, key=lambda group: self._type(group[0].name) != self._type(name)))
        for group in self.groups:
            kind = [name for name in game.rules.cards if self._type(name) == self._type(group[0].name)]
            for name in kind[:_MOST_TOP_UPS_TRIED]:
                if len(group) < FEWEST_PEERS:
                    self._invite(name, [group])
        self.groups = [group for group in self.groups if len(group) > 1]

    def _type(self, name: str) -> str:
        return self._game.rules.cards[name].type.name

    def _broken(self, counts: Counts) -> set[str]:
        try:
            return {rule.name for rule in self._game.broken_deck_rules(_deck(counts))}
        except Fault:
            return {rule.name for rule in self._game.rules.deck_rules}

    def _swapped(self, old: Copy, new: Copy) -> Counts:
        return self.counts - Counter([old]) + Counter([new])

    def _can_trade(self, one: Copy, other: Copy) -> bool:
        ways = (one, other), (other, one)
        return one.section == other.section and not any(self._broken(self._swapped(*way)) & self._kept for way in ways)

    def _alike(self) -> list[list[Copy]]:
        groups: list[list[Copy]] = []
        for card in sorted(self.counts):
            kin = (group for group in groups if self._type(group[0].name) == self._type(card.name))
            if home := next((group for group in kin if self._can_trade(card, group[0])), None):
                home.append(card)
            else:
                groups.append([card])
        return groups

    def _merged(self, groups: list[list[Copy]]) -> list[list[Copy]]:
        """A type with too few cards joins the largest that the deck rules let it trade with."""
        merged: list[list[Copy]] = []
        for group in sorted(groups, key=len, reverse=True):
            homes = (home for home in merged if len(group) < FEWEST_PEERS and self._can_trade(group[0], home[0]))
            if home := next(homes, None):
                home += group
            else:
                merged.append(group)
        return merged

    def _invite(self, name: str, groups: list[list[Copy]]) -> None:
        """Only where the deck would be legal with it, which keeps out tokens and the like."""
        for group in groups:
            guest = Copy(group[0].section, name)
            if guest in self.counts or guest in self._hosts:
                return
            hosts = [card for card in group if card in self.counts and not self._broken(self._swapped(card, guest))]
            if hosts:
                self._hosts[guest] = hosts
                group.append(guest)
                return

    def dealt(self, sides: int, mirrored: bool, chance: Random) -> tuple[DeckCards, ...]:
        """A deck for each side. If `mirrored`, every second one loses just what the one before it gains."""
        for _ in range(_TRIES):
            common = self._with_guests(chance)
            decks: list[Counts] = []
            for side in range(sides):
                if mirrored and side % 2:
                    decks.append(common + common - decks[-1])
                else:
                    decks.append(self._traded(common, chance))
            if not any(self._broken(deck) & self._kept for deck in decks):
                return tuple(map(_deck, decks))
        return (_deck(self.counts),) * sides

    def _with_guests(self, chance: Random) -> Counts:
        counts = self.counts.copy()
        for guest in chance.sample(list(self._hosts), min(len(self._hosts), _MOST_GUESTS_AT_ONCE)):
            for _ in range(max(1, round(counts.total() / _CARDS_FOR_A_GUEST))):
                hosts = [card for card in self._hosts[guest] for _ in range(counts[card])]
                # Guests never outnumber the cards that they are compared with.
                if hosts and (not counts[guest] or len(hosts) > 3 * counts[guest]):
                    counts[chance.choice(hosts)] -= 1
                    counts[guest] += 1
        return counts

    def _traded(self, common: Counts, chance: Random) -> Counts:
        counts = common.copy()
        for group in self.groups:
            halves: tuple[list[Copy], list[Copy]] = [], []
            for card in chance.sample(group, len(group)):
                min(halves, key=len).extend([card] * min(common[card], self._most))
            gained, lost = chance.sample(halves, 2)
            for new, old in zip(gained, lost, strict=False):
                counts[new] += 1
                counts[old] -= 1
        return counts


def _deck(counts: Counts) -> DeckCards:
    return DeckCards(tuple(sorted(counts.elements())))
