"""The screen and keyboard that people share, showing one seat's view at a time."""

import re
import sys
import unicodedata
from contextlib import suppress

from tefuda._api.interface import Decision, Match, Move, seat_name
from tefuda._fronts.cli.board import Board
from tefuda._fronts.cli.clearing import clear_screen
from tefuda._fronts.cli.phrases import log_text, say
from tefuda._fronts.cli.text import printable
from tefuda._sources.diagnostics import nearest

_MOST_CARDS_READ = 6


class Quit(Exception):
    """The person has left."""


class Terminal:
    def __init__(self, match: Match, people: list[int], language: str) -> None:
        self._match, self._people, self._language = match, people, language
        self._board = Board(match.game, language)
        # Who is looking. With bots alone nothing is secret; with several people, nobody is yet.
        self._viewer = people[0] if len(people) == 1 else None
        self._lines_read: dict[int | None, int] = {}
        self._helped = False
        if sys.platform != "win32" and people and sys.stdin and sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # it gives `input` line editing

                readline.set_auto_history(len(people) == 1)  # one person's typing is secret from the next

    def show_news(self) -> None:
        """Prints the lines of the log that whoever is looking has yet to read."""
        if self._viewer is not None or not self._people:
            read = self._lines_read.get(self._viewer, 0)
            if lines := self._match.log(self._viewer, self._language, read):
                print(log_text(lines), flush=True)
            self._lines_read[self._viewer] = read + len(lines)

    def ask(self, decision: Decision) -> Move:
        seat, moves = decision.player, list(decision.moves)
        if seat != self._viewer:
            self._hand_over(seat)
        self.show_news()
        self._show_table(seat, moves)
        if not self._helped:
            print(say("help", self._language))
            self._helped = True
        while True:
            typed = self._read(f"{seat_name(seat)}> ")
            fitting = self._fitting(typed, moves)
            if fitting:
                return fitting[0]
            self._answer(typed, seat, moves)

    def _hand_over(self, seat: int) -> None:
        clear_screen()
        self._viewer = None
        if _folded(self._read(say("pass_the_screen", self._language, seat=seat_name(seat)) + " ")) == "quit":
            raise Quit
        clear_screen()
        self._viewer = seat

    def _read(self, prompt: str) -> str:
        try:
            typed = input(prompt)
        except (EOFError, RuntimeError):  # the second is for a closed standard input
            raise Quit from None
        except UnicodeDecodeError:
            typed = "\ufffd"
        if not sys.stdin.isatty():
            print(printable(typed))  # as a terminal would have echoed it
        return typed.strip()

    def _show_table(self, seat: int, moves: list[Move]) -> None:
        print("", self._board.table(self._match.view(seat, detail=True), seat, self._match.watches(seat)), "", sep="\n")
        print(say("moves", self._language, seat=seat_name(seat)), self._board.menu(moves, seat), sep="\n")

    def _fitting(self, typed: str, moves: list[Move]) -> list[Move]:
        """By number, by text, or by the start of just one move's text. Enter takes an only move."""
        folded = _folded(typed)
        if not folded:
            return moves if len(moves) == 1 else []
        if folded.isdecimal():
            return [move for number, move in enumerate(moves, 1) if str(number) == folded]
        exact = [move for move in moves if typed == str(move)]
        exact += [move for move in moves if folded in self._spellings(move)]
        exact += [move for move in moves if move.definition.any_order and self._is_reordered(folded, move)]
        if exact or folded in ("q", "quit", "exit", "table", "log", "help"):
            return exact
        begun = self._begun(folded, moves)
        return begun if len(set(map(str, begun))) == 1 else []

    def _spellings(self, move: Move) -> tuple[str, str]:
        return _folded(str(move)), _folded(self._board.move_text(move))

    def _is_reordered(self, folded: str, move: Move) -> bool:
        return any(sorted(folded.split()) == sorted(text.split()) for text in self._spellings(move))

    def _begun(self, folded: str, moves: list[Move]) -> list[Move]:
        return [move for move in moves if any(text.startswith(folded) for text in self._spellings(move))]

    def _answer(self, typed: str, seat: int, moves: list[Move]) -> None:
        folded, language = _folded(typed), self._language
        if folded in ("q", "quit", "exit"):
            raise Quit
        if folded in ("help", "?"):
            print(say("help", language))
        elif folded == "table":
            self._show_table(seat, moves)
        elif folded == "log":
            print(log_text(self._match.log(seat, language)))
        elif folded.startswith("?"):
            self._read_card(folded[1:].strip())
        elif folded and not folded.isdecimal() and self._begun(folded, moves):
            print(say("several", language))
        else:
            close = nearest(typed, map(self._board.move_text, moves), 0.7)
            tip = say("meant", language, text=close) if close else say("range", language, count=len(moves))
            print(printable(f"{say('illegal', language, text=typed[:80])} {tip}" if typed else tip))

    def _read_card(self, wanted: str) -> None:
        """Any of the game's cards can be read, so the answer says nothing about this match."""
        cards = self._match.game.rules.cards.values()
        named = [(card, (_folded(card.name), _folded(card.shown(self._language)))) for card in cards]
        found = [card for card, names in named if wanted in names]
        found = found or [card for card, names in named if any(wanted in name for name in names)]
        texts = [self._board.card_text(card) for card in found[:_MOST_CARDS_READ]]
        print("\n".join(texts) or say("no_card", self._language, text=printable(wanted[:80])))


def _folded(text: str) -> str:
    """Letter case, full-width forms, commas and square brackets make no difference."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(re.sub(r"[,、\[\]]", " ", plain).split())
