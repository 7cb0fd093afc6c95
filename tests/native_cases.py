"""Games that try the native engine hard, and the comparison of the two engines on them."""

import math
import os
import re
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
import yaml

import runaways
from release_pages import DOCS
from tefuda._api.interface import load, restore, start
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.engines import bot_move
from tefuda._tools.fuzz.batches import Batch, play_batch
from tefuda._tools.fuzz.decks import DeckBuilder
from tefuda._tools.fuzz.inventing import Daring, Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.strategies import drawn
from tefuda._tools.simulation.batches import play_games
from tefuda._tools.simulation.games import Fixture, Setting

HERE = Path(__file__).parent
needs_gcc = pytest.mark.skipif(
    not (os.environ.get("CI") or (sys.platform == "linux" and shutil.which("gcc"))), reason="needs gcc on Linux"
)
# Each bot, with its number of games and of decisions in each.
USUAL_TRIALS = (("random", 6, 400), ("greedy", 1, 120), ("mcts:50", 1, 5))


def written(game, cards, **more):
    """A game from its data or its text."""
    with TemporaryDirectory() as folder:
        for name, data in {"game": game, "cards": {"cards": cards, **more}}.items():
            text = data if isinstance(data, str) else yaml.safe_dump(data, sort_keys=False)
            Path(folder, f"{name}.yaml").write_text(text, encoding="utf-8")
        return load(Path(folder, "game.yaml"))


def cookbook():
    """`duel` with a card for every recipe that is a skill, and the cards that its scenarios add."""
    scenarios = yaml.load((HERE / "engine" / "cookbook.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    page, cards = (DOCS / "cookbook.md").read_text(encoding="utf-8"), []
    for title, skills in re.findall(r"\n### (.*)\n(?:(?!```|\n###)[\s\S])*```skill\n([\s\S]*?)```", page):
        first, is_spell = scenarios[title][0], bool(re.search("after (resolve|land) this", skills))
        card = {"name": f"Recipe {len(cards)}", "type": "spell" if is_spell else "spirit", "skills": skills}
        card |= {"aimed": True} if "after land this" in skills else {}
        card |= first.get("sample", {}) | {"name": card["name"], "cost": 1}
        cards.append(({"power": 2, "health": 3} if card["type"] == "spirit" else {}) | card)
        cards[-1]["skills"] = skills.replace('"Sample"', f'"{card["name"]}"')
        cards += [each for each in first.get("cards", []) if all(each["name"] != other["name"] for other in cards)]
    with TemporaryDirectory() as folder:
        Path(folder, "pack.yaml").write_text(yaml.safe_dump({"format": 2, "cards": cards}), encoding="utf-8")
        return load("duel", [Path(folder, "pack.yaml")]), [card["name"] for card in cards]


def invented(name, daring, count, seed):
    game = load(name)
    game, kept = with_inventions(game, drawn(inventions(Vocabulary(game.rules), daring), count, seed))
    assert kept
    return game.with_budget(1_000_000), list(kept)


def seated(game, seed, players, featured):
    """The game's decks by turns, with half of each given over to the featured cards."""
    chance, decks = Random(seed), list(game.decks.values())
    for _ in range(players if game.rules.uses_decks else 0):
        deck = chance.choice(decks)
        guests = chance.sample(featured, min(len(featured), 6))
        main = [chance.choice(guests) if guests and chance.random() < 0.5 else name for name in deck.main]
        yield DeckCards.of({"main": main} | {section: deck.section(section) for section in deck.sections})


def compared(game, featured=(), trials=USUAL_TRIALS, first_seed=0):
    """The games that came out differently, and the share of the sound ones that were played natively."""
    fixtures, counts = [], game.rules.seats
    for bot, games, decisions in trials:
        for seed in range(first_seed, first_seed + games):
            players = counts[seed % len(counts)]
            decks = tuple(seated(game, seed, players, list(featured)))
            fixtures.append(Fixture(seed, decks, (bot,) * players, legal=not featured, most_decisions=decisions))
    return compared_on(game, fixtures)


def compared_on(game, fixtures):
    game.engine()
    native, python = (play_games(Setting([game], True, True, native=each), fixtures) for each in (True, False))
    pairs = zip(fixtures, native, python, strict=True)
    different = [
        (fixture.bots[0], fixture.seed) for fixture, one, other in pairs if one._replace(native=False) != other
    ]
    sound = [each.native for each in native if each.result != "fault"]
    return different, sum(sound) / max(1, len(sound))


def on_bundled(name):
    return compared(load(name))


def on_oddities():
    game = load(HERE / "oddities.yaml").with_budget(2_000_000)
    return compared(game, game.rules.cards, (("random", 45, 120), ("greedy", 6, 50), ("mcts:50", 1, 4)))


def without_a_heuristic():
    game = load("leduc")
    game.rules.heuristic = None
    return compared(game, trials=(("greedy", 5, 50), ("mcts:100", 3, 50)))


def on_crossing_clues():
    """Random partners give hints that cross, and the bot has to remember them."""
    fixtures = [Fixture(seed, (), ("greedy:2", "random"), most_decisions=60) for seed in range(8)]
    return compared_on(load("hanabi", options={"fuse_tokens": 30}), fixtures)


def with_cards_withheld():
    game = load("bazaar")
    barred = frozenset(sorted(game.rules.cards)[::2]), frozenset()
    seats = [(game.seating((), 2), (bot,) * 2) for bot in ("random", "random", "greedy:1")]
    return compared_on(game, [Fixture(n, *each, withheld=barred, most_decisions=120) for n, each in enumerate(seats)])


def on_cookbook():
    game, names = cookbook()
    return compared(game.with_budget(400_000), names, (("random", 25, 100), ("greedy", 3, 50)))


def on_invented(name, daring):
    return compared(*invented(name, Daring[daring], 12, "0"), (("random", 12, 150), ("greedy", 2, 60)))


def on_a_wide_game():
    """It has more zones, stats and cards than a word has bits."""
    stats = {f"stat{n}": "number" for n in range(70)}
    game = {
        "format": 2,
        "game": "wide",
        "players": 2,
        "cards": "cards.yaml",
        "card_types": {"unit": {"state": dict.fromkeys(stats, 0)}},
        "zones": {f"zone{n}": {"seen_by": "everyone"} for n in range(70)}
        | {
            "deck": {"seen_by": "nobody", "ordered": True, "starts_with": "chosen_deck"},
            "hand": {"seen_by": "owner"},
            "field": {"seen_by": "everyone", "in_play": True},
        },
        "setup": "for each player in players:\n  show player.deck to players\n  shuffle player.deck",
        "phases": {"main": {"at_start": "move top(your.deck, 2) to your.hand", "actions": ["play", "end"]}},
        "actions": {"play": {"with": {"card": "your.hand"}, "do": "move card to your.field\nyour.score += card.stat0"}},
        "rules": {"closing": "when turn ends if turn >= 12: finish"},
        "heuristic": "your.score - opponent.score",
    }
    skill = "always: your.field gets stat{} +(this.stat{} + 1)"
    cards = [{"name": f"Card {n}", "type": "unit", "skills": skill.format(n % 69, n % 69 + 1)} for n in range(80)]
    wide = written(game, cards, decks={"All": [card["name"] for card in cards]})
    return compared(wide, trials=(("random", 3, 60), ("greedy", 1, 20)))


LIMITS = {
    "division": ("after go: your.score = 1 / (turn - 1)", "division by zero"),
    "a product": ("after go:\n  your.score = 9\n  repeat 70 times: your.score = your.score * your.score", "grew past"),
    "a stat": ("after go: repeat 70 times: this gets power *7", "grew past"),
    "a span": ("after go: your.score = count(1..10000 * turn + 1)", "more than 10,000 numbers"),
    "a list": ("after go: your.score = count((1..6000 * turn) + (1..6000))", "list grew past"),
    "subsets": ("after go: your.score = count(subsets(1..30 * turn, 5))", "ways to take"),
    "nobody": ("after go: first(players where it.score > 0).score = 1", "is nothing"),
    "an empty pick": ("after go: your.score = random(1..turn - 1)", "empty list"),
    "an unknown card": ('after go: create first(["Z"] where turn > 0) in your.field', 'no card is named "Z"'),
}


def on_limits():
    """Each card breaks one limit on the first `go`."""
    skills = runaways.RUNAWAYS | {name: skill for name, (skill, _) in LIMITS.items()}
    cards = [{"name": name, "power": 1, "skills": skill} for name, skill in {"A": "", "B": "", **skills}.items()]
    cards = [card | {"skills": card["skills"].replace('"A"', f'"{card["name"]}"')} for card in cards]
    rules = runaways.GAME.replace("in_play: true}", "in_play: true, starts_with: chosen_deck}")
    setup = 'setup: |\n  for each player in players:\n    create 40 "B" in player.deck\n'
    game = written(rules + setup, cards).with_budget(300_000)
    fixtures = [
        Fixture(1, (DeckCards.of({"main": [name]}),) * 2, ("random",) * 2, most_decisions=30) for name in skills
    ]
    outcomes = play_games(Setting([game], native=True), fixtures)
    return compared_on(game, fixtures)[0], {name: each.ending for name, each in zip(skills, outcomes, strict=True)}


def fuzzed(name):
    game = load(name)
    shared = game, DeckBuilder(game).bases
    return [play_batch(shared, Batch("0", 24, math.inf, native=each, audited_share=0.05)) for each in (False, True)]


def at_a_table():
    """The moves of each engine, in a match that is restored from its save each time, and how often C was asked."""
    game, found, asked = load("goofspiel"), [], []
    choose = game.engine().choose
    game.engine().choose = lambda *args: asked.append(index := choose(*args)) or index
    for wish in ("python", "native"):
        match, moves = start(game, 3), []
        with patch.dict(os.environ, TEFUDA_ENGINE=wish):
            for number in range(6):
                match = restore(game, match.save())
                match.turn_to(match.waiting_for[-1])
                moves.append(bot_move(match, "mcts:30", 10**20 + number).index)
                match.play_index(moves[-1])
        found.append(moves)
    return *found, len([index for index in asked if index is not None])


def with_one_number_changed_natively():
    game = load("duel")
    game.changed_stats = {("Paper Fox", "power"): 9}
    return compared(game, ["Paper Fox"], (("random", 6, 400),))
