"""A small game and pictures to print, and ways to read what was printed."""

import io
import json

from PIL import Image
from pypdf import PdfReader

from modding_helpers import run, write

MM = 72 / 25.4
# It has no layout hints and no labels.
GAME = """\
format: 2
game: pond
players: 2
cards: [cards]
printed: {text: text}
card_types: {fish: {stats: {size: number}}}
keywords: {shy: {}}
zones:
  deck: {seen_by: nobody, starts_with: chosen_deck}
  reeds: {seen_by: owner, starts_with: chosen_deck, section: spare}
deck_rules: {At most 40 cards: count(cards) <= 40}
phases: {main: {actions: [end]}}
rules:
  biggest: |
    when turn ends if any(your.deck where it.size > 0 and it has shy): win you
"""
FISH = [{"name": "Carp", "size": 3, "keywords": ["shy"]}, {"name": "Koi", "size": 5, "label": {"ja": "錦鯉"}}]


def pond(folder, *cards, layout=None, decks=None):
    """Cards of the same name take the place of the usual two."""
    cards = {card["name"]: {"size": 1} | card for card in (*FISH, *cards)}
    decks = {"Shoal": ["3x Carp", "Koi"]} | (decks or {})
    text = json.dumps({"cards": list(cards.values()), "decks": decks}, ensure_ascii=False, indent=1)
    write(folder, "pond/cards/fish.yaml", text)
    return write(folder, "pond/pond.yaml", GAME + (f"layout: {json.dumps(layout)}\n" if layout else ""))


def picture(colour="teal", size=(60, 40), kind="png", **options):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def printed(game, out, *flags):
    """The PDF, and what the command said."""
    result = run("print", game, "--out", out, *flags)
    assert result.exit_code == 0, result.output
    return PdfReader(io.BytesIO(out.read_bytes())), result.output


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def placed(page):
    """Each piece of text, with where it starts, in mm from the top left corner."""
    found = []

    def note(text, outer, inner, *_):
        x, y = (inner[4] * outer[n] + inner[5] * outer[n + 2] + outer[n + 4] for n in (0, 1))
        if text.strip():
            found.append((text.strip(), round(x / MM, 1), round((float(page.mediabox.height) - y) / MM, 1)))

    page.extract_text(visitor_text=note)
    return found
