"""How lucky each move is in each deal, so that a search can take that luck out of its rollouts.

A search sees few deals, and a gamble may well come off in them all. One move is cheap to try on many more.
"""

from collections.abc import Callable, Sequence

from tefuda._tools.bots.habits import Line
from tefuda._tools.bots.judging import total

_DEALS_TO_NOTICE = 2
DEALS = 16


class Fortune:
    def __init__(self) -> None:
        self._gambles: set[str] = set()  # the verbs whose gain has been seen to turn on the deal

    def weigh(
        self, deal: Callable[[int], Line], indexes: Sequence[int], worth: Callable[[float], float]
    ) -> dict[int, list[float]]:
        """For each move that is a gamble, how far its immediate worth is above its mean in each of the first deals."""
        moves = deal(0).world.offer()
        worths: dict[int, list[float]] = {index: [] for index in indexes}
        for number in range(DEALS):
            if number == _DEALS_TO_NOTICE:
                self._gambles.update(moves[index].verb for index in worths if len(set(worths[index])) > 1)
                worths = {index: found for index, found in worths.items() if moves[index].verb in self._gambles}
            for index, found in worths.items():
                found.append(worth(deal(number).copy().try_out(index)))
        return {index: [each - total(found) / DEALS for each in found] for index, found in worths.items()}
