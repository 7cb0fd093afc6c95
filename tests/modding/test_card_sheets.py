"""Sheets as designers keep them: quantities, a tab for each type, helper tabs, and dashes for nothing."""

import unicodedata
from collections import Counter

import openpyxl
import pytest

import tefuda
from modding_helpers import errors, loaded, write
from tefuda._api.interface import carried_game, read_save, restore

ONE_TYPE = "thing: {optional_stats: {wood: number, glass: number}}"
TWO_TYPES = """
  crew: {stats: {level: number}, optional_stats: {tools: list of tool, motto: text}, label: {ja: 船員}}
  supply: {stats: {cost: number}}
  rumour: {}
enums: {tool: [rope, map]}
keywords: {swift: {}, sea_legs: {label: {ja: シー・レッグ}}}"""


def game_file(folder, cards, types=ONE_TYPE, start="chosen_deck", more=""):
    text = f"format: 1\ngame: pile\nplayers: 2\ncards: {cards}\nphases: {{main: {{actions: [end]}}}}\n"
    text += f"zones: {{deck: {{seen_by: nobody, starts_with: {start}}}}}\n{more}\ncard_types:\n  {types}"
    return write(folder, "pile.yaml", text)


def sheet(folder, name, contents):
    """A text, or a workbook with a text for each tab."""
    if isinstance(contents, str):
        return write(folder, name, contents)
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in contents.items():
        tab = book.create_sheet(title)
        for line in text.split("\n"):
            tab.append(line.split(","))
    book.save(folder / name)
    return folder / name


def load(folder, name, contents, *arguments, **settings):
    sheet(folder, name, contents)
    return tefuda.load(game_file(folder, name, *arguments, **settings))


def warnings(game):
    return [each.message for each in game.warnings if "is never used" not in each.message]


def decks(game):
    return {name: dict(Counter(cards)) for name, cards in game.decks.items()}


def names(game):
    return [card["name"] for card in game.cards]


@pytest.mark.parametrize("header", ["Qty", "COUNT", "copies", "Quantity", "枚数"])
def test_a_quantity_column_makes_a_deck_named_for_the_sheet(tmp_path, header):
    game = load(tmp_path, "Orchard.csv", f"Name,{header}\nPlum,３\nPeach,x1\nFig,0\nDate,-\nPlum,1\nTotal,5\n,5")
    assert (decks(game), warnings(game)) == ({"Orchard": {"Plum": 4, "Peach": 1}}, [])
    assert names(game) == ["Plum", "Peach", "Fig", "Date"]


@pytest.mark.parametrize("start", ["Orchard", "Fruit"])
def test_a_zone_can_start_with_the_deck_of_a_tab_or_of_its_file(tmp_path, start):
    game = load(tmp_path, "Orchard.xlsx", {"Fruit": "Name,Qty\nPlum,3"}, start=start)
    assert len(game.start().state()["p1"]["deck"]) == 3


def test_a_stat_named_like_a_quantity_stays_a_stat(tmp_path):
    game = load(tmp_path, "a.csv", "Name,Count\nPlum,3", "thing: {stats: {count: number}}")
    assert (game.cards[0]["count"], game.decks) == (3, {})


def test_tabs_give_types_and_decks(tmp_path):
    tabs = {
        "Starter": "Name,Qty\nrope,4",
        "Priced": "Name,Cost,Qty\nRope,2,5",
        "船員": "Name,Level,Qty\nLookout,1,2",
        "Supplies": "Name,Cost,Qty,Type\nRope,2,1\nWhisper,,0,rumour",
        "Rumour cards": "Name\nGossip",
    }
    game = load(tmp_path, "Ship.xlsx", tabs, TWO_TYPES)
    assert [card["type"] for card in game.cards] == ["crew", "supply", "rumour", "rumour"]
    assert (decks(game), warnings(game)) == (
        {"Starter": {"Rope": 4}, "Priced": {"Rope": 5}, "Ship": {"Lookout": 2, "Rope": 1}},
        [],
    )


def test_a_text_files_name_gives_the_type(tmp_path):
    assert load(tmp_path, "My game - Crew.csv", "Name,Level\nLookout,1", TWO_TYPES).cards[0]["type"] == "crew"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("level,how good it is", "has no header row"),
        ("Pairs,level,cost\nlevel,1,1", 'has no column headed "name"'),
        ("Name,Motto\nSwift,Acts first", 'has no column headed "type"'),
        ("Name,Type\nLookout,crew", 'only repeats cards of sheet "Cards"'),
    ],
)
def test_a_helper_tab_is_skipped_with_a_warning(tmp_path, text, reason):
    game = load(tmp_path, "a.xlsx", {"Helper": text, "Cards": "Name,Type,Level\nLookout,crew,1"}, TWO_TYPES)
    [message] = warnings(game)
    assert names(game) == ["Lookout"]
    assert message.startswith(f'sheet "Helper" is skipped, since it {reason}')


@pytest.mark.parametrize(
    ("tabs", "words"),
    [
        ({"Crew": "Who,Level\nA,1\nB,2"}, 'has no column headed "name"'),
        ({"Crew": "Name,Level\nA,1", "More": "Nmae,Type,Level\nB,crew,1"}, 'did you mean "name"?'),
        ({"Crew": "Name,Level\nA,1", "Suply": "Name,Cost\nB,1"}, '"B" needs a "type"'),
        ({"Crew": "Name,Level\nA,1", "Supply": "Name,Cost\nA,1"}, "already defined"),
        ({"Crew": "Name,Level\nA,-"}, 'needs its "level"'),
        ({"Crew": "Name,Level,Keywords\nA,1,swift 2"}, '"swift" has no number'),
    ],
)
def test_a_mistake_in_a_tab_of_cards_is_still_an_error(tmp_path, tabs, words):
    sheet(tmp_path, "a.xlsx", tabs)
    [found] = errors([], game_file(tmp_path, "a.xlsx", TWO_TYPES))
    assert words in found.message


@pytest.mark.parametrize("mark", ["-", "—", "ー", "－", "なし", "None"])
def test_a_dash_means_none_except_in_a_text(tmp_path, mark):
    text = f"name,type,level,cost,tools,keywords,skills,motto\nA,crew,1{f',{mark}' * 5}"
    assert load(tmp_path, "a.csv", text, TWO_TYPES).cards == [{"name": "A", "type": "crew", "level": 1, "motto": mark}]


def test_a_dash_in_a_sheet_of_changes_takes_a_value_away(tmp_path):
    load(tmp_path, "crew.csv", "name,level,tools,keywords\nA,1,rope,swift", TWO_TYPES)
    game = tefuda.load(tmp_path / "pile.yaml", [write(tmp_path, "b.replace.csv", "name,tools,keywords\nA,-,なし")])
    assert game.cards == [{"name": "A", "type": "crew", "level": 1}]


@pytest.mark.parametrize("cell", ["swift; sea legs", "swift・シー・レッグ", "swift；シー・レッグ;", "swift ･ sea_legs"])
def test_semicolons_and_dots_part_keywords(tmp_path, cell):
    [card] = load(tmp_path, "crew.csv", f"name,level,tools,keywords\nA,1,rope;map,{cell}", TWO_TYPES).cards
    assert (card["keywords"], card["tools"]) == (["swift", "sea_legs"], ["rope", "map"])


@pytest.mark.parametrize(
    ("quantity", "more", "words"),
    [
        ("lots", "", 'row 2, column B (Qty): "lots" is not a number'),
        ("#REF!", "", "the formula in this cell"),
        ("2000", "", "more than the limit"),
        ("1", "decks: {Orchard: [Plum], Other: [Plum]}", "a deck of this name is defined at"),
        ("1", "deck_rules: {Five cards: count(cards) == 5}", "Orchard"),
        ("", "", "this card has no quantity"),
    ],
)
def test_quantities_never_keep_a_game_from_loading(tmp_path, quantity, more, words):
    game = load(tmp_path, "Orchard.csv", f"Name,Qty\nPlum,{quantity}\nFig,1", more=more)
    [message] = warnings(game)
    assert names(game) == ["Plum", "Fig"]
    assert words in message


def test_quantities_do_not_change_the_default_decks(tmp_path):
    game = load(tmp_path, "Orchard.csv", "Name,Qty\nPlum,3", more="decks: {Plain: [Plum]}")
    assert list(game.decks) == ["Plain", "Orchard"]
    assert game.start().state() == game.start(decks=["Plain", "Plain"]).state()


def test_a_packs_quantities_may_break_a_deck_rule(tmp_path):
    name = loaded("digiko").cards[0]["name"]
    game = tefuda.load("digiko", [write(tmp_path, "Mine.csv", f"Name,Qty\n{name},2")])
    assert (game.cards, game.decks["Mine"]) == (loaded("digiko").cards, [name, name])
    assert game.start().state() == loaded("digiko").start().state()
    with pytest.raises(tefuda.Error, match="breaks the rule"):
        game.start(decks=["Mine"])


def test_quantities_too_large_for_the_deck_rules_make_no_deck(tmp_path):
    rule = "count(cards where count(cards where count(cards where it.wood > 0) > 0) > 0) >= 0"
    game = game_file(tmp_path, "[]", more=f"deck_rules: {{Slow: {rule}}}")
    loaded = tefuda.load(game, [write(tmp_path, "Print run.csv", "Name,Qty\nPlum,2000")])
    assert (names(loaded), loaded.decks) == (["Plum"], {})
    assert "would take too long" in warnings(loaded)[0]


def test_an_original_beside_its_export_is_not_read(tmp_path):
    for name, text in {"a.csv": "name\nPlum", "a.ods": "old", "a.xls": "older"}.items():
        write(tmp_path / "pack", name, text)
    assert names(tefuda.load(game_file(tmp_path, "pack"))) == ["Plum"]


def test_files_named_on_another_system_load_the_same(tmp_path):
    write(tmp_path, unicodedata.normalize("NFD", "カード/ぶどう.csv"), "name,qty\nPlum,1")
    assert decks(tefuda.load(game_file(tmp_path, "カード\\ぶどう.csv"))) == {"ぶどう": {"Plum": 1}}


def test_decks_in_yaml_and_in_python_are_read_like_lists(tmp_path):
    more = "decks: {Mine: [2 pêche (ABC) 1, 桃×1, Sideboard, Peche]}"
    game = load(tmp_path, "a.csv", "name,label_ja\nPeche,桃", more=more)
    assert decks(game) == {"Mine": {"Peche": 3}}
    assert game.start(decks=[["・桃 3", "SB: 1 桃"], ["PECHE x3"]]).state() == game.start().state()


def test_a_save_carries_what_a_sheet_gave(tmp_path):
    text = "name,level,tools,skills,qty\nA,1,rope;map,-,2"
    match = load(tmp_path, "crew.csv", text, TWO_TYPES, start="crew", more="title: My Game").start()
    (tmp_path / "crew.csv").unlink()
    save = read_save(match.save())
    assert tefuda.Match(restore(carried_game(save, {}), save)).state() == match.state()
