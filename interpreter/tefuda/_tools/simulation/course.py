"""Notes the course of one game: who drew, took and played which card, and how the seats stood at the end."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tefuda._api.interface import Fault, Match, Move, Place


class Draw(NamedTuple):
    """A card that luck gave a seat."""

    turn: int
    pile: str
    name: str
    in_play: bool  # it came straight into play, and was never in hand


@dataclass
class SeatCards:
    drawn: set[str] = field(default_factory=set)  # all that came to it unseen, by luck or otherwise
    draws: list[Draw] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)  # those that it chose for itself from a shared zone
    playable: set[str] = field(default_factory=set)  # those that it was offered an action with
    uses: set[tuple[str, str]] = field(default_factory=set)  # each action that it took, after its first card
    picked: set[str] = field(default_factory=set)  # those of its own that it named in a choice


class Course(NamedTuple):
    seats: list[SeatCards]
    worth: list[int]  # the game's heuristic for each seat at the end, or 0


def named_cards(move: Move) -> list[list[tuple[str, Place]]]:
    """For each argument that is a card or several: their names and places."""
    arguments = enumerate(zip(move.names, move.places, strict=True))
    found = ([(name, place)] if place else move.listed(index) for index, (name, place) in arguments)
    return [cards for listed in found if (cards := [(name, place) for name, place in listed if name and place])]


def shared_cards(move: Move) -> set[str]:
    """The first cards of a move, if they lie in no seat's own zone."""
    return {name for cards in named_cards(move)[:1] for name, place in cards if place.seat is None}


class Scribe:
    """Plays the moves of a match that has just begun, and takes notes."""

    def __init__(self, match: Match) -> None:
        self._match, self._arrivals = match, match.arrivals()
        self._seats = [SeatCards() for _ in range(match.players)]
        self._note_arrivals(None, [])

    def play(self, move: Move) -> None:
        cards = self._seats[move.player]
        arguments = named_cards(move)
        named = [card for argument in arguments for card in argument]
        if self._match.between_actions:
            cards.playable.update(self._arrivals.playable())
            first = next((argument for argument in arguments if not argument[0][1].in_pool), [])
            cards.uses.update([(name, move.verb) for name, _ in first])
        else:
            cards.picked.update([name for name, place in named if place.seat == move.player])
        self._match.play(move)
        self._note_arrivals(move.player, named)

    def _note_arrivals(self, mover: int | None, named: list[tuple[str, Place]]) -> None:
        """A card that a seat picked out, now or earlier, did not come by luck."""
        for seat, name, pile, in_play in self._arrivals.take():
            cards = self._seats[seat]
            picked_from = [place for each, place in named if each == name and seat == mover]
            if pile is None:
                cards.taken.update([name for place in picked_from if place.seat is None])
            elif name not in cards.taken and all(place.zone != pile for place in picked_from):
                cards.draws.append(Draw(self._match.turn, pile, name, in_play))

    def course(self) -> Course:
        for cards, drawn in zip(self._seats, self._match.cards_drawn(), strict=True):
            cards.drawn = drawn
        return Course(self._seats, final_worth(self._match))


def final_worth(match: Match) -> list[int]:
    try:
        return [match.estimate(seat) or 0 for seat in range(match.players)]
    except Fault:  # a heuristic need not make sense once the game is over
        return [0] * match.players
