"""The public objects: games, matches and moves, with their positions and saves."""
