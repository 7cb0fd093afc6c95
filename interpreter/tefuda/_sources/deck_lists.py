"""Reads deck lists as clients export them and people type them."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tefuda._sources.access import scalars
from tefuda._sources.card_names import CardNames
from tefuda._sources.deck_cards import MAIN, Copy, DeckCards
from tefuda._sources.deck_entry import Form, exact_reading
from tefuda._sources.deck_exports import ordinary_lines
from tefuda._sources.deck_headings import Kind
from tefuda._sources.deck_rows import CardRow, HeadingRow, Row, RowReader
from tefuda._sources.deck_sections import MAIN_SECTION, Section, SectionNames, advice_on_counts
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report
from tefuda._sources.files import read_text, shown_path
from tefuda._sources.limits import MAX_DECK
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import clean_name, quoted

# Two clients mark their sideboard with nothing but an empty line. These are the sizes in the game that they play.
_CLIENT_DECK, _SMALLEST_CLIENT_DECK, _LARGEST_CLIENT_SIDEBOARD = 60, 40, 15
_SET_AND_NUMBER = re.compile(r"\s*\(\w+\) \S+")

_Listed = list[tuple[CardRow, Section]]


def deck_line(scalar: Scalar, known: Container[str]) -> tuple[int, str]:
    """The count and the exact name in one entry. A name that is not known is returned for the caller to report."""
    reading = exact_reading(clean_name(scalar.text), known)
    return reading.copies(scalar.at), reading.name


class DeckReader:
    """Problems go in the report, and the deck is then as much as could be read."""

    def __init__(self, names: CardNames, sections: SectionNames, report: Report) -> None:
        self._names, self._sections, self._report = names, sections, report

    def from_file(self, path: Path, named_at: Position = NOWHERE) -> DeckCards:
        file, errors = shown_path(path), self._report.errors
        try:
            written = read_text(path, named_at, self._report).split("\n")
            texts = ordinary_lines([clean_name(line) for line in written])
            lines = (_placed(text, file, number, written[number - 1]) for number, text in enumerate(texts, 1))
            deck = _joined(listed := self._read(lines, guesses_headings=True))
            if not deck.main and self._report.errors == errors:
                raise _empty(listed, Position(file))
        except Error as problem:
            self._report.add(problem.diagnostics)
            return DeckCards()
        return deck

    def from_node(self, node: Node) -> DeckCards:
        """A deck in YAML or in Python: a list of entries, or such a list for each section."""
        try:
            return _joined(self._by_section(node) if isinstance(node, Table) else self._whole(node))
        except Error as problem:
            self._report.add(problem.diagnostics)
            return DeckCards()

    def _whole(self, node: Node) -> _Listed:
        """With no entries at all, it is empty on purpose."""
        entries, errors = scalars(node), self._report.errors
        listed = self._read_entries(entries)
        if entries and all(section.joins != MAIN for _, section in listed) and self._report.errors == errors:
            raise _empty(listed, entries[0].at)
        return listed

    def _by_section(self, table: Table) -> _Listed:
        if advice := advice_on_counts(table):
            raise Error(f"this deck {advice}", table.at)
        listed: _Listed = []
        for name, node in table.entries.items():
            if name not in self._sections.declared:
                self._report.error(self._sections.describe_unknown(name), table.keys[name].at)
            elif not (isinstance(node, Items) or scalars(node)):
                self._report.error(f"the section {quoted(name)} should be a card, or a list of cards", node.at)
            else:
                found = self._read_entries(scalars(node))
                listed += [(row, replace(each, joins=name) if each.joins == MAIN else each) for row, each in found]
        return listed

    def _read_entries(self, entries: list[Scalar]) -> _Listed:
        texts = ordinary_lines([clean_name(entry.text) for entry in entries])
        lines = (Scalar(text, entry.at) for text, entry in zip(texts, entries, strict=True))
        # An empty entry shows that these are the lines of a file.
        return self._read(lines, guesses_headings="" in texts)

    def _read(self, lines: Iterator[Scalar], guesses_headings: bool) -> _Listed:
        report, errors, listed = self._report, self._report.errors, []
        reader = RowReader(self._names, self._sections, report, guesses_headings)
        rows = _with_unmarked_sideboard(reader.read(lines), self._sections.of_kind(Kind.SIDEBOARD), report)
        for row, section in _in_sections(rows, self._names, report):
            if row.entry.is_card:
                listed.append((row, section))
            else:
                at = row.line.locate(max(0, row.line.text.find(row.entry.name)), len(row.entry.name))
                (report.error if section.joins else report.warn)(reader.describe_unknown(row), at)
        # Several totals are each of a part.
        if len(reader.totals) == 1 and report.errors == errors:
            _check_total(*reader.totals[0], listed, report)
        return listed


def _placed(text: str, file: str, number: int, line: str) -> Scalar:
    at = Position(file, number, max(0, line.find(text[:1])) + 1, len(text), line)
    return Scalar(text, at, locator=partial(_locate, text, at))


def _locate(text: str, at: Position, index: int, length: int) -> Position:
    found = at.text.find(text[index : index + length])
    return replace(at, column=found + 1, length=length) if found >= 0 else at


def _joined(listed: _Listed) -> DeckCards:
    copies: list[Copy] = []
    for row, section in listed:
        if section.joins:
            copies += [Copy(section.joins, row.entry.name)] * row.entry.copies
        if len(copies) > MAX_DECK:
            raise Error(f"this deck has more cards than the limit of {MAX_DECK:,}", row.line.at)
    return DeckCards(tuple(copies))


def _empty(listed: _Listed, at: Position) -> Error:
    for _, section in listed:
        if section.joins != MAIN:
            part = f"the section {quoted(section.joins)}" if section.joins else "a sideboard"
            return Error(f'this deck list has only {part}; put the line "Deck" above the cards of the deck', at)
    return Error('this deck list has no cards; write a line such as "3 Name" for each', at)


def _check_total(line: Scalar, total: int, listed: _Listed, report: Report) -> None:
    """People count with or without a leader, and with or without a sideboard."""
    main = sum(row.entry.copies for row, section in listed if section.joins == MAIN)
    played = sum(row.entry.copies for row, section in listed if not section.kind.is_aside)
    if total not in (main, played, sum(row.entry.copies for row, _ in listed)):
        report.warn(f"this line says {total}, but the deck comes to {main}", line.at)


def _in_sections(rows: list[Row], names: CardNames, report: Report) -> Iterator[tuple[CardRow, Section]]:
    section = MAIN_SECTION
    has_cards = has_groups = opened_by_comment = False  # of the section
    for row in rows:
        if isinstance(row, CardRow):
            if has_cards and row.after_gap and section.kind in (Kind.LEADER, Kind.COMPANION):
                section = MAIN_SECTION
            has_cards = True
            yield row, row.section or section
        elif row.section:
            section = row.section
            has_cards, has_groups, opened_by_comment = False, False, row.is_comment
        elif row.is_comment and not opened_by_comment:
            continue
        elif row.is_comment and exact_reading(row.words, names).name in names:
            # A section whose cards are all comments was taken out, heading and all.
            section = section if has_cards else MAIN_SECTION
        else:
            has_groups = has_groups or not (has_cards or row.is_comment)
            if has_cards and not has_groups and section != MAIN_SECTION:
                section = _after_group_heading(row, section, report)


def _after_group_heading(row: HeadingRow, section: Section, report: Report) -> Section:
    """A heading below some cards of a section may end that section, or only part it."""
    if section.joins == MAIN or section.kind is Kind.LEADER:
        return section if row.is_comment and not row.after_gap else MAIN_SECTION
    if row.after_gap:
        message = "the cards below are read as part of the deck; if they belong to the section above, remove this line"
        report.warn(message, row.line.at)
        return MAIN_SECTION
    if not row.is_comment:
        fate = f"stay in the section {quoted(section.joins)}" if section.joins else "are left out of the deck"
        report.warn(f'the cards below {fate}; if they belong in the main deck, put "Deck" above', row.line.at)
    return section


def _with_unmarked_sideboard(rows: list[Row], sideboard: Section, report: Report) -> list[Row]:
    """People part groups with an empty line too, so only a list in the very shape of an export has such a sideboard."""
    body = rows[1:] if rows and isinstance(rows[0], HeadingRow) and rows[0].section == MAIN_SECTION else rows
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
    return [*first, HeadingRow(second[0].line, True, "", sideboard), *second]
