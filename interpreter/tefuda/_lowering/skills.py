"""Lowers a skill: tests that return early, and then its effect."""

from collections.abc import Collection

from tefuda._lowering.build import (
    NO_CARD,
    certain,
    do,
    either,
    listed,
    op,
    plain,
    record_for,
    recorded,
    settled,
)
from tefuda._lowering.choices import sole_option
from tefuda._lowering.context import Context
from tefuda._lowering.expressions import value
from tefuda._lowering.identity import as_it_is_now, compared, member
from tefuda._lowering.statements import block, reached
from tefuda._model import ir, tree
from tefuda._model.rules import ATTACHED, Boundary, Limit
from tefuda._model.signatures import EVENT_KIND, LIMIT, RECURRING, VERB
from tefuda._model.site import Site
from tefuda._model.types import CARD, ZONE, enum, record


def limit_args(context: Context, limit: Limit, card: ir.Expr) -> tuple[ir.Expr, ...]:
    return ir.Const(LIMIT, limit), card, context.you


class SkillLowering:
    def __init__(self, context: Context, skill: tree.Skill) -> None:
        self.context, self.skill, self.site = context, skill, skill.site
        self.source = context.source = ir.Local(CARD, "source")
        self.you = context.you = context.local(skill.you)
        self.you.never_unset = skill.this is None and skill.carries is None  # a rule that says `you` has a player
        context.reacting = isinstance(skill, tree.Trigger)
        self.steps: ir.Block = []
        self.limited: ir.Expr = NO_CARD  # the card that its limits count for
        if skill.this:
            context.this = self.limited = context.local(skill.this)
            self._let(context.local(skill.this), self.source)
        if carries := skill.carries:
            # What listens is a token, which holds the values and knows the card that made it.
            self.limited, context.source = self.source, ir.Local(CARD, "maker")
            self._let(context.source, op("maker", self.source))
            values = op("carried", ir.Const(RECURRING, carries.recurring), self.source)
            self._let(context.carried(carries.names, carries.remembered), values)

    def routine(self) -> ir.Routine:
        skill = self.skill
        match skill:
            case tree.Trigger():
                return self._trigger(skill)
            case tree.Timed():
                taken = self._tests()
                return ir.Routine("effect", taken, self.steps + self._effect(), self.site)
            case tree.While():
                self.context.continuous = True
                self._during()
                return self._waiting(
                    [ir.If(self.site, value(self.context, skill.test), block(self.context, skill.body))]
                )
            case tree.Whenever():
                self._during(tested=False)
                return self._waiting(self._effect())
            case tree.CardAction():
                self._during()
                self._guards()
                offer = ir.Offer(self.site, skill.verb, (self.source,))
                return ir.Routine("moves", (self.source, self.you), [*self.steps, offer], self.site)
        raise ir.Unhandled("lowering", skill)

    def condition(self) -> ir.Routine:
        if not isinstance(self.skill, tree.Whenever):
            return self._holds(self._tests(), plain(True))
        self._during()
        self._guards()
        return self._holds((self.source, self.you), value(self.context, self.skill.test))

    def plausible(self, public: tree.Plausible) -> ir.Routine:
        taken = self._when(public.filters)
        for test in public.tests:
            self._require(value(self.context, test))
        return self._holds(taken, plain(True))

    def _holds(self, params: tuple[ir.Local, ...], answer: ir.Expr) -> ir.Routine:
        return ir.Routine("value", params, [*self.steps, ir.Return(self.site, answer)], self.site)

    def use(self) -> ir.Routine:
        self._during(tested=False)
        move = ir.Local(VERB, "verb"), self.source
        return ir.Routine("effect", (self.you, move), self.steps + self._effect(), self.site)

    def _waiting(self, effect: ir.Block) -> ir.Routine:
        unused = ir.Local(record(), "args"), ir.Local(record(), "before")
        return ir.Routine("effect", (self.source, self.you, *unused), self.steps + effect, self.site)

    def _let(self, names: ir.Names, given: ir.Expr) -> None:
        self.steps.append(ir.Let(self.site, names, given, optional=True))

    def _require(self, test: ir.Expr, site: Site | None = None) -> None:
        site = site or self.site
        self.steps.append(ir.If(site, op("not", test), [ir.Stop(site, declined=True)]))

    def _whose_turn(self, when: Boundary) -> None:
        if when.whose:
            self._require(op("==" if when.whose == "your" else "!=", op("active"), self.you))

    def _during(self, tested: bool = True) -> None:
        """Without `tested`, it only brings the names, for an effect that runs apart from its tests."""
        for during in self.skill.clauses.during:
            when = during.period
            if tested:
                self._whose_turn(when)
            if tested and when.phase:
                self._require(op("==", op("phase"), ir.Const(enum("phase"), when.phase)))
            if when.event:
                running = ir.Local(record_for(when.event), "running")
                self._let(running, op("running", ir.Const(EVENT_KIND, when.event)))
                self._require(op("not", op("unset", running)))
                self._let(params := tuple(map(self.context.local, during.params)), running)
                self._overlook_face_down(list(params))

    def _overlook_face_down(self, params: list[ir.Local]) -> None:
        context = self.context
        if self.site.of_card and any(zone.skills_ignore_face_down for zone in context.rules.zones.values()):
            for each in (param for param in params if param.type == CARD):
                for card in filter(None, (each, context.last_seen.get(each))):
                    self._let(card, either(op("ignored", card), NO_CARD, card))

    def _guards(self) -> None:
        for guard in self.skill.clauses.guards:
            self._require(value(self.context, guard.test), guard.site)
        for limit in self.skill.clauses.limits:
            self._require(op("allowed", *limit_args(self.context, limit, self.limited)))

    def _effect(self) -> ir.Block:
        context, skill, site = self.context, self.skill, self.site
        spend: ir.Block = [do(site, "spend", *limit_args(context, each, self.limited)) for each in skill.clauses.limits]
        if skill.ask_first:
            ask = do(site, "may", self.you, ir.Const(VERB, skill.ask_first), recorded())
            answered = ir.If(site, op("passed"), [ir.Stop(site, declined=True)], spend + block(context, skill.body))
            return [reached(context, site), ask, answered]
        return sole_option(context, skill.body, spend) or spend + block(context, skill.body)

    def _when(self, filters: Collection[int]) -> tuple[ir.Local, ...]:
        """Tests the moment, and those of the filters. Gives the routine's parameters."""
        context, skill = self.context, self.skill
        event = skill.phrase.event if isinstance(skill, tree.Trigger) else None
        args, before = ir.Local(record_for(event), "args"), ir.Local(record_for(event), "before")
        if isinstance(skill, tree.Timed):
            self._whose_turn(skill.moment)
        self._during()
        if event and isinstance(skill, tree.Trigger):
            self._let(params := tuple(map(context.local, skill.params)), args)
            self._find_source(skill)
            for each in (params[index] for index in skill.asks_about if skill.moment == "forbid"):
                # `forbidden(...)` may leave arguments open; a prohibition that asks about one does not apply.
                self._require(op("!=", each, NO_CARD) if each.type == CARD else op("not", op("unset", each)))
            earlier = self._follow(skill, params, before) if skill.moment == "after" and event.follows else params
            for index in (index for index in filters if index != skill.about):
                was = earlier[index] if skill.moment == "after" and params[index].type == CARD else None
                self._require(self._matches(params[index], was, skill.phrase.args[index]), skill.filter_sites[index])
        return self.source, self.you, args, before

    def _find_source(self, trigger: tree.Trigger) -> None:
        """What an `instead of` skill makes of an event is still the doing of that event's source."""
        found = op("source", ir.Const(EVENT_KIND, trigger.phrase.event))
        if trigger.source:
            self._let(
                self.context.local(trigger.source), op("source_of_attempt") if trigger.moment == "forbid" else found
            )
        if trigger.moment == "instead" and self.context.rules.asks_for_source:
            self.context.inherited = inherited = ir.Local(CARD, "inherited")
            self._let(inherited, found)

    def _tests(self) -> tuple[ir.Local, ...]:
        """All that decides whether a trigger or a `when` skill runs."""
        context, skill = self.context, self.skill
        taken = self._when(skill.phrase.args if isinstance(skill, tree.Trigger) else ())
        if isinstance(skill, tree.Trigger):
            self._overlook_face_down([context.local(p) for index, p in enumerate(skill.params) if index != skill.about])
            if skill.about is not None and (zone := skill.clauses.zone):
                here = ir.ZoneOf(ZONE, zone, None if zone.shared else certain(self.you))
                self._require(op("in_zone", context.this, here))
            if skill.about is not None and skill.clauses.lying == "face_down":
                self._require(op("face_down", self.source))
        self._guards()
        return taken

    def _trigger(self, trigger: tree.Trigger) -> ir.Routine:
        taken = self._tests()
        if trigger.moment == "forbid":
            self.steps.append(reached(self.context, self.site))
            return self._holds(taken, plain(True))
        steps = self.steps + self._effect()
        return ir.Routine("replacement" if trigger.moment == "instead" else "effect", taken, steps, self.site)

    def _follow(self, trigger: tree.Trigger, params: tuple[ir.Local, ...], before: ir.Local) -> tuple[ir.Local, ...]:
        """The event has moved some cards: names reach them as they are, and read them as they last were in play."""
        context, follows = self.context, trigger.phrase.event.follows
        self._let(earlier := tuple(ir.Local(each.type, each.name) for each in params), before)
        for index in follows:
            self._let(context.remember(params[index]), op("last_seen", params[index], earlier[index]))
        if context.rules.corrections.card_equals_itself:
            context.moved = [(earlier[index], params[index]) for index in follows]
        if trigger.this and (trigger.about in follows or context.moved):
            this = context.local(trigger.this)
            self._let(context.remember(this), self.source)
            if trigger.about is not None and trigger.about in follows:
                self._let(this, params[trigger.about])
            else:
                went_with_its_host = op("left_zone", self.source, ir.Const(ZONE, ATTACHED))
                self._let(
                    this, either(went_with_its_host, op("followed", self.source), as_it_is_now(context, self.source))
                )
                self.limited = self.source
        return earlier

    def _matches(self, param: ir.Local, was: ir.Local | None, written: tree.Expr) -> ir.Expr:
        context, wanted = self.context, value(self.context, written)
        if settled(written.type) != param.type and wanted.type.kind == "list":
            return member(context, param, wanted, was)
        if was and was is not param and not context.moved:
            return op("in", wanted, listed(CARD, param, was))
        return compared(context, "==", param, wanted)
