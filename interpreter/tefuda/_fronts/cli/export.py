"""`tefuda export`: writes cards as pictures, or for a virtual table."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from tefuda._fronts.cli import common, paper
from tefuda._fronts.cli.text import printable

_TO_HELP = "png: a picture of each card. tts: for Tabletop Simulator. udonarium: a zip to drop on its table."
_URL_HELP = "With tts: the web address of the folder where you will put the pictures, for other players."
_NEXT_STEPS = {
    "png": "cards.json lists each card's file and its number of copies.",
    "tts": 'Copy the .json and the .png of the same name into Tabletop Simulator\'s "Saves/Saved Objects" folder.',
    "udonarium": "Drop a zip on Udonarium's table.",
}


def command(
    game: common.GameName,
    to: Annotated[
        Literal["png", "tts", "udonarium"], typer.Option("--to", case_sensitive=False, help=_TO_HELP)
    ] = "png",
    pack: common.Packs = None,
    option: common.Options = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help="GAME-png, and so on, unless given.")] = None,
    deck: paper.Decks = None,
    card: paper.Cards = None,
    language: paper.Language = "en",
    size: paper.Size = None,
    backs: Annotated[bool, typer.Option("--backs", help="With png: write back.png too.")] = False,
    template: paper.Template = None,
    url: Annotated[str | None, typer.Option("--url", metavar="ADDRESS", help=_URL_HELP)] = None,
    as_json: common.AsJson = False,
) -> None:
    """Write the cards as pictures, or for Tabletop Simulator or Udonarium."""
    card_size = paper.read_size(size)
    if url is not None and (to != "tts" or not re.match("https?://.", url)):
        raise typer.BadParameter('it goes with "--to tts", and starts with "https://"', param_hint="--url")
    common.need_extra("print")
    from tefuda._fronts.paper import bitmaps, files, piles, press, tabletop_simulator, udonarium

    loaded = common.load_game(game, pack, option)
    out = out or Path(f"{loaded.name}-{to}")
    with paper.reporting(loaded) as report:
        chosen = piles.chosen_piles(loaded, deck or (), card or (), report)
        copies = piles.copies(chosen)
        with press.opened_press(loaded.rules, copies, press.Look(language, card_size, template), report) as printer:
            inputs = {*map(Path, loaded.rules.files), *(each.source for each in printer.artwork.values())}
            folder = files.Folder(out, inputs, common.tell_of_backup)
            with paper.progress_of(printer, len(copies)), folder.kept_track_of():
                if to == "png":
                    bitmaps.export_faces(printer, chosen, folder, backs)
                elif to == "tts":
                    tabletop_simulator.export_saved_objects(printer, chosen, folder, url)
                else:
                    udonarium.export_zips(printer, chosen, folder)
    if as_json:
        diagnostics = [each.as_json() for each in report.diagnostics]
        return common.print_json({"files": list(map(str, folder.written)), "cards": copies, "diagnostics": diagnostics})
    cards, written = paper.counted(copies.total(), "card"), paper.counted(len(folder.written), "file")
    lines = [f"Wrote {cards} as {written} in {out}.", _NEXT_STEPS[to]]
    print(*map(printable, lines + ([] if deck or card else paper.about_decks(loaded.rules))), sep="\n")
