"""Checks `times(...)` and `every(...)`, which ask what has happened this turn or this game."""

from functools import partial, reduce

from tefuda._language import analysis
from tefuda._language.checker import EXPRESSIONS, Hint, checks, condition
from tefuda._language.conversions import call
from tefuda._language.phrases import arguments, event_of, filters, without_source
from tefuda._language.scope import MISTAKE, Node, Scope, child, kind_of
from tefuda._model import tree
from tefuda._model.rules import RECALLED
from tefuda._model.tree import Expr
from tefuda._model.types import CARDS, NUMBER, list_of
from tefuda._sources.diagnostics import suggest

_NO_SOURCE = (
    '"times" and "every" do not know the source of a past event; count it as it happens, '
    'with "keeps total = 0" and "after {verb} by this: this.total += 1"'
)


@checks(EXPRESSIONS, "times", "every")
def _recalled(scope: Scope, node: Node, hint: Hint) -> Expr:
    wanted = child(node, "NAME") if node.data == "every" else None
    found = [_of_one_event(scope, node, each, wanted) for each in node.children if kind_of(each) == "phrase"]
    if any(isinstance(each, tree.Mistake) for each in found):
        return MISTAKE
    if wanted is None:
        return reduce(partial(call, "+"), [call("count", each) for each in found])
    if len({each.type for each in found}) > 1:
        return scope.error(wanted, f'"{wanted}" is not the same kind of thing in all these events')
    return reduce(partial(call, "join"), found)


def _of_one_event(scope: Scope, node: Node, written: Node, wanted: Node) -> Expr:
    if (event := event_of(scope, written)) is None:
        return MISTAKE
    if (by := without_source(written, event)[1]) is not None:
        return scope.error(by, _NO_SOURCE.format(verb=event.name))
    given = arguments(scope, written, event)
    phrase = filters(scope, event, given)
    for index, value in phrase.args.items():
        if value.type == CARDS and not isinstance(tree.opened(value), tree.Contents):
            name = event.params[index].name
            advice = f'give one card or a zone here, and the rest as a condition: "this turn if {name} ..."'
            return scope.error(given[index], f"a list holds cards as they are now, not as they were; {advice}")
    params = {each.name: tree.Local(each.type, each.name) for each in event.params if each.name}
    if wanted is not None and wanted not in params:
        return scope.error(wanted, f'"{event.name}" has no part "{wanted}"{suggest(wanted, params)}')
    inner, guard = scope.inner(mode="value", names=scope.names | params), child(node, "guard")
    test = None if guard is None else condition(inner, guard.children[0])
    # It would be the source of the skill's own event, which nobody means here.
    if test and any(isinstance(each, tree.Name) and each.local in scope.unit.sources for each in tree.walk(test)):
        return scope.error(guard, _NO_SOURCE.format(verb=event.name))
    whole_game = child(node, "SO_FAR").endswith("game")
    # Every match remembers it, so that a position is the same whichever cards are left in it.
    analysis.hear(scope.rules.needs, tree.Phrase(event, {}), RECALLED)
    event.kept_all_game |= whole_game
    part = None if wanted is None else params[wanted]
    return tree.Past(list_of(part.type if part else NUMBER), phrase, whole_game, tuple(params.values()), test, part)
