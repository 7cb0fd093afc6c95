"""A guess fits all that a seat saw, and depends on nothing else.

The judge is brute force: a small game is played in every way that a script allows, and the ways are grouped by what
one seat saw of them.
"""

import json
from collections import defaultdict
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

import tefuda
from arena import arena, cards_in, offered, played, table
from tefuda._api.interface import load

RULES = """
format: 2
game: glimpse
players: 3
cards: glimpse_cards.yaml
cards_change_hands: true
card_types: {token: {stats: {size: number}}}
zones:
  deck: {shared: true, seen_by: nobody, ordered: true, starts_with: Tokens}
  open: {shared: true, seen_by: everyone}
  pile: {shared: true, seen_by: nobody, ordered: true}
  hand: {seen_by: owner}
setup: shuffle deck
phases:
  main: {actions: [draw, take, bury, lay, give, peek, ask, deny, burn, restock, end]}
actions:
  draw: {do: move first(deck) to your.hand}
  take: {do: move open to your.hand}
  bury: {with: {card: your.hand}, do: move card to pile}
  lay: {with: {card: your.hand}, do: move card to open}
  give: {with: {card: your.hand}, do: move card to your.next.hand}
  peek: {do: show your.hand to your.previous}
  burn: {with: {card: your.hand}, do: remove card}
  ask: {do: ask_about you}
  deny: {if: no card in your.hand where it.size == 1, do: tell players which of your.hand where it.size == 1}
  restock: {do: "move pile + open to deck\\nshuffle deck"}
events:
  ask_about: {phrase: "ask_about {player: player}", do: hear player}
  hear: {phrase: "hear {player: player}", do: tell players whether any player.hand where it.size == 2}
"""
SIZES = {"A": 1, "B": 2, "C": 2, "D": 3}
WATCHER = 0


@cache
def glimpse(deck):
    cards = [{"name": name, "size": size} for name, size in SIZES.items()]
    texts = {"glimpse.yaml": RULES, "glimpse_cards.yaml": json.dumps({"cards": cards, "decks": {"Tokens": list(deck)}})}
    return tefuda.Game(load(Path("glimpse.yaml"), unsaved={Path(name).resolve(): text for name, text in texts.items()}))


def world(match):
    """Where the cards are. The order of a hand means nothing."""
    hands = [tuple(sorted(cards_in(match, f"{seat}.hand"))) for seat in ("p1", "p2", "p3")]
    return *hands, *(tuple(cards_in(match, f"shared.{zone}")) for zone in ("deck", "open", "pile"))


def sight(match, verb, mover):
    """What the watcher sees for itself after a move, worked out without the engine's own record."""
    own, second, third, deck, open_cards, pile = world(match)
    hand = (own, second, third)[mover]
    told = {"peek": tuple(cards_in(match, "p2.hand")), "ask": any(SIZES[name] == 2 for name in hand)}.get(verb)
    return tuple(cards_in(match, "p1.hand")), open_cards, len(second), len(third), len(deck), len(pile), told


def every_way(deck, script):
    game = glimpse(deck)
    ways = [((), game.start(chance=[list(order)])) for order in sorted(set(permutations(deck)))]
    for verb in script.split():
        later = []
        for seen, match in ways:
            mover, restocked = match.decision.player, [name for pile in world(match)[3:] for name in pile]
            for move in (move for move in match.decision.moves if move.verb == verb):
                for order in sorted(set(permutations(restocked))) if verb == "restock" else [None]:
                    twin = match.copy()
                    twin.supply(*[list(order)] if order else [])
                    twin.play(move)
                    own_move = move.places if mover == WATCHER else None
                    later.append(((*seen, own_move, sight(twin, verb, mover)), twin))
        ways = later
    grouped = defaultdict(list)
    for seen, match in ways:
        grouped[seen].append(match)
    return grouped.values()


@pytest.mark.parametrize(
    ("deck", "script"),
    [
        ("ABCD", "draw draw give end draw lay"),
        ("ABCD", "draw draw give give end bury draw lay"),
        ("AABD", "draw give end draw draw lay"),
        ("AABD", "end draw draw peek bury draw lay"),
        ("ABCD", "draw draw give give end give end draw bury"),
        ("ABCD", "end draw draw deny draw bury"),
        ("ABCD", "end draw draw ask draw lay ask"),
        ("ABCD", "draw bury end draw lay take burn"),
        ("ABCD", "draw lay end draw restock draw lay"),
        ("ABCD", "draw draw lay lay end draw restock draw deny"),
    ],
)
def test_guesses_are_just_the_worlds_that_fit_and_depend_on_nothing_unseen(deck, script):
    for alike in list(every_way(deck, script))[::3]:
        guesses = [alike[0].resample(WATCHER, seed) for seed in range(60)]
        possible, guessed = set(map(world, alike)), set(map(world, guesses))
        assert guessed <= possible and len(guessed) >= min(len(possible), 6)
        for other in alike[1 :: len(alike) // 4 + 1]:
            assert other.view(WATCHER, detail=True) == alike[0].view(WATCHER, detail=True)
            assert other.log(WATCHER) == alike[0].log(WATCHER)
            for seed in range(3):
                guess = other.resample(WATCHER, seed)
                assert guess.position() == guesses[seed].position() and guess.view(1) == guesses[seed].view(1)


def test_the_cards_passed_in_hearts_stay_known():
    match = tefuda.load("hearts").start(3, chance=["left"])
    given = [move.args[0] for move in match.decision.moves[:3]]
    played(match, *(["give", name] for name in given))
    for _ in range(9 + 8):
        match.play(next((move for move in match.decision.moves if move.args[0] not in given), match.decision.moves[0]))
    held = set(given) & set(cards_in(match, "p2.hand"))
    assert held and {card["card"] for card in match.view(0)["p2"]["hand"]} == {*held, None}
    assert {card["card"] for card in match.view(2)["p2"]["hand"]} == {None}
    for twin in (match, tefuda.load("hearts").start(given=match.position())):
        assert all(held <= set(cards_in(twin.resample(0, seed), "p2.hand")) for seed in range(50))


def test_a_memory_that_an_edit_has_made_false_is_dropped():
    match = played(glimpse("ABCD").start(chance=[list("ABCD")]), "draw", "give A", "end", "draw", "end")
    position = match.position()
    assert "A" in str(glimpse("ABCD").start(given=position).view(0)["p2"])
    position["p2"]["hand"], position["shared"]["deck"] = ["C", "B"], ["A", "D"]
    assert "A" not in str(glimpse("ABCD").start(given=position).view(0)["p2"])


BLIND = {
    "zones": {"rack": {"seen_by": "others"}},
    "card_state": {"marked": False},
    "terms": {"like(card, model)": "card.power == model.power"},
    "actions": {
        "hint": {
            "with": {"model": "your.field"},
            "do": "tell your.next which of your.next.rack where like(it, first([model]))\n"
            "(your.next.rack where like(it, model)).marked = true",
            "offered_in": ["main"],
        },
        "drop": {"with": {"card": "your.rack"}, "do": "move card to your.trash", "offered_in": ["main"]},
    },
}


def test_a_hint_stays_with_its_cards_and_their_state_is_public():
    game = arena(rules=BLIND, Ox={"power": 2}, Elk={"power": 2}, Yak={"power": 3})
    match = table(game, {"field": ["Ox"]}, {"rack": ["Pawn", "Elk", "Yak"], "deck": ["Ox", "Pawn", "Yak"]})
    assert [card["card"] for card in match.view(0)["p2"]["rack"]] == ["Pawn", "Elk", "Yak"]
    played(match, "hint Ox", "end", ["drop", "Pawn"])
    assert match.view(1)["p2"]["rack"] == [{"card": None, "marked": True}, {"card": None}]
    assert [card["could_be"] for card in match.view(1, detail=True)["p2"]["rack"]] == [["Elk", "Ox"], ["Pawn", "Yak"]]
    guesses = {tuple(cards_in(match.resample(1, seed), "p2.rack")) for seed in range(60)}
    assert guesses == {(first, second) for first in ("Ox", "Elk") for second in ("Pawn", "Yak")}


def test_tell_takes_a_term_with_a_list_for_its_argument():
    rules = {"terms": {"strong(cards)": "cards where it.power >= count(cards)"}}
    game = arena(rules=rules, Yak={"power": 3}, Crier="after use this: tell players whether any strong(players.hand)")
    match = played(table(game, {"hand": ["Crier"]}, {"hand": ["Pawn", "Pawn"], "deck": ["Yak", "Yak"]}), "use Crier")
    assert {name for seed in range(20) for name in cards_in(match.resample(0, seed), "p2.hand")} == {"Pawn"}


def test_a_card_that_was_watched_is_named_in_moves_and_can_still_be_picked_by_place():
    game = arena(Hider="after play this:\n  this.face_down = true", Maker='after use this: create "Pawn" in your.hand')
    match = played(table(game, {"hand": ["Hider", "Maker", "Pawn"]}), "play Hider", "use Maker", "end")
    assert "slay Hider" in offered(match) and match.find("slay #1") == match.find("slay Hider")
    assert sorted(str(card["card"]) for card in match.view(1)["p1"]["hand"]) == ["None", "Pawn"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tell players which of your.hand", "where CONDITION"),
        ("tell players which of your.hand where it.wounds > 0", "only of what is printed"),
        ("tell this whether any your.hand where it.power > 0", "must be a player"),
    ],
)
def test_mistakes_in_tell(line, message):
    with pytest.raises(tefuda.Error, match=message):
        arena(Odd=f"after use this: {line}")
