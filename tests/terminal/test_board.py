"""The terminal shows grids, teams and hints, and keeps long lists of moves short."""

from arena import arena, played, table
from tefuda._api.public import unwrapped
from tefuda._fronts.cli.board import Board
from tefuda._fronts.cli.terminal import Terminal

RULES = {
    "teams": 1,
    "zones": {"board": {"shared": True, "seen_by": "everyone", "rows": 2, "columns": 3}, "rack": {"seen_by": "others"}},
    "actions": {
        "hint": {"do": "tell you which of your.rack where it.power == 2", "offered_in": ["main"]},
        "bet": {"with": {"amount": "1..100"}, "do": "your.life = amount", "offered_in": ["main"]},
        "lay": {"with": {"cards": "subsets(your.hand, 2)"}, "do": "move cards to your.trash", "offered_in": ["main"]},
    },
}


def busy_table():
    game = arena(rules=RULES, Ox={"power": 2}, Elk={"power": 3})
    side = {"rack": ["Ox", "Elk"], "hand": ["Pawn", "Ox"], "deck": ["Pawn"]}
    match = played(table(game, side, shared={"board_2_3": [{"card": "Elk", "owner": "p2"}]}), "hint")
    return unwrapped(match), Board(unwrapped(game), "en")


def test_the_table_has_its_grid_teams_and_hints():
    match, board = busy_table()
    lines = [line.split() for line in board.table(match.view(0, detail=True), 0).splitlines()]
    for wanted in (
        "Teams: p1 + p2",
        "1 . . .",
        "2 . . Elk (p2)",
        "#1 a hidden card - power 2",
        "#2 a hidden card - power not 2",
    ):
        assert wanted.split() in lines


def test_a_long_range_of_amounts_shows_only_its_ends_and_cards_are_typed_in_any_order():
    match, board = busy_table()
    moves = list(match.decision.moves)
    menu = board.menu(moves, 0)
    assert "bet 2\n      ...\n" in menu and "bet 100" in menu and "bet 50" not in menu
    terminal = Terminal(match, [0], "en")
    assert [str(terminal._fitting(typed, moves)[0]) for typed in ("bet 50", "lay ox pawn")] == [
        "bet 50",
        "lay [Pawn, Ox]",
    ]
