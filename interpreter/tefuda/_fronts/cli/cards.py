"""`tefuda cards`: lists a game's cards, or exports them as a pack or a spreadsheet."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from tefuda._fronts.cli.common import AsJson, GameName, Options, Packs, load_game, print_json, tell_of_backup
from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import Error
from tefuda._sources.export import export_cards


def command(
    game: GameName,
    pack: Packs = None,
    option: Options = None,
    export: Annotated[
        Path | None, typer.Option("--export", metavar="FILE", help="Write a .yaml, .csv, .tsv or .xlsx file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List a game's cards, or export them."""
    loaded = load_game(game, pack, option)
    for warning in loaded.rules.warnings:
        if warning is not loaded.outgrown:
            print(warning, file=sys.stderr)
    cards = [card.as_json() for card in loaded.rules.cards.values()]
    if export:
        if str(export.resolve()) in loaded.rules.files:
            raise Error(f'"{export}" is one of the files that these cards were read from; export to another file')
        tell_of_backup(export, export_cards(cards, loaded.name, export))
        print(f"Wrote {len(cards):,} cards to {export}", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        print_json(cards)
    elif not export:
        for card_type in loaded.rules.types.values():
            stats = [name for name, field in card_type.fields.items() if field.role == "stat"]
            if of_type := [card for card in cards if card["type"] == card_type.name]:
                _print_table(f"{card_type.shown()} ({len(of_type):,})", ["name", *stats, "keywords"], of_type)


def _print_table(title: str, columns: list[str], cards: list[dict[str, Any]]) -> None:
    """Skills go under their card's row, so that no width of terminal cuts or wraps them."""
    columns = [column for column in columns if any(column in card for card in cards)]
    rows = [columns, *([_cell(card.get(column, "")) for column in columns] for card in cards)]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    lines = [
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    ]
    print(printable(title), lines[0].rstrip(), "  ".join("-" * width for width in widths), sep="\n")
    for card, line in zip(cards, lines[1:], strict=True):
        print(
            line.rstrip(),
            *(f"    | {printable(text)}" for text in card.get("skills", "").splitlines()),
            sep="\n",
        )
    print()


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return str(value).lower() if isinstance(value, bool) else printable(str(value))
