"""Turns the checked tree into sentences that a player can read, in English and Japanese."""

from tefuda._prose.cards import card_text, generated_text, keyword_text
from tefuda._prose.pieces import block_text, condition_text, limit_text, list_text, skills_text, value_text

__all__ = [
    "block_text",
    "card_text",
    "condition_text",
    "generated_text",
    "keyword_text",
    "limit_text",
    "list_text",
    "skills_text",
    "value_text",
]
