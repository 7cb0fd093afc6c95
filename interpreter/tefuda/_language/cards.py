"""Reads cards and decks, from YAML or from sheets, and checks their skills."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from tefuda._language.declarations import read_value
from tefuda._language.definitions import Definitions
from tefuda._language.documents import DECK_SUFFIX, Documents
from tefuda._language.skills import Shared, check_skills
from tefuda._model.rules import CHOSEN_DECK, Card, CardType, Deck, Rules
from tefuda._model.types import enum
from tefuda._sources.access import entries, scalar, scalars, section
from tefuda._sources.deck_lists import deck_line, read_deck_list
from tefuda._sources.diagnostics import Error, Position, Report, nearest, suggest
from tefuda._sources.files import shown_path
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.sheets import read_sheet
from tefuda._sources.values import clean_name, fold, quoted, split_list

_HEADERS = {
    "name": ("card name", "名前", "カード名"),
    "type": ("card type", "種類", "タイプ"),
    "keywords": ("キーワード",),
    "skills": ("スキル",),
    "label": (),
    "label_en": (),
    "label_ja": (),
}


class CardReader:
    def __init__(self, documents: Documents, rules: Rules) -> None:
        self.documents, self.rules, self.report = documents, rules, documents.report
        self.tables: dict[str, Table] = {}  # by card name, with their keys spelt as the game does
        printable = [name for name, field in rules.fields.items() if field.role != "state"]
        self._keys = {fold(text): key for key, others in _HEADERS.items() for text in others}
        for key in [*printable, *_HEADERS]:
            self._keys |= {fold(text): key for text in rules.labels.get(key, {}).values()}
        self._keys |= {fold(key): key for key in [*printable, *_HEADERS]}
        self._exact = {*printable, *_HEADERS}
        self._reported: set[tuple[str, str]] = set()

    def gather(self, overriding: Items | None) -> None:
        """Finds every card's entry. Cards in `overriding` replace any of the same name."""
        for node in self._nodes():
            if found := self._named(node):
                name, table = found
                if other := self.tables.get(name):
                    advice = 'rename one, or change the other under "replace:" and "cards:"'
                    place = other.entries["name"].at
                    self.report.error(
                        f'a card named "{name}" is already defined at {place}; {advice}',
                        table.entries["name"].at,
                    )
                else:
                    self.tables[name] = table
        for node in self.documents.card_changes:
            if found := self._named(node):
                self._change(*found)
        seen: dict[str, Table] = {}
        for node in overriding.items if overriding else []:
            if found := self._named(node, strict=True):
                if other := seen.get(found[0]):
                    self.report.error(
                        f'a card named "{found[0]}" is already defined at {other.at}; rename one', node.at
                    )
                seen[found[0]] = self.tables[found[0]] = found[1]

    def _nodes(self) -> Iterator[Node]:
        for source in self.documents.cards:
            if isinstance(source, Path):
                yield from read_sheet(source, lambda header: fold(header) in self._keys, self.report)
            else:
                yield from source.items

    def _change(self, name: str, changes: Table) -> None:
        if name not in self.tables:
            self.report.error(
                f'there is no card "{name}" to replace{suggest(name, self.tables)}',
                changes.entries["name"].at,
            )
            return
        for key, value in changes.entries.items():
            if key != "name" and self.documents.first_change(("cards", name, key), changes.keys[key]):
                self.tables[name].entries[key], self.tables[name].keys[key] = value, changes.keys[key]

    def _named(self, node: Node, strict: bool = False) -> tuple[str, Table] | None:
        if not isinstance(node, Table):
            self.report.error('a card is written as "name: ...", "type: ..." and so on', node.at)
            return None
        table = Table({}, node.at)
        for written, value in node.entries.items():
            key = written if written in self._exact else self._keys.get(fold(written))
            if key is None:
                self._unknown(node.keys[written], table, strict)
            elif key in table.entries:
                self.report.error(
                    f'"{written}" and "{table.keys[key].text}" both give the {key}; keep one', value.at
                )
            else:
                table.entries[key], table.keys[key] = value, node.keys[written]
        name = clean_name(text.text) if (text := scalar(table, "name")) else ""
        if (
            not name
            or not name.replace("\u3000", " ").replace("\u200d", "").replace("\xa0", " ").isprintable()
        ):
            self.report.error('this card needs a "name", as text on one line', node.at)
            return None
        return name, table

    def _unknown(self, key: Scalar, table: Table, strict: bool) -> None:
        close = nearest(fold(key.text), self._keys, 0.75)
        if close:
            # Stands in for the misspelt entry, so that it is not also reported as missing.
            table.keys.setdefault(self._keys[close], key)
        if close or strict:
            tip = (
                f'; did you mean "{self._keys[close]}"?' if close else suggest(key.text, self._keys.values())
            )
            self.report.error(f"cards have no {quoted(key.text)}{tip}", key.at)
        elif (key.at.file, key.text) not in self._reported:
            self._reported.add((key.at.file, key.text))
            self.report.warn(f"{self.rules.name} has no stat {quoted(key.text)}, so this is ignored", key.at)

    def build(self, definitions: Definitions) -> None:
        rules = self.rules
        keywords = {
            fold(text): name for name, each in rules.keywords.items() for text in (*each.label.values(), name)
        }
        shared = {
            key.text: _shared(definitions, key, node)
            for key, node in entries(self.documents.game, "card_types")
        }
        for name, table in self.tables.items():
            card_type = self._type(name, table)
            card = Card(name=name, at=table.entries["name"].at, type=card_type or CardType(name=""), stats={})
            if card_type:
                self._stats(card, table)
                rules.cards[name] = card
            card.label = self._label(table)
            card.keywords = tuple(dict.fromkeys(self._keywords(table, keywords)))
            definitions.game.used.update(("keyword", keyword) for keyword in card.keywords)
            if not isinstance(skills := table.entries.get("skills", Scalar("", table.at)), Scalar):
                advice = 'write "skills: |" and put the skills on the next lines, indented, with no "-" or brackets'
                self.report.error(f"YAML took these skills for a list or mapping; {advice}", skills.at)
            elif skills.text.strip():
                scope = definitions.scope(
                    skills, f'card "{name}"', card.needs, is_card_skill=True, card_type=card_type
                )
                for source in [card.type, *(rules.keywords[keyword] for keyword in card.keywords)]:
                    scope.unit.kept |= source.kept
                check_skills(scope, card, shared.get(card.type.name, Shared()))
                card.text = "\n".join(line.rstrip() for line in card.text.strip().splitlines())

    def _type(self, name: str, table: Table) -> CardType | None:
        types = self.rules.types
        if written := scalar(table, "type"):
            return types.get(self._value(written, enum("type"), "a card's type"))
        if len(types) == 1:
            return next(iter(types.values()))
        if "type" not in table.keys or "type" in table.entries:
            self.report.error(
                f'"{name}" needs a "type": one of {", ".join(types) or "those under card_types"}', table.at
            )
        return None

    def _value(self, node: Node, type: Any, role: str) -> Any:
        try:
            if type.kind == "list":
                items = self._items(node)
                return tuple(self._value(Scalar(clean_name(i.text), i.at), type.element, role) for i in items)
            if not isinstance(node, Scalar):
                raise Error(
                    f"{role} is one value; if it is text with a colon or brackets, put it in quotes", node.at
                )
            return read_value(self.rules, Scalar(node.text.strip(), node.at), type, role)
        except Error as error:
            self.report.add(error.diagnostics)
            return type.blank

    @staticmethod
    def _items(node: Node) -> list[Scalar]:
        if isinstance(node, Scalar):
            return split_list(node)
        if isinstance(node, Table) or any(not isinstance(item, Scalar) for item in node.items):
            raise Error("write a plain list here, such as [one, two]", node.at)
        if len(node.items) > MAX_LIST:
            raise Error(f"this list has more items than the limit of {MAX_LIST:,}", node.at)
        return scalars(node)

    def _stats(self, card: Card, table: Table) -> None:
        given = {
            key: node
            for key, node in table.entries.items()
            if not (isinstance(node, Scalar) and not node.text.strip())
        }
        for key, node in given.items():
            if key in self.rules.fields and key not in card.type.fields:
                self.report.error(
                    f'{enum(card.type.name).described()} has no stat "{key}"; leave it out', node.at
                )
        for key, field in card.type.fields.items():
            if key in given:
                value = self._value(given[key], field.type, f"the {key}")
                if value != () or key in card.type.required:
                    card.stats[key] = value
            elif key in card.type.required and field.type.kind == "list":
                card.stats[key] = ()
            elif key in card.type.required and (key not in table.keys or key in table.entries):
                self.report.error(f'"{card.name}" needs its "{key}": {field.type.described()}', card.at)

    def _label(self, table: Table) -> dict[str, str]:
        label = {key[6:]: text.text for key in ("label_en", "label_ja") if (text := scalar(table, key))}
        for key, node in entries(table, "label"):
            if key.text in ("en", "ja") and isinstance(node, Scalar):
                label[key.text] = node.text
            else:
                self.report.error('a label has the texts "en" and "ja"', key.at)
        if "label" in table.entries and not section(table, "label").entries:
            self.report.error(
                "write a label as {en: ..., ja: ...}; in a sheet, use label_en and label_ja",
                table.entries["label"].at,
            )
        return {
            language: label[language].strip() for language in ("en", "ja") if label.get(language, "").strip()
        }

    def _keywords(self, table: Table, known: dict[str, str]) -> Iterator[str]:
        try:
            items = self._items(table.entries["keywords"]) if "keywords" in table.entries else []
        except Error as error:
            self.report.add(error.diagnostics)
            return
        for item in items:
            if name := item.text if item.text in self.rules.keywords else known.get(fold(item.text)):
                yield name
            else:
                self.report.error(
                    f"there is no keyword {quoted(item.text)}{suggest(item.text, self.rules.keywords)}",
                    item.at,
                )

    def read_decks(self) -> None:
        rules, documents = self.rules, self.documents
        for key, node in entries(documents.game, "decks"):
            self._add_deck(key.text, key.at, deck_entries(scalars(node), self.tables, self.report))
        for file in documents.deck_files:
            names = read_deck_list(file, self.tables, self.report)
            self._add_deck(clean_name(file.name[: -len(DECK_SUFFIX)]), Position(shown_path(file)), names)
        for zone in rules.zones.values():
            if zone.starts_with not in ("", CHOSEN_DECK, *rules.decks):
                tip = suggest(zone.starts_with, [CHOSEN_DECK, *rules.decks])
                self.report.error(
                    f'there is no deck "{zone.starts_with}" for this zone to start with{tip}', zone.at
                )

    def _add_deck(self, name: str, at: Position, cards: list[str]) -> None:
        if other := self.rules.decks.get(name):
            self.report.error(f'a deck named "{name}" is already defined at {other.at}; rename one', at)
        self.rules.decks[name] = Deck(
            name=name, at=at, cards=tuple(cards), own=at.file in self.documents.own_files
        )


def _shared(definitions: Definitions, key: Scalar, node: Node) -> Shared:
    text = scalar(node, "skill_limit")
    scope = definitions.scope(text, f'card type "{key.text}"') if text else None
    tree = scope.parsed("limit") if scope else None
    return Shared(limit=(scope, tree) if scope and tree is not None else None)


def deck_entries(lines: list[Scalar], known: Collection[str], report: Report) -> list[str]:
    """The card names that entries such as `3x Name` stand for."""
    names: list[str] = []
    for line in lines:
        try:
            count, name = deck_line(line, known)
            if name not in known:
                tip = suggest(name, known) if report.errors < 200 else ""
                raise Error(f"no card is named {quoted(name)}{tip}", line.at)
        except Error as error:
            report.add(error.diagnostics)
            continue
        names += [name] * count
        if len(names) > MAX_LIST:
            report.error(f"this list has more cards than the limit of {MAX_LIST:,}", line.at)
            return []
    return names
