"""What a match tells of its past: how it began, the moves played, and the lines of its log."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tefuda._api.places import Place
from tefuda._model.site import Site
from tefuda._sources.deck_cards import DeckCards

Decks = tuple[DeckCards, ...]  # by seat
Outcomes = tuple[Any, ...]  # of chance


class Origin(NamedTuple):
    """How a match began."""

    seed: int
    players: int
    decks: Decks
    given: Any  # JSON-like data, or None
    chance: Outcomes = ()


class PlayedMove(NamedTuple):
    """A move with nothing hidden, and what chance gave after it."""

    seat: int
    verb: str
    names: tuple[Any, ...]
    places: tuple[Place | None, ...]  # of each argument, then of the cards in lists; empty if it has no card
    chance: Outcomes = ()


class LogLine(NamedTuple):
    """A line as one seat reads it."""

    text: str
    kind: str
    move: int  # how many had been played
    cause: Site | None  # the rule behind it, if the reader may know
    cards: tuple[str, ...]  # the names that it shows the reader
    form: str = ""  # what sort of sentence it is, for a front that words it afresh
    event: str = ""  # that it tells of
    parts: tuple[tuple[str, str], ...] = ()  # the words in each of its slots, as the reader may know them

    def as_json(self) -> dict[str, Any]:
        rule = None
        if self.cause:
            at = self.cause.at
            rule = {"name": self.cause.source, "file": at.file, "line": at.line, "text": at.text.strip()}
        return {"text": self.text, "kind": self.kind, "move": self.move, "rule": rule}


@dataclass(frozen=True, slots=True)
class Supply:
    """From here on, chance was to give these."""

    outcomes: Outcomes


@dataclass(frozen=True, slots=True)
class Redeal:
    """Here all that a seat does not know was dealt afresh."""

    seat: int
    seed: int


@dataclass(frozen=True, slots=True)
class OutOfTurn:
    """Here a choice that several make at once was put to this seat."""

    seat: int


# With its origin, a match's history is all that it takes to make the match again.
# A number is a move, by its index among those that were on offer.
History = list[int | Supply | Redeal | OutOfTurn]
