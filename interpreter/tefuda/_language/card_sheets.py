"""Decides what each tab of a sheet is: cards, perhaps of the type that it is named for; a deck; or neither."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tefuda._language.decks import section_names
from tefuda._language.documents import CHANGES_SUFFIX, Documents
from tefuda._language.sheet_decks import Columns, SheetDeck, add_quantities, is_quantity, is_section
from tefuda._model.rules import CardType, Rules
from tefuda._sources.deck_cards import MAIN
from tefuda._sources.diagnostics import Error, Position, nearest
from tefuda._sources.files import file_error, shown_path
from tefuda._sources.nodes import Scalar, Table
from tefuda._sources.sheets import NO_HEADER, Tab, read_tabs
from tefuda._sources.values import clean_name, fold, means_none, quoted, singulars

# What spreadsheet programs call a new tab, and other names that tell one deck from no other.
_PLAIN_TAB = re.compile(
    r"(?:sheet|シート|tabelle|feuille|feuil|hoja|foglio|planilha|blad|table|cards|card_list|カード|カードリスト)?_?\d*"
)
_NO_NAMES = 'has no column headed "name"; if it holds cards, give their names that header'


@dataclass
class _Page:
    """A tab, with what the game makes of it."""

    tab: Tab
    columns: dict[str, int]  # by the game's key
    quantities: int | None  # the column
    sections: int | None  # the column that says where in the deck those go
    type: CardType | None  # of the cards that give none

    @property
    def is_list(self) -> bool:
        """Whether it only names cards and counts them."""
        return self.quantities is not None and self.columns.keys() == {"name"}

    @cached_property
    def names(self) -> set[str]:
        cells = self.tab.column(self.columns["name"]) if "name" in self.columns else {}
        return {cell.text for cell in cells.values()}

    def nearly_has(self, key: str) -> bool:
        """A misspelt header is reported as that, when the rows are read."""
        return key in self.columns or nearest(key, self.tab.headers.values(), 0.75) is not None


class SheetReader:
    def __init__(self, documents: Documents, rules: Rules, keys: Mapping[str, str]) -> None:
        """`keys` gives the game's key for each folded header that it knows."""
        self._documents, self._report, self._keys = documents, documents.report, keys
        self._only_type = next(iter(rules.types.values())) if len(rules.types) == 1 else None
        self._types = {fold(text): each for each in rules.types.values() for text in each.label.values()}
        self._types |= {fold(name): each for name, each in rules.types.items()}
        self._sections = section_names(rules) if rules.sections else None

    def read(self, path: Path, are_changes: bool) -> list[tuple[Table, bool]]:
        """The rows that are cards, keyed by header, each with whether it only mentions its card."""
        stem = clean_name(path.stem[: -len(CHANGES_SUFFIX)] if are_changes else path.stem)
        try:
            tabs = read_tabs(path, lambda text: fold(text) in self._keys, self._report)
            pages = [self._page(tab, stem) for tab in tabs]
            if not any(page.nearly_has("name") for page in pages) and any(tab.rows() for tab in tabs if tab.known):
                raise file_error(path, _NO_NAMES)
            return self._sort_out(pages, path, stem, are_changes)
        except Error as problem:
            self._report.add(problem.diagnostics)
            return []

    def _sort_out(self, pages: list[_Page], path: Path, stem: str, are_changes: bool) -> list[tuple[Table, bool]]:
        reasons = self._skipped(pages, are_changes)
        of_cards = [page for page, reason in zip(pages, reasons, strict=True) if not reason]
        rows, decks = [], dict[str, SheetDeck]()
        for page, reason in zip(pages, reasons, strict=True):
            is_deck = page.quantities is not None and bool(page.names)
            is_deck = is_deck and (page.is_list or not reason or _is_within(page, of_cards))
            foot = self._count(page, stem, decks) if is_deck else None
            if not reason and (are_changes or not page.is_list or self._needs_only_a_name(page)):
                rows += [(row, page.is_list) for row in self._cards(page, are_changes) if row.at.line != foot]
            elif reason and not is_deck:
                message = f"sheet {quoted(page.tab.name or stem)} is skipped, since it {reason}"
                self._report.warn(message, Position(shown_path(path)))
        self._documents.sheet_decks += decks.values()
        return rows

    def _page(self, tab: Tab, stem: str) -> _Page:
        columns: dict[str, int] = {}
        quantities, sections = [], []
        for column, text in tab.headers.items():
            if key := self._keys.get(fold(text)):
                columns.setdefault(key, column)
            elif is_quantity(text):
                quantities.append(column)
            elif self._sections and is_section(text):
                sections.append(column)
        # Google Sheets names a download "Workbook - Tab".
        named = [tab.name] if not _PLAIN_TAB.fullmatch(fold(tab.name)) else [tab.name, stem, stem.rpartition(" - ")[2]]
        card_type = self._only_type or next(filter(None, map(self._type_named, named)), None)
        return _Page(tab, columns, next(iter(quantities), None), next(iter(sections), None), card_type)

    def _type_named(self, text: str) -> CardType | None:
        return next((self._types[word] for word in singulars(text) if word in self._types), None)

    def _needs_only_a_name(self, page: _Page) -> bool:
        return page.type is not None and not _needed(page.type)

    def _skipped(self, pages: list[_Page], are_changes: bool) -> list[str | None]:
        """For each page, why it holds no cards, if so."""
        # Beside a real list of cards, one familiar word is more likely a page of notes; unless each type has a tab.
        named = [page for page in pages if page.tab.known and page.nearly_has("name")]
        enough = min(2, max((page.tab.known for page in named), default=1))
        full = [page for page in named if page.tab.known >= enough]
        by_type = not (are_changes or self._only_type) and any(
            each.type and "type" not in each.columns for each in full
        )
        usable = [page for page in full if are_changes or not self._lack(page)]

        def reason(page: _Page) -> str | None:
            if page.tab.known < enough and not (by_type and page.type and "name" in page.columns):
                return NO_HEADER
            if not page.nearly_has("name"):
                return _NO_NAMES
            if are_changes or not usable:
                return None
            return self._lack(page) or _repetition(page, usable)

        return [reason(page) for page in pages]

    def _lack(self, page: _Page) -> str | None:
        """What keeps every row of the page from being a card."""
        if page.nearly_has("type"):
            return None
        if page.type is None:
            if nearest(page.tab.name, self._types, 0.75):
                return None
            return 'has no column headed "type", and is not named for a type; add one if it holds cards'
        needed = _needed(page.type)
        if needed and not any(map(page.nearly_has, needed)):
            return f"has no column headed {quoted(needed[0])}; add one if it holds cards"
        return None

    def _count(self, page: _Page, stem: str, decks: dict[str, SheetDeck]) -> int | None:
        """Tabs that are named for types or sections, or not at all, make one deck, which takes the name of the file."""
        tab, column = page.tab, page.quantities
        assert column is not None
        section = self._sections.find(tab.name) if self._sections else None
        is_part = section or _PLAIN_TAB.fullmatch(fold(tab.name)) or self._type_named(tab.name)
        name = stem if is_part else clean_name(tab.name)
        deck = decks.setdefault(name, SheetDeck(name, stem, tab.header_at(column)))
        columns = Columns(page.columns["name"], column, page.sections)
        return add_quantities(deck, tab, columns, tab.name if section else MAIN, self._report)

    def _cards(self, page: _Page, are_changes: bool) -> list[Table]:
        rows, headers = page.tab.rows(), page.tab.headers
        if page.quantities is not None:
            for header in (headers[column] for column in (page.quantities, page.sections) if column is not None):
                for row in rows:
                    row.entries.pop(header, None)
                    row.keys.pop(header, None)
            rows = [row for row in rows if row.keys]
        if page.type and not (are_changes or self._only_type):
            key = headers[page.columns["type"]] if "type" in page.columns else "type"
            for row in rows:
                given = row.entries.get(key)
                is_dash = isinstance(given, Scalar) and means_none(given.text) and fold(given.text) not in self._types
                if key not in row.keys or is_dash:
                    row.entries[key], row.keys[key] = Scalar(page.type.name, row.at, False), Scalar(key, row.at)
        return rows


def _needed(card_type: CardType) -> list[str]:
    return [name for name in card_type.required if card_type.fields[name].type.kind != "list"]


def _repetition(page: _Page, others: list[_Page]) -> str | None:
    """A summary gives some of the columns of cards that are all on other tabs."""
    fuller = [other for other in others if page.columns.keys() < other.columns.keys()]
    if fuller and page.names and _is_within(page, fuller):
        return f"only repeats cards of sheet {quoted(fuller[0].tab.name)}"
    return None


def _is_within(page: _Page, others: list[_Page]) -> bool:
    return all(any(name in other.names for other in others) for name in page.names)
