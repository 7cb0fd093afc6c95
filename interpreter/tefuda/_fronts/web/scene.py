"""Everything on the table, as one seat sees it. It reads only that seat's view."""

from functools import cached_property
from typing import Any

from tefuda._api.interface import Match, Move, Place, Watch, seat_name
from tefuda._fronts.web.faces import Faces, with_attached
from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model.rules import Zone

Json = dict[str, Any]
_MOST_ON_DISPLAY = 12


class Scene:
    """Seat None sees every card."""

    def __init__(self, match: Match, seat: int | None, language: str, every_zone: bool = False) -> None:
        self.match, self.seat = match, seat
        self.rules = rules = match.game.rules
        self.layout, self.words = layout_of(rules), Wording(rules, language, IN_BROWSER)
        self.view = match.state(detail=True) if seat is None else match.view(seat, detail=True)
        self.seats = [seat_name(each) for each in range(match.players)]
        zones = [self.view[side].get(zone, ()) for side in (*self.seats, "shared") for zone in rules.zones]
        self.cards = {card["place"]: card for zone in zones for card in with_attached(zone)}
        self.names = {card["as"]: card["card"] for card in self.cards.values() if "as" in card}
        self.faces = Faces(self.layout, self.words, self.names)
        self._every_zone = every_zone
        self._watches = match.watches(seat)

    def board(self) -> Json:
        view, language, match = self.view, self.words.language, self.match
        return {
            "title": self.rules.shown(language),
            "goal": self.rules.guide.goal.shown(language),
            "turn": view["turn"],
            "active": view["active"],
            "phases": [
                {"label": phase.shown(language), "now": name == view["phase"]}
                for name, phase in self.rules.phases.items()
                if not (phase.before_play and view["turn"])
            ],
            "sides": [self._side(name, self._rows(shared=False)) for name in self.seats],
            "shared": self._side("shared", self._rows(shared=True)),
        }

    def _rows(self, shared: bool) -> list[list[Zone]]:
        rows = self.layout.shared if shared else self.layout.rows
        left_off = [zone for zone in self.layout.hidden_zones if self._every_zone and zone.shared == shared]
        return [*rows, left_off] if left_off else rows

    def _side(self, name: str, rows: list[list[Zone]]) -> Json:
        side, counters = self.view[name], []
        for variable in self.rules.variables.values():
            value = side.get(variable.name)
            if variable.name not in self.layout.hidden and value is not False and value not in (None, "", []):
                values = value if variable.type.element.kind == "event" else [value]
                type = variable.type.element if values is value else variable.type
                counters.append(
                    {
                        "label": _capital(self.words.word(variable.name)),
                        "values": [self.words.value(each, type, self.names) for each in values],
                    }
                    | self._reminder(variable.name)
                )
        counters += [
            {"label": _capital(label), "values": values} for label, values in self.words.to_come(self.view, name)
        ]
        return {
            "name": name,
            "watches": [self._watch(each) for each in self._watches if seat_name(each.player) == name],
            "out": name in self.view.get("out", ()),
            "counters": counters,
            "rows": [[self._zone(name, zone) for zone in row] for row in rows],
        }

    def _reminder(self, name: str) -> Json:
        text = self.rules.guide.reminder(name, self.words.language)
        return {"reminder": text} if text else {}

    def _watch(self, watch: Watch) -> Json:
        until = self.words.phrase("until", self.words.moment(**watch.until))
        return {"name": self.words.source(watch.source), "until": until, "skills": watch.text, "text": watch.text}

    def _zone(self, side: str, zone: Zone) -> Json:
        cards, style = self.view[side][zone.name], self.layout.style(zone)
        private = zone.seen_by == "owner"
        drawn = self.faces.row(cards, sort=private and not zone.ordered)
        if zone.shared and style != "pile":
            # Where players put cards together, each says whose it is.
            owners = {card["place"]: card.get("owner") for card in cards}
            if len(set(owners.values())) == len(owners):
                drawn = [face | {"by": owners[face["place"]]} for face in drawn]
        if style == "display":
            grouped = drawn if zone.ordered else _grouped(drawn)
            style, drawn = ("spread", grouped) if len(grouped) <= _MOST_ON_DISPLAY else ("pile", drawn)
        # Cards join an ordered zone at its start, and any other at its end. The newest is drawn uppermost.
        if zone.ordered == (style == "spread"):
            drawn = drawn[::-1]
        return {
            "key": f"{side}.{zone.name}",
            "label": zone.shown(self.words.language),
            "style": style,
            "private": private,
            "count": len(cards),
            "cards": drawn,
            **self._reminder(zone.name),
            **(self._last_round(zone) if zone.shared and style == "spread" else {}),
        }

    def _last_round(self, zone: Zone) -> Json:
        last = [
            self.faces.as_printed(name, f"last.{zone.name}.{number}")
            | {"by": None if owner is None else seat_name(owner)}
            for number, (name, owner) in enumerate(self.match.swept.get(zone.name, ()), 1)
        ]
        return {"last": last} if last else {}

    def offer(self) -> Json:
        """The moves of the seat that must decide."""
        decision = self.match.decision
        assert decision is not None
        places = {str(place): place for move in decision.moves for place in move.places if place}
        cards = {key: self._with_whereabouts(places[key]) for key in sorted(places) if key in self.cards}
        for move in decision.moves:
            for name, place in zip(move.args, move.places, strict=True):
                if place and place.in_pool:
                    key = self._key(name, place)
                    cards[key] = self.faces.as_printed(name, key) | {"zone": self.words.phrase("all_cards")}
        return {
            "moves": [self._move(move) for move in decision.moves],
            "cards": cards,
            "asked_by": None if self.match.between_actions else self._asker(decision.moves[0]),
            "in_effect": not self.match.between_actions,
        }

    def _key(self, name: str, place: Place) -> str:
        """The cards of the pool share one place, so each is given its own."""
        return str(place._replace(number=self._pool[name]) if place.in_pool else place)

    @cached_property
    def _pool(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.rules.cards, 1)}

    def _with_whereabouts(self, place: Place) -> Json:
        return self.faces.face(self.cards[str(place)]) | {"zone": self.words.area(place.area)}

    def _move(self, move: Move) -> Json:
        args, cards, rest = self.words.args(move), [], []
        for shown, name, place in zip(args, move.args, move.places, strict=True):
            if place and (place.in_pool or str(place) in self.cards):
                cards.append(self._key(name, place))
            else:
                rest.append(shown)
        told = {"verb": move.verb, "label": self.words.verb(move), "args": args, "cards": cards, "rest": rest}
        return told | (
            self._reminder(move.verb) if move.definition.perform and move.verb not in self.rules.fields else {}
        )

    def _asker(self, move: Move) -> str | None:
        """The card whose skill asks, if the seat can see one of that name."""
        site = move.definition.site
        seen = {f'card "{card["card"]}"' for card in self.cards.values() if card["card"]}
        return self.words.source(site.source) if site and site.source in seen else None


def _grouped(faces: list[Json]) -> list[Json]:
    """Cards that look alike become one, which lists the places of all."""
    groups: dict[str, Json] = {}
    for face in faces:
        group = groups.setdefault(repr(face | {"place": None}), face | {"copies": []})
        group["copies"].append(face["place"])
    return list(groups.values())


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
