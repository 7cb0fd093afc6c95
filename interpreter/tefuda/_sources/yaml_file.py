"""Reads YAML into nodes that know their place, and writes plain data as YAML."""

import io
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, suggest
from tefuda._sources.files import collector_paused, composed, read_text, shown_path
from tefuda._sources.limits import (
    MAX_ALIAS_NODES,
    MAX_ENTRIES,
    MAX_LINES,
    MAX_NESTING,
    MAX_NODES,
    MAX_PROBLEMS,
    MAX_ROWS,
    MAX_TEXT,
)
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import quoted, to_plain
from tefuda._sources.yaml_mistakes import TOO_DEEP, explain, odd_space
from tefuda._sources.yaml_places import BREAKS, Locator, Source

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile("[\x85\u2028\u2029]|^-?[\u3000\xa0：]")
_NAMING_KEYS = ("name", "名前", "card", "title", "label", "say", "en", "ja")
_CUT_FROM_NAME = re.compile(r" #(?:[^\s#]| \d+\Z)")
_CUT_FROM_TEXT = re.compile(r" #\d")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "bool", "seq", "map")}


def read_yaml(path: Path, report: Report, named_at: Position = NOWHERE) -> Node | None:
    try:
        text = read_text(path, named_at, report)
    except Error as problem:
        report.add(problem.diagnostics)
        return None
    return parse_yaml(text, shown_path(path), report)


def parse_yaml(text: str, file: str, report: Report, most_in_part: int = MAX_NODES) -> Node | None:
    """The document in `text`, or None if it cannot be read. Problems go in `report`.

    `most_in_part` limits the values under each top-level key that cannot hold cards.
    """
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if sum(map(text.count, BREAKS)) > MAX_LINES:
        report.error(f"this file has more lines than the limit of {MAX_LINES:,}", Position(file))
        return None
    source = Source(text, file)
    try:
        _check_text(text, source)
        with collector_paused():
            return _Builder(text, source, report, most_in_part).document()
    except yaml.MarkedYAMLError as problem:
        report.add(explain(problem, source).diagnostics)
    except (yaml.YAMLError, ValueError, OverflowError):
        report.error("this file holds an escaped character that does not exist", source.at(0, 0))
    except Error as problem:
        report.add(problem.diagnostics)
    return None


def _check_text(text: str, source: Source) -> None:
    # Every value needs one of these marks, and counting them is far quicker than parsing.
    marks = 2 * sum(map(text.count, (":", "{", "? ", "?\n"))) + sum(map(text.count, (",", "[", "- ", "-\n")))
    if marks > MAX_NODES:
        raise Error(_too_many_values(), Position(source.file))
    if found := _UNPRINTABLE.search(text):
        before = Source(text[: found.start()], source.file).lines
        at = Position(source.file, len(before), len(before[-1]) + 1, text=before[-1])
        raise Error(f"there is an invisible control character here (U+{ord(found[0]):04X}); delete it", at)


def _too_many_values() -> str:
    return f"this file has more values than the limit of {MAX_NODES:,}; split it into several files"


class _Builder:
    """Builds nodes from the parser's events, so that limits apply before anything large exists."""

    def __init__(self, text: str, source: Source, report: Report, most_in_part: int) -> None:
        self._most_in_part, self._most = most_in_part, MAX_NODES
        self._next = _Parser(text).get_event
        self._source, self._report = source, report
        self._anchors: dict[str, Node | None] = {}  # None while the value is still being read
        self._nodes = self._copied = self._problems = 0

    def document(self) -> Node:
        root: Node = Scalar("", self._source.at(0, 0))
        documents = 0  # empty ones, as from a stray "---" at either end, are let through
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(self._next(), 0)
                documents += 1
                if documents > 3 or not (_is_empty(root) or _is_empty(node)):
                    message = '"---" starts a second document; remove it, or move the rest to its own file'
                    raise Error(message, self._at(event))
                root = root if _is_empty(node) else node
        return root

    def _at(self, event: Any) -> Position:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        return self._source.at(start.line, start.column, length or 1)

    def _error(self, message: str, at: Position) -> None:
        self._problems += 1
        if self._problems > MAX_PROBLEMS:
            raise Error("there are too many mistakes in this file to go on", at)
        self._report.error(message, at)

    def _node(self, event: Any, depth: int) -> Node:
        at, kind = self._at(event), type(event)
        self._nodes += 1
        if self._nodes > self._most:
            part = f"this part of the file has more values than the limit of {self._most_in_part:,}"
            raise Error(part if self._most < MAX_NODES else _too_many_values(), at)
        if depth > MAX_NESTING:
            raise Error(TOO_DEEP, at)
        if kind is yaml.AliasEvent:
            return self._copy(self._anchored(event.anchor, at), depth, at)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            self._error('text that starts with "!" must be put in quotes; tags are not run', at)
        if event.anchor:
            self._anchors[event.anchor] = None
        node: Node
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, at)
        elif kind is yaml.MappingStartEvent:
            node = self._table(at, depth + 1)
        else:
            node = Items([], at)
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                node.items.append(self._node(item, depth + 1))
                self._warn_if_cut(node.items[-1], "")
                if len(node.items) > MAX_ROWS:
                    raise Error(f"this list has more items than the limit of {MAX_ROWS:,}", at)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, at: Position) -> Scalar:
        text, style = event.value, event.style or ""
        if len(text) > MAX_TEXT:
            raise Error(f"this text is longer than the limit of {MAX_TEXT:,} characters", at)
        plain = not style and event.tag != "tag:yaml.org,2002:str"
        return Scalar(text, at, plain, Locator(self._source, text, style, at))

    def _table(self, at: Position, depth: int) -> Table:
        table = Table({}, at)
        merged: list[Node] = []
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            if depth == 1:
                roomy = isinstance(key, Scalar) and key.text in ("cards", "replace")
                self._most = MAX_NODES if roomy else min(MAX_NODES, self._nodes + self._most_in_part)
            value = self._node(self._next(), depth)
            if len(table.entries) >= MAX_ENTRIES:
                raise Error(f"this group has more entries than the limit of {MAX_ENTRIES:,}", at)
            if not isinstance(key, Scalar):
                self._error("text in brackets or braces must be put in quotes here", key.at)
                continue
            if key.plain and key.text.count(")") > key.text.count("(") and _follows_a_comma(key.at):
                cure = "put the whole text in quotes, or write it on a line of its own without the braces"
                raise Error(f"inside braces, YAML cuts a text at each comma, as it did here; {cure}", key.at)
            name = composed(key.text)
            self._warn_if_cut(value, name)
            start = 1 if name.startswith("-") else 0
            if key.plain and (advice := odd_space(name[start : start + 1])):
                # The line has landed in the wrong group, so what follows would only mislead.
                raise Error(advice, key.locate(start))
            if key.plain and name == "<<":
                merged += value.items if isinstance(value, Items) else [value]
            elif name in table.keys:
                first = table.keys[name].at
                self._error(
                    f"{quoted(name)} is written twice, on line {first.line} "
                    f"({quoted(first.text.strip())}) and on line {key.at.line}; remove or rename one",
                    key.at,
                )
            else:
                table.entries[name], table.keys[name] = value, key
        for other in merged:
            if not isinstance(other, Table):
                self._error('"<<" copies "name: value" lines from elsewhere, as in "<<: *base"', at)
                continue
            for name, value in other.entries.items():
                if name not in table.entries:
                    table.entries[name], table.keys[name] = value, other.keys[name]
        return table

    def _warn_if_cut(self, node: Node, key: str) -> None:
        """YAML takes the end of `Unit #2` for a comment."""
        at = node.at
        if not (isinstance(node, Scalar) and node.plain and at.text.startswith(" #", at.column - 1 + at.length)):
            return
        rest = at.text[at.column - 1 + at.length :].rstrip()
        lost = (_CUT_FROM_NAME if key.casefold() in _NAMING_KEYS else _CUT_FROM_TEXT).match(rest)
        if lost and (key.casefold() in _NAMING_KEYS or isinstance(to_plain(node), str)) and not node.empty:
            message = f'YAML takes " #" for the start of a comment, so this is only {quoted(node.text)}; '
            message += f"write {quoted(node.text + rest)} in quotes, or put two spaces before a comment"
            self._report.warn(message, replace(at, length=at.length + len(rest)))

    def _anchored(self, name: str, at: Position) -> Node:
        if name not in self._anchors:
            message = f'nothing above is marked {quoted("&" + name)} (text that starts with "*" needs quotes)'
            raise Error(message + suggest(name, self._anchors), at)
        if (node := self._anchors[name]) is None:
            raise Error(f"{quoted('*' + name)} is used inside the value that it stands for", at)
        return node

    def _copy(self, node: Node, depth: int, alias: Position) -> Node:
        """Each alias gets its own lists and tables, so that editing one leaves the others alone."""
        self._copied += 1 + len(node.text) // 32 if isinstance(node, Scalar) else 4
        if self._copied > MAX_ALIAS_NODES:
            raise Error(f"aliases repeat more values than the limit of {MAX_ALIAS_NODES:,}", alias)
        if depth > MAX_NESTING:
            raise Error(TOO_DEEP, alias)
        if isinstance(node, Scalar):
            return node
        if isinstance(node, Items):
            return Items([self._copy(item, depth + 1, alias) for item in node.items], node.at)
        self._copied += sum(map(len, node.entries)) // 32
        entries = {key: self._copy(value, depth + 1, alias) for key, value in node.entries.items()}
        return Table(entries, node.at, dict(node.keys))


def _follows_a_comma(at: Position) -> bool:
    return at.text[max(0, at.column - 20) : at.column - 1].rstrip().endswith(",")


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.empty


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def text(self, text: str) -> yaml.Node:
        # Only quotes keep YAML's other line breaks, and what looks like stray indentation, as they are.
        style = '"' if _NEEDS_QUOTES.search(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def nothing(self, _: None) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:null", "")

    def items(self, items: Any) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", items, _fits_a_line(list(items)))

    def table(self, table: Any) -> yaml.Node:
        flow = _fits_a_line([*table, *table.values()])
        return self.represent_mapping("tag:yaml.org,2002:map", table, flow)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(type(None), _Dumper.nothing)
_Dumper.add_representer(list, _Dumper.items)
_Dumper.add_representer(tuple, _Dumper.items)
_Dumper.add_representer(dict, _Dumper.table)


def _fits_a_line(values: list[Any]) -> bool:
    flat = all(isinstance(value, str | int | float) and "\n" not in str(value) for value in values)
    return flat and sum(len(str(value)) + 2 for value in values) <= 72


def dump_yaml(value: Any) -> str:
    """YAML as a person would write it, which `parse_yaml` and `to_plain` read back as `value`."""
    dumper = _Dumper(output := io.StringIO(), allow_unicode=True, sort_keys=False, width=MAX_TEXT)
    node = dumper.represent_data(value)
    if isinstance(node, yaml.MappingNode):
        node.flow_style = False
    dumper.open()
    dumper.serialize(node)
    dumper.close()
    return output.getvalue()
