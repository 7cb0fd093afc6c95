"""Teams, wins and losses that all share, solo games, and rounds."""

import pytest
import yaml

import tefuda
from arena import arena, face, played, story, table
from toy_race import run_json

SOLO, PAIRS, TOGETHER = {"players": 1}, {"players": 4, "teams": 2}, {"players": 3, "teams": 1}


def ended(effect, rules=None, format=2, seats=None):
    game = arena(format, rules, Spell=f"after use this:\n  {effect.replace('; ', chr(10) + '  ')}")
    seats = seats or (rules or {}).get("players", 2)
    return played(game.start(given={"phase": "main", "p1": {"hand": ["Spell"]}}, players=seats), "use Spell")


@pytest.mark.parametrize(
    ("effect", "rules", "winners", "scores"),
    [
        ("win players", None, [0, 1], [1, 1]),
        ("lose players", None, [], [-1, -1]),
        ("win highest(players, it.life)", None, [], [0, 0]),
        ("lose players where it.life > 0", None, [], [0, 0]),
        ("your.score = 7; win you.next with scores", None, [1], [7, 0]),
        ("lose you", SOLO, [], [-1]),
        ("win you", SOLO, [0], [1]),
        ("finish", SOLO, [], [0]),
        ("your.score = 7; lose you with scores", SOLO, [], [7]),
        ("win you", PAIRS, [0, 2], [1, -1, 1, -1]),
        ("lose opponents", PAIRS, [0, 2], [1, -1, 1, -1]),
        ("lose you; lose opponents", PAIRS, [0, 2], [1, -1, 1, -1]),
        ("your.team.score = 3; your.next.score = 5; finish", PAIRS, [0, 2], [3, 5, 3, 0]),
        ("your.partner.score = 3; your.previous.score = 3; finish", PAIRS, [], [0, 0, 3, 3]),
        ("win you", TOGETHER, [0, 1, 2], [1, 1, 1]),
        ("lose your.team", TOGETHER, [], [-1, -1, -1]),
        ("players.score = 9; finish", TOGETHER, [], [9, 9, 9]),
        ("team_up opponents; win you.next", {"players": 3}, [1, 2], [-1, 1, 1]),
        ("team_up you; win you", PAIRS, [0], [1, -1, -1, -1]),
        ("win you", {"players": 3, "teams": [["p1", "p2"]]}, [0, 1], [1, 1, -1]),
        ("your.score = 9; your.next.score = 1; lose you; finish", {"players": 3}, [1], [9, 1, 0]),
    ],
)
def test_who_wins(effect, rules, winners, scores):
    match = ended(effect, rules)
    assert (match.over, match.winners, match.scores) == (True, winners, scores)
    assert match.winner == (winners[0] if len(winners) == 1 else None)


def test_format_1_scores_as_it_did():
    assert ended("win players", format=1).scores == ended("lose players", format=1).scores == [0, 0]
    assert ended("finish", SOLO, format=1).winner == 0


@pytest.mark.parametrize("rules", [PAIRS, TOGETHER])
def test_a_team_plays_on_while_one_of_it_stands(rules):
    assert not ended("lose you", rules).over


def test_teams_formed_in_play_are_in_views_positions_and_the_log():
    match = ended("team_up [you, you.next]; opponents.life = 1", {"players": 3})
    again = match._inner.game.origin(0, given=match.position())
    assert match.view(2)["teams"] == again.given["teams"] == [["p1", "p2"]]
    assert [match.state()[seat]["life"] for seat in ("p1", "p2", "p3")] == [20, 20, 1]
    assert "p1, p2 are now a team" in [line["text"] for line in match.log()]
    assert tefuda.Game(match._inner.game).start(given=match.position()).state() == match.state()


@pytest.mark.parametrize(
    ("teams", "message"), [(5, "1 to 2 teams"), ([["p1", "p9"]], "not a seat"), ([["p1"], ["p1"]], "listed twice")]
)
def test_mistakes_in_teams(teams, message):
    with pytest.raises(tefuda.Error, match=message):
        arena(rules={"teams": teams})


def test_next_round_ends_the_turn_and_runs_the_set_up_again():
    rules = {
        "setup": 'move every_card to first(players).deck\ntell (if round == 2 then "second" else "other")',
        "phases": {"bidding": {"before_play": True, "actions": ["end"]}, "dusk": {"at_start": 'tell "dusk"'}},
        "rules": {"closing": 'when turn ends: tell "turn ends"'},
    }
    game = arena(rules=rules, Spell='after use this:\n  next_round\n  tell "rest"')
    match = played(table(game, {"hand": ["Spell"]}, {"field": ["Pawn"]}), "use Spell")
    state = match.state()
    assert story(match) == ["rest", "turn ends", "second"]
    assert (state["round"], state["phase"], len(state["p1"]["deck"])) == (2, "bidding", 2)
    assert game.start(given=match.position()).state() == state
    assert [line["text"] for line in match.log() if line["kind"] == "round"] == ["Round 2"]


def test_a_set_up_that_always_starts_another_round_is_stopped():
    with pytest.raises(tefuda.Fault, match="never ends"):
        tefuda.Game(arena(rules={"setup": "next_round"})._inner.with_budget(100_000)).start()


@pytest.mark.parametrize(
    ("more", "effect", "wins", "losses"),
    [(PAIRS, "win you", [5, 0, 5, 0], 0), (SOLO, "lose you", [0], 5), (SOLO, "finish", [0], 5)],
)
def test_sim_counts_every_winner_and_calls_no_loss_a_draw(more, effect, wins, losses, tmp_path):
    game = {"format": 2, "game": "brief", "zones": {}, "phases": {"only": {"at_start": effect}}, **more}
    (tmp_path / "brief.yaml").write_text(yaml.safe_dump(game))
    told = run_json("sim", tmp_path / "brief.yaml", "--games", 5)
    assert (told["wins"], told["draws"], told["losses"]) == (wins, 0, losses)
    assert told["mean_scores"] == [points / 5 for points in told["points"]]


def test_a_round_is_a_period():
    skills = """
when round starts: tell "starts"
when round ends: tell "ends"
after use once per round: tell "once"
after use: next_round
action grow: this gets power +1 until round ends
"""
    game = arena(Keeper=skills, Spell="")
    match = played(table(game, {"field": ["Keeper"], "hand": ["Spell"]}, {"hand": ["Spell"]}), "grow Keeper")
    match = played(game.start(given=match.position()), "use Spell", "use Spell")
    assert story(match) == ["once", "ends", "starts"] * 2 and face(match, "Keeper")["power"] == 1
