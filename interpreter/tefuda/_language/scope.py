"""What the checker knows at one point of one rule text."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal

from lark import Token

from tefuda._language.parser import Syntax, extent, parse
from tefuda._model import ir
from tefuda._model.rules import CardType, Field, Needs, Rules
from tefuda._model.site import Site
from tefuda._model.types import CARD, PLAYER, UNKNOWN, Type
from tefuda._sources.diagnostics import Report
from tefuda._sources.nodes import Scalar

# A node of the syntax tree. Its shape is the grammar's business, so it is not typed further.
Node = Any
MISTAKE = ir.Const(UNKNOWN, None)
NO_CARD = ir.Const(CARD, 0)
NO_PLAYER = ir.Const(PLAYER, None)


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
    reads: int = 0
    hidden_reads: int = 0  # how often it has read cards that not everyone sees
    open_zones: int = 0  # the public zones that it has read, face-down cards included
    filters: int = 0
    used_locals: set[ir.Local] = field(default_factory=set)
    moved: set[ir.Local] = field(default_factory=set)
    size: int = 0
    serial: int = 0

    def key(self) -> str:
        self.serial += 1
        return f"{self.source} {self.serial}"


@dataclass
class Scope:
    unit: Unit
    text: Scalar
    names: dict[str, ir.Expr]
    mode: Literal["effect", "continuous", "value"] = "effect"
    depth: int = 0
    loops: int = 0
    terms: tuple[str, ...] = ()  # being expanded
    caller: Site | None = None  # of the outermost term
    left: dict[ir.Expr, str] = field(default_factory=dict)  # names whose card an event has moved, and which
    queueing: bool = False  # inside `together:`
    line: Node = None  # the statement, for a node with no words of its own

    @property
    def rules(self) -> Rules:
        return self.unit.game.rules

    def inner(self, **changes: Any) -> "Scope":
        return replace(self, **{"names": dict(self.names), "left": dict(self.left), **changes})

    def declare(self, name: str, type: Type, assignable: bool = False) -> ir.Local:
        self.names[name] = local = ir.Local(type, name, assignable)
        return local

    def lookup(self, name: str) -> ir.Expr | None:
        found = self.names.get(name)
        if isinstance(found, ir.Local):
            self.unit.used_locals.add(found)
            while found.updates:
                found.updates.pop().needed = True
            if found.secret:
                self.unit.hidden_reads += 1
                self.unit.filters += 1
        return found

    def you(self, node: Node, advice: str = "name a player") -> ir.Expr:
        return self.lookup("you") or self.error(node, f'there is no "you" in {self.unit.source}; {advice}')

    def this(self) -> ir.Expr:
        return self.lookup("this") or NO_CARD

    def use(self, kind: str, name: str) -> None:
        self.unit.game.used.add((kind, name))

    def site(self, node: Node) -> Site:
        found = extent(node) if node is not None else None
        start, end = found or (extent(self.line) if self.line is not None else None) or (0, 1)
        return Site(self.text, self.unit.source, start, end - start, self.unit.narrated)

    def error(self, node: Node, message: str) -> ir.Const:
        if self.caller:
            self.unit.game.report.error(f'the term "{self.terms[0]}" cannot be used so: {message}', self.caller.at)
        else:
            self.unit.game.report.error(message, self.site(node).at)
        return MISTAKE

    def warn(self, node: Node, message: str) -> None:
        self.unit.game.report.warn(message, self.site(node).at)

    def needs_card(self, node: Node, value: ir.Expr) -> None:
        if event := self.left.get(value):
            advice = 'move it with "move" here, which the name follows, or do this first'
            self.warn(node, f'this does nothing once "{event}" has moved the card to another zone; {advice}')

    def parsed(self, start: str) -> Node:
        """This scope's text as a tree, or None after reporting why not."""
        tree, mistakes = parse(self.text.text, start)
        for mistake in mistakes:
            self.unit.game.report.error(mistake.message, self.text.locate(mistake.index, mistake.length))
        return tree


def kind_of(node: Node) -> str:
    return str(node.type if isinstance(node, Token) else node.data)


def child(node: Node, kind: str) -> Node:
    """The first child of that kind, or None."""
    return next((each for each in node.children if kind_of(each) == kind), None)
