"""How to play a game: its own words where it has them, and else its rules, worded."""

from collections.abc import Iterator
from typing import Any

from tefuda._fronts.web.phrases import phrase
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model import tree
from tefuda._model.rules import Event, Phase, Routine, Rules
from tefuda._prose import block_text, keyword_text, skills_text

Json = dict[str, Any]


def handbook(rules: Rules, language: str) -> Json:
    words = Wording(rules, language, IN_BROWSER)
    sections = {
        "a_turn": _turn(words),
        "standing_rules": _rules(words),
        "keywords": _keywords(words),
        "words": _other_words(words),
    }
    told = bool(rules.guide.how_to_play.by_language)  # then the rules in full are only for those who ask
    return {
        "goal": rules.guide.goal.shown(language),
        "paragraphs": [line for line in rules.guide.how_to_play.shown(language).splitlines() if line.strip()],
        "sections": [
            {
                "title": phrase(title, language),
                "entries": entries,
                "folded": told and title in ("a_turn", "standing_rules"),
            }
            for title, found in sections.items()
            if (entries := list(found))
        ],
    }


def _turn(words: Wording) -> Iterator[Json]:
    rules, language = words.rules, words.language
    for name, phase in rules.phases.items():
        if isinstance(phase.condition, tree.Formula) and phase.condition.value.known is False:
            continue  # the options leave it out
        yield {"name": phase.shown(language), "text": rules.guide.reminder(name, language) or _phase(words, phase)}
        for action in phase.actions:
            if action.name != "end":
                yield {"name": action.shown(language), "text": _action(words, action), "inner": True}


def _effect(words: Wording, *parts: Routine | None) -> str:
    block = tuple([statement for part in parts if isinstance(part, tree.Effect) for statement in part.body])
    return block_text(words.rules, block, words.language) if block else ""


def _phase(words: Wording, phase: Phase) -> str:
    parts = {"at_start": _effect(words, phase.at_start), "at_end": _effect(words, phase.at_end)}
    return "\n".join(phrase(when, words.language, text=text) for when, text in parts.items() if text)


def _action(words: Wording, action: Event) -> str:
    # A stat of the same name has the reminder.
    own = words.rules.guide.reminder(action.name, words.language) * (action.name not in words.rules.fields)
    return own or _effect(words, action.body, action.then)


def _rules(words: Wording) -> Iterator[Json]:
    rules, language = words.rules, words.language
    for name, rule in rules.rules.items():
        if skills := [skill for skill in rule.skills if not skill.dead]:
            text = rules.guide.reminder(name, language) or skills_text(rules, skills, language)
            yield {"name": words.word(name), "text": text}


def _keywords(words: Wording) -> Iterator[Json]:
    for name in words.rules.keywords:
        yield {"name": words.word(name), "text": keyword_text(words.rules, name, words.language)}


def _other_words(words: Wording) -> Iterator[Json]:
    rules, language = words.rules, words.language
    labels = {name: words.word(name) for name in (*rules.types, *rules.fields, *rules.variables)}
    labels |= {name: zone.shown(language) for name, zone in rules.zones.items()}
    for name, label in labels.items():
        if name not in rules.keywords and (text := rules.guide.reminder(name, language)):
            yield {"name": label, "text": text}
