"""Writes a position at the table as a scenario file that passes as it stands."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tefuda._api.interface import Fault, Match, PlayedMove, going_on, offered_again, seat_name
from tefuda._fronts.web.table import Table
from tefuda._sources.values import to_plain
from tefuda._tools.scenarios import scenario_file, step_for


def as_scenario(table: Table, at: int) -> str:
    """Inside an effect no position can be written, so it gives the last one and the moves since."""
    chapter = table.story.cut(at).chapters[-1]
    present = match = chapter.match
    start = chapter.moves
    while start and not _can_be_written(match):
        start -= 1
        match = chapter.cut(start).match
    origin, given = match.origin, match.origin.given
    if _can_be_written(match):
        # Started afresh, so that the steps name cards by this position's labels.
        match = going_on(match.game, match, given := match.position())
    steps = _steps(match.copy(), present.played[start:])
    if present.over or _can_be_written(present):
        steps.append({"expect": _expectation(present)})
    cards, home = table.edition.cards, neighbour(match)
    return scenario_file(
        match.game,
        f"{f'Turn {present.turn}' if present.turn else 'Before play'}, after {at} moves",
        seed=origin.seed,
        players=origin.players,
        given=given,
        decks=origin.decks,
        steps=steps,
        cards=to_plain(cards) if cards else None,
        folder=home and home.parent,
        comment=f'Keep this file beside "{home.name}", since its paths count from there.' if home else "",
    )


def neighbour(match: Match) -> Path | None:
    """The game's file, or else a pack. A scenario's paths count from beside it, so that a project can be moved."""
    rules = match.game.rules
    return next((path for path in map(Path, (rules.reference, *rules.packs)) if path.is_absolute()), None)


def _can_be_written(match: Match) -> bool:
    return match.between_actions and not match.fault


def _steps(match: Match, moves: Sequence[PlayedMove]) -> list[dict[str, Any]]:
    steps = []
    for played in moves:
        move = offered_again(match, played)
        assert move is not None
        steps.append(step_for(match, move))
        match.supplied = played.chance
        with suppress(Fault):  # only the last move can meet one
            match.play(move)
    return steps


def _expectation(match: Match) -> dict[str, Any]:
    state, zones = match.state(), match.game.rules.zones
    sides = [seat_name(seat) for seat in (*range(match.players), None)]
    counts = {side: {zone: len(state[side][zone]) for zone in zones if zone in state[side]} for side in sides}
    counts = {side: sizes for side, sizes in counts.items() if sizes}
    if match.over:
        return {"winner": "draw" if match.winner is None else sides[match.winner], **counts}
    return {"turn": state["turn"], "active": state["active"], "phase": state["phase"], **counts}
