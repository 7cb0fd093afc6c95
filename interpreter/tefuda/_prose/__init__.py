"""Turns the checked tree into sentences that a player can read, in English and Japanese."""

from tefuda._prose.cards import card_text

__all__ = ["card_text"]
