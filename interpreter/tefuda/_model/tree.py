"""The checked tree: rule text in the shape that it was written, with every name resolved and typed.

Nothing here is inlined or optimised, so a skill can be read back. Lowering, coverage and the fuzzer all start from it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, dataclass_transform

from tefuda._model.rules import (
    Boundary,
    Delay,
    Enum,
    Event,
    Field,
    Grant,
    Grid,
    Limit,
    Option,
    Recurring,
    Routine,
    Term,
    Variable,
    Verb,
    Zone,
)
from tefuda._model.signatures import Operation
from tefuda._model.site import Site
from tefuda._model.types import Type

UNDECIDED: Any = ...


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def _node(cls: type[Any]) -> Any:
    return dataclass(eq=False, slots=True)(cls)


@_node
class Local:
    """A name within one rule text: a parameter, `it`, or one made by `let`, `for each` or `choose`."""

    type: Type
    name: str
    assignable: bool = False
    secret: bool = False  # worked out from cards that not everyone sees
    moved_by_event: bool = False  # in an `after` skill, so its stats read as they last were in play


class Node:
    __slots__ = ()


# Expressions


@_node
class Expr(Node):
    type: Type
    known: Any = field(default=UNDECIDED, kw_only=True)  # its value, where constants and options decide it


@_node
class Mistake(Expr):
    """Stands for what could not be checked, or for an item of a list that is always empty."""


@_node
class Constant(Expr):
    """A number, a text, a word of an enum, `true`, `false` or `nothing`."""


@_node
class Setting(Expr):
    option: Option


@_node
class Values(Expr):
    enum: Enum


@_node
class Listing(Expr):
    items: tuple[Expr, ...]


@_node
class Name(Expr):
    local: Local


@_node
class Counter(Expr):
    """Game state, or one player's."""

    variable: Variable
    player: Expr | None


@_node
class ZoneOf(Expr):
    zone: Zone
    player: Expr | None


@_node
class Contents(Expr):
    """A zone where a list is needed."""

    zone: Expr
    among: tuple[Zone, ...]  # those that it may be
    face_up_only: bool


@_node
class Stat(Expr):
    card: Expr
    field: Field
    printed: bool = False
    own_host: bool = False  # the host of `this`, which is there for as long as its skills work


@_node
class OfEach(Expr):
    """`LIST.part`. Lists of cards are joined into one."""

    items: Expr
    item: Local
    part: Expr


@_node
class GridCards(OfEach):
    """A grid's name, which stands for the cards of all its cells. `items` is `cells` of its first."""

    grid: Grid


@_node
class Where(Expr):
    items: Expr
    item: Local
    test: Expr


@_node
class Call(Expr):
    """An operator, function, word or part from the table of operations."""

    operation: Operation
    args: tuple[Expr, ...] = ()
    item: Local | None = None  # the `it` of an argument that is worked out for each item
    you: Local | None = None  # whose luck it is


@_node
class Recast(Expr):
    """Between targets and cards or players. Of a list, it leaves out the items of the other kind."""

    value: Expr


@_node
class Conditional(Expr):
    cases: tuple[tuple[Expr, Expr], ...]  # each condition and its value
    otherwise: Expr


@_node
class TermUse(Expr):
    """`body` is the term checked for these arguments. Plain ones stand in it themselves, and have no parameter."""

    term: Term
    args: tuple[Expr, ...]
    params: tuple[Local | None, ...]
    body: Expr


@_node
class Phrase(Node):
    """An event with arguments, or with filters, by the index of the parameter."""

    event: Event
    args: dict[int, Expr]
    you: Local | None = None  # takes an action that none of its cards' players does


@_node
class Forbidden(Expr):
    phrase: Phrase
    for_good: bool = False


@_node
class Planned(Expr):
    phrase: Phrase


@_node
class Past(Expr):
    """For each such event so far that meets the test, one of its parts; with none, only their number counts."""

    phrase: Phrase
    whole_game: bool
    params: tuple[Local, ...]
    test: Expr | None
    part: Local | None


# Statements


@_node
class Statement(Node):
    site: Site


Block = tuple[Statement, ...]


@_node
class Let(Statement):
    local: Local
    value: Expr


@_node
class Assign(Statement):
    target: Expr
    value: Expr
    operation: Operation | None = None  # of `+=` and `-=`


@_node
class Raise(Statement):
    phrase: Phrase
    for_each: int | None = None  # the argument that is a list given for one card or player
    source: Expr | None = None  # given with `by`, in a game's own rules


@_node
class Command(Statement):
    """A statement from the table of operations."""

    operation: Operation
    args: tuple[Expr, ...]
    until: Boundary | None = None


@_node
class Move(Statement):
    cards: Expr  # one, or a list
    zone: Expr
    under: bool
    face_down: bool
    until: Boundary | None


@_node
class Create(Statement):
    what: Expr  # a name, or the card to copy
    zone: Expr
    card: Local  # a list, if there is a number
    number: int | None


@_node
class ShowSecret(Statement):
    variable: Variable
    owners: Expr
    audience: Expr


@_node
class Description(Routine):
    """The condition of a `tell`, to be asked later of any printed card.

    Its `fixed` parts are not about that card, and are worked out at once. One with a name is the argument of a term.
    """

    item: Local
    test: Expr
    fixed: tuple[tuple[Local | None, Expr], ...]


@_node
class Tell(Statement):
    players: Expr
    cards: Where
    which: bool  # or else only whether any meets the test
    description: Description


@_node
class Modify(Statement):
    """`gets` has a stat and a sign. `gains` and `loses` have one or more keywords, or none for `loses skills`."""

    cards: Expr
    change: str
    stat: Field | None
    value: Expr | None
    until: Boundary | None


@_node
class LosesKeywords(Statement):
    cards: Expr
    until: Boundary | None


@_node
class Changes(Statement):
    """Several of those joined by `and`. The cards and all the amounts are worked out before any is made."""

    cards: Expr
    changes: Block


@_node
class Retrigger(Statement):
    moment: Literal["before", "after"]
    phrase: Phrase
    for_each: int | None


@_node
class Forbid(Statement):
    phrase: Phrase
    until: Boundary | None


@_node
class Branch(Statement):
    test: Expr
    body: Block


@_node
class If(Statement):
    """The first branch has the statement's own site."""

    branches: tuple[Branch, ...]
    otherwise: Block


@_node
class ForEach(Statement):
    item: Local
    items: Expr
    body: Block
    sets_each: bool = False  # it was written `LIST.STATE = VALUE`, and that value is worked out once
    at_once: int = 0  # how many choices begin its body, if all players make those before any goes on


@_node
class Repeat(Statement):
    times: Expr
    body: Block


@_node
class RepeatUntil(Statement):
    test: Expr
    body: Block


@_node
class Together(Statement):
    body: Block


@_node
class Stop(Statement):
    pass


@_node
class May(Statement):
    player: Expr
    verb: Verb
    deed: Statement | None  # None if the word only names the move
    body: Block
    otherwise: Block | None


@_node
class Choose(Statement):
    player: Expr
    verb: Verb
    items: Expr
    how_many: Literal["one", "exactly", "up_to", "any_number"]
    number: Expr | None
    optional: bool
    into: Local | Variable  # secret state, for `secretly choose`
    # Whether an empty list could give something away: always, or if a card lies face down in one of these zones.
    telling: bool | tuple[Zone, ...]
    body: Block | None
    otherwise: Block | None
    least: Expr | None = None  # of `exactly`, if a range was given


@_node
class Mode(Node):
    verb: Verb
    test: Expr | None
    body: Block


@_node
class ChooseMode(Statement):
    player: Expr
    number: Expr
    optional: bool
    modes: tuple[Mode, ...]


# Routines


@_node
class Effect(Routine, Node):
    """The set-up, or the start or end of a phase."""

    params: tuple[Local, ...]
    body: Block


@_node
class EventPart(Effect):
    """The `do` or `then` of an event, which takes its parameters as one record."""


@_node
class Delayed(Effect):
    """Its parameters are the names that it carries; `remembered` are those whose last stats it carries too."""

    remembered: tuple[Local, ...]


@_node
class BuiltIn(Routine, Node):
    """The body of an event that the engine provides."""

    event: Event
    operation: Operation


@_node
class Formula(Routine, Node):
    params: tuple[Local, ...]
    value: Expr


@_node
class Action(Routine, Node):
    """When an action is on offer. As a routine, it takes the action."""

    event: Event
    you: Local
    choices: tuple[tuple[Local, Expr], ...]
    limit: Limit | None
    test: Expr | None


@_node
class Offers(Routine, Node):
    """Gives a player's moves for these actions."""

    actions: tuple[Event, ...]


@_node
class Offer(Statement):
    player: Expr
    verb: Verb
    offers: Offers
    body: Block
    otherwise: Block


@_node
class Later(Statement):
    delay: Delay
    effect: Delayed


# Skills


@_node
class During(Node):
    period: Boundary
    params: tuple[Local, ...]  # of the event, if it is one


@_node
class Guard(Node):
    site: Site
    test: Expr


@_node
class Clauses(Node):
    during: tuple[During, ...] = ()
    guards: tuple[Guard, ...] = ()
    limits: tuple[Limit, ...] = ()
    zone: Zone | None = None
    early: bool = False  # `before other skills`
    lying: Literal["", "face_down", "buried"] = ""


@_node
class Carried:
    """The names that a lasting trigger takes along; `remembered` are those whose last stats it takes too."""

    recurring: Recurring
    names: tuple[Local, ...]
    remembered: tuple[Local, ...]


@_node
class Skill(Routine, Node):
    this: Local | None  # None in a rule
    you: Local
    clauses: Clauses
    body: Block
    ask_first: Verb | None  # of an optional keyword
    carries: Carried | None = field(default=None, kw_only=True)  # if it is a statement


@_node
class Trigger(Skill):
    moment: Literal["before", "after", "instead", "forbid"]
    phrase: Phrase
    params: tuple[Local, ...]
    filter_sites: dict[int, Site]
    about: int | None  # the filter that is `this`
    asks_about: tuple[int, ...] = ()  # the parameters that it filters or names
    source: Local | None = None  # the card whose skill led to the event, if it asks


@_node
class Timed(Skill):
    moment: Boundary


@_node
class While(Skill):
    test: Expr


@_node
class Whenever(Skill):
    test: Expr


@_node
class CardAction(Skill):
    """As a routine, it gives its move if that is on offer."""

    verb: Verb


@_node
class GainsSkills(Statement):
    cards: Expr
    grant: Grant
    skills: tuple[Skill, ...]
    until: Boundary | None


@_node
class Listen(Statement):
    """A trigger as a statement, which works until a moment."""

    recurring: Recurring
    skill: Skill


@_node
class Plausible(Routine):
    """Whether a skill could run now for all that anyone knows: by these of its filters, and these tests."""

    skill: Skill
    filters: tuple[int, ...]
    tests: tuple[Expr, ...]


@_node
class PartOfSkill(Routine):
    """A skill's second routine: whether it would run now, or what a card's action does."""

    skill: Skill
    part: Literal["condition", "use"]


def opened(expr: Expr) -> Expr:
    """What a term stands for, if it needs no parameter of its own."""
    while isinstance(expr, TermUse) and not any(expr.params):
        expr = expr.body
    return expr


def combinations_in(items: Expr) -> list[Call]:
    """The calls of `subsets` and its kin that a list's items come from."""
    match items:
        case Where():
            return combinations_in(items.items)
        case TermUse():
            return combinations_in(items.body)
        case Conditional():
            return [each for _, then in (*items.cases, (None, items.otherwise)) for each in combinations_in(then)]
        case Call() if items.operation.combines:
            return [items, *combinations_in(items.args[0])]
        case Call() if items.operation.name in ("join", "joined", "values"):
            return [each for arg in items.args for each in combinations_in(arg)]
    return []


def walk(*roots: Any) -> Iterator[Node]:
    """Every node under the roots, in the order written. It does not go into the events that they raise."""
    waiting = list(reversed(roots))
    while waiting:
        part = waiting.pop()
        if isinstance(part, Node):
            yield part
            waiting += parts(part)
        elif type(part) is tuple:
            waiting += reversed(part)
        elif type(part) is dict:
            waiting += reversed(part.values())


def parts(node: Node) -> list[Any]:
    """What a node holds directly."""
    kind: Any = type(node)
    return [getattr(node, name) for name in _branching(kind)]


@cache
def _branching(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in reversed(fields(kind)) if each.name not in ("type", "known", "site"))
