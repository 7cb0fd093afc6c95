"""A small game in either format and for any number of players, for trying one skill at a time."""

from pathlib import Path
from textwrap import dedent

import yaml

import tefuda
from tefuda._api.interface import load

RULES = """
game: arena
players: {min: 2, max: 4}
cards: arena_cards.yaml
card_types:
  unit: {stats: {power: number, health: number}, state: {wounds: 0}}
player_state: {life: 20, pet: card, club: list of card}
game_state: {story: list of text}
zones:
  deck: {seen_by: nobody, ordered: true}
  hand: {seen_by: owner}
  field: {seen_by: everyone, in_play: true}
  trash: {seen_by: everyone, takes_attachments: true}
terms:
  dying: your.field where it.wounds >= it.health
phases:
  dawn: {}
  main: {actions: [play, use, fight, slay, oust, end]}
actions:
  play: {with: {card: your.hand}, do: move card to your.field}
  use: {with: {card: your.hand}, do: show card to players, then: move card to your.trash}
  slay: {with: {victim: players.field}, do: destroy victim}
  oust: {with: {victim: opponents}, do: lose victim}
  fight:
    phrase: fight {attacker} against {target}
    with: {attacker: your.field, target: opponents.field}
    do: |
      together:
        wound attacker for target.power
        wound target for attacker.power
events:
  draw: {phrase: "draw {amount: number} for {player: player}", do: "move top(player.deck, amount) to player.hand"}
  wound: {phrase: "wound {card: card} for {amount: number}", do: card.wounds += amount}
  destroy: {phrase: "destroy {card: card}", do: move card to card.owner.trash}
  hurt: {phrase: "hurt {player: player} for {amount: number}", do: player.life -= amount}
  tell: {phrase: "tell {word: text}", do: "story += [word]"}
keywords:
  winged: {}
  quick: {}
rules:
  deaths: "whenever count(dying) > 0: destroy dying"
"""
GAME, CARDS = Path("arena.yaml").resolve(), Path("arena_cards.yaml").resolve()


def arena(format=2, rules=None, **cards):
    """Each card is its skills, or its entry. `rules` adds to the game's sections, and `Pawn` is a plain 1/1."""
    game = {"format": format, **yaml.load(RULES, yaml.CSafeLoader)}
    for section, more in (rules or {}).items():
        game[section] = game.get(section, {}) | more if isinstance(more, dict) else more
    entries = []
    for name, card in {"Pawn": "", **cards}.items():
        entry = {"name": name, "type": "unit", "power": 1, "health": 1}
        entry |= card if isinstance(card, dict) else {"skills": card}
        entries.append(entry | {"skills": dedent(entry.get("skills", "")).strip()})
    files = {GAME: game, CARDS: {"cards": entries}}
    texts = {path: yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False) for path, data in files.items()}
    return tefuda.Game(load(GAME, unsaved=texts))


def table(game, *sides, **more):
    """A match in the main phase, with a side for each seat."""
    seats = {f"p{number}": side for number, side in enumerate([*sides, {}, {}][: max(2, len(sides))], 1)}
    return game.start(given={"phase": "main", **seats, **more}, players=len(seats))


def played(match, *moves):
    for move in moves:
        match.play(move.split() if isinstance(move, str) else move)
        match.verify()
    return match


def story(match):
    return match.state()["shared"]["story"]


def lives(match):
    return [side["life"] for key, side in match.state().items() if key in ("p1", "p2", "p3", "p4")]


def cards_in(match, place):
    seat, zone = place.split(".")
    return [card["card"] for card in match.state()[seat][zone]]


def face(match, name):
    """The current values of the first card of that name in play."""
    sides = [side for side in match.state(detail=True).values() if isinstance(side, dict) and "field" in side]
    card = next(card for side in sides for card in side["field"] if card["card"] == name)
    return {**card["now"]["stats"], "keywords": card["now"]["keywords"]}


def offered(match):
    return [str(move) for move in match.decision.moves]
