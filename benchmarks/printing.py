"""How long `tefuda print` takes, and how that grows with the cards, beside Typst alone on plain boxes of text.

Run: python benchmarks/printing.py [SIZE...]. Each figure is of a whole command, with its worker and its start-up.
No two cards are alike, and their text is made from their skills. The first size is also tried in other ways.
"""

import json
import sys
import tempfile
from pathlib import Path

from PIL import Image

from costs import cost_of
from scale import cards

PLAIN = """
#set page(margin: (x: 10.5mm, y: 16.5mm))
#grid(columns: (63mm,) * 3, rows: 88mm, inset: 4mm, stroke: 0.3pt, ..json("pack.yaml").cards.map(card => [
  *#card.name* \\ #card.skills
]))
"""


def measured(folder, *words):
    cost = cost_of(*words, folder=folder)
    return f"{cost.cpu_seconds:6.1f} CPU s {cost.seconds:6.1f} s {cost.megabytes:6.0f} MB"


def write_pack(folder, count, pictures=False):
    listed = cards(count)
    if pictures:
        grain = Image.merge("RGB", [Image.effect_noise((300, 200), 40) for _ in "RGB"]).resize((1500, 1000))
        for number, card in enumerate(listed):
            grain.paste("red", (0, 0, 8 * number + 8, 8))
            card["image"] = f"{number}.jpg"
            grain.save(folder / card["image"])
    (folder / "pack.yaml").write_text(json.dumps({"cards": listed}, indent=1))
    (folder / "all.deck.txt").write_text("\n".join(card["name"] for card in listed))


def main(sizes):
    for count in sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "plain.typ").write_text(PLAIN)
            tefuda, chosen = ("-m", "tefuda"), ("digiko", "--pack", "pack.yaml", "--deck", "all.deck.txt")
            runs = {
                "Typst alone, plain boxes": ("-c", "import typst; typst.compile('plain.typ', 'plain.pdf')"),
                "print": (*tefuda, "print", *chosen),
            }
            if count == sizes[0]:
                runs["print in Japanese"] = (*tefuda, "print", *chosen, "--language", "ja", "--out", "ja.pdf")
                runs["export to png"] = (*tefuda, "export", *chosen, "--to", "png")
                runs["print with 1500 by 1000 JPEGs"] = (*tefuda, "print", *chosen, "--out", "pictures.pdf")
            for title, words in runs.items():
                write_pack(folder, count, pictures="JPEG" in title)
                print(f"{count:6,} cards  {title:32}{measured(folder, *words)}", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [200, 2000])
