"""Resolves a bare name, and a name after a dot."""

from tefuda._language.conversions import cards_in, op
from tefuda._language.scope import MISTAKE, Node, Scope
from tefuda._model import ir
from tefuda._model import rules as model
from tefuda._model.rules import Field, Variable
from tefuda._model.types import (
    CARD,
    CARDS,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    TEXT,
    TRUTH,
    UNKNOWN,
    ZONE,
    Type,
    enum,
    list_of,
)  # fmt: skip
from tefuda._sources.diagnostics import nearest, suggest

# The type of each built-in name, and what makes it change.
_BUILT_IN = {
    "players": (PLAYERS, 0),
    "active": (PLAYER, model.CLOCK),
    "turn": (NUMBER, model.CLOCK),
    "phase": (enum("phase"), model.CLOCK),
    "moved_this_turn": (NUMBER, model.CLOCK | model.MOVES),
    "game_over": (TRUTH, 0),
}
_CONSTANTS = {
    "true": ir.Const(TRUTH, True),
    "false": ir.Const(TRUTH, False),
    "nothing": ir.Const(NOTHING, None),
}
_RELATIVE = ("you", "your", "opponent", "opponents", "this", "host", "it", "actor")
RESERVED = frozenset({*_BUILT_IN, *_CONSTANTS, *_RELATIVE})


def _built_in(name: str, type: Type, index: int, bit: int = 0) -> Field:
    return Field(name=name, role="built_in", type=type, index=index, bit=bit)


NAME = _built_in("name", TEXT, model.NAME)
TYPES = _built_in("types", list_of(enum("type")), model.TYPES)
KEYWORDS = _built_in("keywords", list_of(TEXT), model.KEYWORDS, model.ABILITIES)
_ON_THE_FACE = {
    "name": NAME,
    "type": _built_in("type", enum("type"), model.TYPE),
    "owner": _built_in("owner", PLAYER, model.OWNER),
    "host": _built_in("host", CARD, model.HOST),
}
_WORKED_OUT = {
    "controller": (PLAYER, 0),
    "attachments": (CARDS, model.MOVES),
    "face_down": (TRUTH, model.FACING),
}
CARD_WORDS = (*_ON_THE_FACE, *_WORKED_OUT)


def resolve(scope: Scope, node: Node, hint: Type | None = None) -> ir.Expr | None:
    """What a name stands for, terms aside; None if it is unknown."""
    name, rules = str(node), scope.rules
    if found := scope.lookup(name):
        return found
    while hint and hint.kind == "list":
        hint = hint.element
    if hint and hint.kind == "enum" and name in rules.enums[hint.name].values:
        return ir.Const(hint, name)
    if name in _RELATIVE:
        return _relative(scope, node)
    if name in _BUILT_IN:
        scope.unit.reads |= _BUILT_IN[name][1]
        return ir.Op(_BUILT_IN[name][0], name)
    if (variable := rules.variables.get(name)) and not variable.per_player:
        return _read(scope, variable, None)
    if (zone := rules.zones.get(name)) and zone.shared:
        scope.use("zone", name)
        return ir.ZoneOf(ZONE, zone, None)
    if option := rules.options.get(name):
        scope.use("option", name)
        return ir.Const(option.type, option.value)
    if name in rules.enums:
        scope.use("enum", name)
        return ir.Const(list_of(enum(name)), rules.enums[name].values)
    if name not in rules.terms:
        for each in rules.enums.values():
            if name in each.values:
                scope.use("enum", each.name)
                return ir.Const(enum(each.name), name)
    return _CONSTANTS.get(name)


def _relative(scope: Scope, node: Node) -> ir.Expr:
    name = str(node)
    if name in ("you", "your"):
        return scope.you(node)
    if name == "opponent":
        if scope.rules.seats != range(2, 3):
            return scope.error(node, '"opponent" needs a game for exactly two; use "opponents" or "you.next"')
        return op(PLAYER, "opponent", scope.you(node))
    if name == "opponents":
        return op(PLAYERS, "without", ir.Op(PLAYERS, "players"), op(PLAYERS, "list", scope.you(node)))
    if name == "host" and (this := scope.lookup("this")):
        return _of_card(scope, node, this)
    reasons = {
        "it": 'only inside a "where" and the like',
        "actor": "only in a skill that reacts to an action",
    }
    return scope.error(node, f'"{name}" has a meaning {reasons.get(name, "only in the skills of a card")}')


def unknown_name(scope: Scope, node: Node, hint: Type | None) -> ir.Expr:
    name, rules = str(node), scope.rules
    if name in rules.zones or name in rules.variables:
        return scope.error(node, f'each player has their own "{name}"; say whose, as in "your.{name}"')
    if name in rules.fields or name in scope.unit.kept:
        card = "it" if "it" in scope.names else "this"
        return scope.error(node, f'"{name}" belongs to a card; say which, as in "{card}.{name}"')
    if hint == TEXT or name in scope.unit.game.card_names:
        return scope.error(node, f'nothing is called "{name}" here; put a text or a card\'s name in double quotes')
    if hint and hint.kind == "enum":
        return scope.error(node, f'"{name}" is not {hint.described()}{suggest(name, rules.enums[hint.name].values)}')
    if hint == CARD and not nearest(name, known_names(scope), 0.75):
        return scope.error(node, f'nothing is called "{name}" here; pick it first, as in "choose {name} from ..."')
    return scope.error(node, f'nothing is called "{name}" here{suggest(name, known_names(scope))}')


def known_names(scope: Scope) -> list[str]:
    rules = scope.rules
    values = [value for each in rules.enums.values() for value in each.values]
    shared = [zone.name for zone in rules.zones.values() if zone.shared]
    state = [variable.name for variable in rules.variables.values() if not variable.per_player]
    return [
        *scope.names,
        *sorted(RESERVED),
        *shared,
        *state,
        *rules.options,
        *rules.terms,
        *rules.enums,
        *values,
    ]


def _read(scope: Scope, variable: Variable, player: ir.Expr | None) -> ir.Expr:
    scope.use("variable", variable.name)
    scope.unit.reads |= variable.bit
    scope.rules.uses_scores |= variable.name == "score"
    scope.unit.hidden_reads += bool(variable.secret_values)
    return _unless_gone(scope, ir.Read(variable.type, variable, player))


def _unless_gone(scope: Scope, stored: ir.Expr) -> ir.Expr:
    """A stored card reads as nothing once it has changed zone."""
    if stored.type != CARD:
        return stored
    if scope.mode == "continuous":
        return ir.Op(CARD, "watch", (stored,))
    scope.unit.reads |= model.MOVES
    return ir.Op(CARD, "present", (stored,))


def field_of(scope: Scope, node: Node, owner: ir.Expr, printed: bool = False) -> ir.Expr:
    """`owner.name`. Of a list, it is that of every item."""
    if owner.type == UNKNOWN:
        return MISTAKE
    if owner.type == CARD:
        return _of_card(scope, node, owner, printed)
    if owner.type == PLAYER:
        return _of_player(scope, node, owner)
    owner = cards_in(scope, owner)
    if owner.type.kind != "list":
        return scope.error(node, f'{owner.type.described()} has no "{node}"; only cards and players have parts')
    item = ir.Local(owner.type.element, "it")
    body = cards_in(scope, field_of(scope, node, item, printed))
    mapped = ir.Over(list_of(body.type), "map", owner, item, body)
    return ir.Op(body.type, "flatten", (mapped,)) if body.type == CARDS else mapped


def _of_player(scope: Scope, node: Node, player: ir.Expr) -> ir.Expr:
    name, rules = str(node), scope.rules
    if name == "next":
        return ir.Op(PLAYER, "next", (player,))
    if (zone := rules.zones.get(name)) and not zone.shared:
        scope.use("zone", name)
        return ir.ZoneOf(ZONE, zone, player)
    if (variable := rules.variables.get(name)) and variable.per_player:
        return _read(scope, variable, player)
    if zone or variable:
        return scope.error(node, f'"{name}" is shared by all players; write it alone')
    known = [z.name for z in rules.zones.values() if not z.shared] + ["next"]
    known += [v.name for v in rules.variables.values() if v.per_player]
    return scope.error(node, f'a player has no zone or counter "{name}"{suggest(name, known)}')


def _of_card(scope: Scope, node: Node, card: ir.Expr, printed: bool = False) -> ir.Expr:
    name = str(node)
    seen = card.last_seen if isinstance(card, ir.Local) and card.last_seen else card
    if isinstance(seen, ir.Local):
        scope.unit.used_locals.add(seen)
    if name in _WORKED_OUT:
        scope.unit.reads |= _WORKED_OUT[name][1]
        return ir.Op(_WORKED_OUT[name][0], name, (seen if name == "controller" else card,))
    field = _ON_THE_FACE.get(name) or card_field(scope, node, card)
    if field is None:
        return MISTAKE
    scope.unit.reads |= field.bit
    scope.use("stat", name)
    stat = ir.Stat(field.type, seen, field, printed and field.role == "stat")
    # While a card's skills work, its host is there.
    return stat if name == "host" and card is scope.names.get("this") else _unless_gone(scope, stat)


def card_field(scope: Scope, node: Node, card: ir.Expr | None) -> Field | None:
    name, unit = str(node), scope.unit
    card_type = unit.card_type if card is not None and card is scope.names.get("this") else None
    fields = {**(card_type.fields if card_type else scope.rules.fields), **unit.kept}
    if name not in fields:
        nobody = f"{enum(card_type.name).described()} has no" if card_type else "no card has a"
        scope.error(node, f'{nobody} stat "{name}"{suggest(name, [*fields, *CARD_WORDS])}')
    return fields.get(name)


def keyword_named(scope: Scope, node: Node) -> str:
    name = str(node)
    if name not in scope.rules.keywords:
        scope.error(node, f'there is no keyword "{name}"{suggest(name, scope.rules.keywords)}')
    scope.use("keyword", name)
    return name


def card_named(scope: Scope, node: Node, name: str, required: bool) -> bool:
    game = scope.unit.game
    if name not in game.card_names:
        game.suggestions_left -= 1
        hint = suggest(name, sorted(game.card_names)) if game.suggestions_left > 0 else ""
        (scope.error if required else scope.warn)(node, f'no card is named "{name}"{hint}')
    return name in game.card_names
