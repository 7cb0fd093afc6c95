"""Japanese: particles, counters, and what describes a card put before it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tefuda._prose import japanese_forms as forms
from tefuda._prose.language import SLOT, Language, Slots
from tefuda._prose.parts import GAP, Clause, Group, Many, Mood, Noun, Place, Words, same

_COUNTER = "[枚体個点つ人本匹頭羽隻機台冊面]|回(?![復収避])"
_LIVING = ("体", "人", "匹", "頭", "羽")
_PARTICLE = "(?:の上に|の下に|に対して|によって|から|として|[をにでとへのが])"
_SUBJECT = re.compile(r"(\{\w+\})[はが]、?")
PARTICLES = {"": "を", "to": "に", "from": "から", "by": "によって", "for": "に", "on": "に", "with": "で"}
PARTICLES |= {"against": "に", "under": "の下に", "as": "として"}


class Japanese(Language):
    code, column, space = "ja", 1, ""

    def filled(self, pattern: str, slots: Slots) -> str:
        for name, words in slots.items():
            if words.amount:
                pattern = _with_counter(pattern, name, words)
        return re.sub(r"\{(\w+)\}(の?)", lambda slot: _inserted(slot, slots), pattern).replace("であるなら", "なら")

    def clause(self, pattern: str, slots: Slots) -> Clause:
        pattern = pattern.rstrip("。")
        found = _SUBJECT.match(pattern)
        subject = slots.get(found[1][1:-1]) if found else None
        return Clause(subject, self.filled(pattern[found.end() :] if found and subject else pattern, slots))

    def happening(self, pattern: str, slots: Slots, banned: bool = False) -> Clause:
        pattern = pattern.rstrip("。")
        found = _SUBJECT.match(pattern)
        subject, rest = (slots.get(found[1][1:-1]), pattern[found.end() :]) if found else (None, pattern)
        named = [name for name in SLOT.findall(rest) if name in slots]
        things = [name for name in named if not slots[name].amount and f"{{{name}}}を" in rest]
        told = any(not slots[name].spare for name in named)
        turned = "を" in rest and (subject is None or (subject.spare and (told or (bool(things) and subject.player))))
        for name in named:
            needed = name in things and (turned or (subject and subject.player))
            if slots[name].spare and not slots[name].amount and not needed:
                rest = re.sub(rf"\{{{name}\}}{_PARTICLE}", "", rest)
        if not turned:
            return Clause(subject, self.filled(rest, slots))
        if things:
            rest = rest.replace(f"{{{things[0]}}}を", "")
            rest = rest if banned and subject and subject.player else forms.passive(rest)
            return Clause(slots[things[0]], self.filled(rest, slots))
        return Clause(None, self.filled(forms.passive("が".join(rest.rsplit("を", 1))), slots))

    def said(self, clause: Clause, mood: Mood, main: bool = False) -> str:
        subject, mood = clause.subject, clause.mood or mood
        verb, *others = [_in_mood(each, mood, clause) for each in (clause.predicate, *clause.also)]
        for more in others:
            verb = _and_then(verb, more) if clause.conjunction == "and" or clause.mood else f"{verb}か、{more}"
        unsaid = subject is None or (subject.you and mood in (Mood.ORDER, Mood.MAY))
        name = "" if unsaid or subject is None else subject.text + ("は" if main else "が")
        return clause.opening + name + verb + clause.closing + _noted(clause.notes)

    def in_turn(self, clauses: Sequence[Clause]) -> str:
        return self.then(clauses, "")

    def then(self, clauses: Sequence[Clause], text: str) -> str:
        texts, last = [], None
        for index, clause in enumerate(clauses):
            who = clause.subject
            if last and not last.you and not clause.doer and who:
                who = replace(who, you=False)  # or the last subject would carry over
            elif same(who, last) and not clause.opening:
                who = None
            told = self.said(replace(clause, subject=who, closing="", notes=()), Mood.ORDER, main=True)
            is_last = index == len(clauses) - 1 and not text
            texts.append((told if is_last else forms.continuative(told)) + clause.closing + _noted(clause.notes))
            last = clause.subject
        return "、".join([*texts, text] if text else texts)

    def provisos(self, terms: Sequence[str]) -> str:
        *first, last = terms
        return "、".join(
            [
                *first,
                re.sub("(?<=[るい])なら$", "ときだけ", re.sub("(?<=[中間])$", "だけ", re.sub("回$", "回だけ", last))),
            ]
        )

    def becoming(self, state: Clause) -> Clause:
        verb = state.predicate
        if state.negative:
            return replace(state, predicate=forms.negative(verb)[:-1] + "くなる", negative=False)
        return replace(
            state, predicate=verb.removesuffix("である") + ("になる" if verb.endswith("である") else "状態になる")
        )

    def unknown_statement(self, verb: str, prepositions: Sequence[str]) -> str:
        slots = [f"{{{name}}}{PARTICLES.get(each, 'に')}" for name, each in zip("abcdefgh", prepositions, strict=False)]
        return "".join(slots) + verb + "する"

    def around_its_noun(self, pattern: str, slot: str | None) -> tuple[str, str, str]:
        if slot:
            return "", "", pattern.replace(f"{{{slot}}}", "")
        found = re.fullmatch(r"(.*?)([^ぁ-ゖ}]*)", pattern)
        return ("", found[2], found[1]) if found and found[2] else ("", pattern, "")

    def subject_of(self, pattern: str) -> str:
        return found[1][1:-1] if (found := _SUBJECT.match(pattern)) else ""

    def done_by(self, pattern: str, slot: str) -> str | None:
        return None if _SUBJECT.match(pattern) or "を" not in pattern else f"{{{slot}}}は{pattern}"

    def takes_a_phrase(self, pattern: str, slot: str) -> bool:
        return not pattern.partition(f"{{{slot}}}")[0].endswith(("+", "-", "から"))

    def joined(self, tests: Sequence[Clause | str], conjunction: str) -> str:
        texts = [test if isinstance(test, str) else self.said(test, Mood.PRESENT) for test in tests]
        if conjunction == "or":
            return "か、".join(texts)
        return "、".join(
            [*(text + "かつ" if text.endswith("）") else forms.continuative(text) for text in texts[:-1]), texts[-1]]
        )

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        return ("か" if conjunction == "or" else "と").join(items)

    def some(self, group: Group, many: Many, number: Words | None = None, source: bool = False) -> Words:
        if only := group.by_itself(many):
            return only
        if group.alternatives and not number and many is not Many.ANY_NUMBER:
            texts = [self.some(each, many).text for each in group.alternatives]
            return Words(self.listed(texts, "or" if many in (Many.ONE, Many.ANY) else "and"), player=group.players)
        name, counter = self._described(group), self._counter(group)
        whole = bool(group.alternatives or (group.among and not group.described))
        count = (number.text if number else "1") + counter
        if group.among and whole and name == "それら" and many in (Many.EACH, Many.SINGLE):
            text = "それぞれ" if many is Many.EACH else f"その{count}"
        elif many is Many.ANY:
            text = name + "のいずれか" * whole
        elif many in (Many.ONE, Many.EXACTLY, Many.UP_TO):
            text = f"{name}{'のうち' * whole}{'最大' * (many is Many.UP_TO)}{count}"
        elif many is Many.ANY_NUMBER:
            text = f"{name}のうち好きな数" if whole else f"好きな{'枚数' if counter == '枚' else '数'}の{name}"
        elif many is Many.EACH:
            text = f"各{name}" if group.players and not group.described else f"{name}それぞれ"
        elif many is Many.ALL and not whole and not group.owner:
            text = f"すべての{name}" if name == group.noun.one else f"{name}すべて"
        else:
            name = name.removesuffix("回") + "こと" if counter == "回" and many is Many.SINGLE else name
            text = name + f"{'のうち' * whole}{count}" * (many is Many.SINGLE)
        return Words(text, plural=many not in (Many.ONE, Many.ANY, Many.EACH, Many.SINGLE), player=group.players)

    def _counter(self, group: Group) -> str:
        """A card that is not in play is counted as a card, whatever it shows."""
        if group.alternatives:
            counters = {self._counter(each) for each in group.alternatives}
            return counters.pop() if len(counters) == 1 else "つ"
        return (group.noun.counter if all(each.in_play for each in group.places) else "") or "枚"

    def _described(self, group: Group) -> str:
        if group.alternatives:
            return self.listed([self.some(each, Many.SOME).text for each in group.alternatives])
        if group.among and not group.described:
            return group.among.text
        words = [self.filled("{a}のうち、", {"a": group.among}) if group.among else ""]
        words += [self._relative(each) + "、" for each in group.relatives]
        close = [each for each in group.adjectives if each.endswith(("の", "な"))]
        words += [*group.features, *(each for each in group.adjectives if each not in close)]
        words += [f"{self._places(group.places)}の" if group.places else ""]
        words += [self.filled("{a}の", {"a": group.owner}) if group.owner else "", "ほかの" * group.other]
        text = "".join([*words, *close, group.noun.one])
        return text.replace("、", "") if len(group.relatives) == 1 and not group.among and len(text) < 24 else text

    def _places(self, places: tuple[Place, ...]) -> str:
        names = [self.placed(place) for place in places]
        whose = f"{places[0].owner.text}の" if places[0].owner else ""
        if all(name.startswith(whose) for name in names):
            names[1:] = [name.removeprefix(whose) for name in names[1:]]
        return "か".join(names)

    def _relative(self, test: Clause | str) -> str:
        text = test if isinstance(test, str) else self.said(test, Mood.PRESENT)
        text = re.sub(f"^{GAP.text}の|{GAP.text}[がを]", "", text).replace(f"{GAP.text}の", "その")
        return re.sub("である$", "の", text.replace(GAP.text, "それ")).replace("同じの", "同じ")

    def there_are(self, group: Group, quantity: str = "", number: Words | None = None) -> Clause:
        counter, where = self._counter(group), ""
        verb = "いる" if counter in _LIVING else "ある"
        if group.places and (not number or quantity in ("at least", "more than")):
            where, group = f"{self._places(group.places)}に", replace(group, places=())
        if quantity == "none" and where.startswith("いずれかの"):
            where = where.replace("いずれかの", "どの") + "も"
        subject = Words(where + self._described(group))
        if not number:
            return Clause(subject, verb, negative=quantity == "none")
        count = self.phrase(f"{quantity} things", number=number.text + counter * (number.amount == "figure"))
        return Clause(subject, count + (verb if quantity in ("at least", "more than") else "である"))

    def placed(self, place: Place, way: str = "") -> str:
        return self.filled(place.pattern, {"player": place.owner} if place.owner else {})

    def noun(self, written: str) -> Noun:
        found = re.fullmatch(r"(.+?)[1１一](.)", written.strip())
        return Noun(found[1], counter=found[2]) if found else Noun(written.strip())

    def counted(self, noun: Noun, plural: bool) -> str:
        return noun.one

    def quality(self, label: str, subject: Words, a_kind: bool) -> Clause:
        if _conjugates(label) or label.endswith("な"):
            return Clause(subject, re.sub("な$", "である", label))
        return Clause(subject, f"{label}{'' if a_kind or label.endswith(('状態', '表示', '向き')) else '状態'}である")

    def adjective(self, label: str, negative: bool = False, a_kind: bool = False) -> str:
        if label.endswith("な"):
            return label[:-1] + "でない" if negative else label
        if not label or _conjugates(label):
            return forms.negative(label) if negative else label
        return (
            label.removesuffix("状態")
            + "状態" * (not a_kind and not label.endswith(("表示", "向き")))
            + ("でない" if negative else "の")
        )

    def in_text(self, label: str) -> str:
        return label

    def sentence(self, text: str, stop: bool = True, capital: bool = True) -> str:
        return text + "。" * (stop and not text.endswith(("。", "！", "？", "。）")))


def _inserted(slot: re.Match[str], slots: Slots) -> str:
    words = slots.get(slot[1])
    return slot[0] if words is None else (slot[2] and words.possessive) or words.text + slot[2]


def _in_mood(verb: str, mood: Mood, clause: Clause) -> str:
    if mood is Mood.MAY:
        return forms.te_form(verb) + "もよい"
    if mood is Mood.CANNOT:
        return forms.impossible(verb)
    if clause.negative:
        return forms.te_form(verb) + "いない" if clause.perfect else forms.negative(verb)
    return forms.past(verb) if mood is Mood.JUST or clause.perfect else verb


def _and_then(text: str, more: str) -> str:
    if (text.endswith("を得る") or not _conjugates(text)) and more.endswith("を得る"):
        return text.removesuffix("を得る") + "と" + more
    return (forms.continuative(text) if _conjugates(text) or _conjugates(more) else text) + "、" + more


def _conjugates(label: str) -> bool:
    return forms.is_verb(label) or label.endswith("ない")


def _noted(notes: Sequence[str]) -> str:
    return f"（{'、'.join(notes)}）" if notes else ""


def _with_counter(pattern: str, name: str, number: Words) -> str:
    slot = f"{{{name}}}"
    found = re.search(rf"{re.escape(slot)}(?:({_COUNTER})(の?))?", pattern)
    if not found or not (number.spare or number.amount in ("that", "measure")):
        return pattern
    before, counter, after = pattern[: found.start()], found[1], pattern[found.end() :]
    before_a_noun = bool(found[2]) or (not counter and re.match(r"[ァ-ー]+|[一-鿿]+[をがにの]", after))
    if number.spare:
        stands_alone = counter and not found[2] and after.startswith("を")
        return (
            before + ("カード" if stands_alone else "") + (after if counter else re.sub("^(だけ|[でのに])", "", after))
        )
    if not counter and not before_a_noun and re.match("[にでをのとが、]|$|以|未満|より", after):
        return pattern
    after = after.removeprefix("だけ")
    unit = "枚数" if counter == "枚" else "数"
    if number.amount == "that":
        words = f"その{unit}の" if before_a_noun else f"その{unit}" + "だけ" * (not after.startswith("を"))
    elif before_a_noun:
        words = f"{slot}に等しい{f'{unit}の' if counter else ''}"
    else:
        words = f"{slot}と同じ{unit}" + "だけ" * (not after.startswith("を"))
    return before + words + after
