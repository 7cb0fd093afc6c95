"""Finds where each character of a YAML value was written, through quotes, escapes and folding."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from tefuda._sources.diagnostics import Position

BREAKS = "\n\x85\u2028\u2029"  # what YAML counts as the end of a line
_BLANKS = " \t" + BREAKS
_ANCHOR_OR_TAG = re.compile(r"(?:[ \t]*[&!]\S*)*[ \t]*(?:#.*)?")
_WORD = re.compile(f"[^{_BLANKS}]+")
_PIECES = {
    "'": re.compile(r"''|[^' \t]+"),
    '"': re.compile(r'\\(?:x..|u.{4}|U.{8}|.)|[^\\" \t]+'),
}
_BLANK_ESCAPE = re.compile(r"\\(?:[ \ttnNLP]|(?:x|u00|U000000)(?:09|0[aA]|20|85)|(?:u|U0000)202[89])")


class Source:
    """The lines of a file."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = re.split(f"[{BREAKS}]", text)

    def at(self, line: int, column: int, length: int = 1) -> Position:
        """The position for a line and column that count from 0."""
        if line >= len(self.lines):
            line, column = len(self.lines) - 1, len(self.lines[-1])
        return Position(self.file, line + 1, column + 1, length, self.lines[line])


class Locator:
    """A scalar's `locator`.

    YAML changes only the blanks between words, and escapes. So the first call pairs the words
    of the value with those of the file, and later calls look the answer up.
    """

    __slots__ = ("_at", "_places", "_source", "_starts", "_style", "_text")

    def __init__(self, source: Source, text: str, style: str, at: Position) -> None:
        self._source, self._text, self._style, self._at = source, text, style, at
        self._starts: list[int] | None = None

    def __call__(self, index: int, length: int) -> Position:
        if self._starts is None:
            self._starts = self._align()
        if not self._starts:
            return self._at
        piece = max(0, bisect_right(self._starts, index) - 1)
        line, column = self._places[piece]
        column += index - self._starts[piece]
        return self._source.at(line, max(0, min(column, len(self._source.lines[line]))), length)

    def _align(self) -> list[int]:
        starts: list[int] = []
        self._places: list[tuple[int, int]] = []
        text, index = self._text, 0
        for line, column, size in self._pieces():
            word = _WORD.search(text, index, index + 200) or _WORD.search(text, index)
            if not word:
                break
            starts.append(word.start())
            self._places.append((line, column))
            index = word.start() + size
        return starts

    def _pieces(self) -> Iterator[tuple[int, int, int]]:
        """The line and column of each stretch that is copied to the value, and its length there."""
        lines, style = self._source.lines, self._style
        first, column = self._opening()
        if style in ("|", ">"):
            for line in range(first + 1, len(lines)):
                if size := len(lines[line].strip(" \t")):
                    yield line, len(lines[line]) - len(lines[line].lstrip(" \t")), size
            return
        column += len(style)
        for line in range(first, len(lines)):
            for match in _PIECES.get(style, _WORD).finditer(lines[line], column):
                piece = match[0]
                escape = (style == '"' and piece[0] == "\\") or (style == "'" and piece == "''")
                if not (escape and _BLANK_ESCAPE.fullmatch(piece)):
                    yield line, match.start(), 1 if escape else len(piece)
            column = 0

    def _opening(self) -> tuple[int, int]:
        """Where the value itself starts, after any anchor or tag."""
        lines, line, column = self._source.lines, self._at.line - 1, self._at.column - 1
        while line < len(lines):
            skipped = _ANCHOR_OR_TAG.match(lines[line], column)
            if skipped and skipped.end() < len(lines[line]):
                return line, skipped.end()
            line, column = line + 1, 0
        return line, column
