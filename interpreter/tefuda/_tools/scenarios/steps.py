"""The steps of a scenario, read with every name checked."""

from dataclasses import dataclass
from typing import Any

from tefuda._sources.diagnostics import Error, Position, Report
from tefuda._sources.nodes import Items, Node, Scalar
from tefuda._sources.values import whole_number
from tefuda._tools.scenarios.expectations import Expectation, read_expectations
from tefuda._tools.scenarios.names import Names, items_of, one_of, pairs_of, text_of


@dataclass(frozen=True)
class Play:
    at: Position
    seat: int
    words: tuple[str, ...]
    nth: int = 1  # among the moves that fit

    def __str__(self) -> str:
        return f"{self.words[0]} {', '.join(self.words[1:])}".rstrip()


@dataclass(frozen=True)
class Refused:
    at: Position
    move: Play


@dataclass(frozen=True)
class Chance:
    at: Position
    outcome: Any  # a list stacks a shuffle


@dataclass(frozen=True)
class Repeat:
    at: Position
    steps: list["Step"]


@dataclass(frozen=True)
class Expect:
    at: Position
    expectations: list[Expectation]


@dataclass(frozen=True)
class Audit:
    at: Position


Step = Play | Refused | Chance | Repeat | Expect | Audit


def read_steps(nodes: list[Node], names: Names) -> list[Step]:
    """Raises `Error` with the mistakes of every step."""
    steps, report = [], Report()
    for node in nodes:
        try:
            steps.append(_step(node, names))
        except Error as error:
            report.add(error.diagnostics)
    report.raise_errors()
    return steps


def _step(node: Node, names: Names) -> Step:
    pairs = pairs_of(node)
    if len(pairs) != 1 or pairs[0][0].text not in ("chance", "refused", "repeat", "expect", "audit"):
        return _play(node, names)
    key, value = pairs[0]
    match key.text:
        case "chance":
            return Chance(key.at, _outcome(value, names))
        case "refused":
            return Refused(key.at, _play(value, names))
        case "repeat":
            return Repeat(key.at, read_steps(items_of(value, "steps"), names))
        case "expect":
            return Expect(key.at, read_expectations(value, names))
    return Audit(key.at)


def _play(node: Node, names: Names) -> Play:
    pairs = [(key, value) for key, value in pairs_of(node) if key.text != "nth"]
    if not pairs:
        raise Error('write a seat and its move here, such as "p1: end"', node.at)
    if len(pairs) > 1:
        raise Error('a step does one thing; start another, with "- ", for this', pairs[1][0].at)
    key, value = pairs[0]
    seat = names.seats.index(one_of(key, names.seats, "seat"))
    words = value.items if isinstance(value, Items) and value.items else [value]
    nth = next((whole_number(n) for k, n in pairs_of(node) if k.text == "nth" and isinstance(n, Scalar)), 1)
    return Play(key.at, seat, names.move(words), nth)


def _outcome(node: Node, names: Names) -> Any:
    if isinstance(node, Items):
        return [names.labels.get(card, card) for card in names.cards(node)]
    return names.labels.get(text_of(node, "an outcome")) or names.known_word(node, "an outcome of chance")
