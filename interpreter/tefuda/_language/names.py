"""Resolves a bare name, and a name after a dot."""

from tefuda._language.conversions import call, cards_in, constant
from tefuda._language.scope import MISTAKE, Node, Scope, local_of
from tefuda._model import tree
from tefuda._model.operations import called, of_kind
from tefuda._model.rules import FACE_FIELDS, WHO_IS_OUT, Field, Grid, Rules, Variable
from tefuda._model.signatures import as_passed
from tefuda._model.tree import Expr
from tefuda._model.types import (
    CARD,
    CARDS,
    EVENT,
    KEYWORD,
    KEYWORDS,
    NOTHING,
    PLAYER,
    TARGET,
    TEXT,
    TRUTH,
    UNKNOWN,
    ZONE,
    Type,
    enum,
    list_of,
)
from tefuda._sources.diagnostics import nearest, suggest

_CONSTANTS = {"true": constant(TRUTH, True), "false": constant(TRUTH, False), "nothing": constant(NOTHING, None)}
_RELATIVE = ("you", "your", "this", "host", "it", "actor")
RESERVED = frozenset({*(each.word for each in of_kind("word") if each.reserved), *_CONSTANTS, *_RELATIVE})
CARD_WORDS = (*FACE_FIELDS, *(each.word for each in of_kind("part") if each.reserved and each.params == (CARD,)))


def resolve(scope: Scope, node: Node, hint: Type | None = None) -> Expr | None:
    """What a name stands for, terms aside; None if it is unknown."""
    name = str(node)
    if found := scope.lookup(name):
        return found
    while hint and hint.kind == "list":
        hint = hint.element
    if hint and hint.kind == "enum" and name in scope.rules.enums[hint.name].values:
        return constant(hint, name)
    if name in _RELATIVE:
        return _relative(scope, node)
    if name in RESERVED and name not in _CONSTANTS:
        return _word(scope, node)
    found = _declared(scope, name) or _CONSTANTS.get(name)
    if found or name in scope.rules.terms:
        return found
    if name in scope.rules.keywords:
        return keyword_named(scope, node)
    return _word(scope, node) if called("word", name) else None


def is_a_value(scope: Scope, name: str) -> bool:
    return name in scope.names or name in scope.rules.terms or name in scope.rules.variables


def is_declared(scope: Scope, name: str) -> bool:
    rules = scope.rules
    tables = (
        scope.names,
        rules.terms,
        rules.variables,
        rules.zones,
        rules.grids,
        rules.options,
        rules.enums,
        rules.keywords,
    )
    return any(name in table for table in tables) or any(name in each.values for each in rules.enums.values())


def _declared(scope: Scope, name: str) -> Expr | None:
    rules = scope.rules
    if (variable := rules.variables.get(name)) and not variable.per_player:
        return _counter(scope, variable, None)
    if (zone := rules.zones.get(name)) and zone.shared:
        scope.use("zone", name)
        return tree.ZoneOf(ZONE, zone, None)
    if (grid := rules.grids.get(name)) and grid.cells[0].shared:
        return _grid(scope, grid, None)
    if option := rules.options.get(name):
        scope.use("option", name)
        return tree.Setting(option.type, option, known=option.value)
    if name in rules.enums:
        scope.use("enum", name)
        return tree.Values(list_of(enum(name)), rules.enums[name], known=rules.enums[name].values)
    for each in rules.enums.values() if name not in rules.terms else ():
        if name in each.values:
            scope.use("enum", each.name)
            return constant(enum(each.name), name)
    return None


def _grid(scope: Scope, grid: Grid, player: Expr | None) -> Expr:
    for cell in grid.cells:
        scope.use("zone", cell.name)
    each, cells = tree.Local(ZONE, "it"), call("cells", tree.ZoneOf(ZONE, grid.cells[0], player))
    face_up_only = scope.unit.is_card_skill and grid.cells[0].skills_ignore_face_down
    return tree.GridCards(
        CARDS, cells, each, tree.Contents(CARDS, tree.Name(ZONE, each), tuple(grid.cells), face_up_only), grid
    )


def _word(scope: Scope, node: Node) -> Expr:
    """A word that takes an argument is about `you`."""
    [operation] = called("word", str(node))
    if node == "opponent" and scope.rules.seats != range(2, 3):
        return scope.error(node, '"opponent" needs a game for exactly two; use "opponents" or "you.next"')
    scope.rules.reads_all_cards |= operation.name == "all_cards"
    return call(operation.name, *[scope.you(node) for _ in operation.params])


def _relative(scope: Scope, node: Node) -> Expr:
    name = str(node)
    if name in ("you", "your"):
        return scope.you(node)
    if name == "host" and (this := scope.lookup("this")):
        return _of_card(scope, node, this)
    reasons = {
        "it": 'only inside a "where" and the like',
        "actor": "only in a skill that reacts to an action",
    }
    return scope.error(node, f'"{name}" has a meaning {reasons.get(name, "only in the skills of a card")}')


def unknown_name(scope: Scope, node: Node, hint: Type | None) -> Expr:
    name, rules = str(node), scope.rules
    if name in rules.zones or name in rules.variables or name in rules.grids:
        return scope.error(node, f'each player has their own "{name}"; say whose, as in "your.{name}"')
    if name in rules.fields or name in scope.unit.kept:
        card = "it" if "it" in scope.names else "this"
        return scope.error(node, f'"{name}" belongs to a card; say which, as in "{card}.{name}"')
    if name == "source":
        return scope.error(node, '"source" has a meaning only in a skill that reacts to an event, or forbids one')
    if hint == TEXT or name in scope.unit.game.card_names:
        return scope.error(node, f'nothing is called "{name}" here; put a text or a card\'s name in double quotes')
    if hint and hint.kind == "enum":
        return scope.error(node, f'"{name}" is not {hint.described()}{suggest(name, rules.enums[hint.name].values)}')
    if hint == CARD and not nearest(name, _known_names(scope), 0.75):
        return scope.error(node, f'nothing is called "{name}" here; pick it first, as in "choose {name} from ..."')
    return scope.error(node, f'nothing is called "{name}" here{suggest(name, _known_names(scope))}')


def _known_names(scope: Scope) -> list[str]:
    rules = scope.rules
    values = [value for each in rules.enums.values() for value in each.values]
    shared = [(zone.grid or zone).name for zone in rules.zones.values() if zone.shared]
    state = [variable.name for variable in rules.variables.values() if not variable.per_player]
    words = sorted({*RESERVED, *(each.word for each in of_kind("word"))})
    return [*scope.names, *words, *shared, *state, *rules.options, *rules.terms, *rules.enums, *values]


def new_name(scope: Scope, node: Node) -> str:
    if node in RESERVED:
        scope.error(node, f'"{node}" already has a meaning in the language; pick another name')
    return str(node)


def _counter(scope: Scope, variable: Variable, player: Expr | None) -> Expr:
    scope.use("variable", variable.name)
    scope.rules.uses_scores |= variable.name == "score"
    return tree.Counter(variable.type, variable, player)


def field_of(scope: Scope, node: Node, owner: Expr, printed: bool = False) -> Expr:
    """`owner.name`. Of a list, it is that of every item."""
    if owner.type == UNKNOWN:
        return MISTAKE
    if owner.type == TARGET:
        rules = scope.rules
        of_player = node not in rules.fields and (node in rules.zones or node in rules.variables or node == "next")
        owner = tree.Recast(PLAYER if of_player else CARD, owner)
    if owner.type == CARD:
        return _of_card(scope, node, owner, printed)
    if owner.type == EVENT:
        return _of_event(scope, node, owner)
    if owner.type == PLAYER:
        return _of_player(scope, node, owner)
    if owner.type == ZONE and node not in scope.rules.fields and (part := _part(str(node), owner)):
        return part
    owner = cards_in(scope, owner)
    if owner.type.kind != "list":
        return scope.error(node, f'{owner.type.described()} has no "{node}"; only cards and players have parts')
    item = tree.Local(owner.type.element, "it")
    part = field_of(scope, node, tree.Name(item.type, item), printed)
    part = part if isinstance(part, tree.Call) else cards_in(scope, part)
    return tree.OfEach(part.type if part.type in (CARDS, KEYWORDS) else list_of(part.type), owner, item, part)


def _part(name: str, owner: Expr) -> Expr | None:
    found = [each for each in called("part", name) if as_passed(each.params[0]) == owner.type]
    return call(found[0].name, owner) if found else None


def _of_player(scope: Scope, node: Node, player: Expr) -> Expr:
    name, rules = str(node), scope.rules
    if (zone := rules.zones.get(name)) and not zone.shared:
        scope.use("zone", name)
        return tree.ZoneOf(ZONE, zone, player)
    if (grid := rules.grids.get(name)) and not grid.cells[0].shared:
        return _grid(scope, grid, player)
    if (variable := rules.variables.get(name)) and variable.per_player:
        return _counter(scope, variable, player)
    if name == "controlled_by" and not (zone or variable or grid):
        return _counter(scope, _control(rules), player)
    if part := _part(name, player):
        return part
    if zone or variable or grid:
        return scope.error(node, f'"{name}" is shared by all players; write it alone')
    known = [(z.grid or z).name for z in rules.zones.values() if not z.shared]
    known += [each.word for each in of_kind("part") if each.params == (PLAYER,)]
    known += [v.name for v in rules.variables.values() if v.per_player]
    return scope.error(node, f'a player has no zone or counter "{name}"{suggest(name, known)}')


def _control(rules: Rules) -> Variable:
    """It joins the game's state only once a rule names it."""
    index = sum(rules.seats[-1] if each.per_player else 1 for each in rules.variables.values())
    rules.control = Variable(
        name="controlled_by", type=PLAYER, index=index, bit=WHO_IS_OUT, initial=None, per_player=True
    )
    rules.variables["controlled_by"] = rules.control
    rules.labels.setdefault("controlled_by", {"en": "Controller", "ja": "操作するプレイヤー"})
    return rules.control


def _of_event(scope: Scope, node: Node, event: Expr) -> Expr:
    """That argument of a planned event, whichever kind of event it is."""
    parts = [param for each in scope.rules.events.values() for param in each.params if param.name]
    if len(types := {param.type for param in parts if param.name == node}) != 1:
        tip = "; events give it as different types" if types else suggest(node, [param.name for param in parts])
        return scope.error(node, f'there is no one part "{node}" of an event{tip}')
    [type] = types
    return call("part_of", event, constant(TEXT, str(node)), constant(type, type.blank))


def _of_card(scope: Scope, node: Node, card: Expr, printed: bool = False) -> Expr:
    name = str(node)
    if name not in scope.rules.fields and name not in scope.unit.kept and (part := _part(name, card)):
        return part
    is_this = (local := local_of(card)) is not None and local is scope.local("this")
    field = FACE_FIELDS.get(name) or card_field(scope, node, is_this)
    if field is None:
        return MISTAKE
    scope.use("stat", name)
    return tree.Stat(field.type, card, field, printed and field.role == "stat", is_this and name == "host")


def card_field(scope: Scope, node: Node, of_this: bool, also: tuple[str, ...] = CARD_WORDS) -> Field | None:
    name, unit = str(node), scope.unit
    card_type = unit.card_type if of_this else None
    fields = card_type.fields if card_type else scope.rules.fields
    found = unit.kept.get(name) or fields.get(name)
    if found is None:
        nobody = f"{enum(card_type.name).described()} has no" if card_type else "no card has a"
        scope.error(node, f'{nobody} stat "{name}"{suggest(name, [*fields, *unit.kept, *also])}')
    return found


def keyword_named(scope: Scope, node: Node) -> Expr:
    name = str(node)
    if name not in scope.rules.keywords:
        return scope.error(node, f'there is no keyword "{name}"{suggest(name, scope.rules.keywords)}')
    scope.use("keyword", name)
    return constant(KEYWORD, name)


def card_named(scope: Scope, node: Node, name: str, required: bool) -> bool:
    game = scope.unit.game
    if name not in game.card_names:
        game.suggestions_left -= 1
        hint = suggest(name, sorted(game.card_names)) if game.suggestions_left > 0 else ""
        (scope.error if required else scope.warn)(node, f'no card is named "{name}"{hint}')
    return name in game.card_names
