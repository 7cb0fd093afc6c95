"""The tables of earlier sittings. Each is played again only when someone comes back to it."""

from contextlib import suppress
from typing import Any, NamedTuple

from tefuda._fronts.web.archive import Archive
from tefuda._fronts.web.editions import Edition, FixedEdition, game_carried_by
from tefuda._fronts.web.keeping import Keeper
from tefuda._fronts.web.revising import revived
from tefuda._fronts.web.table import PACES, Table, check_seats
from tefuda._sources.diagnostics import NOWHERE, Error
from tefuda._sources.nodes import Items, from_value
from tefuda._sources.values import to_plain

Json = dict[str, Any]
# A page may have seen a few versions that never reached the disk, and must not take later ones for those.
_UNWRITTEN = 1000


class About(NamedTuple):
    """What is kept of a table besides its moves."""

    seats: list[str]
    host_token: str
    links: dict[str, str]
    decks: list[str]
    command: str
    pace: str
    paused: bool
    version: int
    epoch: int
    turn: int
    over: bool
    fixed: bool  # it is under the rules of a save, and follows no files
    packs: list[str]  # beyond the server's
    options: Json
    cards: list[Json]


_KINDS = {name: getattr(kind, "__origin__", kind) for name, kind in About.__annotations__.items()}


def archive_of(table: Table, served: Edition) -> Archive:
    edition = table.edition
    about = About(
        seats=table.seats,
        host_token=table.host_token,
        links={str(seat): token for seat, token in table.links.items()},
        decks=table.decks,
        command=table.command,
        pace=table.pace,
        paused=table.paused,
        version=table.version,
        epoch=table.epoch,
        turn=table.match.turn,
        over=table.match.over,
        fixed=isinstance(edition, FixedEdition),
        packs=[] if edition.is_like(served) else [str(p) for p in edition.packs if p not in served.game.rules.packs],
        options=edition.options,
        cards=to_plain(edition.cards) if edition.cards else [],
    )
    return Archive(table.story.line(), tuple(table.lines_aside().values()), about._asdict())


class Shelved(NamedTuple):
    number: int
    archive: Archive
    about: About

    @property
    def host_token(self) -> str:
        return self.about.host_token

    @property
    def tokens(self) -> list[str]:
        return [self.host_token, *self.about.links.values()]

    def awake(self, served: Edition) -> Table:
        """If the files have been edited meanwhile, it goes on under them, as it would have at the time."""
        about, line = self.about, self.archive.line
        edition = self._edition(served)
        revised = revived(line, edition.game)
        table = Table(self.number, edition, revised.story.match, about.seats)
        table.host_token, table.links = about.host_token, {int(seat): token for seat, token in about.links.items()}
        table.decks, table.command, table.pace, table.paused = about.decks, about.command, about.pace, about.paused
        table.version, table.epoch = about.version + _UNWRITTEN, about.epoch + _UNWRITTEN
        table.aside = list(self.archive.aside)
        table.take_up(line, revised, "reloaded" if self.archive.save.differences(edition.game.rules) else None)
        return table

    def _edition(self, served: Edition) -> Edition:
        about, save, rules = self.about, self.archive.save, served.game.rules
        if not about.fixed and not isinstance(served, FixedEdition) and save.name == rules.name:
            options = {name: value for name, value in about.options.items() if name in rules.options}
            with suppress(Error):
                if not about.packs and not about.cards:
                    return served.with_options(options)
                cards = from_value(about.cards, NOWHERE) if about.cards else None
                packs = [*rules.packs, *about.packs]
                return Edition(served.reference, packs, options, cards if isinstance(cards, Items) else None)
        return FixedEdition(game_carried_by(save))


def shelved_in(keeper: Keeper) -> tuple[list[Shelved], list[Error]]:
    """A file that cannot be read is told of, and left as it is."""
    found, problems = [], []
    for number in keeper.numbers:
        try:
            archive = keeper.read(number)
            found.append(Shelved(number, archive, _about(archive)))
        except Error as error:
            problems.append(Error(f"{keeper.name_of(number)} is left closed: {error.diagnostics[0].message}"))
    return found, problems


def _about(archive: Archive) -> About:
    if archive.save.excerpt and all(type(archive.about.get(name)) is kind for name, kind in _KINDS.items()):
        about = About(**{name: archive.about[name] for name in _KINDS})
        texts = [about.host_token, *about.links.values(), *about.seats, *about.decks, *about.packs]
        seats = {str(seat) for seat in range(archive.save.origin.players)}
        fitting = about.pace in PACES and len(about.seats) == len(seats) and about.links.keys() <= seats
        if fitting and all(isinstance(each, str) for each in texts):
            check_seats(about.seats)
            return about
    raise Error("it does not say who sits at its table; to go on with its match, give it to --open")
