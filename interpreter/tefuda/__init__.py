"""Card games as data: load a game, start a match, and play its moves."""

from tefuda._api.public import Decision, Game, Match, Move, load
from tefuda._runtime.faults import Fault
from tefuda._sources.diagnostics import Diagnostic, Error

__all__ = ["Decision", "Diagnostic", "Error", "Fault", "Game", "Match", "Move", "load"]
