"""Whether the lab names a card that was broken on purpose, and no card among equals.

    python benchmarks/lab_accuracy.py [--games 2000] [--jobs 0] [--only digiko] [--equal 20]

Each game gets eight plants, one at a time, on cards drawn by lot: four strong, two with their numbers taken away,
and two that cannot be played. Only the lab's trials of the decks that hold the card are played, as no other game
has a say in its lift.
"""

import argparse
import json
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from tefuda._api.interface import load
from tefuda._fronts.cli.lab import USUAL_GAMES
from tefuda._tools.lab.plan import TRADE, WITHHOLD, Plan
from tefuda._tools.lab.study import Study
from tefuda._tools.scaffold import new_game
from tefuda._tools.simulation.games import Setting
from tefuda._tools.simulation.running import play_all

KINDS = ("strong", "blank", "strong", "unplayable") * 2
NO_SKILL = {"skills": "-", "keywords": []}


def starter(kind, card):
    numbers = card.stats
    return {
        "strong": {"power": numbers["power"] + 3, "toughness": numbers["toughness"] + 2},
        "blank": {"power": 0, "toughness": 1, **NO_SKILL},
        "unplayable": {"cost": 9},
    }[kind]


def digiko(kind, card):
    return {
        "strong": {"check": 0, "power": 600, "guard": 600},
        "blank": {"power": 0, "guard": 0, **NO_SKILL},
        "unplayable": {"check": 20},
    }[kind]


def yandere(kind, card):
    stat = "attack" if card.type.name == "yandere" else "defence"
    barred = "always while in hand: forbid place this\nalways while in hand: forbid place_face_down this"
    return {"strong": {stat: 7}, "blank": {stat: 0, **NO_SKILL}, "unplayable": {"skills": barred}}[kind]


def duel(kind, card):
    numbers = card.stats
    return {
        "strong": {"cost": min(numbers["cost"], 3), "power": numbers["power"] + 3, "health": numbers["health"] + 3},
        "blank": {"power": 0, "health": 1, **NO_SKILL},
        "unplayable": {"skills": "always while in hand: forbid summon this"},
    }[kind]


def bazaar(kind, card):
    return {
        "strong": {"fame": card.stats.get("fame", 0) + 6},
        "blank": {"income": 0, "fame": 0, **NO_SKILL},
        "unplayable": {"price": 99},
    }[kind]


# How to break a card of each game, and the types that it is drawn from.
GAMES = {
    "starter": (starter, {"unit"}),
    "digiko": (digiko, {"character"}),
    "yandere": (yandere, {"yandere", "menhera"}),
    "duel": (duel, {"spirit"}),
    "bazaar": (bazaar, {"ware", "helper", "estate"}),
}


def trial(game, options, seed, card=None):
    """The lab's row for each card, and its pairs."""
    plan = Plan([game], options.games, seed, (), 2, ())
    study = Study(plan, 0)
    game.engine()

    def tells(fixture):
        holds = fixture.purpose == TRADE and (card is None or card in game.decks[fixture.deck_names[0]])
        return holds or fixture.purpose == WITHHOLD

    fixtures = list(filter(tells, plan.fixtures()))
    if stopped := play_all(Setting([game], cards=True, native=True), fixtures, study.add, options.jobs):
        raise stopped
    figures = study.card_figures()
    return {each["name"]: each for each in figures["cards"]}, figures["pairs"]


def plants(name, folder):
    """Yields the kind of each plant, its card, and the game with it."""
    source = new_game(folder / name) if name == "starter" else name
    (broken, types), game, pack = GAMES[name], load(source), folder / "plant.yaml"
    decks = game.decks.values() or [game.rules.decks["Caravan"].cards]
    names = sorted({each for deck in decks for each in deck if game.rules.cards[each].type.name in types})
    for kind, card in zip(KINDS, cycle(Random(name).sample(names, len(names))), strict=False):
        change = {"name": card, **broken(kind, game.rules.cards[card])}
        pack.write_text(json.dumps({"format": 2, "game": game.name, "replace": {"cards": [change]}}))
        yield kind, card, load(source, [pack])


def equal_game(folder):
    """The starter with ten units that differ only in name and in copies."""
    source = new_game(folder / "equal")
    cards = [{"name": f"Twin {n}", "type": "unit", "cost": 2, "power": 3, "toughness": 2} for n in range(10)]
    deck = [f"{1 + n % 3 + (n == 9)}x Twin {n}" for n in range(10)]
    for name, content in {"cards": cards, "decks": {"Twins": deck}}.items():
        (source.parent / "cards" / f"{name}.yaml").write_text(json.dumps({"format": 2, "game": "equal", name: content}))
    return load(source)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for flag, default in (("--games", USUAL_GAMES), ("--jobs", 0), ("--equal", 20)):
        parser.add_argument(flag, type=int, default=default)
    parser.add_argument("--only", nargs="*", choices=GAMES, default=list(GAMES))
    options, verdicts = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for name in options.only:
            for seed, (kind, card, game) in enumerate(plants(name, Path(folder))):
                rows, _ = trial(game, options, seed, card)
                row = rows.get(card, dict.fromkeys(("lift", "flag", "idle")))
                wanted = "overpowered" if kind == "strong" else "underpowered"
                verdict = {None: "missed", wanted: "right"}.get(row["flag"], "wrong")
                verdicts[verdict] += 1
                lift = "{difference:+.1%} ({low:+.1%} to {high:+.1%})".format(**row["lift"]) if row["lift"] else ""
                how = verdict + ", never played" * bool(row["idle"])
                print(f"{name:8} {kind:10} {card:24} {lift:28} {how}", flush=True)
        print(", ".join(f"{verdicts[each]} {each}" for each in ("right", "missed", "wrong")), flush=True)
        equal = equal_game(Path(folder))
        reports = [trial(equal, options, seed) for seed in range(options.equal)]
    false = sum(bool(pairs) or any(row["flag"] for row in rows.values()) for rows, pairs in reports)
    print(f"Equal cards: a false flag or pair in {false} of {len(reports)} reports")


if __name__ == "__main__":
    main()
