"""`tefuda print`: writes cards as a PDF, to print and cut out."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from tefuda._fronts.cli import common, paper
from tefuda._fronts.cli.text import printable, wrapped
from tefuda._sources.backups import write_with_backup
from tefuda._sources.files import file_error, is_stream, write_whole
from tefuda._tools.simulation.tally import make_folder
from tefuda._tools.stopping import uninterrupted

_SINCE_HELP = "Only the cards that have changed, or have more copies, since this print."
_NEW_TEMPLATE_HELP = "Print nothing, but put a copy of the usual template in this folder, to change."


def command(
    game: common.GameName,
    pack: common.Packs = None,
    option: common.Options = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE.pdf", help="GAME.pdf unless given.")] = None,
    deck: paper.Decks = None,
    card: paper.Cards = None,
    language: paper.Language = "en",
    paper_size: Annotated[Literal["a4", "letter"], typer.Option("--paper", case_sensitive=False)] = "a4",
    size: paper.Size = None,
    backs: Annotated[bool, typer.Option("--backs", help="Follow each page with its backs, for duplex.")] = False,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Outlines, with no fills or pictures.")] = False,
    since: Annotated[Path | None, typer.Option("--since", metavar="FILE.pdf", help=_SINCE_HELP)] = None,
    template: paper.Template = None,
    new_template: Annotated[Path | None, typer.Option("--new-template", metavar="DIR", help=_NEW_TEMPLATE_HELP)] = None,
    as_json: common.AsJson = False,
) -> None:
    """Write the cards as a PDF, to print and cut out."""
    card_size = paper.read_size(size)
    if out and out.suffix.lower() != ".pdf" and (out.is_dir() or not is_stream(out)):
        raise typer.BadParameter(f'name a .pdf file, not "{out}"', param_hint="--out")
    common.need_extra("print")
    from tefuda._fronts.paper import piles, press, reprints, sheets

    loaded = common.load_game(game, pack, option)
    if new_template:
        return _start_template(new_template, as_json)
    out = out or Path(f"{loaded.name}.pdf")
    look = press.Look(language, card_size, template, save_ink)
    with paper.reporting(loaded) as report:
        earlier = reprints.read_record(since) if since else {}
        wanted = piles.copies(piles.chosen_piles(loaded, deck or (), card or (), report))
        with press.opened_press(loaded.rules, wanted, look, report) as printer:
            sheet = sheets.sheet_for(paper_size, printer.size)
            copies, outdated, record = reprints.reprint(reprints.record_of(printer, wanted), earlier)
            with paper.progress_of(printer, copies.total()):
                pdf = sheets.bound(printer, copies, sheet, backs, record) if copies else None
        if pdf:
            make_folder(out.parent)
            with uninterrupted():
                common.tell_of_backup(out, write_with_backup(out, pdf))

    count, gone = sheet.needed(copies.total()), [name for name in earlier if name not in loaded.rules.cards]
    if as_json:
        told = {"file": str(out) if pdf else None, "sheets": count, "cards": copies, "outdated": outdated + gone}
        return common.print_json(told | {"diagnostics": [each.as_json() for each in report.diagnostics]})
    lines = [f"No card has changed since {since}, so nothing was written."]
    if pdf:
        sides = ", on both sides, flipped on the long edge" * backs
        what = f"{paper.counted(copies.total(), 'card')} of {printer.size} on {paper.counted(count, 'sheet')}"
        lines = [f"Wrote {out}: {what}.", f"Print it on {paper_size.title()} at actual size{sides}."]
    if not (deck or card or since):
        lines += paper.about_decks(loaded.rules)
    if outdated or gone:
        lines += wrapped("Take out the old copies of:", outdated + gone)
    print(*map(printable, lines), sep="\n", file=sys.stderr if is_stream(out) else sys.stdout)


def _start_template(folder: Path, as_json: bool) -> None:
    from tefuda._fronts.paper.templates import USUAL

    if (path := folder / USUAL.name).exists():
        raise file_error(path, "already exists; name another folder")
    make_folder(folder)
    write_whole(path, USUAL.read_bytes())
    if as_json:
        common.print_json({"file": str(path)})
    else:
        print(printable(f"Wrote {path}. Change it, and print with --template {path}"))
