"""Speaks the Language Server Protocol: keeps the open files checked, and answers questions about them."""

import asyncio
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from tefuda._fronts.lsp.cursor import Cursor
from tefuda._fronts.lsp.projects import Project, Settings, project_for
from tefuda._fronts.lsp.vocabulary import Word
from tefuda._fronts.lsp.watching import registration
from tefuda._model.rules import Rules
from tefuda._sources.bundled import bundled_games
from tefuda._sources.diagnostics import Diagnostic, Error, Position, Report, diagnostic
from tefuda._sources.yaml_file import parse_yaml

_PAUSE = 0.15  # seconds without typing before a check
_Kind = lsp.CompletionItemKind
_ICONS = {
    **dict.fromkeys(("event", "action", "effect"), _Kind.Event),
    **dict.fromkeys(("function", "term"), _Kind.Function),
    **dict.fromkeys(("skill", "statement"), _Kind.Keyword),
    **dict.fromkeys(("keyword", "value", "card type", "phase"), _Kind.EnumMember),
    **dict.fromkeys(("stat", "state", "zone", "counter"), _Kind.Field),
}
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class _Files:
    """The open files, and what is known of each."""

    def __init__(self, server: LanguageServer, settings: Settings) -> None:
        self._server, self._settings = server, settings
        self._projects: dict[str, Project | Error | None] = {}
        self._last_rules: dict[str, Rules] = {}  # these serve while a file is not YAML
        self._timer: asyncio.TimerHandle | None = None

    def configure(self, options: Any) -> None:
        options = options.get("tefuda", options) if isinstance(options, dict) else None
        if not isinstance(options, dict):
            return
        root = Path(self._server.workspace.root_path or ".")
        if isinstance(game := options.get("game"), str):
            self._settings.game = game if game in bundled_games() else str(root / game) if game else None
        if isinstance(packs := options.get("packs"), list):
            self._settings.packs = [root / str(pack) for pack in packs]

    def changed(self) -> None:
        """Any file may be part of any other's game, so all are checked again."""
        self._projects.clear()
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_PAUSE, self._check_all)

    def closed(self, uri: str) -> None:
        self._last_rules.pop(uri, None)
        self._server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
        self.changed()

    def _check_all(self) -> None:
        for document in list(self._server.workspace.text_documents.values()):
            project = self._project(uri := document.uri)
            found: list[Diagnostic] = []
            if isinstance(project, Error):
                found = [diagnostic(each.message, Position(""), "warning") for each in project.diagnostics]
            elif project:
                found = project.diagnostics
                self._rules(uri)
            lines = _lines(document.source)
            shown = [
                lsp.Diagnostic(self.range(each.at, lines), each.message, _SEVERITIES[each.severity], source="tefuda")
                for each in found
            ]
            self._server.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(document.uri, shown, document.version)
            )

    def _project(self, uri: str) -> Project | Error | None:
        if uri not in self._projects:
            documents = self._server.workspace.text_documents
            texts = {_path(document.uri): document.source for document in documents.values()}
            try:
                is_yaml = _path(uri).suffix.lower() in (".yaml", ".yml", "")
                self._projects[uri] = project_for(_path(uri), texts, self._settings) if is_yaml else None
            except Error as error:
                self._projects[uri] = error
        return self._projects[uri]

    def _rules(self, uri: str) -> Rules | None:
        project = self._project(uri)
        if not isinstance(project, Project):
            return None
        unreadable = project.errors and parse_yaml(project.texts.get(project.path, ""), "", Report()) is None
        if not (unreadable and uri in self._last_rules) and project.rules:
            self._last_rules[uri] = project.rules
        return self._last_rules.get(uri)

    def cursor(self, uri: str, position: lsp.Position) -> Cursor | None:
        document = self._server.workspace.get_text_document(uri)
        rules = self._rules(document.uri)
        if rules is None or position.line >= len(lines := _lines(document.source)):
            return None
        text, column, units = lines[position.line], 0, 0
        while column < len(text) and units < position.character:
            units, column = units + self.units(text[column]), column + 1
        return Cursor(rules, str(_path(uri)), lines, position.line, column)

    def units(self, text: str) -> int:
        """Editors count columns in UTF-16 unless they agree on something else."""
        return int(self._server.workspace.position_codec.client_num_units(text))

    def range(self, at: Position, lines: list[str] | None = None) -> lsp.Range:
        line, column = max(at.line - 1, 0), max(at.column - 1, 0)
        text = "" if at.cell else at.text or (lines[line] if lines and line < len(lines) else "")
        start, end = (lsp.Position(line, self.units(text[:index])) for index in (column, column + at.length))
        return lsp.Range(start, end)


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or uri).resolve()


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def _described(word: Word) -> lsp.MarkupContent:
    # All that a pack wrote goes in a code block, so that it cannot add links or pictures.
    text = "\n".join(filter(None, [f"({word.kind}) {word.name}", word.meaning, word.reads(), word.text.strip()]))
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, f"```text\n{text.replace('`', chr(39))}\n```")


def build_server(settings: Settings) -> LanguageServer:
    server = LanguageServer("tefuda", version("tefuda"), lsp.TextDocumentSyncKind.Full)
    files = _Files(server, settings)

    @server.feature(lsp.INITIALIZE)
    def initialize(params: lsp.InitializeParams) -> None:
        files.configure(params.initialization_options)

    @server.feature(lsp.INITIALIZED)
    def watch_files(params: lsp.InitializedParams) -> None:
        if wanted := registration(server.client_capabilities):
            server.client_register_capability(wanted)

    @server.feature(lsp.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def reconfigure(params: lsp.DidChangeConfigurationParams) -> None:
        files.configure(params.settings)
        files.changed()

    for event in (
        lsp.TEXT_DOCUMENT_DID_OPEN,
        lsp.TEXT_DOCUMENT_DID_CHANGE,
        lsp.TEXT_DOCUMENT_DID_SAVE,
        lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES,
    ):
        server.feature(event)(lambda params: files.changed())

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def close(params: lsp.DidCloseTextDocumentParams) -> None:
        files.closed(params.text_document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", '"']))
    def complete(params: lsp.CompletionParams) -> lsp.CompletionList:
        cursor = files.cursor(params.text_document.uri, params.position)
        if cursor is None:
            return lsp.CompletionList(items=[], is_incomplete=False)
        start, words = cursor.completions()
        typed = lsp.Range(files.range(cursor.place(start, start)).start, params.position)
        items = [
            lsp.CompletionItem(
                word.name,
                kind=_ICONS.get(word.kind, _Kind.Variable),
                detail=word.kind,
                documentation=word.meaning or None,
                text_edit=lsp.TextEdit(typed, word.name),
            )
            for word in words
        ]
        return lsp.CompletionList(items=items, is_incomplete=False)

    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    def hover(params: lsp.HoverParams) -> lsp.Hover | None:
        cursor = files.cursor(params.text_document.uri, params.position)
        if cursor is None or (word := cursor.word()) is None:
            return None
        return lsp.Hover(_described(word), files.range(cursor.place(cursor.start, cursor.end)))

    @server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
    def definition(params: lsp.DefinitionParams) -> lsp.Location | None:
        cursor = files.cursor(params.text_document.uri, params.position)
        if cursor is None or (word := cursor.word()) is None or not word.at.file:
            return None
        return lsp.Location(Path(word.at.file).resolve().as_uri(), files.range(word.at))

    return server
