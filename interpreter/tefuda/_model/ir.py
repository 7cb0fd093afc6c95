"""The typed IR: checked expressions and statements, with every name resolved."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from tefuda._model.site import Site
from tefuda._model.types import Type

if TYPE_CHECKING:
    from tefuda._model.rules import Boundary, Event, Field, Needs, Variable, Verb, Zone


@dataclass(eq=False, slots=True)
class Expr:
    type: Type


@dataclass(eq=False, slots=True)
class Const(Expr):
    value: Any


@dataclass(eq=False, slots=True)
class Local(Expr):
    """A name within one routine. Every use of the name is this one object."""

    name: str
    assignable: bool = False
    secret: bool = False  # worked out from cards that not everyone sees
    updates: list[Let] = field(default_factory=list)  # those that matter only if it is read again
    last_seen: Local | None = None  # in an `after` skill: the card as it last was in play


@dataclass(eq=False, slots=True)
class Read(Expr):
    variable: Variable
    player: Expr | None


@dataclass(eq=False, slots=True)
class Stat(Expr):
    card: Expr
    field: Field
    printed: bool = False


@dataclass(eq=False, slots=True)
class ZoneOf(Expr):
    zone: Zone
    player: Expr | None


@dataclass(eq=False, slots=True)
class Op(Expr):
    """An operator or built-in function; the code generator has one entry for each name."""

    name: str
    args: tuple[Expr, ...] = ()


@dataclass(eq=False, slots=True)
class Over(Expr):
    """`body` worked out for each item of a list."""

    name: Literal["where", "map"]
    items: Expr
    item: Local
    body: Expr


@dataclass(eq=False, slots=True)
class Bind(Expr):
    """`body` with `local` standing for `value`."""

    local: Local
    value: Expr
    body: Expr


@dataclass(eq=False, slots=True)
class Statement:
    site: Site
    written: bool = field(default=True, kw_only=True)  # false if the compiler added it


Block = list[Statement]


@dataclass(eq=False, slots=True)
class Let(Statement):
    """Gives values to new or existing names. Several names unpack a tuple."""

    names: Local | tuple[Local, ...]
    value: Expr
    needed: bool = True  # false while nothing is known to read it


@dataclass(eq=False, slots=True)
class Do(Statement):
    """Calls a runtime operation, which may stop to ask a player if `suspends` is set."""

    operation: str
    args: tuple[Expr, ...] = ()
    suspends: bool = False


@dataclass(eq=False, slots=True)
class Store(Statement):
    target: Read | Stat
    value: Expr


@dataclass(eq=False, slots=True)
class Raise(Statement):
    event: Event
    args: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class If(Statement):
    condition: Expr
    then: Block
    otherwise: Block = field(default_factory=list)


@dataclass(eq=False, slots=True)
class ForEach(Statement):
    item: Local
    items: Expr
    body: Block
    pure: bool = False  # the body changes nothing, so the list need not be fixed first


@dataclass(eq=False, slots=True)
class Until(Statement):
    condition: Expr
    body: Block


@dataclass(eq=False, slots=True)
class Together(Statement):
    opened: Local
    body: Block


@dataclass(eq=False, slots=True)
class Offer(Statement):
    """Adds a move to those that a `moves` routine gives."""

    verb: Verb
    args: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Return(Statement):
    value: Expr


@dataclass(eq=False, slots=True)
class Stop(Statement):
    declined: bool = False  # an `instead of` skill that ends here has replaced nothing


@dataclass(eq=False, slots=True)
class Routine:
    """What becomes one function. A tuple among `params` arrives as one argument.

    An `action` routine ends by raising its action, for cards that were just on offer.
    """

    kind: Literal["effect", "action", "replacement", "value", "moves"]
    params: tuple[Local | tuple[Local, ...], ...]
    body: Block
    site: Site


@dataclass(eq=False, slots=True)
class Delay:
    """The body of a `when ...:` statement, with the names that it carries until then."""

    key: str  # stable, so that a position can name it
    boundary: Boundary
    captured: tuple[Local, ...]
    routine: Routine
    needs: Needs


def parts(expr: Expr) -> tuple[Expr, ...]:
    """The expressions directly inside one."""
    match expr:
        case Op():
            return expr.args
        case Over():
            return expr.items, expr.body
        case Bind():
            return expr.value, expr.body
        case Stat():
            return (expr.card,)
        case Read(player=Expr() as player) | ZoneOf(player=Expr() as player):
            return (player,)
    return ()


def walk(block: Block) -> list[Statement]:
    """Every statement of a block, nested and delayed ones too."""
    found: list[Statement] = []
    for statement in block:
        found.append(statement)
        if isinstance(statement, If):
            found += walk(statement.then) + walk(statement.otherwise)
        elif isinstance(statement, ForEach | Until | Together):
            found += walk(statement.body)
        elif isinstance(statement, Do):
            for arg in statement.args:
                if isinstance(arg, Const) and isinstance(arg.value, Delay):
                    found += walk(arg.value.routine.body)
    return found
