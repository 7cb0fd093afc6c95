"""Chooses between Python and the native engine. Both give the same results, so only the time is at stake."""

import os
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from tefuda._api.interface import Fault, Game, Match, Move, Origin, Unavailable, begin
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.bots import RandomBot, kind_and_budget, make_bot

# Rough seconds on an ordinary machine. A slower one is slower at both playing and building.
_A_DECISION, _GREEDY_DEAL, _SEARCH_ITERATION = 30e-6, 300e-6, 200e-6
_GENERATING, _GENERATING_A_CARD = 0.2, 0.002
_BUILDING, _BUILDING_A_CHARACTER = 4.0, 20e-6
_DECISIONS_WATCHED, _DECISIONS_OF_A_SEAT = 1000, 50
WISH_VARIABLE = "TEFUDA_ENGINE"


class Wish(StrEnum):
    auto = "auto"
    python = "python"
    native = "native"


class Choice(NamedTuple):
    native: bool
    obstacle: Unavailable | None = None  # if the native engine was wanted, or would have paid


def seconds_a_decision(bot: str) -> float:
    """In Python."""
    kind, budget = kind_and_budget(bot)
    return _A_DECISION + (_GREEDY_DEAL * min(budget, 3) if kind == "greedy" else _SEARCH_ITERATION * budget)


def seconds_a_game(game: Game, decks: tuple[DeckCards, ...], bots: Sequence[str]) -> float:
    """In Python, by the length of one random game."""
    decisions, bot = 1, RandomBot(0)
    with suppress(Fault):
        match = begin(game, Origin(0, len(bots), decks, None))
        while not match.over and decisions < _DECISIONS_WATCHED:
            match.play(bot.choose(match))
            decisions += 1
    return decisions * sum(map(seconds_a_decision, bots)) / len(bots)


def chosen(wish: Wish, games: Sequence[Game], seconds: float, *, traced: bool = False, here: bool = True) -> Choice:
    """`seconds` is how long Python would take. It builds the engine, unless the games are not to be played `here`."""
    generating = sum(_GENERATING + _GENERATING_A_CARD * len(game.rules.cards) for game in games)
    if wish is Wish.python or (wish is Wish.auto and seconds < 2 * generating):
        return Choice(False)
    try:
        builds = [game.native.code(traced).build for game in games]
        building = sum(_BUILDING + _BUILDING_A_CHARACTER * build.size for build in builds if not build.is_done)
        if wish is Wish.auto and seconds < building:
            return Choice(False)
        for game in games if here else ():
            game.engine(traced)
    except Unavailable as obstacle:
        return Choice(False, obstacle if wish is Wish.native or seconds > _BUILDING else None)
    return Choice(True)


def bot_move(match: Match, bot: str, seed: int) -> Move:
    """That of a new bot, for a table. It thinks natively if a match's worth of its moves repays that."""
    wish = Wish.__members__.get(os.environ.get(WISH_VARIABLE, ""), Wish.auto)
    game, origin, seconds = match.game, match.origin, _DECISIONS_OF_A_SEAT * seconds_a_decision(bot)
    if origin.given is None and chosen(wish, [game], seconds).native and (history := match.bare_history) is not None:
        index = game.engine().choose(origin.seed, origin.players, origin.decks, history, kind_and_budget(bot), seed)
        if index is not None:
            return match.offer()[index]
    return make_bot(bot, seed).choose(match)
