"""Gin rummy beside OpenSpiel's: single hands, plain and Oklahoma."""

import random
from collections import Counter
from functools import cache

import pyspiel
from pyspiel import gin_rummy as spiel

import tefuda
from open_spiel_lockstep import Pair, hands, names

QUICK = 16
REACHED = {"knock", "laid off"}

CARDS = [rank + suit for suit in "SCDH" for rank in "A23456789TJQK"]  # in the order of OpenSpiel's numbers
OPTIONS = {"target": 0, "tie_undercuts": False, "longest_run": 5, "may_return_upcard": True, "last_upcard": True}
JUDGE = spiel.GinRummyUtils(13, 4, 10)
Phase = spiel.Phase


@cache
def games(oklahoma: bool) -> tuple[tefuda.Game, pyspiel.Game]:
    ours = tefuda.load("gin_rummy", options=OPTIONS | {"oklahoma": oklahoma})
    return ours, pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma})


def spelt(verb: str, cards: list[str]) -> str:
    return " ".join([verb, *sorted(cards)])


def ours_spelt(move: tefuda.Move) -> str:
    verb, *cards = str(move).translate(str.maketrans("", "", "[,]")).split()
    return verb if verb == "take" else spelt(verb, cards)


class GinRummy(Pair):
    stock: list[str]
    seen: Counter[str]

    def hand(self) -> list[int]:
        return self.state.hands()[self.state.current_player()]

    def their_moves(self) -> dict[str, list[int]]:
        """OpenSpiel knocks and then discards, which is one move here; at the wall its knock takes the upcard."""
        phase, found = self.state.current_phase(), {}
        for action in self.state.legal_actions():
            if action == spiel.KNOCK_ACTION and phase == Phase.DISCARD:
                found |= {f"knock {CARDS[card]}": [action, card] for card in self.state.child(action).legal_actions()}
            elif action == spiel.PASS_ACTION:
                found[{Phase.FIRST_UPCARD: "pass", Phase.WALL: "give_up"}.get(phase, "end")] = [action]
            elif action >= spiel.MELD_ACTION_BASE:
                meld = JUDGE.int_to_meld[action - spiel.MELD_ACTION_BASE]
                found[spelt("meld", [CARDS[card] for card in meld])] = [action]
            elif action < len(CARDS):
                verb = {Phase.DISCARD: "discard", Phase.KNOCK: "knock", Phase.LAYOFF: "lay_off"}[phase]
                found[f"{verb} {CARDS[action]}"] = [action]
            else:
                found["draw_from_stock" if action == spiel.DRAW_STOCK_ACTION else "take"] = [action]
        return found

    def wrongly_refused(self, offered: dict[str, list[int]]) -> list[str]:
        """The legal moves that OpenSpiel's two faults hide, worked out from its own state."""
        phase, hand = self.state.current_phase(), self.hand()
        if phase in (Phase.DISCARD, Phase.WALL) and spiel.KNOCK_ACTION not in self.state.legal_actions():
            eleven = hand if phase == Phase.DISCARD else [*hand, self.state.upcard()]
            knocks = [f"knock {CARDS[card]}" for card in JUDGE.legal_discards(eleven, self.state.knock_card())]
            self.seen["OpenSpiel refuses a legal knock"] += bool(knocks)
            return ["take"] if knocks and phase == Phase.WALL else knocks
        if phase == Phase.LAYOFF and not self.state.finished_layoffs():
            further = [f"lay_off {CARDS[card]}" for card in hand if self.extends_a_run(card, self.on_runs())]
            hidden = [move for move in further if move not in offered]
            self.seen["OpenSpiel refuses a third card on one end of a run"] += bool(hidden)
            return hidden
        return []

    def melds(self) -> list[list[int]]:
        return [JUDGE.int_to_meld[meld] for meld in self.state.layed_melds()[1 - self.state.current_player()]]

    def on_runs(self) -> list[int]:
        found: list[int] = []
        for card in self.state.layoffs():
            found += [card] * self.extends_a_run(card, found)
        return found

    def extends_a_run(self, card: int, laid_off: list[int]) -> bool:
        return any(
            card // 13 == run[0] // 13 and {*range(card + 1, min(run)), *range(max(run) + 1, card)} <= set(laid_off)
            for run in filter(JUDGE.is_suit_meld, self.melds())
        )

    def step(self, style: str, rng: random.Random) -> None:
        ours, theirs = {ours_spelt(move): move for move in self.match.decision.moves}, self.their_moves()
        self.agree("game over", False, self.state.is_terminal())
        self.agree("player to act", self.match.decision.player, self.state.current_player())
        self.agree("legal moves", sorted(ours), sorted([*theirs, *self.wrongly_refused(theirs)]))
        text = rng.choice(self.liked(style, sorted(theirs), rng) or sorted(theirs))
        self.seen["laid off"] += text.startswith("lay_off")
        self.seen["knock at the wall"] += text == "take" and self.state.current_phase() == Phase.WALL
        self.played += (text,)
        self.match.play(ours[text])
        for action in theirs[text]:
            self.state.apply_action(action)
        if self.state.current_phase() == Phase.FIRST_UPCARD and all(self.state.pass_on_first_upcard()):
            self.agree("after two passes", [spiel.DRAW_STOCK_ACTION], self.state.legal_actions())
            self.state.apply_action(spiel.DRAW_STOCK_ACTION)
        if self.state.is_chance_node():
            self.deal([self.stock.pop(0)], CARDS)

    def liked(self, style: str, moves: list[str], rng: random.Random) -> list[str]:
        def starting(*verbs: str) -> list[str]:
            return [move for move in moves if move.startswith(verbs)]

        def left_after(move: str) -> int:
            return JUDGE.min_deadwood([card for card in hand if CARDS[card] != move[-2:]])

        hand = self.hand()
        if style == "random":
            return moves
        if style == "taker":
            return starting("take")
        if knock := min(starting("knock"), key=left_after, default=None):
            gin = left_after(knock) == 0
            if style == "eager" or (gin and rng.random() < 0.3):
                return [knock]
        if starting("discard"):
            return [min(starting("discard"), key=left_after)]
        if "draw_from_stock" in moves:
            melds = JUDGE.best_meld_group([*hand, self.state.upcard()])
            return ["take" if any(self.state.upcard() in meld for meld in melds) else "draw_from_stock"]
        return starting("lay_off", "meld", "take") if rng.random() < 0.95 else moves

    def ending(self) -> str:
        if not any(self.state.knocked()):
            return (
                "dead: the stock ran out"
                if self.state.stock_size() == 2
                else f"dead: after {self.played[-1].split()[0]}"
            )
        knocker = self.state.knocked().index(True)
        gain = self.state.returns()[knocker]
        return "gin" if not self.state.deadwood()[knocker] else "knock" if gain > 0 else "undercut" if gain else "tie"


def play(seed: int, invariants: bool) -> Counter[str]:
    ours, theirs = games(seed % 5 == 4)
    match, rng = ours.start(seed=seed, chance=["p2"]), random.Random(seed)
    shared = match.state()["shared"]
    pair = GinRummy(match, theirs.new_initial_state(), f"gin_rummy, seed {seed}")
    pair.stock, pair.seen = names(shared["deck"]), Counter()
    pair.deal([*hands(match)[0], *hands(match)[1], *names(shared["pile"])], CARDS)
    style = ("eager", "patient", "eager", "random", "eager", "patient", "eager", "taker")[seed % 8]
    while not match.over:
        pair.step(style, rng)
        if invariants:
            match.verify()
    pair.agree("game over", True, pair.state.is_terminal())
    # OpenSpiel also charges the loser what the winner scores.
    pair.agree(
        "scores", [score - match.scores[1 - seat] for seat, score in enumerate(match.scores)], pair.their_scores()
    )
    return +pair.seen + Counter([pair.ending()])
