"""Helpers for the tests of card text."""

import re
from functools import cache
from pathlib import Path

import yaml

from tefuda._api.interface import load
from tefuda._language.loader import load_files
from tefuda._prose import generated_text
from tefuda._sources.diagnostics import NOWHERE, Position, Report
from tefuda._sources.nodes import Items, from_value

LANGUAGES = ("en", "ja")
ORCHARD = Path(__file__).parent / "text" / "orchard.yaml"
IDIOMS = yaml.safe_load(ORCHARD.with_name("idioms.yaml").read_text(encoding="utf-8"))
# What no printed card has: an identifier, a slot, a dot or bracket of the language, or a marker of the generator.
CODE = re.compile(r"\w_\w|[{}\[\]<>=*]|[a-z]\.[a-z]|\w\(|\.\.|[\ue000-\uf8ff]|\bNone\b|\S  | [.,]|\( | \)")


@cache
def rules_of(game):
    return load(game).rules


def with_skills(game, cards):
    """The game's rules with these cards, each `(model, skills)`; and each card, or None if it does not check."""
    written = [
        from_value(model | {"name": f"Sample {number}", "skills": skills}, Position(f"sample {number}"))
        for number, (model, skills) in enumerate(cards)
    ]
    report = Unbounded()
    rules = load_files(game, [], {}, report, Items(written, NOWHERE)).rules
    rules.wording, rules.guide = rules_of(game).wording, rules_of(game).guide  # these are read only without errors
    return rules, [None if f"sample {n}" in report.refused else rules.cards[f"Sample {n}"] for n in range(len(cards))]


class Unbounded(Report):
    """Notes which files have errors, however many there are."""

    def __init__(self):
        super().__init__()
        self.refused = set()

    def add(self, diagnostics):
        files = [each.file for each in diagnostics if each.severity == "error"]
        self.errors += len(files)
        self.refused.update(files)


def model_of(card):
    return {key: value for key, value in card.as_json().items() if key not in ("label", "text", "keywords")}


def texts(game, model, *skills):
    """Each skill's text in both languages, on a card like the one named."""
    model = model_of(rules_of(game).cards[model])
    rules, cards = with_skills(game, [(model, each) for each in skills])
    assert all(cards), [each for each, card in zip(skills, cards, strict=True) if not card]
    return [tuple(generated_text(rules, card, language) for language in LANGUAGES) for card in cards]
