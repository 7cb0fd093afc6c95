"""The start of a phase, as a position to go on from while the phase's opening effects ask their first question.

A game such as a draft may ask all its questions there, and so never come between actions.
"""

from tefuda._runtime.state import State


class Openings:
    def __init__(self) -> None:
        self.state: State | None = None  # None once something has been decided since
        self.sealed_moves = 0  # made since, which nobody has seen, and so have decided nothing
        self._answers = 0

    def note(self, S: State, opening: State | None) -> None:
        """After each move, with the last phase that it opened, if any."""
        answers = sum(len(each.chosen) + each.done for each in S.resolution.sealed)
        if opening:
            opening.resolution.asked = opening.resolution.moves = None
            self.state, self.sealed_moves = opening, 0
        elif answers > self._answers:
            self.sealed_moves += 1
        else:
            self.state = None
        self._answers = answers
