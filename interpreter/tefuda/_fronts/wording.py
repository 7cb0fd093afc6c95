"""A game's own words for its things and values, in one language, for the terminal and the table alike."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tefuda._api.interface import Area, LogLine, Move, areas, seat_name
from tefuda._model.rules import ATTACHED, LEAVES_PLAY, TRIGGER, Card, Named, Rules
from tefuda._model.types import Type
from tefuda._model.values import split_number
from tefuda._prose import Lexicon, card_text, event_sentence, log_sentence, skills_text

_BUILT_IN = {
    name: Named(name=name, label={"ja": japanese})
    for name, japanese in {
        "score": "得点",
        "skills": "スキル",
        "keywords": "キーワード",
        "setup": "準備",
        "the set-up": "準備",
        "a hidden card": "非公開のカード",
        "a move": "カードの移動",
        "the order of skills": "スキルの順番",
        "the position": "開始時の局面",
        "next_player": "次のプレイヤー",
        "outside": "ゲーム外",
        "attached": "装着中",
        "effects": "効果",
        "all keywords": "すべてのキーワード",
        "turn": "ターン",
        "game": "ゲーム",
    }.items()
}
_PHRASES = {
    "trigger": ("resolve first", "先に解決"),
    "at_least": ("{} at least {}", "{}は最低{}"),
    "at_most": ("{} at most {}", "{}は最大{}"),
    "base": ("base {} = {}", "基本の{} = {}"),
    "leaves play": ("{} leaves play", "{}が場を離れる"),
    "starts": ("{} starts", "{}開始"),
    "ends": ("{} ends", "{}終了"),
    "until": ("until {}", "{}まで"),
    "next": ("next {}", "次の{}"),
    "whose": ("{}'s {}", "{}の{}"),
    "phase": ("{} phase", "{}フェーズ"),
    "extra_turns": ("extra turns", "追加ターン"),
    "skips": ("skips next", "次に飛ばす"),
    "borrowed": ("borrowed", "借り物"),
    "goes_back": ("back to {} when {}", "{1}時に{0}へ戻る"),
    "buried": ("buried", "下敷き"),
    "flipped": ("flipped", "反転"),
    "front": ("other face of {}", "{}のもう一つの面"),
    "all_cards": ("all cards", "全カード"),
}


class Marks(NamedTuple):
    """How a front punctuates values."""

    nothing: str
    yes: str
    no: str
    between_items: str


IN_BROWSER = Marks("–", "✓", "–", ", ")
IN_TERMINAL = Marks("-", "true", "false", "/")


class Wording:
    def __init__(self, rules: Rules, language: str, marks: Marks) -> None:
        self.rules, self.language, self._marks = rules, language, marks
        self._areas = areas(rules, rules.seats[-1])
        self._lexicon = Lexicon(rules, language)

    def word(self, name: str) -> str:
        rules = self.rules
        named: Named | None = None if name in rules.labels else rules.keywords.get(name) or rules.types.get(name)
        if named is None and name not in rules.labels:
            named = _BUILT_IN.get(name)
        return named.shown(self.language) if named else rules.word(name, self.language)

    def phrase(self, name: str, *values: object) -> str:
        return _PHRASES[name][self.language == "ja"].format(*values)

    def keyword(self, name: str, stats: Mapping[str, Any]) -> str:
        """With its number among the card's stats, if it takes one."""
        keyword = self.rules.keywords[name]
        return keyword.shown(self.language) + f" {stats.get(name, 0)}" * bool(keyword.number)

    def is_keyword_number(self, stat: str) -> bool:
        return stat in self.rules.keywords and self.rules.keywords[stat].number is not None

    def moment(self, moment: str, whose: str | None = None, next: bool = False) -> str:
        """Words `turn ends`, `name phase starts` and the like."""
        if (name := moment.removesuffix(f" {LEAVES_PLAY}")) != moment:
            card = self.rules.cards.get(name)
            return self.phrase(LEAVES_PLAY, card.shown(self.language) if card else name)
        period, _, edge = moment.rpartition(" ")
        if edge not in ("starts", "ends"):
            return moment
        period = self.phrase("next", self._period(period)) if next else self._period(period)
        return self.phrase(edge, self.phrase("whose", whose, period) if whose else period)

    def _period(self, period: str) -> str:
        if period.endswith(" phase") and (phase := self.rules.phases.get(period.removesuffix(" phase"))):
            return self.phrase("phase", phase.shown(self.language))
        event = self.rules.events.get(period)
        return event.shown(self.language) if event else self.word(period)

    def to_come(self, view: Mapping[str, Any], side: str) -> list[tuple[str, list[str]]]:
        """A seat's extra turns and skips, each as a label and its values."""
        extra = view.get("extra_turns", []).count(side)
        skipped = [skip["phase"] for skip in view.get("skips", ()) if skip["player"] == side]
        both = {
            "extra_turns": [str(extra)] * bool(extra),
            "skips": [self._period(f"{phase} phase" if phase else "turn") for phase in skipped],
        }
        return [(self.phrase(name), values) for name, values in both.items() if values]

    def standing(self, card: Mapping[str, Any]) -> list[tuple[str, str]]:
        """Whether a card of a view is buried, flipped or borrowed: a word for each, and what more there is to say."""
        found = [(self.phrase("buried"), "")] * ("buried" in card and "buried" not in self.rules.fields)
        if (front := card.get("front")) and "front" not in self.rules.fields:
            found.append((self.phrase("flipped"), self.phrase("front", self.card(front))))
        if loan := card.get("now", {}).get("borrowed"):
            home = self.area(self._areas[loan["from"]])
            found.append((self.phrase("borrowed"), self.phrase("goes_back", home, self.moment(**loan["until"]))))
        return found

    def card(self, name: str) -> str:
        card = self.rules.cards.get(name)
        return card.shown(self.language) if card else name

    def text(self, card: Card) -> str:
        """Its rules text, but for its keywords."""
        return card_text(self.rules, card, self.language, keywords=False)

    def skills(self, written: str) -> str:
        """The text of skills that were granted or set waiting, from the rule text by which a view gives them."""
        rules = self.rules
        found = [each.skills for each in rules.grants.values() if each.text == written]
        found += [(each.skill,) for each in rules.recurring.values() if each.text == written]
        return skills_text(rules, found[0], self.language) if found else ""

    def deck(self, name: str) -> str:
        return self.rules.word(name, self.language) if name in self.rules.labels else name

    def sentence(self, line: LogLine) -> str:
        """A line of the log as a player would say it."""
        event = self.rules.events[line.event] if line.event else None
        told = log_sentence(self._lexicon, line.form, event, dict(line.parts)) or line.text
        return told if re.match(r"p\d", told) else told[:1].upper() + told[1:]

    def area(self, area: Area) -> str:
        named = self.rules.zones[area.zone]
        zone = (_BUILT_IN[named.name] if named.index <= ATTACHED else named).shown(self.language)
        return zone if area.seat is None else f"{seat_name(area.seat)} {zone}"

    def verb(self, move: Move) -> str:
        if move.definition is TRIGGER:
            return self.phrase("trigger")
        event = move.definition.event
        return event.shown(self.language) if event else self.word(move.verb)

    def args(self, move: Move) -> list[str]:
        return [self.value(arg, type, {}) for arg, type in zip(move.args, move.definition.types, strict=True)]

    def value(self, value: Any, type: Type, names: Mapping[str, str]) -> str:
        """A value as a view gives it. `names` gives the card that each label in the view stands for."""
        marks = self._marks
        if value is None:
            return marks.nothing
        if isinstance(value, list | tuple):
            return marks.between_items.join(self.value(item, type.element, names) for item in value) or marks.nothing
        if isinstance(value, bool):
            return marks.yes if value else marks.no
        if isinstance(value, dict):  # an event that is held for later, or a card that has left
            return self._event(value, names) if "event" in value else self.card(value["gone"])
        match type.kind:
            case "keyword":
                name, number = (value, None) if value in self.rules.keywords else split_number(value)
                return self.word(name) + f" {number}" * (number is not None)
            case "card" | "target":
                return self.card(names.get(value, value))
            case "text":
                labelled = value in self.rules.labels and value not in self.rules.cards
                return self.word(value) if labelled else self.card(value)
            case "zone" if value in self._areas:
                return self.area(self._areas[value])
            case "enum":
                return self.word(value)
        return str(value)

    def _event(self, held: dict[str, Any], names: Mapping[str, str]) -> str:
        event = self.rules.events[held["event"]]
        given = zip(held["args"], event.params, strict=True)
        parts = {"you" if each.name == "actor" else each.name: self.value(arg, each.type, names) for arg, each in given}
        return event_sentence(self._lexicon, event, parts, over=False) or event.shown(self.language)

    def source(self, source: str) -> str:
        """Words `card "Name"`, `the start of phase "name"` and the like."""
        kind, _, name = source.removesuffix('"').partition(' "')
        rules = self.rules
        if not name:
            return self.word(source)
        if kind == "card":
            return self.card(name)
        named: Named | None = rules.phases.get(name) if kind.endswith("phase") else None
        named = named or (rules.keywords.get(name) if kind == "keyword" else None)
        named = named or (rules.events.get(name) if kind.endswith(("action", "event")) else None)
        return named.shown(self.language) if named else self.word(name)
