"""Keeps the telling of any rule text short: a card could not hold more, and a pack may be anybody's."""

from collections.abc import Callable
from itertools import islice

from tefuda._model import tree

MOST_STATEMENTS, MOST_NODES = 100, 5000


def told_within_limits(part: object, tell: Callable[[], str], otherwise: str) -> str:
    nodes = list(islice(tree.walk(part), MOST_NODES + 1))
    if len(nodes) > MOST_NODES or sum(isinstance(each, tree.Statement) for each in nodes) > MOST_STATEMENTS:
        return otherwise
    try:
        return tell()
    except RecursionError:
        return otherwise
