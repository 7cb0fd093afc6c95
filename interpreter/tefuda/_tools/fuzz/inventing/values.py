"""Writes the expressions of an invented card. They read nothing that is hidden."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from hypothesis import strategies as st

from tefuda._model.rules import Card, Field
from tefuda._model.types import CARD, NUMBER, PLAYER, TARGET, Type
from tefuda._tools.fuzz.inventing.vocabulary import Daring, Vocabulary

T = TypeVar("T")
Names = dict[str, Type]  # those in scope


@dataclass
class ValueWriter:
    draw: st.DrawFn
    words: Vocabulary
    model: Card
    daring: Daring
    bends_rules: bool = False
    _names_made: int = 0

    def pick(self, choices: Sequence[T]) -> T:
        return self.draw(st.sampled_from(choices))

    def one_in(self, times: int) -> bool:
        return self.pick([False] * (times - 1) + [True])

    def fresh(self, stem: str) -> str:
        self._names_made += 1
        return f"{stem}_{self._names_made}"

    def stat(self, field: Field, printed: object) -> object:
        known = self.words.values[field.name]
        if field.type == NUMBER:
            return self.pick([printed, printed, min(0, *known), 1, max(known) + 1, 3 * max(known), *known[:6]])
        return self.pick([printed] * 3 * len(known) + known)

    def with_number(self, keyword: str) -> str:
        return f"{keyword} {self.pick([1, 2, 3])}" if keyword in self.words.numbered else keyword

    def moment(self) -> str:
        period = self.pick(["turn", *(f"{name} phase" for name in self.words.phases)])
        return f"{self.pick(['your', 'their'])} {period} {self.pick(['starts', 'ends'])}"

    def until(self) -> str:
        return " until " + self.pick(["turn ends", "their next turn ends", "your next turn starts"])

    def lasting(self) -> str:
        return "" if self.one_in(3) else self.until()

    def condition(self) -> str:
        if not self.words.zones or self.one_in(3):
            return self.pick(["true", "you == active", "turn > 2"])
        zone = self.pick(self.words.zones)
        counted = f"count({zone}) {self.pick(['>', '==', '<'])} {self.pick([1, 2, 3])}"
        return self.pick([counted, counted, f"any {zone}", f"no card in {zone}", f"any other {zone}"])

    def how_often(self) -> str:
        events = [event.name for event in self.words.hooks]
        return f"times({self.pick(events)} this {self.pick(['turn', 'game'])})" if events else "turn"

    def card(self, names: Names) -> str:
        return self.value(CARD, names)

    def cards(self, names: Names, by_chance: bool = True) -> str:
        """One card or several, in a form that can start a statement."""
        card = self.card(names)
        if not self.words.zones or not self.one_in(2):
            return card
        zone = self.pick(self.words.zones)
        forms = [zone, f"(other {zone})", f"neighbours({card})", f"({zone} where position(it) > 1)"]
        return self.pick(forms + [f"random({zone}, {self.pick([1, 2])})"] * by_chance)

    def card_name(self, names: Names) -> str:
        """Anything that names a card to make."""
        alike = f"all_cards where it is {self.model.type.name}"
        card = self.card(names)
        quoted = [self.pick(self.words.card_names)] * 2 if self.words.card_names else []
        return self.pick([*quoted, card, f"{card}.name", f"random({alike})"])

    def value(self, type: Type, names: Names) -> str:
        words = self.words
        if type == TARGET:
            type = TARGET if TARGET in names.values() else self.pick([CARD, PLAYER])
        literals: dict[str, Sequence[object]] = {
            "number": words.numbers,
            "player": words.players,
            "truth": ["true", "false"],
        }
        if type.kind == "enum":
            enum = words.rules.enums.get(type.name)
            literals["enum"] = enum.values if enum else ["nothing"]
        return str(self.pick([*(name for name, each in names.items() if each == type), *literals.get(type.kind, ())]))
