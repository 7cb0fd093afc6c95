"""One match, who sits at it, and what becomes of it when the rules change."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tefuda._api.interface import Fault, Game, Match, Save, replay
from tefuda._fronts.web.editions import Edition
from tefuda._sources.diagnostics import Error

HERE, FRIEND = "human", "friend"  # any other occupant of a seat is a bot
PACES = {"slow": 1.5, "normal": 0.6, "instant": 0.0}  # seconds that a bot's move takes at least


def new_token() -> str:
    return secrets.token_urlsafe(18)


def despite_fault(make: Callable[[], Match]) -> Match:
    """A match that has met a hole in the rules is still shown, with the fault."""
    try:
        return make()
    except Fault as fault:
        if not isinstance(fault.match, Match):
            raise
        return fault.match


def replayed(game: Game, save: Save, moves: int) -> tuple[Match, str | None]:
    try:
        return replay(game, save, moves)
    except Fault as fault:
        if not isinstance(fault.match, Match):
            raise
        return fault.match, None


class Table:
    def __init__(self, number: int, edition: Edition, match: Match, seats: list[str]) -> None:
        self.number, self.edition, self.match = number, edition, match
        self.host_token = new_token()
        self.seats: list[str] = []
        self.links: dict[int, str] = {}  # a token for each seat that a friend has
        self.decks: list[str] = []  # as chosen, to offer again
        self.pace = "normal"
        self.paused = False  # bots wait
        self.notice: dict[str, Any] | None = None  # for the host
        self.version = 0  # a request that changes the table must name the version that it saw
        self.epoch = 0  # counts the times that the past was rewritten
        self.on_change: Callable[[Table], None] = lambda table: None
        self._uncut: Save | None = None  # the match before an edit cut it short
        self._changed = asyncio.Event()
        self.seat(seats)

    @property
    def moves(self) -> int:
        return len(self.match.played)

    @property
    def to_move(self) -> int | None:
        decision = None if self.match.fault else self.match.decision
        return decision.player if decision else None

    @property
    def bot_to_move(self) -> str | None:
        seat = self.to_move
        return None if seat is None or self.seats[seat] in (HERE, FRIEND) else self.seats[seat]

    def announce(self) -> None:
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()
        self.on_change(self)

    async def wait_past(self, version: int, seconds: float) -> None:
        if self.version == version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)

    def seat(self, seats: list[str]) -> None:
        """A friend keeps their link for as long as they keep the seat."""
        self.seats = seats
        self.links = {n: self.links.get(n) or new_token() for n, who in enumerate(seats) if who == FRIEND}

    def play(self, index: int) -> None:
        assert self.match.decision is not None
        with suppress(Fault):  # the match keeps it
            self.match.play(self.match.decision.moves[index])
        self._uncut, self.notice, self.paused = None, None, False
        self.announce()

    def begin(self, edition: Edition, match: Match) -> None:
        self.edition, self._uncut, self.notice, self.paused = edition, None, None, False
        self._replace(match)

    def after(self, moves: int) -> Match:
        """The match as it stood after so many moves."""
        if moves >= self.moves:
            return self.match
        return replayed(self.match.game, self.match.save(), moves)[0]

    def rewind(self, moves: int) -> None:
        self.begin(self.edition, self.after(moves))

    def follow_edition(self) -> None:
        """Plays the match again under the rules as they now stand, as far as its moves stay legal."""
        if self.match.game is not self.edition.game:
            self.take_up(self._uncut or self.match.save(), "reloaded")
        else:
            self.announce()

    def take_up(self, save: Save, occasion: str) -> None:
        total = len(save.moves)
        try:
            match, problem = replayed(self.edition.game, save, total)
        except Error as error:
            self.notice = {"kind": "stranded", "detail": str(error)}
            self.announce()
            return
        kept = len(match.played)
        # Bots wait and the lost moves are kept, so that undoing the edit brings them back.
        self.paused = kept < total or (self.paused and self._uncut is None)
        self._uncut = save if kept < total else None
        self.notice = {"kind": "cut" if kept < total else occasion, "kept": kept, "total": total}
        self.notice["detail"] = problem
        self._replace(match)

    def _replace(self, match: Match) -> None:
        self.match = match
        self.epoch += 1
        self.announce()
