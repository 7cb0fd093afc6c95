"""English noun phrases: articles, plurals, and the order of what describes a card."""

import re
from dataclasses import replace

from tefuda._prose import english_forms as forms
from tefuda._prose.english import EnglishClauses, possessive
from tefuda._prose.parts import GAP, Clause, Group, Many, Mood, Noun, Place, Words

# One says "the card is alive", but not "an alive card".
_ONLY_AFTER_A_VERB = re.compile(r"a(sleep|wake|live|lone|fraid|float|blaze|flame|board|way)$|.* ")
_AN_ADJECTIVE = re.compile(r"(ed|ing|y|ble|ive|ous|al|ful|less|ic|ish|ant|que|wn|zen|den|ild|ite|are)$")
_SEVERAL = (Many.ALL, Many.EXACTLY, Many.UP_TO, Many.ANY_NUMBER, Many.NONE, Many.SOME)


class English(EnglishClauses):
    def some(self, group: Group, many: Many, number: Words | None = None, source: bool = False) -> Words:
        if only := group.by_itself(many):
            return only
        if many is Many.ANY or (many is Many.EXACTLY and number and number.number == 1):
            many, number = Many.ONE, None
        plural = many in _SEVERAL and not (number and number.number == 1)
        if group.alternatives:
            text = self._either(group, many, number, source)
        elif group.among and not group.described:
            text = self._part_of(group.among.text, many, number)
            plural = group.among.plural if many is Many.ALL else plural
        elif group.owner and not group.opposing and many is not Many.SINGLE:
            text = self._owned(group, many, number)
        elif group.among and many is Many.ALL and group.noun.plain and not (group.adjectives or group.other):
            text = self._described(replace(group, noun=Noun("those", "those")), plural)
        else:
            text = self._quantified(group, self._described(group, plural, source), many, number)
        return Words(text, plural=plural, player=group.players)

    def _either(self, group: Group, many: Many, number: Words | None, source: bool) -> str:
        if number or many in (Many.ANY_NUMBER, Many.NONE):
            return self._part_of(self._either(group, Many.ALL, None, False), many, number)
        parts = sorted(group.alternatives, key=lambda each: many is Many.ONE and not each.lone)
        texts = [self.some(each, many, None, source).text for each in parts]
        return self.listed(texts, "or" if many is Many.ONE else "and")

    @staticmethod
    def _part_of(whole: str, many: Many, number: Words | None) -> str:
        count = number.text if number else ""
        part = {
            Many.ONE: "one",
            Many.EACH: "each",
            Many.EXACTLY: count,
            Many.UP_TO: f"up to {count}",
            Many.ANY_NUMBER: "any number",
            Many.NONE: "none",
            Many.SINGLE: "",
        }.get(many)
        return whole if part is None else f"{part} of {whole}".strip()

    def _owned(self, group: Group, many: Many, number: Words | None) -> str:
        assert group.owner
        another = group.other and many is Many.ONE
        described = self._described(replace(group, owner=None, other=group.other and not another), True)
        whole = f"{possessive(group.owner)} {described}"
        return f"another of {whole}" if another else self._part_of(whole, many, number)

    @staticmethod
    def _quantified(group: Group, described: str, many: Many, number: Words | None) -> str:
        if many is Many.ONE:
            return f"an{described}" if described.startswith("other ") else forms.with_article(described)
        if many is Many.ALL and group.noun.one == "opponent":
            return f"your {described}"
        count = number.text if number else ""
        word = {
            Many.ALL: "the" if group.closed or group.among else "all",
            Many.EACH: "each",
            Many.EXACTLY: count,
            Many.UP_TO: f"up to {count}",
            Many.ANY_NUMBER: "any number of",
            Many.NONE: "no",
        }.get(many, "")
        return f"{word} {described}".strip()

    def _described(self, group: Group, plural: bool, source: bool = False) -> str:
        words = [*["other"] * group.other, *["opposing"] * group.opposing, *group.adjectives]
        words.append(self.counted(group.noun, plural))
        if group.owner and not group.opposing:
            words.append(f"{group.owner.as_subject or group.owner.text} {_have(group.owner)}")
        if group.places:
            words.append(self._places(group.places, "from" if source else "at"))
        having = [each.removeprefix("with ") for each in group.features if each.startswith("with ")]
        words.append(f"with {self.listed(having)}" if having else "")
        words.append(self.listed([each for each in group.features if not each.startswith("with ")]))
        words.append(self.listed([self._relative(each, plural, group.players) for each in group.relatives]))
        if group.among:
            words.append(f"among {group.among.text}")
        return " ".join(filter(None, words))

    def _places(self, places: tuple[Place, ...], way: str) -> str:
        """Without repeating what they share: "in your hand or deck"."""
        first = places[0]
        if {each.owner and each.owner.key for each in places} == {"you", "opponent"} and len(
            {each.pattern for each in places}
        ) == 1:
            return self.placed(first._replace(owner=Words("either player")), way)
        texts = [self.placed(each, way) for each in places]
        start = self.placed(first._replace(pattern="{player}'s"), way) + " " if first.owner else ""
        return self.listed([texts[0], *(text.removeprefix(start) for text in texts[1:])], "or")

    def _relative(self, test: Clause | str, plural: bool, of_players: bool) -> str:
        gap, they = GAP.text, plural or of_players
        if isinstance(test, Clause) and test.subject and test.subject.text == gap:
            agreeing = replace(test, subject=Words(gap, plural=plural))
            text = f"{'who' if of_players else 'that'} {self.inflected(agreeing, Mood.PRESENT)}"
            text = re.sub(r"\bits\b", "their", text) if plural else text
        else:
            text = test if isinstance(test, str) else self.said(test, Mood.PRESENT)
            if text.startswith(f"{gap}'s "):
                text = re.sub(f"(^|, | or | and ){gap}'s", r"\1whose", text)
            elif text.count(gap) == 1 and isinstance(test, Clause) and _ends_in_its_object(test):
                text = "that " + text.replace(f" {gap}", "")
            else:
                text, they = f"for which {text}", False
        return text.replace(f"{gap}'s", "their" if they else "its").replace(gap, "them" if they else "it")

    def there_are(self, group: Group, quantity: str = "", number: Words | None = None) -> Clause:
        owner, homes = group.owner, {place.owner for place in group.places}
        if any(each and each.one_of_several for each in (owner, *homes)):
            owner = None
        elif owner:
            group = replace(group, owner=None, opposing=False)
        elif (
            len(homes) == 1
            and (owner := next((each for each in homes if each and each.player), None))
            and not owner.you
        ):
            their = Words("them", possessive="their")
            group = replace(group, places=tuple([place._replace(owner=their) for place in group.places]))
        if quantity == "none":
            things = self.some(group, Many.NONE)
        elif number:
            count = replace(number, text=self.phrase(f"{quantity} things", number=number))
            one = number.number == 1 and count.text.endswith("1")
            things = self.some(group, Many.UP_TO, replace(count, number=1 if one else None))
            things = replace(things, text=things.text.removeprefix("up to ").replace("exactly 1 ", "exactly one ", 1))
        else:
            things = self.some(group, Many.ONE)
        if owner:
            return Clause(owner, f"have {things.text}")
        return Clause(Words("there", plural=things.plural), f"be {things.text}")

    def placed(self, place: Place, way: str = "") -> str:
        name = self.filled(place.pattern, {"player": place.owner} if place.owner else {})
        at = place.preposition or "in"
        preposition = {"": "", "at": at, "from": "from", "to": {"in": "into", "on": "onto", "at": "at"}.get(at, at)}
        return f"{preposition[way]} {name}".strip()

    def noun(self, written: str) -> Noun:
        one, _, many = written.partition("/")
        return Noun(re.sub(r"^an? ", "", one.strip()), many.strip())

    def counted(self, noun: Noun, plural: bool) -> str:
        return noun.many or forms.plural(noun.one) if plural else noun.one

    def quality(self, label: str, subject: Words, a_kind: bool) -> Clause:
        verb, space, rest = label.partition(" ")
        if space and forms.plain_form(verb) != verb:
            return Clause(subject, f"{forms.plain_form(verb)} {rest}")
        is_a_noun = a_kind and not space and not _AN_ADJECTIVE.search(label)
        return Clause(subject, f"be {forms.with_article(label) if is_a_noun else label}")

    def adjective(self, label: str, negative: bool = False, a_kind: bool = False) -> str:
        if _ONLY_AFTER_A_VERB.match(label) or (negative and not a_kind):
            return ""
        return "non-" * negative + label


def _have(owner: Words) -> str:
    return forms.present("have", owner.you or owner.plural)


def _ends_in_its_object(test: Clause) -> bool:
    """As "you own it" does, so that one can say "that you own"."""
    is_about_someone = test.subject is not None and test.subject.text != "there"
    return is_about_someone and bool(re.fullmatch(f"(?!be )\\S+( \\S+)? {GAP.text}", test.predicate))
