"""A game's own words for its things, in one language."""

from typing import Any

from tefuda._model.rules import Named, Rules
from tefuda._model.types import Type

_BUILT_IN = {
    name: Named(name=name, label={"ja": japanese})
    for name, japanese in {"score": "得点", "skills": "スキル", "setup": "準備", "the set-up": "準備"}.items()
}


class Wording:
    def __init__(self, rules: Rules, language: str) -> None:
        self.rules, self.language = rules, language

    def word(self, name: str) -> str:
        rules = self.rules
        named: Named | None = None if name in rules.labels else rules.keywords.get(name) or rules.types.get(name)
        if named is None and name not in rules.labels:
            named = _BUILT_IN.get(name)
        return named.shown(self.language) if named else rules.word(name, self.language)

    def card(self, name: str) -> str:
        card = self.rules.cards.get(name)
        return card.shown(self.language) if card else name

    def value(self, value: Any, type: Type, names: dict[str, str]) -> str:
        """`names` gives the card that each label in a view stands for."""
        if value is None:
            return "–"
        if isinstance(value, list | tuple):
            return ", ".join(self.value(item, type.element, names) for item in value) or "–"
        if isinstance(value, bool):
            return "✓" if value else "–"
        if isinstance(value, dict):
            return self._event(value, names) if "event" in value else self.card(value["gone"])
        if type.kind in ("card", "text"):
            return self.card(names.get(value, value) if type.kind == "card" else value)
        if type.kind == "zone":
            side, _, name = value.rpartition(".")
            zone = self.rules.zones.get(name)
            return value if zone is None else f"{'' if zone.shared else side} {zone.shown(self.language)}".strip()
        return self.word(value) if type.kind == "enum" else str(value)

    def _event(self, held: dict[str, Any], names: dict[str, str]) -> str:
        event = self.rules.events[held["event"]]
        given = zip(held["args"], event.params, strict=True)
        args = [self.value(arg, p.type, names) for arg, p in given if p.preposition is not None]
        return f"{event.shown(self.language)} {' → '.join(args)}".strip()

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
