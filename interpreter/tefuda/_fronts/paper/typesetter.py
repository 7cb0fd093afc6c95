"""Runs Typst, in a process of its own: it cannot be interrupted, and a stranger's template may never end."""

import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import files
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import typst

from tefuda._fronts.paper.templates import OURS, USUAL
from tefuda._sources.diagnostics import Error, Position, diagnostic
from tefuda._sources.files import shown_path
from tefuda._sources.limits import MAX_TYPESETTING_SECONDS
from tefuda._tools.processes import process_crew

_FONT_PACKAGES = ("font-source-sans-pro", "noto-cjk-sans-jp-regular", "noto-cjk-sans-jp-bold")
_PLACE = re.compile(r"┌─ (.+):(\d+):(\d+)$", re.MULTILINE)
_MOST_LETTERS_SOUGHT = 20


class Job(NamedTuple):
    data: dict[str, Any]  # for pages.typ
    ppi: float | None  # for a PNG of each page; else all make one PDF


class Typeset(NamedTuple):
    files: list[bytes]
    shrunk: dict[int | None, float]  # the smallest size of a text that fell below its limit, by card; None is the back
    warnings: list[tuple[str, Position]]


class Typesetter:
    """Made in one process, and called in the other."""

    def __init__(self, root: Path, template: Path, letters: str) -> None:
        self._root, self._template, self._letters = root, template, letters

    def __call__(self, job: Job | None) -> Typeset | str:
        """With no job, gives the letters that no font has."""
        if job is None:
            return self._fonts[1]
        (self._root / OURS / "job.json").write_text(json.dumps(job.data), encoding="utf-8")
        try:
            kind: Any = "png" if job.ppi else "pdf"
            made, warnings = self._compiler.compile_with_warnings(format=kind, ppi=job.ppi, pdf_tags=False)
            notes = json.loads(self._compiler.query("<tefuda>", field="value"))
        except typst.TypstError as problem:
            raise Error([diagnostic(*self._explained(problem))]) from None
        shrunk: dict[int | None, float] = {}
        card = None
        for note in (note for note in notes if isinstance(note, dict)):
            card = note.get("card", card)
            if isinstance(size := note.get("shrunk"), int | float):
                shrunk[card] = min(size, shrunk.get(card, size))
        assert made is not None
        return Typeset(made if isinstance(made, list) else [made], shrunk, list(map(self._explained, warnings)))

    @cached_property
    def _compiler(self) -> typst.Compiler:
        template = f"/{OURS}/{USUAL.name}" if self._template == USUAL else f"/{self._template.name}"
        main = self._root / OURS / "main.typ"
        main.write_text(
            '#import "pages.typ": pages\n#import sys.inputs.template as template\n#pages(template, json("job.json"))',
            encoding="utf-8",
        )
        nowhere = self._root / OURS / "no packages"
        return typst.Compiler(
            main, self._root, self._fonts[0], False, {"template": template}, nowhere, package_cache_path=nowhere
        )

    @cached_property
    def _fonts(self) -> tuple[typst.Fonts, str]:
        """The machine's own are used only if they are needed, so that the same cards print the same anywhere."""
        given = [file for package in _FONT_PACKAGES for file in files(package) or () if file.suffix == ".otf"]
        folders = [*dict.fromkeys(Path(file.locate()).parent for file in given), self._root]
        fonts = typst.Fonts(include_system_fonts=False, font_paths=folders)
        if self._template == USUAL and self._can_show(self._letters, fonts):
            return fonts, ""
        fonts = typst.Fonts(include_system_fonts=True, font_paths=folders)
        missing = zip(range(_MOST_LETTERS_SOUGHT), self._missing(self._letters, fonts), strict=False)
        return fonts, "".join(letter for _, letter in missing)

    def _missing(self, letters: str, fonts: typst.Fonts) -> Iterator[str]:
        if self._can_show(letters, fonts):
            return
        if len(letters) == 1:
            yield letters
        else:
            yield from self._missing(letters[: len(letters) // 2], fonts)
            yield from self._missing(letters[len(letters) // 2 :], fonts)

    def _can_show(self, letters: str, fonts: typst.Fonts) -> bool:
        """Typst prints a box for a missing letter without a word, except in a PDF for archives."""
        if not letters:
            return True
        source = b'#set text(font: ("Source Sans Pro", "Noto Sans CJK JP"))\n#sys.inputs.letters'
        inputs = {"letters": " ".join(letters)}
        try:
            typst.compile(source, font_paths=fonts, sys_inputs=inputs, pdf_standards="a-2b", timestamp=0)
        except typst.TypstError:
            return False
        return True

    def _explained(self, problem: typst.TypstError | typst.TypstWarning) -> tuple[str, Position]:
        """The message, placed at the innermost of the template's own lines that led to it."""
        message = "; ".join([problem.message, *problem.hints])
        if "--root" in message or "project root" in message or "file not found" in message:
            message = "there is no such file in the template's folder, and a template reads nothing outside it"
        for written, line, column in _PLACE.findall(problem.diagnostic):
            inside = written.replace("\\", "/").rpartition(f"{self._root.name}/")[2]
            if not inside.startswith(f"{OURS}/") and (copy := self._root / inside).is_file():
                text = "".join(copy.read_text("utf-8", "replace").split("\n")[int(line) - 1 : int(line)])
                return message, Position(
                    shown_path(self._template.parent / inside), int(line), int(column) + 1, 1, text
                )
        return message, Position(shown_path(self._template))


@contextmanager
def running(typesetter: Typesetter, template: Path) -> Iterator[Callable[[Job | None], Any]]:
    """Gives a function that calls the typesetter."""
    with process_crew(typesetter, 1) as crew:

        def call(job: Job | None) -> Any:
            future, deadline = crew.submit(job), monotonic() + MAX_TYPESETTING_SECONDS
            while not wait([future], timeout=0.1).done:
                if monotonic() > deadline:
                    message = f"a few pages took over {MAX_TYPESETTING_SECONDS} seconds; look for an endless loop"
                    raise Error(message, Position(shown_path(template)))
            if isinstance(problem := future.exception(), Error) and not problem.diagnostics[0].file:
                raise Error("the typesetter stopped, perhaps for lack of memory", Position(shown_path(template)))
            return future.result()

        yield call
