"""What an entry in the table of operations says, and how types fit its parameters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from tefuda._model.types import UNKNOWN, ZONE, Type, handle, list_of

# Stands for the same type wherever it occurs in one entry.
ITEM = Type("variable", "item")
ITEMS = list_of(ITEM)
KEY = Type("variable", "key")  # a second such type
# A zone with rows and columns. It arrives as its first cell.
GRID = Type("grid")
# A record of the values that the event, move or delay before it takes.
ARGUMENTS = Type("variable", "arguments")

EVENT_KIND, VERB, LIMIT, MOMENT, DELAY, FIELD, VARIABLE, TYPE_OF, ROUTINE, SITE, FILTER = map(
    handle, ("event", "verb", "limit", "moment", "delay", "field", "variable", "type", "routine", "site", "filter")
)

RECURRING, GRANT, MODES = map(handle, ("recurring", "grant", "modes"))

Bindings = dict[Type, Type]


def maybe(type: Type) -> Type:
    """A parameter that may be `nothing`. Any other player or zone is tested first."""
    return Type("maybe", item=type)


def several(type: Type) -> Type:
    """A list, for which a rule may also write one item."""
    return Type("several", item=type)


def per_item(type: Type) -> Type:
    """Worked out for each item of the first argument, which a rule calls `it`. It arrives as a list."""
    return Type("per_item", item=type)


@dataclass(frozen=True, eq=False, slots=True)
class Operation:
    """A `step` is one that only lowering writes; a rule can write the other kinds."""

    kind: Literal["operator", "function", "word", "part", "statement", "step"]
    name: str
    params: tuple[Type, ...]
    result: Type | None  # None if it is done for its effect
    doc: str
    written: str = ""  # as the manual and the editor show it
    word: str = ""  # by which a rule calls it; entries may share one
    prepositions: tuple[str, ...] = ()  # of a statement's parameters; "" for its object
    cost: int = 1  # units of work; see `work`
    cost_per_item: int = 0  # of the lists that it is given
    reads: int = 0  # what may change its result, besides its arguments
    fold: Callable[..., Any] | None = None  # works it out from constants
    suspends: bool = False  # it may stop to ask a player
    by_chance: bool = False
    selects: bool = False  # its result may be empty for a reason that only some players know
    combines: bool = False  # it lists ways to take several items, of which an action offers only those that differ
    never_unset: bool = False  # of a player or zone that it gives
    lasts: bool = False  # a rule may end it with `until`, which gives its last two arguments
    moves: bool = False  # it moves its first argument, and a name given for that follows the card
    reserved: bool = False  # a game cannot declare this word; any other gives way to the game's own

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self.name,)


OPERATIONS: dict[str, Operation] = {}


def _named(name: str) -> Operation:
    return OPERATIONS[name]


def as_passed(param: Type) -> Type:
    """The type of the value that reaches the implementation."""
    if param.kind in ("several", "per_item"):
        return list_of(param.element)
    return param.element if param.kind == "maybe" else ZONE if param == GRID else param


def as_written(param: Type) -> Type:
    """The type of the expression that a rule gives."""
    return param.element if param.kind == "per_item" else as_passed(param)


def bind(param: Type, given: Type, bindings: Bindings) -> None:
    """Notes what the variables in a parameter stand for. The first clear answer holds."""
    if param.kind == "variable":
        if param not in bindings or bindings[param].vague or "never" in str(bindings[param]):
            bindings[param] = given
    elif param.kind == given.kind == "list":
        bind(param.element, given.element, bindings)


def filled(type: Type, bindings: Bindings) -> Type:
    if type.kind == "variable":
        return bindings.get(type, UNKNOWN)
    return list_of(filled(type.element, bindings)) if type.kind == "list" else type
