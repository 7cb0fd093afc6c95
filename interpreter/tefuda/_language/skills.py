"""Checks the skills of a card, keyword, card type or rule, and lowers each to a routine."""

from dataclasses import dataclass, field
from typing import Any

from tefuda._language import names, timing
from tefuda._language.conversions import data, member, negated, op
from tefuda._language.expressions import condition, expression
from tefuda._language.phrases import arguments, event_of
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._language.statements import CHOICES, body, filter_for, hear
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.rules import Event, Field, Limit, Skill, Skilled, Verb, Zone
from tefuda._model.site import Site
from tefuda._model.types import CARD, NOTHING, PLAYER, TRUTH, UNKNOWN, ZONE, enum
from tefuda._sources.diagnostics import suggest

_FLAGS = {"before": model.BEFORE, "after": model.AFTER, "instead": model.INSTEAD, "forbid": model.FORBID}


@dataclass
class Shared:
    """What holds for every skill of one text."""

    has_card: bool = True
    ask_first: str = ""  # the move that declares an optional keyword
    limit: tuple[Scope, Node] | None = None  # from the card's type


def check_skills(scope: Scope, owner: Skilled, shared: Shared) -> None:
    tree = scope.parsed("skills")
    nodes = tree.children if tree is not None else []
    for node in nodes:
        if node.data == "own_state":
            _keeps(scope, node, shared)
    lowered = (_Lowering(scope.inner(line=node), node, shared).skill() for node in nodes if node.data != "own_state")
    owner.skills = tuple(skill for skill in lowered if skill)
    owner.text, owner.kept = scope.text.text, scope.unit.kept


def _keeps(scope: Scope, node: Node, shared: Shared) -> None:
    name, value_node = node.children
    value = expression(scope.inner(mode="value"), value_node)
    if not shared.has_card:
        scope.error(name, "a rule has no card to keep this on; declare it under game_state or player_state")
    elif (
        name in scope.rules.fields
        or name in names.CARD_WORDS
        or name in scope.unit.kept
        or name in ("card", "attached")
    ):
        scope.error(name, f'cards already have "{name}"; pick another name')
    elif not isinstance(value, ir.Const):
        scope.error(value_node, "a kept value starts as a plain number, text, word or nothing")
    else:
        type = CARD if value.type == NOTHING else value.type
        initial = 0 if type == CARD else value.value
        scope.unit.kept[str(name)] = Field(
            name=str(name),
            role="kept",
            type=type,
            index=model.KEPT,
            bit=model.KEEPING,
            initial=initial,
            at=scope.site(name).at,
        )


@dataclass
class _Lowering:
    """One skill on its way to a routine: tests that return early, then the effect."""

    scope: Scope
    node: Node
    shared: Shared
    steps: ir.Block = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    zone: Zone | None = None
    dead: bool = False

    def __post_init__(self) -> None:
        scope = self.scope
        self.site: Site = scope.site(self.node.children[0])
        self.this = scope.declare("this", CARD) if self.shared.has_card else ir.Local(CARD, "this")
        self.you = scope.declare("you", PLAYER)
        self.args, self.before = ir.Local(UNKNOWN, "args"), ir.Local(UNKNOWN, "before")
        scope.unit.reads = 0

    def skill(self) -> Skill | None:
        if self.node.data in ("trigger", "prohibition"):
            return self._on_event()
        self.scope.unit.needs.standing = True
        return {
            "timed": self._timed,
            "continuous": self._while,
            "state_check": self._whenever,
            "activated": self._action,
        }[self.node.data]()

    def _finished(self, hook: str, kind: Any, steps: ir.Block, **extra: Any) -> Skill:
        params = (self.this, self.you) if kind == "moves" else (self.this, self.you, self.args, self.before)
        routine = ir.Routine(kind, params, steps, self.site)
        per_player = self.you in self.scope.unit.used_locals
        return Skill(
            hook,
            routine,
            next(self.scope.unit.game.order),
            zone=self.zone,
            per_player=per_player,
            dead=self.dead,
            **extra,
        )

    def _let(self, names: ir.Local | tuple[ir.Local, ...], value: ir.Expr) -> None:
        self.steps.append(ir.Let(self.site, names, value, written=False))

    def _require(self, test: ir.Expr, node: Node = None) -> None:
        self.dead |= isinstance(test, ir.Const) and test.value is False
        site = self.site if node is None else self.scope.site(node)
        self.steps.append(ir.If(site, negated(test), [ir.Stop(site, declined=True, written=False)], written=False))

    def _clauses(self, kind: str) -> list[Node]:
        return [each for each in self.node.children if kind_of(each) == kind]

    def _unpack(self, event: Event, source: ir.Expr) -> tuple[ir.Local, ...]:
        params = tuple(ir.Local(param.type, param.name) for param in event.params)
        self.scope.names |= {each.name: each for each in params if each.name}
        if params:
            self._let(params, source)
        return params

    def _overlook_face_down(self, params: list[ir.Local]) -> None:
        scope = self.scope
        if scope.unit.is_card_skill and any(zone.skills_ignore_face_down for zone in scope.rules.zones.values()):
            for each in params:
                for card in [each, each.last_seen] if each.type == CARD else []:
                    if card:
                        self._let(card, op(CARD, "if", op(TRUTH, "ignored", card), data(0), card))

    def _during(self) -> None:
        scope = self.scope
        for clause in self._clauses("during"):
            when = timing.period(scope, clause.children[0])
            for test in timing.whose_turn(scope, clause, when):
                self._require(test)
            if when.phase:
                self._require(op(TRUTH, "==", ir.Op(enum("phase"), "phase"), data(when.phase)))
            if when.event:
                self._let(running := ir.Local(UNKNOWN, "running"), op(UNKNOWN, "running", data(when.event)))
                self._require(negated(op(TRUTH, "unset", running)))
                self._overlook_face_down(list(self._unpack(when.event, running)))
            scope.unit.reads = model.EVERYTHING
        for clause in self._clauses("while_in"):
            name = clause.children[0]
            self.zone = scope.rules.zones.get(name)
            scope.unit.needs.zones |= {self.zone} if self.zone else set()
            if not self.shared.has_card:
                scope.error(clause, 'a rule is in no zone; leave out "while in"')
            elif self.zone is None:
                scope.error(name, f'there is no zone "{name}"{suggest(name, scope.rules.zones)}')

    def _guards(self, mode: Any = "effect", limited: bool = True) -> None:
        scope = self.scope
        for clause in self._clauses("guard"):
            self._require(condition(scope.inner(mode=mode), clause.children[0]), clause)
        for clause in self._clauses("limit"):
            if not limited:
                scope.error(clause, 'a "forbid" always holds, so it takes no limit')
            self.limits.append(timing.limit(scope, clause))
        if limited and self.shared.limit:
            self.limits.append(self._type_limit(*self.shared.limit))
        for each in self.limits:
            self._require(op(TRUTH, "allowed", *timing.limit_args(scope, each)))
            scope.unit.reads = model.EVERYTHING

    def _type_limit(self, type_scope: Scope, node: Node) -> Limit:
        return timing.limit(self.scope.inner(text=type_scope.text), node)

    def _effect(self, optional: bool = True) -> ir.Block:
        scope, inside = self.scope, child(self.node, "body")
        spend: ir.Block = [
            ir.Do(self.site, "spend", timing.limit_args(scope, each), written=False) for each in self.limits
        ]
        only = inside.children[0]
        if optional and self.shared.ask_first:
            verb = Verb(self.shared.ask_first, site=self.site)
            ask = ir.Do(self.site, "may", (scope.you(only), data(verb)), suspends=True, written=False)
            stop = ir.Stop(self.site, declined=True, written=False)
            return [
                ask,
                ir.If(self.site, ir.Op(TRUTH, "passed"), [stop], spend + body(scope, inside), written=False),
            ]
        if len(inside.children) == 1 and only.data in ("may", "may_choose") and child(only, "otherwise") is None:
            return (CHOICES.may if only.data == "may" else CHOICES.choose)(scope.inner(line=only), only, spend)
        return spend + body(scope, inside)

    def _on_event(self) -> Skill | None:
        scope, phrase = self.scope, child(self.node, "phrase")
        moment = "forbid" if self.node.data == "prohibition" else str(self.node.children[0].children[0])
        event = event_of(scope, phrase)
        if event is None:
            return None
        scope.unit.prohibition = moment == "forbid"
        self._during()
        params, about, filters = self._filters(event, phrase, moment)
        self._overlook_face_down([each for index, each in enumerate(params) if index != about])
        if about is not None and self.zone:
            here = ir.ZoneOf(ZONE, self.zone, None if self.zone.shared else self.you)
            self._require(op(TRUTH, "in_zone", self.this, here))
        self._guards("value" if moment == "forbid" else "effect", limited=moment != "forbid")
        scope.unit.prohibition = False
        if not self.dead:
            hear(scope, event, _FLAGS[moment], filters)
        hook = getattr(event, moment)
        if moment != "forbid":
            kind = "replacement" if moment == "instead" else "effect"
            return self._finished(hook, kind, self.steps + self._effect(), about=about)
        # `forbidden(...)` may leave arguments open; a prohibition that asks about one does not apply.
        steps, self.steps = self.steps, []
        for index, each in enumerate(params):
            if each in scope.unit.used_locals or index in filters:
                self._require(each if each.type == CARD else negated(op(TRUTH, "unset", each)))
        opened = next((i + 1 for i, step in enumerate(steps) if isinstance(step, ir.Let) and step.names is params), 0)
        steps[opened:opened] = self.steps
        return self._finished(hook, "value", [*steps, ir.Return(self.site, data(True))], about=about)

    def _filters(
        self, event: Event, phrase: Node, moment: str
    ) -> tuple[tuple[ir.Local, ...], int | None, dict[int, ir.Expr]]:
        scope = self.scope
        given = arguments(scope, phrase, event)
        about = next((i for i, node in given.items() if node == "this" and event.params[i].type == CARD), None)
        about = about if self.shared.has_card else None
        # Filters are checked before the event's own names hide those of `during`.
        outer = scope.inner(mode="value")
        params = befores = self._unpack(event, self.args)
        outer.names = scope.names | outer.names
        if moment == "after" and event.follows:
            self._let(befores := tuple(ir.Local(each.type, each.name) for each in params), self.before)
            for index in event.follows:
                params[index].last_seen = seen = ir.Local(CARD, params[index].name)
                self._let(seen, op(CARD, "last_seen", params[index], befores[index]))
            if about is not None and about in event.follows:
                self.this.last_seen = seen = ir.Local(CARD, "this")
                self._let(seen, self.this)
                self._let(self.this, params[about])
        filters = {index: filter_for(outer, node, event, index) for index, node in given.items()}
        for index, value in filters.items():
            param, before = params[index], befores[index] if moment == "after" else None
            if index == about:
                continue
            if value.type != param.type:
                self._require(member(param, value, before if param.type == CARD else None), given[index])
            elif before is not None and before is not param and param.type == CARD:
                self._require(op(TRUTH, "in", value, op(UNKNOWN, "list", param, before)), given[index])
            else:
                self._require(op(TRUTH, "==", param, value), given[index])
        return params, about, filters

    def _timed(self) -> Skill:
        when = timing.boundary(self.scope, self.node.children[0])
        for test in timing.whose_turn(self.scope, self.node.children[0], when):
            self._require(test)
        self._during()
        self._guards()
        return self._finished(when.hook, "effect", self.steps + self._effect(), whose=when.whose)

    def _while(self) -> Skill:
        scope = self.scope
        scope.mode, scope.rules.watches = "continuous", True
        test = condition(scope, self.node.children[0])
        steps: ir.Block = [ir.If(self.site, test, body(scope, self.node.children[1]), written=False)]
        stacks = not (self.shared.limit and child(self.shared.limit[1], "per_name") is not None)
        return self._finished("while", "effect", steps, reads=scope.unit.reads, stacks=stacks)

    def _whenever(self) -> Skill:
        scope = self.scope
        scope.rules.watches = True
        self._during()
        test = condition(scope.inner(mode="value"), self.node.children[0])
        self._guards("value")
        scope.unit.needs.checks |= scope.unit.reads or model.CLOCK
        holds = ir.Routine(
            "value",
            (self.this, self.you),
            [*self.steps, ir.Return(self.site, test, written=False)],
            self.site,
        )
        return self._finished("whenever", "effect", self._bindings() + self._effect(), condition=holds)

    def _bindings(self) -> ir.Block:
        """The names that `during` brought, for an effect that runs apart from its tests."""
        return [step for step in self.steps if isinstance(step, ir.Let)]

    def _action(self) -> Skill:
        scope, name = self.scope, self.node.children[0]
        if not self.shared.has_card:
            scope.error(name, 'an action without a card is declared under "actions"')
        if name in ("end", "pass"):
            scope.error(name, f'"{name}" is already a move; pick another name')
        self._during()
        self._guards("value")
        verb = Verb(str(name), (CARD,), site=self.site)
        move = ir.Local(UNKNOWN, "verb"), self.this
        verb.perform = ir.Routine(
            "effect", (self.you, move), self._bindings() + self._effect(optional=False), self.site
        )
        return self._finished("action", "moves", [*self.steps, ir.Offer(self.site, verb, (self.this,))])
