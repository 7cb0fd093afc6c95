"""One game being played."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from tefuda._api.drawn import Arrivals, cards_drawn
from tefuda._api.game import Game
from tefuda._api.moves import Decision, Move, Moves, SeenMove, lists_these, offered
from tefuda._api.places import read_place
from tefuda._api.position_writer import PositionWriter
from tefuda._api.recording import Recording
from tefuda._api.records import History, LogLine, Origin, Outcomes, OutOfTurn, PlayedMove, Redeal, Supply
from tefuda._api.saves import Save, save_of
from tefuda._api.seating import DeckChoice
from tefuda._api.sweeps import Swept
from tefuda._api.watches import Watch, watches
from tefuda._model.site import Site
from tefuda._runtime.driver import run
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import seat_name
from tefuda._runtime.requirements import at_rest, evaluate, verify
from tefuda._runtime.resampling import resampled
from tefuda._runtime.sealing import turn_to, waiting_for
from tefuda._runtime.spelling import same_word
from tefuda._runtime.state import State
from tefuda._runtime.teams import teams_of
from tefuda._sources.diagnostics import Error, nearest

Json = dict[str, Any]
Wanted = Move | SeenMove | str | Sequence[Any]  # what `find` takes


def start(
    game: Game,
    seed: int = 0,
    *,
    decks: Sequence[DeckChoice] | None = None,
    players: int | None = None,
    given: Any = None,
) -> "Match":
    """Sets up a match, or starts one from the position `given`."""
    return begin(game, game.origin(seed, decks, players, given))


def begin(game: Game, origin: Origin, ran: set[Site] | None = None) -> "Match":
    """A match from an origin that has been checked. With `ran`, it adds to that every statement that it runs."""
    S, labels = game.lay_table(origin, False, ran)
    match = Match(game, S, origin, labels, [])
    match.set_up()
    return match


class Match:
    """`fault` is the hole in the rules that stopped it, if one has. A match that was resampled is `imagined`."""

    __slots__ = (
        "_decision",
        "_history",
        "_labels",
        "_origin",
        "_recording",
        "_state",
        "fault",
        "game",
        "imagined",
        "over",
    )

    def __init__(self, game: Game, state: State, origin: Origin, labels: dict[str, int], history: History) -> None:
        self.game, self._state, self._origin = game, state, origin
        self._labels, self._history = labels, history
        self._decision: Decision | None = None
        self._recording: Recording | None = None
        self.fault: Fault | None = None
        self.imagined = False
        self.over: bool = state.result.scores is not None

    # Playing

    def set_up(self) -> None:
        """Runs the rules as far as the first decision."""
        try:
            run(self._state)
        except Fault as fault:
            raise self._stopped_by(fault) from None
        self.over = self._state.result.scores is not None

    def offer(self) -> Moves:
        """The legal moves of a game that is not over."""
        if self.fault:
            raise self.fault
        return offered(self._state)

    @property
    def decision(self) -> Decision | None:
        """Who must move, and how they can. None once the game is over."""
        if self._decision is None and not self.over:
            self._decision = Decision(self.offer())
        return self._decision

    @property
    def waiting_for(self) -> list[int]:
        """The seats that could move now: several, while they choose at once."""
        if self.over or self.fault:
            return []
        return waiting_for(self._state) or [self._state.resolution.player]

    def turn_to(self, seat: int) -> None:
        """Makes the decision that of another of those seats."""
        if seat not in self.waiting_for:
            raise Error(f"{seat_name(seat)} has no choice to make now")
        if seat != self._state.resolution.player:
            turn_to(self._state, seat)
            self._history.append(OutOfTurn(seat))
            self._decision = None

    def play(self, move: Wanted) -> None:
        """An illegal move raises `Error` and changes nothing. A hole in the rules raises `Fault`."""
        self.play_index(self.legal(move).index)

    def play_index(self, index: int) -> bool:
        """Plays a move by its index among those on offer, and says whether the game is over."""
        S = self._state
        self._history.append(index)
        self._decision = None
        try:
            run(S, S.resolution.moves[index])  # type: ignore[index]
        except Fault as fault:
            raise self._stopped_by(fault) from None
        self.over = over = S.result.scores is not None
        return over

    def _stopped_by(self, fault: Fault) -> Fault:
        self.fault, self._state.resolution.moves, self._state.resolution.frames, fault.match = fault, None, [], self
        return fault

    def legal(self, move: Wanted) -> Move:
        """As `find`, but raises `Error` if no move fits."""
        if type(move) is Move and move.among.raws is self._state.resolution.moves:
            return move
        if (found := self.find(move)) is None:
            raise self._refusal(move)
        return found

    def find(self, move: Wanted) -> Move | None:
        """The first legal move that fits another move, a text, or a list of a verb and its first arguments."""
        moves = self.decision.moves if self.decision else ()
        if isinstance(move, Move | SeenMove):
            seen = move.as_seen() if isinstance(move, Move) else move
            return next((each for each in moves if each.as_seen() == seen), None)
        if isinstance(move, str):
            fitting = (each for spelt in (str, Move.by_sight) for each in moves if spelt(each) == move)
            return next(fitting, None)
        if not isinstance(move, list | tuple) or not move:
            return None
        return next((each for each in moves if each.verb == move[0] and self._fits(each, move[1:])), None)

    def _fits(self, move: Move, args: Sequence[Any]) -> bool:
        _, *values = move.among.raws[move.index]
        if len(args) > len(values):
            return False
        for index, (wanted, value, name, place) in enumerate(zip(args, values, move.names, move.places, strict=False)):
            if isinstance(wanted, list | tuple):
                if not lists_these(move, index, wanted, lambda text, place: read_place(text) == place):
                    return False
            elif place and isinstance(wanted, str) and wanted in self._labels:
                if self._state.cards.slots[value] != self._labels[wanted]:
                    return False
            elif not same_word(wanted, name) and (place is None or read_place(wanted) != place):
                return False
        return True

    def _refusal(self, move: Wanted) -> Error:
        text = " ".join(map(str, move)) if isinstance(move, list | tuple) else str(move)
        if (decision := self.decision) is None:
            return Error(f'"{text}" cannot be played: the game is over')
        legal = list(dict.fromkeys(map(str, decision.moves)))
        close = nearest(text, legal, 0.8)
        listing = "; ".join(legal[:12]) + "; ..." * (len(legal) > 12)
        tip = f'did you mean "{close}"?' if close and close != text else f"the legal moves are: {listing}"
        return Error(f'"{text}" is not a legal move for {seat_name(decision.player)} now; {tip}')

    @property
    def supplied(self) -> Outcomes:
        """What chance has been told to give next."""
        return self._state.chance.supplied

    @supplied.setter
    def supplied(self, outcomes: Outcomes) -> None:
        if outcomes != self._state.chance.supplied:
            self._state.chance.supplied = outcomes
            self._history.append(Supply(outcomes))

    # How it stands

    @property
    def players(self) -> int:
        return len(self._state.players)

    @property
    def turn(self) -> int:
        return self._state.turn.number

    @property
    def active(self) -> int:
        """Whose turn it is."""
        return self._state.turn.active

    @property
    def first_player(self) -> int:
        return self._state.turn.opener

    @property
    def between_actions(self) -> bool:
        """Whether a phase's actions are on offer, and not a choice inside an effect."""
        return self._state.resolution.asked is None and not self.over

    @property
    def at_rest(self) -> bool:
        """Whether no effect is half done, so that the invariants hold."""
        return at_rest(self._state)

    @property
    def cards_created(self) -> int:
        return self._state.cards.created

    @property
    def labels(self) -> Collection[str]:
        """Those that its position gave to cards."""
        return self._labels.keys()

    @property
    def scores(self) -> list[int]:
        S = self._state
        return list(S.counters[S.program.score.index :][: self.players] if S.result.scores is None else S.result.scores)

    @property
    def winner(self) -> int | None:
        winners = self._state.result.winners
        return winners[0] if len(winners) == 1 else None

    @property
    def winners(self) -> list[int]:
        return list(self._state.result.winners)

    @property
    def drawn(self) -> bool:
        """A game that is over and has no winners is either drawn, or lost by all."""
        return self._state.result.drawn

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have lost, though the game may go on."""
        return self._state.result.out

    @property
    def on_points(self) -> bool:
        """Whether the game has ended on its scores alone, with no `win` or `lose`."""
        return self.over and not (self._state.result.verdict or self.out)

    @property
    def teams(self) -> list[tuple[int, ...]]:
        """The seats of each side as it stands now. A player with no partner is a side alone."""
        return teams_of(self._state, self._state.players)

    @property
    def round(self) -> int:
        return self._state.turn.round

    @property
    def ending(self) -> Site | None:
        """The `win`, `lose` or `finish` that ended the game."""
        return self._state.result.ended_by if self.over else None

    def estimate(self, seat: int) -> int | None:
        """The game's `heuristic` for a seat, if it has one."""
        heuristic = self.game.rules.heuristic
        return None if heuristic is None else int(evaluate(self._state, heuristic, seat))

    def cards_drawn(self) -> list[set[str]]:
        return cards_drawn(self._state)

    def arrivals(self) -> Arrivals:
        return Arrivals(self._state)

    def watches(self, seat: int | None) -> list[Watch]:
        return watches(self._state, seat)

    def state(self, *, detail: bool = False) -> Json:
        return self._writer(detail).write()

    def _writer(self, detail: bool) -> PositionWriter:
        labels = {slot: label for label, slot in self._labels.items() if "." not in label}
        return PositionWriter(self._state, None, detail, labels)

    def view(self, seat: int, *, detail: bool = False) -> Json:
        return PositionWriter(self._state, seat, detail, {}).write()

    def position(self) -> Json:
        if not self.between_actions or self.fault:
            raise Error("a position can be written only while a phase offers its actions")
        return self._writer(False).write(to_go_on=True) | {"chance": dict(self._state.chance.streams)}

    @property
    def moves_past_a_position(self) -> int | None:
        """0 between actions and as a phase opens, or the sealed moves made since that. None where there is neither."""
        if self.over or self.fault or self.between_actions:
            return None if self.over or self.fault else 0
        openings = self._recorded().openings
        return openings.sealed_moves if openings.state else None

    def position_after(self, change: Callable[[State], None] = lambda S: None) -> Json:
        """That position, once this has been done to a copy of its state."""
        S = self._state if self.between_actions else self._recorded().openings.state
        assert S is not None
        change(S := S.copy())
        return Match(self.game, S, self._origin, self._labels, []).position() | {"begun": self.between_actions}

    def verify(self) -> None:
        try:
            verify(self._state)
        except Fault as fault:
            fault.match = self
            raise

    # Its past

    @property
    def origin(self) -> Origin:
        if self.imagined:
            raise Error("a resampled match has no past, so it has no log and cannot be saved")
        return self._origin

    @property
    def played(self) -> Sequence[PlayedMove]:
        return self._recorded().moves

    def log(self, seat: int | None, language: str = "en", start: int = 0, end: int | None = None) -> list[LogLine]:
        """Seat None reads everything. Every seat has the same number of lines."""
        return self._recorded().log(seat, language, slice(start, end))

    def log_length(self, moves: int) -> int:
        """How many lines the log had after so many moves."""
        return self._recorded().log_length(moves)

    def traced_state(self) -> State:
        """A copy, from the build that knows which rule is running and which events are under way."""
        return self._recorded().state.copy()

    @property
    def swept(self) -> Mapping[str, Sequence[Swept]]:
        return self._recorded().sweeps.last

    def save(self) -> Save:
        recording = self._recorded()
        origin = self.origin._replace(chance=recording.opening_chance)
        return save_of(self.game, self._state.hearing.cards, origin, recording.moves, self.supplied)

    def _recorded(self) -> Recording:
        if self._recording is None:
            self._recording = Recording(self.game.lay_table(self.origin, narrating=True, ran=set())[0])
        self._recording.catch_up(self._history)
        return self._recording

    @property
    def bare_history(self) -> list[int] | None:
        """The index of each move, and ~seat for each answer out of turn. None unless they and the seed tell it all."""
        steps = [step for step in self._history if isinstance(step, int | OutOfTurn)]
        if self._origin.given is not None or self.imagined or self.fault or self.supplied:
            return None
        if self._origin.chance or len(steps) < len(self._history):  # as in a save, which may have been edited
            try:
                twin = _made_again(self.game, self._origin._replace(chance=()), [*steps])
                if twin.fault or twin.state(detail=True) != self.state(detail=True):
                    return None
            except (Error, IndexError, TypeError):  # other luck has led to other moves
                return None
        return [~step.seat if isinstance(step, OutOfTurn) else step for step in steps]

    def played_again(self) -> Iterator["Match"]:
        """Another match from the same origin, yielded at its start and after each step of this one's history."""
        return _following(self.game, self._origin, self._history)

    # Other matches

    def copy(self) -> "Match":
        twin = Match(self.game, self._state.copy(), self._origin, self._labels, self._history[:])
        twin.fault, twin.imagined = self.fault, self.imagined
        return twin

    def narrowed(self, indexes: Sequence[int]) -> "Match":
        """A copy for a bot to think about, in which only these of the legal moves are on offer."""
        S, legal = self._state.copy(), self.offer().raws
        S.resolution.moves = [legal[index] for index in indexes]
        twin = Match(self.game, S, self._origin, {}, [])
        twin.imagined = True
        return twin

    def resample(self, seat: int, seed: int) -> "Match":
        if self.fault:
            raise self.fault
        history = [*self._history, Redeal(seat, seed)]
        guess = Match(self.game, resampled(self._state, seat, seed), self._origin, {}, history)
        guess.imagined = True
        return guess

    def __reduce__(self) -> tuple[Any, ...]:
        # A suspended effect holds generated functions, which cannot be pickled.
        return _made_again, (self.game, self._origin, self._history)


def _made_again(game: Game, origin: Origin, history: History) -> Match:
    *_, match = _following(game, origin, history)
    return match


def _following(game: Game, origin: Origin, history: History) -> Iterator[Match]:
    """A fault is not raised, but stays with the match that it stopped."""
    S, labels = game.lay_table(origin, False, None)
    match = Match(game, S, origin, labels, [])
    with suppress(Fault):
        match.set_up()
    yield match
    for step in history:
        if isinstance(step, Supply):
            match.supplied = step.outcomes
        elif isinstance(step, OutOfTurn):
            match.turn_to(step.seat)
        elif isinstance(step, Redeal):
            match = match.resample(step.seat, step.seed)
        else:
            with suppress(Fault):
                match.play_index(step)
        yield match
