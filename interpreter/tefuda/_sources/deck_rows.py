"""Sorts the lines of a deck list into cards and headings.

Many lines could be either a heading or a misspelt card, and only the lines around them can tell which.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from tefuda._sources.card_names import CardNames
from tefuda._sources.deck_entry import Entry, Form, read_entry, without_comment
from tefuda._sources.deck_headings import Heading, is_note, is_total, read_heading, section_prefixed, section_tagged
from tefuda._sources.deck_sections import Section, SectionNames
from tefuda._sources.diagnostics import Error, Report, nearest, suggest
from tefuda._sources.limits import MAX_DECK
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import fold, quoted, singulars

_MOST_LINES = 10 * MAX_DECK
_MOST_OTHERS = MAX_DECK // 2  # lines that name no card; each is read in many ways
_NOT_A_DECK_LIST = "too many lines here are not cards; is this a deck list for this game?"
_MOST_SEARCHES = 60  # for a similar name; each goes through every card


@dataclass(frozen=True, slots=True)
class CardRow:
    line: Scalar
    after_gap: bool  # it is the first line, or follows an empty one
    entry: Entry
    section: Section | None = None  # that this line alone is marked with
    or_heading: Heading | None = None  # while it is still in doubt


@dataclass(frozen=True, slots=True)
class HeadingRow:
    line: Scalar
    after_gap: bool
    words: str
    section: Section | None = None  # that it opens
    is_comment: bool = False


Row = CardRow | HeadingRow


class RowReader:
    def __init__(self, names: CardNames, sections: SectionNames, report: Report, guesses_headings: bool) -> None:
        """With `guesses_headings`, unknown words on their own above counted cards may be a heading."""
        self._names, self._sections, self._report = names, sections, report
        self._guesses_headings = guesses_headings
        self._searches = 0
        self.totals: list[tuple[Scalar, int]] = []  # the lines that say how many cards there are in all

    def read(self, lines: Iterable[Scalar]) -> list[Row]:
        rows, others = [], 0
        for row in self._rows(lines):
            rows.append(row)
            others += isinstance(row, CardRow) and not row.entry.is_card
            if others > _MOST_OTHERS:
                raise Error(_NOT_A_DECK_LIST, row.line.at)
        self._settle(rows)
        return rows

    def describe_unknown(self, row: CardRow) -> str:
        self._count_search(row.line)
        name = row.entry.name
        advice = suggest(name, self._names.spellings)
        if name == row.line.text and self._guesses_headings and "did you mean" not in advice:
            advice += '; if this line is a heading, end it with ":"'
        return f"there is no card named {quoted(name)}{advice}"

    def _rows(self, lines: Iterable[Scalar]) -> Iterator[Row]:
        after_gap, above, count = True, "", 0
        for line in lines:
            text, count = line.text, count + bool(line.text)
            if count > _MOST_LINES:
                raise Error(f"this deck list is longer than the limit of {_MOST_LINES:,} lines", line.at)
            if not text:
                after_gap = True
            elif not without_comment(text) and text not in self._names:
                words = text.lstrip("#＃/※").strip()
                yield HeadingRow(line, after_gap, words, self._section(words), is_comment=True)
            # Arena gives the deck's name under "About".
            elif not (above == "About" and text.startswith("Name ")):
                try:
                    if row := self._row(line, after_gap):
                        after_gap = False
                        yield row
                except Error as problem:
                    self._report.add(problem.diagnostics)
            above = text

    def _row(self, line: Scalar, after_gap: bool) -> Row | None:
        """None for a note or a total."""
        entry = read_entry(line.text, self._names, line.at)
        if not entry.is_card and (prefixed := section_prefixed(line.text, self._sections.find)):
            word, rest = prefixed[0], read_entry(prefixed[1], self._names, line.at)
            if rest.is_card or not is_note(line.text):
                return CardRow(line, after_gap, rest, self._section(word))
        card = CardRow(line, after_gap, entry, self._section(section_tagged(entry.tags, self._sections.find)))
        if entry.is_card and (entry.is_exact or entry.form is not Form.BRACKETED):
            return card
        heading = read_heading(line.text)
        if heading and not entry.is_card:
            if section := self._section(heading.words, heading.is_marked):
                return HeadingRow(line, after_gap, heading.words, section)
            if heading.total is not None and is_total(heading):
                self.totals.append((line, heading.total))
                return None
        return None if not entry.is_card and is_note(line.text) else replace(card, or_heading=heading)

    def _section(self, words: str, anywhere: bool = False) -> Section | None:
        """In a game with a card type named "companion", that word heads an ordinary group."""
        section = self._sections.find(words, anywhere)
        return None if section and not section.joins and self._names.is_type(words.strip(" :：")) else section

    def _settle(self, rows: list[Row]) -> None:
        """From the bottom up, so that the cards below each doubtful line are known."""
        places = [n for n, row in enumerate(rows) if not (isinstance(row, HeadingRow) and row.is_comment)]
        if not places:
            return
        deck = takewhile(lambda row: not _sets_aside(row), rows)
        cards = [row for row in deck if isinstance(row, CardRow) and row.entry.is_card]
        top = rows[places[0]]
        has_headings = isinstance(top, HeadingRow) or top.or_heading is not None
        cards_stand_out = all(
            card.entry.form is not Form.UNCOUNTED or card.entry.bullet or card.section for card in cards
        )
        below: list[Entry] = []
        for place in reversed(places):
            row = rows[place]
            if isinstance(row, CardRow) and (heading := row.or_heading):
                # A title stands above other headings.
                headed = below or ([card.entry for card in cards] if row is top else [])
                if heading.total is None:
                    is_placed = bool(headed) and cards_stand_out and (row.after_gap or has_headings)
                    is_heading = self._heads_alone(row, heading, is_placed)
                else:
                    is_heading = self._heads_with_total(row, heading, headed)
                if is_heading:
                    self._warn_of_misspelt_section(row, heading)
                row = rows[place] = _settled(row, heading, is_heading)
            if isinstance(row, CardRow):
                below.append(row.entry)
            else:
                below = []

    def _heads_alone(self, row: CardRow, heading: Heading, is_placed: bool) -> bool:
        if heading.is_marked:
            return self._heads_for_sure(row, heading)
        if not is_placed or self._names.is_type(heading.words):
            return is_placed
        if not self._guesses_headings or self._similar_card(row, heading):
            return False
        message = f"no card is named {quoted(heading.words)}, so this line is read as a heading"
        self._report.warn(f'{message}; end it with ":" if it is one', row.line.at)
        return True

    def _heads_with_total(self, row: CardRow, heading: Heading, below: list[Entry]) -> bool:
        size = sum(card.copies for card in below)
        unlike = all((card.form, card.bullet) != (heading.form, row.entry.bullet) for card in below)
        is_type = self._names.is_type(heading.words)
        shouts = heading.words.isupper() and not any(card.name.isupper() for card in below)
        if row.entry.is_card:
            return heading.total == size and (unlike or is_type or shouts)
        if heading.is_marked and heading.form is not Form.BRACKETED:
            return self._heads_for_sure(row, heading)
        if heading.form is Form.BEFORE:
            return heading.total == size and (is_type or (shouts and not self._similar_card(row, heading)))
        # Some clients count the lines, not the copies.
        fits = heading.total == size or (unlike and heading.total == len(below))
        close = None if is_type else self._similar_card(row, heading)
        is_slip = close is not None and not _names_a_kind(heading.words, close)
        if heading.form is Form.BRACKETED:
            stands_out = is_type or heading.is_marked or row.after_gap or (unlike and bool(below))
            is_heading = heading.total == size or (not close and stands_out)
        else:
            stands_out = is_type or (unlike and row.entry.form is Form.UNCOUNTED and not is_slip)
            is_heading = stands_out and (fits or (not close and bool(below) and (is_type or ":" in row.line.text)))
        if is_heading and not fits:
            message = f"this line is read as a heading; it says {heading.total}, but the cards below come to {size}"
            self._report.warn(message, row.line.at)
        elif is_heading and is_slip:
            self._report.warn(f'this line is read as a heading; did you mean "{close}"?', row.line.at)
        return is_heading

    def _heads_for_sure(self, row: CardRow, heading: Heading) -> bool:
        if heading.words in self._names:
            message = f"this line is read as a heading; for the card, write only {quoted(heading.words)}"
            self._report.warn(message, row.line.at)
        return True

    def _warn_of_misspelt_section(self, row: CardRow, heading: Heading) -> None:
        if (section := self._sections.misspelt(heading.words)) and not self._names.is_type(heading.words):
            self._report.warn(f'this heading names no section of the deck; did you mean "{section}"?', row.line.at)

    def _similar_card(self, row: CardRow, heading: Heading) -> str | None:
        self._count_search(row.line)
        return nearest(heading.words, self._names.spellings, 0.75)

    def _count_search(self, line: Scalar) -> None:
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            raise Error(_NOT_A_DECK_LIST, line.at)


def _sets_aside(row: Row) -> bool:
    return isinstance(row, HeadingRow) and row.section is not None and row.section.kind.is_aside


def _names_a_kind(words: str, card: str) -> bool:
    """Whether they are the card's name or its first words, as "Trolls" is of "Troll King", and so no slip."""
    return any(f"{fold(card)}_".startswith(f"{word}_") for word in singulars(words))


def _settled(row: CardRow, heading: Heading, is_heading: bool) -> Row:
    if is_heading:
        return HeadingRow(row.line, row.after_gap, heading.words)
    entry = row.entry
    if not entry.is_card and entry.form is Form.UNCOUNTED and heading.total is not None and not entry.tags:
        entry = replace(entry, copies=heading.total, form=heading.form)
        # After a mere space, the number may be part of the name.
        if entry.name.rpartition(" ")[0] != heading.words:
            entry = replace(entry, name=heading.words)
    return replace(row, entry=entry, or_heading=None)
