"""The report's charts, drawn by leather as SVG whose words stay text. `page.css` gives them their look.

leather is plain Python. Renderers built on a JavaScript engine reserve tens of gigabytes of address space,
and abort the process where `ulimit -v` refuses that.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, tostring

import leather  # type: ignore[import-untyped]
from rich.cells import cell_len, set_cell_size

from tefuda._tools.lab.intervals import Json

_WIDTH, _ROW_HEIGHT, _AXIS_HEIGHT, _HISTOGRAM_HEIGHT = 680, 24, 52, 170
_CELL_WIDTH, _LEAST_LABEL_WIDTH, _MOST_LABEL_CELLS = 7, 130, 40
_MOST_BARS, _MOST_TICKS = 40, 12
_CONTROLS = re.compile(r"[\x00-\x1f]")


class Dot(NamedTuple):
    label: str
    figure: Json
    side: int = 0  # 1 or -1 colours it as clearly above or below the mark


def dots(rows: Sequence[Dot], title: str, mark: float | None, signed: bool = False) -> str:
    """A dot and its interval for each row. `signed` is for differences, in percentage points."""
    rows = [row for row in reversed(rows) if row.figure["games"]]
    if not rows:
        return ""
    ends = [100 * row.figure[end] for row in rows for end in ("low", "high")]
    labels = _Labels([_shortened(row.label) for row in rows])
    chart = leather.Chart()
    chart.add_x_scale(*((min(-1, *ends), max(1, *ends)) if signed else (0, 100)))
    chart.add_x_axis(name=title, tick_formatter=lambda tick, *_: f"{float(tick):g}{'' if signed else '%'}")
    # By number, since two rows may have one label.
    chart.set_y_scale(leather.Ordinal(range(len(rows))))
    chart.set_y_axis(labels)
    chart.add_series(leather.Series([(0, 0)]), _Intervals(rows, mark))
    return _svg(chart, _WIDTH + labels.width, _ROW_HEIGHT * len(rows))


def lengths(histogram: list[Json]) -> str:
    if not histogram:
        return ""
    shortest, longest = histogram[0]["turns"], histogram[-1]["turns"]
    step = (longest - shortest) // _MOST_BARS + 1
    bars = dict.fromkeys(range(shortest, longest + 1, step), 0)
    for each in histogram:
        bars[each["turns"] - (each["turns"] - shortest) % step] += each["games"]
    names = [str(start) if step == 1 else f"{start}–{start + step - 1}" for start in bars]
    chart = leather.Chart()
    chart.add_x_axis(ticks=names[:: len(names) // _MOST_TICKS + 1], name="Turns")
    chart.add_y_scale(0, max(4, *bars.values()))
    chart.add_y_axis(name="Games", tick_formatter=lambda tick, *_: "" if tick % 1 else f"{int(tick):,}")
    chart.add_columns(list(zip(names, bars.values(), strict=True)))
    return _svg(chart, _WIDTH + _LEAST_LABEL_WIDTH, _HISTOGRAM_HEIGHT)


def _shortened(label: str) -> str:
    label = _CONTROLS.sub(" ", label)
    return label if cell_len(label) <= _MOST_LABEL_CELLS else set_cell_size(label, _MOST_LABEL_CELLS - 1) + "…"


class _Labels(leather.Axis):  # type: ignore[misc]
    """leather's own axis takes all letters to be equally wide, which cuts Japanese names off."""

    def __init__(self, labels: Sequence[str]) -> None:
        super().__init__(tick_formatter=lambda row, *_: labels[row])
        self.width = max(_LEAST_LABEL_WIDTH, _CELL_WIDTH * max(map(cell_len, labels)))

    def estimate_label_margin(self, scale: Any, orient: str) -> int:
        return self.width


class _Intervals(leather.Shape):  # type: ignore[misc]
    def __init__(self, rows: Sequence[Dot], mark: float | None) -> None:
        self._rows, self._mark = rows, mark

    def validate_series(self, series: Any) -> None:
        """It draws its own rows."""

    def to_svg(self, width: float, height: float, x_scale: Any, y_scale: Any, series: Any, palette: Any) -> Element:
        def x(share: float) -> str:
            return str(x_scale.project(100 * share, 0, width))

        def marks() -> Iterator[Element]:
            if self._mark is not None:
                yield Element("line", {"class": "mark"}, x1=x(self._mark), x2=x(self._mark), y1="0", y2=str(height))
            for number, (_, figure, side) in enumerate(self._rows):
                y, look = str(y_scale.project(number, height, 0)), {"class": ("level", "high", "low")[side]}
                yield Element("line", look, x1=x(figure["low"]), x2=x(figure["high"]), y1=y, y2=y)
                yield Element("circle", look, cx=x(next(iter(figure.values()))), cy=y, r="4")

        group = Element("g")
        group.extend(list(marks()))
        return group


def _svg(chart: Any, width: int, height: int) -> str:
    margin = width * leather.theme.margin
    height += _AXIS_HEIGHT
    # The view leaves out most of the margin that leather puts above and below.
    view = {"width": str(width), "height": str(height + 10), "viewBox": f"0 {margin - 10} {width} {height + 10}"}
    svg = Element("svg", view)
    svg.append(chart.to_svg_group(width, height + 2 * margin))
    for element in svg.iter():
        element.attrib = {name: re.sub(r"(\.\d\d)\d+$", r"\1", value) for name, value in element.items()}
    return tostring(svg, encoding="unicode")
