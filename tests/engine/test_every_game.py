"""What must hold in every game. A new game gets these tests by being in games/."""

import json
import random
import re
from collections import Counter
from functools import cache

import pytest

from tefuda import load
from tefuda._api.public import unwrapped
from tefuda._sources.bundled import ROOT, bundled_games

pytestmark = pytest.mark.usefixtures("loaded_once")
GAMES = list(bundled_games())
DECISIONS = 400


def cards_in(position):
    def names(cards):
        for card in cards:
            if isinstance(card, dict) and "card" in card:
                yield card["card"]
                yield from names(card.get("attached", []))

    sides = [side for seat, side in position.items() if re.fullmatch(r"p\d+|shared", seat)]
    return Counter(name for side in sides for zone in side.values() if isinstance(zone, list) for name in names(zone))


@cache
def rule_text(name):
    return "".join(map(str, load(name).cards)) + bundled_games()[name].read_text("utf-8")


def finish(match, seed):
    chooser = random.Random(seed)
    while not match.over:
        match.play(chooser.choice(match.decision.moves))
        match.verify()
    return match.state()


@pytest.mark.parametrize("name", GAMES)
def test_random_games_copy_save_and_replay(name):
    """A dozen games, or fewer where they are long."""
    chance, decisions = random.Random(name), 0
    for _ in range(12):
        if decisions < DECISIONS:
            decisions += copied_saved_and_replayed(name, chance.getrandbits(32), chance.randint(0, 60), chance)


def copied_saved_and_replayed(name, seed, pause, seating):
    game = load(name)
    players = seating.choice(unwrapped(game).rules.seats)
    decks = [seating.choice(list(game.decks)) for _ in range(players)] if game.decks else None
    match, chooser = game.start(seed, decks=decks, players=players), random.Random(seed)
    dealt = cards_in(match.state())
    for _ in range(pause):
        if not match.over:
            match.play(chooser.choice(match.decision.moves))
    here, restored = match.state(), game.restore(match.save())
    assert json.loads(json.dumps(here)) == restored.state() == here

    for seat in range(players):
        guess = match.resample(seat, seed)
        assert guess.view(seat) == match.view(seat) and cards_in(guess.state()).total() == cards_in(here).total()
        # A card that left the game unseen may be guessed to be any other.
        assert not cards_in(guess.state()) - cards_in(here) - (dealt - cards_in(here)) or "create " in rule_text(name)

    ending = finish(match.copy(), seed)
    assert match.state() == here
    if unwrapped(match).between_actions:
        assert finish(game.start(seed, given=match.position()), seed) == ending
    assert finish(restored, seed) == finish(match, seed) == ending
    assert restored.save() == match.save() and restored.log() == match.log()
    if not re.search(r"\b(create|remove) ", rule_text(name)):
        assert cards_in(ending) == dealt
    return len(json.loads(match.save())["moves"])


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_game_has_no_warnings(name):
    assert load(name).warnings == []


def test_the_engine_knows_no_game():
    """Ordinary English, such as `hand` or `draw`, cannot be told from a game's word, so it is left out."""
    words = {
        "persona",
        "asleep",
        "menhera",
        "yukimaru",
        "janken",
        "pierce",
        "hunter",
        "mill",
        "leduc",
        "mana",
    }
    for name in GAMES:
        rules = unwrapped(load(name)).rules
        declared = [*rules.zones, *rules.fields, *rules.keywords, *rules.events, *rules.rules, *rules.types]
        words |= {word for word in declared if "_" in word} | {card for card in rules.cards if " " in card}
    words |= {"digiko", "yandere", "crazy_eights"}
    files = [
        file
        for folder in ("interpreter", "grammar")
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    ]
    texts = {file: file.read_text(encoding="utf-8").lower() for file in files}
    found = {
        (file.name, word)
        for file, text in texts.items()
        for word in map(str.lower, words)
        if word in text and re.search(rf"\b{re.escape(word)}\b", text)
    }
    assert len(files) > 50 and not found
