"""Puts a player's decisions to whoever they are `controlled_by`."""

from tefuda._runtime.knowledge import in_plain_sight, show
from tefuda._runtime.state import State


def decider(S: State, player: int) -> int:
    other: int | None = S.counters[S.program.control.index + player] if S.program.control else None
    return player if other is None or other in S.result.out else other


def hand_to_controller(S: State) -> None:
    """They are shown all that the player sees of their own cards."""
    player = S.resolution.player
    if (other := decider(S, player)) != player:
        own = [
            card
            for place, cards in zip(S.places, S.cards.zones, strict=True)
            if place.player == player
            for card in cards
        ]
        S.budget -= 8 * len(own)
        if private := [card for card in own if in_plain_sight(S, card) & (1 << player | 1 << other) == 1 << player]:
            show(S, tuple(private), (other,))
        S.resolution.player = other
