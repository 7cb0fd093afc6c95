"""What has been printed so far. Each PDF carries this as an attachment, so that no other file need be kept."""

import io
import json
import logging
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter

from tefuda._fronts.paper.press import Press
from tefuda._language.loader import digest
from tefuda._sources.files import file_error

_ATTACHMENT = "tefuda-cards.json"
_FORMAT = 1
# What a player reads. A new template or ink-saving alone is no reason to print a card again.
_READ = ("name", "type", "keywords", "text")


class Printed(NamedTuple):
    digest: str
    copies: int


Record = dict[str, Printed]  # by card


def record_of(press: Press, copies: Counter[str]) -> Record:
    record = {}
    for name, face in press.faces.items():
        stats = {stat: shown["sign"] for stat, shown in face["stats"].items()}
        picture = artwork.digest if (artwork := press.artwork.get(name)) else None
        size = [float(side) for side in press.size]
        record[name] = Printed(digest([[face[key] for key in _READ], stats, picture, size]), copies[name])
    return record


class Reprint(NamedTuple):
    copies: Counter[str]  # to print
    outdated: list[str]  # the cards among those whose earlier copies are now wrong
    record: Record  # of both prints, so that a third can follow from the second


def reprint(wanted: Record, earlier: Record) -> Reprint:
    copies, outdated, record = Counter[str](), [], dict(earlier)
    for name, now in wanted.items():
        then = earlier.get(name)
        good = then.copies if then and then.digest == now.digest else 0
        if then and not good:
            outdated.append(name)
        copies[name] = now.copies - good
        record[name] = Printed(now.digest, max(now.copies, good))
    return Reprint(+copies, outdated, record)


def attach(record: Record, pdf: PdfWriter) -> None:
    pdf.add_attachment(_ATTACHMENT, json.dumps({"format": _FORMAT, "cards": record}).encode())


def read_record(path: Path) -> Record:
    if not path.is_file():
        raise file_error(path, "is not a file; give --since the PDF of an earlier print")
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    data = io.BytesIO(path.read_bytes())
    try:
        attached = json.loads(PdfReader(data).attachments[_ATTACHMENT][0])
        if attached["format"] == _FORMAT:
            return {name: Printed(str(then), max(0, int(count))) for name, (then, count) in attached["cards"].items()}
    except Exception:  # pypdf raises errors of every kind for a damaged file
        pass
    raise file_error(path, 'has no list of its cards; give --since a PDF just as "tefuda print" wrote it')
