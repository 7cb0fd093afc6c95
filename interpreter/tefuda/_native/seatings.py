"""The records for who sits down with which cards, and for what those cards can hear."""

from collections.abc import Hashable, Sequence
from typing import Any

from tefuda._model.rules import Needs
from tefuda._native.declarations import plain_skill_fields
from tefuda._native.records import LIST_TAG, Records
from tefuda._native.tables import Tables
from tefuda._runtime.laying_out import starting_piles
from tefuda._runtime.program import Hearing, Window
from tefuda._sources.deck_cards import DeckCards

_MOST_KEPT = 512


class Seatings:
    """Records are kept for use again, until `tidy` finds too many."""

    def __init__(self, tables: Tables, window_code: Any) -> None:
        self._tables, self._window_code = tables, window_code
        self.records = Records()
        self.known: dict[Hashable, int] = {}

    def tidy(self) -> None:
        if len(self.known) > _MOST_KEPT:
            self.records, self.known = Records(), {}

    def seating(self, players: int, decks: Sequence[DeckCards]) -> int:
        if (key := (players, *decks)) not in self.known:
            words, piles = self._tables.words, starting_piles(self._tables.program, players, decks)
            listed = (
                (zone, self.records.list(map(words.__getitem__, pile)) + LIST_TAG) for zone, pile in piles.items()
            )
            self.known[key] = self.records.record(
                "Seating",
                seats=players,
                hearing=self._hearing_of(frozenset().union(*piles.values())),
                piles=self.records.list(part for pile in listed for part in pile),
            )
        return self.known[key]

    def _hearing_of(self, names: frozenset[str]) -> int:
        if names not in self.known:
            self.known[names] = self._hearing(self._tables.program.hearing(names, Needs(), False))
        return self.known[names]

    def _hearing(self, hearing: Hearing) -> int:
        records, places, hooks = self.records, self._tables.program.places, self._tables.hooks
        by_place = {
            bits: records.list(bool(bits & each.bit) for each in places)
            for bits in {*hearing.moves, hearing.listened_in}
        }
        return records.record(
            "Hearing",
            events=records.list(hearing.events),
            queueing=records.list(hearing.queueing),
            moves=records.list(entered and by_place[entered] for entered in hearing.moves),
            listened_in=by_place[hearing.listened_in],
            moments=records.list(hook in hearing.moments for hook in hooks),
            windows=records.list(
                self._window(hearing.windows[hook]) if hook in hearing.windows else 0 for hook in hooks
            ),
            checks=self._tables.bits(hearing.checks),
        )

    def _window(self, window: Window) -> int:
        records, tables = self.records, self._tables
        address = records.reserve("Window")
        opens, is_due = (
            records.record("Routine", code=code, constants=records.words([address])) for code in self._window_code
        )
        routines = {"routine": opens, "condition": is_due, "plausible": 0, "first_questions": records.list(())}
        return records.fill(
            address,
            "Window",
            standing=window.standing,
            event=tables.address(window.event),
            candidates=records.list(map(tables.address, window.candidates)),
            about=records.list(window.about),
            site=records.record("Site", number=0, source=0),
            skill=records.record("Skill", **plain_skill_fields(window.skill, tables), **routines),
        )
