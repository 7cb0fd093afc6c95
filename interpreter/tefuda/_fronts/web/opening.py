"""Opens a saved match or a scenario file, such as a fuzz finding, under the game that is being served."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tefuda._api.interface import Game, Match, Save, earlier_release
from tefuda._fronts.web.archive import Archive, read_archive
from tefuda._fronts.web.editions import Edition, FixedEdition, game_carried_by
from tefuda._fronts.web.faults import despite_fault
from tefuda._fronts.web.revising import revived
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.story import SavedChapter
from tefuda._fronts.web.table import FRIEND, HERE, Table, check_seats
from tefuda._sources import nodes
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.files import read_text, shown_path
from tefuda._sources.values import to_plain
from tefuda._sources.yaml_file import dump_yaml, parse_yaml
from tefuda._tools.scenarios import scenario_moves


class Opened(NamedTuple):
    edition: Edition
    archive: Archive
    occasion: str = "opened"


def open_path(served: Edition, path: Path) -> Opened:
    text = read_text(path)
    if _is_save(text):
        return _from_save(served, text)
    return _from_scenario(served, path, _document(text, shown_path(path)))


def open_upload(served: Edition, text: str) -> Opened:
    if _is_save(text):
        return _from_save(served, text)
    document = _document(text, "the file")
    if isinstance(served, FixedEdition):
        raise Error("this server has only the rules of a saved match; to open a scenario, serve the game itself")
    # An upload has lost its folder, and with it the meaning of its paths.
    rules = served.game.rules
    moved = to_plain(document) | {"game": rules.reference, "packs": list(rules.packs)}
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload.scenarios.yaml")
        path.write_text(dump_yaml(moved), encoding="utf-8")
        try:
            return _from_scenario(served, path, document)
        except Error as error:
            raise Error("; ".join(each.message for each in error.diagnostics[:5])) from None


def seat_opened(room: Room, opened: Opened, seats: list[str] | None = None) -> Table:
    """Unless seats are named, no bot moves on before the match has been looked at."""
    archive = opened.archive
    revised = revived(archive.line, opened.edition.game)
    table = room.add(opened.edition, revised.story.match, seats or _seats_of(archive))
    table.aside, table.paused = list(archive.aside), not seats and not set(table.seats) <= {HERE, FRIEND}
    table.take_up(archive.line, revised, opened.occasion)
    return table


def _seats_of(archive: Archive) -> list[str]:
    """Every seat is the host's, unless friends had some: their cards are not the host's to see."""
    seats, players = archive.about.get("seats"), archive.save.origin.players
    if not (isinstance(seats, list) and len(seats) == players and FRIEND in seats):
        return [HERE] * players
    check_seats(named := [str(who) for who in seats])
    return named


def _is_save(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{") and '"scenarios":' not in text


def _document(text: str, name: str) -> nodes.Table:
    document = parse_yaml(text.removeprefix("\ufeff"), name, report := Report())
    report.raise_errors()
    if not isinstance(document, nodes.Table) or "scenarios" not in document.entries:
        raise Error(f"{name} is neither a saved match nor a scenario file")
    return document


def _from_save(served: Edition, text: str) -> Opened:
    archive, rules = read_archive(text), served.game.rules
    save = archive.save
    if not save.has_rules(rules) and Path(save.game).stem not in (rules.name, Path(rules.reference).stem):
        raise Error(f'this match is of the game "{save.game}", and this server has "{rules.name}"')
    if own := _own_game(served, save):
        return Opened(FixedEdition(own), archive, "carried")
    edition = served.with_options({k: v for k, v in save.options.items() if k in rules.options})
    return Opened(edition, archive, "edited" if save.differences(edition.game.rules) else "opened")


def _own_game(served: Edition, save: Save) -> Game | None:
    """The rules that the match was played under, unless the served ones are those, or an edit of them."""
    rules = served.game.rules
    lacks_cards = not save.card_digests.keys() <= rules.cards.keys()
    if save.excerpt is not None and (lacks_cards or isinstance(served, FixedEdition)):
        return game_carried_by(save)
    if save.has_rules(rules) and save.has_cards(rules):
        return None
    earlier = earlier_release(served.game, save, save.options)
    return earlier if earlier and not save.differences(earlier.rules) else None


def _from_scenario(served: Edition, path: Path, document: nodes.Table) -> Opened:
    match: Match = despite_fault(lambda: scenario_moves(path))
    rules, ours = match.game.rules, served.game.rules
    if rules.name != ours.name:
        raise Error(f'this scenario is for the game "{rules.name}", and this server has "{ours.name}"')
    options = {name: option.value for name, option in rules.options.items() if option.value != option.default}
    cards = document.entries.get("cards")
    packs = list(dict.fromkeys([*ours.packs, *rules.packs]))
    edition = Edition(served.reference, packs, options, cards if isinstance(cards, nodes.Items) else None)
    return Opened(edition, Archive((SavedChapter(None, match.save()),)))
