"""The types of the effect language, and the further ones that only the IR has."""

import re
from typing import Any, NamedTuple

_VOWEL_SOUND = re.compile(
    r"(?!uni(?![mn])|u[bcfklrst][aeiou]|eu|ewe|onc?e(?![a-z]))[aeiou]|h(?:our|onou?r|onest|eir)", re.I
)


class Type(NamedTuple):
    kind: str
    name: str = ""  # of an enum, a handle or a variable
    item: "Type | None" = None  # of a list
    parts: "tuple[Type, ...]" = ()  # of a record

    @property
    def element(self) -> "Type":
        return self.item or UNKNOWN

    @property
    def blank(self) -> Any:
        """What a stat or variable of this type holds before it is set."""
        return {"number": 0, "truth": False, "text": "", "card": 0, "target": 0, "list": ()}.get(self.kind)

    @property
    def vague(self) -> bool:
        """Whether some part of it is not known, as with `[]`."""
        return self.kind == "unknown" or (self.item is not None and self.item.vague)

    def __str__(self) -> str:
        if self.kind == "list":
            return "list" if self.item == UNKNOWN else f"list of {self.item}"
        if self.kind == "record":
            return f"({', '.join(map(str, self.parts))})"
        return self.name or self.kind

    def described(self) -> str:
        """The type as a message names it."""
        if self.kind == "list" and self.element.kind in (
            "card",
            "player",
            "number",
            "zone",
            "event",
            "keyword",
            "target",
        ):
            return f"a list of {self.item}s"
        special = {"truth": "a condition (true or false)", "text": "text", "nothing": "nothing"}
        special["target"] = "a card or a player"
        return special.get(self.kind) or with_article(str(self))


def with_article(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def enum(name: str) -> Type:
    return Type("enum", name)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def record(*parts: Type) -> Type:
    return Type("record", parts=parts)


def handle(name: str) -> Type:
    """Something of the game's that the runtime needs and no rule can name."""
    return Type("handle", name)


NUMBER = Type("number")
TRUTH = Type("truth")
TEXT = Type("text")
CARD = Type("card")
PLAYER = Type("player")
ZONE = Type("zone")
EVENT = Type("event")
KEYWORD = Type("keyword")
TARGET = Type("target")  # a card or a player
NOTHING = Type("nothing")
# The type of a mistake. It fits everywhere, so that one mistake gives one message. No IR has it.
UNKNOWN = Type("unknown")
# In the IR, the type of the items of a list that is always empty.
NEVER = Type("never")
BASIC = {each.kind: each for each in (NUMBER, TRUTH, TEXT, CARD, PLAYER, ZONE, EVENT)}
# A game's own enum of the same name wins over these.
YIELDING = {each.kind: each for each in (KEYWORD, TARGET)}

CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)
NUMBERS = list_of(NUMBER)
KEYWORDS = list_of(KEYWORD)
TARGETS = list_of(TARGET)


def fits(given: Type, wanted: Type) -> bool:
    if given.kind == "list" and wanted.kind == "list":
        return fits(given.element, wanted.element)
    return given == wanted or UNKNOWN in (given, wanted)
