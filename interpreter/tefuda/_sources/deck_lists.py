"""Reads deck lists as clients export them and people type them."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tefuda._sources.card_names import CardNames, KnownCards
from tefuda._sources.deck_entry import Form, exact_reading
from tefuda._sources.deck_exports import ordinary_lines
from tefuda._sources.deck_headings import Section
from tefuda._sources.deck_rows import CardRow, HeadingRow, Row, RowReader
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report
from tefuda._sources.files import read_text, shown_path
from tefuda._sources.limits import MAX_DECK
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import clean_name

# Two clients mark their sideboard with nothing but an empty line. These are the sizes in the game that they play.
_CLIENT_DECK, _SMALLEST_CLIENT_DECK, _LARGEST_CLIENT_SIDEBOARD = 60, 40, 15
_SET_AND_NUMBER = re.compile(r"\s*\(\w+\) \S+")


@dataclass(frozen=True, slots=True)
class DeckLine:
    copies: int
    name: str
    section: Section
    heading: str  # the nearest one above, as written, by which a game can know sections of its own
    at: Position


@dataclass(frozen=True, slots=True)
class DeckList:
    lines: tuple[DeckLine, ...] = ()

    @property
    def main(self) -> list[str]:
        """A name for each copy. A game has one deck a seat, so a leader or an extra deck is part of it."""
        return [line.name for line in self.lines if not line.section.is_aside for _ in range(line.copies)]


def deck_line(scalar: Scalar, known: Container[str]) -> tuple[int, str]:
    """The count and the exact name in one entry. A name that is not known is returned for the caller to report."""
    reading = exact_reading(clean_name(scalar.text), known)
    return reading.copies(scalar.at), reading.name


def read_deck_list(path: Path, known: KnownCards, report: Report, named_at: Position = NOWHERE) -> list[str]:
    """The main deck in a file. Problems go in `report`."""
    return deck_from_file(path, CardNames(known), report, named_at).main


def deck_from_file(path: Path, names: CardNames, report: Report, named_at: Position = NOWHERE) -> DeckList:
    file, errors = shown_path(path), report.errors
    try:
        written = read_text(path, named_at, report).split("\n")
        texts = ordinary_lines([clean_name(line) for line in written])
        lines = (_placed(text, file, number, written[number - 1]) for number, text in enumerate(texts, 1))
        deck = _read(RowReader(names, report, guesses_headings=True), lines, names, report)
        if not deck.main and report.errors == errors:
            raise _empty(deck, Position(file))
    except Error as problem:
        report.add(problem.diagnostics)
        return DeckList()
    return deck


def deck_from_entries(entries: Sequence[Scalar], names: CardNames, report: Report) -> DeckList:
    """A deck given as a list of texts, in YAML or in Python. With no entries at all, it is empty on purpose."""
    texts, errors = ordinary_lines([clean_name(entry.text) for entry in entries]), report.errors
    lines = (Scalar(text, entry.at) for text, entry in zip(texts, entries, strict=True))
    try:
        # An empty entry shows that these are the lines of a file.
        deck = _read(RowReader(names, report, guesses_headings="" in texts), lines, names, report)
        if entries and all(line.section.is_aside for line in deck.lines) and report.errors == errors:
            raise _empty(deck, entries[0].at)
    except Error as problem:
        report.add(problem.diagnostics)
        return DeckList()
    return deck


def _placed(text: str, file: str, number: int, line: str) -> Scalar:
    at = Position(file, number, max(0, line.find(text[:1])) + 1, len(text), line)
    return Scalar(text, at, locator=partial(_locate, text, at))


def _locate(text: str, at: Position, index: int, length: int) -> Position:
    found = at.text.find(text[index : index + length])
    return replace(at, column=found + 1, length=length) if found >= 0 else at


def _empty(deck: DeckList, at: Position) -> Error:
    if any(line.section.is_aside for line in deck.lines):
        return Error('this deck list has only a sideboard; put the line "Deck" above the cards of the deck', at)
    return Error('this deck list has no cards; write a line such as "3 Name" for each', at)


def _read(reader: RowReader, lines: Iterator[Scalar], names: CardNames, report: Report) -> DeckList:
    errors, found, size = report.errors, [], 0
    for row, section, heading in _in_sections(_with_unmarked_sideboard(reader.read(lines), report), names, report):
        entry, line = row.entry, row.line
        if not entry.is_card:
            at = line.locate(max(0, line.text.find(entry.name)), len(entry.name))
            (report.warn if section.is_aside else report.error)(reader.describe_unknown(row), at)
            continue
        found.append(DeckLine(entry.copies, entry.name, section, heading, line.at))
        if not section.is_aside and (size := size + entry.copies) > MAX_DECK:
            raise Error(f"this deck has more cards than the limit of {MAX_DECK:,}", line.at)
    # Several totals are each of a part.
    if len(reader.totals) == 1 and report.errors == errors:
        [(line, total)] = reader.totals
        if total not in (size, sum(each.copies for each in found)):
            report.warn(f"this line says {total}, but the deck comes to {size}", line.at)
    return DeckList(tuple(found))


def _in_sections(rows: list[Row], names: CardNames, report: Report) -> Iterator[tuple[CardRow, Section, str]]:
    """Each card with its section and its nearest heading."""
    section, heading = Section.MAIN, ""
    has_cards = has_groups = opened_by_comment = False  # of the section
    for row in rows:
        if isinstance(row, CardRow):
            if has_cards and row.after_gap and section in (Section.LEADER, Section.COMPANION):
                section, heading = Section.MAIN, ""
            has_cards = True
            yield row, row.section or section, heading
        elif row.section:
            section, heading = row.section, row.words
            has_cards, has_groups, opened_by_comment = False, False, row.is_comment
        elif row.is_comment and not opened_by_comment:
            continue
        elif row.is_comment and exact_reading(row.words, names).name in names:
            # A section whose cards are all comments was taken out, heading and all.
            section = section if has_cards else Section.MAIN
        else:
            heading, has_groups = row.words, has_groups or not (has_cards or row.is_comment)
            if has_cards and not has_groups and section is not Section.MAIN:
                section = _after_group_heading(row, section, report)


def _after_group_heading(row: HeadingRow, section: Section, report: Report) -> Section:
    """A heading below some cards of a section may end that section, or only part it."""
    if not section.is_aside:
        return section if row.is_comment and not row.after_gap else Section.MAIN
    if row.after_gap:
        message = "the cards below are read as part of the deck; if they belong to the section above, remove this line"
        report.warn(message, row.line.at)
        return Section.MAIN
    if not row.is_comment:
        report.warn('the cards below are left out of the deck; if they belong in it, put "Deck" above', row.line.at)
    return section


def _with_unmarked_sideboard(rows: list[Row], report: Report) -> list[Row]:
    """People part groups with an empty line too, so only a list in the very shape of an export has such a sideboard."""
    body = rows[1:] if rows and isinstance(rows[0], HeadingRow) and rows[0].section is Section.MAIN else rows
    cards = [row for row in body if isinstance(row, CardRow) and row.entry.form is Form.BEFORE and not row.section]
    gaps = [place for place, row in enumerate(cards) if place and row.after_gap]
    if len(cards) != len(body) or len(gaps) != 1:
        return rows
    first, second = cards[: gaps[0]], cards[gaps[0] :]
    above, below = (sum(row.entry.copies for row in block) for block in (first, second))
    has_set_codes = all(_SET_AND_NUMBER.fullmatch(row.entry.tags) for row in cards)
    is_plain = all(row.line.text == f"{row.entry.copies} {row.entry.name}" for row in cards)
    is_export = above >= _SMALLEST_CLIENT_DECK if has_set_codes else is_plain and above == _CLIENT_DECK
    if not is_export or below > _LARGEST_CLIENT_SIDEBOARD:
        return rows
    message = "the cards from here on are read as a sideboard; if they belong in the deck, remove the empty line above"
    report.warn(message, second[0].line.at)
    return [*first, HeadingRow(second[0].line, True, "", Section.SIDEBOARD), *second]
