"""A batch of games: what one worker does at a time. It depends on its seed and on no other batch."""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle
from math import inf
from random import Random
from typing import NamedTuple

from tefuda._api.interface import Game, Origin
from tefuda._model.site import Site
from tefuda._sources.deck_cards import DeckCards
from tefuda._tools.coverage import Coverage, Key, key_of
from tefuda._tools.fuses import Blown, Fuse
from tefuda._tools.fuzz.cases import Case, Problem
from tefuda._tools.fuzz.decks import DeckBuilder, Recipe
from tefuda._tools.fuzz.inventing import INVENTED_FILE, Invention
from tefuda._tools.fuzz.playing import AUDITED_SHARE, Playout, hasty
from tefuda._tools.fuzz.strategies import drawn, recipes, trials
from tefuda._tools.fuzz.styles import nothing_tried

# Building a deck costs as much as several games, so each is played with a few others.
_GAMES_PER_TABLE, _DECKS_PER_TABLE = 8, 2
OVERTIME = 3.0  # seconds past the deadline, in which a problem that has shown is confirmed and made small

_MOST_CREATED = 150  # invented cards can breed until every move is slow
# A move that takes this many seconds hangs: on the hasty twin, and then on the game itself.
_HASTY_PATIENCE, _PATIENCE = 1.0, 10.0


class Batch(NamedTuple):
    seed: str
    games: int
    deadline: float  # by the wall clock
    game: Game | None = None  # with invented cards, in place of the usual one
    inventions: Mapping[str, Invention] = {}
    one_is_enough: bool = False  # stop at the first problem
    least_seconds: float = 0  # it may play this long, however late it begins
    native: bool = False
    audited_share: float = AUDITED_SHARE


@dataclass
class Outcome:
    games: int = 0
    native_games: int = 0
    moves: int = 0
    cases: list[Case] = field(default_factory=list)
    ran: set[Key] = field(default_factory=set)
    interrupted: bool = False


def play_batch(shared: tuple[Game, list[DeckCards]], batch: Batch) -> Outcome:
    """`shared` is the game, and legal decks to build others from. Broken off, it gives the games that it finished."""
    outcome, ran = Outcome(), set[Site]()
    fuse = Fuse(max(batch.deadline, time.time() + batch.least_seconds))
    try:
        with suppress(Blown):
            fuse.run(lambda: _play_games(batch.game or shared[0], shared[1], batch, fuse, outcome, ran))
    except KeyboardInterrupt:
        outcome.interrupted = True
    outcome.ran = {key_of(site) for site in ran if not site.at.file.startswith(INVENTED_FILE)}
    return outcome


def _play_games(game: Game, bases: list[DeckCards], batch: Batch, fuse: Fuse, outcome: Outcome, ran: set[Site]) -> None:
    chance, coverage, deadline = Random(batch.seed), Coverage(game), fuse.deadline
    tables = _Tables(game, bases, batch) if game.rules.uses_decks else None
    tried = nothing_tried()
    met: list[Problem] = []
    most_created = _MOST_CREATED if batch.inventions else inf
    excuses = partial(_fault_of_invention, batch.inventions)
    decks: list[DeckCards] = []
    for number, trial in enumerate(drawn(trials(game), batch.games, batch.seed)):
        if time.time() > deadline or (batch.one_is_enough and met):
            break
        if tables and number % _GAMES_PER_TABLE == 0:
            coverage.add(ran)
            decks = tables.next_decks(coverage.missing_cards() if number else [], chance)
        seated = tuple(decks[index % len(decks)] for index in trial.decks) if decks else ()
        # Hypothesis favours small numbers, and the same deal twice would be wasted.
        seed = trial.seed ^ chance.getrandbits(19)
        origin = Origin(seed, len(trial.styles), seated, None)
        usual_length, habits = outcome.moves // max(1, outcome.games), tried[:]
        playout = Playout(
            hasty(game),
            origin,
            trial,
            tried,
            met,
            usual_length,
            most_created,
            excuses,
            batch.native,
            batch.audited_share,
        )
        case = _news(playout, batch, met, _HASTY_PATIENCE)
        if case and not case.cycle:
            playout = replace(playout, game=game, tried=habits, native=False, ran=set(), played=[], auditing=False)
            fuse.deadline = deadline + OVERTIME
            case = _news(playout, batch, met, _PATIENCE)
            fuse.deadline = deadline
        if case:
            met.append(case.problem)
            outcome.cases.append(case)
        ran |= playout.ran
        outcome.games += 1
        outcome.native_games += playout.native_moves is not None
        outcome.moves += playout.moves


def _news(playout: Playout, batch: Batch, met: list[Problem], patience: float) -> Case | None:
    runaways = any(each.runs_away for each in batch.inventions.values())
    case = playout.play_against_time(patience) if runaways else playout.play()
    if case is None or case.problem.among(met) or playout.excuses(case.problem, playout.ran):
        return None
    return case


class _Tables:
    """Decks for a few games at a time, steered toward the cards whose skills have not run yet."""

    def __init__(self, game: Game, bases: list[DeckCards], batch: Batch) -> None:
        self._builder, self._invented = DeckBuilder(game, bases), list(batch.inventions)
        count = (batch.games // _GAMES_PER_TABLE + 2) * _DECKS_PER_TABLE
        chosen = drawn(recipes(), count, batch.seed)
        # Rules forget most often that a whole type of card may be absent, so each type gets its turn.
        first = Random(batch.seed).randrange(60)
        for turn, index in enumerate(range(0, count, 4), first):
            chosen[index] = chosen[index]._replace(aim="without", subject=2 * turn)
        self._recipes = cycle(chosen)

    def next_decks(self, missing: list[str], chance: Random) -> list[DeckCards]:
        decks = []
        for _, recipe in zip(range(_DECKS_PER_TABLE), self._recipes, strict=False):
            featured = _some(self._invented, 5, chance)
            # One card of the absent kind would spoil a deck that is meant to lack it.
            featured += _some(missing, 3, chance) if recipe.aim not in ("without", "only") else []
            seed = recipe.seed ^ chance.getrandbits(19)
            decks.append(self._builder.build(Recipe(recipe.aim, recipe.subject, seed, tuple(featured))))
        return decks


def _some(names: list[str], most: int, chance: Random) -> list[str]:
    return chance.sample(names, min(most, len(names)))


def _fault_of_invention(inventions: Mapping[str, Invention], problem: Problem, ran: set[Site]) -> bool:
    """A card can always be written so as to loop, or to undo a rule. That says nothing about the rules."""
    if not inventions or problem.kind in ("crash", "mismatch"):
        return False
    if _invented(each.file for each in problem.diagnostics):
        return True
    used = [inventions[name] for name in _invented(site.at.file for site in ran)]
    return any(each.runs_away or (each.bends_rules and problem.kind != "error") for each in used)


def _invented(files: Iterable[str]) -> set[str]:
    return {file.removeprefix(INVENTED_FILE) for file in files if file.startswith(INVENTED_FILE)}
