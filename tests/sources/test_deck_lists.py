"""Deck lists are read as clients export them and people type them."""

from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tefuda._sources.card_names import CardNames
from tefuda._sources.deck_lists import DeckReader, deck_line
from tefuda._sources.deck_sections import SectionNames
from tefuda._sources.diagnostics import NOWHERE, Error, Report
from tefuda._sources.nodes import Scalar, from_value

KNOWN = ["Maid", "007", "2C", "7 Seas", "X Wing", "Unit #2", "Box"]


def reader(cards, report):
    return DeckReader(CardNames(cards), SectionNames({}), report)


def read(folder, text):
    (folder / "a.deck.txt").write_bytes(text.encode())
    names = reader(KNOWN, report := Report()).from_file(folder / "a.deck.txt").main
    return names, report.diagnostics


@pytest.mark.parametrize("name", KNOWN)
@pytest.mark.parametrize("form", ["3 %s", "3x %s", "3 X %s", "%s x3", "%s ×3", "%s×３", "３　%s", "%s (3)", "3\t%s"])
def test_counts(form, name):
    assert deck_line(Scalar(form % name, NOWHERE), KNOWN) == (3, name)
    assert deck_line(Scalar(name, NOWHERE), KNOWN) == (1, name)


@pytest.mark.parametrize("text", ["99999999 Maid", "-1 Maid", "Maid x10001"])
def test_absurd_counts(text):
    with pytest.raises(Error, match="number of copies"):
        deck_line(Scalar(text, NOWHERE), KNOWN)


def test_headings_and_comments(tmp_path):
    text = "## Mine\nCharacters:\n2 Maid # good\n\n[Events]\n// 3 Box\nOthers (3)\n2 Unit #2 // fine\n007\n"
    assert read(tmp_path, text) == (["Maid", "Maid", "Unit #2", "Unit #2", "007"], [])


@pytest.mark.parametrize("line", ["Miad", "3 Miad", "Miad x3", "Miad (3)", "3 Maid:"])
def test_an_unknown_name_is_never_taken_for_a_heading(tmp_path, line):
    _, [found] = read(tmp_path, f"Box\n{line}\nBox")
    assert (found.severity, found.line) == ("error", 2)
    assert 'did you mean "Maid"?' in found.message


def test_a_misspelt_name_is_not_a_heading_even_if_the_total_fits(tmp_path):
    _, [found] = read(tmp_path, "Miad (3)\nBox (3)")
    assert 'did you mean "Maid"?' in found.message


def test_a_deck_has_a_limit(tmp_path):
    _, [found] = read(tmp_path, "900 Maid\n" * 9)
    assert "limit" in found.message


LABELS = {"Moss Troll": "苔トロル", "Witch's Broom": "魔女の箒", "Imp": "小鬼", "Goblin": "小鬼", "Bus": "バス"}
OTHERS = ["Rise", "Rise // Fall", "Day // Night", "Séance", "Æther, the Vast", "Ward", "WARD", "Unit", "Unit 2"]
TYPE = SimpleNamespace(name="ally", label={"ja": "仲間"})
CARDS = {
    name: SimpleNamespace(name=name, type=TYPE, label={"ja": LABELS[name]} if name in LABELS else {})
    for name in [*LABELS, *OTHERS, "Imp (Red)", "Imp #1"]
}
DECK = {"Moss Troll": 4, "Witch's Broom": 2}
T, B = DECK


def listed(folder, text):
    (folder / "a.txt").write_bytes(text.encode())
    deck = reader(CARDS, report := Report()).from_file(folder / "a.txt")
    return deck, [f"{each.line} {each.severity}: {each.message}" for each in report.diagnostics]


LISTS = {
    "Arena": f"About\nName Swamp Folk\n\nCompanion\n1 Bus (AB1) 3\n\nDeck\n4 {T} (ABC) 12\n2 {B} (ABC) 40a\n\n"
    "Sideboard\n1 Bus (AB1) 3",
    "Arena in Japanese": "デッキ\n4 苔トロル (ABC) 12\n2 魔女の箒 (ABC) 40\n\nサイドボード\n1 バス (ABC) 3",
    "Magic Online": f'<?xml version="1.0"?>\n<Deck>\n  <Cards CatID="1" Quantity="4" Sideboard="false" Name="{T}" />\n'
    '<Cards Quantity="2" Name="Witch&apos;s Broom" />\n<Cards Quantity="1" Sideboard="true" Name="Bus" />\n</Deck>',
    "Moxfield": f"4 {T} (PLST) ABC-12 *F* #Big #!Mine\n2 {B} (2X2) 40★\n\nSIDEBOARD:\n1 Rise // Fall (ABC) 3",
    "Archidekt": f"1x Bus (abc) 3 [Maybeboard{{noDeck}}{{noPrice}},Cars]\n4x {T} (abc) 12 *F* [A{{top}}] ^Own,#37d^\n"
    f"1x Rise (abc) 9 [Sideboard]\n2x {B} (abc) [Tools]\n1x Imp [Spare{{noDeck}}]",
    "Hearthstone": f"### Swamp\n# Class: Witch\n# Format: Wild\n#\n# 4x (1) {T}\n#   1x (2) Bus\n# 2x (3) {B}\n#\n"
    "AAECAZICBMQG5gXtA/0CDV9A==\n#\n# To use this deck, copy it",
    "Pokémon Live": f"Pokémon: 1\n4 {T} PR-SV 12 PH\n\nTrainer: 2\n2 {B} ABC TG40\n\nEnergy: 0\n\nTotal Cards: 6",
    "Pokémon Online": f"*** Deck List ***\n\n##Beasts - 4\n\n* 4 {T} ABC 12\n* 2 {B} ABC 4\n\nTotal Cards - 6",
    "Workstation": f"// Deck file\n    4 [ABC] {T}\n    2 [] {B}\nSB:  1 [ABC:3] Bus",
    "Forge": f"[metadata]\nName=Swamp\n[Main]\n4 {T}|ABC|1\n2 {B}|ABC\n[Sideboard]\n1 Bus",
    "comment headings": f"//Main\n4 {T}\n2 {B}\n\n//Sideboard\n1 Bus\n// for later\n1 Imp",
    "card numbers": f"4 {T} BT1-010\n2 {B} (OP01-001)",
    "Japanese": "デッキ名：沼\n【メイン】6枚\n■仲間 4枚\n・苔トロル　４枚 ※強い\n■道具（2）\n魔女の箒2\n合計：6枚",
    "Japanese sites": f"4 《苔トロル/{T}》\n2《魔女の箒》\n\nサイドボード（1）\n1「バス」",
    "half-width": "苔ﾄﾛﾙ x4\n２枚 魔女の箒",
    "spelling": "4 MOSS  TROLL\n1 witchs broom\n1 Witch’s-Broom",
    "counts after": f"- {T} 4\n• {B} - 1\n1. {B} (ABC) 40 x1",
    "more counts": f"x2 {T}\n(1) {T}\n{T} [1]\nmoss troll: 0\n2 copies of {B}",
    "columns": f'Count,Name\n4,"{T}"\n2,"{B}"',
    "types as headings": f"Allies\n4 {T}\n2 allies\n2 {B}\n6 cards",
    "counted headings": f"Swamp Folk (6)\n\nBeasts [4]\n4 {T}\n2 TOOLS\n2 {B}\n\n15 SIDEBOARD\n1 Bus",
    "a heading like a card": f"MOSS TROLL (4)\n4 {T}\n-----\n**Tools**\n2 {B}",
    "sideboard first": f"Sideboard (1):\n1 Bus\nMain Deck - 6\n4 {T}\n2 {B}",
    "groups in a sideboard": f"4 {T}\n2 {B}\n== My sideboard ==\nCars:\n1 Bus\n\nImps:\n1 Imp",
    "a sideboard taken out": f"4 {T}\n# Sideboard\n# 1 Bus\n2 {B}",
    "cards taken out": f"4 {T}\n# 2x (1) Bus\n\n2 {B}",
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_reads_the_same_in_any_shape(tmp_path, kind):
    deck, messages = listed(tmp_path, LISTS[kind])
    assert (Counter(deck.main), messages) == (DECK, [])
    entries = from_value(LISTS[kind].split("\n"), NOWHERE)
    assert reader(CARDS, Report()).from_node(entries).main == deck.main


@pytest.mark.parametrize(
    ("line", "name"),
    [
        *[("seance", "Séance"), ("aether the vast", "Æther, the Vast"), ("WARD", "WARD"), ("unit 2", "Unit 2")],
        *[("rise/fall", "Rise // Fall"), ("Rise // fall", "Rise // Fall"), ("Rise // good here", "Rise")],
        *[("Day", "Day // Night"), ("imp (red) (ABC) 3", "Imp (Red)"), ("Imp (ABC) 3", "Imp"), ("Bus // 2", "Bus")],
    ],
)
def test_the_closest_card_is_meant(tmp_path, line, name):
    deck, messages = listed(tmp_path, line)
    assert (deck.main, messages) == ([name], [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("2 ward", '"ward" could be "Ward" or "WARD"'),
        ("2 小鬼", 'could be "Imp" or "Goblin"'),
        ("Unit 3", 'could be 3 of "Unit", or a card named like "Unit 2"'),
        ("2 Rise // Fal", 'did you mean "Rise // Fall"?'),
        ("2 Rise // Fal (ABC) 12", 'did you mean "Rise // Fall"?'),
        ("2 Imp #3", 'did you mean "Imp #1"?'),
        ("2 Imp (redd)", 'did you mean "Imp (Red)"?'),
        ("4 Moss Trol (ABC) 12", 'named "Moss Trol"; did you mean "Moss Troll"?'),
        ("Moss Trol: 4", 'named "Moss Trol"; did you mean "Moss Troll"?'),
        ("苔トロール×4", 'did you mean "苔トロル"?'),
        *[
            (line, "no card named")
            for line in ("4 パス", "4 Bus+", "4 Bus EX", "4 Bus (Elite)", "4 Bus 12", "4 Dragon")
        ],
        *[(line, "no card named") for line in ("Dragon x4", "Moss Trol", "4 Dragon ABC 12", "Leader: Dragon")],
    ],
)
def test_a_doubtful_line_is_an_error(tmp_path, line, words):
    _, [message] = listed(tmp_path, f"{line}\n4 {T}")
    assert message.startswith("1 error: ")
    assert words in message


@pytest.mark.parametrize("text", ["2 Bus\nDragon\n2 Imp", "Dragon\nBus", "Dragon: 2\nBus: 2", "Bus (2)\nDragon (3)"])
def test_an_unknown_card_among_its_like_is_no_heading(tmp_path, text):
    _, [message] = listed(tmp_path, text)
    assert 'error: there is no card named "Dragon"' in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Beasts\n4 {T}\n2 {B}", '1 warning: no card is named "Beasts", so this line is read as a heading'),
        (f"Beasts: 7\n4 {T}\n2 {B}", "1 warning: this line is read as a heading; it says 7"),
        (f"4 {T}\n2 {B}\nTotal: 7", "3 warning: this line says 7, but the deck comes to 6"),
        (f"4 {T}\n2 {B}\nSideboard\n1 Dragon", '4 warning: there is no card named "Dragon"'),
        (f"4 {T}\nSideboard:\n1 Bus\n\nTools:\n2 {B}", "5 warning: the cards below are read as part of the deck"),
        (f"4 {T}\n2 {B}\nSideboard:\n1 Bus\nImps:\n1 Imp", "5 warning: the cards below are left out"),
    ],
)
def test_a_guess_is_warned_of(tmp_path, text, words):
    deck, [message] = listed(tmp_path, text)
    assert Counter(deck.main) == DECK
    assert message.startswith(words)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("60 Bus\n\n15 Imp", 60),
        ("40 Bus (AB) 1\n\n3 Imp (AB) 2", 40),
        ("40 Bus\n\n10 Imp", 50),
        ("60x Bus\n\n5x Imp", 65),
    ],
)
def test_an_empty_line_starts_a_sideboard_only_in_a_clients_export(tmp_path, text, size):
    deck, messages = listed(tmp_path, text)
    assert (len(deck.main), len(messages)) == (size, "Imp" not in deck.main)


def test_a_game_without_sections_takes_a_leader_and_an_extra_deck_as_part_of_the_deck(tmp_path):
    deck, _ = listed(tmp_path, f"Leader:\nBus\n\n4 {T}\nRunes:\nWard\nExtra Deck:\nImp\nSB: Rise\nMaybeboard\nUnit")
    assert list(deck) == deck.main == ["Bus", T, T, T, T, "Ward", "Imp"]


@pytest.mark.parametrize("text", ["", "# 4 Bus", "Deck\n", "0 Bus", "Sideboard\n2 Bus"])
def test_a_list_that_comes_out_empty_is_an_error(tmp_path, text):
    _, [message] = listed(tmp_path, text)
    assert message.startswith("1 error: this deck list has ")


@pytest.mark.parametrize(("entries", "errors"), [([], 0), (["0x Bus"], 0), (["Deck"], 1), (["Dragon", "2x Bus"], 1)])
def test_entries_may_be_empty_on_purpose_but_lose_no_card(entries, errors):
    reader(CARDS, report := Report()).from_node(from_value(entries, NOWHERE))
    assert report.errors == errors


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.text() | st.lists(st.sampled_from([*KNOWN, "SB:", "Deck", "//", "(AB) 1", *"3x×９ \n#:()[]-・枚"])).map("".join)
)
def test_any_text_gives_known_names_or_a_diagnostic(tmp_path_factory, text):
    names, _ = read(tmp_path_factory.getbasetemp(), text)
    assert set(names) <= set(KNOWN)
