"""Sorts and groups a list, and finds the ways to take several of its items."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations, islice, product
from typing import Any

from tefuda._model.rules import FIRST_FIELD, KEPT, KEYWORDS, NAME, OWNER
from tefuda._model.types import CARD, Type
from tefuda._runtime.budget import work
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.knowledge import in_plain_sight
from tefuda._runtime.state import State
from tefuda._runtime.values import Items
from tefuda._sources.limits import MAX_LIST

Lists = tuple[Items, ...]


@implements("sorted", "sorted_in_order")
def lowest_first(S: State, items: Items, keys: Items) -> Items:
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


@implements("sorted_numbers")
def sorted_numbers(S: State, numbers: Items) -> Items:
    return tuple(sorted(numbers))


@implements("place_of")
def place_of(S: State, item: Any, items: Items) -> int:
    return items.index(item) + 1 if item in items else 0


def _grouped(items: Iterable[Any], keys: Iterable[Any]) -> dict[Any, list[Any]]:
    found: dict[Any, list[Any]] = {}
    for item, key in zip(items, keys, strict=True):
        found.setdefault(key, []).append(item)
    return found


@implements("groups")
def groups(S: State, items: Items, keys: Items) -> Lists:
    return tuple(sorted(map(tuple, _grouped(items, keys).values()), key=len, reverse=True))


def _likeness(S: State, value: Any, type: Type, player: int) -> Hashable:
    """The same for two values that it makes no difference to choose between."""
    if type.kind == "list":
        kinds = [_likeness(S, item, type.element, player) for item in value]
        return frozenset([(kind, kinds.count(kind)) for kind in kinds])
    if type != CARD or (zone := S.cards.where[value]) < 0:
        return (value,)
    place, face = S.places[zone], S.cards.faces[value]
    if place.in_play or place.ordered or not in_plain_sight(S, value) >> player & 1:
        return (value,)
    own = value in S.cards.face_down, face[OWNER], face[KEYWORDS], frozenset(face[KEPT].items())
    return zone, face[NAME], *own, *face[FIRST_FIELD:]


def _kinds(S: State, items: Items, type: Type, player: int | None) -> list[Hashable]:
    work(S, len(items) * (1 if player is None else 20))
    return list(range(len(items))) if player is None else [_likeness(S, item, type, player) for item in items]


def _ways_to_take(piles: list[list[Any]], size: int) -> Iterator[Items]:
    """Each pile holds items that are alike, so only how many come from it matters."""
    if all(len(pile) == 1 for pile in piles):
        yield from combinations([pile[0] for pile in piles], size)
        return
    waiting: list[tuple[Items, int, int]] = [((), 0, sum(map(len, piles)))]
    while waiting:
        taken, index, left = waiting.pop()
        if not (wanted := size - len(taken)):
            yield taken
        elif wanted <= left:
            pile = piles[index]
            counts = range(max(0, wanted - left + len(pile)), min(wanted, len(pile)) + 1)
            waiting += [((*taken, *pile[:count]), index + 1, left - len(pile)) for count in counts]


def _at_most_the_limit(S: State, ways: Iterator[Items]) -> Lists:
    found = []
    for way in islice(ways, MAX_LIST + 1):
        work(S, 8 + len(way))
        found.append(way)
    if len(found) > MAX_LIST:
        advice = 'ask for fewer, use sets(...) or runs(...), or let the player pick one at a time with "choose any"'
        raise RuleError(f"there are more than {MAX_LIST:,} ways to take these; {advice}")
    return tuple(found)


def _possible(sizes: Items, items: Items) -> list[int]:
    return sorted({size for size in sizes if 0 <= size <= len(items)})


@implements("find_sets")
def find_sets(S: State, items: Items, sizes: Items, keys: Items, type: Type, player: int | None) -> Lists:
    kinds = _kinds(S, items, type, player)
    together = _grouped(range(len(items)), keys).values() if keys else [list(range(len(items)))]
    wanted = [size for size in _possible(sizes, items) if size or not keys]
    enough = [group for group in together if wanted and len(group) >= wanted[0]]
    piled = [list(_grouped([items[i] for i in group], [kinds[i] for i in group]).values()) for group in enough]
    work(S, len(sizes) + 10 * len(wanted) * len(items))
    return _at_most_the_limit(S, (way for size in wanted for piles in piled for way in _ways_to_take(piles, size)))


@implements("find_runs")
def find_runs(
    S: State, items: Items, sizes: Items, numbers: Items, keys: Items, type: Type, player: int | None
) -> Lists:
    rungs: dict[Any, dict[int, dict[Hashable, Any]]] = {}  # by key and number, one item of each kind
    for index, kind in enumerate(_kinds(S, items, type, player)):
        rungs.setdefault(keys and keys[index], {}).setdefault(numbers[index], {}).setdefault(kind, items[index])
    wanted = [size for size in _possible(sizes, items) if size]
    work(S, len(sizes) + 10 * len(wanted) * len(items))

    def runs() -> Iterator[Items]:
        ladders = [(ladder, sorted(ladder)) for ladder in rungs.values()]
        for size, (ladder, steps) in product(wanted, ladders):
            if size > len(steps):
                continue
            for low, high in zip(steps, steps[size - 1 :], strict=False):
                if high - low == size - 1:
                    yield from product(*(ladder[number].values() for number in range(low, high + 1)))

    return _at_most_the_limit(S, runs())


@implements("once_each")
def once_each(S: State, ways: Lists, type: Type, player: int) -> Lists:
    work(S, 30 * sum(map(len, ways)))
    first: dict[Hashable, Items] = {}
    for way in ways:
        first.setdefault(_likeness(S, way, type, player), way)
    return tuple(first.values())


@implements("best_split")
def best_split(S: State, lists: Lists, worths: Items) -> Lists:
    """Goes item by item, keeping the best choice so far for each set of later items that it has used up."""
    work(S, 4 * sum(map(len, lists)))
    bits: dict[Any, int] = {}
    starting_at: dict[int, list[tuple[int, int, Items]]] = {}
    for items, worth in zip(lists, worths, strict=True):
        if items and worth > 0:
            used = sum({bits.setdefault(item, 1 << len(bits)) for item in items})
            starting_at.setdefault(used & -used, []).append((used, worth, items))
    best: dict[int, tuple[int, Lists]] = {0: (0, ())}
    for bit in bits.values():
        options = starting_at.get(bit, [])
        work(S, len(best) * (10 + 8 * len(options)))
        ahead: dict[int, tuple[int, Lists]] = {}
        for spent, (total, chosen) in best.items():
            fitting = [
                (spent | used, total + worth, (*chosen, items)) for used, worth, items in options if not spent & used
            ]
            for now_spent, now_total, now_chosen in [*fitting, (spent, total, chosen)]:
                if now_total > ahead.get(later := now_spent & ~bit, (-1,))[0]:
                    ahead[later] = now_total, now_chosen
        best = ahead
    return best[0][1]
