"""A designer's template is run, and a stranger's reads nothing outside its folder."""

import re

import pytest

from modding_helpers import run, run_json, write
from paper_helpers import pond, printed, text_of
from release_pages import DOCS
from tefuda._fronts.paper import typesetter
from tefuda._fronts.paper.templates import stage
from tefuda._sources.diagnostics import Error, Report


def refusal(folder, text):
    template = write(folder, "look/card.typ", text)
    [found] = run_json("print", pond(folder), "--out", folder / "a.pdf", "--template", template, status=1)[
        "diagnostics"
    ][:1]
    assert not (folder / "a.pdf").exists()
    return found


def test_a_new_template_can_be_changed_and_use_its_own_files(tmp_path):
    game, template = pond(tmp_path), tmp_path / "my look" / "card.typ"
    assert [run("print", game, "--new-template", template.parent).exit_code for _ in range(2)] == [0, 1]
    write(template.parent, "more/mark.typ", '#let mark = read("mark.txt")')
    write(template.parent, "more/mark.txt", "Lucky ")
    write(template.parent, "rulebook.typ", "#include 'unrelated.typ'")
    text = template.read_text(encoding="utf-8").replace("paint.on-band, card.name", "paint.on-band, mark + card.name")
    write(template.parent, template.name, f'\ufeff#import "more/mark.typ": mark\r\n{text}')
    pdf, said = printed(game, tmp_path / "a.pdf", "--template", template.parent)
    assert "Lucky Carp" in text_of(pdf) and "warning" not in said


def test_the_manuals_template_prints(tmp_path):
    [text] = re.findall(r"```typst\n(.*?)```", (DOCS / "printing.md").read_text(encoding="utf-8"), re.DOTALL)
    pdf, said = printed(pond(tmp_path), tmp_path / "a.pdf", "--backs", "--template", write(tmp_path, "t/a.typ", text))
    assert "Carp" in text_of(pdf) and "warning" not in said


def test_a_mistake_has_its_place(tmp_path):
    found = refusal(tmp_path, "// Mine.\n#let front(card, game) = card.nmae")
    assert (found["file"][-8:], found["line"], found["column"]) == ("card.typ", 2, 31) and "nmae" in found["message"]
    assert "#let front(card, game)" in refusal(tmp_path, "Hello")["message"]


@pytest.mark.parametrize("path", ["../secret.txt", "/../secret.txt", "ABSOLUTE", "link.txt", "linked/secret.txt"])
def test_no_file_outside_is_read(tmp_path, path):
    secret = write(tmp_path, "secret.txt", "swordfish")
    (tmp_path / "look").mkdir()
    (tmp_path / "look/link.txt").symlink_to(secret)
    (tmp_path / "look/linked").symlink_to(tmp_path)
    text = f'#let front(card, game) = read("{path.replace("ABSOLUTE", secret.as_posix())}")'
    assert "reads nothing outside" in refusal(tmp_path, text)["message"]


# These are only staged, so that even a failure asks for nothing over the network.
@pytest.mark.parametrize(
    "text",
    [
        '#import "@local/a:1.0.0": *',
        '#let name = "@local/a:1.0.0"\n#import name',
        '#import "a.typ".replace("a.typ", "@local/a:1.0.0"): *',
        '#import "a.txt": *',
        '#import "../outside.typ": *',
        '#import "link.typ": *',
        '#import "sub/inner.typ" as inner',
        '#include "@local/a:1.0.0"',
        '#eval("imp" + "ort 1")',
        '#dictionary(std).at("ev" + "al")',
        '#bibliography("a.yaml")',
        '#{ "\n// "; import "@local/a:1.0.0" }',
    ],
)
def test_no_code_outside_is_run(tmp_path, text):
    write(tmp_path, "look/sub/inner.typ", '#import "../a.typ": *')
    write(tmp_path, "look/a.typ", "#eval")
    (tmp_path / "look/link.typ").symlink_to(write(tmp_path, "outside.typ", ""))
    (tmp_path / "root").mkdir()
    with pytest.raises(Error, match="folder"):
        stage(write(tmp_path, "look/card.typ", text), tmp_path / "root", Report())


def test_a_game_names_no_template_outside_its_folder(tmp_path):
    write(tmp_path, "card.typ", "#let front(card, game) = []")
    result = run("print", pond(tmp_path, layout={"template": "../card.typ"}), "--out", tmp_path / "a.pdf")
    assert result.exit_code == 1 and "is outside the game's" in result.stderr


def test_an_endless_template_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(typesetter, "MAX_TYPESETTING_SECONDS", 0.3)
    text = "#let many = range(9999)\n#for a in many { for b in many { for c in many {} } }"
    assert "endless loop" in refusal(tmp_path, text)["message"]
