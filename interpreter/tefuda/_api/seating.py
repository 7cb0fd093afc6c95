"""Who sits down: how many players, and with which cards."""

import os
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path

from tefuda._api.records import Decks
from tefuda._language.decks import cards_of, deck_reader
from tefuda._model.rules import Deck, Rules
from tefuda._runtime.program import Program
from tefuda._runtime.requirements import broken_deck_rules
from tefuda._sources.deck_cards import DeckCards
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Error, Position, Report, diagnostic, suggest
from tefuda._sources.files import DECK_SUFFIX, shown_path
from tefuda._sources.nodes import Node, Scalar, Table, from_value
from tefuda._sources.values import clean_name

DeckChoice = str | os.PathLike[str] | Sequence[str] | Mapping[str, Sequence[str]] | DeckCards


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


def read_deck(program: Program, choice: DeckChoice, report: Report) -> DeckCards:
    """Reports the mistakes in its list, or else the deck rules that it breaks."""
    rules, errors = program.rules, report.errors
    title, at = "this deck", NOWHERE
    if isinstance(choice, DeckCards):
        cards = choice
    elif deck := _named(rules, choice):
        title, at, cards = f'the deck "{deck.name}"', deck.at, cards_of(deck)
    elif isinstance(choice, list | tuple | Mapping):
        cards = deck_reader(rules, report).from_node(_as_node(choice))
    elif isinstance(choice, str | os.PathLike) and (os.path.exists(choice) or Path(choice).suffix):
        at, cards = Position(shown_path(Path(choice))), deck_reader(rules, report).from_file(Path(choice))
    else:
        report.error(f'no deck or file is named "{choice}"{suggest(str(choice), rules.playable_decks)}', at)
        return DeckCards()
    if report.errors == errors:
        report.add(diagnostic(f"{title} {broken.sentence}", at) for broken in broken_deck_rules(program, cards))
    return cards.in_order()


def deck_warnings(program: Program, chosen: Sequence[DeckChoice]) -> list[Diagnostic]:
    """What had to be guessed in these lists. None if a deck is refused, since its error brings them along."""
    rules, report = program.rules, Report()
    for choice in chosen:
        read_deck(program, choice, report)
        if (deck := _named(rules, choice)) and deck.at.file.lower().endswith(DECK_SUFFIX):
            report.add(warning for warning in rules.warnings if warning.file == deck.at.file)
    return [] if report.errors else report.diagnostics


def deck_key(rules: Rules, choice: object) -> Hashable | None:
    """The same for choices that give the same cards. None for a file, which may change."""
    if isinstance(choice, list | tuple):
        return tuple(map(str, choice))
    if isinstance(choice, Mapping) and all(isinstance(entries, list | tuple) for entries in choice.values()):
        return tuple((str(section), deck_key(rules, entries)) for section, entries in choice.items())
    return choice if isinstance(choice, DeckCards) or (isinstance(choice, str) and choice in rules.decks) else None


def _named(rules: Rules, choice: DeckChoice) -> Deck | None:
    return rules.playable_decks.get(clean_name(choice)) if isinstance(choice, str) else None


def _as_node(value: object) -> Node:
    """Whatever stands in a list is an entry, so that a wrong one is reported as no card."""
    if isinstance(value, Mapping):
        sections = {str(section): _as_node(entries) for section, entries in value.items()}
        return Table(sections, NOWHERE, {section: Scalar(section, NOWHERE) for section in sections})
    return from_value([*map(str, value)] if isinstance(value, list | tuple) else value, NOWHERE)
