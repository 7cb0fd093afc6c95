"""A fuse breaks work off wherever it is, and `fuzz --seconds` keeps its deadline by that."""

import threading
import time
from contextlib import suppress

import pytest

from fuzz_games import fuzz, write_game
from tefuda._api.interface import Match
from tefuda._tools.background import awaited, in_background
from tefuda._tools.fuses import Blown, Fuse, relight_lost_fuses
from tefuda._tools.fuzz import batches, playing, search, shrinking
from tefuda._tools.scenarios import run_paths
from toy_race import run

OVERFULL = ("count(your.table) < 3", "count(your.table) < 4")


def endless(*_):
    while True:
        with suppress(Exception):
            sum(range(1000))


def test_work_that_ends_in_time_is_left_alone_afterwards():
    fuse = Fuse(time.time() + 60)
    assert fuse.run(lambda: 7) == 7
    fuse.blow()
    with pytest.raises(Blown):
        fuse.run(lambda: 8)


def test_a_deadline_breaks_work_off_in_any_thread():
    with pytest.raises(Blown):
        awaited(in_background(lambda: Fuse(time.time() + 0.05).run(endless)))


def test_another_thread_breaks_work_off_and_the_innermost_fuse_catches_it():
    outer = Fuse()

    def inner():
        threading.Timer(0.05, outer.blow).start()
        endless()

    def partly_done():
        with suppress(Blown):
            Fuse(time.time() + 60).run(inner)
        return "what there is"

    assert outer.run(partly_done) == "what there is"


def test_a_fuse_that_blows_inside_a_finaliser_blows_again(monkeypatch):
    monkeypatch.setattr("sys.unraisablehook", None)
    relight_lost_fuses()
    fuse = Fuse()

    class Garbage:
        def __del__(self):
            fuse.blow()
            endless()

    with pytest.raises(Blown):
        fuse.run(lambda: Garbage() is None or endless())


@pytest.fixture
def brief(monkeypatch):
    for module in (batches, search):
        monkeypatch.setattr(module, "OVERTIME", 0.2)
    monkeypatch.setattr(search, "_LEAST_SECONDS", 0.5)


@pytest.mark.parametrize(
    ("owner", "name"), [(Match, "play"), (playing, "audit_redeals"), (search, "DeckBuilder"), (batches, "DeckBuilder")]
)
def test_fuzz_ends_though_a_step_of_it_never_would(tmp_path, monkeypatch, brief, owner, name):
    monkeypatch.setattr(owner, name, endless)
    done = run("fuzz", write_game(tmp_path), "--seconds", 0.5, "--out", tmp_path)
    assert "no findings" in done.stdout
    assert ("no game was finished" in done.stderr) == ("\n0 games" in done.stdout)


def test_a_case_that_cannot_be_shrunk_in_time_is_written_as_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "OVERTIME", 0.2)
    monkeypatch.setattr(shrinking.Shrinker, "_replay", endless)
    [finding] = fuzz(write_game(tmp_path, OVERFULL), tmp_path, 16, seconds=3).findings
    assert finding.moves > 1 and "A table holds at most 3" in run_paths([finding.scenario])[0].message


def test_tokens_that_double_with_each_move_are_an_endless_effect(tmp_path):
    game = write_game(
        tmp_path,
        ("if: count(your.table) < 3", "if: true"),
        ("do: move card to your.table", 'do: create "Boulder" in your.table'),
        (
            "lay this:\n        choose target from opponent.table\n        toss target",
            'lay: create "Boulder" in your.table',
        ),
        ("count(your.table) <= 3", "true"),
    )
    assert "endless_effect" in [each.kind for each in fuzz(game, tmp_path, 4, seconds=9).findings]
