"""A table as one file: the ordinary save of its last chapter, with all else under the key `table`."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from tefuda._api.interface import Save, read_save
from tefuda._fronts.web.changes import NEW_RULES, Change, read_change
from tefuda._fronts.web.story import Line, SavedChapter
from tefuda._sources.diagnostics import Error

Json = dict[str, Any]


@dataclass(frozen=True)
class Archive:
    line: Line
    aside: tuple[Line, ...] = ()
    about: Json = field(default_factory=dict)  # the seats, and whatever else its writer keeps

    @property
    def save(self) -> Save:
        return self.line[-1].save

    def text(self) -> str:
        """A match of one chapter, with nothing more to say, is just its save."""
        change, save = self.line[-1]
        pool = _Pool(save)
        parts = {
            "change": change,
            "earlier": [pool.add(each) for each in self.line[:-1]],
            "aside": [[pool.add(each) for each in line] for line in self.aside],
            "chapters": pool.chapters,
            "carried": pool.carried[1:],
        }
        table = self.about | {key: value for key, value in parts.items() if value}
        if not table:
            return save.text()
        packed = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
        return save.text().removesuffix("\n}\n") + f',\n"table": {packed}\n}}\n'


class _Pool:
    """Lines share chapters, and chapters share their rules, so each is written once."""

    def __init__(self, last: Save) -> None:
        self.chapters: list[Json] = []
        self.carried = [_carried(last)]
        self._added: list[SavedChapter] = []

    def add(self, chapter: SavedChapter) -> int:
        if chapter not in self._added:
            if (carried := _carried(chapter.save)) not in self.carried:
                self.carried.append(carried)
            bare = json.loads(replace(chapter.save, excerpt=None).text())
            self.chapters.append({"change": chapter.change, "save": bare, "carried": self.carried.index(carried)})
            self._added.append(chapter)
        return self._added.index(chapter)


def _carried(save: Save) -> Json | None:
    return None if save.excerpt is None else save.excerpt | {"added": save.added}


def read_archive(text: str) -> Archive:
    """Any save will do."""
    save = read_save(text)
    try:
        table = dict(json.loads(text.removeprefix("\ufeff")).get("table", {}))
        carried = [_carried(save), *table.pop("carried", ())]
        chapters = [
            SavedChapter(
                _change(each["change"]), read_save(json.dumps(each["save"] | {"carried": carried[each["carried"]]}))
            )
            for each in table.pop("chapters", ())
        ]
        line = (
            *(chapters[n] for n in table.pop("earlier", ())),
            SavedChapter(_change(table.pop("change", None)), save),
        )
        aside = tuple(tuple(chapters[n] for n in each) for each in table.pop("aside", ()))
    except (TypeError, ValueError, LookupError, RecursionError):
        raise _damaged() from None
    if not all(_holds_together(each, save.origin.players) for each in (line, *aside)):
        raise _damaged()
    return Archive(line, aside, table)


def _change(written: Any) -> Change | None:
    return written if written in (None, NEW_RULES) else read_change(written)


def _holds_together(line: Line, players: int) -> bool:
    firsts = [n for n, chapter in enumerate(line) if chapter.change is None]
    return firsts == [0] and all(chapter.save.origin.players == players for chapter in line)


def _damaged() -> Error:
    return Error('this save is damaged: its "table" is not what tefuda wrote; without that key, the match will open')
