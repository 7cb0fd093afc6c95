"""From files to checked rules, reporting every mistake in one pass."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from tefuda._language import effort
from tefuda._language.card_entries import gather_cards
from tefuda._language.card_pictures import note_pictures
from tefuda._language.cards import CardReader
from tefuda._language.decks import read_decks
from tefuda._language.declarations import Declarations
from tefuda._language.definitions import Definitions
from tefuda._language.discretion import note_discreet_skills
from tefuda._language.documents import Documents, find_game, read_documents
from tefuda._language.guide import GUIDE_KEYS, read_guide
from tefuda._language.hints import check_hints
from tefuda._language.inner_skills import lend_skills
from tefuda._language.parser import tidied
from tefuda._language.print_hints import check_print_hints
from tefuda._language.scope import Checking
from tefuda._language.transcript import Excerpt, Transcript, digest_of_additions, read_excerpt, skills_of
from tefuda._language.wording import read_wording
from tefuda._model.rules import Named, Rules
from tefuda._sources.diagnostics import Error, Report
from tefuda._sources.files import collector_paused
from tefuda._sources.nodes import Items, Table
from tefuda._sources.values import to_plain

# These parts of a game file do not change how a match plays.
_NOT_PLAY = {"format", "game", "title", "cards", "decks", "labels", "layout", "printed", "heuristic"}
_NOT_PLAY |= {"invariants", "harmless_loops", "deck_rules", "card_rules", "wording", *GUIDE_KEYS}
_NOT_PLAY_INSIDE = {"label", "say", "holds", "default"}


def load_files(
    game: str | Path,
    packs: Sequence[str | Path],
    options: Mapping[str, Any],
    report: Report,
    cards: Items | None = None,
    unsaved: Mapping[Path, str] | None = None,
) -> Transcript:
    """Its rules are as far as they could be checked; they can be played only if `report` has no error.

    `cards` replace any of the same name, and `unsaved` texts stand in for YAML files.
    """
    path, reference = find_game(game)
    with collector_paused():
        documents = read_documents(path, [Path(pack) for pack in packs], report, unsaved or {})
        transcript = _checked(documents, options, cards)
    rules = transcript.rules
    rules.reference, rules.packs = reference, tuple(str(Path(pack).resolve()) for pack in packs)
    rules.files = tuple(str(file.resolve()) for file in documents.files)
    if not report.errors:
        transcript.added = digest_of_additions(documents, cards)
    return transcript


def load_excerpt(excerpt: Excerpt, options: Mapping[str, Any], report: Report) -> Transcript:
    """As `load_files`, from the rules that a save carries."""
    with collector_paused():
        return _checked(read_excerpt(excerpt, report), options, None)


def _checked(documents: Documents, options: Mapping[str, Any], cards: Items | None) -> Transcript:
    report = documents.report
    declarations = Declarations(documents.game, report)
    rules, used, tables = declarations.rules, set[tuple[str, str]](), dict[str, Table]()
    with report.bounded():
        try:
            effort.limit_definitions(documents.game)
            declarations.declare(options)
            tables = _check(documents, declarations, cards, used)
        except Error as past_a_limit:
            report.add(past_a_limit.diagnostics)
    if not report.errors:
        used.update(("enum", name) for name in declarations.typed_enums)
        _warn_of_unused(rules, used, documents.parts, report)
        check_hints(documents.game, rules, report)
        check_print_hints(documents.game, rules, report)
        rules.wording = read_wording(documents.game, rules, report)
        rules.guide = read_guide(documents.game, rules, report)
        # The same text plays otherwise in a later format. The digests of format 1 are in released saves.
        edition = {"format": rules.format} if rules.format > 1 else {}
        rules.digest = digest(_what_plays(to_plain(documents.game)) | edition)
    return Transcript(rules, documents.game, skills_of(tables), frozenset(options))


def _check(
    documents: Documents, declarations: Declarations, cards: Items | None, used: set[tuple[str, str]]
) -> dict[str, Table]:
    """Gives the entry of each card."""
    rules, report = declarations.rules, documents.report
    reader = CardReader(documents, rules)
    tables = gather_cards(documents, rules, cards)
    effort.limit_rule_text(documents.game, tables.values())
    definitions = Definitions(declarations, Checking(rules, report, used, card_names=set(tables)))
    definitions.check()
    reader.build(tables, definitions)
    note_pictures(documents, rules, tables)
    note_discreet_skills(rules)
    lend_skills(rules)
    if documents.complete:
        read_decks(documents, rules, tables)
    if not report.errors:
        effort.limit_requirements(rules)
    return tables


def _warn_of_unused(rules: Rules, used: set[tuple[str, str]], parts: set[str], report: Report) -> None:
    """A game need not use all that its `parts` offer."""
    used |= {("stat", each.counts_as.name) for each in rules.types.values() if each.counts_as}
    used |= {
        ("zone", zone.name) for zone in rules.zones.values() if zone.starts_with or zone is rules.loose_attachments
    }
    kinds: list[tuple[str, Iterable[Named], str]] = [
        ("option", rules.options.values(), "no rule reads it"),
        ("enum", rules.enums.values(), "nothing has this type"),
        (
            "stat",
            (field for field in rules.fields.values() if field.role != "printed"),
            'no rule reads it, so it could go under "printed"',
        ),
        ("variable", rules.variables.values(), "no rule reads or sets it"),
        ("zone", rules.zones.values(), "no rule names it"),
        ("term", rules.terms.values(), "no rule names it"),
        ("event", rules.events.values(), "no phase offers it and no rule raises it"),
        ("keyword", rules.keywords.values(), "no card has it"),
    ]
    for kind, declared, reason in kinds:
        for each in declared:
            if (
                each.at.file not in ("", *parts)
                and (kind, each.name) not in used
                and (kind, each.name) != ("event", "end")
            ):
                report.warn(f'"{each.name}" is never used: {reason}', each.at)


def _what_plays(game: dict[str, Any]) -> dict[str, Any]:
    def stripped(value: Any, depth: int) -> Any:
        if isinstance(value, dict):
            return [[k, stripped(v, depth + 1)] for k, v in value.items() if depth != 1 or k not in _NOT_PLAY_INSIDE]
        return essence(value) if isinstance(value, str) else value

    return {key: stripped(value, 0) for key, value in game.items() if key not in _NOT_PLAY and value not in ({}, None)}


def essence(text: str) -> list[Any]:
    """Rule text without its comments, blank lines and spacing."""
    lines = [line for line in tidied(text).splitlines() if line.strip()]
    indents = sorted({len(line) - len(line.lstrip()) for line in lines})
    return [[indents.index(len(line) - len(line.lstrip())), *line.split()] for line in lines]


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
