"""Reads a game file and its packs, and merges them into one document."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tefuda._language.parts import MOST_PARTS, find_part, laid_over
from tefuda._language.sheet_decks import SheetDeck
from tefuda._language.wording import merged_wording
from tefuda._sources.access import entries, listed, scalar, section
from tefuda._sources.bundled import bundled_games
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, suggest
from tefuda._sources.files import DECK_SUFFIX, SHEET_SUFFIXES, located, pack_files, read_text, shown_path
from tefuda._sources.limits import MAX_DEFINITIONS, MAX_RULE_NODES
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.recent_yaml import parse_recent_yaml
from tefuda._sources.shape import check_format, check_shape
from tefuda._sources.values import fold, truth

_NOT_SECTIONS = ("format", "game", "cards", "replace", "overrules", "wording")
CHANGES_SUFFIX = ".replace"  # before a sheet's own suffix
_SECTION = re.compile(r"^(?!cards|replace)\w+ *:(.*(?:\n(?!\w).*)*)", re.MULTILINE)
_DEFINED = re.compile(r"(?:^[ \t\u3000]{1,2}|[{,] ?)(\w++)[:：(]", re.MULTILINE)


@dataclass
class Documents:
    report: Report
    unsaved: Mapping[Path, str]  # texts that stand in for YAML files, by full path
    game: Table = field(default_factory=lambda: Table({}, NOWHERE))
    cards: list[Items | Path] = field(default_factory=list)  # lists in YAML, and sheets
    card_changes: list[Items | Path] = field(default_factory=list)
    deck_files: list[Path] = field(default_factory=list)
    sheet_decks: list[SheetDeck] = field(default_factory=list)  # found as the sheets are read
    files: list[Path] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)  # the game's and each pack's, where pictures may lie
    own_files: set[str] = field(default_factory=set)  # the game's, as positions name them
    parts: set[str] = field(default_factory=set)  # those of them that it includes
    complete: bool = True  # false if some file could not be read, so that names may be missing
    _replaced: dict[tuple[str, ...], Position] = field(default_factory=dict)
    _overruling: set[str] = field(default_factory=set)  # files that may replace what an earlier one did
    _known: set[Path] = field(default_factory=set)
    _values: int = 0
    broken: set[str] = field(default_factory=set)  # names whose definitions could not be read

    def read(self, path: Path, schema: str, named_at: Position = NOWHERE) -> Table | None:
        text = self.unsaved.get(path.resolve())
        try:
            text = read_text(path, named_at, self.report) if text is None else text
            node = parse_recent_yaml(text, shown_path(path), self.report, MAX_RULE_NODES)
            if node is not None and check_format(node, self.report) and self._has_shape(node, schema):
                assert isinstance(node, Table)
                _spell_out_labels(node)
                return node
        except Error as error:
            self.report.add(error.diagnostics)
        self.complete = False
        for part in _SECTION.findall((text or "")[:200_000]):
            self.broken.update(_DEFINED.findall(part))
        return None

    def _has_shape(self, node: Node, schema: str) -> bool:
        if not isinstance(node, Table):
            return check_shape(node, schema, self.report)
        if schema == "game" and not {"players", "phases"} & set(node.entries):
            if "scenarios" in node.entries:
                raise Error('this is a file of scenarios, not a game; run it with "tefuda test"', node.at)
            if {"cards", "replace", "decks"} & set(node.entries) and "zones" not in node.entries:
                raise Error('this is a pack, not a game; name its game, and give this file with "--pack"', node.at)
        if schema == "game" and "include" in node.entries and "zones" not in node.entries:
            node.entries["zones"], node.keys["zones"] = Table({}, node.at), Scalar("zones", node.at)
        # Cards are checked against the game's own stats later, and there may be very many.
        lists = [part.entries.get("cards") for part in (node, section(node, "replace")) if schema == "pack"]
        cards = [(each, each.items) for each in lists if isinstance(each, Items)]
        for each, _ in cards:
            each.items = []
        self._values += _size(node)
        if self._values > MAX_RULE_NODES:
            raise Error(f"the rules have more values than the limit of {MAX_RULE_NODES:,}", Position(node.at.file))
        parts, names = set(node.entries), _defined(node)
        usable = check_shape(node, schema, self.report)
        for each, items in cards:
            each.items = items
        self.complete &= parts == set(node.entries)
        self.broken |= names - _defined(node)
        return usable

    def with_parts(self, document: Table, path: Path, card_files: list[tuple[Path, Position]]) -> Table:
        """A later part wins over an earlier one. `card_files` gains what they all name, the document's own last."""
        names, parts = listed(document, "include"), []
        for name in names:
            try:
                file = find_part(name, path)
                if len(self.parts) >= MOST_PARTS:
                    raise Error(f"a game includes at most {MOST_PARTS} parts", name.at)
            except Error as error:
                self.report.add(error.diagnostics)
                raise Error(self.report.diagnostics) from None
            if file.resolve() not in self._known:
                self._known.add(file.resolve())
                self.files.append(file)
                self.parts.add(shown_path(file))
                if (part := self.read(file, "part", name.at)) is None:
                    raise Error(self.report.diagnostics)
                parts.append(self.with_parts(part, file, card_files))
        card_files += [(path.parent / name.text, name.at) for name in listed(document, "cards")]
        for part in reversed(parts):
            document = laid_over(part, document)
        document.entries.pop("include", None)
        return document

    def add_pack(self, path: Path, named_at: Position = NOWHERE) -> None:
        path = located(path)
        try:
            files = [path] if path.resolve() in self.unsaved else pack_files(path, named_at)
        except Error as error:
            self.report.add(error.diagnostics)
            self.complete = False
            return
        self.folders.append(path if path.is_dir() else path.parent)
        if not files:
            message = (
                f"this folder holds no .yaml, {', '.join(SHEET_SUFFIXES)} or {DECK_SUFFIX} file, so it adds nothing"
            )
            self.report.warn(message, named_at if named_at.file else Position(shown_path(path)))
        files = [file for file in files if file.resolve() not in self._known]
        self._known.update(file.resolve() for file in files)
        self.files += files
        packs = []
        for file in files:
            if file.name.lower().endswith(DECK_SUFFIX):
                self.deck_files.append(file)
            elif file.suffix.lower() not in (".yaml", ".yml", ".json"):
                (self.card_changes if file.stem.lower().endswith(CHANGES_SUFFIX) else self.cards).append(file)
            elif (pack := self.read(file, "pack", named_at)) and self._is_for_this_game(pack):
                self._add(pack)
                packs.append(pack)
        # One file of a folder may replace what another adds, whatever their names.
        for pack in packs:
            self._replace(section(pack, "replace"))

    def _is_for_this_game(self, pack: Table) -> bool:
        wanted, name = scalar(pack, "game"), scalar(self.game, "game")
        if wanted and name and fold(wanted.text) != fold(name.text):
            self.report.error(f'this pack is for the game "{wanted.text}", not for "{name.text}"', wanted.at)
            self.complete = False
            return False
        return True

    def _add(self, pack: Table) -> None:
        if (overrules := scalar(pack, "overrules")) and truth(overrules):
            self._overruling.add(overrules.at.file)
        if isinstance(cards := pack.entries.get("cards"), Items):
            self.cards.append(cards)
        if "wording" in pack.entries:
            self.game.entries["wording"] = merged_wording(section(self.game, "wording"), section(pack, "wording"))
        for name in (name for name in pack.entries if name not in _NOT_SECTIONS):
            target = self.game.entries[name] = section(self.game, name)
            # Skills name events and actions alike.
            rivals = ("events", "actions") if name in ("events", "actions") else (name,)
            present = {
                _identity(name, key.text): (key.at, each) for each in rivals for key, _ in entries(self.game, each)
            }
            for key, node in entries(pack, name):
                if (other := present.get(_identity(name, key.text))) is not None:
                    advice = f'rename one, or put this one under "replace:" and "{other[1]}:" to change the other'
                    self.report.error(f'"{key.text}" is already defined at {other[0]}; {advice}', key.at)
                else:
                    target.entries[key.text], target.keys[key.text] = node, key

    def _replace(self, changes: Table) -> None:
        for name, change in changes.entries.items():
            if isinstance(change, Table) and len(change.entries) > MAX_DEFINITIONS:
                self.report.error(f"this has more entries than the limit of {MAX_DEFINITIONS:,}", change.at)
            elif name == "cards":
                self.card_changes += [change] if isinstance(change, Items) else []
            elif isinstance(change, Scalar):
                self._put(self.game, (), changes.keys[name], change)
            else:
                for key, node in entries(changes, name):
                    self._replace_entry(name, key, node)

    def _replace_entry(self, name: str, key: Scalar, node: Node) -> None:
        target = section(self.game, name)
        old_key = {_identity(name, each): each for each in target.entries}.get(_identity(name, key.text))
        if old_key is None and _identity(name, key.text) in self.broken:
            return
        if old_key is None:
            self.report.error(
                f'there is no "{key.text}" under "{name}" to replace{suggest(key.text, target.entries)}',
                key.at,
            )
        elif isinstance(old := target.entries[old_key], Table) and isinstance(node, Table) and name != "decks":
            # Copied, since a YAML alias may share the old mapping with another entry.
            merged = target.entries[old_key] = Table(dict(old.entries), old.at, dict(old.keys))
            for part, value in node.entries.items():
                self._put(merged, (name, old_key), node.keys[part], value)
        else:
            if old_key != key.text:
                del target.entries[old_key]
            self._put(target, (name,), key, node)

    def _put(self, table: Table, steps: tuple[str, ...], key: Scalar, node: Node) -> None:
        if self.first_change((*steps, key.text), key):
            table.entries[key.text], table.keys[key.text] = node, key

    def first_change(self, steps: tuple[str, ...], key: Scalar) -> bool:
        earlier = self._replaced.get(steps)
        if earlier is not None and earlier.file != key.at.file and key.at.file in self._overruling:
            earlier = None
        if earlier is not None:
            self.report.error(f'"{key.text}" is also replaced at {earlier}; keep only one of the two', key.at)
        self._replaced[steps] = key.at
        return earlier is None


def _spell_out_labels(document: Table) -> None:
    """A label given as plain text becomes `{en: text}`, which stands for every language."""

    def spell_out(table: Table, keys: Iterable[str]) -> None:
        for key in keys:
            if isinstance(text := table.entries.get(key), Scalar):
                table.entries[key] = Table({"en": text}, text.at, {"en": Scalar("en", text.at)})

    spell_out(document, ["title"])
    for part in (document, section(document, "replace")):
        labels = section(part, "labels")
        spell_out(labels, labels.keys)
        for name in part.entries.keys() - {*_NOT_SECTIONS, "layout"}:
            for definition in section(part, name).entries.values():
                if isinstance(definition, Table):
                    spell_out(definition, ["label", "say"])


def _size(node: Node) -> int:
    if isinstance(node, Scalar):
        return 1
    return 1 + sum(map(_size, node.items if isinstance(node, Items) else [*node.entries.values(), *node.keys.values()]))


def _defined(document: Table) -> set[str]:
    parts = (name for name in document.entries if name not in _NOT_SECTIONS)
    return {_identity("terms", key) for name in parts for key in section(document, name).entries}


def _identity(section_name: str, key: str) -> str:
    return key.partition("(")[0].strip() if section_name == "terms" else key


def find_game(game: str | Path) -> tuple[Path, str]:
    """The game's file, and how a save refers to it."""
    bundled, path = bundled_games(), located(Path(game))
    if isinstance(game, str) and game in bundled:
        return bundled[game], game
    if path.is_dir():
        inside = [file for file in (path / f"{path.resolve().name}.yaml", path / "game.yaml") if file.is_file()]
        if not inside:
            files = [file for file in path.glob("*.yaml") if not file.name.endswith(".scenarios.yaml")]
            such_as = f', "{shown_path(files[0])}"' if len(files) == 1 else ""
            raise Error(f"this is a folder; name the game file in it{such_as}", Position(shown_path(path)))
        path = inside[0]
    elif not path.suffix and not path.exists():
        raise Error(f'no bundled game or file is named "{game}"{suggest(str(game), bundled)}', Position(str(game)))
    elif path.suffix.lower() in SHEET_SUFFIXES:
        message = 'this is a sheet, not a game; name its game, and give this file with "--pack"'
        raise Error(message, Position(shown_path(path)))
    return path, str(path.resolve())


def read_documents(path: Path, packs: Sequence[Path], report: Report, unsaved: Mapping[Path, str]) -> Documents:
    documents = Documents(report, unsaved, files=[path], folders=[path.parent], _known={path.resolve()})
    game = documents.read(path, "game")
    if game is None:
        raise Error(report.diagnostics)
    card_files: list[tuple[Path, Position]] = []
    documents.game = documents.with_parts(game, path, card_files)
    with report.bounded():
        for file, named_at in card_files:
            documents.add_pack(file, named_at)
        documents.own_files = {shown_path(file) for file in documents.files}
        for pack in packs:
            documents.add_pack(pack)
    report.excused |= documents.broken
    return documents
