"""The entries of the table that lowering rewrites. No back end needs code for one that is made of others."""

from collections.abc import Callable

from tefuda._lowering.build import NO_PLAYER, bound, listed, mapped, op, plain, where
from tefuda._lowering.context import Context
from tefuda._lowering.identity import compared, member, without
from tefuda._model import ir, tree
from tefuda._model.rules import FACE_FIELDS, KEYWORDS_FIELD, TYPES_FIELD, Field
from tefuda._model.signatures import TYPE_OF
from tefuda._model.types import CARD, NUMBER, TEXT

# Each takes the context, the call and its lowered arguments.
Expansion = Callable[..., ir.Expr]
MADE_OF_OTHERS: dict[str, Expansion] = {}
ADJUSTED: dict[str, Expansion] = {}  # these still come to the entry itself


def _expands(table: dict[str, Expansion], *names: str) -> Callable[[Expansion], Expansion]:
    def register(expansion: Expansion) -> Expansion:
        table.update(dict.fromkeys(names, expansion))
        return expansion

    return register


def _stat(card: ir.Expr, field: Field) -> ir.Expr:
    return ir.Stat(field.type, card, field)


@_expands(ADJUSTED, "and", "or")
def _logic(context: Context, call: tree.Call, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    # A constant on the left that decided the whole would have made the call a constant.
    return right if isinstance(left, ir.Const) else op(call.operation.name, left, right)


@_expands(ADJUSTED, "==", "!=")
def _equality(context: Context, call: tree.Call, one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return compared(context, call.operation.name, one, other)


@_expands(ADJUSTED, "without")
def _without(context: Context, call: tree.Call, items: ir.Expr, others: ir.Expr) -> ir.Expr:
    return without(context, items, others)


@_expands(ADJUSTED, "is_nothing")
def _is_nothing(context: Context, call: tree.Call, card: ir.Expr) -> ir.Expr:
    card = card.args[0] if isinstance(card, ir.Op) and ir.is_op(card, "present") else card
    if not context.rules.reads_all_cards:
        return op("is_nothing", card)
    held = ir.Local(CARD, "card")
    return bound(held, card, op("and", op("is_nothing", held), op("not", op("in_pool", held))))


@_expands(MADE_OF_OTHERS, "any", "no")
def _any(context: Context, call: tree.Call, items: ir.Expr) -> ir.Expr:
    return op(">" if call.operation.name == "any" else "==", op("count", items), plain(0))


@_expands(MADE_OF_OTHERS, "other")
def _other(context: Context, call: tree.Call, cards: ir.Expr, this: ir.Expr) -> ir.Expr:
    card = ir.Local(CARD, "it")
    return where(cards, card, compared(context, "!=", card, this))


@_expands(ADJUSTED, "in")
def _in(context: Context, call: tree.Call, item: ir.Expr, items: ir.Expr) -> ir.Expr:
    if isinstance(item, ir.Local | ir.Const) or item.type != CARD:
        return member(context, item, items)
    held = ir.Local(CARD, "it")
    return bound(held, item, member(context, held, items))


@_expands(MADE_OF_OTHERS, "is")
def _is(context: Context, call: tree.Call, card: ir.Expr, type: ir.Expr) -> ir.Expr:
    return op("in", type, _stat(card, TYPES_FIELD))


@_expands(MADE_OF_OTHERS, "has")
def _has(context: Context, call: tree.Call, card: ir.Expr, keyword: ir.Expr) -> ir.Expr:
    return op("in", keyword, _stat(context.as_last_seen(card), KEYWORDS_FIELD))


@_expands(ADJUSTED, "controller", "keywords")
def _as_last_seen(context: Context, call: tree.Call, card: ir.Expr) -> ir.Expr:
    return op(call.operation.name, context.as_last_seen(card))


@_expands(MADE_OF_OTHERS, "copies")
def _copies(context: Context, call: tree.Call, card: ir.Expr, cards: ir.Expr) -> ir.Expr:
    name, item = ir.Local(TEXT, "name"), ir.Local(CARD, "it")
    same = where(cards, item, op("==", _stat(item, FACE_FIELDS["name"]), name))
    return bound(name, _stat(card, FACE_FIELDS["name"]), op("count", same))


@_expands(MADE_OF_OTHERS, "sum_of")
def _sum_of(context: Context, call: tree.Call, items: ir.Expr, number: ir.Expr) -> ir.Expr:
    assert call.item
    return op("sum", mapped(items, context.local(call.item), number))


@_expands(MADE_OF_OTHERS, "values")
def _values(context: Context, call: tree.Call, items: ir.Expr, value: ir.Expr) -> ir.Expr:
    assert call.item
    return mapped(items, context.local(call.item), value)


@_expands(MADE_OF_OTHERS, "joined")
def _joined(context: Context, call: tree.Call, lists: ir.Expr) -> ir.Expr:
    return op("flatten", lists)


@_expands(MADE_OF_OTHERS, "subsets", "sets", "runs", "runs_alike")
def _combinations(context: Context, call: tree.Call, given: ir.Expr, sizes: ir.Expr, *keys: ir.Expr) -> ir.Expr:
    items, are_runs = ir.Local(given.type, "items"), call.operation.word == "runs"
    lists = [mapped(items, context.local(call.item), key) for key in keys] if call.item else []
    lists += [listed(NUMBER)] * (1 + are_runs - len(lists))
    chooser = ir.Const(TYPE_OF, given.type.element), context.you if call in context.on_offer else NO_PLAYER
    return bound(items, given, op("find_runs" if are_runs else "find_sets", items, sizes, *lists, *chooser))


@_expands(MADE_OF_OTHERS, "random", "random_several")
def _random(context: Context, call: tree.Call, items: ir.Expr, *count: ir.Expr) -> ir.Expr:
    luck = plain(context.site.source), context.local(call.you) if call.you else NO_PLAYER
    return op("pick_several" if count else "pick", items, *count, ir.Const(TYPE_OF, items.type.element), *luck)
