"""The generator that guesses are dealt with. A bot seeds one for every guess, which `random` is slow to do."""

from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T")
_WORD = (1 << 64) - 1
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407  # Knuth's, for MMIX


class Dice:
    """Only the high half of its state is used. The native engine has the same in `dice.c`."""

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        for scrambler in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):  # neighbouring seeds must differ
            seed = (seed + 1) * scrambler & _WORD
            seed ^= seed >> 31
        self._state = seed

    def below(self, count: int) -> int:
        self._state = state = self._state * _MULTIPLIER + _INCREMENT & _WORD
        return (state >> 32) * count >> 32

    def seed(self) -> int:
        return self.below(1 << 30) << 30 | self.below(1 << 30)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        for index in range(len(items) - 1, 0, -1):
            other = self.below(index + 1)
            items[index], items[other] = items[other], items[index]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        self.shuffle(shuffled := [*items])
        return shuffled[:count]
