"""Small positions in the battle game, for testing the engine."""

import random

import tefuda
from tefuda._api.interface import load
from tefuda._api.public import unwrapped
from tefuda._sources.diagnostics import Report
from tefuda._sources.yaml_file import dump_yaml, parse_yaml


def character(name, skills="", power=100, guard=100, **more):
    stats = {"persona": name, "colour": "red", "check": 0, "power": power, "guard": guard}
    return {"name": name, "type": "character", **stats, "skills": skills, **more}


def event(name, *effect):
    skills = "after use_event this:\n" + "".join(f"  {line}\n" for line in effect)
    return {"name": name, "type": "event", "colour": "red", "check": 0, "skills": skills}


def game_with(*cards, packs=(), options=None):
    listed = parse_yaml(dump_yaml([character("Extra"), *cards]), "cards.yaml", Report())
    return tefuda.Game(load("digiko", packs, options, cards=listed))


def game_of(match):
    return tefuda.Game(unwrapped(match).game)


def position(game, p1=None, p2=None, seed=0, **more):
    sides = {seat: {"deck": ["20x Extra"], **(zones or {})} for seat, zones in (("p1", p1), ("p2", p2))}
    return game.start(seed, given={"turn": 3, "phase": "main", **sides, **more})


def play(match, *moves):
    """Plays each move, passing on the optional choices before and after it."""
    for move in moves:
        while match.find(move) is None and not unwrapped(match).between_actions and match.find("pass"):
            match.play("pass")
        match.play(move)
    while not match.over and not unwrapped(match).between_actions and match.find("pass"):
        match.play("pass")
    match.verify()
    return match


def names(match, seat, zone):
    return [card["card"] for card in match.state()[seat][zone]]


def now(match, name):
    """The current values of the first card of that name in play."""
    state = match.state(detail=True)
    card = next(card for seat in ("p1", "p2") for card in state[seat]["field"] if card["card"] == name)
    return {**card["now"]["stats"], "keywords": card["now"]["keywords"]}


def moves(match):
    return [str(move) for move in match.decision.moves]


def random_play(match, seed, most=3000):
    """Yields the match before each move, and once more at the end."""
    chooser = random.Random(seed)
    for _ in range(most):
        yield match
        if match.over:
            return
        match.play(chooser.choice(match.decision.moves))
