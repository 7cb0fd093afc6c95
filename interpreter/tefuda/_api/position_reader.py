"""Sets up a match from a `given`."""

from dataclasses import dataclass

from tefuda._api.position_effects import EffectReader
from tefuda._api.position_memory import read_memories
from tefuda._api.position_writer import kept_fields
from tefuda._language.decks import deck_entries
from tefuda._model import rules as model
from tefuda._model.rules import ATTACHED, EVERYTHING
from tefuda._model.types import CARD, NUMBER, PLAYER, PLAYERS, TEXT, TRUTH, enum, list_of
from tefuda._runtime.auras import refresh
from tefuda._runtime.cards import add_card
from tefuda._runtime.driver import guarded
from tefuda._runtime.faces import restat
from tefuda._runtime.laying_out import start_listening
from tefuda._runtime.listeners import register
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.records import Ban, Deadline, LastingTrigger, Modifier, Skip
from tefuda._runtime.results import put_out
from tefuda._runtime.state import OFFERING, OPENING, State
from tefuda._runtime.teams import form_team
from tefuda._runtime.values import next_player
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.nodes import Node, Scalar, Table

_TOP_KEYS = (
    "turn",
    "active",
    "phase",
    "shared",
    "out",
    "begun",
    "moved_this_turn",
    "effects",
    "spent",
    "past",
    "known_to",
    "chance",
    "goes",
    "extra_turns",
    "skips",
    "memory",
    "chosen_from",
    "teams",
    "round",
)
_CARD_KEYS = ("card", "as", "attached", "face_down", "owner", "shown_to", "entered", "front", "buried", "other_state")


@dataclass(eq=False)
class _Entry:
    name: str
    zone: int
    details: Table
    host: "_Entry | None" = None
    ref: int = 0


def read_position(program: Program, players: int, narrating: bool, given: Node) -> tuple[State, dict[str, int]]:
    """The state, and the slot of each labelled card."""
    reader = _PositionReader(program, players)
    reader.read(given, narrating)
    guarded(reader.S, _bring_to_life)
    if isinstance(given, Table) and "memory" in given.entries:
        read_memories(reader, given.entries["memory"])
    return reader.S, reader.labels


def _bring_to_life(S: State) -> None:
    start_listening(S)
    for effect in S.effects.lasting:
        if isinstance(effect, Modifier):
            restat(S, effect.card)
        elif isinstance(effect, LastingTrigger) and effect.you not in S.result.absent:
            register(S, effect.token, effect.you, [effect.trigger.skill])
    refresh(S, EVERYTHING)


class _PositionReader(EffectReader):
    def __init__(self, program: Program, players: int) -> None:
        super().__init__(program, players)
        self._entries: list[_Entry] = []

    def read(self, node: Node, narrating: bool) -> None:
        S = self.S
        if isinstance(node, Table) and (key := next((k for k in ("in_effect", "scores") if k in node.entries), None)):
            when = "in the middle of an effect" if key == "in_effect" else "after the game was over"
            raise Error(
                f"this position was written {when}; take one while a phase offers its actions, or use a save",
                node.at,
            )
        given = self.table(node, [*_TOP_KEYS, *self.seats], "a position")
        counters = self._lay_out(given)
        for entry in self._entries:
            self._set_details(entry)
        self._set_clock(given)
        for variable, player, value in counters:
            index = variable.index + (player or 0)
            S.counters[index] = self.value(value, variable.type, f'"{variable.name}"')
            if variable.secret_values and S.counters[index] is not None and "begun" not in given.entries:
                S.knowledge.secrets[index] = 1 << (player or 0)
        self._set_progress(given)
        S.hear(self.program.hearing({entry.name for entry in self._entries}, self.needs, narrating))
        S.changed = EVERYTHING

    def _lay_out(self, given: Table) -> list[tuple[model.Variable, int | None, Node]]:
        S, counters = self.S, []
        for seat, player in self.seats.items():
            zones = {p.name: i for i, p in enumerate(S.places) if p.player == player and ATTACHED < i < S.program.pool}
            variables = {n: v for n, v in self.rules.variables.items() if v.per_player == (player is not None)}
            side = self.table(given.entries.get(seat, Table({}, given.at)), [*zones, *variables], f'"{seat}"')
            for name, zone in zones.items():
                self._add_entries(side.entries.get(name), zone, None)
            counters += [(variables[name], player, node) for name, node in side.entries.items() if name in variables]
        for entry in sorted(self._entries, key=lambda each: self.get(each.details, "entered", NUMBER, 0)):
            entry.ref = add_card(S, self.program.printing(entry.name)[self._owner(entry)], entry.zone)
            if label := self.get(entry.details, "as", TEXT):
                if label in self.labels:
                    raise Error(f'two cards are labelled "{label}"', entry.details.entries["as"].at)
                self.labels[label] = entry.ref
        for zone in range(ATTACHED + 1, len(S.cards.zones)):
            S.cards.zones[zone] = tuple([entry.ref for entry in self._entries if entry.zone == zone])
        return counters

    def _owner(self, entry: _Entry) -> int | None:
        if "owner" in entry.details.entries:
            return self.one_of(entry.details.entries["owner"], self.seats, "seat", entry.details)
        return self._owner(entry.host) if entry.host else self.S.places[entry.zone].player

    def _add_entries(self, cards: Node | None, zone: int, host: _Entry | None) -> None:
        for node in self.items(cards):
            details = node if isinstance(node, Table) else Table({"card": node}, node.at)
            name = details.entries.get("card")
            if not isinstance(name, Scalar) or name.empty:
                raise Error('a card here is a name, or a mapping with its name under "card"', node.at)
            names = deck_entries([name], self.rules.cards, report := Report())
            report.raise_errors()
            if len(self._entries) + len(names) > MAX_LIST:
                raise Error(f"this position has more cards than the limit of {MAX_LIST:,}", node.at)
            for each in names:
                self._entries.append(entry := _Entry(each, zone, details, host))
                if self.items(details.entries.get("attached")) and not self.S.places[zone].zone.in_play:
                    raise Error("only a card in play can have attachments", details.entries["attached"].at)
                self._add_entries(details.entries.get("attached"), ATTACHED, entry)

    def _set_details(self, entry: _Entry) -> None:
        S, card = self.S, self.rules.cards[entry.name]
        fields = {name: each for name, each in card.type.fields.items() if each.role == "state"}
        # A keyword that the card has gained may keep a value on it too.
        fields |= kept_fields(self.rules, card, (*self.rules.keywords, *card.keywords), self.rules.grants.values())
        details = (
            self.table(entry.details, [*_CARD_KEYS, *fields], f'"{entry.name}"')
            if entry.details.keys
            else entry.details
        )
        face = S.cards.faces[entry.ref][:]
        face[model.HOST] = entry.host.ref if entry.host else 0
        for name in (name for name in details.entries if name in fields):
            value = self.value(details.entries[name], fields[name].type, f'"{name}"')
            kept = fields[name].role == "kept"
            face[fields[name].index] = {**face[model.KEPT], fields[name].key: value} if kept else value
        if "other_state" in details.entries and "other_state" not in fields:
            state = {name: each for name, each in self.rules.fields.items() if each.role == "state"}
            for name, node in self.table(details.entries["other_state"], [*state], '"other_state"').entries.items():
                face[state[name].index] = self.value(node, state[name].type, f'"{name}"')
        if "front" in details.entries and "front" not in fields:
            front = self.one_of(details.entries["front"], self.rules.cards, "card", details).name
            self.needs.cards.add(front)
            face[model.FRONT] = self.program.printing(front)
        if "buried" not in fields and self.get(details, "buried", TRUTH):
            if not entry.host:
                raise Error('a buried card is listed under "attached"', details.entries["buried"].at)
            face[model.BURIED], face[model.SKILLS] = True, face[model.PRINTING].skills((), buried=True)
        if face[model.FRONT] is not face[model.PRINTING] or face != S.cards.faces[entry.ref]:
            S.cards.faces[entry.ref] = face
        if self.get(details, "face_down", TRUTH):
            S.cards.face_down |= {entry.ref}
        if seats := self.get(details, "shown_to", PLAYERS):
            S.knowledge.shown[entry.ref] = sum({1 << seat for seat in seats})

    def _set_clock(self, given: Table) -> None:
        S = self.S
        phase = S.turn.phase = self.rules.phases[self.get(given, "phase", enum("phase"), self.program.first_phase.name)]
        S.turn.number = self.get(given, "turn", NUMBER, 0 if phase.before_play else 1)
        S.turn.opener = S.turn.active = self.get(given, "active", PLAYER, 0)
        S.turn.round = self.get(given, "round", NUMBER, 1)
        if S.turn.round < 1:
            raise Error("rounds are counted from 1", given.entries["round"].at)
        if phase.before_play and S.turn.number and S.turn.round == 1:
            raise Error(f'"{phase.name}" comes before the first turn; write "turn: 0"', given.entries["turn"].at)
        if not phase.before_play and S.turn.number < 1:
            raise Error("turns are counted from 1", given.entries["turn"].at)
        S.turn.goes = self.get(given, "goes", NUMBER, 0)
        S.turn.extra = tuple([each for each in self.get(given, "extra_turns", PLAYERS, ()) if each is not None])
        for node in self.items(given.entries.get("skips")):
            skip = self.table(node, ("player", "phase"), "a skip")
            player = self.get(skip, "player", PLAYER, 0, required=True)
            S.turn.skips += (Skip(player, self.get(skip, "phase", enum("phase"), "")),)
        S.turn.stage = OFFERING if self.get(given, "begun", TRUTH) else OPENING
        if "teams" in given.entries:
            S.result.teams = tuple([(player,) for player in S.players])
            for team in self.items(given.entries["teams"]):
                form_team(S, [each for each in self.value(team, PLAYERS, "a team") if each is not None])
        put_out(S, self.get(given, "out", PLAYERS, ()))
        S.counters[self.program.next_player] = next_player(S, S.turn.active)

    def _token(self, use: Table) -> int:
        """A lasting trigger counts its own limits, and goes by its number among the effects."""
        if (number := self.get(use, "effect", NUMBER)) is None:
            return 0
        effect = self.S.effects.lasting[number - 1] if 0 < number <= len(self.S.effects.lasting) else None
        if not isinstance(effect, LastingTrigger):
            raise Error("this is not the number of a lasting trigger among the effects", use.entries["effect"].at)
        return effect.token

    def _set_progress(self, given: Table) -> None:
        S = self.S
        S.effects.lasting = tuple(self.effect(node) for node in self.items(given.entries.get("effects")))
        S.turn.past = tuple(self.occurrence(node) for node in self.items(given.entries.get("past")))
        S.effects.banned = frozenset(effect.event for effect in S.effects.lasting if isinstance(effect, Ban))
        for node in self.items(given.entries.get("spent")):
            use = self.table(node, ("limit", "player", "until", "times", "name", "card", "effect"), "a spent limit")
            who = self.get(use, "name", TEXT) or self._token(use) or self.get(use, "card", CARD, 0)
            you = self.one_of(use.entries.get("player"), self.seats, "seat", use)
            key = self.deadline(use) or Deadline(""), self.get(use, "limit", TEXT, required=True), you, who
            S.effects.limits_used[key] = self.get(use, "times", NUMBER, 1)
        secrets = {
            f"{seat_name(player)}.{name}": variable.index + player
            for name, variable in self.rules.variables.items()
            for player in (S.players if variable.secret_values else ())
        }
        known = self.table(given.entries.get("known_to", Table({}, given.at)), secrets, '"known_to"')
        for name in known.entries:
            S.knowledge.secrets[secrets[name]] = sum({1 << seat for seat in self.get(known, name, PLAYERS)})
        options = self.table(given.entries.get("chosen_from", Table({}, given.at)), secrets, '"chosen_from"')
        for name in options.entries:
            type = list_of(self.rules.variables[name.partition(".")[2]].type)
            S.knowledge.options[secrets[name]] = self.get(options, name, type)
        if chance := given.entries.get("chance"):
            streams = self.table(chance, chance.entries if isinstance(chance, Table) else (), '"chance"')
            S.chance.streams = {name: self.get(streams, name, NUMBER) for name in streams.entries}
        S.turn.first_ref = len(S.cards.where) - self.get(given, "moved_this_turn", NUMBER, 0)
