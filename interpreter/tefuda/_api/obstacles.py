"""Why a card cannot be played: the very part of an action's conditions that it fails.

They are worked out in other deals of what the player cannot see, so that an answer tells no secret.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from tefuda._api.foresight import possible_worlds
from tefuda._api.match import Match
from tefuda._api.places import Place
from tefuda._api.questions import statement_at
from tefuda._model import tree
from tefuda._model.inlining import inlined
from tefuda._model.rules import NAME, Event, Limit, Verb
from tefuda._model.site import Site
from tefuda._model.types import CARD, CARDS, Type
from tefuda._runtime.bans import forbidden, forbidder
from tefuda._runtime.deadlines import allowed
from tefuda._runtime.driver import guarded
from tefuda._runtime.faults import Fault
from tefuda._runtime.knowledge import sees
from tefuda._runtime.requirements import evaluate
from tefuda._runtime.spelling import spell
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import NOWHERE

Names = dict[tree.Local, Any]
_MOST_TRIED = 20  # values of an argument that is not the card in question
_ORDERINGS = ("<", "<=", ">", ">=")
_SITE = Site(NOWHERE, "a condition")


class Obstacle(NamedTuple):
    """The card `fails` a test, is `not_among` a list, or is in `no_set` of those on offer.

    Or the action has `none` to choose from, is at its `limit`, is `forbidden`, or comes `later`.
    """

    verb: Verb
    kind: Literal["fails", "not_among", "no_set", "none", "limit", "forbidden", "later"]
    expr: tree.Expr | None = None
    cards: tuple[tuple[tree.Local, str], ...] = ()  # the card that each name in it stands for
    terms: tuple[str, ...] = ()  # through which it was reached, outermost first
    sides: tuple[tuple[Any, Type], ...] = ()  # of a comparison, those that can change, as they now are
    limit: Limit | None = None
    source: str | None = None  # of the ban; or the phase that offers the action


def obstacles(match: Match, places: Sequence[Place]) -> list[Obstacle]:
    """For the last of these cards, with the others picked before it. None if no action has to do with it."""
    try:
        found = [_Search(world).about(places) for world in possible_worlds(match, 2)]
    except Fault:
        return []
    return [each for each in found[0] if all(each in other for other in found)] if found else []


@lru_cache(maxsize=4096)
def _formula(expr: tree.Expr, names: tuple[tree.Local, ...]) -> tree.Formula:
    return tree.Formula(_SITE, names, expr)


def _is_about_its_kind(obstacle: Obstacle) -> bool:
    """Such as that a card is not of the type which the action takes. Nothing in the match could change that."""
    nodes = list(tree.walk(obstacle.expr))
    changing = any(isinstance(node, tree.Counter | tree.ZoneOf | tree.Past | tree.Forbidden) for node in nodes)
    state = any(isinstance(node, tree.Stat) and node.field.role in ("state", "kept") for node in nodes)
    return obstacle.kind == "fails" and not changing and not state


def _filtering_terms(items: tree.Expr) -> tuple[str, ...]:
    """The term that a list is, or that is its test."""
    part = items.test if isinstance(items, tree.Where) else items
    return (part.term.name,) if isinstance(part, tree.TermUse) else ()


def _combinations(items: tree.Expr) -> Iterator[tree.Call]:
    """The calls that make up a list of sets, with the terms around them written out."""
    if isinstance(items, tree.TermUse):
        yield from _combinations(inlined(items))
    elif isinstance(items, tree.Call) and items.operation.combines and items.args[0].type == CARDS:
        yield items
    elif isinstance(items, tree.Where):
        yield from _combinations(items.items)
    elif isinstance(items, tree.Conditional | tree.Call):
        parts = items.args if isinstance(items, tree.Call) else [*(then for _, then in items.cases), items.otherwise]
        for part in (each for each in parts if each.type == items.type):
            yield from _combinations(part)


class _Search:
    def __init__(self, S: State) -> None:
        self.S, self.seat = S, S.resolution.player
        self.verb = Verb("")  # that is being looked into

    def about(self, places: Sequence[Place]) -> list[Obstacle]:
        S, rules = self.S, self.S.program.rules
        zones = {place.key: cards for place, cards in zip(S.places, S.cards.zones, strict=True)}
        cards = [card for place in places for card in zones.get(str(place.area), ())[place.number - 1 : place.number]]
        if len(cards) < len(places) or not sees(S, self.seat, cards[-1]):
            return []
        asking = S.resolution.asked and statement_at(rules, S.resolution.asked)
        if S.resolution.asked:
            return self._likeliest(asking.offers.actions, cards) if isinstance(asking, tree.Offer) else []
        assert S.turn.phase
        now = self._likeliest(S.turn.phase.actions, cards) + list(
            self._own_actions(cards[-1]) if len(cards) == 1 else ()
        )
        if len(cards) > 1 or not all(map(_is_about_its_kind, now)):
            return now
        return list(self._in_other_phases(cards)) or now

    def _likeliest(self, actions: Sequence[Event], cards: list[int]) -> list[Obstacle]:
        """Leaves out the actions that are for another kind of card, unless all are."""
        if len(cards) > 1:
            actions = [each for each in actions if self._of_action(each, cards[:-1]) == []]
        tried = [self._of_action(action, cards) for action in actions]
        each = [found for found in tried if found]
        meant = [found[0] for found in each if not any(map(_is_about_its_kind, found))]
        return meant if meant or [] in tried else [next(filter(_is_about_its_kind, found)) for found in each]

    def _in_other_phases(self, cards: list[int]) -> Iterator[Obstacle]:
        for phase in self.S.program.rules.phases.values():
            for action in phase.actions if phase is not self.S.turn.phase and not phase.before_play else ():
                found = self._of_action(action, cards)
                if found is not None and not any(map(_is_about_its_kind, found)):
                    yield Obstacle(self.verb, "later", source=phase.name)

    def _own_actions(self, card: int) -> Iterator[Obstacle]:
        listeners = self.S.effects.listeners.get("action")
        for this, _, skill in listeners[self.seat] if listeners else ():
            written = skill.routine
            if this == card and isinstance(written, tree.CardAction) and written.this and not written.clauses.during:
                self.verb, names = written.verb, {written.this: card, written.you: self.seat}
                found = [self._limit(each, card) for each in written.clauses.limits]
                found += [list(self._failing(guard.test, names, ())) for guard in written.clauses.guards]
                yield from [obstacle for each in found for obstacle in each][:1]

    def _of_action(self, event: Event, cards: list[int]) -> list[Obstacle] | None:
        """None if it takes no card from where this one is."""
        action = event.verb and event.verb.perform
        if not (event.verb and isinstance(action, tree.Action)):
            return None
        self.verb = event.verb
        found = self._choosing(action, action.choices, {action.you: self.seat}, cards)
        return None if found is None else self._limit(action.limit, 0) + found

    def _limit(self, limit: Limit | None, card: int) -> list[Obstacle]:
        spent = limit and not allowed(self.S, limit, card, self.seat)
        return [Obstacle(self.verb, "limit", limit=limit)] if spent else []

    def _choosing(
        self, action: tree.Action, choices: Sequence[tuple[tree.Local, tree.Expr]], names: Names, cards: list[int]
    ) -> list[Obstacle] | None:
        if not choices:
            return None if cards else self._last_hurdles(action, names)
        (local, items), rest = choices[0], choices[1:]
        values = self._value(items, names)
        if cards and local.type.kind in ("card", "target"):
            if cards[0] in values:
                return self._choosing(action, rest, names | {local: cards[0]}, cards[1:])
            return self._excluding(items, cards[0], names, ())
        if cards and local.type == CARDS:
            if not any(cards[0] in self._value(each.args[0], names) for each in _combinations(items)):
                return None
            values, cards = [each for each in values if cards[0] in each], cards[1:]
            if not values:
                return [Obstacle(self.verb, "no_set")]
        if not values:
            return None if cards else [self._obstacle("none", items, names, _filtering_terms(items))]
        tried = [self._choosing(action, rest, names | {local: each}, cards) for each in values[:_MOST_TRIED]]
        return [] if [] in tried else tried[0]

    def _last_hurdles(self, action: tree.Action, names: Names) -> list[Obstacle]:
        if action.test and (failing := list(self._failing(action.test, names, ()))):
            return failing
        by_name = {local.name: value for local, value in names.items()}
        args = (*(by_name[param.name] for param in action.event.params[:-1]), self.seat)
        if not guarded(self.S, forbidden, action.event, args):
            return []
        source, card = guarded(self.S, forbidder, action.event, args)
        return [Obstacle(self.verb, "forbidden", source=source if not card or sees(self.S, self.seat, card) else None)]

    def _excluding(self, items: tree.Expr, card: int, names: Names, terms: tuple[str, ...]) -> list[Obstacle] | None:
        """Every test that keeps a card out of a list; None if it is not even where the list is drawn from."""
        if card in self._value(items, names):
            return []
        match items:
            case tree.TermUse():
                return self._excluding(inlined(items), card, names, (*terms, items.term.name))
            case tree.Conditional():
                return self._excluding(self._branch(items, names), card, names, terms)
            case tree.Recast():
                return self._excluding(items.value, card, names, terms)
            case tree.Where():
                inner = self._excluding(items.items, card, names, terms)
                return (
                    None if inner is None else [*inner, *self._failing(items.test, names | {items.item: card}, terms)]
                )
            case tree.Call() if items.operation.name == "join":
                parts = (each for each in items.args if each.type.kind == "list")
                return next(filter(None, (self._excluding(each, card, names, terms) for each in parts)), None)
            case tree.Call() if items.args and items.args[0].type == items.type:  # some of another list
                inner = self._excluding(items.args[0], card, names, terms)
                return [self._obstacle("not_among", items, names, terms)] if inner == [] else inner
        return None

    def _failing(self, test: tree.Expr, names: Names, terms: tuple[str, ...]) -> Iterator[Obstacle]:
        if self._value(test, names):
            return
        match test:
            case tree.TermUse():
                yield from self._failing(inlined(test), names, (*terms, test.term.name))
            case tree.Conditional():
                yield from self._failing(self._branch(test, names), names, terms)
            case tree.Call() if test.operation.name == "and":
                # A later part may make no sense unless the earlier hold.
                yield from next(filter(None, (list(self._failing(each, names, terms)) for each in test.args)))
            case _:
                yield self._obstacle("fails", test, names, terms)._replace(sides=self._sides(test, names))

    def _sides(self, test: tree.Expr, names: Names) -> tuple[tuple[Any, Type], ...]:
        compared: tuple[str, ...] = (*_ORDERINGS, "==")
        while isinstance(test, tree.Call) and test.operation.name == "or":
            test, compared = test.args[-1], _ORDERINGS  # the exceptions come first, and the rule last
        if not (isinstance(test, tree.Call) and test.operation.name in compared):
            return ()
        varying = [each for each in test.args if each.known is tree.UNDECIDED and each.type.kind in ("number", "enum")]
        return tuple([(spell(self.S, self._value(each, names), each.type), each.type) for each in varying])

    def _branch(self, expr: tree.Conditional, names: Names) -> tree.Expr:
        return next((value for test, value in expr.cases if self._value(test, names)), expr.otherwise)

    def _obstacle(self, kind: Any, expr: tree.Expr, names: Names, terms: tuple[str, ...]) -> Obstacle:
        S = self.S
        cards = [(local, card) for local, card in names.items() if local.type == CARD and sees(S, self.seat, card)]
        return Obstacle(
            self.verb, kind, expr, tuple([(local, S.cards.faces[card][NAME]) for local, card in cards]), terms
        )

    def _value(self, expr: tree.Expr, names: Names) -> Any:
        return evaluate(self.S, _formula(expr, tuple(names)), *names.values())
