"""A card's picture is found from the file that names it, and only inside the game's and packs' folders."""

import struct

import pytest

import tefuda
from modding_helpers import STATS, run, run_json, write
from paper_helpers import picture, pond
from tefuda._api.interface import load
from tefuda._sources.pictures import read_picture


def pack(folder, image, name="pack/cards.yaml"):
    write(folder, name, f"cards:\n  - name: Wolf\n    image: {image}\n    " + STATS.replace(", ", "\n    "))
    return folder / "pack"


def shown(*packs, card="Wolf"):
    return read_picture(load("digiko", packs).rules.cards[card].picture)


def warnings(folder):
    return [(each["line"], each["message"]) for each in run_json("check", "digiko", "--pack", folder)["diagnostics"]]


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_a_picture_is_known_by_its_contents(tmp_path, kind):
    write(tmp_path, "pack/art/wolf.png", data := picture(kind=kind))
    assert shown(pack(tmp_path, "art/wolf.png"))[1:] == (data, f"image/{kind}")


@pytest.mark.parametrize("written", ["../art/wolf.png", "art/wolf.png", r"art\wolf.png", "./art//wolf.png"])
def test_a_name_counts_from_its_file_or_from_the_pack(tmp_path, written):
    path = write(tmp_path, "pack/art/wolf.png", picture())
    assert shown(pack(tmp_path, written, "pack/sets/cards.yaml")).path == path.resolve()


@pytest.mark.parametrize("header", ["image", "Image ", "Picture", "画像"])
def test_a_sheet_gives_pictures_to_cards_of_the_game(tmp_path, header):
    path = write(tmp_path, "pack/金魚.png", picture())
    write(tmp_path, "pack/art.replace.csv", f"name,{header}\nGoldfish Kinako, 金魚.png\nCandy Apple Suzu,-\n")
    assert shown(tmp_path / "pack", card="Goldfish Kinako").path == path.resolve()
    assert warnings(tmp_path / "pack") == []


HUGE = picture()[:16] + struct.pack(">II", 30_000, 30_000) + picture()[24:]
FAULTS = {
    "../outside.png": "is outside the game's and packs' folders",
    "ABSOLUTE": "is outside the game's and packs' folders",
    "link.png": "is a link that leads outside",
    "linked/outside.png": "is a link that leads outside",
    "https://example.invalid/wolf.png": "is not fetched",
    "Wolf": 'does not exist; did you mean "wolf.png"?',
    "cards.yaml": "is not a PNG, JPEG, GIF or WebP picture",
    "cut.png": "is a damaged picture",
    "huge.png": "has 30,000 by 30,000 pixels, over the limit of 40 million",
    "heavy.png": "limit of 16 MB",
    ".": "is a folder",
    '"a\\0b/c.png"': "",
    "[a.png, b.png]": "a picture is the name of one file",
}


def test_a_picture_that_cannot_be_shown_is_a_warning(tmp_path):
    outside = write(tmp_path, "outside.png", picture())
    files = {"wolf": picture(), "cut": picture()[:12], "huge": HUGE, "heavy": picture() + bytes(2**24)}
    for name, data in files.items():
        write(tmp_path, f"pack/{name}.png", data)
    (tmp_path / "pack/link.png").symlink_to(outside)
    (tmp_path / "pack/linked").symlink_to(tmp_path)
    cards = [f"  - {{name: Card {n}, {STATS}, image: {each}}}\n" for n, each in enumerate(FAULTS)]
    file = write(tmp_path, "pack/cards.yaml", "cards:\n" + "".join(cards).replace("ABSOLUTE", str(outside)))
    found = warnings(file)
    assert [line for line, _ in found] == list(range(2, len(FAULTS) + 2))
    assert [text for (_, text), wanted in zip(found, FAULTS.values(), strict=True) if wanted not in text] == []


def test_a_stat_named_image_stays_a_stat(tmp_path):
    write(tmp_path, "pack/wolf.png", picture())
    text = f"printed: {{image: number}}\ncards: [{{name: Wolf, image: 7, picture: wolf.png, {STATS}}}]"
    file = write(tmp_path, "pack/cards.yaml", text)
    card = tefuda.load("digiko", [file]).cards[-1]
    assert (card["image"], card["picture"], shown(file).media_type) == (7, "wolf.png", "image/png")


def test_a_column_that_is_only_like_image_is_still_a_note(tmp_path):
    file = write(tmp_path, "cards.yaml", f"cards: [{{name: Wolf, images: 3, {STATS}}}]")
    assert warnings(file) == [(1, 'digiko has no stat "images", so this is ignored')]


def test_exported_cards_keep_their_pictures(tmp_path):
    path = write(tmp_path, "pond/art/koi.png", picture())
    game, sheet = pond(tmp_path, {"name": "Koi", "image": "art/koi.png"}), tmp_path / "all.replace.csv"
    run("cards", game, "--export", sheet)
    named = load(game, [sheet]).rules.cards["Koi"].picture
    assert named.at.file.endswith(sheet.name) and named.find() == path.resolve()


def test_a_save_opens_without_the_pictures(tmp_path):
    write(tmp_path, "pack/art.replace.csv", "name,image\nJS,jack.png\n")
    saving = "--pack", tmp_path / "pack", "--bot", "random", "--bot", "random", "--save", tmp_path / "a.json"
    assert run("play", "leduc", *saving).exit_code == 0
    (tmp_path / "pack/art.replace.csv").unlink()
    assert run_json("replay", tmp_path / "a.json")["diagnostics"] == []
