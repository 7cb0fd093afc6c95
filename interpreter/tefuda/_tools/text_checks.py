"""Warns of card text that has drifted from its skills, and of what has no words in a language."""

import re
from collections.abc import Iterator, Mapping

from tefuda._model import tree
from tefuda._model.rules import ATTACHED, Named, Rules
from tefuda._model.types import TEXT
from tefuda._model.wording import has_japanese
from tefuda._prose import disagreement, unlabelled_in
from tefuda._sources.diagnostics import Position, Report
from tefuda._sources.values import quoted

_LANGUAGES = {"en": "English", "ja": "Japanese"}
_Missing = tuple[str, str, Position]  # what it is, how to give it words, and where it is


def warn_of_drift(rules: Rules, report: Report) -> None:
    for card in rules.cards.values():
        if texts := disagreement(rules, card):
            written, generated = (" ".join(each.split()) for each in texts)
            message = f'the text of "{card.name}" gives other numbers than its skills do: it says "{written}", '
            message += f'and they say "{generated}"; correct it, or leave it out to have it written for you'
            report.warn(message, card.skills[0].routine.site.at if card.skills else card.at)


def warn_of_missing_labels(rules: Rules, language: str, report: Report) -> None:
    told = set()
    for what, advice, at in _missing(rules, language):
        if what not in told:
            told.add(what)
            report.warn(f"{what} has no {_LANGUAGES[language]}; {advice}", at if at.file else rules.at)


def _reads_in(language: str, label: Mapping[str, str], name: str = "") -> bool:
    """Signs and capitals, such as `♣` or `HP`, read in any language."""
    text = label.get("en") or next(iter(label.values()), name)
    if language == "ja":
        return "ja" in label or has_japanese(text) or not re.search("[a-z]", text)
    return not has_japanese(label.get("en", name or text))


def _missing(rules: Rules, language: str) -> Iterator[_Missing]:
    own = f"give it label: {{{language}: ...}}"
    if not _reads_in(language, rules.label, rules.name):
        yield "the title", f"write title: {{{language}: ...}}", rules.at
    zones = {(each.grid or each).name: each.grid or each for each in rules.zones.values() if each.index > ATTACHED}
    with_labels: dict[str, Mapping[str, Named]] = {
        "option": rules.options,
        "card type": rules.types,
        "zone": zones,
        "phase": rules.phases,
        "keyword": rules.keywords,
        "action": {name: each for name, each in rules.events.items() if each.verb},
        "event": {name: each for name, each in rules.events.items() if not each.verb and name != "move"},
        "card": rules.cards,
    }
    for kind, things in with_labels.items():
        lacking = (each for each in things.values() if not _reads_in(language, each.label, each.name))
        yield from ((f'the {kind} "{each.name}"', own, each.at) for each in lacking)
    seen = {*rules.types, *rules.keywords, *rules.cards, "score", "next_player", "text"}
    for kind, name, at in _labelled_by_name(rules, language):
        if name not in seen and not _reads_in(language, rules.labels.get(name, {}), name):
            yield f"the {kind} {quoted(name)}", f'add it under "labels", with {language}: ...', at
        seen.add(name)
    for what, texts, at in _texts(rules):
        if not _reads_in(language, texts):
            yield what, "write it as {en: ..., ja: ...}", at


def _labelled_by_name(rules: Rules, language: str) -> Iterator[tuple[str, str, Position]]:
    yield from (("stat", each.name, each.at) for each in rules.fields.values())
    yield from (("counter", each.name, each.at) for each in rules.variables.values())
    yield from (("rule", each.name, each.at) for each in rules.rules.values())
    yield from (("deck", each.name, each.at) for each in rules.playable_decks.values())
    for enum in rules.enums.values():
        at = rules.options[enum.name].at if enum.name in rules.options else enum.at
        yield from (("word", value, at) for value in enum.values if enum.name != "phase")
    for node in tree.walk(*rules.routines):
        if isinstance(node, tree.May | tree.Choose | tree.Mode | tree.CardAction) and not node.verb.event:
            yield "choice", node.verb.name, node.verb.site.at if node.verb.site else rules.at
    for owner in rules.skill_owners:
        yield from (("counter", name, each.at) for name, each in owner.kept.items())
        yield from (("name", name, owner.at) for name in unlabelled_in(rules, owner, language))
    for action in (each for each in rules.routines if isinstance(each, tree.Action)):
        names = set(unlabelled_in(rules, action, language)) - {each.name for each, _ in action.choices}
        yield from (("name", name, rules.terms.get(name, action.event).at) for name in sorted(names))
    for card in rules.cards.values():
        for name, value in card.stats.items():
            field = rules.fields[name]
            if field.role == "stat" and TEXT in (field.type, field.type.item):
                yield from ((name, each, card.at) for each in (value if isinstance(value, tuple) else [value]))


def _texts(rules: Rules) -> Iterator[tuple[str, Mapping[str, str], Position]]:
    yield from rules.guide.texts()
    yield from ((f'the "say" of "{each.name}"', each.say, each.at) for each in rules.events.values() if each.say)
    for card in rules.cards.values():
        for name, value in card.stats.items():
            if rules.fields[name].role == "printed" and rules.fields[name].type == TEXT:
                yield f'the {name} of "{card.name}"', card.translations.get(name) or {"en": value}, card.at
