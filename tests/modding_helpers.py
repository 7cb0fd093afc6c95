"""Small packs and command runs for the modding tests."""

import json
from functools import cache

import pytest
from typer.testing import CliRunner

import tefuda
from tefuda._fronts.cli import application
from tefuda._sources.bundled import ROOT, bundled_games

GAMES = list(bundled_games())
EXAMPLE = ROOT / "examples" / "clockwork"
STATS = "type: character, persona: x, colour: red, check: 0, power: 100, guard: 100"
loaded = cache(tefuda.load)


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def load(folder, *texts):
    return tefuda.load("digiko", [write(folder, f"pack{n}.yaml", text) for n, text in enumerate(texts)])


def errors(packs, game="digiko"):
    with pytest.raises(tefuda.Error) as raised:
        tefuda.load(game, packs)
    return [each for each in raised.value.diagnostics if each.severity == "error"]


def run(*arguments):
    result = CliRunner().invoke(application(arguments[0]), [str(each) for each in arguments])
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result


def run_json(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)
