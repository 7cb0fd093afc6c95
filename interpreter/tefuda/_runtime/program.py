"""What all the matches of one game share: tables, and routines compiled on first use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from types import TracebackType
from typing import Any, Protocol

from tefuda._model.rules import ALWAYS, EVERYTHING, INSTEAD, TRACKED, Event, Needs, Routine, Rules, Skill, Zone
from tefuda._model.site import Site
from tefuda._runtime.printing import Printing

Function = Callable[..., Any]


class Backend(Protocol):
    """Turns routines into functions that take the state first."""

    code: dict[Routine, Function]

    def sites_in(self, traceback: TracebackType | None) -> list[Site]:
        """The rule texts that were running, outermost first."""


@dataclass(slots=True)
class Place:
    """One player's zone, or a shared one."""

    zone: Zone
    player: int | None
    name: str
    key: str  # "p1.name" or "shared.name"
    seen: int  # a bit for each seat that sees the cards here
    bit: int
    ordered: bool
    in_play: bool
    private: bool  # like a hand: only its player sees its cards, and they may hold them in any order


@dataclass(eq=False, slots=True)
class Window(Routine):
    """Stands at one moment for all the optional skills that hidden cards may have; see `discretion`."""

    event: Event | None
    candidates: tuple[Skill, ...]
    about: tuple[int, ...]  # the arguments that some of those are about
    standing: bool  # some are about none
    skill: Skill = field(init=False)


@dataclass(eq=False, slots=True)
class WindowIsDue(Routine):
    window: Window


@dataclass(slots=True)
class Hearing:
    """Which events anything in one match can react to."""

    events: tuple[int, ...]  # flags by event index
    queueing: tuple[int, ...]  # the same while `together:` gathers events
    moves: tuple[int, ...]  # by the zone left, the bits of the zones entered
    moments: frozenset[str]  # the starts and ends that something may wait for
    checks: int
    listened_in: int  # the bits of the zones where some card may have a skill that listens
    cards: tuple[str, ...]
    windows: dict[str, Window]  # by hook


class Program:
    def __init__(self, rules: Rules, backend: Backend, budget: int) -> None:
        self.rules, self.backend, self.budget = rules, backend, budget
        self.move = rules.events["move"]
        self.first_phase = next(phase for phase in rules.phases.values() if not phase.before_play)
        self.before_play = [phase for phase in rules.phases.values() if phase.before_play]
        self.state_fields = [each.index for each in rules.fields.values() if each.role == "state"]
        self.score, self.control = rules.variables["score"], rules.control
        self.next_player = rules.variables["next_player"].index
        self.places = [
            _place(zone, player)
            for zone in rules.zones.values()
            for player in ([None] if zone.shared else range(rules.seats[-1]))
        ]
        self.pool = len(self.places)  # where `all_cards` are, which is no zone of the game
        self.places.append(_place(Zone(name="all_cards", index=self.pool, bit=0, shared=True), None))
        self._windows: dict[tuple[Skill, ...], Window] = {}
        self._printings: dict[str, Printing] = {}
        self.holds: dict[Zone, dict[str, bool]] = {}  # which cards each zone is known to accept
        self.descriptions: dict[tuple[Routine, Any], int] = {}  # which cards meet each condition of a `tell`

    @cached_property
    def name_bits(self) -> dict[str, int]:
        return {name: 1 << index for index, name in enumerate(sorted(self.rules.cards))}

    @cached_property
    def _everything(self) -> Needs:
        return Needs(cards=set(self.rules.cards))

    def _windows_for(self, skills: Iterable[Skill]) -> dict[str, Window]:
        by_hook: dict[str, list[Skill]] = {}
        for skill in sorted(skills, key=lambda skill: skill.order):
            by_hook.setdefault(skill.hook, []).append(skill)
        for candidates in set(map(tuple, by_hook.values())) - self._windows.keys():
            hook, site = candidates[0].hook, Site(self.rules.at, "a hidden card", of_card=True)
            event = next(
                (each for each in self.rules.events.values() if hook in (each.instead, each.before, each.after)), None
            )
            about = {skill.about for skill in candidates}
            window = Window(
                site, event, candidates, tuple(sorted(each for each in about if each is not None)), None in about
            )
            window.skill = Skill(
                hook, window, 0, condition=WindowIsDue(site, window) if hook == "whenever" else None, early=-1
            )
            self._windows[candidates] = window
        return {hook: self._windows[tuple(candidates)] for hook, candidates in by_hook.items()}

    def printing(self, name: str) -> Printing:
        if name not in self._printings:
            self._printings[name] = Printing(self.rules, self.rules.cards[name])
        return self._printings[name]

    def hearing(self, cards: Iterable[str], extra: Needs, narrating: bool) -> Hearing:
        rules = self.rules
        start = Needs(cards=set(cards))
        waiting = [start, extra, rules.needs, *(rule.needs for rule in rules.rules.values())]
        found: set[Needs] = set()
        while waiting:
            needs = waiting.pop()
            if needs not in found:
                found.add(needs)
                waiting += [*needs.others, *(rules.keywords[name].needs for name in needs.keywords)]
                waiting += [self._everything] * needs.any_card
                for card in (rules.cards[name] for name in needs.cards):
                    waiting += [
                        card.needs,
                        card.type.needs,
                        *(rules.keywords[k].needs for k in card.keywords),
                    ]

        def asked_about(event: Event) -> bool:
            return event is not self.move and any(param.name in rules.guide.slots for param in event.params)

        flags = [
            ALWAYS if event.then or event.deep or (narrating and (event.say or event.verb or asked_about(event))) else 0
            for event in rules.events.values()
        ]
        moves, checks = [0] * len(self.places), 0
        for needs in found:
            checks |= needs.checks
            for event, flag in needs.events.items():
                flags[event.index] |= flag
            for left, entered in needs.moves:
                for index, place in enumerate(self.places):
                    moves[index] |= entered if left & place.bit else 0
        if rules.asks_for_source:  # an `instead of` skill hands the source on
            flags = [flag | TRACKED * bool(flag & INSTEAD) for flag in flags]
        in_play = sum(zone.bit for zone in rules.zones.values() if zone.in_play)
        listened_in = in_play | sum({zone.bit for needs in found for zone in needs.zones})
        moments = frozenset(hook for needs in found for hook in needs.moments)
        names = tuple(sorted({name for needs in found for name in needs.cards}))
        return Hearing(
            tuple(flags),
            tuple(flag | ALWAYS for flag in flags),
            tuple(moves),
            moments,
            checks,
            listened_in,
            names,
            self._windows_for(skill for needs in found for skill in needs.discreet),
        )


def keeps_what_comes(place: Place) -> bool:
    """Whether a card that comes here unseen counts as one that its player has drawn."""
    return place.player is not None and (place.zone.seen_by in ("owner", "others") or place.in_play)


def arrival_places(program: Program) -> list[bool]:
    """For each place, whether its player holds the cards there. In a game with no private zone, hands lie open."""
    hands = {name for name, zone in program.rules.zones.items() if zone.seen_by not in ("everyone", "nobody")}
    return [
        place.player is not None
        and (place.in_play or place.name in hands or (not hands and place.zone.seen_by == "everyone"))
        for place in program.places
    ]


def seat_name(player: int | None) -> str:
    return "shared" if player is None else f"p{player + 1}"


def _place(zone: Zone, player: int | None) -> Place:
    owner = 0 if player is None else 1 << player
    seen = {"everyone": EVERYTHING, "owner": owner, "others": ~owner, "nobody": 0}[zone.seen_by]
    key = f"{seat_name(player)}.{zone.name}"
    return Place(
        zone,
        player,
        zone.name,
        key,
        seen,
        zone.bit,
        zone.ordered,
        zone.in_play,
        zone.seen_by == "owner" and not zone.ordered,
    )
