"""Card games as data: load a game, start a match, and play its moves."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Decision", "Diagnostic", "Error", "Fault", "Game", "Match", "Move", "load"]

if TYPE_CHECKING:
    from tefuda._api.public import Decision, Game, Match, Move, load
    from tefuda._runtime.faults import Fault
    from tefuda._sources.diagnostics import Diagnostic, Error
else:
    # Imported at first use, so that the command can take care of Ctrl-C before the engine loads.
    _HOMES = {"Diagnostic": "_sources.diagnostics", "Error": "_sources.diagnostics", "Fault": "_runtime.faults"}

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, '_api.public')}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
