"""Writes moves as steps, and steps as a scenario file."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tefuda._api.game import Game
from tefuda._api.match import Match
from tefuda._api.moves import Move
from tefuda._model.types import Type
from tefuda._runtime.program import seat_name
from tefuda._runtime.spelling import spell, word
from tefuda._sources.diagnostics import Error
from tefuda._sources.shape import FORMAT
from tefuda._sources.yaml_file import dump_yaml
from tefuda._tools.scenarios.matching import fitting


def step_for(match: Match, move: Move) -> dict[str, Any]:
    """A step that picks exactly this move: by names if they do, else by places, else by `nth`."""
    decision = match.decision
    if decision is None or move not in decision.moves:
        raise Error(f'"{move}" is not a legal move now')
    offered = move if move._among._raws is decision.moves._raws else match.find(move)
    assert offered is not None
    names = offered._names()
    places = [place or name for place, name in zip(offered.places, names, strict=True)]
    for args in (names, places):
        found = [each._raw for each in fitting(match, [move.verb, *map(word, args)], match._labels)]
        if found[:1] == [offered._raw]:
            break
    written = [
        _as_list(offered, value, type) if type.kind == "list" else "nothing" if arg is None else arg
        for arg, (value, type) in zip(args, offered._typed(), strict=True)
    ]
    nth = found.index(offered._raw) + 1
    step = {seat_name(decision.player): [move.verb, *written] if written else move.verb}
    return step | {"nth": nth} if nth > 1 else step


def _as_list(move: Move, value: Any, type: Type) -> Any:
    if type.kind == "list":
        return [_as_list(move, item, type.element) for item in value]
    return word(spell(move._among._state, value, type))


def scenario_file(
    game: Game,
    name: str,
    *,
    seed: int,
    players: int | None,
    given: Mapping[str, Any] | None = None,
    decks: Sequence[str | Sequence[str]] | None = None,
    steps: Sequence[Mapping[str, Any]],
    cards: Sequence[Mapping[str, Any]] | None = None,
    folder: str | Path | None = None,
    while_legal: bool = False,
    audit: bool = False,
    comment: str = "",
) -> str:
    """The text of a file with one scenario. Its paths count from `folder`, or else are absolute."""
    rules = game._rules
    scenario: dict[str, Any] = {"name": name, "seed": seed} | ({"players": players} if players else {})
    scenario |= {key: True for key, wanted in (("while_legal", while_legal), ("audit", audit)) if wanted}
    if given is None:
        scenario["decks"] = [deck if isinstance(deck, str) else _counted(deck) for deck in decks or ()]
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


def _counted(deck: Sequence[str]) -> list[str]:
    return [f"{count}x {name}" if count > 1 else name for name, count in Counter(deck).items()]


def _from(folder: str | Path | None, path: str) -> str:
    try:
        return Path(path if folder is None else os.path.relpath(path, Path(folder).resolve())).as_posix()
    except ValueError:  # on another drive
        return path
