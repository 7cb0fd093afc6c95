"""The functions that carry out entries of the table of operations. Each takes the state first."""

from collections.abc import Callable
from typing import Any, TypeVar

from tefuda._model.operations import OPERATIONS

IMPLEMENTED: dict[str, Callable[..., Any]] = {}
_Function = TypeVar("_Function", bound=Callable[..., Any])


def implements(*names: str) -> Callable[[_Function], _Function]:
    def register(function: _Function) -> _Function:
        IMPLEMENTED.update({OPERATIONS[name].name: function for name in names})
        return function

    return register
