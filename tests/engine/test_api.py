"""The Python API, on good and bad input."""

import copy
import json
import pickle

import pytest

import tefuda
from trials import character, event, game_with, moves, names, play, position, random_play


@pytest.fixture(scope="module")
def game():
    return tefuda.load("digiko")


def test_the_public_surface():
    assert tefuda.__all__ == ["Decision", "Diagnostic", "Error", "Fault", "Game", "Match", "Move", "load"]
    public = {
        kind.__name__: " ".join(name for name in dir(kind) if not name.startswith("_"))
        for kind in (tefuda.Game, tefuda.Match, tefuda.Decision, tefuda.Move)
    }
    assert public == {
        "Game": "cards decks name restore start warnings",
        "Match": "copy decision find log over play position resample save scores state supply turn_to verify view "
        "waiting_for winner winners",
        "Decision": "moves player",
        "Move": "args places verb",
    }


def test_moves_are_a_sequence_that_outlives_its_decision():
    match = position(game_with(), {"hand": ["Extra"]}, {"field": ["Extra"]})
    offered = match.decision.moves
    assert offered[-1] == offered[1] and offered[:1] == [offered[0]] and offered.index(offered[1]) == 1
    assert offered == match.copy().decision.moves and len({*offered, *offered}) == 2
    match.play(offered[0])
    assert [str(move) for move in offered] == ["summon Extra", "end"]
    assert (offered[0].verb, offered[0].args, offered[0].places) == ("summon", ("Extra",), ("p1.hand.1",))


def test_a_hidden_card_in_a_move_reads_as_its_place():
    game = game_with(event("Steal", "choose loot from opponent.hand", "move loot to your.hand"), character("Gem"))
    match = position(game, {"event_zone": ["Steal"]}, {"hand": ["Extra", "Gem"]})
    match.play("use_event Steal")
    offered = match.decision.moves
    assert match.find("loot Gem") is None and match.find(["loot", "Gem"]) == offered[1]
    match.play("loot #2")
    assert [str(move) for move in offered] == ["loot #1", "loot #2"]
    assert match.state()["p1"]["hand"][0]["owner"] == "p2"


@pytest.mark.parametrize("move", ["summon Nobody", ["battle", "Extra"], 0, None, [], b"end", ["end", "now"]])
def test_an_illegal_move_changes_nothing(move):
    match = position(game_with(), {"hand": ["Extra"]})
    before = match.save()
    with pytest.raises(tefuda.Error, match="is not a legal move for p1"):
        match.play(move)
    assert match.save() == before and moves(match) == ["summon Extra", "end"]


def test_a_stale_move_is_refused():
    match = position(game_with(), {"hand": ["Extra"]})
    summon = match.decision.moves[0]
    match.play(summon)
    with pytest.raises(tefuda.Error, match="not a legal move"):
        match.play(summon)


def test_nothing_is_played_after_the_end(game):
    *_, match = random_play(game.start(1), 1)
    with pytest.raises(tefuda.Error, match="the game is over"):
        match.play("end")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": "one"}, "seed must be a whole number"),
        ({"players": 3}, "digiko is for 2 players"),
        ({"decks": ["Nonesuch"]}, 'no deck or file is named "Nonesuch"'),
        ({"decks": ["missing.txt"]}, "missing.txt"),
        ({"decks": "Nonesuch"}, "decks must be a list"),
        ({"decks": [[], [], []]}, "one deck for each of its 2 seats"),
        ({"decks": [[]]}, "A deck has exactly 40 cards"),
        ({"given": {"p1": {"hnad": []}}}, 'did you mean "hand"'),
        ({"given": {"p3": {}}}, 'has no "p3"'),
        ({"given": {"phase": "mian"}}, 'did you mean "main"'),
        ({"given": {"p1": {"hand": ["Nobody"]}}}, 'no card named "Nobody"'),
        ({"given": {"turn": 0}}, "counted from 1"),
        ({"given": [1]}, "write a position as"),
    ],
)
def test_a_bad_start_names_the_cause(game, arguments, message):
    with pytest.raises(tefuda.Error, match=message):
        game.start(**arguments)


def test_the_order_of_a_deck_list_does_not_matter(game):
    cards = next(iter(game.decks.values()))
    assert game.start(3, decks=[cards]).state() == game.start(3, decks=[cards[::-1]]).state()


def test_one_seats_luck_does_not_depend_on_the_others_deck(game):
    first, second, third = game.decks
    one, other = (game.start(5, decks=[first, rival]) for rival in (second, third))
    assert one.state()["p1"] == other.state()["p1"] and one.state()["p2"] != other.state()["p2"]


def test_supplied_chance_is_used_saved_and_restored():
    game = game_with(event("Die", "mill random(1..6) for opponent"))
    match = position(game, {"event_zone": ["2x Die"]})
    match.supply(6, 2)
    match = game.restore(play(match, "use_event Die").save())
    assert len(names(match, "p2", "trash")) == 6
    assert len(names(play(match, "use_event Die"), "p2", "trash")) == 8
    match = position(game, {"event_zone": ["Die"]})
    match.supply(7)
    with pytest.raises(tefuda.Fault, match='told to give "7"'):
        match.play("use_event Die")


def test_an_error_in_a_rule_has_its_line_and_stops_the_match():
    match = position(game_with(event("Oops", "draw 1 / count(your.hand) for you")), {"event_zone": ["Oops"]})
    with pytest.raises(tefuda.Fault, match='in card "Oops": division by zero') as caught:
        match.play("use_event Oops")
    assert "draw 1 / count" in caught.value.diagnostics[0].at.text and caught.value.match is match
    with pytest.raises(tefuda.Fault):
        match.play("end")
    assert pickle.loads(pickle.dumps(caught.value)).kind == "error"


def damaged(save, change):
    contents = json.loads(save)
    change(contents)
    return json.dumps(contents)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda save: save.pop("seed"), 'its "seed" is missing'),
        (lambda save: save.pop("format"), 'no "format"'),
        (lambda save: save.update(format=3), "newer tefuda"),
        (lambda save: save.update(decks=[[["x", 1]]]), "a deck is not a list"),
        (lambda save: save.update(decks=[]), "lacks a deck"),
        (lambda save: save.update(chance=[["Nobody"]]), "no such card"),
        (lambda save: save["chance"].append("p1"), "chance"),
        (lambda save: save["moves"].append(3), "move 11 is not a verb"),
        (lambda save: save["moves"][4].update(verb="dance"), r"move 5 \(p.: dance.*\) is not legal"),
    ],
)
def test_a_damaged_save_names_the_cause(game, change, message):
    *_, match = random_play(game.start(2), 2, most=10)
    with pytest.raises(tefuda.Error, match=message):
        game.restore(damaged(match.save(), change))


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000, b"\xff\xfe\x00", None])
def test_what_is_not_a_save_is_refused(game, text):
    with pytest.raises(tefuda.Error, match="save"):
        game.restore(text)


def test_a_save_of_another_game_says_which(game):
    with pytest.raises(tefuda.Error, match='a match of "leduc"'):
        game.restore(tefuda.load("leduc").start().save())


def test_a_game_pickles_and_a_match_deep_copies(game):
    *_, match = random_play(pickle.loads(pickle.dumps(game)).start(4), 4)
    *_, original = random_play(game.start(4), 4)
    assert copy.deepcopy(match).state() == original.state() and match.log() == original.log()


def test_the_log_speaks_both_languages_and_names_its_rules():
    match = play(position(game_with(), {"hand": ["Extra"]}), "summon Extra")
    assert [match.log(1, language)[-1]["text"] for language in ("en", "ja")] == [
        "p1 summons Extra",
        "p1はExtraを場に出した",
    ]
    assert match.log()[-1]["rule"]["name"] == 'action "summon"'
    for call in (lambda: match.log(2), lambda: match.view(-1), lambda: match.log(0, "fr")):
        with pytest.raises(tefuda.Error, match="must be"):
            call()


def test_a_bundled_card_has_its_text_in_both_languages():
    texts = {card["name"]: card.get("text") for card in tefuda.load("duel").cards}
    assert "2 damage" in texts["Flare"]["en"] and "2ダメージ" in texts["Flare"]["ja"]
