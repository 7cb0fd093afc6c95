"""What a command prints gives the terminal no orders, and a failure to print it is told in a sentence."""

import json
import os
import re
import resource
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from command_harness import program
from tefuda._fronts.cli import application
from toy_race import RULES, write_race

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
ORDERS = "Loud\x1b]0;title\x07\x9b2J\r"
SCENARIO = {"name": ORDERS, "steps": [{"p1": ORDERS}]}


@pytest.fixture
def loud(tmp_path, monkeypatch):
    """Every label, a card, a scenario and the folder itself hold control codes."""
    folder, text = tmp_path / ORDERS, json.dumps(ORDERS)
    folder.mkdir()
    rules = re.sub(r"label: \{ja: \w+\}", lambda _: f"label: {{en: {text}}}", RULES)
    rules = rules.replace("runner: {", f"runner: {{label: {{en: {text}}}, ").replace("Nobody stops on seven", text)
    write_race(folder, rules=f"{rules}title: {{en: {text}}}\n")
    (folder / "a.scenarios.yaml").write_text(json.dumps({"format": 1, "game": "race.yaml", "scenarios": [SCENARIO]}))
    monkeypatch.chdir(tmp_path)
    return {"GAME": f"{ORDERS}/race.yaml", "LOUD": ORDERS, "--LOUD": f"--{ORDERS}", "OUT": f"{ORDERS}/out"}


def printed(words):
    return CliRunner().invoke(application(words[0]), words, input="log\n? star\n1\n", color=True)


@pytest.mark.parametrize(
    "line",
    [
        "cards GAME",
        "cards GAME --json --option LOUD",
        "check GAME --deck LOUD",
        "check GAME LOUD",
        "test LOUD --coverage",
        "fuzz GAME --games 16 --option trouble=invariant --out OUT",
        "sim GAME --games 9 --option trouble=invariant --invariants --out OUT",
        "sim GAME --bot LOUD",
        "lab GAME --games 4 --jobs 1 --bot random --out OUT",
        "play GAME --bot random --save OUT",
        "replay LOUD",
        "--LOUD",
    ],
)
def test_control_codes_in_any_text_stay_off_the_screen(loud, line):
    result = printed([loud.get(word, word) for word in line.split()])
    # typer may colour its own messages.
    shown = re.sub(r"\x1b\[[\d;]*m", "", result.output)
    assert "Loud" in shown and not CONTROLS.search(shown)


def test_json_keeps_control_codes_as_escapes(loud):
    out = printed(["test", ORDERS, "--json"]).stdout
    assert not CONTROLS.search(out) and json.loads(out)["scenarios"][0]["name"] == ORDERS


def call(*words, prelude="", **options):
    options = {"stdout": subprocess.PIPE, "stdin": subprocess.DEVNULL} | options
    return subprocess.run([*program(prelude), *words], stderr=subprocess.PIPE, text=True, timeout=120, **options)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("line", ["check leduc", "schema", "play leduc", "--help"])
def test_a_full_disk_under_standard_output(line):
    with open("/dev/full", "w") as full:
        done = call(*line.split(), stdout=full)
    assert done.returncode == 1 and re.fullmatch("error: .*no space left on device.*\n", done.stderr)


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    done = call("cards", "leduc", stdout=writing)
    os.close(writing)
    assert done.returncode == 1 and re.fullmatch("error: .*reading it has stopped\n", done.stderr)


def test_no_standard_output_at_all():
    done = call("check", "leduc", preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_console_that_has_no_japanese():
    done = call("play", "leduc", "--language", "ja", env=os.environ | {"PYTHONIOENCODING": "cp437"})
    assert (done.returncode, done.stderr) == (0, "") and "\\u756a" in done.stdout


def test_running_out_of_memory():
    done = call("cards", "leduc", prelude="from tefuda._api import interface; interface.load = lambda *_: [0] * 2**60")
    assert done.returncode == 1 and re.fullmatch("error: the memory ran out.*\n", done.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_the_lab_draws_its_charts_in_4_gb_of_address_space(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (4_096_000_000,) * 2)

    done = call("lab", write_race(tmp_path), "--games", "8", "--bot", "random", cwd=tmp_path, preexec_fn=limit)
    assert done.returncode == 0 and "First player:" in done.stdout
    assert "<circle" in (tmp_path / "report" / "report.html").read_text(encoding="utf-8")
