"""Notes the picture that each card names, the files that the layout names, and where each may be looked for."""

import os
from collections.abc import Mapping
from pathlib import Path

from tefuda._language.documents import Documents
from tefuda._model.rules import Rules
from tefuda._sources.access import scalar, section
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.nodes import Node, Scalar, Table
from tefuda._sources.pictures import NamedFile, read_picture
from tefuda._sources.values import clean_name, means_none

_KEYS = ("image", "picture", "画像")


def picture_keys(rules: Rules) -> list[str]:
    """The keys that give a card's picture, the usual one first. A stat of the same name wins."""
    return [key for key in _KEYS if key not in rules.fields]


def note_pictures(documents: Documents, rules: Rules, tables: Mapping[str, Table]) -> None:
    """The rules in a save have no folders, and so no pictures."""
    folders = tuple(dict.fromkeys(Path(os.path.realpath(folder)) for folder in documents.folders))
    starts: dict[str, tuple[Path, ...]] = {}

    def named(node: Node | None) -> NamedFile | None:
        if node is None or not folders or not node.at.file:
            return None
        if not isinstance(node, Scalar):
            documents.report.warn("a picture is the name of one file, such as art/wolf.png; this is ignored", node.at)
            return None
        if not (written := clean_name(node.text)) or means_none(written):
            return None
        if node.at.file not in starts:
            beside = Path(os.path.realpath(Path(node.at.file).parent))
            around = [folder for folder in reversed(folders) if beside.is_relative_to(folder)]
            starts[node.at.file] = tuple(dict.fromkeys([beside, *around, *folders]))
        return NamedFile(written, node.at, starts[node.at.file], folders)

    layout = section(documents.game, "layout")
    rules.layout_files = {hint: file for hint in ("template", "back") if (file := named(scalar(layout, hint)))}
    for key in picture_keys(rules)[:1]:
        for name, card in rules.cards.items():
            card.picture, card.picture_key = named(tables[name].entries.get(key)), key


def warn_of_pictures(rules: Rules, report: Report) -> None:
    """A card does without a picture that cannot be shown, so that is only a warning."""
    read: set[tuple[str, tuple[Path, ...]]] = set()
    for picture in [rules.layout_files.get("back"), *(card.picture for card in rules.cards.values())]:
        if picture and (picture.written, picture.starts) not in read:
            try:
                read_picture(picture)
                read.add((picture.written, picture.starts))
            except Error as problem:
                report.tolerate(problem)
    try:
        if template := rules.layout_files.get("template"):
            template.find()
    except Error as problem:
        report.tolerate(problem)
