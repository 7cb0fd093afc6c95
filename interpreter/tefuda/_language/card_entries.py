"""Finds each card's entry in YAML or in a sheet, with its keys spelt as the game does."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tefuda._language.card_pictures import picture_keys
from tefuda._language.card_sheets import SheetReader
from tefuda._language.documents import Documents
from tefuda._model.rules import Rules
from tefuda._model.types import TEXT
from tefuda._sources.access import scalar
from tefuda._sources.diagnostics import nearest, suggest
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import clean_name, fold, quoted

LANGUAGES = ("en", "ja")
_HEADERS = {
    "name": ("card name", "名前", "カード名", "名称"),
    "type": ("card type", "種類", "タイプ", "種別"),
    "keywords": ("キーワード",),
    "skills": ("スキル",),
    "label": (),
    "label_en": (),
    "label_ja": (),
}
_BLANKS_IN_NAMES = str.maketrans("\u3000\u200d", "  ")
_MOST_CLASHES = 5  # shown for one file
_MOST_UNKNOWN = 100  # keys warned of


def language_columns(rules: Rules) -> dict[str, dict[str, str]]:
    """For the label and each printed text, the key that gives it in each language."""
    texts = [name for name, field in rules.fields.items() if field.role == "printed" and field.type == TEXT]
    return {
        name: {each: f"{name}_{each}" for each in LANGUAGES if f"{name}_{each}" not in rules.fields}
        for name in ("label", *texts)
    }


def gather_cards(documents: Documents, rules: Rules, overriding: Items | None) -> dict[str, Table]:
    """The entries by name, with all changes made. Cards in `overriding` replace any of the same name."""
    reader = _Entries(documents, rules)
    tables = reader.distinct(documents.cards)
    for name, changes, _ in reader.named(documents.card_changes, are_changes=True):
        if name in tables:
            for key, value in changes.entries.items():
                if key != "name" and documents.first_change(("cards", name, key), changes.keys[key]):
                    tables[name].entries[key], tables[name].keys[key] = value, changes.keys[key]
        elif documents.complete:
            message = f"there is no card {quoted(name)} to replace{suggest(name, tables)}"
            documents.report.error(message, changes.entries["name"].at)
    if overriding:
        reader.strict = True
        tables |= reader.distinct([overriding])
    return tables


class _Entry(NamedTuple):
    name: str
    table: Table
    is_mention: bool  # a name and a quantity, which make a new card only if nothing else has that name


class _Entries:
    def __init__(self, documents: Documents, rules: Rules) -> None:
        self._documents, self._rules, self._report = documents, rules, documents.report
        self.strict = False  # a note beside a card is then an error
        known = [*(name for name, field in rules.fields.items() if field.role != "state"), *_HEADERS]
        self._written = {fold(text): key for key in known for text in rules.labels.get(key, {}).values()}
        self._written |= {fold(key): key for key in known}
        self._keys = {fold(text): key for key, others in _HEADERS.items() for text in others} | self._written
        by_language = [column for columns in language_columns(rules).values() for column in columns.values()]
        self._keys = {fold(column): column for column in by_language} | self._keys
        self._meant: dict[str, str | None] = {key: key for key in known}
        self._near: dict[str, str | None] = {}
        self._sheets = SheetReader(documents, rules, self._keys)
        # These decide nothing about a sheet, and no word is taken for a misspelling of one.
        self._pictures = picture_keys(rules)
        self._keys = dict.fromkeys(self._pictures, self._pictures[0]) | self._keys
        self._warned: set[tuple[str, str]] = set()

    def distinct(self, sources: Iterable[Items | Path]) -> dict[str, Table]:
        tables: dict[str, Table] = {}
        clashes: dict[str, list[tuple[str, Table]]] = {}
        entries = list(self.named(sources))
        defined = {entry.name for entry in entries if not entry.is_mention}
        for name, table, is_mention in entries:
            if is_mention and name in defined:
                continue
            if tables.setdefault(name, table) is not table and not is_mention:
                clashes.setdefault(table.at.file, []).append((name, table))
        for found in clashes.values():
            for number, (name, table) in enumerate(found[:_MOST_CLASHES], 1):
                at, other = table.entries["name"].at, tables[name].entries["name"].at
                message = f"a card named {quoted(name)} is already defined at {other}"
                if number == _MOST_CLASHES < len(found):
                    message += f" (and {len(found) - number:,} more below clash too)"
                message += "; rename one"
                if at.file != other.file and not self.strict:
                    message += ", or to change the other, " + (
                        f'name this file "{Path(at.file).stem}.replace{Path(at.file).suffix}"'
                        if at.cell
                        else 'put this one under "replace:" and "cards:"'
                    )
                self._report.error(message, at)
        return tables

    def named(self, sources: Iterable[Items | Path], are_changes: bool = False) -> Iterator[_Entry]:
        for source in sources:
            errors = self._report.errors
            nodes: Sequence[tuple[Node, bool]]
            if isinstance(source, Path):
                nodes = self._sheets.read(source, are_changes)
                self._documents.complete &= bool(nodes) or self._report.errors == errors
            else:
                nodes = [(node, False) for node in source.items]
            for node, is_mention in nodes:
                if found := self._entry(node):
                    yield _Entry(*found, is_mention)
                else:
                    self._documents.complete = False

    def _entry(self, node: Node) -> tuple[str, Table] | None:
        if not isinstance(node, Table):
            self._report.error('a card is written as "name: ...", "type: ..." and so on', node.at)
            return None
        table, unknown = Table({}, node.at), []
        for written in node.keys:
            value = node.entries.get(written)
            if written not in self._meant:
                self._meant[written] = self._keys.get(fold(written))
            if (key := self._meant[written]) is None:
                unknown.append(node.keys[written])
            elif value is None:
                table.keys[key] = node.keys[written]
            elif key in table.entries and key in self._pictures:
                self._report.warn(f'"{table.keys[key].text}" gives the picture, so this is ignored', value.at)
            elif key in table.entries:
                self._report.error(f'"{written}" and "{table.keys[key].text}" both give the {key}; keep one', value.at)
            else:
                table.entries[key], table.keys[key] = value, node.keys[written]
        for each in unknown:
            self._unknown(each, table)
        name = clean_name(text.text) if (text := scalar(table, "name")) else ""
        if name.translate(_BLANKS_IN_NAMES).isprintable() and name:
            return name, table
        if text and name:
            self._report.error("this name holds a line break, a tab or an invisible character; remove it", text.at)
        elif "name" in table.entries or "name" not in table.keys:
            self._report.error('this card needs a "name"', node.at)
        return None

    def _unknown(self, key: Scalar, table: Table) -> None:
        word = fold(key.text)
        if word not in self._near:
            self._near[word] = nearest(word, self._written, 0.75)
        close = self._near[word]
        # Beside the real thing, a word that is only somewhat like it is a note: "Checked" beside "check".
        if close and (self._written[close] not in table.entries or _one_slip_apart(word, close)):
            # Stands in for the misspelt entry, so that it is not also reported as missing.
            table.keys.setdefault(self._written[close], key)
            self._report.error(f'cards have no {quoted(key.text)}; did you mean "{self._written[close]}"?', key.at)
        elif self.strict:
            self._report.error(f"cards have no {quoted(key.text)}{suggest(key.text, self._keys.values())}", key.at)
        elif (key.at.file, word) not in self._warned and len(self._warned) < _MOST_UNKNOWN:
            self._warned.add((key.at.file, word))
            reason = f"{self._rules.name} has no stat {quoted(key.text)}"
            if word in self._rules.fields:
                reason = f"{quoted(key.text)} is set during play and not printed on a card"
            self._report.warn(f"{reason}, so this is ignored", key.at)


def _one_slip_apart(word: str, other: str) -> bool:
    cut = [{text, *(text[:n] + text[n + 1 :] for n in range(len(text)))} for text in (word[:100], other[:100])]
    return word in cut[1] or other in cut[0] or sorted(word) == sorted(other)
