"""Functions of the language that are too long to write in line."""

from typing import Any

from tefuda._model.rules import ATTACHED, HOST
from tefuda._runtime.faults import RuleError
from tefuda._runtime.state import State
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER

# Items that nested loops may go over between two decisions.
_MOST_EFFORT = 2_000_000


def bounded(number: int) -> int:
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        raise RuleError(f"a number grew past {MAX_NUMBER:,}")
    return number


def short(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(items) > MAX_LIST:
        raise RuleError(f"a list grew past {MAX_LIST:,} items")
    return items


def divide(number: int, divisor: int) -> int:
    if not divisor:
        raise RuleError("division by zero")
    return number // divisor


def span(low: int, high: int) -> tuple[int, ...]:
    if high - low >= MAX_LIST:
        raise RuleError(f"{low}..{high} has more than {MAX_LIST:,} numbers")
    return tuple(range(low, high + 1))


def work(S: State, items: tuple[Any, ...]) -> tuple[Any, ...]:
    """Counts a pass over a list inside other loops, which could otherwise take hours."""
    S.effort += 1 + len(items)
    if S.effort > _MOST_EFFORT:
        raise RuleError("these nested loops take too long; go over fewer or shorter lists")
    return items


def extreme(items: tuple[Any, ...], keys: tuple[Any, ...], highest: bool) -> tuple[Any, ...]:
    if not items:
        return ()
    best = max(keys) if highest else min(keys)
    if keys.count(best) == 1:
        return (items[keys.index(best)],)
    return tuple([item for item, key in zip(items, keys, strict=True) if key == best])


def without(items: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    unwanted = set(others)
    return tuple([item for item in items if item not in unwanted])


def face_up(S: State, zone: int) -> tuple[int, ...]:
    """A zone's cards as a card's skill sees them."""
    cards, down = S.zones[zone], S.face_down
    if down and S.places[zone].zone.skills_ignore_face_down:
        return tuple([card for card in cards if card not in down])
    return cards


def ignored(S: State, card: int) -> bool:
    """Whether cards' skills pass over this card."""
    zone = S.where[card]
    return card in S.face_down and zone >= 0 and S.places[zone].zone.skills_ignore_face_down


def attachments(S: State, host: int) -> tuple[int, ...]:
    return tuple([card for card in S.zones[ATTACHED] if S.faces[card][HOST] == host])


def next_player(S: State, player: int) -> int:
    """The next seat round the table that is still in the game."""
    seats = len(S.players)
    player = (player + 1) % seats
    while S.lost and player in S.lost and len(S.lost) < seats:
        player = (player + 1) % seats
    return player


def any_face_down(S: State, zone_bits: int) -> bool:
    return any(S.where[card] >= 0 and S.places[S.where[card]].bit & zone_bits for card in S.face_down)


def take_steps(S: State, steps: int) -> bool:
    """Counts one round of a loop. True when it is time to return to the driver."""
    S.steps += steps
    return S.steps > S.pause
