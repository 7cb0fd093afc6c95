"""A few quick games, which show how a game's cards can be put on trial."""

from collections import Counter
from typing import NamedTuple

from tefuda._api.interface import Game
from tefuda._model.rules import CHOSEN_DECK
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.simulation.games import Fixture, Setting, play_game
from tefuda._tools.simulation.sides import Sides, sides_of

_GAMES = 6


class Survey(NamedTuple):
    sides: Sides
    market: dict[str, int]  # the cards that come only by choice from a shared supply, with their copies


def survey(game: Game, decks: tuple[DeckCards, ...], seats: int) -> Survey:
    outcomes = []
    for seed in range(_GAMES):
        if not (outcome := play_game(Setting([game], cards=True), Fixture(seed, decks, ("random",) * seats))).finished:
            break  # endless games are slow, and tell nothing
        outcomes.append(outcome)
    noted = [cards for each in outcomes if each.course for cards in each.course.seats]
    taken = {name for cards in noted for name in cards.taken}
    dealt = {draw.name for cards in noted for draw in cards.draws} | {name for deck in decks for name in deck}
    rules, market = game.rules, Counter[str]()
    for zone in rules.zones.values():
        if zone.shared and zone.starts_with not in ("", CHOSEN_DECK):
            supply = Counter(rules.decks[zone.starts_with].cards)
            # In a deck that is mostly dealt, the rest have only missed these few games.
            if taken & supply.keys() and 2 * len(dealt & supply.keys()) < len(supply):
                market += supply
    if rules.reads_all_cards and not decks and not market and taken - dealt:
        market.update(iter(rules.cards))
    shared_fate = outcomes and all(each.result == "loss" or len(each.winners) == seats for each in outcomes)
    sides = (tuple(range(seats)),) if shared_fate else sides_of(rules, seats)
    return Survey(sides, {name: copies for name, copies in market.items() if name not in dealt})
