"""Works out which statements can never run, and why. Where it cannot tell, they can."""

from collections.abc import Iterator
from typing import Any

from tefuda._model import ir
from tefuda._model.rules import Event, Phase, Rules, Skill, Skilled
from tefuda._tools.rule_walk import pieces, skill_owners

_BY_OPTIONS = "a condition rules it out under these options"
_AFTER_STOP = 'it comes after "stop"'


class Reach:
    """`reasons` has every statement of the game: why it never runs, or "" if it can."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.reasons: dict[ir.Statement, str] = {}
        self._raised = {rules.events["move"]}
        self._asked: set[Event] = set()  # whether they are forbidden
        self._keywords = {name for card in rules.cards.values() for name in card.keywords}
        self._types = {card.type.name for card in rules.cards.values()}
        self._events = {
            hook: event
            for event in rules.events.values()
            for hook in (event.forbid, event.instead, event.before, event.after, event.starts, event.ends)
        }
        self._phases = {hook: each for each in rules.phases.values() for hook in (each.starts, each.ends)}
        known = None
        while known != (known := (len(self._raised), len(self._asked), len(self._keywords))):
            self._visit_all()

    def _visit_all(self) -> None:
        self._routine(self._rules.setup, "")
        for phase in self._rules.phases.values():
            for routine in (phase.at_start, phase.moves, phase.at_end):
                self._routine(routine, _why_skipped(phase))
        for event in self._rules.events.values():
            for routine in (event.body, event.then):
                self._routine(routine, self._why_unraised(event))
            if event.verb and event.name != "end":
                self._routine(event.verb.perform, self._why_unoffered(event))
        for owner in skill_owners(self._rules):
            for skill in owner.skills:
                reason = self._why_unowned(owner) or self._why_unheard(skill.hook)
                self._routine(skill.routine, reason or self._why_unmet(skill))

    def _why_unraised(self, event: Event) -> str:
        if event in self._raised:
            return ""
        if event.verb is None:
            return f'nothing raises the event "{event.name}"'
        return self._why_unoffered(event)

    def _why_unoffered(self, event: Event) -> str:
        listed = any(event in phase.actions for phase in self._rules.phases.values())
        return f'no phase offers the action "{event.name}"' + " under these options" * listed

    def _why_unowned(self, owner: Skilled) -> str:
        rules = self._rules
        if rules.keywords.get(owner.name) is owner and owner.name not in self._keywords:
            return f'no card has or gains the keyword "{owner.name}"'
        borrowed = any(each.counts_as for each in rules.types.values())
        if rules.types.get(owner.name) is owner and owner.name not in self._types and not borrowed:
            return f'no card is of the type "{owner.name}"'
        return ""

    def _why_unheard(self, hook: str) -> str:
        if event := self._events.get(hook):
            return "" if hook == event.forbid and event in self._asked else self._why_unraised(event)
        return _why_skipped(self._phases[hook]) if hook in self._phases else ""

    def _why_unmet(self, skill: Skill) -> str:
        if skill.condition is None:
            return ""
        *tests, answer = skill.condition.body
        return self._block(tests, "") or (_BY_OPTIONS if _is_no(answer) else "")

    def _routine(self, routine: ir.Routine | None, reason: str) -> None:
        if routine:
            self._block(routine.body, reason)

    def _block(self, block: ir.Block, reason: str) -> str:
        """Returns why whatever follows the block never runs."""
        for statement in block:
            # An action is visited once for each place that offers it; one that runs is enough.
            self.reasons[statement] = reason if self.reasons.get(statement, True) else ""
            if not reason:
                self._note(statement)
            reason = self._inside(statement, reason) or reason
        return reason

    def _inside(self, statement: ir.Statement, reason: str) -> str:
        match statement:
            case ir.Stop() | ir.Return():
                return reason or _AFTER_STOP
            case ir.If():
                known = _known(statement.condition)
                then = self._block(statement.then, reason or _BY_OPTIONS * (known is False))
                otherwise = self._block(statement.otherwise, reason or _BY_OPTIONS * (known is True))
                return reason or (then and otherwise and (_AFTER_STOP if known is None else _BY_OPTIONS))
            case ir.ForEach():
                self._block(statement.body, reason or _BY_OPTIONS * (_known(statement.items) is False))
            case ir.Until():
                self._block(statement.body, reason or _BY_OPTIONS * (_known(statement.condition) is True))
            case ir.Together():
                return self._block(statement.body, reason)
            case ir.Offer():
                self._routine(statement.verb.perform, reason)
            case ir.Let(value=ir.Op(name="running", args=(ir.Const(value=event),))):
                return reason or self._why_unraised(event)
            case ir.Do():
                for value in (arg.value for arg in statement.args if isinstance(arg, ir.Const)):
                    if isinstance(value, ir.Delay):
                        self._routine(value.routine, reason or self._why_unheard(value.boundary.hook))
                    elif isinstance(value, ir.Routine):
                        self._routine(value, reason)
        return ""

    def _note(self, statement: ir.Statement) -> None:
        """What a statement that runs brings to life."""
        match statement:
            case ir.Raise():
                self._raised.add(statement.event)
            case ir.Do(args=(_, ir.Const(value="gains"), _, ir.Const(value=keyword), *_)):
                self._keywords.add(keyword)
        parts = [getattr(statement, name, None) for name in ("value", "args", "condition", "items", "target")]
        for piece in pieces(parts, into_routines=False):
            match piece:
                case ir.Op(name="forbidden", args=(ir.Const(value=event), *_)):
                    self._asked.add(event)
                case ir.Op(name="list", args=(ir.Const(value=Event() as planned), *_)):
                    self._raised.add(planned)
                case ir.Const(value=tuple(values)):
                    self._raised.update(_planned(values))


def _planned(values: tuple[Any, ...]) -> Iterator[Event]:
    """The events among constants, which some `run` may raise."""
    for value in values:
        if isinstance(value, Event):
            yield value
        elif isinstance(value, tuple):
            yield from _planned(value)


def _why_skipped(phase: Phase) -> str:
    skipped = phase.condition and _is_no(phase.condition.body[0])
    return f'the phase "{phase.name}" is skipped under these options' if skipped else ""


def _is_no(statement: ir.Statement) -> bool:
    return isinstance(statement, ir.Return) and _known(statement.value) is False


def _known(test: ir.Expr) -> bool | None:
    """A condition's answer, where constants and options decide it."""
    match test:
        case ir.Const():
            return bool(test.value)
        case ir.Op(name="not"):
            return None if (inner := _known(test.args[0])) is None else not inner
        case ir.Op(name="and" | "or"):
            answers, decisive = {_known(arg) for arg in test.args}, test.name == "or"
            return decisive if decisive in answers else None if None in answers else not decisive
    return None
