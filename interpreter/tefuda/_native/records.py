"""Lays out the records that the C headers declare, field by field."""

import re
from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path

RUNTIME = Path(__file__).parent / "runtime"
NOTHING, NUMBERED_TAG, LIST_TAG = -(1 << 63), 1 << 61, 1 << 62
_WORD = (1 << 64) - 1


@cache
def _headers() -> str:
    text = "".join((RUNTIME / name).read_text(encoding="utf-8") for name in ("game.h", "entry.h", "bots.h"))
    return re.sub(r"//.*", "", text)


@cache
def _fields_of(struct: str) -> tuple[tuple[str, bool], ...]:
    """Each name, and whether it holds `Bits`, which take two words where everything else takes one."""
    [body] = re.findall(rf"^struct {struct} \{{([^}}]*)\}};", _headers(), re.MULTILINE)
    lines = (re.fullmatch(r"\s*(?:const |struct |unsigned )*(\w+) (.*)", each, re.DOTALL) for each in body.split(";"))
    return tuple((name, line[1] == "Bits") for line in lines if line for name in re.findall(r"\w+", line[2]))


@cache
def enumerated(name: str) -> int:
    """The value of a constant in one of the headers' enums."""
    [members] = re.findall(rf"^enum \{{([^}}]*\b{name}\b[^}}]*)\}};", _headers(), re.MULTILINE)
    value = -1
    for member in members.split(","):
        word, _, given = member.partition("=")
        value = int(given) if given else value + 1
        if word.strip() == name:
            break
    return value


def _signed(word: int) -> int:
    return word - (word >> 63 << 64)


def packed(struct: str, values: dict[str, int]) -> list[int]:
    assert len(values) == len(_fields_of(struct)), f"{struct} has other fields than {[*values]}"
    words: list[int] = []
    for name, wide in _fields_of(struct):
        value = values[name]
        words += [_signed(value & _WORD), _signed(value >> 64 & _WORD)] if wide else [value]
    return words


class Records:
    """They stay where they are for as long as this object lasts. Each method gives an address."""

    def __init__(self) -> None:
        self._buffers: dict[int, array[int]] = {}

    def words(self, words: Iterable[int]) -> int:
        buffer = array("q", words) or array("q", [0])
        self._buffers[address := buffer.buffer_info()[0]] = buffer
        return address

    def list(self, items: Iterable[int]) -> int:
        found = [*items]
        return self.words([len(found), *found])

    def text(self, data: bytes) -> int:
        return self.words(array("q", data + bytes(-len(data) % 8)))

    def reserve(self, struct: str) -> int:
        return self.words([0] * sum(1 + wide for _, wide in _fields_of(struct)))

    def fill(self, address: int, struct: str, /, **values: int) -> int:
        self._buffers[address][:] = array("q", packed(struct, values))
        return address

    def record(self, struct: str, /, **values: int) -> int:
        return self.words(packed(struct, values))
