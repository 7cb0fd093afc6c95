"""The types of the effect language."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Type:
    kind: str
    name: str = ""  # of an enum
    item: "Type | None" = None  # of a list

    @property
    def element(self) -> "Type":
        return self.item or UNKNOWN

    @property
    def blank(self) -> Any:
        """What a stat or variable of this type holds before it is set."""
        return {"number": 0, "truth": False, "text": "", "card": 0, "list": ()}.get(self.kind)

    def __str__(self) -> str:
        if self.kind == "list":
            return "list" if self.item == UNKNOWN else f"list of {self.item}"
        return self.name or self.kind

    def described(self) -> str:
        """The type as a message names it."""
        if self.kind == "list" and self.element.kind in ("card", "player", "number", "zone", "event"):
            return f"a list of {self.item}s"
        special = {"truth": "a condition (true or false)", "text": "text", "nothing": "nothing"}
        return special.get(self.kind) or f"{'an' if str(self)[0] in 'aeiou' else 'a'} {self}"


NUMBER = Type("number")
TRUTH = Type("truth")
TEXT = Type("text")
CARD = Type("card")
PLAYER = Type("player")
ZONE = Type("zone")
EVENT = Type("event")
NOTHING = Type("nothing")
# The type of a mistake. It fits everywhere, so that one mistake gives one message.
UNKNOWN = Type("unknown")
BASIC = {each.kind: each for each in (NUMBER, TRUTH, TEXT, CARD, PLAYER, ZONE, EVENT)}


def enum(name: str) -> Type:
    return Type("enum", name)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)


def fits(given: Type, wanted: Type) -> bool:
    if given.kind == "list" and wanted.kind == "list":
        return fits(given.element, wanted.element)
    return given == wanted or UNKNOWN in (given, wanted)
