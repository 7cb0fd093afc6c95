"""Plays a batch of games, in the native engine if it may. Python plays those that it leaves, such as faulty ones."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import compress

from tefuda._api.interface import Engine, Plan, Unavailable
from tefuda._tools.bots import kind_and_budget
from tefuda._tools.simulation.course import Course, Draw, SeatCards
from tefuda._tools.simulation.games import MOST_SEATS, Fixture, Outcome, Setting, play_game

_RESULTS = ("unfinished", "win", "draw", "loss")
_HEAD = 8  # numbers in an outcome before the scores, its length among them


def play_games(setting: Setting, fixtures: Sequence[Fixture], until: float = math.inf) -> list[Outcome]:
    """The outcomes, as far as it has come at the time `until`."""
    native: dict[int, Outcome] = {}
    for variant, game in enumerate(setting.variants if setting.native else ()):
        numbers = [number for number, fixture in enumerate(fixtures) if fixture.variant == variant]
        with suppress(Unavailable):
            if numbers and time.time() < until:
                engine, games = game.engine(), [fixtures[number] for number in numbers]
                played, report = engine.play([*_plans(setting, games)], [each.seed for each in games], until)
                found = _outcomes(setting, engine, compress(games, played), report)
                native.update(zip(compress(numbers, played), found, strict=True))
    outcomes = []
    for number, fixture in enumerate(fixtures):
        if number not in native and time.time() >= until:
            break
        outcomes.append(native.get(number) or play_game(setting, fixture))
    return outcomes


def _plans(setting: Setting, fixtures: list[Fixture]) -> Iterator[Plan]:
    """Neighbours that differ only in their seeds get one and the same."""
    last, plan = None, None
    for fixture in fixtures:
        if plan is None or last != fixture[1:]:
            last, bots = fixture[1:], tuple(map(kind_and_budget, fixture.bots))
            notes = setting.invariants and fixture.legal, setting.cards, setting.worth
            plan = Plan(fixture.decks, bots, fixture.withheld, fixture.most_decisions, *notes, MOST_SEATS)
        yield plan


@lru_cache(1024)
def _seats_in(bits: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


@lru_cache(1024)
def _teams(*by_seat: int) -> tuple[tuple[int, ...], ...]:
    return tuple(map(_seats_in, dict.fromkeys(by_seat)))


def _outcomes(setting: Setting, engine: Engine, fixtures: Iterator[Fixture], report: list[int]) -> Iterator[Outcome]:
    start, words = 0, engine.words
    for fixture in fixtures:
        length, result, won, ending, first_player, turns, decisions, rounds = report[start : (scores := start + _HEAD)]
        seats, winners, start = len(fixture.bots), _seats_in(won), start + length + 1
        course = None
        if setting.cards or setting.worth:
            lists = _lists(report, scores + 2 * seats)
            cards = [_seat_cards(engine, lists) for _ in range(seats * setting.cards)]
            course = Course(cards, report[start - seats : start])
        yield Outcome(
            _RESULTS[result],
            winners[0] if len(winners) == 1 else None,
            report[scores : scores + seats],
            words[ending],
            first_player,
            turns,
            decisions,
            course,
            None,
            winners,
            _teams(*report[scores + seats : scores + 2 * seats]),
            rounds,
            True,
        )


def _lists(report: list[int], start: int) -> Iterator[list[int]]:
    while True:
        yield report[start + 1 : (start := start + 1 + report[start])]


def _seat_cards(engine: Engine, lists: Iterator[list[int]]) -> SeatCards:
    words, zones = engine.words, engine.zone_names
    drawn, taken, playable, picked = ({words[word] for word in next(lists)} for _ in range(4))
    fours = zip(*[iter(next(lists))] * 4, strict=True)
    draws = [Draw(turn, zones[zone], words[name], in_play == 1) for turn, zone, name, in_play in fours]
    uses = {(words[both >> 32], words[both & 0xFFFFFFFF]) for both in next(lists)}
    return SeatCards(drawn, draws, taken, playable, uses, picked)
