"""Makes a picture ready for the typesetter: upright, in RGB, and no larger than a card can show."""

import hashlib
import io
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

from tefuda._sources.limits import MAX_PICTURE_PIXELS
from tefuda._sources.pictures import NamedFile, damaged, read_picture

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_WIDEST_CROP = 3  # times the size that is to be filled; a longer strip is scaled down further
_WORTH_SCALING = 0.8

# Damaged notes from a camera do not keep a picture from being shown.
warnings.filterwarnings("ignore", module=r"PIL\.TiffImagePlugin")


class Artwork(NamedTuple):
    source: Path
    digest: str  # of the source
    name: str  # in the folder that it was made ready in
    ratio: float  # width over height
    see_through: bool


def prepared(named: NamedFile, pixels: tuple[float, float], stem: Path) -> Artwork:
    """Writes it as `stem` and a suffix, large enough to fill `pixels`. Raises `Error` if it cannot be shown."""
    source, data, _ = read_picture(named)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PICTURE_PIXELS:  # its header said otherwise
                raise damaged(source, named.at)
            profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA") else None
            is_drawing = opened.format != "JPEG" and not opened.mode.startswith("I") and bool(opened.getcolors())
            if opened.format == "JPEG":  # it decodes quickest at a half or a quarter of its size
                is_turned = opened.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
                opened.draft(None, _size_to_fill(opened.size, (pixels[1], pixels[0]) if is_turned else pixels))
            image = _in_rgb(ImageOps.exif_transpose(opened))
            size = _size_to_fill(image.size, pixels)
            if size[0] < image.width * _WORTH_SCALING:
                image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
    except Exception:  # Pillow raises errors of every kind for a damaged file
        raise damaged(source, named.at) from None
    image.info.clear()  # a photograph may say where it was taken
    see_through = image.mode == "RGBA"
    if see_through or is_drawing:
        image.save(path := stem.with_suffix(".png"), compress_level=1, icc_profile=profile)
    else:
        image.save(path := stem.with_suffix(".jpg"), quality=92, subsampling=0, icc_profile=profile)
    return Artwork(source, hashlib.sha256(data).hexdigest()[:16], path.name, image.width / image.height, see_through)


def _in_rgb(image: Image.Image) -> Image.Image:
    """With alpha only if some of it is see-through."""
    if image.mode.startswith("I"):  # converting would clip 16 bits, not scale them
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if any(image.getchannel("A").histogram()[:255]):
            return image
    return image.convert("RGB")


def _size_to_fill(size: tuple[int, int], pixels: tuple[float, float]) -> tuple[int, int]:
    shares = [wanted / have for wanted, have in zip(pixels, size, strict=True)]
    share = min(max(shares), _WIDEST_CROP * min(shares))
    return max(1, round(size[0] * share)), max(1, round(size[1] * share))
