"""Tells a block of statements, and those that hold one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tefuda._model import tree
from tefuda._model.rules import Boundary
from tefuda._model.site import Site
from tefuda._model.tree import UNDECIDED, Expr, Local
from tefuda._model.types import NUMBER, PLAYER
from tefuda._prose import times
from tefuda._prose.layout import headed
from tefuda._prose.parts import Clause, Many, Mood, Sentence, Step
from tefuda._prose.telling import Referent, Teller, as_steps, group, mentions, value
from tefuda._prose.values import figure, unbracketed

# Statements that are one clause.
SIMPLE = (tree.Raise, tree.Move, tree.Modify, tree.Changes, tree.LosesKeywords, tree.Command, tree.Assign, tree.Create)


def steps_of(block: Sequence[tree.Statement], teller: Teller) -> list[Step]:
    steps: list[Step] = []
    waiting = merged(block, teller)
    while waiting:
        statement = waiting.pop(0)
        if isinstance(statement, tree.Choose) and statement.body is None:
            statement, waiting = RestOfBlock(statement.site, statement, tuple(waiting)), []
        elif isinstance(statement, tree.Let) and _needs_no_name(statement, waiting):
            teller.standing_for[statement.local] = statement.value
            continue
        noted = len(teller.notes)
        steps += _rolled(statement, teller)
        teller.looked_at.clear()
        told, last = as_steps(statement, teller), steps[-1] if steps else None
        if (
            isinstance(last, Clause)
            and last.mood is Mood.CANNOT
            and isinstance(told[0], Clause)
            and last.either(told[0])
        ):
            told[0] = last.either(told[0]) or told[0]
            steps.pop()
        steps += told
        teller.drop_an_unclear_pronoun()
        if teller.focus == "this" and "this" not in teller.looked_at:
            teller.look_at(None)
        steps += [Sentence(note, goes_on=True) for note in teller.notes[noted:]]
        del teller.notes[noted:]
    return steps


class RestOfBlock(tree.Statement):
    """A choice with no block of its own, and all that follows it."""

    __slots__ = ("choice", "rest")

    def __init__(self, site: Site, choice: tree.Choose, rest: tree.Block) -> None:
        self.site, self.choice, self.rest = site, choice, rest


def merged(block: Sequence[tree.Statement], teller: Teller) -> list[tree.Statement]:
    """Plain changes to one card for the same time read as one."""
    found: list[tree.Statement] = []
    for each in block:
        last = found[-1] if found else None
        parts = last.changes if isinstance(last, tree.Changes) else (last,) if last else ()
        if (
            parts
            and _kind_of_change(each, teller)
            and all(_kind_of_change(p, teller) == _kind_of_change(each, teller) for p in parts)
        ):
            assert isinstance(each, tree.Modify)
            found[-1] = tree.Changes(each.site, each.cards, (*parts, each))
        else:
            found.append(each)
    return found


def _kind_of_change(statement: tree.Statement, teller: Teller) -> tuple[object, ...]:
    if not isinstance(statement, tree.Modify) or (statement.value and statement.value.known is UNDECIDED):
        return ()
    cards, when = teller.plain(statement.cards), statement.until or Boundary("")
    who = teller.local(cards) or (isinstance(cards, tree.Stat) and cards.own_host)
    return (who, when.hook, when.whose, when.next, when.follows) if who and when.card is None else ()


def _needs_no_name(let: tree.Let, rest: list[tree.Statement]) -> bool:
    """Whether its value is wanted only once, and at once."""
    uses = [each for each in tree.walk(*rest) if isinstance(each, tree.Name) and each.local is let.local]
    if len(uses) != 1 or not isinstance(rest[0], SIMPLE) or any(_chances(let.value)):
        return False
    return mentions(let.local, rest[0]) and not (isinstance(rest[0], tree.Assign) and rest[0].target is uses[0])


def _chances(node: object) -> Iterator[tree.Call]:
    """Those that are worked out once."""
    if isinstance(node, tree.Call) and node.operation.by_chance:
        yield node
    elif isinstance(node, tree.Node) and not isinstance(node, tree.Where) and not getattr(node, "item", None):
        for part in tree.parts(node):
            yield from _chances(part)
    elif isinstance(node, tuple | dict):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _chances(part)


def _rolled(statement: tree.Statement, teller: Teller) -> list[Step]:
    """A die is rolled in a clause of its own, and the statement then speaks of the result."""
    first = statement.branches[0].test if isinstance(statement, tree.If) else statement
    calls = list(_chances(first)) if isinstance(first, (Expr, tree.Let, *SIMPLE)) else []
    if len(calls) != 1 or calls[0].operation.name != "random":
        return []
    items = teller.plain(calls[0].args[0])
    if isinstance(items, tree.Values) and (pattern := teller.lexicon.hint("chance", items.enum.name)):
        clause = teller.from_pattern(pattern, {})
    elif (
        (span := teller.call(items, "span")) and span.args[0].known == 1 and span.args[1].known in (4, 6, 8, 10, 12, 20)
    ):
        clause = teller.clause("roll a die" if span.args[1].known == 6 else "roll a larger die", sides=span.args[1])
    elif span or isinstance(items, tree.Values) or items.known is not UNDECIDED:
        clause = teller.clause("pick at random", things=teller.some(group(items, teller), Many.ONE))
    else:
        return []
    teller.told[calls[0]] = teller.words("the result")
    teller.look_at(None)
    return [clause]


def is_about(statement: tree.Statement, local: Local, teller: Teller) -> bool:
    """Whether a statement is one clause that names this once, and plainly, so that it can bring it in."""
    match statement:
        case tree.Raise() | tree.Forbid():
            parts: Sequence[Expr | None] = list(statement.phrase.args.values())
        case tree.Move() | tree.Modify() | tree.Changes() | tree.LosesKeywords() | tree.GainsSkills():
            parts = [statement.cards]
        case tree.Command():
            parts = statement.args
        case tree.Create():
            parts = [statement.what]
        case tree.Choose(body=None, optional=False):
            parts = [statement.player]
        case tree.Assign(target=tree.Counter(player=whose)) if statement.value.type == NUMBER and statement.operation:
            parts = [whose]
        case tree.Assign(target=tree.Stat(card=card) | tree.Call(args=(card,))):
            parts = [card] if statement.value.known is not UNDECIDED else []
        case _:
            parts = []
    return any(teller.local(each) is local for each in parts) and not any(_chances(statement))


@as_steps.register
def _let(statement: tree.Let, teller: Teller) -> list[Step]:
    told, letter = value(statement.value, teller), teller.letter()
    is_a_number = statement.local.type == NUMBER
    teller.names[statement.local] = Referent(replace(letter, amount="figure" * is_a_number, player=told.player))
    return [teller.clause("let", letter=letter.text, value=unbracketed(told).text)]


@as_steps.register
def _if(statement: tree.If, teller: Teller) -> list[Step]:
    found: list[Step] = []
    language, branches = teller.language, statement.branches
    for index, branch in enumerate(branches):
        head = teller.phrase("else if" if index else "if", test=teller.test(branch.test))
        focus = teller.focus
        before_else = bool(statement.otherwise) or index < len(branches) - 1
        found.append(replace(headed(language, head, steps_of(branch.body, teller), before_else), goes_on=index > 0))
        teller.focus = focus if teller.focus == focus else None
    return found + otherwise("else", statement.otherwise, teller)


def otherwise(key: str, block: tree.Block | None, teller: Teller) -> list[Step]:
    if not block:
        return []
    return [replace(headed(teller.language, teller.phrase(key), steps_of(block, teller)), goes_on=True)]


@as_steps.register
def _for_each(statement: tree.ForEach, teller: Teller) -> list[Step]:
    found, item, body = group(statement.items, teller), statement.item, merged(statement.body, teller)
    if local := teller.local(statement.items):
        chooser = teller.names[local].chooser if local in teller.names else None
    else:
        chooser = None
    plain = all(isinstance(each, SIMPLE) or is_about(each, item, teller) for each in body)
    by_itself = body and is_about(body[0], item, teller) and (len(body) == 1 or (item.type == PLAYER and plain))
    if by_itself:
        teller.introduce(item, found.noun, partial(teller.some, found, Many.EACH), body).chooser = chooser
        steps = steps_of(body, teller)
        clauses = [each for each in steps if isinstance(each, Clause)]
        is_a_run = len(steps) > 1 and len(clauses) == len(steps)
        steps = [Sentence(teller.language.in_turn(clauses), conditional=True)] if is_a_run else steps
    else:
        head = teller.phrase(
            "for each in turn", things=teller.some(found, Many.SINGLE), each=teller.language.some(found, Many.EACH)
        )
        teller.introduce(item, found.noun, scope=body).chooser = chooser
        steps = [headed(teller.language, head, steps_of(body, teller))]
    del teller.names[item]
    return steps + [Sentence(teller.phrase("sealed"), goes_on=True)] * bool(statement.at_once)


@as_steps.register
def _repeat(statement: tree.Repeat, teller: Teller) -> list[Step]:
    head = teller.with_notes(lambda: teller.phrase("repeat", number=figure(statement.times, teller)))
    return [headed(teller.language, head, steps_of(statement.body, teller))]


@as_steps.register
def _repeat_until(statement: tree.RepeatUntil, teller: Teller) -> list[Step]:
    head = teller.phrase("repeat until", test=teller.test(statement.test))
    return [headed(teller.language, head, steps_of(statement.body, teller))]


@as_steps.register
def _together(statement: tree.Together, teller: Teller) -> list[Step]:
    steps = steps_of(statement.body, teller)
    if len(steps) == 1 and isinstance(steps[0], Clause):
        return [steps[0].within(teller.language.frame("at once"))]
    return [headed(teller.language, teller.phrase("all at once"), steps)]


@as_steps.register
def _stop(statement: tree.Stop, teller: Teller) -> list[Step]:
    return [teller.clause("stop")]


@as_steps.register
def _later(statement: tree.Later, teller: Teller) -> list[Step]:
    head = times.next_time(statement.delay.boundary, teller)
    return [headed(teller.language, head, steps_of(statement.effect.body, teller))]
