"""Each export is read back as its program would read it. A card's picture is a plain colour, to know it by."""

import hashlib
import io
import json
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from modding_helpers import run, run_json, write
from paper_helpers import picture, pond

PLAIN = """
#let front(card, game) = rect(width: 100%, height: 100%, fill: rgb(card.stats.size.raw, 0, 0))
#let back(game) = rect(width: 100%, height: 100%, fill: rgb(0, 0, 200))
"""
BACK = (0, 0, 200)
ODD = 'R&D <"1"> 鯉\x07'


def exported(folder, to, *flags, cards=(), **more):
    write(folder, "pond/look/plain.typ", PLAIN)
    game = pond(folder, *cards, layout={"template": "look/plain.typ"}, **more)
    run_json("export", game, "--to", to, "--out", folder / "out", *flags)
    return folder / "out"


def colour(image):
    return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


def test_png_faces_have_safe_names_and_a_true_size(tmp_path):
    cards = [{"name": name, "size": 10 + n} for n, name in enumerate(["../up", "CON", "koi", "back"])]
    out = exported(tmp_path, "png", "--backs", cards=cards)
    listed = json.loads((out / "cards.json").read_bytes())
    files = ["Carp.png", "Koi.png", "_up.png", "_CON.png", "koi (2).png", "back (2).png"]
    assert [card["file"] for card in listed] == files
    images = [Image.open(out / file) for file in [*files, "back.png"]]
    assert [colour(image) for image in images] == [*((n, 0, 0) for n in (3, 5, 10, 11, 12, 13)), BACK]
    assert images[0].size == (744, 1039) and images[0].info["dpi"] == pytest.approx((300, 300), abs=0.1)


def test_an_export_replaces_only_its_own_files(tmp_path):
    write(tmp_path, "out/Koi.png", "mine")
    exported(tmp_path, "png")
    out = exported(tmp_path, "png", cards=[{"name": "Koi", "size": 9}])
    assert [file.read_text() for file in out.glob("*.bak")] == ["mine"]
    assert colour(Image.open(out / "Koi.png")) == (9, 0, 0)

    art = write(tmp_path, "pond/art/Koi.png", picture())
    result = run(
        "export", pond(tmp_path, {"name": "Koi", "image": "art/Koi.png"}), "--card", "Koi", "--out", art.parent
    )
    assert result.exit_code == 1 and art.read_bytes() == picture()


def test_tabletop_simulator_cuts_each_card_from_its_sheet(tmp_path):
    cards = [{"name": f"Fry {n}", "size": 100 + n} for n in range(36)]
    deck = {"main": ["2x Koi", *(card["name"] for card in cards)], "spare": ["Carp"]}
    out = exported(tmp_path, "tts", "--deck", "Big", cards=cards, decks={"Big": deck})
    main, spare = json.loads((out / "Big.json").read_bytes())["ObjectStates"]
    assert (main["Name"], spare["Name"], len(main["CustomDeck"])) == ("DeckCustom", "Card", 2)
    assert main["DeckIDs"] == [card["CardID"] for card in main["ContainedObjects"]] and len(main["DeckIDs"]) == 38
    sheets = {file.as_uri(): Image.open(file) for file in out.glob("*.png")}
    assert max(max(sheet.size) for sheet in sheets.values()) <= 4096 and (out / "Big.png").exists()

    def cut(holder, card_id):
        number, place = divmod(card_id, 100)
        told = holder["CustomDeck"][str(number)]
        sheet, columns, rows = sheets[told["FaceURL"]], told["NumWidth"], told["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and sheet.mode == "RGB"
        assert sheet.getpixel((sheet.width - 9, sheet.height - 9)) == colour(sheets[told["BackURL"]]) == BACK
        row, column = divmod(place, columns)
        return sheet.getpixel((int((column + 0.5) * sheet.width / columns), int((row + 0.5) * sheet.height / rows)))[0]

    found = {card["Nickname"]: cut(main, card["CardID"]) for card in main["ContainedObjects"]}
    assert found == {"Koi": 5} | {card["name"]: card["size"] for card in cards}
    assert cut(spare, spare["CardID"]) == 3 and "Size: 3" in spare["Description"]


def test_sheets_can_be_on_the_web(tmp_path):
    out = exported(tmp_path, "tts", "--url", "https://example.invalid/cards/")
    [deck] = json.loads((out / "pond.json").read_bytes())["ObjectStates"]
    [sheet] = out.glob("sheet-*")
    assert deck["CustomDeck"]["1"]["FaceURL"] == f"https://example.invalid/cards/{sheet.name}"


def test_udonarium_finds_each_picture_by_its_digest(tmp_path):
    koi = {"name": "Koi", "size": 5, "label": {"ja": ODD}}
    archive = zipfile.ZipFile(
        exported(tmp_path, "udonarium", "--deck", "Shoal", "--language", "ja", cards=[koi]) / "Shoal.zip"
    )
    *pictures, last = archive.namelist()
    images = {hashlib.sha256(data := archive.read(name)).hexdigest(): Image.open(io.BytesIO(data)) for name in pictures}
    stack = ElementTree.fromstring(archive.read(last))
    assert (last, stack.tag, stack.findtext("data[@name='card-stack']/*/data[@name='name']")) == (
        "data.xml",
        "card-stack",
        "Shoal",
    )

    def value(card, group, name):
        return card.findtext(f"data[@name='card']/data[@name='{group}']/data[@name='{name}']")

    cards = stack.findall("node[@name='cardRoot']/card")
    found = [(value(card, "common", "name"), colour(images[value(card, "image", "front")])[0]) for card in cards]
    assert found == [("Carp", 3)] * 3 + [(ODD.replace("\x07", " "), 5)]
    assert {(card.get("state"), colour(images[value(card, "image", "back")])) for card in cards} == {("1", BACK)}
