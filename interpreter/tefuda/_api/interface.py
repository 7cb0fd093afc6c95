"""All that tools and fronts may use of the engine. `lint-imports` keeps them to it.

These classes give records where their namesakes in `public` give text and dicts, and they tell what the
public ones keep to themselves. The rules of a game, `Game.rules`, are read directly.
"""

from tefuda._api.earlier import carried_game, earlier_release, first_edition, game_for
from tefuda._api.foresight import Outcome, outcomes
from tefuda._api.game import Game, load
from tefuda._api.match import Match, begin, start
from tefuda._api.move_keys import MoveKey, gists, move_keys
from tefuda._api.moves import Decision, Move, lists_these
from tefuda._api.obstacles import Obstacle, obstacles
from tefuda._api.places import Area, Place, areas, read_place, read_seat
from tefuda._api.questions import Question, UnderWay, question_of
from tefuda._api.records import LogLine, Origin, PlayedMove
from tefuda._api.replay import offered_again, replay, restore
from tefuda._api.sandbox import SETTABLE, going_on, with_card_added, with_card_moved, with_card_state, with_counter
from tefuda._api.saves import Save, read_save
from tefuda._api.watches import Watch
from tefuda._native.engine import TALLIES, Engine, Plan
from tefuda._native.numbering import Unavailable
from tefuda._runtime.faults import Fault
from tefuda._runtime.program import seat_name
from tefuda._runtime.spelling import word

__all__ = [
    "SETTABLE",
    "TALLIES",
    "Area",
    "Decision",
    "Engine",
    "Fault",
    "Game",
    "LogLine",
    "Match",
    "Move",
    "MoveKey",
    "Obstacle",
    "Origin",
    "Outcome",
    "Place",
    "Plan",
    "PlayedMove",
    "Question",
    "Save",
    "Unavailable",
    "UnderWay",
    "Watch",
    "areas",
    "begin",
    "carried_game",
    "earlier_release",
    "first_edition",
    "game_for",
    "gists",
    "going_on",
    "lists_these",
    "load",
    "move_keys",
    "obstacles",
    "offered_again",
    "outcomes",
    "question_of",
    "read_place",
    "read_save",
    "read_seat",
    "replay",
    "restore",
    "seat_name",
    "start",
    "with_card_added",
    "with_card_moved",
    "with_card_state",
    "with_counter",
    "word",
]
