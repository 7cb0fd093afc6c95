"""Who plays with whom, and who sits where."""

from collections.abc import Iterable

from tefuda._model.rules import EVERYTHING
from tefuda._runtime.auras import touch
from tefuda._runtime.implementations import implements
from tefuda._runtime.state import State
from tefuda._runtime.values import certain

Seats = tuple[int, ...]


@implements("team")
def team(S: State, player: int) -> Seats:
    return S.result.teams[player] if S.result.teams else (player,)


def teams_of(S: State, players: Iterable[int]) -> list[Seats]:
    return list(dict.fromkeys([team(S, player) for player in players]))


def with_partners(S: State, players: Iterable[int]) -> Seats:
    return tuple(sorted([member for each in teams_of(S, players) for member in each]))


@implements("partners")
def partners(S: State, player: int) -> Seats:
    return tuple([member for member in team(S, player) if member != player])


@implements("partner")
def partner(S: State, player: int) -> int | None:
    return next(iter(partners(S, player)), None)


def form_team(S: State, players: Iterable[int]) -> None:
    members = tuple(sorted(set(players)))
    left = [tuple([each for each in team(S, player) if each not in members]) for player in S.players]
    S.result.teams = tuple([members if player in members else left[player] for player in S.players])


@implements("team_up")
def team_up(S: State, players: Seats) -> None:
    before = [team(S, player) for player in S.players]
    form_team(S, [certain(S, player) for player in players])
    if list(S.result.teams) != before:
        if S.journal:
            S.journal.teamed_up(S, team(S, players[0]))
        touch(S, EVERYTHING)


@implements("opponents")
def opponents(S: State, you: int | None) -> Seats:
    result = S.result
    friends = result.teams[you] if result.teams and you is not None else (you,)
    return tuple([player for player in S.players if player not in friends and player not in result.absent])


@implements("previous")
def previous(S: State, player: int) -> int:
    before = ((player - step) % S.seats for step in range(1, S.seats + 1))
    return next((seat for seat in before if seat not in S.result.out), player)


@implements("players_from")
def players_from(S: State, first: int) -> Seats:
    return tuple([seat for seat in S.players[first:] + S.players[:first] if seat not in S.result.out])
