"""All the tables of one server: their links, their bots, their keeping, and the watch on their files."""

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
from tefuda._fronts.web.faults import despite_fault
from tefuda._fronts.web.keeping import Keeper
from tefuda._fronts.web.shelf import Shelved, archive_of, shelved_in
from tefuda._fronts.web.table import FRIEND, HERE, PACES, Table
from tefuda._fronts.web.thinkers import Thinkers
from tefuda._sources.diagnostics import Error

MOST_TABLES = 200
_WATCH_SECONDS = 0.25
_BREATHER = 2000  # bots alone at a table pause after so many moves, since their game may never end


def start_match(edition: Edition, seed: int | None, decks: Sequence[str], players: int | None) -> Match:
    """With no seed, takes one that a friend cannot guess."""
    chosen = secrets.randbits(52) if seed is None else seed
    return despite_fault(lambda: start(edition.game, chosen, decks=list(decks), players=players))


def _is(token: str, known: str) -> bool:
    return secrets.compare_digest(token.encode(errors="replace"), known.encode(errors="replace"))


class Room:
    def __init__(self, edition: Edition, deck_files: Sequence[str] = ()) -> None:
        self.edition = edition  # as the command line gave it
        self.deck_files = list(dict.fromkeys(deck_files))  # the page can name no other file
        self.tables: list[Table] = []
        self.shelved: list[Shelved] = []
        self.keeper: Keeper | None = None
        self.shared_origin: str | None = None  # the address for friends, if the host's own will not do
        self._numbers = count(1)
        self._thinkers = Thinkers()
        self._thinking: dict[Table, tuple[object, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._open = False

    @property
    def all_tables(self) -> list[Table | Shelved]:
        return [*self.tables, *self.shelved]

    def keep_in(self, keeper: Keeper) -> list[Error]:
        """Before any table is added. Gives what is wrong with the files that were there."""
        self.keeper, self._numbers = keeper, count(max(keeper.numbers, default=0) + 1)
        self.shelved, problems = shelved_in(keeper)
        return problems

    def add(self, edition: Edition, match: Match, seats: list[str]) -> Table:
        self._check_space()
        return self._open_table(Table(next(self._numbers), edition, match, seats))

    def wake(self, shelved: Shelved) -> Table:
        self._check_space()
        table = shelved.awake(self.edition)
        self.shelved.remove(shelved)
        return self._open_table(table)

    def _check_space(self) -> None:
        if len(self.tables) >= MOST_TABLES:
            raise Error(f"{MOST_TABLES} tables are open already; close one first")

    def _open_table(self, table: Table) -> Table:
        table.on_change = self._changed
        self.tables.append(table)
        self._changed(table)
        return table

    def close(self, table: Table | Shelved) -> None:
        if isinstance(table, Table):
            self.tables.remove(table)
            table.announce()
        else:
            self.shelved.remove(table)
        if self.keeper:
            self.keeper.keep(table.number, None)

    def _changed(self, table: Table) -> None:
        if self.keeper and table in self.tables:
            self.keeper.keep(table.number, lambda: archive_of(table, self.edition))
        self._prompt_bot(table)

    async def kept(self) -> None:
        """Returns once every change so far would outlast a kill."""
        if self.keeper:
            await self.keeper.settled()

    def find(self, token: str) -> tuple[Table, int | None] | None:
        """The table that a link leads to, and its seat; the host's has none."""
        for shelved in self.shelved:
            if any(_is(token, known) for known in shelved.tokens):
                self.wake(shelved)
                break
        for table in self.tables:
            for seat, known in ((None, table.host_token), *table.links.items()):
                if _is(token, known):
                    return table, seat
        return None

    def is_hosts(self, token: str) -> bool:
        return any(_is(token, table.host_token) for table in self.all_tables)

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
            await self.kept()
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
        seat = table.bot_to_move if self._open and not table.paused and table in self.tables else None
        question = None if seat is None else (seat, table.seats[seat], table.epoch, table.story.movers.count(seat))
        if table in self._thinking:
            asked, task = self._thinking[table]
            if asked == question:
                return
            del self._thinking[table]
            task.cancel()
        if seat is not None:
            task = asyncio.create_task(self._bot_moves(table, seat))
            self._thinking[table] = question, task
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _bot_moves(self, table: Table, seat: int) -> None:
        clock = asyncio.get_running_loop().time
        due = clock() + PACES[table.pace]
        seed = crc32(f"{table.match.origin.seed} {table.moves}".encode())
        try:
            index = await self._thinkers.choose(table.match, seat, table.seats[seat], seed)
        except (Error, OSError) as error:
            del self._thinking[table]
            table.paused, table.notice = True, {"kind": "bot_failed", "detail": str(error)}
            table.announce()
            return
        await asyncio.sleep(max(0, due - clock()))
        del self._thinking[table]
        table.play(seat, index)
        if table.moves % _BREATHER == 0 and not {HERE, FRIEND} & set(table.seats):
            table.paused = True
            table.announce()
