"""Builds typed IR, with a test wherever a player or zone must be set."""

from typing import Any

from tefuda._model import ir
from tefuda._model.operations import OPERATIONS
from tefuda._model.signatures import (
    ARGUMENTS,
    DELAY,
    EVENT_KIND,
    FIELD,
    ITEM,
    RECURRING,
    VERB,
    Bindings,
    Operation,
    as_passed,
    bind,
    filled,
)
from tefuda._model.site import Site
from tefuda._model.types import CARD, NEVER, NUMBER, PLAYER, TEXT, TRUTH, ZONE, Type, list_of, record

NO_CARD = ir.Const(CARD, 0)
NO_PLAYER = ir.Const(PLAYER, None)


def settled(type: Type) -> Type:
    """In rules without mistakes, a type is unknown only if it comes from a list that is always empty."""
    if type.kind == "list":
        return list_of(settled(type.element))
    return NEVER if type.kind in ("unknown", "nothing") else type


def plain(value: bool | int | str) -> ir.Const:
    return ir.Const({bool: TRUTH, int: NUMBER, str: TEXT}[type(value)], value)


def record_for(event: Any) -> Type:
    return record(*(settled(param.type) for param in (event.params if event else ())))


def bindings_of(operation: Operation, args: tuple[ir.Expr, ...]) -> Bindings:
    """An event, verb or delay says which arguments go with it, and a stat says which value."""
    bindings = Bindings()
    for param, arg in zip(operation.params, args, strict=True):
        named = arg.value if isinstance(arg, ir.Const) else None
        if param in (EVENT_KIND, VERB) and named:
            bindings[ARGUMENTS] = record_for(named.event if param == VERB else named)
        elif param in (DELAY, RECURRING) and named:
            bindings[ARGUMENTS] = record(*map(settled, named.carried))
        elif param == FIELD and named:
            bindings[ITEM] = settled(named.type)
        else:
            bind(as_passed(param), arg.type, bindings)
    return bindings


def certain(value: ir.Expr) -> ir.Expr:
    return ir.Op(value.type, OPERATIONS["certain"], (value,)) if ir.may_be_unset(value) else value


def _tested(operation: Operation, args: tuple[ir.Expr, ...]) -> tuple[ir.Expr, ...]:
    pairs = zip(operation.params, args, strict=True)
    return tuple([certain(arg) if param in (PLAYER, ZONE) else arg for param, arg in pairs])


def op(name: str, *args: ir.Expr, gives: Type | None = None) -> ir.Expr:
    """`gives` is for a result whose type the arguments do not tell."""
    operation = OPERATIONS[name]
    assert operation.result is not None, name
    type = gives or settled(filled(operation.result, bindings_of(operation, args)))
    if operation.fold and all(isinstance(arg, ir.Const) for arg in args):
        return ir.Const(type, operation.fold(*(arg.value for arg in args if isinstance(arg, ir.Const))))
    return ir.Op(type, operation, _tested(operation, args))


def do(site: Site, name: str, *args: ir.Expr) -> ir.Do:
    return ir.Do(site, OPERATIONS[name], _tested(OPERATIONS[name], args))


def _built(type: Type, items: tuple[ir.Expr, ...]) -> ir.Expr:
    values = tuple([item.value for item in items if isinstance(item, ir.Const)])
    return ir.Const(type, values) if len(values) == len(items) else ir.Build(type, items)


def listed(item: Type, *items: ir.Expr) -> ir.Expr:
    return _built(list_of(item), items)


def as_list(one_or_list: ir.Expr, item: Type) -> ir.Expr:
    return one_or_list if one_or_list.type.kind == "list" else listed(item, one_or_list)


def recorded(*items: ir.Expr) -> ir.Expr:
    return _built(record(*(item.type for item in items)), items)


def either(test: ir.Expr, then: ir.Expr, otherwise: ir.Expr) -> ir.Expr:
    return ir.Cases(then.type, ((test, then),), otherwise)


def bound(local: ir.Local, value: ir.Expr, body: ir.Expr) -> ir.Expr:
    return ir.Bind(body.type, local, value, body)


def where(items: ir.Expr, item: ir.Local, test: ir.Expr) -> ir.Expr:
    return ir.Over(items.type, "where", items, item, test)


def mapped(items: ir.Expr, item: ir.Local, body: ir.Expr) -> ir.Expr:
    return ir.Over(list_of(body.type), "map", items, item, body)


def is_empty(items: ir.Expr) -> ir.Expr:
    return op("==", op("count", items), plain(0))


def kept_small(value: ir.Expr) -> ir.Expr:
    """A stored value could double round after round, unless it only takes a constant step."""
    steady = isinstance(value, ir.Op) and ir.is_op(value, "+", "-") and isinstance(value.args[1], ir.Const)
    guard = {"number": "bounded", "list": "short"}.get(value.type.kind)
    if guard is None or steady or isinstance(value, ir.Const | ir.Local | ir.Read | ir.Stat):
        return value
    return op(guard, value)
