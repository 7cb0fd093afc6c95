"""Winning, losing and the end of the game."""

from tefuda._model.rules import RELISTENED, WHO_IS_OUT
from tefuda._model.site import Site
from tefuda._runtime.auras import touch
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import unregister
from tefuda._runtime.state import State


@implements("win")
def win(S: State, players: tuple[int, ...], site: Site) -> bool:
    _note(S, site, "wins", players)
    if players:
        S.result.verdict = (*(S.result.verdict or ()), *players)
    return conclude(S)


@implements("lose")
def lose(S: State, players: tuple[int, ...], site: Site) -> bool:
    result, rules = S.result, S.program.rules
    if rules.corrections.out_players_leave:
        players = tuple([player for player in players if player is not None and player not in result.out])
        if not players:
            return conclude(S)
    _note(S, site, "loses", players)
    was_out = len(result.out)
    put_out(S, players)
    if players and S.seats - len(result.out) <= (S.seats > 1):
        result.verdict = result.verdict or ()
    elif result.absent:
        _silence_the_absent(S)
    elif rules.asks_who_is_out and len(result.out) > was_out:
        touch(S, WHO_IS_OUT)
    return conclude(S)


def put_out(S: State, players: tuple[int, ...]) -> None:
    result = S.result
    result.out = tuple(sorted({*result.out, *players}, key=lambda player: player or 0))
    if S.program.rules.corrections.out_players_leave:
        result.absent = result.out


def _silence_the_absent(S: State) -> None:
    listeners, absent = S.effects.listeners, S.result.absent
    cards = frozenset([card for each in listeners.values() for card, you, _ in each[-1] if card and you in absent])
    unregister(S, list(listeners), cards)
    touch(S, WHO_IS_OUT | RELISTENED)


@implements("finish")
def finish(S: State, site: Site) -> bool:
    _note(S, site, "finish", (None,))
    S.result.verdict = S.result.verdict or ()
    return conclude(S)


def _note(S: State, site: Site, what: str, players: tuple[int | None, ...]) -> None:
    S.result.ended_by = site
    if S.journal:
        for player in players:
            S.journal.ending(S, what, player)


def conclude(S: State) -> bool:
    """Ends the game if something has decided it and nothing is still being settled."""
    result = S.result
    if result.verdict is None or S.resolution.ending_waits:
        return False
    if result.verdict or (result.out and S.seats - len(result.out) <= 1):
        result.scores = _wins_and_losses(S, result.verdict)
    else:
        first = S.program.score.index
        result.scores = tuple(S.counters[first : first + S.seats])
    S.resolution.moves = []
    return True


def _wins_and_losses(S: State, declared: tuple[int, ...]) -> tuple[int, ...]:
    standing = [player for player in S.players if player not in S.result.out]
    winners = [player for player in standing if player in declared] or standing
    drawn = S.seats > 1 and len(winners) in (0, S.seats)
    return tuple([0 if drawn else 1 if player in winners else -1 for player in S.players])
