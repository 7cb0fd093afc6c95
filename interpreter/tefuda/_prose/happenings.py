"""Events as things that happen: in a trigger, a ban, or a question about the past."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import cast

from tefuda._model import tree
from tefuda._model.operations import OPERATIONS
from tefuda._model.rules import Event
from tefuda._model.tree import Expr, Local
from tefuda._model.types import CARD, NUMBER, PLAYER, TARGET, TRUTH
from tefuda._prose.descriptions import conjuncts, described, opened_up, restricted
from tefuda._prose.language import SLOT
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.parts import GAP, Clause, Group, Many, Mood, Noun, Several, Words
from tefuda._prose.telling import Slot, Teller, as_condition, as_group, group, mentions, value, whole


@dataclass
class Happening:
    """An event with what is asked of its parts. Tests that describe a part go into the clause; the rest are left."""

    teller: Teller
    phrase: tree.Phrase
    params: Sequence[Local] = ()
    tests: list[Expr] = field(default_factory=list)
    later: Sequence[object] = ()  # what may go on to speak of its parts
    many: Many = Many.ANY
    gap: Local | None = None
    source: Local | None = None  # the card whose doing it is

    def clause(self) -> Clause:
        teller, event = self.teller, self.phrase.event
        pattern = teller.lexicon.pattern(event, as_trigger=True)
        params = self.params or [Local(each.type, each.name) for each in event.params]
        if event.verb and "{you}" not in pattern and mentions(params[-1], *self.tests):
            as_an_order = teller.lexicon.pattern(event, as_trigger=False)
            pattern = as_an_order if "{you}" in as_an_order else pattern
        self.tests = [part for test in self.tests for part in conjuncts(test, teller)]
        numbers = [each for each in params if each.type == NUMBER]
        teller.amounts.update(numbers if len(numbers) == 1 else ())
        slots: dict[str, Slot] = {}
        for index, (param, local) in enumerate(zip(event.params, params, strict=True)):
            name, given = "you" if param.name == "actor" else param.name, self.phrase.args.get(index)
            if name in SLOT.findall(pattern):
                slots[name] = self._slot(local, given or self._as_filter(local), event)
            elif given:
                operation = OPERATIONS["in" if given.type != local.type and given.type.kind == "list" else "=="]
                self.tests.insert(0, tree.Call(TRUTH, operation, (tree.Name(local.type, local), given)))
        language, cause = teller.language, self._cause()
        if cause and (active := language.done_by(pattern, "source")):
            pattern, slots["source"], cause = active, cause, None
        clause = language.happening(pattern, teller.filling(pattern, slots), self.many is Many.SOME)
        return clause.within(language.frame("because of", source=cause())) if cause else clause

    def _cause(self) -> Callable[[], Words] | None:
        """Words for the source, if a test says what it is. One that says what it is not lets there be none."""
        teller, source = self.teller, self.source
        calls = filter(None, (teller.call(test, "==", "in", "is") for test in self.tests))
        if not source or not any(
            teller.local(each.args[0]) is source and each.args[1].known is not None for each in calls
        ):
            return None
        before = len(self.tests)
        words = self._slot(source, self._as_filter(source), self.phrase.event)
        return words if len(self.tests) < before else None

    def _as_filter(self, local: Local) -> Expr | None:
        """Takes a test such as `actor == you` for a filter."""
        for test in self.tests:
            call = self.teller.call(test, "==", "in")
            is_about_it = call and self.teller.local(call.args[0]) is local and local.type in (CARD, PLAYER, TARGET)
            if call and is_about_it and not any(mentions(each, call.args[1]) for each in self.params):
                self.tests.remove(test)
                return call.args[1]
        return None

    def _slot(self, local: Local, given: Expr | None, event: Event) -> Callable[[], Words]:
        teller, lexicon = self.teller, self.teller.lexicon
        if local is self.gap and not given:
            return lambda: GAP
        if given and given.type.kind != "list":
            is_plain = isinstance(teller.plain(given), tree.Name | tree.Stat) or given.type == PLAYER
            if is_plain and not any(mentions(each, given) for each in self.params):
                teller.standing_for[local] = given
            return lambda: value(given, teller)
        if local.type == NUMBER:
            numbers = given
            spare = Words(teller.phrase("some amount"), amount="figure", spare=True)
            return lambda: replace(teller.some(group(numbers, teller), Many.ONE), amount="figure") if numbers else spare
        hinted = lexicon.slot_nouns(event).get(local.name)
        anything = Group(hinted or noun_of(local, event, lexicon), players=local.type == PLAYER)
        found = group(given, teller) if given else anything
        found, told = self._with_tests(found, local, inferred=not given)
        needed = mentions(local, *self.later, *self.tests)
        has_a_role = (
            local.name.endswith(("er", "or"))
            and local.name not in ("player", "actor")
            and lexicon.is_labelled(local.name)
        )
        if not (given or told or hinted) and (has_a_role or not needed):
            return lambda: replace(teller.language.some(found, self.many), spare=True)

        def introduced() -> Words:
            words = teller.some(found, self.many)
            if needed:
                teller.introduce(local, found.noun)
            return replace(words, key=local)

        return introduced

    def _with_tests(self, found: Group, local: Local, inferred: bool) -> tuple[Group, bool]:
        left = len(self.tests)
        for test in list(self.tests) if not found.alternatives else []:
            if mentions(local, test) and not any(mentions(each, test) for each in self.params if each is not local):
                base = opened_up(found, self.teller)
                base = (
                    replace(base, noun=base.noun._replace(plain=True)) if inferred and left == len(self.tests) else base
                )
                better = described(base, local, test, self.teller)
                if better or (self.many is Many.SOME and not (inferred and local.name.endswith(("er", "or")))):
                    found = better or restricted(found, local, test, self.teller)
                    self.tests.remove(test)
        return found, left > len(self.tests)


def noun_of(local: Local, event: Event, lexicon: Lexicon) -> Noun:
    """An action's argument is called what the list that it is chosen from holds."""
    action = event.verb.perform if event.verb else None
    for each, items in action.choices if isinstance(action, tree.Action) and local.type == CARD else ():
        if each.name == local.name:
            noun = _noun_in(items, Teller(lexicon))
            return noun if noun and " or " not in noun.one else lexicon.plain_noun("card")
    return lexicon.plain_noun(local.type.kind)


def _noun_in(items: Expr, teller: Teller) -> Noun | None:
    """Without telling the list, whose tests may ask about this very action."""
    while isinstance(items, tree.Where | tree.TermUse):
        if isinstance(items, tree.TermUse):
            items = items.body
            continue
        for test in conjuncts(items.test, teller):
            if (call := teller.call(test, "is")) and teller.local(call.args[0]) is items.item:
                return teller.lexicon.type_noun(call.args[1].known)
        items = items.items
    zones = items.among if isinstance(items, tree.Contents) else ()
    return teller.lexicon.noun_in(zones[0]) if len(zones) == 1 else None


def cannot(phrase: tree.Phrase, teller: Teller) -> Clause:
    """To be said in the mood `CANNOT`."""
    happening = Happening(teller, phrase, many=Many.SOME)
    return _with_the_rest(happening.clause(), happening, teller)


def _with_the_rest(clause: Clause, happening: Happening, teller: Teller) -> Clause:
    if not happening.tests:
        return clause
    return clause.within(teller.language.frame("provided", test=teller.test(*happening.tests)))


@as_condition.register
def _forbidden(expr: tree.Forbidden, teller: Teller, negative: bool) -> Clause:
    ban = teller.language.said(cannot(expr.phrase, teller), Mood.CANNOT)
    return teller.clause("banned for good" if expr.for_good else "banned", ban=ban).negated(negative)


def so_far(expr: tree.Past, teller: Teller, times: str = "", gap: Local | None = None) -> Clause:
    """That it has happened. The clause is in the present, so that it can stand with any other."""
    tests = [expr.test] if expr.test else []
    happening = Happening(teller, expr.phrase, _all_params(expr), tests, gap=gap)
    clause = happening.clause()
    clause = clause.within(teller.language.frame("how often", times=times)) if times else clause
    clause = clause.within(teller.language.frame("this game" if expr.whole_game else "this turn"))
    return replace(_with_the_rest(clause, happening, teller), perfect=True)


def occasions(count: Expr, teller: Teller) -> list[tree.Past]:
    """The events that a number counts, if that is all that it does."""
    if (call := teller.call(count, "count")) and isinstance(past := teller.plain(call.args[0]), tree.Past):
        return [past] if past.part is None else []
    parts = [occasions(each, teller) for each in call.args] if (call := teller.call(count, "+")) else []
    return [each for part in parts for each in part] if all(parts) else []


def any_so_far(pasts: Sequence[tree.Past], teller: Teller, times: str = "") -> Clause | None:
    """That one or another has happened, if a single clause can say so."""
    first, *more = [so_far(each, teller, times) for each in pasts]
    return reduce(lambda both, each: both and both.either(each), more, cast(Clause | None, first))


def times_when(pasts: Sequence[tree.Past], teller: Teller) -> Group:
    told = any_so_far(pasts, teller) or Several(tuple([so_far(each, teller) for each in pasts]), "or")
    return Group(teller.language.noun(teller.phrase("a time"))).having(features=teller.stated(told))


def _all_params(expr: tree.Past) -> list[Local]:
    named = {each.name: each for each in expr.params}
    return [named.get(each.name) or Local(each.type, "") for each in expr.phrase.event.params]


@as_group.register
def _past(expr: tree.Past, teller: Teller) -> Group:
    part, event = expr.part, expr.phrase.event
    given = {event.params[index].name: each for index, each in expr.phrase.args.items()}
    slots = SLOT.findall(teller.lexicon.pattern(event, as_trigger=True))
    if part and part.type == CARD and part.name in slots and not (expr.test and mentions(part, expr.test)):
        zone = given.get(part.name)
        if zone is None or zone.type.kind == "list":
            found = group(zone, teller) if zone else Group(teller.lexicon.plain_noun("card"))
            others = {index: each for index, each in expr.phrase.args.items() if each is not zone}
            return found.having(relatives=so_far(replace(expr, phrase=tree.Phrase(event, others)), teller, gap=part))
    if part is None:
        return times_when([expr], teller)
    words = teller.words("part of each time", part=teller.role(part), test=teller.stated(so_far(expr, teller)))
    return whole(expr, replace(words, plural=True), teller)
