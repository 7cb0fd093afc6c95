"""Every way in which a match goes differently by the `format` of its game file.

A format 1 game has none of these corrections, so that its saves replay. The manual lists them under "Upgrading".
"""

from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True)
class Corrections:
    # In an `after` skill, a card that the event moved equals every reference to it from before.
    card_equals_itself: bool
    # Cards that leave play in one check of `whenever` leave together.
    checks_are_simultaneous: bool
    # The `after` skills of events that happen at once go in one order, not event by event.
    one_order_after_together: bool
    # A `while` skill sees the results of all the others, not only those of older ones.
    auras_see_each_other: bool
    # A player who is out is not asked, is no opponent, has no working cards, and is not waited for.
    out_players_leave: bool
    # `choose 0 ...` goes on with an empty list.
    choosing_none_goes_on: bool
    # Whoever might hold a hidden optional skill is asked once, whether they hold none or several.
    hidden_skills_ask_alike: bool
    # `win players` and `lose players` are no draw, and `finish` is no win for a lone player or one who is out.
    results_are_shared: bool
    # `random(players).life = 1` picks one player.
    setting_picks_once: bool


def corrections_of(format: int) -> Corrections:
    return Corrections(*[format >= 2] * len(fields(Corrections)))
