"""Problems in a user's files, each with its place."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from rich.cells import cell_len


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a file. Lines and columns count from 1; in a sheet they are the row and column."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    text: str = ""  # the line itself
    cell: str = ""  # in a sheet: 'sheet "Cards", row 3, column D (power)'
    offset: int | None = None  # where the caret goes in `text`, if not at `column`

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One error or warning. The message says what to do about it."""

    severity: Literal["error", "warning"]
    message: str
    at: Position

    @property
    def file(self) -> str:
        return self.at.file

    @property
    def line(self) -> int:
        return self.at.line

    @property
    def column(self) -> int:
        return self.at.column

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("severity", "file", "line", "column", "message")}

    def __str__(self) -> str:
        at = self.at
        head = f"{at}: {self.severity}: {self.message}" if at.file else f"{self.severity}: {self.message}"
        if not at.text:
            return head
        start = at.column - 1 if at.offset is None else at.offset
        # A long line is cut down to the part around the mistake.
        cut = max(0, start - 100)
        text, start = at.text[cut : start + 160].replace("\t", " "), start - cut
        margin = f"{at.line} | "
        carets = "^" * max(1, cell_len(text[start : start + at.length]))
        return f"{head}\n{margin}{text}\n{' ' * (len(margin) - 2)}| {' ' * cell_len(text[:start])}{carets}"


NOWHERE = Position("", 0, 0)


def diagnostic(message: str, at: Position, severity: Literal["error", "warning"] = "error") -> Diagnostic:
    return Diagnostic(severity, f"{at.cell}: {message}" if at.cell else message, at)


class Error(Exception):
    """Something is wrong in a game, a pack, a deck, a save or a move. See `diagnostics`."""

    def __init__(self, problem: str | Iterable[Diagnostic], at: Position = NOWHERE) -> None:
        self.diagnostics = [diagnostic(problem, at)] if isinstance(problem, str) else list(problem)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.diagnostics)


class Report:
    """Collects diagnostics, so that one pass reports every mistake, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.errors = 0

    def add(self, found: Iterable[Diagnostic]) -> None:
        for each in found:
            self.errors += each.severity == "error"
            self._found[each] = None

    def error(self, message: str, at: Position) -> None:
        self.add([diagnostic(message, at)])

    def warn(self, message: str, at: Position) -> None:
        self.add([diagnostic(message, at, "warning")])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda each: (each.file, each.line, each.column))

    def raise_errors(self) -> None:
        if self.errors:
            raise Error(self.diagnostics)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `word` most likely meant."""
    folded = {name.casefold(): name for name in known}
    close = difflib.get_close_matches(word.casefold()[:100], folded, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest name, or else a short list of them."""
    names = list(dict.fromkeys(known))
    if close := nearest(word, names):
        return f'; did you mean "{close}"?'
    return f"; use one of: {', '.join(names)}" if 0 < len(names) <= 16 else ""
