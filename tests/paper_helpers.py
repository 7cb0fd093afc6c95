"""Pictures to print, and ways to read what was printed."""

import io

from PIL import Image


def picture(colour="teal", size=(60, 40), kind="png", **options):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()
