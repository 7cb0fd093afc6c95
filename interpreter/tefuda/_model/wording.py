"""How a game says that its events, zones and terms read on a card. None of it changes play."""

import re
from dataclasses import dataclass, field

# `{name}`, or `{name: noun}`.
HINTED_SLOT = re.compile(r"\{\s*(\w+)\s*(?:[:：]\s*([^{}]*?))?\s*\}")


@dataclass(frozen=True)
class Phrasebook:
    sections: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)  # by section, name and language
    played: frozenset[str] = frozenset()  # events after which a card's skill is simply what the card does

    def said(self, section: str, name: str, language: str) -> str:
        return self.sections.get(section, {}).get(name, {}).get(language, "")


def has_japanese(text: str) -> bool:
    """Outside its slots, whose names may be in any script."""
    return bool(re.search("[ぁ-ヿ一-鿿]", HINTED_SLOT.sub("", text)))
