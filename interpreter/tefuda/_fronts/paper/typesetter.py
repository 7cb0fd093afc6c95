"""Runs Typst, each time in a new process: it cannot be interrupted, keeps all that it lays out, and may never end."""

import json
import operator
import re
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, TypeVar

import typst

from tefuda._fronts.paper.fonts import coverage, loaded_fonts
from tefuda._fronts.paper.templates import OURS, USUAL
from tefuda._sources.diagnostics import Error, Position
from tefuda._sources.files import shown_path
from tefuda._sources.limits import MAX_TYPESETTING_SECONDS
from tefuda._tools.processes import process_crew

T = TypeVar("T")
_PLACE = re.compile(r"┌─ (.+):(\d+):(\d+)$", re.MULTILINE)


class Typeset(NamedTuple):
    files: list[bytes]
    shrunk: dict[int | None, float]  # the smallest size of a text that fell below its limit, by card; None is the back
    warnings: list[tuple[str, Position]]


class Typesetter:
    """For a template that is staged in `root`, and these letters."""

    def __init__(self, root: Path, template: Path, letters: str) -> None:
        self._root, self._template = root, template
        is_needed, self.missing = self._apart(partial(coverage, letters, root)) if letters else (False, "")
        # Without them, the same cards print the same anywhere. A designer's template may name one.
        self._uses_machine_fonts = is_needed or template != USUAL

    def run(self, job: dict[str, Any], ppi: float | None) -> Typeset:
        """`job` is for pages.typ. With `ppi` each page is a PNG, and else all make one PDF."""
        (self._root / OURS / "job.json").write_text(json.dumps(job), encoding="utf-8")
        return self._apart(partial(self._compiled, ppi))

    def _apart(self, work: Callable[[], T]) -> T:
        at = Position(shown_path(self._template))
        with process_crew(operator.call, 1) as crew:
            future, deadline = crew.submit(work), monotonic() + MAX_TYPESETTING_SECONDS
            while not wait([future], timeout=0.1).done:
                if monotonic() > deadline:
                    raise Error(
                        f"a few pages took over {MAX_TYPESETTING_SECONDS} seconds; look for an endless loop", at
                    )
            if isinstance(problem := future.exception(), Error) and not problem.diagnostics[0].file:
                raise Error("the typesetter stopped, perhaps for lack of memory", at)
            result: T = future.result()
            return result

    def _compiled(self, ppi: float | None) -> Typeset:
        ours = self._root / OURS
        compiler = typst.Compiler(
            ours / "main.typ",
            root=self._root,
            font_paths=loaded_fonts(self._root, self._uses_machine_fonts),
            sys_inputs={"template": f"/{OURS}/{USUAL.name}" if self._template == USUAL else f"/{self._template.name}"},
            package_path=ours / "no packages",
            package_cache_path=ours / "no packages",
        )
        try:
            made, warnings = compiler.compile_with_warnings(format="png" if ppi else "pdf", ppi=ppi, pdf_tags=False)
            notes = json.loads(compiler.query("metadata.where(label: <tefuda>)", field="value"))
        except typst.TypstError as problem:
            raise Error(*self._explained(problem)) from None
        assert made is not None
        return Typeset(made if isinstance(made, list) else [made], _shrunk(notes), list(map(self._explained, warnings)))

    def _explained(self, problem: typst.TypstError | typst.TypstWarning) -> tuple[str, Position]:
        """The message, placed at the innermost of the template's own lines that led to it."""
        message = "; ".join([problem.message, *problem.hints])
        if "project root" in message or "file not found" in message:
            message = "there is no such file in the template's folder, and a template reads nothing outside it"
        for written, line, column in _PLACE.findall(problem.diagnostic):
            inside = written.replace("\\", "/").rpartition(f"{self._root.name}/")[2]
            if not inside.startswith(f"{OURS}/") and (copy := self._root / inside).is_file():
                text = "".join(copy.read_text("utf-8", "replace").split("\n")[int(line) - 1 : int(line)])
                file = shown_path(self._template.parent / inside)
                return message, Position(file, int(line), int(column) + 1, 1, text)
        return message, Position(shown_path(self._template))


def _shrunk(notes: list[Any]) -> dict[int | None, float]:
    """Each card's notes follow one that gives its number."""
    shrunk: dict[int | None, float] = {}
    card = None
    for note in notes:
        match note:
            case {"card": int() | None as number}:
                card = number
            case {"shrunk": int() | float() as size}:
                shrunk[card] = min(size, shrunk.get(card, size))
    return shrunk
