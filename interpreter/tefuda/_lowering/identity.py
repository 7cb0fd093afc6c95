"""Whether two values are the same, and whether one is in a list."""

from tefuda._lowering.build import bound, is_empty, mapped, op, where
from tefuda._lowering.context import Context
from tefuda._model import ir
from tefuda._model.types import CARD, CARDS, TRUTH


def as_it_is_now(context: Context, value: ir.Expr) -> ir.Expr:
    """With any card that the event has just moved in place of a reference to it from before."""
    if not context.moved or isinstance(value, ir.Const) or any(value is now for _, now in context.moved):
        return value
    card = ir.Local(CARD, "card")
    if value.type == CARDS:
        return mapped(value, card, as_it_is_now(context, card))
    if value.type != CARD:
        return value
    stored = value.args[0] if isinstance(value, ir.Op) and ir.is_op(value, "present") else None
    cases = tuple([(op("==", card, before), now) for before, now in context.moved])
    return bound(card, stored or value, ir.Cases(CARD, cases, op("present", card) if stored else card))


def compared(context: Context, sign: str, one: ir.Expr, other: ir.Expr) -> ir.Expr:
    return op(sign, as_it_is_now(context, one), as_it_is_now(context, other))


def without(context: Context, items: ir.Expr, others: ir.Expr) -> ir.Expr:
    if not context.moved or items.type != CARDS:
        return op("without", items, others)
    card, unwanted = ir.Local(CARD, "it"), ir.Local(others.type, "others")
    kept = where(items, card, op("not", op("in", as_it_is_now(context, card), unwanted)))
    return bound(unwanted, as_it_is_now(context, others), kept)


def member(context: Context, item: ir.Expr, items: ir.Expr, before: ir.Expr | None = None) -> ir.Expr:
    """`item in items` without building the list. With `before`, a card that was there also counts."""
    if isinstance(items, ir.Over) and items.name == "where":
        test = bound(items.item, context.as_last_seen(item), items.body)
        return op("and", member(context, item, items.items, before), test)
    if isinstance(items, ir.Op) and ir.is_op(items, "join"):
        return op("or", *(member(context, item, part, before) for part in items.args))
    if isinstance(items, ir.Op) and (zone := zone_of(items)):
        there = op("in_zone", item, zone)
        if ir.is_op(items, "face_up"):
            there = op("and", there, op("not", op("ignored", item)))
        return op("or", there, op("left_zone", before, zone)) if before else there
    if context.moved and before and (inside := _member_of_parts(context, item, items, before)):
        return inside
    if isinstance(items, ir.Over) and isinstance(item, ir.Local | ir.Const):
        return op("not", is_empty(where(items.items, items.item, compared(context, "==", items.body, item))))
    return op("in", as_it_is_now(context, item), as_it_is_now(context, items))


def _member_of_parts(context: Context, item: ir.Expr, items: ir.Expr, before: ir.Expr) -> ir.Expr | None:
    """A card that has just left a zone still counts as in any list that is made from that zone."""

    def among(part: ir.Expr) -> ir.Expr:
        return member(context, item, part, before)

    match items:
        case ir.Bind():
            return bound(items.local, items.value, among(items.body))
        case ir.Cases():
            return ir.Cases(TRUTH, tuple([(test, among(then)) for test, then in items.cases]), among(items.otherwise))
        case ir.Op(args=(ir.Over() as each,)) if items.operation.name == "flatten":
            return op("not", is_empty(where(each.items, each.item, among(each.body))))
    return None


def zone_of(items: ir.Expr) -> ir.Expr | None:
    """The zone, which may be unset, if the list is just its cards."""
    if not (isinstance(items, ir.Op) and ir.is_op(items, "cards", "face_up")):
        return None
    zone = items.args[0]
    return zone.args[0] if isinstance(zone, ir.Op) and ir.is_op(zone, "certain") else zone
