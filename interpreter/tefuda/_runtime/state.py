"""The whole state of a match, flat enough to copy field by field.

A card is a number, its *ref*. Changing zone gives it a new ref, so old references no longer reach
it but still read its last face, and a lower ref is an older card. Ref 0 is `nothing`. Apart from
the lists that `copy` duplicates, every value is replaced and never changed in place.
"""

from typing import Any, NamedTuple

from tefuda._model.ir import Delay, Routine
from tefuda._model.rules import OWNER, Event, Field, Phase, Skill
from tefuda._model.site import Site
from tefuda._runtime.printing import Face, blank_face
from tefuda._runtime.program import Function, Hearing, Program

Args = tuple[Any, ...]
RawMove = tuple[Any, ...]  # a verb, then its arguments
Frame = tuple[Function, Args]  # a function that goes on from where an effect stopped, and its locals
Listener = tuple[int, int | None, Skill]  # this, you, skill
Listeners = dict[str, tuple[tuple[Listener, ...], ...]]  # by hook: in order for each active seat, then all


class Deadline(NamedTuple):
    hook: str
    whose: str = ""
    player: int | None = None
    after_turn: int = -1
    depth: int | None = None  # of the running event that it waits for


class Modifier(NamedTuple):
    card: int
    change: str  # + - * / = for a field; gains or loses for a keyword
    field: Field | None
    value: Any
    source: int
    cause: str
    until: Deadline | None


class Ban(NamedTuple):
    event: Event
    filters: tuple[tuple[int, str, Any], ...]  # the parameter, then "is", "in" or "zone", and a value
    source: int
    cause: str
    until: Deadline | None


class Delayed(NamedTuple):
    delay: Delay
    values: Args
    until: Deadline


class Run(NamedTuple):
    """What one `while` skill gave when it last ran."""

    made: tuple[Modifier | Ban, ...]
    modifiers: tuple[Modifier, ...]
    bans: tuple[Ban, ...]
    reads: int
    writes: int


Effect = Modifier | Ban | Delayed
SETTING_UP, OPENING, OFFERING, CLOSING, OVER = range(5)


class State:
    # ruff: noqa: RUF023 (the slots are grouped by meaning)
    __slots__ = (
        "program", "code", "places", "hearing", "heard", "checked", "moments", "players", "seats",
        "faces", "where", "slots", "heirs", "zones", "vars", "face_down", "shown", "secrets", "created",
        "listeners", "effects", "auras", "bans", "banned", "base", "aura_reads", "spent", "changed",
        "runs", "made", "rewired", "outdated",
        "turn", "active", "phase", "stage", "ending", "turn_mark", "lost", "verdict", "scores",
        "opener", "ended_by",
        "stack", "frames", "running", "replacing", "replaced", "queue", "deferred", "witnesses",
        "hold", "settling", "steps", "effort", "pause", "trail",
        "player", "moves", "asked", "answer",
        "seed", "streams", "supplied",
        "at", "ran", "journal",
    )  # fmt: skip

    def __init__(self, program: Program, hearing: Hearing, players: int) -> None:
        rules = program.rules
        self.program, self.places, self.hearing = program, program.places, hearing
        self.code: dict[Routine, Function] = program.backend.code
        self.heard, self.checked, self.moments = hearing.events, hearing.checks, hearing.moments
        self.players, self.seats = tuple(range(players)), players

        self.faces: list[Face] = [blank_face(rules)]
        self.where = [-1]  # by ref: its zone, or ~zone once it has left
        self.slots = [0]  # by ref: the first ref of the same piece of cardboard
        self.heirs = [0]  # by ref: the ref that it became, or 0
        self.zones: list[tuple[int, ...]] = [()] * len(program.places)
        self.vars: list[Any] = [
            variable.initial
            for variable in rules.variables.values()
            for _ in range(rules.seats[-1] if variable.per_player else 1)
        ]
        self.face_down: frozenset[int] = frozenset()
        self.shown: dict[int, int] = {}  # by ref: the seats that were shown it
        self.secrets: dict[int, int] = {}  # by variable index: the seats that know its value
        self.created = 0

        self.listeners: Listeners = {}
        self.effects: tuple[Effect, ...] = ()
        self.auras: tuple[Modifier, ...] = ()  # from `while` skills
        self.bans: tuple[Ban, ...] = ()  # from `while` skills
        self.banned: frozenset[Event] = frozenset()  # by a ban among `effects`
        self.base: dict[int, Face] = {}  # the unmodified faces of modified cards
        self.runs: dict[Listener, Run] = {}
        self.made: tuple[Modifier | Ban, ...] = ()  # by the `while` skill that is running
        self.rewired = False  # an aura has granted or silenced a `while` skill
        self.aura_reads = self.outdated = 0
        self.spent: dict[tuple[Deadline, str, int | None, int | str], int] = {}
        self.changed = 0  # what has changed since `whenever` was last checked

        self.turn, self.active, self.stage = 0, 0, SETTING_UP
        self.phase: Phase | None = None
        self.ending = False
        self.turn_mark = 0  # how many refs there were when the turn began
        self.lost: tuple[int, ...] = ()
        self.verdict: tuple[int, ...] | None = None  # winners so far, once something may end the game
        self.scores: tuple[int, ...] | None = None  # set when the game is over

        self.opener = 0  # who took the first turn
        self.ended_by: Site | None = None

        self.stack: list[Frame] = []
        self.frames: list[Frame] = []  # pushed by a suspension in progress, innermost first
        self.running: tuple[tuple[Event, Args], ...] = ()
        self.replacing: tuple[Listener, ...] = ()
        self.replaced = False
        self.queue: tuple[Args, ...] | None = None
        self.deferred: tuple[Args, ...] | None = None
        self.witnesses: Listeners = {}
        self.hold = 0  # `whenever` waits while this is above 0
        self.settling = 0  # and so does the end of the game
        self.steps = self.effort = self.pause = 0
        self.trail: list[Site] | None = None

        self.player = 0
        self.moves: list[RawMove] | None = None
        self.asked: Site | None = None  # None while a phase's actions are on offer
        self.answer: Any = None

        self.seed = 0
        self.streams: dict[str, int] = {}
        self.supplied: tuple[Any, ...] = ()

        self.at: Site | None = None
        self.ran: set[Site] = set()  # filled by traced code only
        self.journal: Any = None

    def copy(self) -> "State":
        """Only at a decision, when no suspension is in progress. A journal stays behind."""
        new = State.__new__(State)
        new.faces, new.where, new.slots = self.faces[:], self.where[:], self.slots[:]
        new.heirs, new.runs, new.rewired, new.outdated = self.heirs[:], self.runs, self.rewired, self.outdated
        new.zones, new.vars, new.stack = self.zones[:], self.vars[:], self.stack[:]
        new.base, new.streams, new.frames = self.base.copy(), self.streams.copy(), []
        new.program, new.code, new.places = self.program, self.code, self.places
        new.hearing, new.heard, new.checked, new.moments = (
            self.hearing,
            self.heard,
            self.checked,
            self.moments,
        )
        new.players, new.face_down, new.shown = self.players, self.face_down, self.shown
        new.secrets, new.created, new.listeners = self.secrets, self.created, self.listeners
        new.effects, new.auras, new.bans = self.effects, self.auras, self.bans
        new.aura_reads, new.spent, new.changed = self.aura_reads, self.spent, self.changed
        new.turn, new.active, new.phase = self.turn, self.active, self.phase
        new.stage, new.ending, new.turn_mark = self.stage, self.ending, self.turn_mark
        new.lost, new.verdict, new.scores = self.lost, self.verdict, self.scores
        new.running, new.replacing, new.replaced = self.running, self.replacing, self.replaced
        new.queue, new.deferred, new.witnesses = self.queue, self.deferred, self.witnesses
        new.hold, new.settling, new.steps = self.hold, self.settling, self.steps
        new.player, new.moves, new.asked = self.player, self.moves, self.asked
        new.seed, new.supplied, new.pause, new.seats = self.seed, self.supplied, self.pause, self.seats
        new.at, new.ran, new.opener, new.ended_by = self.at, self.ran, self.opener, self.ended_by
        new.effort, new.banned = 0, self.banned
        new.answer = new.trail = new.journal = None
        return new


def controller(S: State, card: int) -> int | None:
    """The player whose zone the card is or last was in, or else its owner."""
    zone = S.where[card]
    player = S.places[zone if zone >= 0 else ~zone].player
    return S.faces[card][OWNER] if player is None else player
