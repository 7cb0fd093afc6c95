"""The table that `tefuda serve` prints the link of. It needs the `web` extra."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import typer

from tefuda._fronts.cli.common import option_values
from tefuda._fronts.cli.saved import open_save
from tefuda._fronts.web.archive import read_archive
from tefuda._fronts.web.editions import Edition, FixedEdition
from tefuda._fronts.web.opening import Opened, open_path, seat_opened
from tefuda._fronts.web.room import Room, start_match
from tefuda._fronts.web.table import HERE, Table, check_seats
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import read_bytes


@dataclass
class FirstTable:
    game: str | None
    packs: list[Path]
    options: list[str]
    seed: int | None
    decks: list[str]
    bots: list[str]
    players: int | None
    opening: Path | None
    _opened: Opened | None = field(default=None, init=False)

    def room(self) -> Room:
        """With no table yet."""
        try:
            check_seats(self.bots)
        except Error as error:
            raise typer.BadParameter(error.diagnostics[0].message, param_hint="--bot") from None
        if self.game is not None:
            edition = Edition(self.game, self.packs, option_values(self.options))
            self._opened = open_path(edition, self.opening) if self.opening else None
        elif self.opening and self.opening.suffix.lower() not in (".yaml", ".yml"):
            saved = open_save(self.opening, None, self.packs, self.options)
            edition, archive = FixedEdition(saved.game), read_archive(read_bytes(self.opening).decode(errors="replace"))
            self._opened = Opened(edition, archive, "edited" if saved.save.differences(saved.game.rules) else "carried")
        else:
            raise typer.BadParameter("name a game, or give --open with a saved match", param_hint="GAME")
        return Room(edition, [name for name in self.decks if name not in edition.game.decks])

    def table(self, room: Room) -> tuple[Table, bool]:
        """The one that the same command opened before, if it has been kept; and whether that is so."""
        command = self._fingerprint(room)
        resumed = _resumed(room, command)
        table = resumed or self._new(room)
        table.command = command
        for problem in dict.fromkeys([*room.edition.problems, *room.edition.game.deck_warnings(self.decks)]):
            print(problem, file=sys.stderr)
        return table, resumed is not None

    def _fingerprint(self, room: Room) -> str:
        flags = [room.edition.game.name, self.options, self.seed, self.decks, self.bots, self.players]
        files = [self.opening] if self.opening else map(Path, room.deck_files)
        contents = [read_bytes(file) for file in files if file.is_file()]
        return sha256(repr([flags, [pack.name for pack in self.packs], contents]).encode()).hexdigest()[:16]

    def _new(self, room: Room) -> Table:
        if self._opened:
            seats = self._seats(self._opened.archive.save.origin.players) if self.bots else None
            return seat_opened(room, self._opened, seats)
        players, named = self.players, len(self.bots)
        if players is None and named > 1 and named in room.edition.game.rules.seats:
            players = named
        match = start_match(room.edition, self.seed, self.decks, players)
        table = room.add(room.edition, match, self._seats(match.players))
        table.decks = self.decks
        return table

    def _seats(self, count: int) -> list[str]:
        if len(self.bots) > count:
            raise typer.BadParameter(f"the match has only {count} seats", param_hint="--bot")
        named = self.bots if len(self.bots) == count else [HERE, *self.bots]
        return (named + (self.bots[-1:] or ["greedy"]) * count)[:count]


def _resumed(room: Room, command: str) -> Table | None:
    for shelved in room.shelved[::-1]:
        if shelved.about.command == command:
            with suppress(Error):  # its own link will say why
                return room.wake(shelved)
    return None
