"""Ctrl-C and SIGTERM stop every command, keep what was finished, and leave no process or traceback behind."""

import json
import signal
import socket
import threading
import urllib.request
from contextlib import suppress

import pytest

from command_harness import is_alive, started, until
from fuzz_games import write_game
from tefuda._tools.scenarios import run_paths
from toy_race import run, write_race

STATUS = {signal.SIGINT: 130, signal.SIGTERM: -signal.SIGTERM, signal.SIGHUP: -signal.SIGHUP}
SPAWNING = "from tefuda._tools import processes; processes._FORKING = False"  # as on Windows and macOS
THINKING = ["--bot", "mcts:1000000"] * 4
OVERFULL = ("count(your.table) < 3", "count(your.table) < 4")
# The game after the first problem never ends, so the batch that holds the problem is never finished.
STUCK_AFTER_A_PROBLEM = """
from tefuda._tools.fuzz import batches
news = batches._news
batches._news = lambda playout, batch, met, *more: stuck() if met else news(playout, batch, met, *more)
"""


@pytest.mark.parametrize("number", STATUS)
def test_while_it_is_still_importing(tmp_path, number):
    prelude = "import sys; sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'lark' and stuck())"
    with started(tmp_path, "check", "leduc", prelude=prelude) as command:
        command.until_stuck()
        assert command.stop(number) == (STATUS[number], "", "")


@pytest.mark.parametrize("words", ["check leduc", "cards leduc", "schema pack leduc", "lab leduc"])
def test_a_command_with_nothing_to_keep_still_prints_one_json_value(tmp_path, words):
    prelude = "from tefuda._api import interface; interface.load = stuck"
    with started(tmp_path, *words.split(), "--json", prelude=prelude) as command:
        command.until_stuck()
        status, out, _ = command.stop()
    assert (status, json.loads(out)) == (130, {"ok": False, "diagnostics": [], "interrupted": True})


def test_an_interrupt_that_lands_in_a_finaliser_is_not_lost(tmp_path):
    prelude = """
from tefuda._api import interface
interface.load = lambda *_, **__: (type("Garbage", (), {"__del__": stuck})() is None) or stuck()
"""
    with started(tmp_path, "cards", "leduc", "--json", prelude=prelude) as command:
        command.until_stuck()
        status, out, err = command.stop()
    assert (status, json.loads(out)["interrupted"], err) == (130, True, "")


def test_code_that_swallows_the_interrupt_is_ended_anyway(tmp_path):
    prelude = """
import contextlib
from tefuda._api import interface
def deaf(*_, **__):
    while True:
        with contextlib.suppress(BaseException):
            stuck()
interface.load = deaf
"""
    with started(tmp_path, "cards", "leduc", prelude=prelude) as command:
        command.until_stuck()
        assert command.stop() == (130, "", "")


def test_new_leaves_no_half_made_folder(tmp_path):
    prelude = "from tefuda._tools import scaffold; scaffold.load = stuck"
    with started(tmp_path, "new", "grove", prelude=prelude) as command:
        command.until_stuck()
        assert command.stop(signal.SIGTERM).status == -signal.SIGTERM
    assert not (tmp_path / "grove").exists()


def test_the_scenarios_so_far_are_told(tmp_path):
    run("new", tmp_path / "grove")
    prelude = """
from tefuda._tools.scenarios import Runner
runs = iter([Runner.run, Runner.run, stuck])
Runner.run = lambda runner: next(runs)(runner)
"""
    with started(tmp_path, "test", "grove", prelude=prelude) as command:
        command.until_stuck()
        status, out, err = command.stop()
    assert (status, out) == (130, "2 passed, 0 failed.\n") and "Stopped early" in err


@pytest.mark.parametrize(
    ("name", "jobs", "number", "prelude"),
    [("sim", 1, signal.SIGINT, ""), ("lab", 2, signal.SIGTERM, ""), ("sim", 2, signal.SIGINT, SPAWNING)],
)
def test_the_games_so_far_are_counted(tmp_path, name, jobs, number, prelude):
    words = [name, write_race(tmp_path), "--games", 10**8, "--jobs", jobs, "--bot", "random", "--json"]
    words += ["--option", "trouble=invariant", "--invariants", "--out", "out"]
    with started(tmp_path, *words, prelude=prelude) as command:
        command.until(lambda: any(tmp_path.rglob("race-*.json")))  # a saved game shows that the run is under way
        status, out, err = command.stop(number)
    found = json.loads(out)
    assert status == STATUS[number] and "Stopped early" in err
    assert found["interrupted"] and 0 < found["games"] == sum(found["wins"]) + found["draws"] + found["faults"]
    if name == "lab":
        page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
        assert "stopped early" in page and ("<svg" in page) == (found["games"] > found["faults"])


def test_while_workers_are_still_importing(tmp_path):
    with started(tmp_path, "sim", "hearts", "--jobs", 2, *THINKING, prelude=SPAWNING) as command:
        command.until(lambda: len(command.children()) >= 3)  # one only tracks resources
        assert command.stop().status == 130


def test_workers_do_not_outlive_a_command_that_is_killed(tmp_path):
    prelude = "from tefuda._tools.simulation import batches; batches.play_game = stuck"
    with started(tmp_path, "sim", "leduc", "--jobs", 2, prelude=prelude) as command:
        command.until_stuck()
        workers = command.children()
        command.process.kill()
        assert len(workers) == 2 and until(lambda: not any(map(is_alive, workers)))


def test_a_worker_that_is_killed_is_named(tmp_path):
    with started(tmp_path, "sim", "leduc", "--jobs", 2, "--games", 10**8) as command:
        command.until(lambda: len(command.children()) == 2)
        command.children()[0].kill()
        assert command.process.wait(60) == 1 and "a worker process was stopped" in command.said()[1]


@pytest.mark.parametrize(
    ("jobs", "prelude"),
    [
        (1, STUCK_AFTER_A_PROBLEM),
        (2, STUCK_AFTER_A_PROBLEM),
        (1, "from tefuda._tools.fuzz.shrinking import Shrinker; Shrinker.shrink = stuck"),
    ],
    ids=["playing", "in workers", "shrinking"],
)
def test_a_problem_that_fuzz_has_met_is_written(tmp_path, jobs, prelude):
    words = "fuzz", write_game(tmp_path, OVERFULL), "--games", 16, "--jobs", jobs, "--json"
    with started(tmp_path, *words, prelude=prelude) as command:
        command.until_stuck()
        status, out, _ = command.stop()
    told = json.loads(out)
    [finding] = told["findings"]
    assert (status, told["interrupted"]) == (1, True) and told["games"] > 0
    assert "A table holds at most 3" in run_paths([tmp_path / finding["scenario"]])[0].message


def test_play_keeps_the_match_from_before_a_move_that_never_ends(tmp_path):
    prelude = """
from tefuda._api.interface import Match
plays = iter([Match.play] * 3 + [stuck])
Match.play = lambda match, move: next(plays)(match, move)
"""
    words = "play", write_race(tmp_path), "--bot", "random", "--bot", "random", "--save", "my match.json"
    with started(tmp_path, *words, prelude=prelude) as command:
        command.until_stuck()
        status, out, _ = command.stop(signal.SIGTERM)
    assert status == -signal.SIGTERM and "tefuda play --resume 'my match.json'" in out
    assert len(json.loads((tmp_path / "my match.json").read_bytes())["moves"]) == 3


def test_serve_while_a_bot_thinks(tmp_path):
    with started(tmp_path, "serve", "hearts", "--port", 0, *THINKING) as command:
        command.until(command.children)
        assert command.stop().status == 0


def test_serve_while_a_request_runs_a_rule_that_never_ends(tmp_path):
    prelude = "from tefuda._fronts.web import routes; routes.report = stuck"
    with started(tmp_path, "serve", "leduc", "--port", 0, prelude=prelude) as command:
        command.until(lambda: command.said()[0].endswith("\n"))

        def ask():
            with suppress(OSError):
                urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{command.said()[0].strip()}/state")

        threading.Thread(target=ask).start()
        command.until_stuck()
        assert command.stop(signal.SIGTERM).status == -signal.SIGTERM


def test_lsp_while_it_waits_for_the_editor(tmp_path):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}})
    with started(tmp_path, "lsp") as command:
        command.process.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        command.process.stdin.flush()
        command.until(lambda: "hoverProvider" in command.said()[0])
        assert command.stop().status == 130


def test_while_a_scheduler_does_not_answer(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with started(tmp_path, "sim", "leduc", "--cluster", address) as command, silent.accept()[0]:
            assert command.stop().status == 130
