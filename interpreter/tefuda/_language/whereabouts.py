"""Works out which cards can ever be in each zone, and take part in each event. Where it cannot tell, all can.

A set of cards is a mask, with a bit for each card of the game. Options are not looked at.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from tefuda._model import tree
from tefuda._model.rules import ATTACHED, Event, Field, Rules, Skill, Skilled, Zone
from tefuda._model.types import CARD, CARDS, TARGET, TARGETS, TRUTH

_Known = dict[tree.Local, int]  # what conditions have shown of some names
_HOLD_CARDS = (CARD, CARDS, TARGET, TARGETS)
_FROM_ELSEWHERE = (
    "all_cards",
    "every_card",
    "attachments",
    "neighbours",
    "surrounding",
    "values",
    "above",
    "below",
    "left",
    "right",
)


class Whereabouts:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.bits = {name: 1 << index for index, name in enumerate(rules.cards)}
        self._all = (1 << len(self.bits)) - 1
        self.face_up: dict[Zone, int] = {zone: self._all * bool(zone.starts_with) for zone in rules.zones.values()}
        self.face_down: dict[Zone, int] = dict.fromkeys(self.face_up, 0)
        self.taking_part: dict[tuple[Event, str], int] = defaultdict(int)  # by the name of the parameter
        self.raised = {rules.events["move"]}
        self.buried = 0
        self.new_faces = 0  # what a card may be flipped to or covered by
        self._changing = 0  # what may get one of those
        self._attached = next(zone for zone in self.face_up if zone.index == ATTACHED)
        self._names: dict[tree.Local, int] = {}
        self._modified: set[Field] = set()
        self._printing: dict[tuple[Field, Any], int] = {}
        self._by_type: dict[str, int] = defaultdict(int)
        for name, card in rules.cards.items():
            self._by_type[card.type.name] |= self.bits[name]
        self.taking_part[rules.events["move"], "card"] = self._all
        known = None
        while known != (known := self._progress()):
            self._visit_all()

    def can_work(self, skill: Skill) -> int:
        """The cards that can ever be where this skill works."""
        if skill.lying == "buried":
            return self.buried
        if isinstance(trigger := skill.routine, tree.Trigger) and trigger.about is not None:
            event = trigger.phrase.event
            return (
                self._all if trigger.moment == "forbid" else self.taking_part[event, event.params[trigger.about].name]
            )
        lying = self.face_down if skill.lying == "face_down" else self.face_up
        return _union(cards for zone, cards in lying.items() if (zone is skill.zone if skill.zone else zone.in_play))

    def _progress(self) -> object:
        masks = (self.face_up, self.face_down, self.taking_part, self._names)
        sizes = len(self.raised), len(self._modified), self.buried, self.new_faces, self._changing
        return sizes, [sum(each.values()) for each in masks]

    def _visit_all(self) -> None:
        rules = self._rules
        for effect in (
            rules.setup,
            *(each for phase in rules.phases.values() for each in (phase.at_start, phase.at_end)),
        ):
            self._visit(effect, {})
        self._offer([event for phase in rules.phases.values() for event in phase.actions])
        for event in [each for each in rules.events.values() if each in self.raised]:
            for part in (event.body, event.then):
                if isinstance(part, tree.Effect):
                    self._visit(part.body, self._parameters(event, part.params))
        for owner in rules.skill_owners:
            self._skills(owner, self.bits[owner.name] if rules.cards.get(owner.name) is owner else self._all)
        loose = self.face_up[self._attached]
        self._put(loose, [rules.loose_attachments] if rules.loose_attachments else self.face_up)

    def _parameters(self, event: Event, params: Iterable[tree.Local]) -> _Known:
        return {each: self.taking_part[event, each.name] for each in params if each.type in _HOLD_CARDS}

    def _offer(self, actions: Iterable[Event]) -> None:
        for event in actions:
            action = event.verb and event.verb.perform
            assert isinstance(action, tree.Action)
            known: _Known = {}
            self._visit(action.choices, {})  # an event may be among them
            for local, items in action.choices:
                known[local] = self._cards(items, known)
            known = self._given(action.test, True, known) if action.test else known
            self.raised.add(event)
            for local, _ in action.choices:
                self.taking_part[event, local.name] |= known[local]

    def _skills(self, owner: Skilled, cards: int) -> None:
        for skill in owner.skills:
            routine = skill.routine
            assert isinstance(routine, tree.Skill)
            if routine.this is None:
                self._visit(routine, {})
            elif able := cards & (self.can_work(skill) | self.new_faces):
                self._visit(routine, {routine.this: able | self._changing * bool(able & self.new_faces)})

    def _visit(self, node: Any, known: _Known) -> None:
        match node:
            case tree.Expr() if not self._rules.plans_events:
                pass
            case tuple() | dict():
                for each in node.values() if isinstance(node, dict) else node:
                    self._visit(each, known)
            case tree.Skill():
                if isinstance(node, tree.Trigger):
                    known = known | self._parameters(node.phrase.event, node.params)
                for guard in node.clauses.guards:
                    known = self._given(guard.test, True, known)
                self._visit(node.body, known)
            case tree.If():
                for branch in node.branches:
                    self._visit(branch.body, self._given(branch.test, True, known))
                    known = self._given(branch.test, False, known)
                self._visit(node.otherwise, known)
            case tree.Node():
                self._act(node, known)
                # What is carried for later may be another card by then.
                inside = {} if isinstance(node, tree.Later | tree.Listen) else known
                for part in reversed(tree.parts(node)):
                    if isinstance(part, tree.Node | tuple | dict):
                        self._visit(part, inside)

    def _act(self, node: tree.Node, known: _Known) -> None:
        match node:
            case tree.Let(local=local, value=value) | tree.ForEach(item=local, items=value):
                self._name(local, value, known)
            case tree.Choose(into=tree.Local() as local):
                self._name(local, node.items, known)
            case tree.Assign(target=tree.Name(local=local)):
                self._name(local, node.value, known)
            case tree.Assign(target=tree.Call(args=(card,))):
                self._turn_over(self._cards(card, known), node.value.known)
            case tree.Raise() | tree.Retrigger() | tree.Planned():
                event = node.phrase.event
                self.raised.add(event)
                for index, value in node.phrase.args.items():
                    self.taking_part[event, event.params[index].name] |= self._cards(value, known)
            case tree.Offers():
                self._offer(node.actions)
            case tree.Move():
                self._put(self._cards(node.cards, known), self._zones(node.zone), node.face_down)
            case tree.Create():
                self._names[node.card] = self._names.get(node.card, 0) | self._named(node.what, known)
                self._put(self._names[node.card], self._zones(node.zone))
            case tree.Command(args=(first, second, *_)) if node.operation.name != "show":
                self._command(node.operation.name, self._cards(first, known), second, known)
            case tree.Modify(stat=Field() as stat):
                self._modified.add(stat)

    def _command(self, name: str, cards: int, second: tree.Expr, known: _Known) -> None:
        if name == "attach":
            self._put(cards, [self._attached])
        elif name == "shift":
            self._put(cards, self._zones(second))
            self._put(cards & _union(self.face_down.values()), self._zones(second), face_down=True)
        else:
            old, new = (self._cards(second, known), cards) if name == "stack" else (cards, self._named(second, known))
            for lying in (self.face_up, self.face_down):
                lying |= {zone: held | new for zone, held in lying.items() if held & old}
            if name != "transform":
                self.new_faces, self._changing = self.new_faces | new, self._changing | old
            if name == "stack":
                self.buried |= old
                self._put(old, [self._attached])

    def _name(self, local: tree.Local, value: tree.Expr, known: _Known) -> None:
        self._names[local] = self._names.get(local, 0) | self._cards(value, known)

    def _zones(self, zone: tree.Expr) -> Iterable[Zone]:
        zone = tree.opened(zone)
        return [zone.zone] if isinstance(zone, tree.ZoneOf) else self.face_up

    def _put(self, cards: int, zones: Iterable[Zone], face_down: bool = False) -> None:
        for zone in zones:
            (self.face_down if face_down else self.face_up)[zone] |= cards

    def _turn_over(self, cards: int, face_down: Any) -> None:
        for zone in self.face_up:
            self.face_up[zone] |= self.face_down[zone] & cards * (face_down is not True)
            self.face_down[zone] |= self.face_up[zone] & cards * (face_down is not False)

    def _named(self, name: tree.Expr, known: _Known) -> int:
        if name.known is not tree.UNDECIDED and isinstance(name, tree.Constant):
            return self.bits.get(name.known, 0)
        if isinstance(name, tree.Stat) and name.field.name == "name":
            name = name.card
        cards = self._cards(name, known) if name.type == CARD else self._all
        return cards | self.new_faces * bool(cards & self._changing)

    def _cards(self, value: tree.Expr, known: _Known) -> int:
        match value:
            case _ if value.type not in _HOLD_CARDS and not isinstance(value, tree.Listing):
                return 0 if value.type.kind in ("player", "number", "truth", "text") else self._all
            case tree.Name():
                return known.get(value.local, self._names.get(value.local, self._all))
            case tree.Contents():
                return _union(self.face_up[zone] | self.face_down[zone] for zone in value.among)
            case tree.Where():
                return self._given(value.test, True, known | {value.item: self._cards(value.items, known)})[value.item]
            case tree.OfEach():
                return self._cards(value.part, known | {value.item: self._all})
            case tree.TermUse():
                pairs = zip(value.params, value.args, strict=True)
                return self._cards(value.body, known | {each: self._cards(arg, known) for each, arg in pairs if each})
            case tree.Recast():
                return self._cards(value.value, known)
            case tree.Listing():
                return _union(self._cards(each, known) for each in value.items)
            case tree.Conditional():
                return _union(self._cards(each, known) for each in (*(one for _, one in value.cases), value.otherwise))
            case tree.Call() if value.operation.name not in _FROM_ELSEWHERE:
                sources = value.args if value.operation.name == "join" else value.args[:1]
                return _union(self._cards(each, known) for each in sources)
        return self._all

    def _given(self, test: tree.Expr, holds: bool, known: _Known) -> _Known:
        """What is known of the names once the test has come out this way."""
        test = tree.opened(test)
        name, args = (test.operation.name, test.args) if isinstance(test, tree.Call) else ("", ())
        if name == "not":
            return self._given(args[0], not holds, known)
        if name == ("and" if holds else "or"):
            return self._given(args[1], holds, self._given(args[0], holds, known))
        if name in ("and", "or"):
            one, other = (self._given(each, holds, known) for each in args)
            return known | {local: one[local] | other[local] for local in one.keys() & other.keys()}
        card, fitting = self._sorted_by(test, name, args)
        if not isinstance(card, tree.Name) or (card.local.assignable and card.local not in known):
            return known
        fitting = fitting if holds != (name == "!=") else self._all & ~fitting
        fitting |= self._changing * bool(fitting & self.new_faces) | self.new_faces * bool(fitting & self._changing)
        return known | {card.local: self._cards(card, known) & fitting}

    def _sorted_by(self, test: tree.Expr, name: str, args: tuple[tree.Expr, ...]) -> tuple[tree.Expr | None, int]:
        """The card that a test is about and the cards that meet it, if what is printed decides that."""
        if name == "is":
            stats = [each.counts_as for each in self._rules.types.values() if each.counts_as]
            if self._modified.isdisjoint(stats):
                borrowing = _union(self._with(stat, args[1].known) for stat in stats)
                return args[0], self._by_type[args[1].known] | borrowing
        stat, wanted = (args[0], args[1]) if name in ("==", "!=") else (test, None)
        if not isinstance(stat, tree.Stat) or stat.field in self._modified or stat.field.role != "stat":
            return None, 0
        if wanted is None and stat.type == TRUTH:
            return stat.card, self._with(stat.field, True)
        if isinstance(wanted, tree.Constant) and stat.type.kind == "enum":
            return stat.card, self._with(stat.field, wanted.known)
        return None, 0

    def _with(self, stat: Field, value: Any) -> int:
        if (stat, value) not in self._printing:
            cards = self._rules.cards.values()
            having = (card for card in cards if card.stats.get(stat.name) == value)
            self._printing[stat, value] = _union(self.bits[card.name] for card in having)
        return self._printing[stat, value]


def _union(masks: Iterable[int]) -> int:
    found = 0
    for mask in masks:
        found |= mask
    return found
