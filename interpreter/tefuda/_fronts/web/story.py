"""All that has happened at a table, as a run of chapters.

A chapter is an ordinary match. A change in the sandbox, or to the rules, ends it, and the next starts from the position
that results. A *step* is a move or a change in the sandbox; new rules take none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tefuda._api.interface import LogLine, Match, Save
from tefuda._fronts.web.changes import NEW_RULES, Change
from tefuda._fronts.web.faults import replayed


class SavedChapter(NamedTuple):
    change: Change | None  # that it starts with; the first has none
    save: Save


Line = tuple[SavedChapter, ...]  # a story that is not being played


def _opening_steps(change: Change | None) -> int:
    return int(change not in (None, NEW_RULES))


def steps_of(line: Line) -> int:
    return sum(_opening_steps(change) + len(save.moves) for change, save in line)


def leads_to(line: Line, other: Line) -> bool:
    """Whether the other has all that this one has, and perhaps more."""
    ours, theirs = list(_outline(line)), list(_outline(other))
    return ours == theirs[: len(ours)]


def _outline(line: Line) -> Iterator[object]:
    for change, save in line:
        if change is None:
            yield save.origin._replace(chance=())
        elif change != NEW_RULES or save.moves:
            yield change
        yield from (move._replace(chance=()) for move in save.moves)


@dataclass(eq=False)
class Chapter:
    change: Change | None
    match: Match
    _saved: SavedChapter | None = field(default=None, repr=False)

    @property
    def moves(self) -> int:
        return len(self.match.played)

    def saved(self) -> SavedChapter:
        if self._saved is None or len(self._saved.save.moves) != self.moves:
            self._saved = SavedChapter(self.change, self.match.save())
        return self._saved

    def cut(self, moves: int) -> "Chapter":
        if moves >= self.moves:
            return self
        return Chapter(self.change, replayed(self.match.game, self.saved().save, moves)[0])


class Entry(NamedTuple):
    """Of the log: a match's own line, or the change that starts a chapter."""

    step: int
    line: LogLine | None
    chapter: Chapter


class Story:
    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self.chapters = tuple(chapters)
        self.match = chapters[-1].match

    def _with_starts(self) -> Iterator[tuple[int, Chapter]]:
        """Each chapter, after the steps that come before its first move."""
        start = 0
        for chapter in self.chapters:
            start += _opening_steps(chapter.change)
            yield start, chapter
            start += chapter.moves

    @property
    def steps(self) -> int:
        return sum(_opening_steps(chapter.change) + chapter.moves for chapter in self.chapters)

    @property
    def movers(self) -> list[int | None]:
        """The seat that took each step; None for the host's hand in the sandbox."""
        found: list[int | None] = []
        for chapter in self.chapters:
            found += [None] * _opening_steps(chapter.change)
            found += [move.seat for move in chapter.match.played]
        return found

    def line(self) -> Line:
        return tuple(chapter.saved() for chapter in self.chapters)

    def then(self, change: Change, match: Match) -> "Story":
        return Story([*self.chapters, Chapter(change, match)])

    def ending_with(self, match: Match) -> "Story":
        """With this in place of its last chapter's match."""
        return Story([*self.chapters[:-1], Chapter(self.chapters[-1].change, match)])

    def cut(self, steps: int) -> "Story":
        """As it stood after so many steps. It may share its last match with this one."""
        return Story([chapter.cut(steps - start) for start, chapter in self._with_starts() if start <= steps])

    def at_its_position(self) -> "Story":
        """Without the sealed choices that have been made since its phase began."""
        return self.cut(self.steps - (self.match.moves_past_a_position or 0))

    def log_length(self, steps: int) -> int:
        return sum(
            bool(chapter.change) + chapter.match.log_length(steps - start)
            for start, chapter in self._with_starts()
            if start <= steps
        )

    def log(self, seat: int | None, language: str, first: int, end: int) -> Iterator[Entry]:
        passed = 0
        for start, chapter in self._with_starts():
            if chapter.change:
                if first <= passed < end:
                    yield Entry(start, None, chapter)
                passed += 1
            length = chapter.match.log_length(chapter.moves)
            if first < passed + length and passed < end:
                lines = chapter.match.log(seat, language, max(0, first - passed), end - passed)
                yield from (Entry(start + line.move, line, chapter) for line in lines)
            passed += length
