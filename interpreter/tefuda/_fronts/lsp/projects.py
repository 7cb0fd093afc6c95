"""Works out which game and packs an open file belongs with, and checks them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

from tefuda._language.loader import load_files
from tefuda._model.rules import Rules
from tefuda._sources.bundled import bundled_games
from tefuda._sources.diagnostics import Diagnostic, Error, Position, Report, diagnostic, suggest
from tefuda._sources.files import SHEET_SUFFIXES, read_text
from tefuda._sources.values import fold
from tefuda._tools.checking import find_mistakes
from tefuda._tools.schemas import schema

Texts = Mapping[Path, str]  # of the open files, by full path
_TOP_KEY = re.compile(r"^(\w+) *:[ \t]*[\"']?([^\n#\"']*)", re.MULTILINE)
_GAME_ONLY = {"players", "title", "layout"}
_PACK_KEYS = set(schema("pack")["properties"])
_LEVELS_UP, _MOST_NEIGHBOURS = 4, 100


@dataclass
class Settings:
    game: str | None = None
    packs: list[Path] = field(default_factory=list)


@dataclass
class Project:
    """One reading of the file at `path`, with the texts as they then were."""

    path: Path
    game: str | Path
    packs: list[Path]
    texts: Texts

    @cached_property
    def _found(self) -> tuple[Rules | None, list[Diagnostic]]:
        game, found = find_mistakes(self.game, self.packs, {}, unsaved=self.texts)
        return game.rules if game else None, found

    @cached_property
    def rules(self) -> Rules | None:
        """As far as they could be read."""
        with suppress(Error):
            return self._found[0] or load_files(self.game, self.packs, {}, Report(), unsaved=self.texts).rules
        return None

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Those in this file; or, since it can stop this file from being checked, an error elsewhere."""
        found = self._found[1]
        files = {file for file in {each.file for each in found} if Path(file).resolve() == self.path}
        here = [each for each in found if each.file in files]
        other = next((each for each in found if each.severity == "error"), None)
        if other and not any(each.severity == "error" for each in here):
            here.append(diagnostic(f"{other.at}: {other.message}", Position(str(self.path)), "warning"))
        return here

    @property
    def errors(self) -> int:
        return sum(each.severity == "error" for each in self.diagnostics)


def project_for(path: Path, texts: Texts, settings: Settings) -> Project | None:
    """None for YAML that is not a game or a pack. Raises `Error` for a pack whose game is not found."""
    keys = _top_keys(path, texts)
    if _is_game(keys):
        return Project(path, path, settings.packs if _is_named(settings.game, path, keys) else [], texts)
    if not _is_pack(keys):
        return None
    game = _game_of(path, keys.get("game", ""), texts, settings)
    alone = Project(path, game, [*settings.packs, path], texts)
    if not alone.errors or not (others := list(_rest_of_pack(path, keys.get("game", ""), texts))):
        return alone
    # The folder may be one pack in several files, or several packs; the reading with fewer errors wins.
    together = Project(path, game, [*settings.packs, *others, path], texts)
    return together if together.errors < alone.errors else alone


def _top_keys(path: Path, texts: Texts) -> dict[str, str]:
    with suppress(Error):
        text = texts[path] if path in texts else read_text(path)
        return {key: value.strip() for key, value in _TOP_KEY.findall(text.lstrip("\ufeff"))}
    return {}


def _is_game(keys: dict[str, str]) -> bool:
    return len(keys.keys() & {"format", "game", "zones", "phases"}) > 1 and bool(keys.keys() & _GAME_ONLY)


def _is_pack(keys: dict[str, str]) -> bool:
    known = len(keys.keys() & _PACK_KEYS)
    return not keys.keys() & {"scenarios", "players"} and 2 * known >= len(keys) > 0


def _is_named(setting: str | None, path: Path, keys: dict[str, str]) -> bool:
    return setting is None or setting == keys.get("game") or Path(setting).resolve() == path


def _files(folder: Path, *suffixes: str) -> list[Path]:
    with suppress(OSError):
        files = (file for file in islice(folder.iterdir(), 20 * _MOST_NEIGHBOURS) if file.name[0] not in ".~")
        return sorted(file for file in files if file.suffix.lower() in suffixes)[:_MOST_NEIGHBOURS]
    return []


def _nearby_games(path: Path, texts: Texts) -> Iterator[tuple[Path, dict[str, str]]]:
    for parent in path.parents[:_LEVELS_UP]:
        for file in (*_files(parent, ".yaml", ".yml"), *_files(parent / "games", ".yaml", ".yml")):
            if _is_game(keys := _top_keys(file, texts)):
                yield file, keys


def _game_of(path: Path, name: str, texts: Texts, settings: Settings) -> str | Path:
    bundled = bundled_games()
    if settings.game:
        chosen = _top_keys(bundled.get(settings.game, Path(settings.game).resolve()), texts)
        if not name or not chosen or fold(chosen.get("game", "")) == fold(name):
            return settings.game
    nearby = [
        (file, keys)
        for file, keys in _nearby_games(path, texts)
        if not name or fold(keys.get("game", "")) == fold(name)
    ]
    owners = [
        file
        for file, keys in nearby
        if keys.get("cards") and path.is_relative_to((file.parent / keys["cards"]).resolve())
    ]
    if owners or len(nearby) == 1 or (name and nearby):
        return owners[0] if owners else nearby[0][0]
    if fold(name) in bundled:
        return fold(name)
    if name:
        raise Error(f'no game "{name}" is bundled or near this file{suggest(name, bundled)}')
    raise Error('to have this pack checked, name its game with a line "game: NAME"')


def _rest_of_pack(path: Path, name: str, texts: Texts) -> Iterator[Path]:
    for file in _files(path.parent, ".yaml", ".yml"):
        keys = _top_keys(file, texts)
        if file != path and _is_pack(keys) and fold(keys.get("game", name)) == fold(name or keys.get("game", "")):
            yield file
    yield from _files(path.parent, *SHEET_SUFFIXES)
