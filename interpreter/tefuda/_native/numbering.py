"""Numbers a game's hooks, and fits its bits of change into the width that C has for them."""

from collections.abc import Iterator

from tefuda._model.rules import FIRST_BIT, GAME_ENDS, LEAVES_PLAY, Needs, Rules, Skill

_MOMENTS = ("turn starts", "turn ends", "round starts", "round ends", GAME_ENDS, LEAVES_PLAY)
_FIRST_HOOKS = ("while", "whenever", "action", *_MOMENTS)  # as in `game.h`
_FIXED = FIRST_BIT.bit_length() - 1
_MOST_GROUPS = 128 - _FIXED


class Unavailable(Exception):
    """Why a game cannot be played natively, to follow the words "the native engine"."""

    is_of_this_machine = False


class CannotBuild(Unavailable):
    is_of_this_machine = True


def all_skills(rules: Rules) -> list[Skill]:
    owners = *rules.skill_owners, *rules.grants.values()
    return [skill for owner in owners for skill in owner.skills] + [each.skill for each in rules.recurring.values()]


def numbered_hooks(rules: Rules) -> tuple[dict[str, int], int]:
    """And how many of them come first, since a skill can stand listening for them."""
    standing = dict.fromkeys([*_FIRST_HOOKS, *(skill.hook for skill in all_skills(rules) if skill.about is None)])
    hooks = [*standing, *(hook for phase in rules.phases.values() for hook in (phase.starts, phase.ends))]
    for each in rules.events.values():
        hooks += each.forbid, each.instead, each.before, each.after, each.starts, each.ends
    return {hook: number for number, hook in enumerate(dict.fromkeys(hooks))}, len(standing)


def _all_needs(rules: Rules) -> Iterator[Needs]:
    waiting, seen = [rules.needs, *(owner.needs for owner in rules.skill_owners)], set[Needs]()
    while waiting:
        if (needs := waiting.pop()) not in seen:
            seen.add(needs)
            waiting += needs.others
            yield needs


class Bits:
    """Python has a bit for every zone, stat, variable and keyword. Those that no skill tells apart share one here."""

    def __init__(self, rules: Rules) -> None:
        tested = {mask for skill in all_skills(rules) for mask in (skill.reads, skill.writes)}
        self._groups = [-FIRST_BIT]
        for mask in sorted(tested | {needs.checks for needs in _all_needs(rules)}):
            self._groups = [part for group in self._groups for part in (group & mask, group & ~mask) if part]
            if len(self._groups) > _MOST_GROUPS:
                raise Unavailable(f'cannot follow "while" and "whenever" skills that watch over {_MOST_GROUPS} things')

    def __call__(self, mask: int) -> int:
        own = sum(1 << number for number, group in enumerate(self._groups, _FIXED) if group & mask) if mask else 0
        return mask & FIRST_BIT - 1 | own
