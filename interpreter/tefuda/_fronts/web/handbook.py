"""How to play a game: its own words where it has them, and else its rules, worded."""

from collections.abc import Iterator
from typing import Any

from tefuda._fronts.web.phrases import phrase
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model.rules import Rules

Json = dict[str, Any]


def handbook(rules: Rules, language: str) -> Json:
    words = Wording(rules, language, IN_BROWSER)
    sections = {"a_turn": _turn(words), "keywords": _keywords(words), "words": _other_words(words)}
    return {
        "goal": rules.guide.goal.shown(language),
        "paragraphs": [line for line in rules.guide.how_to_play.shown(language).splitlines() if line.strip()],
        "sections": [
            {"title": phrase(title, language), "entries": entries}
            for title, found in sections.items()
            if (entries := list(found))
        ],
    }


def _turn(words: Wording) -> Iterator[Json]:
    rules, language = words.rules, words.language
    for name, phase in rules.phases.items():
        yield {"name": phase.shown(language), "text": rules.guide.reminder(name, language)}
        for action in phase.actions:
            if action.name != "end":
                yield {
                    "name": action.shown(language),
                    "text": rules.guide.reminder(action.name, language),
                    "inner": True,
                }


def _keywords(words: Wording) -> Iterator[Json]:
    for name in words.rules.keywords:
        yield {"name": words.word(name), "text": words.rules.guide.reminder(name, words.language)}


def _other_words(words: Wording) -> Iterator[Json]:
    rules, language = words.rules, words.language
    labels = {name: words.word(name) for name in (*rules.types, *rules.fields, *rules.variables)}
    labels |= {name: zone.shown(language) for name, zone in rules.zones.items()}
    for name, label in labels.items():
        if name not in rules.keywords and (text := rules.guide.reminder(name, language)):
            yield {"name": label, "text": text}
