"""Sets up a match from a `given`."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tefuda._api.position_writer import filter_type, kept_fields
from tefuda._language.decks import deck_entries
from tefuda._language.declarations import read_value
from tefuda._model import rules as model
from tefuda._model.rules import ATTACHED, EVERYTHING, FORBID, OUTSIDE, Needs
from tefuda._model.types import CARD, NUMBER, PLAYER, PLAYERS, TEXT, TRUTH, Type, enum
from tefuda._runtime.auras import refresh, restat
from tefuda._runtime.cards import add_card
from tefuda._runtime.listeners import register_rules, relisten, standing_skills
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.state import OFFERING, OPENING, Ban, Deadline, Delayed, Effect, Modifier, State
from tefuda._runtime.values import next_player
from tefuda._sources.diagnostics import Error, Report, suggest
from tefuda._sources.limits import MAX_LIST
from tefuda._sources.nodes import Items, Node, Scalar, Table

T = TypeVar("T")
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
    "known_to",
    "chance",
)
_CARD_KEYS = ("card", "as", "attached", "face_down", "owner", "shown_to", "entered")


@dataclass(eq=False)
class _Entry:
    name: str
    zone: int
    details: Table
    host: "_Entry | None" = None
    ref: int = 0


@dataclass
class PositionReader:
    program: Program
    players: int
    narrating: bool
    labels: dict[str, int] = field(default_factory=dict)  # to slots
    _entries: list[_Entry] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rules, self.needs = self.program.rules, Needs()
        self.S = State(self.program, self.program.hearing((), self.needs, False), self.players)
        self.seats: dict[str, int | None] = {seat_name(player): player for player in (*self.S.players, None)}

    def read(self, node: Node) -> State:
        S = self.S
        if isinstance(node, Table) and (
            key := next((k for k in ("in_effect", "scores") if k in node.entries), None)
        ):
            when = "in the middle of an effect" if key == "in_effect" else "after the game was over"
            raise Error(
                f"this position was written {when}; take one while a phase offers its actions, or use a save",
                node.at,
            )
        given = self._table(node, [*_TOP_KEYS, *self.seats], "a position")
        counters = self._lay_out(given)
        for entry in self._entries:
            self._set_details(entry)
        self._set_clock(given)
        for variable, player, value in counters:
            S.vars[variable.index + (player or 0)] = self.value(value, variable.type, f'"{variable.name}"')
            if (
                variable.secret_values
                and S.vars[variable.index + (player or 0)] is not None
                and "begun" not in given.entries
            ):
                S.secrets[variable.index + (player or 0)] = 0 if player is None else 1 << player
        self._set_progress(given)
        S.hearing = self.program.hearing({entry.name for entry in self._entries}, self.needs, self.narrating)
        S.heard, S.checked, S.moments = S.hearing.events, S.hearing.checks, S.hearing.moments
        S.changed = EVERYTHING
        register_rules(S)
        for entry in self._entries:
            relisten(S, entry.ref, (), standing_skills(S, entry.ref))
        for effect in S.effects:
            if isinstance(effect, Modifier):
                restat(S, effect.card)
        refresh(S, EVERYTHING)
        return S

    def _table(self, node: Node, keys: Collection[str], what: str) -> Table:
        if isinstance(node, Scalar) and node.empty:
            return Table({}, node.at)
        if not isinstance(node, Table):
            raise Error(f'write {what} as "name: value" pairs', node.at)
        for key in node.entries:
            if key not in keys:
                raise Error(f'{what} has no "{key}"{suggest(key, keys)}', node.keys[key].at)
        return node

    @staticmethod
    def _list(node: Node | None) -> list[Node]:
        if node is None or (isinstance(node, Scalar) and node.empty):
            return []
        if not isinstance(node, Items):
            raise Error("write a list here, in square brackets", node.at)
        return node.items

    def _get(self, table: Table, key: str, type: Type, default: Any = None, required: bool = False) -> Any:
        if required and key not in table.entries:
            raise Error(f'"{key}" is missing here', table.at)
        found = self.value(table.entries[key], type, f'"{key}"') if key in table.entries else None
        return default if found is None else found

    @staticmethod
    def _one_of(node: Node | None, known: dict[str, T], what: str, at: Node) -> T:
        text = node.text if isinstance(node, Scalar) else ""
        if text not in known:
            raise Error(f'there is no {what} "{text}"{suggest(text, known)}', (node or at).at)
        return known[text]

    def _lay_out(self, given: Table) -> list[tuple[model.Variable, int | None, Node]]:
        S, counters = self.S, []
        for seat, player in self.seats.items():
            zones = {p.name: i for i, p in enumerate(S.places) if p.player == player and i > ATTACHED}
            variables = {
                n: v for n, v in self.rules.variables.items() if v.per_player == (player is not None)
            }
            side = self._table(
                given.entries.get(seat, Table({}, given.at)), [*zones, *variables], f'"{seat}"'
            )
            for name, zone in zones.items():
                self._add_entries(side.entries.get(name), zone, None)
            counters += [
                (variables[name], player, node) for name, node in side.entries.items() if name in variables
            ]
        for entry in sorted(self._entries, key=lambda each: self._get(each.details, "entered", NUMBER, 0)):
            entry.ref = add_card(S, self.program.printing(entry.name)[self._owner(entry)], entry.zone)
            if label := self._get(entry.details, "as", TEXT):
                if label in self.labels:
                    raise Error(f'two cards are labelled "{label}"', entry.details.entries["as"].at)
                self.labels[label] = entry.ref
        for zone in range(ATTACHED + 1, len(S.zones)):
            S.zones[zone] = tuple([entry.ref for entry in self._entries if entry.zone == zone])
        return counters

    def _owner(self, entry: _Entry) -> int | None:
        if "owner" in entry.details.entries:
            return self._one_of(entry.details.entries["owner"], self.seats, "seat", entry.details)
        return self._owner(entry.host) if entry.host else self.S.places[entry.zone].player

    def _add_entries(self, cards: Node | None, zone: int, host: _Entry | None) -> None:
        for node in self._list(cards):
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
                if self._list(details.entries.get("attached")) and not self.S.places[zone].zone.in_play:
                    raise Error("only a card in play can have attachments", details.entries["attached"].at)
                self._add_entries(details.entries.get("attached"), ATTACHED, entry)

    def _set_details(self, entry: _Entry) -> None:
        S, card = self.S, self.rules.cards[entry.name]
        fields = {name: each for name, each in card.type.fields.items() if each.role == "state"}
        # A keyword that the card has gained may keep a value on it too.
        fields |= kept_fields(self.rules, card, (*self.rules.keywords, *card.keywords))
        details = (
            self._table(entry.details, [*_CARD_KEYS, *fields], f'"{entry.name}"')
            if entry.details.keys
            else entry.details
        )
        face = S.faces[entry.ref][:]
        face[model.HOST] = entry.host.ref if entry.host else 0
        for name in (name for name in details.entries if name in fields):
            value = self.value(details.entries[name], fields[name].type, f'"{name}"')
            kept = fields[name].role == "kept"
            face[fields[name].index] = {**face[model.KEPT], fields[name].key: value} if kept else value
        if face != S.faces[entry.ref]:
            S.faces[entry.ref] = face
        if self._get(details, "face_down", TRUTH):
            S.face_down |= {entry.ref}
        if seats := self._get(details, "shown_to", PLAYERS):
            S.shown[entry.ref] = sum({1 << seat for seat in seats})

    def _set_clock(self, given: Table) -> None:
        S = self.S
        S.turn, S.active = self._get(given, "turn", NUMBER, 1), self._get(given, "active", PLAYER, 0)
        S.opener = S.active
        if S.turn < 1:
            raise Error("turns are counted from 1", given.entries["turn"].at)
        S.phase = self.rules.phases[self._get(given, "phase", enum("phase"), self.program.first_phase.name)]
        S.stage = OFFERING if self._get(given, "begun", TRUTH) else OPENING
        S.lost = tuple(sorted(set(self._get(given, "out", PLAYERS, ()))))
        S.vars[self.program.next_player] = next_player(S, S.active)

    def _set_progress(self, given: Table) -> None:
        S = self.S
        S.effects = tuple(self._effect(node) for node in self._list(given.entries.get("effects")))
        S.banned = frozenset(effect.event for effect in S.effects if isinstance(effect, Ban))
        for node in self._list(given.entries.get("spent")):
            use = self._table(node, ("limit", "player", "until", "times", "name", "card"), "a spent limit")
            who = self._get(use, "name", TEXT) or self._get(use, "card", CARD, 0)
            you = self._one_of(use.entries.get("player"), self.seats, "seat", use)
            key = self._deadline(use) or Deadline(""), self._get(use, "limit", TEXT, required=True), you, who
            S.spent[key] = self._get(use, "times", NUMBER, 1)
        secrets = {
            f"{seat}.{name}": variable.index + (player or 0)
            for name, variable in self.rules.variables.items()
            for seat, player in self.seats.items()
            if variable.secret_values and variable.per_player == (player is not None)
        }
        known = self._table(given.entries.get("known_to", Table({}, given.at)), secrets, '"known_to"')
        for name in known.entries:
            S.secrets[secrets[name]] = sum({1 << seat for seat in self._get(known, name, PLAYERS)})
        if chance := given.entries.get("chance"):
            streams = self._table(chance, chance.entries if isinstance(chance, Table) else (), '"chance"')
            S.streams = {name: self._get(streams, name, NUMBER) for name in streams.entries}
        S.turn_mark = len(S.where) - self._get(given, "moved_this_turn", NUMBER, 0)

    def _deadline(self, table: Table) -> Deadline | None:
        until = self._table(
            table.entries.get("until", Table({}, table.at)),
            ("moment", "your", "their", "after_turn"),
            '"until"',
        )
        if not until.entries:
            return None
        events = {hook: event for event in self.rules.events.values() for hook in (event.starts, event.ends)}
        hooks = [
            "turn starts",
            "turn ends",
            "game ends",
            *events,
            *(h for p in self.rules.phases.values() for h in (p.starts, p.ends)),
        ]
        hook = self._one_of(until.entries.get("moment"), {hook: hook for hook in hooks}, "moment", until)
        self.needs.moments.add(hook)
        if hook in events:
            self.needs.hear(events[hook], model.TRACKED)
        whose = next((key for key in ("your", "their") if key in until.entries), "")
        player = self._one_of(until.entries[whose], self.seats, "seat", until) if whose else None
        return Deadline(hook, whose, player, self._get(until, "after_turn", NUMBER, -1))

    def _effect(self, node: Node) -> Effect:
        keys = (
            "card",
            "gets",
            "change",
            "value",
            "gains",
            "loses",
            "forbid",
            "where",
            "delayed",
            "values",
            "by",
            "until",
        )
        table = self._table(node, keys, "an effect")
        given, until, cause = (
            table.entries,
            self._deadline(table),
            self._get(table, "by", TEXT, "the position"),
        )
        if "delayed" in given:
            delay = self._one_of(given["delayed"], self.rules.delays, "delayed effect", table)
            self.needs.others.append(delay.needs)
            values = self._values(given.get("values"), [local.type for local in delay.captured], table)
            return Delayed(delay, values, until or Deadline(delay.boundary.hook))
        if "forbid" in given:
            event = self._one_of(given["forbid"], self.rules.events, "event", table)
            self.needs.hear(event, FORBID)
            self.needs.moves |= {(EVERYTHING, EVERYTHING)} if event.name == "move" else set()
            return Ban(
                event, tuple(self._filters(event, given.get("where", Table({}, node.at)))), 0, cause, until
            )
        card = self._get(table, "card", CARD, required=True)
        if not card or self.S.where[card] < 0:
            raise Error("this effect needs the label of a card in the position", table.at)
        if "gets" in given:
            stat = self._one_of(given["gets"], self.rules.fields, "stat", table)
            signs = {sign: sign for sign in ("+-*/=" if stat.type == NUMBER else "=")}
            change, value = (
                self._one_of(given.get("change"), signs, "change", table),
                self._get(table, "value", stat.type, required=True),
            )
            if change == "/" and not value:
                raise Error("this divides by zero", table.at)
            return Modifier(card, change, stat, value, 0, cause, until)
        change = "gains" if "gains" in given else "loses"
        keywords: dict[str, str | None] = {name: name for name in self.rules.keywords}
        keyword = self._one_of(
            given.get(change), keywords | ({"skills": None} if change == "loses" else {}), "keyword", table
        )
        self.needs.keywords |= {keyword} if keyword else set()
        return Modifier(card, change, None, keyword, 0, cause, until)

    def _filters(self, event: model.Event, node: Node) -> Iterator[tuple[int, str, Any]]:
        indexes = {param.name: index for index, param in enumerate(event.params) if param.name}
        for name, tests in self._table(node, indexes, f'"{event.name}"').entries.items():
            type = event.params[indexes[name]].type
            for test, value in self._table(
                tests, ("is", "in", "zone")[: 2 + (type == CARD)], "a test"
            ).entries.items():
                yield indexes[name], test, self.value(value, filter_type(type, test), f'"{name}"')

    def _values(self, node: Node | None, types: list[Type], at: Node) -> tuple[Any, ...]:
        items = self._list(node)
        if len(items) != len(types):
            raise Error(
                f"this needs {len(types)} values, not {len(items)}; the rules may have changed", at.at
            )
        return tuple(self.value(item, type, "this") for item, type in zip(items, types, strict=True))

    def value(self, node: Node, type: Type, role: str) -> Any:
        if type.kind == "list":
            return tuple(self.value(item, type.element, role) for item in self._list(node))
        if isinstance(node, Scalar) and (
            node.empty
            or (
                node.plain
                and node.text in ("null", "nothing")
                and type != TEXT
                and node.text not in self.labels
            )
        ):
            return type.blank
        if isinstance(node, Table) and type.kind in ("card", "event"):
            return self._gone(node) if type == CARD else self._planned(node)
        if not isinstance(node, Scalar) or type.kind == "event":
            raise Error(f"{role} must be {type.described()}", node.at)
        named: dict[str, Callable[[], dict[str, Any]]] = {
            "card": lambda: self.labels,
            "player": lambda: {seat: player for seat, player in self.seats.items() if player is not None},
            "zone": self._zones,
        }
        if type.kind in named:
            return self._one_of(
                node, named[type.kind](), "card labelled" if type == CARD else type.kind, node
            )
        return read_value(self.rules, node, type, role)

    def _zones(self) -> dict[str, int]:
        return {place.key: index for index, place in enumerate(self.S.places)}

    def _gone(self, node: Table) -> int:
        """A card that has left, which an effect still refers to."""
        S, given = self.S, self._table(node, ("gone", "owner", "from"), "a card that has left").entries
        name = self._one_of(given.get("gone"), self.rules.cards, "card", node).name
        self.needs.cards.add(name)
        S.faces.append(
            self.program.printing(name)[self._one_of(given.get("owner"), self.seats, "seat", node)]
        )
        S.where.append(
            ~self._one_of(given["from"], self._zones(), "zone", node) if "from" in given else ~OUTSIDE
        )
        S.slots.append(0)
        S.heirs.append(0)
        return len(S.where) - 1

    def _planned(self, node: Table) -> tuple[model.Event, tuple[Any, ...]]:
        given = self._table(node, ("event", "args"), "a planned event").entries
        event = self._one_of(
            given.get("event"), {n: e for n, e in self.rules.events.items() if n != "move"}, "event", node
        )
        return event, self._values(given.get("args"), [param.type for param in event.params], node)
