"""How a match holds the two kinds of value that are more than they seem: targets, and keywords with a number."""

import re
import zlib
from typing import Any, Self

from tefuda._model.types import CARD, PLAYER, TARGET, Type

_WITH_NUMBER = re.compile(r"(.*?)[\s:(]*(-?\d{1,12})\)?")


def narrowed(value: Any, type: Type) -> tuple[Any, Type]:
    """A target as the card or the player that it is. It is held as a card's ref, or as ~seat."""
    if type != TARGET:
        return value, type
    return (~value, PLAYER) if value is not None and value < 0 else (value, CARD)


class Numbered(str):
    """A keyword with its number. It equals the bare keyword."""

    number: int

    def __new__(cls, keyword: str, number: int = 0) -> Self:
        made = super().__new__(cls, keyword)
        made.number = number
        return made


def number_of(keyword: str) -> int:
    return keyword.number if isinstance(keyword, Numbered) else 1


def worded(keyword: str) -> str:
    return f"{keyword} {keyword.number}" if isinstance(keyword, Numbered) else keyword


def checksum(text: str) -> int:
    """Unlike `hash`, it is the same in every process."""
    return zlib.crc32(text.encode(errors="replace"))


def split_number(text: str) -> tuple[str, int | None]:
    """`NAME 2` as people write it: also `NAME2`, `NAME: 2` and `NAME (2)`."""
    found = _WITH_NUMBER.fullmatch(text.strip())
    return (found[1], int(found[2])) if found and found[1] else (text, None)
