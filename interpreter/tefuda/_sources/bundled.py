"""Finds the grammar, games, cards and templates that ship with tefuda."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout keeps them at its top.
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent


def bundled_games() -> dict[str, Path]:
    files = sorted((ROOT / "games").glob("*.yaml"))
    return {file.stem: file for file in files if not file.name.endswith(".scenarios.yaml")}


def bundled_parts() -> dict[str, Path]:
    return {file.stem: file for file in sorted((ROOT / "parts").glob("*.yaml"))}
