"""Opens a save file, with the game, packs and options that it names."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tefuda._api.interface import Game, Save, load, read_save
from tefuda._fronts.cli.common import option_values
from tefuda._sources.diagnostics import NOWHERE, Error, diagnostic
from tefuda._sources.files import read_bytes, shown_path


class Saved(NamedTuple):
    game: Game
    save: Save


def open_save(file: Path, game: str | None, packs: Sequence[Path] | None, options: Sequence[str] | None) -> Saved:
    """A game or packs given here stand in for those that the save names."""
    text = read_bytes(file).decode(errors="replace")
    try:
        save = read_save(text)
    except Error as error:
        raise Error(f'"{shown_path(file)}": {error.diagnostics[0].message}') from None
    values = save.options | option_values(options)
    try:
        return Saved(load(game or save.game, packs or save.packs, values), save)
    except Error as error:
        advice = (
            f'the game of "{shown_path(file)}" does not load as it did when it was saved; '
            "if the game or a pack has moved, give its new place"
        )
        raise Error([*error.diagnostics, diagnostic(advice, NOWHERE)]) from None
