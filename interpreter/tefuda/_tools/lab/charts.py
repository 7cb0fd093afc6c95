"""The report's charts, drawn by Altair as SVG whose words stay text."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import altair
import vl_convert

from tefuda._tools.lab.intervals import Json

_alt: Any = altair  # its chained calls have no useful types
_WIDTH = 600
_INK, _GRID = "#4a5160", "#e6e8ec"
_PLAIN, _ABOVE, _BELOW = "#5b6b86", "#c2571a", "#1f74b8"
_MOST_BARS = 40
_FONT = "Helvetica, Arial, sans-serif"


class Dot(NamedTuple):
    label: str
    figure: Json
    side: int = 0  # 1 or -1 colours it as clearly above or below the mark


def dots(rows: Sequence[Dot], title: str, mark: float | None, signed: bool = False) -> str:
    """A dot and its interval for each row. `signed` is for differences, in percentage points."""
    scale = 100 if signed else 1
    values = [
        {"label": label, "side": side, "value": scale * next(iter(figure.values()))}
        | {end: scale * figure[end] for end in ("low", "high")}
        for label, figure, side in rows
        if figure["games"]
    ]
    if not values:
        return ""
    span = _alt.Scale(nice=True) if signed else _alt.Scale(domain=[0, 1])
    axis = _alt.Axis(format="~f" if signed else "%", tickCount=8, labelFlush=False)
    base = _alt.Chart(_alt.Data(values=values)).encode(
        y=_alt.Y(
            "label:N",
            sort=None,
            title=None,
            axis=_alt.Axis(labelLimit=280, minExtent=160, ticks=False, labelPadding=8),
        ),
        color=_alt.Color("side:O", scale=_alt.Scale(domain=[-1, 0, 1], range=[_BELOW, _PLAIN, _ABOVE]), legend=None),
    )
    layers = [
        base.mark_rule(strokeWidth=2).encode(x=_alt.X("low:Q", title=title, scale=span, axis=axis), x2="high:Q"),
        base.mark_circle(size=80, opacity=1).encode(x="value:Q"),
    ]
    if mark is not None:
        line = _alt.Chart(_alt.Data(values=[{"mark": mark}])).mark_rule(strokeDash=[4, 3], color=_INK)
        layers.insert(0, line.encode(x="mark:Q"))
    return _svg(_alt.layer(*layers).properties(width=_WIDTH, height=_alt.Step(24)))


def lengths(histogram: list[Json]) -> str:
    if not histogram:
        return ""
    shortest, longest = histogram[0]["turns"], histogram[-1]["turns"]
    step = (longest - shortest) // _MOST_BARS + 1
    bars: dict[int, int] = {}
    for each in histogram:
        start = each["turns"] - (each["turns"] - shortest) % step
        bars[start] = bars.get(start, 0) + each["games"]
    values = [{"from": at - 0.42, "to": at + step - 0.58, "games": games} for at, games in bars.items()]
    span = _alt.Scale(domain=[shortest - 1, longest + step], nice=False)
    chart = _alt.Chart(_alt.Data(values=values)).mark_rect(color=_PLAIN)
    chart = chart.encode(
        x=_alt.X("from:Q", title="Turns", scale=span, axis=_alt.Axis(tickMinStep=1, format="d", grid=False)),
        x2="to:Q",
        y=_alt.Y("games:Q", title="Games", axis=_alt.Axis(tickMinStep=1, tickCount=5)),
        y2=_alt.datum(0),
    )
    return _svg(chart.properties(width=_WIDTH + 100, height=170))


def _svg(chart: Any) -> str:
    styled = chart.configure(font=_FONT, background="white").configure_view(stroke=None)
    styled = styled.configure_axis(
        labelFontSize=12,
        titleFontSize=12,
        titleFontWeight="normal",
        titlePadding=8,
        labelColor=_INK,
        titleColor=_INK,
        gridColor=_GRID,
        tickColor=_GRID,
        domain=False,
    )
    svg = vl_convert.vegalite_to_svg(styled.to_dict(validate=False), allowed_base_urls=[])
    # Inside a page, SVG needs no namespaces.
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", svg, count=2)
