"""Who sits down: how many players, and with which cards."""

import os
from collections.abc import Sequence
from pathlib import Path

from tefuda._api.records import Decks
from tefuda._language.decks import deck_entries
from tefuda._model.rules import Rules
from tefuda._runtime.program import Program
from tefuda._runtime.requirements import broken_deck_rules
from tefuda._sources.deck_lists import read_deck_list
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, diagnostic, suggest
from tefuda._sources.files import shown_path
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import clean_name

DeckChoice = str | os.PathLike[str] | Sequence[str]


def seat_count(rules: Rules, players: int | None, implied: int = 0) -> int:
    """The number asked for; or else the one that the decks or a position imply; or else the usual one."""
    if players is None:
        return implied if implied in rules.seats else rules.default_players
    if type(players) is not int or players not in rules.seats:
        span = " to ".join(map(str, sorted({rules.seats[0], rules.seats[-1]})))
        raise Error(f"{rules.name} is for {span} players, not {players!r}")
    return players


def seated_decks(program: Program, chosen: Sequence[DeckChoice], players: int) -> Decks:
    """Each seat's cards. Seats with no deck given take the game's decks in order."""
    rules, report = program.rules, Report()
    named = rules.default_decks
    if not rules.uses_decks:
        if chosen:
            raise Error(f"{rules.name} is played without deck lists")
        return ()
    if len(chosen) > players or (len(chosen) < players and not named):
        raise Error(f"{rules.name} needs one deck for each of its {players} seats, but got {len(chosen)}")
    choices = [*chosen, *(named[seat % len(named)] for seat in range(len(chosen), players))]
    decks = tuple(read_deck(program, choice, report) for choice in choices)
    report.raise_errors()
    return decks


def read_deck(program: Program, choice: DeckChoice, report: Report) -> tuple[str, ...]:
    """A deck's cards by name, so that the same cards give the same game however they are listed."""
    rules, errors = program.rules, report.errors
    title, at = "this deck", NOWHERE
    if isinstance(choice, str) and (deck := rules.playable_decks.get(clean_name(choice))):
        title, at, names = f'the deck "{deck.name}"', deck.at, list(deck.cards)
    elif isinstance(choice, list | tuple):
        names = deck_entries([Scalar(str(line), NOWHERE) for line in choice], rules.cards, report)
    elif isinstance(choice, str | os.PathLike) and (os.path.exists(choice) or Path(choice).suffix):
        at, names = Position(shown_path(Path(choice))), read_deck_list(Path(choice), rules.cards, report)
    else:
        report.error(f'no deck or file is named "{choice}"{suggest(str(choice), rules.playable_decks)}', at)
        return ()
    if report.errors == errors:
        report.add(diagnostic(f"{title} {problem}", at) for problem in broken_deck_rules(program, names))
    return tuple(sorted(names))
