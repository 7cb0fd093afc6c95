"""Reads the parts of a node whose shape has been checked."""

from collections.abc import Iterator
from typing import Any

from tefuda._sources.diagnostics import NOWHERE
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.values import to_plain


def section(parent: Node | None, key: str) -> Table:
    """The mapping under `key`, or an empty one."""
    found = parent.entries.get(key) if isinstance(parent, Table) else None
    return found if isinstance(found, Table) else Table({}, parent.at if parent else NOWHERE)


def entries(parent: Node | None, key: str) -> Iterator[tuple[Scalar, Node]]:
    table = section(parent, key)
    return ((table.keys[name], node) for name, node in table.entries.items())


def scalar(parent: Node | None, key: str) -> Scalar | None:
    found = parent.entries.get(key) if isinstance(parent, Table) else None
    return found if isinstance(found, Scalar) and found.text.strip() else None


def scalars(node: Node | None) -> list[Scalar]:
    """A list of texts, or a single one."""
    items = node.items if isinstance(node, Items) else [node]
    return [item for item in items if isinstance(item, Scalar) and not item.empty]


def listed(parent: Node | None, key: str) -> list[Scalar]:
    return scalars(parent.entries.get(key) if isinstance(parent, Table) else None)


def plain(parent: Node | None, key: str, default: Any = None) -> Any:
    found = parent.entries.get(key) if isinstance(parent, Table) else None
    return default if found is None else to_plain(found)
