"""Values read from a file. Every scalar stays text, so a card may be named `No` or `007`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tefuda._sources.diagnostics import Position


@dataclass(slots=True)
class Scalar:
    text: str
    at: Position
    plain: bool = True  # written without quotes, so it may stand for a number, a truth or nothing
    locator: Callable[[int, int], Position] | None = None

    def locate(self, index: int, length: int = 1) -> Position:
        """Where `text[index : index + length]` stands in the file."""
        return self.locator(index, length) if self.locator else self.at

    @property
    def empty(self) -> bool:
        return self.plain and not self.text


@dataclass(slots=True)
class Items:
    items: list["Node"]
    at: Position


@dataclass(slots=True)
class Table:
    entries: dict[str, "Node"]
    at: Position
    keys: dict[str, Scalar] = field(default_factory=dict)  # the keys as written


Node = Scalar | Items | Table


def from_value(value: Any, at: Position) -> Node:
    """Nodes for JSON-like Python data, all at one position."""
    if isinstance(value, dict):
        entries = {str(key): from_value(item, at) for key, item in value.items()}
        return Table(entries, at, {key: Scalar(key, at) for key in entries})
    if isinstance(value, list | tuple):
        return Items([from_value(item, at) for item in value], at)
    if isinstance(value, bool):
        return Scalar("true" if value else "false", at)
    return Scalar("" if value is None else str(value), at, plain=not isinstance(value, str))
