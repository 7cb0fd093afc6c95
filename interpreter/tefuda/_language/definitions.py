"""Checks the rule text of a game: terms, events, actions, phases, keywords, rules and requirements."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tefuda._language import choices, expressions, inner_skills, past, telling
from tefuda._language.actions import argument_lists, check_action
from tefuda._language.analysis import note_needs, reads
from tefuda._language.checker import block, expression, typed
from tefuda._language.declarations import Declarations, naming
from tefuda._language.events import built_in_events, declare_action, declare_event, mark_deep_events
from tefuda._language.parser import tidied
from tefuda._language.scope import MISTAKE, Checking, Scope, Unit
from tefuda._language.skills import Shared, check_skills
from tefuda._model import tree
from tefuda._model.rules import (
    ABILITIES,
    IDENTITY,
    WHO_IS_OUT,
    Event,
    Keyword,
    Needs,
    Phase,
    Requirement,
    Skilled,
    Term,
)
from tefuda._model.site import Site
from tefuda._model.types import CARD, CARDS, NUMBER, PLAYER, TRUTH, UNKNOWN, Type
from tefuda._sources.access import entries, listed, plain, scalar, section
from tefuda._sources.diagnostics import Report, suggest
from tefuda._sources.nodes import Node, Scalar

_FORMS = choices, expressions, inner_skills, past, telling  # importing them registers the checker's forms
_TERM = re.compile(r"([^\W\d]\w*)\s*(?:\(\s*((?:[^\W\d]\w*\s*,\s*)*[^\W\d]\w*)\s*\))?")


@dataclass
class Definitions:
    declarations: Declarations
    game: Checking

    def __post_init__(self) -> None:
        self.document, self.rules, self.report = self.declarations.game, self.game.rules, self.game.report

    def check(self) -> None:
        document, rules = self.document, self.rules
        for key, node in entries(document, "keywords"):
            number = rules.fields.get(key.text) if plain(node, "takes_number") else None
            bit = number.bit if number else self.declarations.next_bit()
            rules.keywords[key.text] = Keyword(**naming(key, node), bit=bit, number=number)
            self.game.used |= {("stat", key.text)} if number else set()
        self._order_phases()
        built_in_events(rules)
        events = [(declare_event(self.declarations, *each), each[1]) for each in entries(document, "events")]
        actions = [(declare_action(self.declarations, *each), each[1]) for each in entries(document, "actions")]
        self._terms_and_argument_types([(action, node) for action, node in actions if action])
        rules.players_order_triggers = self._setting(document, "players_order_triggers", "the order of skills")
        for event, node in events + actions:
            if event:
                self._event(event, node)
        mark_deep_events(rules)
        self._phases()
        rules.setup = self._effect(scalar(document, "setup"), "the set-up", {})
        rules.heuristic = self._value(scalar(document, "heuristic"), "the heuristic", NUMBER, you=PLAYER)
        for key, node in entries(document, "zones"):
            holds = self._value(scalar(node, "holds"), f'zone "{key.text}"', TRUTH, it=CARD)
            for zone in (each for each in rules.zones.values() if (each.grid or each).name == key.text):
                zone.holds = holds
        self._harmless_loops()
        self._skills()
        rules.invariants = self._requirements("invariants", "invariant", {"you": PLAYER})
        rules.deck_rules = self._requirements(
            "deck_rules", "deck rule", dict.fromkeys(["cards", *rules.sections], CARDS)
        )
        rules.card_rules = self._requirements("card_rules", "card rule", {"card": CARD})

    def scope(self, text: Scalar, source: str, needs: Needs | None = None, **unit: Any) -> Scope:
        return Scope(Unit(self.game, source, needs or self.rules.needs, **unit), text, {})

    def _effect(self, text: Scalar | None, source: str, params: dict[str, Type]) -> tree.Effect | None:
        if text is None:
            return None
        scope = self.scope(text, source)
        locals_ = tuple(scope.declare(name, type) for name, type in params.items())
        syntax = scope.parsed("block")
        return tree.Effect(scope.site(syntax), locals_, self._block(scope, syntax))

    def _block(self, scope: Scope, syntax: Any) -> tree.Block:
        checked = block(scope, syntax.children) if syntax else ()
        note_needs(self.rules.needs, self.rules, checked)
        return checked

    def _value(self, text: Scalar | None, source: str, wanted: Type, **params: Type) -> tree.Formula | None:
        return self._formula(self.scope(text, source), wanted, params) if text else None

    @staticmethod
    def _formula(scope: Scope, wanted: Type, params: dict[str, Type]) -> tree.Formula:
        scope.mode = "value"
        locals_ = tuple(scope.declare(name, type) for name, type in params.items())
        syntax = scope.parsed("value")
        return tree.Formula(scope.site(syntax), locals_, MISTAKE if syntax is None else typed(scope, syntax, wanted))

    def _setting(self, node: Node, key: str, source: str, advice: str = "") -> bool:
        """A condition on the options."""
        text = scalar(node, key)
        formula = self._value(text, source, TRUTH)
        if text and formula and formula.value.known is tree.UNDECIDED and formula.value is not MISTAKE:
            self.report.error(f'"{key}" can depend on options only{advice}', text.at)
        return formula is not None and formula.value.known is True

    def _terms_and_argument_types(self, actions: list[tuple[Event, Node]]) -> None:
        """An action's arguments get their types from terms, and a term may ask about an action."""
        game = self.game
        for key, node in entries(self.document, "terms"):
            assert isinstance(node, Scalar)
            head = _TERM.fullmatch(tidied(key.text).strip())
            if head is None or head[1] in self.rules.terms:
                self.report.error("a term needs a name of its own, written as name or name(a, b)", key.at)
                continue
            term = Term(name=head[1], at=key.at, params=tuple(re.findall(r"\w+", head[2] or "")), text=node.text)
            if term.params or self.declarations.claim(term):
                self.rules.terms[term.name] = term
                if (syntax := self.scope(node, "").parsed("value")) is not None:
                    game.terms[term.name] = node, syntax
        game.report = Report()
        for action, node in actions:
            scope = self.scope(Scalar("", node.at), "", Needs())
            scope.declare("you", PLAYER)
            for name, items in argument_lists(scope, node):
                next(param for param in action.params if param.name == name.name).type = items.type.element
        game.report = self.report
        self._check_terms()

    def _check_terms(self) -> None:
        """Each on its own, with arguments of any type; a broken term is then left out of those that use it."""
        game = self.game
        for name, (text, syntax) in list(game.terms.items()):
            scope = self.scope(text, f'term "{name}"', Needs())
            scope.terms = (name,)
            scope.declare("you", PLAYER)
            for param in self.rules.terms[name].params:
                scope.declare(param, UNKNOWN)
            errors = self.report.errors
            expression(scope, syntax)
            if self.report.errors > errors:
                del game.terms[name]

    def _event(self, event: Event, node: Node) -> None:
        source = f'{"action" if event.verb else "event"} "{event.name}"'
        event.cards = tuple(index for index, param in enumerate(event.params) if param.type == CARD)
        for language, line in section(node, "say").entries.items():
            assert isinstance(line, Scalar)
            known = [param.name for param in event.params if param.preposition is not None] + ["you"] * bool(event.verb)
            for name in set(re.findall(r"\{([^{}]*)\}", line.text)) - set(known):
                self.report.error(f'"{event.name}" has no "{name}" to say{suggest(name, known)}', line.at)
            event.say[language] = line.text
        event.body, event.follows = self._event_part(event, scalar(node, "do") or Scalar("", event.at), source)
        if text := scalar(node, "then"):
            event.then = self._event_part(event, text, f"the then of {source}")[0]
        if event.verb:
            check_action(self.scope(Scalar("", event.at), source), event, node)

    def _event_part(self, event: Event, text: Scalar, source: str) -> tuple[tree.EventPart | None, tuple[int, ...]]:
        """Its statements if it has any, and the parameters that they move."""
        scope = self.scope(text, source, narrated=bool(event.verb or event.say))
        params = tuple(scope.declare("you" if p.preposition is None else p.name, p.type) for p in event.params)
        checked = self._block(scope, scope.parsed("block"))
        part = tree.EventPart(Site(event.at, source), params, checked) if checked else None
        return part, tuple(index for index in event.cards if params[index] in scope.unit.moved)

    def _order_phases(self) -> None:
        order: list[Phase] = []
        for key, node in entries(self.document, "phases"):
            names = [phase.name for phase in order]
            anchor = scalar(node, "before") or scalar(node, "after")
            index = len(order)
            if anchor and anchor.text not in names:
                self.report.error(f'there is no earlier phase "{anchor.text}"{suggest(anchor.text, names)}', anchor.at)
            elif anchor:
                index = names.index(anchor.text) + (scalar(node, "before") is None)
            order.insert(index, Phase(**naming(key, node), before_play=plain(node, "before_play", False)))
        turn = [phase for phase in order if not phase.before_play]
        if not turn:
            self.report.error(
                "a game needs at least one phase" + " for its turns" * bool(order), self.document.entries["phases"].at
            )
        for phase, following in pairwise(turn):
            phase.following = following
        self.rules.phases = {phase.name: phase for phase in order}

    def _phases(self) -> None:
        rules = self.rules
        actions = {name: event for name, event in rules.events.items() if event.verb}
        added: dict[str, list[Scalar]] = {}
        for key, node in entries(self.document, "actions"):
            for name in listed(node, "offered_in"):
                added.setdefault(name.text, []).append(key)
                if name.text not in rules.phases:
                    self.report.error(f'there is no phase "{name.text}"{suggest(name.text, rules.phases)}', name.at)
        end = rules.events["end"]
        end.at = self.document.keys["phases"].at
        check_action(self.scope(nothing := Scalar("", end.at), 'action "end"'), end, nothing)
        for key, node in entries(self.document, "phases"):
            phase, source = rules.phases[key.text], f'phase "{key.text}"'
            offered = [*listed(node, "actions"), *added.get(key.text, [])]
            for name in offered:
                self.game.used.add(("event", name.text))
                if name.text not in actions:
                    self.report.error(f'there is no action "{name.text}"{suggest(name.text, actions)}', name.at)
            found = {actions[name.text]: None for name in offered if name.text in actions}
            phase.actions = tuple(sorted(found, key=lambda action: action is end))
            phase.moves = tree.Offers(Site(key.at, source), phase.actions) if phase.actions else None
            phase.condition = self._value(scalar(node, "if"), source, TRUTH, you=PLAYER)
            phase.until = self._value(ends := scalar(node, "until"), source, TRUTH, you=PLAYER)
            if ends and not phase.before_play:
                self.report.error('"until" ends a phase with "before_play: true"; end any other with "end"', ends.at)
            phase.at_start = self._effect(scalar(node, "at_start"), f"the start of {source}", {"you": PLAYER})
            phase.at_end = self._effect(scalar(node, "at_end"), f"the end of {source}", {"you": PLAYER})

    def _harmless_loops(self) -> None:
        actions = [name for name, event in self.rules.events.items() if event.verb]
        for name in (written := listed(self.document, "harmless_loops")):
            if name.text not in actions:
                self.report.error(f'there is no action "{name.text}"{suggest(name.text, actions)}', name.at)
        self.rules.harmless_loops = frozenset([name.text for name in written])

    def _skills(self) -> None:
        rules = self.rules
        for key, node in entries(self.document, "keywords"):
            keyword, source, shared = rules.keywords[key.text], f'keyword "{key.text}"', Shared()
            if self._setting(node, "optional", source, '; use "may" in the skill'):
                shared.ask_first = key.text
            if text := scalar(node, "skills"):
                check_skills(self.scope(text, source, keyword.needs, is_card_skill=True), keyword, shared)
        for key, node in entries(self.document, "card_types"):
            card_type = rules.types[key.text]
            if text := scalar(node, "skills"):
                scope = self.scope(
                    text, f'card type "{key.text}"', card_type.needs, is_card_skill=True, card_type=card_type
                )
                check_skills(scope, card_type, Shared())
        for key, node in entries(self.document, "rules"):
            assert isinstance(node, Scalar)
            rule = rules.rules[key.text] = Skilled(name=key.text, at=key.at)
            check_skills(self.scope(node, f'rule "{key.text}"', rule.needs), rule, Shared(has_card=False))

    def _requirements(self, name: str, kind: str, params: dict[str, Type]) -> list[Requirement]:
        found = []
        for key, node in entries(self.document, name):
            assert isinstance(node, Scalar)
            if not node.text.strip():
                continue  # a house rule has taken it away
            scope = self.scope(node, f'{kind} "{key.text}"')
            test = self._formula(scope, TRUTH, params)
            on_cards = sum(field.bit for field in self.rules.fields.values())
            on_cards |= sum(keyword.bit for keyword in self.rules.keywords.values())
            if "you" not in params and reads(self.rules, test) & ~(on_cards | ABILITIES | IDENTITY | WHO_IS_OUT):
                self.report.error(f"a {kind} can look at the cards and the options only, not at a match", node.at)
            about = tree.Formula(test.site, test.params, counted) if (counted := _counted(test.value)) else None
            per_player = scope.local("you") in scope.unit.used_locals
            found.append(Requirement(name=key.text, at=key.at, test=test, counted=about, per_player=per_player))
        return found


def _counted(expr: tree.Expr) -> tree.Expr | None:
    """The first list of cards that a condition counts."""
    expr = tree.opened(expr)
    inside: tuple[tree.Expr, ...] = ()
    if isinstance(expr, tree.Conditional):
        inside = (*(part for case in expr.cases for part in case), expr.otherwise)
    elif isinstance(expr, tree.Call) and expr.item is None:
        if expr.operation.name in ("count", "any", "no") and expr.args[0].type == CARDS:
            return expr.args[0]
        inside = expr.args
    return next(filter(None, map(_counted, inside)), None)
