"""What a link is told about its table. All that only the host may know is under `host`."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from tefuda._api.interface import Fault, LogLine, Match
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.scene import Scene
from tefuda._fronts.web.table import FRIEND, HERE, Table
from tefuda._sources.diagnostics import Diagnostic

Json = dict[str, Any]
_LINES_RESENT = 30  # a recent line may since have come to name a card that was hidden
_MOST_PROBLEMS = 20


@dataclass(frozen=True)
class Outlook:
    """How a page wants the table shown. Only the host may set `see_all` and `at`."""

    language: str = "en"
    log_key: str = ""  # which log the page holds, and how much of it
    log_lines: int = 0
    see_all: bool = False
    at: int | None = None


def report(room: Room, table: Table, link_seat: int | None, outlook: Outlook) -> Json:
    is_host = link_seat is None
    at = table.moves if outlook.at is None else min(outlook.at, table.moves)
    match, present = table.after(at), at == table.moves
    decision = None if match.fault else match.decision
    to_move = decision.player if decision else None
    seat = _hosts_seat(table, to_move, at) if link_seat is None else link_seat
    sight = None if is_host and outlook.see_all else seat
    scene = Scene(match, sight, outlook.language)
    may_move = present and to_move == seat and (not is_host or table.seats[seat] == HERE)
    told = scene.board() | {
        "version": table.version,
        "seat": seat,
        "occupants": [who if is_host or who in (HERE, FRIEND) else "bot" for who in table.seats],
        "to_move": to_move,
        "offer": scene.offer() if may_move else None,
        "log": _log(table, scene, outlook, at, is_host),
        "halted": match.fault is not None,
        "paused": table.paused,
    }
    return told | {"host": _for_host(room, table, match, at)} if is_host else told


def _hosts_seat(table: Table, to_move: int | None, at: int) -> int:
    """Of the seats played on the host's screen, the one that decides now or decided last."""
    here = [seat for seat, who in enumerate(table.seats) if who == HERE]
    if to_move in here:
        return to_move
    if len(here) > 1:
        for move in table.match.played[:at][::-1]:
            if move.seat in here:
                return move.seat
    # With nobody playing here, it is better not to look over a friend's shoulder.
    return next(iter(here or [seat for seat, who in enumerate(table.seats) if who != FRIEND]), 0)


def _log(table: Table, scene: Scene, outlook: Outlook, at: int, is_host: bool) -> Json:
    key = f"{table.epoch}-{scene.seat}-{outlook.language}"
    end = table.match.log_length(at)
    first = max(0, min(outlook.log_lines, end) - _LINES_RESENT) if outlook.log_key == key else 0
    lines = table.match.log(scene.seat, outlook.language, first, end)
    return {"key": key, "start": first, "lines": [_log_line(line, scene, is_host) for line in lines]}


def _log_line(line: LogLine, scene: Scene, is_host: bool) -> Json:
    told = line.as_json()
    if line.cause:
        told["rule"]["label"] = scene.words.source(line.cause.source)
        if not is_host:
            # A line of a file may hold more than the rule, such as another card.
            told["rule"] |= {"file": PurePath(line.cause.at.file).name, "text": ""}
    return told


def _for_host(room: Room, table: Table, match: Match, at: int) -> Json:
    return {
        "table": table.number,
        "epoch": table.epoch,
        "seed": str(match.origin.seed),
        "at": at,
        "moves": table.moves,
        "undo": _last_own_move(table),
        "pace": table.pace,
        "links": {seat: f"/table/{token}" for seat, token in table.links.items()},
        "origin": room.shared_origin,
        "notice": table.notice,
        "problems": [_problem(each) for each in table.edition.problems[:_MOST_PROBLEMS]]
        if not table.edition.broken
        else [_problem(each) for each in table.edition.problems if each.severity == "error"][:_MOST_PROBLEMS],
        "fault": [_problem(each) for each in _faults(match)],
    }


def _last_own_move(table: Table) -> int | None:
    moves = table.match.played
    return next((n for n in reversed(range(len(moves))) if table.seats[moves[n].seat] == HERE), None)


def _faults(match: Match) -> list[Diagnostic]:
    if match.fault:
        return match.fault.diagnostics
    try:
        match.verify()
    except Fault as fault:
        return fault.diagnostics
    return []


def _problem(diagnostic: Diagnostic) -> Json:
    return {"severity": diagnostic.severity, "text": str(diagnostic)}


def choices(room: Room, table: Table, language: str) -> Json:
    """What the host can choose from for a new match, and the tables that are open."""
    rules, in_use = room.edition.game.rules, table.edition.game.rules.options
    return {
        "players": list(rules.seats),
        "decks": [*room.edition.game.decks, *room.deck_files],
        "default_decks": room.edition.game.rules.default_decks,
        "chosen_decks": table.decks,
        "options": [
            {
                "name": name,
                "label": option.label.get(language) or rules.word(name, language),
                "value": in_use.get(name, option).value,
                "choices": [[each, rules.word(str(each), language)] for each in option.choices],
            }
            for name, option in rules.options.items()
        ],
        "tables": [
            {
                "number": each.number,
                "link": f"/table/{each.host_token}",
                "occupants": each.seats,
                "turn": each.match.turn,
                "over": each.match.over,
            }
            for each in room.tables
        ],
    }
