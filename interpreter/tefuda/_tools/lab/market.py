"""Finds a game's market, if it has one, by watching a few quick games."""

from collections import Counter

from tefuda._api.interface import Game
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.simulation.games import Fixture, Setting, play_game

_GAMES = 6


def market_of(game: Game, decks: tuple[DeckCards, ...], seats: int) -> dict[str, int]:
    """The cards that come only by choice from a shared supply, with their copies."""
    rules, outcomes = game.rules, []
    supplies = [each.starts_with for each in rules.zones.values() if each.shared and each.starts_with in rules.decks]
    for seed in range(_GAMES if supplies or (rules.reads_all_cards and not decks) else 0):
        if not (outcome := play_game(Setting([game], cards=True), Fixture(seed, decks, ("random",) * seats))).finished:
            break  # endless games are slow, and tell nothing
        outcomes.append(outcome)
    noted = [cards for each in outcomes if each.course for cards in each.course.seats]
    taken = {name for cards in noted for name in cards.taken}
    dealt = {draw.name for cards in noted for draw in cards.draws} | {name for deck in decks for name in deck}
    market = Counter[str]()
    for supply in (Counter(rules.decks[name].cards) for name in supplies):
        # In a deck that is mostly dealt, the rest have only missed these few games.
        if taken & supply.keys() and 2 * len(dealt & supply.keys()) < len(supply):
            market += supply
    if rules.reads_all_cards and not decks and not market and taken - dealt:
        market.update(iter(rules.cards))
    return {name: copies for name, copies in market.items() if name not in dealt}
