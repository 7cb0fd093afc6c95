"""The one table of operators, functions, statements and runtime steps.

The checker, lowering, the verifier, the back ends, the editor and the manual all read it. To add a function, add an
entry here, and implement it under the same name: in `_runtime`, or from other entries in `_lowering/expansions.py`.
"""

import operator
import re
from functools import partial
from typing import Any

from tefuda._model.rules import ABILITIES, CLOCK, FACING, MOVES, ORDER, WHO_IS_OUT
from tefuda._model.signatures import (
    ARGUMENTS,
    DELAY,
    EVENT_KIND,
    FIELD,
    FILTER,
    GRANT,
    GRID,
    ITEM,
    ITEMS,
    KEY,
    LIMIT,
    MODES,
    MOMENT,
    OPERATIONS,
    RECURRING,
    ROUTINE,
    SITE,
    TYPE_OF,
    VARIABLE,
    VERB,
    Operation,
    maybe,
    per_item,
    several,
)
from tefuda._model.types import (
    CARD,
    CARDS,
    EVENT,
    KEYWORD,
    KEYWORDS,
    NUMBER,
    NUMBERS,
    PLAYER,
    PLAYERS,
    TARGET,
    TEXT,
    TRUTH,
    ZONE,
    Type,
    enum,
    list_of,
)

__all__ = ["OPERATIONS", "called", "of_kind"]
_ANYONE, _ANYWHERE, _LISTS, _ZONES = maybe(PLAYER), maybe(ZONE), list_of(ITEMS), list_of(ZONE)
_BY_WORD: dict[tuple[str, str], list[Operation]] = {}


def called(kind: str, word: str) -> list[Operation]:
    """The entries of one kind that a rule calls by this word."""
    return _BY_WORD.get((kind, word), [])


def of_kind(kind: str) -> list[Operation]:
    return [each for each in OPERATIONS.values() if each.kind == kind]


def _entry(kind: Any, name: str, written: str, params: list[Type], result: Type | None, doc: str, **more: Any) -> None:
    assert name not in OPERATIONS, name
    words = re.findall(r"\b[a-z_]+\b", written)
    if kind == "statement":
        more.setdefault("prepositions", ("", *words[1:]) if written != words[0] else ())
    word = words[0] if words and kind != "operator" else ""
    OPERATIONS[name] = entry = Operation(kind, name, tuple(params), result, doc, written, word, **more)
    _BY_WORD.setdefault((kind, word), []).append(entry)


def _step(name: str, params: list[Type], result: Type | None, doc: str, **more: Any) -> None:
    _entry("step", name, "", params, result, doc, **more)


_operator, _function, _word, _part = (partial(_entry, kind) for kind in ("operator", "function", "word", "part"))
_statement = partial(_entry, "statement", result=None, suspends=True, cost=40)

# fmt: off
# Operators, loosest first.
_operator("or", "A or B", [TRUTH, TRUTH], TRUTH, "Either holds")
_operator("and", "A and B", [TRUTH, TRUTH], TRUTH, "Both hold")
_operator("not", "not A", [TRUTH], TRUTH, "It does not hold", fold=operator.not_)
_operator("any", "any LIST", [ITEMS], TRUTH, "It has an item; also `any card in LIST`")
_operator("no", "no LIST", [ITEMS], TRUTH, "It is empty; also `no card in LIST`")
_operator("==", "A == B", [ITEM, ITEM], TRUTH, "They are the same", fold=operator.eq, cost_per_item=1)
_operator("!=", "A != B", [ITEM, ITEM], TRUTH, "They differ", fold=operator.ne, cost_per_item=1)
for _sign in ("<", "<=", ">", ">="):
    _operator(_sign, f"A {_sign} B", [ITEM, ITEM], TRUTH, "Compares numbers, or lists of numbers item by item",
              cost_per_item=1)
_operator("is_nothing", "CARD == nothing", [CARD], TRUTH, "There is no such card, or it has since changed zone")
_operator("in", "A in LIST", [ITEM, ITEMS], TRUTH, "It is among them; also `not in`", cost_per_item=1)
_operator("is", "CARD is TYPE", [CARD, enum("type")], TRUTH, "It is of that type, or counts as one; also `is not`")
_operator("is_player", "TARGET is player", [TARGET], TRUTH, "A card or player is the one or the other")
_operator("is_card", "TARGET is card", [TARGET], TRUTH, "A card or player is the one or the other")
_operator("is_event", "EVENT is NAME", [EVENT, TEXT], TRUTH, "A planned event is of that kind; also `is not`")
_operator("is_out", "PLAYER is out", [_ANYONE], TRUTH, "They have lost; also `is not`", reads=WHO_IS_OUT)
_operator("has", "CARD has KEYWORD", [CARD, KEYWORD], TRUTH, "It has the keyword now", reads=ABILITIES)
_operator("span", "A..B", [NUMBER, NUMBER], NUMBERS, "The numbers from A to B", cost=12)
_operator("+", "A + B", [NUMBER, NUMBER], NUMBER, "Adds or subtracts numbers")
_operator("-", "A - B", [NUMBER, NUMBER], NUMBER, "Adds or subtracts numbers")
_operator("join", "LIST + LIST", [ITEMS, ITEMS], ITEMS, "Joins lists, or adds one item", cost=16)
_operator("without", "LIST - LIST", [ITEMS, ITEMS], ITEMS, "Takes items out", cost=16, cost_per_item=2)
_operator("*", "A * B", [NUMBER, NUMBER], NUMBER, "Multiplies or divides, rounding down", cost=3)
_operator("/", "A / B", [NUMBER, NUMBER], NUMBER, "Multiplies or divides, rounding down", cost=3)
_operator("other", "other CARDS", [CARDS, CARD], CARDS, "All but `this`; also `other cards in CARDS`",
          cost_per_item=1, selects=True)
_operator("negative", "-A", [NUMBER], NUMBER, "The opposite number", fold=operator.neg)

_function("count", "count(LIST)", [ITEMS], NUMBER, "How many there are")
_function("copies", "copies(CARD, CARDS)", [CARD, CARDS], NUMBER, "How many of them have its name", cost_per_item=3)
_function("distinct", "distinct(LIST)", [ITEMS], ITEMS, "Without repeats", cost=12, cost_per_item=2)
_function("sum", "sum(NUMBERS)", [NUMBERS], NUMBER, "Their total", cost_per_item=1)
_function("sum_of", "sum(LIST, NUMBER for it)", [ITEMS, per_item(NUMBER)], NUMBER,
          "The total for all the items: `sum(LIST, it.STAT)`")
_function("larger", "max(NUMBER, NUMBER)", [NUMBER, NUMBER], NUMBER, "The larger; 0 for an empty list", cost=3)
_function("max", "max(NUMBERS)", [NUMBERS], NUMBER, "The larger; 0 for an empty list", cost=8, cost_per_item=1)
_function("smaller", "min(NUMBER, NUMBER)", [NUMBER, NUMBER], NUMBER, "The smaller; 0 for an empty list", cost=3)
_function("min", "min(NUMBERS)", [NUMBERS], NUMBER, "The smaller; 0 for an empty list", cost=8, cost_per_item=1)
for _name in ("highest", "lowest"):
    for _suffix, _key in (("", NUMBER), ("_in_order", NUMBERS)):
        _function(_name + _suffix, f"{_name}(LIST, NUMBER for it)", [ITEMS, per_item(_key)], ITEMS,
                  "All the items that tie. A list of numbers for `it` breaks ties in order.",
                  cost=16, cost_per_item=2, selects=True)
for _name, _doc in (("ranked", "The same items, highest first: `top(ranked(LIST, it.STAT), 2)`"),
                    ("sorted", "The same items, lowest first")):
    for _suffix, _key in (("", NUMBER), ("_in_order", NUMBERS)):
        _function(_name + _suffix, f"{_name}(LIST, NUMBER for it)", [ITEMS, per_item(_key)], ITEMS, _doc,
                  cost=16, cost_per_item=6, selects=True)
_function("sorted_numbers", "sorted(NUMBERS)", [NUMBERS], NUMBERS, "The same items, lowest first", cost_per_item=3)
_function("reversed", "reversed(LIST)", [ITEMS], ITEMS, "The same items, last first", cost_per_item=1)
_function("values", "values(LIST, VALUE for it)", [ITEMS, per_item(KEY)], list_of(KEY), "That value for each item")
_function("joined", "joined(LISTS)", [_LISTS], ITEMS, "The items of all the lists, as one list")
_function("groups", "groups(LIST, VALUE for it)", [ITEMS, per_item(KEY)], _LISTS,
          "A list for each value, of all the items that have it; the longest first",
          cost=30, cost_per_item=4, selects=True)
_function("subsets", "subsets(LIST, SIZES)", [ITEMS, several(NUMBER)], _LISTS,
          "Every way to take so many items, as lists. SIZES is a number, or several: `2..5`.", combines=True)
_function("sets", "sets(LIST, SIZES, VALUE for it)", [ITEMS, several(NUMBER), per_item(KEY)], _LISTS,
          "Those of them whose items all have the same value", selects=True, combines=True)
_function("runs", "runs(LIST, SIZES, NUMBER for it)", [ITEMS, several(NUMBER), per_item(NUMBER)], _LISTS,
          "Those of them whose numbers go up one by one, each in that order", selects=True, combines=True)
_function("runs_alike", "runs(LIST, SIZES, NUMBER for it, VALUE for it)",
          [ITEMS, several(NUMBER), per_item(NUMBER), per_item(KEY)], _LISTS,
          "The runs whose items also all have the same value", selects=True, combines=True)
_function("best_split", "best_split(LISTS, NUMBER for it)", [_LISTS, per_item(NUMBER)], _LISTS,
          "Some of the lists, no two with an item in common, whose numbers have the highest total",
          cost=40, cost_per_item=20, selects=True)
_function("item", "item(LIST, NUMBER)", [ITEMS, NUMBER], ITEM,
          "The one at that place, from 1; nothing if there is none", cost=4)
_function("place_of", "place_of(ITEM, LIST)", [ITEM, ITEMS], NUMBER, "Its first place in the list, from 1; or else 0",
          cost=4, cost_per_item=1)
_function("remainder", "remainder(NUMBER, NUMBER)", [NUMBER, NUMBER], NUMBER,
          "What is left over when the first is divided by the second", cost=4)
_function("difference", "difference(NUMBER, NUMBER)", [NUMBER, NUMBER], NUMBER, "How far apart they are", cost=4)
_function("top", "top(LIST, NUMBER)", [ITEMS, NUMBER], ITEMS, "The first so many, or as many as there are",
          cost=4, cost_per_item=1)
_function("first", "first(LIST)", [ITEMS], ITEM, "That item; nothing if there is none", cost=2)
_function("last", "last(LIST)", [ITEMS], ITEM, "That item; nothing if there is none", cost=2)
_function("random", "random(LIST)", [ITEMS], ITEM, "One item, by chance: `random(1..6)`. In effects only.",
          by_chance=True)
_function("random_several", "random(LIST, NUMBER)", [ITEMS, NUMBER], ITEMS,
          "That many different items, or as many as there are", by_chance=True)
_function("players_from", "players_from(PLAYER)", [PLAYER], PLAYERS,
          "Round the table, beginning with them; but not those who are out", cost=16)
_function("position", "position(CARD)", [CARD], NUMBER, "Its place in its zone, from 1; 0 if it is in none",
          reads=MOVES | ORDER, cost=8)
_function("neighbours", "neighbours(CARD)", [CARD], CARDS,
          "The cards on either side of it in its zone; in a grid, the top cards of the cells beside its own",
          reads=MOVES | ORDER, cost=30)
_function("neighbouring_cells", "neighbours(CELL)", [_ANYWHERE], _ZONES,
          "The cells above, below, left and right of it", cost=30)
for _name, _param, _result in (("surrounding", CARD, CARDS), ("surrounding_cells", _ANYWHERE, _ZONES)):
    _function(_name, f"surrounding({'CARD' if _param == CARD else 'CELL'})", [_param], _result,
              "As `neighbours`, with those at the corners too", reads=MOVES | ORDER, cost=50)
for _name, _word_for in (("above", "above"), ("below", "below"), ("left", "left_of"), ("right", "right_of")):
    _function(_name, f"{_word_for}(CARD)", [CARD], CARD, "The top card of the next cell that way, or nothing",
              reads=MOVES | ORDER, cost=16)
    _function(f"cell_{_name}", f"{_word_for}(CELL)", [_ANYWHERE], ZONE, "The next cell that way, or nothing", cost=10)
_function("cells", "cells(GRID)", [GRID], _ZONES, "Its cells, row by row", cost=30)
_function("cell", "cell(GRID, ROW, COLUMN)", [GRID, NUMBER, NUMBER], ZONE, "That cell, or nothing", cost=8)
_function("lines", "lines(GRID, NUMBER)", [GRID, NUMBER], list_of(CARDS),
          "For each line of so many cells across, down or slanting: a list of their top cards",
          reads=MOVES | ORDER, cost=40)

_word("all_cards", "all_cards", [], CARDS,
      "Every card of the game and its packs, as printed. They are in no zone and never change: read them, "
      "`create` one, or offer them in an action.", cost=4)
_word("every_card", "every_card", [], CARDS, "The cards in all the zones: `move every_card to ZONE` gathers them",
      reads=MOVES | ORDER, cost=40)
_word("opponent", "opponent", [PLAYER], PLAYER, "The other player, in a game for two", never_unset=True, reserved=True)
_word("opponents", "opponents", [_ANYONE], PLAYERS, "The other players, but not your partners or those who are out",
      cost=16, reserved=True)
_word("players", "players", [], PLAYERS, "Everyone, in seat order", reserved=True)
_word("active", "active", [], PLAYER, "The player whose turn it is", reads=CLOCK, never_unset=True, reserved=True)
_word("turn", "turn", [], NUMBER, "Turns count from 1, every player's included", reads=CLOCK, reserved=True)
_word("round", "round", [], NUMBER, "Rounds count from 1; see `next_round`", reads=CLOCK)
_word("phase", "phase", [], enum("phase"), "The phase under way", reads=CLOCK, reserved=True)
_word("moved_this_turn", "moved_this_turn", [], NUMBER, "How many cards have changed zone this turn",
      reads=CLOCK | MOVES, reserved=True)
_word("game_over", "game_over", [], TRUTH, "True in invariants at the end", reserved=True)

_part("controller", "CARD.controller", [CARD], PLAYER, "The player whose zone it is in, or else its owner",
      cost=4, reserved=True)
_part("attachments", "CARD.attachments", [CARD], CARDS, "The cards attached to it", reads=MOVES, cost=12, reserved=True)
_part("face_down", "CARD.face_down", [CARD], TRUTH, "Whether it lies face down", reads=FACING, reserved=True)
_part("keywords", "CARD.keywords", [CARD], KEYWORDS, "The keywords that it has now", reads=ABILITIES, cost=20)
_part("buried", "CARD.buried", [CARD], TRUTH, "Whether another card was stacked on it", reads=MOVES)
_part("zone", "CARD.zone", [CARD], ZONE, "The zone or cell that it is in", reads=MOVES, cost=3)
for _name in ("row", "column"):
    _part(_name, f"CARD.{_name}", [CARD], NUMBER, "Where it is in its grid, from 1; else 0", reads=MOVES, cost=6)
    _part(f"{_name}_of_cell", f"CELL.{_name}", [_ANYWHERE], NUMBER, "Where it is in its grid, from 1; else 0", cost=4)
_part("next", "PLAYER.next", [PLAYER], PLAYER, "The next seat round the table that is not out",
      cost=3, never_unset=True, reserved=True)
_part("previous", "PLAYER.previous", [PLAYER], PLAYER, "The same, the other way round", cost=6, never_unset=True)
_part("team", "PLAYER.team", [PLAYER], PLAYERS, "They and their partners, in seat order", cost=3)
_part("partners", "PLAYER.partners", [PLAYER], PLAYERS, "The others in their team", cost=12)
_part("partner", "PLAYER.partner", [PLAYER], PLAYER, "The first of those; nothing if they play alone", cost=12)

_statement("attach", "attach CARD to CARD", [CARD, CARD], moves=True, cost=160, reserved=True,
           doc="The host must be in play. An attached card is in no zone; one with no owner becomes the host's "
               "player's.")
_statement("remove", "remove CARDS", [several(CARD)], doc="Takes cards out of the game",
           moves=True, cost_per_item=80, reserved=True)
_statement("shift", "shift CARDS to ZONE", [several(CARD), ZONE, NUMBER, _ANYONE, MOMENT], lasts=True,
           suspends=False, cost_per_item=300,
           doc="The same card in another zone, with all that it has. It raises no `move`. Add `at 1` for a place "
               "there. With `until MOMENT` it goes back then, if it is still there.")
_statement("transform", "transform CARDS to NAME", [several(CARD), TEXT], moves=True, suspends=False, cost_per_item=300,
           doc="A fresh card of that name in the same place. Nothing moves, and attachments stay.")
_statement("flip", "flip CARDS to NAME", [several(CARD), TEXT], suspends=False, cost_per_item=300,
           doc="The same card shows another face, and keeps its state and effects. It turns back when it changes zone.")
_statement("stack", "stack CARD on CARD", [CARD, CARD], moves=True, suspends=False, cost=600,
           doc="It takes over the place, state, effects and attachments of a card in play. That one is buried: "
               "attached to it, with its skills off. It raises no `move`.")
_statement("shuffle", "shuffle ZONE", [ZONE], doc="Puts its cards in a random order",
           suspends=False, cost=160, reserved=True)
_statement("show", "show CARDS to PLAYERS", [several(CARD), several(PLAYER)], doc="Lets them see which cards those are",
           suspends=False, cost_per_item=6, reserved=True)
_statement("win", "win PLAYERS", [several(PLAYER), SITE], reserved=True,
           doc="Ends the game, which they and their partners win. Scores become 1 and -1, or 0 in a draw.")
_statement("lose", "lose PLAYERS", [several(PLAYER), SITE], reserved=True,
           doc="They are out, and the game ends when one player or team is left")
for _name in ("win", "lose"):
    _statement(f"{_name}_with_scores", f"{_name} PLAYERS with scores", [several(PLAYER), SITE], prepositions=("",),
               doc="The same, but everyone keeps their `score`")
_statement("finish", "finish", [SITE], reserved=True,
           doc="Ends the game with each player's `score`. The highest wins, and a tie for it is a draw.")
_statement("team_up", "team_up PLAYERS", [several(PLAYER)], suspends=False, cost=200,
           doc="They leave any other teams, and form one. One player alone just leaves theirs.")
_statement("next_round", "next_round", [], suspends=False, cost=2,
           doc="Ends the turn once the present action is done. Then `setup` and the phases before play run again.")
_statement("end", "end", [], doc="Ends the phase once the present action is done",
           suspends=False, cost=1, reserved=True)
_statement("run", "run EVENT", [EVENT], doc="Raises an event that was `planned`", reserved=True)

# Steps that give a value.
_step("certain", [maybe(ITEM)], ITEM, "The player or zone; a fault if it is nothing", never_unset=True)
_step("unset", [ITEM], TRUTH, "Whether a value other than a card is nothing")
_step("impossible", [], ITEM, "An item of a list that is always empty; a fault")
_step("left_open", [], ITEM, "An argument that `forbidden(...)` does not give")
_step("bounded", [NUMBER], NUMBER, "The number; a fault if it is past the limit", cost=2)
_step("short", [ITEMS], ITEMS, "The list; a fault if it is past the limit", cost=3)
_step("counted", [ITEMS, NUMBER], ITEMS, "The list, once so much work is counted for each item")
_step("flatten", [list_of(ITEMS)], ITEMS, "All the lists, joined", cost=12)
_step("pick", [ITEMS, TYPE_OF, TEXT, _ANYONE], ITEM, "One item, from that player's stream of chance for that purpose",
      by_chance=True, cost=100)
_step("pick_several", [ITEMS, NUMBER, TYPE_OF, TEXT, _ANYONE], ITEMS, "As `pick`, so many times without repeats",
      by_chance=True, cost_per_item=2)
_step("find_sets", [ITEMS, NUMBERS, list_of(KEY), TYPE_OF, _ANYONE], _LISTS,
      "`sets`, or with no keys `subsets`. For a player, items that are alike to them count as one.", cost=60)
_step("find_runs", [ITEMS, NUMBERS, NUMBERS, list_of(KEY), TYPE_OF, _ANYONE], _LISTS, "The same for `runs`", cost=60)
_step("once_each", [ITEMS, TYPE_OF, _ANYONE], ITEMS, "Without the lists that are alike to this player", cost=20)
_step("card_as_target", [CARD], TARGET, "The card, where a player would do too")
_step("player_as_target", [_ANYONE], TARGET, "The player, where a card would do too")
_step("as_card", [TARGET], CARD, "The card; nothing if it is a player")
_step("as_player", [TARGET], PLAYER, "The player; nothing if it is a card")
_step("part_of", [EVENT, TEXT, ITEM], ITEM, "A planned event's argument of that name, or else this value", cost=10)
_step("skills_of", [CARDS], list_of(GRANT), "The skills that they print, for others to gain", cost_per_item=6)
_step("numbered", [KEYWORD, NUMBER], KEYWORD, "The keyword with its number", cost=16)
_step("carried", [RECURRING, CARD], ARGUMENTS, "The values that a lasting trigger's token holds", cost=8)
_step("maker", [CARD], CARD, "The card whose skill made that token", cost=6)
_step("in_pool", [CARD], TRUTH, "Whether it is one of `all_cards`")
_step("new_copy", [CARD, ZONE, _ANYONE], CARD, "As `new_card`, with this one's state and lasting effects", cost=200)
_step("cards", [ZONE], CARDS, "A zone's cards")
_step("face_up", [ZONE], CARDS, "A zone's cards as a card's skill sees them", cost=6)
_step("ignored", [CARD], TRUTH, "Whether cards' skills pass over this card", cost=4)
_step("any_face_down", [NUMBER], TRUTH, "Whether a card lies face down in one of these zones", cost=16)
_step("in_zone", [CARD, maybe(ZONE)], TRUTH, "Whether it is there")
_step("left_zone", [CARD, ZONE], TRUTH, "Whether it was there until it moved")
_step("present", [CARD], CARD, "The card, or nothing once it has changed zone", cost=2)
_step("watch", [CARD], CARD, "As `present`; the `while` skill that asks then depends on every move", cost=4)
_step("followed", [CARD], CARD, "What the card became when it moved, or itself if it has not", cost=2)
_step("last_seen", [CARD, CARD], CARD, "The card as it was before, if it has just left play; or else as it is", cost=6)
_step("new_card", [TEXT, ZONE, _ANYONE], CARD, "A fresh card outside the game, to be moved to the zone", cost=60)
_step("plan", [EVENT_KIND, ARGUMENTS], EVENT, "An event that has not happened")
_step("running", [EVENT_KIND], ARGUMENTS, "Those of the innermost such event under way; unset if none is", cost=8)
_step("source", [EVENT_KIND], CARD, "The card whose skill led to the innermost such event under way", cost=8)
_step("source_of_body", [], CARD, "The same, of the event whose body begins")
_step("source_of_attempt", [], CARD, "The same, of the event that is about to happen unless it is forbidden")
_step("past", [EVENT_KIND, list_of(FILTER), TRUTH, TRUTH], ITEMS,
      "The arguments of each such event, this turn or this game; perhaps also of those under way", cost=40)
_step("argument", [ARGUMENTS, NUMBER], ITEM, "One of an event's arguments")
_step("leaving", [MOMENT, CARD], MOMENT, "The moment when this card leaves play", cost=20)
_step("lend", [CARDS, _ANYONE, MOMENT], None, "Has these cards, which have just moved, go back then", cost_per_item=60)
_step("keep_up", [], None, "Lets effects follow their cards, and ends those whose card has left play", cost=20)
_step("become_copy", [several(CARD), CARD], None, "`transform CARDS to copy(CARD)`",
      prepositions=("", "to"), moves=True, cost_per_item=500)
_step("allowed", [LIMIT, CARD, _ANYONE], TRUTH, "Whether the limit has a use left", cost=30)
_step("guarded", [NUMBER], TRUTH, "Whether anything in this match can forbid the event of that index")
_step("forbidden_to_all", [EVENT_KIND, TEXT], TRUTH, "Whether something other than its own cards may forbid it")
_step("has_skill", [CARD, TEXT], TRUTH, "Whether it has a skill about itself for that moment", cost=2)
_step("forbidden", [EVENT_KIND, ARGUMENTS], TRUTH, "Whether something forbids it", cost=30)
_step("forbidden_for_good", [EVENT_KIND, ARGUMENTS], TRUTH, "As `forbidden`, but for bans that will run out", cost=30)
_step("filter", [NUMBER, TEXT, ITEM], FILTER, "A test that a ban makes of one argument")
_step("chosen", [], ITEM, "The answer to `choose_one`")
_step("answer", [], ITEM, "The answer to `choose_many` or `choose_mode`, or whether an `offer` was taken")
_step("sealed_answer", [list_of(NUMBERS), NUMBER], ITEM, "One list of the answer to `unseal`, which may be of any type")
_step("passed", [], TRUTH, "Whether the answer was to pass")
_step("absent", [_ANYONE], TRUTH, "Whether questions pass this player by")

# Steps that do something.
_step("work", [NUMBER], None, "Counts work against the budget", cost=0)
_step("take_steps", [NUMBER], None, "Counts a round of a loop", suspends=True)
_step("move_card", [CARD, ZONE, NUMBER], None, "Raises `move`", suspends=True, cost=120)
_step("move_cards", [CARDS, ZONE, NUMBER], None, "Raises `move` for all of them together",
      suspends=True, cost=40, cost_per_item=80)
_step("carry_out_move", [CARD, ZONE, ZONE, NUMBER, NUMBER], None, "The body of `move`", suspends=True)
_step("set_facing", [CARD, TRUTH], None, "Turns a card face down or up", cost=40)
_step("tell", [PLAYERS, CARDS, ROUTINE, ARGUMENTS, TRUTH], None,
      "Lets them know which of the cards meet a description with these values, or only whether any does",
      cost=40, cost_per_item=4)
_step("made_openly", [CARD, CARD, CARD], None, "Lets a new card be known, by its maker and any original", cost=30)
_step("chosen_from", [VARIABLE, PLAYER, ITEMS], None, "Notes what others may guess a secret to be", cost=20)
_step("seal", [_ANYONE, VERB, ITEMS, NUMBER, NUMBER, TRUTH, TRUTH], None,
      "As `choose_many`, but only adds a question to those that are to be asked at once", cost=60, cost_per_item=2)
_step("unseal", [], None, "Asks those. The answer has a list for each.", suspends=True, cost=60)
_step("set_owner", [CARD, _ANYONE], None, "Gives a card another owner", cost=200)
_step("show_secret", [VARIABLE, PLAYERS, PLAYERS], None, "Shows some players' secret state to others",
      cost=40, cost_per_item=20)
_step("modify", [CARDS, TEXT, FIELD, ITEM, CARD, TEXT, _ANYONE, MOMENT], None,
      "`gets`, `gains` or `loses` as a statement of an effect", cost=40, cost_per_item=60)
_step("add_aura", [CARDS, TEXT, FIELD, ITEM, CARD, TEXT], None, "The same under `while`", cost=40, cost_per_item=16)
_step("forbid", [EVENT_KIND, list_of(FILTER), CARD, TEXT, _ANYONE, MOMENT], None,
      "`forbid` as a statement of an effect", cost=80)
_step("forbid_meanwhile", [EVENT_KIND, list_of(FILTER), CARD, TEXT], None, "The same under `while`", cost=30)
_step("spend", [LIMIT, CARD, _ANYONE], None, "Uses a limit once", cost=50)
_step("delay", [DELAY, ARGUMENTS, CARD, _ANYONE], None, "Sets a `when` statement waiting", cost=50)
_step("listen", [RECURRING, ARGUMENTS, CARD, _ANYONE], None, "Sets a lasting trigger working", cost=160)
_step("share_result", [], None, "Has the coming `win` or `lose` of everyone count as no draw")
_step("lose_effects", [several(CARD)], None, "`loses effects`", cost=80)
_step("extra_turn", [several(PLAYER)], None, "`takes an extra turn`", cost=40)
_step("skip", [several(PLAYER), TEXT], None, "`skips next` phase of that name, or with no name a turn", cost=40)
_step("trigger", [EVENT_KIND, ARGUMENTS, ARGUMENTS, TEXT], None, "`trigger after` or `before`", suspends=True, cost=80)
_step("choose_mode", [_ANYONE, MODES, NUMBERS, TRUTH], None, "Offers the modes of these numbers; perhaps optional",
      suspends=True, cost=60)
_step("may", [_ANYONE, VERB, ARGUMENTS], None, "Offers one move, or to pass", suspends=True, cost=30)
_step("choose_one", [_ANYONE, VERB, ITEMS, TRUTH, TRUTH], None, "Offers each item; perhaps optional, perhaps secret",
      suspends=True, cost=30, cost_per_item=2)
_step("choose_many", [_ANYONE, VERB, ITEMS, NUMBER, NUMBER, TRUTH, TRUTH], None,
      "A run of such choices, of at least and at most so many", suspends=True, cost=40, cost_per_item=2)
_step("offer", [PLAYER, VERB, ROUTINE], None, "Offers actions out of turn", suspends=True, cost=40)
# fmt: on
