"""A game's own words in one language: those that it gives, and fair ones for the rest."""

import re

from tefuda._model.rules import Event, Field, Grid, Named, Rules, Zone
from tefuda._model.wording import HINTED_SLOT, has_japanese
from tefuda._prose import guesses
from tefuda._prose.english_forms import PREPOSITIONS
from tefuda._prose.english_nouns import English
from tefuda._prose.japanese import Japanese
from tefuda._prose.japanese_forms import is_verb
from tefuda._prose.language import Language, with_labels
from tefuda._prose.parts import Noun, Place, Words

LANGUAGES: dict[str, Language] = {"en": English(), "ja": Japanese()}
# In English, cards lie on these and in anything else.
_SURFACES = re.compile(r"(field|board|table|bench|stage|floor|ground|street|track|shelf|shore|stack|chain|line|front)$")


class Lexicon:
    def __init__(self, rules: Rules, language: str) -> None:
        self.rules, self.language = rules, LANGUAGES[language]
        self.code = language
        self.unlabelled: set[str] = set()  # names that had to stand as they are
        self._patterns: dict[tuple[str, bool], str] = {}

    def hint(self, section: str, name: str) -> str:
        return self.rules.wording.said(section, name, self.code)

    def is_labelled(self, name: str) -> bool:
        """Whether it has words in this language. Any name that is no other language's reads as English."""
        return self.code == "en" or has_japanese(self.rules.word(name, self.code))

    def label(self, name: str) -> str:
        """Of a stat, a counter, a word of an enum, or a name that a rule gives."""
        rules = self.rules
        named = None if name in rules.labels else rules.types.get(name) or rules.phases.get(name)
        if named:
            return self.named(named)
        if not self.is_labelled(name) and self.code not in rules.labels.get(name, {}):
            self.unlabelled.add(name)
        return self.language.in_text(rules.word(name, self.code))

    def stat(self, field: Field, printed: bool = False) -> str:
        if field.role == "built_in" and field.name not in self.rules.labels:
            return self.language.phrase(f"card {field.name}")
        keyword = self.rules.keywords.get(field.name)
        name = self.named(keyword) if keyword and keyword.number else self.label(field.name)
        return self.language.phrase("printed", name=name) if printed else name

    def named(self, named: Named) -> str:
        return self.language.in_text(named.shown(self.code))

    def card(self, name: str) -> str:
        card = self.rules.cards.get(name)
        return self.language.phrase("named card", name=card.shown(self.code) if card else name)

    def text(self, text: str) -> str:
        if text in self.rules.cards:
            return self.card(text)
        shown = self.rules.word(text, self.code) if text in self.rules.labels else text
        return self.language.phrase("quoted", text=shown) if text else self.language.phrase("empty")

    def keyword(self, name: str, number: str = "") -> str:
        keyword = self.rules.keywords[name]
        if len(keyword.shown(self.code).split()) > 2:  # it would run into the sentence around it
            return self.language.phrase("long keyword", name=with_number(keyword.shown(self.code), number))
        return self.language.phrase("keyword", name=with_number(self.named(keyword), number))

    def plain_noun(self, kind: str) -> Noun:
        """For a value of a kind of type: "card", "player", "number"."""
        key = (
            f"a {kind}"
            if kind in ("card", "player", "number", "target", "keyword", "zone", "event", "list")
            else "a thing"
        )
        return self.language.noun(self.language.pattern(key))._replace(plain=True)

    def type_noun(self, name: str) -> Noun:
        written = self.hint("nouns", name)
        return self.language.noun(written) if written else Noun(self.named(self.rules.types[name]))

    def noun(self, written: str) -> Noun:
        """A card type's, by its name; or one that is written out."""
        return self.type_noun(written) if written in self.rules.types else self.language.noun(written)

    def noun_in(self, zone: Named) -> Noun | None:
        """What a card there is called, if that says where it is."""
        written = self.hint("cards_in", zone.name)
        return self.noun(written) if written else None

    def says_where(self, noun: Noun) -> bool:
        return not noun.plain and any(self.noun_in(zone) == noun for zone in self.rules.zones.values())

    def place(self, zone: Zone | Grid, owner: Words | None) -> Place:
        in_play = (zone.cells[0] if isinstance(zone, Grid) else zone).in_play
        if written := self.hint("zones", zone.name):
            first, _, rest = written.partition(" ")
            return Place(rest, first, owner, in_play) if first in PREPOSITIONS else Place(written, "", owner, in_play)
        name = self.named(zone)
        pattern = with_labels(self.language.pattern("own zone" if owner else "shared zone"), name=name)
        return Place(pattern, "on" if _SURFACES.search(name) else "in", owner, in_play)

    def quality(self, name: str, negative: bool = False) -> str:
        """Of state that is true or false. The opposite has words only if the game gives them."""
        return self.hint("state", f"not {name}") if negative else self.hint("state", name) or self.label(name)

    def facing(self, down: bool) -> str:
        """As an adjective."""
        written = self.hint("state", "face_down" if down else "not face_down")
        return self.language.adjective(written) or self.language.phrase("face-down" if down else "face-up")

    def phase(self, name: str) -> str:
        label = self.named(self.rules.phases[name])
        is_whole = re.search("(?i)phase$|step$|フェ[ーイ]ズ$|ステップ$", label)
        return label if is_whole else self.language.phrase("phase", name=label)

    def event_noun(self, event: Event) -> str:
        name = self.named(event)
        return self.language.phrase("doing", name=name) if is_verb(name) else name

    def pattern(self, event: Event, as_trigger: bool) -> str:
        if (event.name, as_trigger) not in self._patterns:
            self._patterns[event.name, as_trigger] = HINTED_SLOT.sub(r"{\1}", self._written(event, as_trigger))
        return self._patterns[event.name, as_trigger]

    def slot_nouns(self, event: Event) -> dict[str, Noun]:
        """Those given in the slots of its pattern, as in `{target: unit}`."""
        return {name: self.noun(noun) for name, noun in HINTED_SLOT.findall(self._written(event, True)) if noun}

    def _written(self, event: Event, as_trigger: bool) -> str:
        if written := (as_trigger and self.hint("triggers", event.name)) or self.hint("events", event.name):
            return written
        if event.name in ("move", "end"):
            return self.language.pattern(f"{event.name} event")
        return (
            guesses.english_pattern(event, self.rules.cards) if self.code == "en" else guesses.japanese_pattern(event)
        )


def with_number(keyword: str, number: object) -> str:
    return keyword if number in ("", None) else f"{keyword}{' ' * (not has_japanese(keyword))}{number}"
