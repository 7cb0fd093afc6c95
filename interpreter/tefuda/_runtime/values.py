"""Functions of the language that are too long to write in line."""

from itertools import chain
from typing import Any

from tefuda._model.rules import ATTACHED, HOST, KEYWORDS, NAME, Event, Grant
from tefuda._model.values import Numbered
from tefuda._runtime.budget import work
from tefuda._runtime.faults import RuleError
from tefuda._runtime.implementations import implements
from tefuda._runtime.state import State, controller
from tefuda._sources.limits import MAX_LIST, MAX_NUMBER

Items = tuple[Any, ...]
implements("controller")(controller)


def within_bounds(number: int) -> int:
    if not -MAX_NUMBER <= number <= MAX_NUMBER:
        raise RuleError(f"a number grew past {MAX_NUMBER:,}")
    return number


@implements("bounded")
def bounded(S: State, number: int) -> int:
    return within_bounds(number)


@implements("short")
def short(S: State, items: Items) -> Items:
    if len(items) > MAX_LIST:
        raise RuleError(f"a list grew past {MAX_LIST:,} items")
    return items


def joined(S: State, items: Items) -> Items:
    work(S, len(items))
    return short(S, items)


@implements("certain")
def certain(S: State, player_or_zone: int | None) -> int:
    if player_or_zone is None:
        raise RuleError("a player or zone here is nothing; test it against nothing first")
    return player_or_zone


@implements("impossible")
def impossible(S: State) -> None:
    raise RuleError("this uses an item of a list that is always empty")


@implements("counted")
def counted(S: State, items: Items, units: int) -> Items:
    work(S, units * len(items))
    return items


@implements("/")
def divide(S: State, number: int, divisor: int) -> int:
    if not divisor:
        raise RuleError("division by zero")
    return number // divisor


@implements("remainder")
def remainder(S: State, number: int, divisor: int) -> int:
    return number - divisor * divide(S, number, divisor)


@implements("difference")
def difference(S: State, one: int, other: int) -> int:
    return abs(one - other)


@implements("span")
def span(S: State, low: int, high: int) -> tuple[int, ...]:
    if high - low >= MAX_LIST:
        raise RuleError(f"{low}..{high} has more than {MAX_LIST:,} numbers")
    return counted(S, tuple(range(low, high + 1)), 1)


@implements("flatten")
def flatten(S: State, lists: tuple[Items, ...]) -> Items:
    work(S, sum(map(len, lists)))
    return short(S, tuple(chain.from_iterable(lists)))


def _tied(items: Items, keys: Items, best: Any) -> Items:
    if keys.count(best) == 1:
        return (items[keys.index(best)],)
    return tuple([item for item, key in zip(items, keys, strict=True) if key == best])


@implements("highest", "highest_in_order")
def highest(S: State, items: Items, keys: Items) -> Items:
    return items and _tied(items, keys, max(keys))


@implements("lowest", "lowest_in_order")
def lowest(S: State, items: Items, keys: Items) -> Items:
    return items and _tied(items, keys, min(keys))


@implements("ranked", "ranked_in_order")
def ranked(S: State, items: Items, keys: Items) -> Items:
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__, reverse=True)])


@implements("without")
def without(S: State, items: Items, others: Items) -> Items:
    unwanted = set(others)
    return tuple([item for item in items if item not in unwanted])


@implements("face_up")
def face_up(S: State, zone: int) -> tuple[int, ...]:
    cards, down = S.cards.zones[zone], S.cards.face_down
    if down and S.places[zone].zone.skills_ignore_face_down:
        S.budget -= 2 * len(cards)
        return tuple([card for card in cards if card not in down])
    return cards


@implements("ignored")
def ignored(S: State, card: int) -> bool:
    return (
        card in S.cards.face_down and (zone := S.cards.where[card]) >= 0 and S.places[zone].zone.skills_ignore_face_down
    )


@implements("any_face_down")
def any_face_down(S: State, zone_bits: int) -> bool:
    where = S.cards.where
    S.budget -= 4 * len(S.cards.face_down)
    return any(where[card] >= 0 and S.places[where[card]].bit & zone_bits for card in S.cards.face_down)


@implements("attachments")
def attachments(S: State, host: int) -> tuple[int, ...]:
    faces, attached = S.cards.faces, S.cards.zones[ATTACHED]
    S.budget -= 2 * len(attached)
    return tuple([card for card in attached if faces[card][HOST] == host])


@implements("position")
def position(S: State, card: int) -> int:
    zone = S.cards.where[card]
    if zone <= ATTACHED:
        return 0
    S.budget -= len(S.cards.zones[zone])
    return S.cards.zones[zone].index(card) + 1


@implements("keywords")
def keywords(S: State, card: int) -> tuple[str, ...]:
    face, declared = S.cards.faces[card], S.program.rules.keywords
    numbers = ((name, declared[name].number) for name in face[KEYWORDS])
    return tuple([Numbered(name, face[number.index]) if number else name for name, number in numbers])


@implements("skills_of")
def skills_of(S: State, cards: tuple[int, ...]) -> tuple[Grant, ...]:
    grants = (S.program.rules.grants[f'card "{S.cards.faces[card][NAME]}"'] for card in cards if card)
    return tuple([grant for grant in grants if grant.skills])


@implements("is_event")
def is_event(S: State, planned: tuple[Event, Items] | None, name: str) -> bool:
    return planned is not None and planned[0].name == name


@implements("part_of")
def part_of(S: State, planned: tuple[Event, Items] | None, name: str, otherwise: Any) -> Any:
    given = zip(planned[0].params, planned[1], strict=True) if planned else ()
    return next((value for param, value in given if param.name == name), otherwise)


@implements("numbered")
def numbered(S: State, keyword: str, number: int) -> str:
    return Numbered(keyword, within_bounds(number))


@implements("every_card")
def every_card(S: State) -> tuple[int, ...]:
    return flatten(S, tuple(S.cards.zones[ATTACHED + 1 :]))


@implements("next")
def next_player(S: State, player: int) -> int:
    out = S.result.out
    player = (player + 1) % S.seats
    while player in out and len(out) < S.seats:
        player = (player + 1) % S.seats
    return player
