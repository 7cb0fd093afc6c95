"""Makes a picture ready for the typesetter: upright, in RGB, and no larger than a card can show."""

import hashlib
import io
import struct
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from tefuda._sources.limits import MAX_PICTURE_PIXELS
from tefuda._sources.pictures import NamedFile, damaged, read_picture

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_WIDEST_CROP = 3  # times the size that covers the card; beyond it, a long strip is scaled down instead


class Artwork(NamedTuple):
    source: Path
    digest: str  # of the source
    name: str  # in the folder that it was made ready in
    ratio: float  # width over height
    see_through: bool


def prepared(named: NamedFile, pixels: tuple[int, int], folder: Path) -> Artwork:
    """`pixels` is the size of a whole card. Raises `Error` if the picture cannot be shown."""
    source, data, _ = read_picture(named)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PICTURE_PIXELS:  # its header said otherwise
                raise damaged(source, named.at)
            profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA") else None
            is_drawing = opened.format != "JPEG" and not opened.mode.startswith("I") and bool(opened.getcolors())
            opened.draft(None, (max(pixels),) * 2)
            image = _scaled(_in_rgb(ImageOps.exif_transpose(opened)), pixels)
    except (OSError, ValueError, SyntaxError, EOFError, struct.error, Image.DecompressionBombError):
        raise damaged(source, named.at) from None
    image.info.clear()  # a photograph may say where it was taken
    output, see_through = io.BytesIO(), image.mode == "RGBA"
    if is_exact := see_through or is_drawing:
        image.save(output, "PNG", compress_level=1, icc_profile=profile)
    else:
        image.save(output, "JPEG", quality=92, subsampling=0, icc_profile=profile)
    digest = hashlib.sha256(data).hexdigest()[:16]
    name = f"{digest}.{'png' if is_exact else 'jpg'}"
    (folder / name).write_bytes(output.getvalue())
    return Artwork(source, digest, name, image.width / image.height, see_through)


def _in_rgb(image: Image.Image) -> Image.Image:
    """With alpha only if some of it is see-through."""
    if image.mode.startswith("I"):  # converting would clip 16 bits, not scale them
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if any(image.getchannel("A").histogram()[:255]):
            return image
    return image.convert("RGB")


def _scaled(image: Image.Image, pixels: tuple[int, int]) -> Image.Image:
    shares = [wanted / have for wanted, have in zip(pixels, image.size, strict=True)]
    share = min(max(shares), _WIDEST_CROP * min(shares))
    if share > 2 / 3:  # too little gain for the time and the blur
        return image
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
