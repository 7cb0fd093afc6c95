"""Each kind of hole is found, shrunk, and written as a scenario that fails until the rule is fixed."""

from pathlib import Path

import pytest
import yaml

import tefuda
from fuzz_games import fuzz, write_game
from tefuda._api.interface import Match, begin
from tefuda._tools.fuzz import playing
from tefuda._tools.scenarios import run_paths

LAY = "do: move card to your.table"
OVERFULL = ("count(your.table) < 3", "count(your.table) < 4")
DIVIDING = ("size: 1}", 'size: 1, skills: "after lay this: draw 1 / count(opponent.table) for you"}')
SWELL = "for each card in your.table: card gets size = first(your.deck).size"
ENDING = "when your turn ends if count(your.deck) == 0: lose you"
HOLES = {
    "overfull zone": ("invariant", "A table holds at most 3", [OVERFULL]),
    "division by zero": ("error", "cards.yaml:3:", [DIVIDING]),
    "no move": ("no_move", "has no move", [("[lay, end]", "[lay]")]),
    "stand-off": ("never_ends", 'playing "end"', [(ENDING, "after toss: draw 0 for you")]),
    "free action": ("never_ends", '"rub"', [("size: 3}", 'size: 3, skills: "action rub: draw 0 for you"}')]),
    "endless effect": (
        "endless_effect",
        "Conch",
        [("size: 3}", 'size: 3, skills: "after draw for you: draw 1 for you"}')],
    ),
    "telling moves": (
        "secret",
        'is offered "lay',
        [("count(your.table) < 3", "count(your.table) < 3 and first(your.deck) is not shell")],
    ),
    "telling view": (
        "secret",
        'rule "swell"',
        [("\nrules:", f"\nrules:\n  swell: |\n    while true:\n      {SWELL}")],
    ),
}


@pytest.mark.parametrize("hole", HOLES)
def test_a_hole_gives_one_small_scenario_that_fails_until_it_is_fixed(tmp_path, hole):
    kind, words, changes = HOLES[hole]
    games = 112 if kind == "secret" else 16
    [finding] = fuzz(write_game(tmp_path, *changes), tmp_path, games).findings
    assert (finding.kind, words in finding.message) == (kind, True), finding.message
    assert finding.moves <= 5
    assert Path(finding.as_json()["file"]).name in ("pebbles.yaml", "cards.yaml")
    [result] = run_paths([finding.scenario])
    assert not result.ok and result.game is not None, result.message
    # A misspelt move must fail a scenario, so the free action is fixed with a limit and not removed.
    write_game(tmp_path, *((old, new.replace("rub:", "rub once per turn:")) for old, new in changes if "rub" in new))
    assert [each.message for each in run_paths([finding.scenario])] == [""]


def test_a_position_is_cut_down_to_the_cards_that_matter(tmp_path):
    [finding] = fuzz(write_game(tmp_path, OVERFULL), tmp_path).findings
    [scenario] = yaml.safe_load(finding.scenario.read_text())["scenarios"]
    given = scenario["given"]
    zones = {name: len(cards) for seat in ("p1", "p2") for name, cards in given[seat].items() if cards}
    assert (zones, finding.moves) == ({"hand": 1, "table": 3}, 1)


def test_distinct_faults_are_reported_apart_and_nothing_is_overwritten(tmp_path):
    first = fuzz(write_game(tmp_path, OVERFULL, DIVIDING), tmp_path).findings
    assert sorted(each.kind for each in first) == ["error", "invariant"]
    texts = {each.scenario: each.scenario.read_text() for each in first}
    again = fuzz(write_game(tmp_path, OVERFULL, DIVIDING), tmp_path).findings
    assert [each.scenario for each in again] == list(texts)
    [other] = fuzz(write_game(tmp_path, ("<= 3", "<= 1")), tmp_path).findings
    assert other.scenario not in texts
    assert {path: path.read_text() for path in texts} == texts


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("view", (LAY, "do: |\n      move card to your.table\n      your.note = first(your.deck).name")),
        ("log", (LAY, "do: |\n      move card to your.table\n      tell first(your.deck).name")),
    ],
)
def test_a_name_that_a_seat_never_saw_is_a_finding(tmp_path, part, change):
    telling = ("events:\n", 'events:\n  tell: {phrase: "tell {what: text}", say: {en: "Next is {what}"}}\n')
    findings = fuzz(write_game(tmp_path, change, telling), tmp_path, 240).findings
    [finding] = [each for each in findings if "never saw" in each.message]  # a redeal may show the same leak
    assert finding.kind == "secret" and f"'s {part}, though" in finding.message
    assert "never saw" in run_paths([finding.scenario])[0].message


def test_a_game_that_neither_ends_nor_repeats_is_a_finding(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "HOPELESS", playing.LONG_GAME)
    game = write_game(tmp_path, (ENDING, "when your turn ends: next_player = random(players)"))
    [finding] = fuzz(game, tmp_path, 2).findings
    assert finding.kind == "never_ends" and "had not ended" in finding.message
    assert not run_paths([finding.scenario])[0].ok


def test_a_copy_that_disagrees_is_a_finding(tmp_path, monkeypatch):
    copy = Match.copy

    def careless(match):
        twin = copy(match)
        twin._state.turn.number += 1
        return twin

    monkeypatch.setattr(Match, "copy", careless)
    [finding] = fuzz(write_game(tmp_path), tmp_path).findings
    assert finding.kind == "mismatch" and "the copy" in finding.message
    assert not run_paths([finding.scenario])[0].ok
    monkeypatch.undo()
    assert run_paths([finding.scenario])[0].ok


def test_a_save_that_drops_a_move_is_a_finding(tmp_path, monkeypatch):
    monkeypatch.setattr(Match, "save", lambda match, save=Match.save: save(begin(match.game, match.origin)))
    [finding] = fuzz(write_game(tmp_path), tmp_path).findings
    assert (finding.kind, finding.moves) == ("mismatch", 1) and "the save" in finding.message


def test_a_crash_of_the_engine_is_a_finding(tmp_path, monkeypatch):
    def fragile(match, move, play=Match.play):
        if str(move) == "lay Conch":
            raise KeyError("slot")
        play(match, move)

    monkeypatch.setattr(Match, "play", fragile)
    [finding] = fuzz(write_game(tmp_path), tmp_path).findings
    assert (finding.kind, finding.moves) == ("crash", 1) and "KeyError" in finding.message
    assert not run_paths([finding.scenario])[0].ok


@pytest.mark.parametrize(
    ("option", "kind", "key", "games"),
    [("stall_ends_game", "never_ends", "repeat:", 16), ("deck_needs_both_kinds", "endless_effect", "decks:", 112)],
)
def test_the_holes_in_the_printed_rules_are_found_with_no_hint(tmp_path, option, kind, key, games):
    [finding] = fuzz(tefuda.load("yandere", options={option: False}), tmp_path, games).findings
    text = finding.scenario.read_text()
    assert finding.kind == kind and key in text and finding.moves <= 6
    assert not run_paths([finding.scenario])[0].ok
    finding.scenario.write_text(text.replace(f"{option}: false", f"{option}: true"))
    assert run_paths([finding.scenario])[0].ok


def test_two_cards_that_each_come_back_for_ever_are_two_findings(tmp_path):
    skills = 'skills: "after lay this: move this to your.hand"'
    game = write_game(tmp_path, *((f"size: {size}}}", f"size: {size}, {skills}}}") for size in (1, 3)))
    findings = fuzz(game, tmp_path).findings
    named = [[name for name in ("Conch", "Flint") if f'card "{name}"' in each.message] for each in findings]
    assert sorted(named) == [["Conch"], ["Flint"]]


@pytest.mark.parametrize(("harmless", "findings"), [("[]", 1), ("[lay]", 1), ("[lay, lift]", 0)])
def test_a_loop_is_accepted_if_all_its_actions_are_declared_harmless(tmp_path, harmless, findings, monkeypatch):
    monkeypatch.setattr(playing, "LONG_GAME", 8)
    lift = "\n  lift: {with: {card: your.table}, do: move card to your.hand}\nharmless_loops: " + harmless
    changes = ("[lay, end]", "[lay, lift, end]"), (LAY, LAY + lift)
    found = fuzz(write_game(tmp_path, *changes), tmp_path, 8).findings
    assert [each.kind for each in found] == ["never_ends"] * findings
