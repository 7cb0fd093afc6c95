"""Reads the named decks of a game and its packs."""

from collections.abc import Collection
from dataclasses import replace

from tefuda._language.documents import Documents
from tefuda._language.effort import limit_requirements
from tefuda._language.sheet_decks import SheetDeck
from tefuda._model.rules import CHOSEN_DECK, Deck, Rules
from tefuda._sources.access import entries
from tefuda._sources.card_names import CardNames, KnownCards
from tefuda._sources.deck_cards import MAIN, Copy, DeckCards
from tefuda._sources.deck_lists import DeckReader
from tefuda._sources.deck_sections import SectionNames
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, suggest
from tefuda._sources.files import DECK_SUFFIX, shown_path
from tefuda._sources.limits import MAX_DECK, MAX_DECK_CARDS, MAX_DEFINITIONS
from tefuda._sources.nodes import Items, Scalar
from tefuda._sources.values import clean_name, quoted


def read_decks(documents: Documents, rules: Rules, known: Collection[str]) -> None:
    """`known` has the names of cards with mistakes too, so that no deck is blamed for those."""
    report, total = documents.report, 0
    names = CardNames({name: rules.cards.get(name) for name in known})
    reader = DeckReader(names, section_names(rules), report)

    def add(name: str, at: Position, cards: DeckCards) -> None:
        nonlocal total
        if (total := total + len(cards)) > MAX_DECK_CARDS:
            raise Error(f"all decks together have more cards than the limit of {MAX_DECK_CARDS:,}", at)
        if other := rules.decks.get(name):
            report.error(f'a deck named "{name}" is already defined at {other.at}; rename one', at)
        rules.decks[name] = _deck(name, at, cards, own=at.file in documents.own_files)

    for key, node in entries(documents.game, "decks"):
        add(clean_name(key.text), key.at, reader.from_node(node))
    for file in documents.deck_files:
        name = clean_name(file.name[: -len(DECK_SUFFIX)])
        add(name, Position(shown_path(file)), reader.from_file(file))
    _add_sheet_decks(documents, rules, names, MAX_DECK_CARDS - total)
    _check_starts(rules, report)


def section_names(rules: Rules) -> SectionNames:
    zones = {zone.section or MAIN: zone for zone in rules.zones.values() if zone.starts_with == CHOSEN_DECK}
    return SectionNames(zones if rules.sections else {})


def deck_reader(rules: Rules, report: Report) -> DeckReader:
    """For the decks that players bring."""
    return DeckReader(CardNames(rules.cards), section_names(rules), report)


def deck_entries(lines: list[Scalar], known: KnownCards, report: Report) -> list[str]:
    """The card names that entries such as `3x Name` stand for."""
    if len(lines) == 1 and lines[0].text in known:  # as for each card of a position, where speed matters
        return [lines[0].text]
    return DeckReader(CardNames(known), SectionNames({}), report).from_node(Items([*lines], NOWHERE)).main


def cards_of(deck: Deck) -> DeckCards:
    return DeckCards.of({MAIN: deck.cards, **deck.sections})


def _deck(name: str, at: Position, cards: DeckCards, own: bool = True, from_sheet: bool = False) -> Deck:
    sections = {section: tuple(cards.section(section)) for section in cards.sections}
    return Deck(name=name, at=at, cards=tuple(cards.main), sections=sections, own=own, from_sheet=from_sheet)


def _check_starts(rules: Rules, report: Report) -> None:
    chosen = [zone for zone in rules.zones.values() if zone.starts_with == CHOSEN_DECK]
    if chosen and all(zone.section for zone in chosen):
        advice = 'give another zone "starts_with: chosen_deck" and no "section"'
        report.error(f"this zone takes a section of the deck, but none takes its main part; {advice}", chosen[0].at)
    for zone in rules.zones.values():
        if zone.starts_with in ("", CHOSEN_DECK):
            continue
        if not (deck := rules.decks.get(zone.starts_with)):
            tip = suggest(zone.starts_with, [CHOSEN_DECK, *rules.decks])
            report.error(f'there is no deck "{zone.starts_with}" for this zone to start with{tip}', zone.at)
        elif deck.sections:
            report.error(f'the zone "{zone.name}" starts with this deck, so list its cards without sections', deck.at)


def _add_sheet_decks(documents: Documents, rules: Rules, names: CardNames, room: int) -> None:
    """They come last and give way to every other deck, since their columns may not be meant as decks at all."""
    starting = {zone.starts_with for zone in rules.zones.values()}
    sections, added = section_names(rules), []
    for deck in documents.sheet_decks[:MAX_DEFINITIONS]:
        wanted = deck.name not in starting and deck.file_name in starting - rules.decks.keys()
        name = deck.file_name if wanted else deck.name
        try:
            cards = _sheet_cards(deck, names, sections, min(room, MAX_DECK))
            if other := rules.decks.get(name):
                raise Error(f"a deck of this name is defined at {other.at}; rename one", deck.at)
        except Error as problem:
            _give_up(name, problem, documents.report)
            continue
        if cards:
            room -= len(cards)
            added.append(name)
            rules.decks[name] = _deck(name, deck.at, cards, from_sheet=True)
    if added and not documents.report.errors:
        try:
            limit_requirements(rules)
        except Error:
            for name in (name for name in added if name not in starting):
                at = rules.decks.pop(name).at
                _give_up(name, Error("the deck rules would take too long on so many cards", at), documents.report)


def _give_up(name: str, problem: Error, report: Report) -> None:
    [cause] = problem.diagnostics
    message = f"{cause.message} (so the sheet does not make the deck {quoted(name)})"
    report.add([replace(cause, severity="warning", message=message)])


def _sheet_cards(deck: SheetDeck, names: CardNames, sections: SectionNames, most: int) -> DeckCards:
    if deck.mistake:
        raise deck.mistake
    if sum(line.copies for line in deck.lines) > most:
        raise Error(f"these quantities come to more than the limit of {most:,} cards; lower them", deck.at)
    cards: list[Copy] = []
    for copies, cell, heading in deck.lines:
        if not (card := names.find(cell.text, cell.at)):
            raise Error(f"there is no card named {quoted(cell.text)}{suggest(cell.text, names.spellings)}", cell.at)
        if not (section := sections.find(heading.text)):
            raise Error(sections.describe_unknown(heading.text), heading.at)
        if section.joins:
            cards += [Copy(section.joins, card)] * copies
    return DeckCards(tuple(cards))
