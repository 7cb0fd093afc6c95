"""Where a piece of a rule was written."""

from typing import Any

from tefuda._sources.diagnostics import Position
from tefuda._sources.nodes import Scalar


class Site:
    """A stretch of rule text. Its line and column are worked out only if someone asks."""

    __slots__ = ("_at", "_index", "_length", "_text", "narrated", "of_card", "source")

    def __init__(
        self,
        text: Scalar | Position,
        source: str,
        index: int = 0,
        length: int = 1,
        narrated: bool = False,
        of_card: bool = False,
    ) -> None:
        self._text, self._index, self._length = text, index, length
        self._at: Position | None = None
        self.source = source  # as messages name it: 'card "Name"', 'rule "name"' and so on
        self.narrated = narrated  # inside an event that writes its own log line
        self.of_card = of_card  # in a skill that a card carries, so naming it may give the card away

    @property
    def at(self) -> Position:
        if self._at is None:
            text = self._text
            self._at = text if isinstance(text, Position) else text.locate(self._index, self._length)
        return self._at

    def __reduce__(self) -> tuple[Any, ...]:
        return Site, (self.at, self.source, 0, 1, self.narrated, self.of_card)

    def __str__(self) -> str:
        return f"{self.source} ({self.at.file}:{self.at.line})"
