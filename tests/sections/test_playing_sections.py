"""Each section starts in its zone, and stays a section through the API, saves and scenarios."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

import tefuda
from modding_helpers import loaded, write
from section_helpers import COURT, RED, RED_MAIN, changed_court
from tefuda._api.interface import carried_game, load, read_save, replay, restore, start
from tefuda._tools.scenarios import run_paths, scenario_file, scenario_moves


def played(moves=12):
    match, chooser = loaded(COURT).start(3), Random(0)
    for _ in range(moves):
        match.play(chooser.choice(match.decision.moves))
    return match


def test_each_section_starts_in_its_zone_and_a_leader_works_at_once():
    match = loaded(COURT).start()
    state = match.state()
    names = {zone: [each["card"] for each in state["p1"][zone]] for zone in ("throne", "bench", "hall", "deck", "hand")}
    assert (names["throne"], names["bench"], names["hall"]) == (RED["leader"], RED["sideboard"], RED["extra"])
    assert Counter(names["deck"] + names["hand"]) == Counter(RED["main"])
    assert (state["p1"]["score"], state["p2"]["bench"]) == (1, [])
    assert "Giant" not in json.dumps(match.view(1))


def test_every_way_to_give_a_deck_gives_the_same_match(tmp_path):
    game = loaded(COURT)
    lines = ["SB: 2 Archer", "Extra: Giant", "Leader: Red Queen", *RED_MAIN.split("\n")]
    ways = [game.decks["Red"], dict(reversed(RED.items())), lines, write(tmp_path, "red.txt", "\n".join(lines))]
    ways.append(RED | {"leader": "Red Queen"})
    assert {game.start(5, decks=[way, "Grey"]).save() for way in ways} == {game.start(5, decks=["Red", "Grey"]).save()}


def test_the_same_cards_in_other_sections_are_another_deck():
    swapped = RED | {"main": [*RED["main"][:6], "Archer", "Archer"], "sideboard": ["Messenger"] * 2}
    benches = [loaded(COURT).start(decks=[deck]).state()["p1"]["bench"][0]["card"] for deck in (RED, swapped)]
    assert benches == ["Archer", "Messenger"]


@pytest.mark.parametrize(
    ("decks", "words"),
    [
        ([RED | {"side": []}], 'no section "side"; did you mean "sideboard"?'),
        ([RED | {"leader": "Red Quen"}], 'did you mean "Red Queen"'),
        ([RED | {"leader": None}], 'the section "leader" should be a card, or a list of cards'),
        ([RED | {"leader": [None]}], 'there is no card named "None"'),
        ([Counter(RED["main"])], "this deck should be a list such as [4x Pikeman, ...], not names with counts"),
        ([RED["main"]], 'breaks the rule "A deck has one leader"'),
        (RED, "decks must be a list with a deck for each seat"),
    ],
)
def test_a_wrong_deck_in_python(decks, words):
    with pytest.raises(tefuda.Error) as raised:
        loaded(COURT).start(decks=decks)
    assert words in str(raised.value)


def test_saves_and_pickles_keep_the_sections():
    match = played()
    save = read_save(text := match.save())
    again = [loaded(COURT).restore(text), pickle.loads(pickle.dumps(match)), restore(carried_game(save, {}), save)]
    assert [each.state() for each in again] == [match.state()] * 3
    assert again[0].save() == text
    assert json.loads(text)["decks"][1] == {"main": [[4, "Archer"], [4, "Page"]], "leader": [[1, "Grey King"]]}


@pytest.mark.parametrize(
    "deck", [{"main": 3}, {"leader": [[0, "Page"]]}, {"a": [[9000, "Page"]], "b": [[9000, "Page"]]}]
)
def test_a_damaged_deck_in_a_save(deck):
    with pytest.raises(tefuda.Error, match="damaged: a deck is not"):
        loaded(COURT).restore(json.dumps(json.loads(played(0).save()) | {"decks": [deck, deck]}))


def test_a_replay_loses_no_section_in_silence(tmp_path):
    with pytest.raises(tefuda.Error, match="sections that the game no longer has: extra"):
        replay(load(changed_court(tmp_path, ("extra", "runes"))), read_save(played().save()), 0)


def test_scenarios_take_sections(tmp_path):
    write(tmp_path, "red.txt", f"{RED_MAIN}\nLeader: Red Queen\nSB: Archer")
    text = f"""\
game: {COURT}
scenarios:
  - name: by section, and from a file
    decks: [{{main: [4x Page, 4x Archer], leader: [Grey King], extra: [2x Giant]}}, red.txt]
    steps:
      - expect: {{p1: {{throne: [Grey King], hall: 2, bench: 0}}, p2: {{bench: [Archer]}}}}
  - name: a sideboard counts toward the copies
    decks: [Red, {{main: [4x Page, 4x Archer], sideboard: [Page]}}]
    breaks: [A deck has one leader, At most 4 cards share a name]
    steps: []
  - name: a misspelt section
    decks: [{{mian: [Page]}}]
    steps: []
"""
    *sound, misspelt = run_paths([write(tmp_path, "a.scenarios.yaml", text)])
    assert [each.message for each in sound] == ["", ""]
    assert ':12:14: error: this game\'s decks have no section "mian"; did you mean "main"?' in misspelt.message


def test_a_written_scenario_keeps_the_sections(tmp_path):
    match = start(game := load(COURT), 7)
    text = scenario_file(game, "a", seed=7, players=2, decks=match.origin.decks, steps=[])
    assert scenario_moves(write(tmp_path, "a.scenarios.yaml", text)).origin == match.origin
