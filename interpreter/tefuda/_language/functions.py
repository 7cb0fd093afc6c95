"""Checks calls of the built-in functions."""

from collections.abc import Callable
from typing import NamedTuple

from tefuda._language.conversions import data, fitted, op
from tefuda._language.names import NAME
from tefuda._language.scope import NO_PLAYER, Node, Scope
from tefuda._model import ir
from tefuda._model.types import CARD, CARDS, NUMBER, TEXT, TRUTH, UNKNOWN, Type, list_of

# How each is written, and how many arguments it takes.
USAGE = {
    "count": ("count(LIST)", (1,)),
    "copies": ("copies(CARD, CARDS)", (2,)),
    "sum": ("sum(LIST, NUMBER for it) or sum(NUMBERS)", (1, 2)),
    "max": ("max(NUMBER, NUMBER) or max(NUMBERS)", (1, 2)),
    "min": ("min(NUMBER, NUMBER) or min(NUMBERS)", (1, 2)),
    "highest": ("highest(LIST, NUMBER for it)", (2,)),
    "lowest": ("lowest(LIST, NUMBER for it)", (2,)),
    "top": ("top(LIST, NUMBER)", (2,)),
    "first": ("first(LIST)", (1,)),
    "last": ("last(LIST)", (1,)),
    "distinct": ("distinct(LIST)", (1,)),
    "random": ("random(LIST)", (1,)),
    "printed": ("printed(CARD).STAT", ()),
}
NUMBERS = list_of(NUMBER)


class Checker(NamedTuple):
    """The parts of the expression checker that arguments need."""

    expression: Callable[[Scope, Node], ir.Expr]
    typed: Callable[[Scope, Node, Type], ir.Expr]
    items: Callable[[Scope, Node], ir.Expr]
    for_each_item: Callable[[Scope, ir.Expr, Node], tuple[ir.Local, ir.Expr]]


def call(scope: Scope, node: Node, args: list[Node], check: Checker) -> ir.Expr:
    name = str(node)
    usage, counts = USAGE[name]
    if len(args) not in counts:
        return scope.error(node, f"write {usage}")
    if name in ("max", "min") and len(args) == 2:
        return op(NUMBER, "larger" if name == "max" else "smaller", *(check.typed(scope, a, NUMBER) for a in args))
    if name in ("max", "min", "sum") and len(args) == 1:
        return op(NUMBER, name, check.typed(scope, args[0], NUMBERS))
    if name == "copies":
        return _copies(check.typed(scope, args[0], CARD), check.typed(scope, args[1], CARDS))
    items = check.items(scope, args[0])
    element = items.type.element
    match name:
        case "count":
            return op(NUMBER, name, items)
        case "distinct":
            return op(items.type, name, items)
        case "top":
            return op(items.type, name, items, check.typed(scope, args[1], NUMBER))
        case "first" | "last":
            return op(element, name, items, data(element.blank))
        case "random":
            if scope.mode != "effect":
                return scope.error(node, "random() can only be used in an effect, since this is worked out many times")
            you = scope.names.get("you", NO_PLAYER)
            return op(element, name, items, data(element), data(scope.unit.source), you)
        case "sum":
            item, body = check.for_each_item(scope, items, args[1])
            return op(NUMBER, name, ir.Over(NUMBERS, "map", items, item, fitted(scope, args[1], body, NUMBER)))
    held = ir.Local(items.type, "items")
    item, key = check.for_each_item(scope, items, args[1])
    # A list of numbers ranks by its first number, then by its second, and so on.
    keys = ir.Over(UNKNOWN, "map", held, item, key if key.type == NUMBERS else fitted(scope, args[1], key, NUMBER))
    scope.unit.filters += 1
    return ir.Bind(items.type, held, items, op(items.type, "extreme", held, keys, data(name == "highest")))


def _copies(card: ir.Expr, cards: ir.Expr) -> ir.Expr:
    name, item = ir.Local(TEXT, "name"), ir.Local(CARD, "it")
    same = ir.Over(CARDS, "where", cards, item, op(TRUTH, "==", ir.Stat(TEXT, item, NAME), name))
    return ir.Bind(NUMBER, name, ir.Stat(TEXT, card, NAME), op(NUMBER, "count", same))
