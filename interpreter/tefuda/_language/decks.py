"""Reads the named decks of a game and its packs."""

from collections.abc import Collection

from tefuda._language.documents import DECK_SUFFIX, Documents
from tefuda._model.rules import CHOSEN_DECK, Deck, Rules
from tefuda._sources.access import entries, scalars
from tefuda._sources.deck_lists import deck_line, read_deck_list
from tefuda._sources.diagnostics import Error, Position, Report, suggest
from tefuda._sources.files import shown_path
from tefuda._sources.limits import MAX_DECK, MAX_DECK_CARDS
from tefuda._sources.nodes import Scalar
from tefuda._sources.values import clean_name, quoted


def read_decks(documents: Documents, rules: Rules, known: Collection[str]) -> None:
    report, total = documents.report, 0

    def add(name: str, at: Position, cards: list[str]) -> None:
        nonlocal total
        if (total := total + len(cards)) > MAX_DECK_CARDS:
            raise Error(f"all decks together have more cards than the limit of {MAX_DECK_CARDS:,}", at)
        if other := rules.decks.get(name):
            report.error(f'a deck named "{name}" is already defined at {other.at}; rename one', at)
        rules.decks[name] = Deck(name=name, at=at, cards=tuple(cards), own=at.file in documents.own_files)

    for key, node in entries(documents.game, "decks"):
        add(clean_name(key.text), key.at, deck_entries(scalars(node), known, report))
    for file in documents.deck_files:
        name = clean_name(file.name[: -len(DECK_SUFFIX)])
        add(name, Position(shown_path(file)), read_deck_list(file, known, report))
    for zone in rules.zones.values():
        if zone.starts_with not in ("", CHOSEN_DECK, *rules.decks):
            tip = suggest(zone.starts_with, [CHOSEN_DECK, *rules.decks])
            report.error(f'there is no deck "{zone.starts_with}" for this zone to start with{tip}', zone.at)


def deck_entries(lines: list[Scalar], known: Collection[str], report: Report) -> list[str]:
    """The card names that entries such as `3x Name` stand for."""
    names: list[str] = []
    for line in lines:
        try:
            count, name = deck_line(line, known)
            if name not in known:
                tip = suggest(name, known) if report.errors < 200 else ""
                raise Error(f"there is no card named {quoted(name)}{tip}", line.at)
        except Error as error:
            report.add(error.diagnostics)
            continue
        names += [name] * count
        if len(names) > MAX_DECK:
            report.error(f"this deck has more cards than the limit of {MAX_DECK:,}", line.at)
            return []
    return names
