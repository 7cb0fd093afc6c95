"""A change to a skill changes its text, in both languages."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from tefuda._model import tree
from tefuda._model.rules import Grant, Named
from tefuda._model.signatures import Operation
from tefuda._prose import generated_text
from text_helpers import CODE, IDIOMS, LANGUAGES, model_of, rules_of, with_skills

COOKBOOK = Path(__file__).parent.parent.parent / "docs" / "cookbook.md"
ALIKE = [
    ["==", "!="],
    ["<", "<=", ">", ">="],
    ["+", "-", "*", "/"],
    ["+=", "-=", "="],
    ["your", "opponent", "their"],
    ["you", "opponent"],
    ["this", "target", "attacker", "defender", "host", "card"],
    ["after", "before", "instead of"],
    ["starts", "ends"],
    ["and", "or"],
    ["any", "no"],
    ["min", "max"],
    ["highest", "lowest"],
    ["first", "last"],
    ["gains", "loses"],
    ["to", "under"],
    ["true", "false"],
    ["owner", "controller"],
    ["move", "shift"],
    ["flip", "transform"],
    ["skills", "keywords", "effects"],
    ["turn", "game"],
    ["players", "opponents"],
]
IMMATERIAL = ("site", "filter_sites", "asks_about", "perform", "routine", "needs", "at", "text", "carries", "skill")
IMMATERIAL += ("key", "name", "order")
DROPPED = r"\b(other|not|may|next|up to) | (until|during|once per|while|if|where) [^:\n]*(?=:|$)| as face_down"


def mutants(skills, rules):
    """Each with one number, word, clause or line changed."""
    declared = [rules.zones, rules.fields, rules.events, rules.keywords, rules.types, rules.variables, rules.phases]
    families = [*ALIKE, *map(list, declared), *(list(each.values) for each in rules.enums.values())]
    edits = [(found.span(), "") for found in re.finditer(DROPPED, skills, re.MULTILINE)]
    for found in re.finditer(r'"[^"]*"|instead of|\w+|[-+=!<>]=|[-+*/<>=]', skills):
        word = found[0]
        if word.isdigit():
            edits += [(found.span(), str(abs(int(word) + step))) for step in (-1, 1)]
        elif word.startswith('"'):
            edits.append((found.span(), f'"{next(name for name in rules.cards if name != word[1:-1])}"'))
        for family in families:
            if word in family:
                edits.append((found.span(), family[family.index(word) - 1]))
    for line in re.finditer(r"^( *).*\n", skills, re.MULTILINE):
        edits += [(line.span(), ""), (line.span(1), line[1][2:]), (line.span(1), line[1] + "  ")]
    return {skills[:start] + new + skills[end:] for (start, end), new in edits} - {skills}


def shape(part, names):
    """A checked tree without what cannot change a match: where it was written, and which name stands for a card."""
    if isinstance(part, tree.Trigger):
        for index, given in part.phrase.args.items():
            names[part.params[index]] = shape(given, names) if given.type.kind in ("card", "player") else index
    if isinstance(part, tree.Name | tree.Local):
        return names.setdefault(getattr(part, "local", part), len(names))
    if isinstance(part, Named | Operation) and not isinstance(part, Grant):
        return part.name
    if is_dataclass(part):
        kept = (each.name for each in fields(part) if each.name not in IMMATERIAL)
        return type(part).__name__, [shape(getattr(part, name), names) for name in kept]
    if isinstance(part, tuple | dict):
        return [shape(each, names) for each in (part.items() if isinstance(part, dict) else part)]
    return part


def plays_alike(*cards):
    one, other = ([shape(skill.routine, {}) for skill in card.skills] + [shape(card.kept, {})] for card in cards)
    return one == other


def originals(game):
    rules = rules_of(game)
    found = {card.text: model_of(card) for card in rules.cards.values() if card.text}
    if game == "duel":
        recipes = re.findall(r"```skill\n(.*?)```", COOKBOOK.read_text(encoding="utf-8"), re.DOTALL)
        found |= dict.fromkeys(
            [*recipes[::2], *(each["skills"] for each in IDIOMS)], model_of(rules.cards["Paper Fox"])
        )
    return found


@pytest.mark.parametrize("game", ["digiko", "yandere", "duel", "bazaar"])
def test_every_mutant_of_a_skill_reads_otherwise(game):
    families = [(model, [each, *sorted(mutants(each, rules_of(game)))]) for each, model in originals(game).items()]
    rules, cards = with_skills(game, [(model, each) for model, family in families for each in family])
    cards, tried, same = iter(cards), 0, []
    for _, family in families:
        checked = list(filter(None, [next(cards) for _ in family]))
        tried += len(checked) - 1
        for language in LANGUAGES:
            told = [generated_text(rules, card, language) for card in checked]
            assert not [text for text in told if CODE.search(text)]
            alike = [card for card, text in zip(checked, told, strict=True) if text == told[0]]
            same += [(told[0], card.text) for card in alike[1:] if not plays_alike(alike[0], card)]
    assert tried > 5 * len(families)
    assert not same, "\n".join(map(repr, same))
