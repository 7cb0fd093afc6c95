"""Parses a game, resolves its names and checks its types, giving the typed IR."""
