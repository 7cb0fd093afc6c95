"""A game of a few moves, in many forms, for the tests that need hundreds of games."""

import json

RULES = {
    "format": 2,
    "game": "sprint",
    "players": 2,
    "cards": "cards.yaml",
    "card_types": {"runner": {"stats": {"cost": "number", "pace": "number"}}},
    "zones": {
        "deck": {"seen_by": "nobody", "ordered": True, "starts_with": "chosen_deck"},
        "hand": {"seen_by": "owner"},
        "track": {"seen_by": "everyone", "in_play": True},
    },
    "setup": "for each player in players:\n  shuffle player.deck\n  move top(player.deck, 4) to player.hand\n",
    "phases": {"running": {"actions": ["dash", "end"]}},
    "actions": {
        "dash": {
            "with": {"card": "your.hand where it.cost <= 3"},
            "do": "move card to your.track\nyour.score += card.pace + random(0..3)\nend",
        }
    },
    "rules": {"time": "when your turn ends if turn == 3 * count(players): finish"},
    "heuristic": "your.score",
}
NAMES = "ABCDEFGH"
_PILE = {"shared": True, "seen_by": "nobody", "ordered": True, "starts_with": "All"}
_OWN = {name: RULES["zones"][name] for name in ("hand", "track")}
SHARED_DECK = {
    "zones": {"deck": _PILE, **_OWN},
    "setup": "shuffle deck\nfor each player in players: move top(deck, 4) to player.hand",
}
MARKET = {
    "zones": {"deck": _PILE, "stall": {"shared": True, "seen_by": "everyone"}, "track": _OWN["track"]},
    "setup": "shuffle deck\nmove top(deck, 9) to stall",
    "actions": {"dash": RULES["actions"]["dash"] | {"with": {"card": "stall where it.cost <= 3"}}},
}


def write_sprint(folder, changes=None, decks=None, **rules):
    """Eight equal cards, A to H, but for the `changes` to each. Without `decks`, one holds two of each."""
    cards = [{"name": name, "type": "runner", "cost": 1, "pace": 3} | (changes or {}).get(name, {}) for name in NAMES]
    pack = {"format": 2, "game": "sprint", "cards": cards, "decks": decks or {"All": [f"2x {name}" for name in NAMES]}}
    (folder / "cards.yaml").write_text(json.dumps(pack))
    (folder / "sprint.yaml").write_text(json.dumps(RULES | rules))
    return str(folder / "sprint.yaml")
