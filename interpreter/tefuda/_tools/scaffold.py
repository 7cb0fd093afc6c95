"""Makes the folder of a new game or pack from the files under `templates/`."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tefuda._api.interface import Game, load
from tefuda._sources.bundled import ROOT
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import composed, shown_path, write_whole
from tefuda._sources.yaml_file import dump_yaml
from tefuda._tools.samples import sample_packs, sample_scenarios
from tefuda._tools.scenarios import run_paths
from tefuda._tools.scenarios.writer import _from
from tefuda._tools.schemas import write_schemas

_BLANK = re.compile(r"\{\{(\w+)\}\}")
_PLAIN = re.compile(r"(?!(?:y|n|yes|no|on|off|true|false|null)\Z)[^\W\d][\w.-]*", re.IGNORECASE)


def new_game(folder: Path) -> Path:
    """Returns the game's file."""
    name = _name_of(folder)
    with _all_or_nothing(folder):
        blanks = {"game": _in_yaml(name), "game_file": json.dumps(f"{name}.yaml", ensure_ascii=False)}
        _fill(folder, "game", name, blanks)
        _add_editor_settings(folder, None)
        file = folder / f"{name}.yaml"
        load(file)
    return file


def new_pack(folder: Path, game: Game) -> None:
    name, rules = _name_of(folder), game.rules
    with _all_or_nothing(folder):
        reference = _from(folder, rules.reference) if os.path.isabs(rules.reference) else rules.reference
        blanks = {"game": _in_yaml(game.name), "game_file": _in_yaml(reference)}
        problem = Error(f"{game.name} has no card types, so there is no sample card to make")
        # Only the game's own rules can say which samples are valid, so each is tried in turn.
        for sample in sample_packs(game, composed(name)):
            blanks |= {"contents": dump_yaml(sample.contents).rstrip(), "scenarios": ""}
            _fill(folder, "pack", name, blanks)
            try:
                packed = load(rules.reference, [folder])
            except Error as error:
                problem = error
                continue
            for scenario in sample_scenarios(packed, sample):
                _fill(folder, "pack", name, blanks | {"scenarios": dump_yaml({"scenarios": [scenario]}).rstrip()})
                [result] = run_paths([folder])
                if result.ok:
                    return _add_editor_settings(folder, game)
                problem = Error(result.diagnostics)
        raise Error(f"no pack was made, since {game.name} refuses the sample: {problem.diagnostics[0].message}")


def _name_of(folder: Path) -> str:
    name = Path(os.path.abspath(folder)).name
    if not name.strip() or not name.replace("\u3000", " ").isprintable():
        raise Error(f"{name!r} cannot be a name; use letters, digits, spaces and ordinary signs")
    # Searches for scenarios go by these parts of a file's name.
    if name.startswith((".", "~$")) or name.lower().endswith((".yaml", ".yml", ".scenarios")):
        raise Error(f'"{name}" looks like a file or a hidden folder; give the name of a folder to make')
    return name


def _in_yaml(text: str) -> str:
    """Quoted wherever an editor could take it for anything but text."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _fill(folder: Path, template: str, name: str, blanks: Mapping[str, str]) -> None:
    """A template's file is named with `.in` at the end, `NAME` for the name, and `dot-` for a first dot."""
    top = ROOT / "templates" / template
    for source in sorted(top.rglob("*.in")):
        parts = source.relative_to(top).with_suffix("").parts
        target = folder.joinpath(*(re.sub("^dot-", ".", part).replace("NAME", name) for part in parts))
        target.parent.mkdir(exist_ok=True)
        write_whole(target, _BLANK.sub(lambda blank: blanks[blank[1]], source.read_text(encoding="utf-8")))


def _add_editor_settings(folder: Path, game: Game | None) -> None:
    """A new game's stats will soon change, so only a pack's schemas know them."""
    _fill(folder, "editor", "", {})
    (folder / ".schemas").mkdir()
    write_schemas(folder / ".schemas", game.rules if game else None)


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[None]:
    """Gives a new or empty folder, and on any failure takes away all that was made."""
    made: list[Path] = []
    ours = False
    try:
        try:
            for each in [*reversed(folder.parents), folder]:
                if not os.path.lexists(each):
                    each.mkdir()
                    made.append(each)
            if not folder.is_dir() or any(folder.iterdir()):
                raise Error(f'"{shown_path(folder)}" already exists, and is left as it is; choose another name')
            ours = True
            yield
        except OSError as problem:
            raise Error(f'"{shown_path(folder)}" cannot be made: {str(problem.strerror).lower()}') from None
    except BaseException:
        with suppress(OSError):
            for child in folder.iterdir() if ours else ():
                shutil.rmtree(child) if child.is_dir() else child.unlink()
            for each in reversed(made):
                each.rmdir()
        raise
