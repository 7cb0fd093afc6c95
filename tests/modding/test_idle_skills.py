"""`check` warns of a skill that can never fire, and only of those."""

import pytest
import yaml

from tefuda._sources.bundled import bundled_games
from tefuda._tools.checking import find_mistakes

GAME = """
format: 2
game: ambush
players: 2
cards: cards.yaml
options: {looting: {default: false}}
card_types:
  unit: {}
  spell: {optional_stats: {aimed: truth}}
  trap: {}
  gear: {}
zones:
  deck: {seen_by: nobody, starts_with: chosen_deck}
  hand: {seen_by: owner}
  field: {seen_by: everyone, in_play: true}
  trash: {seen_by: everyone}
phases:
  main: {at_start: "move top(your.deck, 1) to your.hand", actions: [play, cast, aim, lay, wear, end]}
actions:
  play: {with: {card: your.hand where it is unit}, do: move card to your.field}
  cast: {with: {card: your.hand}, if: card is spell and not card.aimed, do: move card to your.trash}
  aim: {with: {card: your.hand where it.aimed}, do: move card to your.trash}
  lay: {with: {card: your.hand where it is trap}, do: move card to your.field as face_down}
  wear: {with: {card: your.hand where it is gear}, do: attach card to first(your.field)}
events:
  quake: {phrase: quake}
  loot: {phrase: "loot {card: card}"}
rules:
  plunder: "when turn ends if looting: loot your.trash"
"""


def warnings(tmp_path, card, *others):
    cards = [{"name": f"Card {number}", **each} for number, each in enumerate([card, *others], 1)]
    (tmp_path / "game.yaml").write_text(GAME, encoding="utf-8")
    (tmp_path / "cards.yaml").write_text(yaml.safe_dump({"cards": cards}), encoding="utf-8")
    game, found = find_mistakes(tmp_path / "game.yaml", [], {})
    assert game, found
    return [each.message for each in found if "never fire" in each.message]


def card(type, skills, **more):
    return {"type": type, "skills": skills, **more}


@pytest.mark.parametrize(
    ("idle", "reason"),
    [
        (card("trap", "after play: your.score += 1"), 'only ever face down in play; add "while face down"'),
        (card("trap", "after play: this.face_down = false"), "only ever face down"),
        (card("unit", "after play while face down: your.score += 1"), 'leave out "while face down"'),
        (card("spell", "when turn ends: your.score += 1"), 'never in play; say where the skill works, with "while in"'),
        (card("spell", "after play this: your.score += 1"), 'never the card of "play"; it takes part in: cast'),
        (card("spell", "after cast this: your.score += 1", aimed=True), "it takes part in: aim"),
        (card("unit", "action rise while in trash: your.score += 1"), 'never in "trash"'),
        (card("unit", "after quake: your.score += 1"), 'nothing raises the event "quake"'),
        (card("unit", "when turn ends while buried: your.score += 1"), "no card is ever stacked on it"),
    ],
)
def test_a_skill_that_can_never_fire(tmp_path, idle, reason):
    sound_trap = card("trap", "after play while face down: this.face_down = false")
    (warning,) = warnings(tmp_path, idle, sound_trap, card("unit", ""))
    assert warning.startswith('this skill of "Card 1" can never fire') and reason in warning


@pytest.mark.parametrize(
    "cards",
    [
        [card("trap", "after play while face down: this.face_down = false\nwhen turn ends: your.score += 1")],
        [card("trap", "when turn ends: quake"), card("unit", "after play this: first(your.field).face_down = false")],
        [card("gear", "when turn ends: your.score += 1\nwhen turn ends while in field: your.score += 1")],
        [card("spell", "after loot this: your.score += 1")],
        [card("spell", "after cast this: move this to your.field\nwhen turn ends: your.score += 1")],
        [card("spell", "when turn ends: quake"), card("unit", 'after play this: transform this to "Card 1"')],
        [card("spell", "after loot this: quake"), card("unit", 'after play this: flip this to "Card 1"')],
        [card("spell", "after aim this: quake"), card("unit", "always: your.hand gets aimed = true")],
        [card("unit", "after quake: your.score += 1"), card("spell", "after cast this: when turn ends: quake")],
        [
            card(
                "unit", "when turn ends while buried: quake\naction grow while in hand: stack this on first(your.field)"
            )
        ],
        [
            card("spell", "after play this: quake"),
            card("unit", "after play this:\n  let x = this\n  x = first(your.hand)\n  play x"),
        ],
    ],
)
def test_a_skill_that_can_fire_only_in_a_roundabout_way(tmp_path, cards):
    assert warnings(tmp_path, *cards) == []


@pytest.mark.parametrize("game", bundled_games())
def test_no_bundled_skill_is_idle(game):
    assert find_mistakes(game, [], {})[1] == []
