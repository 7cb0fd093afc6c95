"""A zip for Udonarium: a stack of cards in XML, and their pictures, each known by its SHA-256.

Follows that program's source: card.ts, card-stack.ts, object-node.ts, file-archiver.ts and image-file.ts.
"""

import hashlib
import io
import zipfile
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tefuda._fronts.paper.bitmaps import as_png, description, for_screen
from tefuda._fronts.paper.faces import tidy
from tefuda._fronts.paper.files import Folder
from tefuda._fronts.paper.piles import Pile, copies
from tefuda._fronts.paper.press import BACK, Press
from tefuda._sources.deck_cards import MAIN

_ON_THE_TABLE = {"location.name": "table", "location.x": "0", "location.y": "0", "posZ": "0"}
_ON_THE_TABLE |= {"rotate": "0", "zindex": "0", "owner": ""}
_FACE_DOWN = "1"
_USUAL_WIDTH = 2  # in squares of the table


def export_zips(press: Press, piles: Sequence[Pile], folder: Folder) -> None:
    """One for each section of each pile, since all that one zip holds lands on the same spot."""
    names = [BACK, *copies(piles)]
    pictures = dict(zip(names, map(as_png, for_screen(press, names)), strict=True))
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in pictures.items()}
    for pile in piles:
        for section in (MAIN, *pile.cards.sections):
            if cards := pile.cards.section(section):
                title = pile.name if section == MAIN else f"{pile.name} ({section})"
                # It reads a zip in order, so the pictures are there by the time that the cards are.
                files = {f"{digests[name]}.png": pictures[name] for name in (BACK, *cards)}
                files["data.xml"] = _stack(press, tidy(title), cards, digests)
                folder.write(f"{folder.name_for(title)}.zip", _zipped(files))


def _stack(press: Press, title: str, cards: list[str], digests: dict[str | None, str]) -> bytes:
    stack = Element("card-stack", _ON_THE_TABLE, isShowTotal="true")
    _describe(stack, {}, {"name": title})
    root = SubElement(stack, "node", name="cardRoot")
    for name in cards:
        card, face = SubElement(root, "card", _ON_THE_TABLE, state=_FACE_DOWN), press.faces[name]
        sides = {"front": digests[name], "back": digests[BACK]}
        detail = _describe(card, sides, {"name": face["name"], "size": str(_USUAL_WIDTH)})
        if text := description(face):
            group = SubElement(detail, "data", name="カード" if press.language == "ja" else "Card")
            SubElement(group, "data", name="テキスト" if press.language == "ja" else "Text", type="note").text = text
    indent(stack)
    xml: bytes = tostring(stack, encoding="UTF-8", xml_declaration=True, short_empty_elements=False)
    return xml


def _describe(thing: Element, images: dict[str, str], common: dict[str, str]) -> Element:
    """Gives the element for further details."""
    data = SubElement(thing, "data", name=thing.tag)
    of_images, of_common = SubElement(data, "data", name="image"), SubElement(data, "data", name="common")
    for name, digest in {"imageIdentifier": "", **images}.items():
        SubElement(of_images, "data", type="image", name=name).text = digest
    for name, value in common.items():
        SubElement(of_common, "data", name=name).text = value
    return SubElement(data, "data", name="detail")


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            # With no date, the same cards give the same bytes.
            method = zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return output.getvalue()
