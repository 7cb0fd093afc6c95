"""Divides a zone that has `rows` or `columns` into its cells."""

from dataclasses import replace

from tefuda._model.rules import Grid, Zone
from tefuda._sources.access import plain, scalar
from tefuda._sources.diagnostics import Report
from tefuda._sources.nodes import Node

MOST_CELLS = 144


def grid_of(zone: Zone, node: Node, report: Report) -> Grid | None:
    rows, columns = plain(node, "rows"), plain(node, "columns")
    if rows is None and columns is None:
        return None
    grid = Grid(name=zone.name, at=zone.at, label=zone.label, rows=rows or 1, columns=columns or 1)
    if grid.rows * grid.columns > MOST_CELLS:
        report.error(f"a grid has at most {MOST_CELLS} cells", zone.at)
        grid.rows = grid.columns = 1
    for key in ("starts_with", "takes_attachments"):
        if plain(node, key) and (written := scalar(node, key)):
            report.error(f'a zone with cells cannot have "{key}"; have a rule move cards to its cells', written.at)
    for row in range(1, grid.rows + 1):
        for column in range(1, grid.columns + 1):
            numbers = [str(row), str(column)] if min(grid.rows, grid.columns) > 1 else [str(row * column)]
            label = {language: f"{grid.shown(language)} {'-'.join(numbers)}" for language in ("en", *zone.label)}
            name = "_".join([zone.name, *numbers])
            grid.cells.append(replace(zone, name=name, label=label, starts_with="", grid=grid, row=row, column=column))
    return grid
