"""Lowers an action: the moves that it offers, and taking one."""

from tefuda._lowering.build import NO_CARD, do, op, plain, recorded
from tefuda._lowering.context import Context
from tefuda._lowering.expressions import value
from tefuda._lowering.skills import limit_args
from tefuda._lowering.statements import reached
from tefuda._model import ir, tree
from tefuda._model.signatures import EVENT_KIND, TYPE_OF, VERB
from tefuda._model.types import CARD, PLAYER, TRUTH


def _arguments(context: Context, action: tree.Action) -> tuple[ir.Local, ...]:
    chosen = {local.name: context.local(local) for local, _ in action.choices}
    return tuple(chosen[param.name] for param in action.event.params[:-1])


def taking(context: Context, action: tree.Action) -> ir.Routine:
    site, args = action.site, _arguments(context, action)
    context.you = you = context.local(action.you)
    steps: ir.Block = [do(site, "spend", *limit_args(context, action.limit, NO_CARD))] if action.limit else []
    steps += [reached(context, site), ir.Raise(site, action.event, (*args, you))]
    return ir.Routine("action", (you, (ir.Local(VERB, "verb"), *args)), steps, site)


def offering(context: Context, offers: tree.Offers) -> ir.Routine:
    context.you = you = ir.Local(PLAYER, "you", never_unset=True)
    steps: ir.Block = []
    for event in offers.actions:
        action = event.verb and event.verb.perform
        assert isinstance(action, tree.Action)
        context.rename(action.you, you)
        steps += _moves(context, action)
    return ir.Routine("moves", (you,), steps, offers.site)


def _moves(context: Context, action: tree.Action) -> ir.Block:
    """Asking what is forbidden is slow, so the loops ask only if something could be."""
    site, event, args = action.site, action.event, _arguments(context, action)
    chosen = {local for local, _ in action.choices}
    late = any(isinstance(each, tree.Name) and each.local in chosen for each in tree.walk(action.test))
    kind, hook, to_all = ir.Const(EVENT_KIND, event), plain(event.forbid), ir.Local(TRUTH, "to_all")
    concerned: ir.Expr = to_all
    for card in (arg for arg in args if arg.type == CARD):
        concerned = op("or", concerned, op("has_skill", card, hook))
    allowed = op("not", op("and", concerned, op("forbidden", kind, recorded(*args, context.you))))
    careful = [ir.Let(site, to_all, op("forbidden_to_all", kind, hook)), *_loops(context, action, late, [allowed])]
    steps: ir.Block = [ir.If(site, op("guarded", plain(event.index)), careful, _loops(context, action, late, []))]
    if action.limit:
        steps = [ir.If(site, op("allowed", *limit_args(context, action.limit, NO_CARD)), steps)]
    return [ir.If(site, value(context, action.test), steps)] if action.test and not late else steps


def _loops(context: Context, action: tree.Action, late: bool, tests: list[ir.Expr]) -> ir.Block:
    assert action.event.verb
    site = action.site
    steps: ir.Block = [ir.Offer(site, action.event.verb, _arguments(context, action))]
    for test in [value(context, action.test), *tests] if action.test and late else tests:
        steps = [ir.If(site, test, steps)]
    for local, items in reversed(action.choices):
        steps = [ir.ForEach(site, context.local(local), _options(context, items), steps, pure=True)]
    return steps


def _options(context: Context, items: tree.Expr) -> ir.Expr:
    """Of combinations that differ only in which copy of a card they take, one is enough."""
    context.on_offer.update(combinations := tree.combinations_in(items))
    options = value(context, items)
    if not (combinations and options.type.element.kind == "list"):
        return options
    return op("once_each", options, ir.Const(TYPE_OF, options.type.element), context.you)
