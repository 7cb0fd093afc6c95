"""`tefuda new` makes games and packs that work, and never harms what is already there."""

import json
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml

import tefuda
from release_pages import run
from tefuda._sources.bundled import bundled_games
from tefuda._tools import scaffold

BARE = """
format: 1
game: bare
players: 2
enums: {size: [small, large]}
card_types:
  pebble: {stats: {size: size, weight: number, smooth: truth, tags: list of text}}
zones: {pocket: {seen_by: owner}}
phases: {main: {actions: [end]}}
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def made(*words):
    """The commands that `new` proposes, by their first word."""
    result = run("new", *words)
    assert result.exit_code == 0, result.output
    commands = [shlex.split(line)[1:] for line in result.stdout.splitlines() if line.startswith("  tefuda ")]
    return {command[0]: command for command in commands}


def answer(*words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "name", ["grove", "no", "7", "森の決闘", "deep/er/My Game", "a: #b's {{game}}", "cards", "digiko", "-x"]
)
def test_a_game_checks_and_passes_by_the_printed_commands(name):
    commands = made("--", name)
    assert answer(*commands["check"]) == {"ok": True, "diagnostics": []}
    assert answer(*commands["test"])["passed"] > 1
    game = tefuda.load(commands["check"][1])
    assert game.name == Path(name).name and len(game.decks) == 2
    assert Path(name, f"{game.name}.yaml").is_file()


def test_a_game_fuzzes_clean():
    made("grove")
    assert answer("fuzz", "grove", "--games", 60)["findings"] == []


@pytest.mark.usefixtures("loaded_once")
@pytest.mark.parametrize("game", bundled_games())
def test_a_pack_for_each_bundled_game(game):
    commands = made("extra", "--pack-for", game)
    assert answer(*commands["check"]) == {"ok": True, "diagnostics": []}
    assert answer(*commands["test"])["passed"] == 1
    assert len(tefuda.load(game, ["extra"]).cards) == len(tefuda.load(game).cards) + 1


@pytest.mark.parametrize("name", ["no", "3x 夏", "packs/a: #b"])
def test_a_pack_for_a_path_moves_with_its_game(name, tmp_path):
    made("old/grove")
    made(f"old/{name}", "--pack-for", "old/grove/grove.yaml")
    Path("old").rename("new")
    assert answer("check", "new/grove", "--pack", f"new/{name}")["diagnostics"] == []
    assert answer("test", f"new/{name}")["passed"] == 1


def test_two_packs_load_together_and_bring_decks():
    made("one", "--pack-for", "digiko")
    made("two", "--pack-for", "digiko")
    decks = tefuda.load("digiko", ["one", "two"]).decks
    assert "one sample" in decks["one sample deck"] and "two sample" in decks["two sample deck"]


def test_a_pack_for_a_game_with_no_cards_yet():
    Path("bare.yaml").write_text(BARE)
    made("extra", "--pack-for", "bare.yaml")
    [card] = tefuda.load("bare.yaml", ["extra"]).cards
    assert card["type"] == "pebble" and card["size"] == "small"
    assert answer("test", "extra")["passed"] == 1


@pytest.mark.parametrize("flags", [[], ["--pack-for", "digiko"]], ids=["game", "pack"])
def test_each_file_fits_the_schema_that_it_names(flags):
    made("no", *flags)
    files = list(Path("no").rglob("*.yaml"))
    named = set()
    for file in files:
        text = file.read_text(encoding="utf-8")
        schema = file.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_bytes()))
        named.add(schema.resolve())
    settings = json.loads(Path("no/.vscode/settings.json").read_bytes())
    assert len(files) >= 2 and named == {Path("no", each).resolve() for each in settings["yaml.schemas"]}
    assert Path("no/.editorconfig").is_file()


def test_an_empty_folder_is_filled(monkeypatch):
    Path("grove").mkdir()
    monkeypatch.chdir("grove")
    assert answer(*made(".")["check"])["ok"] and Path("grove.yaml").is_file()


@pytest.mark.parametrize("flags", [[], ["--pack-for", "leduc"]], ids=["game", "pack"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("full", "already exists"),
        ("full/notes.txt", "already exists"),
        ("dangling", "already exists"),
        (".", "already exists"),
        ("full/notes.txt/below", "cannot be made"),
        ("new/" + "n" * 300, "cannot be made"),
        ("new/" + "n" * 245, "cannot be written"),
        ("game.yaml", "looks like a file"),
        ("a\nb", "cannot be a name"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_changes_nothing(name, cause, flags):
    Path("full").mkdir()
    Path("full/notes.txt").write_text("mine")
    Path("dangling").symlink_to("nowhere")
    before = everything()
    result = run("new", name, *flags)
    assert result.exit_code == 1 and cause in result.stderr
    assert everything() == before


@pytest.mark.parametrize(
    ("game", "cause"), [("digko", 'did you mean "digiko"?'), ("strict.yaml", "Nothing is allowed")]
)
def test_no_pack_is_left_for_a_game_that_cannot_take_one(game, cause):
    Path("strict.yaml").write_text(BARE + "card_rules: {Nothing is allowed: card.weight != card.weight}\n")
    before = everything()
    result = run("new", "packs/extra", "--pack-for", game)
    assert result.exit_code == 1 and cause in result.stderr
    assert everything() == before


@pytest.mark.parametrize("folder", ["new/grove", "empty"])
def test_an_interruption_leaves_nothing(folder, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("empty").mkdir()
    monkeypatch.setattr(scaffold, "write_schemas", interrupt)
    with pytest.raises(KeyboardInterrupt):
        scaffold.new_game(Path(folder))
    assert everything() == {Path("empty"): False}


def test_a_renamed_folder_is_told_which_file_to_name(tmp_path):
    scaffold.new_game(tmp_path / "grove").parent.rename(tmp_path / "copy")
    with pytest.raises(tefuda.Error, match=r'name the game file in it, ".*grove\.yaml"'):
        tefuda.load(tmp_path / "copy")
