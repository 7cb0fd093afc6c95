"""The lab's figures, its comparison of a variant, and its page."""

import json
import os
import re
from html.parser import HTMLParser
from random import Random
from string import Formatter

import pytest
from playwright.sync_api import sync_playwright

from tefuda._tools.lab.evenness import Evenness
from tefuda._tools.lab.intervals import Pairs, rate, side_of
from tefuda._tools.lab.words import sentences
from toy_race import run, run_json, write_race
from web_harness import chromium, launch

QUICK = "--jobs", 1, "--bot", "greedy:1"
HOSTILE = "<img src=x onerror=f()>&</svg>{0}"


def lab(game, folder, *words, games=120):
    return run_json("lab", game, "--games", games, *QUICK, "--out", folder / "out", *words)


def write_pack(folder, **parts):
    (folder / "pack.yaml").write_text(json.dumps({"format": 1, "game": "race", **parts}))
    return folder / "pack.yaml"


def figures_in(value):
    if isinstance(value, dict) and {"rate", "mean", "difference"} & set(value):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from figures_in(each)


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.source = (folder / "out" / "report.html").read_text(encoding="utf-8")
        self.feed(self.source[self.source.index("<body>") :])
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, text):
        self.texts += [text.strip()] * bool(text.strip())


@pytest.fixture(scope="module")
def starred(tmp_path_factory):
    """A race whose variant makes one card far too strong."""
    folder = tmp_path_factory.mktemp("starred")
    pack = write_pack(folder, replace={"cards": [{"name": HOSTILE, "pace": 12}]})
    return lab(write_race(folder, star=HOSTILE), folder, "--against", pack, games=150), folder


def test_the_report_opens_with_the_card_its_size_and_what_to_try(starred):
    variant = starred[0]["against"]["variant"]
    assert variant["flagged"][0] == {"name": HOSTILE, "flag": "overpowered"}
    assert not [card for card in variant["flagged"] if card["name"].startswith(("Even", "Twin"))]
    assert [(deck["deck"], deck["verdict"]) for deck in variant["decks"]] == [
        ("Hares", "strong"),
        ("Tortoises", "weak"),
    ]
    card, decks = (next(each for each in variant["findings"] if each["kind"] == k) for k in ("overpowered", "decks"))
    assert card is variant["findings"][0] and card["headline"] == f"{HOSTILE} is too strong"
    assert re.search(r"about \d\d more wins in 100 games", card["detail"]) and "pace (now 12)" in card["advice"]
    assert HOSTILE in decks["advice"] and re.fullmatch(r"tefuda tune \S+ --pack \S+pack.yaml", decks["command"])


def test_a_variants_findings_stay_apart_from_the_bases(starred):
    report, folder = starred
    assert HOSTILE not in [card["name"] for card in report["flagged"]]
    evenness = report["against"]["evenness"]["decks"]
    assert evenness["verdict"] == "less even" and evenness["base"]["gap"] < 0.15 < evenness["variant"]["gap"]
    for version in ("base", "variant"):
        assert f"{evenness[version]['best']['wins']['rate']:.0%}" in report["against"]["verdict"]
    variant, base = Page(folder).text.split("The base game, without the variant")
    assert variant.index("became less even") < variant.index("is too strong") and f"{HOSTILE} is too" not in base


def test_names_stay_text_and_the_page_needs_nothing_else(starred):
    report, folder = starred
    page = Page(folder)
    assert HOSTILE in page.texts and "circle" in page.tags and not {"img", "script", "link"} & set(page.tags)
    assert not {"src", "href", "onerror"} & page.attributes
    assert report == json.loads((folder / "out" / "report.json").read_text(encoding="utf-8"))


def test_every_figure_lies_in_its_interval_and_says_what_it_rests_on(starred):
    figures = [figure for figure in figures_in(starred[0]) if figure["games"]]
    assert len(figures) > 100
    assert all(figure["low"] <= next(iter(figure.values())) <= figure["high"] for figure in figures)
    for card in starred[0]["cards"]:
        assert card["lift"]["low"] > -1 and card["lift"]["games"] <= starred[0]["trial_games"] / 2 * len(card["copies"])


def test_the_keys_of_the_first_release_remain(starred):
    keys = """format game title packs options seed bots confidence interrupted notes games wins draws unfinished faults
        decisions even_share draw_rate decks matchups first_player length endings cards flagged untested_cards skill
        faulty_games against"""
    report = starred[0]
    assert set(keys.split()) <= set(report)
    assert {"changes", "pairs", "identical_pairs", "within_noise", "verdict", "measures"} <= set(report["against"])
    of_a_card = "name type drawn played_when_drawn actions win_when_drawn win_when_not_drawn lift flag"
    assert set(of_a_card.split()) <= set(report["cards"][0])


def test_the_page_fits_a_phone(starred):
    if chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this needs chromium on PATH")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 390, "height": 800})
        page.set_content(Page(starred[1]).source.replace("<details", "<details open"))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        boxes = page.eval_on_selector_all("circle", "all => all.map(dot => dot.getBoundingClientRect().toJSON())")
    assert len(boxes) > 20 and all(0 < box["left"] < box["right"] < 390 and box["width"] >= 8 for box in boxes)


def test_the_report_comes_in_japanese(tmp_path):
    words = "--games", 60, *QUICK, "--out", tmp_path / "out", "--language", "ja", "--against", "head_start=6"
    said = run("lab", write_race(tmp_path, star_pace=30), *words).stdout
    page = Page(tmp_path)
    assert "手番による差は広がりました" in said and "先手が有利です" in page.text and '<html lang="ja">' in page.source
    own = (
        "race Hares Tortoises Star Twin Slow Even Fast pace finish line exhaustion goal head start unused trouble fine"
    )
    known = f"{own} greedy mcts tefuda tune lab games against heuristic"
    left = {word for text in page.texts if not text.startswith("tefuda") for word in re.findall("[A-Za-z]{2,}", text)}
    assert left <= set(known.split())


def test_both_languages_fill_the_same_blanks():
    for key, texts in sentences().items():
        english, japanese = ({field for _, field, _, _ in Formatter().parse(text) if field} for text in texts)
        assert english == japanese, key


def test_a_game_against_itself_shows_no_difference(tmp_path):
    against = lab(write_race(tmp_path), tmp_path, "--against", "unused=1", games=30)["against"]
    assert against["within_noise"] and against["identical_pairs"] == against["pairs"] == 30
    assert {each["change"]["difference"] for each in against["measures"]} == {0}
    assert "about as even" in against["verdict"] and "within noise" in Page(tmp_path).text


def test_a_real_change_is_found_with_its_direction(tmp_path):
    report = lab(write_race(tmp_path), tmp_path, "--option", "head_start=6", "--against", "head_start=0", games=80)
    verdicts = {each["measure"]: each["verdict"] for each in report["against"]["measures"]}
    assert (verdicts["First player wins"], verdicts["Turns in a game"]) == ("lower", "higher")
    assert verdicts["Hares wins"] == "within noise" and not report["against"]["within_noise"]
    assert "The turn order became more even" in report["against"]["verdict"]


@pytest.mark.parametrize(
    ("base", "variant", "verdict"),
    [(62, 52, "more even"), (62, 10, "less even"), (62, 38, "about as even"), (50, 51, "about as even")],
)
def test_evenness_is_the_gap_whoever_leads(base, variant, verdict):
    evenness = Evenness()
    for game in range(600):
        won = game % 100 < base, game % 100 < variant
        evenness.add([("A", *won), ("B", not won[0], not won[1])])
    assert evenness.figures()["verdict"] == verdict


def test_a_pack_whose_card_is_in_no_deck_is_told_so_first_and_the_card_is_tried(tmp_path):
    pack = write_pack(tmp_path, cards=[{"name": "Rocket", "type": "runner", "pace": 12}])
    said = run("lab", write_race(tmp_path), "--pack", pack, "--games", 80, *QUICK, "--out", tmp_path / "out").stdout
    assert re.match("Note: No deck holds .*: Rocket", said) and "1. Rocket is too strong" in said
    assert Page(tmp_path).texts[1].startswith("No deck holds")


def test_a_change_to_a_card_in_no_deck_is_told_too(tmp_path):
    (tmp_path / "mine.txt").write_text("10 Fast 2\n")
    pack, decks = (
        write_pack(tmp_path, replace={"cards": [{"name": "Twin", "pace": 3}]}),
        ("Hares", tmp_path / "mine.txt"),
    )
    report = lab(write_race(tmp_path), tmp_path, "--against", pack, *(f"--deck={deck}" for deck in decks), games=4)
    assert report["against"]["variant"]["cards_in_no_deck"] == ["Twin"] and "Twin" in report["notes"][0]


def test_a_packs_new_deck_is_played_and_judged(tmp_path):
    deck = ["Rocket", *(f"{kind} {n}" for kind in ("Slow", "Even", "Fast") for n in range(1, 3))]
    pack = write_pack(tmp_path, cards=[{"name": "Rocket", "type": "runner", "pace": 12}], decks={"Rockets": deck})
    report = lab(write_race(tmp_path), tmp_path, "--against", pack, games=60)
    variant = report["against"]["variant"]
    assert {"name": "Rocket", "flag": "overpowered"} in variant["flagged"] and not variant["cards_in_no_deck"]
    assert variant["decks"][0]["deck"] == "Rockets" and "Rockets" in report["notes"][0]


def test_the_report_is_the_same_for_any_number_of_jobs(tmp_path):
    race, pages = write_race(tmp_path), []
    for jobs in (1, 2):
        run("lab", race, "--games", 50, "--players", 3, "--bot", "random", "--jobs", jobs, "--out", tmp_path / "out")
        pages.append([file.read_bytes() for file in sorted((tmp_path / "out").iterdir())])
    assert pages[0] == pages[1]


@pytest.mark.parametrize(("game", "games"), [("leduc", 1), ("crazy_eights", 4)])
def test_games_without_decks_and_tiny_runs(tmp_path, game, games):
    report = lab(game, tmp_path, games=games)
    assert report["games"] == games and report["decks"] == [] and report["flagged"] == []
    assert len(report["first_player"]["by_turn_order"]) == len(report["wins"])
    assert "too few games to judge any card" in Page(tmp_path).text


def test_one_deck_meets_all_the_others(tmp_path):
    (tmp_path / "mine.txt").write_text("10 Fast 2\n")
    report = lab(write_race(tmp_path), tmp_path, "--deck", tmp_path / "mine.txt", games=16)
    met = {each["against"]: each["wins"]["games"] for each in report["matchups"] if each["deck"] == "mine.txt"}
    assert met == {"Hares": 8, "Tortoises": 8}


@pytest.mark.parametrize(("change", "said"), [("gaol=3", 'did you mean "goal"'), ("none.yaml", "does not exist")])
def test_a_bad_variant_is_refused_before_anything_is_written(tmp_path, change, said):
    assert said in run("lab", write_race(tmp_path), "--against", change, "--out", tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()


def test_wilsons_interval_matches_known_values():
    assert [round(rate(50, 100)[end], 4) for end in ("low", "high")] == [0.4038, 0.5962]
    assert [round(rate(0, 10)[end], 4) for end in ("low", "high")] == [0, 0.2775]


def test_noise_is_called_a_difference_about_one_time_in_twenty():
    chance, alarms = Random(0), [0, 0]
    for _ in range(600):
        pairs = Pairs()
        for _ in range(100):
            pairs.add(chance.getrandbits(1), chance.getrandbits(1))
        alarms[0] += abs(side_of(pairs.rate_difference(1), 0))
        alarms[1] += abs(side_of(pairs.mean_difference(1), 0))
    assert all(15 <= count <= 45 for count in alarms)
