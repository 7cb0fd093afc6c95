"""Cards as PNG files: for their own sake, and as the stuff of the other exports."""

import io
import json
import struct
from collections.abc import Iterator, Sequence

from PIL import Image
from PIL.PngImagePlugin import putchunk

from tefuda._fronts.paper.faces import Json
from tefuda._fronts.paper.files import Folder
from tefuda._fronts.paper.piles import Pile, copies
from tefuda._fronts.paper.press import BACK, PRINT_PPI, Press

# Five such cards fit down a sheet of 4,096 pixels, and even a square of noise stays under Udonarium's 2 MB.
_SCREEN_PIXELS = 816
_PNG_HEADER = 33  # bytes


def export_faces(press: Press, piles: Sequence[Pile], folder: Folder, backs: bool) -> None:
    """One file for each card, however many copies it has; `cards.json` gives those."""
    counts = copies(piles)
    back = folder.name_for("back")
    files: dict[str | None, str] = {name: f"{folder.name_for(name)}.png" for name in counts}
    listed = [{"name": name, "file": files[name], "copies": count} for name, count in counts.items()]
    if backs:
        files[BACK] = f"{back}.png"
    for file, data in zip(files.values(), press.pictures(list(files), PRINT_PPI), strict=True):
        folder.write(file, _with_resolution(data))
    folder.write("cards.json", json.dumps(listed, ensure_ascii=False, indent=1).encode())


def _with_resolution(png: bytes) -> bytes:
    """So that other programs print it at its true size. Pillow would have to compress it all again."""
    per_metre = round(PRINT_PPI / 0.0254)
    putchunk(chunk := io.BytesIO(), b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    return png[:_PNG_HEADER] + chunk.getvalue() + png[_PNG_HEADER:]


def for_screen(press: Press, names: Sequence[str | None]) -> Iterator[Image.Image]:
    for data in press.pictures(names, _SCREEN_PIXELS * 25.4 / max(press.size)):
        yield Image.open(io.BytesIO(data)).convert("RGB")


def as_png(image: Image.Image) -> bytes:
    image.save(output := io.BytesIO(), "PNG", compress_level=3)
    return output.getvalue()


def description(face: Json) -> str:
    """What a card says, for a program to show and search as text."""
    stats = [stat["phrase"] for place in ("corner", "traits", "numbers") for stat in face[place]]
    lines = [f"{each['bullet']} {each['keyword']}{each['text']}".strip() for each in face["paragraphs"]]
    return "\n".join(filter(None, [" · ".join(filter(None, [face["type"], *stats])), *lines]))
