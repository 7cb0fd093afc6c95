"""Cards as printed: fresh faces, and their skills sorted by where they listen."""

from dataclasses import replace
from sys import intern
from typing import Any

from tefuda._model import rules as model
from tefuda._model.rules import Card, Grant, Rules, Skill, Skilled

Face = list[Any]  # never changed once it is in a match


class SkillSet:
    """All the skills of one card with some keywords."""

    __slots__ = ("face_down", "own", "standing")

    def __init__(self, rules: Rules, skills: list[Skill]) -> None:
        self.own: dict[str, tuple[Skill, ...]] = {}  # name `this`, so they are found through the card
        self.standing: dict[str, tuple[Skill, ...]] = {}  # by the name of the zone where they listen
        self.face_down: dict[str, tuple[Skill, ...]] = {}  # the same, for those that say `while face down`
        in_play = [zone.name for zone in rules.zones.values() if zone.in_play]
        for skill in sorted((each for each in skills if not each.dead), key=lambda skill: not skill.early):
            if skill.about is not None:
                self.own[skill.hook] = (*self.own.get(skill.hook, ()), skill)
                continue
            listening = self.face_down if skill.lying == "face_down" else self.standing
            for zone in [skill.zone.name] if skill.zone else in_play:
                listening[zone] = (*listening.get(zone, ()), skill)


class Printing(dict[int | None, Face]):
    """One card's fresh face, by owner."""

    __slots__ = ("_rules", "_skill_sets", "card")

    def __init__(self, rules: Rules, card: Card) -> None:
        self._rules, self.card = rules, card
        self._skill_sets: dict[tuple[Any, ...], SkillSet] = {}

    def skills(
        self, keywords: tuple[str, ...], silenced: bool = False, grants: tuple[Grant, ...] = (), buried: bool = False
    ) -> SkillSet:
        """A silenced card keeps only its keywords' and its type's skills, and a buried one only those that say so."""
        if (key := (keywords, silenced, grants, buried)) not in self._skill_sets:
            sources: list[Skilled] = [self._rules.keywords[name] for name in keywords]
            sources += [self.card.type] if silenced else [self.card.type, self.card]
            skills = [skill for source in sources for skill in source.skills]
            for index, grant in enumerate(grants):
                # Skills that were granted twice listen as two.
                skills += map(replace, grant.skills) if grant in grants[:index] else grant.skills
            self._skill_sets[key] = SkillSet(
                self._rules, [each for each in skills if (each.lying == "buried") == buried]
            )
        return self._skill_sets[key]

    def __missing__(self, owner: int | None) -> Face:
        card = self.card
        face = blank_face(self._rules)
        for name, value in card.stats.items():
            face[self._rules.fields[name].index] = _interned(value)
        second_type = card.stats.get(card.type.counts_as.name) if card.type.counts_as else None
        face[model.PRINTING], face[model.NAME], face[model.TYPE] = self, _interned(card.name), _interned(card.type.name)
        face[model.TYPES] = (face[model.TYPE], _interned(second_type))
        face[model.KEYWORDS], face[model.OWNER] = card.keywords, owner
        face[model.SKILLS], face[model.FRONT] = self.skills(card.keywords), self
        keep_within_bounds(self._rules, face)
        self[owner] = face
        return face


def keep_within_bounds(rules: Rules, face: Face) -> None:
    for field in rules.bounded_fields:
        if face[model.NAME] and field.name in face[model.PRINTING].card.type.fields:
            face[field.index] = field.bounds.kept(face[field.index])


def _interned(value: Any) -> Any:
    """Texts that are one object compare faster."""
    return intern(value) if type(value) is str else value


def blank_face(rules: Rules) -> Face:
    """The face of `nothing`."""
    own = [field.initial for field in rules.fields.values() if field.index >= model.FIRST_FIELD]
    face: Face = [None, "", None, (), (), None, 0, {}, SkillSet(rules, []), False, (), None, False, *own]
    face[model.PRINTING] = {None: face}
    return face
