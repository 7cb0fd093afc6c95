"""The report's charts. Their words are HTML and their marks are placed in percent, so they fit any width."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tefuda._tools.lab.intervals import Json
from tefuda._tools.lab.markup import Html, tag
from tefuda._tools.lab.words import Words, value_of, value_text

_MOST_BARS, _MOST_TICKS = 30, 5


class Dot(NamedTuple):
    label: str
    figure: Json
    side: int = 0  # 1 or -1 colours it as clearly above or below the mark
    remark: str = ""


def dots(rows: Sequence[Dot], title: str, mark: float | None, say: Words, in_100: bool = True) -> Html:
    """A dot and its interval for each row. Differences between rates are given `in_100` games."""
    rows = [row for row in rows if row.figure["games"] and row.figure["low"] is not None]
    if not rows:
        return Html()
    is_rate, is_change = ("rate" in rows[0].figure), ("difference" in rows[0].figure)
    ends = [row.figure[end] for row in rows for end in ("low", "high")] + [mark] * (mark is not None)
    ticks = [0, 0.25, 0.5, 0.75, 1] if is_rate else _ticks(min(ends), max(ends))

    def x(value: float) -> str:
        return f"{100 * (value - ticks[0]) / (ticks[-1] - ticks[0]):.1f}%"

    scale = 100 if is_rate or (is_change and in_100) else 1
    spelt = [f"{round(scale * tick, 6):{'+' * (is_change and tick != 0)}g}".replace("-", "−") for tick in ticks]
    labels = (tag("text", text + "%" * is_rate, x=x(tick), y="13") for text, tick in zip(spelt, ticks, strict=True))
    rules = [_upright(x(tick), "tick") for tick in ticks] + ([] if mark is None else [_upright(x(mark), "mark")])
    axis = tag("div", tag("div", tag("small", title), tag("svg", *labels), css="plot"), css="row axis")
    return tag("figure", axis, *(_row(row, x, rules, say, in_100) for row in rows))


def _upright(x: str, css: str) -> Html:
    return tag("line", css=css, x1=x, x2=x, y1="0", y2="100%")


def _row(row: Dot, x: Callable[[float], str], rules: list[Html], say: Words, in_100: bool) -> Html:
    figure, look = row.figure, ("level", "high", "low")[row.side]
    basis = say("aside", text=say.span(figure, in_100), more=say.games(figure["games"]))
    bar = tag("line", css=look, x1=x(figure["low"]), x2=x(figure["high"]), y1="50%", y2="50%")
    dot = tag("circle", css=look, cx=x(value_of(figure)), cy="50%", r="5")
    return tag(
        "div",
        tag("div", row.label, tag("small", row.remark) if row.remark else "", css="label"),
        tag("div", tag("svg", *rules, bar, dot, aria_hidden="true"), css="plot"),
        tag("div", tag("b", value_text(figure, in_100)), tag("small", basis), css="value"),
        css="row",
    )


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose these."""
    rough = (high - low) / (_MOST_TICKS + 1) or 0.01
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    first = math.floor(low / step)
    return [step * each for each in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def lengths(histogram: list[Json], say: Words) -> Html:
    shortest, longest = histogram[0]["turns"], histogram[-1]["turns"]
    step = (longest - shortest) // _MOST_BARS + 1
    games = dict.fromkeys(range(shortest, longest + 1, step), 0)
    for each in histogram:
        games[each["turns"] - (each["turns"] - shortest) % step] += each["games"]
    width, bars, labels = 100 / len(games), [], []
    for index, (start, count) in enumerate(games.items()):
        turns = str(start) if step == 1 else say("span", low=start, high=start + step - 1)
        height = 100 * count / max(games.values())
        box = {"x": width * (index + 0.08), "width": width * 0.84, "y": 100 - height, "height": height}
        hint = tag("title", f"{turns}: {say.games(count)}")
        bars.append(tag("rect", hint, **{name: f"{value:.2f}%" for name, value in box.items()}))
        if index % (len(games) // (2 * _MOST_TICKS - 2) + 1) == 0:
            labels.append(tag("text", f"{start:,}", x=f"{width * (index + 0.5):.2f}%", y="14"))
    return tag("figure", tag("svg", *bars, css="bars"), tag("svg", *labels), tag("small", say("turns")), css="lengths")
