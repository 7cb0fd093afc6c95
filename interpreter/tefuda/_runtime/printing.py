"""Cards as printed: fresh faces, and their skills sorted by where they listen."""

from sys import intern
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Card, Rules, Skill, Skilled

Face = list[Any]  # never changed once it is in a match


class SkillSet:
    """All the skills of one card with some keywords."""

    __slots__ = ("own", "standing")

    def __init__(self, rules: Rules, sources: list[Skilled]) -> None:
        self.own: dict[str, tuple[Skill, ...]] = {}  # name `this`, so they are found through the card
        self.standing: dict[str, tuple[Skill, ...]] = {}  # by the name of the zone where they listen
        in_play = [zone.name for zone in rules.zones.values() if zone.in_play]
        skills = [skill for source in sources for skill in source.skills if not skill.dead]
        for skill in sorted(skills, key=lambda skill: not skill.early):
            if skill.about is not None:
                self.own[skill.hook] = (*self.own.get(skill.hook, ()), skill)
            else:
                for zone in [skill.zone.name] if skill.zone else in_play:
                    self.standing[zone] = (*self.standing.get(zone, ()), skill)


class Printing(dict[int | None, Face]):
    """One card's fresh face, by owner."""

    __slots__ = ("_rules", "_skill_sets", "card")

    def __init__(self, rules: Rules, card: Card) -> None:
        self._rules, self.card = rules, card
        self._skill_sets: dict[tuple[tuple[str, ...], bool], SkillSet] = {}

    def skills(self, keywords: tuple[str, ...], silenced: bool = False) -> SkillSet:
        """The card's skills when it has these keywords. A silenced card keeps only theirs and its type's."""
        if (keywords, silenced) not in self._skill_sets:
            sources: list[Skilled] = [self._rules.keywords[name] for name in keywords]
            sources += [self.card.type] if silenced else [self.card.type, self.card]
            self._skill_sets[keywords, silenced] = SkillSet(self._rules, sources)
        return self._skill_sets[keywords, silenced]

    def __missing__(self, owner: int | None) -> Face:
        card = self.card
        face = blank_face(self._rules)
        for name, value in card.stats.items():
            face[self._rules.fields[name].index] = _interned(value)
        second_type = card.stats.get(card.type.counts_as.name) if card.type.counts_as else None
        face[model.PRINTING], face[model.NAME], face[model.TYPE] = self, _interned(card.name), _interned(card.type.name)
        face[model.TYPES] = (face[model.TYPE], _interned(second_type))
        face[model.KEYWORDS], face[model.OWNER] = card.keywords, owner
        face[model.SKILLS] = self.skills(card.keywords)
        self[owner] = face
        return face


def _interned(value: Any) -> Any:
    """Texts that are one object compare faster."""
    return intern(value) if type(value) is str else value


def blank_face(rules: Rules) -> Face:
    """The face of `nothing`."""
    own = [field.initial for field in rules.fields.values() if field.index >= model.FIRST_FIELD]
    face: Face = [None, "", None, (), (), None, 0, {}, SkillSet(rules, []), False, *own]
    face[model.PRINTING] = {None: face}
    return face
