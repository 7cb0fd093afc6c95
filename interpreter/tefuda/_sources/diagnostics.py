"""Problems in a user's files, each with its place."""

import difflib
import heapq
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Literal

from rich.cells import cell_len

from tefuda._sources.limits import MAX_PROBLEMS

_LONGEST_MESSAGE = 1_000
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # a terminal would obey these
_SHORTLIST = 12
# In units of a quick look at one name. Thousands of mistakes among thousands of names would take minutes.
_SEARCH_ALLOWANCE, _CLOSE_LOOK = 400_000, 15
_search_left: ContextVar[float] = ContextVar("search_left", default=float("inf"))


@dataclass(frozen=True, slots=True)
class Position:
    """A place in a file. Lines and columns count from 1; in a sheet they are the row and column."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    text: str = ""  # the line itself
    cell: str = ""  # in a sheet: 'sheet "Cards", row 3, column D (cost)'
    offset: int | None = None  # where the caret goes in `text`, if not at `column`

    @property
    def marked(self) -> str:
        """The text that a message underlines."""
        start = self.column - 1 if self.offset is None else self.offset
        return self.text[start : start + self.length]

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
        head = _CONTROLS.sub(" ", head)
        if not at.text:
            return head
        start = at.column - 1 if at.offset is None else at.offset
        # A long line is cut down to the part around the mistake.
        cut = max(0, start - 100)
        text, start = _CONTROLS.sub(" ", at.text[cut : start + 160]), start - cut
        margin = f"{at.line} | "
        carets = "^" * max(1, cell_len(text[start : start + at.length]))
        return f"{head}\n{margin}{text}\n{' ' * (len(margin) - 2)}| {' ' * cell_len(text[:start])}{carets}"


NOWHERE = Position("")


def diagnostic(message: str, at: Position, severity: Literal["error", "warning"] = "error") -> Diagnostic:
    if len(message) > _LONGEST_MESSAGE:
        message = re.sub(r'([^\s"]{100})[^\s"]+', r"\1...", message)
    return Diagnostic(severity, f"{at.cell}: {message}" if at.cell else message, at)


class Error(Exception):
    """Something is wrong in a game, a pack, a deck, a save or a move. See `diagnostics`."""

    def __init__(self, problem: str | Iterable[Diagnostic], at: Position = NOWHERE) -> None:
        self.diagnostics = [diagnostic(problem, at)] if isinstance(problem, str) else list(problem)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.diagnostics)


class GivenUp(Exception):
    """There are so many mistakes that looking for more would help nobody."""


class Report:
    """Collects diagnostics, so that one pass reports every mistake, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._errors_left = float("inf")
        self.errors = 0
        # Names whose definitions were reported as broken; their uses are not reported as well.
        self.excused: set[str] = set()

    @contextmanager
    def bounded(self) -> Iterator[None]:
        """Limits the time spent on mistakes, and leaves the block once there are too many."""
        self._errors_left, allowance = MAX_PROBLEMS, _search_left.set(_SEARCH_ALLOWANCE)
        try:
            yield
        except GivenUp:
            at = max(self.diagnostics, key=lambda each: each.severity == "error").at
            message = f"there are over {MAX_PROBLEMS:,} mistakes, so the rest was not checked"
            self._found[Diagnostic("error", message, Position(at.file))] = None
        finally:
            self._errors_left = float("inf")
            _search_left.reset(allowance)

    def add(self, found: Iterable[Diagnostic]) -> None:
        for each in found:
            is_error = each.severity == "error"
            self.errors += is_error
            if each not in self._found and not (self.excused and each.at.marked in self.excused):
                self._found[each] = None
                self._errors_left -= is_error
                if self._errors_left < 0:
                    raise GivenUp

    def error(self, message: str, at: Position) -> None:
        self.add([diagnostic(message, at)])

    def warn(self, message: str, at: Position) -> None:
        self.add([diagnostic(message, at, "warning")])

    def tolerate(self, problem: Error) -> None:
        """Reports as warnings what the work can do without."""
        self.add(Diagnostic("warning", each.message, each.at) for each in problem.diagnostics)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda each: (each.file, each.line, each.column))

    def raise_errors(self) -> None:
        if self.errors:
            raise Error(self.diagnostics)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `word` most likely meant."""
    if (left := _search_left.get()) <= 0:
        return None
    folded, word = {name[:100].casefold(): name for name in known}, word[:100].casefold()
    candidates = list(folded)
    if len(folded) > 4 * _SHORTLIST:
        pairs = {word[n : n + 2] for n in range(min(len(word), 24))}
        candidates = heapq.nlargest(
            _SHORTLIST,
            folded,
            key=lambda name: sum(map(name.__contains__, pairs)) / (len(name) + len(word) + 1),
        )
    _search_left.set(left - len(folded) - _CLOSE_LOOK * len(candidates) * (1 + len(word) // 12) ** 2)
    close = difflib.get_close_matches(word, candidates, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest name, or else a short list of them."""
    if _search_left.get() <= 0:
        return ""
    names = list(dict.fromkeys(known))
    if close := nearest(word, names):
        return f'; did you mean "{close}"?'
    return f"; use one of: {', '.join(names)}" if 0 < len(names) <= 16 else ""
