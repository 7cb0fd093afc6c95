"""Rules that never end, or all but never, by kind: the skills of a card in play when `go` is played."""

import yaml

HUGE = "for each a in 1..10000: for each b in 1..10000:"
RUNAWAYS = {
    "whenever for while": "whenever turn > 0 and gone: your.field gets power +1",
    "a loop in a while skill": f"while gone: {HUGE} this gets power +1",
    "an idle loop in a while skill": f"while gone: {HUGE} let c = a + b",
    "a loop in a condition": "whenever gone and sum(1..10000, count(1..10000 where it > 0)) < 0: stop",
    "a loop in a ban": "forbid end if gone and sum(1..10000, sum(1..10000, it)) < 0",
    "a loop": f"after go: {HUGE} your.score += 1",
    "an echo": "after go: go",
    "tokens that make tokens": 'after go: create "A" in your.field\nafter move to your.field: create "A" in your.field',
    "auras": "always: your.field gets power +1\nafter go: repeat 9000 times: create copy(this) in your.field",
    "lasting effects": f"after go: {HUGE} this gets power +1 until turn ends",
    "delays": f"after go: {HUGE} when turn ends: your.score += 1",
    "bans": f"after go: {HUGE} forbid go until turn ends",
    "lasting triggers": "after go:\n  repeat 9000 times: after go until turn ends: your.score += 1\n  go",
    "granted skills": f"after go: {HUGE} this gains skills: when turn ends: your.score += 1",
    "keywords": f"after go: {HUGE} your.field gains winged",
    "flips": f'after go: {HUGE} flip this to "A"',
    "shifts": f"after go: {HUGE} shift this to your.field at 1 until turn ends",
    "moves": f"after go: {HUGE} move your.deck to your.deck",
    "few moves": f"after go: {HUGE} move top(your.deck - [this], 3) to your.deck",
    "shuffles": f"after go: {HUGE} shuffle your.deck",
    "retriggers": "after go: trigger after poke this\nafter poke this: trigger after poke this",
    "joins": f"after go: {HUGE} let c = (1..5000) + (1..5000) - (1..5000)",
}
GAME = """
format: 2
game: runaway
players: 2
cards: cards.yaml
card_types: {unit: {stats: {power: number}}}
game_state: {gone: false}
zones:
  deck: {seen_by: nobody, ordered: true}
  field: {seen_by: everyone, in_play: true}
phases: {main: {actions: [go, end]}}
actions: {go: {do: gone = true}}
events: {poke: {phrase: "poke {card: card}"}}
keywords: {winged: {}}
"""


def written(folder, skills):
    """The path of a game whose card A has these skills."""
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    cards = [{"name": "A", "power": 1, "skills": skills}, {"name": "B", "power": 1}]
    (folder / "cards.yaml").write_text(yaml.safe_dump({"cards": cards}), encoding="utf-8")
    return folder / "game.yaml"


def in_play(game, copies=1):
    return game.start(given={seat: {"field": [f"{copies}x A"], "deck": ["40x B"]} for seat in ("p1", "p2")})
