"""Builds calls, and fits a value to the type that its place needs."""

from dataclasses import replace
from typing import Any

from tefuda._language.scope import Node, Scope
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.signatures import Bindings, as_written, bind, filled
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import CARD, CARDS, NOTHING, PLAYER, TARGET, TARGETS, TRUTH, UNKNOWN, ZONE, Type, fits, list_of

_CAN_BE_NOTHING = ("card", "player", "zone", "enum", "event", "keyword", "target")


def constant(type: Type, value: Any) -> tree.Constant:
    return tree.Constant(type, known=value)


def call(name: str, *args: Expr) -> tree.Call:
    """An entry of the table, with arguments that already fit it."""
    operation, bindings = OPERATIONS[name], Bindings()
    for param, arg in zip(operation.params, args, strict=True):
        bind(as_written(param), arg.type, bindings)
    assert operation.result is not None
    values, known = [arg.known for arg in args], UNDECIDED
    if name in ("and", "or") and values[0] is not UNDECIDED:
        known = values[1] if bool(values[0]) == (name == "and") else values[0]
    elif operation.fold and UNDECIDED not in values:
        known = operation.fold(*values)
    return tree.Call(filled(operation.result, bindings), operation, args, known=known)


def listing(item: Type, *items: Expr) -> tree.Listing:
    values = tuple([each.known for each in items])
    return tree.Listing(list_of(item), items, known=UNDECIDED if UNDECIDED in values else values)


def cards_in(scope: Scope, expr: Expr) -> Expr:
    """A zone stands for its cards wherever a list is needed. Anything else stays as it is."""
    if expr.type != ZONE:
        return expr
    named = tree.opened(expr)
    among = (named.zone,) if isinstance(named, tree.ZoneOf) else tuple(scope.rules.zones.values())
    face_up_only = scope.unit.is_card_skill and any(zone.skills_ignore_face_down for zone in among)
    return tree.Contents(CARDS, expr, among, face_up_only)


def converted(scope: Scope, expr: Expr, wanted: Type) -> Expr | None:
    if wanted == list_of(ZONE) and isinstance(grid := tree.opened(expr), tree.GridCards):
        return grid.items
    if wanted.kind == "list":
        expr = cards_in(scope, expr)
    if expr.type == list_of(ZONE) and wanted in (CARDS, list_of(list_of(UNKNOWN))):
        cell = tree.Local(ZONE, "it")
        cards = cards_in(scope, tree.Name(ZONE, cell))
        return tree.OfEach(CARDS if wanted == CARDS else list_of(CARDS), expr, cell, cards)
    if fits(expr.type, wanted):
        return expr
    if expr.type == NOTHING and wanted.kind in _CAN_BE_NOTHING:
        return constant(wanted, wanted.blank)
    if _recasts(expr.type, wanted):
        return tree.Recast(wanted, expr)
    # A word such as `first` may belong to several enums; its place decides.
    if expr.known is not UNDECIDED and _among(scope, expr.known, expr.type, wanted):
        return replace(expr, type=wanted)
    return None


def _recasts(given: Type, wanted: Type) -> bool:
    if given.kind == wanted.kind == "list":
        given, wanted = given.element, wanted.element
    return {given, wanted} in ({TARGET, CARD}, {TARGET, PLAYER})


def _among(scope: Scope, value: Any, given: Type, wanted: Type) -> bool:
    if given.kind == wanted.kind == "list":
        return all(_among(scope, item, given.element, wanted.element) for item in value)
    return given.kind == wanted.kind == "enum" and value in scope.rules.enums[wanted.name].values


def fitted(scope: Scope, node: Node, expr: Expr, wanted: Type, role: str = "this") -> Expr:
    if wanted == ZONE and isinstance(whole := tree.opened(expr), tree.GridCards):
        name = whole.grid.name
        return scope.error(
            node, f'"{name}" has several cells; choose one from cells({name}), or write cell({name}, 1, 1)'
        )
    return converted(scope, expr, wanted) or scope.error(
        node,
        f"{role} must be {wanted.described()}, but it is {expr.type.described()}{advice(expr.type, wanted)}",
    )


def advice(given: Type, wanted: Type) -> str:
    many = given.kind in ("list", "zone")
    if given.kind == "keyword":
        return '; write "CARD has KEYWORD", or "CARD.KEYWORD" for its number'
    if wanted.kind == "number":
        return "; count it with count(...)" if many else '; name a stat after a "."' if given.kind == "card" else ""
    if wanted == TRUTH:
        return '; write "any" before it' if many else "; compare it with something"
    if many and wanted.kind in ("card", "player"):
        return '; pick one with "choose" or first(...), or go over them with "for each"'
    if (given.kind, wanted.kind) == ("card", "player"):
        return '; add ".owner"'
    if (given.kind, wanted.kind) == ("text", "enum"):
        return "; leave out the quotes"
    return ""


def as_list(scope: Scope, node: Node, expr: Expr) -> Expr:
    return fitted(scope, node, expr, list_of(UNKNOWN))


def one_or_list(scope: Scope, node: Node, expr: Expr, item: Type, role: str = "this") -> Expr:
    found = converted(scope, expr, item) or converted(scope, expr, list_of(item))
    return found or fitted(scope, node, expr, item, role)


def common_type(scope: Scope, values: list[Expr], mixing: bool = False) -> Type:
    """With `mixing`, cards and players together are targets."""
    types = dict.fromkeys(value.type for value in values if value.type not in (UNKNOWN, NOTHING))
    known = sorted(types, key=lambda type: (type.vague, type not in (TARGET, TARGETS)))
    known += [TARGET, TARGETS] if mixing and len(known) > 1 else []
    fitting = (type for type in known if all(converted(scope, value, type) for value in values))
    return next(fitting, known[0] if known else UNKNOWN)
