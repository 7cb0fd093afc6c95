"""Runs a match: its state, decisions, events, knowledge and chance."""
