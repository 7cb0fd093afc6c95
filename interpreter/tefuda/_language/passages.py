"""A stretch of a game as JSON-ready data: its YAML, and where each part of it was first written.

A passage has `text`, `files`, `lines` and `marks`. A line is `[file, number, text]`, and in a sheet also the
cell's description and column. A mark is `[scalar, index, line, offset]`: from that character of that scalar on,
counting keys and values in order, the text stood in that line at that offset. Files and lines are given by
their index in the passage. A file's name is only ever shown.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tefuda._sources.diagnostics import Position
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import to_plain
from tefuda._sources.yaml_file import dump_yaml

Passage = dict[str, Any]
_WORD = re.compile(r"\S+")
_LONGEST_LINE = 1_000  # a file written by a program may hold all its cards on one line
_LINE_SHAPES = ([int, int, str], [int, int, str, str, int])


def write_passage(node: Node) -> Passage:
    files: dict[str, int] = {}
    lines: dict[tuple[Any, ...], int] = {}
    marks: list[list[int]] = []
    for number, scalar in enumerate(_scalars(node)):
        for index, at in _words(scalar):
            text = at.text if len(at.text) <= _LONGEST_LINE else ""
            cell = (at.cell, at.column) if at.cell else ()
            line = lines.setdefault((files.setdefault(at.file, len(files)), at.line, text, *cell), len(lines))
            mark = [number, index, line, at.column - 1 if at.offset is None else at.offset]
            if not marks or _position_in(marks[-1], number, index) != (line, mark[3]):
                marks.append(mark)
    written = _as_yaml(json.dumps(to_plain(node)))
    return {"text": written, "files": list(files), "lines": list(map(list, lines)), "marks": marks}


@lru_cache(maxsize=128)
def _as_yaml(as_json: str) -> str:
    """Writing YAML is slow, and a game that is loaded again with other cards has the same rules."""
    return dump_yaml(json.loads(as_json))


def _words(scalar: Scalar) -> Iterator[tuple[int, Position]]:
    if scalar.locator is None:
        yield 0, scalar.at
    else:
        yield from ((word.start(), scalar.locate(word.start())) for word in _WORD.finditer(scalar.text))


def _position_in(mark: list[int], number: int, index: int) -> tuple[int, int]:
    """The line and offset of a character, by the last mark before it."""
    scalar, start, line, offset = mark
    return line, offset + (index - start if scalar == number else 0)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from _scalars(item)
    else:
        for key, value in node.entries.items():
            yield node.keys.get(key) or Scalar(key, value.at)
            yield from _scalars(value)


def is_passage(passage: Any) -> bool:
    if not isinstance(passage, dict) or not isinstance(passage.get("text"), str):
        return False
    files, lines, marks = (passage.get(key) for key in ("files", "lines", "marks"))
    if not (isinstance(files, list) and isinstance(lines, list) and isinstance(marks, list) and marks):
        return False
    return (
        all(isinstance(file, str) for file in files)
        and all(_kinds(line) in _LINE_SHAPES and 0 <= line[0] < len(files) for line in lines)
        and all(_kinds(mark) == [int] * 4 and 0 <= mark[2] < len(lines) for mark in marks)
    )


def _kinds(items: Any) -> list[type]:
    return list(map(type, items)) if isinstance(items, list) else []


def put_back(node: Node, passage: Passage) -> None:
    """Gives the nodes that were read from a passage's text the positions that they first had."""
    for number, scalar in enumerate(_scalars(node)):
        scalar.locator = _Locator(passage, number)
        scalar.at = scalar.locate(0, len(scalar.text) or 1)
    _put_back_groups(node)


def _put_back_groups(node: Node) -> None:
    if not isinstance(node, Scalar):
        node.at = next((scalar.at for scalar in _scalars(node)), node.at)
        for child in node.entries.values() if isinstance(node, Table) else node.items:
            _put_back_groups(child)


@dataclass(slots=True)
class _Locator:
    passage: Passage
    number: int  # of the scalar

    def __call__(self, index: int, length: int) -> Position:
        marks = self.passage["marks"]
        last = max(0, bisect_right(marks, [self.number, index], key=lambda mark: mark[:2]) - 1)
        which, offset = _position_in(marks[last], self.number, index)
        file, line, text, *cell = self.passage["lines"][which]
        name, offset = self.passage["files"][file], max(0, offset)
        if cell:
            return Position(name, line, cell[1], length, text, cell[0], offset)
        return Position(name, line, offset + 1, length, text)
