"""Checks the statements that ask a player: `choose`, `may` and `offer`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tefuda._language.conversions import data, fitted, negated, op
from tefuda._language.expressions import items_of, typed
from tefuda._language.phrases import arguments, event_of, with_actor
from tefuda._language.primitives import PRIMITIVES
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._model import ir
from tefuda._model.rules import Event, Verb
from tefuda._model.site import Site
from tefuda._model.types import NUMBER, PLAYER, TRUTH, UNKNOWN
from tefuda._sources.diagnostics import suggest
from tefuda._sources.limits import MAX_LIST

_PASSED = ir.Op(TRUTH, "passed")
_Check = Callable[[Scope, Node], ir.Block]


@dataclass
class Choices:
    """Its fields are the parts of the statement checker that these statements need.

    A skill that is only one optional statement passes `accepted`: what to do once the player agrees.
    If they decline, such a skill has done nothing at all.
    """

    body: _Check
    otherwise: _Check
    path: Callable[[Scope, Node], ir.Expr]
    command: _Check
    new_name: Callable[[Scope, Node], str]

    def _chooser(self, scope: Scope, node: Node) -> ir.Expr:
        who = child(node, "path")
        if who is None:
            return scope.you(scope.line, 'say who decides, as in "player chooses ..." or "player may ..."')
        return fitted(scope, who, self.path(scope, who), PLAYER, "whoever decides")

    def _outcomes(self, scope: Scope, node: Node, site: Site, taken: ir.Block, sole: bool) -> ir.If:
        declined: ir.Block = [ir.Stop(site, declined=True, written=False)] if sole else self.otherwise(scope, node)
        return ir.If(site, _PASSED, declined, taken, written=False)

    def may(self, scope: Scope, node: Node, accepted: ir.Block | None = None) -> ir.Block:
        phrase, inside = child(node, "phrase"), child(node, "body")
        name, site, player = phrase.children[0], scope.site(phrase), self._chooser(scope, node)
        steps: ir.Block = []
        verb, taken = Verb(str(name), site=site), list(accepted or [])
        args: tuple[ir.Expr, ...] = ()
        if name in PRIMITIVES:
            taken += self.command(scope.inner(), phrase)
        elif (name in scope.rules.events or len(phrase.children) > 1 or inside is None) and (
            event := event_of(scope, phrase, tuple(PRIMITIVES))
        ):
            scope.use("event", event.name)
            given = arguments(scope, phrase, event, complete=True)
            held: list[ir.Expr] = []
            for index in sorted(given):
                held.append(local := ir.Local(event.params[index].type, event.params[index].name))
                value = typed(scope, given[index], local.type, f'the {local.name} of "{name}"')
                steps.append(ir.Let(site, local, value, written=False))
            verb.event, verb.types = event, tuple(each.type for each in held)
            args = with_actor(scope, phrase, event, held)
            taken.append(ir.Raise(site, event, args, written=False))
        taken += self.body(scope, inside) if inside is not None else []
        ask = ir.Do(site, "may", (player, data(verb), *args), suspends=True)
        return [*steps, ask, self._outcomes(scope, node, site, taken, accepted is not None)]

    def choose(self, scope: Scope, node: Node, accepted: ir.Block | None = None) -> ir.Block:
        optional, inside = node.data == "may_choose", child(node, "body")
        chooser = node if optional else node.children[0]
        name = child(node, "NAME")
        items_node = node.children[next(i for i, each in enumerate(node.children) if each is name) + 1]
        site, player = scope.site(name), self._chooser(scope, chooser)
        items, concealed = _options(scope, items_node)
        many = next((each for each in node.children if kind_of(each) in ("any_number", "up_to", "exactly")), None)
        verb = Verb(self.new_name(scope, name), (items.type.element,), site=site)
        if many is None:
            ask = ir.Do(site, "choose_one", (player, data(verb), items, data(optional), concealed), suspends=True)
            answer, nothing = ir.Op(items.type.element, "chosen"), _PASSED
        else:
            most = typed(scope, many.children[0], NUMBER) if many.children else data(MAX_LIST)
            least = most if many.data == "exactly" else data(0)
            args = player, data(verb), items, least, most, data(optional), concealed
            ask = ir.Do(site, "choose_many", args, suspends=True)
            answer = ir.Op(items.type, "answer")
            # Choosing none of "any" or "up to" is an answer like any other.
            nothing = negated(answer) if optional or many.data == "exactly" else data(False)  # type: ignore[assignment]
        inner = scope if inside is None else scope.inner()
        keep: ir.Statement
        if child(chooser, "secretly") is not None:
            verb.secret = True
            keep = _into_secret(scope, name, player, answer, site)
        else:
            keep = ir.Let(site, inner.declare(verb.name, answer.type), answer, written=False)
        if inside is None:
            stop = ir.Stop(site, declined=accepted is not None, written=False)
            return [ask, ir.If(site, nothing, [stop], written=False), keep, *(accepted or [])]
        outcomes = self._outcomes(
            scope, node, site, [keep, *(accepted or []), *self.body(inner, inside)], accepted is not None
        )
        outcomes.condition = nothing
        return [ask, outcomes]

    def offer(self, scope: Scope, node: Node) -> ir.Block:
        inside = child(node, "body")
        *names, who = [each for each in node.children if kind_of(each) not in ("body", "otherwise")]
        site = scope.site(names[0])
        actions = moves_of([each for name in names if (each := action_named(scope, name))], site)
        args = typed(scope, who, PLAYER), data(Verb("pass", site=site)), data(actions)
        taken = [] if inside is None else self.body(scope, inside)
        outcome = ir.If(site, ir.Op(TRUTH, "answer"), taken, self.otherwise(scope, node), written=False)
        return [ir.Do(site, "offer", args, suspends=True), outcome]


def _options(scope: Scope, node: Node) -> tuple[ir.Expr, ir.Expr]:
    """The list to choose from, and whether its being empty could be a secret."""
    unit = scope.unit
    hidden, filters, unit.open_zones = unit.hidden_reads, unit.filters, 0
    items = items_of(scope, node)
    if unit.filters == filters:
        return items, data(False)
    return items, data(True) if unit.hidden_reads > hidden else op(TRUTH, "any_face_down", data(unit.open_zones))


def _into_secret(scope: Scope, name: Node, player: ir.Expr, answer: ir.Expr, site: Site) -> ir.Statement:
    variable = scope.rules.variables.get(name)
    if variable is None or not variable.secret_values:
        scope.error(
            name,
            f'a secret choice is kept in player_state; declare "{name}: {{type: ..., seen_by: owner}}" there',
        )
        return ir.Stop(site)
    scope.use("variable", variable.name)
    value = fitted(scope, name, answer, variable.type, f'what is chosen as "{name}"')
    return ir.Store(site, ir.Read(variable.type, variable, player), value, written=False)


def action_named(scope: Scope, node: Node) -> Event | None:
    actions = {name: event for name, event in scope.rules.events.items() if event.verb}
    if node not in actions:
        scope.error(node, f'there is no action "{node}"{suggest(node, actions)}')
    scope.use("event", str(node))
    return actions.get(node)


def moves_of(actions: Sequence[Event], site: Site) -> ir.Routine:
    """One routine that gives a player's moves for all these actions."""
    you = ir.Local(PLAYER, "you")
    steps: ir.Block = []
    for action in actions:
        assert action.moves is not None
        # An action that is checked later fills in its block, which is shared with this one.
        steps.append(ir.Let(site, action.moves.params[0], you, written=False))
        steps.append(ir.If(site, ir.Const(UNKNOWN, True), action.moves.body, written=False))
    return ir.Routine("moves", (you,), steps, site)
