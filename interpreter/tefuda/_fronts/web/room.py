"""All the tables of one server: their links, their bots, and the watch on their files."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from zlib import crc32

from tefuda._api.interface import Match, start
from tefuda._fronts.web.editions import Edition
from tefuda._fronts.web.table import FRIEND, HERE, PACES, Table, despite_fault
from tefuda._fronts.web.thinkers import Thinkers
from tefuda._sources.diagnostics import Error
from tefuda._tools.bots import make_bot

MOST_TABLES = 200
_WATCH_SECONDS = 0.25
_BREATHER = 2000  # bots alone at a table pause after so many moves, since their game may never end


def check_seats(seats: Sequence[str]) -> None:
    for who in seats:
        if who not in (HERE, FRIEND):
            make_bot(who, 0)


def start_match(edition: Edition, seed: int | None, decks: Sequence[str], players: int | None) -> Match:
    """With no seed, takes one that a friend cannot guess."""
    chosen = secrets.randbits(52) if seed is None else seed
    return despite_fault(lambda: start(edition.game, chosen, decks=list(decks), players=players))


class Room:
    def __init__(self, edition: Edition, deck_files: Sequence[str] = ()) -> None:
        self.edition = edition  # as the command line gave it
        self.deck_files = list(dict.fromkeys(deck_files))  # the page can name no other file
        self.tables: list[Table] = []
        self.shared_origin: str | None = None  # the address for friends, if the host's own will not do
        self._numbers = count(1)
        self._thinkers = Thinkers()
        self._thinking: dict[Table, tuple[object, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._open = False

    def add(self, edition: Edition, match: Match, seats: list[str]) -> Table:
        if len(self.tables) >= MOST_TABLES:
            raise Error(f"{MOST_TABLES} tables are open already; close one first")
        table = Table(next(self._numbers), edition, match, seats)
        table.on_change = self._prompt_bot
        self.tables.append(table)
        self._prompt_bot(table)
        return table

    def close(self, table: Table) -> None:
        self.tables.remove(table)
        table.announce()

    def find(self, token: str) -> tuple[Table, int | None] | None:
        """The table that a link leads to, and its seat; the host's has none."""
        if token.isascii():
            for table in self.tables:
                for seat, known in ((None, table.host_token), *table.links.items()):
                    if secrets.compare_digest(token, known):
                        return table, seat
        return None

    async def edition_with(self, options: Mapping[str, Any]) -> Edition:
        for edition in self._editions():
            if edition.is_like(self.edition) and edition.plays_with(options):
                return edition
        return await asyncio.to_thread(self.edition.with_options, options)

    def _editions(self) -> list[Edition]:
        return list(dict.fromkeys([self.edition, *(table.edition for table in self.tables)]))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._open = True
        self._tasks.add(asyncio.create_task(self._watch()))
        for table in self.tables:
            self._prompt_bot(table)
        try:
            yield
        finally:
            self._open = False
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._thinkers.close()

    def abandon(self) -> None:
        """From any thread, when the process cannot wait for `running` to end."""
        self._open = False
        self._thinkers.kill()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            for edition in self._editions():
                try:
                    await self._reload(edition)
                except Exception:
                    # One failure must not end reloading for the rest of the sitting.
                    logging.getLogger(__name__).exception("could not reload the game")

    async def _reload(self, edition: Edition) -> None:
        if await asyncio.to_thread(edition.refresh):
            for table in [table for table in self.tables if table.edition is edition]:
                table.follow_edition()
                await asyncio.sleep(0)

    def _prompt_bot(self, table: Table) -> None:
        spec = table.bot_to_move if self._open and not table.paused and table in self.tables else None
        question = spec and (spec, table.epoch, table.moves)
        if table in self._thinking:
            asked, task = self._thinking[table]
            if asked == question:
                return
            del self._thinking[table]
            task.cancel()
        if spec:
            task = asyncio.create_task(self._bot_moves(table, spec))
            self._thinking[table] = question, task
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _bot_moves(self, table: Table, spec: str) -> None:
        clock = asyncio.get_running_loop().time
        due = clock() + PACES[table.pace]
        seed = crc32(f"{table.match.origin.seed} {table.moves}".encode())
        try:
            index = await self._thinkers.choose(table.match, spec, seed)
        except (Error, OSError) as error:
            del self._thinking[table]
            table.paused, table.notice = True, {"kind": "bot_failed", "detail": str(error)}
            table.announce()
            return
        await asyncio.sleep(max(0, due - clock()))
        del self._thinking[table]
        table.play(index)
        if table.moves % _BREATHER == 0 and not {HERE, FRIEND} & set(table.seats):
            table.paused = True
            table.announce()
