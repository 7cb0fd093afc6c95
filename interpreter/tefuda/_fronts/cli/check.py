"""`tefuda check`: reports every mistake in a game, its packs and deck lists."""

import gc
from typing import Annotated

import typer

from tefuda._fronts.cli.common import AsJson, GameName, Options, Packs, option_values, print_json
from tefuda._fronts.cli.phrases import Language
from tefuda._sources.files import collector_paused
from tefuda._tools.checking import find_mistakes

_MOST_SHOWN = 50


def command(
    game: GameName,
    pack: Packs = None,
    option: Options = None,
    deck: Annotated[
        list[str] | None, typer.Option("--deck", help="A deck's name or a deck list file. Repeatable.")
    ] = None,
    language: Annotated[
        Language | None, typer.Option("--language", help="Also list what has no label in this language.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the mistakes in a game, its packs and deck lists."""
    with collector_paused():
        loaded, found = find_mistakes(
            game, pack or (), option_values(option), deck or (), language=language and language.value
        )
        gc.freeze()  # searching all this for garbage, now and at exit, is a quarter of a large check
    errors = sum(each.severity == "error" for each in found)
    if as_json:
        print_json({"ok": not errors, "diagnostics": [each.as_json() for each in found]})
    else:
        shown = set(sorted(found, key=lambda each: each.severity)[:_MOST_SHOWN])
        for each in filter(shown.__contains__, found):
            print(each)
        if len(found) > len(shown):
            print(f"... and {len(found) - len(shown):,} more; --json lists them all.")
        warnings = _counted(len(found) - errors, "warning")
        if errors or loaded is None:
            print(f"{_counted(errors, 'error')}, {warnings}.")
        else:
            contents = f"{_counted(len(loaded.rules.cards), 'card')}, {_counted(len(loaded.rules.decks), 'deck')}"
            print(f"{loaded.name} is OK: {contents}, {warnings}.")
    if errors:
        raise typer.Exit(1)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
