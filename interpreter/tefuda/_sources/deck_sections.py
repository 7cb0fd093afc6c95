"""Finds the section of a game's decks that a heading stands for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tefuda._sources.card_names import Labelled
from tefuda._sources.deck_cards import MAIN
from tefuda._sources.deck_headings import Kind, bare_word, kind_named
from tefuda._sources.diagnostics import nearest, suggest
from tefuda._sources.nodes import Node, Scalar, Table
from tefuda._sources.values import fold, quoted, singulars

_CONTAINER = re.compile(r"(?<=.)_?(?:deck|zone|pile|デッキ|ゾーン|置き場)\Z")


@dataclass(frozen=True, slots=True)
class Section:
    """Of a list."""

    kind: Kind
    joins: str | None  # the section of the deck that its cards go to; None if they are left out


MAIN_SECTION = Section(Kind.MAIN, MAIN)


class SectionNames:
    def __init__(self, zones: Mapping[str, Labelled]) -> None:
        """`zones` has the zone of each section, the main one too. It is empty in a game whose decks have no others."""
        self.declared = list(dict.fromkeys([MAIN, *zones]))
        spellings = {name: [name, *zone.label.values(), zone.name] for name, zone in zones.items()}
        sections = {
            name: MAIN_SECTION if name == MAIN else Section(_kind(texts), name) for name, texts in spellings.items()
        }
        self._by_kind = {section.kind: section for section in reversed(sections.values())}
        self._by_key: dict[str, Section] = {}
        # A section's own name wins over a loose match with another's.
        for name, section in sections.items():
            self._by_key[next(_keys(name))] = section
        for name, texts in spellings.items():
            for key in filter(None, (key for text in texts for key in _keys(text))):
                self._by_key.setdefault(key, sections[name])

    def find(self, words: str, anywhere: bool = False) -> Section | None:
        """With `anywhere`, "My sideboard for Friday" names a section too."""
        if self._by_key and (own := next(filter(None, map(self._by_key.get, _keys(words))), None)):
            return own
        return self.of_kind(kind) if (kind := kind_named(words, anywhere)) else None

    def of_kind(self, kind: Kind) -> Section:
        """Where the game has no such section, its cards are left out or join the main one."""
        return self._by_kind.get(kind) or Section(kind, None if kind.is_aside else MAIN)

    def misspelt(self, words: str) -> str | None:
        """The section of the game's own that these words nearly name."""
        close = nearest(fold(words), self._by_key, 0.8)
        return self._by_key[close].joins if close else None

    def describe_unknown(self, words: str) -> str:
        problem = f"this game's decks have no section {quoted(words)}"
        if self.declared == [MAIN]:
            return f'{problem}; give the deck as one list, or add a zone with "section:" to the game'
        meant = self.find(words)
        if meant and meant.joins and (meant.joins != MAIN or meant.kind is Kind.MAIN):
            return f'{problem}; did you mean "{meant.joins}"?'
        return problem + suggest(words, self.declared)


def _kind(spellings: list[str]) -> Kind:
    return next((kind for kind in map(kind_named, spellings) if kind and kind is not Kind.MAIN), Kind.OTHER)


def _keys(text: str) -> Iterator[str]:
    """From the closest to the loosest, by which "Runes" and "Rune Deck (12)" meet."""
    yield from singulars(text)
    yield from singulars(_CONTAINER.sub("", bare_word(text)))


def advice_on_counts(deck: Node) -> str | None:
    """For a deck written as `{Name: 3}`, which would be read as a section "Name"."""
    for name, count in deck.entries.items() if isinstance(deck, Table) else ():
        if isinstance(count, Scalar) and count.text.isdecimal():
            return f"should be a list such as [{count.text}x {name}, ...], not names with counts"
    return None
