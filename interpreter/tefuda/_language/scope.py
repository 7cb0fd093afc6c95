"""What the checker knows at one point of one rule text."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal

from lark import Token

from tefuda._language.parser import Syntax, extent, parse
from tefuda._model import tree
from tefuda._model.rules import CardType, Field, Needs, Rules
from tefuda._model.site import Site
from tefuda._model.types import UNKNOWN, Type
from tefuda._sources.diagnostics import Report
from tefuda._sources.nodes import Scalar

# A node of the syntax tree. Its shape is the grammar's business, so it is not typed further.
Node = Any
MISTAKE = tree.Mistake(UNKNOWN)


@dataclass
class Checking:
    """Shared by all the texts of one game."""

    rules: Rules
    report: Report
    used: set[tuple[str, str]] = field(default_factory=set)
    terms: dict[str, tuple[Scalar, Syntax | Token]] = field(default_factory=dict)  # those without mistakes
    card_names: set[str] = field(default_factory=set)
    order: "count[int]" = field(default_factory=count)
    suggestions_left: int = 200  # searching thousands of card names for each of thousands of mistakes is slow


@dataclass
class Unit:
    """One skill text, effect or expression, and what has been found in it so far."""

    game: Checking
    source: str
    needs: Needs
    is_card_skill: bool = False
    card_type: CardType | None = None  # of `this`
    narrated: bool = False
    prohibition: bool = False  # a `forbid` skill is being checked
    kept: dict[str, Field] = field(default_factory=dict)
    used_locals: set[tree.Local] = field(default_factory=set)
    moved: set[tree.Local] = field(default_factory=set)
    told_apart: set[tree.Local] = field(default_factory=set)  # the targets that an `is` has asked about
    sources: set[tree.Local] = field(default_factory=set)  # each trigger's built-in `source`
    let_types: dict[int, Type] = field(default_factory=dict)  # of each `let NAME = []`, by its node
    rehearsing: bool = False
    size: int = 0
    serial: int = 0

    def key(self) -> str:
        self.serial += 1
        return f"{self.source} {self.serial}"


@dataclass(slots=True)
class Scope:
    unit: Unit
    text: Scalar
    names: dict[str, tree.Local | tree.Expr]  # a term's plain argument stands for itself
    mode: Literal["effect", "continuous", "value"] = "effect"
    depth: int = 0
    loops: int = 0
    terms: tuple[str, ...] = ()  # being expanded
    caller: Site | None = None  # of the outermost term
    left: dict[tree.Local, str] = field(default_factory=dict)  # names whose card an event has moved, and which
    queueing: bool = False  # inside `together:`
    line: Node = None  # the statement, for a node with no words of its own

    @property
    def rules(self) -> Rules:
        return self.unit.game.rules

    def inner(self, **changes: Any) -> "Scope":
        made = Scope(
            self.unit, self.text, dict(self.names), self.mode, self.depth, self.loops,
            self.terms, self.caller, dict(self.left), self.queueing, self.line,
        )  # fmt: skip
        for name, value in changes.items():
            setattr(made, name, value)
        return made

    def rehearsal(self) -> "Scope":
        """For looking ahead: what is checked in it reports nothing and leaves no mark."""
        game = replace(self.unit.game, report=Report(), suggestions_left=0)
        unit = replace(self.unit, game=game, used_locals=set(), moved=set(), rehearsing=True)
        return self.inner(unit=unit)

    def declare(self, name: str, type: Type, assignable: bool = False) -> tree.Local:
        self.names[name] = local = tree.Local(type, name, assignable)
        return local

    def local(self, name: str) -> tree.Local | None:
        """The name, without counting this as a use of it."""
        found = self.names.get(name)
        return local_of(found) if isinstance(found, tree.Expr) else found

    def lookup(self, name: str) -> tree.Expr | None:
        found = self.names.get(name)
        if not isinstance(found, tree.Local):
            return found
        self.unit.used_locals.add(found)
        return tree.Name(found.type, found)

    def you(self, node: Node, advice: str = "name a player") -> tree.Expr:
        return self.lookup("you") or self.error(node, f'there is no "you" in {self.unit.source}; {advice}')

    def involves(self, name: str) -> None:
        """Notes that a statement depends on `this` or `you` without naming it."""
        self.lookup(name)

    def use(self, kind: str, name: str) -> None:
        self.unit.game.used.add((kind, name))

    def site(self, node: Node) -> Site:
        found = extent(node) if node is not None else None
        start, end = found or (extent(self.line) if self.line is not None else None) or (0, 1)
        unit = self.unit
        return Site(self.text, unit.source, start, end - start, unit.narrated, unit.is_card_skill)

    def error(self, node: Node, message: str) -> tree.Mistake:
        if self.caller:
            self.unit.game.report.error(f'the term "{self.terms[0]}" cannot be used so: {message}', self.caller.at)
        else:
            self.unit.game.report.error(message, self.site(node).at)
        return MISTAKE

    def warn(self, node: Node, message: str) -> None:
        self.unit.game.report.warn(message, self.site(node).at)

    def needs_card(self, node: Node, value: tree.Expr) -> None:
        if (local := local_of(value)) and (event := self.left.get(local)):
            advice = 'move it with "move" here, which the name follows, or do this first'
            self.warn(node, f'this does nothing once "{event}" has moved the card to another zone; {advice}')

    def parsed(self, start: str) -> Node:
        """This scope's text as a tree, or None after reporting why not."""
        syntax, mistakes = parse(self.text.text, start)
        for mistake in mistakes:
            self.unit.game.report.error(mistake.message, self.text.locate(mistake.index, mistake.length))
        return syntax


def local_of(expr: tree.Expr) -> tree.Local | None:
    """The name that an expression is, if it is only that."""
    inside = tree.opened(expr)
    return inside.local if isinstance(inside, tree.Name) else None


def kind_of(node: Node) -> str:
    return str(node.type if isinstance(node, Token) else node.data)


def child(node: Node, kind: str) -> Node:
    """The first child of that kind, or None."""
    return next((each for each in node.children if kind_of(each) == kind), None)
