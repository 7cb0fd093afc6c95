"""A saved object for Tabletop Simulator, with the sheets that it cuts its cards from.

Follows "Save File Format", "Custom Deck" and "Asset Creation" in that program's knowledge base.
"""

import hashlib
import json
from collections.abc import Sequence
from itertools import islice

from PIL import Image, ImageOps

from tefuda._fronts.paper.bitmaps import as_png, description, for_screen
from tefuda._fronts.paper.faces import Json, tidy
from tefuda._fronts.paper.files import Folder
from tefuda._fronts.paper.piles import Pile, copies
from tefuda._fronts.paper.press import BACK, Press
from tefuda._sources.deck_cards import MAIN

_LARGEST_SHEET = 4096  # pixels
_MOST_COLUMNS, _MOST_ROWS, _FEWEST = 10, 7, 2
_THUMBNAIL = (256, 256)
_PILES_APART = 3  # a card is a little over 2 wide


def export_saved_objects(press: Press, piles: Sequence[Pile], folder: Folder, url: str | None) -> None:
    """One for each pile. `url` is where the folder's pictures will be put, for other players to fetch."""

    def address(kind: str, image: Image.Image) -> str:
        # The program keeps a picture for as long as its address is the same.
        data = as_png(image)
        path = folder.write(f"{kind}-{hashlib.sha256(data).hexdigest()[:10]}.png", data)
        # It writes a local path as it is, with no escapes.
        return f"{url.rstrip('/')}/{path.name}" if url else f"file:///{path.resolve().as_posix().lstrip('/')}"

    names = list(copies(piles))
    images = for_screen(press, [BACK, *names])
    back = next(images)
    back_url, (width, height) = address("back", back), back.size
    most_columns = min(_MOST_COLUMNS, _LARGEST_SHEET // width)
    # The last place on a sheet is what other players see of a card in a hand.
    step = most_columns * min(_MOST_ROWS, _LARGEST_SHEET // height) - 1
    cards: dict[str, Json] = {}
    for number, start in enumerate(range(0, len(names), step), 1):
        some = names[start : start + step]
        columns = min(most_columns, len(some) + 1)
        rows = max(_FEWEST, len(some) // columns + 1)
        sheet = Image.new("RGB", (columns * width, rows * height), "white")
        for place, image in [*enumerate(islice(images, len(some))), (columns * rows - 1, back)]:
            sheet.paste(image, (place % columns * width, place // columns * height))
        cut = {
            "FaceURL": address(f"sheet-{number}", sheet),
            "BackURL": back_url,
            "NumWidth": columns,
            "NumHeight": rows,
        }
        cut |= {"BackIsHidden": True, "UniqueBack": False, "Type": 0}
        for place, name in enumerate(some):
            card = _thing("Card", press.faces[name]["name"], description(press.faces[name]))
            cards[name] = card | {"CardID": number * 100 + place, "CustomDeck": {str(number): cut}, "Hands": True}

    for pile in piles:
        stem = folder.name_for(pile.name)
        folder.write(f"{stem}.json", json.dumps(_saved_object(pile, cards), ensure_ascii=False, indent=1).encode())
        folder.write(f"{stem}.png", as_png(ImageOps.pad(back, _THUMBNAIL, color="white")))


def _saved_object(pile: Pile, cards: dict[str, Json]) -> Json:
    things: list[Json] = []
    for section in (MAIN, *pile.cards.sections):
        if held := [cards[name] for name in pile.cards.section(section)]:
            # The program has no deck of one card.
            thing = _deck(pile.name if section == MAIN else f"{pile.name} ({section})", held) if held[1:] else held[0]
            things.append(thing | {"Transform": _face_down(len(things) * _PILES_APART)})
    blanks = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn"), "")
    return {"SaveName": tidy(pile.name), **blanks, "ObjectStates": things}


def _deck(name: str, cards: list[Json]) -> Json:
    return _thing("DeckCustom", tidy(name), "") | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: cut for card in cards for number, cut in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _thing(kind: str, name: str, text: str) -> Json:
    return {
        "Name": kind,
        "Transform": _face_down(0),
        "Nickname": name,
        "Description": text,
        "ColorDiffuse": dict.fromkeys("rgb", 0.71),
        "Locked": False,
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
    }


def _face_down(x: float) -> Json:
    place = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return place | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
