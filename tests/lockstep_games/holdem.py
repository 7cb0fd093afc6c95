"""Hold'em beside OpenSpiel's universal_poker, which plays one hand: each hand starts from the stacks as they stand."""

import random
from collections import Counter
from functools import cache

import pyspiel

import tefuda
from open_spiel_lockstep import FRENCH, Pair, names

QUICK = 10
REACHED = {"side pot", "short all-in", "won without a showdown", "two players"}
CHIPS, SMALL_BLIND, BIG_BLIND, HANDS = 40, 1, 2, 5
FOLD, CALL = 0, 1  # any other action is all that a raiser will have staked in the hand


@cache
def ours():
    return tefuda.load("holdem", options={"starting_chips": CHIPS, "hands": HANDS, "short_raises_count": True})


def theirs(stacks):
    """The seats run from the left of the button round to the button."""
    two = len(stacks) == 2
    blinds = [BIG_BLIND, SMALL_BLIND] if two else [SMALL_BLIND, BIG_BLIND] + [0] * (len(stacks) - 2)
    settings = {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": len(stacks),
        "stack": " ".join(map(str, stacks)),
        "blind": " ".join(map(str, blinds)),
        "firstPlayer": f"{2 if two else 3} 1 1 1",
        "numRounds": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    }
    return pyspiel.load_game("universal_poker", settings).new_initial_state()


class Hand(Pair):
    def __init__(self, match, title):
        table = match.state()
        seats, button = [f"p{seat + 1}" for seat in range(len(match.scores))], table["shared"]["button"]
        after = seats.index(button) + 1
        self.seats = [seat for seat in seats[after:] + seats[:after] if table[seat]["hand"]]
        self.stacks = [table[seat]["chips"] + table[seat]["stake"] for seat in self.seats]
        super().__init__(match, theirs(self.stacks), title)
        self.round, deck = table.get("round", 1), names(table["shared"]["deck"])
        self.board = [*deck[1:4], deck[5], deck[7]]  # a card is burnt before each deal
        self.deal([name for seat in self.seats for name in names(table[seat]["hand"])], FRENCH)

    def offered(self, table):
        """OpenSpiel's legal actions, by the text of our move."""
        mover = table[self.seats[self.state.current_player()]]
        actions, earlier = self.state.legal_actions(), mover["stake"] - mover["wager"]
        verb = "raise" if any(table[seat]["wager"] for seat in self.seats) else "bet"
        words = {FOLD: "fold", CALL: "call" if FOLD in actions else "check"}
        return {words.get(action, f"{verb} {action - earlier}"): action for action in actions}

    def play_through(self, rng, boldness, invariants):
        seen, folded = Counter(["hands"]), set()
        while not self.state.is_terminal():
            if invariants:
                self.match.verify()
            table, seat = self.match.state(), self.seats[self.state.current_player()]
            self.agree("the hand goes on", (self.match.over, table.get("round", 1)), (False, self.round))
            self.agree("player to act", f"p{self.match.decision.player + 1}", seat)
            actions = self.offered(table)
            self.agree("legal moves", sorted(map(str, self.match.decision.moves)), sorted(actions))
            text = pick(rng, list(actions), boldness)
            rise = int(text.partition(" ")[2] or 0) - max(table[each]["wager"] for each in self.seats)
            seen["short all-in"] += 0 < rise < table["shared"]["least_raise"]
            folded |= {seat} if text == "fold" else set()
            self.play(text, actions[text])
            while self.state.is_chance_node():
                self.deal([self.board.pop(0)], FRENCH)
        return seen + self.settled(folded)

    def settled(self, folded):
        table, returns = self.match.state(), self.state.returns()
        self.agree("the hand is over", self.match.over or table.get("round", 1) > self.round, True)
        won = [table[seat]["score"] + CHIPS - stack for seat, stack in zip(self.seats, self.stacks, strict=True)]
        # OpenSpiel cuts chips into fractions. Here a player gets or misses an odd chip, in each pot that is split.
        fractions = any(abs(each - round(each)) > 1e-6 for each in returns)
        spent = [
            int(part.split()[0]) for part in str(self.state).partition("Spent: [")[2].split(": ")[1 : len(won) + 1]
        ]
        pots = len({stake for seat, stake in zip(self.seats, spent, strict=True) if seat not in folded})
        if not (fractions and all(abs(mine - other) < pots for mine, other in zip(won, returns, strict=True))):
            self.agree("chips won", won, [round(each, 6) for each in returns])
        takers = sum(gain > -stake for gain, stake in zip(won, spent, strict=True))
        return Counter(
            {
                "two players": len(won) == 2,
                "won without a showdown": len(folded) == len(won) - 1,
                "side pot": pots > 1 and len(won) - len(folded) > 2,
                "split pot": takers > pots,
                "odd chip": fractions,
            }
        )


def pick(rng, moves, boldness):
    raises = [move for move in moves if " " in move]
    if raises and rng.random() < (0.6 if len(raises) == 1 else boldness):
        return rng.choice([raises[0], raises[-1], rng.choice(raises), rng.choice(raises[:6])])
    return "fold" if "fold" in moves and rng.random() < 0.3 else "call" if "call" in moves else "check"


def play(seed: int, invariants: bool) -> Counter[str]:
    rng, seen = random.Random(seed), Counter()
    match = ours().start(seed=seed, players=(2, 3, 4, 6, 9)[seed % 5])
    while not match.over:
        table = match.state()
        sides = [table[f"p{seat + 1}"] for seat in range(len(match.scores))]
        if max(side["wager"] for side in sides) < BIG_BLIND:
            return seen + Counter(["stopped at a short big blind"])  # which OpenSpiel refuses
        hand = Hand(match, f"holdem, seed {seed}, hand {seen['hands'] + 1}")
        seen += hand.play_through(rng, (0.1, 0.3, 0.6)[seed % 3], invariants)
    match.verify()
    return seen
