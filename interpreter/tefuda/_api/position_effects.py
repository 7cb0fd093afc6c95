"""Reads the lasting effects in a `given`."""

from collections.abc import Iterator
from typing import Any

from tefuda._api.position_values import ValueReader
from tefuda._api.position_writer import filter_type
from tefuda._model import rules as model
from tefuda._model.rules import ALL_KEYWORDS, ATTACHED, EVERYTHING, FORBID, GAME_ENDS, LEAVES_PLAY
from tefuda._model.types import CARD, NUMBER, TEXT, TRUTH, ZONE
from tefuda._runtime.lasting import lasting_trigger
from tefuda._runtime.records import Ban, Deadline, Delayed, Effect, Loan, Modifier, Occurrence
from tefuda._runtime.state import last_zone
from tefuda._sources.diagnostics import Error
from tefuda._sources.nodes import Node, Table

_KEYS = ["card", "gets", "change", "value", "gains", "loses", "gains_skills", "shifted_to", "back_to", "forbid"]
_KEYS += ["where", "delayed", "trigger", "player", "values", "by", "until"]


class EffectReader(ValueReader):
    def deadline(self, table: Table) -> Deadline | None:
        until = self.table(
            table.entries.get("until", Table({}, table.at)),
            ("moment", "your", "their", "after_turn", "card", "wherever"),
            '"until"',
        )
        if not until.entries:
            return None
        events = {hook: event for event in self.rules.events.values() for hook in (event.starts, event.ends)}
        hooks = [
            "turn starts",
            "turn ends",
            "round starts",
            "round ends",
            GAME_ENDS,
            LEAVES_PLAY,
            *events,
            *(h for p in self.rules.phases.values() for h in (p.starts, p.ends)),
        ]
        hook = self.one_of(until.entries.get("moment"), {hook: hook for hook in hooks}, "moment", until)
        self.needs.moments.add(hook)
        if hook in events:
            self.needs.hear(events[hook], model.TRACKED)
        whose = next((key for key in ("your", "their") if key in until.entries), "")
        player = self.one_of(until.entries[whose], self.seats, "seat", until) if whose else None
        card = self.get(until, "card", CARD, 0, required=True) if hook == LEAVES_PLAY else 0
        if hook == LEAVES_PLAY and self.S.cards.where[card] < 0:
            raise Error("this needs the label of the card that is to leave play", until.at)
        in_play = bool(card) and self.S.places[self.S.cards.where[card]].in_play
        after_turn, follows = self.get(until, "after_turn", NUMBER, -1), self.get(until, "wherever", TRUTH, False)
        return Deadline(hook, whose, player, after_turn, None, card, in_play, follows)

    def occurrence(self, node: Node) -> Occurrence:
        table = self.table(node, ("event", "args", "from", "turn"), "a past event")
        event = self.one_of(table.entries.get("event"), self.rules.events, "event", table)
        types, given = [param.type for param in event.params], table.entries.get("args")
        if event.verb and len(self.items(given)) == len(types) - 1:
            args = (*self.values(given, types[:-1], table), self.S.turn.active)
        else:
            args = self.values(given, types, table)
        zones = tuple([last_zone(self.S, args[index]) for index in event.cards])
        if "from" in table.entries:
            zones = self.values(table.entries["from"], [ZONE] * len(zones), table)
        return Occurrence(event, args, zones, self.get(table, "turn", NUMBER, self.S.turn.number))

    def effect(self, node: Node) -> Effect:
        table = self.table(node, _KEYS, "an effect")
        given, until, cause = (
            table.entries,
            self.deadline(table),
            self.get(table, "by", TEXT, "the position"),
        )
        if "delayed" in given:
            delay = self.one_of(given["delayed"], self.rules.delays, "delayed effect", table)
            self.needs.others.append(delay.needs)
            values = self.values(given.get("values"), list(delay.carried), table)
            return Delayed(delay, values, until or Deadline(delay.boundary.hook))
        if "trigger" in given:
            trigger = self.one_of(given["trigger"], self.rules.recurring, "lasting trigger", table)
            self.needs.others.append(trigger.needs)
            values = self.values(given.get("values"), list(trigger.carried), table)
            you = self.one_of(given.get("player"), self.seats, "seat", table)
            return lasting_trigger(self.S, trigger, values, 0, you, until or Deadline(trigger.boundary.hook))
        if "forbid" in given:
            event = self.one_of(given["forbid"], self.rules.events, "event", table)
            self.needs.hear(event, FORBID)
            self.needs.moves |= {(EVERYTHING, EVERYTHING)} if event.name == "move" else set()
            return Ban(event, tuple(self._filters(event, given.get("where", Table({}, node.at)))), 0, cause, until)
        card = self.get(table, "card", CARD, required=True)
        if not card or self.S.cards.where[card] < 0:
            raise Error("this effect needs the label of a card in the position", table.at)
        if "back_to" in given:
            zone, home = (self.get(table, key, ZONE, required=True) for key in ("shifted_to", "back_to"))
            if until is None or not all(ATTACHED != each != self.program.pool for each in (zone, home)):
                raise Error('a card that goes back needs two zones of the game, and an "until"', table.at)
            return Loan(card, zone, home, until)
        if "gains_skills" in given:
            grant = self.one_of(given["gains_skills"], self.rules.grants, "block of granted skills", table)
            self.needs.others.append(grant.needs)
            return Modifier(card, "gains", None, grant, 0, cause, until)
        if "gets" in given:
            stat = self.one_of(given["gets"], self.rules.fields, "stat", table)
            signs = {sign: sign for sign in ((*"+-*/=", "at_least", "at_most") if stat.type == NUMBER else "=")}
            signs |= {"base": "base"} if self.rules.sets_bases else {}
            change, value = (
                self.one_of(given.get("change"), signs, "change", table),
                self.get(table, "value", stat.type, required=True),
            )
            if change == "/" and not value:
                raise Error("this divides by zero", table.at)
            return Modifier(card, change, stat, value, 0, cause, until)
        change = "gains" if "gains" in given else "loses"
        keywords: dict[str, str | None] = {name: name for name in self.rules.keywords}
        whole = {"keywords": ALL_KEYWORDS, "skills": None} if change == "loses" else {}
        keyword = self.one_of(given.get(change), whole | keywords, "keyword", table)
        self.needs.keywords |= {keyword} if keyword and keyword in keywords else set()
        return Modifier(card, change, None, keyword, 0, cause, until)

    def _filters(self, event: model.Event, node: Node) -> Iterator[tuple[int, str, Any]]:
        indexes = {param.name: index for index, param in enumerate(event.params) if param.name}
        for name, tests in self.table(node, indexes, f'"{event.name}"').entries.items():
            type = event.params[indexes[name]].type
            for test, value in self.table(tests, ("is", "in", "zone")[: 2 + (type == CARD)], "a test").entries.items():
                yield indexes[name], test, self.value(value, filter_type(type, test), f'"{name}"')
