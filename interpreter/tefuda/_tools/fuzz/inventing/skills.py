"""Writes the skills of an invented card, and the statements that hold skills."""

from tefuda._model.rules import Event
from tefuda._model.types import CARD
from tefuda._tools.fuzz.inventing.statements import Form, Lines, StatementWriter, block
from tefuda._tools.fuzz.inventing.values import Names
from tefuda._tools.fuzz.inventing.vocabulary import Daring

_THIS: Names = {"this": CARD}
# Without a limit, many cards would only set themselves off for ever.
_LIMITS = ["once per turn", "up to 3 times per turn", "once per turn per name"]


class SkillWriter(StatementWriter):
    def skill(self) -> Lines:
        kinds = [self._in_play] * 8 + [self._from_hand] * bool(self.words.hands)
        if self.daring is not Daring.TAME and self.words.zones:
            kinds += [self._trap, self._buried, *[self._evolving] * bool(self.words.hands)]
        return self.pick(kinds)()

    def compound_forms(self) -> list[Form]:
        return [*super().compound_forms(), self._granting, self._listening, self._holding]

    def _in_play(self) -> Lines:
        kind = self.pick(["after"] * 4 + ["before", "when", "action", "while", "while", "instead of", "forbid"])
        if kind == "while":
            return self._continuous()
        if kind == "action":
            needing = f" with aim from {self.pick(self.words.zones)}" if self.words.zones and self.one_in(2) else ""
            head = f"action {self.fresh('invented')}{needing} once per turn{self._guard()}"
            return block(head, self.body(_THIS | {"aim": CARD} if needing else _THIS))
        head, names = self._trigger(kind)
        if head.startswith("forbid"):
            return [f"{head} if {self.condition()}"]
        if kind == "after" and self.words.hooks and self.one_in(6):
            head, names = f"after {self._filtered(self._hook(), True)}, {self._filtered(self._hook(), True)}", _THIS
        return block(f"{head} {self.pick(_LIMITS)}{self._guard()}", self.body(names))

    def _continuous(self) -> Lines:
        head = "always" if self.one_in(2) else f"while {self.condition()}"
        subject = self.cards(_THIS, by_chance=False)
        if self.words.zones and self.one_in(4):
            each = self.fresh("each")
            return block(head, [f"for each {each} in {self.pick(self.words.zones)}: {self.change(each, _THIS)}"])
        if self.one_in(4):
            return block(head, block(f"{subject} gains skills", self._plain_trigger()))
        return block(head, [self.change(subject, _THIS)])

    def _plain_trigger(self, clause: str = "", first: tuple[str, ...] = ()) -> Lines:
        head, names = self._trigger(self.pick(["after", "after", "before", "when"]))
        return block(f"{head} {clause}{self.pick(_LIMITS)}", [*first, *self.body(names)])

    def _from_hand(self) -> Lines:
        """It gives itself away only once its player has said yes."""
        head, names = self._trigger(self.pick(["after", "before", "when"]), about_this=False)
        answer = block(f"may {self.fresh('answer')}", ["show this to players", *self.body(names)])
        return block(f"{head} while in {self.pick(self.words.hands)} once per turn", answer)

    def _trap(self) -> Lines:
        self.bends_rules = True
        hiding = block(f"when {self.moment()} once per game", ["this.face_down = true"])
        return hiding + self._plain_trigger("while face down ", ("this.face_down = false",))

    def _buried(self) -> Lines:
        self.bends_rules = True
        below = block("always while buried", [self.change("host", {"host": CARD})])
        cover = self.fresh("cover")
        covering = [f"create {self.card_name(_THIS)} in {self.pick(self.words.zones)} as {cover}"]
        covering += [f"stack {cover} on this"]
        return [
            *block(f"when {self.moment()}", covering),
            *(below if self.one_in(2) else self._plain_trigger("while buried ")),
        ]

    def _evolving(self) -> Lines:
        self.bends_rules = True
        base, hand = self.fresh("base"), self.pick(self.words.hands)
        head = f"action {self.fresh('invented')} while in {hand} once per turn"
        return block(head, [f"choose {base} from {self.pick(self.words.zones)}", f"stack this on {base}"])

    def _granting(self, names: Names) -> Lines:
        head = f"{self.cards(names)} gains skills{self.lasting()}"
        return block(head, self._in_play())

    def _listening(self, names: Names) -> Lines:
        head, heard = self._trigger(self.pick(["after", "after", "before", "when", "instead of"]), about_this=False)
        until = " until game ends" if self.one_in(6) else self.until()
        return block(f"{head} {self.pick(_LIMITS[:2])}{until}", self.body(names | heard))

    def _holding(self, names: Names) -> Lines:
        return block(f"always{self.until()}", [self.change(self.cards(names, by_chance=False), names)])

    def _guard(self) -> str:
        return f" if {self.condition()}" if self.one_in(3) else ""

    def _trigger(self, kind: str, about_this: bool = True) -> tuple[str, Names]:
        """What a skill waits for, and the names that it then has."""
        if kind == "when" or not self.words.hooks:
            return f"when {self.moment()}", _THIS
        event = self._hook()
        self.bends_rules |= kind in ("instead of", "forbid")
        names = {param.name: param.type for param in event.params if param.name}
        if "source" not in self.words.rules.variables and self.one_in(4):
            names = {"source": CARD} | names
        return f"{kind} {self._filtered(event, about_this)}", _THIS | names

    def _hook(self) -> Event:
        """Often one that the model hooks, since that is how such a card comes to do anything."""
        own = [event for event in self.words.hooks if event in self.model.needs.events]
        return self.pick(own if own and not self.one_in(2) else self.words.hooks)

    def _filtered(self, event: Event, about_this: bool) -> str:
        zones = self.words.zones
        cards = [param for param in event.params if param.type == CARD and param.preposition is not None]
        filters = ["this"] * (1 + 2 * len(zones)) * about_this + zones + [f"other {zone}" for zone in zones[:1]]
        if not (cards and filters) or self.one_in(3):
            return event.name
        return " ".join(filter(None, [event.name, self.pick(cards).preposition, self.pick(filters)]))
