"""English clauses: agreement, the passive, and numbers with their nouns."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tefuda._prose import english_forms as forms
from tefuda._prose.english_forms import MODALS, PREPOSITIONS
from tefuda._prose.language import SLOT, Language, Slots
from tefuda._prose.parts import Clause, Mood, Words, same

_DETERMINERS = ("the", "a", "an", "each", "every", "all", "there", "your", "it", "this", "that", "everyone", "nobody")
_ANY_PREPOSITION = "|".join(sorted(PREPOSITIONS))
# The words after a number that name what it counts.
_UNIT = rf"(?: (?!(?:{_ANY_PREPOSITION}|and|or|times|plus|minus|is|that)\b)[^\W\d][\w-]*){{0,3}}"
_ENDS = re.compile(r"\b(top|bottom|first|last|next) $")
_ADVERB = re.compile(r"\w{3,}(?<!pp|al)ly|\w{3,}ally")
_NEED_NO_OBJECT = ("attack", "battle", "block", "charge", "defend", "duel", "fight", "raid", "strike")
_PARTICLES = ("up", "down", "out", "off", "away", "back", "aside")


class EnglishClauses(Language):
    code, column, space = "en", 0, " "

    def filled(self, pattern: str, slots: Slots) -> str:
        for name, words in slots.items():
            if words.amount:
                pattern = _with_unit(pattern.replace("(s)", "s"), name, words)
        owned = re.search(r"\{(\w+)\}'s (\{\w+\}|[\w ]+)$", pattern)
        if owned and owned[1] in slots and _is_long(slots[owned[1]]):
            pattern = f"{pattern[: owned.start()]}the {owned[2]} of {{{owned[1]}}}"
        return re.sub(r"\{(\w+)\}('s)?", lambda slot: _inserted(slot, slots), pattern)

    def clause(self, pattern: str, slots: Slots) -> Clause:
        subject, verb, rest = split(pattern)
        who = self._subject(subject, slots)
        return Clause(who, self._predicate(verb, rest, slots, who))

    def _subject(self, pattern: str, slots: Slots) -> Words | None:
        if (slot := SLOT.fullmatch(pattern)) and slot[1] in slots:
            return slots[slot[1]]
        head = re.split(rf" (?:{_ANY_PREPOSITION}) ", text := self.filled(pattern, slots))[0].split()
        return Words(text.strip(), plural=forms.looks_plural(head[-1]) or text == "there") if head else None

    def _predicate(self, verb: str, rest: str, slots: Slots, subject: Words | None) -> str:
        if subject and subject.you:
            rest = re.sub(r"\btheir\b", "your", rest)
        if any(words.plural and not (words.player or words.amount) for words in slots.values()):
            rest = re.sub(r"\bits\b", "their", rest)
        return f"{verb} {self.filled(rest, slots).strip()}".strip()

    def happening(self, pattern: str, slots: Slots, banned: bool = False) -> Clause:
        subject, verb, rest = split(pattern)
        spare = {f"{{{name}}}" for name, words in slots.items() if words.spare and not words.amount}
        for slot in sorted(spare):
            rest = re.sub(rf" ?\b(?:{_ANY_PREPOSITION}|and) {re.escape(slot)}(?!')", "", rest).strip()
        particle, thing, tail = _around_object(rest)
        who = self._subject(subject, slots)
        told = any(not slots[name].spare for name in SLOT.findall(rest) if name in slots)
        hides_the_doer = not who or (who.spare and (told or (thing in spare and who.player)))
        if thing and hides_the_doer and verb not in ("be", "have", *MODALS):
            who = self._subject(thing, slots)
            return Clause(who, self._predicate(f"be {forms.participle(verb)}", f"{particle} {tail}", slots, None))
        if thing in spare and who and not who.player and verb in _NEED_NO_OBJECT:
            rest = f"{particle} {tail}"
        return Clause(who or Words("a player", player=True), self._predicate(verb, rest, slots, who))

    def said(self, clause: Clause, mood: Mood, main: bool = False) -> str:
        subject = clause.subject
        name = (subject.as_subject or subject.text) if subject else "you"
        is_an_order = mood is Mood.ORDER and not (clause.doer or clause.negative or clause.mood)
        return clause.opening + f"{name} " * (not is_an_order) + self.inflected(clause, mood, is_an_order)

    def inflected(self, clause: Clause, mood: Mood, plain: bool = False) -> str:
        """All that follows the subject, agreeing with it."""
        plural = not clause.doer or clause.doer.plural
        forms_and_rests: dict[str, list[str]] = {}
        for predicate in (clause.predicate, *clause.also):
            verb, _, rest = predicate.partition(" ")
            form = verb if plain else _form(verb, clause.mood or mood, plural, clause)
            forms_and_rests.setdefault(form.split()[-1] if forms_and_rests and " " in form else form, []).append(rest)
        rests = [self.listed(each, clause.conjunction) for each in forms_and_rests.values()]
        rests[:-1] = [""] * (len(rests) - 1) if len(set(rests)) == 1 else rests[:-1]
        parts = [f"{form} {rest}".strip() for form, rest in zip(forms_and_rests, rests, strict=True)]
        notes = f", where {self.listed(clause.notes)}" if clause.notes else ""
        return self.listed(parts, clause.conjunction) + clause.closing + notes

    def in_turn(self, clauses: Sequence[Clause]) -> str:
        texts, last = [], None
        for clause in clauses:
            goes_on = same(last, clause.doer) and not clause.opening
            texts.append(self.inflected(clause, Mood.ORDER) if goes_on else self.said(clause, Mood.ORDER))
            last = clause.doer
        alike = all(same(each.doer, last) for each in clauses) or not any(each.doer for each in clauses)
        plain = len(texts) == 2 and alike and "," not in texts[0] and " and " not in "".join(texts)
        return (" and " if plain else ", then ").join(texts)

    def then(self, clauses: Sequence[Clause], text: str) -> str:
        return f"{self.in_turn(clauses)}, then {text}"

    def provisos(self, terms: Sequence[str]) -> str:
        return ", ".join(terms)

    def becoming(self, state: Clause) -> Clause:
        verb, _, rest = state.predicate.partition(" ")
        if verb != "be":
            return state.within("{} from now on")
        is_an_adjective = not (rest.endswith("ing") or rest.split()[0] in PREPOSITIONS)
        verb = "be no longer" if state.negative else "become" if is_an_adjective and state.doer else "be now"
        return replace(state, predicate=f"{verb} {rest}", negative=False, mood=None if state.doer else Mood.PRESENT)

    def unknown_statement(self, verb: str, prepositions: Sequence[str]) -> str:
        slots = [f"{each} {{{name}}}".strip() for name, each in zip("abcdefgh", prepositions, strict=False)]
        return " ".join([verb, *slots])

    def around_its_noun(self, pattern: str, slot: str | None) -> tuple[str, str, str]:
        if slot:
            before, _, after = pattern.partition(f"{{{slot}}}")
            return before.strip(), "", after.strip()
        ends = re.search(rf" (?:(?:{_ANY_PREPOSITION}|that|which|whose|who|you|\w+ed (?:by|in|on))\b|\{{)|$", pattern)
        end = ends.start() if ends else len(pattern)
        adjectives, _, noun = re.sub("^an? ", "", pattern[:end]).rpartition(" ")
        return adjectives, noun, pattern[end:].strip()

    def subject_of(self, pattern: str) -> str:
        return slot[1] if (slot := SLOT.fullmatch(split(pattern)[0])) else ""

    def done_by(self, pattern: str, slot: str) -> str | None:
        subject, verb, rest = split(pattern)
        return None if subject else f"{{{slot}}} {forms.present(verb, False)} {rest}"

    def takes_a_phrase(self, pattern: str, slot: str) -> bool:
        before = pattern.partition(f"{{{slot}}}")[0]
        return not (_ENDS.search(before) or before.endswith(("+", "-")))

    def joined(self, tests: Sequence[Clause | str], conjunction: str) -> str:
        texts, last = [], None
        for test in tests:
            if isinstance(test, str):
                texts.append(test)
            elif isinstance(last, Clause) and same(last.subject, test.subject) and not last.negative:
                verb, _, rest = test.predicate.partition(" ")
                repeats = verb == "have" and re.match("have (?!no )", last.predicate) and not test.negative
                texts.append(rest if repeats else self.inflected(test, Mood.PRESENT))
            else:
                texts.append(self.said(test, Mood.PRESENT))
            last = test
        return self.listed(texts, conjunction)

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def in_text(self, label: str) -> str:
        first, *others = label.split(" ")
        is_a_name = first[1:] != first[1:].lower() or len(first) == 1 or any(word[:1].isupper() for word in others)
        return label if is_a_name else label[:1].lower() + label[1:]

    def sentence(self, text: str, stop: bool = True, capital: bool = True) -> str:
        is_open = stop and not text.endswith((".", '."', "!", "?", ".)"))
        return (text[:1].upper() + text[1:] if capital else text) + "." * is_open


def split(pattern: str) -> tuple[str, str, str]:
    """Its subject, which an order lacks; its verb in the plain form; and the rest."""
    words = pattern.rstrip(".").split() or [""]
    index = 0
    if words[0].startswith("{") or words[0].lower() in _DETERMINERS:
        finite = (i for i, word in enumerate(words) if i and (word in MODALS or forms.plain_form(word) != word))
        index = 1 if SLOT.fullmatch(words[0]) else next(finite, 1)
    if words[index + 1 :] and _ADVERB.fullmatch(words[index]):
        words.append(words.pop(index))
    subject, verb = " ".join(words[:index]), "".join(words[index : index + 1])
    subject = subject[:1].lower() + subject[1:]
    return subject, forms.plain_form(verb) if index else verb[:1].lower() + verb[1:], " ".join(words[index + 1 :])


def _around_object(rest: str) -> tuple[str, str, str]:
    """A particle such as "up", the direct object, and what follows it."""
    words = rest.split()
    particle = words.pop(0) if words and words[0] in _PARTICLES else ""
    ends = (index for index, word in enumerate(words) if word in PREPOSITIONS and word != "of")
    end = next(ends, len(words))
    if end > 1 and SLOT.fullmatch(words[0]):
        end = end if re.search(r"\w$", words[1]) and words[1] not in ("face", *_PARTICLES) else 1
    return particle, " ".join(words[:end]), " ".join(words[end:])


def _form(verb: str, mood: Mood, plural: bool, clause: Clause) -> str:
    negative = clause.negative
    if mood in (Mood.MAY, Mood.CANNOT, Mood.WOULD, Mood.TO):
        return f"{mood.name.lower()} {verb}"
    if clause.perfect:
        return f"{forms.present('have', plural)}{' not' * negative} {forms.participle(verb)}"
    if not negative:
        return forms.present(verb, plural)
    if verb in ("be", *MODALS):
        return "cannot" if verb == "can" else f"{forms.present(verb, plural)} not"
    return f"{forms.present('do', plural)} not {verb}"


def _is_long(words: Words) -> bool:
    """Whether 's after it would seem to belong to its last word alone."""
    goes_on = re.search(rf" ({_ANY_PREPOSITION}|after|before|who|whose|that) |\)$", words.text)
    return bool(goes_on) and not words.possessive


def possessive(words: Words) -> str:
    return words.possessive or words.text + ("'" if words.plural and words.text.endswith("s") else "'s")


def _inserted(slot: re.Match[str], slots: Slots) -> str:
    words = slots.get(slot[1])
    return slot[0] if words is None else possessive(words) if slot[2] else words.text


def _with_unit(pattern: str, name: str, number: Words) -> str:
    """Fits a number to its noun: "a card", "the top card", "that many cards", "damage equal to its power"."""
    slot = f"{{{name}}}"
    found = re.search(rf"{re.escape(slot)}({_UNIT})", pattern)
    if not found:
        return pattern
    before, unit, after = pattern[: found.start()], found[1].split(), pattern[found.end() :]
    if number.number == 1 and pattern[found.end() :].startswith(" times"):
        return before + "once" + pattern[found.end() + len(" times") :]
    noun = next((i for i in reversed(range(len(unit))) if forms.singular(unit[i]) != unit[i]), None)
    at_an_end = bool(_ENDS.search(before))
    if number.spare:
        before = before if unit else re.sub(rf" ?\b(?:{_ANY_PREPOSITION}) $", "", before)
        words = unit
    elif number.number == 1 and noun is not None:
        unit[noun] = forms.singular(unit[noun])
        exact = re.search(r"([+-]|up to |least |most |than |exactly |every )$", before)
        words = unit if at_an_end else [slot, *unit] if exact else [forms.with_article(" ".join(unit))]
    elif number.amount == "that" and unit:
        words = ["that many" if noun is not None else "that much", *unit]
    elif number.amount == "measure" and unit:
        words = [*unit, "equal to", slot]
    else:
        return pattern
    return re.sub(" +", " ", before + " ".join(words) + after)
