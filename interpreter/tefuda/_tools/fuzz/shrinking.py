"""Makes a case small: a late start, then fewer cards, then fewer moves, always with the same problem."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from tefuda._api.interface import Area, Fault, Game, Match, Origin, begin, seat_name
from tefuda._model.site import Site
from tefuda._sources.diagnostics import Error
from tefuda._tools.audit import audit
from tefuda._tools.fuzz import stalling
from tefuda._tools.fuzz.cases import Case, Step, problem_of
from tefuda._tools.fuzz.playing import hasty

Json = dict[str, Any]
Steps = tuple[Step, ...]
_TRIAL_ROUNDS = 25
_PROGRESS = ("effects", "spent", "known_to", "chance", "moved_this_turn", "extra_turns", "skips")
_ATTEMPTS, _SLOW_ATTEMPTS = 1500, 30


class Shrinker:
    """`best` is the smallest case so far that is sure to fail, so the work can be broken off."""

    def __init__(self, game: Game, case: Case) -> None:
        self._game = self._real = game
        self._original = self._smallest = case
        self._left, self._rounds, self._on_trust = _ATTEMPTS, stalling.ROUNDS, False

    @property
    def best(self) -> Case:
        return self._original if self._on_trust else self._smallest

    def shrink(self) -> None:
        """What never ends is first taken on trust after a short while, and confirmed when it is small."""
        original = self._original
        if original.cycle or original.problem.kind == "endless_effect":
            self._on_trust = True
            self._game, self._rounds = self._real if original.cycle else hasty(self._real), _TRIAL_ROUNDS
            self._shrink()
            self._game, self._rounds, self._left = self._real, stalling.ROUNDS, _SLOW_ATTEMPTS
            if stalling.NO_ROUND in original.problem.marks or self._try(self._smallest.origin, self._smallest.steps):
                self._on_trust = False
                return
            self._smallest, self._on_trust = original, False
        self._shrink()

    def _shrink(self) -> None:
        self._start_late()
        for _ in range(3):
            before = self._smallest
            if before.origin.given is None:
                self._plainer_decks()
            else:
                self._fewer_cards()
            self._fewer_moves()
            if (before.origin, before.steps) == (self._smallest.origin, self._smallest.steps):
                break
        if self._smallest.origin.seed:
            self._try(self._smallest.origin._replace(seed=0), self._smallest.steps)

    def _try(self, origin: Origin, steps: Steps) -> bool:
        if self._left <= 0:
            return False
        self._left -= 1
        case = self._replay(origin, steps)
        if case is None or not case.problem.explains(self._smallest.problem):
            return False
        if origin.given == self._smallest.origin.given and case.moves > self._smallest.moves:
            return False
        self._smallest = case
        return True

    def _replay(self, origin: Origin, steps: Steps) -> Case | None:
        """Steps that are no longer on offer are left out."""
        best, played, started, auditing = self._smallest, list[Step](), origin.given is None, False
        try:
            match = begin(self._game, origin, ran := set[Site]())
            match.verify()
            if match.over and not started:
                return None
            started = True
            for step in steps:
                if (move := step.find(match)) is not None:
                    played.append(Step.of(step.player, move))
                    match.play(move)
                    match.verify()
            if best.audited:
                auditing = True
                audit(match)
            problem = stalling.endless_round(match, best.cycle, ran) if best.cycle else None
            if problem and stalling.goes_round(match, best.cycle, self._rounds):
                return Case(origin, tuple(played), problem, best.cycle)
        except Exception as error:
            # A position that is broken from the start proves nothing.
            if started and not best.cycle and (isinstance(error, Fault) or not isinstance(error, Error)):
                return Case(origin, tuple(played), problem_of(error), audited=auditing)
        return None

    def _start_late(self) -> None:
        case, stops = self._smallest, list[tuple[int, Match]]()
        with suppress(Exception):  # the last step is meant to fail
            match = begin(self._game, case.origin)
            for number, step in enumerate([*case.steps, None]):
                if match.between_actions:
                    stops.append((number, match.copy()))
                if step is None or (move := step.find(match)) is None:
                    break
                match.play(move)
        for back in (1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 128, 256):
            if back <= len(stops):
                number, match = stops[-back]
                origin = case.origin._replace(decks=(), given=match.position())
                if self._try(origin, case.steps[number:]):
                    return
        if stops and stalling.NO_ROUND in case.problem.marks:
            # No round repeats in this game, so there is nothing to confirm but that it went on.
            number, match = stops[-1]
            origin = case.origin._replace(decks=(), given=match.position())
            self._smallest, self._left = replace(case, origin=origin, steps=case.steps[number:]), 0

    def _plainer_decks(self) -> None:
        """A seat whose deck does not matter gets one of the game's own."""
        game = self._game
        with suppress(Error):
            usual = game.seating((), self._smallest.origin.players) if game.rules.playable_decks else ()
            for seat, deck in enumerate(usual):
                origin = self._smallest.origin
                if origin.decks[seat] != deck:
                    decks = (*origin.decks[:seat], deck, *origin.decks[seat + 1 :])
                    self._try(origin._replace(decks=decks), self._smallest.steps)

    def _fewer_moves(self) -> None:
        def attempt(steps: list[Step]) -> list[Step] | None:
            return list(self._smallest.steps) if self._try(self._smallest.origin, tuple(steps)) else None

        _thin_out(list(self._smallest.steps), attempt)

    def _edited(self, path: tuple[Any, ...], value: Any) -> bool:
        """Tries the position with one value changed, or with None, left out."""
        given = holder = deepcopy(self._smallest.origin.given)
        for key in path[:-1]:
            holder = holder[key]
        if value is None:
            del holder[path[-1]]
        else:
            holder[path[-1]] = value
        return self._try(self._smallest.origin._replace(given=given), self._smallest.steps)

    def _fewer_cards(self) -> None:
        for key in _PROGRESS:
            if (value := self._smallest.origin.given.get(key)) and not self._edited((key,), None):
                self._thin((key,), value if isinstance(value, list) else [])
        for seat, zone in self._zones_to_thin():
            self._thin((seat_name(seat), zone), self._smallest.origin.given[seat_name(seat)][zone])
        for path in list(_details(self._smallest.origin.given, self._game.rules.zones))[::-1]:
            self._edited(path, None)

    def _thin(self, path: tuple[str, ...], items: list[Any]) -> None:
        _thin_out(items, lambda fewer: fewer if self._edited(path, fewer) else None)

    def _zones_to_thin(self) -> list[Area]:
        case, zones = self._smallest, self._game.rules.zones
        every = [Area(seat, name) for seat in (*range(case.origin.players), None) for name in zones]
        found = [area for area in every if case.origin.given.get(seat_name(area.seat), {}).get(area.zone)]
        if case.problem.kind != "no_move":
            return found
        # Anyone runs out of moves once their cards are taken away, whatever the rules say.
        needed = case.problem.active, None
        return [
            area
            for area in found
            if zones[area.zone].seen_by == "nobody" or not (area.seat in needed or zones[area.zone].in_play)
        ]


def _details(given: Json, zones: Any) -> Iterator[tuple[Any, ...]]:
    """Paths to what a card carries besides its name. Counters stay, as cards must agree with them."""
    for side, table in given.items():
        for name in zones if isinstance(table, dict) and side not in _PROGRESS else ():
            for index, card in enumerate(table.get(name, [])):
                yield from ((side, name, index, key) for key in card if key not in ("card", "owner"))


def _thin_out(items: list[Any], attempt: Callable[[list[Any]], list[Any] | None]) -> None:
    """Drops ever shorter runs of items, from the end. `attempt` gives what is left if it succeeds."""
    size = len(items)
    while size:
        end = len(items)
        while end > 0:
            start = max(0, end - size)
            fewer = attempt(items[:start] + items[end:])
            items = items if fewer is None else fewer
            end = min(start, len(items))
        size //= 2
