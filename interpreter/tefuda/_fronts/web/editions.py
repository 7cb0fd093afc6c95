"""A game with its packs and options, loaded again whenever one of its files is saved."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from tefuda._api.interface import Game, Save, carried_game, load
from tefuda._language.documents import find_game
from tefuda._sources.access import listed
from tefuda._sources.diagnostics import Diagnostic, Error, Report
from tefuda._sources.files import pack_files
from tefuda._sources.nodes import Items, Table
from tefuda._sources.yaml_file import read_yaml

Stamp = list[tuple[Path, int, int]]
_LOADING = Lock()  # loads run off the event loop, and share one parser


class Edition:
    """`game` is the last that loaded; `problems` are those of the files as they now stand."""

    def __init__(
        self,
        reference: str,
        packs: Sequence[str | Path],
        options: Mapping[str, Any],
        cards: Items | None = None,
    ) -> None:
        self.reference, self.packs, self.options, self.cards = reference, list(packs), dict(options), cards
        self._file = find_game(reference)[0]
        self._own_packs: list[Path] = []
        self.problems: list[Diagnostic] = []
        self.new_cards: list[str] = []  # that the last save of a file added
        self.game = self._load()

    @property
    def broken(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    def is_like(self, other: "Edition") -> bool:
        """Whether it is read from the same files, whatever the options."""
        return self.cards is None and self.packs == other.packs

    def with_options(self, options: Mapping[str, Any]) -> "Edition":
        if self.cards is None and self.plays_with(options):
            return self
        return Edition(self.reference, self.packs, self.chosen(options))

    def chosen(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Leaves out defaults, so that a table follows a default that the designer then edits."""
        declared = self.game.rules.options
        return {k: v for k, v in options.items() if k not in declared or not _same(declared[k].default, v)}

    def plays_with(self, options: Mapping[str, Any]) -> bool:
        declared = self.game.rules.options
        return options.keys() <= declared.keys() and all(
            _same(option.value, options.get(name, option.default)) for name, option in declared.items()
        )

    def refresh(self) -> bool:
        """Loads the game again if a file has changed, and says whether one had."""
        if self._stamp() == self._loaded:
            return False
        try:
            before, self.game = self.game.rules.cards, self._load()
            self.new_cards = [name for name in self.game.rules.cards if name not in before]
        except Error as error:
            self.problems = error.diagnostics
        return True

    def _load(self) -> Game:
        with _LOADING:
            # Stamped before reading, so that a save made meanwhile is noticed next time.
            self._loaded = self._stamp()
            document = read_yaml(self._file, Report())
            if isinstance(document, Table):
                self._own_packs = [self._file.parent / name.text for name in listed(document, "cards")]
                self._loaded = self._loaded[:1] + self._stamp()[1:]
            game = load(self.reference, self.packs, self.options, self.cards)
        self.problems = game.rules.warnings
        return game

    def _stamp(self) -> Stamp:
        files = [self._file]
        for pack in (*self._own_packs, *self.packs):
            with suppress(Error):
                files += pack_files(Path(pack))
        return [(file, *_age_and_size(file)) for file in files]


class FixedEdition(Edition):
    """The game of a saved match, which follows no files."""

    def __init__(self, game: Game) -> None:
        self.game, self.reference, self.packs, self.cards = game, game.rules.reference, [], None
        self.options = {name: option.value for name, option in game.rules.options.items()}
        self.problems, self.new_cards = [], []

    def is_like(self, other: Edition) -> bool:
        return other is self

    def with_options(self, options: Mapping[str, Any]) -> Edition:
        if not self.plays_with(options):
            raise Error("this server has only the rules of a saved match; to change an option, serve the game itself")
        return self

    def refresh(self) -> bool:
        return False


def game_carried_by(save: Save) -> Game:
    with _LOADING:
        return carried_game(save, save.options)


def _age_and_size(file: Path) -> tuple[int, int]:
    try:
        status = file.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def _same(one: Any, other: Any) -> bool:
    return str(one).lower() == str(other).lower()
