"""Plays one game, checking it all the way."""

import time
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from random import Random

from tefuda._api.interface import Fault, Game, Match, Move, Origin, Unavailable, begin
from tefuda._model.site import Site
from tefuda._model.work import BUDGET
from tefuda._tools.audit import audit, audit_redeals
from tefuda._tools.fuses import Blown, Fuse
from tefuda._tools.fuzz import stalling
from tefuda._tools.fuzz.cases import HANG, Case, Problem, Step, problem_of
from tefuda._tools.fuzz.strategies import Trial
from tefuda._tools.fuzz.styles import STYLES, Habits

LONG_GAME = 400  # moves, after which it is worth looking for a stand-off
HOPELESS = 20_000
# An audit costs as much as several games, so only some games get one, and a third of those get all of it.
AUDITED_SHARE = 0.3
_HASTY_BUDGET = BUDGET // 30


@lru_cache(maxsize=2)
def hasty(game: Game) -> Game:
    """A twin that gives up on a long effect much sooner. What it finds must be confirmed on the real one."""
    return game.with_budget(_HASTY_BUDGET)


@dataclass
class Playout:
    game: Game
    origin: Origin
    trial: Trial
    tried: "array[int]"
    known: Sequence[Problem]  # stand-offs among these need not be proved again
    usual_length: int  # of earlier games, in moves
    most_created: float = inf  # cards; a game with more is given up
    excuses: Callable[[Problem, set[Site]], bool] = lambda *_: False  # given what ran; such need no proof either
    native: bool = False  # whether to try it there first
    audited_share: float = AUDITED_SHARE
    ran: set[Site] = field(default_factory=set)
    played: list[tuple[int, Move]] = field(default_factory=list)
    auditing: bool = False
    native_moves: int | None = None  # if it was played there

    @property
    def moves(self) -> int:
        return len(self.played) if self.native_moves is None else self.native_moves

    def play(self) -> Case | None:
        try:
            return None if self.native and self._ends_well_natively() else self._play()
        except Exception as error:
            return Case(self.origin, self._steps(), problem_of(error), audited=self.auditing)

    def play_against_time(self, seconds: float) -> Case | None:
        """For cards that are written not to stop. Nothing is checked but that each move is over within `seconds`."""
        fuse = Fuse(time.time() + seconds)

        def play() -> None:
            match, chance = begin(self.game, self.origin, self.ran), Random(self.origin.seed)
            while (decision := match.decision) and len(self.played) < LONG_GAME and not self._crowded(match):
                fuse.deadline = time.time() + seconds
                self.played.append((decision.player, move := chance.choice(decision.moves)))
                match.play(move)

        try:
            fuse.run(play)
        except Blown:
            if time.time() < fuse.deadline:
                raise  # the whole search is out of time
            return Case(self.origin, self._steps(), HANG)
        except Exception as error:
            return Case(self.origin, self._steps(), problem_of(error))
        return None

    def _ends_well_natively(self) -> bool:
        """Python plays the games that are to be audited, and plays again those that are long or go wrong."""
        origin, trial = self.origin, self.trial
        if Random(origin.seed).random() < self.audited_share:
            return False
        with suppress(Unavailable):
            limits, engine = (LONG_GAME, self.most_created), self.game.engine(traced=True)
            if found := engine.play_out(origin.seed, origin.decks, trial.styles, trial.opening, limits, self.tried):
                self.native_moves = found[0]
                self.ran |= found[1]
        return self.native_moves is not None

    def _crowded(self, match: Match) -> bool:
        return match.cards_created > self.most_created

    def _steps(self, start: int = 0) -> tuple[Step, ...]:
        return tuple(Step.of(player, move) for player, move in self.played[start:])

    def _play(self) -> Case | None:
        trial, played, chance = self.trial, self.played, Random(self.origin.seed)
        habits = [Habits(self.tried) for _ in trial.styles]
        styles = [STYLES[name] for name in trial.styles]
        luck = chance.random()
        look_at = chance.randrange(self.usual_length + 1) if luck < self.audited_share else -1
        thorough = luck < self.audited_share / 3
        match = begin(self.game, self.origin, self.ran)
        match.verify()
        while decision := match.decision:
            if self._crowded(match):
                return None
            count = len(played)
            if count == look_at:
                self._audit(match, thorough)
            if count and count % LONG_GAME == 0 and (stalled := self._stalled(match)):
                return stalled
            styled = trial.opening <= count < LONG_GAME
            style = styles[decision.player] if styled else STYLES["random"]
            move = style(decision.moves, chance, habits[decision.player])
            played.append((decision.player, move))
            match.play(move)
            match.verify()
        if thorough and len(played) <= look_at:
            self._audit(match, thorough)
        return None

    def _audit(self, match: Match, thorough: bool) -> None:
        self.auditing = True
        (audit if thorough else audit_redeals)(match)
        self.auditing = False

    def _stalled(self, match: Match) -> Case | None:
        rules, count = self.game.rules, len(self.played)
        if count >= HOPELESS or self.excuses(stalling.no_way_out(rules, count), self.ran):
            last = self._steps(count - 20)
            return Case(self.origin, self._steps()[:-20], stalling.no_way_out(rules, count), last)
        if (count // LONG_GAME).bit_count() > 1:
            return None
        for lead_in, cycle in stalling.possible_cycles(match, self._steps(-180)):
            with suppress(Fault):
                probe = match.copy()
                if not stalling.goes_round(probe, lead_in, 1):
                    continue
                problem = stalling.endless_round(probe, cycle, self.ran)
                settled = problem and (problem.among(self.known) or self.excuses(problem, self.ran))
                if problem and (settled or stalling.goes_round(probe, cycle, stalling.ROUNDS)):
                    return Case(self.origin, self._steps() + lead_in, problem, cycle)
        return None
