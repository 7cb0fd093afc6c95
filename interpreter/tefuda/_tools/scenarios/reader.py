"""Reads a scenario file: its game, and each scenario's start and steps."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tefuda._api.interface import Fault, Game, Origin, load
from tefuda._language.decks import deck_reader
from tefuda._sources.access import listed, plain, scalar, section
from tefuda._sources.bundled import bundled_games
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import Error, Position, Report, diagnostic, suggest
from tefuda._sources.files import shown_path
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.shape import check_format, check_shape
from tefuda._sources.values import clean_name, quoted, to_plain
from tefuda._sources.yaml_file import parse_yaml, read_yaml
from tefuda._tools.scenarios.names import Names, Vocabulary
from tefuda._tools.scenarios.steps import Audit, Step, read_steps

_ENDINGS = (".scenarios.yaml", ".scenarios.yml")


@dataclass(frozen=True)
class Scenario:
    at: Position
    game: Game
    origin: Origin
    names: Names
    steps: list[Step]
    while_legal: bool  # it passes as soon as a deck or a move is refused
    outlawed: bool  # the deck rules refuse one of its decks


def find_files(path: Path) -> list[Path]:
    """The file itself, or the scenario files under a folder, leaving out hidden folders."""
    if not os.path.isdir(path):
        return [path]
    found = []
    for folder, inside, files in os.walk(path):
        inside[:] = [name for name in inside if not name.startswith(".")]
        found += [Path(folder, name) for name in files if name.lower().endswith(_ENDINGS) and name[0] != "."]
    return sorted(found)


class Games:
    """Loads a game once for each set of packs, cards and options."""

    def __init__(self, unsaved: Mapping[Path, str]) -> None:
        self.unsaved = {Path(path).resolve(): text for path, text in unsaved.items()}
        self._loaded: dict[str, tuple[Game, Vocabulary] | Error] = {}

    def load(
        self, game: str | Path, packs: list[Path], options: dict[str, Any], cards: Items | None
    ) -> tuple[Game, Vocabulary]:
        key = repr((game, packs, sorted(options.items()), cards and cards.at))
        if key not in self._loaded:
            try:
                loaded = load(game, packs, options, cards, self.unsaved)
                self._loaded[key] = loaded, Vocabulary(loaded.rules)
            except Error as error:
                self._loaded[key] = error
        if isinstance(found := self._loaded[key], Error):
            raise Error(found.diagnostics)
        return found


class ScenarioFile:
    """A mistake in what the scenarios share is raised at once; one in a scenario, when that is read."""

    def __init__(self, path: Path, games: Games) -> None:
        self._folder, self._games = path.parent, games
        top = _document(path, games.unsaved)
        written = top.entries.get("scenarios") if isinstance(top, Table) else None
        self._nodes = written.items if isinstance(written, Items) else []
        self._top = _shaped(top, [] if self._nodes else None)
        if not self._nodes:
            raise Error('this file has no scenario; list some under "scenarios"', (written or top).at)
        self.titles = [
            (name.text if (name := scalar(node, "name")) else f"scenario {number}", node.at)
            for number, node in enumerate(self._nodes, 1)
        ]
        self._check_defaults()

    def _check_defaults(self) -> None:
        """On their own, since a misspelling in them would go unseen where every scenario replaces it."""
        game, _ = self._game(self._top)
        if given := self._top.entries.get("given"):
            with suppress(Fault):
                game.origin(0, None, game.rules.seats[-1], given)

    def scenario(self, index: int) -> Scenario:
        head = Table({"game": self._top.entries["game"]}, self._top.at)
        node = _items(_shaped(head, [self._nodes[index]]), "scenarios")[0]
        assert isinstance(node, Table)
        game, vocabulary = self._game(node)
        while_legal = plain(node, "while_legal", False)
        origin, outlawed = self._origin(game, node, while_legal)
        names = Names(vocabulary, origin)
        steps = read_steps(_items(node, "steps"), names)
        if plain(node, "audit"):
            steps.append(Audit(node.keys["audit"].at))
        return Scenario(node.at, game, origin, names, steps, while_legal, outlawed)

    def _game(self, node: Table) -> tuple[Game, Vocabulary]:
        top, options = self._top, _merged(section(self._top, "options"), section(node, "options"), 0)
        packs = [self._path(pack) for pack in listed(top, "packs")]
        cards = top.entries.get("cards")
        name, cards = self._game_name(), cards if isinstance(cards, Items) else None
        try:
            return self._games.load(name, packs, to_plain(options), cards)
        except Error as error:
            # If the game loads without them, the options are to blame, and the place to show is here.
            self._games.load(name, packs, {}, cards)
            cause = diagnostic("the game does not load with these options", options.at)
            raise Error([cause, *error.diagnostics]) from None

    def _game_name(self) -> str | Path:
        name = self._top.entries["game"]
        assert isinstance(name, Scalar)
        if name.text in (bundled := bundled_games()):
            return name.text
        return self._path(name, suggest(name.text, bundled))

    def _path(self, name: Scalar, tip: str = "") -> Path:
        path = Path(os.path.realpath(self._folder / name.text.replace("\0", "")))
        if not name.text.strip() or not (path in self._games.unsaved or os.path.exists(path)):
            advice = "; a path counts from the scenario file's folder" if path.suffix else tip
            raise Error(f"{quoted(name.text)} was not found{advice}", name.at)
        return path

    def _origin(self, game: Game, node: Table, while_legal: bool) -> tuple[Origin, bool]:
        seed, players, decks = plain(node, "seed", 0), plain(node, "players"), node.entries.get("decks")
        if players is not None:
            with _placed(node.entries["players"].at):
                game.seat_count(players)
        if "breaks" in node.entries and (decks is None or _items(node, "steps")):
            raise Error(
                '"breaks" goes with "decks" and no steps, as illegal decks are not played', node.keys["breaks"].at
            )
        if decks is None:
            given = _merged(section(self._top, "given"), section(node, "given"), 1)
            with _placed(node.at):
                return game.origin(seed, None, players, given), False
        if "given" in node.entries:
            raise Error('a scenario starts from "given" or from "decks", not from both', decks.at)
        piles = [self._deck(game, deck) for deck in _items(node, "decks")]
        broken = {rule.name for pile in piles for rule in game.broken_deck_rules(pile)}
        if "breaks" in node.entries:
            _check_breaks(game, node, broken)
        if broken and (while_legal or "breaks" in node.entries):
            return Origin(seed, game.seat_count(players, len(piles)), (), None, ()), True
        with _placed(decks.at):
            return game.origin(seed, piles, players, None), False

    def _deck(self, game: Game, node: Node) -> DeckCards:
        reader = deck_reader(game.rules, report := Report())
        if not isinstance(node, Scalar):
            cards = reader.from_node(node)
        elif (name := clean_name(node.text)) in game.decks:
            cards = game.decks[name]
        else:
            cards = reader.from_file(self._path(node, suggest(node.text, game.decks)), node.at)
        report.raise_errors()
        return cards


def _check_breaks(game: Game, node: Table, broken: set[str]) -> None:
    known = [rule.name for rule in game.rules.deck_rules]
    for name in listed(node, "breaks"):
        if name.text not in known:
            raise Error(f"there is no deck rule {quoted(name.text)}{suggest(name.text, known)}", name.at)
    if broken != {name.text for name in listed(node, "breaks")}:
        found = "; ".join(name for name in known if name in broken)
        raise Error(f"expected other rules to be broken; these are: {found or 'none'}", node.keys["breaks"].at)


def _document(path: Path, unsaved: Mapping[Path, str]) -> Node:
    report, text = Report(), unsaved.get(Path(os.path.realpath(path)))
    node = read_yaml(path, report) if text is None else parse_yaml(text, shown_path(path), report)
    if node is not None:
        check_format(node, report)
    report.raise_errors()
    if node is None:
        raise Error("this file has no scenario", Position(shown_path(path)))
    return node


def _shaped(top: Node, scenarios: list[Node] | None) -> Table:
    """`top`, checked with only these scenarios in it, so that a mistake in one does not fail the others."""
    if isinstance(top, Table) and scenarios is not None:
        top = Table(top.entries | {"scenarios": Items(scenarios, top.at)}, top.at, dict(top.keys))
    check_shape(top, "scenarios", report := Report())
    report.raise_errors()
    assert isinstance(top, Table)
    return top


def _items(table: Table, key: str) -> list[Node]:
    found = table.entries[key]
    assert isinstance(found, Items)
    return found.items


def _merged(defaults: Table, own: Table, depth: int) -> Table:
    """`own` over `defaults`. Mappings in both are merged too, down to `depth`."""
    entries = defaults.entries | own.entries
    for key, default in defaults.entries.items():
        if depth and isinstance(default, Table) and isinstance(mine := own.entries.get(key), Table):
            entries[key] = _merged(default, mine, depth - 1)
    return Table(entries, (defaults if defaults.entries and not own.entries else own).at, defaults.keys | own.keys)


@contextmanager
def _placed(at: Position) -> Iterator[None]:
    """Gives a place to errors that have none."""
    try:
        yield
    except Error as error:
        raise Error(each if each.file else replace(each, at=at) for each in error.diagnostics) from None
