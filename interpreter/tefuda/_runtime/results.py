"""Winning, losing and the end of the game."""

from tefuda._model.rules import RELISTENED, WHO_IS_OUT
from tefuda._model.site import Site
from tefuda._runtime.auras import touch
from tefuda._runtime.bans import possible
from tefuda._runtime.implementations import implements
from tefuda._runtime.listeners import unregister
from tefuda._runtime.state import State
from tefuda._runtime.teams import Seats, teams_of, with_partners


@implements("win")
def win(S: State, players: tuple[int, ...], site: Site) -> bool:
    if players and not (players := _allowed_to(S, "win", players)):
        return conclude(S)
    _note(
        S, site, "wins", with_partners(S, [each for each in players if each is not None]) if S.result.teams else players
    )
    if players:
        S.result.verdict = (*(S.result.verdict or ()), *players)
    return conclude(S)


@implements("lose")
def lose(S: State, players: tuple[int, ...], site: Site) -> bool:
    if players and not (players := _allowed_to(S, "lose", players)):
        return conclude(S)
    result, rules = S.result, S.program.rules
    if rules.corrections.out_players_leave:
        players = tuple([player for player in players if player is not None and player not in result.out])
        if not players:
            return conclude(S)
    _note(S, site, "loses", players)
    was_out = len(result.out)
    put_out(S, players)
    if players and _is_decided(S):
        result.verdict = result.verdict or ()
    elif result.absent:
        _silence_the_absent(S)
    elif rules.asks_who_is_out and len(result.out) > was_out:
        touch(S, WHO_IS_OUT)
    return conclude(S)


@implements("win_with_scores")
def win_with_scores(S: State, players: tuple[int, ...], site: Site) -> bool:
    S.result.keeps_scores |= bool(players)
    return win(S, players, site)


@implements("lose_with_scores")
def lose_with_scores(S: State, players: tuple[int, ...], site: Site) -> bool:
    S.result.keeps_scores |= bool(players)
    return lose(S, players, site)


def _allowed_to(S: State, verb: str, players: Seats) -> Seats:
    if (event := S.program.rules.events.get(verb)) is None:
        return players
    return tuple([player for player in players if possible(S, event, (player,))])


def _standing(S: State) -> list[int]:
    return [player for player in S.players if player not in S.result.out]


def _has_rivals(S: State) -> bool:
    return len(teams_of(S, S.players)) > 1


def _is_decided(S: State) -> bool:
    """Whether so many are out that there is nothing left to play for."""
    if not S.result.teams:
        return S.seats - len(S.result.out) <= (S.seats > 1)
    return len(teams_of(S, _standing(S))) <= _has_rivals(S)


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
    result.scores = points = tuple(S.counters[S.program.score.index :][: S.seats])
    if result.verdict or (result.out and _is_decided(S)):
        result.winners, result.drawn = _by_verdict(S, result.verdict)
        if not result.keeps_scores:
            result.scores = tuple([0 if result.drawn else 1 if each in result.winners else -1 for each in S.players])
    else:
        result.winners, result.drawn = _on_points(S, points)
    S.resolution.moves = []
    return True


def _by_verdict(S: State, declared: Seats) -> tuple[Seats, bool]:
    """The winners, and whether it is a draw: as it is when rivals all win, or all lose, for reasons of their own."""
    standing = _standing(S)
    winners = with_partners(S, [player for player in standing if player in declared] or standing)
    drawn = len(winners) in (0, S.seats) and _has_rivals(S) and not S.result.shared
    return () if drawn else winners, drawn


def _on_points(S: State, points: tuple[int, ...]) -> tuple[Seats, bool]:
    corrected = S.program.rules.corrections.results_are_shared or bool(S.result.teams)
    if corrected and not _has_rivals(S):
        return (), False
    totals = {
        team: sum(points[seat] for seat in team) for team in teams_of(S, _standing(S) if corrected else S.players)
    }
    best = max(totals.values())
    leaders = [team for team, total in totals.items() if total == best]
    drawn = len(leaders) > 1 or (not corrected and bool(S.result.out) and best < 0)
    return () if drawn else leaders[0], drawn
