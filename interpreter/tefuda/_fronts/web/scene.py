"""Everything on the table, as one seat sees it. It reads only that seat's view."""

from typing import Any

from tefuda._api.interface import Match, Watch, seat_name
from tefuda._fronts.web.faces import Faces, with_attached
from tefuda._fronts.web.layout import Part, is_shared, layout_of
from tefuda._fronts.web.phrases import capital
from tefuda._fronts.wording import IN_BROWSER, Wording
from tefuda._model.rules import Grid, Zone

Json = dict[str, Any]
_MOST_ON_DISPLAY = 12


class Scene:
    """Seat None sees every card. The sandbox shows the zones that the layout hides."""

    def __init__(self, match: Match, seat: int | None, language: str, in_sandbox: bool = False) -> None:
        self.match, self.seat = match, seat
        self.rules = rules = match.game.rules
        self.layout, self.words = layout_of(rules), Wording(rules, language, IN_BROWSER)
        self.view = match.state(detail=True) if seat is None else match.view(seat, detail=True)
        self.seats = [seat_name(each) for each in range(match.players)]
        zones = [self.view[side].get(zone, ()) for side in (*self.seats, "shared") for zone in rules.zones]
        self.cards = {card["place"]: card for zone in zones for card in with_attached(zone)}
        self.names = {card["as"]: card["card"] for card in self.cards.values() if "as" in card}
        self.faces = Faces(self.layout, self.words, self.names)
        self._in_sandbox = in_sandbox
        self._watches = match.watches(seat)

    def board(self) -> Json:
        view, language = self.view, self.words.language
        return {
            "title": self.rules.shown(language),
            "goal": self.rules.guide.goal.shown(language),
            "turn": view["turn"],
            "round": self.match.round if self.rules.has_rounds else None,
            "teams": [list(team) for team in self.match.teams],
            "active": view["active"],
            "phases": [
                {"label": phase.shown(language), "now": name == view["phase"]}
                for name, phase in self.rules.phases.items()
                if not (phase.before_play and view["turn"])
            ],
            "sides": [self._side(name, self._rows(shared=False)) for name in self.seats],
            "shared": self._side("shared", self._rows(shared=True)),
        }

    def _rows(self, shared: bool) -> list[list[Part]]:
        rows = self.layout.shared if shared else self.layout.rows
        left_off = [part for part in self.layout.hidden_zones if self._in_sandbox and is_shared(part) == shared]
        return [*rows, left_off] if left_off else rows

    def _side(self, name: str, rows: list[list[Part]]) -> Json:
        side, counters = self.view[name], []
        for variable in self.rules.variables.values():
            value = side.get(variable.name)
            if variable.name not in self.layout.hidden and value is not False and value not in (None, "", []):
                values = value if variable.type.element.kind == "event" else [value]
                type = variable.type.element if values is value else variable.type
                counters.append(
                    {
                        "label": capital(self.words.word(variable.name)),
                        "values": [self.words.value(each, type, self.names) for each in values],
                    }
                    | self.reminder(variable.name)
                )
        counters += [
            {"label": capital(label), "values": values} for label, values in self.words.to_come(self.view, name)
        ]
        return {
            "name": name,
            "watches": [self._watch(each) for each in self._watches if seat_name(each.player) == name],
            "out": name in self.view.get("out", ()),
            "counters": counters,
            "rows": [[self._part(name, part) for part in row] for row in rows],
        }

    def reminder(self, name: str) -> Json:
        text = self.rules.guide.reminder(name, self.words.language)
        return {"reminder": text} if text else {}

    def _watch(self, watch: Watch) -> Json:
        until = self.words.phrase("until", self.words.moment(**watch.until))
        return {
            "name": self.words.source(watch.source),
            "until": until,
            "skills": watch.text,
            "text": self.words.skills(watch.text),
        }

    def _part(self, side: str, part: Part) -> Json:
        if not isinstance(part, Grid):
            return self._zone(side, part)
        cells = [self._zone(side, cell) for cell in part.cells]
        return {
            "key": f"{side}.{part.name}",
            "label": part.shown(self.words.language),
            "style": "grid",
            "columns": part.columns,
            "count": sum(cell["count"] for cell in cells),
            "cells": cells,
            **self.reminder(part.name),
        }

    def _zone(self, side: str, zone: Zone) -> Json:
        cards, style = self.view[side][zone.name], self.layout.style(zone)
        private = zone.seen_by in ("owner", "others")
        if self._in_sandbox:  # where the very card that is clicked must be the one that moves
            cards = [card | {"card": None} if card.get("place_unknown") else card for card in cards]
        drawn = self.faces.row(cards, sort=zone.seen_by == "owner" and not zone.ordered)
        if zone.seen_by == "nobody" and self.seat is not None:  # so any card with a name here is only remembered
            drawn = [face | {"face_down": True} if "name" in face else face for face in drawn]
        known = _known_of_all(drawn) if zone.seen_by != "others" else []
        # In another's hand, one back is as good as the next.
        apart = zone.seen_by != "owner" or zone.ordered or zone.in_play
        drawn = [_with_clues(face, known, apart) for face in drawn]
        if zone.shared and (style != "pile" or zone.grid) and len(self.match.teams) > 1:
            # Where players put cards together, each says whose it is.
            owners = {card["place"]: card.get("owner") for card in cards}
            if zone.grid or len(owners) == 1 or len(set(owners.values())) > 1:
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
            **({"known": known} if known else {}),
            **self.reminder(zone.name),
            **(self._last_round(zone) if zone.shared and style == "spread" and not zone.grid else {}),
        }

    def _last_round(self, zone: Zone) -> Json:
        last = [
            self.faces.as_printed(name, f"last.{zone.name}.{number}")
            | {"by": None if owner is None else seat_name(owner)}
            for number, (name, owner) in enumerate(self.match.swept.get(zone.name, ()), 1)
        ]
        return {"last": last} if last else {}


def _known_of_all(faces: list[Json]) -> list[Json]:
    """What holds for every hidden card of a zone is said once, of the zone."""
    hidden = [face.get("known", []) for face in faces if "name" not in face]
    return [fact for fact in hidden[0] if all(fact in others for others in hidden)] if hidden else []


def _with_clues(face: Json, said: list[Json], apart: bool) -> Json:
    return face | {"known": [fact for fact in face["known"] if apart and fact not in said]} if "known" in face else face


def _grouped(faces: list[Json]) -> list[Json]:
    """Cards that look alike become one, which lists the places of all."""
    groups: dict[str, Json] = {}
    for face in faces:
        group = groups.setdefault(repr(face | {"place": None}), face | {"copies": []})
        group["copies"].append(face["place"])
    return list(groups.values())
