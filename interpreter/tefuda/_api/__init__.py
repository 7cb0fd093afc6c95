"""Games, matches and moves, with their positions and saves.

There are two ways in: `interface` for tefuda's own tools and fronts, and `public` for everyone else.
"""
