"""Turns `--players`, `--bot` and `--deck` into who sits where."""

import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from tefuda._api.interface import Game
from tefuda._sources.diagnostics import Error
from tefuda._tools.bots import make_bot


def check_bots(bots: Sequence[str], hint: str = "--bot") -> None:
    for spec in bots:
        try:
            make_bot(spec, 0)
        except Error as error:
            raise typer.BadParameter(error.diagnostics[0].message, param_hint=hint) from None


def seat_count(game: Game, players: int | None, bots: Sequence[str], decks: Sequence[str]) -> int:
    """Without `--players`, as many as there are bots or decks, if the game allows that many."""
    named = max(len(bots), len(decks))
    try:
        return game.seat_count(players, named if named > 1 else 0)
    except Error as error:
        raise typer.BadParameter(error.diagnostics[0].message, param_hint="--players") from None


def bots_by_seat(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """A single bot plays every seat."""
    if len(bots) not in (1, seats):
        problem = f"give one bot, or one for each of the {seats} seats, not {len(bots)}"
        raise typer.BadParameter(problem, param_hint="--bot")
    return tuple(bots) * (seats // len(bots))


def warn_of_guesses(game: Game, decks: Sequence[str] | None) -> None:
    for warning in game.deck_warnings(decks or ()):
        print(warning, file=sys.stderr)


def deck_names(game: Game, decks: Sequence[str], seats: int) -> list[str]:
    """Seats with no deck given take the game's decks in order."""
    own = game.rules.default_decks
    given = [deck if deck in game.decks else Path(deck).name for deck in decks]
    return given + [own[seat % len(own)] for seat in range(len(given), seats) if own]
