"""Writes a match, or one seat's view of it, in the shape of a scenario's `given`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from tefuda._api.position_memory import held_somewhere, names_in, write_memories
from tefuda._api.watches import moment_named, moment_of
from tefuda._model import rules as model
from tefuda._model import tree
from tefuda._model.rules import (
    ALL_KEYWORDS,
    ATTACHED,
    BURIED,
    FRONT,
    HOST,
    KEPT,
    NAME,
    OWNER,
    PRINTING,
    Card,
    Field,
    Grant,
    Rules,
)
from tefuda._model.types import CARD, CARDS, EVENT, TARGETS, ZONE, Type, list_of
from tefuda._model.values import narrowed
from tefuda._runtime.clues import ANY
from tefuda._runtime.faces import modifiers_of
from tefuda._runtime.knowledge import knows, sees
from tefuda._runtime.listeners import standing_skills
from tefuda._runtime.memory import all_known_to
from tefuda._runtime.past import remembered
from tefuda._runtime.printing import Face
from tefuda._runtime.program import seat_name
from tefuda._runtime.records import Ban, Deadline, Delayed, Effect, LastingTrigger, Loan, Modifier, Occurrence
from tefuda._runtime.spelling import spell
from tefuda._runtime.state import State, last_zone
from tefuda._runtime.teams import teams_of
from tefuda._runtime.values import attachments

Json = dict[str, Any]


def kept_fields(rules: Rules, card: Card, keywords: tuple[str, ...], grants: Iterable[Grant] = ()) -> dict[str, Field]:
    sources = [*grants, card.type, *(rules.keywords[name] for name in keywords), card]
    return {name: field for source in sources for name, field in source.kept.items()}


def _ability(given: str | Grant | None) -> str:
    return "keywords" if given == ALL_KEYWORDS else given if isinstance(given, str) else "skills"


def _can_shift(rules: Rules, cards: Iterable[str]) -> bool:
    """A card keeps its age when it is shifted into play, so then that of every card matters."""
    absent = rules.cards.keys() - set(cards)
    return bool(_shifting(rules) - {f'card "{name}"' for name in absent})


@lru_cache(maxsize=4)
def _shifting(rules: Rules) -> frozenset[str]:
    commands = (node for node in tree.walk(*rules.routines) if isinstance(node, tree.Command))
    return frozenset(each.site.source for each in commands if each.operation.word == "shift")


def filter_type(param: Type, test: str) -> Type:
    return {"is": param, "in": list_of(param), "zone": ZONE}[test]


class PositionWriter:
    """Seat None sees everything, and also gets what it takes to go on from here."""

    def __init__(self, S: State, seat: int | None, detail: bool, labels: Mapping[int, str]) -> None:
        self.S, self.rules, self.seat, self.detail = S, S.program.rules, seat, detail
        self.labels = labels if seat is None else {}  # by slot; a label would follow a card out of sight
        self.cards: dict[int, Json] = {}

    def write(self, to_go_on: bool = False) -> Json:
        S, rules = self.S, self.rules
        position: Json = {
            "turn": S.turn.number,
            "active": seat_name(S.turn.active),
            "phase": S.turn.phase and S.turn.phase.name,
        }
        sides: dict[int | None, Json] = {player: {} for player in (*S.players, None)}
        for zone, place in enumerate(S.places):
            if ATTACHED < zone < S.program.pool and place.player in sides:
                sides[place.player][place.name] = [self._card(card) for card in S.cards.zones[zone]]
        for card in self.cards:
            self._fill(card)
        if self.seat is not None:
            self._add_what_is_remembered(self.seat)
        for variable in rules.variables.values():
            if variable.name != "score" or rules.uses_scores:
                for player in S.players if variable.per_player else [None]:
                    index = variable.index + (player or 0)
                    sides[player][variable.name] = (
                        self.value(S.counters[index], variable.type) if knows(S, self.seat, index) else None
                    )
        position |= {seat_name(player): side for player, side in sides.items()}
        if S.result.out:
            position["out"] = [seat_name(player) for player in S.result.out]
        if S.result.teams:
            position["teams"] = [list(map(seat_name, team)) for team in teams_of(S, S.players) if team[1:]]
        if rules.has_rounds:
            position["round"] = S.turn.round
        schedule = {
            "goes": S.turn.goes,
            "extra_turns": [seat_name(player) for player in S.turn.extra],
            "skips": [{"player": seat_name(player), "phase": phase or None} for player, phase in S.turn.skips],
        }
        position |= {key: value for key, value in schedule.items() if value}
        if self.seat is None:
            position |= self._progress(to_go_on)
        return position

    def place(self, card: int) -> str:
        zone = self.S.cards.where[card]
        return f"{self.S.places[zone].key}.{self.S.cards.zones[zone].index(card) + 1}"

    def _card(self, card: int) -> Json:
        S = self.S
        written = self.cards[card] = {"card": S.cards.faces[card][NAME] if sees(S, self.seat, card) else None}
        if card in S.cards.face_down:
            written["face_down"] = True
        if self.detail:
            written["place"] = self.place(card)
        if S.cards.zones[ATTACHED] and (attached := attachments(S, card)):
            written["attached"] = [self._card(each) for each in attached]
        return written

    def _fill(self, card: int) -> None:
        S, written = self.S, self.cards[card]
        face = S.cards.unmodified.get(card) or S.cards.faces[card]
        if written["card"] is None:
            # State is public. Only what has changed is told, since the rest would give away the card's type.
            state = (each for each in self.rules.fields.values() if each.role == "state")
            written |= {
                each.name: self.value(face[each.index], each.type) for each in state if face[each.index] != each.initial
            }
            return
        printed: Card = face[PRINTING].card
        now = S.cards.faces[card]
        for name, field in printed.type.fields.items():
            if field.role == "state":
                written[name] = self.value(face[field.index], field.type)
        for name, field in kept_fields(self.rules, printed, now[model.KEYWORDS], now[model.GRANTS]).items():
            written[name] = self.value(face[KEPT].get(field.key, field.initial), field.type)
        fresh, others = face[PRINTING][None], (f for f in self.rules.fields.values() if f.name not in written)
        if changed := [each for each in others if each.role == "state" and face[each.index] != fresh[each.index]]:
            written.setdefault("other_state", {each.name: self.value(face[each.index], each.type) for each in changed})
        if face[FRONT] is not face[PRINTING]:
            written.setdefault("front", face[FRONT].card.name)
        if face[BURIED]:
            written.setdefault("buried", True)
        usual = S.cards.faces[face[HOST]][OWNER] if face[HOST] else S.places[S.cards.where[card]].player
        if face[OWNER] != usual:
            written["owner"] = seat_name(face[OWNER])
        if label := self.labels.get(S.cards.slots[card]):
            written["as"] = label
        if self.seat is None and (seats := S.knowledge.shown.get(card)):
            written["shown_to"] = [seat_name(player) for player in S.players if seats >> player & 1]
        if self.detail:
            written["now"] = self._current(card)

    def _add_what_is_remembered(self, seat: int) -> None:
        S, memory = self.S, all_known_to(self.S, seat)
        for card in memory.clues.spots if self.detail else ():
            if card in self.cards and (names := memory.clues.could_be(card)) != ANY:
                self.cards[card]["could_be"] = names_in(S, names)
        for card, name in held_somewhere(S, seat, memory):
            written = self.cards[card]
            written |= {"card": name, "place_unknown": True}
            written.pop("could_be", None)
            if self.detail:
                written["now"] = self._stats(S.program.printing(name)[None]) | {"changes": []}

    def _stats(self, face: Face) -> Json:
        printed = face[PRINTING].card
        fields = [
            f for f in printed.type.fields.values() if f.role == "state" or f.name in printed.stats or face[f.index]
        ]
        values = {field.name: self.value(face[field.index], field.type) for field in fields}
        return {"type": printed.type.name, "stats": values, "keywords": list(face[model.KEYWORDS])}

    def _current(self, card: int) -> Json:
        S = self.S
        current = self._stats(S.cards.faces[card]) | {"changes": [self._change(each) for each in modifiers_of(S, card)]}
        for loan in S.effects.lasting:
            if type(loan) is Loan and (loan.card, loan.zone) == (card, S.cards.where[card]):
                current["borrowed"] = {"from": S.places[loan.home].key, "until": moment_of(S, loan.until)}
        return current

    def _change(self, change: Modifier) -> Json:
        """Granted skills would name the card that gave them, so they are told only with it."""
        by = change.cause if not change.source or sees(self.S, self.seat, change.source) else None
        return {
            "stat": change.field and change.field.name,
            "change": change.change,
            "value": self.value(change.value, change.field.type) if change.field else _ability(change.value),
            "by": by,
            "until": change.until and moment_named(self.S, change.until),
        } | ({"skills": change.value.text} if by and isinstance(change.value, Grant) else {})

    def value(self, value: Any, type: Type, gone: bool = False) -> Any:
        """A card is written as a label. With `gone`, one that has left keeps its name."""
        if type.kind == "list":
            return [self.value(item, type.element, gone or type in (CARDS, TARGETS)) for item in value]
        if type.kind == "event" and value:
            event, args = value
            return {
                "event": event.name,
                "args": [self.value(a, p.type, True) for a, p in zip(args, event.params, strict=True)],
            }
        value, type = narrowed(value, type)
        if type != CARD:
            return spell(self.S, value, type)
        if not value or not sees(self.S, self.seat, value):
            return None
        if value in self.cards:
            return self.cards[value].setdefault("as", self.labels.get(self.S.cards.slots[value]) or self.place(value))
        return self._gone(value) if gone else None

    def _gone(self, card: int) -> Json:
        face = self.S.cards.faces[card]
        return {
            "gone": face[NAME],
            "owner": seat_name(face[OWNER]),
            "from": self.S.places[last_zone(self.S, card)].key,
        }

    def _progress(self, to_go_on: bool) -> Json:
        S = self.S
        self._note_ages(of_all=to_go_on and _can_shift(self.rules, S.hearing.cards))
        effects = enumerate(S.effects.lasting, 1)
        tokens = {each.token: {"effect": number} for number, each in effects if isinstance(each, LastingTrigger)}
        spent = [
            {"limit": key, "player": seat_name(you), "until": self._deadline(until), "times": times}
            | ({"name": who} if isinstance(who, str) else tokens.get(who) or {"card": self.value(who, CARD)})
            for (until, key, you, who), times in S.effects.limits_used.items()
            if isinstance(who, str) or not who or who in self.cards or who in tokens
        ]
        variables = {
            v.index + p: f"{seat_name(p if v.per_player else None)}.{v.name}"
            for v in self.rules.variables.values()
            for p in (S.players if v.per_player else [0])
        }
        secrets = {
            variables[i]: [seat_name(p) for p in S.players if seats >> p & 1]
            for i, seats in sorted(S.knowledge.secrets.items())
        }
        extras = {
            "moved_this_turn": len(S.cards.where) - S.turn.first_ref if S.turn.phase else 0,
            "effects": [self._effect(effect) for effect in S.effects.lasting],
            "spent": spent,
            "past": [self._occurrence(each) for each in remembered(S)],
            "known_to": secrets,
            "in_effect": S.resolution.asked is not None and S.result.scores is None,
            "scores": S.result.scores and list(S.result.scores),
        }
        if to_go_on:
            secret = {v.index + p: v.type for v in self.rules.variables.values() if v.secret_values for p in S.players}
            extras["chosen_from"] = {
                variables[index]: self.value(items, list_of(secret[index]))
                for index, items in sorted(S.knowledge.options.items())
            }
            extras["memory"] = write_memories(S)
        return {"begun": True} | {key: value for key, value in extras.items() if value}

    def _note_ages(self, of_all: bool) -> None:
        """Skills fire oldest first, so say the order wherever the listing does not give it."""
        S = self.S
        listening = [
            card for card in self.cards if of_all or S.places[S.cards.where[card]].in_play or standing_skills(S, card)
        ]
        by_seat = sorted(listening, key=self._side)
        if listening != sorted(listening) or by_seat != listening:
            for rank, card in enumerate(sorted(listening), 1):
                self.cards[card]["entered"] = rank

    def _side(self, card: int) -> int:
        """A position is read seat by seat, and an attachment with its host."""
        while host := self.S.cards.faces[card][HOST]:
            card = host
        player = self.S.places[self.S.cards.where[card]].player
        return self.S.seats if player is None else player

    def _deadline(self, until: Deadline | None) -> Json | None:
        if until is None:
            return None
        whose = {until.whose: seat_name(until.player)} if until.whose else {}
        found: Json = {"moment": until.hook, **whose} | (
            {"after_turn": until.after_turn} if until.after_turn >= 0 else {}
        )
        return (
            found
            | ({"card": self.value(until.card, CARD)} if until.card else {})
            | ({"wherever": True} if until.follows else {})
        )

    def _occurrence(self, each: Occurrence) -> Json:
        zones = {"from": [self.S.places[zone].key for zone in each.zones]} if each.zones else {}
        return {**self.value((each.event, each.args), EVENT), **zones, "turn": each.turn}

    def _effect(self, effect: Effect) -> Json:
        until = self._deadline(effect.until)
        if isinstance(effect, Delayed):
            values = [self.value(v, type, True) for v, type in zip(effect.values, effect.delay.carried, strict=True)]
            return {"delayed": effect.delay.key, "values": values, "until": until}
        if isinstance(effect, LastingTrigger):
            typed = zip(effect.values, effect.trigger.carried, strict=True)
            values = [self.value(value, type, True) for value, type in typed]
            return {"trigger": effect.trigger.key, "player": seat_name(effect.you), "values": values, "until": until}
        if isinstance(effect, Loan):
            zones = {"shifted_to": self.S.places[effect.zone].key, "back_to": self.S.places[effect.home].key}
            return {"card": self.value(effect.card, CARD), **zones, "until": until}
        cause = {"by": effect.cause, "until": until}
        if isinstance(effect, Ban):
            params = effect.event.params
            tests = {
                params[i].name: {test: self.value(v, filter_type(params[i].type, test))}
                for i, test, v in effect.filters
            }
            return {"forbid": effect.event.name, "where": tests, **cause}
        assert isinstance(effect, Modifier)
        card = self.value(effect.card, CARD)
        if isinstance(effect.value, Grant):
            return {"card": card, "gains_skills": effect.value.name, **cause}
        if effect.field is None:
            return {"card": card, effect.change: _ability(effect.value), **cause}
        return {
            "card": card,
            "gets": effect.field.name,
            "change": effect.change,
            "value": self.value(effect.value, effect.field.type),
            **cause,
        }
