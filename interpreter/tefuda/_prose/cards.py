"""The text of a card, and of its parts."""

from weakref import WeakKeyDictionary

from tefuda._model.rules import Card, Keyword, Rules, Skilled
from tefuda._model.types import NUMBER
from tefuda._prose.lexicon import Lexicon, with_number
from tefuda._prose.skills import paragraphs
from tefuda._prose.telling import Teller
from tefuda._prose.values import written_out

_Key = tuple[str, str, str]  # a language, a card type and the text of some skills
_TOLD: WeakKeyDictionary[Rules, dict[_Key, list[str]]] = WeakKeyDictionary()


def card_text(rules: Rules, card: Card, language: str, keywords: bool = True) -> str:
    """Its written `text`, or else the generated one."""
    return written_text(card, language) or generated_text(rules, card, language, keywords)


def written_text(card: Card, language: str) -> str:
    """A text that is given by language counts only in those languages."""
    texts = card.translations.get("text")
    return str((texts.get(language) if texts else card.stats.get("text")) or "").strip()


def generated_text(rules: Rules, card: Card, language: str, keywords: bool = True) -> str:
    """From its keywords and skills, a paragraph to a line."""
    lexicon, told = Lexicon(rules, language), _TOLD.setdefault(rules, {})
    key = language, card.type.name, card.text
    if key not in told:
        told[key] = _skills(card, lexicon)
    named = [_keyword_line(rules.keywords[name], card, lexicon) for name in card.keywords if keywords]
    return "\n".join(named + told[key])


def keyword_text(rules: Rules, name: str, language: str, number: int | None = None) -> str:
    """What a keyword does: the game's reminder, or else its skills."""
    reminder = rules.guide.reminders.get(name)
    if reminder and language in reminder.by_language:
        return reminder.by_language[language]
    lexicon = Lexicon(rules, language)
    told = _skills(rules.keywords[name], lexicon, {} if number is None else {name: number})
    return lexicon.language.space.join(" ".join(each.split()) for each in told)


def _keyword_line(keyword: Keyword, card: Card, lexicon: Lexicon) -> str:
    language, number = lexicon.language, card.stats.get(keyword.name) if keyword.number else None
    name = with_number(keyword.shown(lexicon.code), number)
    text = keyword_text(lexicon.rules, keyword.name, lexicon.code, number)
    return language.sentence(
        language.phrase("reminder" if text else "bare keyword", keyword=name, text=text), stop=False
    )


def _skills(owner: Skilled, lexicon: Lexicon, figures: dict[str, int] | None = None) -> list[str]:
    teller = Teller(lexicon)
    starting = [
        teller.phrase(
            "starts with" + " so many" * (kept.type == NUMBER),
            name=lexicon.label(name),
            value=written_out(kept.initial, kept.type, teller),
        )
        for name, kept in owner.kept.items()
        if kept.initial
    ]
    return [*map(lexicon.language.sentence, starting), *paragraphs(owner.skills, lexicon, figures)]
