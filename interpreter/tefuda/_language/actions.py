"""Checks an action's arguments, condition and limit."""

from tefuda._language import timing
from tefuda._language.analysis import note_needs
from tefuda._language.checker import condition, items_of
from tefuda._language.scope import MISTAKE, Scope
from tefuda._model import tree
from tefuda._model.rules import Event
from tefuda._model.site import Site
from tefuda._model.types import PLAYER
from tefuda._sources.access import entries, scalar
from tefuda._sources.nodes import Node, Scalar


def argument_lists(scope: Scope, action: Node) -> list[tuple[tree.Local, tree.Expr]]:
    """Each name under `with`, and the list that it is chosen from."""
    scope.mode = "value"
    found: list[tuple[tree.Local, tree.Expr]] = []
    for key, text in entries(action, "with"):
        assert isinstance(text, Scalar)
        inner = scope.inner(text=text, loops=len(found))
        syntax = inner.parsed("value")
        items = MISTAKE if syntax is None else items_of(inner, syntax)
        found.append((scope.declare(key.text, items.type.element), items))
    return found


def check_action(scope: Scope, action: Event, node: Node) -> None:
    """Fills in its verb."""
    assert action.verb
    site, you = Site(action.at, scope.unit.source), scope.declare("you", PLAYER)
    choices = argument_lists(scope, node)
    types = {local.name: local.type for local, _ in choices}
    limit = test = None
    inner = scope.inner(text=scalar(node, "limit"))
    if inner.text and (syntax := inner.parsed("limit")) is not None:
        limit = timing.limit(inner, syntax)
    inner = scope.inner(text=scalar(node, "if"), loops=len(choices))
    if inner.text and (syntax := inner.parsed("value")) is not None:
        test = condition(inner, syntax)
    action.verb.types, action.verb.site = tuple(types[param.name] for param in action.params[:-1]), site
    action.verb.any_order = any(tree.combinations_in(items) for _, items in choices)
    action.verb.perform = tree.Action(site, action, you, tuple(choices), limit, test)
    note_needs(scope.unit.needs, scope.rules, action.verb.perform)
