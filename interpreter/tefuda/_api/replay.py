"""Plays the moves of a save."""

from collections.abc import Callable
from functools import partial

from tefuda._api.earlier import game_for
from tefuda._api.game import Game
from tefuda._api.match import Match, begin
from tefuda._api.moves import Move
from tefuda._api.records import Outcomes, PlayedMove
from tefuda._api.saves import Save, damaged
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import seat_name
from tefuda._sources.diagnostics import Error


def restore(game: Game, save: Save) -> Match:
    """The very match that was saved. Raises `Error` if the save is damaged, or the rules have since changed.

    Its game is another if `game` is bundled, and a release has changed it.
    """
    game = game_for(game, save)
    if changes := "; ".join(save.differences(game.rules)):
        if save.name not in (None, game.name):
            raise Error(f'this is a match of "{save.name}", not of "{game.name}"')
        raise Error(f"this match was saved under other rules, and would not replay the same; changed since: {changes}")
    match, damage = _replay(game, save, len(save.moves), exact=True)
    if damage:
        raise damaged(damage)
    match.supplied = save.supplied
    return match


def replay(game: Game, save: Save, moves: int) -> tuple[Match, str | None]:
    """Plays a save's first `moves` as far as they are legal, and says why it stopped short, if it did.

    The rules may have changed, so chance follows the save only where it still fits.
    """
    return _replay(game, save, moves, exact=False)


def _replay(game: Game, save: Save, moves: int, exact: bool) -> tuple[Match, str | None]:
    origin = save.origin
    game.seat_count(origin.players)
    if origin.given is None:
        if game.rules.uses_decks and len(origin.decks) != origin.players:
            raise damaged("it lacks a deck for some seat")
        if missing := sorted({name for deck in origin.decks for name in deck} - set(game.rules.cards)):
            raise Error(f"this save has cards that the game no longer has: {', '.join(missing)}")
        if missing := sorted({name for deck in origin.decks for name in deck.sections} - set(game.rules.sections)):
            raise Error(f"this save has decks with sections that the game no longer has: {', '.join(missing)}")
    match = _with_chance(lambda chance: begin(game, origin._replace(chance=chance)), origin.chance, exact)
    for number, saved in enumerate(save.moves[:moves], 1):
        move = offered_again(match, saved, exact)
        if move is None:
            text = f"{saved.verb} {', '.join(map(str, saved.names))}".strip()
            return match, f"move {number} ({seat_name(saved.seat)}: {text}) is not legal there"
        match = _with_chance(partial(_played, match, move, exact), saved.chance, exact)
    return match, None


def offered_again(match: Match, played: PlayedMove, exact: bool = True) -> Move | None:
    """The legal move that is this one. Unless `exact`, its cards may lie elsewhere."""
    if played.seat in match.waiting_for:
        match.turn_to(played.seat)
    decision = match.decision
    if decision is None or played.seat != decision.player:
        return None
    fitting = [move for move in decision.moves if move.verb == played.verb and move.names == played.names]
    placed = [move for move in fitting if (move.places + move.listed_places)[: len(played.places)] == played.places]
    return next(iter(placed if exact else placed + fitting), None)


def _played(match: Match, move: Move, in_place: bool, chance: Outcomes) -> Match:
    match = match if in_place else match.copy()
    match.supplied = chance
    match.play(move)
    return match


def _with_chance(step: Callable[[Outcomes], Match], outcomes: Outcomes, exact: bool) -> Match:
    try:
        match = step(outcomes)
    except Fault as fault:
        if fault.kind != "chance":
            raise
        if exact:
            raise damaged(fault.diagnostics[0].message) from None
        match = step(())
    if exact and match.supplied:
        raise damaged("it lists more outcomes of chance than the match had")
    match.supplied = ()
    return match
