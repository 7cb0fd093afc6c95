"""The small values that a match's state is made of. None is changed once it is in a match."""

from typing import Any, NamedTuple

from tefuda._model.rules import Delay, Event, Field, Recurring, Skill, Verb
from tefuda._model.site import Site
from tefuda._runtime.program import Function

Args = tuple[Any, ...]
RawMove = tuple[Any, ...]  # a verb, then its arguments
Frame = tuple[Function, Args]  # a function that goes on from where an effect stopped, and its locals
Listener = tuple[int, int | None, Skill]  # this, you, skill
Listeners = dict[str, tuple[tuple[Listener, ...], ...]]  # by hook: in order for each active seat, then all
Cause = tuple[Site, int, int]  # a statement, the card in whose skill it runs, and the `source` of what it raises
# The events under way that some skill cares about, outermost first, each with its source.
Running = tuple[tuple[Event, Args, int], ...]
Trail = tuple[Any, ...] | None  # see `trail`
Filters = tuple[tuple[int, str, Any], ...]  # the parameter, then "is", "in" or "zone", and a value


class Deadline(NamedTuple):
    hook: str
    whose: str = ""
    player: int | None = None
    after_turn: int = -1
    depth: int | None = None  # of the running event that it waits for
    card: int = 0  # that is to leave play
    in_play: bool = False  # whether it was, when last looked at
    follows: bool = False  # the effect stays on a card that changes zone


class Modifier(NamedTuple):
    card: int  # 0 in an aura, which lists the cards itself
    change: str  # + - * / = base, at_least or at_most for a field; gains or loses for a keyword or skills
    field: Field | None
    value: Any
    source: int
    cause: str
    until: Deadline | None


class Ban(NamedTuple):
    event: Event
    filters: Filters
    source: int
    cause: str
    until: Deadline | None


class Delayed(NamedTuple):
    delay: Delay
    values: Args
    until: Deadline
    source: int = 0


class LastingTrigger(NamedTuple):
    trigger: Recurring
    token: int  # the ref by which it listens
    you: int | None
    values: Args
    until: Deadline


class Loan(NamedTuple):
    """A card that was shifted for a time."""

    card: int
    zone: int
    home: int
    until: Deadline


Effect = Modifier | Ban | Delayed | LastingTrigger | Loan


class Occurrence(NamedTuple):
    event: Event
    args: Args
    zones: tuple[int, ...]  # where each of its cards was
    turn: int
    under_way: bool = False


class Sealed(NamedTuple):
    """One player's part of a choice that several make at once."""

    player: int
    verb: Verb
    items: Args
    least: int
    most: int
    optional: bool
    chosen: Args = ()
    done: bool = False


class Skip(NamedTuple):
    player: int
    phase: str  # "" for a whole turn


class Reaction(NamedTuple):
    """A skill that has heard of an event, with what was under way around that."""

    listener: Listener
    args: Args
    before: Args
    running: Running
    replacing: tuple[Listener, ...]


class Aura:
    """What one `while` skill gave when it last ran."""

    __slots__ = ("bans", "modifiers", "order_matters", "reads")

    def __init__(self, reads: int) -> None:
        self.reads = reads
        self.modifiers: dict[int, list[Modifier]] = {}  # by card
        self.bans: list[Ban] = []
        self.order_matters = 0  # the bits of what it changes other than by adding


class Job(NamedTuple):
    """An event that waits, either for its body or for what follows that, with what was under way around it."""

    event: Event
    args: Args
    cause: Cause | None
    running: Running
    replacing: tuple[Listener, ...]
