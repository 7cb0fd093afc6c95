"""Untidy files give the same cards as clean ones, and exported cards read back the same."""

import csv
import re
import unicodedata

import openpyxl
import pytest
import yaml
from jsonschema import Draft202012Validator

import tefuda
from modding_helpers import EXAMPLE, GAMES, STATS, errors, load, loaded, run, run_json, write
from tefuda._api.public import unwrapped
from tefuda._sources.bundled import bundled_games
from tefuda._sources.export import export_cards
from tefuda._sources.yaml_file import dump_yaml
from tefuda._tools.schemas import schema

SKILL = 'after summon this if count(your.field where it.persona == "ぴ") > 0: draw 1 for you'
CLEAN = "name,type,persona,colour,check,power,guard,keywords\nがっこう,character,ぴ,red,1,1000,200,first_strike\n"
CARD = {"name": "がっこう", "type": "character", "persona": "ぴ", "colour": "red", "check": 1}
CARD |= {"power": 1000, "guard": 200, "keywords": ["first_strike"]}
FORMATS = ["yaml", "csv", "tsv", "xlsx"]
UNTIDY = {
    "clean": CLEAN,
    "mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Shift_JIS": CLEAN.encode("cp932"),
    "semicolons": CLEAN.replace(",", ";"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title and gaps": "My cards\n\n" + re.sub(r"(?m)^(?=.)", ",", CLEAN.replace(",", " , ")).replace("\n", "\n,,\n"),
    "capitals": CLEAN.upper(),
    "full-width digits": CLEAN.replace("1000", "１０００"),
    "point zero": CLEAN.replace("200", "200.0"),
    "comma": CLEAN.replace("1000", '"1,000"'),
    "underscore": CLEAN.replace("1000", "1_000"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "Japanese": "名前,種類,キャラ,色,チェック,パワー,ガード,キーワード\n"
    "がっこう,キャラクター,ぴ,赤,1,1000,200,さきだし\n",
    "English labels": CLEAN.replace("first_strike", "First strike").replace("name", "Card Name"),
}


@pytest.mark.parametrize("name", UNTIDY)
def test_an_untidy_sheet_reads_like_a_clean_one(tmp_path, name):
    game = tefuda.load("digiko", [write(tmp_path, "cards.csv", UNTIDY[name])])
    assert (game.cards[-1], game.warnings) == (CARD, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_yaml_is_read_in_any_usual_encoding(tmp_path, encoding):
    text = "cards:\r\n" + "".join(f"  {' -'[key == 'name']} {key.title()}: {value}\r\n" for key, value in CARD.items())
    assert tefuda.load("digiko", [write(tmp_path, "cards.yaml", text.encode(encoding))]).cards[-1] == CARD


def test_full_width_marks_and_curly_quotes_in_a_skill_play_the_same(tmp_path):
    wide = SKILL.translate(str.maketrans(" :()>1", "\u3000：（）＞１")).replace('"ぴ"', "“ぴ”")
    game = load(tmp_path, f"cards: [{{name: Toy, {STATS.replace('x', 'ぴ')}, skills: '{wide}'}}]")
    match = game.start(given={"phase": "main", "p1": {"hand": ["Toy"], "deck": ["5x Toy"]}, "p2": {"deck": ["Toy"]}})
    match.play(match.decision.moves[0])
    assert len(match.state()["p1"]["deck"]) == 4


def test_a_number_that_could_be_a_decimal_is_refused(tmp_path):
    [found] = errors([write(tmp_path, "cards.csv", CLEAN.replace("1000", "1.000"))])
    assert found.message.startswith('row 2, column F (power): "1.000" could be a decimal')


def test_a_no_break_space_in_a_name_is_a_space(tmp_path):
    sheet = write(tmp_path, "cards.csv", CLEAN.replace("がっこう", "Tin\xa0Toy"))
    assert tefuda.load("digiko", [sheet]).cards[-1]["name"] == "Tin Toy"


def test_a_stray_zero_byte_does_not_pass_for_utf_16(tmp_path):
    [found] = errors([write(tmp_path, "cards.csv", CLEAN + "\0")])
    assert "not a text file" in found.message


def test_composed_and_decomposed_are_one_name(tmp_path):
    [found] = errors([write(tmp_path, f"{name}.csv", UNTIDY[name]) for name in ("clean", "decomposed")])
    assert "clean.csv:2:1" in found.message


@pytest.mark.parametrize("header", ["Notes", "Artist", "Checked", "Owner", "Card No", "備考"])
def test_a_notes_column_is_ignored_with_a_warning(tmp_path, header):
    text = CLEAN.replace("keywords", f"keywords,{header}").replace("strike", "strike,hello")
    game = tefuda.load("digiko", [write(tmp_path, "cards.csv", text)])
    assert game.cards[-1] == CARD
    assert [(each.line, each.column) for each in game.warnings] == [(1, 9)]


@pytest.mark.parametrize("text", [CLEAN.replace("power", "powr"), CLEAN.replace("keywords", "powr")])
def test_a_near_miss_is_an_error(tmp_path, text):
    [found] = errors([write(tmp_path, "cards.csv", text)])
    assert 'did you mean "power"' in found.message


def test_a_formula_with_no_value_names_its_cell(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Toys"
    for row in csv.reader(CLEAN.replace("1000", "=G2*5").splitlines()):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    [found] = errors([tmp_path / "cards.xlsx"])
    assert found.message.startswith('sheet "Toys", row 2, column F (power)')
    assert "formula" in found.message


def test_names_that_yaml_would_misread_stay_text(tmp_path):
    names = ["No", "On", "null", "1:30", "007", "~", "true", "1e3"]
    game = load(
        tmp_path,
        "cards:\n" + "".join(f"- name: {n}\n  type: event\n  colour: red\n  check: 0\n" for n in names),
    )
    assert [card["name"] for card in game.cards[-len(names) :]] == names


@pytest.mark.parametrize("name", ["order", "format", "island", "notes", "inside", "iffy", "total", "asset"])
def test_a_name_may_start_like_a_word_of_the_language(tmp_path, name):
    skill = f"after summon this:\\n choose {name} from your.field\\n if this == {name}: wake {name}"
    assert load(tmp_path, f'cards: [{{name: Toy, {STATS}, skills: "{skill}"}}]').warnings == []


def test_lock_files_and_hidden_files_are_skipped(tmp_path):
    for name in ("~$cards.xlsx", ".cards.yaml", "._cards.csv", ".git/x.yaml", "art.png"):
        write(tmp_path, name, b"\0\xff")
    write(tmp_path, "cards.csv", CLEAN)
    assert tefuda.load("digiko", [tmp_path]).cards[-1] == CARD


def test_a_deck_list_is_read_as_typed(tmp_path):
    lines = (EXAMPLE / "Toybox.deck.txt").read_text().replace("3 Cuckoo", "Cuckoo ×2\n\nCuckoo  # one more")
    deck = write(tmp_path, "mine.txt", lines.replace("\n", "\r\n").encode("utf-16"))
    game = tefuda.load("digiko", [EXAMPLE])
    assert game.start(decks=[deck, deck]).state() == game.start(decks=["Toybox", "Toybox"]).state()


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(
    "game", [game for game in GAMES if "french_deck" not in bundled_games()[game].read_text("utf-8")]
)
def test_an_export_reads_back_the_same(tmp_path, game, suffix):
    cards = loaded(game).cards
    export_cards(cards, game, tmp_path / f"all.{suffix}")
    decks = {name: list(deck.cards) for name, deck in unwrapped(loaded(game)).rules.decks.items()}
    write(tmp_path, "decks.yaml", dump_yaml({"decks": decks}))
    text = bundled_games()[game].read_text(encoding="utf-8")
    # An export holds cards only, so the decks come beside it.
    text = re.sub(r"(?m)^decks:.*(\n .*)*", "", re.sub(r"(?m)^cards:.*", f"cards: [all.{suffix}, decks.yaml]", text))
    assert tefuda.load(write(tmp_path, "copy.yaml", text)).cards == cards

    renamed = [card | {"name": f"New {card['name']}"} for card in cards]
    export_cards(renamed, game, tmp_path / f"new.{suffix}")
    assert tefuda.load(game, [tmp_path / f"new.{suffix}"]).cards == cards + renamed


@pytest.mark.parametrize("suffix", FORMATS)
def test_awkward_text_survives_an_export(tmp_path, suffix):
    texts = ["=1+1", "+x", "-5", "@a", "'=q", "007", "No", 'a "b", c', "1-Jan", "#N/A"]
    cards = [CARD | {"name": text, "persona": text, "flavour": f"{text}\n  two"} for text in texts]
    export_cards(cards, "digiko", path := tmp_path / f"cards.{suffix}")
    assert tefuda.load("digiko", [path]).cards[-len(cards) :] == cards


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_printed_text_can_be_given_by_language(tmp_path, suffix):
    texts = ["Plain", {"en": "Both", "ja": "両方"}, {"ja": "だけ"}]
    cards = [CARD | {"name": f"Card {n}", "text": text} for n, text in enumerate(texts)]
    export_cards(cards, "digiko", path := tmp_path / f"cards.{suffix}")
    game = tefuda.load("digiko", [path])
    assert (game.cards[-3:], game.warnings) == (cards, [])
    assert [unwrapped(game).rules.cards[card["name"]].printed("text") for card in cards] == ["Plain", "Both", "だけ"]
    change = write(tmp_path, "ja.replace.csv", "name,text_ja\nCard 0,普通\n")
    assert tefuda.load("digiko", [path, change]).cards[-3]["text"] == {"en": "Plain", "ja": "普通"}


def test_an_export_loaded_as_a_pack_clashes_briefly_and_says_what_to_do(tmp_path):
    cards = run_json("cards", "digiko", "--export", tmp_path / "all.csv")
    found = errors([tmp_path / "all.csv"])
    assert len(found) == 5
    assert f"and {len(cards) - 5} more" in found[-1].message
    assert re.search(r'\.yaml:\d+:\d+.*"all.replace.csv"', found[0].message)
    assert tefuda.load("digiko", [(tmp_path / "all.csv").rename(tmp_path / "all.replace.csv")]).cards == cards


def test_cards_prints_a_table_and_never_exports_over_the_game(tmp_path):
    table = run("cards", "digiko", "--pack", EXAMPLE, "--skills").stdout
    assert re.search(r"Clockwork Maid +maid +red +1 +200 +100 +wind_up\n +\| after summon this", table)
    text = "format: 1\ngame: tiny\nplayers: 2\nzones: {}\nphases: {main: {actions: [end]}}\n"
    game = write(tmp_path, "tiny.yaml", text)
    assert run("cards", game, "--export", game).exit_code == run("cards", game, "--export", "x.pdf").exit_code == 1
    assert game.read_text() == text
    pack = write(tmp_path, "mine.yaml", "cards: []\n")
    assert run("cards", game, "--pack", pack, "--export", pack).exit_code == 1 and pack.read_text() == "cards: []\n"


def test_windows_1252_reads_rightly_and_its_doubt_is_named(tmp_path):
    text = "name,type,colour,check,text\nMaid,event,red,0,Power ×2\n"
    game = tefuda.load("digiko", [write(tmp_path, "cards.csv", text.encode("cp1252"))])
    [found] = game.warnings
    assert (game.cards[-1]["text"], found.line, "Windows-1252" in found.message) == ("Power ×2", 2, True)


def test_a_label_may_be_plain_text(tmp_path):
    text = """
format: 1
game: tiny
title: 2048
players: 2
zones: {pile: {label: The pile, seen_by: owner}}
phases: {main: {actions: [wave, end]}}
actions: {wave: {label: Wave, say: "{you} waves"}}
labels: {luck: {en: Luck, ja: 運}, gold: Coins}
"""
    pack = write(tmp_path, "pack.yaml", "replace: {labels: {luck: Fortune}, zones: {pile: {label: Heap}}}")
    game = tefuda.load(write(tmp_path, "tiny.yaml", text), [pack])
    rules = unwrapped(game).rules
    assert [rules.shown("ja"), rules.zones["pile"].shown(), rules.events["wave"].shown()] == ["2048", "Heap", "Wave"]
    assert rules.labels == {"luck": {"en": "Fortune", "ja": "運"}, "gold": {"en": "Coins"}}
    assert rules.events["wave"].say == {"en": "{you} waves"}
    assert Draft202012Validator(schema("game")).is_valid(yaml.safe_load(text))
