"""A small sound game for the fuzzer's tests to break, and a short way to fuzz it."""

import tefuda
from tefuda._api.public import unwrapped
from tefuda._tools.fuzz.search import Search

GAME = """\
format: 1
game: pebbles
players: 2
cards: cards.yaml
card_types:
  stone: {stats: {size: number}}
  shell: {stats: {size: number}}
player_state: {note: text}
zones:
  deck: {seen_by: nobody, ordered: true, starts_with: chosen_deck}
  hand: {seen_by: owner}
  table: {seen_by: everyone, in_play: true}
  bin: {seen_by: everyone}
deck_rules:
  A deck has 8 cards: count(cards) == 8
setup: |
  for each player in players:
    shuffle player.deck
    draw 2 for player
phases:
  main:
    at_start: draw 1 for you
    actions: [lay, end]
actions:
  lay:
    with: {card: your.hand}
    if: count(your.table) < 3
    do: move card to your.table
events:
  draw:
    phrase: "draw {amount: number} for {player: player}"
    do: move top(player.deck, amount) to player.hand
  toss:
    phrase: "toss {card: card}"
    do: move card to card.owner.bin
rules:
  ending: |
    when your turn ends if count(your.deck) == 0: lose you
invariants:
  A table holds at most 3: count(your.table) <= 3
"""
CARDS = """\
format: 1
cards:
  - {name: Flint, type: stone, size: 1}
  - {name: Slate, type: stone, size: 2}
  - {name: Conch, type: shell, size: 3}
  - name: Boulder
    type: stone
    size: 4
    skills: |
      after lay this:
        choose target from opponent.table
        toss target
decks:
  Beach: [3x Flint, 3x Slate, 2x Conch]
"""


def write_game(folder, *changes):
    """Each change is an old text and its replacement, in the game file or else among the cards."""
    texts = {"pebbles.yaml": GAME, "cards.yaml": CARDS}
    for old, new in changes:
        name = next(name for name, text in texts.items() if old in text)
        texts[name] = texts[name].replace(old, new)
    for name, text in texts.items():
        (folder / name).write_text(text)
    return folder / "pebbles.yaml"


def fuzz(game, folder, games=48, jobs=1, cluster=None, **settings):
    loaded = game if isinstance(game, tefuda.Game) else tefuda.load(game)
    search = Search(unwrapped(loaded), folder / "found", most_games=games, **settings)
    search.run(jobs, cluster)
    return search
