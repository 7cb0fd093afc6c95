"""Builds HTML in which all text is escaped unless it is already markup."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Text that is safe to put in the page as it is."""


def join(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def tag(name: str, *parts: str, css: str = "", **attributes: str) -> Html:
    """An underscore in an attribute's name stands for a hyphen."""
    given = {"class": css} | attributes
    written = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in given.items() if value)
    return Html(f"<{name}{written}>{join(parts)}</{name}>" + "\n" * (name in ("tr", "p", "li", "section")))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """The first cell of a row heads it. Each other cell knows its column, for a screen too narrow for a grid."""
    head = tag("thead", tag("tr", *(tag("th", text) for text in heads)))
    body = [
        tag(
            "tr",
            tag("th", first),
            *(tag("td", cell, data_head=text) for text, cell in zip(heads[1:], rest, strict=True)),
        )
        for first, *rest in rows
    ]
    return tag("table", head, tag("tbody", *body)) if body else Html()
