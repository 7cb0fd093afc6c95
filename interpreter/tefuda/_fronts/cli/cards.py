"""`tefuda cards`: lists a game's cards, or exports them as a pack or a spreadsheet."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from tefuda._fronts.cli.common import AsJson, GameName, Options, Packs, load_game, print_json, tell_of_backup
from tefuda._fronts.cli.phrases import Language
from tefuda._fronts.cli.text import printable
from tefuda._model.rules import Rules
from tefuda._prose import card_text, generated_text
from tefuda._sources.diagnostics import Error
from tefuda._sources.export import export_cards


def command(
    game: GameName,
    pack: Packs = None,
    option: Options = None,
    export: Annotated[
        Path | None, typer.Option("--export", metavar="FILE", help="Write a .yaml, .csv, .tsv or .xlsx file.")
    ] = None,
    text: Annotated[
        bool, typer.Option("--text", help="Give each card's text as generated from its keywords and skills.")
    ] = False,
    skills: Annotated[bool, typer.Option("--skills", help="Show skills as they are written, not as text.")] = False,
    language: Annotated[Language, typer.Option("--language", help="The language of the text.")] = Language.en,
    as_json: AsJson = False,
) -> None:
    """List a game's cards, or export them."""
    if text and (export or skills):
        raise typer.BadParameter(f"it cannot be given with {'--export' if export else '--skills'}", param_hint="--text")
    loaded = load_game(game, pack, option)
    for warning in loaded.rules.warnings:
        if warning is not loaded.outgrown:
            print(warning, file=sys.stderr)
    if text:
        return _print_texts(loaded.rules, language.value, as_json)
    cards = [card.as_json() for card in loaded.rules.cards.values()]
    if export:
        if str(export.resolve()) in loaded.rules.files:
            raise Error(f'"{export}" is one of the files that these cards were read from; export to another file')
        tell_of_backup(export, export_cards(cards, loaded.name, export))
        print(f"Wrote {len(cards):,} cards to {export}", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print_json(loaded.cards_with_text())
    elif not export:
        _print_listing(loaded.rules, language.value, skills)


def _print_texts(rules: Rules, language: str, as_json: bool) -> None:
    texts = [(card, generated_text(rules, card, language)) for card in rules.cards.values()]
    if as_json:
        return print_json([{"name": card.name, "text": text} for card, text in texts])
    for card, text in texts:
        print(printable(card.shown(language)), *(f"    {printable(line)}" for line in text.splitlines()), sep="\n")


def _print_listing(rules: Rules, language: str, skills: bool) -> None:
    for card_type in rules.types.values():
        stats = [name for name, field in card_type.fields.items() if field.role == "stat"]
        if cards := [card for card in rules.cards.values() if card.type is card_type]:
            texts = [card.text if skills else card_text(rules, card, language, keywords=False) for card in cards]
            rows = [
                card.as_json() | {"name": card.name if language == "en" else card.shown(language)} for card in cards
            ]
            _print_table(f"{card_type.shown(language)} ({len(cards):,})", ["name", *stats, "keywords"], rows, texts)


def _print_table(title: str, columns: list[str], cards: list[dict[str, Any]], texts: list[str]) -> None:
    """A text goes under its card's row, so that no width of terminal cuts it."""
    columns = [column for column in columns if any(column in card for card in cards)]
    rows = [columns, *([_cell(card.get(column, "")) for column in columns] for card in cards)]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    lines = [
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    ]
    print(printable(title), lines[0].rstrip(), "  ".join("-" * width for width in widths), sep="\n")
    for line, text in zip(lines[1:], texts, strict=True):
        print(line.rstrip(), *(f"    | {printable(each)}" for each in text.splitlines()), sep="\n")
    print()


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return str(value).lower() if isinstance(value, bool) else printable(str(value))
