"""One line of search for a deck: its own model of what wins, and the best deck by that model so far.

What a card is worth depends on the deck around it, so a model that has learnt from one kind of deck misleads about
others. Each idea therefore sets out from different decks, and learns only from its own games.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from random import Random

from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.balancing.arena import Bout
from tefuda._tools.balancing.climbing import Climber
from tefuda._tools.balancing.model import Model
from tefuda._tools.balancing.traits import Traits

_SWEEPS = 8


class Idea:
    def __init__(self, starts: Sequence[DeckCards], traits: Traits, climber: Climber, chance: Random) -> None:
        self._starts, self._traits, self._climber, self._chance = starts, traits, climber, chance
        self.model, self.best = Model(traits.prior), starts[0]
        self.leaders: list[DeckCards] = []  # its best deck after each round
        self.decisions = 0  # in its games, which is roughly what they have cost

    def learn(self, bout: Bout, other: DeckCards | None, won: float, even: float) -> None:
        """`other` is the deck that this one is measured against. One that is none of its own counts only by name."""
        is_foreign = bool(bout.names[1]) and other not in self._starts

        def features() -> dict[Hashable, float]:
            found = defaultdict(float, self._traits.features(bout.deck))
            for name, amount in self._traits.features(self._starts[0] if is_foreign or not other else other).items():
                found[name] -= amount
            found["rival", bout.names[1] * bool(other)] = -bool(bout.names[1])
            return found

        self.model.observe((bout.deck, other), features, won, even)

    def reconsider(self) -> None:
        """A climb can get stuck, so one also sets out afresh."""
        self.model.fit(_SWEEPS)
        starts = self.best, self._chance.choice(self._starts)
        self.best = max((self._climber.climb(start, self.model.likeliest) for start in starts), key=self.strength)
        self.leaders.append(self.best)

    def strength(self, deck: DeckCards) -> float:
        return sum(self.model.likeliest(name) * amount for name, amount in self._traits.features(deck).items())

    def guess(self, daring: float) -> DeckCards:
        start = self._chance.choice([self.best, self._chance.choice(self._starts)])
        return self._climber.climb(start, self.model.guess(self._chance, daring))

    def favourites(self, most: int) -> list[DeckCards]:
        late = self.leaders[len(self.leaders) // 2 :]
        return list(dict.fromkeys(late[:: -max(1, len(late) // most)]))[:most]
