"""What a link is told about its table. All that only the host may know is under `host`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tefuda._api.interface import Fault, Match
from tefuda._fronts.web import logs
from tefuda._fronts.web.changes import NEW_RULES, can_be_changed
from tefuda._fronts.web.editions import FixedEdition
from tefuda._fronts.web.ending import result
from tefuda._fronts.web.offers import explained_offer
from tefuda._fronts.web.room import Room
from tefuda._fronts.web.scene import Scene
from tefuda._fronts.web.shelf import Shelved
from tefuda._fronts.web.story import steps_of
from tefuda._fronts.web.table import FRIEND, HERE, Table
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._sources.diagnostics import Diagnostic

Json = dict[str, Any]
_LINES_RESENT = 30  # a recent line may since have come to name a card that was hidden
_MOST_PROBLEMS = 20


@dataclass(frozen=True)
class Outlook:
    """How a page wants the table shown. Only the host may set `see_all`, `at` and `sandbox`."""

    language: str = "en"
    log_key: str = ""  # which log the page holds, and how much of it
    log_lines: int = 0
    see_all: bool = False
    at: int | None = None
    sandbox: bool = False


def report(room: Room, table: Table, link_seat: int | None, outlook: Outlook) -> Json:
    is_host = link_seat is None
    at = table.moves if outlook.at is None else min(outlook.at, table.moves)
    match, present = table.after(at), at == table.moves
    waiting = match.waiting_for
    seat = hosts_seat(table, match, at) if link_seat is None else link_seat
    sight = None if is_host and outlook.see_all else seat
    may_move = present and seat in waiting and (not is_host or table.seats[seat] == HERE)
    scene = Scene(table.facing(seat) if may_move else match, sight, outlook.language, in_sandbox=outlook.sandbox)
    you = seat if not is_host or (table.seats.count(HERE) == 1 and table.seats[seat] == HERE) else None
    told = scene.board() | {
        "version": table.version,
        "seat": seat,
        "occupants": [who if is_host or who in (HERE, FRIEND) else "bot" for who in table.seats],
        "to_move": seat if may_move else next(iter(waiting), None),
        "waiting": waiting,
        "asked_since": table.asked_since(seat),
        "offer": explained_offer(scene) if may_move else None,
        "you": you,
        "result": result(scene, you) if match.over else None,
        "log": _log(table, scene, outlook, at, is_host),
        "halted": match.fault is not None,
        "paused": table.paused,
        "last_move": _last_step(table, lambda mover: mover == seat or (mover is None and is_host), at),
        "news": None if link_seat is None else table.news.get(link_seat),
    }
    return told | {"host": _for_host(room, table, match, at)} if is_host else told


def hosts_seat(table: Table, match: Match, at: int) -> int:
    """Of the seats played on the host's screen, one that decides now, or else the one that decided last."""
    here = [seat for seat, who in enumerate(table.seats) if who == HERE]
    deciding = [seat for seat in match.waiting_for if seat in here]
    if len(here) > 1:
        last = next((seat for seat in table.story.movers[:at][::-1] if seat in here), None)
        if last is not None and (last in deciding or not deciding):
            return last
    if deciding:
        return deciding[0]
    # With nobody playing here, it is better not to look over a friend's shoulder.
    return next(iter(here or [seat for seat, who in enumerate(table.seats) if who != FRIEND]), 0)


def _log(table: Table, scene: Scene, outlook: Outlook, at: int, is_host: bool) -> Json:
    key = f"{table.epoch}-{scene.seat}-{outlook.language}"
    end = table.story.log_length(at)
    first = max(0, min(outlook.log_lines, end) - _LINES_RESENT) if outlook.log_key == key else 0
    entries = table.story.log(scene.seat, outlook.language, first, end)
    return {"key": key, "start": first, "lines": [logs.told(each, scene.words, is_host) for each in entries]}


def _for_host(room: Room, table: Table, match: Match, at: int) -> Json:
    return {
        "table": table.number,
        "epoch": table.epoch,
        "seed": str(match.origin.seed),
        "at": at,
        "moves": table.moves,
        "undo": _last_step(table, lambda mover: mover is None or table.seats[mover] == HERE, table.moves),
        "redo": table.can_redo,
        "aside": [{"line": index, "moves": steps_of(line)} for index, line in table.lines_aside().items()],
        "can_replay": bool(table.old_rules) or any(each.change == NEW_RULES for each in table.story.chapters),
        "can_change": at == table.moves and can_be_changed(match),
        "kept": room.keeper is not None,
        "not_kept": room.keeper and room.keeper.trouble,
        "pace": table.pace,
        "links": {seat: f"/table/{token}" for seat, token in table.links.items() if table.seats[seat] == FRIEND},
        "origin": room.shared_origin,
        "notice": table.notice or _standing_notice(table),
        "problems": [_problem(each) for each in table.edition.problems[:_MOST_PROBLEMS]]
        if not table.edition.broken
        else [_problem(each) for each in table.edition.problems if each.severity == "error"][:_MOST_PROBLEMS],
        "fault": [_problem(each) for each in _faults(match)],
    }


def _standing_notice(table: Table) -> Json | None:
    return table.old_rules or ({"kind": "fixed"} if isinstance(table.edition, FixedEdition) else None)


def _last_step(table: Table, fits: Callable[[int | None], bool], before: int) -> int | None:
    movers = table.story.movers
    return next((n for n in reversed(range(before)) if fits(movers[n])), None)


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
    words = Wording(rules, language, IN_BROWSER)
    return {
        "players": list(rules.seats),
        "decks": [*room.edition.game.decks, *room.deck_files],
        "deck_labels": {name: words.deck(name) for name in room.edition.game.decks},
        "default_decks": room.edition.game.rules.default_decks,
        "chosen_decks": table.decks,
        "options": [
            {
                "name": name,
                "label": option.label.get(language) or words.word(name),
                "value": in_use.get(name, option).value,
                "choices": [[each, words.word(str(each))] for each in option.choices],
            }
            for name, option in rules.options.items()
        ],
        "tables": [_listed(each) for each in room.all_tables],
    }


def _listed(table: Table | Shelved) -> Json:
    seats, state = (table.about.seats, table.about) if isinstance(table, Shelved) else (table.seats, table.match)
    link = f"/table/{table.host_token}"
    return {"number": table.number, "link": link, "occupants": seats, "turn": state.turn, "over": state.over}
