"""Matches a phrase such as `verb OBJECT to OTHER` with the parameters of its event."""

from lark import Tree

from tefuda._language import names
from tefuda._language.checker import EXPRESSIONS, Hint, checks, expression, typed
from tefuda._language.conversions import one_or_list
from tefuda._language.scope import MISTAKE, Node, Scope, kind_of
from tefuda._model import tree
from tefuda._model.rules import Event, Parameter
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import CARD, EVENT, PLAYER, TRUTH
from tefuda._sources.diagnostics import suggest

_RESULTS = {
    "win": ({"ja": "勝利"}, {"en": "{player} wins the game", "ja": "{player}はゲームに勝利した"}),
    "lose": ({"ja": "敗北"}, {"en": "{player} loses the game", "ja": "{player}はゲームに敗北した"}),
}


def parts(scope: Scope, phrase: Node, extras: bool = False) -> dict[str, Node]:
    """A phrase's expressions by preposition; the object has none. With `extras`, it may have `at` and `until`."""
    found: dict[str, Node] = {}
    preposition = ""
    for each in phrase.children[1:]:
        if kind_of(each) == "preposition":
            preposition = str(each.children[0])
            if preposition in found:
                scope.error(each, f'"{preposition}" is given twice')
        elif kind_of(each) in ("place", "lasting"):
            if not extras:
                scope.error(each, f'"{phrase.children[0]}" takes no "{"at" if each.data == "place" else "until"}"')
        elif kind_of(each) == "HOW_MANY":
            if phrase.children[0] != "create":
                scope.error(
                    each, f'"{phrase.children[0]}" takes no number here; write "repeat {each} times:" before it'
                )
        else:
            found[preposition] = each
    return found


def without_source(phrase: Node, event: Event) -> tuple[Node, Node]:
    """Where an event has no `by` of its own, that gives its source. The rest of the phrase, and that part or None."""
    words = [each.children[0] if kind_of(each) == "preposition" else None for each in phrase.children]
    if "by" not in words or any(param.preposition == "by" for param in event.params):
        return phrase, None
    index = words.index("by")
    return Tree(phrase.data, phrase.children[:index] + phrase.children[index + 2 :]), phrase.children[index + 1]


def event_to_forbid(scope: Scope, phrase: Node) -> Event | None:
    """Winning and losing can be forbidden like events, and become events of a game once a rule says so."""
    verb, events = str(phrase.children[0]), scope.rules.events
    if verb in _RESULTS and verb not in events:
        params = (Parameter("player", PLAYER, ""),)
        label, say = _RESULTS[verb]
        events[verb] = Event(name=verb, label=label, index=len(events), params=params, say=say, only_forbidden=True)
    return events[verb] if verb in _RESULTS else event_of(scope, phrase)


def event_of(scope: Scope, phrase: Node, also: tuple[str, ...] = ()) -> Event | None:
    verb = phrase.children[0]
    events = {name: event for name, event in scope.rules.events.items() if not event.only_forbidden}
    if verb not in events:
        scope.error(verb, f'there is no event or action "{verb}"{suggest(verb, [*events, *also])}')
    return events.get(verb)


def arguments(scope: Scope, phrase: Node, event: Event, complete: bool = False) -> dict[int, Node]:
    """The expression for each parameter that the phrase gives, by the parameter's index."""
    given = parts(scope, phrase)
    indexes = {param.preposition: index for index, param in enumerate(event.params) if param.preposition is not None}
    usage = f'write "{event.phrase}"'
    extra = [preposition for preposition in given if preposition not in indexes]
    for preposition in extra:
        what = f'"{preposition}"' if preposition else "object"
        scope.error(given[preposition], f'"{event.name}" takes no {what}; {usage}')
    missing = [event.params[index].name for preposition, index in indexes.items() if preposition not in given]
    if complete and missing and not extra:
        scope.error(phrase, f'"{event.name}" also needs its {" and ".join(missing)}; {usage}')
    return {indexes[preposition]: node for preposition, node in given.items() if preposition in indexes}


def role_of(event: Event, index: int) -> str:
    return f'the {event.params[index].name} of "{event.name}"'


def to_raise(scope: Scope, node: Node, event: Event, args: dict[int, Expr]) -> tree.Phrase:
    """An action that a rule raises is taken by the player who controls its first card, or else by `you`."""
    scope.use("event", event.name)
    if event.verb and not any(event.params[index].type == CARD for index in args):
        scope.you(node, f'"{event.name}" is an action, and someone must take it')
    return tree.Phrase(event, args, scope.local("you") if event.verb else None)


def filters(scope: Scope, event: Event, given: dict[int, Node]) -> tree.Phrase:
    """The parts of a trigger or a `forbid`: each is one value, or a list of them."""
    found = {}
    for index, node in given.items():
        type = event.params[index].type
        found[index] = one_or_list(scope, node, expression(scope, node, type), type, role_of(event, index))
    return tree.Phrase(event, found)


@checks(EXPRESSIONS, "forbidden")
def _forbidden(scope: Scope, node: Node, hint: Hint) -> Expr:
    phrase = node.children[0]
    if scope.unit.prohibition:
        return scope.error(node, 'a "forbid" skill cannot itself ask what is forbidden')
    if for_good := _ends_in_for_good(scope, phrase):
        if scope.mode == "continuous":
            return scope.error(node, 'under "while", leave out "for good"')
        phrase = Tree(phrase.data, phrase.children[:-2])
    if (event := event_to_forbid(scope, phrase)) is None:
        return MISTAKE
    given = arguments(scope, phrase, event)
    args = {index: typed(scope, given[index], event.params[index].type) for index in sorted(given)}
    return tree.Forbidden(TRUTH, tree.Phrase(event, args), for_good)


def _ends_in_for_good(scope: Scope, phrase: Node) -> bool:
    ending = phrase.children[1:][-2:]
    if len(ending) < 2 or ending[1] != "good" or ending[0].children != ["for"]:
        return False
    return "good" not in scope.rules.terms and names.resolve(scope, ending[1]) is None


@checks(EXPRESSIONS, "planned")
def _planned(scope: Scope, node: Node, hint: Hint) -> Expr:
    scope.rules.plans_events = True
    phrase = node.children[0]
    if (event := event_of(scope, phrase)) is None:
        return MISTAKE
    if event.name == "move":
        return scope.error(phrase, "a move cannot be planned; plan an event that makes the move")
    given = arguments(scope, phrase, event, complete=True)
    args = {index: typed(scope, given[index], event.params[index].type) for index in sorted(given)}
    for index, arg in args.items():
        scope.needs_card(given[index], arg)
    values = tuple([arg.known for arg in args.values()])
    known = UNDECIDED if event.verb or UNDECIDED in values else (event, values)
    return tree.Planned(EVENT, to_raise(scope, phrase, event, args), known=known)
