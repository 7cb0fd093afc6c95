"""The IR that back ends read: a few kinds of node, each fully typed, with every check written out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from tefuda._model.rules import Event, Field, Variable, Verb, Zone
from tefuda._model.signatures import Operation
from tefuda._model.site import Site
from tefuda._model.types import Type


class Unhandled(NotImplementedError):
    """A stage of the compiler has met something that it has no code for."""

    def __init__(self, stage: str, what: object) -> None:
        super().__init__(f"{stage} has no code for {what if isinstance(what, str) else type(what).__name__}")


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
    never_unset: bool = False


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
    operation: Operation
    args: tuple[Expr, ...] = ()


@dataclass(eq=False, slots=True)
class Build(Expr):
    """A list or a record of these values."""

    items: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Cases(Expr):
    """The value of the first condition that holds."""

    cases: tuple[tuple[Expr, Expr], ...]
    otherwise: Expr


@dataclass(eq=False, slots=True)
class Over(Expr):
    """`body` worked out for each item of a list."""

    name: Literal["where", "map"]
    items: Expr
    item: Local
    body: Expr
    work: int = 0  # for each item


@dataclass(eq=False, slots=True)
class Bind(Expr):
    """`body` with `local` standing for `value`."""

    local: Local
    value: Expr
    body: Expr


@dataclass(eq=False, slots=True)
class Statement:
    site: Site


Block = list[Statement]
Names = Local | tuple[Local, ...]  # several unpack a record


@dataclass(eq=False, slots=True)
class Reach(Statement):
    """A written statement begins, in a skill of this card. Only a traced build notes it, unless rules say `source`."""

    card: Expr
    source: Expr  # of the events that it raises


@dataclass(eq=False, slots=True)
class Let(Statement):
    names: Names
    value: Expr
    optional: bool = False  # it may be left out if nothing reads it


@dataclass(eq=False, slots=True)
class Do(Statement):
    operation: Operation
    args: tuple[Expr, ...] = ()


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
    work: int = 0  # for each item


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
    """What becomes one function.

    An `action` routine ends by raising its action, for cards that were just on offer. A `value` routine that stops
    gives false.
    """

    kind: Literal["effect", "action", "replacement", "value", "moves"]
    params: tuple[Names, ...]
    body: Block
    site: Site


def locals_in(names: Names) -> tuple[Local, ...]:
    return names if isinstance(names, tuple) else (names,)


def parts(node: Expr | Statement) -> tuple[Expr, ...]:
    """The expressions directly inside a node."""
    match node:
        case Const() | Local() | Stop() | Together():
            return ()
        case Op() | Do() | Raise() | Offer():
            return node.args
        case Stat():
            return (node.card,)
        case Reach():
            return node.card, node.source
        case Read() | ZoneOf():
            return () if node.player is None else (node.player,)
        case Build():
            return node.items
        case Cases():
            return (*(part for case in node.cases for part in case), node.otherwise)
        case Over():
            return node.items, node.body
        case Bind():
            return node.value, node.body
        case Let() | Return():
            return (node.value,)
        case Store():
            return node.target, node.value
        case If() | Until():
            return (node.condition,)
        case ForEach():
            return (node.items,)
    raise Unhandled("ir.parts", node)


def blocks(statement: Statement) -> tuple[Block, ...]:
    if isinstance(statement, If):
        return statement.then, statement.otherwise
    return (statement.body,) if isinstance(statement, ForEach | Until | Together) else ()


def expressions(*roots: Expr) -> Iterator[Expr]:
    """These expressions and all those inside them."""
    waiting = list(roots)
    while waiting:
        yield (expr := waiting.pop())
        waiting += parts(expr)


def is_op(expr: Expr, *names: str) -> bool:
    return isinstance(expr, Op) and expr.operation.name in names


def may_be_unset(expr: Expr) -> bool:
    """Whether a player or zone could be `nothing`."""
    match expr:
        case Const():
            return expr.value is None
        case Local():
            return not expr.never_unset
        case Op():
            return not expr.operation.never_unset
        case Bind():
            return may_be_unset(expr.body)
        case Cases():
            return any(map(may_be_unset, (expr.otherwise, *(value for _, value in expr.cases))))
    return not isinstance(expr, ZoneOf)
