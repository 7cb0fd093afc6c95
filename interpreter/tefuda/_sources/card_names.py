"""Finds the cards that a typed name stands for, whatever its capitals, accents, punctuation or language."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from typing import Protocol

from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.values import fold, quoted, singulars


class Labelled(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def label(self) -> Mapping[str, str]: ...


class KnownCard(Labelled, Protocol):
    @property
    def type(self) -> Labelled: ...


KnownCards = Mapping[str, KnownCard | None] | Collection[str]

_STRAIGHT = str.maketrans("’‘‛ʼ`´′“”„〜", "'''''''\"\"\"~")
_BARE_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_ACCENTS = re.compile("[\u0300-\u036f]")  # not the marks of kana, which make other letters
# Between digits a mark keeps two numbers apart, and at either end most marks mean something else.
_PUNCTUATION = re.compile(r"""['"!?]|[.,]\Z|(?<=[^\W_])(?:(?<!\d)|(?![_.,:/・—]++\d))[_.,:/・—、]++(?=[^\W_]|['"])""")
_SECOND_PART = re.compile(r"\s*(//|[#(\[])")


def _folded(text: str) -> str:
    return fold(text.translate(_STRAIGHT))


def _unaccented(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFD", _folded(text)[:1_000])).translate(_BARE_LETTERS)


def _letters(text: str) -> str:
    return _PUNCTUATION.sub("", _unaccented(text))


class CardNames:
    """A game's cards. The indexes are built only once a name is not spelt exactly."""

    def __init__(self, known: KnownCards) -> None:
        self._known: Mapping[str, KnownCard | None] = known if isinstance(known, Mapping) else dict.fromkeys(known)
        self._indexes: dict[Callable[[str], str], dict[str, list[str]]] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._known

    def find(self, text: str, at: Position) -> str | None:
        """The card that fits `text` most closely. Raises `Error` if several fit equally."""
        if len(cards := self._closest(text)) > 1:
            raise Error(f"{quoted(text)} could be {' or '.join(map(quoted, cards[:5]))}; write the name exactly", at)
        return cards[0] if cards else None

    def _closest(self, text: str) -> list[str]:
        if text in self._known:
            return [text]
        if not (letters := _letters(text)):
            return self._index(_folded).get(_folded(text), [])
        if letters not in self._index(_letters):
            # Clients give only the front of a card with two faces.
            return [name for name, mark, _ in self._two_parts.get(letters, ()) if mark == "//"]
        spellings = (str, _folded, _unaccented, _letters)
        return next((found for spelt in spellings if (found := self._index(spelt).get(spelt(text)))), [])

    def longer(self, text: str, rest: str) -> str | None:
        """A card named like `text` followed by `rest`, which is then a misspelt end of its name and no remark."""
        if not (start := _SECOND_PART.match(unicodedata.normalize("NFKC", rest))):
            return None
        typed = _letters(start.string[start.end() :].strip(" )]"))
        for name, mark, second in self._two_parts.get(_letters(text), ()):
            alike = SequenceMatcher(None, typed[: len(second) + 1], second).ratio() > 0.6
            if mark == start[1] and (alike or (typed.isdecimal() and second.isdecimal())):
                return name
        return None

    def numbered(self, text: str) -> str | None:
        """A card whose name is `text` and then a number."""
        return self._numbered.get(_letters(text))

    def is_type(self, text: str) -> bool:
        return not self._types.isdisjoint(singulars(text))

    @cached_property
    def spellings(self) -> list[str]:
        """Names and labels, to suggest."""
        return [*self._known, *(text for card in self._cards for text in card.label.values())]

    @cached_property
    def _cards(self) -> list[KnownCard]:
        return [card for card in self._known.values() if card]

    @cached_property
    def _types(self) -> set[str]:
        types = {card.type.name: card.type.label for card in self._cards}
        return {fold(text) for name, label in types.items() for text in (name, *label.values())}

    @cached_property
    def _numbered(self) -> dict[str, str]:
        parts = ((name, *name.rpartition(" ")) for name in self._known)
        return {_letters(start): name for name, start, _, end in parts if end.isdecimal()}

    @cached_property
    def _two_parts(self) -> dict[str, list[tuple[str, str, str]]]:
        """For a name such as `One // Two` or `One (Two)`, under its first part: the name, the mark and the rest."""
        found: dict[str, list[tuple[str, str, str]]] = {}
        for name in self._known:
            if mark := _SECOND_PART.search(name, 1, 200):
                second = _letters(name[mark.end() :].strip(" )]"))
                found.setdefault(_letters(name[: mark.start()]), []).append((name, mark[1], second))
        return found

    def _index(self, spelt: Callable[[str], str]) -> dict[str, list[str]]:
        if spelt not in self._indexes:
            labels = [(text, card.name) for card in self._cards for text in card.label.values()]
            groups: dict[str, dict[str, None]] = {}
            for text, name in [*((name, name) for name in self._known), *labels]:
                groups.setdefault(spelt(text), {})[name] = None
            self._indexes[spelt] = {key: list(names) for key, names in groups.items()}
        return self._indexes[spelt]
