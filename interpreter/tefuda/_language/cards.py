"""Turns each card's entry into a card, and checks its skills."""

from collections.abc import Callable
from typing import Any

from tefuda._language.card_entries import LANGUAGES, language_columns
from tefuda._language.declarations import read_value
from tefuda._language.definitions import Definitions
from tefuda._language.documents import Documents
from tefuda._language.parser import tidied
from tefuda._language.skills import Shared, check_skills
from tefuda._model.rules import Card, CardType, Rules
from tefuda._model.types import Type, enum
from tefuda._model.values import split_number
from tefuda._sources.access import entries, scalar, scalars
from tefuda._sources.diagnostics import NOWHERE, Error, suggest
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import clean_name, fold, means_none, quoted, split_further, split_list


class CardReader:
    def __init__(self, documents: Documents, rules: Rules) -> None:
        self.documents, self.rules, self.report = documents, rules, documents.report
        self._columns = language_columns(rules)

    def build(self, tables: dict[str, Table], definitions: Definitions) -> None:
        rules = self.rules
        keywords = {fold(text): name for name, each in rules.keywords.items() for text in (*each.label.values(), name)}
        shared = {key.text: _shared(definitions, key, node) for key, node in entries(self.documents.game, "card_types")}
        for name, table in tables.items():
            card_type = self._type(name, table)
            card = Card(name=name, at=table.entries["name"].at, type=card_type or CardType(name=""), stats={})
            if card_type:
                self._stats(card, table)
                rules.cards[name] = card
            card.label = self._by_language(table, "label")
            self._keywords(card, table, keywords)
            definitions.game.used.update(("keyword", keyword) for keyword in card.keywords)
            if not isinstance(skills := table.entries.get("skills", Scalar("", table.at)), Scalar):
                advice = 'write "skills: |" and put them on the next lines, indented, with no "-" in front'
                self.report.error(f"these skills were not read as text; {advice}", skills.at)
            elif skills.text.strip() and not means_none(skills.text):
                scope = definitions.scope(skills, f'card "{name}"', card.needs, is_card_skill=True, card_type=card_type)
                for source in [card.type, *(rules.keywords[keyword] for keyword in card.keywords)]:
                    scope.unit.kept |= source.kept
                check_skills(scope, card, shared.get(card.type.name, Shared()))
                card.text = "\n".join(line.rstrip() for line in card.text.strip().splitlines())

    def _type(self, name: str, table: Table) -> CardType | None:
        types = self.rules.types
        if (written := scalar(table, "type")) and not self._is_none(written, enum("type")):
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
                items = self._items(node, lambda text: self._fits(text, type.element))
                return tuple(self._value(Scalar(clean_name(i.text), i.at), type.element, role) for i in items)
            if not isinstance(node, Scalar):
                raise Error(f"{role} is one value; if it is text with a colon or brackets, put it in quotes", node.at)
            return read_value(self.rules, Scalar(node.text.strip(), node.at), type, role)
        except Error as error:
            self.report.add(error.diagnostics)
            return type.blank

    def _fits(self, text: str, type: Type) -> bool:
        try:
            read_value(self.rules, Scalar(text, NOWHERE), type, "")
        except Error:
            return False
        return True

    def _is_none(self, node: Node, type: Type | None) -> bool:
        """Whether a value is empty, or is a dash or the like that cannot be a value of this type."""
        if not isinstance(node, Scalar):
            return False
        if not (text := node.text.strip()):
            return True
        return means_none(text) and not (type and self._fits(text, type.element if type.kind == "list" else type))

    @staticmethod
    def _items(node: Node, is_known: Callable[[str], bool]) -> list[Scalar]:
        if isinstance(node, Scalar):
            items = [part for item in split_list(node) for part in split_further(item, is_known)]
        elif isinstance(node, Table) or any(not isinstance(item, Scalar) for item in node.items):
            raise Error("write a plain list here, such as [one, two]", node.at)
        else:
            items = scalars(node)
        if len(items) > MAX_LIST:
            raise Error(f"this list has more items than the limit of {MAX_LIST:,}", node.at)
        return items

    def _stats(self, card: Card, table: Table) -> None:
        fields = card.type.fields
        given = {
            key: node
            for key, node in table.entries.items()
            if key in self.rules.fields and not self._is_none(node, fields[key].type if key in fields else None)
        }
        for key, node in given.items():
            if key not in fields:
                self.report.error(f'{enum(card.type.name).described()} has no stat "{key}"; leave it out', node.at)
        for key, field in fields.items():
            if key in self._columns and (texts := self._by_language(table, key)):
                card.stats[key], card.translations[key] = next(iter(texts.values())), texts
            elif key in self._columns and isinstance(given.get(key), Table):
                continue
            elif key in given:
                value = self._value(given[key], field.type, f"the {key}")
                if value != () or key in card.type.required:
                    card.stats[key] = value
            elif key in card.type.required and field.type.kind == "list":
                card.stats[key] = ()
            elif key in card.type.required and (key not in table.keys or key in table.entries):
                self.report.error(f'"{card.name}" needs its "{key}": {field.type.described()}', card.at)

    def _by_language(self, table: Table, name: str) -> dict[str, str]:
        """Empty for a printed text that is given once for all languages."""
        whole = table.entries.get(name)
        if whole is None and table.entries.keys().isdisjoint(self._columns[name].values()):
            return {}
        texts = {each: text for each, key in self._columns[name].items() if (text := scalar(table, key))}
        given = list(entries(table, name))
        if isinstance(whole, Scalar) and whole.text.strip() and (texts or name == "label"):
            given = [(Scalar("en", whole.at), whole)]
        elif isinstance(whole, Items) and (texts or name == "label"):
            self.report.error(f"write the {name} as {{en: ..., ja: ...}}", whole.at)
        for key, node in given:
            if key.text not in LANGUAGES or not isinstance(node, Scalar):
                advice = "put a text that holds a colon in quotes"
                self.report.error(f'the {name} can be given in "en" and "ja"; {advice}', key.at)
            # In another file, the column is a change to this card.
            elif (other := texts.setdefault(key.text, node)) is not node and other.at.file == node.at.file:
                self.report.error(f'"{name}" and "{name}_{key.text}" both give this text; keep one', other.at)
        return {each: words for each in LANGUAGES if each in texts and (words := texts[each].text.strip())}

    def _keywords(self, card: Card, table: Table, known: dict[str, str]) -> None:
        """A keyword's number may also stand in a column of its own."""
        declared = self.rules.keywords

        def keyword(text: str) -> tuple[str | None, int | None]:
            word, number = (text, None) if text in declared or fold(text) in known else split_number(tidied(text))
            return word if word in declared else known.get(fold(word)), number

        try:
            written = table.entries.get("keywords")
            items = self._items(written, lambda text: keyword(text)[0] is not None) if written else []
        except Error as error:
            self.report.add(error.diagnostics)
            return
        in_columns = [name for name in card.stats if name in declared and declared[name].number]
        found = [name for name in in_columns if card.stats[name] or card.stats.pop(name)]
        for item in items:
            name, number = keyword(item.text)
            if name is None and not means_none(item.text):
                self.report.error(f"there is no keyword {quoted(item.text)}{suggest(item.text, declared)}", item.at)
            elif name and number is not None and not declared[name].number:
                self.report.error(
                    f'"{name}" has no number; to give it one, declare it with "takes_number: true"', item.at
                )
            elif name and declared[name].number and number is None and name not in card.stats:
                self.report.error(f'"{name}" needs its number, as in "{name} 1"', item.at)
            elif name and number is not None and card.stats.setdefault(name, number) != number:
                self.report.error(f'"{name}" is given two numbers; keep one', item.at)
            elif name:
                found.append(name)
        card.keywords = tuple(dict.fromkeys(found))
        card.numbered = frozenset([name for name in found if declared[name].number])


def _shared(definitions: Definitions, key: Scalar, node: Node) -> Shared:
    text = scalar(node, "skill_limit")
    scope = definitions.scope(text, f'card type "{key.text}"') if text else None
    tree = scope.parsed("limit") if scope else None
    return Shared(limit=(scope, tree) if scope and tree is not None else None)
