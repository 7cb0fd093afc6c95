"""Reads and checks the layout hints that only printing uses."""

import re
import unicodedata
from typing import NamedTuple

from tefuda._model.rules import Rules
from tefuda._sources.access import listed, scalar, section
from tefuda._sources.diagnostics import Report, suggest
from tefuda._sources.nodes import Table

_SIZE = re.compile(r"(\d+(?:[.,]\d+)?) *(?:mm)? *(?:[x×*]|by) *(\d+(?:[.,]\d+)?) *(mm|cm|in)?")
_MILLIMETRES = {None: 1, "mm": 1, "cm": 10, "in": 25.4}
_SHORTEST_SIDE, _LONGEST_SIDE = 25, 285
SIZE_ADVICE = f"write a width and a height from {_SHORTEST_SIDE} to {_LONGEST_SIDE} mm, such as 59x86 or 2.5x3.5in"


class CardSize(NamedTuple):
    """In millimetres."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} by {self.height:g} mm"


def card_size(text: object) -> CardSize | None:
    if not (found := _SIZE.fullmatch(unicodedata.normalize("NFKC", str(text)[:50]).strip().lower())):
        return None
    size = CardSize(*(round(float(side.replace(",", ".")) * _MILLIMETRES[found[3]], 2) for side in found.group(1, 2)))
    return size if min(size) >= _SHORTEST_SIDE and max(size) <= _LONGEST_SIDE else None


def check_print_hints(game: Table, rules: Rules, report: Report) -> None:
    layout = section(game, "layout")
    texts = [name for name, field in rules.fields.items() if field.type.kind == "text"]
    for name in (*listed(layout, "heading"), *listed(layout, "flavour")):
        if name.text not in texts:
            report.warn(f'the layout names no text: "{name.text}"{suggest(name.text, texts)}', name.at)
    if (size := scalar(layout, "card_size")) and not card_size(size.text):
        report.warn(f'"{size.text}" is not the size of a card; {SIZE_ADVICE}', size.at)
