"""Card text in `cards`, `check`, the terminal and the log."""

import random
import re

import pytest

from modding_helpers import ROOT, run, run_json, write
from tefuda._api.interface import load, start
from tefuda._fronts.cli.board import Board
from tefuda._fronts.lsp.vocabulary import vocabulary
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._prose import card_text, disagreement
from tefuda._sources.bundled import bundled_games
from tefuda._sources.diagnostics import Report
from tefuda._tools.checking import find_mistakes
from tefuda._tools.text_checks import warn_of_missing_labels
from text_helpers import ORCHARD, rules_of

RURI = "When this is summoned, your opponent trashes the top card of their deck."


def warnings_of(folder, pack, game="duel", language=None):
    _, found = find_mistakes(game, [write(folder, "pack.yaml", pack)], {}, language=language)
    return [(each.line, each.message) for each in found]


def test_cards_gives_generated_text_whatever_is_written(tmp_path):
    pack = write(tmp_path, "pack.yaml", "format: 2\nreplace:\n  cards: [{name: Flare, text: Burn.}]")
    told = {each["name"]: each["text"] for each in run_json("cards", "duel", "--pack", pack, "--text")}
    assert (told["Flare"], told["Paper Fox"]) == ("Deal 2 damage to a spirit.", "")
    assert {"name": "Flare", "text": "精霊1体に2ダメージを与える。"} in run_json(
        "cards", "duel", "--text", "--language", "ja"
    )
    assert "    | Burn.\n" in run("cards", "duel", "--pack", pack).stdout


def test_cards_shows_text_unless_asked_for_skills():
    assert f"    | {RURI}\n" in (listing := run("cards", "digiko").stdout) and "after summon" not in listing
    assert "    | after summon this: mill 1 for opponent\n" in run("cards", "digiko", "--skills").stdout
    assert run("cards", "digiko", "--text", "--skills").exit_code == 2


def test_a_written_text_wins_in_the_languages_that_it_has(tmp_path):
    pack = write(tmp_path, "pack.yaml", "format: 2\nreplace:\n  cards: [{name: Flare, text: {en: Burn.}}]")
    rules = load("duel", [pack]).rules
    assert [card_text(rules, rules.cards["Flare"], each) for each in ("en", "ja")] == [
        "Burn.",
        "精霊1体に2ダメージを与える。",
    ]


def test_the_terminal_and_the_editor_show_it():
    game = load("digiko")
    assert f"  | {RURI}" in Board(game, "en").card_text(game.rules.cards["Cork Gun Ruri"]).splitlines()
    assert RURI in next(each for each in vocabulary(game.rules) if each.name == "Cork Gun Ruri").reads()


@pytest.mark.parametrize(
    ("skill", "text", "warned"),
    [
        ("wound target for 5", "Deal 2 damage to a spirit.", True),
        ("wound target for 5", "Deal 1 damage.", True),
        ("wound target for 1", "Deal two damage.", True),
        ("wound target for 5", "精霊１体に２ダメージ。", True),
        ("wound target for 5", "Burn a spirit for 3.", True),
        ("draw 2 for you", "Draw a card.", True),
        ("draw 2 for you", "カードを1枚引く。", True),
        ("target gets power +2 and health +1", "It gets +1 power and +2 health.", True),
        ("target gets power +2 and health +1", "攻撃力+1、体力+2。", True),
        ("wound target for 5", "Deal five damage to one spirit.", False),
        ("wound target for 5", "Burn it badly.", False),
        ("wound target for 1000", "Deal 1,000 damage.", False),
        ("if count(your.hand) > 2: draw 1 for you", "With 3 or more cards in hand, draw a card.", False),
        ("if random(1..6) > 3: draw 2 for you", "Roll a d6. On 4 to 6, draw two cards.", False),
    ],
)
def test_check_warns_of_written_numbers_that_disagree(tmp_path, skill, text, warned):
    pack = f'format: 2\nreplace:\n  cards:\n    - name: Flare\n      text: "{text}"\n      skills: |\n'
    pack += f"        after land this:\n          {skill}\n"
    found = warnings_of(tmp_path, pack)
    assert [(line, message.startswith('the text of "Flare"')) for line, message in found] == [(7, True)] * warned


@pytest.mark.parametrize("game", ["digiko", "yandere", "duel", "bazaar"])
def test_the_texts_written_for_the_first_edition_agree_with_their_skills(game):
    rules = rules_of(ROOT / "editions" / "1" / "games" / f"{game}.yaml")
    assert [texts for card in rules.cards.values() if (texts := disagreement(rules, card))] == []


def test_mistakes_in_wording_are_warnings_and_the_rest_is_used(tmp_path):
    pack = """format: 2
wording:
  played: [resolv]
  events:
    wond: "burn {target}"
    hurt: "{playr} bleeds"
    destroy: "break {card"
    draw: "{player} fetches {amount} scrolls"
  state: {tird: weary}
"""
    assert warnings_of(tmp_path, pack) == [
        (3, 'there is no event or action "resolv"; did you mean "resolve"?'),
        (5, 'there is no event or action "wond" to word; did you mean "wound"?'),
        (6, 'nothing can fill "{playr}" here; did you mean "player"?'),
        (7, 'a brace here opens or closes no slot; write each as "{name}"'),
        (9, 'there is no state that is true or false "tird" to word; did you mean "tired"?'),
    ]
    game = load("duel", [tmp_path / "pack.yaml"])
    assert card_text(game.rules, game.rules.cards["Ink Heron"], "en") == "When this arrives, fetch a scroll."
    assert game.rules.digest == rules_of("duel").digest


def test_the_wording_in_the_manual_is_used(tmp_path):
    [pack] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "text.md").read_text(encoding="utf-8"), re.DOTALL)
    assert warnings_of(tmp_path, f"format: 2\n{pack}") == []
    rules = load("duel", [tmp_path / "pack.yaml"]).rules
    assert card_text(rules, rules.cards["Fox's Invitation"], "en").endswith("It becomes rested.")


@pytest.mark.parametrize("game", bundled_games())
def test_a_bundled_game_lacks_no_japanese(game):
    warn_of_missing_labels(rules_of(game), "ja", report := Report())
    assert report.diagnostics == []


def test_check_lists_what_lacks_a_language_only_when_asked():
    assert not [each for each in run_json("check", ORCHARD)["diagnostics"] if "Japanese" in each["message"]]
    found = run_json("check", ORCHARD, "--pack", ORCHARD.with_name("orchard_wording.yaml"), "--language", "ja")
    lacking = {each["message"].partition(" has no Japanese")[0] for each in found["diagnostics"]}
    assert {"the title", 'the card "Bull"', 'the phase "work"', 'the word "autumn"', 'the choice "goods"'} <= lacking
    assert not {'the zone "hand"', 'the stat "price"', 'the word "spring"'} & lacking


@pytest.mark.parametrize("name", ["digiko", "yandere", "duel"])
def test_a_log_reads_as_sentences_that_tell_no_more_than_its_lines(name):
    game, chance = load(name), random.Random(0)
    match = start(game, 3, decks=list(game.rules.playable_decks)[-2:])
    while match.decision:
        match.play(chance.choice(list(match.decision.moves)))
    for language in ("en", "ja"):
        words = Wording(game.rules, language, IN_BROWSER)
        names = re.compile("|".join(re.escape(card.shown(language)) for card in game.rules.cards.values()))
        for line in match.log(0, language):
            sentence = words.sentence(line)
            assert set(names.findall(sentence)) <= set(names.findall(line.text))
            assert line.kind in ("turn", "phase") or not re.search("[:：{]", sentence)
            assert language == "en" or not re.search(r"[a-z]", re.sub(r"p\d", "", sentence))


def test_a_pending_event_reads_in_its_own_order():
    rules = rules_of("duel")
    held = {"event": "strike", "args": ["p1", "Paper Fox"]}
    told = [
        Wording(rules, each, IN_BROWSER).value(held, rules.variables["plans"].type.element, {}) for each in ("en", "ja")
    ]
    assert told == ["Paper Fox strikes p1", "折り紙狐がp1に打撃を与える"]
