"""Improves a legal deck by some weights, one card at a time, and never breaks a deck rule."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from tefuda._api.interface import Fault, Game
from tefuda._sources.deck_cards import MAIN, Copy, DeckCards
from tefuda._tools.balancing.model import Weights
from tefuda._tools.balancing.traits import Traits

MOST_WANTED = 60  # cards that one climb tries to add, of a pool that may have thousands
_MOST_REFUSALS = 3  # in a row, before two types are taken not to stand in for each other
_MOST_RESIZING = 2  # cards in one climb, since no rule may stop a deck from growing or shrinking
_HANDFUL = 4
_Swap = tuple[Copy | None, Copy | None]  # out, and in


class Climber:
    def __init__(self, game: Game, traits: Traits) -> None:
        self._game, self._traits = game, traits
        self._pool = [Copy(section, name) for section in (MAIN, *game.rules.sections) for name in game.rules.cards]
        self._refusals: Counter[tuple[str, ...]] = Counter()
        self._unfit: Counter[Copy] = Counter()  # by how many climbs it was wanted in and never got in
        self._fit: set[Copy] = set()

    def climb(self, start: DeckCards, weights: Weights) -> DeckCards:
        traits, deck, resized = self._traits, Counter(start.copies), 0
        totals = traits.totals(start)
        self._fit.update(deck)
        self._refusals.clear()
        # Tokens and the like never fit, and would take the turn of those that do.
        pool = [card for card in self._pool if card in self._fit or self._unfit[card] < _MOST_REFUSALS * 2]
        wanted = sorted(pool, key=lambda card: -traits.gain(card, 1, totals, weights))[:MOST_WANTED]
        for new in (*wanted, None):
            for _ in range(len(start) + 1):
                may_resize = resized < _MOST_RESIZING
                swap = next(
                    (each for each in self._swaps(deck, new, weights, may_resize) if self._allows(deck, each)), None
                )
                if swap is None:
                    break
                deck, resized = _swapped(deck, swap), resized + (None in swap)
            self._unfit.update([new] if new and new not in deck and may_resize else [])
            self._fit.update(deck)
        return DeckCards(tuple(sorted(deck.elements())))

    def _swaps(self, deck: Counter[Copy], new: Copy | None, weights: Weights, may_resize: bool) -> Iterator[_Swap]:
        """Those that gain, the best first: for the worst card of each type, or for none."""
        traits, totals = self._traits, self._traits.totals(DeckCards(tuple(deck.elements())))
        gain = traits.gain(new, 1, totals, weights) if new else 0
        for name, amount in traits.of(new).items() if new else ():
            totals[name] += amount
        losses: dict[Copy | None, float] = {
            old: -traits.gain(old, -1, totals, weights)
            for old in deck
            if old != new and (not new or old.section == new.section)
        }
        if new and (may_resize or new.section != MAIN) and deck.total() < 2 * traits.size:
            losses[None] = 0
        tried = set()
        for old in sorted(losses, key=losses.__getitem__) if new or (may_resize and deck.total() > 1) else ():
            if losses[old] < gain - 1e-9 and (kinds := self._kinds((old, new))) not in tried:
                tried.add(kinds)
                if self._refusals[kinds] < _MOST_REFUSALS:
                    yield old, new

    def kind(self, card: Copy) -> str:
        return f"{card.section} {self._game.rules.cards[card.name].type.name}"

    def _kinds(self, swap: _Swap) -> tuple[str, ...]:
        return tuple(self.kind(card) if card else "" for card in swap)

    def is_legal(self, deck: DeckCards) -> bool:
        try:
            return not self._game.broken_deck_rules(deck)
        except Fault:
            return False

    def most_copies(self, start: DeckCards, weights: Weights) -> dict[Copy, int]:
        """The most promising cards that can get into a deck, each with how many of it can, up to a handful."""
        totals, most = self._traits.totals(start), {}
        for card in sorted(self._pool, key=lambda card: -self._traits.gain(card, 1, totals, weights)):
            deck, only_it = Counter(start.copies), defaultdict[Hashable, float](float, {("card", card): 1})
            self._refusals.clear()
            while deck[card] < _HANDFUL:
                swaps = self._swaps(deck, card, only_it.__getitem__, False)
                if not (swap := next((each for each in swaps if self._allows(deck, each)), None)):
                    break
                deck = _swapped(deck, swap)
            if deck[card]:
                most[card] = deck[card]
            if len(most) == MOST_WANTED:
                break
        return most

    def _allows(self, deck: Counter[Copy], swap: _Swap) -> bool:
        allowed = self.is_legal(DeckCards(tuple(_swapped(deck, swap).elements())))
        kinds = self._kinds(swap)
        # One more copy of a card may be refused for its own sake, and that says nothing of its type.
        if allowed or (kinds[0] != kinds[1] and swap[1] not in deck):
            self._refusals[kinds] = 0 if allowed else self._refusals[kinds] + 1
        return allowed


def _swapped(deck: Counter[Copy], swap: _Swap) -> Counter[Copy]:
    old, new = (Counter([card] if card else []) for card in swap)
    return deck - old + new
