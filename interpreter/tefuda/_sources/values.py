"""Reads numbers, truths, names and lists out of text as people type it."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from itertools import islice
from typing import Any

from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.files import composed
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER
from tefuda._sources.nodes import Items, Node, Scalar

_WHOLE = re.compile(r"([+-]?) ?([0-9]+(?:_[0-9]+)*|[1-9][0-9]{0,2}([, '’])[0-9]{3}(?:\3[0-9]{3})*)(?:\.0*|,0)?")
# Much of Europe writes a thousand this way.
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_DECIMAL = re.compile(r"[+-]?[0-9.,]*[.,][0-9]+")
# As a spreadsheet writes it. From twelve digits on it does so unasked, and drops some of them.
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:\.[0-9]+)?[Ee]\+(?:0?[0-9]|10)")
_EXACT_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,29}")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_PLURALS = (("_cards", ""), ("カード", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
_NONE = {*"-‐‑‒–—―−－ーｰ─", "--", "---", "なし", "ナシ", "ﾅｼ", "無し", "無", "none", "n/a"}
_GAPS = re.compile(r"[\s_\-\u2010-\u2013]+")
_INVISIBLE = "\u200b\u2060\ufeff"
_COMMAS = ",、，､\n"
_PIECE = re.compile(r"[^\s;；・･](?:[^;；・･]*[^\s;；・･])?")
_MOST_PIECES = 4  # in one word
_LIST_ITEM = re.compile(rf'[^\S\n]*+(?:"((?:[^"]|"")*+)"[^\S\n]*+|([^{_COMMAS}]*))(?:[{_COMMAS}]|\Z)')


def quoted(text: str) -> str:
    """A user's text as a message gives it: in quotes, on one line and not too long."""
    short = text if len(text) <= 60 else text[:57] + "..."
    return '"' + re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", short) + '"'


def whole_number(scalar: Scalar) -> int:
    if scalar.text.isdecimal() and len(scalar.text) < 10:
        return int(scalar.text)
    text = unicodedata.normalize("NFKC", scalar.text[:200]).strip().replace("−", "-")
    shown = quoted(scalar.text)
    if not text:
        raise Error("a whole number is missing here", scalar.at)
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        digits = text.replace(".", "")
        raise Error(f"{shown} could be a decimal or {digits}; write a whole number with no dot", scalar.at)
    if _SCIENTIFIC.fullmatch(text) and (value := Decimal(text)) == int(value):
        text = str(int(value))
    match = _WHOLE.fullmatch(text)
    # Folding the width would also turn a raised or circled digit into an ordinary one.
    if not match or any(char.isdigit() and not char.isdecimal() for char in scalar.text):
        kind = "looks like a decimal" if _DECIMAL.fullmatch(text) else "is not a number"
        raise Error(f"{shown} {kind}; write a whole number, such as 3", scalar.at)
    number = int(match[1] + re.sub("[^0-9]", "", match[2]))
    if abs(number) > MAX_NUMBER or len(scalar.text) > 200:
        raise Error(f"{shown} is too large; the limit is {MAX_NUMBER:,}", scalar.at)
    return number


def truth(scalar: Scalar) -> bool:
    value = _TRUTHS.get(fold(scalar.text))
    if value is None:
        raise Error(f"write true or false here, not {quoted(scalar.text)}", scalar.at)
    return value


def fold(text: str) -> str:
    """A key under which spellings that differ in case, width or spacing are the same.

    >>> fold(" Ｔｗｏ-Words ")
    'two_words'
    """
    return _GAPS.sub("_", unicodedata.normalize("NFKC", clean_name(text)).casefold().strip())


def singulars(text: str) -> list[str]:
    """The folded words that a heading or a tab's name may be the plural of, itself first.

    >>> singulars("Ally cards")
    ['ally_cards', 'ally', 'ally_card']
    """
    word = fold(text)
    return [word, *(word.removesuffix(plural) + one for plural, one in _PLURALS if word.endswith(plural))]


def means_none(text: str) -> bool:
    """Whether this is what people put in a cell to show that it is empty on purpose."""
    return text.strip().lower() in _NONE


def clean_name(text: str) -> str:
    return trimmed(text).replace("\xa0", " ")


def trimmed(text: str) -> str:
    return composed(text).strip().strip(_INVISIBLE).strip()


def split_list(scalar: Scalar) -> list[Scalar]:
    """The items in a cell, split at commas and line breaks outside double quotes."""
    items = []
    for match in _LIST_ITEM.finditer(scalar.text):
        if match[1] is not None:
            items.append(_part(scalar, match[1].replace('""', '"'), match.start(1)))
        elif text := match[2].strip():
            items.append(_part(scalar, text, match.start(2)))
        if len(items) > MAX_LIST:
            raise Error(f"this list has more items than the limit of {MAX_LIST:,}", scalar.at)
    return items


def split_further(item: Scalar, is_known: Callable[[str], bool]) -> list[Scalar]:
    """An item of a list of known words, split at `;` and `・` too, except where one is part of such a word."""
    pieces = list(islice(_PIECE.finditer(item.text), MAX_LIST + 1))
    if len(pieces) > MAX_LIST:
        raise Error(f"this list has more items than the limit of {MAX_LIST:,}", item.at)
    if not pieces or pieces[0][0] == item.text or is_known(item.text):
        return [item]
    parts, first = [], 0
    while first < len(pieces):
        start, longest = pieces[first].start(), min(first + _MOST_PIECES, len(pieces)) - 1
        last = next((n for n in range(longest, first, -1) if is_known(item.text[start : pieces[n].end()])), first)
        parts.append(_part(item, item.text[start : pieces[last].end()], start))
        first = last + 1
    return parts


def _part(whole: Scalar, text: str, start: int) -> Scalar:
    def locate(index: int, length: int) -> Position:
        return whole.locate(start + index, length)

    return Scalar(text, whole.locate(start, len(text)), False, locate)


def join_list(items: list[str]) -> str:
    """The cell that `split_list` reads as these items."""

    def written(item: str) -> str:
        bare = item and item == item.strip() and not any(mark in item for mark in _COMMAS + '"')
        return item if bare else '"' + item.replace('"', '""') + '"'

    return ", ".join(map(written, items))


def to_plain(node: Node) -> Any:
    """JSON-like data. Text becomes a number or a truth only if that would be written the same way."""
    if isinstance(node, Scalar):
        text = node.text
        if not node.plain:
            return text
        if text in ("true", "false"):
            return text == "true"
        return int(text) if _EXACT_INTEGER.fullmatch(text) else text or None
    if isinstance(node, Items):
        return [to_plain(item) for item in node.items]
    return {key: to_plain(value) for key, value in node.entries.items()}
