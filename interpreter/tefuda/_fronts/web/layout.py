"""Where things go on the table: from the game's hints, or else from what it declares."""

from functools import lru_cache
from typing import Any
from zlib import crc32

from tefuda._language.hints import PAINTS, paint
from tefuda._model.rules import ATTACHED, Card, Grid, Rules, Zone

_SPARE_PAINTS = list(PAINTS.values())[:10]
_HELD = ("owner", "others")  # who sees a zone that a player holds
Part = Zone | Grid  # of a row


def is_shared(part: Part) -> bool:
    return (part.cells[0] if isinstance(part, Grid) else part).shared


class Layout:
    def __init__(self, rules: Rules) -> None:
        self.rules, self._hints = rules, rules.layout
        self.hidden = {"next_player", *self._names("hide")}
        self.sort, self.corner, self.centre = map(self._names, ("sort", "corner", "centre"))
        self.symbols: dict[str, dict[str, str]] = self._hints.get("symbols", {})
        self.beneath: str | None = self._hints.get("beneath")
        self.turned = self._names("turned") if "turned" in self._hints else self._only_switch()
        self._colour: str = self._hints.get("colour") or self._likely_colour()
        self.rows = self._rows("rows", shared=False)
        self.shared = self._rows("shared", shared=True)
        self.hidden_zones = [part for name, part in self._parts().items() if name in self.hidden]
        self._nicknames: dict[str, dict[str, str]] = {}
        self.fronts: dict[tuple[str, str], dict[str, Any]] = {}  # of cards already worded

    def _names(self, hint: str) -> list[str]:
        return list(self._hints.get(hint, ()))

    def _only_switch(self) -> list[str]:
        fields = self.rules.fields.values()
        switches = [f.name for f in fields if f.role == "state" and f.type.kind == "truth" and not f.initial]
        return switches if len(switches) == 1 else []

    def _likely_colour(self) -> str:
        rules = self.rules
        enums = [f for f in rules.fields.values() if f.role in ("stat", "printed") and f.type.kind == "enum"]
        for field in enums:
            if any(map(paint, rules.enums[field.type.name].values)):
                return field.name
        if len(rules.types) > 1 or not enums:
            return "type"
        return min(enums, key=lambda field: len(rules.enums[field.type.name].values)).name

    def _parts(self) -> dict[str, Part]:
        zones = (zone for zone in self.rules.zones.values() if zone.index > ATTACHED)
        return {(zone.grid or zone).name: zone.grid or zone for zone in zones}

    def _rows(self, hint: str, shared: bool) -> list[list[Part]]:
        left = {name: part for name, part in self._parts().items() if is_shared(part) == shared}
        left = {name: part for name, part in left.items() if name not in self.hidden}
        rows = [[left.pop(name) for name in row if name in left] for row in self._hints.get(hint, ())]
        rows += [[part] for part in left.values() if isinstance(part, Grid)]
        zones = [part for part in left.values() if isinstance(part, Zone)]
        piles = [zone for zone in zones if self.style(zone) == "pile"]
        others = [zone for zone in zones if zone not in piles]
        if shared:
            rows.append([*others, *piles])
        else:
            held = [zone for zone in others if zone.seen_by in _HELD and not zone.in_play]
            laid = [zone for zone in others if zone not in held]
            rows += [[*laid[start : start + 3]] for start in range(0, len(laid), 3)]
            rows.append([*held, *piles])
        return [row for row in rows if row]

    def style(self, zone: Zone) -> str:
        """`pile`, `spread`, or `display`: spread with copies together, until that would be too many."""
        name = (zone.grid or zone).name
        if name in self._hints.get("piles", ()):
            return "pile"
        if name in self._hints.get("spread", ()) or zone.in_play or zone.seen_by in _HELD:
            return "spread"
        if zone.grid:
            return "pile" if zone.ordered or zone.seen_by == "nobody" else "spread"
        if zone.shared and zone.seen_by != "nobody" and zone is not self.rules.loose_attachments:
            return "display"
        return "pile"

    def is_drawn(self, zone: Zone) -> bool:
        return zone.index > ATTACHED and (zone.grid or zone).name not in self.hidden

    def colour_of(self, values: dict[str, Any]) -> str:
        """`values` are a card's stats and its type."""
        stat = self._colour if values.get(self._colour) is not None else "type"
        value = str(values[stat])
        if chosen := paint(self._hints.get("colours", {}).get(value)) or paint(value):
            return chosen
        order = self.values_of(stat)
        number = order.index(value) if value in order else crc32(value.encode())
        return _SPARE_PAINTS[number % len(_SPARE_PAINTS)]

    def colour_for(self, stat: str, value: Any) -> str | None:
        """That of a card with this value, if it is the stat that colours cards."""
        return self.colour_of({stat: value}) if stat == self._colour else None

    def nicknames(self, language: str) -> dict[str, str]:
        """Where cards go by codes, such as TC, and their corners tell them apart: what each corner shows."""
        if language not in self._nicknames:
            cards = self.rules.cards
            coded = self.centre and not any(len(name) > 3 or card.label for name, card in cards.items())
            found = {name: self._corner_of(card, language) for name, card in cards.items()} if coded else {}
            self._nicknames[language] = found if len(set(found.values()) - {""}) == len(found) else {}
        return self._nicknames[language]

    def _corner_of(self, card: Card, language: str) -> str:
        values = [(stat, str(card.stats[stat])) for stat in self.corner if stat in card.stats]
        signs = [self.symbols.get(stat, {}).get(value) or self.rules.word(value, language) for stat, value in values]
        return (" " if any(len(sign) > 2 for sign in signs) else "").join(signs)

    def values_of(self, stat: str) -> tuple[str, ...]:
        field = self.rules.fields.get(stat)
        enum = self.rules.enums.get(field.type.name if field else stat)
        return enum.values if enum else ()

    def sort_key(self, values: dict[str, Any]) -> list[tuple[int, int, str]]:
        key = []
        for stat in self.sort:
            value, order = values.get(stat), self.values_of(stat)
            number = order.index(value) if value in order else value if isinstance(value, int) else 0
            first = [str(each) for each in self._hints.get("order", {}).get(stat, ())]
            key.append((first.index(str(value)) if str(value) in first else len(first), number, str(value)))
        return key


@lru_cache(maxsize=8)
def layout_of(rules: Rules) -> Layout:
    return Layout(rules)
