"""A written scenario replays exactly the moves that it was made from."""

import random

import pytest

from scenario_helpers import FAIR
from tefuda._api.interface import load, start
from tefuda._sources.bundled import bundled_games
from tefuda._tools.scenarios import run_paths, scenario_file, scenario_moves, step_for


def play_on(match, chooser, most):
    steps = []
    while not match.over and len(steps) < most:
        move = chooser.choice(match.decision.moves)
        steps.append(step_for(match, move))
        match.play(move)
    return steps


def assert_replays(match, text, folder):
    (path := folder / "found.scenarios.yaml").write_text(text)
    assert [result.message for result in run_paths([path])] == [""]
    again = scenario_moves(path)
    assert again.played == match.played
    assert again.state() == match.state()


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("name", [*bundled_games(), FAIR], ids=str)
@pytest.mark.parametrize("seed", range(2))
def test_random_games_replay_from_the_set_up_and_from_a_position(tmp_path, name, seed):
    game, chooser = load(name), random.Random(seed)
    players = game.rules.seats[-seed]
    decks = [chooser.choice(list(game.decks.values())) for _ in range(players)] if game.decks else []
    common = {"seed": seed, "players": players}

    match = start(game, decks=decks, **common)
    steps = play_on(match, chooser, 120)
    assert_replays(
        match, scenario_file(game, "a", decks=match.origin.decks, steps=steps, folder=tmp_path, **common), tmp_path
    )

    match, given = start(game, decks=decks, **common), None
    for _ in range(30):
        given = match.position() if match.between_actions else given
        play_on(match, chooser, 1)
    match = start(game, given=given, **common)
    steps = play_on(match, chooser, 60)
    assert_replays(match, scenario_file(game, "b", given=given, steps=steps, folder=tmp_path, **common), tmp_path)


def test_steps_say_no_more_than_they_must():
    match = start(load(FAIR), given={"p1": {"hand": ["Ball", "Kite", "Ball"]}})
    puts = [step_for(match, move) for move in match.decision.moves if move.verb == "put"]
    assert puts == [{"p1": ["put", "Ball"]}, {"p1": ["put", "Kite"]}, {"p1": ["put", "p1.hand.3"]}]
    match.play("plan")
    assert step_for(match, match.decision.moves[1]) == {"p1": ["idea", "scrap Ball"], "nth": 2}


def test_a_label_that_looks_like_a_place_does_not_mislead(tmp_path):
    game = load(FAIR)
    given = {"p1": {"hand": ["Kite", {"card": "Ball", "as": "p1.hand.2"}, "Ball"]}}
    match, steps = start(game, given=given), []
    for index in (0, 1):
        steps.append(step_for(match, move := match.decision.moves[index]))
        match.play(move)
    assert steps[1] == {"p1": ["put", "p1.hand.2"]}
    assert_replays(match, scenario_file(game, "a", seed=0, players=2, given=given, steps=steps), tmp_path)


def test_the_file_carries_options_packs_and_cards(tmp_path):
    (pack := tmp_path / "extra.yaml").write_text("cards: [{name: Top, type: toy, worth: 1}]")
    text = scenario_file(
        load(FAIR, [pack], {"fireworks": True}),
        "yes: no",
        seed=3,
        players=2,
        given={"p1": {"hand": ["Top", "Yoyo"]}},
        steps=[{"p1": "parade"}],
        cards=[{"name": "Yoyo", "type": "toy", "worth": 2}],
        folder=tmp_path,
        comment="Two\nlines",
    )
    assert text.startswith("# Two\n# lines\n") and str(pack) not in text
    (tmp_path / "a.scenarios.yaml").write_text(text)
    assert [(each.name, each.message) for each in run_paths([tmp_path])] == [("yes: no", "")]
