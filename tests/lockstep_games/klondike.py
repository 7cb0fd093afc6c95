"""Klondike beside OpenSpiel's solitaire."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import Pair, names

QUICK = 4
REACHED = {"won", "a card came back down", "a king filled a space"}
OPTIONS = {"open_stock": True, "kings_come_back": False, "scoring": "by_move"}
CARDS = [None, *(rank + suit for suit in "SHCD" for rank in "A23456789TJQK")]  # by the action that reveals each
SUITS = str.maketrans("♠♥♣♦", "SHCD")
PILES = [f"tableau_{number}" for number in range(1, 8)]
END, MOST_MOVES = 0, 150


@cache
def games():
    # OpenSpiel's own limit on a game's length counts the cards that turn up as moves.
    return tefuda.load("klondike", options=OPTIONS), pyspiel.load_game("solitaire", {"depth_limit": 10_000})


class Klondike(Pair):
    def offered(self, shared):
        """OpenSpiel's legal actions, by the text of our move. It has one action for a king to any empty pile."""
        tops = {pile: names(shared[pile][:1]) for pile in PILES}
        found = {}
        for action in set(self.state.legal_actions()) - {END}:
            target, card = (part.strip() for part in self.state.action_to_string(action).translate(SUITS).split("←"))
            if target[-1:] == card[1]:
                found[f"put_up {card}"] = action
            else:
                found |= {
                    f"build {card}, shared.{pile}": action
                    for pile in PILES
                    if tops[pile] == [target] * (card[0] != "K")
                }
        self.agree("actions with a move", set(found.values()) or {END}, set(self.state.legal_actions()))
        return dict(sorted(found.items()))


def eager(rng, moves, shared):
    """Keeps to moves that get somewhere, and so sometimes wins."""
    piles = [[card["card"] for card in shared[pile] if not card.get("face_down")] for pile in PILES]
    bases, waste = {pile[-1] for pile in piles if pile}, set(names(shared["waste"]))
    for wanted, verb in ((bases, ""), (CARDS, "put_up"), (waste, "")):
        if fitting := [move for move in moves if move.startswith(verb) and move.split()[1][:2] in wanted]:
            return rng.choice(fitting)
    return rng.choice(moves)


def play(seed: int, invariants: bool) -> Counter[str]:
    rng, (ours, theirs), seen = random.Random(seed), games(), Counter()
    pair = Klondike(match := ours.start(seed=seed), theirs.new_initial_state(), f"klondike, seed {seed}")
    shared = match.state()["shared"]
    pair.deal([shared[pile][0]["card"] for pile in PILES] + names(shared["waste"]), CARDS)
    while not match.over and len(pair.played) < MOST_MOVES:
        if invariants:
            match.verify()
        actions = pair.offered(shared)
        pair.agree("legal moves", sorted(map(str, match.decision.moves)), sorted([*actions, "give_up"]))
        if not actions:
            match.play("give_up")
            break
        text = eager(rng, list(actions), shared) if seed % 3 else rng.choice(list(actions))
        hidden = {card["card"] for pile in PILES for card in shared[pile] if card.get("face_down")}
        seen["a card came back down"] |= match.find(text).places[0].startswith("shared.foundations")
        seen["a king filled a space"] |= text.startswith("build K")
        pair.play(text, actions[text])
        shared = match.state()["shared"]
        pair.deal([name for pile in PILES for name in names(shared[pile][:1]) if name in hidden], CARDS)
        pair.agree("scores", match.scores, pair.state.returns())
    if not match.over:
        return seen + Counter([f"still going after {MOST_MOVES} moves"])
    pair.agree("the end", [END], pair.state.legal_actions())
    pair.state.apply_action(END)
    pair.legal()
    pair.agree("won", match.winners == [0], "FOUNDATIONS : K♠ K♥ K♣ K♦" in str(pair.state))
    return seen + Counter(["won" if match.winners else "no move left"])
