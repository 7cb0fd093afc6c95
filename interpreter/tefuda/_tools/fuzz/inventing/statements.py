"""Writes the statements of an invented card."""

from collections.abc import Callable, Iterable

from tefuda._model.rules import Event
from tefuda._model.types import CARD, PLAYER, TARGET
from tefuda._tools.fuzz.inventing.values import Names, ValueWriter
from tefuda._tools.fuzz.inventing.vocabulary import Daring

Lines = list[str]
Form = Callable[[Names], Lines]
_DEEPEST = 3


def block(head: str, body: Iterable[str]) -> Lines:
    return [f"{head}:", *(f"  {line}" for line in body)]


class StatementWriter(ValueWriter):
    _depth = 0

    def body(self, names: Names) -> Lines:
        self._depth += 1
        lines = [line for _ in range(self.pick([1, 2])) for line in self._statement(names)]
        self._depth -= 1
        return lines

    def _statement(self, names: Names) -> Lines:
        words, lines = self.words, []
        if words.zones and self.one_in(2):
            picked = self.fresh("picked")
            lines.append(f"choose {picked} from {self.pick(words.zones)}")
            names = {picked: CARD} | {name: type for name, type in names.items() if type != CARD}
        forms: list[Form] = [*[self._lasting_change] * 3, *[self._raising] * (6 if words.effects else 0)]
        forms += self.compound_forms() if self._depth < _DEEPEST else []
        if self.daring is not Daring.TAME and self.one_in(2):
            self.bends_rules = True
            forms = self._bold_forms()
        return lines + self.pick(forms)(names)

    def compound_forms(self) -> list[Form]:
        return [self._modes, *[self._aiming, self._at_once, self._combining] * bool(self.words.zones)]

    def _bold_forms(self) -> list[Form]:
        forms: list[Form] = [self._rescheduling, self._wiping, self._transforming, self._flipping]
        if self.words.zones:
            forms += [self._creating, self._copying, self._discovering, self._shifting, self._shifting]
            forms += [self._stacking, self._turning, self._creating_several, self._lending]
        forms += [self._telling] * bool(self.words.hands)
        return forms + [self._retriggering] * bool(self.words.about_cards)

    def change(self, subject: str, names: Names) -> str:
        words, kind = self.words, self.model.type
        stats = [stat for stat in words.stats if subject != "this" or stat.name in kind.fields]
        if words.rules.keywords and (not stats or self.one_in(3)):
            keyword = self.pick(list(words.rules.keywords))
            borrowed = f"gains {self.card(names)}.keywords"
            gained = f"gains {self.with_number(keyword)}"
            return f"{subject} {self.pick([gained, gained, f'loses {keyword}', 'loses keywords', borrowed])}"
        if not stats or (self.daring is not Daring.TAME and self.one_in(12)):
            self.bends_rules = True
            return f"{subject} loses skills"
        stat = self.pick(stats)
        self.bends_rules |= stat.name not in words.usual_stats
        amount = abs(self.pick([*words.values[stat.name][:6], 1]))
        changes = [f"+{amount}", f"-{amount}", "*2", "/2", "= 0", f"at least {amount}", f"at most {amount}"]
        changes += [f"+position({self.card(names)})", f"+{amount} and {stat.name} at least 1", f"+{self.how_often()}"]
        return f"{subject} gets " + self.pick([f"base {stat.name} = {amount}", *(f"{stat.name} {c}" for c in changes)])

    def _lasting_change(self, names: Names) -> Lines:
        following = self.pick([" wherever it goes", " until it leaves play", f" until {self.card(names)} leaves play"])
        return [self.change(self.cards(names), names) + (following if self.one_in(4) else self.lasting())]

    def _phrase(self, event: Event, names: Names) -> str:
        given = [param for param in event.params if param.preposition is not None]
        return " ".join([event.name, *(f"{p.preposition} {self.value(p.type, names)}".strip() for p in given)])

    def _raising(self, names: Names) -> Lines:
        words = self.words
        event = self.pick([event for event in words.effects if event in words.usual_events] * 4 + words.effects)
        self.bends_rules |= event not in words.usual_events
        return ["may " * self.one_in(3) + self._phrase(event, names)]

    def _modes(self, names: Names) -> Lines:
        heads = [self.fresh("mode") for _ in range(self.pick([2, 2, 3]))]
        heads[-1] += f" if {self.condition()}" * self.one_in(2)
        opening = self.pick(["choose one", "choose two", "choose up to 2", "choose any", "may choose one"])
        self._depth += 1
        modes = [line for head in heads for line in block(head, self._statement(names))]
        self._depth -= 1
        return block(opening, modes)

    def _aiming(self, names: Names) -> Lines:
        mark = self.fresh("mark")
        return [
            f"choose {mark} from {self.pick(self.words.zones)} + {self.pick(['players', '[you]', 'opponents'])}",
            *block(f"if {mark} is player", self.body(names | {mark: self.pick([PLAYER, TARGET])})),
            *block("else", self.body(names | {mark: CARD})),
        ]

    def _at_once(self, names: Names) -> Lines:
        player, pick = self.fresh("player"), self.fresh("pick")
        choosing = f"{player} {self.pick(['chooses', 'may choose'])} {pick} from {self.pick(self.words.zones)}"
        # In a block of its own, a choice that opens the rest is not taken for one more of the sealed ones.
        rest = block(f"if {pick} != nothing", self.body(names | {pick: CARD}))
        return block(f"for each {player} in players at once", [choosing, *rest])

    def _combining(self, names: Names) -> Lines:
        group, some = self.fresh("group"), f"top({self.pick(self.words.zones)}, 5)"
        ways = self.pick([f"subsets({some}, 2)", f"sets({some}, 1..2, it.name)", f"groups({some}, it.type)"])
        return [f"choose {group} from {ways}", self.change(group, names) + self.lasting()]

    def _telling(self, names: Names) -> Lines:
        asked = f"{self.pick(['which of', 'whether any'])} your.{self.pick(self.words.hands)}"
        return [f"tell players {asked} where it is {self.model.type.name}"]

    def _rescheduling(self, names: Names) -> Lines:
        skipped = self.pick(["turn", *(f"{name} phase" for name in self.words.phases)])
        player = self.value(PLAYER, names)
        return [self.pick([f"{player} takes an extra turn", f"{player} skips next {skipped}"])]

    def _wiping(self, names: Names) -> Lines:
        return [f"{self.cards(names)} loses effects"]

    def _transforming(self, names: Names) -> Lines:
        return [f"transform {self.cards(names)} to {self.pick([self.card_name(names), f'copy({self.card(names)})'])}"]

    def _flipping(self, names: Names) -> Lines:
        return [f"flip {self.cards(names)} to {self.card_name(names)}"]

    def _any_zone(self) -> str:
        return self.pick(self.words.all_zones if self.one_in(3) else self.words.zones)

    def _making(self, what: str, names: Names) -> Lines:
        if self.one_in(2):
            return [f"create {what} in {self._any_zone()}"]
        made = self.fresh("made")
        return [f"create {what} in {self.pick(self.words.zones)} as {made}", *self._lasting_change({made: CARD})]

    def _creating(self, names: Names) -> Lines:
        return self._making(self.card_name(names), names)

    def _creating_several(self, names: Names) -> Lines:
        return [f"create 2 copy({self.card(names)}) in {self._any_zone()}"]

    def _lending(self, names: Names) -> Lines:
        return [f"move {self.cards(names)} to {self._any_zone()}{self.until()}"]

    def _copying(self, names: Names) -> Lines:
        return self._making(f"copy({self.card(names)})", names)

    def _discovering(self, names: Names) -> Lines:
        found = self.fresh("found")
        return [f"choose {found} from random(all_cards, 3)", *self._making(found, names)]

    def _shifting(self, names: Names) -> Lines:
        place = self.pick(["", "", " at 1", " at 2", f" at position({self.card(names)})"])
        return [f"shift {self.cards(names)} to {self._any_zone()}{place}{self.lasting()}"]

    def _stacking(self, names: Names) -> Lines:
        base = self.fresh("base")
        return [f"choose {base} from {self.pick(self.words.zones)}", f"stack {self.card(names)} on {base}"]

    def _turning(self, names: Names) -> Lines:
        return [f"{self.card(names)}.face_down = {self.pick(['true', 'false'])}"]

    def _retriggering(self, names: Names) -> Lines:
        event = self.pick(self.words.about_cards)
        return [f"trigger {self.pick(['after', 'after', 'before'])} {self._phrase(event, names)}"]
