"""Proves that a routine is fully typed, and that it tests every player and zone that must be set.

A back end may then trust it. A failure here is a fault of the compiler, and never of a game.
"""

from functools import lru_cache

from tefuda._lowering.build import bindings_of, record_for, settled
from tefuda._model import ir
from tefuda._model.signatures import ITEM, Operation, as_passed, filled
from tefuda._model.types import NEVER, PLAYER, TRUTH, ZONE, Type, list_of, record

_HELD_AS = {"number": int, "truth": bool, "text": str, "card": int, "target": int, "list": tuple, "record": tuple}
_MAY_BE_NOTHING = {"player": int, "zone": int, "enum": str, "keyword": str, "event": tuple, "handle": object}

Names = set[ir.Expr]


class Malformed(Exception):
    pass


def verify(routine: ir.Routine) -> None:
    try:
        _block(routine, routine.body, {each for names in routine.params for each in ir.locals_in(names)})
    except Malformed as problem:
        raise Malformed(f"tefuda has compiled {routine.site} wrongly; please report this: {problem}") from None


def _need(holds: object, problem: str, *subjects: object) -> None:
    """The `subjects` fill in `problem` only if there is one: spelling out a constant can mean the whole game."""
    if not holds:
        raise Malformed(problem.format(*subjects) if subjects else problem)


def _fits(given: Type, wanted: Type) -> bool:
    if given.kind == wanted.kind == "list":
        return _fits(given.element, wanted.element)
    if given.kind == wanted.kind == "record":
        return len(given.parts) == len(wanted.parts) and all(map(_fits, given.parts, wanted.parts))
    return given == wanted or NEVER in (given, wanted)


def _expect(given: Type, wanted: Type, place: str) -> None:
    if given != wanted:
        _need(_fits(given, wanted), "{} is {}, not {}", place, given, wanted)


def _block(routine: ir.Routine, block: ir.Block, outer: Names) -> None:
    names = set(outer)
    for statement in block:
        for part in ir.parts(statement):
            _expression(part, names)
        if isinstance(statement, ir.Raise | ir.Store | ir.Together | ir.Do) and routine.kind in ("value", "moves"):
            _need(isinstance(statement, ir.Do) and statement.operation.name == "work", "a question changes something")
        _statement(routine, statement)
        if isinstance(statement, ir.Let):
            names.update(ir.locals_in(statement.names))
        for inner in ir.blocks(statement):
            _block(routine, inner, names | {statement.item} if isinstance(statement, ir.ForEach) else names)


def _statement(routine: ir.Routine, statement: ir.Statement) -> None:
    match statement:
        case ir.Let(names=tuple(several)):
            _expect(statement.value.type, record(*(each.type for each in several)), "what is unpacked")
        case ir.Let(names=ir.Local() as local):
            _expect(statement.value.type, local.type, f'"{local.name}"')
            _need(not (local.never_unset and ir.may_be_unset(statement.value)), f'"{local.name}" may be unset')
        case ir.Store():
            _expect(statement.value.type, statement.target.type, "what is stored")
        case ir.Do():
            _need(statement.operation.result is None, f"{statement.operation.name} is not a statement")
            _arguments(statement.operation, statement.args)
        case ir.Raise():
            _expect(record(*(arg.type for arg in statement.args)), record_for(statement.event), "what is raised")
        case ir.If() | ir.Until():
            _expect(statement.condition.type, TRUTH, "a condition")
        case ir.ForEach():
            _expect(statement.items.type, list_of(statement.item.type), "a loop's list")
        case ir.Offer():
            _need(routine.kind == "moves", "a move is offered outside a list of moves")
            wanted = record(*map(settled, statement.verb.types))
            _expect(record(*(arg.type for arg in statement.args)), wanted, "what is offered")
        case ir.Return():
            _need(routine.kind == "value", "an effect gives a value")
        case ir.Reach() | ir.Stop() | ir.Together():
            pass
        case _:
            raise ir.Unhandled("the verifier", statement)


def _expression(expr: ir.Expr, names: Names) -> None:
    _need(_is_whole(expr.type), "{} has the type {}", type(expr).__name__, expr.type)
    if isinstance(expr, ir.Over | ir.Bind):
        given, local = (expr.items, expr.item) if isinstance(expr, ir.Over) else (expr.value, expr.local)
        _expression(given, names)
        _expression(expr.body, names | {local})
    else:
        for part in ir.parts(expr):
            _expression(part, names)
    _need(expr in names or not isinstance(expr, ir.Local), "a name is read before it has a value")
    _expect(expr.type, _type_of(expr), type(expr).__name__)


@lru_cache(maxsize=1024)
def _is_whole(type: Type) -> bool:
    inside = (*type.parts, *filter(None, [type.item]))
    return type.kind in (*_HELD_AS, *_MAY_BE_NOTHING, "never") and all(map(_is_whole, inside))


def _type_of(expr: ir.Expr) -> Type:
    """The type that its parts give it."""
    match expr:
        case ir.Const():
            _need(_holds(expr.type, expr.value), "{!r} is not {}", expr.value, expr.type)
        case ir.Local():
            pass
        case ir.Read():
            _whose(expr.player, expr.variable.per_player)
            return expr.variable.type
        case ir.ZoneOf():
            _whose(expr.player, not expr.zone.shared)
            return ZONE
        case ir.Stat():
            _expect(expr.card.type, Type("card"), "what has a stat")
            return settled(expr.field.type)
        case ir.Op():
            _need(expr.operation.result, f"{expr.operation.name} gives no value")
            result = _arguments(expr.operation, expr.args)
            return expr.type if expr.operation.result == ITEM and not expr.args else result
        case ir.Build() if expr.type.kind == "record":
            return record(*(item.type for item in expr.items))
        case ir.Build():
            for item in expr.items:
                _expect(list_of(item.type), expr.type, "a list with this item")
        case ir.Cases():
            for test, then in expr.cases:
                _expect(test.type, TRUTH, "a condition")
                _expect(then.type, expr.type, "a branch")
            return expr.otherwise.type
        case ir.Over():
            _expect(expr.items.type, list_of(expr.item.type), "what is gone over")
            if expr.name == "map":
                return list_of(expr.body.type)
            _expect(expr.body.type, TRUTH, "a filter")
            return expr.items.type
        case ir.Bind():
            _expect(expr.value.type, expr.local.type, f'"{expr.local.name}"')
            return expr.body.type
        case _:
            raise ir.Unhandled("the verifier", expr)
    return expr.type


def _holds(type: Type, value: object) -> bool:
    if type.kind == "list" and isinstance(value, tuple):
        return all(_holds(type.element, item) for item in value)
    if type.kind in _HELD_AS:
        return value.__class__ is _HELD_AS[type.kind]
    return value is None or (type.kind in _MAY_BE_NOTHING and isinstance(value, _MAY_BE_NOTHING[type.kind]))


def _whose(player: ir.Expr | None, wanted: bool) -> None:
    _need((player is not None) == wanted, "a zone or counter lacks its player, or has one too many")
    if player is not None:
        _expect(player.type, PLAYER, "whose it is")
        _need(not ir.may_be_unset(player), "the player of a zone or counter may be unset")


def _arguments(operation: Operation, args: tuple[ir.Expr, ...]) -> Type:
    _need(len(args) == len(operation.params), f"{operation.name} has {len(args)} arguments")
    bindings = bindings_of(operation, args)
    for param, arg in zip(operation.params, args, strict=True):
        _expect(arg.type, settled(filled(as_passed(param), bindings)), f"an argument of {operation.name}")
        _need(param not in (PLAYER, ZONE) or not ir.may_be_unset(arg), f"an argument of {operation.name} may be unset")
    return settled(filled(operation.result or NEVER, bindings))
