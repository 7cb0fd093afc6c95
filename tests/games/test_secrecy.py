"""Two matches that differ only in a secret of the first seat look the same from the second."""

from functools import cache
from random import Random

import pytest

import tefuda
from tefuda._api.public import unwrapped

OWNER, WATCHER = 0, 1
load = cache(tefuda.load)


def seen(match, seat, first_line=0):
    """All that a seat can learn, including who is being asked."""
    decision = match.decision
    mine = decision.moves if decision and decision.player == seat else []
    return {
        "views": [match.view(seat), match.view(seat, detail=True)],
        "logs": [[line.as_json() for line in unwrapped(match).log(seat, each, first_line)] for each in ("en", "ja")],
        "asked": decision and decision.player,
        "moves": [(str(move), move.args, move.places) for move in mine],
    }


def play_alike(pair, *moves, first_line=0):
    """Plays each move in both matches; a tuple holds a different move for each."""
    assert seen(pair[0], WATCHER, first_line) == seen(pair[1], WATCHER, first_line)
    for move in moves:
        for match, its_move in zip(pair, move if isinstance(move, tuple) else (move, move), strict=True):
            match.play(its_move)
        assert seen(pair[0], WATCHER, first_line) == seen(pair[1], WATCHER, first_line), move
    assert pair[0].state() != pair[1].state()


def play_on(pair, seed, keeps_secret, most=60):
    """Plays at random, with moves that both matches offer. Only new log lines are compared, until the end."""
    random = Random(seed)
    for _ in range(most):
        if pair[0].over:
            break
        offered = {str(move) for move in pair[1].decision.moves}
        moves = [move for move in pair[0].decision.moves if str(move) in offered and keeps_secret(move)]
        play_alike(pair, str(random.choice(moves)), first_line=unwrapped(pair[0]).log_length(most))
    play_alike(pair)


def yandere(**secret):
    side = {
        "deck": ["Lunchbox Akane", "Raincloud Ame", "Nurse Chiyu", "Cardboard Hako", "30x Headphones Oto"],
        "yandere_zone": ["Umbrella Shizuku"],
        "menhera_zone": ["Midnight Poet Shiori"],
        "yukimaru_zone": ["4x Oblivious Yukimaru"],
        "sd_zone": ["4x Worry Bunny"],
    }
    watcher = side | {"hand": ["Transfer Notice", "Detective Sumire", "Rival Spotter Kaede"]}
    return load("yandere").start(given={"turn": 3, "phase": "main", "p1": side | secret, "p2": watcher})


def digiko(**secret):
    side = {"deck": ["200x Penguin Ponta"], "field": ["Candy Apple Suzu", "Teapot Moko"]}
    return load("digiko").start(given={"turn": 3, "phase": "main", "p1": side | secret, "p2": side})


def test_a_face_down_card_is_secret_until_it_is_attacked():
    hidden = ("Unread Mio", "Prayer Charm Inori")  # face up, either would change a number on the table
    pair = [yandere(hand=list(hidden)) for _ in hidden]
    play_alike(pair, tuple(f"place_face_down {name}" for name in hidden), "end", "end", "end")
    play_alike(pair, "use Transfer Notice", "target Midnight Poet Shiori", "end")
    for match in pair:
        match.play("attack Umbrella Shizuku, #1")
    assert seen(pair[0], WATCHER)["views"] != seen(pair[1], WATCHER)["views"]


@pytest.mark.parametrize("seed", range(2))
def test_a_face_down_card_stays_secret_in_random_play(seed):
    pair = [
        yandere(menhera_zone=["Midnight Poet Shiori", {"card": name, "face_down": True}])
        for name in ("Unread Mio", "Tarot Luna")
    ]
    play_on(pair, seed, lambda move: "#" not in str(move))


def test_the_opening_cards_are_secret_while_face_down():
    hand = ["Lunchbox Akane", "Next Door Nagisa", "Unread Mio", "Headphones Oto", "Plushie Kurumi"]
    shuffles = [["Exchange Diary"], hand, ["Worry Bunny"], ["Detective Sumire", "Tarot Luna"]]
    pair = [load("yandere").start(chance=shuffles) for _ in range(2)]
    for match in pair:
        match.play("throw rock")
        match.play("throw scissors")
        match.play("order first")
    play_alike(pair, "lead_yandere Lunchbox Akane", ("lead_menhera Unread Mio", "lead_menhera Headphones Oto"))
    play_alike(pair, "lead_yandere Detective Sumire", "lead_menhera Tarot Luna", "pass", "pass", "end", "end")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("start", "hands"),
    [
        (yandere, (["Homemade Chocolate", "Picnic in the Rain"], ["Unread Mio", "Bride-to-be Towa"])),
        (digiko, (["Rip Tide", "Dragon Dance Ponta"], ["Goldfish Kinako", "Beekeeper Ruri"])),
    ],
)
def test_a_hand_is_secret(start, hands, seed):
    play_on([start(hand=hand) for hand in hands], seed, lambda move: True)


@pytest.mark.parametrize("seed", range(2))
def test_the_order_of_a_deck_and_of_the_sd_is_secret(seed):
    deck, sd = ["Lunchbox Akane", "Unread Mio", "20x Headphones Oto"], ["Making Up", "3x Worry Bunny"]
    pair = [yandere(deck=deck, sd_zone=sd), yandere(deck=deck[::-1], sd_zone=sd[::-1])]
    play_on(pair, seed, lambda move: True)


def test_not_even_its_owner_knows_the_order_of_a_deck():
    deck = ["Rip Tide", "Taiko Ponta", "20x Penguin Ponta"]
    pair = [digiko(deck=deck), digiko(deck=deck[::-1])]
    assert seen(pair[0], OWNER) == seen(pair[1], OWNER)
    play_alike(pair, "end", "end", "end", "end")
    assert seen(pair[0], OWNER) != seen(pair[1], OWNER)


@pytest.mark.parametrize("ties", [0, 1])
def test_a_janken_throw_is_secret_until_both_have_thrown(ties):
    pair = [load("yandere").start() for _ in range(2)]
    for match in pair * (2 * ties):
        match.play("throw rock")
    play_alike(pair, ("throw rock", "throw paper"))
    for match in pair:
        match.play("throw scissors")
    assert [match.view(WATCHER)["p1"]["throw"] for match in pair] == ["rock", "paper"]


@pytest.mark.parametrize("seed", range(2))
def test_a_set_event_is_secret(seed):
    events = ("Stray Rocket", "Tea Cosy")
    pair = [digiko(hand=[name]) for name in events]
    play_alike(pair, tuple(f"set_event {name}" for name in events))
    play_on(pair, seed, lambda move: True)


def test_a_used_event_is_shown():
    match = digiko(event_zone=["Tea Cosy"])
    assert "Tea Cosy" not in str(seen(match, WATCHER))
    match.play("use_event Tea Cosy")
    assert "Tea Cosy" in str(match.log(WATCHER))


def test_a_redrawn_hand_is_shown_but_not_the_one_kept():
    redrawn = ["Lunchbox Akane", "Class Rep Reika", "Scissors Kiriko", "Next Door Nagisa", "Bride-to-be Towa"]
    kept = ["Doll Maker Hina", "Unread Mio", "Headphones Oto", "Cardboard Hako", "Plushie Kurumi"]
    shuffles = [["Exchange Diary"], redrawn, kept, ["Worry Bunny"], ["Detective Sumire", "Tarot Luna"]]
    match = load("yandere").start(chance=shuffles)
    for move in ("throw rock", "throw scissors", "order first"):
        match.play(move)
    log = str(match.log(WATCHER))
    assert all(name in log for name in redrawn)
    assert "Doll Maker Hina" not in log
    assert [card["card"] for card in match.view(WATCHER)["p1"]["hand"]] == [None] * 5
