"""Hypothesis strategies and a state machine, for testing a game from Python."""

from typing import Any

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tefuda._api.interface import Fault
from tefuda._api.public import Game, Match, Move, made_public, unwrapped
from tefuda._sources.diagnostics import Error
from tefuda._tools import audit as auditing
from tefuda._tools.fuzz.decks import DeckBuilder
from tefuda._tools.fuzz.inventing import Vocabulary, inventions, with_inventions
from tefuda._tools.fuzz.strategies import recipes, seeds

__all__ = ["MatchMachine", "audit", "decks", "games", "invented_cards", "machine_for", "matches", "moves"]


def _checked(game: Game) -> Game:
    if not isinstance(game, Game):
        raise Error(f"game must be what tefuda.load returns, not {game!r}")
    return game


def decks(game: Game) -> st.SearchStrategy[Any]:
    """Legal decks, odd ones too, in the shape of those in `game.decks`."""
    rules = unwrapped(_checked(game)).rules
    if not rules.uses_decks:
        raise Error(f"{game.name} is played without deck lists")
    builder = DeckBuilder(unwrapped(game))
    return recipes().map(lambda recipe: builder.build(recipe).written(list, rules.sections))


def moves(match: Match) -> st.SearchStrategy[Move]:
    """The moves that are legal now."""
    return st.sampled_from(list(match.decision.moves)) if match.decision else st.nothing()


def matches(game: Game, most_moves: int = 0) -> st.SearchStrategy[Match]:
    """Matches with any legal decks, seats and seed, played on for up to `most_moves` moves."""
    legal = decks(game) if unwrapped(_checked(game)).rules.uses_decks else None

    @st.composite
    def started(draw: st.DrawFn) -> Match:
        players = draw(st.sampled_from(unwrapped(game).rules.seats))
        chosen = None if legal is None else [draw(legal) for _ in range(players)]
        match = game.start(draw(seeds()), decks=chosen, players=players)
        for _ in range(draw(st.integers(0, most_moves))):
            if not match.over:
                match.play(draw(moves(match)))
        return match

    return started()


def invented_cards(game: Game) -> st.SearchStrategy[dict[str, Any]]:
    """Made-up cards as a pack writes them, each named after the card that it is modelled on."""
    return inventions(Vocabulary(unwrapped(_checked(game)).rules)).map(lambda each: each.card)


def games(game: Game, most_cards: int = 6) -> st.SearchStrategy[Game]:
    """The game with some invented cards. Each example loads it afresh, which takes a moment."""
    cards = st.lists(inventions(Vocabulary(unwrapped(_checked(game)).rules)), min_size=1, max_size=most_cards)
    return cards.map(lambda drawn: Game(with_inventions(unwrapped(game), drawn)[0]))


def audit(match: Match) -> None:
    """Raises a `Fault` of the kind `mismatch` or `secret`. The match is left as it was."""
    try:
        auditing.audit(unwrapped(match))
    except Fault as fault:
        raise made_public(fault, match) from None


class MatchMachine(RuleBasedStateMachine):
    """Plays, copies, saves and audits a match. Set `game` in a subclass, and check `self.match`."""

    game: Game
    match: Match

    @initialize(data=st.data())
    def start(self, data: st.DataObject) -> None:
        self.match = data.draw(matches(self.game), label="match")

    @precondition(lambda self: not self.match.over)
    @rule(data=st.data(), count=st.integers(1, 8))
    def play(self, data: st.DataObject, count: int) -> None:
        for _ in range(count):
            if not self.match.over:
                self.match.play(data.draw(moves(self.match), label="move"))
                self.match.verify()

    @rule()
    def go_on_with_a_copy(self) -> None:
        self.match = self.match.copy()

    @rule()
    def go_on_from_a_save(self) -> None:
        self.match = self.game.restore(self.match.save())

    @invariant()
    def rules_hold(self) -> None:
        self.match.verify()

    @rule()
    def check_agreement_and_secrets(self) -> None:
        audit(self.match)


def machine_for(game: Game) -> type[MatchMachine]:
    """A `MatchMachine` for this game; its `TestCase` runs under pytest or unittest."""
    return type("GameMachine", (MatchMachine,), {"game": _checked(game)})
