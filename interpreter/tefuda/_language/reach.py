"""Works out which statements can never run, and why. Where it cannot tell, they can."""

from typing import Any

from tefuda._language.analysis import keywords_given
from tefuda._model import tree
from tefuda._model.rules import Event, Phase, Routine, Rules, Skill, Skilled
from tefuda._model.site import Site

_BY_OPTIONS = "a condition rules it out under these options"
_AFTER_STOP = 'it comes after "stop"'


class Reach:
    """`reasons` has every statement of the game, and `skills` every skill: why it never runs, or "" if it can."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.reasons: dict[Site, str] = {}
        self.skills: dict[Skill, str] = {}
        self._raised = {rules.events["move"]}
        self._offered: set[Event] = set()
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
        while known != (known := (len(self._raised), len(self._offered), len(self._asked), len(self._keywords))):
            self._visit_all()

    def _visit_all(self) -> None:
        self._effect(self._rules.setup, "")
        for phase in self._rules.phases.values():
            if not (reason := _why_skipped(phase)):
                self._offer(phase.actions)
            self._effect(phase.at_start, reason)
            self._effect(phase.at_end, reason)
        for event in self._rules.events.values():
            self._effect(event.body, self._why_unraised(event))
            self._effect(event.then, self._why_unraised(event))
            if event.verb and event.verb.perform and (event in self._offered or event.name != "end"):
                self.reasons[event.verb.perform.site] = "" if event in self._offered else self._why_unoffered(event)
        for owner in self._rules.skill_owners:
            for skill in owner.skills:
                self._visit(skill, self._why_unowned(owner))

    def _visit(self, skill: Skill, reason: str) -> None:
        assert isinstance(skill.routine, tree.Skill)
        self.skills[skill] = self._skill(skill.routine, reason or self._why_unheard(skill.hook))

    def _offer(self, actions: tuple[Event, ...]) -> None:
        for event in actions:
            action = event.verb and event.verb.perform
            assert isinstance(action, tree.Action)
            self._note(action.test, action.choices)
            if all(_known(each) is not False for each in (action.test, *(items for _, items in action.choices))):
                self._offered.add(event)
                self._raised.add(event)

    def _why_unraised(self, event: Event) -> str:
        if event in self._raised:
            return ""
        return self._why_unoffered(event) if event.verb else f'nothing raises the event "{event.name}"'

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

    def _skill(self, skill: tree.Skill, reason: str) -> str:
        tests = [guard.test for guard in skill.clauses.guards]
        tests += [skill.test] if isinstance(skill, tree.While | tree.Whenever) else []
        for during in skill.clauses.during:
            reason = reason or (self._why_unraised(during.period.event) if during.period.event else "")
        if not reason:
            self._note(*tests)
        reason = reason or _BY_OPTIONS * any(_known(test) is False for test in tests)
        if skill.ask_first or (isinstance(skill, tree.Trigger) and skill.moment == "forbid"):
            self.reasons[skill.site] = reason
        self._block(skill.body, reason)
        return reason

    def _effect(self, effect: Routine | None, reason: str) -> None:
        if isinstance(effect, tree.Effect):
            self._block(effect.body, reason)

    def _block(self, block: tree.Block | None, reason: str) -> str:
        """Returns why whatever follows the block never runs."""
        for statement in block or ():
            self.reasons[statement.site] = reason
            reason = self._inside(statement, reason) or reason
        return reason

    def _inside(self, statement: tree.Statement, reason: str) -> str:
        if not reason:
            self._note(*(each for each in tree.parts(statement) if isinstance(each, tree.Expr | tree.Phrase)))
        match statement:
            case tree.Stop():
                return reason or _AFTER_STOP
            case tree.If():
                return self._branches(statement, reason)
            case tree.ForEach():
                self._block(statement.body, reason or _BY_OPTIONS * (_known(statement.items) is False))
            case tree.RepeatUntil():
                self._block(statement.body, reason or _BY_OPTIONS * (_known(statement.test) is True))
            case tree.Repeat():
                self._block(statement.body, reason)
            case tree.Changes():
                self._block(statement.changes, reason)
            case tree.Together():
                return self._block(statement.body, reason)
            case tree.May() | tree.Choose() | tree.Offer():
                if isinstance(statement, tree.May) and statement.deed:
                    self._block((statement.deed,), reason)
                if isinstance(statement, tree.Offer) and not reason:
                    self._offer(statement.offers.actions)
                taken, declined = self._block(statement.body, reason), self._block(statement.otherwise, reason)
                return taken and declined
            case tree.Later():
                self._block(statement.effect.body, reason or self._why_unheard(statement.delay.boundary.hook))
            case tree.ChooseMode():
                for mode in statement.modes:
                    self._note(mode.test)
                    self._block(mode.body, reason or _BY_OPTIONS * (_known(mode.test) is False))
            case tree.GainsSkills() | tree.Listen():
                for skill in (
                    statement.grant.skills if isinstance(statement, tree.GainsSkills) else [statement.recurring.skill]
                ):
                    self._visit(skill, reason)
            case tree.Raise() | tree.Retrigger() if not reason:
                self._raised.add(statement.phrase.event)
            case tree.Modify(change="gains") if not reason:
                self._keywords.update(keywords_given(self._rules, statement))
        return ""

    def _branches(self, statement: tree.If, reason: str) -> str:
        afterwards, decided = [], False
        for branch in statement.branches:
            self.reasons[branch.site] = reason
            if not reason:
                self._note(branch.test)
            known = _known(branch.test)
            afterwards.append(self._block(branch.body, reason or _BY_OPTIONS * (known is False)))
            reason, decided = reason or _BY_OPTIONS * (known is True), decided or known is not None
        afterwards.append(self._block(statement.otherwise, reason))
        return "" if not all(afterwards) else _BY_OPTIONS if decided else _AFTER_STOP

    def _note(self, *exprs: Any) -> None:
        """What working these out brings to life."""
        for node in tree.walk(*exprs):
            if isinstance(node, tree.Forbidden):
                self._asked.add(node.phrase.event)
            elif isinstance(node, tree.Planned):
                self._raised.add(node.phrase.event)


def _why_skipped(phase: Phase) -> str:
    skipped = isinstance(phase.condition, tree.Formula) and _known(phase.condition.value) is False
    return f'the phase "{phase.name}" is skipped under these options' if skipped else ""


def _known(test: tree.Expr | None) -> bool | None:
    """A condition's answer, or whether a list has items, where constants and options decide it."""
    if test is None or test.known is not tree.UNDECIDED:
        return None if test is None else bool(test.known)
    test = tree.opened(test)
    name = test.operation.name if isinstance(test, tree.Call) else ""
    if not isinstance(test, tree.Call) or name not in ("not", "and", "or"):
        return None
    answers = {_known(arg) for arg in test.args}
    if name == "not":
        return None if None in answers else not answers.pop()
    decisive = name == "or"
    return decisive if decisive in answers else None if None in answers else not decisive
