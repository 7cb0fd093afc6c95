"""Everything that a game declares."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tefuda._model.formats import Corrections, corrections_of
from tefuda._model.guide import Guide
from tefuda._model.site import Site
from tefuda._model.types import CARD, KEYWORD, PLAYER, TEXT, Type, enum, list_of
from tefuda._model.wording import Phrasebook
from tefuda._sources.diagnostics import NOWHERE, Diagnostic, Position
from tefuda._sources.pictures import NamedFile

Label = dict[str, str]  # text by language

# A card's face is a list: these built-in entries, then the game's stats and state.
PRINTING, NAME, TYPE, TYPES, KEYWORDS, OWNER, HOST, KEPT, SKILLS, SILENCED, GRANTS = range(11)
FRONT, BURIED, FIRST_FIELD = range(11, 14)  # the printing that it goes back to when it moves

# What a change touches. Zones, stats, variables and keywords each take a further bit.
CLOCK, MOVES, FACING, ABILITIES, KEEPING, RELISTENED, WHO_IS_OUT, BANS, ORDER = (1 << n for n in range(9))
IDENTITY = 1 << 9  # a card has another name, host or controller, though it has not moved
PAST = 1 << 10
FIRST_BIT = 1 << 11
EVERYTHING = -1

# How a match's skills concern an event.
FORBID, INSTEAD, BEFORE, AFTER, TRACKED, ALWAYS, RECALLED = (1 << n for n in range(7))

# How a card is put down.
FACE_DOWN, BOTTOM, AS_IT_IS = 1, 2, 4

# Two zones that every game has.
OUTSIDE, ATTACHED = 0, 1
CHOSEN_DECK = "chosen_deck"
# What `loses keywords` loses. No keyword can have this name.
ALL_KEYWORDS = "all keywords"
# Two ends of an effect that are no moment of a turn.
GAME_ENDS, LEAVES_PLAY = "game ends", "leaves play"


@dataclass(eq=False, slots=True)
class Routine:
    """Checked rule text that a match can run. `tree` has the kinds; the runtime only calls them."""

    site: Site


@dataclass(eq=False, kw_only=True)
class Named:
    name: str
    at: Position = NOWHERE
    label: Label = field(default_factory=dict)

    def shown(self, language: str = "en") -> str:
        return self.label.get(language) or self.label.get("en") or self.name.replace("_", " ")


@dataclass(eq=False, kw_only=True)
class Option(Named):
    type: Type
    value: Any
    default: Any
    choices: tuple[Any, ...]  # empty for a number


@dataclass(eq=False, kw_only=True)
class Enum(Named):
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Bounds:
    at_least: int | None = None
    at_most: int | None = None

    def __bool__(self) -> bool:
        return (self.at_least, self.at_most) != (None, None)

    def kept(self, number: int) -> int:
        number = number if self.at_most is None else min(number, self.at_most)
        return number if self.at_least is None else max(number, self.at_least)


@dataclass(eq=False, kw_only=True)
class Field(Named):
    """A stat, a piece of card state, a printed text, or a value that one card `keeps`."""

    role: Literal["stat", "state", "printed", "kept", "built_in"]
    type: Type
    index: int
    bit: int = 0
    initial: Any = None
    bounds: Bounds = Bounds()

    @property
    def key(self) -> str:
        """Names a kept value on a card, where two skills may each keep one of the same name."""
        return f"{self.name}:{self.type}"


def _built_in(name: str, type: Type, index: int, bit: int = 0) -> Field:
    return Field(name=name, role="built_in", type=type, index=index, bit=bit)


# What a rule can read of any card's face.
FACE_FIELDS = {
    "name": _built_in("name", TEXT, NAME),
    "type": _built_in("type", enum("type"), TYPE),
    "owner": _built_in("owner", PLAYER, OWNER),
    "host": _built_in("host", CARD, HOST),
}
TYPES_FIELD = _built_in("types", list_of(enum("type")), TYPES)
KEYWORDS_FIELD = _built_in("keywords", list_of(KEYWORD), KEYWORDS, ABILITIES)


@dataclass(eq=False, kw_only=True)
class Variable(Named):
    """Game state, or player state, which takes one index for each seat."""

    type: Type
    index: int
    bit: int
    initial: Any
    per_player: bool
    bounds: Bounds = Bounds()
    secret_values: tuple[Any, ...] = ()  # what others may guess it to be; empty if it is public


@dataclass(eq=False, kw_only=True)
class Zone(Named):
    index: int  # a zone that is not shared takes one index for each seat
    bit: int
    seen_by: str = "everyone"
    shared: bool = False
    ordered: bool = False
    in_play: bool = False
    skills_ignore_face_down: bool = False
    starts_with: str = ""
    section: str = ""  # of the chosen deck; "" for its main part
    holds: Routine | None = None
    grid: Grid | None = None  # of which it is a cell
    row: int = 0
    column: int = 0


@dataclass(eq=False, kw_only=True)
class Grid(Named):
    """A zone with rows and columns. Each cell is a zone of its own."""

    rows: int
    columns: int
    cells: list[Zone] = field(default_factory=list)  # row by row


@dataclass(eq=False, slots=True)
class Boundary:
    """The start or end of a turn, phase or event."""

    hook: str  # "turn ends", "main phase starts", "some_event ends"
    whose: str = ""  # "your", "their" or either
    next: bool = False
    phase: str = ""
    event: Event | None = None
    card: Any = None  # that is to leave play: an expression, and in a match its value; None for the one that is changed
    follows: bool = False  # the effect stays on a card that changes zone


@dataclass(eq=False, slots=True)
class Limit:
    key: str
    times: int
    period: Boundary
    per_name: bool


@dataclass(eq=False, slots=True)
class Verb:
    """The first word of a move, and the types of its arguments."""

    name: str
    types: tuple[Type, ...] = ()
    perform: Routine | None = None  # of an action: (you, move)
    event: Event | None = None
    secret: bool = False
    any_order: bool = False  # of the items in a list that it takes
    site: Site | None = None


PASS = Verb("pass")
TRIGGER = Verb("trigger", (CARD,), site=Site(NOWHERE, "the order of skills"))


@dataclass(eq=False, slots=True)
class Skill:
    """A routine that waits for `hook`. It takes (this, you, arguments, arguments before the event)."""

    hook: str
    routine: Routine
    order: int
    about: int | None = None  # the argument that must be this card, if the skill names `this`
    zone: Zone | None = None  # where it works, if not in play
    reads: int = 0  # of `while` and `whenever`
    writes: int = 0  # of `while`
    condition: Routine | None = None  # whether it would run now
    per_player: bool = True  # false for a rule that never speaks of `you`
    stacks: bool = True
    early: int = 0  # 1 if it runs before the other skills of its moment, and -1 if after them
    lying: str = ""  # it works only while its card is "face_down", or only while "buried"
    lasting: bool = False  # it is a statement, and works without its card
    # If asking could give away a hidden card: its opening questions, and whether it could run for all anyone knows.
    first_questions: frozenset[Site] = frozenset()
    plausible: Routine | None = None
    whose: str = ""  # it can run only in "your" turn, or only in "their" turn
    dead: bool = False  # the options rule it out, so a match leaves it out


@dataclass(eq=False, slots=True)
class Needs:
    """What some rule text asks of a match, so that a match pays only for the cards in it."""

    events: dict[Event, int] = field(default_factory=dict)
    moves: set[tuple[int, int]] = field(default_factory=set)  # bits of the zones left and entered
    keywords: set[str] = field(default_factory=set)
    cards: set[str] = field(default_factory=set)
    zones: set[Zone] = field(default_factory=set)  # named by `while in`
    moments: set[str] = field(default_factory=set)
    checks: int = 0
    any_card: bool = False  # it can bring any card of the game into the match
    discreet: list[Skill] = field(default_factory=list)  # its skills that have `first_questions`
    others: list[Needs] = field(default_factory=list)

    def hear(self, event: Event, flag: int) -> None:
        self.events[event] = self.events.get(event, 0) | flag


@dataclass(eq=False, slots=True)
class Delay:
    """The body of a `when ...:` statement, which takes the values that it carried and its card."""

    key: str  # stable, so that a position can name it
    boundary: Boundary
    carried: tuple[Type, ...]
    routine: Routine
    needs: Needs


@dataclass(eq=False, slots=True)
class Recurring:
    """A trigger that a statement sets working until a moment, with the values that it carries."""

    key: str
    boundary: Boundary
    carried: tuple[Type, ...]
    skill: Skill
    needs: Needs
    text: str


@dataclass(eq=False, kw_only=True)
class Skilled(Named):
    """A rule, a keyword, a card type or a card."""

    skills: tuple[Skill, ...] = ()
    text: str = ""
    needs: Needs = field(default_factory=Needs)
    kept: dict[str, Field] = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class Keyword(Skilled):
    bit: int
    number: Field | None = None  # the stat that holds it, if the keyword takes one


@dataclass(eq=False, kw_only=True)
class Grant(Skilled):
    """The block of a `gains skills:`. Its name is a stable key, so that a position can name it."""


@dataclass(eq=False, kw_only=True)
class CardType(Skilled):
    fields: dict[str, Field] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    counts_as: Field | None = None


@dataclass(eq=False, kw_only=True)
class Card(Skilled):
    type: CardType
    stats: dict[str, Any]  # as written
    keywords: tuple[str, ...] = ()
    numbered: frozenset[str] = frozenset()  # those of them whose number is among its stats
    translations: dict[str, Label] = field(default_factory=dict)  # of printed texts given by language
    picture: NamedFile | None = None
    picture_key: str = "image"  # another, if the game has a stat of that name

    def printed(self, name: str, language: str = "en") -> Any:
        return self.translations.get(name, {}).get(language, self.stats.get(name))

    def shown(self, language: str = "en") -> str:
        return self.label.get(language, self.name)

    def as_json(self) -> dict[str, Any]:
        """The card as a pack writes it."""
        stats = {key: list(value) if isinstance(value, tuple) else value for key, value in self.stats.items()}
        stats |= {name: dict(texts) for name, texts in self.translations.items()}
        keywords = [f"{name} {stats.pop(name)}" if name in self.numbered else name for name in self.keywords]
        rest = {"keywords": keywords, "skills": self.text, "label": dict(self.label)}
        rest[self.picture_key] = self.picture.written if self.picture else ""
        return {"name": self.name, "type": self.type.name, **stats, **{k: v for k, v in rest.items() if v}}


@dataclass(eq=False, slots=True)
class Parameter:
    name: str
    type: Type
    preposition: str | None  # "" for the object; None if no phrase gives it


@dataclass(eq=False, kw_only=True)
class Event(Named):
    """An event or an action. An action's last parameter is `actor`."""

    index: int
    params: tuple[Parameter, ...] = ()
    body: Routine | None = None  # None if it is only a moment
    then: Routine | None = None
    say: Label = field(default_factory=dict)
    verb: Verb | None = None  # of an action
    cards: tuple[int, ...] = ()  # the parameters that are cards
    follows: tuple[int, ...] = ()  # those that the body moves
    kept_all_game: bool = False  # a rule asks whether it has happened `this game`
    only_forbidden: bool = False  # it stands for a built-in statement, so that rules can forbid that
    deep: bool = False  # raises a long or circular chain of events, so its steps are counted

    def __post_init__(self) -> None:
        name = self.name
        self.forbid, self.instead = f"forbid {name}", f"instead of {name}"
        self.before, self.after = f"before {name}", f"after {name}"
        self.starts, self.ends = f"{name} starts", f"{name} ends"

    @property
    def phrase(self) -> str:
        parts = [f"{p.preposition} {{{p.name}}}".strip() for p in self.params if p.preposition is not None]
        return " ".join([self.name, *parts])


@dataclass(eq=False, kw_only=True)
class Phase(Named):
    actions: tuple[Event, ...] = ()
    condition: Routine | None = None
    at_start: Routine | None = None
    at_end: Routine | None = None
    moves: Routine | None = None
    following: Phase | None = None  # in a turn
    before_play: bool = False
    until: Routine | None = None  # ends a phase before play; without it, that goes round once

    def __post_init__(self) -> None:
        self.starts, self.ends = f"{self.name} phase starts", f"{self.name} phase ends"


@dataclass(eq=False, kw_only=True)
class Requirement(Named):
    """An invariant, a deck rule or a card rule, named by its sentence."""

    test: Routine
    counted: Routine | None = None  # the cards that it is about
    per_player: bool = False


@dataclass(eq=False, kw_only=True)
class Deck(Named):
    cards: tuple[str, ...]
    own: bool = True  # came with the game, not with a pack
    sections: dict[str, tuple[str, ...]] = field(default_factory=dict)  # besides `cards`, its main part
    from_sheet: bool = False  # a column of quantities, which may be meant only for printing


@dataclass(eq=False, kw_only=True)
class Term(Named):
    params: tuple[str, ...]
    text: str


@dataclass(eq=False, kw_only=True)
class Rules(Named):
    """A whole game with its packs and options. Its label is its title."""

    format: int = 1  # of the game file, whatever that of its packs
    seats: range = range(2, 3)
    default_players: int = 2
    teams: tuple[int, ...] = ()  # by seat, the number of its team at the start
    control: Variable | None = None  # the built-in `controlled_by`, if some rule names it
    lends_skills: bool = False  # some rule says `gains CARD.skills`
    has_rounds: bool = False  # some rule says `next_round`
    cards_change_hands: bool = False
    uses_scores: bool = False
    asks_who_is_out: bool = False
    reads_all_cards: bool = False
    plans_events: bool = False  # some rule says `planned`
    asks_for_source: bool = False  # some trigger says `source`
    sets_bases: bool = False  # some rule says `gets base`
    players_order_triggers: bool = False
    watches: bool = False  # some skill says `while` or `whenever`
    options: dict[str, Option] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    fields: dict[str, Field] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    types: dict[str, CardType] = field(default_factory=dict)
    zones: dict[str, Zone] = field(default_factory=dict)
    grids: dict[str, Grid] = field(default_factory=dict)
    loose_attachments: Zone | None = None
    terms: dict[str, Term] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    phases: dict[str, Phase] = field(default_factory=dict)
    keywords: dict[str, Keyword] = field(default_factory=dict)
    rules: dict[str, Skilled] = field(default_factory=dict)
    setup: Routine | None = None
    heuristic: Routine | None = None
    needs: Needs = field(default_factory=Needs)  # of the set-up, phases, actions and events
    delays: dict[str, Delay] = field(default_factory=dict)
    recurring: dict[str, Recurring] = field(default_factory=dict)
    timeless: set[Routine] = field(default_factory=set)  # conditions of `tell` that look at no card but their own
    grants: dict[str, Grant] = field(default_factory=dict)
    bounded_fields: tuple[Field, ...] = ()
    invariants: list[Requirement] = field(default_factory=list)
    harmless_loops: frozenset[str] = frozenset()  # moves that players may repeat for ever
    deck_rules: list[Requirement] = field(default_factory=list)
    card_rules: list[Requirement] = field(default_factory=list)
    cards: dict[str, Card] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    labels: dict[str, Label] = field(default_factory=dict)
    layout: dict[str, Any] = field(default_factory=dict)
    layout_files: dict[str, NamedFile] = field(default_factory=dict)  # by the hint that names each
    wording: Phrasebook = field(default_factory=Phrasebook)
    guide: Guide = field(default_factory=Guide)
    digest: str = ""  # of what decides play, the cards aside
    reference: str = ""  # a bundled name or a full path
    packs: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # every file that was read
    warnings: list[Diagnostic] = field(default_factory=list)

    @cached_property
    def corrections(self) -> Corrections:
        return corrections_of(self.format)

    @property
    def skill_owners(self) -> list[Skilled]:
        return [*self.rules.values(), *self.keywords.values(), *self.types.values(), *self.cards.values()]

    @property
    def routines(self) -> list[Routine]:
        """Those that can take part in play, whatever the options."""
        found = [self.setup]
        for event in self.events.values():
            found += [event.body, event.then, event.verb.perform if event.verb else None]
        for phase in self.phases.values():
            found += [phase.condition, phase.at_start, phase.moves, phase.at_end, phase.until]
        found += [skill.routine for owner in self.skill_owners for skill in owner.skills]
        return [routine for routine in found if routine]

    @property
    def uses_decks(self) -> bool:
        return any(zone.starts_with == CHOSEN_DECK for zone in self.zones.values())

    @property
    def sections(self) -> dict[str, Zone]:
        """The parts of a deck besides the main one, and where each starts. A deck rule takes `cards`, then these."""
        return {zone.section: zone for zone in self.zones.values() if zone.section}

    @property
    def playable_decks(self) -> dict[str, Deck]:
        fixed = {zone.starts_with for zone in self.zones.values()}
        return {name: deck for name, deck in self.decks.items() if self.uses_decks and name not in fixed}

    @property
    def default_decks(self) -> list[str]:
        """Seats with no deck given take these in order."""
        decks = self.playable_decks
        return [name for name, deck in decks.items() if not deck.from_sheet] or list(decks)

    def word(self, name: str, language: str = "en") -> str:
        """The label of a stat, variable, enum value or choice."""
        label = self.labels.get(name, {})
        return label.get(language) or label.get("en") or name.replace("_", " ")
