"""Greedy play at little more than the price of random play: a move is tried a few times, and its gain remembered."""

from collections.abc import Hashable, Sequence

from tefuda._api.interface import Fault, Match, Move, MoveKey, move_keys
from tefuda._tools.bots.judging import DECISIVE, FAULT, MOST_CHOICES, gain, standing, step

# A move's gain may vary, so it is tried again as it goes on being offered.
_FIRST_TRIALS, _OFFERS_PER_TRIAL = (1, 4, 16), 64
_MOST_MOVES = 32  # that are weighed at one step
_MOST_DEPTH = 2  # of trials within trials


class _Habit:
    __slots__ = ("gain", "offers", "steady", "trials")

    def __init__(self) -> None:
        self.gain, self.offers, self.trials = 0.0, 0, 0
        self.steady = True

    def note(self, gained: float) -> None:
        self.steady &= abs(gained) < DECISIVE and (not self.trials or gained == self.gain)
        self.trials += 1
        self.gain += (gained - self.gain) / self.trials


Habits = dict[Hashable, _Habit]


def steady_habits(habits: Habits) -> Habits:
    """Those worth keeping for another turn: their moves have always gained the same."""
    return {key: habit for key, habit in habits.items() if habit.steady}


def _some_of(moves: Sequence[Move], roll: float) -> list[int]:
    """The first move of each verb, and an even spread of the rest."""
    firsts: dict[str, int] = {}
    for move in moves:
        firsts.setdefault(move.verb, move.index)
    stride = 2 * len(moves) // _MOST_MOVES
    return sorted({*firsts.values(), *range(int(roll * stride), len(moves), stride)})


class Line:
    """An imagined match, played on by habit.

    A move is known by what its player sees of it, so nobody plays on the strength of a card that they cannot see.
    A choice inside an effect is also known by the action that led to it, and by how many choices came between.
    """

    __slots__ = ("_action", "_choices", "_depth", "_habits", "world")

    def __init__(self, world: Match, habits: Habits, action: Hashable) -> None:
        self.world, self._habits, self._action = world, habits, action
        self._choices = self._depth = 0

    def copy(self) -> "Line":
        twin = Line(self.world.copy(), self._habits, self._action)
        twin._choices, twin._depth = self._choices, self._depth
        return twin

    def play(self, index: int) -> bool:
        """Says whether that finishes a move, with all the choices inside it. So does `play_by_habit`."""
        return self._play(index, move_keys(self.world.offer(), only=[index])[0])

    def play_by_habit(self, roll: float) -> bool:
        """Plays the move with the best gain. `roll`, from 0 to 1, breaks ties."""
        moves = self.world.offer()
        indexes = range(len(moves)) if len(moves) <= _MOST_MOVES else _some_of(moves, roll)
        keys, chosen = move_keys(moves, only=indexes), 0
        if len(keys) > 1:
            best = max(gains := self._gains(indexes, keys))
            tied = [each for each, found in enumerate(gains) if found == best]
            chosen = tied[int(roll * len(tied))]
        return self._play(indexes[chosen], keys[chosen])

    def gains(self, indexes: Sequence[int]) -> dict[int, float]:
        """What each of these moves usually adds to its player's standing."""
        return dict(zip(indexes, self._gains(indexes, move_keys(self.world.offer(), only=indexes)), strict=True))

    def _play(self, index: int, key: MoveKey) -> bool:
        if self.world.between_actions:
            self._action, self._choices = key, 0
        else:
            self._choices += 1
        return step(self.world, index)

    def _gains(self, indexes: Sequence[int], keys: list[MoveKey]) -> list[float]:
        habits, gains, player = self._habits, [], self.world.offer().player
        situation = player if self.world.between_actions else (player, self._action, self._choices)
        for index, key in zip(indexes, keys, strict=True):
            habit = habits.get((situation, key)) or habits.setdefault((situation, key), _Habit())
            if self._depth < _MOST_DEPTH:
                habit.offers += 1
                if habit.offers % _OFFERS_PER_TRIAL == 0 or habit.offers in _FIRST_TRIALS:
                    habit.note(self.copy().try_out(index))
            gains.append(habit.gain)
        return gains

    def try_out(self, index: int) -> float:
        """Plays a move and the choices inside it. This line is a copy, made for the purpose."""
        world, move = self.world, self.world.offer()[index]
        self._depth += 1
        try:
            before = standing(world, move.player)
            done = self.play(index)
            for _ in range(MOST_CHOICES):
                done = done or self.play_by_habit(0.5)
            return gain(move, before, world)
        except Fault:
            return FAULT
