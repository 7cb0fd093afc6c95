"""Everything on the table, as one seat sees it. It reads only that seat's view."""

from typing import Any

from tefuda import Match, Move
from tefuda._fronts.web.faces import Faces, with_attached
from tefuda._fronts.web.layout import layout_of
from tefuda._fronts.web.wording import Wording
from tefuda._model.rules import Zone
from tefuda._model.types import ZONE

Json = dict[str, Any]
_MOST_ON_DISPLAY = 12


class Scene:
    """Seat None sees every card."""

    def __init__(self, match: Match, seat: int | None, language: str) -> None:
        self.match, self.seat = match, seat
        self.rules = rules = match._game._rules
        self.layout, self.words = layout_of(rules), Wording(rules, language)
        self.view = match.state(detail=True) if seat is None else match.view(seat, detail=True)
        self.seats = [f"p{number + 1}" for number in range(len(match.scores))]
        zones = [self.view[side].get(zone, ()) for side in (*self.seats, "shared") for zone in rules.zones]
        self.cards = {card["place"]: card for zone in zones for card in with_attached(zone)}
        self.names = {card["as"]: card["card"] for card in self.cards.values() if "as" in card}
        self.faces = Faces(self.layout, self.words, self.names)

    def board(self) -> Json:
        view, language, match = self.view, self.words.language, self.match
        return {
            "title": self.rules.shown(language),
            "turn": view["turn"],
            "active": view["active"],
            "phases": [
                {"label": phase.shown(language), "now": name == view["phase"]}
                for name, phase in self.rules.phases.items()
            ],
            "sides": [self._side(name, self.layout.rows) for name in self.seats],
            "shared": self._side("shared", self.layout.shared),
            "result": {"winner": match.winner, "scores": match.scores if self.rules.uses_scores else None}
            if match.over
            else None,
        }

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
                )
        return {
            "name": name,
            "out": name in self.view.get("out", ()),
            "counters": counters,
            "rows": [[self._zone(name, zone) for zone in row] for row in rows],
        }

    def _zone(self, side: str, zone: Zone) -> Json:
        cards, style = self.view[side][zone.name], self.layout.style(zone)
        private = zone.seen_by == "owner"
        drawn = self.faces.row(cards, sort=private and not zone.ordered)
        if style == "display":
            grouped = drawn if zone.ordered else _grouped(drawn)
            style, drawn = ("spread", grouped) if len(grouped) <= _MOST_ON_DISPLAY else ("pile", drawn)
        return {
            "key": f"{side}.{zone.name}",
            "label": zone.shown(self.words.language),
            "style": style,
            "private": private,
            "count": len(cards),
            "cards": drawn,
        }

    def offer(self) -> Json:
        """The moves of the seat that must decide."""
        decision = self.match.decision
        assert decision is not None
        moves = [self._move(move) for move in decision.moves]
        places = {place for move in moves for place in move["cards"]}
        return {
            "moves": moves,
            "cards": {place: self._with_whereabouts(place) for place in sorted(places)},
            "asked_by": None if self.match._between_actions else self._asker(decision.moves[0]),
            "in_effect": not self.match._between_actions,
        }

    def _with_whereabouts(self, place: str) -> Json:
        return self.faces.face(self.cards[place]) | {"zone": self.words.value(place.rpartition(".")[0], ZONE, {})}

    def _move(self, move: Move) -> Json:
        verb, words = move._raw[0], self.words
        args, cards, rest = [], [], []
        for text, place, type in zip(move.args, move.places, verb.types, strict=True):
            shown = words.card(text) if place else words.value(text, type, {})
            args.append(shown)
            if place in self.cards:
                cards.append(place)
            else:
                rest.append(shown)
        label = verb.event.shown(words.language) if verb.event else words.word(move.verb)
        return {"verb": move.verb, "label": label, "args": args, "cards": cards, "rest": rest}

    def _asker(self, move: Move) -> str | None:
        """The card whose skill asks, if the seat can see one of that name."""
        site = move._raw[0].site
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
