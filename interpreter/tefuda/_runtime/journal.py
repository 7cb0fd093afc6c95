"""The log of a match. Each line remembers who could see each card that it mentions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tefuda._model.rules import (
    EVERYTHING,
    NAME,
    PASS,
    PRINTING,
    TRIGGER,
    Card,
    Event,
    Label,
    Named,
    Phase,
    Routine,
    Rules,
    Variable,
    Verb,
)
from tefuda._model.site import Site
from tefuda._model.types import CARD, CARDS, PLAYER, PLAYERS, ZONE, Type
from tefuda._model.values import narrowed, number_of
from tefuda._runtime.descriptions import names_that_fit
from tefuda._runtime.knowledge import who_sees
from tefuda._runtime.program import seat_name
from tefuda._runtime.records import Args, RawMove, Sealed
from tefuda._runtime.spelling import spell, word
from tefuda._runtime.state import State
from tefuda._runtime.trail import note
from tefuda._runtime.values import position

_TEXTS: dict[str, Label] = {
    "turn": {"en": "Turn {turn}: {player}", "ja": "ターン{turn}：{player}"},
    "round": {"en": "Round {round}", "ja": "第{round}ラウンド"},
    "team": {"en": "{players} are now a team", "ja": "{players}がチームを組んだ"},
    "alone": {"en": "{players} now plays alone", "ja": "{players}は単独になった"},
    "phase": {"en": "{phase}"},
    "choice": {"en": "{player}: {verb} {args}", "ja": "{player}：{verb} {args}"},
    "move": {"en": "From {origin} to {zone}: {cards}", "ja": "{origin}から{zone}へ：{cards}"},
    "shuffle": {"en": "{zone} is shuffled", "ja": "{zone}をシャッフル"},
    "chance": {"en": "Chance gives {value}", "ja": "抽選の結果：{value}"},
    "show": {"en": "Shown: {cards}", "ja": "公開：{cards}"},
    "secret": {"en": "{player} shows {name}: {value}", "ja": "{player}の{name}：{value}"},
    "which": {"en": "Pointed out: {cards}", "ja": "該当するカード：{cards}"},
    "whether": {"en": "Is there such a card? {answer}", "ja": "該当するカードの有無：{answer}"},
    "sealed": {"en": "{player} has chosen", "ja": "{player}は選び終えた"},
    "wins": {"en": "{player} wins", "ja": "{player}の勝ち"},
    "loses": {"en": "{player} loses", "ja": "{player}の負け"},
    "transform": {"en": "{old} becomes {card}", "ja": "{old}は{card}に変身した"},
    "flip": {"en": "{old} flips to {card}", "ja": "{old}は裏返って{card}になった"},
    "stack": {"en": "{card} is stacked on {old}", "ja": "{old}の上に{card}を重ねた"},
    "shift": {"en": "{card} shifts from {origin} to {zone}", "ja": "{card}は{origin}から{zone}へ移った"},
    "reorder": {"en": "{card} shifts to place {place} in {zone}", "ja": "{card}は{zone}の{place}番目に移った"},
    "extra_turn": {"en": "{player} will take an extra turn", "ja": "{player}は追加のターンを得た"},
    "skip_turn": {"en": "{player} will skip a turn", "ja": "{player}は次のターンを飛ばす"},
    "skip_phase": {"en": "{player} will skip the next {phase} phase", "ja": "{player}は次の{phase}を飛ばす"},
    "go": {"en": "{phase}: {player}", "ja": "{phase}：{player}"},
    "finish": {"en": "The game is over", "ja": "ゲーム終了"},
}
_UNSEEN = {"en": "a hidden card", "ja": "非公開のカード"}
_SEVERAL_UNSEEN = {"en": "{} hidden cards", "ja": "非公開のカード{}枚"}
_PASS = Named(name="pass", label={"en": "pass", "ja": "パス"})
_YES, _NO = Named(name="yes", label={"en": "Yes", "ja": "あり"}), Named(name="no", label={"en": "No", "ja": "なし"})
_NONE = Named(name="none", label={"en": "none", "ja": "なし"})
_TRIGGER = Named(name="trigger", label={"en": "resolve first", "ja": "先に解決"})


@dataclass(slots=True)
class Mention:
    """Something in a line that only some seats may read."""

    value: Any
    seats: int
    card: int = 0


@dataclass(slots=True)
class Worded:
    keyword: Named
    number: int


@dataclass(slots=True)
class Line:
    kind: str
    texts: Label
    values: dict[str, Any]
    cause: Site | None
    move: int  # how many moves had been played
    cards: list[Mention] = field(default_factory=list)
    cause_seen_by: int = EVERYTHING
    source: int = 0  # the card in whose skill the cause stands
    form: str = ""  # tells apart the sentences of one kind
    event: Event | None = None  # that it tells of


class Journal:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.lines: list[Line] = []
        self.outcomes: list[Any] = []  # of chance
        self.moves = 0
        self.opening: State | None = None  # as the latest phase began, until someone takes it
        self._open: list[Line] = []  # of the events whose bodies are running

    def _add(self, S: State, kind: str, texts: Label | None = None, **typed: tuple[Any, Type | None]) -> Line:
        line = Line(kind, texts or _TEXTS[kind], {}, None, self.moves)
        line.values = {name: self._capture(S, line, value, type) for name, (value, type) in typed.items()}
        self._blame(S, line, S.cause and S.cause[:2])
        self.lines.append(line)
        return line

    @staticmethod
    def _blame(S: State, line: Line, cause: tuple[Site, int] | None) -> None:
        """A card's skill is named only to the seats that see that very card, or see where it has gone."""
        line.cause, line.source = cause or (None, 0)
        line.cause_seen_by = EVERYTHING
        if line.cause and line.cause.of_card:
            cards = (line.source, S.cards.heirs[line.source])
            line.cause_seen_by = (cards[0] and who_sees(S, cards[0])) | (cards[1] and who_sees(S, cards[1]))

    def _capture(self, S: State, line: Line, value: Any, type: Type | None) -> Any:
        if type is None:
            return value
        value, type = narrowed(value, type)
        if type.kind == "keyword" and value:
            named = self.rules.keywords[value]
            return Worded(named, number_of(value)) if named.number else named
        if type == CARD and value:
            line.cards.append(Mention(S.cards.faces[value][PRINTING].card, who_sees(S, value), value))
            return line.cards[-1]
        if type.kind == "list":
            return [self._capture(S, line, item, type.element) for item in value]
        if value is None or type.kind not in ("zone", "enum", "event"):
            return word(spell(S, value, type))
        if type == ZONE:
            place = S.places[value]
            return place.zone if place.player is None else (seat_name(place.player), place.zone)
        return self._labelled(value) if type.kind == "enum" else value[0]

    def _labelled(self, name: str) -> Named:
        rules = self.rules
        if name in rules.labels:
            return Named(name=name, label=rules.labels[name])
        return rules.keywords.get(name) or rules.types.get(name) or Named(name=name)

    def turn(self, S: State) -> None:
        S.cause = None
        self._add(S, "turn", turn=(S.turn.number, None), player=(S.turn.active, PLAYER))

    def round(self, S: State) -> None:
        S.cause = None
        self._add(S, "round", round=(S.turn.round, None))

    def teamed_up(self, S: State, team: tuple[int, ...]) -> None:
        self._add(S, "team", _TEXTS["team" if team[1:] else "alone"], players=(team, PLAYERS))

    def phase(self, S: State, phase: Phase) -> None:
        self.opening = None if S.turn.ending else S.copy()
        if phase.before_play or len(self.rules.phases) > 1:
            S.cause = Site(phase.at, f'phase "{phase.name}"'), 0, 0
            texts = _TEXTS["go" if phase.before_play else "phase"]
            self._add(S, "phase", texts, phase=(phase, None), player=(S.turn.active, PLAYER))

    def rescheduled(self, S: State, what: str, player: int, phase: Phase | None) -> None:
        self._add(S, "schedule", _TEXTS[what], player=(player, PLAYER), phase=(phase, None))

    def became(self, S: State, how: str, was: tuple[Card, int], card: int, came_from: int = 0) -> None:
        """`was` has the card that it was, and the seats that saw that."""
        self._reveal(S, self._open, came_from, card)
        if not (S.cause and S.cause[0].narrated):
            line = self._add(S, "change", _TEXTS[how], card=(card, CARD), old=(old := Mention(*was), None))
            line.cards.append(old)

    def shifted(self, S: State, card: int, origin: int, seen_before: int) -> None:
        self._reveal(S, self._open, card, card)
        if not (S.cause and S.cause[0].narrated):
            zone = S.cards.where[card]
            texts, place = _TEXTS["reorder" if zone == origin else "shift"], S.cards.zones[zone].index(card) + 1
            line = self._add(S, "shift", texts, card=(card, CARD), origin=(origin, ZONE), zone=(zone, ZONE))
            line.values["place"] = place
            line.cards[0].seats |= seen_before

    def choice(self, S: State, move: RawMove) -> None:
        """A move that is not an action; an action has its own line."""
        verb, *args = move
        self.moves += 1
        asked = S.resolution.asked
        note(S, "acts", S.resolution.player)  # before their move is told
        if S.resolution.sealed:
            return
        if verb is PASS and asked and asked.of_card:
            return  # the card may be hidden, and a line would tell that it has such a skill
        if verb.event is None or verb.event.verb is not verb:
            named = verb.event or (
                _PASS if verb is PASS else _TRIGGER if verb is TRIGGER else self._labelled(verb.name)
            )
            line = self._spoken(S, S.resolution.player, named, list(zip(args, verb.types, strict=True)))
            # Outside an effect, such a move is a card's own action.
            cause = (verb.site or asked, S.cause[1] if S.cause else 0) if asked else (verb.site, args[0])
            self._blame(S, line, None if verb is TRIGGER else cause)
            line.form = "may" if verb.event else form_of_choice(verb, bool(asked))
            if verb.secret:
                line.values["args"] = Mention(line.values["args"], 1 << S.resolution.player)

    def sealed(self, S: State, player: int) -> None:
        self._add(S, "choice", _TEXTS["sealed"], player=(player, PLAYER))

    def unsealed(self, S: State, questions: tuple[Sealed, ...]) -> None:
        for player, verb, *_, chosen, _ in questions:
            if chosen or verb.secret:
                line = self._spoken(S, player, self._labelled(verb.name), [(item, verb.types[0]) for item in chosen])
                if verb.secret:
                    line.values["args"], line.cards = Mention(line.values["args"], 1 << player), []

    def told(
        self, S: State, cards: tuple[int, ...], seats: int, description: Routine, values: Args, which: bool
    ) -> None:
        """An action, or an event with a line of its own, says what it tells."""
        if S.cause and S.cause[0].narrated:
            return
        fits, bits = names_that_fit(S, description, values) or 0, S.program.name_bits
        places = [f"#{position(S, card)}" for card in cards if bits[S.cards.faces[card][NAME]] & fits]
        if which:
            self._add(S, "tell", _TEXTS["which"], cards=(Mention(places or _NONE, seats), None))
        else:
            self._add(S, "tell", _TEXTS["whether"], answer=(Mention(_YES if places else _NO, seats), None))

    def _spoken(self, S: State, player: int, verb: Named, args: list[tuple[Any, Type]]) -> Line:
        line = self._add(S, "choice", player=(player, PLAYER), verb=(verb, None))
        line.event = verb if isinstance(verb, Event) else None
        line.values["args"] = [self._capture(S, line, value, type) for value, type in args]
        return line

    def event(self, S: State, event: Event, args: Args) -> Line | None:
        typed = list(zip(event.params, args, strict=True))
        if event.say:
            line = self._add(S, "event", event.say)
            for param, value in typed:
                line.values["you" if param.preposition is None else param.name] = self._capture(
                    S, line, value, param.type
                )
        elif event.verb and event.name != "end":
            line = self._spoken(S, args[-1], event, [(value, param.type) for param, value in typed[:-1]])
        else:
            return None
        line.kind, line.event = "event", event
        self._open.append(line)
        return line

    def close(self, line: Line) -> None:
        """The body of the line's event is done."""
        self._open = [each for each in self._open if each is not line]

    def moved(self, S: State, card: int, new: int) -> None:
        """Called once the card is in its new zone."""
        lines = self._open
        if not (S.cause and S.cause[0].narrated):
            lines = [*lines, self._move_line(S, card, ~S.cards.where[card], S.cards.where[new])]
        self._reveal(S, lines, card, new)

    def _move_line(self, S: State, card: int, origin: int, zone: int) -> Line:
        """Cards that one statement moves the same way share a line."""
        line = self._add(S, "move", cards=((card,), CARDS), origin=(origin, ZONE), zone=(zone, ZONE))
        last = self.lines[-2] if self.lines[1:] else line
        same = all(last.values.get(key) == line.values[key] for key in ("origin", "zone"))
        same = same and (last.cause, last.source, last.move) == (line.cause, line.source, line.move)
        if last is not line and last.kind == "move" and same:
            last.cards += self.lines.pop().cards
            last.values["cards"] = last.cards
        return self.lines[-1]

    @staticmethod
    def _reveal(S: State, lines: list[Line], card: int, now: int) -> bool:
        """Whoever comes to see a card during its event may read its name in that event's line too."""
        mentions = [mention for line in lines for mention in line.cards if mention.card == card]
        for mention in mentions:
            mention.seats |= who_sees(S, now)
        return bool(mentions)

    def turned(self, S: State, card: int) -> None:
        self._reveal(S, self._open, card, card)

    def shown(self, S: State, cards: tuple[int, ...]) -> None:
        told = [self._reveal(S, self._open, card, card) for card in cards]
        if not all(told):
            self._add(S, "show", cards=(cards, CARDS))

    def shown_secret(self, S: State, variable: Variable, owner: int, seats: int) -> None:
        value = S.counters[variable.index + owner], variable.type
        line = self._add(
            S,
            "secret",
            player=(seat_name(owner), None),
            name=(self._labelled(variable.name), None),
            value=value,
        )
        line.values["value"] = Mention(line.values["value"], seats)

    def shuffled(self, S: State, zone: int, order: list[str]) -> None:
        self.outcomes.append(order)
        for mention in (
            mention for line in self._open for mention in line.cards if mention.card in S.cards.zones[zone]
        ):
            mention.card = 0  # nobody can tell which card it is any more
        self._add(S, "shuffle", zone=(zone, ZONE))

    def picked(self, S: State, value: Any, type: Type) -> None:
        self.outcomes.append(spell(S, value, type))
        self._add(S, "chance", value=(value, type)).form = "roll" * (type.kind in ("number", "enum"))

    def ending(self, S: State, what: str, player: int | None) -> None:
        self._add(S, what, player=(seat_name(player), None))


def form_of_choice(verb: Verb, in_an_effect: bool) -> str:
    if verb is PASS or verb is TRIGGER:
        return verb.name
    return "use" if not in_an_effect else "word" if not verb.types else "target" if verb.name == "target" else "choice"


def reader(seat: int | None, language: str) -> Callable[[Any], str]:
    """Gives the words for a value in a line, as that seat may know it."""
    seats = EVERYTHING if seat is None else 1 << seat

    def shown(value: Any) -> str:
        if isinstance(value, Mention):
            if seat is None or value.seats & seats:
                return shown(value.value)
            return _UNSEEN[language] if isinstance(value.value, Card) else "?"
        if isinstance(value, list):
            words = [shown(item) for item in value]
            if len(words) > 1 and set(words) == {_UNSEEN[language]}:
                return _SEVERAL_UNSEEN[language].format(len(words))
            return ("、" if language == "ja" else ", ").join(words)
        if isinstance(value, Worded):
            return f"{value.keyword.shown(language)} {value.number}"
        if isinstance(value, tuple):
            return ("{}の{}" if language == "ja" else "{}'s {}").format(*map(shown, value))
        return value.shown(language) if isinstance(value, Named) else str(value)

    return shown


def template_of(line: Line, language: str) -> str:
    return line.texts.get(language) or next(iter(line.texts.values()))
