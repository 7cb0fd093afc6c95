"""Writes a term out in full, for tools that take an expression apart."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from tefuda._model import tree


@lru_cache(maxsize=1024)
def inlined(use: tree.TermUse) -> tree.Expr:
    """Its body, with each argument in place of its parameter. Terms inside it stay as they are."""
    values = {param: arg for param, arg in zip(use.params, use.args, strict=True) if param}
    body: tree.Expr = _substituted(use.body, values) if values else use.body
    return body


def _substituted(part: Any, values: dict[tree.Local, tree.Expr]) -> Any:
    if isinstance(part, tree.Name):
        return values.get(part.local, part)
    if isinstance(part, tree.Expr | tree.Phrase):
        return replace(part, **{each.name: _substituted(getattr(part, each.name), values) for each in fields(part)})
    if type(part) is tuple:
        return tuple([_substituted(each, values) for each in part])
    if type(part) is dict:
        return {key: _substituted(each, values) for key, each in part.items()}
    return part
