"""What seats remember, as a view shows it and as a position carries it."""

from collections.abc import Iterator
from typing import Any

from tefuda._api.moves import cards_on_offer
from tefuda._api.places import read_place
from tefuda._api.position_values import ValueReader
from tefuda._model.rules import NAME, OUTSIDE
from tefuda._model.types import NUMBER, TEXT, list_of
from tefuda._runtime.clues import ANY, Clues
from tefuda._runtime.dice import Dice
from tefuda._runtime.fitting import matching
from tefuda._runtime.knowledge import in_plain_sight
from tefuda._runtime.memory import Memory, everyone, recall
from tefuda._runtime.program import seat_name
from tefuda._runtime.state import State
from tefuda._sources.diagnostics import Error
from tefuda._sources.nodes import Node, Table

Json = dict[str, Any]
_TEXTS = list_of(TEXT)


def names_in(S: State, names: int) -> list[str]:
    return [name for name, bit in S.program.name_bits.items() if bit & names]


def held_somewhere(S: State, seat: int, memory: Memory) -> Iterator[tuple[int, str]]:
    """The cards that are sure to be in another's hand, each with one of its last places to be shown in.

    Not while the seat is to pick one of those cards by its place, where that would mislead.
    """
    clues, picking = memory.clues, cards_on_offer(S) if S.resolution.player == seat and memory.clues.spots else set()
    for zone in memory.hands if clues.spots else ():
        hidden = [card for card in S.cards.zones[zone] if card not in memory.seen]
        spots = sum(clues.spots.get(card, 0) for card in hidden)
        sure = (lot for lot in clues.lots.elements() if lot[0] > 0 and lot[0].bit_count() == 1 and not lot[1] & ~spots)
        names = sorted([name for names, _ in sure for name in names_in(S, names)])
        if picking.isdisjoint(hidden):
            yield from zip(reversed(hidden), reversed(names), strict=False)


def _rememberers(S: State) -> dict[str, int]:
    return {**{seat_name(seat): 1 << seat for seat in S.players}, **({"everyone": everyone(S)} if S.seats > 1 else {})}


def write_memories(S: State) -> Json:
    """Only what the cards' places do not tell."""
    zones = ((S.places[zone].key, cards) for zone, cards in enumerate(S.cards.zones) if zone != OUTSIDE)
    places = {card: f"{key}.{number}" for key, cards in zones for number, card in enumerate(cards, 1)}
    written = {who: _written(S, recall(S, seats), places) for who, seats in _rememberers(S).items()}
    return {who: memory for who, memory in written.items() if memory}


def _written(S: State, memory: Memory, places: dict[int, str]) -> Json:
    clues, seats = memory.clues, memory.seats
    # A position has no cards outside the game, so clues that reach there are dropped, with all that hangs on them.
    lost = sum(spot for card, spot in clues.spots.items() if card not in places)
    while reached := next((spots for _, spots in clues.lots if spots & lost and spots & ~lost), 0):
        lost |= reached
    spots = {place: clues.spots[card] for card, place in places.items() if clues.spots.get(card, lost) & ~lost}
    lots = [
        {"count": count, "among": [place for place, spot in spots.items() if spot & among]}
        | ({} if names == ANY else {"could_be": names_in(S, names)})
        for (names, among), count in clues.lots.items()
        if not among & lost
    ]
    written = {
        "knows": [
            place for card, place in places.items() if card in memory.seen and in_plain_sight(S, card) & seats != seats
        ],
        "lots": sorted(lots, key=str),
        "limits": {place: names_in(S, clues.limits[spot]) for place, spot in spots.items() if spot in clues.limits},
    }
    return {key: value for key, value in written.items() if value}


def read_memories(reader: ValueReader, node: Node) -> None:
    """A memory that does not fit the cards, as after an edit, is left out."""
    S = reader.S
    rememberers = _rememberers(S)
    for who, written in reader.table(node, rememberers, '"memory"').entries.items():
        memory = recall(S, rememberers[who]).copy()
        if _read(reader, memory, reader.table(written, ("knows", "lots", "limits"), "a memory")) and _is_true(
            S, memory.clues
        ):
            S.knowledge.memories = {**S.knowledge.memories, memory.seats: memory}


def _read(reader: ValueReader, memory: Memory, written: Table) -> bool:
    S, clues = reader.S, memory.clues

    def mask(table: Table, key: str) -> int:
        return sum({S.program.name_bits.get(name, 0) for name in reader.get(table, key, _TEXTS, ())}) or ANY

    def spots(places: list[str], at: Node) -> int:
        cards = [_card_at(S, place, at) for place in places]
        return sum({clues.spot_for(card) for card in cards if card and card not in memory.seen})

    for card in filter(None, (_card_at(S, place, written) for place in reader.get(written, "knows", _TEXTS, ()))):
        memory.learn(S, card, S.cards.faces[card][NAME])
    for node in reader.items(written.entries.get("lots")):
        lot = reader.table(node, ("count", "among", "could_be"), "a lot")
        clues.lots[mask(lot, "could_be"), spots(reader.get(lot, "among", _TEXTS, ()), lot)] += reader.get(
            lot, "count", NUMBER, 1
        )
    if limits := written.entries.get("limits"):
        limits = reader.table(limits, limits.entries if isinstance(limits, Table) else (), '"limits"')
        clues.limits = {spots([place], limits): mask(limits, place) for place in limits.entries}
    return all(count > 0 for count in clues.lots.values()) and clues.lots.total() == len(clues.spots)


def _card_at(S: State, text: str, at: Node) -> int:
    if (place := read_place(text)) is None:
        raise Error(f'"{text}" is not a place, which is written like p1.zone.2', at.at)
    cards = next((S.cards.zones[zone] for zone, each in enumerate(S.places) if each.key == str(place.area)), ())
    return cards[place.number - 1] if 0 < place.number <= len(cards) else 0


def _is_true(S: State, clues: Clues) -> bool:
    real = [(spot, S.program.name_bits[S.cards.faces[card][NAME]]) for card, spot in clues.spots.items()]
    options = [
        [
            index
            for index, (spot, name) in enumerate(real)
            if spot & spots and name & names & clues.limits.get(spot, ANY)
        ]
        for names, spots in clues.lots.elements()
    ]
    return matching(options, Dice(0)) is not None
