"""Games are the same without each shortcut that the engine takes for speed."""

from dataclasses import replace
from functools import cache

import pytest

import tefuda
from frozen_play import play_on
from tefuda._codegen import backend, evaluation
from tefuda._language import analysis
from tefuda._lowering import routines
from tefuda._model.rules import ALWAYS, EVERYTHING
from tefuda._runtime import auras
from tefuda._runtime.program import Program
from tefuda._sources.bundled import bundled_games

# These have the most skills, so a failure should say which shortcut is at fault.
RICHEST = ("digiko", "duel", "yandere")


def hear_everything(monkeypatch):
    """No event runs in line, and no start, end or move is skipped for want of a listener."""
    hearing = Program.hearing

    def whole(program, *args):
        heard, rules = hearing(program, *args), program.rules
        moments = {
            "turn starts",
            "turn ends",
            *(hook for each in rules.phases.values() for hook in (each.starts, each.ends)),
        }
        return replace(
            heard,
            events=tuple(flags | ALWAYS for flags in heard.events),
            moves=(EVERYTHING,) * len(heard.moves),
            moments=heard.moments | moments,
            listened_in=EVERYTHING,
        )

    monkeypatch.setattr(Program, "hearing", whole)


def watch_everything(monkeypatch):
    """Every `while` and `whenever` runs again after any change."""
    monkeypatch.setattr(analysis, "reads", lambda *args, **more: EVERYTHING)


def work_out_every_face(monkeypatch):
    watch_everything(monkeypatch)
    monkeypatch.setattr(auras, "swap_sums", lambda S, card, *sums: auras.restat(S, card))


def keep_every_let(monkeypatch):
    monkeypatch.setattr(routines, "prune", lambda routine: None)


def build_every_list(monkeypatch):
    monkeypatch.setattr(evaluation, "_uses", lambda expr, local: 2)
    monkeypatch.setattr(evaluation, "_asks_whether_empty", lambda op: False)


def call_every_action(monkeypatch):
    lower = backend.lower

    def as_effect(rules, checked):
        routine = lower(rules, checked)
        return replace(routine, kind="effect") if routine.kind == "action" else routine

    monkeypatch.setattr(backend, "lower", as_effect)


def games_of(name):
    game, found = tefuda.load(name), []
    for seed, deck in enumerate(list(game.decks) * 2 or [None] * 3):
        match = game.start(seed, decks=deck and [deck])
        found.append((play_on(match, seed, 200), match.state(detail=True)))
    return found


usual_games_of = cache(games_of)
SHORTCUTS = [
    hear_everything,
    watch_everything,
    work_out_every_face,
    keep_every_let,
    build_every_list,
    call_every_action,
]


@pytest.mark.parametrize("without", SHORTCUTS)
@pytest.mark.parametrize("name", RICHEST)
def test_a_game_is_the_same_without_one(name, without, monkeypatch):
    expected = usual_games_of(name)
    without(monkeypatch)
    assert games_of(name) == expected


@pytest.mark.parametrize("name", [name for name in bundled_games() if name not in RICHEST])
def test_a_game_is_the_same_without_any(name, monkeypatch):
    expected = games_of(name)
    for without in SHORTCUTS:
        without(monkeypatch)
    assert games_of(name) == expected
