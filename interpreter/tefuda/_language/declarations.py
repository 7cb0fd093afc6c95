"""Declares a game's names: options, enums, stats, state and zones."""

from collections.abc import Mapping
from typing import Any

from tefuda._language.grids import grid_of
from tefuda._language.names import CARD_WORDS, RESERVED
from tefuda._language.teams import read_teams
from tefuda._model import rules as model
from tefuda._model.rules import Bounds, CardType, Enum, Field, Label, Named, Option, Rules, Variable, Zone
from tefuda._model.types import BASIC, NUMBER, PLAYER, TRUTH, UNKNOWN, YIELDING, Type, enum, list_of
from tefuda._model.values import Numbered, split_number
from tefuda._sources.access import entries, listed, plain, scalar, section
from tefuda._sources.diagnostics import NOWHERE, Error, Report, suggest
from tefuda._sources.limits import MAX_DEFINITIONS
from tefuda._sources.nodes import Node, Scalar, Table, from_value
from tefuda._sources.values import fold, quoted, to_plain, truth, whole_number

# A card's entry in a pack or a position gives these words another meaning.
_CARD_KEYS = (
    *CARD_WORDS,
    "keywords",
    "skills",
    "label",
    "card",
    "attached",
    "as",
    "shown_to",
    "entered",
    "gone",
)


def label_of(node: Node | None, key: str = "label") -> Label:
    return {language: text.text for language, text in section(node, key).entries.items() if isinstance(text, Scalar)}


def naming(key: Scalar, node: Node | None) -> dict[str, Any]:
    return {"name": key.text, "at": key.at, "label": label_of(node)}


class Declarations:
    def __init__(self, game: Table, report: Report) -> None:
        self.game, self.report = game, report
        name = scalar(game, "game") or Scalar("game", game.at)
        self.rules = Rules(name=name.text, at=name.at, label=label_of(game, "title"))
        self._bit = model.FIRST_BIT
        self._index = 0
        self._refused = [each.at for each in report.diagnostics if each.severity == "error"]
        self.typed_enums: set[str] = set()
        self._bare: dict[str, Named] = {}  # what a rule names without a dot

    def declare(self, options: Mapping[str, Any]) -> Rules:
        game, rules = self.game, self.rules
        rules.format = plain(game, "format", 1)
        self._players()
        rules.teams = read_teams(game, rules.seats, self.report)
        rules.cards_change_hands = plain(game, "cards_change_hands", False)
        rules.labels = {key.text: label_of(section(game, "labels"), key.text) for key, _ in entries(game, "labels")}
        rules.layout = plain(game, "layout", {})
        for key, _ in entries(game, "enums"):
            self._enum(key, listed(section(game, "enums"), key.text))
        for key, node in entries(game, "options"):
            self._option(key, node)
        rules.enums["type"] = Enum(name="type", values=tuple(section(game, "card_types").entries))
        rules.enums["phase"] = Enum(name="phase", values=tuple(section(game, "phases").entries))
        self._set_options(options)
        self._card_types()
        self._zones()
        self._variables()
        self._bounds()
        return rules

    def next_bit(self) -> int:
        self._bit <<= 1
        return self._bit >> 1

    def claim(self, named: Named) -> bool:
        if named.name in RESERVED:
            self.report.error(f'"{named.name}" already has a meaning in the language; pick another name', named.at)
        elif other := self._bare.get(named.name):
            place = f"at {other.at}" if other.at.file else "by the language"
            self.report.error(f'"{named.name}" is already defined {place}; pick another name', named.at)
        else:
            self._bare[named.name] = named
        return self._bare.get(named.name) is named

    def _players(self) -> None:
        players = plain(self.game, "players")
        counts: dict[str, int] = players if isinstance(players, dict) else {"min": players, "max": players}
        seats, default = range(counts["min"], counts["max"] + 1), counts.get("default", counts["min"])
        if default not in seats:
            self.report.error("players needs min <= default <= max", self.game.entries["players"].at)
        else:
            self.rules.seats, self.rules.default_players = seats, default

    def _enum(self, key: Scalar, values: list[Scalar]) -> None:
        declared = Enum(name=key.text, at=key.at, values=tuple(dict.fromkeys(value.text for value in values)))
        if key.text in BASIC or key.text == "type":
            self.report.error(f'"{key.text}" is already a type; pick another name', key.at)
        elif len(declared.values) < len(values):
            self.report.error(f'"{key.text}" lists a value twice', key.at)
        elif self.claim(declared):
            self.rules.enums[key.text] = declared

    def _option(self, key: Scalar, node: Node) -> None:
        choices: tuple[Any, ...] = tuple(each.text for each in listed(node, "one_of"))
        default: Any = plain(node, "default", choices[0] if choices else None)
        if choices:
            type = enum(key.text)
        elif isinstance(default, int):
            type, choices = (TRUTH, (True, False)) if isinstance(default, bool) else (NUMBER, ())
            default = default if choices else self._number(Scalar(str(default), key.at))
        else:
            self.report.error('an option needs "one_of", or a "default" that is true, false or a number', key.at)
            type, default = UNKNOWN, None
        option = Option(**naming(key, node), type=type, value=default, default=default, choices=choices)
        if choices and default not in choices:
            self.report.error(f'the default "{default}" is not a choice{suggest(str(default), choices)}', key.at)
        if self.claim(option):
            self.rules.options[key.text] = option
            if type.kind == "enum":
                self.rules.enums[key.text] = Enum(name=key.text, values=choices)

    def _set_options(self, values: Mapping[str, Any]) -> None:
        options = self.rules.options
        for name, value in values.items():
            written = value if isinstance(value, Scalar) else from_value(value, NOWHERE)
            at = written.at if written.at.file else self.game.keys.get("options", self.game.keys["game"]).at
            option = options.get(name)
            if option is None:
                tip = suggest(str(name), options) if options else "; it has none"
                self.report.error(f'{self.rules.name} has no option "{name}"{tip}', at)
                continue
            text = Scalar(
                written.text if isinstance(written, Scalar) else str(value),
                written.at if written.at.file else option.at,
            )
            try:
                option.value = read_value(self.rules, text, option.type, f'the option "{name}"')
            except Error as error:
                self.report.add(error.diagnostics)

    def type_named(self, text: Scalar, written: str | None = None) -> Type:
        name = text.text.strip() if written is None else written.strip()
        if name.startswith("list of ") and name.count("list of ") < 4:
            return list_of(self.type_named(text, name.removeprefix("list of ")))
        if name in self.rules.enums:
            self.typed_enums.add(name)
            return enum(name)
        if name in YIELDING:
            return YIELDING[name]
        if name not in BASIC:
            self.report.error(f'"{name}" is not a type{suggest(name, [*BASIC, *self.rules.enums])}', text.at)
        return BASIC.get(name, UNKNOWN)

    def _state(self, node: Node) -> tuple[Type, Any]:
        """The type and first value of state, written as a value or as a type."""
        text = node if isinstance(node, Scalar) else scalar(node, "type") or Scalar("", node.at)
        value = to_plain(text)
        if isinstance(value, int):
            return (TRUTH, value) if isinstance(value, bool) else (NUMBER, self._number(text))
        homes = [each.name for each in self.rules.enums.values() if value in each.values]
        if homes and value not in BASIC and value not in self.rules.enums:
            if len(homes) > 1:
                self.report.error(f'"{value}" belongs to both {homes[0]} and {homes[1]}; write the type', text.at)
            self.typed_enums.add(homes[0])
            return enum(homes[0]), value
        type = self.type_named(text)
        return type, type.blank

    def _number(self, text: Scalar) -> int:
        try:
            return whole_number(text)
        except Error as error:
            self.report.add(error.diagnostics)
            return 0

    def _field(self, key: Scalar, node: Node, role: Any) -> Field | None:
        fields = self.rules.fields
        if not isinstance(node, Scalar):
            self.report.error("a card's state is public; write a value or a type", node.at)
            return None
        type, initial = self._state(node) if role == "state" else ((t := self.type_named(node)), t.blank)
        innermost = type.element if type.kind == "list" else type
        if key.text in _CARD_KEYS:
            self.report.error(f'every card already has "{key.text}"; pick another name', key.at)
            return None
        if role != "state" and innermost.kind not in ("number", "truth", "text", "enum", "unknown"):
            self.report.error(f"a card cannot print {type.described()}; use state for that", node.at)
            type = UNKNOWN
        if (other := fields.get(key.text)) is None:
            if len(fields) >= MAX_DEFINITIONS:
                raise Error(f"cards have more stats than the limit of {MAX_DEFINITIONS:,}", key.at)
            index = model.FIRST_FIELD + len(fields)
            fields[key.text] = Field(
                name=key.text,
                at=key.at,
                role=role,
                type=type,
                index=index,
                bit=self.next_bit(),
                initial=initial,
            )
        elif (other.role, other.type, other.initial) != (role, type, initial):
            self.report.error(f'"{key.text}" is declared differently at {other.at}; make them agree', key.at)
        return fields[key.text]

    def _fields(self, node: Node, key: str, role: str) -> dict[str, Field]:
        found = (self._field(name, each, role) for name, each in entries(node, key))
        return {field.name: field for field in found if field}

    def _card_types(self) -> None:
        for key, node in entries(self.game, "card_types"):
            required = self._fields(node, "stats", "stat")
            fields = required | self._fields(node, "optional_stats", "stat") | self._fields(node, "state", "state")
            card_type = CardType(**naming(key, node), fields=fields, required=tuple(required))
            self.rules.types[key.text] = card_type
            if second := scalar(node, "counts_as"):
                card_type.counts_as = fields.get(second.text)
                self._check_second_type(second, card_type)
        common = self._fields(self.game, "card_state", "state") | self._fields(self.game, "printed", "printed")
        for key, node in entries(self.game, "keywords"):
            if plain(node, "takes_number") and key.text in self.rules.fields:
                self.report.error(
                    f'cards already have a stat "{key.text}"; the keyword needs that name for its number', key.at
                )
            elif plain(node, "takes_number") and (number := self._field(key, Scalar("number", key.at), "stat")):
                common[key.text], number.label = number, label_of(node)
        for card_type in self.rules.types.values():
            card_type.fields |= common

    def _check_second_type(self, written: Scalar, card_type: CardType) -> None:
        field = card_type.counts_as
        if field is None or field.role != "stat":
            self.report.error(
                f'"counts_as" names one of this type\'s stats{suggest(written.text, card_type.fields)}',
                written.at,
            )
        elif field.type.kind != "enum" or set(self.rules.enums[field.type.name].values) - set(
            self.rules.enums["type"].values
        ):
            self.report.error(f'"{field.name}" must be an enum whose values are all card types', written.at)

    def _zones(self) -> None:
        rules = self.rules
        for name, in_play in (("outside", False), ("attached", True)):
            zone = Zone(name=name, index=len(rules.zones), bit=self.next_bit(), shared=True, in_play=in_play)
            rules.zones[name] = self._bare[name] = zone
        rules.zones["outside"].seen_by = "nobody"
        for key, node in entries(self.game, "zones"):
            flags = {
                flag: plain(node, flag, False) for flag in ("shared", "ordered", "in_play", "skills_ignore_face_down")
            }
            start = scalar(node, "starts_with")
            zone = Zone(
                **naming(key, node),
                index=0,
                bit=0,
                starts_with=start.text if start else "",
                **flags,
            )
            zone.seen_by = plain(node, "seen_by", "")
            if not zone.seen_by or (zone.shared and zone.seen_by in ("owner", "others")):
                choices = "everyone or nobody" if zone.shared else "everyone, owner, others or nobody"
                if zone.seen_by or not self._has_mistake(key, node):
                    self.report.error(f'say who sees the cards in "{key.text}": add "seen_by" with {choices}', key.at)
                zone.seen_by = "nobody"
            self._check_start(zone, start, scalar(node, "section"))
            if not self._name_zone(zone):
                continue
            if grid := grid_of(zone, node, self.report):
                rules.grids[grid.name] = grid
            for each in filter(self._name_zone, grid.cells) if grid else [zone]:
                last = next(reversed(rules.zones.values()))
                each.index, each.bit = last.index + (1 if last.shared else rules.seats[-1]), self.next_bit()
                rules.zones[each.name] = each
            if plain(node, "takes_attachments") and not grid:
                rules.loose_attachments = zone

    def _name_zone(self, zone: Zone) -> bool:
        return self.claim(zone) if zone.shared else self._own(zone)

    def _check_start(self, zone: Zone, start: Scalar | None, part: Scalar | None) -> None:
        zone.section = part.text if part else ""
        if part and zone.starts_with != model.CHOSEN_DECK:
            self.report.error('a section is a part of the chosen deck; add "starts_with: chosen_deck"', part.at)
        elif part and (part.text in RESERVED or part.text in ("cards", "main")):
            self.report.error(f'"{part.text}" already has a meaning here; pick another name', part.at)
        elif start and start.text == model.CHOSEN_DECK:
            taken = {each.section for each in self.rules.zones.values() if each.starts_with == model.CHOSEN_DECK}
            if zone.shared or zone.section in taken:
                advice = '; for another part of it, add "section: NAME"' * (not zone.shared and not part)
                self.report.error(f"a player's chosen deck starts in one zone of their own{advice}", start.at)

    def _has_mistake(self, key: Scalar, node: Node) -> bool:
        """Whether something in this entry was already refused, and so removed from it."""
        lines = [each.at.line for each in (key, node, *(node.keys.values() if isinstance(node, Table) else ()))]
        return any(at.file == key.at.file and min(lines) <= at.line <= max(lines) + 1 for at in self._refused)

    def _own(self, named: Named) -> bool:
        """Claims a name that follows `your.`."""
        rules = self.rules
        other = rules.zones.get(named.name) or rules.grids.get(named.name) or rules.variables.get(named.name)
        if other or named.name in ("next", "score", "next_player"):
            place = f"at {other.at}" if other and other.at.file else "by the language"
            self.report.error(f'"{named.name}" is already defined {place}; pick another name', named.at)
            return False
        return True

    def _variables(self) -> None:
        self._add(Variable(name="score", type=NUMBER, index=0, bit=0, initial=0, per_player=True))
        self._add(Variable(name="next_player", type=PLAYER, index=0, bit=0, initial=None, per_player=False))
        self._bare["next_player"] = self.rules.variables["next_player"]
        for name, per_player in (("player_state", True), ("game_state", False)):
            for key, node in entries(self.game, name):
                type, initial = self._state(node)
                variable = Variable(
                    name=key.text,
                    at=key.at,
                    type=type,
                    index=0,
                    bit=0,
                    initial=initial,
                    per_player=per_player,
                )
                if isinstance(node, Table):
                    variable.secret_values = self._guesses(key, type, per_player)
                if self._own(variable) and (per_player or self.claim(variable)):
                    self._add(variable)

    def _bounds(self) -> None:
        rules = self.rules
        named: list[Field | Variable] = [*rules.fields.values(), *rules.variables.values()]
        numbers = [each for each in named if each.type == NUMBER]
        for key, node in entries(self.game, "bounds"):
            least, most = (
                self._number(text) if (text := scalar(node, end)) else None for end in ("at_least", "at_most")
            )
            bounded = [each for each in numbers if each.name == key.text]
            if not bounded:
                tip = suggest(key.text, [each.name for each in numbers])
                self.report.error(f'no stat or state that is a number is called "{key.text}"{tip}', key.at)
            elif least is not None and most is not None and least > most:
                self.report.error('"at_least" is more than "at_most"', key.at)
            for each in bounded:
                each.bounds = Bounds(least, most)
                each.initial = each.bounds.kept(each.initial) if isinstance(each, Variable) else each.initial
        rules.bounded_fields = tuple([each for each in rules.fields.values() if each.bounds])

    def _add(self, variable: Variable) -> None:
        variable.index, variable.bit = self._index, self.next_bit()
        self._index += self.rules.seats[-1] if variable.per_player else 1
        self.rules.variables[variable.name] = variable

    def _guesses(self, key: Scalar, type: Type, per_player: bool) -> tuple[Any, ...]:
        if not per_player:
            self.report.error('secret state goes under "player_state"; for a shared secret, use a hidden card', key.at)
        elif type.kind in ("list", "event"):
            self.report.error(f"secret state holds one choice, and cannot be {type.described()}", key.at)
        return self.rules.enums[type.name].values if type.kind == "enum" else (type.blank,)


def read_value(rules: Rules, text: Scalar, type: Type, role: str) -> Any:
    """A number, truth, text or enum value as a person typed it."""
    if type == NUMBER:
        return whole_number(text)
    if type == TRUTH:
        return truth(text)
    if type.kind == "keyword":
        name, number = (text.text, None) if text.text in rules.keywords else split_number(text.text)
        if name not in rules.keywords:
            raise Error(f"there is no keyword {quoted(name)}{suggest(name, rules.keywords)}", text.at)
        return name if number is None else Numbered(name, number)
    if type.kind != "enum":
        return text.text
    values = rules.enums[type.name].values
    if text.text in values:
        return text.text
    labels = {name: each.label for name, each in rules.types.items()} | rules.labels
    wanted = fold(text.text)
    found = [v for v in values if fold(v) == wanted] or [
        v for v in values if wanted in map(fold, labels.get(v, {}).values())
    ]
    if len(found) != 1:
        raise Error(f"{role} cannot be {quoted(text.text)}{suggest(text.text, values)}", text.at)
    return found[0]
