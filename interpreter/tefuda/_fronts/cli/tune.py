"""`tefuda tune`: finds small changes to printed numbers that even out the decks, and writes them as a pack."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tefuda._api.interface import Game, load
from tefuda._fronts.cli import common, searching
from tefuda._fronts.cli.engine_flag import Engine
from tefuda._fronts.cli.runs import game_arguments
from tefuda._fronts.cli.searching import Json
from tefuda._fronts.cli.text import printable, table
from tefuda._sources.diagnostics import Error
from tefuda._sources.yaml_file import dump_yaml
from tefuda._tools.balancing.knobs import Changes, held_knobs
from tefuda._tools.balancing.tuning import Records, Tuning
from tefuda._tools.engines import Wish
from tefuda._tools.lab.words import Words, value_text
from tefuda._tools.shell import command_line
from tefuda._tools.stopping import uninterrupted

_DECK_HELP = "A deck's name or a deck list file. Give two or more to even out only those."
_HOLD_HELP = "Leave this as it is: a card, a stat, or CARD.STAT. Repeatable."
_OVERRULES: Json = {"overrules": True}
_VERDICTS = {
    "even": "{these} the decks even:",
    "closer": "{these} the decks closer, but not even. Allow more --changes or --seconds, or --hold less:",
    "unconfirmed": "This is the best so far. It has not been confirmed on fresh games:",
    "already even": "The decks are even already, so nothing needs to change.",
    "nothing better": "Found nothing better than the game as it is. Allow more --changes or --seconds, or --hold less.",
}


def command(
    game: common.GameName,
    pack: common.Packs = None,
    option: common.Options = None,
    out: Annotated[Path, typer.Option("--out", metavar="FILE.yaml", help="The pack to write.")] = Path("tuned.yaml"),
    hold: Annotated[list[str] | None, typer.Option("--hold", metavar="NAME", help=_HOLD_HELP)] = None,
    most: Annotated[int, typer.Option("--changes", min=1, max=20, help="The most numbers to change.")] = 3,
    deck: Annotated[list[str] | None, typer.Option("--deck", help=_DECK_HELP)] = None,
    seconds: searching.Seconds = None,
    games: searching.Games = None,
    seed: common.Seed = 0,
    bot: searching.Bot = None,
    players: common.Players = None,
    jobs: common.Jobs = 0,
    cluster: common.Cluster = None,
    engine: Engine = Wish.auto,
    as_json: common.AsJson = False,
) -> None:
    """Find the fewest, smallest changes to printed numbers that even out the decks."""
    limits = searching.checked_limits(seconds, games, bot, cluster)
    loaded = common.load_game(game, pack, option)
    search = searching.Search(loaded, players, bot, seed, limits, out)
    tuning = _tuning(search, deck or [], hold or [], most)
    searching.check_out(out, (".yaml", ".yml"), loaded, deck or ())
    search.choose_engine(engine, tuning.decks.values(), jobs, cluster)
    search.run(f"Tuning {loaded.name}", tuning.run, lambda: _note(tuning.best), jobs, cluster)
    with uninterrupted():
        result = _result(loaded, tuning) | search.facts()
        with searching.telling(result, _summary(loaded, result), as_json):
            common.write_file(out, _pack_text(loaded, result["changes"], game, pack or [], option, out))
            result["out"] = str(out)
        if not as_json:
            compare = command_line("lab", *game_arguments(game, pack or [], option or []), "--against", out)
            more = f" To see all that it changes:\n  {compare}" if result["changes"] else " It changes nothing."
            print(f"\nWrote {out}.{more}")
        search.end()


def _tuning(search: searching.Search, chosen: list[str], holds: list[str], most: int) -> Tuning:
    game = search.arena.game
    if not game.rules.uses_decks:
        raise Error(f'tune evens out decks, and {game.name} is played without deck lists; "tefuda lab" rates its cards')
    try:
        held = held_knobs(game.rules, holds)
    except Error as error:
        raise typer.BadParameter(error.diagnostics[0].message, param_hint="--hold") from None
    decks = searching.named_decks(game, chosen, search.seats)
    if len(chosen) == 1:
        decks |= searching.named_decks(game, (), search.seats)
    if len(set(decks.values())) < 2:
        raise Error('tune needs two decks that differ; add one under "decks", or give some with --deck')
    tuning = Tuning(search.arena, decks, held, most)
    if not tuning.possible:
        cause = "--hold leaves none to change" if holds else "those cards have none"
        raise Error(f"tune changes the numbers on cards in which the decks differ, and {cause}")
    return tuning


def _note(changes: Changes) -> str:
    return "".join(f"; {change.card} {change.stat} {change.value}" for change in changes)


def _result(game: Game, tuning: Tuning) -> Json:
    best, before = tuning.best, tuning.searched[()]
    is_confirmed = tuning.is_confirmed(best)
    after = tuning.confirmed[best] if is_confirmed else tuning.searched[best]
    if tuning.is_even(best):
        verdict = "even" if best else "already even"
    elif not best or (is_confirmed and tuning.tilt(after) >= tuning.tilt(before)):
        verdict, best, after = "nothing better", (), before
    else:
        verdict = "closer" if is_confirmed else "unconfirmed"
    changes = [
        {"card": card, "stat": stat, "from": game.rules.cards[card].stats[stat], "to": value}
        for card, stat, value, *_ in best
    ]
    figures = {"before": _figures(before if best else after), "after": _figures(after)}
    return {"changes": changes, "verdict": verdict, "confirmed": is_confirmed and after is not before, **figures}


def _figures(records: Records) -> Json:
    return {deck: record.figure() for deck, record in records.items()}


def _pack_text(
    game: Game, changes: list[Json], name: str, packs: list[Path], options: list[str] | None, out: Path
) -> str:
    """It says `overrules` only if it changes a number that another pack has set."""
    cards: dict[str, Json] = {}
    for change in changes:
        cards.setdefault(change["card"], {"name": change["card"]})[change["stat"]] = change["to"]
    told = "".join(printable(f"# {_in_words(change)}") + "\n" for change in changes)
    head, body = {"format": game.rules.format, "game": game.name}, {"replace": {"cards": list(cards.values())}}
    plain, overruling = (
        f"# Written by tefuda tune.\n{told}{dump_yaml(head | more | body)}" for more in ({}, _OVERRULES)
    )

    def loads(text: str) -> bool:
        try:
            load(name, [*packs, out], common.option_values(options), unsaved={out.resolve(): text})
        except Error:
            return False
        return True

    return overruling if packs and not loads(plain) and loads(overruling) else plain


def _in_words(change: Json) -> str:
    return "{card}: {stat} from {from} to {to}".format_map(change)


def _summary(game: Game, result: Json) -> Iterator[str]:
    changes, say = result["changes"], Words(game, "en")
    these = "This change makes" if len(changes) == 1 else f"These {len(changes)} changes make"
    yield _VERDICTS[result["verdict"]].format(these=these)
    yield from (printable(f"  {_in_words(change)}") for change in changes)
    versions = {"Before": "before", "After": "after"} if changes else {"Now": "after"}
    rows = [
        [deck, *(f"{value_text(result[key][deck])} ({say.span(result[key][deck])})" for key in versions.values())]
        for deck in result["after"]
    ]
    is_rate = "rate" in next(iter(result["after"].values()))
    yield from ("", table([["Games won" if is_rate else "Mean score", *versions], *rows]), "")
    fresh = min(figure["games"] for figure in result["after"].values())
    basis = f" The last column is from {fresh:,} fresh games of each deck." * result["confirmed"]
    yield searching.effort(result) + basis
