"""Which cards are wanted, and how many of each."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tefuda._api.interface import Game
from tefuda._language.decks import cards_of, deck_reader
from tefuda._sources.card_names import CardNames
from tefuda._sources.deck_cards import MAIN, DeckCards
from tefuda._sources.diagnostics import NOWHERE, Error, Position, Report, suggest
from tefuda._sources.files import DECK_SUFFIX, shown_path
from tefuda._sources.values import clean_name, quoted


class Pile(NamedTuple):
    name: str
    cards: DeckCards


def chosen_piles(game: Game, decks: Sequence[str], cards: Sequence[str], report: Report) -> list[Pile]:
    """A pile for each deck and one for the single cards; with neither, one of each card of the game."""
    piles = [_deck(game, deck, report) for deck in decks]
    if cards or not decks:
        known = CardNames(game.rules.cards)
        names = [_card(known, name) for name in cards] or game.rules.cards
        piles.append(Pile(game.name, DeckCards.of({MAIN: names})))
    report.raise_errors()
    if empty := [pile.name for pile in piles if not pile.cards]:
        raise Error(f"{quoted(empty[0])} has no cards")
    return piles


def copies(piles: Sequence[Pile]) -> Counter[str]:
    return Counter(name for pile in piles for name in pile.cards)


def _card(known: CardNames, text: str) -> str:
    if name := known.find(clean_name(text), NOWHERE):
        return name
    raise Error(f"there is no card {quoted(text)}{suggest(text, known.spellings)}")


def _deck(game: Game, choice: str, report: Report) -> Pile:
    """Any deck can be printed: one that no player chooses, and one that is not yet legal."""
    rules, errors = game.rules, report.errors
    if deck := rules.decks.get(clean_name(choice)):
        pile, at, is_brought = Pile(deck.name, cards_of(deck)), deck.at, deck.name in rules.playable_decks
    elif os.path.exists(choice) or Path(choice).suffix:
        path = Path(choice)
        name = path.name[: -len(DECK_SUFFIX)] if path.name.lower().endswith(DECK_SUFFIX) else path.stem
        pile = Pile(name, deck_reader(rules, report).from_file(path))
        at, is_brought = Position(shown_path(path)), rules.uses_decks
    else:
        raise Error(f"no deck or file is named {quoted(choice)}{suggest(choice, rules.decks)}")
    if is_brought and report.errors == errors:
        for broken in game.broken_deck_rules(pile.cards):
            report.warn(f"the deck {quoted(pile.name)} {broken.sentence}", at)
    return pile
