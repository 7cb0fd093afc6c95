"""Opens a save file, and finds the rules to play it under."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tefuda._api.interface import Game, Save, carried_game, first_edition, game_for, load, read_save
from tefuda._fronts.cli.common import option_values
from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import NOWHERE, Error, diagnostic
from tefuda._sources.files import read_bytes, shown_path


class Saved(NamedTuple):
    game: Game
    save: Save
    edits: Sequence[str] = ()  # made to the game's files since, which `game` is without


def open_save(
    file: Path, game: str | None, packs: Sequence[Path] | None, options: Sequence[str] | None, anyway: bool = False
) -> Saved:
    """A game, packs or options given here stand in for the save's own, and `anyway` asks for today's rules."""
    text = read_bytes(file).decode(errors="replace")
    try:
        save = read_save(text)
    except Error as error:
        raise Error(f'"{shown_path(file)}": {error.diagnostics[0].message}') from None
    if save.excerpt is not None and not (game or packs or options or anyway):
        return _under_its_own_rules(save)
    try:
        loaded = _from_files(save, game, packs or save.packs, save.options | option_values(options), anyway)
    except Error as error:
        advice = (
            f'the game of "{shown_path(file)}" does not load as it did when it was saved; '
            "if the game or a pack has moved, give its new place"
        )
        advice += ", or give no flags to use the rules that the save carries" * (save.excerpt is not None)
        raise Error([*error.diagnostics, diagnostic(advice, NOWHERE)]) from None
    return Saved(loaded if anyway else game_for(loaded, save), save)


def _from_files(
    save: Save, game: str | None, packs: Sequence[str | Path], options: Mapping[str, Any], anyway: bool
) -> Game:
    # Today's bundled game may no longer take the packs and options of a released save.
    as_released = game is None or (game == save.game and not anyway)
    return (as_released and first_edition(save, packs, options)) or load(game or save.game, packs, options)


def _under_its_own_rules(save: Save) -> Saved:
    """Its files come first while they play the same, since they have the newest labels and log lines."""
    try:
        game = load(save.game, save.packs, save.options)
    except Error:
        edits, cause = [], "the files of this match are gone or do not load"
    else:
        if not (edits := save.differences(game.rules)):
            return Saved(game, save)
        cause = f"the rules have changed since this match was saved ({'; '.join(edits)})"
    game = carried_game(save, save.options)
    print(printable(f"note: {cause}, so it is played under the rules that the save carries"), file=sys.stderr)
    return Saved(game, save, edits)
