"""Builds HTML in which all text is escaped unless it is already markup."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Text that is safe to put in the page as it is."""


def join(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def tag(name: str, *parts: str, css: str = "") -> Html:
    attribute = f' class="{escape(css)}"' if css else ""
    return Html(f"<{name}{attribute}>{join(parts)}</{name}>" + "\n" * (name in ("tr", "p", "section")))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """The first cell of a row heads it."""
    head = tag("thead", tag("tr", *(tag("th", text) for text in heads)))
    body = [tag("tr", tag("th", first), *(tag("td", cell) for cell in rest)) for first, *rest in rows]
    return tag("div", tag("table", head, tag("tbody", *body)), css="scrolls") if body else Html()
