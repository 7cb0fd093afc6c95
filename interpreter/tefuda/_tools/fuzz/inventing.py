"""Makes up well-typed cards from a game's own stats, keywords, zones and events."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from hypothesis import strategies as st

from tefuda._api.interface import Game, load
from tefuda._model import tree
from tefuda._model.rules import Card, Event, Field, Rules, Skilled
from tefuda._model.types import CARD, NUMBER, PLAYER, TRUTH, Type
from tefuda._sources.diagnostics import NOWHERE, Error, Position
from tefuda._sources.nodes import Items, from_value

Json = dict[str, Any]
INVENTED_FILE = "invented card "
_WORD = re.compile(r"[^\W\d]\w*")


class Invention(NamedTuple):
    card: Json  # as a pack writes it
    bends_rules: bool  # it does what the game's own cards never do, so invariants need not survive it


class Vocabulary:
    """What there is to build cards from."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        starting = {zone.starts_with for zone in rules.zones.values()}
        fixed = {name for deck in rules.decks.values() if deck.name in starting for name in deck.cards}
        self.models = [card for card in rules.cards.values() if rules.uses_decks or card.name in fixed]
        self.hooks = [event for event in rules.events.values() if event.name not in ("move", "end")]
        self.effects = [
            event for event in self.hooks if event.verb is None and all(_can_give(param.type) for param in event.params)
        ]
        skilled: list[Skilled] = [*rules.cards.values(), *rules.keywords.values(), *rules.types.values()]
        nodes = list(tree.walk(*(skill.routine for each in skilled for skill in each.skills)))
        self.usual_events = {each.phrase.event for each in nodes if isinstance(each, tree.Raise)}
        self.usual_stats = {each.stat.name for each in nodes if isinstance(each, tree.Modify) and each.stat}
        self.stats = [f for f in rules.fields.values() if f.role == "stat" and f.type == NUMBER]
        self.values = {
            field.name: list(dict.fromkeys(c.stats[field.name] for c in self.models if field.name in c.stats))
            for field in rules.fields.values()
        }
        self.numbers = sorted({0, 1, 2, 3, *(n for stat in self.stats for n in self.values[stat.name][:4])})
        sides = ["your.", *["opponent."] * (rules.seats == range(2, 3))]
        public = [zone for zone in rules.zones.values() if zone.seen_by == "everyone"]
        self.zones = [
            f"{side}{zone.name}"
            for zone in [zone for zone in public if zone.in_play] or public
            for side in ([""] if zone.shared else sides)
        ]
        self.players = ["you", "you.next", "active"]


def _can_give(type: Type) -> bool:
    return type in (CARD, NUMBER, PLAYER, TRUTH) or type.kind == "enum"


@st.composite
def inventions(draw: st.DrawFn, words: Vocabulary) -> Invention:
    """In a game without deck lists the card stands in for a real one, and keeps its name and stats."""
    model = draw(st.sampled_from(words.models))
    writer = _Writer(draw, words, model)
    stats = {name: value for name, value in model.stats.items() if words.rules.fields[name].role == "stat"}
    if words.rules.uses_decks:
        stats = {name: writer.stat(words.rules.fields[name], value) for name, value in stats.items()}
    card: Json = {"name": model.name, "type": model.type.name}
    card |= {name: list(value) if isinstance(value, tuple) else value for name, value in stats.items()}
    if words.rules.keywords and writer.pick([False, True]):
        card["keywords"] = draw(st.lists(st.sampled_from(list(words.rules.keywords)), max_size=3, unique=True))
    if skills := [writer.skill(number) for number in range(writer.pick([1, 1, 2, 0]))]:
        card["skills"] = "\n".join(line for lines in skills for line in lines)
    return Invention(card, writer.bends_rules)


@dataclass
class _Writer:
    draw: st.DrawFn
    words: Vocabulary
    model: Card
    bends_rules: bool = False

    def pick(self, choices: Any) -> Any:
        return self.draw(st.sampled_from(choices))

    def stat(self, field: Field, printed: Any) -> Any:
        known = self.words.values[field.name]
        if field.type == NUMBER:
            return self.pick([printed, printed, min(0, *known), 1, max(known) + 1, 3 * max(known), *known[:6]])
        return self.pick([printed] * 3 * len(known) + known)

    def skill(self, number: int) -> list[str]:
        words = self.words
        kind = self.pick(["after"] * 4 + ["before", "when", "action", "while", "instead of", "forbid"])
        if kind == "while" and (words.stats or words.rules.keywords) and words.zones:
            target = self.pick(["this", "each_card"])
            loop = f"for each each_card in {self.pick(words.zones)}: " * (target != "this")
            return [f"while {self._condition()}:", f"  {loop}{self._change(target)}"]
        names = {"this": CARD}
        if kind == "action":
            head = f"action invented_{number + 1} once per turn"
        elif kind in ("when", "while") or not words.hooks:
            moments = ["turn", *(f"{name} phase" for name in words.rules.phases if _WORD.fullmatch(name))]
            head = f"when {self.pick(['your', 'their'])} {self.pick(moments)} {self.pick(['starts', 'ends'])}"
        else:
            event = self._hook()
            names |= {param.name: param.type for param in event.params if param.name}
            head = f"{kind} {self._filtered(event)}"
            self.bends_rules |= kind in ("instead of", "forbid")
            if kind == "forbid":
                return [f"{head} if {self._condition()}"]
            # Without a limit, many cards would only set themselves off for ever.
            head += self.pick([" once per turn", " up to 3 times per turn", " once per turn per name"])
        if self.pick([False, False, True]):
            head += f" if {self._condition()}"
        return [
            f"{head}:",
            *(f"  {line}" for n in range(self.pick([1, 2])) for line in self._effect(names, n)),
        ]

    def _hook(self) -> Event:
        """Often one that the model hooks, since that is how such a card comes to do anything."""
        own = [event for event in self.words.hooks if event in self.model.needs.events]
        event: Event = self.pick(own if own and self.pick([True, False]) else self.words.hooks)
        return event

    def _filtered(self, event: Event) -> str:
        cards = [param for param in event.params if param.type == CARD and param.preposition is not None]
        if not cards or self.pick([False, False, True]):
            return event.name
        what = self.pick(["this"] * (1 + 2 * len(self.words.zones)) + self.words.zones)
        return " ".join(filter(None, [event.name, self.pick(cards).preposition, what]))

    def _condition(self) -> str:
        if not self.words.zones or self.pick([True, False, False]):
            return str(self.pick(["true", "you == active", "turn > 2"]))
        return f"count({self.pick(self.words.zones)}) {self.pick(['>', '==', '<'])} {self.pick([1, 2, 3])}"

    def _change(self, target: str) -> str:
        words = self.words
        stats = [stat for stat in words.stats if target != "this" or stat.name in self.model.type.fields]
        if words.rules.keywords and (not stats or self.pick([False, False, True])):
            return f"{target} {self.pick(['gains', 'loses'])} {self.pick(list(words.rules.keywords))}"
        if not stats:
            self.bends_rules = True
            return f"{target} loses skills"
        stat = self.pick(stats)
        self.bends_rules |= stat.name not in words.usual_stats
        amount = abs(self.pick([*words.values[stat.name][:6], 1]))
        return f"{target} gets {stat.name} {self.pick([f'+{amount}', f'-{amount}', '*2', '/2', '= 0'])}"

    def _effect(self, names: dict[str, Type], number: int) -> Iterator[str]:
        words = self.words
        if words.zones and self.pick([False, True]):
            yield f"choose picked_{number + 1} from {self.pick(words.zones)}"
            names = {f"picked_{number + 1}": CARD} | {n: type for n, type in names.items() if type != CARD}
        if not words.effects or self.pick([False, False, True]):
            lasting = self.pick([" until turn ends", "", " until their next turn ends"])
            yield self._change(self._value(CARD, names)) + lasting
            return
        usual = [event for event in words.effects if event in words.usual_events]
        event = self.pick(usual * 4 + words.effects)
        self.bends_rules |= event not in words.usual_events
        parts = [f"{param.preposition} {self._value(param.type, names)}".strip() for param in event.params]
        yield " ".join([*["may"] * self.pick([0, 0, 1]), event.name, *parts])

    def _value(self, type: Type, names: dict[str, Type]) -> str:
        words = self.words
        literals: dict[str, Any] = {
            "number": words.numbers,
            "player": words.players,
            "truth": ["true", "false"],
        }
        if type.kind == "enum":
            enum = words.rules.enums.get(type.name)
            literals["enum"] = enum.values if enum else ["nothing"]
        return str(self.pick([*(name for name, each in names.items() if each == type), *literals.get(type.kind, ())]))


def with_inventions(game: Game, drawn: list[Invention]) -> tuple[Game, dict[str, Invention]]:
    """The game with those of the cards that it accepts, and those cards by name."""
    rules, kept = game.rules, dict[str, Invention]()
    free = (name for number in range(1, 10**9) if (name := f"Invention {number}") not in rules.cards)
    for each in drawn:
        name = next(free) if rules.uses_decks else each.card["name"]
        kept[name] = each._replace(card=each.card | {"name": name})
    options = {name: each.value for name, each in rules.options.items() if each.value != each.default}
    while kept:
        cards = [from_value(each.card, Position(INVENTED_FILE + name)) for name, each in kept.items()]
        try:
            return load(rules.reference, rules.packs, options, Items(cards, NOWHERE)), kept
        except Error as error:
            refused = {each.file.removeprefix(INVENTED_FILE) for each in error.diagnostics} & set(kept)
            kept = {name: each for name, each in kept.items() if refused and name not in refused}
    return game, {}
