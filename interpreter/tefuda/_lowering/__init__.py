"""Lowers a checked routine to verified IR, when a match first needs it."""
