"""Builds operations, and fits a value to the type that its place needs."""

import operator
from typing import Any

from tefuda._language.scope import MISTAKE, Node, Scope
from tefuda._model import ir
from tefuda._model.rules import FACING, MOVES
from tefuda._model.types import CARDS, NOTHING, NUMBER, TRUTH, UNKNOWN, ZONE, Type, fits, list_of

_FOLDED = {"==": operator.eq, "!=": operator.ne, "not": operator.not_, "negative": operator.neg}
_CAN_BE_NOTHING = ("card", "player", "zone", "enum", "event")


def op(type: Type, name: str, *args: ir.Expr) -> ir.Expr:
    """An operation, worked out now where options and constants decide it."""
    values = [arg.value for arg in args if isinstance(arg, ir.Const) and arg is not MISTAKE]
    if len(values) == len(args) and name == "list":
        return ir.Const(type, tuple(values))
    if len(values) == len(args) and name in _FOLDED:
        return ir.Const(type, _FOLDED[name](*values))  # type: ignore[operator]
    if name in ("and", "or") and isinstance(args[0], ir.Const):
        return args[1] if bool(args[0].value) == (name == "and") else args[0]
    return ir.Op(type, name, args)


def data(value: Any) -> ir.Const:
    """Something that the runtime needs and no rule can name."""
    return ir.Const(UNKNOWN, value)


def negated(condition: ir.Expr) -> ir.Expr:
    return op(TRUTH, "not", condition)


def cards_in(scope: Scope, expr: ir.Expr) -> ir.Expr:
    """A zone stands for its cards wherever a list is needed. Anything else stays as it is."""
    if expr.type != ZONE:
        return expr
    unit = scope.unit
    zones = [expr.zone] if isinstance(expr, ir.ZoneOf) else list(scope.rules.zones.values())
    unit.reads |= zones[0].bit if len(zones) == 1 else MOVES
    unit.hidden_reads += any(zone.seen_by != "everyone" for zone in zones)
    if unit.is_card_skill and any(zone.skills_ignore_face_down for zone in zones):
        unit.reads |= FACING
        return ir.Op(CARDS, "face_up", (expr,))
    unit.open_zones |= sum(zone.bit for zone in zones)
    return ir.Op(CARDS, "cards", (expr,))


def converted(scope: Scope, expr: ir.Expr, wanted: Type) -> ir.Expr | None:
    if expr.type == ZONE and wanted.kind == "list":
        expr = cards_in(scope, expr)
    if fits(expr.type, wanted):
        return expr
    if expr.type == NOTHING and wanted.kind in _CAN_BE_NOTHING:
        return ir.Const(wanted, wanted.blank)
    # A word such as `first` may belong to several enums; its place decides.
    if isinstance(expr, ir.Const) and _among(scope, expr.value, expr.type, wanted):
        return ir.Const(wanted, expr.value)
    return None


def _among(scope: Scope, value: Any, given: Type, wanted: Type) -> bool:
    if given.kind == wanted.kind == "list":
        return all(_among(scope, item, given.element, wanted.element) for item in value)
    return given.kind == wanted.kind == "enum" and value in scope.rules.enums[wanted.name].values


def fitted(scope: Scope, node: Node, expr: ir.Expr, wanted: Type, role: str = "this") -> ir.Expr:
    return converted(scope, expr, wanted) or scope.error(
        node,
        f"{role} must be {wanted.described()}, but it is {expr.type.described()}{advice(expr.type, wanted)}",
    )


def advice(given: Type, wanted: Type) -> str:
    many = given.kind in ("list", "zone")
    if wanted.kind == "number":
        return "; count it with count(...)" if many else '; name a stat after a "."' if given.kind == "card" else ""
    if wanted == TRUTH:
        return "; write count(...) > 0" if many else "; compare it with something"
    if many and wanted.kind in ("card", "player"):
        return '; pick one with "choose" or first(...), or go over them with "for each"'
    if (given.kind, wanted.kind) == ("card", "player"):
        return '; add ".owner"'
    if (given.kind, wanted.kind) == ("text", "enum"):
        return "; leave out the quotes"
    return ""


def as_list(scope: Scope, node: Node, expr: ir.Expr) -> ir.Expr:
    return fitted(scope, node, expr, list_of(UNKNOWN))


def several(scope: Scope, node: Node, expr: ir.Expr, item: Type, role: str = "this") -> ir.Expr:
    """One or more cards or players, as a list."""
    one = converted(scope, expr, item)
    if one is not None:
        return op(list_of(item), "list", one)
    return converted(scope, expr, list_of(item)) or fitted(scope, node, expr, item, role)


def member(item: ir.Expr, items: ir.Expr, before: ir.Expr | None = None) -> ir.Expr:
    """`item in items` without building the list. With `before`, a card that was there also counts."""
    if isinstance(items, ir.Over) and items.name == "where":
        seen = item.last_seen if isinstance(item, ir.Local) and item.last_seen else item
        test = ir.Bind(TRUTH, items.item, seen, items.body)
        return op(TRUTH, "and", member(item, items.items, before), test)
    if isinstance(items, ir.Op) and items.name == "join":
        return op(TRUTH, "or", *(member(item, part, before) for part in items.args))
    if isinstance(items, ir.Op) and items.name in ("cards", "face_up"):
        test_zone = op(TRUTH, "in_zone", item, items.args[0])
        if items.name == "face_up":
            test_zone = op(TRUTH, "and", test_zone, negated(op(TRUTH, "ignored", item)))
        return op(TRUTH, "or", test_zone, op(TRUTH, "left_zone", before, items.args[0])) if before else test_zone
    if isinstance(items, ir.Over) and isinstance(item, ir.Local | ir.Const):
        found = ir.Over(items.items.type, "where", items.items, items.item, op(TRUTH, "==", items.body, item))
        return op(TRUTH, ">", op(NUMBER, "count", found), data(0))
    return op(TRUTH, "in", item, items)
