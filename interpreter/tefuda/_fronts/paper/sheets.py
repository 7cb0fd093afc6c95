"""Lays cards on sheets of paper, and binds those as one PDF."""

import io
from collections import Counter
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import NameObject

from tefuda._fronts.paper.press import BACK, CARDS_AT_ONCE, Press
from tefuda._fronts.paper.reprints import Record, attach
from tefuda._language.print_hints import CardSize
from tefuda._sources.diagnostics import Error

_PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# In mm. Most printers reach this near to the edge, and the side margin holds a caption.
_SIDE_MARGIN, _END_MARGIN = 7, 6


class Sheet(NamedTuple):
    width: float
    height: float
    columns: int
    rows: int
    sideways: bool  # the cards, as more fit that way

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def needed(self, cards: int) -> int:
        return -(-cards // self.places)


def sheet_for(paper: str, card: CardSize) -> Sheet:
    width, height = _PAPERS[paper]
    room = width - 2 * _SIDE_MARGIN, height - 2 * _END_MARGIN
    upright = Sheet(width, height, int(room[0] / card.width), int(room[1] / card.height), False)
    sideways = Sheet(width, height, int(room[0] / card.height), int(room[1] / card.width), True)
    if not (best := max(upright, sideways, key=lambda sheet: sheet.places)).places:
        raise Error(f"a card of {card} does not fit on {paper} paper, which has room for {CardSize(*room)}")
    return best


def bound(press: Press, copies: Counter[str], sheet: Sheet, backs: bool, record: Record) -> bytes:
    cards, count = list(copies.elements()), sheet.needed(copies.total())
    step = max(1, CARDS_AT_ONCE // sheet.places)
    pdf = PdfWriter()
    for first in range(0, count, step):
        pages: list[tuple[list[str | None], str | None]] = []
        for number in range(first, min(first + step, count)):
            fronts = cards[number * sheet.places : (number + 1) * sheet.places]
            caption = f"{press.title}   {number + 1} / {count}"
            pages.append(([*fronts], caption))
            if backs:
                pages.append(([BACK] * len(fronts), None))
        pdf.append(io.BytesIO(press.sheets(sheet._asdict(), pages)))
    pdf.metadata = {"/Title": press.title, "/Creator": "tefuda"}
    # A print dialog that heeds these starts with the right settings.
    settings = {"/PrintScaling": "/None", "/Duplex": "/DuplexFlipLongEdge" if backs else "/Simplex"}
    pdf.create_viewer_preferences().update({NameObject(key): NameObject(value) for key, value in settings.items()})
    attach(record, pdf)
    pdf.write(output := io.BytesIO())
    return output.getvalue()
