"""The editor, the table and the terminal on a game with every staple."""

from pathlib import Path

import pytest
import yaml

from arena import arena, played, table
from tefuda._api.interface import load, start
from tefuda._api.public import unwrapped
from tefuda._fronts.cli.board import Board
from tefuda._fronts.lsp.cursor import Cursor
from tefuda._fronts.web.offers import explained_offer
from tefuda._fronts.web.scene import Scene

TAVERN = Path(__file__).with_name("tavern.yaml")
SKILLS = "cards:\n  - name: Toy\n    skills: |\n      after play this:\n        "


@pytest.fixture(scope="module")
def game():
    return load(TAVERN)


@pytest.fixture
def busy(game):
    [scenario] = yaml.safe_load(TAVERN.with_name("busy_table.yaml").read_text())["scenarios"]
    match = start(game, given=scenario["given"])
    for step in scenario["steps"]:
        match.play(step["p1"])
    return match


def cursor(game, text):
    """`§` marks it."""
    before = text.partition("§")[0].split("\n")
    return Cursor(game.rules, "pack.yaml", text.replace("§", "").split("\n"), len(before) - 1, len(before[-1]))


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        ("§", {"transform", "flip", "stack", "shift", "trigger after", "choose one", "after", "other"}, {"always"}),
        ("this loses §", {"effects", "keywords", "skills", "armour"}, {"draw"}),
        ("this gains §", {"skills", "winged"}, {"effects"}),
        ("this gets power §", {"at least", "at most"}, {"draw"}),
        ("this gains skills until turn ends:\n          §", {"after", "always"}, {"draw", "keeps"}),
        ("this gains skills:\n          after hurt this: hurt §", {"victim", "amount"}, set()),
        ("choose one:\n          §", set(), {"draw"}),
        ("choose one:\n          toast: §", {"draw"}, set()),
        ("choose mark from your.field:\n          §", {"draw", "mark"}, set()),
        ('transform this to "§', {"Wolf"}, {"draw"}),
        ('flip this to "W§', {"Wolf"}, {"draw"}),
        ("create §", {"copy", "all_cards"}, set()),
        ("create copy(this) in your.field as twin\n        flip §", {"twin"}, set()),
        ("if your.grudge is §", {"player", "card", "guest"}, set()),
        ("opponent skips next §", {"main", "turn"}, {"draw"}),
        ("trigger after §", {"play"}, {"flip"}),
        ("if this.§", {"armour", "buried", "keywords"}, set()),
    ],
)
def test_completion(game, text, offered, withheld):
    names = {word.name for word in cursor(game, SKILLS + text).completions()[1]}
    assert names & (offered | withheld) == offered


def test_bounds_complete_stats_and_state(game):
    assert {"power", "life"} <= {word.name for word in cursor(game, "bounds:\n  §").completions()[1]}


@pytest.mark.parametrize(
    ("text", "meaning", "defined_in"),
    [
        ("this gets power at le§ast 1", "raises the stat", ""),
        ("you ta§ke an extra turn", "Extra turns add up", ""),
        ("you skip your ne§xt turn", "Skips add up", ""),
        ("tri§gger after play this", "as if the event had happened", ""),
        ("after draw while face d§own until turn ends: stop", "a trap", ""),
        ("if n§o card in your.hand: stop", "empty", ""),
        ("this loses eff§ects", "all that was given", ""),
        ("sh§ift this to your.hand", "same card", ""),
        ("draw posi§tion(this) for you", "place in its zone", ""),
        ("draw this.pow§er for you", "at least 0", "tavern.yaml"),
        ("draw this.arm§our for you", "number of this keyword", "tavern.yaml"),
        ('flip this to "Wo§lf"', "power 4", "tavern_cards.yaml"),
        ("choose one:\n          dr§aw: stop", "this mode", "pack.yaml"),
        ("this gains skills:\n          after hurt this: draw amo§unt for you", "a number", "tavern.yaml"),
    ],
)
def test_hover_and_definition(game, text, meaning, defined_in):
    word = cursor(game, SKILLS + text).word()
    assert meaning in word.meaning and Path(word.at.file).name == defined_in


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Winged, Armour 3", "borrowed (back to p2 field when turn ends)", "flipped (other face of Farmer)"]),
        ("en", ["extra turns 1", "skips next main phase", "Bard, until p1's next turn ends:", "wounds 0, buried"]),
        ("en", ["| After this strikes, draw a card.", "| When you play a card, gain 1 life."]),
        ("ja", ["装甲 3", "追加ターン 1", "詩人, p1の次のターン終了まで", "農夫のもう一つの面"]),
    ],
)
def test_the_terminal_shows_what_has_been_done(game, busy, language, lines):
    text = Board(game, language).table(busy.view(1, detail=True), 1, busy.watches(1))
    assert [line for line in lines if line not in text] == []


def test_the_table_shows_what_has_been_done(busy):
    board = Scene(busy, 1, "en").board()
    own, other = board["sides"]
    wolf, knight, farmer, *_ = own["rows"][0][0]["cards"]
    assert [card["standing"][0]["word"] for card in (wolf, farmer)] == ["borrowed", "flipped"]
    assert [each["label"] for each in knight["keywords"]] == ["Armour 3", "Winged"]
    assert [stat["name"] for stat in knight["stats"]] == ["power", "health"]
    assert [change["what"] for change in knight["changes"]] == ["Armour +1", "Power at least 3", "+ skills"]
    assert knight["changes"][-1]["skills"] == "after strike this: draw 1 for you"
    assert own["counters"][-1] == {"label": "Extra turns", "values": ["1"]}
    assert other["counters"][-1] == {"label": "Skips next", "values": ["main phase"]}
    assert [each["name"] for each in own["watches"]] == ["Bard"]
    assert [phase["label"] for phase in board["phases"]] == ["main"]


def test_cards_of_the_pool_can_be_read_before_they_are_picked(game):
    match = start(game, 2)
    names = [move.args[0] for move in match.decision.moves]
    offer = explained_offer(Scene(match, 0, "en"))
    faces = [offer["cards"][move["cards"][0]] for move in offer["moves"]]
    assert [(face["name"], face["skills"]) for face in faces] == [(n, game.rules.cards[n].text.strip()) for n in names]
    board = Board(game, "en")
    assert "recruit Wolf - Power 4, Health 4" in board.menu(list(match.decision.moves), 0)
    assert board.table(match.view(0, detail=True), 0).startswith("===== Before play, p1: draft")


def test_what_a_hidden_card_sets_going_does_not_give_it_away():
    spy = """
        after play while in hand:
          card gains skills: after destroy this: tell "granted"
          after draw until turn ends: tell "lasting"
    """
    match = unwrapped(played(table(arena(Spy=spy), {"hand": ["Pawn", "Spy"]}), "play Pawn"))
    own, other = (repr(Scene(match, seat, "en").board()["sides"][0]) for seat in (0, 1))
    assert [len(match.watches(seat)) for seat in (0, 1)] == [1, 0] and "granted" in own
    assert not any(word in other for word in ("granted", "lasting", "Spy"))
