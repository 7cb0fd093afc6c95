"""Clauses for conditions: "you have 3 or more units"."""

from dataclasses import replace

from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.tree import UNDECIDED, Expr
from tefuda._model.types import NUMBER, PLAYER, TRUTH
from tefuda._prose.counts import counted
from tefuda._prose.descriptions import COMPARISONS, OPPOSITES, conjuncts, restricted, type_noun
from tefuda._prose.happenings import any_so_far, occasions, so_far
from tefuda._prose.language import with_labels
from tefuda._prose.parts import Clause, Group, Many, Noun, Several, all_of
from tefuda._prose.plans import is_of_kind
from tefuda._prose.telling import Slot, Teller, as_condition, condition, group, value
from tefuda._prose.values import counter_name, figure, pattern_of, slots_of, term_slots

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
Test = Clause | Several


@as_condition.register
def _stat(expr: tree.Stat, teller: Teller, negative: bool) -> Test:
    lexicon, name = teller.lexicon, expr.field.name
    contrary = lexicon.quality(name, True) if negative else ""
    clause = teller.language.quality(
        contrary or lexicon.quality(name), value(expr.card, teller), expr.field.role == "stat"
    )
    clause = clause.within(teller.language.frame("as printed")) if expr.printed else clause
    return clause.negated(negative and not contrary)


@as_condition.register
def _counter(expr: tree.Counter, teller: Teller, negative: bool) -> Test:
    lexicon, name = teller.lexicon, expr.variable.name
    contrary = lexicon.quality(name, True) if negative else ""
    subject = value(expr.player, teller) if expr.player else teller.words("the game")
    label = contrary or lexicon.hint("state", name)
    if not label and not expr.player:
        return teller.clause("holds", what=teller.phrase("quoted", text=counter_name(expr, teller))).negated(negative)
    return teller.language.quality(label or counter_name(expr, teller), subject, False).negated(
        negative and not contrary
    )


@as_condition.register
def _setting(expr: tree.Setting, teller: Teller, negative: bool) -> Test:
    return teller.clause("is on", what=value(expr, teller)).negated(negative)


@as_condition.register
def _constant(expr: tree.Constant, teller: Teller, negative: bool) -> Test:
    return teller.clause("always").negated(negative == expr.known)


@as_condition.register
def _term(expr: tree.TermUse, teller: Teller, negative: bool) -> Test:
    slots = term_slots(expr, teller)
    if pattern := teller.lexicon.hint("terms", expr.term.name):
        return teller.from_pattern(pattern, slots).negated(negative)
    return _named_test(expr.term.name, {name: slots[name] for name in expr.term.params}, teller).negated(negative)


def _named_test(name: str, slots: dict[str, Slot], teller: Teller) -> Clause:
    """For a term or function with no pattern: "it meets the condition “ready”"."""
    language, label = teller.language, teller.lexicon.label(name)
    first, *others = [f"{{{each}}}" for each in slots] or [""]
    key = "meets with" if others else "meets" if first else "condition holds"
    pattern = with_labels(language.pattern(key), name=label).replace("{first}", first)
    return teller.from_pattern(pattern.replace("{others}", language.listed(others)), slots)


@as_condition.register
def _call(call: tree.Call, teller: Teller, negative: bool) -> Test:
    name, args = call.operation.name, call.args
    if name == "not":
        return condition(args[0], teller, not negative)
    if name in ("and", "or"):
        joined = {"and": "or", "or": "and"}[name] if negative else name
        return all_of([condition(each, teller, negative) for each in conjuncts(call, teller, name)], joined)
    if name in ("any", "no"):
        return _any(args[0], teller, negative != (name == "no"))
    if name in COMPARISONS:
        return _compared(OPPOSITES[name] if negative else name, teller.plain(args[0]), teller.plain(args[1]), teller)
    if name == "in":
        return _among(args[0], teller.plain(args[1]), teller, negative)
    if name == "is":
        kind = teller.language.some(Group(type_noun(args[1].known, False, teller)), Many.ONE)
        return teller.clause("is a", what=args[0], kind=kind, bare=teller.lexicon.type_noun(args[1].known).one).negated(
            negative
        )
    if name == "is_event":
        return is_of_kind(call, teller).negated(negative)
    if name == "is_nothing" and not teller.local(args[0]):
        return teller.clause("exists", what=args[0]).negated(not negative)
    slots, pattern = slots_of(call, teller), pattern_of(call.operation, teller)
    told = (
        teller.from_pattern(pattern, slots)
        if pattern
        else _named_test(call.operation.word or name, dict(slots), teller)
    )
    return told.negated(negative)


def _any(items: Expr, teller: Teller, negative: bool) -> Test:
    items = teller.plain(items)
    if isinstance(items, tree.Past):
        return so_far(items, teller).negated(negative)
    if keywords := teller.call(items, "keywords"):
        return teller.clause("has keywords", card=keywords.args[0]).negated(negative)
    if isinstance(items, tree.Contents) and not isinstance(teller.plain(items.zone), tree.ZoneOf):
        return teller.clause("is empty", what=items.zone).negated(not negative)
    found = group(items, teller)
    if isinstance(items, tree.Counter):
        found = Group(Noun(counter_name(items, teller)), owner=value(items.player, teller) if items.player else None)
        return (
            teller.language.there_are(found, "none")
            if negative
            else teller.clause("there are", things=teller.language.some(found, Many.SOME))
        )
    if found.among and not found.described:
        return teller.clause("is empty", what=replace(found.among, plural=False)).negated(not negative)
    quantity = "none" if negative else ""
    tests = [teller.language.there_are(each, quantity) for each in found.alternatives if not each.lone]
    if tests and len(tests) == len(found.alternatives):
        return all_of(tests, "and" if negative else "or")
    teller.look_at(None)
    return teller.language.there_are(found, quantity)


def _compared(sign: str, left: Expr, right: Expr, teller: Teller) -> Test:
    if (left.known is not UNDECIDED and right.known is UNDECIDED) or teller.is_you(right):
        sign, left, right = _MIRRORED[sign], right, left
    quantity, is_a_figure = COMPARISONS[sign], right.type == NUMBER and right.known is not UNDECIDED
    asks_for_any = is_a_figure and (sign, right.known) in (
        (">", 0),
        (">=", 1),
        ("!=", 0),
        ("==", 0),
        ("<", 1),
        ("<=", 0),
    )
    if is_a_figure and (pasts := occasions(left, teller)):
        times = "" if asks_for_any else teller.phrase(f"{quantity} times", number=right)
        if told := any_so_far(pasts, teller, times):
            return told.negated(asks_for_any and sign in ("==", "<", "<="))
    elif (things := counted(left, teller)) and is_a_figure:
        if asks_for_any and (count := teller.call(left, "count")):
            return _any(count.args[0], teller, sign in ("==", "<", "<="))
        found = things()
        if not (found.alternatives or found.lone or (found.among and not found.described)):
            teller.look_at(None)
            return teller.language.there_are(found, quantity, figure(right, teller))
    if left.type == PLAYER and any(teller.call(each, "active") for each in (left, right)):
        whose = left if teller.call(right, "active") else right
        return teller.clause("turn of", player=whose).negated(sign == "!=")
    if sign in ("==", "!=") and (holding := _holding(left, right, teller) or _holding(right, left, teller)):
        return holding.negated(sign == "!=")
    if sign in ("==", "!="):
        key = "equals" if right.known is not UNDECIDED or right.type.kind in ("card", "player") else "is the same as"
        return teller.clause(key, a=left, b=right).negated(sign == "!=")
    return teller.clause(f"is {quantity}{' figure' * is_a_figure}", a=left, b=right)


def _holding(part: Expr, player: Expr, teller: Teller) -> Clause | None:
    """That a player owns or controls a card."""
    if player.type != PLAYER or player.known is None or isinstance(player, tree.Stat):
        return None
    if isinstance(part, tree.Stat) and part.field.name == "owner":
        return teller.clause("owns", player=player, card=part.card)
    call = teller.call(part, "controller")
    return teller.clause("controls", player=player, card=call.args[0]) if call else None


def _among(item: Expr, items: Expr, teller: Teller, negative: bool) -> Test:
    if isinstance(items, tree.OfEach) and items.part.type == item.type:
        test = tree.Call(TRUTH, OPERATIONS["=="], (items.part, item))
        found = restricted(group(items.items, teller), items.item, test, teller)
        teller.look_at(None)
        return teller.language.there_are(found, "none" if negative else "")
    subject, found = value(item, teller), group(items, teller)
    if found.places and not found.described:
        where = teller.language.listed([teller.language.placed(each, "at") for each in found.places], "or")
        return teller.clause("is in", what=subject, where=where).negated(negative)
    one, bare = teller.language.some(found, Many.ONE), teller.language.some(found, Many.SOME)
    bare = one if found.alternatives else teller.words("one of", things=bare) if found.among else bare
    return teller.clause("is a", what=subject, kind=one, bare=bare).negated(negative)
