"""Checks the skills of a card, keyword, card type or rule."""

from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, Literal

from lark import Tree

from tefuda._language import analysis, choices, discretion, names, timing
from tefuda._language.checker import body, condition, expression, items_of
from tefuda._language.conversions import call, constant, one_or_list
from tefuda._language.phrases import arguments, event_of, event_to_forbid, filters, without_source
from tefuda._language.scope import Node, Scope, child, kind_of
from tefuda._model import rules as model
from tefuda._model import tree
from tefuda._model.rules import Event, Field, Limit, Skill, Skilled, Verb, Zone
from tefuda._model.site import Site
from tefuda._model.types import CARD, NOTHING, NUMBER, PLAYER, TRUTH
from tefuda._sources.diagnostics import suggest

_Common = tuple[Site, tree.Local | None, tree.Local, tree.Clauses, tree.Block, Verb | None]


@dataclass
class Shared:
    """What holds for every skill of one text."""

    has_card: bool = True
    ask_first: str = ""  # the move that declares an optional keyword
    limit: tuple[Scope, Node] | None = None  # from the card's type


def check_skills(scope: Scope, owner: Skilled, shared: Shared) -> None:
    syntax = scope.parsed("skills")
    nodes = syntax.children if syntax is not None else []
    for node in nodes:
        if node.data == "own_state":
            _keeps(scope, node, shared)
    written = (node for node in nodes if node.data != "own_state")
    owner.skills = tuple([skill for node in written for skill in skills_in(scope.inner(line=node), node, shared)])
    owner.text, owner.kept = scope.text.text, scope.unit.kept
    analysis.note_needs(scope.unit.needs, scope.rules, *(skill.routine for skill in owner.skills))


def skills_in(scope: Scope, node: Node, shared: Shared) -> list[Skill]:
    """A trigger gives one for each of its events, and they count their limits together."""
    phrases = [each for each in node.children if kind_of(each) == "phrase"] or [None]
    found, limits = [], None
    for phrase in phrases:
        check = SkillCheck(scope.inner(), node, shared)
        check.phrase, check.limits = phrase, limits
        found.append(check.skill())
        limits = check.clauses.limits or limits
    return list(filter(None, found))


def _keeps(scope: Scope, node: Node, shared: Shared) -> None:
    name, value_node = node.children
    value = expression(scope.inner(mode="value"), value_node)
    if not shared.has_card:
        scope.error(name, "a rule has no card to keep this on; declare it under game_state or player_state")
    elif name in (*scope.rules.fields, *names.CARD_WORDS, *scope.unit.kept, "card", "attached"):
        scope.error(name, f'cards already have "{name}"; pick another name')
    elif value.known is tree.UNDECIDED and not isinstance(value, tree.Mistake):
        scope.error(value_node, "a kept value starts as a plain number, text, word or nothing")
    else:
        type = CARD if value.type == NOTHING else value.type
        scope.unit.kept[str(name)] = Field(
            name=str(name),
            role="kept",
            type=type,
            index=model.KEPT,
            bit=model.KEEPING,
            initial=0 if type == CARD else value.known,
            at=scope.site(name).at,
        )


def _can_be_foreseen(skill: tree.Skill) -> bool:
    """Whether asking if it would run is of use, and changes nothing."""
    if not (isinstance(skill, tree.Timed) or (isinstance(skill, tree.Trigger) and skill.moment in ("before", "after"))):
        return False
    return not any(isinstance(each, tree.Call) and each.operation.by_chance for each in tree.walk(skill.clauses))


class SkillCheck:
    """Its parts are checked in the order that gives limits and delays the keys by which positions name them."""

    def __init__(self, scope: Scope, node: Node, shared: Shared, as_statement: bool = False) -> None:
        self.scope, self.node, self.shared = scope, node, shared
        self.site = scope.site(node.children[0])
        self.this = scope.declare("this", CARD) if shared.has_card else None
        self.you = (scope.local("you") or tree.Local(PLAYER, "")) if as_statement else scope.declare("you", PLAYER)
        self.clauses = tree.Clauses()
        self.phrase = child(node, "phrase")
        self.limits: tuple[Limit, ...] | None = None  # if they are shared with another skill

    def skill(self) -> Skill | None:
        return {
            "trigger": self._trigger,
            "prohibition": self._trigger,
            "lasting_trigger": self._trigger,
            "timed": self._timed,
            "lasting_timed": self._timed,
            "always": self._while,
            "lasting_always": self._while,
            "continuous": self._while,
            "state_check": self._whenever,
            "activated": self._action,
        }[self.node.data]()

    def _common(self, may_ask_first: bool = True) -> _Common:
        """The fields that every skill has. This checks its effect."""
        scope, inside, ask_first = self.scope, child(self.node, "body"), None
        if inside is not None and may_ask_first and self.shared.ask_first:
            scope.involves("you")
            ask_first = Verb(self.shared.ask_first, site=self.site)
        return self.site, self.this, self.you, self.clauses, () if inside is None else body(scope, inside), ask_first

    def _waiting_for(self, hook: str, checked: tree.Skill, **more: Any) -> Skill:
        unit = self.scope.unit
        per_player, dead = self.you in unit.used_locals, analysis.ruled_out(checked)
        skill = Skill(hook, checked, next(unit.game.order), per_player=per_player, dead=dead, **more)
        skill.zone, skill.early, skill.lying = self.clauses.zone, int(self.clauses.early), self.clauses.lying
        rules = self.scope.rules
        if rules.players_order_triggers and _can_be_foreseen(checked):
            skill.condition = tree.PartOfSkill(self.site, checked, "condition")
        if self.this and rules.corrections.hidden_skills_ask_alike and (asked := discretion.first_questions(checked)):
            skill.first_questions, skill.plausible = asked, discretion.as_anyone_sees_it(checked)
            unit.needs.discreet += [] if dead or unit.rehearsing else [skill]
        return skill

    def _written(self, kind: str) -> list[Node]:
        return [each for each in self.node.children if kind_of(each) == kind]

    def _parameters(self, event: Event) -> tuple[tree.Local, ...]:
        params = tuple(tree.Local(param.type, param.name) for param in event.params)
        self.scope.names |= {each.name: each for each in params if each.name}
        return params

    def _when_and_where(self) -> None:
        for clause in self._written("during"):
            when = timing.standing(self.scope, clause, timing.period(self.scope, clause.children[0]))
            self.clauses.during += (tree.During(when, self._parameters(when.event) if when.event else ()),)
        for clause in self._written("while_in"):
            self.clauses.zone = self._zone(clause)
        for clause in self._written("lying"):
            self.clauses.lying = "buried" if clause.children[0] == "buried" else "face_down"
            if not self.shared.has_card:
                self.scope.error(clause, f'only a card\'s own skill can say "while {clause.children[0]}"')
        self.clauses.early = bool(self._written("early"))

    def _zone(self, clause: Node) -> Zone | None:
        scope, name = self.scope, clause.children[0]
        if not self.shared.has_card:
            scope.error(clause, 'a rule is in no zone; leave out "while in"')
        elif name not in scope.rules.zones:
            scope.error(name, f'there is no zone "{name}"{suggest(name, scope.rules.zones)}')
        return scope.rules.zones.get(name)

    def _guards_and_limits(self, mode: Literal["effect", "value"], limited: bool = True) -> None:
        scope = self.scope
        for clause in self._written("guard"):
            test = condition(scope.inner(mode=mode), clause.children[0])
            self.clauses.guards += (tree.Guard(scope.site(clause), test),)
        for clause in self._written("limit"):
            if not limited:
                scope.error(clause, 'a "forbid" always holds, so it takes no limit')
            self.clauses.limits += (timing.limit(scope, clause),)
        if limited and self.shared.limit:
            type_scope, node = self.shared.limit
            self.clauses.limits += (timing.limit(scope.inner(text=type_scope.text), node),)
        self.clauses.limits = self.limits or self.clauses.limits

    def _trigger(self) -> Skill | None:
        scope, written = self.scope, self.phrase
        opening = self.node.children[0]
        word = (
            "forbid"
            if self.node.data == "prohibition"
            else opening
            if isinstance(opening, str)
            else opening.children[0]
        )
        moment: Any = str(word).split()[0]
        if (event := (event_to_forbid if moment == "forbid" else event_of)(scope, written)) is None:
            return None
        written, by = without_source(written, event)
        scope.unit.prohibition = moment == "forbid"
        self._when_and_where()
        given = arguments(scope, written, event)
        about = next((i for i, node in given.items() if self.this and node == "this" and i in event.cards), None)
        # In the filters, the event's own names do not yet hide those of `during`.
        outer = scope.inner(mode="value")
        params, source = self._parameters(event), self._source()
        outer.names = scope.names | outer.names
        for index in event.follows if moment == "after" else ():
            params[index].moved_by_event = True
            if index == about and self.this:
                self.this.moved_by_event = True
        phrase, sites = filters(outer, event, given), {index: scope.site(node) for index, node in given.items()}
        if by is not None:
            source = source or tree.Local(CARD, "source")
            scope.unit.used_locals.add(source)
            wanted = one_or_list(outer, by, expression(outer, by), CARD, "the source of an event")
            test = call("==" if wanted.type == CARD else "in", tree.Name(CARD, source), wanted)
            self.clauses.guards += (tree.Guard(scope.site(by), test),)
        self._guards_and_limits("value" if moment == "forbid" else "effect", limited=moment != "forbid")
        scope.unit.prohibition = False
        asked = tuple([index for index, each in enumerate(params) if index in given or each in scope.unit.used_locals])
        checked = tree.Trigger(*self._common(), moment, phrase, params, sites, about, asked)
        if source in scope.unit.used_locals:
            checked.source, scope.rules.asks_for_source = source, True
        return self._waiting_for(getattr(event, moment), checked, about=about)

    def _source(self) -> tree.Local | None:
        """Anything of the game's own that has this name wins."""
        scope = self.scope
        if scope.local("source") not in scope.unit.sources and names.is_declared(scope, "source"):
            return None
        scope.unit.sources.add(source := scope.declare("source", CARD))
        return source

    def _timed(self) -> Skill:
        written = self.node.children[0]
        when = timing.standing(self.scope, written, timing.boundary(self.scope, written))
        self._when_and_where()
        self._guards_and_limits("effect")
        return self._waiting_for(when.hook, tree.Timed(*self._common(), when), whose=when.whose)

    def _while(self) -> Skill:
        scope, rules = self.scope, self.scope.rules
        scope.mode, rules.watches = "continuous", True
        self._when_and_where()
        for clause in self._written("limit") + self._written("early"):
            scope.error(clause, "this holds all the time, so it has no limit and no place in an order")
        for clause, during in zip(self._written("during"), self.clauses.during, strict=True):
            if during.period.event:
                scope.error(clause, 'this can hold during a turn or a phase; for an event, use "before" and "until"')
        tests = [self.node.children[0]] if self.node.data == "continuous" else []
        tests += [clause.children[0] for clause in self._written("guard")]
        test = reduce(partial(call, "and"), [condition(scope, each) for each in tests] or [constant(TRUTH, True)])
        checked = tree.While(*self._common(may_ask_first=False), test)
        stacks = not (self.shared.limit and child(self.shared.limit[1], "per_name") is not None)
        reads, writes = analysis.reads(rules, checked, continuous=True), analysis.writes(rules, checked.body)
        return self._waiting_for("while", checked, reads=reads, writes=writes, stacks=stacks)

    def _whenever(self) -> Skill:
        self.scope.rules.watches = True
        self._when_and_where()
        test = condition(self.scope.inner(mode="value"), self.node.children[0])
        self._guards_and_limits("value")
        checked = tree.Whenever(*self._common(), test)
        return self._waiting_for("whenever", checked, condition=tree.PartOfSkill(self.site, checked, "condition"))

    def _action(self) -> Skill:
        scope, name = self.scope, self.node.children[0]
        if not self.shared.has_card:
            scope.error(name, 'an action without a card is declared under "actions"')
        if name in ("end", "pass"):
            scope.error(name, f'"{name}" is already a move; pick another name')
        self._when_and_where()
        self._guards_and_limits("value")
        self._choices_first()
        checked = tree.CardAction(*self._common(may_ask_first=False), Verb(str(name), (CARD,), site=self.site))
        checked.verb.perform = tree.PartOfSkill(self.site, checked, "use")
        return self._waiting_for("action", checked)

    def _choices_first(self) -> None:
        """`with NAME from LIST` is a condition that there is enough to choose, and then the effect's first `choose`."""
        scope, wanted = self.scope, self._written("needing")
        for node in wanted:
            many, items = child(node, "exactly"), items_of(scope.inner(mode="value"), node.children[-1])
            least = (
                constant(NUMBER, 1)
                if many is None
                else choices.how_many_of(scope.inner(mode="value"), many.children[0])
            )
            self.clauses.guards += (tree.Guard(scope.site(node), call(">=", call("count", items), least)),)
        if wanted:
            *heading, inside = self.node.children
            first: list[Node] = [Tree("choose", [Tree("chooser", []), *node.children]) for node in wanted]
            self.node = Tree(self.node.data, [*heading, Tree("body", [*first, *inside.children])])
