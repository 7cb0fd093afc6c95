"""Plays the moves of a save."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tefuda._api import saves
from tefuda._api.match import Match
from tefuda._api.moves import Move
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import seat_name
from tefuda._sources.diagnostics import Error

if TYPE_CHECKING:
    from tefuda._api.game import Game

Outcomes = tuple[Any, ...]


def replay(game: Game, save: saves.Json, moves: int, exact: bool) -> tuple[Match, str | None]:
    """Plays a save's first `moves` as far as they are legal, and says why it stopped short, if it did.

    Unless `exact`, the rules may have changed, and chance follows the save only where it still fits.
    """
    origin = saves.origin_of(save)
    game._seat_count(origin.players, 0)
    if origin.given is None:
        if game._rules.uses_decks and len(origin.decks) != origin.players:
            raise saves.damaged("it lacks a deck for some seat")
        if missing := sorted({name for deck in origin.decks for name in deck} - set(game._rules.cards)):
            raise Error(f"this save has cards that the game no longer has: {', '.join(missing)}")
    match = _with_chance(lambda chance: game._begin(origin._replace(chance=chance)), origin.chance, exact)
    for number, saved in enumerate(save["moves"][:moves], 1):
        move = _saved_move(match, saved, exact)
        if move is None:
            text = " ".join([saved["verb"], ", ".join(map(str, saved.get("args", [])))]).strip()
            return match, f"move {number} ({saved.get('player')}: {text}) is not legal there"
        match = _with_chance(partial(_played, match, move, exact), tuple(saved.get("chance", ())), exact)
    return match, None


def _saved_move(match: Match, saved: saves.Json, exact: bool) -> Move | None:
    decision = match.decision
    if decision is None or saved.get("player") != seat_name(decision.player):
        return None
    fitting = [move for move in decision.moves if move.verb == saved["verb"] and move._names() == saved.get("args", [])]
    placed = [move for move in fitting if "places" not in saved or list(move.places) == saved["places"]]
    return next(iter(placed if exact else placed + fitting), None)


def _played(match: Match, move: Move, in_place: bool, chance: Outcomes) -> Match:
    match = match if in_place else match.copy()
    match._set_supplied(chance)
    match.play(move)
    return match


def _with_chance(step: Callable[[Outcomes], Match], outcomes: Outcomes, exact: bool) -> Match:
    try:
        match = step(outcomes)
    except Fault as fault:
        if fault.kind != "chance":
            raise
        if exact:
            raise saves.damaged(fault.diagnostics[0].message) from None
        match = step(())
    if exact and match._supplied:
        raise saves.damaged("it lists more outcomes of chance than the match had")
    match._set_supplied(())
    return match
