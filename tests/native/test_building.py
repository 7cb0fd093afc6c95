"""Building the native engine: what reaches the source, the cache, and doing without a compiler."""

import json
import os
import re
import signal
import sys

import pytest
from distributed import LocalCluster

import native_cases as cases
from command_harness import started
from tefuda._api.interface import TALLIES, load
from tefuda._codegen.c_expressions import TEMPLATES
from tefuda._lowering.expansions import MADE_OF_OTHERS
from tefuda._model import rules as model
from tefuda._model.operations import OPERATIONS
from tefuda._native import builds, compiling
from tefuda._native.records import RUNTIME, enumerated
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER
from tefuda._tools.engines import Wish, chosen
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import Fixture, Setting
from toy_race import RULES, run, run_json, write_race

pytestmark = cases.needs_gcc
HEADERS = "".join(each.read_text(encoding="utf-8") for each in RUNTIME.glob("*.h"))
FORMAT_2 = RULES.replace("format: 1", "format: 2")
NATIVE = ("--engine", "native")


@pytest.fixture
def race(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "gcc -Werror")
    return write_race(tmp_path, rules=FORMAT_2)


def source_of(game):
    return "".join(builds.game_units(list(game.native.code(False).tables.bodies)))


def test_every_operation_has_c():
    declared = {*re.findall(r"\bdo_(\w+)\(", HEADERS), *re.findall(r"OPERATION\(\w+, (\w+)", HEADERS)}
    assert OPERATIONS.keys() - MADE_OF_OTHERS.keys() - TEMPLATES.keys() - declared == set()


def test_the_headers_agree_with_python():
    names = [
        name for name, value in vars(model).items() if type(value) is int and re.search(rf"enum .*\b{name}\b", HEADERS)
    ]
    assert len(names) > 30 and {name: enumerated(name) for name in names} == {name: vars(model)[name] for name in names}
    assert enumerated("TALLIES") == TALLIES
    assert f"MAX_LIST {MAX_LIST}\n" in HEADERS and f"MAX_NUMBER ((Value){MAX_NUMBER})" in HEADERS


def test_no_word_of_a_game_reaches_the_source(tmp_path):
    star = 'Zq"); system("zq"); /* zq\\'
    rules = FORMAT_2.replace("distance", "zq_distance").replace("dash", "zq_dash").replace("track", "zq_track")
    game = load(write_race(tmp_path, star=star, rules=rules.replace("Fast 1", "zq */")))
    assert star in game.rules.cards and not re.search('zq|"', source_of(game).partition("\n")[2], re.IGNORECASE)


def test_changing_the_numbers_of_cards_leaves_the_source_as_it_is(tmp_path):
    game = load("digiko")
    doubled = {
        name: re.sub(r"\b[1-9]00\b", "700", card.text) for name, card in game.rules.cards.items() if "00" in card.text
    }
    changes = [{"name": name, "skills": skills} for name, skills in doubled.items()] + [
        {"name": "Taiko Ponta", "power": 900}
    ]
    (tmp_path / "pack.json").write_text(json.dumps({"format": 2, "replace": {"cards": changes}}), encoding="utf-8")
    assert len(doubled) > 5 and source_of(load("digiko", [tmp_path / "pack.json"])) == source_of(game)


def test_the_optimised_build_of_a_main_game_has_no_warning_and_agrees(race):
    assert cases.compared(load("yandere"), trials=(("random", 5, 400), ("mcts:20", 1, 8))) == ([], 1)


def test_a_twin_with_other_numbers_plays_by_them(race):
    game = load(race)
    twin = game.with_stats({("Star", "pace"): 12})
    fixtures = [Fixture(seed, game.seating((), 2), ("greedy",) * 2) for seed in range(20)]
    assert cases.compared_on(twin, fixtures) == ([], 1)
    assert play_games(Setting([twin], native=True), fixtures) != play_games(Setting([game], native=True), fixtures)


@pytest.mark.parametrize("seed", [-5, 2**31, 2**62, 2**70])
def test_any_seed(race, seed):
    game = load(race)
    fixtures = [Fixture(seed + number, game.seating((), 3), ("random", "greedy", "mcts:9")) for number in range(3)]
    assert cases.compared_on(game, fixtures) == ([], seed < 2**63)


def test_every_command_gives_the_same_result(race, tmp_path):
    for words in (
        ("sim", race, "--games", 100, "--jobs", 2),
        ("lab", race, "--games", 16, "--jobs", 1, "--against", "goal=9", "--out", tmp_path),
        ("tune", race, "--games", 300, "--jobs", 1, "--bot", "random", "--out", tmp_path / "tuned.yaml"),
        ("build", race, "--games", 100, "--jobs", 1, "--out", tmp_path / "best.deck.txt"),
        ("fuzz", race, "--games", 16),
    ):
        native, python = run_json(*words, *NATIVE), run_json(*words, "--engine", "python")
        engines = native.pop("engine", "native"), python.pop("engine", "python")
        assert native == python and engines == ("native", "python")


def test_a_faulty_game_is_named_and_saved_as_in_python(race, tmp_path):
    words = "sim", race, "--games", 6, "--option", "trouble=invariant", "--invariants", "--out", tmp_path / "faults"
    native, python = run_json(*words, *NATIVE, status=1), run_json(*words, status=1)
    assert native["faulty_games"] and native | {"engine": "python"} == python


def test_dask_workers_build_their_own(race, monkeypatch):
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as dask:
        monkeypatch.setenv("CC", "no-such-compiler")
        found = run_json("sim", race, "--games", 100, *NATIVE, "--cluster", dask.scheduler_address)
    assert found == run_json("sim", race, "--games", 100) | {"engine": "native"}


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_a_bot_that_is_thinking(race, tmp_path, jobs):
    prelude = """
from tefuda._native.library import Library
run = Library.run
Library.run = lambda *args: open("stuck", "w").close() or run(*args)
"""
    words = "sim", "hearts", "--bot", "mcts:1000000", "--games", 10**6, "--jobs", jobs, "--json", *NATIVE
    with started(tmp_path, *words, prelude=prelude) as command:
        command.until_stuck()
        status, out, _ = command.stop(signal.SIGINT)
    assert (status, json.loads(out)["interrupted"]) == (130, True)


def test_a_build_is_kept_and_a_damaged_one_is_made_again(race, monkeypatch):
    build = load(race, options={"trouble": "endless"}).native.code(False).build
    path = build.library()
    with monkeypatch.context() as patched:
        patched.setattr(builds, "compilers", list)
        assert build.library() == path
    path.write_bytes(path.read_bytes()[:1000])
    assert not build.is_done and build.library().stat().st_size > 1000


def test_a_cache_that_others_can_write_to_is_not_used(tmp_path, monkeypatch):
    (tmp_path / "builds").mkdir()
    (tmp_path / "builds").chmod(0o777)
    monkeypatch.setenv("TEFUDA_CACHE", str(tmp_path))
    monkeypatch.setattr(builds, "gettempdir", lambda: tmp_path / "temporary")
    assert builds._folder().is_relative_to(tmp_path / "temporary")


def test_auto_builds_only_for_a_run_that_repays_it(race):
    game = load(race, options={"trouble": "loop"})
    assert [chosen(Wish.auto, [game], seconds).native for seconds in (0.1, 2, 60, 2, 0.1)] == [0, 0, 1, 1, 0]


@pytest.mark.parametrize(("compiler", "said"), [("no-such-compiler", "tefuda[fast]"), ("false", "could not be built")])
def test_without_a_compiler_that_works(race, monkeypatch, compiler, said):
    monkeypatch.setenv("CC", compiler)
    words = "sim", race, "--games", 3, "--json"
    assert said in run(*words, *NATIVE, status=1).output
    assert run(*words, "--engine", "auto").stderr == ""
    monkeypatch.setattr("tefuda._fronts.cli.sim.seconds_a_game", lambda *_: 100)
    result = run(*words, "--engine", "auto")
    [hint] = result.stderr.splitlines()
    assert said in hint and json.loads(result.stdout)["engine"] == "python"


def test_a_game_of_format_1_stays_in_python(tmp_path):
    race = write_race(tmp_path, rules=RULES.replace("format: 2", "format: 1"))
    result = run("sim", race, "--games", 3, "--json", *NATIVE)
    assert "format 2" in result.stderr and json.loads(result.stdout)["engine"] == "python"


def test_the_compiler_of_the_fast_extra_comes_after_the_system_s(monkeypatch):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setattr(compiling, "find_spec", lambda name: name == "ziglang")
    first, *_, last = compiling.compilers()
    assert os.path.isabs(first[0]) and last == (sys.executable, "-m", "ziglang", "cc") != first
