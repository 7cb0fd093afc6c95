"""Checks that a game's layout hints name things that the game has."""

import re
from collections.abc import Collection, Iterator

from tefuda._model.rules import Rules
from tefuda._sources.access import section
from tefuda._sources.diagnostics import Report, suggest
from tefuda._sources.nodes import Items, Node, Scalar, Table

PAINTS = {
    "red": "#c8433b",
    "blue": "#3573c4",
    "green": "#35894f",
    "yellow": "#e5b62c",
    "purple": "#8253b8",
    "orange": "#dd7a2b",
    "teal": "#23888f",
    "pink": "#d9619a",
    "brown": "#8a5f3c",
    "grey": "#6f7782",
    "gray": "#6f7782",
    "black": "#2b2e36",
    "white": "#dcd9d0",
}


def paint(colour: object) -> str | None:
    """A colour's name or code, as `#rrggbb`."""
    text = str(colour).lower()
    return text if re.fullmatch("#[0-9a-f]{6}", text) else PAINTS.get(text)


def check_hints(game: Table, rules: Rules, report: Report) -> None:
    """A bad hint is only a warning, since the table does without it."""
    layout, fields = section(game, "layout"), rules.fields
    values = [value for enum in rules.enums.values() for value in enum.values]

    def known(names: Iterator[Scalar], what: str, choices: Collection[str]) -> None:
        for name in names:
            if name.text not in choices:
                report.warn(f'the layout names no {what}: "{name.text}"{suggest(name.text, choices)}', name.at)

    def of_kind(kind: str) -> list[str]:
        return [name for name, field in fields.items() if field.type.kind == kind]

    zones = {(zone.grid or zone).name: zone for zone in rules.zones.values()}
    wanted: dict[str, tuple[str, Collection[str]]] = {
        "rows": ("zone of a player", [name for name, zone in zones.items() if not zone.shared]),
        "shared": ("shared zone", [name for name, zone in zones.items() if zone.shared]),
        **dict.fromkeys(("piles", "spread"), ("zone", zones)),
        **dict.fromkeys(("sort", "colour", "corner", "centre"), ("stat", [*fields, "type", "name"])),
        "turned": ("state that is true or false", of_kind("truth")),
        "beneath": ("state that holds a card", of_kind("card")),
        "hide": ("zone, counter or stat", [*zones, *rules.variables, *fields, "type"]),
    }
    for hint, (what, choices) in wanted.items():
        known(_scalars(layout.entries.get(hint)), what, choices)
    for hint in ("symbols", "order"):
        known(iter(section(layout, hint).keys.values()), "stat", fields)
    colours = section(layout, "colours")
    by = fields.get(str(rules.layout.get("colour")))
    if by is None or by.type.kind == "enum":
        known(iter(colours.keys.values()), "value", values)
    for colour in colours.entries.values():
        if isinstance(colour, Scalar) and not paint(colour.text):
            advice = f'write a code in quotes, such as "#c8433b", or a name{suggest(colour.text, PAINTS)}'
            report.warn(f'"{colour.text}" is not a colour; {advice}', colour.at)


def _scalars(node: Node | None) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from _scalars(item)
