"""Plain text for the terminal, in which a card's name is never markup or a control code."""

import shutil
import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len


def printable(text: str) -> str:
    return "".join(" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns are words and the rest are figures. The first row heads them."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column < left else gap + cell

    return "\n".join("  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in cells)


def wrapped(heading: str, items: Sequence[str]) -> list[str]:
    """A list after a heading, broken between items to fit the terminal."""
    width = shutil.get_terminal_size().columns
    margin = " " * (len(heading) - len(heading.lstrip()) + 6)
    lines = [heading]
    for number, item in enumerate(items, 1):
        item += "," * (number < len(items))
        if cell_len(lines[-1]) + 1 + cell_len(item) < width:
            lines[-1] += f" {item}"
        else:
            lines.append(margin + item)
    return lines
