"""Puts the decks on the table, before any rule has run."""

from collections.abc import Sequence

from tefuda._model.rules import CHOSEN_DECK, Needs
from tefuda._runtime.cards import add_card
from tefuda._runtime.listeners import register_rules, relisten, standing_skills
from tefuda._runtime.program import Program
from tefuda._runtime.state import State
from tefuda._runtime.trail import note_the_table
from tefuda._runtime.turns import set_up
from tefuda._sources.deck_cards import MAIN, DeckCards


def starting_piles(program: Program, players: int, decks: Sequence[DeckCards]) -> dict[int, Sequence[str]]:
    piles: dict[int, Sequence[str]] = {}
    for zone, place in enumerate(program.places):
        seat, start = place.player or 0, place.zone.starts_with
        if start == CHOSEN_DECK and seat < players:
            piles[zone] = decks[seat].section(place.zone.section or MAIN)
        elif start and seat < players:
            piles[zone] = program.rules.decks[start].cards
    return piles


def laid_out(program: Program, players: int, decks: Sequence[DeckCards], narrating: bool) -> State:
    """The table before the set-up, which is the first thing that it will run."""
    piles = starting_piles(program, players, decks)
    names = {name for pile in piles.values() for name in pile}
    S = State(program, program.hearing(names, Needs(), narrating), players)
    for zone, pile in piles.items():
        for name in pile:
            add_card(S, program.printing(name)[program.places[zone].player], zone)
    start_listening(S)
    S.resolution.stack.append((set_up, ()))
    return S


def start_listening(S: State) -> None:
    """For the rules, and for cards that were laid out and not moved."""
    note_the_table(S)
    register_rules(S)
    for card in sorted(card for cards in S.cards.zones for card in cards):
        relisten(S, card, (), standing_skills(S, card))
