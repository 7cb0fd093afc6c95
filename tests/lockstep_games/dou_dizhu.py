"""Dou Dizhu beside OpenSpiel's. Half of the deals are barely shuffled, so that they have bombs and long chains."""

import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pyspiel

import tefuda
from open_spiel_lockstep import Pair, hands, one_at_a_time

QUICK = 12
REACHED = {"bomb", "chain of trios with kickers"}

RANKS = [*"3456789", "10", *"JQKA2", "Black Joker", "Red Joker"]
PACK = RANKS[:13] * 4 + RANKS[13:]  # in the order of OpenSpiel's numbers
SIGNS = dict(zip([*"3456789TJQKA2", "(BWJ)", "(CJ)"], range(15), strict=True))
FIRST_CARD = 51  # the chance outcomes below it say which card is dealt face up
ROCKET = (13, 14)

Ranks = tuple[int, ...]
Key = tuple[str, Ranks, Ranks]  # the verb or bid, the cards, and the kickers


@cache
def game() -> tefuda.Game:
    return tefuda.load("dou_dizhu", options={"redeals": 0, "four_with_two": False, "matching_kickers": True})


def our_key(move: tefuda.Move) -> Key:
    lists = [tuple(sorted(map(RANKS.index, cards.split(", ")))) for cards in re.findall(r"\[(.*?)]", str(move))]
    return (move.verb if lists else str(move), *lists, (), ())[:3]


def their_key(text: str) -> Key:
    if text.startswith(("Pass", "Bid")):
        return text.lower(), (), ()
    cards, kickers = (
        tuple(SIGNS[sign] for sign in re.findall(r"\(\w+\)|\w", part)) for part in text.partition("-")[::2]
    )
    if sorted(Counter(cards).values()) in ([1, 3], [2, 3]):
        cards, kickers = (tuple(rank for rank in cards if (cards.count(rank) == 3) == trio) for trio in (True, False))
    return "carry" if kickers else "play", cards, kickers


def is_bomb(cards: Ranks) -> bool:
    return len(cards) == 4 and len(set(cards)) == 1


def chains_from_four(hand: Counter[int], to_beat: Key | None) -> list[Key]:
    """The legal chains that OpenSpiel leaves out: those without kickers whose lowest rank is held four times."""
    found = []
    for low, (size, shortest) in product([rank for rank in hand if hand[rank] == 4], [(1, 5), (2, 3), (3, 2)]):
        for end in range(low + shortest, RANKS.index("A") + 2):
            if all(hand[rank] >= size for rank in range(low, end)):
                found.append(tuple(sorted([*range(low, end)] * size)))
    if to_beat:
        verb, last, _ = to_beat
        shape = "play", [rank - last[0] for rank in last]
        found = [c for c in found if (verb, [rank - c[0] for rank in c]) == shape and c[0] > last[0]]
    return [("play", cards, ()) for cards in found]


def clumped(rng: random.Random) -> list[str]:
    spread, turn = rng.choice([0.5, 1.5, 4]), rng.randrange(15)
    return sorted(PACK, key=lambda name: (RANKS.index(name) + turn) % 15 + rng.gauss(0, spread))


def deal(pair: Pair) -> None:
    pair.state.apply_action(pair.match.decision.player)
    pack = list(PACK)
    for name in one_at_a_time(hands(pair.match)):
        pair.state.apply_action(FIRST_CARD + pack.index(name))
        pack[pack.index(name)] = ""


def play(seed: int, invariants: bool) -> Counter[str]:
    rng, seen = random.Random(seed), Counter()
    match = game().start(seed=seed, chance=[clumped(rng)] if seed % 2 else [])
    state = pyspiel.load_game("dou_dizhu").new_initial_state()
    pair, to_beat = Pair(match, state, f"dou_dizhu, seed {seed}"), None
    deal(pair)
    while not match.over:
        pair.agree("player to act", match.decision.player, state.current_player())
        ours = {our_key(move): move for move in match.decision.moves}
        pair.agree("each move is offered once", len(match.decision.moves), len(ours))
        theirs = {their_key(state.action_to_string(action)): action for action in state.legal_actions()}
        to_beat, left_out = to_beat if ("pass", (), ()) in theirs else None, []
        if match.state()["shared"]["landlord"]:
            left_out = chains_from_four(Counter(map(RANKS.index, hands(match)[match.decision.player])), to_beat)
            seen["OpenSpiel leaves out a chain that starts in four of a kind"] += bool(left_out)
        if to_beat and to_beat[1] == ROCKET:
            seen["OpenSpiel lets a bomb beat the rocket"] += any(is_bomb(key[1]) for key in theirs)
            theirs = {key: action for key, action in theirs.items() if not is_bomb(key[1])}
        pair.agree("legal moves", sorted(ours), sorted([*theirs, *left_out]))

        key = rng.choice(sorted(theirs))
        if seed % 4 > 1 and rng.random() < 0.7:
            key = max(theirs, key=lambda key: (len(key[1] + key[2]), rng.random()))
        to_beat = key if key[1] else to_beat
        seen["bomb"] += is_bomb(key[1])
        seen["rocket"] += key[1] == ROCKET
        seen["chain of trios with kickers"] += len(key[1]) > 3 and key[0] == "carry"
        pair.played += (str(ours[key]),)
        match.play(ours[key])
        state.apply_action(theirs[key])
        if invariants:
            match.verify()
    pair.legal()
    end = match.state()
    plays = {seat: end[seat]["plays"] for seat in ("p1", "p2", "p3")}
    led = plays.pop(end["shared"]["landlord"], 0)
    seen["spring"] += bool(led) and (led == 1 or not any(plays.values()))
    seen[("nobody bids", "the landlord wins", "the peasants win")[len(match.winners)]] += 1
    return +seen
