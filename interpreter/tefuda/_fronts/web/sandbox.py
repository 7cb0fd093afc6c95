"""What the sandbox offers the host: the game's cards, its zones, and the values that can be set."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from tefuda._api.interface import SETTABLE, Match, areas, seat_name
from tefuda._fronts.web.faces import Faces
from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.web.scene import Scene
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model.rules import ATTACHED, Card, Rules
from tefuda._model.types import NUMBER, PLAYER, TRUTH, Type
from tefuda._sources.diagnostics import Error
from tefuda._sources.values import fold

Json = dict[str, Any]
_MOST_FOUND = 60


def found_cards(match: Match, query: str, language: str) -> Json:
    """Those with every word of the query; first, those that have them in their names."""
    rules, wanted = match.game.rules, fold(query).split("_")
    faces = Faces(layout_of(rules), Wording(rules, language, IN_BROWSER), {})
    fitting = [(names, name) for name, (names, rest) in _index(rules).items() if all(w in names + rest for w in wanted)]
    fitting.sort(key=lambda each: (fold(each[1]) != fold(query), not all(word in each[0] for word in wanted)))
    shown = islice(enumerate(fitting, 1), _MOST_FOUND)
    return {
        "cards": [faces.as_printed(name, f"found.{number}") | {"card": name} for number, (_, name) in shown],
        "total": len(fitting),
    }


@lru_cache(maxsize=2)
def _index(rules: Rules) -> dict[str, tuple[str, str]]:
    """For each card, its names, and all else that it can be found by, in any language."""

    def about(card: Card) -> Iterator[str]:
        for named in (card.type, *(rules.keywords[name] for name in card.keywords)):
            yield from (named.name, *named.label.values())
        for value in card.stats.values():
            yield from (str(value), *rules.labels.get(str(value), {}).values())
        for texts in card.translations.values():
            yield from texts.values()
        yield card.text

    return {
        name: (fold(" ".join([name, *card.label.values()])), " " + fold(" ".join(about(card))))
        for name, card in rules.cards.items()
    }


def sandbox_of(match: Match, place: str | None, language: str) -> Json:
    """With a place, also the state of the card that lies there."""
    scene = Scene(match, None, language)
    rules, words, view = scene.rules, scene.words, scene.view
    zones = [area for area in areas(rules, match.players).values() if rules.zones[area.zone].index > ATTACHED]
    zones.sort(key=lambda area: match.players if area.seat is None else area.seat)
    phases = [[name, phase.shown(language)] for name, phase in rules.phases.items()]
    clock = [
        _setting(scene, "turn", NUMBER, view["turn"]),
        _setting(scene, "active", PLAYER, view["active"]) | {"choices": [[seat, seat] for seat in scene.seats]},
        {"name": "phase", "label": "phase", "value": view["phase"], "choices": phases},
    ]
    return {
        "zones": [
            {"key": str(area), "label": words.area(area), "ordered": rules.zones[area.zone].ordered} for area in zones
        ],
        "clock": [each for each in clock if each["name"] not in rules.variables],
        "counters": {side: _counters(scene, side) for side in (*scene.seats, seat_name(None))},
        "state": [] if place is None else _card_state(scene, place),
    }


def _counters(scene: Scene, side: str) -> list[Json]:
    values = scene.view[side]
    return [
        _setting(scene, name, variable.type, values[name])
        for name, variable in scene.rules.variables.items()
        if name in values and name != "next_player" and variable.type.kind in SETTABLE
    ]


def _card_state(scene: Scene, place: str) -> list[Json]:
    if (card := scene.cards.get(place)) is None:
        raise Error(f"there is no card at {place}")
    printed = scene.rules.cards[card["card"]]
    fields = [
        each for each in (*printed.type.fields.values(), *printed.kept.values()) if each.role in ("state", "kept")
    ]
    state = [_setting(scene, each.name, each.type, card[each.name]) for each in fields if each.type.kind in SETTABLE]
    return [*state, _setting(scene, "face_down", TRUTH, card.get("face_down", False))]


def _setting(scene: Scene, name: str, type: Type, value: Any) -> Json:
    values = scene.seats if type == PLAYER else scene.rules.enums[type.name].values if type.kind == "enum" else ()
    choices = [[each, scene.words.value(each, type, {})] for each in (None, *values)] if values else []
    return {"name": name, "label": scene.words.word(name), "value": value, "choices": choices}
