"""Lowers a skill: tests that return early, and then its effect."""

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
from tefuda._model.rules import Boundary, Limit
from tefuda._model.signatures import EVENT_KIND, LIMIT, VERB
from tefuda._model.site import Site
from tefuda._model.types import CARD, ZONE, enum, record


def limit_args(context: Context, limit: Limit, card: ir.Expr) -> tuple[ir.Expr, ...]:
    return ir.Const(LIMIT, limit), card, context.you


class SkillLowering:
    def __init__(self, context: Context, skill: tree.Skill) -> None:
        self.context, self.skill, self.site = context, skill, skill.site
        self.source = context.source = ir.Local(CARD, "source")
        self.you = context.you = context.local(skill.you)
        self.steps: ir.Block = []
        self.limited: ir.Expr = NO_CARD  # the card that its limits count for
        if skill.this:
            context.this = self.limited = context.local(skill.this)
            self._let(context.local(skill.this), self.source)

    def routine(self) -> ir.Routine:
        skill = self.skill
        match skill:
            case tree.Trigger():
                return self._trigger(skill)
            case tree.Timed():
                self._whose_turn(skill.moment)
                self._during()
                self._guards()
                return self._waiting(self._effect())
            case tree.While():
                self.context.continuous = True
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
        assert isinstance(self.skill, tree.Whenever)
        self._during()
        self._guards()
        holds = ir.Return(self.site, value(self.context, self.skill.test))
        return ir.Routine("value", (self.source, self.you), [*self.steps, holds], self.site)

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
        if self.skill.this and any(zone.skills_ignore_face_down for zone in context.rules.zones.values()):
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

    def _trigger(self, trigger: tree.Trigger) -> ir.Routine:
        context, event = self.context, trigger.phrase.event
        args, before = ir.Local(record_for(event), "args"), ir.Local(record_for(event), "before")
        self._during()
        self._let(params := tuple(map(context.local, trigger.params)), args)
        if trigger.moment == "forbid":
            # `forbidden(...)` may leave arguments open; a prohibition that asks about one does not apply.
            for each in (params[index] for index in trigger.asks_about):
                self._require(op("!=", each, NO_CARD) if each.type == CARD else op("not", op("unset", each)))
        earlier = self._follow(trigger, params, before) if trigger.moment == "after" and event.follows else params
        for index, written in trigger.phrase.args.items():
            if index != trigger.about:
                was = earlier[index] if trigger.moment == "after" and params[index].type == CARD else None
                self._require(self._matches(params[index], was, written), trigger.filter_sites[index])
        self._overlook_face_down([each for index, each in enumerate(params) if index != trigger.about])
        if trigger.about is not None and (zone := trigger.clauses.zone):
            here = ir.ZoneOf(ZONE, zone, None if zone.shared else certain(self.you))
            self._require(op("in_zone", context.this, here))
        self._guards()
        taken = self.source, self.you, args, before
        if trigger.moment == "forbid":
            answer = [reached(context, self.site), ir.Return(self.site, plain(True))]
            return ir.Routine("value", taken, self.steps + answer, self.site)
        effect = self._effect()
        return ir.Routine(
            "replacement" if trigger.moment == "instead" else "effect", taken, self.steps + effect, self.site
        )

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
                self._let(this, as_it_is_now(context, self.source))
                self.limited = self.source
        return earlier

    def _matches(self, param: ir.Local, was: ir.Local | None, written: tree.Expr) -> ir.Expr:
        context, wanted = self.context, value(self.context, written)
        if settled(written.type) != param.type and wanted.type.kind == "list":
            return member(context, param, wanted, was)
        if was and was is not param and not context.moved:
            return op("in", wanted, listed(CARD, param, was))
        return compared(context, "==", param, wanted)
