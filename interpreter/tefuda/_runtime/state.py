"""The whole state of a match, in parts that each copy themselves.

A card is a number, its *ref*. Changing zone gives it a new ref, so old references no longer reach it but still read its
last face, and a lower ref is an older card. Ref 0 is `nothing`. Apart from what a `copy` duplicates, every value is
replaced and never changed in place.
"""

from dataclasses import dataclass, field
from typing import Any

from tefuda._model.rules import OWNER, Event, Phase, Routine
from tefuda._model.site import Site
from tefuda._runtime.printing import Face, blank_face
from tefuda._runtime.program import Function, Hearing, Program
from tefuda._runtime.records import (
    Aura,
    Ban,
    Cause,
    Deadline,
    Effect,
    Frame,
    Job,
    Listener,
    Listeners,
    Occurrence,
    RawMove,
    Running,
    Sealed,
    Skip,
    Trail,
)

SETTING_UP, OPENING, OFFERING, CLOSING = range(4)
_new = object.__new__


@dataclass(eq=False, slots=True)
class Cards:
    faces: list[Face]  # by ref, with every modifier applied
    zones: list[tuple[int, ...]]
    where: list[int] = field(default_factory=lambda: [-1])  # by ref: its zone, or ~zone once it has left
    slots: list[int] = field(default_factory=lambda: [0])  # by ref: the first ref of the same piece of cardboard
    heirs: list[int] = field(default_factory=lambda: [0])  # by ref: the ref that it became, or 0
    unmodified: dict[int, Face] = field(default_factory=dict)  # of the cards that have modifiers
    face_down: frozenset[int] = frozenset()
    created: int = 0
    pool: tuple[int, ...] = ()  # `all_cards`, once a rule has asked
    renamed: tuple[tuple[int, str], ...] = ()  # each ref that has taken another face, with its name before

    def copy(self) -> "Cards":
        new = _new(Cards)
        new.faces, new.zones, new.where = self.faces[:], self.zones[:], self.where[:]
        new.slots, new.heirs, new.unmodified = self.slots[:], self.heirs[:], self.unmodified.copy()
        new.face_down, new.created = self.face_down, self.created
        new.pool, new.renamed = self.pool, self.renamed
        return new


@dataclass(eq=False, slots=True)
class Effects:
    """The skills that are working, and what they have left in force."""

    listeners: Listeners = field(default_factory=dict)
    lasting: tuple[Effect, ...] = ()  # oldest first
    banned: frozenset[Event] = frozenset()  # by a ban among those
    limits_used: dict[tuple[Deadline, str, int | None, int | str], int] = field(default_factory=dict)
    auras: dict[Listener, Aura] = field(default_factory=dict)  # in the order that they apply
    aura_bans: tuple[Ban, ...] = ()
    aura_reads: int = 0  # what any `while` skill depends on
    aura_changed_skills: bool = False  # an aura has granted or silenced a `while` skill
    outdated: int = 0  # what has changed while auras are held still
    making: Aura = field(init=False)  # by the `while` skill that is running

    def copy(self) -> "Effects":
        new = _new(Effects)
        new.listeners, new.lasting, new.banned = self.listeners, self.lasting, self.banned
        new.auras, new.aura_bans, new.aura_reads = self.auras, self.aura_bans, self.aura_reads
        new.limits_used, new.outdated = self.limits_used, self.outdated
        new.aura_changed_skills = self.aura_changed_skills
        return new


@dataclass(eq=False, slots=True)
class Turn:
    number: int = 0
    active: int = 0
    phase: Phase | None = None
    stage: int = SETTING_UP
    ending: bool = False  # a rule has said `end`
    first_ref: int = 0  # each later one is a card that has moved this turn
    opener: int = 0  # who took the first turn
    goes: int = 0  # how many players have had theirs in this phase before play
    extra: tuple[int, ...] = ()  # the extra turns to come, in order
    skips: tuple[Skip, ...] = ()
    past: tuple[Occurrence, ...] = ()  # the events that rules ask about, oldest first
    round: int = 1
    round_over: bool = False  # a rule has said `next_round`

    def copy(self) -> "Turn":
        new = _new(Turn)
        new.number, new.active, new.phase = self.number, self.active, self.phase
        new.stage, new.ending, new.goes = self.stage, self.ending, self.goes
        new.first_ref, new.opener = self.first_ref, self.opener
        new.extra, new.skips, new.past = self.extra, self.skips, self.past
        new.round, new.round_over = self.round, self.round_over
        return new


@dataclass(eq=False, slots=True)
class Result:
    teams: tuple[tuple[int, ...], ...] = ()  # by seat; empty while there have been none
    out: tuple[int, ...] = ()  # the seats that have lost
    absent: tuple[int, ...] = ()  # the same, where the format takes them out of play
    verdict: tuple[int, ...] | None = None  # winners so far, once something may end the game
    shared: bool = False  # a rule has said that everyone wins, or that everyone loses
    keeps_scores: bool = False  # it has said `with scores`
    scores: tuple[int, ...] | None = None  # set when the game is over
    winners: tuple[int, ...] = ()
    drawn: bool = False
    ended_by: Site | None = None

    def copy(self) -> "Result":
        new = _new(Result)
        new.out, new.absent, new.verdict = self.out, self.absent, self.verdict
        new.teams, new.shared, new.keeps_scores = self.teams, self.shared, self.keeps_scores
        new.scores, new.winners, new.drawn, new.ended_by = self.scores, self.winners, self.drawn, self.ended_by
        return new


@dataclass(eq=False, slots=True)
class Resolution:
    """The effects in progress, and the question that they have come to."""

    stack: list[Frame] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)  # pushed by a suspension in progress, innermost first
    running: Running = ()
    replacing: tuple[Listener, ...] = ()  # the `instead of` skills under way
    replaced: bool = False  # by the one that has just ended
    attempted_by: int = 0  # the source of an event, while it is asked whether that is forbidden

    queue: tuple[Job, ...] | None = None  # while `together:` gathers its events
    deferred: tuple[Job, ...] | None = None  # while it runs their bodies
    departures: tuple[Job, ...] | None = None  # during a check: the events that took a card out of play
    departed: tuple[int, ...] = ()  # those cards, which go on listening until the check ends
    checks_wait: int = 0  # `whenever` waits while this is above 0
    ending_waits: int = 0  # and the end of the game while this is

    steps_left: int = 0  # before effects return to the driver
    trail: list[Site] | None = None  # of an effect that has used up its budget

    player: int = 0
    moves: list[RawMove] | None = None
    asked: Site | None = None  # None while a phase's actions are on offer
    answer: Any = None
    sealed: tuple[Sealed, ...] = ()  # while several players choose at once

    def copy(self) -> "Resolution":
        new = _new(Resolution)
        new.stack, new.frames, new.running = self.stack[:], [], self.running
        new.replacing, new.replaced, new.attempted_by = self.replacing, self.replaced, self.attempted_by
        new.queue, new.deferred = self.queue, self.deferred
        new.departures, new.departed = self.departures, self.departed
        new.checks_wait, new.ending_waits, new.steps_left = self.checks_wait, self.ending_waits, self.steps_left
        new.player, new.moves, new.asked = self.player, self.moves, self.asked
        new.sealed = self.sealed
        new.answer = new.trail = None
        return new


@dataclass(eq=False, slots=True)
class Knowledge:
    """What some seats know beyond the zones that they see. `shown` and `secrets` have a bit for each such seat."""

    shown: dict[int, int] = field(default_factory=dict)  # by ref
    secrets: dict[int, int] = field(default_factory=dict)  # by the index of a counter
    options: dict[int, tuple[Any, ...]] = field(default_factory=dict)  # what such a secret was chosen from
    trail: Trail = None
    memories: dict[int, Any] = field(default_factory=dict)  # by the bits of their seats, as far as they were read

    def copy(self) -> "Knowledge":
        new = _new(Knowledge)
        new.shown, new.secrets, new.options = self.shown, self.secrets, self.options
        new.trail, new.memories = self.trail, self.memories
        return new


@dataclass(eq=False, slots=True)
class Chance:
    seed: int = 0
    streams: dict[str, int] = field(default_factory=dict)  # how often each has been drawn on
    supplied: tuple[Any, ...] = ()

    def copy(self) -> "Chance":
        new = _new(Chance)
        new.seed, new.streams, new.supplied = self.seed, self.streams.copy(), self.supplied
        return new


class State:
    # ruff: noqa: RUF023 (the slots are grouped by meaning)
    __slots__ = (
        "program", "code", "places", "players", "seats", "hearing", "heard", "checked",
        "cards", "counters", "effects", "turn", "result", "resolution", "knowledge", "chance",
        "changed", "budget", "cause", "ran", "journal",
    )  # fmt: skip

    def __init__(self, program: Program, hearing: Hearing, players: int) -> None:
        rules = program.rules
        self.program, self.places = program, program.places
        self.code: dict[Routine, Function] = program.backend.code
        self.players, self.seats = tuple(range(players)), players
        self.hear(hearing)

        self.cards = Cards([blank_face(rules)], [()] * len(program.places))
        self.counters: list[Any] = [
            variable.initial
            for variable in rules.variables.values()
            for _ in range(rules.seats[-1] if variable.per_player else 1)
        ]
        self.effects, self.turn, self.result = Effects(), Turn(), Result()
        if sides := rules.teams[:players]:
            self.result.teams = tuple([tuple([seat for seat in self.players if sides[seat] == side]) for side in sides])
        self.resolution, self.knowledge, self.chance = Resolution(), Knowledge(), Chance()

        self.changed = 0  # since `whenever` was last checked
        self.budget = program.budget  # the work that may still be done before the next decision
        self.cause: Cause | None = None  # kept by a traced build, and where rules say `source`
        # Only a traced build keeps these.
        self.ran: set[Site] = set()
        self.journal: Any = None

    def hear(self, hearing: Hearing) -> None:
        self.hearing, self.heard, self.checked = hearing, hearing.events, hearing.checks

    def copy(self) -> "State":
        """A suspension in progress and a journal stay behind."""
        new = _new(State)
        new.program, new.code, new.places = self.program, self.code, self.places
        new.players, new.seats = self.players, self.seats
        new.hearing, new.heard, new.checked = self.hearing, self.heard, self.checked
        new.cards, new.counters, new.effects = self.cards.copy(), self.counters[:], self.effects.copy()
        new.turn, new.result, new.resolution = self.turn.copy(), self.result.copy(), self.resolution.copy()
        new.knowledge, new.chance = self.knowledge.copy(), self.chance.copy()
        new.changed, new.budget = self.changed, self.budget
        new.cause, new.ran, new.journal = self.cause, self.ran, None
        return new


def later(S: State, function: Function, *args: Any) -> bool:
    """A function that can reach a decision returns true when it is suspended, after pushing what it has left to do."""
    S.resolution.frames.append((function, args))
    return True


def add_ref(S: State, face: Face, where: int, slot: int | None = None) -> int:
    """A new ref, which no zone lists yet."""
    cards = S.cards
    card = len(cards.where)
    cards.faces.append(face)
    cards.where.append(where)
    cards.slots.append(card if slot is None else slot)
    cards.heirs.append(0)
    return card


def last_zone(S: State, card: int) -> int:
    """Where the card is, or where it was when it left."""
    zone = S.cards.where[card]
    return zone if zone >= 0 else ~zone


def in_pool(S: State, card: int) -> bool:
    """One of `all_cards` takes part in events, but has no working skills, and nothing changes it."""
    return S.cards.where[card] == ~S.program.pool


def controller(S: State, card: int) -> int | None:
    """The player whose zone the card is or last was in, or else its owner."""
    zone = S.cards.where[card]
    player = S.places[zone if zone >= 0 else ~zone].player
    return S.cards.faces[card][OWNER] if player is None else player
