"""A match that has met a hole in the rules is still shown, with the fault."""

from collections.abc import Callable

from tefuda._api.interface import Fault, Game, Match, Save, replay


def despite_fault(make: Callable[[], Match]) -> Match:
    try:
        return make()
    except Fault as fault:
        if not isinstance(fault.match, Match):
            raise
        return fault.match


def replayed(game: Game, save: Save, moves: int | None = None) -> tuple[Match, str | None]:
    """As far as its moves are legal, and why it stopped short, if it did."""
    try:
        return replay(game, save, len(save.moves) if moves is None else moves)
    except Fault as fault:
        if not isinstance(fault.match, Match):
            raise
        return fault.match, None
