"""Sentences for what has happened in a match, or is about to."""

from collections.abc import Mapping

from tefuda._model.rules import Event
from tefuda._model.types import NUMBER, PLAYER
from tefuda._model.wording import has_japanese
from tefuda._prose.language import SLOT, Language, as_words
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.parts import Mood, Words

Parts = Mapping[str, str]  # the words for each slot, as the reader may know them


def event_sentence(lexicon: Lexicon, event: Event, parts: Parts, over: bool) -> str | None:
    """None if its pattern would tell more than these parts do."""
    language, pattern = lexicon.language, lexicon.pattern(event, as_trigger=False)
    if not parts.keys() >= {*SLOT.findall(pattern)}:
        return None
    clause = language.happening(pattern, _slots(event, parts))
    return language.said(clause, Mood.JUST if over else Mood.PRESENT, main=over)


def log_sentence(lexicon: Lexicon, form: str, event: Event | None, parts: Parts) -> str | None:
    """For a line of the log of that form; None where the line itself reads best."""
    language = lexicon.language
    if event is None:
        return _of_the_engine(language, form, parts)
    if form == "may":
        pattern = lexicon.pattern(event, as_trigger=False)
        clause = language.clause(pattern, _slots(event, parts))
        if clause.subject is None or clause.subject.text == parts["you"]:
            return language.phrase("log may", player=parts["you"], deed=clause.predicate)
        return language.phrase("log lets", player=parts["you"], event=language.said(clause, Mood.PRESENT))
    in_japanese = any(map(has_japanese, event.say.values()))
    is_said = in_japanese if lexicon.code == "ja" else "en" in event.say and not has_japanese(event.say["en"])
    # In English a number needs its noun, in the singular or the plural, which a `say` cannot choose.
    is_counted = lexicon.code == "en" and any(each.type == NUMBER for each in event.params)
    has_a_subject = language.subject_of(lexicon.pattern(event, as_trigger=False))
    return None if is_said and not (is_counted and has_a_subject) else event_sentence(lexicon, event, parts, over=True)


def _of_the_engine(language: Language, form: str, parts: Parts) -> str | None:
    key = f"log {form.removesuffix(' of several')}"
    if not (language.has_phrase(key) and parts.keys() >= {*SLOT.findall(language.pattern(key))}):
        return None
    if form.endswith(" of several") and language.code == "en":
        slots = {name: Words(text, plural=name == "cards") for name, text in parts.items()}
        return language.said(language.clause(language.pattern(key), slots), Mood.PRESENT)
    return language.phrase(key, **parts)


def _slots(event: Event, parts: Parts) -> dict[str, Words]:
    types = {each.name: each.type for each in event.params} | {"you": PLAYER}
    return {
        name: as_words(int(text))
        if types.get(name) == NUMBER and text.lstrip("-").isdigit()
        else Words(text, player=types.get(name) == PLAYER)
        for name, text in parts.items()
    }
