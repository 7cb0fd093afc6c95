"""Packs add to a game and replace parts of it, and say where they clash."""

import pickle
import re

import pytest

import tefuda
from modding_helpers import EXAMPLE, STATS, errors, load, run, run_json, write
from tefuda._sources.bundled import ROOT

TOY = f"cards: [{{name: Toy, {STATS}}}]\n"


def start(game, phase="main", **zones):
    return game.start(given={"phase": phase, "p1": {"deck": ["9x Toy"], **zones}, "p2": {"deck": ["9x Toy"]}})


def play(match, *moves):
    for text in moves:
        match.play(next(move for move in match.decision.moves if str(move) == text))
    return match.state()


def offered(match):
    return [str(move) for move in match.decision.moves]


def test_a_pack_adds_a_rule_an_event_a_term_and_a_counter(tmp_path):
    game = load(
        tmp_path,
        TOY
        + """
player_state: {coins: 0}
terms: {wage(card): card.power / 50}
events:
  earn: {phrase: "earn {amount: number} for {player: player}", do: player.coins += amount}
rules:
  wages: "after summon your.field: earn wage(card) for you"
""",
    )
    assert game.warnings == []
    assert play(start(game, hand=["Toy"]), "summon Toy")["p1"]["coins"] == 2


def test_a_pack_adds_a_phase_in_its_place_with_an_action(tmp_path):
    pack = """
phases: {market: {before: main, actions: [buy, end]}}
actions: {buy: {limit: once per turn, do: draw 2 for you}}
"""
    match = start(load(tmp_path, TOY + pack), "refresh")
    assert play(match, "end")["phase"] == "market"
    assert len(play(match, "buy")["p1"]["hand"]) == 7
    assert offered(match) == ["end"]
    assert play(match, "end")["phase"] == "main"


@pytest.mark.parametrize(
    ("change", "seen"),
    [
        ("actions: {summon: {do: move card to your.field}}", lambda p1: not p1["field"][0]["asleep"]),
        ("actions: {summon: {then: draw 2 for you}}", lambda p1: len(p1["hand"]) == 2 and p1["field"]),
        ("rules: {make_room: 'after summon your.field: mill 3 for you'}", lambda p1: len(p1["trash"]) == 3),
        ("phases: {main: {at_start: draw 4 for you}}", lambda p1: len(p1["hand"]) == 4),
        (
            "keywords: {cover: {skills: 'after summon this: bounce this'}}, cards: [{name: Toy, keywords: cover}]",
            lambda p1: not p1["field"],
        ),
        (
            "events: {wake: {do: destroy card}}, cards: [{name: Toy, skills: 'after summon this: wake this'}]",
            lambda p1: p1["trash"],
        ),
    ],
)
def test_a_replacement_changes_play(tmp_path, change, seen):
    def after_summoning(*packs):
        return play(start(load(tmp_path, *packs), hand=["Toy"]), "summon Toy")["p1"]

    assert not seen(after_summoning(TOY))
    assert seen(after_summoning(TOY, f"replace: {{{change}}}"))


def test_a_term_is_replaced_wherever_it_is_used(tmp_path):
    game = load(tmp_path, TOY + "replace: {terms: {passes_check(c): c.power > 100}}")
    assert offered(start(game, hand=["Toy"])) == ["end"]


def test_replacing_numbers_keeps_the_rest_of_the_card(tmp_path):
    before = tefuda.load("digiko").cards
    first = next(card for card in before if card["type"] == "character")
    sheet = write(tmp_path, "tuning.replace.csv", f"name,power,guard\n{first['name']},700,\n")
    pack = write(tmp_path, "tuning.yaml", f"replace: {{cards: [{{name: {first['name']}, power: 700}}]}}")
    for each in (sheet, pack):
        assert tefuda.load("digiko", [each]).cards == [c | {"power": 700} if c is first else c for c in before]


def test_empty_text_takes_a_rule_away_and_a_deck_rule_can_change(tmp_path):
    pack = """
decks: {Toys: [40x Toy]}
replace: {deck_rules: {At most 3 cards share a name: ""}, setup: draw 9 for players, rules: {make_room: ""}}
"""
    match = load(tmp_path, TOY + pack).start(decks=["Toys", "Toys"])
    assert len(match.state()["p1"]["hand"]) == 9


def test_a_house_rule_that_outlaws_the_games_decks_only_warns(tmp_path):
    game = load(tmp_path, "deck_rules: {A deck is tiny: count(cards) < 5}")
    assert game.warnings
    with pytest.raises(tefuda.Error, match="A deck is tiny"):
        game.start()


@pytest.mark.parametrize(
    "text",
    [
        TOY,
        "keywords: {lucky: {}}",
        "rules: {bonus: 'when turn ends: stop'}",
        "actions: {rest: {}}",
        "events: {boom: {}}",
        "phases: {dusk: {}}",
        "terms: {big(card): true}",
        "decks: {Empty: []}",
        "replace: {rules: {make_room: ''}}",
        "replace: {actions: {summon: {limit: once per turn}}}",
    ],
)
def test_a_clash_shows_both_places(tmp_path, text):
    [found] = errors([write(tmp_path, "one.yaml", text), write(tmp_path, "two.yaml", "\n" + text)])
    assert (found.file[-8:], found.line) == ("two.yaml", 2)
    assert "one.yaml:1:" in found.message


def test_an_event_and_an_action_cannot_share_a_name(tmp_path):
    [found] = errors([write(tmp_path, "pack.yaml", "events: {summon: {}}")])
    assert "pack.yaml" in str(found)
    assert "digiko.yaml" in str(found)


def test_a_pack_given_twice_is_read_once(tmp_path):
    assert tefuda.load("digiko", [EXAMPLE, EXAMPLE / "toys.csv"]).cards == tefuda.load("digiko", [EXAMPLE]).cards


def test_one_pass_finds_mistakes_in_every_file_without_echoes(tmp_path):
    write(tmp_path, "pack/a.yaml", "keywords:\n  lucky:\n\tskills: x\n")
    write(
        tmp_path,
        "pack/b.yaml",
        f"cards: [{{name: Toy, {STATS}, keywords: [lucky, peirce]}}]\ndecks: {{D: [X]}}",
    )
    write(tmp_path, "pack/c.csv", "name,type,colour,check\nTea,event,red,x\n")
    found = errors([tmp_path / "pack", tmp_path / "gone.yaml"])
    assert [re.split(r"[/\\]", each.file)[-1] for each in found] == ["gone.yaml", "a.yaml", "b.yaml", "c.csv"]


def test_the_worked_pack_is_clean_and_does_what_it_says():
    assert run_json("check", "digiko", "--pack", EXAMPLE, "--deck", "Toybox") == {
        "ok": True,
        "diagnostics": [],
    }
    assert run_json("test", EXAMPLE)["passed"] == 2
    match = pickle.loads(pickle.dumps(tefuda.load("digiko", [EXAMPLE]))).start(decks=["Toybox", "Toybox"])
    while not match.over:
        match.play(match.decision.moves[-1])


def test_the_guide_quotes_the_worked_pack_as_it_is():
    guide = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
    quotes = re.findall(r"`([\w.]+)`:\n\n```\w*\n(.*?)```", guide, re.DOTALL)
    assert len(quotes) >= 4
    for name, text in quotes:
        assert text.removesuffix("...\n") in (EXAMPLE / name).read_text(encoding="utf-8")


def test_check_reports_a_deck_list_even_when_a_pack_is_broken(tmp_path):
    pack = write(tmp_path, "pack.yaml", f"cards: [{{name: Toy, {STATS}, skills: oops}}]")
    deck = write(tmp_path, "deck.txt", "# mine\n3 Tooy\n")
    found = run_json("check", "digiko", "--pack", pack, "--deck", deck, status=1)
    assert [(each["line"], each["column"]) for each in found["diagnostics"][:1]] == [(2, 3)]
    assert 'did you mean "Toy"' in found["diagnostics"][0]["message"]
    assert (found["ok"], len(found["diagnostics"])) == (False, 2)


def test_check_has_the_documented_exit_statuses(tmp_path):
    unused = write(tmp_path, "pack.yaml", "keywords: {lucky: {}}")
    found = run_json("check", "digiko", "--pack", unused)
    assert (found["ok"], found["diagnostics"][0]["severity"]) == (True, "warning")
    assert "1 warning" in run("check", "digiko", "--pack", unused).stdout
    assert run("check", "digiko", "--option", "nonsense").exit_code == 2
    for wrong in (
        ["missing.yaml"],
        ["digko"],
        [EXAMPLE / "cards.yaml"],
        ["digiko", "--deck", "missing.txt"],
        ["digiko", "--option", "full_hand=never"],
        ["leduc", "--deck", "Leduc"],
    ):
        assert len(run_json("check", *wrong, status=1)["diagnostics"]) == 1
