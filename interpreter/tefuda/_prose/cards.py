"""The text of a card."""

from tefuda._model.rules import Card, Rules


def card_text(rules: Rules, card: Card, language: str, keywords: bool = True) -> str:
    """Its written `text`, or else its keywords and skills, a paragraph to a line."""
    names = [rules.keywords[name].shown(language) for name in card.keywords if keywords]
    return str(card.printed("text", language) or "\n".join([*names, *card.text.splitlines()]))
