"""Tells a skill as a paragraph: when it runs, on what conditions, and what it does."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tefuda._model import rules as model
from tefuda._model import tree
from tefuda._model.tree import Expr, Local
from tefuda._model.types import NUMBER
from tefuda._prose import times
from tefuda._prose.blocks import is_about, merged, steps_of
from tefuda._prose.changes import affected
from tefuda._prose.deeds import adjusted
from tefuda._prose.descriptions import conjuncts
from tefuda._prose.extent import told_within_limits
from tefuda._prose.happenings import Happening, noun_of
from tefuda._prose.language import Language
from tefuda._prose.layout import headed, lines, opened_by
from tefuda._prose.lexicon import Lexicon
from tefuda._prose.parts import Clause, Group, Many, Mood, Sentence, Step
from tefuda._prose.telling import Teller, as_steps, mentions
from tefuda._prose.values import HOST, figure

_EVENT = "\ue002"  # stands for a trigger's event, so that those which differ only in it can share a paragraph
_Awaited = tuple[Clause, Mood]


def paragraphs(skills: Sequence[model.Skill], lexicon: Lexicon, figures: dict[str, int] | None = None) -> list[str]:
    """`figures` are stats of the card that are to be given as numbers."""
    found: list[tuple[tree.Skill, str, list[_Awaited]]] = []
    for skill in skills:
        if isinstance(checked := skill.routine, tree.Skill) and not skill.dead:
            teller = Teller(lexicon)
            teller.figures = figures or {}
            told = SkillTeller(checked, teller)
            text = told_within_limits(checked, partial(told.text, skill.stacks), teller.phrase("too long"))
            if found and found[-1][1] == text and told.event and found[-1][0].site.at == checked.site.at:
                found[-1][2].append(told.event)
            else:
                found.append((checked, text, [told.event] if told.event else []))
    return [text.replace(_EVENT, _any_of(events, lexicon.language)) for _, text, events in found]


def _any_of(events: Sequence[_Awaited], language: Language) -> str:
    """What they share is said once: "this attacks or raids during your turn"."""
    told: list[_Awaited] = []
    for clause, mood in events:
        clause = replace(clause, subject=clause.subject and replace(clause.subject, key=None))
        if told and told[-1][1] is mood and (both := told[-1][0].either(clause)):
            told[-1] = both, mood
        else:
            told.append((clause, mood))
    frames = {(clause.opening, clause.closing) for clause, _ in told}
    if len(frames) != 1:
        return language.joined([language.said(*each) for each in told], "or")
    [(opening, closing)] = frames
    bare = [language.said(replace(clause, opening="", closing=""), mood) for clause, mood in told]
    return opening + language.joined(bare, "or") + closing


class SkillTeller:
    def __init__(self, skill: tree.Skill, teller: Teller, every_time: bool = False) -> None:
        self.skill, self.teller, self.language = skill, teller, teller.language
        self.every_time = every_time  # it is a statement, so it has to say that it runs more than once
        self.event: _Awaited | None = None
        guards = [part for each in skill.clauses.guards for part in conjuncts(each.test, teller)]
        self.tests = [each for each in guards if each.known is not True]
        self.periods = list(skill.clauses.during)
        if skill.clauses.lying == "buried":
            teller.told[HOST] = replace(teller.words("card above"), key="host")

    def text(self, stacks: bool) -> str:
        note = Sentence(self.teller.phrase("no stacking"), goes_on=True)
        return "\n".join(lines(self.language, self.steps() + [note] * (not stacks)))

    def steps(self) -> list[Step]:
        skill, teller = self.skill, self.teller
        if isinstance(skill, tree.CardAction):
            return self._action(skill)
        heads = [times.how_often(each, teller) for each in skill.clauses.limits if not each.per_name]
        heads += self._where()
        if isinstance(skill, tree.Trigger):
            steps = self._trigger(skill, heads)
        elif isinstance(skill, tree.Timed):
            heads += [*self._during(), times.every_time(skill.moment, teller)]
            steps = self._body()
        elif isinstance(skill, tree.While | tree.Whenever):
            heads += self._during()
            steps = self._holding(skill)
        else:
            steps = self._body()
        for head in reversed(heads):
            steps = opened_by(self.language, head, steps)
        return steps + self._footnotes()

    def _footnotes(self) -> list[Step]:
        teller, clauses = self.teller, self.skill.clauses
        notes = [
            teller.phrase("shared limit", limit=times.how_often(each, teller))
            for each in clauses.limits
            if each.per_name
        ]
        notes += [teller.phrase("runs first")] * clauses.early
        return [Sentence(each, goes_on=True) for each in notes]

    def _where(self) -> list[str]:
        teller, clauses = self.teller, self.skill.clauses
        found = [teller.phrase(f"while {clauses.lying}")] if clauses.lying else []
        if zone := clauses.zone:
            place = teller.lexicon.place(zone, None if zone.shared else teller.you)
            found.append(teller.phrase("while in", where=self.language.placed(place, "at")))
        return found

    def _during(self) -> list[str]:
        teller, periods = self.teller, self.periods
        self.periods = []
        return [
            teller.phrase("during", period=times.period(each.period, teller, "any" if each.period.event else "the"))
            for each in periods
        ]

    def _body(self, opening: Sequence[Step] = ()) -> list[Step]:
        teller = self.teller
        head = teller.phrase("if", test=teller.test(*self.tests)) if self.tests else ""
        steps = steps_of(self.skill.body, teller)
        if self.skill.ask_first:
            wish = teller.phrase("if", test=teller.stated(teller.clause("wishes", player=teller.you)))
            steps = [headed(self.language, wish, steps)]
        return [*opening, *([headed(self.language, head, steps)] if head else steps)]

    def _holding(self, skill: tree.While | tree.Whenever) -> list[Step]:
        teller = self.teller
        tests = [each for each in [*conjuncts(skill.test, teller), *self.tests] if each.known is not True]
        self.tests = []
        if not tests and isinstance(skill, tree.While):
            return self._body()
        head = teller.phrase(
            "while" if isinstance(skill, tree.While) else "as soon as", test=teller.test(*tests or [skill.test])
        )
        return [headed(self.language, head, self._body())]

    def _trigger(self, skill: tree.Trigger, heads: list[str]) -> list[Step]:
        teller, event, language = self.teller, skill.phrase.event, self.language
        if self._is_what_the_card_does(skill):
            heads += self._during()
            return self._as_played(skill)
        is_a_ban = skill.moment == "forbid"
        many = Many.SOME if is_a_ban else Many.ANY
        happening = Happening(teller, skill.phrase, skill.params, self.tests, [skill.body], many, source=skill.source)
        adjustment = self._adjustment(skill) if skill.moment == "instead" else None
        happening.later = [] if adjustment else happening.later
        clause, self.tests = happening.clause(), happening.tests
        teller.drop_an_unclear_pronoun()
        for period in self._during():
            clause = clause.within(language.frame("in period", period=period))
        if is_a_ban:
            clause = replace(clause, mood=Mood.CANNOT)
            return [clause.within(language.frame("provided", test=teller.test(*self.tests))) if self.tests else clause]
        key: str = skill.moment
        if key == "after":
            is_long = not event.follows and any(isinstance(each, tree.Raise) for each in tree.walk(event.body))
            key = "every time" if self.every_time else "after" if is_long else "when"
        is_over = key in ("when", "after") and event.body is not None
        self.event = clause, Mood.WOULD if key == "instead" else Mood.JUST if is_over else Mood.PRESENT
        if key != "instead":
            heads.append(teller.phrase(key, event=_EVENT))
            return self._body()
        test = teller.test(*self.tests) if self.tests else ""
        heads.append(teller.phrase("would and" if test else "would", event=_EVENT, test=test))
        self.tests = []
        return self._instead(adjustment)

    def _is_what_the_card_does(self, skill: tree.Trigger) -> bool:
        is_played = skill.phrase.event.name in self.teller.rules.wording.played
        return is_played and skill.moment == "after" and skill.about is not None and len(skill.phrase.args) == 1

    def _as_played(self, skill: tree.Trigger) -> list[Step]:
        """Whatever else it is played on is "a unit" where that is first mentioned."""
        teller, event, opening = self.teller, skill.phrase.event, []
        body = merged(skill.body, teller)
        for index, local in enumerate(skill.params):
            if index == skill.about and skill.this:
                teller.standing_for[local] = tree.Name(local.type, skill.this)
            elif local.name != "actor" and local.type != NUMBER:
                noun = teller.lexicon.slot_nouns(event).get(local.name) or noun_of(local, event, teller.lexicon)
                teller.introduce(local, noun, partial(teller.some, Group(noun), Many.ONE))
                if self.tests or not (body and is_about(body[0], local, teller)):
                    opening.append(teller.clause("choose", player=teller.you, things=tree.Name(local.type, local)))
        return self._body(opening)

    def _adjustment(self, skill: tree.Trigger) -> tuple[Local, Expr] | None:
        """The number and its new value, if the skill only raises its event again with that changed."""
        [only, *more] = skill.body or [None]
        if more or not isinstance(only, tree.Raise) or only.phrase.event is not skill.phrase.event:
            return None
        changed = [
            (skill.params[index], each)
            for index, each in only.phrase.args.items()
            if self.teller.local(each) is not skill.params[index]
            and not (index == skill.about and self.teller.is_this(each))
        ]
        others = [each for each in skill.params if each.type != NUMBER]
        if len(changed) != 1 or changed[0][0].type != NUMBER or any(mentions(each, changed[0][1]) for each in others):
            return None
        return changed[0]

    def _instead(self, adjustment: tuple[Local, Expr] | None) -> list[Step]:
        teller, body = self.teller, self.skill.body
        if adjustment and not self.skill.ask_first:
            return [self._adjusting(*adjustment)]
        if len(body) == 1 and isinstance(body[0], tree.Stop) and not self.skill.ask_first:
            return [teller.clause("prevent")]
        first, *rest = self._body() or [teller.clause("prevent")]
        if isinstance(first, Clause) and (first.mood is Mood.MAY or not rest):
            return [first.within(self.language.frame("instead")), *rest]
        return [headed(self.language, teller.phrase("instead of that"), [first, *rest])]

    def _adjusting(self, number: Local, new: Expr) -> Clause:
        teller = self.teller
        what = partial(teller.role, number)
        told = adjusted(lambda each: teller.local(each) is number, what, new, teller)
        return told or teller.clause("change to", what=what, value=partial(figure, new, teller))

    def _action(self, skill: tree.CardAction) -> list[Step]:
        teller, language = self.teller, self.language
        name = language.sentence(teller.lexicon.label(skill.verb.name), stop=False)
        tests, self.tests = self.tests, []
        teller.costs.update(skill.body[:1])
        first, *rest = opened_by(language, "", self._body())
        assert isinstance(first, Sentence)
        text = language.sentence(first.text.removeprefix(teller.phrase("comma")), stop=False)
        terms = [times.how_often(each, teller) for each in skill.clauses.limits if not each.per_name]
        terms += [*self._where(), *self._during()]
        teller.look_at(None)
        terms += [teller.phrase("if", test=teller.test(*tests))] if tests else []
        steps: list[Step] = [replace(first, text=teller.phrase("action", name=name, text=text)), *rest]
        if terms:
            steps.append(Sentence(teller.phrase("use only", terms=language.provisos(terms)), goes_on=True))
        return steps + self._footnotes()


@as_steps.register
def _listen(statement: tree.Listen, teller: Teller) -> list[Step]:
    head = times.until(statement.recurring.boundary, teller)
    teller.look_at(None)
    told = SkillTeller(statement.skill, teller, every_time=True)
    sentence = headed(teller.language, head, told.steps())
    return [_with_event(sentence, teller.language.said(*told.event)) if told.event else sentence]


def _with_event(step: Step, event: str) -> Step:
    if isinstance(step, Clause):
        return step
    items = tuple([tuple([_with_event(each, event) for each in item]) for item in step.items])
    return replace(step, text=step.text.replace(_EVENT, event), items=items)


@as_steps.register
def _gains_skills(statement: tree.GainsSkills, teller: Teller) -> list[Step]:
    texts = [" ".join(each.split()) for each in paragraphs(statement.grant.skills, teller.lexicon)]
    quoted = teller.language.listed([teller.phrase("quoted skill", text=each.removesuffix("。")) for each in texts])
    clause = teller.clause(
        "gains", cards=affected(statement.cards, teller), keywords=quoted or teller.phrase("nothing")
    )
    return [times.lasting(clause, statement.until, teller)]
