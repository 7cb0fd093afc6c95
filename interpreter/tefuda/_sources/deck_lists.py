"""Reads deck lists as people type them."""

import re
import unicodedata
from collections.abc import Collection, Container
from pathlib import Path

from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, nearest, suggest
from tefuda._sources.files import read_text, shown_path
from tefuda._sources.limits import MAX_DECK
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import clean_name, fold, quoted

_TIMES = "[xXｘＸ×✕*＊]"
_COUNT = r"(?P<count>[-−]?\d++)"
_COUNTED = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        rf"{_COUNT}\s*(?:{_TIMES}|枚)\s+(?P<name>.+)",
        rf"{_COUNT}\s+(?P<name>.+)",
        rf"(?P<name>.+?)(?:\s{_TIMES}|[×✕＊ｘ])\s*{_COUNT}枚?",
        rf"{_COUNT}\s*[×✕＊ｘ枚](?P<name>.+)",
    )
]
# These would misread too many names, so they count only when they leave a known one.
_COUNTED_IF_KNOWN = [
    re.compile(pattern)
    for pattern in (
        rf"{_COUNT}\s*(?:{_TIMES}|[,;])(?P<name>.+)",
        rf"(?P<name>.+?)(?:{_TIMES}|[\t,;:：])\s*{_COUNT}",
        rf"(?P<name>.+?)[(（]{_TIMES}?{_COUNT}枚?[)）]",
        rf"(?P<name>.+?){_COUNT}枚",
    )
]
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:[#＃]|//)")
_HEADING = re.compile(r"(?!\d+x?\s)(?:(.+):|\[(.+)\]|【(.+)】|[-=]{2,}+(.*?)[-=]*)")
_HEADING_WITH_TOTAL = re.compile(r"(?!\d+x?\s)(.+?)\((\d{1,9}) ?(?:cards?|枚)?\):?")
_LONGEST_LINE = 1_000
_MOST_SEARCHES = 60  # for a similar name; each goes through every card


def deck_line(scalar: Scalar, known: Container[str]) -> tuple[int, str]:
    """The count and name in one entry. A name that is not known is returned for the caller to report."""
    text = clean_name(scalar.text)
    if text in known or len(text) > _LONGEST_LINE:
        return 1, text
    usual = [match for pattern in _COUNTED if (match := pattern.fullmatch(text))]
    rare = (match for pattern in _COUNTED_IF_KNOWN if (match := pattern.fullmatch(text)))
    fitting = (match for matches in (usual, rare) for match in matches if match["name"].strip() in known)
    match = next(fitting, usual[0] if usual else None)
    if not match:
        return 1, text
    count = int(match["count"].replace("−", "-"))
    if not 0 <= count <= MAX_DECK:
        message = f"{quoted(match['count'])} cannot be a number of copies; use one from 0 to {MAX_DECK:,}"
        raise Error(message, scalar.at)
    return count, match["name"].strip()


def read_deck_list(path: Path, known: Collection[str], report: Report, named_at: Position = NOWHERE) -> list[str]:
    """The names in a deck list file, once for each copy. Problems go in `report`."""
    reader = _DeckReader(known, report)
    try:
        file = shown_path(path)
        for number, line in enumerate(read_text(path, named_at).split("\n"), 1):
            text = _without_comment(clean_name(line), known)
            if text:
                reader.read(Scalar(text, Position(file, number, line.find(text[0]) + 1, len(text), line)))
        reader.close_section()
    except Error as problem:
        report.add(problem.diagnostics)
    return reader.names


def _without_comment(line: str, known: Container[str]) -> str:
    """A name may hold "#", so the longest reading that names a card wins."""
    cuts = [match.start() for match in _COMMENT.finditer(line, 0, _LONGEST_LINE)]
    if not cuts or line in known:
        return line
    if cuts[0] == 0:
        return ""
    for cut in [len(line), *reversed(cuts[:8])]:
        if _names_a_card(line[:cut], known):
            return line[:cut].rstrip()
    return line[: cuts[0]].rstrip()


def _names_a_card(text: str, known: Container[str]) -> bool:
    try:
        return deck_line(Scalar(text, NOWHERE), known)[1] in known
    except Error:
        return False


class _DeckReader:
    def __init__(self, known: Collection[str], report: Report) -> None:
        self.names: list[str] = []
        self._known, self._report = known, report
        self._lines = self._searches = 0
        # "Words (3)" is a heading or a misspelt card, and only the lines below it can tell which.
        self._section: tuple[Scalar, str, int] | None = None
        self._section_size = 0

    def read(self, line: Scalar) -> None:
        self._lines += 1
        if self._lines > 10 * MAX_DECK:
            raise Error(f"this deck list is longer than the limit of {10 * MAX_DECK:,} lines", line.at)
        try:
            count, name = deck_line(line, self._known)
        except Error as problem:
            self._report.add(problem.diagnostics)
            return
        if name not in self._known and self._is_heading(line):
            return
        self._section_size += count
        if name not in self._known:
            self._unknown(name, line)
        elif len(self.names) + count > MAX_DECK:
            raise Error(f"this deck has more cards than the limit of {MAX_DECK:,}", line.at)
        else:
            self.names += [name] * count

    def _is_heading(self, line: Scalar) -> bool:
        if len(line.text) > 200:
            return False
        text = unicodedata.normalize("NFKC", line.text)
        if total := _HEADING_WITH_TOTAL.fullmatch(text):
            self.close_section()
            self._section = line, total[1].strip(), int(total[2])
        elif heading := _HEADING.fullmatch(text):
            self.close_section()
            words = "".join(heading.groups("")).strip()
            if _names_a_card(words, self._known):
                message = f"this line is read as a heading; for the card, write only {quoted(words)}"
                self._report.warn(message, line.at)
        else:
            return False
        return True

    def close_section(self) -> None:
        section, size = self._section, self._section_size
        self._section, self._section_size = None, 0
        if not section:
            return
        line, words, total = section
        self._count_search(line)
        close = nearest(words, self._known, 0.75)
        if total == size:
            if close and not fold(close).startswith(fold(words).removesuffix("s")):
                self._report.warn(f'this line is read as a heading; did you mean "{close}"?', line.at)
        elif close:
            self._unknown(words, line)
        else:
            message = f"this line is read as a heading; it says {total}, but the cards below come to {size}"
            self._report.warn(message, line.at)

    def _unknown(self, name: str, line: Scalar) -> None:
        self._count_search(line)
        advice = suggest(name, self._known)
        if name == line.text and "did you mean" not in advice:
            advice += '; if this line is a heading, end it with ":"'
        start = line.at.column + max(0, line.text.find(name))
        at = Position(line.at.file, line.at.line, start, len(name), line.at.text)
        self._report.error(f"there is no card named {quoted(name)}{advice}", at)

    def _count_search(self, line: Scalar) -> None:
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            raise Error(
                "too many lines here are not cards; is this a deck list for this game?",
                line.at,
            )
