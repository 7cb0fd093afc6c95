"""Brings a game's cards, their pictures and a template together, and makes pages of them."""

import json
import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zlib import crc32

from tefuda._fronts.paper.artwork import Artwork, prepared
from tefuda._fronts.paper.faces import Faces, Json, tidy
from tefuda._fronts.paper.fonts import doubtful
from tefuda._fronts.paper.templates import OURS, USUAL, stage
from tefuda._fronts.paper.typesetter import Typesetter
from tefuda._language.print_hints import CardSize, card_size
from tefuda._model.rules import Rules
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.pictures import NamedFile
from tefuda._sources.values import quoted

BACK = None  # stands for the back, where a card's name would
PRINT_PPI = 300
_USUAL_SIZE = CardSize(63, 88)
CARDS_AT_ONCE = 135  # for the sake of memory
_MOST_DECODERS = 4  # each may hold a picture of the largest size


class Look(NamedTuple):
    """What is left as None comes from the game's layout, or else is the usual."""

    language: str = "en"
    size: CardSize | None = None
    template: Path | None = None
    save_ink: bool = False


class Press:
    """It works in `root`, an empty folder. Warnings go to `report`."""

    def __init__(self, rules: Rules, names: Iterable[str], look: Look, root: Path, report: Report) -> None:
        self.rules, self.language, self._root, self._report = rules, look.language, root, report
        self.size = look.size or card_size(rules.layout.get("card_size")) or _USUAL_SIZE
        self.title = tidy(rules.shown(look.language))
        self.advance: Callable[[int], None] = lambda count: None  # told of each lot of faces that is done
        named = rules.layout_files.get("template")
        self._template = look.template or (named.find() if named else USUAL)
        if self._template.is_dir():
            self._template /= USUAL.name
        stage(self._template, root, report)

        pictures = {name: rules.cards[name].picture for name in names}
        self.artwork = self._artwork(dict([*pictures.items(), (BACK, rules.layout_files.get("back"))]))
        files = {} if look.save_ink else {name: _as_json(each) for name, each in self.artwork.items()}
        faces = Faces(rules, look.language)
        self.faces = {name: {**faces.of(rules.cards[name]), "picture": files.get(name)} for name in pictures}
        self._game = {"title": self.title, "seed": crc32(rules.name.encode()), "back": files.get(BACK)}
        self._game |= {"language": look.language, "save-ink": look.save_ink, **self.size._asdict()}

    def _artwork(self, wanted: dict[str | None, NamedFile | None]) -> dict[str | None, Artwork]:
        width, height = (side / 25.4 * PRINT_PPI for side in self.size)
        # The usual template has a window; another may fill the card.
        window = (0.92 * width, 0.48 * height) if self._template == USUAL else (width, height)
        pool = ThreadPoolExecutor(min(_MOST_DECODERS, os.cpu_count() or 1))
        shared: dict[Hashable, Future[Artwork]] = {}
        futures, found = {}, {}
        try:
            for name, named in wanted.items():
                if named:
                    pixels = (width, height) if name is BACK else window
                    if (key := (named.written, named.starts, pixels)) not in shared:
                        shared[key] = pool.submit(prepared, named, pixels, self._root / OURS / str(len(shared)))
                    futures[name] = shared[key]
            for name, future in futures.items():
                try:
                    found[name] = future.result()
                except Error as problem:
                    self._report.tolerate(problem)
        finally:
            pool.shutdown(cancel_futures=True)
        return found

    @cached_property
    def _typesetter(self) -> Typesetter:
        texts = {name: set(json.dumps(face, ensure_ascii=False)) for name, face in self.faces.items()}
        typesetter = Typesetter(self._root, self._template, doubtful(set(self.title).union(*texts.values())))
        for name, used in texts.items():
            if lacking := " ".join(sorted(used.intersection(typesetter.missing))):
                advice = "install a font that has it, or put one beside a template"
                self._warn(name, f'prints "{lacking}" as a box, since no font has it; {advice}')
        return typesetter

    def sheets(self, sheet: Json, pages: Sequence[tuple[Sequence[str | None], str | None]]) -> bytes:
        """A PDF. Each page is its cards and its caption."""
        numbers = _numbered(name for cards, _ in pages for name in cards)
        listed = [{"cards": [numbers[name] for name in cards], "caption": caption} for cards, caption in pages]
        made = self._made(numbers, sheet, listed, None)[0]
        self.advance(sum(name is not BACK for cards, _ in pages for name in cards))
        return made

    def pictures(self, names: Sequence[str | None], ppi: float) -> Iterator[bytes]:
        """A PNG for each."""
        for start in range(0, len(names), CARDS_AT_ONCE):
            numbers = _numbered(some := names[start : start + CARDS_AT_ONCE])
            yield from self._made(numbers, None, [numbers[name] for name in some], ppi)
            self.advance(sum(name is not BACK for name in some))

    def _made(
        self, numbers: dict[str | None, Any], sheet: Json | None, pages: list[Any], ppi: float | None
    ) -> list[bytes]:
        names = [name for name in numbers if name is not None]
        data = {"game": self._game, "cards": [self.faces[name] for name in names], "sheet": sheet, "pages": pages}
        result = self._typesetter.run(data, ppi)
        for message, at in result.warnings:
            self._report.warn(message, at)
        for number, size in result.shrunk.items():
            if number is not None and 0 <= number < len(names):
                advice = "shorten it, or give a larger --size"
                self._warn(names[number], f"has text that fits only at {size:g} points, too small to read; {advice}")
        return result.files

    def _warn(self, name: str, problem: str) -> None:
        self._report.warn(f"{quoted(name)} {problem}", self.rules.cards[name].at)


@contextmanager
def opened_press(rules: Rules, names: Iterable[str], look: Look, report: Report) -> Iterator[Press]:
    with TemporaryDirectory(prefix="tefuda-", ignore_cleanup_errors=True) as root:
        yield Press(rules, names, look, Path(os.path.realpath(root)), report)


def _numbered(names: Iterable[str | None]) -> dict[str | None, int | str]:
    """What pages.typ calls each of these."""
    cards = dict.fromkeys(name for name in names if name is not BACK)
    return {**{name: number for number, name in enumerate(cards)}, BACK: "back"}


def _as_json(artwork: Artwork) -> Json:
    return {"path": f"/{OURS}/{artwork.name}", "ratio": artwork.ratio, "see-through": artwork.see_through}
