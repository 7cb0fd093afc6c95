"""Whole runs: the bundled games, workers, the command, and the Python helpers."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.stateful import run_state_machine_as_test
from typer.testing import CliRunner

import tefuda
from fuzz_games import fuzz, write_game
from tefuda import testing
from tefuda._fronts.cli import application
from tefuda._sources.bundled import bundled_games
from tefuda._tools.fuzz import search
from tefuda._tools.scenarios import run_paths

OVERFULL = ("count(your.table) < 3", "count(your.table) < 4")
SEEDED = settings(
    max_examples=15, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


def command(*arguments):
    return CliRunner().invoke(application("fuzz"), ["fuzz", *map(str, arguments)])


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("invent_cards", [False, True])
@pytest.mark.parametrize("name", bundled_games())
def test_a_bundled_game_has_no_hole(tmp_path, name, invent_cards):
    # Games without card skills vary less, and some have whole endings that only good play reaches.
    games, run_for_each_missed = (32, 3) if any("skills" in card for card in tefuda.load(name).cards) else (8, 1)
    done = fuzz(name, tmp_path, games // 2 if invent_cards else games, invent_cards=invent_cards)
    assert [each.message for each in done.findings] == []
    assert done.games and bool(done.invented) == invent_cards
    lines = done.coverage.as_json()["totals"]["lines"]
    assert lines["ran"] > run_for_each_missed * lines["not_run"]


def test_a_seed_gives_the_same_on_any_workers(tmp_path):
    distributed = pytest.importorskip("distributed")
    game = write_game(tmp_path, OVERFULL)

    def outcome(**workers):
        done = fuzz(game, tmp_path, 32, seed=3, invent_cards=True, **workers)
        return done.games, done.moves, done.coverage.ran, [each.as_json() for each in done.findings]

    alone = outcome()
    assert alone[0] == 32 and alone[3]
    assert outcome(jobs=2) == alone
    local = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**local, local_directory=tmp_path / "dask") as cluster:
        assert outcome(cluster=cluster.scheduler_address) == alone


def test_the_command_writes_its_findings_and_nothing_else(tmp_path):
    game = write_game(tmp_path, OVERFULL)
    arguments = [sys.executable, "-m", "tefuda", "fuzz", game.name, "--seconds", "0", "--json"]
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    [finding] = json.loads(done.stdout)["findings"]
    assert (done.returncode, finding["kind"], finding["moves"]) == (1, "invariant", 1)
    assert not run_paths([tmp_path / finding["scenario"]])[0].ok
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards.yaml", "findings", "pebbles.yaml"]


def test_a_sound_game_passes_and_its_coverage_is_told(tmp_path):
    done = command(write_game(tmp_path), "--games", 48, "--out", tmp_path / "out")
    assert done.exit_code == 0 and "1 of 1 card skills ran" in done.stdout and "no findings" in done.stdout
    assert not (tmp_path / "out").exists()


def test_ctrl_c_keeps_the_findings_so_far(tmp_path, monkeypatch):
    def interrupted(shared, batch, play=search.play_batch):
        if batch.seed.endswith("/1"):
            raise KeyboardInterrupt
        return play(shared, batch)

    monkeypatch.setattr(search, "play_batch", interrupted)
    done = command(write_game(tmp_path, OVERFULL), "--games", 999, "--out", tmp_path / "out", "--json")
    told = json.loads(done.stdout)
    assert (done.exit_code, told["interrupted"], told["games"]) == (1, True, 16)
    assert not run_paths([told["findings"][0]["scenario"]])[0].ok


def test_a_game_that_does_not_compile_gets_the_errors_of_check(tmp_path):
    done = command(write_game(tmp_path, ("your.table) < 3", "your.tabel) < 3")), "--json")
    told = json.loads(done.stdout)
    assert done.exit_code == 1 and 'did you mean "table"' in told["diagnostics"][0]["message"]
    assert not told.get("findings")


@pytest.mark.parametrize("flags", [["--seconds", "-1"], ["--seconds", "nan"], ["--games", "0"], ["--jobs", "x"]])
def test_wrong_usage(flags):
    assert command("leduc", *flags).exit_code == 2


def test_out_must_be_a_folder(tmp_path):
    game = write_game(tmp_path)
    done = command(game, "--out", game)
    assert done.exit_code == 1 and "needs a folder" in done.stderr


def test_strategies_give_matches_with_every_number_of_seats():
    seats = set()

    @SEEDED
    @given(testing.matches(tefuda.load("crazy_eights"), most_moves=5))
    def look(match):
        seats.add(len(match.scores))

    look()
    assert seats == {3, 4, 5}


def test_strategies_give_games_with_invented_cards(tmp_path):
    game = tefuda.load(write_game(tmp_path))

    @SEEDED
    @given(testing.games(game), testing.invented_cards(game))
    def look(richer, card):
        assert len(richer.cards) > len(game.cards) and card["type"] in ("stone", "shell")

    look()


def test_the_state_machine_passes_a_sound_game_and_fails_a_broken_one(tmp_path):
    quick = settings(SEEDED, stateful_step_count=12, phases=[Phase.generate])
    run_state_machine_as_test(testing.machine_for(tefuda.load(write_game(tmp_path))), settings=quick)
    broken = tefuda.load(write_game(tmp_path, ("<= 3", "<= 1")))
    with pytest.raises(tefuda.Fault, match="A table holds"):
        run_state_machine_as_test(testing.machine_for(broken), settings=quick)


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[2] / "docs" / "fuzzing.md").read_text(encoding="utf-8")
    names = {"seeded": lambda **given: settings(SEEDED, **given)}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1].replace("settings(", "seeded("), names)
    names["test_no_card_is_lost"]()
    names["TestRules"]().runTest()
