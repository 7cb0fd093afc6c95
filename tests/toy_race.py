"""A very small game, and a way to run commands on it, for the tests of bots, the lab and the terminal."""

import json
from pathlib import Path

from typer.testing import CliRunner

from tefuda._fronts.cli import application

RULES = """\
format: 1
game: race
players: {min: 2, max: 3, default: 2}
cards: cards.yaml
options:
  goal: {default: 12}
  head_start: {default: 0}
  unused: {default: 0}
  trouble: {one_of: [fine, loop, invariant, endless], default: fine}
card_types:
  runner: {stats: {pace: number}}
player_state: {distance: 0}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck}
  hand: {seen_by: owner, label: {ja: 手札}}
  track: {seen_by: everyone}
setup: |
  for each player in players:
    shuffle player.deck
    move top(player.deck, 2) to player.hand
  for each player in players where it == first(players): player.distance = head_start
phases:
  running:
    at_start: move top(your.deck, 1) to your.hand
    actions: [dash, end]
actions:
  dash:
    with: {card: your.hand}
    do: |
      move card to your.track
      your.distance += card.pace
      if trouble == loop and card.name == "Fast 1":
        repeat until your.distance < 0: your.distance += 1
      end
    label: {ja: 走る}
rules:
  finish_line: |
    whenever your.distance >= goal and trouble != endless: win you
  exhaustion: |
    when your turn ends if turn >= 30 and trouble != endless: finish
invariants:
  Nobody stops on seven: trouble != invariant or your.distance != 7
heuristic: your.distance
"""


def write_race(folder: Path, star_pace: int = 2, star: str = "Star", rules: str = RULES) -> str:
    """Both decks are alike but for one card, `star`, which at a pace of 2 is nothing special."""
    paces = {f"{kind} {n}": pace for kind, pace in (("Slow", 1), ("Even", 2), ("Fast", 3)) for n in range(1, 6)}
    cards = [{"name": name, "type": "runner", "pace": pace} for name, pace in paces.items()]
    cards += [
        {"name": star, "type": "runner", "pace": star_pace},
        {"name": "Twin", "type": "runner", "pace": 2},
    ]
    decks = {"Hares": [star, *paces], "Tortoises": ["Twin", *paces]}
    (folder / "cards.yaml").write_text(json.dumps({"format": 1, "game": "race", "cards": cards, "decks": decks}))
    (folder / "race.yaml").write_text(rules, encoding="utf-8")
    return str(folder / "race.yaml")


def run(*words: object, typed: str | None = None, status: int = 0):
    result = CliRunner().invoke(application(str(words[0])), list(map(str, words)), typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def run_json(*words: object, status: int = 0):
    found = json.loads(run(*words, "--json", status=status).stdout)
    found.pop("seconds", None)
    return found
