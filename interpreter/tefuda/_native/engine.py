"""One game in the native engine. Whatever it leaves unanswered, Python must do."""

import ctypes
import math
import weakref
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from tefuda._model import ir
from tefuda._model.rules import Routine
from tefuda._model.site import Site
from tefuda._native.builds import Build
from tefuda._native.library import Library, loaded
from tefuda._native.numbering import Unavailable
from tefuda._native.records import LIST_TAG, Records, enumerated
from tefuda._native.seatings import Seatings
from tefuda._native.tables import Stats, Tables
from tefuda._runtime.program import Program
from tefuda._sources.deck_cards import DeckCards

Decks = tuple[DeckCards, ...]
Thinker = tuple[str, int]  # a bot's kind, and its budget
_BOTS = {"random": "RANDOM_BOT", "greedy": "GREEDY_BOT", "mcts": "SEARCH_BOT"}
TALLIES = 4093  # that the fuzzer counts its moves in, as in `entry.h`
_SEEDS = range(-(1 << 63) + 1, 1 << 63)


class Plan(NamedTuple):
    """How a game is to be played, whatever its seed."""

    decks: Decks
    bots: tuple[Thinker, ...]
    withheld: tuple[frozenset[str], ...]
    most_decisions: int
    invariants: bool
    notes_cards: bool
    notes_worth: bool
    seeds_to_a_match: int


class Code:
    """A game's functions and tables, which its variants share. Raises `Unavailable`."""

    def __init__(self, program: Program, lower: Callable[[Routine], ir.Routine], traced: bool) -> None:
        if program.rules.format < 2:
            raise Unavailable('plays only games of format 2; see "Upgrading" in the manual')
        self.tables = Tables(program, lower, traced)
        self.build = Build(self.tables.bodies)

    @cached_property
    def library(self) -> Library:
        library = loaded(self.build.library())
        self.tables.link(library.addresses("tefuda_code", len(self.tables.bodies)))
        return library

    @cached_property
    def seatings(self) -> Seatings:
        return Seatings(self.tables, self.library.addresses("tefuda_window_code", 2))


class Engine:
    def __init__(self, code: Code, budget: int, stats: Stats) -> None:
        self._library, self._tables, self._seatings = code.library, code.tables, code.seatings
        self._functions, records = self._library.functions, Records()
        self._game = self._tables.game(records, budget, stats, records.text(bytes(self._library.size_of_workings)))
        self.words = [word if isinstance(word, str) else "" for word in self._tables.words]
        self.zone_names = [zone.name for zone in self._tables.zones]
        weakref.finalize(self, _close, self._library, self._game, records).atexit = False

    def play(self, plans: Sequence[Plan], seeds: Sequence[int], until: float = math.inf) -> tuple[bytes, list[int]]:
        """Whether each game was played, and the report on those that were: see `entry.c`. It stops at `until`."""
        if not seeds or min(seeds) not in _SEEDS or max(seeds) not in _SEEDS:
            return bytes(len(seeds)), []
        with self._library.lock:
            self._seatings.tidy()
            addresses = {key: self._plan(plan) for key, plan in dict(zip(map(id, plans), plans, strict=True)).items()}
            games, played = array("q", bytes(16 * len(seeds))), array("b", bytes(len(seeds)))
            games[::2], games[1::2] = array("q", map(addresses.__getitem__, map(id, plans))), array("q", seeds)
            arguments = self._game, len(seeds), games.buffer_info()[0], played.buffer_info()[0]
            report = self._library.run(lambda: self._functions.tefuda_play(*arguments), until)
            length = ctypes.c_int64.from_address(report).value
            return played.tobytes(), array("q", ctypes.string_at(report + 8, 8 * length)).tolist()

    def _plan(self, plan: Plan) -> int:
        known, records = self._seatings.known, self._seatings.records
        if (address := known.get(plan)) is None:
            withheld = (records.list(map(self._tables.words.__getitem__, names)) + LIST_TAG for names in plan.withheld)
            fields = plan._asdict() | {"bots": _bots(records, plan.bots), "withheld": records.list(withheld)}
            del fields["decks"]
            seating = self._seatings.seating(len(plan.bots), plan.decks)
            address = known[plan] = records.record("Plan", seating=seating, **fields)
        return address

    def choose(
        self, seed: int, players: int, decks: Decks, history: Sequence[int], bot: Thinker, bot_seed: int
    ) -> int | None:
        """The index of a new bot's move. `history` has the index of each move, or ~seat for an answer out of turn."""
        high, low = divmod(bot_seed, 1 << 32)
        if seed not in _SEEDS or high not in _SEEDS:
            return None
        records = Records()
        asked = {"bots": _bots(records, [bot] * players), "history": records.list(history)}
        asked |= {"seed": seed, "bot_seed_high": high, "bot_seed_low": low}
        return self._answer(self._functions.tefuda_choose, records, "Question", players, decks, asked)

    def play_out(
        self,
        seed: int,
        decks: Decks,
        styles: Sequence[str],
        opening: int,
        limits: tuple[int, float],
        tried: "array[int]",
    ) -> tuple[int, set[Site]] | None:
        """How many moves one of the fuzzer's games took, and what it ran; or None unless it ended well.

        The `limits` are on its moves and on the cards that it creates. It counts its moves in `tried`.
        """
        records, tallies, reached = Records(), tried[:], array("b", bytes(len(self._tables.sites) + 1))
        if seed not in _SEEDS:
            return None
        numbers = records.list(enumerated(f"{style.upper()}_STYLE") for style in styles)
        asked = {"seed": seed, "styles": numbers, "opening": opening, "most_moves": limits[0]}
        asked |= {"most_created": int(min(limits[1], 1 << 62))}
        asked |= {"tried": tallies.buffer_info()[0], "reached": reached.buffer_info()[0]}
        moves = self._answer(self._functions.tefuda_play_out, records, "Playout", len(styles), decks, asked)
        if moves is None:
            return None
        tried[:] = tallies
        return moves, set(compress(self._tables.sites, reached))

    def _answer(
        self,
        function: Callable[[int, int], int],
        records: Records,
        struct: str,
        players: int,
        decks: Decks,
        asked: dict[str, int],
    ) -> int | None:
        with self._library.lock:
            self._seatings.tidy()
            record = records.record(struct, seating=self._seatings.seating(players, decks), **asked)
            answer = self._library.run(lambda: function(self._game, record))
        return None if answer < 0 else answer


def _bots(records: Records, bots: Sequence[Thinker]) -> int:
    return records.list(part for kind, budget in bots for part in (enumerated(_BOTS[kind]), budget))


def _close(library: Library, game: int, records: Records) -> None:
    """It takes the `records` so that they last until now."""
    library.functions.tefuda_close(game)
