"""Checks `tell`, which lets players know something of cards that they cannot see."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from tefuda._language.checker import STATEMENTS, checks, expression
from tefuda._language.conversions import one_or_list
from tefuda._language.scope import Node, Scope
from tefuda._model import tree
from tefuda._model.rules import ABILITIES
from tefuda._model.types import CARD, CARDS, PLAYER, Type

_USAGE = 'write "tell PLAYERS which of CARDS where CONDITION", or "tell PLAYERS whether any CARDS where CONDITION"'
_Fixed = tuple[tree.Local | None, tree.Expr]


@checks(STATEMENTS, "tell")
def _tell(scope: Scope, node: Node) -> tree.Statement | None:
    _, who, word, written = node.children
    players, which = one_or_list(scope, who, expression(scope, who), PLAYER), word != "whether"
    cards = _spelt_out(expression(scope.inner(mode="value"), written))
    if isinstance(cards, tree.Call) and cards.operation.name in ("any", "no") and not which:
        cards = _spelt_out(cards.args[0])
    if not (isinstance(cards, tree.Where) and cards.type == CARDS):
        if not any(isinstance(each, tree.Mistake) for each in tree.walk(cards)):
            scope.error(written, _USAGE)
        return None
    varying = {cards.item}
    fixed = tuple(dict.fromkeys(_fixed_parts(cards.test, varying)))
    if any(_is_about_play(each) and _mentions(each, varying) for each in tree.walk(cards.test)):
        scope.error(written, "players can be told only of what is printed on a card, not of its state or place")
    description = tree.Description(scope.site(node), cards.item, cards.test, fixed)
    if not any(_holds_cards(part.type) for _, part in fixed):
        scope.rules.timeless.add(description)
    return tree.Tell(description.site, players, cards, which, description)


def _spelt_out(expr: tree.Expr) -> tree.Expr:
    """What a term stands for, with its arguments in place of its parameters."""
    while isinstance(expr, tree.TermUse):
        expr = _filled_in(expr.body, {param: arg for param, arg in zip(expr.params, expr.args, strict=True) if param})
    return expr


def _filled_in(part: Any, args: dict[tree.Local, tree.Expr]) -> Any:
    if isinstance(part, tuple):
        return tuple(_filled_in(each, args) for each in part)
    if not isinstance(part, tree.Expr) or not _mentions(part, set(args)):
        return part
    if isinstance(part, tree.Name):
        return args[part.local]
    names = [each.name for each in fields(part) if each.name not in ("type", "known", "site")]
    return replace(part, **{name: _filled_in(getattr(part, name), args) for name in names})


def _mentions(node: tree.Node, names: set[tree.Local]) -> bool:
    return any(isinstance(each, tree.Name) and each.local in names for each in tree.walk(node))


def _fixed_parts(part: object, varying: set[tree.Local]) -> Iterator[_Fixed]:
    """The largest parts that do not depend on the card. `varying` gains the names that do."""
    if isinstance(part, tuple):
        for each in part:
            yield from _fixed_parts(each, varying)
    elif not isinstance(part, tree.Expr) or part.known is not tree.UNDECIDED:
        return
    elif not _mentions(part, varying):
        yield None, part
    elif isinstance(part, tree.TermUse):
        for param, arg in zip(part.params, part.args, strict=True):
            if param and _mentions(arg, varying):
                varying.add(param)
                yield from _fixed_parts(arg, varying)
            elif param:
                yield param, arg
        yield from _fixed_parts(part.body, varying)
    else:
        if isinstance(part, tree.Where | tree.OfEach | tree.Call) and part.item:
            varying.add(part.item)
        yield from _fixed_parts(tuple(reversed(tree.parts(part))), varying)


def _is_about_play(node: tree.Node) -> bool:
    match node:
        case tree.Stat():
            return node.field.role in ("state", "kept") or node.field.name in ("owner", "host")
        case tree.Call():
            return bool(node.operation.reads & ~ABILITIES) or node.operation.name in ("controller", "is_nothing")
    return isinstance(node, tree.Counter | tree.Contents | tree.Forbidden | tree.Past)


def _holds_cards(type: Type) -> bool:
    return type == CARD or type.kind in ("target", "event") or (type.item is not None and _holds_cards(type.item))
