"""Which games the lab plays, in an order that leaves a fair sample wherever it is stopped."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from tefuda._api.interface import Game
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import Error
from tefuda._tools.simulation.games import Fixture, game_seed

MAIN, NEW_DECKS, SKILL = "main", "new decks", "skill"
WEAKEST = "random"
_QUICK_SEARCH = "mcts:16"
_SMALLEST_BLOCK, _MOST_BLOCKS = 60, 50
# Main games for each game of a bot against random play, and the most such games.
_GREEDY_SHARE, _SEARCH_SHARE = (6, 1000), (25, 200)

Seating = tuple[str, ...]  # a deck's name for each seat


class Plan:
    """`variants` is the base game, and then perhaps the variant, which plays the same seeds and seats."""

    def __init__(
        self, variants: Sequence[Game], games: int, seed: int, decks: Sequence[str], bots: tuple[str, ...]
    ) -> None:
        self.variants, self.games, self.seed, self.bots = variants, games, seed, bots
        self.seats = len(bots)
        self.notes: list[str] = []
        self.decks: list[dict[str, DeckCards]] = [{} for _ in variants]
        base, variant = variants[0], variants[-1]
        chosen = [self._admit(deck, variants) for deck in dict.fromkeys(decks)]
        rivals = self._legal(base.rules.default_decks, variants) if len(decks) < 2 else []
        if base.rules.uses_decks and not chosen + rivals:
            raise Error(f"{base.name} has no legal deck to play with; give some with --deck")
        pairs = list(combinations(chosen or rivals, 2))
        if len(decks) == 1:
            pairs = [(chosen[0], rival) for rival in rivals if rival != chosen[0]]
        self._seatings = self._seated(pairs) or [tuple((chosen + rivals)[:1]) * self.seats]
        old = list(self.decks[0])
        new = [] if decks else self._legal([name for name in variant.decks if name not in base.decks], [variant])
        self._new_seatings = self._seated([(name, rival) for name in new for rival in old])
        self._new_games = games if new else 0
        searching = next((bot for bot in bots if "mcts" in bot.lower()), _QUICK_SEARCH)
        self.skill_games = {
            bot: self.seats * max(1, min(games // share, most) // self.seats)
            for bot, (share, most) in (("greedy", _GREEDY_SHARE), (searching, _SEARCH_SHARE))
        }

    @property
    def total(self) -> int:
        return self.games * len(self.variants) + self._new_games + sum(self.skill_games.values())

    def _admit(self, deck: str, variants: Sequence[Game]) -> str:
        """Reads a deck under each variant's rules, and gives the name that it has in the report."""
        name = deck
        if deck not in variants[0].decks and Path(deck).name not in (*self.decks[0], *variants[0].decks):
            name = Path(deck).name
        read = [game.seating([deck] * self.seats, self.seats)[0] for game in variants]
        for known, cards in zip(self.decks[-len(variants) :], read, strict=True):
            known[name] = cards
        return name

    def _legal(self, names: list[str], variants: Sequence[Game]) -> list[str]:
        legal = []
        for name in names:
            try:
                legal.append(self._admit(name, variants))
            except Error as error:
                self.notes.append(f"A deck was left out: {error.diagnostics[0].message}")
        return legal

    def _seated(self, pairs: list[tuple[str, str]]) -> list[Seating]:
        """Each deck of a pair takes each seat in turn, with the other deck in all the rest."""
        seatings = [
            tuple(lone if seat == place else rest for seat in range(self.seats))
            for place in range(self.seats)
            for pair in pairs
            for lone, rest in (pair, pair[::-1])
        ]
        return list(dict.fromkeys(seatings))

    def fixtures(self) -> Iterator[Fixture]:
        blocks = max(1, min(self.games // _SMALLEST_BLOCK, _MOST_BLOCKS))
        for block in range(blocks):

            def share(games: int, block: int = block) -> range:
                return range(games * block // blocks, games * (block + 1) // blocks)

            for number in share(self.games):
                seating = self._seatings[number % len(self._seatings)]
                for variant in range(len(self.variants)):
                    yield self._fixture(number, seating, self.bots, variant, MAIN)
            for number in share(self._new_games):
                seating = self._new_seatings[number % len(self._new_seatings)]
                yield self._fixture(self.games + number, seating, self.bots, 1, NEW_DECKS)
            start = 2 * self.games
            for bot, games in self.skill_games.items():
                for number in share(games):
                    turn, place = divmod(number, self.seats)
                    bots = tuple(bot if seat == place else WEAKEST for seat in range(self.seats))
                    yield self._fixture(start + number, self._seatings[turn % len(self._seatings)], bots, 0, SKILL)
                start += games

    def _fixture(self, number: int, seating: Seating, bots: tuple[str, ...], variant: int, purpose: str) -> Fixture:
        decks = tuple(self.decks[variant][name] for name in seating)
        return Fixture(game_seed(self.seed, number), decks, bots, variant, purpose, seating)
