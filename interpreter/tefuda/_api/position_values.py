"""Reads the values in a `given`: numbers, seats, labelled cards, planned events and so on."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from tefuda._language.declarations import read_value
from tefuda._model import rules as model
from tefuda._model.rules import OUTSIDE, Needs
from tefuda._model.types import CARD, TARGET, TEXT, Type
from tefuda._runtime.changing import all_cards
from tefuda._runtime.program import Program, seat_name
from tefuda._runtime.state import State, add_ref
from tefuda._sources.diagnostics import Error, suggest
from tefuda._sources.nodes import Items, Node, Scalar, Table

T = TypeVar("T")


class ValueReader:
    def __init__(self, program: Program, players: int) -> None:
        self.program, self.rules = program, program.rules
        self.needs = Needs()  # of what the position holds besides its cards
        self.labels: dict[str, int] = {}  # to slots
        self.S = State(program, program.hearing((), self.needs, False), players)
        self.seats: dict[str, int | None] = {seat_name(player): player for player in (*self.S.players, None)}

    def table(self, node: Node, keys: Collection[str], what: str) -> Table:
        if isinstance(node, Scalar) and node.empty:
            return Table({}, node.at)
        if not isinstance(node, Table):
            raise Error(f'write {what} as "name: value" pairs', node.at)
        for key in node.entries:
            if key not in keys:
                raise Error(f'{what} has no "{key}"{suggest(key, keys)}', node.keys[key].at)
        return node

    @staticmethod
    def items(node: Node | None) -> list[Node]:
        if node is None or (isinstance(node, Scalar) and node.empty):
            return []
        if not isinstance(node, Items):
            raise Error("write a list here, in square brackets", node.at)
        return node.items

    def get(self, table: Table, key: str, type: Type, default: Any = None, required: bool = False) -> Any:
        if required and key not in table.entries:
            raise Error(f'"{key}" is missing here', table.at)
        found = self.value(table.entries[key], type, f'"{key}"') if key in table.entries else None
        return default if found is None else found

    @staticmethod
    def one_of(node: Node | None, known: dict[str, T], what: str, at: Node) -> T:
        text = node.text if isinstance(node, Scalar) else ""
        if text not in known:
            raise Error(f'there is no {what} "{text}"{suggest(text, known)}', (node or at).at)
        return known[text]

    def values(self, node: Node | None, types: list[Type], at: Node) -> tuple[Any, ...]:
        items = self.items(node)
        if len(items) != len(types):
            raise Error(f"this needs {len(types)} values, not {len(items)}; the rules may have changed", at.at)
        return tuple(self.value(item, type, "this") for item, type in zip(items, types, strict=True))

    def value(self, node: Node, type: Type, role: str) -> Any:
        if type.kind == "list":
            return tuple(self.value(item, type.element, role) for item in self.items(node))
        if isinstance(node, Scalar) and (
            node.empty
            or (node.plain and node.text in ("null", "nothing") and type != TEXT and node.text not in self.labels)
        ):
            return type.blank
        if type == TARGET:
            seat = self.seats.get(node.text) if isinstance(node, Scalar) and node.text not in self.labels else None
            return self.value(node, CARD, role) if seat is None else ~seat
        if isinstance(node, Table) and type.kind in ("card", "event"):
            return self._gone(node) if type == CARD else self._planned(node)
        if not isinstance(node, Scalar) or type.kind == "event":
            raise Error(f"{role} must be {type.described()}", node.at)
        named: dict[str, Callable[[], dict[str, Any]]] = {
            "card": lambda: self.labels,
            "player": lambda: {seat: player for seat, player in self.seats.items() if player is not None},
            "zone": self._zones,
        }
        if type.kind in named:
            return self.one_of(node, named[type.kind](), "card labelled" if type == CARD else type.kind, node)
        return read_value(self.rules, node, type, role)

    def _zones(self) -> dict[str, int]:
        return {place.key: index for index, place in reversed(list(enumerate(self.S.places)))}

    def _gone(self, node: Table) -> int:
        """A card that has left, which an effect still refers to."""
        S, given = self.S, self.table(node, ("gone", "owner", "from"), "a card that has left").entries
        name = self.one_of(given.get("gone"), self.rules.cards, "card", node).name
        self.needs.cards.add(name)
        face = self.program.printing(name)[self.one_of(given.get("owner"), self.seats, "seat", node)]
        left = self.one_of(given["from"], self._zones(), "zone", node) if "from" in given else OUTSIDE
        if left == self.program.pool:
            self.needs.any_card = True
            return next(card for card in all_cards(S) if S.cards.faces[card][model.NAME] == name)
        return add_ref(S, face, ~left, slot=0)

    def _planned(self, node: Table) -> tuple[model.Event, tuple[Any, ...]]:
        given = self.table(node, ("event", "args"), "a planned event").entries
        event = self.one_of(
            given.get("event"), {n: e for n, e in self.rules.events.items() if n != "move"}, "event", node
        )
        return event, self.values(given.get("args"), [param.type for param in event.params], node)
