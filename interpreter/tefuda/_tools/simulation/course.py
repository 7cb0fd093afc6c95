"""Notes the course of one game: who drew, took and played which card, and how the seats stood at each turn."""

from typing import NamedTuple

from tefuda._api.interface import Match, Move, Place


class Draw(NamedTuple):
    """A card that luck gave a seat."""

    stage: int  # how many turns had ended; 0 in the set-up
    pile: str
    name: str


class SeatCards(NamedTuple):
    drawn: set[str]
    uses: set[tuple[str, str]]  # each action that the seat took, after the name of its first card
    playable: set[str]  # the cards that it was offered an action with
    taken: set[str]  # those that it chose for itself from a shared zone
    draws: list[Draw]


class Standing(NamedTuple):
    """How things stood before the last move of a turn."""

    active: int
    worth: tuple[int, ...]  # by seat: the game's heuristic, or without one the score


class Course(NamedTuple):
    seats: list[SeatCards]
    standings: list[Standing]  # one for each turn that ended, in order


def shared_card(move: Move) -> str | None:
    """The first card of a move, if it lies in no seat's own zone."""
    for index, place in enumerate(move.places):
        if place:
            return str(move.names[index]) if place.seat is None else None
    return None


class Scribe:
    """Plays the moves of a match that has just begun, and takes notes."""

    def __init__(self, match: Match) -> None:
        self._match, self._arrivals = match, match.arrivals()
        self._seats = [SeatCards(set(), set(), set(), set(), []) for _ in range(match.players)]
        self._standings: list[Standing] = []
        self._note_arrivals(None, [])

    def play(self, move: Move) -> None:
        match, cards = self._match, self._seats[move.player]
        named = [(name, place) for name, place in zip(move.names, move.places, strict=True) if place]
        if match.between_actions:
            cards.playable.update(self._arrivals.playable())
            cards.uses.update([(name, move.verb) for name, place in named if not place.in_pool][:1])
        turn, standing = match.turn, self._standing()
        match.play(move)
        if match.turn != turn and not match.over:
            self._standings.append(standing)
        self._note_arrivals(move.player, named)

    def _standing(self) -> Standing:
        match = self._match
        if match.game.rules.heuristic is None:
            return Standing(match.active, tuple(match.scores))
        return Standing(match.active, tuple([match.estimate(seat) or 0 for seat in range(match.players)]))

    def _note_arrivals(self, mover: int | None, named: list[tuple[str, Place]]) -> None:
        """A card that a seat picked out, now or earlier, did not come by luck."""
        for seat, name, pile in self._arrivals.take():
            cards = self._seats[seat]
            picked_from = [place for each, place in named if each == name and seat == mover]
            if pile is None:
                cards.taken.update([name for place in picked_from if place.seat is None])
            elif name not in cards.taken and all(place.zone != pile for place in picked_from):
                cards.draws.append(Draw(len(self._standings), pile, name))

    def course(self) -> Course:
        for cards, drawn in zip(self._seats, self._match.cards_drawn(), strict=True):
            cards.drawn.update(drawn)
        return Course(self._seats, self._standings)
