"""Plays many games between bots and counts what happened."""
