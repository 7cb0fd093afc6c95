"""Runs whole games and bots in C: the runtime in `runtime/`, a game's generated functions, and its tables."""
