"""A game's own words for its things and values, in one language, for the terminal and the table alike."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tefuda._api.interface import Area, Move, areas, seat_name
from tefuda._model.rules import Named, Rules
from tefuda._model.types import Type

_BUILT_IN = {
    name: Named(name=name, label={"ja": japanese})
    for name, japanese in {"score": "得点", "skills": "スキル", "setup": "準備", "the set-up": "準備"}.items()
}


class Marks(NamedTuple):
    """How a front punctuates values."""

    nothing: str
    yes: str
    no: str
    between_items: str
    between_args: str
    event: str  # of `name` and `args`


IN_BROWSER = Marks("–", "✓", "–", ", ", " → ", "{name} {args}")
IN_TERMINAL = Marks("-", "true", "false", "/", ", ", "{name} ({args})")


class Wording:
    def __init__(self, rules: Rules, language: str, marks: Marks) -> None:
        self.rules, self.language, self._marks = rules, language, marks
        self._areas = areas(rules, rules.seats[-1])

    def word(self, name: str) -> str:
        rules = self.rules
        named: Named | None = None if name in rules.labels else rules.keywords.get(name) or rules.types.get(name)
        if named is None and name not in rules.labels:
            named = _BUILT_IN.get(name)
        return named.shown(self.language) if named else rules.word(name, self.language)

    def card(self, name: str) -> str:
        card = self.rules.cards.get(name)
        return card.shown(self.language) if card else name

    def area(self, area: Area) -> str:
        zone = self.rules.zones[area.zone].shown(self.language)
        return zone if area.seat is None else f"{seat_name(area.seat)} {zone}"

    def verb(self, move: Move) -> str:
        event = move.definition.event
        return event.shown(self.language) if event else self.word(move.verb)

    def args(self, move: Move) -> list[str]:
        return [self.value(arg, type, {}) for arg, type in zip(move.args, move.definition.types, strict=True)]

    def value(self, value: Any, type: Type, names: Mapping[str, str]) -> str:
        """A value as a view gives it. `names` gives the card that each label in the view stands for."""
        marks = self._marks
        if value is None:
            return marks.nothing
        if isinstance(value, list | tuple):
            return marks.between_items.join(self.value(item, type.element, names) for item in value) or marks.nothing
        if isinstance(value, bool):
            return marks.yes if value else marks.no
        if isinstance(value, dict):  # an event that is held for later, or a card that has left
            return self._event(value, names) if "event" in value else self.card(value["gone"])
        match type.kind:
            case "card":
                return self.card(names.get(value, value))
            case "text":
                labelled = value in self.rules.labels and value not in self.rules.cards
                return self.word(value) if labelled else self.card(value)
            case "zone" if value in self._areas:
                return self.area(self._areas[value])
            case "enum":
                return self.word(value)
        return str(value)

    def _event(self, held: dict[str, Any], names: Mapping[str, str]) -> str:
        event, marks = self.rules.events[held["event"]], self._marks
        given = zip(held["args"], event.params, strict=True)
        args = marks.between_args.join(self.value(arg, p.type, names) for arg, p in given if p.preposition is not None)
        name = event.shown(self.language)
        return marks.event.format(name=name, args=args) if args else name

    def source(self, source: str) -> str:
        """Words `card "Name"`, `the start of phase "name"` and the like."""
        kind, _, name = source.removesuffix('"').partition(' "')
        rules = self.rules
        if not name:
            return self.word(source)
        if kind == "card":
            return self.card(name)
        named: Named | None = rules.phases.get(name) if kind.endswith("phase") else None
        named = named or (rules.events.get(name) if kind.endswith(("action", "event")) else None)
        return named.shown(self.language) if named else self.word(name)
