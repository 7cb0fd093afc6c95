"""Lets players choose the order of their own cards' skills, in a game that says `players_order_triggers`."""

from collections.abc import Callable

from tefuda._model.rules import TRIGGER
from tefuda._runtime.control import decider
from tefuda._runtime.knowledge import is_hidden
from tefuda._runtime.records import Reaction
from tefuda._runtime.state import State, later

Reactions = tuple[Reaction, ...]
_Run = Callable[[State, Reaction], bool]


def as_players_wish(S: State, reactions: Reactions, run: _Run) -> bool:
    """Before each skill, its player picks which of their cards goes next, if several have a skill that would run."""
    for index, reaction in enumerate(reactions):
        moves = _cards_in_line(S, reactions[index:])
        if len(moves) > 1:
            resolution = S.resolution
            resolution.player, resolution.asked = decider(S, reaction.listener[1] or 0), TRIGGER.site
            resolution.moves = [(TRIGGER, shown) for shown in moves]
            return later(S, _picked, reactions[index:], moves, run)
        if run(S, reaction):
            return later(S, as_players_wish, reactions[index + 1 :], run)
    return False


def _picked(S: State, reactions: Reactions, moves: dict[int, int], run: _Run) -> bool:
    index = moves[S.resolution.answer[1]]
    others = reactions[:index] + reactions[index + 1 :]
    return later(S, as_players_wish, others, run) if run(S, reactions[index]) else as_players_wish(S, others, run)


def _cards_in_line(S: State, reactions: Reactions) -> dict[int, int]:
    """For each card of the first reaction's player, as it is now, the index of its first skill that would run."""
    first = reactions[0].listener
    found: dict[int, int] = {}
    for index, reaction in enumerate(reactions if _orderable(S, reactions[0]) else ()):
        card, you, skill = reaction.listener
        if (you, skill.early) != (first[1], first[2].early):
            break
        if not index or _orderable(S, reaction):
            found.setdefault(_where_it_is_now(S, card), index)
    return found


def _orderable(S: State, reaction: Reaction) -> bool:
    card, you, skill = reaction.listener
    if not card or you is None or you in S.result.absent or skill.condition is None or is_hidden(S, card):
        return False
    resolution = S.resolution
    running, resolution.running = resolution.running, reaction.running
    would_run = S.code[skill.condition](S, card, you, reaction.args, reaction.before)
    resolution.running = running
    S.budget -= 100
    return bool(would_run)


def _where_it_is_now(S: State, card: int) -> int:
    """A card that has just left is offered by its new place, which tells it from its copies."""
    return S.cards.heirs[card] or card
