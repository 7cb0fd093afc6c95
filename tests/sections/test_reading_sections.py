"""A deck's sections are read from YAML, deck lists and sheets, and their mistakes are explained."""

import openpyxl
import pytest

import tefuda
from modding_helpers import errors, loaded, write
from section_helpers import COURT, RED, RED_MAIN, changed_court
from tefuda._tools.checking import find_mistakes

LISTS = {
    "names": f"{RED_MAIN}\nLeader:\nRed Queen\nSideboard:\n2 Archer\nExtra:\nGiant",
    "a client's": f"Commander\n1 Red Queen\n\nDeck\n{RED_MAIN}\n\nExtra Deck (1)\n1 Giant\n\nSide\n2 Archer",
    "a gap after the leader": f"Leader\nRed Queen\n\n{RED_MAIN}\nSB: 2 Archer\nExtra: Giant",
    "groups after the leader": f"Leaders:\nRed Queen\nSoldiers:\n{RED_MAIN}\n[Bench]\n2 Archer\n[Hall]\nGiant",
    "zone labels": f"HIGH SEAT\n1 Red Queen\nBench (2)\n2 Archer\nLibrary\n{RED_MAIN}\nHall zone:\nGiant",
    "Japanese": f"【玉座】\nRed Queen\n【山札】\n{RED_MAIN}\n【サイドデッキ】\nArcher×2\n【EXデッキ】\nGiant",
    "tags": f"1x Red Queen [Commander{{top}}]\n2x Archer [Sideboard]\n1x Giant [Extra]\n{RED_MAIN}",
    "comments": f"#main\n{RED_MAIN}\n#leader\n1 Red Queen\n#extra\n1 Giant\n!side\n2 Archer",
    "one that the game lacks": f"{RED_MAIN}\nLeader: Red Queen\nSB: 2 Archer\nExtra: Giant\nMaybeboard\n3 Giant",
    "a total": f"Leader: Red Queen\n{RED_MAIN}\nTotal: 8\nSB: 2 Archer\nExtra: Giant",
}


def with_pack(folder, name, text, game=COURT):
    return tefuda.load(game, [write(folder, name, text)])


def said_of_list(folder, text):
    found = find_mistakes(COURT, [], {}, [str(write(folder, "mine.txt", text))])[1]
    return [f"{each.line} {each.severity}: {each.message}" for each in found]


def test_a_deck_in_yaml_gives_every_section():
    grey = {"main": ["Archer"] * 4 + ["Page"] * 4, "leader": ["Grey King"], "sideboard": [], "extra": []}
    assert loaded(COURT).decks == {"Red": RED, "Grey": grey}


@pytest.mark.parametrize("kind", LISTS)
def test_headings_find_the_games_sections(tmp_path, kind):
    game = with_pack(tmp_path, "Mine.deck.txt", LISTS[kind])
    assert (game.decks["Mine"], game.warnings) == (RED, [])


@pytest.mark.parametrize("heading", ["Runes:", "Rune Deck", "// runes", "RUNES (1)"])
def test_a_section_that_the_game_made_up(tmp_path, heading):
    game = changed_court(tmp_path, ("extra", "runes"))
    text = f"Leader: Red Queen\n{RED_MAIN}\n{heading}\n1 Giant"
    assert with_pack(tmp_path, "Mine.deck.txt", text, game).decks["Mine"]["runes"] == ["Giant"]


def test_a_card_type_of_the_same_name_does_not_hide_a_section(tmp_path):
    game = changed_court(tmp_path, ("ruler", "leader"), ("champion", "sideboard"))
    assert with_pack(tmp_path, "Mine.deck.txt", LISTS["names"], game).decks["Mine"] == RED


def test_a_pack_gives_a_game_a_sideboard(tmp_path):
    name, cards = next(iter(loaded("digiko").decks.items()))
    write(tmp_path, "Mine.deck.txt", "\n".join([*cards, "Sideboard", f"2 {cards[0]}"]))
    write(tmp_path, "bench.yaml", "zones: {bench: {seen_by: owner, starts_with: chosen_deck, section: side}}")
    decks = tefuda.load("digiko", [tmp_path]).decks
    assert decks["Mine"] == {"main": cards, "side": [cards[0]] * 2}
    assert decks[name] == {"main": cards, "side": []}


def test_a_pack_replaces_a_deck_whole(tmp_path):
    pack = "replace: {decks: {Red: {main: [4x Page, 4x Archer], leader: [Grey King]}}}"
    assert with_pack(tmp_path, "pack.yaml", pack).decks["Red"]["sideboard"] == []


def test_a_sheet_with_a_column_of_sections(tmp_path):
    rows = "Pikeman,4,\nPage,2,Main\nMessenger,2,-\nRed Queen,1,Commander\nArcher,2,side\nGiant,1,extra\nPage,1,maybe"
    game = with_pack(tmp_path, "Mine.csv", f"Name,Qty,Section\n{rows}")
    assert (game.decks["Mine"], game.warnings) == (RED, [])


def test_a_workbook_with_a_tab_for_each_section(tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for section, cards in RED.items():
        tab = book.create_sheet(section.title())
        for row in [("name", "qty"), *((name, cards.count(name)) for name in dict.fromkeys(cards))]:
            tab.append(row)
    book.save(tmp_path / "Mine.xlsx")
    assert tefuda.load(COURT, [tmp_path / "Mine.xlsx"]).decks["Mine"] == RED


def test_an_unknown_section_in_a_sheet_only_loses_the_deck(tmp_path):
    game = with_pack(tmp_path, "Mine.csv", "Name,Qty,Section\nRed Queen,1,Leeder")
    [warning] = game.warnings
    assert "Mine" not in game.decks and (warning.line, warning.column) == (2, 3)
    assert 'no section "Leeder"; did you mean "leader"?' in warning.message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (RED_MAIN, '1 error: this deck breaks the rule "A deck has one leader": it has 0'),
        (
            f"{RED_MAIN}\nLeader:\nRed Queen\nGrey King",
            '1 error: this deck breaks the rule "A deck has one leader": it has 2',
        ),
        (
            f"{RED_MAIN}\nLeader: Red Queen\nSB: Pikeman",
            '1 error: this deck breaks the rule "At most 4 cards share a name": it has 5 such (5x Pikeman)',
        ),
        (f"{RED_MAIN}\nLeader: Red Queen\nSideboard\n2 Archr", '6 error: there is no card named "Archr"; did you mean'),
        (
            f"Leader:\nRed Queen\n{RED_MAIN}",
            '1 error: this deck list has only the section "leader"; put the line "Deck"',
        ),
        (f"{RED_MAIN}\nLeader: Red Queen\nSideboard:\nArcher\nBows:\nArcher", "7 warning: the cards below stay in the"),
        (f"Leader: Red Queen\nSidebord:\n{RED_MAIN}", "2 warning: this heading names no section of the deck; did you"),
        (f"{RED_MAIN}\nSideboard\n1999 Archer", "5 error: this deck has more cards than the limit of 2,000"),
    ],
)
def test_what_is_said_of_a_list(tmp_path, text, said):
    [message] = said_of_list(tmp_path, text)
    assert message.startswith(said)


@pytest.mark.parametrize(
    ("old", "new", "marked", "words"),
    [
        ("    leader: [", "    leeder: [", "leeder", 'no section "leeder"; did you mean "leader"?'),
        ("    leader: [", "    Commander: [", "Commander", 'no section "Commander"; did you mean "leader"?'),
        ("    leader: [", "    zzz: [", "zzz", "use one of: main, leader, sideboard, extra"),
        ("[Red Queen]", "Red Quen", "Red Quen", 'did you mean "Red Queen"'),
        ("starts_with: chosen_deck, label", "label", "throne", "none takes its main part"),
        ("hand: {", "hand: {starts_with: Red, ", "Red", "list its cards without sections"),
    ],
)
def test_a_mistake_in_yaml_has_a_place(tmp_path, old, new, marked, words):
    [error] = errors([], changed_court(tmp_path, (old, new)))
    assert error.at.marked == marked and words in error.message


def test_a_rule_that_is_slow_on_a_large_section_is_refused_before_it_runs(tmp_path):
    slow = "count(sideboard where count(sideboard where copies(it, sideboard) > 0) > 0) <= 3"
    changes = [("count(sideboard) <= 3", slow)]
    assert tefuda.load(changed_court(tmp_path, *changes)).decks["Red"] == RED
    [error] = errors([], changed_court(tmp_path, *changes, ("[2x Archer]", "[1900x Archer]")))
    assert error.message.startswith('checking a deck of 1,910 cards by the rule "A sideboard has at most 3 cards"')
