"""Reads files into plain values that remember their position."""
