"""One match, who sits at it, and the moves that have been set aside."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from tefuda._api.interface import Fault, Match
from tefuda._fronts.web.changes import Change, can_be_changed, changed
from tefuda._fronts.web.editions import Edition
from tefuda._fronts.web.revising import Revised, from_the_start, revived, under_new_rules
from tefuda._fronts.web.story import Chapter, Line, Story, leads_to, steps_of
from tefuda._tools.bots import make_bot

Json = dict[str, Any]
HERE, FRIEND = "human", "friend"  # any other occupant of a seat is a bot
PACES = {"slow": 1.5, "normal": 0.6, "instant": 0.0}  # seconds that a bot's move takes at least
_MOST_ASIDE = 50
_OLD_RULES = ("waiting", "over", "stranded")


def new_token() -> str:
    return secrets.token_urlsafe(18)


def check_seats(seats: Sequence[str]) -> None:
    for who in seats:
        if who not in (HERE, FRIEND):
            make_bot(who, 0)


class Table:
    def __init__(self, number: int, edition: Edition, match: Match, seats: list[str]) -> None:
        self.number, self.edition = number, edition
        self.story = Story([Chapter(None, match)])
        self.aside: list[Line] = []  # what Redo brings back, newest last
        self.host_token = new_token()
        self.seats: list[str] = []
        self.links: dict[int, str] = {}  # a token for each seat that a friend has, or may have again
        self.decks: list[str] = []  # as chosen, to offer again
        self.command = ""  # stands for the command line that opened it, if one did
        self.pace = "normal"
        self.paused = False  # bots wait
        self.notice: Json | None = None  # for the host, until the next move
        self.old_rules: Json | None = None  # why the match is not under the rules in the files, while it is not
        self.news: dict[int, Json] = {}  # for each friend, until they move: what the host has done to the match
        self.version = 0  # a request that changes the table must name the version that it saw
        self.epoch = 0  # counts the times that the past was rewritten
        self.on_change: Callable[[Table], None] = lambda table: None
        self._still_asked: dict[int, int] = {}
        self._changed = asyncio.Event()
        self.seat(seats)

    @property
    def match(self) -> Match:
        return self.story.match

    @property
    def moves(self) -> int:
        """Changes in the sandbox count among them."""
        return self.story.steps

    def facing(self, seat: int) -> Match:
        """The match, with the decision of this seat, which it must be waiting for."""
        self.match.turn_to(seat)
        return self.match

    @property
    def bot_to_move(self) -> int | None:
        return next((seat for seat in self.match.waiting_for if self.seats[seat] not in (HERE, FRIEND)), None)

    def asked_since(self, seat: int) -> int:
        """The first version at which this seat had the decision that it has now."""
        return self._still_asked.get(seat, self.version)

    def announce(self, still_asked: Sequence[int] = ()) -> None:
        """While players choose at once, one's choice leaves the others' as they were."""
        self._still_asked = {seat: self.asked_since(seat) for seat in still_asked}
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()
        self.on_change(self)

    async def wait_past(self, version: int, seconds: float) -> None:
        if self.version == version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), seconds)

    def seat(self, seats: list[str], keep_links: bool = False) -> None:
        """With `keep_links`, the link of a friend who loses the seat works again if they get it back."""
        self.seats = seats
        kept = {n: token for n, token in self.links.items() if keep_links and n < len(seats)}
        self.links = kept | {n: self.links.get(n) or new_token() for n, who in enumerate(seats) if who == FRIEND}

    # Going forward

    def play(self, seat: int, index: int) -> None:
        match = self.facing(seat)
        others = [each for each in match.waiting_for if each != seat]
        assert match.decision is not None
        with suppress(Fault):  # the match keeps it
            match.play(match.decision.moves[index])
        self.news.pop(seat, None)
        self.notice, self.paused = None, False
        if self.old_rules and self.old_rules["kind"] == "waiting" and (can_be_changed(self.match) or self.match.over):
            self._take_new_rules()
        else:
            self.announce(others)

    def change(self, change: Change) -> None:
        story = self.story.at_its_position()
        story = story.then(change, changed(story.match, change))
        self.notice = None
        self._tell("changed")
        self._take(under_new_rules(story, self.edition.game))

    def begin(self, edition: Edition, match: Match) -> None:
        """A new match."""
        self.edition, self.aside, self.news, self.notice, self.paused = edition, [], {}, None, False
        self._take(Revised(Story([Chapter(None, match)]), "alike"))

    # Going back

    def after(self, moves: int) -> Match:
        """The match as it stood after so many moves."""
        return self.story.cut(moves).match

    def rewind(self, moves: int) -> None:
        if moves < self.moves:
            self._tell("undone", count=self.moves - moves)
            self._set_aside(self.story.line())
        self.notice, self.paused = None, False
        self._take(under_new_rules(self.story.cut(moves), self.edition.game))

    @property
    def can_redo(self) -> bool:
        return any(not leads_to(each, self.story.line()) for each in self.aside)

    def lines_aside(self) -> dict[int, Line]:
        """By their place in `aside`, those that hold something which the match and the others lack."""
        found: dict[int, Line] = {}
        present = self.story.line() if self.aside else ()
        for index, line in sorted(enumerate(self.aside), key=lambda each: -steps_of(each[1])):
            if not any(leads_to(line, other) for other in (present, *found.values())):
                found[index] = line
        return dict(sorted(found.items()))

    def redo(self, index: int | None = None) -> None:
        """Brings back a line, by default the newest. What has been played instead is set aside in turn."""
        present = self.story.line()
        if index is None:
            index = max(n for n, each in enumerate(self.aside) if not leads_to(each, present))
        revised = revived(self.aside[index], self.edition.game)
        if revised.how != "cut":
            del self.aside[index]
        if not leads_to(present, revised.story.line()):
            self.aside.insert(0, present)
        self._tell("redone")
        self.paused = revised.how == "cut"
        self.notice = _notice("cut", revised, revised.story.steps) if self.paused else None
        self._take(revised)

    def _set_aside(self, line: Line) -> None:
        self.aside.append(line)
        if len(self.aside) > _MOST_ASIDE:
            # First to go is one that is only a stop on the way to another.
            spare = (n for n, each in enumerate(self.aside) if any(leads_to(each, o) for o in self.aside[:n]))
            del self.aside[next(spare, 0)]

    # Other rules

    def follow_edition(self) -> None:
        """Goes on under the rules as they now stand."""
        if self.match.game is self.edition.game:
            self.announce()
        else:
            self._take_new_rules()

    def _take_new_rules(self) -> None:
        revised = self._keeping(self.story.line(), under_new_rules(self.story, self.edition.game), "reloaded")
        if self.notice and self.edition.new_cards:
            self.notice["new_cards"] = self.edition.new_cards
        if revised.how in ("went_on", "cut"):
            self._tell("new_rules")
        self._take(revised)

    def replay(self) -> None:
        """Plays every move again under the rules as they now stand."""
        line = self.story.line()
        revised = self._keeping(line, from_the_start(line, self.edition.game), "replayed")
        if revised.how != "cut":
            self._set_aside(line)
        self._tell("replayed")
        self._take(revised)

    def take_up(self, line: Line, revised: Revised, occasion: str | None) -> None:
        """A line from a file, and what has come of it under this table's rules."""
        self._take(self._keeping(line, revised, occasion))

    def _keeping(self, line: Line, revised: Revised, occasion: str | None) -> Revised:
        """Notes how it went. If moves do not stand, they are set aside, and bots wait."""
        if revised.how == "cut":
            self._set_aside(line)
            self.paused, occasion = True, "cut"
        self.notice = _notice(occasion, revised, steps_of(line)) if occasion and revised.how not in _OLD_RULES else None
        return revised

    def _take(self, revised: Revised) -> None:
        self.old_rules = {"kind": revised.how, "detail": revised.detail} if revised.how in _OLD_RULES else None
        if revised.story is not self.story:
            self.story = revised.story
            self.epoch += 1
        self.announce()

    def _tell(self, kind: str, **more: Any) -> None:
        self.news = {seat: {"kind": kind, **more} for seat in self.links}


def _notice(kind: str, revised: Revised, total: int) -> Json:
    counts = {"kept": revised.story.steps, "total": total}
    return {"kind": kind, **counts, "detail": revised.detail, "went_on": revised.how == "went_on"}
