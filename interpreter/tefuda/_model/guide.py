"""What a game tells its players in its own words. None of it changes play."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tefuda._sources.diagnostics import NOWHERE, Position

SLOT = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class Words:
    by_language: dict[str, str] = field(default_factory=dict)
    at: Position = NOWHERE

    def shown(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()), "")

    def filled(self, language: str, values: Mapping[str, str]) -> str | None:
        """None unless there is a value for everything that it holds in braces."""
        text = self.shown(language)
        return SLOT.sub(lambda slot: values[slot[1]], text) if set(SLOT.findall(text)) <= values.keys() else None


@dataclass(frozen=True)
class Guide:
    goal: Words = Words()
    how_to_play: Words = Words()
    reminders: dict[str, Words] = field(default_factory=dict)  # by the name of what each explains
    questions: dict[str, Words] = field(default_factory=dict)  # by the choice, or by what asks
    endings: dict[str, Words] = field(default_factory=dict)  # by what ends the game

    @cached_property
    def slots(self) -> frozenset[str]:
        """The names that its questions hold in braces."""
        texts = (text for words in self.questions.values() for text in words.by_language.values())
        return frozenset(slot for text in texts for slot in SLOT.findall(text))

    def reminder(self, name: str, language: str) -> str:
        return self.reminders[name].shown(language) if name in self.reminders else ""

    def texts(self) -> Iterator[tuple[str, dict[str, str], Position]]:
        """Each text that the game gives: what it is, its words by language, and where they are written."""
        found = {"the goal": self.goal, "how to play": self.how_to_play}
        for kind, section in (("reminder", self.reminders), ("question", self.questions), ("ending", self.endings)):
            found |= {f'the {kind} "{name}"': words for name, words in section.items()}
        return ((what, words.by_language, words.at) for what, words in found.items() if words.by_language)
