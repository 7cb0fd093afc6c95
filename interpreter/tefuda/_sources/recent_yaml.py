"""Parses a text only once. The editor, the table and scenario files load a game again and again, mostly unchanged."""

from functools import lru_cache

from tefuda._sources.diagnostics import Report
from tefuda._sources.nodes import Items, Node, Scalar, Table
from tefuda._sources.yaml_file import parse_yaml

# A node takes far more memory than its text, so only a few, of ordinary size, are kept.
_MOST_KEPT, _LONGEST_KEPT = 32, 50_000


def parse_recent_yaml(text: str, file: str, report: Report, most_in_part: int) -> Node | None:
    """As `parse_yaml`. The nodes are the caller's own, to change as it likes."""
    node = _faultless(text, file, most_in_part) if len(text) <= _LONGEST_KEPT else None
    return parse_yaml(text, file, report, most_in_part) if node is None else _copied(node)


@lru_cache(maxsize=_MOST_KEPT)
def _faultless(text: str, file: str, most_in_part: int) -> Node | None:
    node = parse_yaml(text, file, report := Report(), most_in_part)
    return None if report.diagnostics else node


def _copied(node: Node) -> Node:
    if isinstance(node, Scalar):
        return _copied_scalar(node)
    if isinstance(node, Items):
        return Items(list(map(_copied, node.items)), node.at)
    entries = {name: _copied(value) for name, value in node.entries.items()}
    return Table(entries, node.at, {name: _copied_scalar(key) for name, key in node.keys.items()})


def _copied_scalar(scalar: Scalar) -> Scalar:
    return Scalar(scalar.text, scalar.at, scalar.plain, scalar.locator)
