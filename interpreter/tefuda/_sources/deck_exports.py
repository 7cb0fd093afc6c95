"""Rewrites as ordinary lines the exports that keep their cards in comments or in XML."""

import html
import re

_COMMENTED_CARD = re.compile(r"#(\s*)(\d+x \(\d+\) .+)")
_DECK_CODE = re.compile(r"[A-Za-z0-9+/]{16,}={0,2}")
_XML_CARD = re.compile(r"<Cards\s([^<>]*)>")
_ATTRIBUTE = re.compile(r'\b(\w{1,20})="([^"]*)"')
_ASIDE = "Sideboard: "


def ordinary_lines(lines: list[str]) -> list[str]:
    """Each line stays in its place, so that messages can point to it."""
    if any(line.startswith("<Deck") for line in lines[:3]):
        return [_from_xml(line) for line in lines]
    # Among ordinary lines, a card in a comment is one that was taken out.
    only_comments = all(not line or line.startswith("#") or _DECK_CODE.fullmatch(line) for line in lines)
    if only_comments and any(map(_COMMENTED_CARD.match, lines)):
        return [_from_comment(line) for line in lines]
    return lines


def _from_xml(line: str) -> str:
    """As Magic Online writes a .dek file."""
    if not (tag := _XML_CARD.search(line)):
        return ""
    card = {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(tag[1])}
    return f"{_ASIDE * (card.get('Sideboard') == 'true')}{card.get('Quantity', '1')}x {card.get('Name', '')}"


def _from_comment(line: str) -> str:
    """As Hearthstone writes a list. It indents the cards of a sideboard."""
    card = _COMMENTED_CARD.match(line)
    return _ASIDE * (len(card[1]) > 1) + card[2] if card else ""
