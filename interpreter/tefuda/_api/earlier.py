"""The rules that a match was saved under, for when a game no longer has them.

A save carries them. One of format 1 does not, so the bundled games of that time are kept in `editions/1`.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tefuda._api.editions import first_edition_file
from tefuda._api.game import Game, load
from tefuda._api.saves import Save, damaged
from tefuda._language.loader import load_excerpt
from tefuda._sources import bundled
from tefuda._sources.diagnostics import NOWHERE, Error, Report, diagnostic


def carried_game(save: Save, options: Mapping[str, Any]) -> Game:
    """The game that a save carries. Raises `Error` unless it is sound, and is the one that was played."""
    assert save.excerpt is not None
    try:
        transcript = load_excerpt(save.excerpt, options, report := Report())
        report.raise_errors()
        game = Game(transcript)
        game.check_cards(report)
        report.raise_errors()
    except Error as error:
        cause = diagnostic("this save is damaged: the rules that it carries do not load", NOWHERE)
        raise Error([cause, *(each for each in error.diagnostics if each.severity == "error")]) from None
    if not (save.has_rules(game.rules) and save.has_cards(game.rules)):
        raise damaged("the rules that it carries are not those that it was played under")
    # So that the match, saved again, still says where its rules came from.
    game.rules.reference, game.rules.packs, transcript.added = save.game, save.packs, save.added
    return game


def first_edition(save: Save, packs: Sequence[str | Path], options: Mapping[str, Any]) -> Game | None:
    """For a format 1 save of a bundled game, that game as it then was."""
    if save.format != 1 or (file := first_edition_file(save.game)) is None:
        return None
    game = load(file, packs, options)
    game.rules.reference = save.game
    return game


def earlier_release(game: Game, save: Save, options: Mapping[str, Any]) -> Game | None:
    """A bundled game as it was when the match was saved, but with the packs that it has now."""
    rules = game.rules
    if save.game != rules.reference or save.game not in bundled.bundled_games():
        return None
    if save.excerpt is not None:
        # Its packs are merged in, so it stands for the game only while they are the same.
        return carried_game(save, options) if save.added == game.transcript.added else None
    with suppress(Error):  # its packs or options were made for the game as it is now
        return first_edition(save, rules.packs, options)
    return None


def game_for(game: Game, save: Save) -> Game:
    """What stands for `game` in opening a save: itself, or an earlier release of it with the same options."""
    if not save.differences(game.rules):
        return game
    # An option that nobody chose follows the default of that release.
    options = {
        name: option.value
        for name, option in game.rules.options.items()
        if name in save.options and (name in game.transcript.chosen_options or option.value == save.options[name])
    }
    return earlier_release(game, save, options) or game
