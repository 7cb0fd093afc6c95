"""What the generated code may call, and the Python for each operator of the IR.

`S` is the state. `F`, `W`, `Z` and `G` are its faces, card places, zones and variables.
"""

from typing import Any

from tefuda._model import rules as model
from tefuda._runtime import (
    auras,
    cards,
    chance,
    deadlines,
    decisions,
    events,
    knowledge,
    modifiers,
    moments,
    values,
)
from tefuda._runtime.state import controller
from tefuda._sources.limits import MAX_NUMBER

ALIASES = {"F": "S.faces", "W": "S.where", "Z": "S.zones", "G": "S.vars"}

_BOUNDED = f"({{t}} if -{MAX_NUMBER} <= ({{t}} := %s) <= {MAX_NUMBER} else bounded({{t}}))"
# {t} is a fresh temporary.
OPERATORS = {
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("+", "-", "==", "!=", "<", "<=", ">", ">=", "in")},
    "*": _BOUNDED % "{0} * {1}",
    "/": "divide({0}, {1})",
    "negative": "(-{0})",
    "not": "(not {0})",
    "unset": "({0} is None)",
    "bounded": _BOUNDED % "{0}",
    "short": "short({0})",
    "span": "span({0}, {1})",
    "join": "short({0} + {1})",
    "without": "without({0}, {1})",
    "flatten": "short(sum({0}, ()))",
    "count": "len({0})",
    "sum": "sum({0})",
    "max": "max({0}, default=0)",
    "min": "min({0}, default=0)",
    "larger": "({t} if ({t} := {0}) > ({t}b := {1}) else {t}b)",
    "smaller": "({t} if ({t} := {0}) < ({t}b := {1}) else {t}b)",
    "extreme": "extreme({0}, {1}, {2})",
    "distinct": "tuple(dict.fromkeys({0}))",
    "top": "{0}[:{t} if ({t} := {1}) > 0 else 0]",
    "first": "({t}[0] if ({t} := {0}) else {1})",
    "last": "({t}[-1] if ({t} := {0}) else {1})",
    "random": "pick(S, {0}, {1}, {2}, {3})",
    "cards": "Z[{0}]",
    "face_up": "face_up(S, {0})",
    "ignored": "ignored(S, {0})",
    "any_face_down": "any_face_down(S, {0})",
    "in_zone": "(W[{0}] == {1})",
    "left_zone": "(W[{0}] == ~{1})",
    "gone": "(W[{0}] < 0)",
    "present": "({t} if W[({t} := {0})] >= 0 else 0)",
    "watch": "(({t} := {0}) and watch(S, {t}))",
    "heir": "S.heirs[{0}]",
    "last_seen": "last_seen(S, {0}, {1})",
    "face_down": "({0} in S.face_down)",
    "controller": "controller(S, {0})",
    "attachments": "attachments(S, {0})",
    "create": "create(S, {0}, {1}, {2})",
    "players": "S.players",
    "active": "S.active",
    "opponent": "(1 - {0})",
    "next": "(next_player(S, {t}) if ({t} := {0}) is None or S.lost else ({t} + 1) % S.seats)",
    "turn": "S.turn",
    "phase": "(S.phase and S.phase.name)",
    "moved_this_turn": "(len(W) - S.turn_mark)",
    "game_over": "(S.scores is not None)",
    "running": "running_args(S, {0})",
    "allowed": "allowed(S, {0}, {1}, {2})",
    "guarded": f"(S.heard[{{0}}] & {model.FORBID})",
    "forbidden_to_all": "(S.bans or {0} in S.banned or {1} in S.listeners)",
    "has_skill": f"({{1}} in F[{{0}}][{model.SKILLS}].own)",
    "forbidden": "forbidden(S, {0}, {1})",
    "answer": "S.answer",
    "chosen": "S.answer[1]",
    "passed": "(S.answer is PASSING)",
}

# Statements short enough to write in line; any other calls the function of its name.
STATEMENTS = {"end": "S.ending = True"}

_FUNCTIONS = (
    cards.attach, cards.carry_out_move, cards.create, cards.move_card, cards.move_cards,
    chance.pick, chance.shuffle, controller,
    deadlines.allowed, deadlines.running_args, deadlines.spend,
    decisions.choose_many, decisions.choose_one, decisions.may, decisions.offer,
    events.close_together, events.forbid, events.forbid_meanwhile, events.forbidden, events.last_seen,
    events.open_together, events.raise_event, events.run_planned,
    knowledge.show, knowledge.show_secret,
    auras.add_aura, auras.refresh, auras.watch,
    modifiers.modify, modifiers.set_facing, modifiers.set_field,
    modifiers.set_kept, modifiers.set_secret,
    moments.check_state, moments.delay, moments.finish, moments.lose, moments.win,
    values.any_face_down, values.attachments, values.bounded, values.divide, values.extreme, values.face_up,
    values.ignored, values.next_player, values.short, values.span, values.take_steps, values.without,
    values.work,
)  # fmt: skip
_BUILT_INS = (dict, iter, len, max, min, sum, tuple)

PROVIDED: dict[str, Any] = {
    **{function.__name__: function for function in _FUNCTIONS},
    "PASSING": decisions.PASSING,
    "__builtins__": {function.__name__: function for function in _BUILT_INS},
}
