"""Which games the lab plays, in an order that leaves a fair sample wherever it is stopped."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from random import Random

from tefuda._api.interface import Game
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import Error
from tefuda._tools.engines import seconds_a_game
from tefuda._tools.lab.market import market_of
from tefuda._tools.lab.trades import Trades
from tefuda._tools.simulation.games import QUICK_BOT, Fixture, game_seed
from tefuda._tools.simulation.sides import by_seat, one_against_rest, sides_of

MAIN, NEW_DECKS, SKILL, TRADE, WITHHOLD = "main", "new decks", "skill", "trade", "withhold"
WEAKEST = "random"
MOST_TRIAL_GAMES = 20_000  # of one deck; by then a lift is known to a tenth of a point
_QUICK_SEARCH = "mcts:16"
_SMALLEST_BLOCK, _LARGEST_BLOCK, _USUAL_BLOCKS = 60, 1000, 50
# Main games for each game of a bot against random play, and the most such games.
_GREEDY_SHARE, _SEARCH_SHARE = (6, 1000), (25, 200)
# Trial games for each main game: of one deck, and of all together.
_TRIAL_SHARE, _ALL_TRIALS_SHARE = 0.75, 3
_MOST_GUESTS = 12  # of one deck

Seating = tuple[str, ...]  # a deck's name for each seat


class Plan:
    """`variants` is the base game, and then perhaps the variant, which plays the same seeds and seats."""

    def __init__(
        self, variants: Sequence[Game], games: int, seed: int, decks: Sequence[str], seats: int, bots: Sequence[str]
    ) -> None:
        self.variants, self.games, self.seed, self.seats = variants, games, seed, seats
        self.bots, self.trial_bots = tuple(bots) or ("greedy",) * seats, tuple(bots) or (QUICK_BOT,) * seats
        self.chosen_decks = list(decks)
        self.left_out: list[str] = []  # why, for each deck that is not legal
        self.decks: list[dict[str, DeckCards]] = [{} for _ in variants]
        base, variant = variants[0], variants[-1]
        chosen = [self._admit(deck, variants) for deck in dict.fromkeys(decks)]
        rivals = self._legal(base.rules.default_decks, variants) if len(decks) < 2 else []
        if base.rules.uses_decks and not chosen + rivals:
            raise Error(f"{base.name} has no legal deck to play with; give some with --deck")
        old = list(self.decks[0])
        new = [] if decks else self._legal([name for name in variant.decks if name not in base.decks], [variant])
        self.markets = [
            market_of(game, tuple(known[name] for name in old[:1]) * seats, seats)
            for game, known in zip(variants, self.decks, strict=True)
        ]
        self.sides = sides_of(base.rules, seats)
        pairs = list(combinations(chosen or rivals, 2))
        if len(decks) == 1:
            pairs = [(chosen[0], rival) for rival in rivals if rival != chosen[0]]
        self._seatings = self._seated(pairs) or [tuple(old[:1]) * seats]
        self._new_seatings = self._seated([(name, rival) for name in new for rival in old])
        self._new_games = games if new else 0
        self.skill_games = self._skill_games()
        self.strays = [self._strays(number) for number in range(len(variants))]
        self.trades = [self._trades(number) for number in range(len(variants))]
        trials = max(len(trades) + bool(market) for trades, market in zip(self.trades, self.markets, strict=True))
        self._trial_games = int(games * min(_TRIAL_SHARE, _ALL_TRIALS_SHARE / max(1, trials)))

    @property
    def total(self) -> int:
        trials = sum(map(len, self.trades)) + sum(map(bool, self.markets))
        main = self.games * len(self.variants) + self._new_games
        return main + sum(self.skill_games.values()) + trials * min(self._trial_games, MOST_TRIAL_GAMES)

    def seconds_in_python(self) -> float:
        decks = tuple(self.decks[0][name] for name in self._seatings[0])
        return self.total * seconds_a_game(self.variants[0], decks, self.trial_bots)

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
                self.left_out.append(error.diagnostics[0].message)
        return legal

    def _seated(self, pairs: list[tuple[str, str]]) -> list[Seating]:
        """Each deck of a pair takes each side in turn, with the other deck on all the rest."""
        seatings = [
            one_against_rest(self.sides, place, lone, rest)
            for place in range(len(self.sides))
            for pair in pairs
            for lone, rest in (pair, pair[::-1])
        ]
        return list(dict.fromkeys(seatings))

    def _skill_games(self) -> dict[str, int]:
        """With no rival to beat, random play needs games of its own."""
        searching = next((bot for bot in self.bots if "mcts" in bot.lower()), _QUICK_SEARCH)
        sides = len(self.sides)
        shares = {"greedy": _GREEDY_SHARE, searching: _SEARCH_SHARE} | ({WEAKEST: _GREEDY_SHARE} if sides == 1 else {})
        return {bot: sides * max(1, min(self.games // share, most) // sides) for bot, (share, most) in shares.items()}

    def _strays(self, variant: int) -> list[str]:
        """The cards that packs add, or that the variant changes, and that no deck holds."""
        rules, base = self.variants[variant].rules, self.variants[0].rules
        starting = [
            rules.decks[zone.starts_with].cards for zone in rules.zones.values() if zone.starts_with in rules.decks
        ]
        held = set[str]().union(*starting, *self.decks[variant].values())
        packs = [Path(pack) for pack in rules.packs]
        return [
            name
            for name, card in rules.cards.items()
            if name not in held
            and (
                (packs and any(map(Path(card.at.file).resolve().is_relative_to, packs)))
                or (variant and (name not in base.cards or card.as_json() != base.cards[name].as_json()))
            )
        ]

    def _trades(self, variant: int) -> dict[str, Trades]:
        decks, strays, found = self.decks[variant], self.strays[variant], {}
        for number, (name, deck) in enumerate(decks.items()):
            guests = strays if len(strays) <= _MOST_GUESTS else strays[number :: len(decks)][:_MOST_GUESTS]
            if (trades := Trades(self.variants[variant], deck, guests)).groups:
                found[name] = trades
        return found

    def fixtures(self) -> Iterator[Fixture]:
        blocks = max(1, min(self.games // _SMALLEST_BLOCK, _USUAL_BLOCKS), self.games // _LARGEST_BLOCK)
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
            for number in share(self._trial_games):
                if number < MOST_TRIAL_GAMES:
                    yield from self._trials(number)
            start = 2 * self.games
            for bot, games in self.skill_games.items():
                for number in share(games):
                    turn, place = divmod(number, len(self.sides))
                    bots = one_against_rest(self.sides, place, bot, WEAKEST)
                    yield self._fixture(start + number, self._seatings[turn % len(self._seatings)], bots, 0, SKILL)
                start += games

    def _fixture(self, number: int, seating: Seating, bots: tuple[str, ...], variant: int, purpose: str) -> Fixture:
        decks = tuple(self.decks[variant][name] for name in seating)
        return Fixture(game_seed(self.seed, number), decks, bots, variant, purpose, seating)

    def _trials(self, number: int) -> Iterator[Fixture]:
        """One game of each trial."""
        first = 3 * (self.games + self.seats) + number
        for variant, by_deck in enumerate(self.trades):
            for index, (name, trades) in enumerate(by_deck.items(), 1):
                seed = game_seed(self.seed, first + index * MOST_TRIAL_GAMES)
                # Mirrored decks tell twice as much of single cards, and nothing of pairs.
                decks = by_seat(self.sides, trades.dealt(len(self.sides), number % 2 == 0, Random(seed)))
                yield Fixture(seed, decks, self.trial_bots, variant, TRADE, (name,) * self.seats, legal=False)
            if market := self.markets[variant]:
                fixture = self._fixture(first, self._seatings[0][:1] * self.seats, self.trial_bots, variant, WITHHOLD)
                yield fixture._replace(withheld=self._withheld(market, Random(fixture.seed)))

    def _withheld(self, market: dict[str, int], chance: Random) -> tuple[frozenset[str], ...]:
        """Each card is kept from one side or from none, so that every side may still take two cards in three."""
        barred = {name: chance.randrange(max(3, len(self.sides))) for name in market}
        kept = [frozenset(name for name in market if barred[name] == side) for side in range(len(self.sides))]
        return by_seat(self.sides, kept)
