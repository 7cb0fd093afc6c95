"""Writes moves as steps, and steps as a scenario file."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tefuda._api.interface import Game, Match, Move, seat_name, word
from tefuda._sources.deck_cards import DeckCards, counted
from tefuda._sources.shape import FORMAT
from tefuda._sources.yaml_file import dump_yaml
from tefuda._tools.scenarios.matching import fitting


def step_for(match: Match, move: Move) -> dict[str, Any]:
    """A step that picks exactly this move: by names if they do, else by places, else by `nth`."""
    offered = match.legal(move)
    for by_place in (False, True):
        places = [str(place) if place and by_place and not place.in_pool else None for place in offered.places]
        words = [place or word(name) for place, name in zip(places, offered.names, strict=True)]
        found = fitting(match, [move.verb, *words], match.labels)
        if found and found[0].does_the_same(offered):
            break
    nth = next(number for number, each in enumerate(found, 1) if each.does_the_same(offered))
    args = [place or arg for place, arg in zip(places, offered.written, strict=True)]
    step = {seat_name(offered.player): [move.verb, *args] if args else move.verb}
    return step | {"nth": nth} if nth > 1 else step


def scenario_file(
    game: Game,
    name: str,
    *,
    seed: int,
    players: int | None,
    given: Mapping[str, Any] | None = None,
    decks: Sequence[str | DeckCards] | None = None,
    steps: Sequence[Mapping[str, Any]],
    cards: Sequence[Mapping[str, Any]] | None = None,
    folder: str | Path | None = None,
    while_legal: bool = False,
    audit: bool = False,
    comment: str = "",
) -> str:
    """The text of a file with one scenario. Its paths count from `folder`, or else are absolute."""
    rules = game.rules
    scenario: dict[str, Any] = {"name": name, "seed": seed} | ({"players": players} if players else {})
    scenario |= {key: True for key, wanted in (("while_legal", while_legal), ("audit", audit)) if wanted}
    if given is None:
        scenario["decks"] = [deck if isinstance(deck, str) else deck.written(counted) for deck in decks or ()]
    else:
        scenario["given"] = dict(given)
    top = {
        "format": FORMAT,
        "game": _from(folder, rules.reference) if os.path.isabs(rules.reference) else rules.reference,
        "packs": [_from(folder, pack) for pack in rules.packs],
        "options": {key: each.value for key, each in rules.options.items() if each.value != each.default},
        "cards": [dict(card) for card in cards or ()],
        "scenarios": [scenario | {"steps": [dict(step) for step in steps]}],
    }
    lines = ("".join(char if char.isprintable() else " " for char in line) for line in comment.splitlines())
    heading = "".join(f"# {line}".rstrip() + "\n" for line in lines)
    return heading + dump_yaml({key: value for key, value in top.items() if value})


def _from(folder: str | Path | None, path: str) -> str:
    try:
        return Path(path if folder is None else os.path.relpath(path, Path(folder).resolve())).as_posix()
    except ValueError:  # on another drive
        return path
