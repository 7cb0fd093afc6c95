"""Checks the statements of an effect, or of a `while` body."""

from collections.abc import Callable

from tefuda._language import names, timing
from tefuda._language.choices import Choices
from tefuda._language.conversions import converted, data, fitted, op, several
from tefuda._language.expressions import combined, condition, expression, items_of, typed
from tefuda._language.phrases import arguments, event_of, with_actor
from tefuda._language.primitives import PRIMITIVES, primitive
from tefuda._language.scope import MISTAKE, NO_PLAYER, Node, Scope, child, kind_of
from tefuda._model import ir
from tefuda._model.rules import EVERYTHING, FORBID, Event, Field
from tefuda._model.types import CARD, NOTHING, NUMBER, TEXT, TRUTH, UNKNOWN, ZONE, list_of

_UNDER_WHILE = {"let", "gets", "gains", "loses", "forbid", "branch", "each", "stop"}
_MAX_NESTING = 30
# A round of `repeat until` may shuffle or search, so it counts for more toward the step limit.
_UNTIL_STEPS = 10


def block(scope: Scope, nodes: list[Node]) -> ir.Block:
    scope = scope.inner(depth=scope.depth + 1)
    if scope.depth > _MAX_NESTING:
        scope.error(nodes[0], "this is nested too deeply; move some of it into an event")
        return []
    checked: ir.Block = []
    for node in nodes:
        scope.line = node
        if scope.mode == "continuous" and node.data not in _UNDER_WHILE:
            advice = 'to make something happen, use "whenever" or "after"'
            scope.error(node, f'under "while" a card can only get, gain, lose or forbid something; {advice}')
        else:
            checked += _FORMS[node.data](scope, node)
    return checked


def body(scope: Scope, node: Node) -> ir.Block:
    return block(scope, node.children)


def path(scope: Scope, node: Node) -> ir.Expr:
    if len(node.children) > _MAX_NESTING:
        return scope.error(node, "this is too long; split it into steps with let")
    value = expression(scope, node.children[0])
    for name in node.children[1:]:
        value = names.field_of(scope, name, value)
    return value


def _command(scope: Scope, node: Node) -> ir.Block:
    return command(scope, node.children[0])


def command(scope: Scope, phrase: Node) -> ir.Block:
    if phrase.children[0] in PRIMITIVES:
        return primitive(scope, phrase)
    event = event_of(scope, phrase, (*PRIMITIVES, "choose", "may", "let", "forbid"))
    if event is None:
        return []
    scope.use("event", event.name)
    site = scope.site(phrase)
    given = arguments(scope, phrase, event, complete=True)
    args: list[ir.Expr] = []
    steps: ir.Block = []
    loop: tuple[ir.Local, ir.Expr] | None = None
    for index in sorted(given):
        param = event.params[index]
        value = expression(scope, given[index], param.type)
        many = converted(scope, value, list_of(param.type)) if param.type.kind in ("card", "player") else None
        if many and value.type != UNKNOWN and loop is None:
            loop = ir.Local(param.type, param.name), many
            args.append(loop[0])
            continue
        value = fitted(scope, given[index], value, param.type, f'the {param.name} of "{event.name}"')
        scope.needs_card(given[index], value)
        if index in event.follows and isinstance(value, ir.Local) and not scope.queueing:
            scope.left[value] = event.name
        if event.verb and not isinstance(value, ir.Local | ir.Const):
            # The actor is worked out from the same card, which `random` must not pick twice.
            steps.append(ir.Let(site, held := ir.Local(value.type, param.name), value, written=False))
            value = held
        args.append(value)
    raised: ir.Block = [ir.Raise(site, event, with_actor(scope, phrase, event, args))]
    if loop:
        raised = [ir.Together(site, ir.Local(TRUTH, "opened"), [ir.ForEach(site, *loop, raised, written=False)])]
    return steps + raised


def _new_name(scope: Scope, node: Node) -> str:
    if node in names.RESERVED:
        scope.error(node, f'"{node}" already has a meaning in the language; pick another name')
    return str(node)


def _kept_small(value: ir.Expr) -> ir.Expr:
    """A stored value could double round after round, unless it only takes a constant step."""
    steady = isinstance(value, ir.Op) and value.name in ("+", "-") and isinstance(value.args[1], ir.Const)
    if isinstance(value, ir.Const | ir.Local | ir.Read | ir.Stat) or (steady and value.type == NUMBER):
        return value
    guard = {"number": "bounded", "list": "short"}.get(value.type.kind)
    return op(value.type, guard, value) if guard else value


def _let(scope: Scope, node: Node) -> ir.Block:
    hidden = scope.unit.hidden_reads
    value = expression(scope, node.children[1])
    if value.type == NOTHING:
        value = converted(scope, value, CARD) or MISTAKE
    local = scope.declare(_new_name(scope, node.children[0]), value.type, assignable=True)
    local.secret = scope.unit.hidden_reads > hidden or (value.type == ZONE)
    return [ir.Let(scope.site(node), local, _kept_small(value))]


def _assign(scope: Scope, node: Node) -> ir.Block:
    target_node, sign, value_node = node.children
    site, current = scope.site(node), path(scope, target_node)
    target = current.args[0] if isinstance(current, ir.Op) and current.name in ("present", "watch") else current
    hidden = scope.unit.hidden_reads
    if sign == "=":
        value = expression(scope, value_node, target.type)
    else:
        value = combined(scope, sign[0], target_node, current, value_node)
    name = str(target_node.children[-1])
    if problem := _unassignable(target, name):
        scope.error(target_node, problem)
        return []
    value = _kept_small(fitted(scope, value_node, value, target.type, f'the new value of "{name}"'))
    if isinstance(target, ir.Local):
        scope.left.pop(target, None)
        target.secret |= scope.unit.hidden_reads > hidden
        if target.type == list_of(UNKNOWN):
            target.type = value.type
        return [ir.Let(site, target, value)]
    if isinstance(target, ir.Op):
        return [ir.Do(site, "set_facing", (target.args[0], value))]
    if isinstance(target, ir.Stat) and len(target_node.children) == 2:
        # Reading sees a card as it last was in play; writing reaches it as it is now.
        target = ir.Stat(target.type, expression(scope, target_node.children[0]), target.field)
    return [ir.Store(site, target, value)] if isinstance(target, ir.Read | ir.Stat) else []


def _unassignable(target: ir.Expr, name: str) -> str | None:
    match target:
        case ir.Read() if target.variable.secret_values:
            return f'"{name}" is secret; a player sets it with "secretly choose {name} from ..."'
        case ir.Local(assignable=True) | ir.Read() | ir.Op(name="face_down"):
            return None
        case ir.Stat(field=Field(role="state" | "kept")):
            return None
        case ir.Stat(field=Field(role="stat")):
            return f'"{name}" is printed on the card; change it with "gets {name} +1" or "gets {name} = ..."'
        case ir.Over() | ir.Op(name="flatten"):
            return 'this names several things; set each in a "for each"'
    return None if target is MISTAKE else f'"{name}" cannot be set; only state, and names made with "let", can'


def _lasting(scope: Scope, node: Node) -> tuple[ir.Expr, ...]:
    """The arguments that say who caused an effect and how long it lasts."""
    lasting = child(node, "lasting")
    cause = scope.this(), data(scope.unit.source)
    if scope.mode == "continuous":
        if lasting is not None:
            scope.error(lasting, 'under "while" this lasts as long as the condition; leave out "until"')
        return cause
    until = timing.boundary(scope, lasting.children[0]) if lasting is not None else None
    return (
        *cause,
        scope.names["you"] if until and until.whose and "you" in scope.names else NO_PLAYER,
        data(until),
    )


def _modify(scope: Scope, node: Node, change: str, field: Field | None, value: ir.Expr) -> ir.Block:
    subject = node.children[0]
    cards = several(scope, subject, (path if kind_of(subject) == "path" else expression)(scope, subject), CARD)
    operation = "add_aura" if scope.mode == "continuous" else "modify"
    return [ir.Do(scope.site(node), operation, (cards, data(change), data(field), value, *_lasting(scope, node)))]


def _gets(scope: Scope, node: Node) -> ir.Block:
    subject, name, change = node.children[:3]
    sign, amount = change.children
    is_this = kind_of(subject) == "path" and subject.children == ["this"]
    field = names.card_field(scope, name, scope.names.get("this") if is_this else None)
    if field and (field.role in ("kept", "printed") or field.type.kind in ("card", "event")):
        scope.error(name, f'"gets" changes stats; set this with ".{name} = ..."')
    elif field and sign != "=" and field.type != NUMBER:
        scope.error(change, f'"{name}" is not a number; write "gets {name} = ..."')
    value = typed(scope, amount, field.type if field and sign == "=" else NUMBER if field else UNKNOWN)
    if sign == "/":
        # Fails here, at its own line, and not when the stat is next worked out.
        held = ir.Local(NUMBER, "divisor")
        value = ir.Bind(NUMBER, held, value, op(NUMBER, "*", op(NUMBER, "/", held, held), held))
    return _modify(scope, node, str(sign), field, _kept_small(value))


def _gains_or_loses(scope: Scope, node: Node) -> ir.Block:
    if node.data == "loses" and node.children[1] == "skills":
        return _modify(scope, node, "loses", None, data(None))
    keyword = names.keyword_named(scope, node.children[1])
    if node.data == "gains" and keyword in scope.rules.keywords:
        scope.unit.needs.keywords.add(keyword)
    return _modify(scope, node, str(node.data), None, ir.Const(TEXT, keyword))


def hear(scope: Scope, event: Event, flag: int, filters: dict[int, ir.Expr]) -> None:
    """Notes that this text reacts to an event; for a move, between which zones."""
    scope.unit.needs.hear(event, flag)
    if event.name == "move":
        zones = filters.get(1), filters.get(2)
        left, entered = (zone.zone.bit if isinstance(zone, ir.ZoneOf) else EVERYTHING for zone in zones)
        scope.unit.needs.moves.add((left, entered))


def filter_for(scope: Scope, node: Node, event: Event, index: int) -> ir.Expr:
    """An argument in a trigger or a `forbid`: one value, or a list of them."""
    param = event.params[index]
    value = expression(scope, node, param.type)
    fitting = converted(scope, value, param.type) or converted(scope, value, list_of(param.type))
    return fitting or fitted(scope, node, value, param.type, f'the {param.name} of "{event.name}"')


def _forbid(scope: Scope, node: Node) -> ir.Block:
    phrase = node.children[0]
    event = event_of(scope, phrase)
    if event is None:
        return []
    filters = {i: filter_for(scope, each, event, i) for i, each in arguments(scope, phrase, event).items()}
    hear(scope, event, FORBID, filters)
    tests = []
    for index, value in filters.items():
        test = "is" if value.type == event.params[index].type else "in"
        if isinstance(value, ir.Op) and value.name in ("cards", "face_up") and test == "in":
            test, value = "zone", value.args[0]
        tests.append(op(UNKNOWN, "list", data(index), data(test), value))
    operation = "forbid_meanwhile" if scope.mode == "continuous" else "forbid"
    return [ir.Do(scope.site(node), operation, (data(event), op(UNKNOWN, "list", *tests), *_lasting(scope, node)))]


def _branch(scope: Scope, node: Node) -> ir.Block:
    test = condition(scope, node.children[0])
    return [ir.If(scope.site(node.children[0]), test, body(scope, node.children[1]), otherwise(scope, node))]


def otherwise(scope: Scope, node: Node) -> ir.Block:
    other = child(node, "otherwise")
    if other is None:
        return []
    if kind_of(other.children[0]) == "body":
        return body(scope, other.children[0])
    deeper = scope.inner(depth=scope.depth + 1)
    if deeper.depth > _MAX_NESTING:
        scope.error(other, 'too many "else if" in a row; split them up')
        return []
    return _branch(deeper, other)


def _each(scope: Scope, node: Node) -> ir.Block:
    name, items_node, inside = node.children
    hidden = scope.unit.hidden_reads
    items = items_of(scope, items_node)
    inner = scope.inner(loops=scope.loops + 1)
    item = inner.declare(_new_name(scope, name), items.type.element)
    item.secret = scope.unit.hidden_reads > hidden
    return [ir.ForEach(scope.site(name), item, items, body(inner, inside))]


def _loop_body(scope: Scope, node: Node, steps: int) -> ir.Block:
    step = ir.Do(scope.site(node.children[0]), "take_steps", (data(steps),), suspends=True, written=False)
    return [step, *body(scope.inner(loops=scope.loops + 1), node.children[1])]


def _repeat(scope: Scope, node: Node) -> ir.Block:
    rounds = op(list_of(NUMBER), "span", data(1), typed(scope, node.children[0], NUMBER))
    return [ir.ForEach(scope.site(node.children[0]), ir.Local(NUMBER, "round"), rounds, _loop_body(scope, node, 1))]


def _until(scope: Scope, node: Node) -> ir.Block:
    test = condition(scope.inner(loops=scope.loops + 1), node.children[0])
    return [ir.Until(scope.site(node.children[0]), test, _loop_body(scope, node, _UNTIL_STEPS))]


def _together(scope: Scope, node: Node) -> ir.Block:
    inside = body(scope.inner(queueing=True), node.children[1])
    return [ir.Together(scope.site(node.children[0]), ir.Local(TRUTH, "opened"), inside)]


def _delayed(scope: Scope, node: Node) -> ir.Block:
    unit, site = scope.unit, scope.site(node.children[0])
    when = timing.boundary(scope, node.children[0])
    used, moved = unit.used_locals, set(unit.moved)
    unit.used_locals = set()
    inside = body(scope, node.children[1])
    visible = [each for each in scope.names.values() if isinstance(each, ir.Local)]
    captured = [each for each in visible if each in unit.used_locals or each.name == "you"]
    captured += [each.last_seen for each in captured if each.last_seen]
    unit.used_locals |= used
    unit.moved = moved
    routine = ir.Routine("effect", (tuple(captured),), inside, site)
    delay = ir.Delay(unit.key(), when, tuple(captured), routine, unit.needs)
    scope.rules.delays[delay.key] = delay
    return [ir.Do(site, "delay", (data(delay), scope.names.get("you", NO_PLAYER), *captured))]


CHOICES = Choices(body, otherwise, path, command, _new_name)
_FORMS: dict[str, Callable[[Scope, Node], ir.Block]] = {
    "command": _command,
    "let": _let,
    "assign": _assign,
    "gets": _gets,
    "gains": _gains_or_loses,
    "loses": _gains_or_loses,
    "forbid": _forbid,
    "stop": lambda scope, node: [ir.Stop(scope.site(node))],
    "branch": _branch,
    "each": _each,
    "repeat": _repeat,
    "until": _until,
    "together": _together,
    "delayed": _delayed,
    "choose": CHOICES.choose,
    "may_choose": CHOICES.choose,
    "may": CHOICES.may,
    "offer": CHOICES.offer,
}
