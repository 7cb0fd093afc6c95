"""Lowers expressions."""

from collections.abc import Sequence
from functools import singledispatch

from tefuda._lowering.build import (
    NO_CARD,
    bound,
    certain,
    either,
    listed,
    mapped,
    op,
    plain,
    record_for,
    recorded,
    settled,
    where,
)
from tefuda._lowering.context import Context
from tefuda._lowering.expansions import ADJUSTED, MADE_OF_OTHERS
from tefuda._lowering.identity import zone_of
from tefuda._model import ir, tree
from tefuda._model.signatures import EVENT_KIND, FILTER
from tefuda._model.types import CARD, NEVER, PLAYER, TARGET, UNKNOWN, ZONE, Type, list_of


def value(context: Context, expr: tree.Expr) -> ir.Expr:
    if expr.known is not tree.UNDECIDED:
        return ir.Const(settled(expr.type), expr.known)
    if expr.type == UNKNOWN:
        return op("impossible", gives=NEVER)
    return context.held.get(expr) or lowered(expr, context)


@singledispatch
def lowered(expr: tree.Expr, context: Context) -> ir.Expr:
    raise ir.Unhandled("lowering", expr)


@lowered.register
def _name(name: tree.Name, context: Context) -> ir.Expr:
    return context.local(name.local)


@lowered.register
def _listing(listing: tree.Listing, context: Context) -> ir.Expr:
    return listed(settled(listing.type.element), *(value(context, item) for item in listing.items))


def read(counter: tree.Counter, context: Context) -> ir.Read:
    player = certain(value(context, counter.player)) if counter.player else None
    return ir.Read(counter.type, counter.variable, player)


@lowered.register
def _counter(counter: tree.Counter, context: Context) -> ir.Expr:
    return _unless_gone(context, read(counter, context))


@lowered.register
def _stat(stat: tree.Stat, context: Context) -> ir.Expr:
    found = ir.Stat(settled(stat.type), context.as_last_seen(value(context, stat.card)), stat.field, stat.printed)
    return found if stat.own_host else _unless_gone(context, found)


def _unless_gone(context: Context, stored: ir.Expr) -> ir.Expr:
    """A stored card reads as nothing once it has changed zone."""
    return op("watch" if context.continuous else "present", stored) if stored.type == CARD else stored


@lowered.register
def _zone(zone: tree.ZoneOf, context: Context) -> ir.Expr:
    return ir.ZoneOf(ZONE, zone.zone, certain(value(context, zone.player)) if zone.player else None)


@lowered.register
def _contents(contents: tree.Contents, context: Context) -> ir.Expr:
    name, zone = "face_up" if contents.face_up_only else "cards", value(context, contents.zone)
    if not (context.rules.grids and ir.may_be_unset(zone)):
        return op(name, zone)
    # Beyond the edge of a grid there are no cards.
    held = ir.Local(ZONE, "zone")
    return bound(held, zone, either(op("unset", held), listed(CARD), op(name, held)))


@lowered.register(tree.OfEach)
@lowered.register(tree.GridCards)
def _of_each(each: tree.OfEach, context: Context) -> ir.Expr:
    parts = mapped(value(context, each.items), context.local(each.item), value(context, each.part))
    return op("flatten", parts) if each.part.type == each.type else parts


@lowered.register
def _where(filter: tree.Where, context: Context) -> ir.Expr:
    return where(value(context, filter.items), context.local(filter.item), value(context, filter.test))


@lowered.register
def _recast(recast: tree.Recast, context: Context) -> ir.Expr:
    given = value(context, recast.value)
    if recast.type.kind != "list":
        return _recast_one(given, recast.type)
    wanted, item = recast.type.element, ir.Local(given.type.element, "it")
    if wanted != TARGET:
        given, item = where(given, item, op(f"is_{wanted.kind}", item)), ir.Local(TARGET, "it")
    return mapped(given, item, _recast_one(item, wanted))


def _recast_one(given: ir.Expr, wanted: Type) -> ir.Expr:
    return op(f"{given.type.kind}_as_target" if wanted == TARGET else f"as_{wanted.kind}", given)


@lowered.register
def _conditional(choice: tree.Conditional, context: Context) -> ir.Expr:
    cases = tuple([(value(context, test), value(context, then)) for test, then in choice.cases])
    return ir.Cases(settled(choice.type), cases, value(context, choice.otherwise))


@lowered.register
def _term(use: tree.TermUse, context: Context) -> ir.Expr:
    body = value(context, use.body)
    for param, arg in reversed(list(zip(use.params, use.args, strict=True))):
        if param:
            body = bound(context.local(param), value(context, arg), body)
    return body


@lowered.register
def _call(call: tree.Call, context: Context) -> ir.Expr:
    name, args = call.operation.name, [value(context, arg) for arg in call.args]
    if expansion := MADE_OF_OTHERS.get(name) or ADJUSTED.get(name):
        return expansion(context, call, *args)
    if call.item is None:
        return op(name, *args)
    items, item = ir.Local(args[0].type, "items"), context.local(call.item)
    given = zip(call.operation.params[1:], args[1:], strict=True)
    rest = [mapped(items, item, arg) if param.kind == "per_item" else arg for param, arg in given]
    return bound(items, args[0], op(name, items, *rest))


@lowered.register
def _forbidden(asked: tree.Forbidden, context: Context) -> ir.Expr:
    event, given = asked.phrase.event, asked.phrase.args
    open_args = [NO_CARD if each.type == CARD else op("left_open", gives=settled(each.type)) for each in event.params]
    args = [value(context, given[index]) if index in given else left for index, left in enumerate(open_args)]
    barred = op("forbidden_for_good" if asked.for_good else "forbidden", ir.Const(EVENT_KIND, event), recorded(*args))
    return op("and", op("guarded", plain(event.index)), barred)


@lowered.register
def _planned(planned: tree.Planned, context: Context) -> ir.Expr:
    phrase = planned.phrase
    args = with_actor(context, phrase, [value(context, arg) for arg in phrase.args.values()])
    return op("plan", ir.Const(EVENT_KIND, phrase.event), recorded(*args))


@lowered.register
def _past(past: tree.Past, context: Context) -> ir.Expr:
    event = past.phrase.event
    args = ir.Local(record_for(event), "args")
    asked = ir.Const(EVENT_KIND, event), as_filters(context, past.phrase), plain(past.whole_game)
    found = op("past", *asked, plain(context.reacting), gives=list_of(args.type))
    places = {each.name: plain(index) for index, each in enumerate(event.params)}
    parts = {each: op("argument", args, places[each.name], gives=each.type) for each in past.params}
    if past.test:
        test = value(context, past.test)
        for local, part in parts.items():
            test = bound(context.local(local), part, test)
        found = where(found, args, test)
    return mapped(found, args, parts[past.part] if past.part else plain(1))


def as_filters(context: Context, phrase: tree.Phrase) -> ir.Expr:
    """Tests of an event's arguments, with their values fixed now."""
    tests = []
    for index, written in phrase.args.items():
        wanted = value(context, written)
        if written.type == phrase.event.params[index].type:
            test = "is"
        else:
            test, wanted = ("zone", zone) if (zone := zone_of(wanted)) else ("in", wanted)
        tests.append(op("filter", plain(index), plain(test), wanted))
    return listed(FILTER, *tests)


def with_actor(context: Context, phrase: tree.Phrase, args: Sequence[ir.Expr]) -> tuple[ir.Expr, ...]:
    """An action that a rule raises is taken by the player who controls its first card, or else by `you`."""
    if phrase.event.verb is None:
        return tuple(args)
    fallback = context.local(phrase.you) if phrase.you else op("active")
    if (card := next((arg for arg in args if arg.type == CARD), None)) is None:
        return (*args, fallback)
    actor = ir.Local(PLAYER, "actor")
    return (*args, bound(actor, op("controller", card), either(op("unset", actor), fallback, actor)))
