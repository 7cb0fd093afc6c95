"""The lab finds what is there, and nothing that is not."""

import json
import re
from html.parser import HTMLParser
from random import Random

import pytest

from tefuda._tools.lab.intervals import Pairs, rate, side_of
from toy_race import run, run_json, write_race


def lab(game, folder, *words, games=300):
    return run_json("lab", game, "--games", games, "--jobs", 1, "--out", folder / "out", *words)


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
        self.feed((folder / "out" / "report.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, text):
        self.texts.append((self.lasttag, text))


def test_an_overpowered_card_is_flagged_and_its_name_stays_text(tmp_path):
    name = "<img src=x onerror=f()>&</svg>"
    report = lab(write_race(tmp_path, star_pace=12, star=name), tmp_path)
    assert report["flagged"][0] == {"name": name, "flag": "overpowered"}
    assert not [card for card in report["flagged"] if card["name"].startswith(("Even", "Twin"))]
    assert [(deck["deck"], deck["verdict"]) for deck in report["decks"]] == [
        ("Hares", "strong"),
        ("Tortoises", "weak"),
    ]
    assert report["cards"][0]["win_when_drawn"]["rate"] > 0.95 < report["cards"][0]["played_when_drawn"]["rate"]
    page = Page(tmp_path)
    assert {("text", name), ("th", f"{name} ")} <= set(page.texts)
    assert page.tags.count("svg") == 6 and not {"img", "script", "link"} & set(page.tags)
    assert not {"src", "href", "onerror"} & page.attributes
    assert report == json.loads((tmp_path / "out" / "report.json").read_text(encoding="utf-8"))


def test_equal_cards_are_not_flagged(tmp_path):
    race = write_race(tmp_path)
    cards = tmp_path / "cards.yaml"
    cards.write_text(re.sub(r'"pace": \d', '"pace": 2', cards.read_text()))
    report = lab(race, tmp_path, "--bot", "random", games=600)
    assert all(card["lift"] for card in report["cards"]) and report["flagged"] == []


def test_a_game_against_itself_shows_no_difference(tmp_path):
    report = lab(write_race(tmp_path), tmp_path, "--against", "unused=1", games=100)
    against = report["against"]
    assert against["within_noise"] and against["identical_pairs"] == against["pairs"] == 100
    assert {each["change"]["difference"] for each in against["measures"]} == {0}
    assert ("dd", against["verdict"]) in Page(tmp_path).texts and "within noise" in against["verdict"]
    figures = list(figures_in(report))
    assert len(figures) > 100
    for figure in figures:
        if figure["games"]:
            assert figure["low"] <= next(iter(figure.values())) <= figure["high"]


def test_a_real_change_is_found_with_its_direction(tmp_path):
    report = lab(write_race(tmp_path), tmp_path, "--against", "head_start=6", games=120)
    verdicts = {each["measure"]: each["verdict"] for each in report["against"]["measures"]}
    assert (verdicts["First player wins"], verdicts["Turns in a game"]) == ("higher", "lower")
    assert verdicts["Hares wins"] == "within noise" and not report["against"]["within_noise"]
    assert report["skill"][0]["verdict"] == "better"


def test_a_packs_new_deck_is_played_and_judged(tmp_path):
    pack = tmp_path / "rockets.yaml"
    rocket = {"name": "Rocket", "type": "runner", "pace": 12}
    deck = ["Rocket", *(f"{kind} {n}" for kind in ("Slow", "Even", "Fast") for n in range(1, 6))]
    pack.write_text(json.dumps({"format": 1, "game": "race", "cards": [rocket], "decks": {"Rockets": deck}}))
    report = lab(write_race(tmp_path), tmp_path, "--against", pack, games=200)
    variant = report["against"]["variant"]
    assert {"name": "Rocket", "flag": "overpowered"} in variant["flagged"]
    assert variant["decks"][0]["deck"] == "Rockets" and "Rockets" in report["notes"][0]


def test_the_report_is_the_same_for_any_number_of_jobs(tmp_path):
    race, pages = write_race(tmp_path), []
    for jobs in (1, 2):
        run("lab", race, "--games", 130, "--players", 3, "--jobs", jobs, "--out", tmp_path / "out")
        pages.append([file.read_bytes() for file in sorted((tmp_path / "out").iterdir())])
    assert pages[0] == pages[1]


@pytest.mark.parametrize(("game", "games"), [("leduc", 1), ("crazy_eights", 10)])
def test_games_without_decks_and_tiny_runs(tmp_path, game, games):
    report = lab(game, tmp_path, games=games)
    assert report["games"] == games and report["decks"] == [] and report["flagged"] == []
    assert len(report["first_player"]["by_turn_order"]) == len(report["wins"])


def test_one_deck_meets_all_the_others(tmp_path):
    (tmp_path / "mine.txt").write_text("10 Fast 2\n")
    report = lab(write_race(tmp_path), tmp_path, "--deck", tmp_path / "mine.txt", games=40)
    met = {each["against"]: each["wins"]["games"] for each in report["matchups"] if each["deck"] == "mine.txt"}
    assert met == {"Hares": 20, "Tortoises": 20}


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
