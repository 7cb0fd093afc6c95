"""The bundled scenarios, the manual's example, and the `test` command."""

import json
import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from scenario_helpers import FAIR, written
from tefuda._fronts.cli import application
from tefuda._tools.scenarios import reader, run_paths, scenario_moves

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT.parent / "shared" / "examples"
MIXED = """game: ../game/fair.yaml
packs: [../game/extra.yaml]
scenarios:
  - {name: good, given: {p1: {hand: [Top]}}, steps: [p1: put]}
  - {name: misspelt, step: []}
  - {name: wrong, steps: [p1: pass, p1: parade]}
  - {name: festive, options: {fireworks: true}, steps: [p1: parade]}
"""


def assert_all_pass(path):
    results = run_paths([path])
    assert results and "\n".join(f"{each.name}\n{each.message}" for each in results if not each.ok) == ""


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("path", sorted((ROOT / "games").rglob("*.scenarios.yaml")), ids=lambda path: path.name)
def test_bundled_scenarios(path):
    assert_all_pass(path)


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="there is no folder of examples beside this checkout")
def test_examples():
    assert_all_pass(EXAMPLES)


def test_the_manuals_example(tmp_path):
    [text] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "scenarios.md").read_text(), re.DOTALL)
    (tmp_path / "manual.scenarios.yaml").write_text(text)
    assert_all_pass(tmp_path)


@pytest.fixture
def mixed(tmp_path):
    shutil.copytree(FAIR.parent, tmp_path / "game", ignore=shutil.ignore_patterns("*.py*"))
    (tmp_path / "game" / "extra.yaml").write_text("cards: [{name: Top, type: toy, worth: 1}]")
    (tmp_path / "checks").mkdir()
    (path := tmp_path / "checks" / "mixed.scenarios.yaml").write_text(MIXED)
    return path


def run_command(*words):
    return CliRunner().invoke(application("test"), ["test", *map(str, words)])


def test_json_has_each_scenario_once(mixed, tmp_path):
    done = run_command(tmp_path, mixed, "--json", "--coverage")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["passed"], report["failed"]) == (1, 2, 2)
    assert [each["name"] for each in report["scenarios"] if not each["ok"]] == ["misspelt", "wrong"]
    [coverage] = report["coverage"]
    assert {each["status"] for each in coverage["lines"] if each["rule"] == 'action "parade"'} == {"ran"}


def test_text_and_exit_status(mixed, tmp_path):
    assert re.search(r"FAILED wrong\n.*mixed.scenarios.yaml:6:", run_command(mixed).stdout)
    done = run_command(written(tmp_path, "p1: end"), "--coverage")
    assert done.exit_code == 0 and "Can never run:" in done.stdout and done.stdout.endswith("1 passed, 0 failed.\n")
    assert run_command().exit_code == 2


def test_a_game_loads_once_for_each_set_of_options(mixed, monkeypatch):
    loads, load = [], reader.load
    monkeypatch.setattr(reader, "load", lambda *args: loads.append(args[2]) or load(*args))
    run_paths([mixed])
    assert loads == [{}, {"fireworks": True}]


def test_stopping_at_the_first_failure(mixed):
    assert [each.ok for each in run_paths([mixed], stop_at_failure=True)] == [True, False]


def test_unsaved_texts_stand_in_for_files(tmp_path):
    path = written(tmp_path, "p1: pass", "expect: {scores: [1, 0]}")
    [result] = run_paths([path], unsaved={FAIR: FAIR.read_text().replace("score += 1", "score += 2")})
    assert "found [2, 0]" in result.message


def test_scenario_moves_goes_as_far_as_the_steps_do(mixed):
    assert scenario_moves(mixed, 2).scores == [1, 0]
