"""`tefuda play`: a match in the terminal, against bots or other people."""

import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tefuda._api.interface import Fault, Match, read_save, restore, start
from tefuda._fronts.cli import common
from tefuda._fronts.cli.phrases import Language, LanguageFlag, result_text, say
from tefuda._fronts.cli.saved import open_save
from tefuda._fronts.cli.seating import bots_by_seat, check_bots, seat_count, warn_of_guesses
from tefuda._fronts.cli.terminal import Quit, Terminal
from tefuda._sources.diagnostics import Error
from tefuda._sources.files import read_text, write_whole
from tefuda._tools.engines import bot_move
from tefuda._tools.shell import command_line
from tefuda._tools.simulation.games import MOST_DECISIONS, bot_seed
from tefuda._tools.stopping import uninterrupted

_HUMAN = "human"
_USUAL_BOT = "mcts:200"
_BOT_HELP = "human, random, greedy or mcts:N. One is your opponent; or give one for each seat."


def command(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="A bundled game's name, or a game file.")] = None,
    pack: common.Packs = None,
    option: common.Options = None,
    seed: Annotated[int | None, typer.Option("--seed", help="The same seed gives the same deal.")] = None,
    deck: common.Decks = None,
    bot: Annotated[list[str] | None, typer.Option("--bot", help=_BOT_HELP)] = None,
    players: common.Players = None,
    save: Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Save after every move.")] = None,
    resume: Annotated[
        Path | None,
        typer.Option("--resume", metavar="FILE", help="Go on with a saved match, and keep saving."),
    ] = None,
    language: LanguageFlag = Language.en,
) -> None:
    """Play in the terminal, against a bot or another person."""
    bots = bot or []
    check_bots([spec for spec in bots if spec != _HUMAN])
    if resume:
        if deck or players or seed is not None:
            raise typer.BadParameter("a save has its own decks, players and seed", param_hint="--resume")
        saved = open_save(resume, game, pack, option)
        match, seed, save = restore(saved.game, saved.save), saved.save.origin.seed, save or resume
    elif game is None:
        raise typer.BadParameter("name a game, or give --resume FILE", param_hint="GAME")
    else:
        loaded = common.load_game(game, pack, option)
        seed = secrets.randbelow(10**9) if seed is None else seed
        match = start(loaded, seed, decks=deck, players=seat_count(loaded, players, bots, deck or ()))
        warn_of_guesses(loaded, deck)
    if save and save.is_file() and save.stat().st_size and not _is_a_save(save):
        raise Error(f'"{save}" already exists and is not a saved match; save to another file')
    seated = _seated(bots, match.players)
    file = _SaveFile(save, match, resume)
    try:
        _play(match, seated, seed, file, language.value)
    except (Quit, KeyboardInterrupt):
        print()
        if file.is_current:
            flags = [word for spec in bots for word in ("--bot", spec)] + ["--language", "ja"] * (language == "ja")
            print(say("resume", language, command=command_line("play", "--resume", str(save), *flags)))
    else:
        print(f"\n{result_text(match, language)}\n{say('seed', language, seed=seed)}")


def _is_a_save(path: Path) -> bool:
    try:
        read_save(read_text(path))
    except Error:
        return False
    return True


def _seated(bots: Sequence[str], seats: int) -> tuple[str, ...]:
    if len(bots) <= 1 and len(bots) != seats:
        return (_HUMAN, *[bots[0] if bots else _USUAL_BOT] * (seats - 1))
    return bots_by_seat(bots, seats)


def _play(match: Match, seated: tuple[str, ...], seed: int, file: "_SaveFile", language: str) -> None:
    terminal = Terminal(match, [seat for seat, spec in enumerate(seated) if spec == _HUMAN], language)
    terminal.show_news()
    unattended = 0
    while (decision := match.decision) and unattended < MOST_DECISIONS:
        seat = decision.player
        if seated[seat] == _HUMAN:
            move, unattended = terminal.ask(decision), 0
        else:
            # A fresh seed for each move lets a resumed match go on as it would have.
            move_seed = bot_seed(seed, seat) * MOST_DECISIONS + len(match.played)
            move, unattended = bot_move(match, seated[seat], move_seed), unattended + 1
        try:
            match.play(move)
        except Fault:  # it is saved too, for `replay` to show
            file.update()
            terminal.show_news()
            raise
        file.update()
        terminal.show_news()


class _SaveFile:
    """It holds the match as it was after some whole move, whenever the command is stopped."""

    def __init__(self, path: Path | None, match: Match, resumed: Path | None) -> None:
        self._path, self._match, self.is_current = path, match, path is not None
        if path and resumed and path.exists() and path.samefile(resumed):
            write_whole(path, match.save().text())
        elif path:
            common.write_file(path, match.save().text())

    def update(self) -> None:
        """A disk that fills up should not end the game."""
        if self._path:
            text = self._match.save().text()
            try:
                with uninterrupted():
                    write_whole(self._path, text)
                    self.is_current = True
            except Error as error:
                print(f"warning: this move is not saved: {error.diagnostics[0].message}", file=sys.stderr)
                self.is_current = False
