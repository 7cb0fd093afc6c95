"""Copies a template to where it is typeset, so that it can read nothing else.

Typst keeps a document inside its root folder, except that it follows links and downloads packages. So links
that lead outside are left behind, and a template may not hold the words by which it could ask for a package.
"""

import os
import posixpath
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from tefuda._sources.bundled import ROOT
from tefuda._sources.diagnostics import NOWHERE, Position, Report
from tefuda._sources.files import file_error, read_text, shown_path
from tefuda._sources.limits import MAX_PACK_FILES, MAX_TEMPLATE_BYTES

USUAL = ROOT / "templates" / "print" / "card.typ"
OURS = "tefuda"  # the folder, beside the template's copy, of all that tefuda gives it
_USEFUL = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ttf", ".otf", ".ttc"}
_USEFUL |= {".json", ".yaml", ".yml", ".toml", ".csv", ".txt"}
_OUTSIDE = "outside the template's folder; put a copy inside"
# Any expression can name a package, and `eval`, `std` and `bibliography` can each run a string as code.
_RISKY = re.compile(r"(?<![A-Za-z])(import|include|eval|std|bibliography)(?![A-Za-z])")
_PLAIN_IMPORT = re.compile(r'import +"([^"@:\\\0]+\.typ)" *(:|as )')
# Such a line cannot be the end of a string, a raw text or a longer comment, and so holds no code.
_COMMENT = re.compile(r'[ \t]*//[^"`*\x0b\x0c\x85\u2028\u2029]*')


def stage(template: Path, root: Path, report: Report) -> None:
    """Fills `root`. Raises `Error` if the template is not to be run."""
    if template != USUAL:
        if template.suffix != ".typ":
            raise file_error(template, 'is not a template; name a ".typ" file, such as --new-template writes')
        _copy_sources(template, root, report)
        report.raise_errors()
        _copy_other_files(template, root, report)
    (root / OURS).mkdir()
    for file in [USUAL, *(USUAL.parent / OURS).iterdir()]:
        shutil.copyfile(file, root / OURS / file.name)


def _copy_sources(template: Path, root: Path, report: Report) -> None:
    """Only those that it imports, as a rulebook in Typst may lie beside it."""
    folder, waiting = template.parent, [(template.name, NOWHERE)]
    while waiting:
        name, named_at = waiting.pop()
        path, copy = folder / name, root / name
        if name.startswith("../") or not _is_inside(path, folder):
            raise file_error(path, f"leads {_OUTSIDE}", named_at)
        if not name.lower().startswith(f"{OURS}/") and not copy.exists():
            text = read_text(path, named_at, report)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, encoding="utf-8", newline="\n")
            for imported, at in _imports(text, shown_path(path), report):
                waiting.append((posixpath.normpath(posixpath.join(posixpath.dirname(name), imported).lstrip("/")), at))


def _imports(text: str, file: str, report: Report) -> Iterator[tuple[str, Position]]:
    """Reports every other way to run code from elsewhere."""
    for number, line in enumerate(text.split("\n"), 1):
        for word in () if _COMMENT.fullmatch(line) else _RISKY.finditer(line):
            at = Position(file, number, word.start() + 1, len(word[0]), line)
            if plain := _PLAIN_IMPORT.match(line, word.start()):
                yield plain[1], at
            elif word[0] == "import":
                advice = 'write #import "file.typ": *, and to use a package, copy its files there'
                report.error(f"a template can import only from its own folder; {advice}", at)
            else:
                report.error(f'a template cannot hold the word "{word[0]}", which could reach outside its folder', at)


def _copy_other_files(template: Path, root: Path, report: Report) -> None:
    folder, size = template.parent, 0
    for path in _files(folder):
        if not _is_inside(path, folder):
            report.tolerate(file_error(path, f"is a link that leads {_OUTSIDE}"))
            continue
        if (size := size + path.stat().st_size) > MAX_TEMPLATE_BYTES:
            raise file_error(
                template, f"lies beside over {MAX_TEMPLATE_BYTES // 2**20} MB; give it a folder of its own"
            )
        copy = root / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _files(folder: Path) -> Iterator[Path]:
    seen = 0
    for parent, folders, names in os.walk(folder):
        if (seen := seen + len(folders) + len(names)) > MAX_PACK_FILES:
            raise file_error(folder, f"holds over {MAX_PACK_FILES:,} files; give the template a folder of its own")
        folders[:] = sorted(name for name in folders if name[0] != "." and name.lower() != OURS)
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            if path.suffix.lower() in _USEFUL and path.is_file():
                yield path
