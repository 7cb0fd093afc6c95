"""Opens a save file, with the game, packs and options that it names."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import tefuda
from tefuda._api import saves
from tefuda._fronts.cli.common import option_values
from tefuda._sources.diagnostics import NOWHERE, diagnostic
from tefuda._sources.files import read_bytes, shown_path


class Saved(NamedTuple):
    game: tefuda.Game
    text: str
    contents: saves.Json


def open_save(file: Path, game: str | None, packs: Sequence[Path] | None, options: Sequence[str] | None) -> Saved:
    """A game or packs given here stand in for those that the save names."""
    text = read_bytes(file).decode(errors="replace")
    try:
        contents = saves.read(text)
    except tefuda.Error as error:
        raise tefuda.Error(f'"{shown_path(file)}": {error.diagnostics[0].message}') from None
    values = contents["options"] | option_values(options)
    try:
        return Saved(tefuda.load(game or contents["game"], packs or contents["packs"], values), text, contents)
    except tefuda.Error as error:
        advice = (
            f'the game of "{shown_path(file)}" does not load as it did when it was saved; '
            "if the game or a pack has moved, give its new place"
        )
        raise tefuda.Error([*error.diagnostics, diagnostic(advice, NOWHERE)]) from None
