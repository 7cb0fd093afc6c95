"""A game as data for the C runtime: a record for each declaration, and a function and constants for each routine."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from tefuda._codegen.c_expressions import Hook, Places, Purpose
from tefuda._codegen.c_routines import c_function
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.site import Site
from tefuda._model.values import Numbered, checksum
from tefuda._native.declarations import RECORDS, Fields, fields_for
from tefuda._native.numbering import Bits, Unavailable, numbered_hooks
from tefuda._native.records import LIST_TAG, NOTHING, NUMBERED_TAG, Records, packed
from tefuda._runtime.printing import blank_face
from tefuda._runtime.program import Place, Program, arrival_places, keeps_what_comes

Stats = Mapping[tuple[str, str], int]  # by card and stat
_LARGEST = 1 << 44  # the runtime adds numbers up without looking, so it takes none that is larger
_FLAGS = ("cards_change_hands", "sets_bases", "players_order_triggers", "uses_scores")


class Tables:
    """`bodies` numbers the source of each function. Once they are compiled, `link` finishes the records."""

    def __init__(self, program: Program, lower: Callable[[model.Routine], ir.Routine], traced: bool) -> None:
        self.program, self.rules, self._lower, self._traced = program, program.rules, lower, traced
        self.records, self.bits = Records(), Bits(self.rules)
        self.hooks, self._standing_hooks = numbered_hooks(self.rules)
        self.words: dict[str | model.Grant, int] = {word: n for n, word in enumerate(["", *sorted(self.rules.cards)])}
        self.sites: list[Site] = []
        self.bodies: dict[str, int] = {}
        self.zones = {zone: number for number, zone in enumerate(dict.fromkeys(each.zone for each in program.places))}
        self._addresses: dict[Any, int] = {}
        self._unfilled: deque[tuple[Any, int, str]] = deque()
        self._unlinked: list[tuple[int, int, int]] = []
        self._blank = blank_face(self.rules)
        self._printings = [self._blank_printing(), *map(self._printing, sorted(self.rules.cards))]
        self._game = self._game_fields()

    def link(self, code: Sequence[int]) -> None:
        for address, function, constants in self._unlinked:
            self.records.fill(address, "Routine", code=code[function], constants=constants)

    def game(self, records: Records, budget: int, stats: Stats, workings: int) -> int:
        """Each variant of the game has a record of its own, since the runtime keeps its workings there."""
        printings = [dict(each) for each in self._printings]
        for name in {name for name, _ in stats}:
            changed = self.rules.cards[name].stats | {stat: n for (card, stat), n in stats.items() if card == name}
            printings[self.words[name]]["face"] = records.list(self._face(self.rules.cards[name], changed))
        listed = records.list(records.record("Printing", **each) for each in printings)
        return records.record("Game", **self._game, budget=budget, printings=listed, workings=workings)

    def address(self, declared: Any) -> int:
        """Of its record, which is filled in later; 0 for None."""
        if declared is None:
            return 0
        key = (type(declared), declared) if isinstance(declared, tuple) else declared
        if key not in self._addresses:
            kind = next(kind for kind in RECORDS if isinstance(declared, kind))
            struct = "Stream" if kind is Purpose else kind.__name__
            self._addresses[key] = self.records.reserve(struct)
            self._unfilled.append((declared, self._addresses[key], struct))
        return self._addresses[key]

    def addresses(self, declared: Iterable[Any]) -> int:
        return self.records.list(map(self.address, declared))

    def word(self, word: str | model.Grant) -> int:
        return self.words.setdefault(word, len(self.words))

    def value(self, value: Any) -> int:
        match value:
            case None:
                return NOTHING
            case int() if abs(value) > _LARGEST:
                raise Unavailable(f"takes no number as large as {value:,}")
            case int():
                return int(value)
            case Numbered():
                return self.records.list([self.word(str(value)), self.value(value.number)]) + NUMBERED_TAG
            case str() | model.Grant():
                return self.word(value)
            case Hook():
                return self.hooks[value.name]
            case Places():
                return self.value(tuple(n for n, each in enumerate(self.program.places) if each.bit & value.zone_bits))
            case tuple() if type(value) is tuple:
                return self.values(value) + LIST_TAG
        return self.address(value)

    def values(self, values: Iterable[Any]) -> int:
        return self.records.list(map(self.value, values))

    def _skills(self, owner: model.Skilled) -> int:
        return self.addresses(skill for skill in owner.skills if not skill.dead)

    def _face(self, card: model.Card | None, stats: Mapping[str, Any]) -> list[int]:
        """The runtime adds its printing, owner and skills."""
        face = self._blank[:]
        face[model.PRINTING], face[model.SKILLS], face[model.KEPT] = None, None, ()
        for name, value in stats.items():
            face[self.rules.fields[name].index] = value
        if card:
            second_type = stats.get(card.type.counts_as.name) if card.type.counts_as else None
            face[model.NAME], face[model.TYPE] = card.name, card.type.name
            face[model.TYPES], face[model.KEYWORDS] = (card.type.name, second_type), card.keywords
        return [*map(self.value, face)]

    def _blank_printing(self) -> Fields:
        nothing = dict.fromkeys(["type_skills", "own_skills", "kept_keys", "bounded_fields"], self.values(()))
        return nothing | {"name": 0, "grant": 0, "face": self.records.list(self._face(None, {})), "prints": 0}

    def _printing(self, name: str) -> Fields:
        rules, card = self.rules, self.rules.cards[name]
        grant, keepers = rules.grants.get(f'card "{name}"'), (card, card.type, *rules.keywords.values())
        return {
            "name": self.word(name),
            "grant": self.word(grant) if grant and grant.skills else 0,
            "face": self.records.list(self._face(card, card.stats)),
            "type_skills": self._skills(card.type),
            "own_skills": self._skills(card),
            "kept_keys": self.values(each.key for owner in keepers for each in owner.kept.values()),
            "bounded_fields": self.addresses(each for each in rules.bounded_fields if each.name in card.type.fields),
            "prints": 0,
        }

    def _place(self, place: Place, holds_arrivals: bool) -> list[int]:
        fields = {
            "zone": self.address(place.zone),
            "player": self.value(place.player),
            "ordered": place.ordered,
            "in_play": place.in_play,
            "is_private": place.private,
            "seen": place.seen,
            "bit": self.bits(place.bit),
            "stream": self.address(Purpose(place.key)),
            "seen_by_nobody": place.zone.seen_by == "nobody",
            "keeps": keeps_what_comes(place),
            "holds_arrivals": holds_arrivals,
        }
        return packed("Place", fields)

    def _ability(self, owner: model.Keyword | model.Grant) -> tuple[int, int]:
        is_grant, number = isinstance(owner, model.Grant), self.address(getattr(owner, "number", None))
        record = self.records.record("Ability", is_grant=is_grant, skills=self._skills(owner), number=number)
        return self.word(owner if isinstance(owner, model.Grant) else owner.name), record

    def _invariant(self, rule: model.Requirement) -> int:
        return self.records.record("Invariant", per_player=rule.per_player, test=self.address(rule.test))

    def _game_fields(self) -> Fields:
        rules, program, records = self.rules, self.program, self.records
        places = map(self._place, program.places, arrival_places(program))
        variables, seats = rules.variables.values(), rules.seats[-1]
        skills = (skill for rule in rules.rules.values() for skill in rule.skills if not skill.dead)
        abilities = dict([*map(self._ability, rules.keywords.values()), *map(self._ability, rules.grants.values())])
        fields = {
            **{key: getattr(rules, key) for key in _FLAGS},
            **{key: self.address(getattr(rules, key)) for key in ("loose_attachments", "setup", "heuristic")},
            **{key: self.address(rules.events.get(key)) for key in ("move", "win", "lose")},
            "most_seats": seats,
            "standing_hooks": self._standing_hooks,
            "face_size": len(self._blank),
            "score": program.score.index,
            "next_player": program.next_player,
            "control": program.control.index if program.control else NOTHING,
            "pool": program.pool,
            "end": self.word("end"),
            "all_keywords": self.word(model.ALL_KEYWORDS),
            "places": records.words(word for place in places for word in place),
            "zones": self.addresses(self.zones),
            "counters": self.values(each.initial for each in variables for _ in range(seats if each.per_player else 1)),
            "secrets": self.addresses(each for each in variables if each.secret_values and each.per_player),
            "state_fields": self.values(program.state_fields),
            "teams": self.values(rules.teams),
            "before_play": self.addresses(program.before_play),
            "invariants": records.list(map(self._invariant, rules.invariants)),
            "passing": self.addresses([model.PASS]),
            "pool_order": self.values(rules.cards),
            "rule_skills": records.list(part for skill in skills for part in (self.address(skill), skill.per_player)),
            "first_phase": self.address(program.first_phase),
            "trigger": self.address(model.TRIGGER),
        }
        self.addresses([*rules.events.values(), *rules.phases.values()])
        self._fill_records()
        return fields | {
            "timeless": records.list(self._addresses[each] for each in rules.timeless if each in self._addresses),
            "abilities": records.list(abilities.get(word, 0) for word in self.words.values()),
            "checksums": records.list(checksum(word) if isinstance(word, str) else 0 for word in self.words),
        }

    def _fill_records(self) -> None:
        while self._unfilled:
            declared, address, struct = self._unfilled.popleft()
            if not isinstance(declared, model.Routine):
                self.records.fill(address, struct, **fields_for(declared, self))
                continue
            body, constants, too_deep = c_function(self.rules, self._lower(declared), self._traced)
            if too_deep:
                raise Unavailable(f"cannot run {declared.site.source}, which is nested so deeply")
            function = self.bodies.setdefault(body, len(self.bodies))
            self._unlinked.append((address, function, self.records.words(map(self.value, constants))))
