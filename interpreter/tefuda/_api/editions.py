"""The bundled games as first released, which stand in when a pack of that time clashes with what they gained since."""

from collections.abc import Mapping
from pathlib import Path

from tefuda._sources import bundled
from tefuda._sources.access import scalar
from tefuda._sources.diagnostics import Diagnostic, Error, Report
from tefuda._sources.files import located, pack_files, read_text
from tefuda._sources.nodes import Table
from tefuda._sources.values import whole_number
from tefuda._sources.yaml_file import parse_yaml

_MOST_NAMED = 10


def first_edition_file(game: str | Path) -> Path | None:
    files: dict[str | Path, Path] = {file.stem: file for file in (bundled.ROOT / "editions/1/games").glob("*.yaml")}
    return files.get(game)


def could_be_for_first_edition(pack: Path, unsaved: Mapping[Path, str]) -> bool:
    """Not if one of its files says that it is of a later format, or cannot be read."""
    pack = located(pack)
    try:
        for file in [pack] if pack.resolve() in unsaved else pack_files(pack):
            if file.suffix.lower() in (".yaml", ".yml", ".json"):
                text = unsaved.get(file.resolve())
                text = read_text(file) if text is None else text
                node = parse_yaml(text, str(file), Report()) if "format" in text else None
                if isinstance(node, Table) and (written := scalar(node, "format")) and whole_number(written) > 1:
                    return False
    except Error:
        return False
    return True


def outgrown_warning(game: str, clash: Error) -> Diagnostic:
    """One warning in place of the errors that only today's game gives."""
    first, *rest = (each for each in clash.diagnostics if each.severity == "error")
    message = f"{first.message}. Until then, {game} is played as first released, without its newer cards and rules"
    if rest:
        places = ", ".join(f'"{each.at.marked}" at {each.at}' for each in rest[:_MOST_NAMED])
        message += f". Change these too: {places}{' and more' if len(rest) > _MOST_NAMED else ''}"
    return Diagnostic("warning", message, first.at)
