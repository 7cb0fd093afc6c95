"""Finds every mistake in a game, its packs and some deck lists, without raising."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tefuda._api.interface import Game, load
from tefuda._language.card_pictures import warn_of_pictures
from tefuda._language.decks import deck_reader
from tefuda._language.idle_skills import warn_of_idle_skills
from tefuda._language.loader import load_files
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Report
from tefuda._tools.text_checks import warn_of_drift, warn_of_missing_labels


def find_mistakes(
    game: str | Path,
    packs: Sequence[Path],
    options: Mapping[str, Any],
    decks: Sequence[str] = (),
    unsaved: Mapping[Path, str] | None = None,
    language: str | None = None,
) -> tuple[Game | None, list[Diagnostic]]:
    """The game, if it loads, and all errors and warnings in the order of their places."""
    report, loaded = Report(), None
    try:
        loaded = load(game, packs, options, unsaved=unsaved)
        report.add(loaded.rules.warnings)
        warn_of_idle_skills(loaded.rules, report)
        warn_of_pictures(loaded.rules, report)
        warn_of_drift(loaded.rules, report)
        if language:
            warn_of_missing_labels(loaded.rules, language, report)
        if decks and not loaded.rules.uses_decks:
            report.error(f"{loaded.name} is played without deck lists, so leave out --deck", NOWHERE)
        else:
            for deck in decks:
                loaded.check_deck(deck, report)
    except Error as error:
        report.add(error.diagnostics)
        if loaded is None and (files := [Path(deck) for deck in decks if Path(deck).suffix]):
            with suppress(Error):
                rules = load_files(game, packs, options, Report(), unsaved=unsaved).rules
                # The names in a deck can be judged even though the rules cannot yet be run.
                for file in files if rules.decks else ():
                    deck_reader(rules, report).from_file(file)
    return loaded, report.diagnostics
