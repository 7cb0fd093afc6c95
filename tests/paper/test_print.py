"""`tefuda print`, judged by the PDF that it writes."""

import pytest
import typst

from modding_helpers import run, run_json, write
from paper_helpers import MM, picture, placed, pond, printed, text_of
from tefuda._api.interface import load
from tefuda._fronts.paper import sheets
from tefuda._fronts.paper.faces import Faces
from tefuda._language.print_hints import CardSize, card_size

# Each side says what it is, from the card's own top left corner.
CORNERS = """
#let at-corner(word) = place(top + left, text(top-edge: "baseline", word))
#let front(card, game) = at-corner(card.name)
#let back(game) = at-corner("back")
"""


def places(page, *words):
    return [(x, y) for text, x, y in placed(page) if text in words]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_cards_are_true_to_size_and_backs_lie_behind_them(tmp_path, paper, width, height):
    flags = ["--deck", "Shoal", "--backs", "--paper", paper, "--template", write(tmp_path, "look/a.typ", CORNERS)]
    pdf, _ = printed(pond(tmp_path), tmp_path / "a.pdf", *flags)
    fronts, backs = pdf.pages
    assert [float(side) / MM for side in fronts.mediabox[2:]] == pytest.approx([width, height], abs=0.01)
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2
    wanted = [(left, top), (left + 63, top), (left + 126, top), (left, top + 88)]
    assert places(fronts, "Carp", "Koi") == [pytest.approx(each, abs=0.06) for each in wanted]
    assert places(backs, "back") == [pytest.approx((width - x - 63, y), abs=0.06) for x, y in wanted]


def test_backs_of_sideways_cards_have_their_tops_at_the_same_edge(tmp_path):
    game = pond(tmp_path, layout={"card_size": "88x63", "template": "look/a.typ"})
    write(tmp_path, "pond/look/a.typ", CORNERS)
    fronts, backs = printed(game, tmp_path / "a.pdf", "--card", "koi", "--backs")[0].pages
    [(x, y)], [(back_x, back_y)] = places(fronts, "Koi"), places(backs, "back")
    assert (x, y) == (10.5 + 63, 16.5) and (210 - back_x, back_y) == (x, y + 88)


def test_sizes():
    assert [card_size(text) for text in ("５９×８６", "2.5 x 3.5 in", "6,3x8,8cm")] == [
        (59, 86),
        (63.5, 88.9),
        (63, 88),
    ]
    assert [card_size(text) for text in ("63", "2.5x3.5", "63x8800", None)] == [None] * 4
    assert sheets.sheet_for("letter", CardSize(63.5, 88.9)).places == 9


def test_japanese_needs_no_font_of_the_machine(tmp_path, monkeypatch):
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **given: fonts(**given | {"include_system_fonts": False}))
    game = pond(tmp_path, {"name": "Eel", "text": {"ja": "鰻を1枚引く。"}}, {"name": "Łódź 🐟"})
    pdf, said = printed(game, tmp_path / "a.pdf", "--language", "ja")
    assert all(words in text_of(pdf).replace(" ", "") for words in ("錦鯉", "鰻を1枚引く。", "Łódź"))
    assert said.count("warning") == 1 and '"Łódź 🐟" prints "🐟" as a box' in said


def test_text_is_never_markup_and_never_clipped(tmp_path):
    code = '#read("/x") *a* $b$ <c> @d // e'
    long = " ".join(f"w{n}" for n in range(700))
    cards = {"name": "Long", "text": long}, {"name": "Code", "text": code}, {"name": "Full", "text": long[:900]}
    pdf, said = printed(pond(tmp_path, *cards), tmp_path / "a.pdf", *(f"--card={card['name']}" for card in cards))
    assert code in text_of(pdf) and long in text_of(pdf)
    [(x, y)] = [(x, y) for text, x, y in placed(pdf.pages[0]) if text.endswith("w699")]
    assert 10.5 < x < 10.5 + 63 and y < 16.5 + 88 - 12
    assert said.count("warning") == 1 and '"Long" has text that fits only at' in said


def test_pictures_are_printed_unless_ink_is_saved(tmp_path):
    write(tmp_path, "pond/art/eel.png", picture("red", (3000, 2000), "jpeg"))
    write(tmp_path, "pond/art/cut.png", picture()[:50])
    write(tmp_path, "secret.png", picture("blue"))
    names = {"Eel": "art/eel.png", "Cut": "art/cut.png", "Spy": "../../secret.png"}
    game = pond(tmp_path, *({"name": name, "image": image} for name, image in names.items()))
    pdf, said = printed(game, tmp_path / "a.pdf")
    [image] = [each.image for each in pdf.pages[0].images]
    assert image.size == (750, 500) and image.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)
    assert "is a damaged picture" in said and "is outside the game's" in said
    assert not printed(game, tmp_path / "b.pdf", "--save-ink")[0].pages[0].images


def test_only_what_has_changed_is_printed_again(tmp_path):
    def again(since, out, *cards, **more):
        game = pond(tmp_path, *cards, **more)
        told = run_json(
            "print", game, "--deck", "Shoal", "--out", tmp_path / out, *since and ["--since", tmp_path / since]
        )
        return told["cards"], told["outdated"]

    assert again("", "1.pdf") == ({"Carp": 3, "Koi": 1}, [])
    change, decks = {"name": "Koi", "size": 6}, {"Shoal": ["5x Carp", "Koi"]}
    assert again("1.pdf", "2.pdf", change, decks=decks) == ({"Carp": 2, "Koi": 1}, ["Koi"])
    assert again("2.pdf", "3.pdf", change) == ({}, []) and not (tmp_path / "3.pdf").exists()
    write(tmp_path, "pond/koi.png", picture())
    assert again("2.pdf", "2.pdf", change | {"image": "koi.png"}) == ({"Koi": 1}, ["Koi"])
    assert (tmp_path / "2.pdf.1.bak").exists()


def test_a_long_print_is_bound_in_order_and_the_same_each_time(tmp_path, monkeypatch):
    deck = write(tmp_path, "big.deck.txt", "47 Carp\n\nSpare\n1 Koi\n")
    monkeypatch.setattr(sheets, "CARDS_AT_ONCE", 27)
    flags = "--deck", deck, "--template", write(tmp_path, "look/a.typ", CORNERS)
    pdf, said = printed(pond(tmp_path), tmp_path / "a.pdf", *flags)
    assert "48 cards" in said and "At most 40 cards" in said
    assert [text for text, *_ in placed(pdf.pages[5])][:3] == ["Carp", "Carp", "Koi"]
    assert "6 / 6" in pdf.pages[5].extract_text()
    assert "kept as" not in printed(pond(tmp_path), tmp_path / "a.pdf", *flags)[1]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_keyword_opens_one_line(language):
    rules = load("duel").rules
    faces = Faces(rules, language)
    for card in rules.cards.values():
        face = faces.of(card)
        bold = "".join(each["keyword"] for each in face["paragraphs"]).replace(" ", "")
        assert [bold.count(each.replace(" ", "")) for each in face["keywords"]] == [1] * len(card.keywords)
        plain = [each["text"].lstrip("【") for each in face["paragraphs"] if not each["keyword"]]
        assert not any(line.startswith(f"{each.split()[0]}】") for line in plain for each in face["keywords"])


def test_a_word_fits_in_a_playing_cards_corner(tmp_path):
    pdf, said = printed("hanabi", tmp_path / "a.pdf", "--card", "Y1")
    assert text_of(pdf).count("Yellow") == 3 and "warning" not in said  # its name, and two corners


def test_playing_cards_have_their_pips(tmp_path):
    pdf, said = printed("hearts", tmp_path / "a.pdf", "--card", "7H", "--card", "QS")
    assert [text_of(pdf).count(sign) for sign in "♥♠"] == [7 + 2, 1 + 2] and "warning" not in said


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--deck Shol", 1, 'did you mean "Shoal"?'),
        ("--card Crap", 1, 'did you mean "Carp"?'),
        ("--since pond/pond.yaml", 1, "has no list of its cards"),
        ("--size 250x250", 1, "does not fit on a4 paper"),
        ("--size big", 2, "--size"),
        ("--paper a3", 2, "--paper"),
        ("--out pond/pond.yaml", 2, "--out"),
    ],
)
def test_mistakes(tmp_path, monkeypatch, flags, status, message):
    monkeypatch.chdir(tmp_path)
    result = run("print", pond(tmp_path), *flags.split())
    assert result.exit_code == status and message in result.stderr and not (tmp_path / "pond.pdf").exists()
