"""What skills read as: in a game that gives its words, and in one that gives none."""

import re
from pathlib import Path

import pytest
import yaml

from tefuda._api.interface import load
from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._prose import block_text, condition_text, generated_text, keyword_text, list_text, skills_text, telling
from tefuda._prose import english_forms as english
from tefuda._prose import japanese_forms as japanese
from tefuda._prose.phrases import PHRASES
from tefuda._prose.phrases.operations import OPERATION_PHRASES, TOLD_IN_CODE
from tefuda._sources.bundled import bundled_games
from tefuda._tools.fuzz.inventing import Daring, Vocabulary, inventions
from tefuda._tools.fuzz.strategies import drawn
from text_helpers import CODE, IDIOMS, LANGUAGES, ORCHARD, rules_of, texts, with_skills

READINGS = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("game", "model"), [("digiko", "Taiko Ponta"), ("duel", "Paper Fox")])
def test_skills_read_as_recorded(game, model):
    recorded = READINGS[game]
    told = texts(game, model, *(each["skills"] for each in recorded))
    assert told == [(each["en"], each["ja"]) for each in recorded]


def test_common_shapes_of_skill_read_as_a_player_would_say_them():
    told = texts("duel", "Paper Fox", *(each["skills"] for each in IDIOMS))
    assert told == [(each["en"], each["ja"]) for each in IDIOMS]


@pytest.mark.parametrize("packs", [[], ["orchard_wording.yaml"]])
def test_a_game_reads_without_its_wording_and_with_it(packs):
    rules = load(ORCHARD, [ORCHARD.with_name(each) for each in packs]).rules
    told = {name: {each: generated_text(rules, card, each) for each in LANGUAGES} for name, card in rules.cards.items()}
    assert told == READINGS["worded orchard" if packs else "orchard"]


@pytest.mark.parametrize("game", bundled_games())
def test_every_card_and_rule_of_a_bundled_game_reads_without_code(game):
    rules = rules_of(game)
    for language in LANGUAGES:
        cards = [generated_text(rules, card, language) for card in rules.cards.values() if card.skills or card.keywords]
        assert all(cards)
        assert not [text for text in cards if CODE.search(text) or (language == "ja" and re.search("[a-z]", text))]
        told = [skills_text(rules, each.skills, language) for each in rules.skill_owners]
        for routine in rules.routines:
            if isinstance(routine, tree.Effect):
                told.append(block_text(rules, routine.body, language))
            elif isinstance(routine, tree.Action):
                told += [list_text(rules, items, language) for _, items in routine.choices]
                told += [condition_text(rules, routine.test, language, holds=False)] if routine.test else []
        assert not [text for text in told if re.search(r"[{}\ue000-\uf8ff]|[a-z]_[a-z]", text)]


def test_invented_cards_read_without_code():
    game = Path(__file__).parent.parent / "staples_tools" / "tavern.yaml"
    invented = [each.card for each in drawn(inventions(Vocabulary(rules_of(game)), Daring.BOLD), 40, "0")]
    rules, cards = with_skills(game, [(each, each["skills"]) for each in invented if "skills" in each])
    told = [generated_text(rules, card, language) for card in cards if card for language in LANGUAGES]
    assert len(told) > 40
    assert not [text for text in told if not text or CODE.search(text)]


def test_a_keyword_with_no_reminder_is_told_from_its_skills():
    rules = load(ORCHARD).rules
    assert keyword_text(rules, "fertile", "en", 3) == "At the start of your turn, increase this card's apples by 3."


def test_a_condition_is_told_as_holding_or_as_failing():
    rules = rules_of("duel")
    [(_, items)] = rules.events["summon"].verb.perform.choices
    where = tree.opened(items.items)
    told = [condition_text(rules, where.test, each, {where.item: "X"}, holds) for each in LANGUAGES for holds in (1, 0)]
    assert told == [
        "X's cost is at most your oil",
        "X's cost is more than your oil",
        "Xのコストが自分の油以下である",
        "Xのコストが自分の油より大きい",
    ]


def subclasses(kind):
    return [each for each in vars(tree).values() if isinstance(each, type) and issubclass(each, kind) and each != kind]


def test_every_kind_of_node_has_its_wording():
    def told_by(kind, *ways):
        return any(way.dispatch(kind) is not way.dispatch(object) for way in ways)

    assert [each for each in subclasses(tree.Statement) if not told_by(each, telling.as_steps)] == [tree.Branch]
    assert not [each for each in subclasses(tree.Expr) if not told_by(each, telling.as_value, telling.as_group)]


def test_every_operation_has_its_wording():
    written = {name for name, each in OPERATIONS.items() if each.kind != "step"}
    assert written - {*OPERATION_PHRASES, *TOLD_IN_CODE} == set()
    assert {*OPERATION_PHRASES, *TOLD_IN_CODE} - set(OPERATIONS) == set()


def test_an_operation_with_no_wording_is_told_by_its_name(monkeypatch):
    for name in ("position", "turn", "controller", "is_out", "shuffle"):
        monkeypatch.delitem(OPERATION_PHRASES, name)
    skill = (
        "after arrive this if not this.controller is out:\n  shuffle your.deck\n  hurt you for position(this) + turn"
    )
    [(en, ja)] = texts("duel", "Paper Fox", skill)
    assert "its controller does not meet the condition “is out”" in en
    assert "shuffle your deck" in en and "X is the position of this card plus the turn" in en
    assert "自分の山札をshuffleし" in ja and not CODE.search(en + ja)


def test_both_languages_of_a_phrase_have_the_same_slots():
    # Each of these takes one thing in two forms, or needs no word for it in Japanese.
    unlike = {"is a", "any period", "for each in turn", "opponent"}
    slots = {
        key: [set(re.findall(r"\{\w*\}", each)) for each in both] for key, both in (PHRASES | OPERATION_PHRASES).items()
    }
    assert {key for key, (en, ja) in slots.items() if en != ja} == unlike


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("引く", "引いた 引き 引けない 引かれる"),
        ("捨てる", "捨てた 捨て 捨てられない 捨てられる"),
        ("送る", "送った 送り 送れない 送られる"),
        ("得る", "得た 得て 得られない 得られる"),
        ("失う", "失った 失い 失えない 失われる"),
        ("選ぶ", "選んだ 選び 選べない 選ばれる"),
        ("倒す", "倒した 倒し 倒せない 倒される"),
        ("撃つ", "撃った 撃ち 撃てない 撃たれる"),
        ("防ぐ", "防いだ 防ぎ 防げない 防がれる"),
        ("行く", "行った 行き 行けない 行かれる"),
        ("破壊する", "破壊した 破壊し 破壊できない 破壊される"),
    ],
)
def test_japanese_verbs(verb, forms):
    made = [japanese.past(verb), japanese.continuative(verb), japanese.impossible(verb), japanese.passive(verb)]
    assert made == forms.split()
    assert japanese.dictionary_form(made[0]) == {"行く": "行う"}.get(verb, verb)


def test_english_words():
    verbs = "draw scrap exile copy equip recast discard"
    participles = "drawn scrapped exiled copied equipped recast discarded"
    assert [english.participle(each) for each in verbs.split()] == participles.split()
    assert [english.verb_of(each, "") for each in participles.split()] == [*verbs.split()[:5], None, "discard"]
    nouns = {"ally": "allies", "witch": "witches", "wolf": "wolves", "SD": "SDs", "sheep": "sheep", "ox": "oxen"}
    assert {each: english.plural(each) for each in nouns} == nouns
    articles = ["a unit", "an event", "an SD", "a TAG", "an hour", "an 8"]
    assert [english.with_article(each.split()[1]) for each in articles] == articles


def test_a_skill_that_no_card_could_hold_is_not_told():
    [(en, _)] = texts("duel", "Paper Fox", "after arrive this:\n" + "  choose one_more from your.hand\n" * 300)
    assert en == "(This effect is too long to put into words.)"


def test_an_event_reads_as_its_line_in_the_log_whatever_its_names(tmp_path):
    pack = """format: 2
events:
  mend:
    phrase: "mend {量: number} for {人: player}"
    say: {en: "{人} heals {量} life", ja: "{人}は体力を{量}回復した"}
cards:
  - {name: Nurse, type: spirit, cost: 1, power: 1, health: 1, skills: "after mend for opponent: mend 量 for you"}
"""
    (tmp_path / "pack.yaml").write_text(pack, encoding="utf-8")
    rules = load("duel", [tmp_path / "pack.yaml"]).rules
    assert [generated_text(rules, rules.cards["Nurse"], language) for language in LANGUAGES] == [
        "When your opponent heals life, heal that much life.",
        "相手が体力を回復するとき、体力をその数だけ回復する。",
    ]
