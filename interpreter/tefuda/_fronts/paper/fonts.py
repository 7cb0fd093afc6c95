"""The fonts that come with the `print` extra, and which letters they lack."""

import unicodedata
from collections.abc import Iterable, Iterator
from importlib.metadata import files
from itertools import islice
from pathlib import Path

import typst

_PACKAGES = ("font-source-sans-pro", "noto-cjk-sans-jp-regular", "noto-cjk-sans-jp-bold")
_PROBE = b'#set text(font: ("Source Sans Pro", "Noto Sans CJK JP"))\n#sys.inputs.letters'
_MOST_SOUGHT = 20  # missing letters


def loaded_fonts(folder: Path, of_machine: bool) -> typst.Fonts:
    """Ours, those in the folder, and perhaps the machine's."""
    ours = [file for package in _PACKAGES for file in files(package) or () if file.suffix == ".otf"]
    folders = [*dict.fromkeys(Path(file.locate()).parent for file in ours), folder]
    return typst.Fonts(include_system_fonts=of_machine, font_paths=folders)


def doubtful(letters: Iterable[str]) -> str:
    return "".join(sorted(each for each in letters if not each.isascii() and unicodedata.category(each)[0] in "LNPS"))


def coverage(letters: str, folder: Path) -> tuple[bool, str]:
    """Whether these need the machine's fonts, and those of them that even it lacks."""
    if _can_show(letters, loaded_fonts(folder, of_machine=False)):
        return False, ""
    return True, "".join(islice(_missing(letters, loaded_fonts(folder, of_machine=True)), _MOST_SOUGHT))


def _missing(letters: str, fonts: typst.Fonts) -> Iterator[str]:
    if _can_show(letters, fonts):
        return
    if len(letters) == 1:
        yield letters
    else:
        yield from _missing(letters[: len(letters) // 2], fonts)
        yield from _missing(letters[len(letters) // 2 :], fonts)


def _can_show(letters: str, fonts: typst.Fonts) -> bool:
    """Typst prints a box for a missing letter without a word, except in a PDF for archives."""
    try:
        inputs = {"letters": " ".join(letters)}
        typst.compile(_PROBE, font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True
