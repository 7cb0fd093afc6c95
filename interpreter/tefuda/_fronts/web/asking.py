"""Words what a seat is being asked, and what each answer would do."""

import re
from collections.abc import Mapping
from typing import Any

from tefuda._api.interface import Outcome, Question, UnderWay, question_of, seat_name
from tefuda._fronts.web.logs import sentence
from tefuda._fronts.web.phrases import capital, phrase
from tefuda._fronts.web.scene import Scene
from tefuda._fronts.wording import Wording
from tefuda._model import tree
from tefuda._model.guide import SLOT
from tefuda._model.rules import TRIGGER
from tefuda._prose import block_text, card_text, keyword_text, list_text

Json = dict[str, Any]
_MOST_LINES = 5


def name_in(source: str | None) -> str:
    """Of `rule "name"` and the like."""
    return (source or "").removesuffix('"').partition(' "')[2]


def advice(scene: Scene) -> str | None:
    """What the game says of the phase, if anything."""
    return _own_words(scene, [scene.view["phase"]], {})


def question(scene: Scene) -> Json:
    words, language, written = scene.words, scene.words.language, scene.rules.guide.questions
    asked = question_of(scene.match, language)
    told = next((each for each in asked.events if each.line), None)
    about = asked.events[: asked.events.index(told) + 1] if told else asked.events[:1]
    keys, slots = _keys(asked), _slots(scene, asked)
    own = _own_words(scene, keys, slots)
    says_the_occasion = own and any(SLOT.search(written[key].shown(language)) for key in keys if key in written)
    sources = [words.card(asked.card) if asked.card else "", words.source(asked.source) if asked.source else ""]
    return {
        "by": " · ".join(dict.fromkeys(filter(None, sources))) or phrase("hidden_card", language),
        "text": own or _usual_words(scene, asked, slots),
        "occasion": _occasion(told, words) if told and not says_the_occasion else None,
        "detail": None if own else _detail(scene, asked, slots),
        "sealed": asked.sealed,
        "count": _count(scene, asked),
        "decline": phrase("done", language) if asked.chosen else None,
        "asker": asked.place and str(asked.place),
        "involved": [str(place) for event in about for place in event.places],
        "modes": _modes(scene, asked, slots),
    }


def _keys(asked: Question) -> list[str]:
    """Under which the game may have worded it, the most particular first."""
    verbs = [asked.statement.verb.name] if isinstance(asked.statement, tree.May | tree.Choose) else []
    # A phase's own words are for its actions, not for what its start or end asks.
    of_phase = (asked.source or "").partition(' "')[0].endswith("phase")
    return [asked.card or "", *verbs, "" if of_phase else name_in(asked.source)]


def _named(node: tree.Node, slots: Mapping[str, str]) -> dict[tree.Local, str]:
    """The words for those of its names whose values are known."""
    return {
        each.local: slots[each.local.name]
        for each in tree.walk(node)
        if isinstance(each, tree.Name) and each.local.name in slots and each.local.type.kind == "card"
    }


def _modes(scene: Scene, asked: Question, slots: Mapping[str, str]) -> dict[str, str]:
    modes = asked.statement.modes if isinstance(asked.statement, tree.ChooseMode) and asked.source else ()
    return {
        mode.verb.name: _in_a_line(block_text(scene.rules, mode.body, scene.words.language, _named(mode, slots)))
        for mode in modes
    }


def _in_a_line(text: str) -> str:
    return " ".join(text.split("\n"))


def _slots(scene: Scene, asked: Question) -> dict[str, str]:
    words, names = scene.words, {place: card["card"] for place, card in scene.cards.items() if card["card"]}
    slots = {"this": words.card(asked.card)} if asked.card else {}
    for under_way in asked.events[::-1]:
        for param, value in zip(under_way.event.params, under_way.args, strict=True):
            hidden = value is None and param.type.kind == "card"
            slots[param.name] = (
                phrase("hidden_card", words.language) if hidden else words.value(value, param.type, names)
            )
    return slots


def _own_words(scene: Scene, keys: list[str], slots: Mapping[str, str]) -> str | None:
    """The game's first text for one of these whose braces can all be filled."""
    rules, words, decision = scene.rules, scene.words, scene.match.decision
    assert decision is not None
    in_view = scene.view["shared"] | scene.view[seat_name(decision.player)]
    counters = {
        name: words.value(in_view[name], variable.type, scene.names)
        for name, variable in rules.variables.items()
        if name in rules.guide.slots and name in in_view
    }
    written = (rules.guide.questions[key] for key in keys if key in rules.guide.questions)
    return next(filter(None, (each.filled(words.language, counters | dict(slots)) for each in written)), None)


def _usual_words(scene: Scene, asked: Question, slots: Mapping[str, str]) -> str:
    words, language, decision = scene.words, scene.words.language, scene.match.decision
    assert decision is not None
    answers = [move for move in decision.moves if move.verb != "pass" or move.args]
    if not answers:
        return phrase("nothing_to_use", language)
    match asked.statement:
        case tree.Choose(items=items, player=player) if asked.source and items.type.element.kind in ("card", "target"):
            names = _named(items, slots)
            if isinstance(player, tree.Name) and player.local.name != "you":
                names[player.local] = seat_name(decision.player)
            return phrase("choose_from", language, items=list_text(scene.rules, items, language, names))
        case tree.Choose():
            return phrase("choose", language, what=words.verb(answers[0]))
        case tree.ChooseMode():
            return phrase("choose_mode", language)
        case tree.May() if len(answers) == 1:
            cards = [arg for arg, place in zip(words.args(answers[0]), answers[0].places, strict=True) if place]
            return capital(phrase("may", language, what=" ".join([words.verb(answers[0]), *cards[:1]])))
        case None if answers[0].definition is TRIGGER:
            return phrase("order", language)
        case None if len(answers) == 1 and not answers[0].args:
            return phrase("use", language, what=words.verb(answers[0]))
    verbs = dict.fromkeys(capital(words.verb(move)) for move in answers)
    return phrase("answer", language, verbs=" / ".join(verbs))


def _occasion(told: UnderWay, words: Wording) -> str:
    assert told.line
    return phrase("about_to" if told.pending else "after", words.language, line=sentence(told.line, words))


def _detail(scene: Scene, asked: Question, slots: Mapping[str, str]) -> str | None:
    """The text of the card, keyword or rule that asks."""
    rules, language, name = scene.rules, scene.words.language, name_in(asked.source)
    if asked.source == f'card "{name}"' and name in rules.cards:
        return _in_a_line(card_text(rules, rules.cards[name], language, keywords=False))
    if asked.source == f'keyword "{name}"':
        return keyword_text(rules, name, language)
    statement = asked.statement
    if asked.source and isinstance(statement, tree.May | tree.Choose) and statement.body:
        worded = _in_a_line(block_text(rules, (statement,), language, _named(statement, slots)))
        return rules.guide.reminder(name, language) or worded
    return None


def _count(scene: Scene, asked: Question) -> str | None:
    language, decision = scene.words.language, scene.match.decision
    if not isinstance(asked.statement, tree.Choose) or not asked.most:
        return None
    if decision and asked.statement.items.type.element.kind == "list":  # each answer is several things
        sizes = {len(move.listed(0)) for move in decision.moves if move.args}
        asked = asked._replace(least=min(sizes, default=0), most=max(sizes, default=0), chosen=0)
    how = "exactly" if asked.least == asked.most else "up_to"
    count = phrase(f"pick_{how}", language, most=asked.most)
    return phrase("picked", language, count=count, chosen=asked.chosen) if asked.chosen else count


def not_on_offer(scene: Scene) -> str | None:
    """For a card that is not among those to choose from."""
    asked = question_of(scene.match, scene.words.language)
    of_cards = isinstance(asked.statement, tree.Choose) and asked.statement.items.type.element.kind in (
        "card",
        "target",
    )
    return _usual_words(scene, asked, _slots(scene, asked)) if of_cards else None


def foreseen(scene: Scene, outcome: Outcome) -> Json:
    words = scene.words
    lines = [sentence(line, words) for line in outcome.lines[:_MOST_LINES]]
    for seat, name, by in outcome.counters:
        said = any(re.search(rf"{seat_name(seat)}\D+{abs(by)}(?!\d)", line) for line in lines)
        if name not in scene.layout.hidden and not said:
            whose = words.word(name) if seat is None else words.phrase("whose", seat_name(seat), words.word(name))
            lines.append(f"{whose} {by:+}".replace(" -", " −"))
    whole = outcome.whole and len(outcome.lines) <= _MOST_LINES
    return {"lines": lines, "whole": whole, "if_all_pass": outcome.if_all_pass}
