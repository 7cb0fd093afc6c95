"""Generates Python from the IR, one routine at a time, when a match first needs it."""
