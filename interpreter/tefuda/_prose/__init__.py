"""Turns the checked tree into sentences that a player can read, in English and Japanese."""

from tefuda._prose.cards import card_text, generated_text, keyword_text
from tefuda._prose.drift import disagreement
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.pieces import (
    block_text,
    condition_text,
    limit_text,
    list_text,
    skills_text,
    unlabelled_in,
    value_text,
)
from tefuda._prose.reports import event_sentence, log_sentence

__all__ = [
    "Lexicon",
    "block_text",
    "card_text",
    "condition_text",
    "disagreement",
    "event_sentence",
    "generated_text",
    "keyword_text",
    "limit_text",
    "list_text",
    "log_sentence",
    "skills_text",
    "unlabelled_in",
    "value_text",
]
