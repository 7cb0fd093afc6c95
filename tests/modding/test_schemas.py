"""The printed schemas stand alone, and accept what the loader accepts."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from modding_helpers import EXAMPLE, GAMES, STATS, loaded, run
from tefuda._api.public import unwrapped
from tefuda._sources.bundled import ROOT


class Yaml12(yaml.CSafeLoader):
    """As editors read YAML: only true and false are truths."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, re.compile("true$|false$") if tag.endswith("bool") else rule) for tag, rule in rules]
        for first, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


@cache
def printed(*arguments):
    return json.loads(run("schema", *arguments).stdout)


def problems(text, *arguments):
    data = json.loads(json.dumps(yaml.load(text, Yaml12)))
    return [each.message for each in Draft202012Validator(printed(*arguments)).iter_errors(data)]


def test_with_no_arguments_it_prints_every_schema_in_one_piece():
    assert list(printed()) == ["game", "pack", "scenarios"]
    for name, schema in printed().items():
        Draft202012Validator.check_schema(schema)
        assert schema == printed(name)
        for reference in re.findall(r'"\$ref": "([^"]*)"', json.dumps(schema)):
            assert reference.removeprefix("#/$defs/") in schema["$defs"]
    assert run("schema", "cards").exit_code == 2


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_files_are_valid(game):
    files = [Path(file) for file in unwrapped(loaded(game)).rules.files]
    own, *packs = (file.read_text(encoding="utf-8") for file in files if file.parent != ROOT / "parts")
    assert problems(own, "game") == []
    for text in packs:
        assert problems(text, "pack") == problems(text, "pack", game) == []


def test_the_worked_pack_and_some_scenarios_are_valid():
    for file in [*EXAMPLE.glob("*.yaml"), ROOT / "games" / "leduc.scenarios.yaml"]:
        arguments = ["scenarios"] if "scenarios" in file.name else ["pack", "digiko"]
        assert problems(file.read_text(encoding="utf-8"), *arguments) == []


def test_a_games_pack_schema_knows_its_cards():
    card = f"cards: [{{name: 7, {STATS}, note: hello}}]\nterms: {{most: 5}}\nrules:\n"
    assert problems(card, "pack", "digiko") == problems(card.replace("red", "赤"), "pack", "digiko") == []
    for right, wrong in (
        ("red", "pink"),
        ("power: 100", "power: lots"),
        ("guard", "gaurd"),
        ("character", "hero"),
    ):
        assert problems(card.replace(right, wrong), "pack") == []
        assert problems(card.replace(right, wrong), "pack", "digiko")
    assert problems("zones: {vault: {seen_by: me}}", "pack")
