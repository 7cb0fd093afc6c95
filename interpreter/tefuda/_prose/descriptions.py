"""Turns a test on each item into words about a noun: `it.colour == red` is "red"."""

from dataclasses import replace

from tefuda._model import tree
from tefuda._model.tree import UNDECIDED, Expr, Local
from tefuda._model.types import NUMBER, TRUTH
from tefuda._prose.parts import Clause, Group, Many, Noun
from tefuda._prose.telling import Teller, condition, mentions, value

COMPARISONS = {
    "==": "exactly",
    "!=": "other than",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def conjuncts(test: Expr, teller: Teller, conjunction: str = "and") -> list[Expr]:
    both = teller.call(test, conjunction)
    return [part for each in both.args for part in conjuncts(each, teller, conjunction)] if both else [test]


def opened_up(group: Group, teller: Teller) -> Group:
    """The same list, described so that more can be said of it."""
    if not (group.closed or group.lone or any(each.lone or each.closed for each in group.alternatives)):
        return group
    return Group(group.noun._replace(plain=True), among=teller.some(group, Many.ALL), players=group.players)


def as_one(group: Group, teller: Teller) -> Group:
    """Likewise, where what is said holds of the list as a whole."""
    if group.alternatives:
        return Group(group.noun._replace(plain=True), among=teller.some(group, Many.ALL), players=group.players)
    return opened_up(group, teller)


def restricted(group: Group, item: Local, test: Expr, teller: Teller) -> Group:
    group, tests = opened_up(group, teller), conjuncts(test, teller)
    if group.alternatives:
        simply = [_all_described(each, item, tests, teller) for each in group.alternatives]
        if all(simply):
            return replace(group, alternatives=tuple(filter(None, simply)))
        group = Group(group.noun._replace(plain=True), among=teller.some(group, Many.ALL), players=group.players)
    for each in tests:
        group = described(group, item, each, teller) or _with_a_clause(group, item, each, teller)
    return group


def _all_described(group: Group | None, item: Local, tests: list[Expr], teller: Teller) -> Group | None:
    for test in tests:
        group = group and described(group, item, test, teller)
    return group


def _with_a_clause(group: Group, item: Local, test: Expr, teller: Teller) -> Group:
    with teller.about_each(item, group.noun):
        told = condition(test, teller)
        return group.having(relatives=told if isinstance(told, Clause) else teller.stated(told))


def described(group: Group, item: Local, test: Expr, teller: Teller, negative: bool = False) -> Group | None:
    """With the test as a noun, an adjective or a short phrase, if it can be one."""
    test = teller.plain(test)
    if types := _types(item, test, teller):
        return _of_type(group, types, negative, teller)
    if isinstance(test, tree.Stat) and test.type == TRUTH and teller.local(test.card) is item:
        opposite = teller.lexicon.quality(test.field.name, True) if negative else ""
        word = teller.language.adjective(
            opposite or teller.lexicon.quality(test.field.name), negative and not opposite, test.field.role == "stat"
        )
        return group.having(adjectives=word) if word else None
    if not isinstance(test, tree.Call) or not test.args:
        return None
    name, (first, *rest) = test.operation.name, [teller.plain(each) for each in test.args]
    if name == "not":
        return described(group, item, first, teller, not negative)
    if name == ("==" if negative else "!=") and teller.local(first) is item and _is_oneself(rest[0], teller):
        return replace(group, other=True)
    if name == "face_down" and teller.local(first) is item:
        return group.having(adjectives=teller.lexicon.facing(down=not negative))
    if name == "has" and teller.local(first) is item and not mentions(item, rest[0]):
        return group.having(features=teller.phrase("without" if negative else "with", keyword=rest[0]))
    if name in COMPARISONS and isinstance(first, tree.Stat) and teller.local(first.card) is item:
        if first.field.name == "owner" and name == ("!=" if negative else "=="):
            return _owned_by(group, rest[0], teller)
        known = rest[0].known is not UNDECIDED and rest[0].known is not None
        return _by_stat(group, first, OPPOSITES[name] if negative else name, rest[0], teller) if known else None
    return None


def _is_oneself(expr: Expr, teller: Teller) -> bool:
    return teller.is_this(expr) or teller.is_you(expr)


def _owned_by(group: Group, player: Expr, teller: Teller) -> Group | None:
    """As "your cards", unless that would seem to say whose zone they are in."""
    rival = teller.call(player, "opponent")
    is_placed = group.owner or group.among or any(each.owner for each in group.places)
    if is_placed or teller.lexicon.says_where(group.noun) or not teller.is_you(rival.args[0] if rival else player):
        return None
    return replace(group, owner=value(player, teller))


def _by_stat(group: Group, stat: tree.Stat, sign: str, bound: Expr, teller: Teller) -> Group | None:
    field, name = stat.field, teller.lexicon.stat(stat.field, stat.printed)
    if stat.type == NUMBER and sign == ">":
        return group.having(features=teller.phrase("with more", stat=name, value=bound))
    if stat.type == NUMBER:
        number = teller.phrase(f"{COMPARISONS[sign]} value", number=bound)
        return group.having(features=teller.phrase("with stat", stat=name, value=number))
    if sign != "==":
        return None
    if field.name == "name" and group.noun.plain and not group.among:
        named = teller.lexicon.card(bound.known)
        return replace(group, noun=Noun(named, teller.phrase("copies of", name=named)))
    if field.name == "name":
        return group.having(features=teller.phrase("named", name=teller.lexicon.card(bound.known)))
    is_the_only = sum(each.type == stat.type for each in teller.rules.fields.values()) == 1
    if stat.type.kind == "enum" and is_the_only and not stat.printed and bound.known not in teller.rules.types:
        word = teller.language.adjective(value(bound, teller).text, a_kind=True)
        return group.having(adjectives=word) if word else None
    return None


def _types(item: Local, test: Expr, teller: Teller) -> list[Noun]:
    """The card types that the test asks for, if that is all that it does."""
    found = []
    for each in conjuncts(test, teller, "or"):
        call = teller.call(each, "is", "==", "in")
        if call is None or call.args[1].known is UNDECIDED:
            return []
        about, wanted = teller.plain(call.args[0]), call.args[1].known
        exact = isinstance(about, tree.Stat) and about.field.name == "type"
        if isinstance(about, tree.Stat) and exact:
            about = about.card
        if teller.local(about) is not item or exact == (call.operation.name == "is") or not wanted:
            return []
        found += [type_noun(name, exact, teller) for name in (wanted if isinstance(wanted, tuple) else [wanted])]
    return found


def type_noun(name: str, exact: bool, teller: Teller) -> Noun:
    """Where other cards can count as a type, one that is printed with it is a "... card"."""
    noun, rules = teller.lexicon.type_noun(name), teller.rules
    stats = [each.counts_as.type.name for each in rules.types.values() if each.counts_as]
    if exact and any(name in rules.enums[each].values for each in stats if each in rules.enums):
        return Noun(teller.phrase("type card", type=noun.one))
    return noun


def _of_type(group: Group, types: list[Noun], negative: bool, teller: Teller) -> Group | None:
    language, ending = teller.language, teller.phrase("type card", type="")
    if all(each.one.endswith(ending) for each in types):
        types = [Noun(language.listed([each.one.removesuffix(ending) for each in types], "or") + ending)]
    one = language.listed([each.one for each in types], "or")
    if negative:
        return group.having(adjectives=teller.phrase("non", type=one)) if len(types) == 1 else None
    named_zones = teller.rules.wording.sections.get("cards_in", {})
    if not (group.noun.plain or (len(named_zones) == 1 and not group.places and not group.among)):
        return None
    many = language.listed([language.counted(each, True) for each in types], "or")
    return replace(group, noun=Noun(one, many, types[0].counter if len(types) == 1 else ""))
