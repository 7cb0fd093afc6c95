"""No command loses a file that it replaces, or leaves half of one."""

import errno
import json
import os
from pathlib import Path

import pytest

from fuzz_games import write_game
from toy_race import run, write_race

BOTS = "--bot", "random", "--bot", "random"
FAULTY = "--games", 9, "--option", "trouble=invariant", "--invariants"


@pytest.fixture
def race(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return write_race(tmp_path)


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_export_keeps_the_sheet_that_it_replaces(race):
    Path("cards.csv").write_text("tuned")
    done = run("cards", race, "--export", "cards.csv", "--json")
    assert 'note: the earlier "cards.csv" is kept as "cards.csv.1.bak"\n' in done.stderr
    assert json.loads(done.stdout) and files()["cards.csv.1.bak"] == b"tuned"
    assert "note" not in run("cards", race, "--export", "cards.csv").stderr and len(files()) == 2


def test_play_keeps_another_match_once_and_its_own_earlier_moves_never(race):
    run("play", "leduc", *BOTS, "--save", "s.json")
    other = files()["s.json"]
    assert "s.json.1.bak" in run("play", race, "--bot", "random", "--save", "s.json", typed="1\n").stderr
    assert run("play", "--resume", "s.json", "--save", "./s.json", *BOTS).stderr == ""
    assert files().keys() == {"s.json", "s.json.1.bak"} and files()["s.json.1.bak"] == other


def test_a_resumed_match_keeps_the_other_save_that_it_goes_to(race):
    for name in ("a.json", "b.json"):
        run("play", race, "--save", name)
    other = files()["b.json"]
    run("play", "--resume", "a.json", "--save", "b.json")
    assert files()["b.json.1.bak"] == other


def test_lab_keeps_the_earlier_report(race):
    words = "lab", race, "--games", 4, "--jobs", 1, "--bot", "random"
    run(*words)
    earlier = files()
    assert run(*words, "--seed", 1).stderr.count("is kept as") == 2
    assert all(files()[f"{name}.1.bak"] == content for name, content in earlier.items())


def test_sim_keeps_an_earlier_faulty_game_of_the_same_name(race):
    run("sim", race, *FAULTY, status=1)
    earlier = files()
    assert "note" not in run("sim", race, *FAULTY, status=1).stderr and files() == earlier
    assert run("sim", race, *FAULTY, "--option", "unused=1", status=1).stderr.count("is kept as") == 1
    assert all(files()[f"{name}.1.bak"] == content for name, content in earlier.items())


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", refuse)


@pytest.mark.parametrize("line", ["cards GAME --export a.xlsx", "play GAME --save a.json", "new grove"])
def test_a_full_disk_leaves_no_part_of_a_file(race, full_disk, line):
    done = run(*(race if word == "GAME" else word for word in line.split()), status=1)
    assert "no space left on device" in done.stderr and not files()


def test_a_full_disk_does_not_cost_the_figures(race, full_disk):
    words = "lab", race, "--games", 4, "--jobs", 1, "--bot", "random"
    done = run(*words, status=1)
    assert "First player:" in done.stdout and "Wrote" not in done.stdout and "no space left" in done.stderr
    assert json.loads(run(*words, "--json", status=1).stdout)["games"] == 4
    done = run("sim", race, *FAULTY, status=1)
    assert "9 games" in done.stdout and "no space left" in done.stderr and not files()


def test_a_full_disk_does_not_cost_a_finding(race, tmp_path, full_disk):
    done = run("fuzz", write_game(tmp_path, ("table) < 3", "table) < 4")), "--games", 16, status=1)
    assert "A table holds at most 3" in done.stderr and "no space left" in done.stderr and not files()
