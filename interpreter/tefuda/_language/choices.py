"""Checks the statements that ask a player: `choose`, `may` and `offer`."""

from typing import Any

from tefuda._language import names
from tefuda._language.analysis import telling_if_empty
from tefuda._language.checker import STATEMENTS, body, checks, condition, expression, items_of, typed
from tefuda._language.commands import RESERVED_VERBS, USAGE, command, is_built_in
from tefuda._language.conversions import constant, fitted
from tefuda._language.phrases import arguments, event_of, role_of, to_raise
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._language.statements import otherwise
from tefuda._model import tree
from tefuda._model.rules import Event, Variable, Verb
from tefuda._model.tree import Expr
from tefuda._model.types import NUMBER, PLAYER, Type, list_of
from tefuda._sources.diagnostics import suggest

_IN_WORDS = {"one": 1, "two": 2, "three": 3}


def _chooser(scope: Scope, node: Node) -> Expr:
    if (who := child(node, "path")) is None:
        return scope.you(scope.line, 'say who decides, as in "player chooses ..." or "player may ..."')
    return typed(scope, who, PLAYER, "whoever decides")


def how_many_of(scope: Scope, node: Node) -> Expr:
    """A game's own name comes before a number's."""
    if kind_of(node) == "NAME" and node in _IN_WORDS:
        own = expression(scope.rehearsal(), node) if names.is_a_value(scope, node) else None
        if own is None or own.type != NUMBER:
            return constant(NUMBER, _IN_WORDS[node])
    return typed(scope, node, NUMBER)


@checks(STATEMENTS, "may")
def _may(scope: Scope, node: Node) -> tree.Statement | None:
    phrase, inside = child(node, "phrase"), child(node, "body")
    name, site, player = phrase.children[0], scope.site(phrase), _chooser(scope, node)
    verb, deed = Verb(str(name), site=site), None
    only_a_word = name not in scope.rules.events and len(phrase.children) == 1 and inside is not None
    if is_built_in(scope, name) and not (only_a_word and name not in RESERVED_VERBS):
        deed = command(scope.inner(), phrase)
    elif not only_a_word and (event := event_of(scope, phrase, tuple(USAGE))):
        given = arguments(scope, phrase, event, complete=True)
        args = {i: typed(scope, given[i], event.params[i].type, role_of(event, i)) for i in sorted(given)}
        verb.event, verb.types = event, tuple(event.params[index].type for index in args)
        deed = tree.Raise(site, to_raise(scope, phrase, event, args))
    return tree.May(site, player, verb, deed, () if inside is None else body(scope, inside), otherwise(scope, node))


@checks(STATEMENTS, "choose", "may_choose")
def _choose(scope: Scope, node: Node) -> tree.Statement | None:
    optional, inside = node.data == "may_choose", child(node, "body")
    chooser, name = node if optional else node.children[0], child(node, "NAME")
    items_node = node.children[next(i for i, each in enumerate(node.children) if each is name) + 1]
    site, player, items = scope.site(name), _chooser(scope, chooser), items_of(scope, items_node)
    many = next((each for each in node.children if kind_of(each) in ("any_number", "up_to", "exactly")), None)
    how_many: Any = "one" if many is None else str(many.data)
    numbers = [how_many_of(scope, each) for each in (many.children if many is not None else ())]
    number, least = numbers[-1] if numbers else None, numbers[0] if numbers[1:] else None
    verb = Verb(names.new_name(scope, name), (items.type.element,), site=site)
    answer = items.type.element if many is None else list_of(items.type.element)
    telling, inner = telling_if_empty(items), scope if inside is None else scope.inner()
    verb.any_order = bool(tree.combinations_in(items))
    verb.secret = child(chooser, "secretly") is not None
    into = _secret_state(scope, name, answer) if verb.secret else inner.declare(verb.name, answer)
    taken, declined = None if inside is None else body(inner, inside), otherwise(scope, node)
    if into is None:
        return None
    return tree.Choose(site, player, verb, items, how_many, number, optional, into, telling, taken, declined, least)


def _secret_state(scope: Scope, name: Node, answer: Type) -> Variable | None:
    variable = scope.rules.variables.get(name)
    if variable is None or not variable.secret_values:
        advice = f'declare "{name}: {{type: ..., seen_by: owner}}" there'
        scope.error(name, f"a secret choice is kept in player_state; {advice}")
        return None
    scope.use("variable", variable.name)
    fitted(scope, name, tree.Mistake(answer), variable.type, f'what is chosen as "{name}"')
    return variable


@checks(STATEMENTS, "choose_mode", "may_choose_mode")
def _choose_mode(scope: Scope, node: Node) -> tree.Statement | None:
    *_, many, written = node.children
    optional, site = node.data == "may_choose_mode", scope.site(written.children[0].children[0])
    player, modes = _chooser(scope, node if optional else node.children[0]), dict[str, tree.Mode]()
    if not optional and child(node.children[0], "secretly") is not None:
        scope.error(many, "a mode cannot be chosen secretly")
    if many.children[1:]:
        scope.error(many, 'for modes, write "up to" or one number')
    number = how_many_of(scope, many.children[0]) if many.children else constant(NUMBER, len(written.children))
    for name, *test, inside in (mode.children for mode in written.children):
        if name in modes or name == "pass":
            scope.error(name, f'"{name}" is already a move here; pick another name')
        only_if = condition(scope.inner(mode="value"), test[0]) if test else None
        modes[name] = tree.Mode(Verb(str(name), site=site), only_if, body(scope, inside))
    return tree.ChooseMode(site, player, number, optional or many.data != "exactly", tuple(modes.values()))


@checks(STATEMENTS, "offer")
def _offer(scope: Scope, node: Node) -> tree.Statement | None:
    inside = child(node, "body")
    *actions, who = [each for each in node.children if kind_of(each) not in ("body", "otherwise")]
    site = scope.site(actions[0])
    offers = tree.Offers(site, tuple([each for name in actions if (each := _action_named(scope, name))]))
    player, taken = typed(scope, who, PLAYER), () if inside is None else body(scope, inside)
    return tree.Offer(site, player, Verb("pass", site=site), offers, taken, otherwise(scope, node) or ())


def _action_named(scope: Scope, node: Node) -> Event | None:
    actions = {name: event for name, event in scope.rules.events.items() if event.verb}
    if node not in actions:
        scope.error(node, f'there is no action "{node}"{suggest(node, actions)}')
    scope.use("event", str(node))
    return actions.get(node)
