"""What an `expect` step asks for, and how a match falls short of it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from tefuda._api.interface import seat_name, word
from tefuda._model.rules import ATTACHED, Rules
from tefuda._model.types import CARD, KEYWORD, NUMBER, PLAYER, PLAYERS, TARGET, TRUTH, Type, enum
from tefuda._sources.diagnostics import Error, Position, Report
from tefuda._sources.nodes import Node, Scalar, Table
from tefuda._sources.values import whole_number
from tefuda._tools.scenarios.matching import is_keyword
from tefuda._tools.scenarios.names import Names, items_of, one_of, pairs_of
from tefuda._tools.scenarios.snapshot import Json, Snapshot

_CLOCK = {"turn": NUMBER, "active": PLAYER, "phase": enum("phase")}


@dataclass(frozen=True)
class Expectation:
    at: Position
    subject: str
    wanted: Any
    instead: Callable[[Snapshot], str | None]  # what is there, if it is not what was wanted

    def problem(self, snapshot: Snapshot) -> str | None:
        found = self.instead(snapshot)
        return None if found is None else f"{self.subject}: expected {_shown(self.wanted)}, found {found}"


def read_expectations(node: Node, names: Names) -> list[Expectation]:
    found: list[Expectation] = []
    report = Report()
    for key, value in pairs_of(node):
        try:
            found += _expectations(key, value, names)
        except Error as error:
            report.add(error.diagnostics)
    report.raise_errors()
    return found


def _expectations(key: Scalar, node: Node, names: Names) -> Iterator[Expectation]:
    name = key.text
    if name in _CLOCK:
        wanted = names.value(node, _CLOCK[name], f'"{name}"')
        yield Expectation(key.at, name, wanted, lambda now: _unless(wanted, now.state[name]))
    elif name == "winner":
        winner = one_of(node, [*names.seats, "draw", "none"], "winner")
        yield Expectation(key.at, name, winner, lambda now: _unless(winner, _winner(now)))
    elif name == "winners":
        winners = sorted(names.value(node, PLAYERS, '"winners"'), key=word)
        yield Expectation(key.at, name, winners, partial(_other_winners, winners))
    elif name == "round":
        number = names.value(node, NUMBER, '"round"')
        yield Expectation(key.at, name, number, lambda now: _unless(number, now.match.round))
    elif name == "out":
        out = sorted(names.value(node, PLAYERS, '"out"'), key=word)
        yield Expectation(key.at, name, out, lambda now: _unless(out, sorted(now.state.get("out", []))))
    elif name == "scores" and not isinstance(node, Table):
        scores = [names.value(item, NUMBER, "a score") for item in items_of(node, "scores")]
        yield Expectation(key.at, name, scores, lambda now: _unless(scores, now.match.scores))
    elif name == "scores":
        for seat, score in pairs_of(node):
            yield _of_side(one_of(seat, names.seats, "seat"), Scalar("score", seat.at), score, names)
    elif name == "cards":
        for card, details in pairs_of(node):
            yield from _of_card(card, details, names)
    else:
        side = one_of(key, [*names.seats, "shared"], "seat")
        yield from (_of_side(side, *pair, names) for pair in pairs_of(node))


def _winner(now: Snapshot) -> str:
    match = now.match
    if match.winner is not None or not match.over:
        return "none" if match.winner is None else seat_name(match.winner)
    # In format 1, every game with no sole winner is called a draw.
    return "draw" if match.drawn or match.game.rules.format == 1 else f"winners: {_shown(_winners(now))}"


def _winners(now: Snapshot) -> list[str]:
    return sorted(map(seat_name, now.match.winners))


def _other_winners(wanted: list[str], now: Snapshot) -> str | None:
    if not now.match.over or now.match.drawn:
        return "a draw" if now.match.over else "that the game goes on"
    return _unless(wanted, _winners(now))


def _of_side(side: str, key: Scalar, node: Node, names: Names) -> Expectation:
    shared = side == "shared"
    zones = [name for name, zone in names.rules.zones.items() if zone.shared == shared and zone.index > ATTACHED]
    counters = {name: each.type for name, each in names.rules.variables.items() if each.per_player != shared}
    name = one_of(key, [*zones, *counters], "shared zone or counter" if shared else "zone or counter of a seat")
    wanted = _pile(node, names) if name in zones else names.value(node, counters[name], f'"{name}"')

    def instead(now: Snapshot) -> str | None:
        if name in zones:
            return _other_pile(wanted, now.state[side][name], now)
        found = now.match.scores[names.seats.index(side)] if name == "score" else now.state[side][name]
        return _other_value(wanted, found, counters[name], now)

    return Expectation(key.at, f"{side}.{name}", wanted, instead)


def _pile(node: Node, names: Names) -> int | list[str]:
    if isinstance(node, Scalar):
        if node.text.strip().isdigit():
            return whole_number(node)
        raise Error("write a number of cards here, or a list of them in square brackets", node.at)
    return names.cards(node)


def _other_pile(wanted: int | list[str], cards: list[Json], now: Snapshot) -> str | None:
    listing = _shown([_title(card, now) for card in cards])
    if isinstance(wanted, int):
        return None if wanted == len(cards) else f"{len(cards)}: {listing}"
    rest = list(cards)
    # Labels and places first, so that a name does not take the one card that they can mean.
    for name in sorted(wanted, key=lambda name: now.key_for(name) == "card"):
        if (card := next((card for card in rest if now.is_called(card, name)), None)) is None:
            return listing
        rest.remove(card)
    return listing if rest else None


def _of_card(key: Scalar, node: Node, names: Names) -> Iterator[Expectation]:
    name, fields = names.card(key), names.vocabulary.fields
    built_in = ("name", "face_down", "buried", "keywords", "attached", "type", "zone", "owner")
    if not pairs_of(node):
        raise Error(f'say what to expect of "{name}"', key.at)
    for part, value in pairs_of(node):
        stat = one_of(part, [*fields, *built_in], "stat or state")
        type = _type_of(stat, name, names)
        wanted: Any
        if stat == "attached":
            wanted = _pile(value, names)
        elif stat == "keywords":
            wanted = sorted({names.keyword(each) for each in items_of(value, stat)})
        elif stat == "name":
            wanted = one_of(value, names.rules.cards, "card")
        elif stat == "owner":
            wanted = one_of(value, [*names.seats, "shared"], "seat")
        elif stat == "type":
            wanted = one_of(value, names.rules.types, "card type")
        elif stat == "zone" and stat not in fields:
            wanted = one_of(value, names.zones, "zone")
        else:
            wanted = names.value(value, type, f'"{stat}"')
        yield Expectation(part.at, f"{stat} of {name}", wanted, partial(_other_card, name, stat, wanted, type))


def _type_of(stat: str, name: str, names: Names) -> Type:
    card = names.rules.cards.get(names.labels.get(name, name))
    fields = [card.kept[stat]] if card and stat in card.kept else names.vocabulary.fields.get(stat)
    return fields[0].type if fields else TRUTH


def _other_card(name: str, stat: str, wanted: Any, type: Type, now: Snapshot) -> str | None:
    cards = now.called(name)
    if not cards:
        return "no such card in any zone"
    for card in cards:
        if (found := _other_stat(card, stat, wanted, type, now)) is not None:
            copies = f' at {card["place"]}; to mean one of these {len(cards)} cards, label it with "as"'
            return found + copies * (len(cards) > 1)
    return None


def _other_stat(card: Json, stat: str, wanted: Any, type: Type, now: Snapshot) -> str | None:
    if stat == "attached":
        return _other_pile(wanted, card.get("attached", []), now)
    rules, current = now.match.game.rules, card["now"]
    if stat == "keywords":
        return _other_keywords(wanted, sorted({_numbered(name, current, rules) for name in current["keywords"]}))
    values = {
        "face_down": False,
        "buried": False,
        "zone": str(now.area_of(card)),
        "owner": seat_name(now.area_of(card).seat),
        **{name: _blank(field.type) for name, field in rules.types[current["type"]].fields.items()},
        **card,
        **current["stats"],
        "type": current["type"],
        "name": card["card"],
    }
    if stat not in values:
        return f'that {card["card"]} has no "{stat}"'
    return _other_value(wanted, values[stat], type, now)


def _numbered(keyword: str, current: Json, rules: Rules) -> str:
    return f"{keyword} {current['stats'].get(keyword, 0)}" if rules.keywords[keyword].number else keyword


def _other_keywords(wanted: list[str], found: list[str]) -> str | None:
    same = len(wanted) == len(found) and all(map(is_keyword, found, wanted))
    return None if same else _shown(found)


def _blank(type: Type) -> Any:
    return [] if type.kind == "list" else None if type in (CARD, TARGET) else type.blank


def _other_value(wanted: Any, found: Any, type: Type, now: Snapshot) -> str | None:
    if type.kind == "list" and type.element == KEYWORD:
        return _other_keywords(sorted(wanted), sorted(found))
    if type == KEYWORD and None not in (wanted, found):
        return None if is_keyword(found, wanted) else str(found)
    if type.kind == "list" and type.element in (CARD, TARGET):
        return _other_pile(wanted, [now.referred_to(each) for each in found if each], now)
    if type in (CARD, TARGET) and found is not None:
        card = now.referred_to(found)
        return None if wanted is not None and now.is_called(card, wanted) else _title(card, now)
    return _unless(wanted, found["event"] if type.kind == "event" and found else found)


def _unless(wanted: Any, found: Any) -> str | None:
    return None if wanted == found else _shown(found)


def _title(card: Json, now: Snapshot) -> str:
    label = card.get("as")
    return f"{card['card']} (as {label})" if label and now.key_for(label) == "as" else str(card["card"])


def _shown(value: Any) -> str:
    if not isinstance(value, list):
        return word(value)
    if len(value) > 6 and all(isinstance(item, str) for item in value):
        value = [f"{count}x {name}" if count > 1 else name for name, count in Counter(value).items()]
    return f"[{', '.join(map(_shown, value))}]"
