"""Matches, decisions and moves can be sent to another process."""

import pickle
import subprocess
import sys

import pytest

import tefuda
from frozen_play import play_on
from tefuda._sources.bundled import bundled_games
from trials import event, game_with, position, random_play


def sent(value):
    return pickle.loads(pickle.dumps(value))


def choosing():
    """In the middle of an effect, with an outcome of chance still to come."""
    steal = event("Steal", "choose loot from opponent.hand", "move loot to your.hand", "mill random(1..6) for you")
    match = position(game_with(steal), {"event_zone": ["Steal"]}, {"hand": ["2x Extra"]})
    match.supply(6)
    match.play("use_event Steal")
    return match


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", bundled_games())
def test_a_match_and_a_guess_at_it_go_on_alike(name):
    *_, match = random_play(tefuda.load(name).start(3), 3, most=1 if name == "leduc" else 25)
    *_, guess = random_play(match.resample(0, 5), 4, most=1)
    guess = guess.resample(min(1, len(guess.scores) - 1), 6)
    twin, guessed_twin = sent((match, guess))
    assert type(twin) is tefuda.Match and (twin.save(), twin.log()) == (match.save(), match.log())
    for one, other in ((match, twin), (guess, guessed_twin)):
        assert one.state() == other.state() and play_on(one, 1, 60) == play_on(other, 1, 60)
    with pytest.raises(tefuda.Error, match="no past"):
        guessed_twin.save()


def test_a_move_is_played_on_either_match():
    match = choosing()
    twin, decision, move = map(sent, (match, match.decision, match.decision.moves[-1]))
    assert type(decision) is tefuda.Decision and (decision.player, decision.moves) == (0, match.decision.moves)
    assert type(move) is tefuda.Move and (str(move), move.places) == ("loot #2", ("p2.hand.2",))
    assert {move} == {decision.moves[1]} and match.find(move) == move
    match.play(move)
    twin.play(decision.moves[1])
    assert twin.state() == match.state() and len(twin.state()["p1"]["trash"]) == 7
    with pytest.raises(tefuda.Error, match='"loot #2" is not a legal move'):
        match.play(move)


def test_a_pickled_move_tells_nothing_that_its_player_cannot_see():
    assert b"Extra" not in pickle.dumps(choosing().decision)


def test_a_match_that_a_fault_stopped_stays_stopped():
    match = position(game_with(event("Oops", "draw 1 / count(your.hand) for you")), {"event_zone": ["Oops"]})
    with pytest.raises(tefuda.Fault):
        match.play("use_event Oops")
    twin = sent(match)
    with pytest.raises(tefuda.Fault, match="division by zero") as caught:
        twin.play("end")
    assert caught.value.match is twin and twin.save() == match.save()


def test_another_process_plays_on_the_same():
    guess = choosing().resample(0, 9)
    script = "import pickle, sys; match, move = pickle.load(sys.stdin.buffer); match.play(move); print(match.state())"
    move = guess.decision.moves[0]
    there = subprocess.run([sys.executable, "-c", script], input=pickle.dumps((guess, move)), capture_output=True)
    guess.play(move)
    assert there.stdout.decode().strip() == str(guess.state()), there.stderr
