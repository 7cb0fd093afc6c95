"""Zones in rows and grids."""

import pytest
import yaml

import tefuda
from arena import arena, cards_in, face, offered, played, table
from tefuda._tools.scenarios import run_paths

GRIDS = {
    "zones": {
        "board": {"shared": True, "seen_by": "everyone", "in_play": True, "rows": 3, "columns": 3},
        "lane": {"seen_by": "everyone", "ordered": True, "columns": 2},
    },
    "game_state": {"numbers": "list of number"},
    "actions": {
        "put": {
            "phrase": "put {card} on {cell}",
            "with": {"card": "your.hand", "cell": "cells(board) + cells(your.lane) where no card in it"},
            "do": "move card to cell",
            "offered_in": ["main"],
        }
    },
}
CROSS = {f"board_{cell}": [f"N{number}"] for number, cell in enumerate(["1_1", "1_2", "2_1", "2_3", "3_3"], 1)}
NUMBERED = {f"N{number}": {"power": number} for number in range(1, 6)}


@pytest.mark.parametrize(
    ("value", "wanted"),
    [
        ("board.power", [1, 2, 3, 9, 4, 5]),
        ("neighbours(this).power", [2, 3, 4]),
        ("surrounding(this).power", [1, 2, 3, 4, 5]),
        (
            "[above(this).power, left_of(this).power, right_of(this).power, below(this).power, this.row, this.column]",
            [2, 3, 4, 0, 2, 2],
        ),
        ("neighbours(left_of(this.zone)).row", [1, 2, 3]),
        (
            "[count(cell(board, 4, 1)), count(above(above(this.zone))), count(surrounding(cell(board, 1, 1)))]",
            [0, 0, 3],
        ),
        ("values(lines(board, 3), sum(it.power))", [3, 16, 5, 4, 11, 9, 15, 9]),
        ("joined(cells(board) where it.column == 3).power", [4, 5]),
        ("players.lane.power", [1, 2]),
    ],
)
def test_value(value, wanted):
    game = arena(rules=GRIDS, Centre={"power": 9, "skills": f"after put this: numbers = {value}"}, **NUMBERED)
    match = table(game, {"hand": ["Centre"]}, {"lane_2": ["N1", "N2"]}, shared=CROSS)
    match.play(["put", "Centre", "shared.board_2_2"])
    assert match.state()["shared"]["numbers"] == wanted
    assert game.restore(match.save()).state() == game.start(given=match.position()).state() == match.state()


def test_only_empty_cells_are_offered_and_each_player_has_their_own_row():
    match = table(arena(rules=GRIDS, **NUMBERED), {}, {"hand": ["N1"], "lane_1": ["N2"]}, shared=CROSS, active="p2")
    cells = [move.split(", ")[1] for move in offered(match) if move.startswith("put")]
    assert cells == ["shared.board_1_3", "shared.board_2_2", "shared.board_3_1", "shared.board_3_2", "p2.lane_2"]


def test_skills_hear_of_a_grid_and_a_card_can_change_owner():
    game = arena(
        rules=GRIDS,
        Flag="always: neighbours(this) gets power +10\nafter move to board: hurt you for 1",
        Thief="after put this: neighbours(this).owner = you\nalways: your.field gets power = sum(board.power)",
    )
    match = table(game, {"hand": ["Thief"], "field": ["Pawn"]}, shared={"board_1_1": [{"card": "Flag", "owner": "p2"}]})
    played(match, ["put", "Thief", "shared.board_1_2"])
    state = match.state()
    assert (state["p2"]["life"], state["shared"]["board_1_1"][0]["owner"]) == (19, "p1")
    assert face(match, "Pawn")["power"] == 12 and cards_in(match, "shared.board_1_2") == ["Thief"]


@pytest.mark.parametrize(
    ("skills", "message"),
    [
        ("after play this: move this to board", "several cells"),
        ("after play this: shuffle first(cells(your.hand))", "must be a grid"),
    ],
)
def test_mistakes(skills, message):
    with pytest.raises(tefuda.Error, match=message):
        arena(rules=GRIDS, Odd=skills)


def test_a_scenario_names_a_cell_plainly_and_expects_an_owner(tmp_path):
    (tmp_path / "grid.yaml").write_text(
        yaml.safe_dump(
            {"zones": GRIDS["zones"], "actions": {"put": GRIDS["actions"]["put"] | {"offered_in": ["night"]}}},
            sort_keys=False,
        )
    )
    results = []
    for owner in ("p1", "p2"):
        steps = [{"p1": ["put", "Flare", "board_1_2"]}, {"expect": {"cards": {"Flare": {"owner": owner}}}}]
        scenario = {"name": "put", "given": {"phase": "night", "p1": {"hand": ["Flare"]}}, "steps": steps}
        file = tmp_path / "grid.scenarios.yaml"
        file.write_text(yaml.safe_dump({"format": 2, "game": "duel", "packs": ["grid.yaml"], "scenarios": [scenario]}))
        results += run_paths([file])
    assert results[0].ok and "expected p2, found p1" in results[1].message
