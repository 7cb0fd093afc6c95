"""Hanabi beside OpenSpiel's, for two to five players."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import Pair, hands, names

QUICK = 16
REACHED = {"won", "fuses burnt", "deck played out", "no hint left"}
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "W": "white", "B": "blue"}
CARDS = [f"{colour}{value}" for colour in COLOURS for value in range(1, 6)]
TOKENS = ((8, 3), (3, 1))


@cache
def ours(hints, fuses):
    return tefuda.load("hanabi", options={"hint_tokens": hints, "fuse_tokens": fuses})


class Hanabi(Pair):
    deck: list[str]  # what is left to draw, top card first

    def word(self, action):
        verb, *rest = self.state.action_to_string(action).strip("()").split()
        if verb != "Reveal":
            return f"{verb.lower()} #{int(rest[0]) + 1}"
        _, offset, kind, told = rest
        friend = (self.state.current_player() + int(offset)) % self.state.num_players() + 1
        return f"hint_colour p{friend}, {COLOURS[told]}" if kind == "color" else f"hint_value p{friend}, {told}"

    def play(self, text, action):
        super().play(text, action)
        if self.state.is_chance_node():
            self.deal([self.deck.pop(0)], CARDS)


def with_open_hands(rng, table, seat, moves):
    """Looks at its own cards, and so goes through the deck or finishes the fireworks."""
    up = {name for zone, cards in table["shared"].items() if zone.startswith("fireworks") for name in names(cards)}
    hand = list(enumerate(names(table[f"p{seat + 1}"]["hand"]), 1))
    plays = [f"play #{n}" for n, name in hand if name not in up and up >= {name[0] + v for v in "1234" if v < name[1]}]
    spare = [f"discard #{n}" for n, name in hand if name in up and f"discard #{n}" in moves]
    hints = [move for move in moves if move.startswith("hint")]
    return rng.choice(plays or spare or hints or [move for move in moves if not move.startswith("play")] or moves)


def play(seed: int, invariants: bool) -> Counter[str]:
    rng, players = random.Random(seed), 2 + seed % 4
    hints, fuses = TOKENS[seed % 5 == 4]
    match = ours(hints, fuses).start(seed=seed, players=players)
    settings = {"players": players, "max_information_tokens": hints, "max_life_tokens": fuses}
    pair = Hanabi(match, pyspiel.load_game("hanabi", settings).new_initial_state(), f"hanabi, seed {seed}")
    pair.deck = names(match.state()["shared"]["deck"])
    pair.deal([name for hand in hands(match) for name in hand], CARDS)
    carelessness, seen = (1, 0.15, 0)[seed % 3], Counter()
    while actions := pair.legal():
        if invariants:
            match.verify()
        table, moves = match.state(), list(actions)
        tokens = f"Life tokens: {table['shared']['fuses']}\nInfo tokens: {table['shared']['hints']}\n"
        pair.agree("tokens", tokens, str(pair.state)[: len(tokens)])
        seen["no hint left"] |= not table["shared"]["hints"]
        careless = rng.random() < carelessness
        text = rng.choice(moves) if careless else with_open_hands(rng, table, match.decision.player, moves)
        pair.play(text, actions[text])
    burnt = not match.state()["shared"]["fuses"]
    return seen + Counter(["won" if match.winners else "fuses burnt" if burnt else "deck played out"])
