"""`tefuda sim` counts every game, the same way on any number of cores."""

from itertools import count, islice

import pytest

from tefuda._tools.workers import run_tasks
from toy_race import run, run_json, write_race


@pytest.fixture
def race(tmp_path):
    return write_race(tmp_path)


def test_every_game_is_counted_once(race):
    found = run_json("sim", race, "--games", 200, "--players", 3, "--invariants")
    assert len(found["wins"]) == 3 and min(found["wins"]) > 0
    assert sum(found["wins"]) + found["draws"] == found["games"] == 200
    assert sum(each["games"] for each in found["endings"]) == 200


def test_the_summary_says_who_won_and_how(race):
    wins = run_json("sim", race, "--games", 50)["wins"]
    lines = [line.split() for line in run("sim", race, "--games", 50).stdout.splitlines()]
    assert ["p1", "random", "Hares", str(wins[0]), f"{wins[0] / 50:.1%}"] in lines
    assert ["finish", "line", "50", str(wins[0]), str(wins[1]), "0"] in lines


def test_results_follow_the_seed_and_not_the_jobs(race):
    words = "sim", race, "--games", 150, "--bot", "greedy", "--bot", "random"
    assert run_json(*words) == run_json(*words, "--jobs", 3) != run_json(*words, "--seed", 1)


@pytest.mark.parametrize(("trouble", "said"), [("loop", "never ends"), ("invariant", "Nobody stops on seven")])
def test_a_faulty_game_is_counted_and_saved_for_replay(race, tmp_path, trouble, said):
    out = tmp_path / "faults"
    words = "--option", f"trouble={trouble}", "--invariants", "--out", out
    found = run_json("sim", race, "--games", 6, *words, status=1)
    saves = sorted(out.iterdir())
    assert 0 < found["faults"] == len(saves) == 6 - sum(found["wins"]) - found["draws"]
    replayed = run("replay", saves[0], status=1)
    assert said in replayed.stderr and "Turn 1" in replayed.stdout


def test_an_endless_game_is_unfinished(race):
    found = run_json("sim", race, "--games", 1, "--option", "trouble=endless")
    assert (found["unfinished"], found["draws"], found["wins"]) == (1, 0, [0, 0])


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--bot", "clever"], 2, "clever"),
        (["--players", "3", "--bot", "random", "--bot", "greedy"], 2, "3 seats"),
        (["--games", "0"], 2, "--games"),
        (["--players", "7"], 2, "2 to 3 players"),
        (["--deck", "Hairs"], 1, 'did you mean "Hares"'),
    ],
)
def test_bad_input_is_named(race, words, status, said):
    assert said in run("sim", race, *words, status=status).stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_tasks_are_taken_lazily_and_answered_in_order(jobs):
    tasks = count()
    results = run_tasks(pow, 2, tasks, jobs, None)
    assert list(islice(results, 20)) == [2**n for n in range(20)]
    results.close()
    assert next(tasks) < 40
