"""Checks an action's arguments, condition and limit."""

from tefuda._language import timing
from tefuda._language.conversions import data, negated, op
from tefuda._language.expressions import condition, items_of
from tefuda._language.scope import MISTAKE, Scope
from tefuda._model import ir
from tefuda._model.rules import Event
from tefuda._model.site import Site
from tefuda._model.types import CARD, NUMBER, TRUTH, UNKNOWN
from tefuda._sources.access import entries, scalar
from tefuda._sources.nodes import Node, Scalar


def argument_lists(scope: Scope, action: Node) -> list[tuple[ir.Local, ir.Expr]]:
    """Each name under `with`, and the list that it is chosen from."""
    scope.mode = "value"
    found: list[tuple[ir.Local, ir.Expr]] = []
    for key, text in entries(action, "with"):
        assert isinstance(text, Scalar)
        inner = scope.inner(text=text, loops=len(found))
        tree = inner.parsed("value")
        items = MISTAKE if tree is None else items_of(inner, tree)
        found.append((scope.declare(key.text, items.type.element), items))
    return found


def check_action(scope: Scope, action: Event, node: Node) -> None:
    """Fills in the routines that offer and perform it."""
    assert action.verb and action.moves
    site, you = Site(action.at, scope.unit.source), action.moves.params[0]
    assert isinstance(you, ir.Local)
    scope.names["you"] = you
    choices = argument_lists(scope, node)
    chosen = {local.name: local for local, _ in choices}
    args = tuple(chosen[param.name] for param in action.params[:-1])
    action.verb.types, action.verb.site = tuple(arg.type for arg in args), site
    early: list[ir.Expr] = []  # tests that need no argument
    late: list[ir.Expr] = []
    spend: ir.Block = []
    inner = scope.inner(text=scalar(node, "limit"))
    if inner.text and (tree := inner.parsed("limit")) is not None:
        limit = timing.limit_args(inner, timing.limit(inner, tree))
        early.append(op(TRUTH, "allowed", *limit))
        spend.append(ir.Do(site, "spend", limit, written=False))
    inner = scope.inner(text=scalar(node, "if"), loops=len(args))
    if inner.text and (tree := inner.parsed("value")) is not None:
        scope.unit.used_locals.clear()
        test = condition(inner, tree)
        (late if scope.unit.used_locals & set(args) else early).append(test)
    offer = _only_if(late, [ir.Offer(site, action.verb, args, written=False)])
    action.moves.body[:] = _only_if(early, _unless_forbidden(action, (*args, you), choices, offer))
    move = ir.Local(UNKNOWN, "verb"), *args
    action.verb.perform = ir.Routine("action", (you, move), [*spend, ir.Raise(site, action, (*args, you))], site)


def _only_if(tests: list[ir.Expr], steps: ir.Block) -> ir.Block:
    for test in tests:
        steps = [ir.If(steps[0].site, test, steps, written=False)]
    return steps


def _unless_forbidden(
    action: Event, args: tuple[ir.Local, ...], choices: list[tuple[ir.Local, ir.Expr]], offer: ir.Block
) -> ir.Block:
    """Loops over the arguments. Asking what is forbidden is slow, so it asks only if something could be."""
    site, to_all = offer[0].site, ir.Local(TRUTH, "to_all")
    concerned: ir.Expr = to_all
    for card in (arg for arg in args if arg.type == CARD):
        concerned = op(TRUTH, "or", concerned, op(TRUTH, "has_skill", card, data(action.forbid)))
    asked = op(TRUTH, "forbidden", data(action), op(UNKNOWN, "list", *args))
    careful = _only_if([negated(op(TRUTH, "and", concerned, asked))], offer)
    for local, items in reversed(choices):
        careful = [ir.ForEach(site, local, items, careful, pure=True, written=False)]
        offer = [ir.ForEach(site, local, items, offer, pure=True, written=False)]
    ahead = ir.Let(site, to_all, op(TRUTH, "forbidden_to_all", data(action), data(action.forbid)), written=False)
    return [ir.If(site, op(NUMBER, "guarded", data(action.index)), [ahead, *careful], offer, written=False)]
