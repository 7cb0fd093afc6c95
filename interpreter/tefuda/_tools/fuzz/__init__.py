"""Finds holes in a game's rules, and shrinks each to a small example."""
