"""What there is in a game to build cards from."""

import re
from enum import Enum, auto

from tefuda._model import tree
from tefuda._model.rules import ATTACHED, Rules, Skilled, Zone
from tefuda._model.types import CARD, NUMBER, PLAYER, TARGET, TRUTH, Type

_WORD = re.compile(r"[^\W\d]\w*")
_MOST_NAMES = 40


class Daring(Enum):
    TAME = auto()  # only the game's own events move cards and pass turns
    BOLD = auto()  # cards also make, change and shift cards, and rearrange turns
    RUNAWAY = auto()  # and some are written not to stop


class Vocabulary:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        starting = {zone.starts_with for zone in rules.zones.values()}
        fixed = {name for deck in rules.decks.values() if deck.name in starting for name in deck.cards}
        self.models = [card for card in rules.cards.values() if rules.uses_decks or card.name in fixed]
        self.card_names = [f'"{card.name}"' for card in self.models if '"' not in card.name][:_MOST_NAMES]
        self.hooks = [each for each in rules.events.values() if each.name not in ("move", "end", "win", "lose")]
        phrased = [event for event in self.hooks if all(_can_give(param.type) for param in event.params)]
        self.effects = [event for event in phrased if event.verb is None]
        self.about_cards = [event for event in phrased if any(param.type == CARD for param in event.params)]
        skilled: list[Skilled] = [*rules.cards.values(), *rules.keywords.values(), *rules.types.values()]
        nodes = list(tree.walk(*(skill.routine for each in skilled for skill in each.skills)))
        self.usual_events = {each.phrase.event for each in nodes if isinstance(each, tree.Raise)}
        self.usual_stats = {each.stat.name for each in nodes if isinstance(each, tree.Modify) and each.stat}
        self.numbered = [name for name, keyword in rules.keywords.items() if keyword.number]
        self.stats = [
            field
            for field in rules.fields.values()
            if field.role == "stat" and field.type == NUMBER and field.name not in self.numbered
        ]
        self.values = {
            field.name: list(dict.fromkeys(c.stats[field.name] for c in self.models if field.name in c.stats))
            for field in rules.fields.values()
        }
        self.numbers = sorted({0, 1, 2, 3, *(n for stat in self.stats for n in self.values[stat.name][:4])})
        self.phases = [name for name, each in rules.phases.items() if _WORD.fullmatch(name) and not each.before_play]
        self.players = ["you", "you.next", "active"]
        declared = [zone for zone in rules.zones.values() if zone.index > ATTACHED]
        public = [zone for zone in declared if zone.seen_by == "everyone"]
        self.zones = self._spelt([zone for zone in public if zone.in_play] or public)
        self.all_zones = self._spelt(declared)
        self.hands = [zone.name for zone in declared if zone.seen_by == "owner" and not (zone.shared or zone.in_play)]

    def _spelt(self, zones: list[Zone]) -> list[str]:
        sides = ["your.", "opponent." if self.rules.seats == range(2, 3) else "you.next."]
        return [f"{side}{zone.name}" for zone in zones for side in ([""] if zone.shared else sides)]


def _can_give(type: Type) -> bool:
    return type in (CARD, NUMBER, PLAYER, TARGET, TRUTH) or type.kind == "enum"
