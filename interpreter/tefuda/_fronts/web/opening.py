"""Opens a saved match or a scenario file, such as a fuzz finding, under the game that is being served."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tefuda._api.interface import Game, Match, Save, carried_game, earlier_release, read_save
from tefuda._fronts.web.editions import Edition, FixedEdition
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.table import HERE, Table, despite_fault, replayed
from tefuda._sources import nodes
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.files import read_text, shown_path
from tefuda._sources.values import to_plain
from tefuda._sources.yaml_file import dump_yaml, parse_yaml
from tefuda._tools.scenarios import scenario_moves


class Opened(NamedTuple):
    edition: Edition
    save: Save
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


def seat_opened(room: Room, opened: Opened) -> Table:
    """Every seat starts as the host's, so that no bot moves on before the match has been looked at."""
    beginning = replayed(opened.edition.game, opened.save, 0)[0]
    table = room.add(opened.edition, beginning, [HERE] * opened.save.origin.players)
    table.take_up(opened.save, opened.occasion)
    return table


def _is_save(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{") and '"scenarios":' not in text


def _document(text: str, name: str) -> nodes.Table:
    document = parse_yaml(text.removeprefix("\ufeff"), name, report := Report())
    report.raise_errors()
    if not isinstance(document, nodes.Table) or "scenarios" not in document.entries:
        raise Error(f"{name} is neither a saved match nor a scenario file")
    return document


def _from_save(served: Edition, text: str) -> Opened:
    save, rules = read_save(text), served.game.rules
    if not save.has_rules(rules) and Path(save.game).stem not in (rules.name, Path(rules.reference).stem):
        raise Error(f'this match is of the game "{save.game}", and this server has "{rules.name}"')
    if own := _own_game(served, save):
        return Opened(FixedEdition(own), save, "carried")
    edition = served.with_options({k: v for k, v in save.options.items() if k in rules.options})
    return Opened(edition, save, "edited" if save.differences(edition.game.rules) else "opened")


def _own_game(served: Edition, save: Save) -> Game | None:
    """The rules that the match was played under, unless the served ones are those, or an edit of them."""
    rules = served.game.rules
    lacks_cards = not save.card_digests.keys() <= rules.cards.keys()
    if save.excerpt is not None and (lacks_cards or isinstance(served, FixedEdition)):
        return carried_game(save, save.options)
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
    return Opened(edition, match.save())
