"""The language server, driven by pygls's client over standard input and output."""

import asyncio
import shutil
import sys

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from modding_helpers import EXAMPLE, STATS, write
from tefuda._fronts.lsp.watching import registration
from tefuda._sources.bundled import ROOT, bundled_games

HEAD = "game: digiko\ncards:\n  - name: Toy\n" + "".join(f"    {each}\n" for each in STATS.split(", "))
SKILLS = HEAD + "    skills: |\n      "
PATIENCE = 60


class Editor:
    """In a text given to it, `§` marks the cursor."""

    def __init__(self):
        self.client, self.loop = LanguageClient("tests", "1"), asyncio.new_event_loop()
        self.version, self.opened, self.published = 0, set(), asyncio.Queue()
        self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self.published.put_nowait(params))
        self.registered = asyncio.Queue()
        self.client.feature(lsp.CLIENT_REGISTER_CAPABILITY)(lambda params: self.registered.put_nowait(params))
        self.wait(lambda: self.client.start_io(sys.executable, "-m", "tefuda", "lsp", "--stdio"))
        watching = lsp.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
        able = lsp.ClientCapabilities(lsp.WorkspaceClientCapabilities(did_change_watched_files=watching))
        self.wait(lambda: self.client.initialize_async(lsp.InitializeParams(able)))
        self.client.initialized(lsp.InitializedParams())

    def wait(self, start):
        async def finished():
            return await asyncio.wait_for(start(), PATIENCE)

        return self.loop.run_until_complete(finished())

    def type(self, path, text):
        self.version, uri, before = self.version + 1, path.as_uri(), text.partition("§")[0].split("\n")
        text = text.replace("§", "")
        if uri in self.opened:
            document = lsp.VersionedTextDocumentIdentifier(version=self.version, uri=uri)
            changes = [lsp.TextDocumentContentChangeWholeDocument(text)]
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, changes))
        else:
            self.opened.add(uri)
            item = lsp.TextDocumentItem(uri, "yaml", self.version, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        position = lsp.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        return {"text_document": lsp.TextDocumentIdentifier(uri), "position": position}

    def problems(self, path, text):
        self.type(path, text)
        while (found := self.wait(self.published.get)).version != self.version:
            pass
        return list(found.diagnostics)

    def completions(self, path, text):
        params = lsp.CompletionParams(**self.type(path, text))
        return {
            item.label: item for item in self.wait(lambda: self.client.text_document_completion_async(params)).items
        }

    def hover(self, path, text):
        params = lsp.HoverParams(**self.type(path, text))
        return self.wait(lambda: self.client.text_document_hover_async(params))

    def definition(self, path, text):
        params = lsp.DefinitionParams(**self.type(path, text))
        return self.wait(lambda: self.client.text_document_definition_async(params))

    def configure(self, **settings):
        self.client.workspace_did_change_configuration(lsp.DidChangeConfigurationParams({"tefuda": settings}))

    def close_all(self):
        while self.opened:
            document = lsp.TextDocumentIdentifier(self.opened.pop())
            self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(document))


@pytest.fixture(scope="module")
def running():
    editor = Editor()
    yield editor
    editor.wait(lambda: editor.client.shutdown_async(None))
    editor.client.exit(None)
    editor.wait(editor.client.stop)
    editor.loop.close()


@pytest.fixture
def editor(running):
    yield running
    running.close_all()
    running.configure(game="")


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "私の pack.yaml"  # never saved


def span(range):
    return range.start.line, range.start.character, range.end.character


def test_errors_follow_the_unsaved_text_in_utf_16_columns(editor, pack):
    line = 'after summon this if this.persona == "😀😀" and this.gaurd > 1: wake this'
    [found] = editor.problems(pack, SKILLS + line)
    start = 6 + line.index("gaurd") + 2
    assert (span(found.range), found.severity) == ((10, start, start + 5), lsp.DiagnosticSeverity.Error)
    assert 'did you mean "guard"' in found.message
    assert editor.problems(pack, (SKILLS + line).replace("gaurd", "guard").replace("\n", "\r\n")) == []
    assert "tab" in editor.problems(pack, HEAD + "\tflavour: x")[0].message
    hover = editor.hover(pack, SKILLS + line.replace("gaurd", "gu§ard"))
    assert span(hover.range) == (10, start, start + 5)


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        (SKILLS + "§", "after", "hand"),
        (SKILLS + "after §", "summon", "power"),
        (SKILLS + "after summon this: dr§", "draw", "power"),
        (SKILLS + "after summon this:\n        §", "choose", "hand"),
        (SKILLS + "after summon this: move this to your.§", "hand", "power"),
        (SKILLS + "after summon this if this.po§", "power", "hand"),
        (SKILLS + "after summon this: destroy your.field where it.§", "guard", "draw"),
        (SKILLS + "after summon this: this gains §", "pierce", "power"),
        (SKILLS + "after summon this: this gets §", "power", "pierce"),
        (SKILLS + "after summon this if this is §", "event", "power"),
        (SKILLS + "after hit: destroy §", "victim", "attacker"),
        (SKILLS + "after summon this:\n        choose pal from your.field\n        wake §", "pal", "hand"),
        (SKILLS + 'after summon this if this.name == "T§', "Toy", "hand"),
        (HEAD + "    keywords: [cover, §]", "pierce", "power"),
        (HEAD.replace("red", "§"), "blue", "draw_one"),
        (HEAD + "    §", "skills", "draw"),
        (HEAD + "decks:\n  Mine:\n    - 3x §", "Toy", "draw"),
        (HEAD + "rules:\n  mine: |\n    wh§", "whenever", "hand"),
    ],
)
def test_completion_fits_its_place(editor, pack, text, wanted, unwanted):
    found = editor.completions(pack, text)
    assert wanted in found
    assert unwanted not in found


def test_completion_remembers_the_packs_own_names_while_the_yaml_is_broken(editor, pack):
    text = "keywords: {lucky: {}}\n" + SKILLS + "after summon this: this gains lu§cky\n"
    assert span(editor.completions(pack, text)["lucky"].text_edit.range) == (11, 36, 38)
    assert "lucky" in editor.completions(pack, text + "decks: [")


@pytest.mark.parametrize(
    ("skill", "said", "defined"),
    [
        ("after summon this: dr§aw 1 for you", "draw {amount: number} for {player: player}", "draw"),
        ("after summon this: this gains co§ver", "(keyword)", "cover"),
        ("after co§ver this: wake this", "(event)", "cover"),
        ("after summon this if this.§power > 1: wake this", "パワー", "power"),
        ("after summon this: shuffle your.deck§", "seen by nobody", "deck"),
        ("after summon this: destroy riv§als(this)", "opponent.field where", "rivals(card)"),
    ],
)
def test_hover_explains_a_name_and_definition_finds_it(editor, pack, skill, said, defined):
    assert said in editor.hover(pack, SKILLS + skill).contents.value
    place, game = editor.definition(pack, SKILLS + skill), bundled_games()["digiko"]
    line, start, end = span(place.range)
    assert (place.uri, game.read_text(encoding="utf-8").split("\n")[line][start:end]) == (
        game.as_uri(),
        defined,
    )


def test_a_chosen_name_and_a_card_in_a_deck_lead_to_their_lines(editor, pack):
    text = SKILLS + "after summon this:\n        choose pal from your.field\n        wake p§al"
    assert span(editor.definition(pack, text).range) == (11, 15, 18)
    assert span(editor.definition(pack, HEAD + "decks: {Mine: [2x T§oy]}").range) == (2, 10, 13)
    assert editor.hover(pack, SKILLS + "after non§sense") is None


def test_a_game_file_and_its_cards_are_checked_together(editor, tmp_path):
    shutil.copytree(ROOT / "cards" / "digiko", tmp_path / "cards" / "digiko")
    text = bundled_games()["digiko"].read_text(encoding="utf-8")
    game, cards = write(tmp_path, "games/mine.yaml", text), write(tmp_path, "cards/digiko/new.yaml", "")
    toy = HEAD.removeprefix("game: digiko\n") + "    keywords: [lucky]\n"
    assert "lucky" in editor.problems(cards, toy)[0].message
    assert editor.problems(game, text.replace("\nkeywords:\n", "\nkeywords:\n  lucky: {}\n")) == []
    assert editor.problems(cards, toy) == []
    assert "hnad" in editor.problems(game, text.replace("your.hand", "your.hnad", 1))[0].message


def test_a_folder_is_one_pack_only_where_that_helps(editor, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "pack")
    rules = tmp_path / "pack" / "house_rules.yaml"
    assert editor.problems(rules, rules.read_text(encoding="utf-8")) == []
    write(tmp_path, "rival.yaml", HEAD)
    assert editor.problems(tmp_path / "toy.yaml", HEAD) == []


def test_a_pack_without_a_game_asks_for_one_and_takes_the_setting(editor, tmp_path):
    pack, text = tmp_path / "a/b/c/d/pack.yaml", HEAD.removeprefix("game: digiko\n")
    assert "game: NAME" in editor.problems(pack, text)[0].message
    editor.configure(game="digiko")
    assert editor.problems(pack, text) == []


def test_other_yaml_is_left_alone(editor, pack):
    for text in ("on: push\njobs: {§}\n", "game: digiko\nscenarios: [§]\n", "§"):
        assert editor.problems(pack, text) == []
        assert editor.completions(pack, text) == {}


def test_the_editor_is_asked_to_watch_sheets_and_a_saved_one_is_read_again(editor, tmp_path):
    [asked] = editor.wait(editor.registered.get).registrations
    patterns = {watcher["globPattern"] for watcher in asked.register_options["watchers"]}
    assert asked.method == lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES
    assert patterns >= {f"**/*.{ending}" for ending in ("yaml", "csv", "CSV", "xlsx", "ods", "xls", "deck.txt")}
    assert registration(lsp.ClientCapabilities()) is None

    header = "name,type,persona,colour,check,power,guard\n"
    sheet = write(tmp_path, "cards.csv", header + "Top,character,x,red,0,100,100\n")
    assert editor.problems(tmp_path / "pack.yaml", "game: digiko\nreplace:\n  cards: [{name: Toy, power: 200}]\n")
    sheet.write_text(header + "Toy,character,x,red,0,100,100\n")
    change = lsp.FileEvent(sheet.as_uri(), lsp.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([change]))
    assert not editor.wait(editor.published.get).diagnostics
