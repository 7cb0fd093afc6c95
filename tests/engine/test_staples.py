"""The staples of trading card games. After each move, the match must survive a copy, save, position and redeal."""

import pickle

import pytest

import tefuda
from arena import arena, cards_in, face, lives, offered, story, table
from tefuda._api.public import unwrapped
from tefuda._tools.audit import audit

ARMOUR = {
    "armour": {"takes_number": True, "skills": "instead of wound this: wound this for max(amount - this.armour, 0)"}
}
BIG = {"power": 3, "health": 5}


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def game(request):
    return lambda rules=None, **cards: arena(request.param, rules, **cards)


def played(match, *moves):
    for move in moves:
        match.play(move.split() if isinstance(move, str) else move)
        match.verify()
        audit(unwrapped(match))
    assert pickle.loads(pickle.dumps(match)).state(detail=True) == match.state(detail=True)
    return match


def spell(*lines):
    return "after use this:\n" + "".join(f"  {line}\n" for line in lines)


def at_foe(*lines):
    return spell("let foe = first(your.next.field)", *lines)


def log(match, language="en", seat=None):
    return [line["text"] for line in match.log(seat, language)]


def entry(match, place):
    seat, zone, number = place.split(".")
    return match.state()[seat][zone][int(number) - 1]


def test_a_card_is_made_by_any_text_or_card(game):
    rules = {"game_state": {"wish": "text"}}
    skills = at_foe(
        'wish = "Ox"', "create wish in your.hand", "create foe in your.field", "create first(your.trash) in your.field"
    )
    match = played(table(game(rules, Ox=BIG, Spell=skills), {"hand": ["Spell"]}, {"field": ["Pawn"]}), "use Spell")
    assert (cards_in(match, "p1.hand"), cards_in(match, "p1.field")) == (["Ox"], ["Pawn"])


def test_a_name_that_no_card_has_is_an_error_in_play(game):
    made = game({"game_state": {"wish": "text"}}, Spell=spell('wish = "Pown"', "create wish in your.hand"))
    with pytest.raises(tefuda.Error, match=r'no card is named "Pown".*Pawn'):
        table(made, {"hand": ["Spell"]}).play("use Spell")


def test_a_copy_has_granted_skills_and_its_effects_end_on_time(game):
    skills = at_foe(
        "foe gets power +2 until turn ends",
        'foe gains skills: after destroy this: tell "echo"',
        "create copy(foe) in your.field",
        "remove foe",
    )
    match = table(game(Ox=BIG, Spell=skills), {"hand": ["Spell"]}, {"field": [{"card": "Ox", "wounds": 1}]})
    played(match, "use Spell")
    assert (face(match, "Ox")["power"], entry(match, "p1.field.1")["wounds"]) == (5, 1)
    assert face(played(match, "end"), "Ox")["power"] == 3
    assert story(played(match, "slay Ox")) == ["echo"] and cards_in(match, "p1.trash") == ["Spell", "Ox"]


def test_a_transformed_card_raises_nothing_and_its_aura_stops(game):
    lord = 'always: other your.field gets power +1\nafter move this: tell "moved"'
    made = game(Lord=lord, Ox=BIG, Spell=at_foe('transform foe to "Ox"'))
    match = table(made, {"hand": ["Spell"]}, {"field": [{"card": "Lord", "attached": ["Pawn"]}, "Pawn"]})
    assert face(match, "Pawn")["power"] == 2
    played(match, "use Spell")
    assert (cards_in(match, "p2.field"), face(match, "Pawn")["power"], story(match)) == (["Ox", "Pawn"], 1, [])
    assert len(entry(match, "p2.field.1")["attached"]) == 1
    assert "Lord becomes Ox" in log(match) and "LordはOxに変身した" in log(match, "ja")


def test_a_hidden_card_is_transformed_in_secret(game):
    made = game(Ox=BIG, Spell=spell('transform your.next.hand to "Ox"'))
    match = played(table(made, {"hand": ["Spell"]}, {"hand": ["Pawn"]}), "use Spell")
    assert cards_in(match, "p2.hand") == ["Ox"] and "Pawn" not in str(log(match, seat=0))


def test_a_flipped_card_keeps_its_state_and_turns_back_when_it_leaves(game):
    wolf = BIG | {"skills": 'after wound this: tell "howl"'}
    made = game(Farmer={"health": 2, "skills": 'action change: flip this to "Wolf"'}, Wolf=wolf)
    match = table(made, {"field": [{"card": "Farmer", "wounds": 1}]}, {"field": ["Pawn"]})
    played(match, "change Farmer", "fight Wolf Pawn")
    assert (entry(match, "p1.field.1")["wounds"], story(match)) == (2, ["howl"])
    assert "change Wolf" not in offered(match)
    assert cards_in(played(match, "slay Wolf"), "p1.trash") == ["Farmer"]


def test_evolution_keeps_the_card_and_stops_the_buried_skills(game):
    grub = "always: other your.field gets power +1\nalways while buried: host gains winged"
    moth = BIG | {"skills": "action evolve while in hand: stack this on first(your.field)"}
    made = game(Grub={"health": 2, "skills": grub}, Moth=moth)
    match = table(made, {"field": [{"card": "Grub", "wounds": 1}, "Pawn"], "hand": ["Moth"]})
    assert (face(match, "Pawn")["power"], face(match, "Grub")["keywords"]) == (2, [])
    played(match, "evolve Moth")
    assert (cards_in(match, "p1.field"), cards_in(match, "p1.hand")) == (["Moth", "Pawn"], [])
    assert (face(match, "Pawn")["power"], face(match, "Moth")["keywords"]) == (1, ["winged"])
    assert entry(match, "p1.field.1")["wounds"] == 1
    assert sorted(cards_in(played(match, "slay Moth"), "p1.trash")) == ["Grub", "Moth"]


def test_a_stolen_cards_skills_work_for_its_new_player(game):
    made = game(
        Imp="when your turn ends: hurt your.next for 1", Spell=at_foe("shift foe to your.field until turn ends")
    )
    match = played(table(made, {"hand": ["Spell"]}, {"field": ["Imp"]}), "use Spell", "end")
    assert (lives(match), cards_in(match, "p2.field")) == ([20, 19], ["Imp"])
    assert lives(played(match, "end")) == [19, 19]


def test_a_borrowed_card_that_has_left_stays_away(game):
    made = game(Spell=at_foe("shift foe to your.field until turn ends"))
    match = played(table(made, {"hand": ["Spell"]}, {"field": ["Pawn"]}), "use Spell", "slay Pawn", "end")
    assert (cards_in(match, "p2.field"), cards_in(match, "p2.trash")) == ([], ["Pawn"])


def test_an_aura_on_neighbours_follows_the_order(game):
    made = game(
        Flag="always: neighbours(this) gets power +1", Ox=BIG, Spell=spell("shift last(your.field) to your.field at 1")
    )
    match = table(made, {"hand": ["Spell"], "field": ["Flag", "Pawn", "Ox"]})
    assert face(match, "Ox")["power"] == 3
    assert face(played(match, "use Spell"), "Ox")["power"] == 4
    assert cards_in(match, "p1.field") == ["Ox", "Flag", "Pawn"]


def test_losing_effects_ends_grants_and_bans_but_not_printed_things(game):
    curse = at_foe(
        "foe gets power +2", "foe gains quick", "forbid fight foe", 'foe gains skills: when turn ends: tell "x"'
    )
    made = game(Bird={"keywords": ["winged"]}, Curse=curse, Cure=at_foe("foe loses effects"))
    match = table(made, {"hand": ["Curse", "Cure"], "field": ["Pawn"]}, {"field": ["Bird"]})
    played(match, "use Curse", "use Cure", "end")
    assert (face(match, "Bird")["power"], face(match, "Bird")["keywords"], story(match)) == (1, ["winged"], [])
    assert "fight Bird, Pawn" in offered(match)


def test_a_keyword_can_be_chosen_and_given(game):
    made = game(Spell=spell("choose gift from [winged, quick]", "your.field gains gift"))
    match = played(table(made, {"hand": ["Spell"], "field": ["Pawn"]}), "use Spell")
    assert offered(match) == ["gift winged", "gift quick"]
    assert face(played(match, "gift quick"), "Pawn")["keywords"] == ["quick"]


def test_a_keywords_number_adds_up_and_goes_with_it(game):
    cards = {
        "Knight": {"health": 9, "keywords": ["armour 2"]},
        "Ram": {"power": 4, "health": 9},
        "Polish": at_foe("foe gains armour 1 until turn ends"),
        "Mimic": at_foe("your.field gains foe.keywords", "foe loses armour"),
    }
    match = table(
        game({"keywords": ARMOUR}, **cards), {"field": ["Ram"], "hand": ["Polish", "Mimic"]}, {"field": ["Knight"]}
    )
    assert entry(played(match, "fight Ram Knight"), "p2.field.1")["wounds"] == 2
    assert entry(played(match, "use Polish", "fight Ram Knight"), "p2.field.1")["wounds"] == 3
    assert entry(played(match, "use Mimic", "fight Ram Knight"), "p2.field.1")["wounds"] == 7
    assert (face(match, "Ram")["armour"], face(match, "Knight")["armour"]) == (3, 0)


def test_an_aura_grants_skills_for_as_long_as_it_holds(game):
    made = game(Mentor='always: other your.field gains skills:\n  action shout once per turn: tell "hey"')
    match = played(table(made, {"field": ["Mentor", "Pawn"]}), "shout Pawn")
    assert story(match) == ["hey"] and "shout Pawn" not in offered(match)
    assert "shout Pawn" in offered(played(match, "end", "end"))
    assert "shout Pawn" not in offered(played(match, "slay Mentor"))


def test_a_lasting_trigger_remembers_names_and_counts_its_limit(game):
    skills = at_foe("let toll = foe.power", "after play once per turn until your next turn ends: hurt actor for toll")
    match = table(game(Ox=BIG, Spell=skills), {"hand": ["Spell", "4x Pawn"]}, {"field": ["Ox"], "hand": ["2x Pawn"]})
    assert lives(played(match, "use Spell", "slay Ox", "play Pawn", "play Pawn")) == [17, 20]
    assert lives(played(match, "end", "play Pawn", "end", "play Pawn", "end", "play Pawn")) == [14, 17]


def test_a_shield_for_the_turn_and_an_emblem_for_the_game(game):
    skills = spell(
        "instead of hurt you until turn ends: stop", "when your turn ends until game ends: hurt players for 1"
    )
    match = played(table(game(Spell=skills), {"hand": ["Spell"]}), "use Spell", "end")
    assert lives(match) == [20, 19]
    assert lives(played(match, "end", "end")) == [19, 18]


@pytest.mark.parametrize(
    ("how", "moves", "told"),
    [("choose one", ["b"], "b"), ("choose two", ["b", "a"], "ab"), ("choose up to 2", ["a", "pass"], "a"),
     ("may choose one", ["pass"], ""), ("choose any", ["b", "a"], "ab"), ("your.next chooses one", ["a"], "a")],
)  # fmt: skip
def test_modes(game, how, moves, told):
    skills = spell(f"{how}:", '  a: tell "a"', '  b: tell "b"', '  c if any your.field: tell "c"', 'tell "."')
    match = played(table(game(Spell=skills), {"hand": ["Spell"]}), "use Spell")
    assert offered(match)[:2] == ["a", "b"] and "c" not in offered(match)
    assert match.decision.player == how.startswith("your.next")
    assert "".join(story(played(match, *moves))) == told + "."


def test_the_pool_is_read_and_never_changed(game):
    skills = spell(
        "all_cards gets power +5", "choose pick from all_cards where it.power > 1", "create pick in your.field"
    )
    match = played(table(game(Ox=BIG, Spell=skills), {"hand": ["Spell"]}), "use Spell")
    assert offered(match) == ["pick Ox"]
    assert face(played(match, "pick Ox"), "Ox")["power"] == 3


def test_random_items_differ(game):
    made = game(Spell=spell("for each n in random(1..4, 9): hurt your.next for n"))
    assert lives(played(table(made, {"hand": ["Spell"]}), "use Spell")) == [20, 10]


def test_an_action_and_an_event_take_a_card_or_a_player(game):
    rules = {
        "actions": {
            "zap": {"with": {"mark": "your.next.field + opponents"}, "do": "burn mark", "offered_in": ["main"]}
        },
        "events": {
            "burn": {"phrase": "burn {mark: target}", "do": "if mark is card: wound mark for 1\nelse: hurt mark for 1"}
        },
    }
    made = game(rules, Ox=BIG | {"skills": 'after burn this: tell "me"\nafter burn you: tell "us"'})
    match = played(table(made, {}, {"field": ["Ox"]}), "zap p2", "zap Ox")
    assert (lives(match), entry(match, "p2.field.1")["wounds"], story(match)) == ([20, 19], 1, ["us", "me"])


def test_a_trap_fires_only_face_down(game):
    trap = "after play while face down if actor != you:\n  this.face_down = false\n  destroy card"
    match = table(game(Trap=trap), {"hand": ["2x Pawn"]}, {"field": [{"card": "Trap", "face_down": True}]})
    played(match, "play Pawn", "play Pawn")
    assert (cards_in(match, "p1.trash"), cards_in(match, "p1.field")) == (["Pawn"], ["Pawn"])


def test_enter_effects_trigger_twice_and_bystanders_once(game):
    cards = {"Drum": "after play other your.field: trigger after play card", "Herald": 'after play this: tell "enter"'}
    match = table(game(Watcher='after play: tell "seen"', **cards), {"field": ["Drum", "Watcher"], "hand": ["Herald"]})
    assert sorted(story(played(match, "play Herald"))) == ["enter", "enter", "seen"]


def test_bounds_hold_after_all_changes_to_a_stat_and_at_each_change_to_state(game):
    rules = {"bounds": {"power": {"at_least": 0}, "life": {"at_most": 21}}}
    cards = {
        "Sap": at_foe("foe gets power -3"),
        "Feed": at_foe("foe gets power +3", "your.life += 5", "hurt you for 1"),
    }
    match = played(table(game(rules, **cards), {"hand": ["Sap", "Feed"]}, {"field": ["Pawn"]}), "use Sap")
    assert face(match, "Pawn")["power"] == 0
    assert (face(played(match, "use Feed"), "Pawn")["power"], lives(match)) == (1, [20, 20])


def test_one_effect_sets_a_floor_or_ceiling(game):
    made = game(Ox=BIG, Spell=spell("your.next.field gets power at most 2", "your.next.field gets health at least 2"))
    match = played(table(made, {"hand": ["Spell"]}, {"field": ["Ox", "Pawn"]}), "use Spell")
    assert [(face(match, name)["power"], face(match, name)["health"]) for name in ("Ox", "Pawn")] == [(2, 5), (1, 2)]


def turns(match, how_many):
    return [played(match, "end").decision.player + 1 for _ in range(how_many)]


def test_extra_turns_add_up_and_then_play_goes_on(game):
    made = game(Again=spell("you take an extra turn"), Gift=spell("your.next.next takes an extra turn"))
    match = played(table(made, {"hand": ["2x Again", "Gift"]}, {}, {}), "use Again", "use Gift", "use Again")
    assert turns(match, 6) == [1, 3, 1, 2, 3, 1]
    assert "p1 will take an extra turn" in log(match)


def test_skipped_turns_and_phases_add_up(game):
    rules = {"rules": {"dawns": "when your dawn phase starts: hurt you for 1"}}
    made = game(rules, Nap=spell("your.next skips next turn"), Dusk=spell("you skip your next dawn phase"))
    match = played(table(made, {"hand": ["2x Nap", "Dusk"]}), "use Nap", "use Nap", "use Dusk")
    assert turns(match, 3) == [1, 1, 2] and lives(match) == [19, 19]


@pytest.mark.parametrize("ordered", [False, True])
def test_players_order_their_own_triggers_by_option(game, ordered):
    rules = {"options": {"ordering": {"default": ordered}}, "players_order_triggers": "ordering"}
    cards = {name: f'after play: tell "{name}"' for name in "ABCD"} | {"Idle": 'after play if turn > 9: tell "idle"'}
    match = played(
        table(game(rules, **cards), {"field": [*"ABC", "Idle"], "hand": ["Pawn"]}, {"field": ["D"]}), "play Pawn"
    )
    if ordered:
        assert offered(match) == ["trigger A", "trigger B", "trigger C"]
        played(match, "trigger C", "trigger B")
    assert "".join(story(match)) == ("CBAD" if ordered else "ABCD")


def test_a_draft_is_no_turn(game):
    draft = {
        "before_play": True,
        "until": "count(players.deck) == 4",
        "at_start": "choose pick from random(all_cards, 2)\ncreate pick in your.deck",
    }
    rules = {"phases": {"draft": draft}, "rules": {"clock": 'when your turn starts: tell "turn"'}}
    match, pickers = game(rules, Ox=BIG, Elk=BIG).start(3, players=2), []
    while match.state()["turn"] == 0:
        pickers.append(match.decision.player)
        assert len(offered(match)) == 2 and story(match) == []
        played(match, match.decision.moves[0])
    assert (pickers, match.state()["turn"], match.decision.player, story(match)) == ([0, 1, 0, 1], 1, 0, ["turn"])
    assert turns(match, 2) == [2, 1] and len(cards_in(match, "p2.deck")) == 2


def test_the_new_words_can_still_be_a_games_own_names(game):
    names = ["other", "any", "no", "at", "always", "trigger", "position", "buried", "copy", "all_cards"]
    rules = {
        "game_state": dict.fromkeys(names, 1),
        "events": {"shift": {"phrase": "shift {card: card}", "do": "destroy card"}},
    }
    skills = at_foe(*(f"{name} += {name}" for name in names), f"hurt you for {' + '.join(names)} - 1", "shift foe")
    match = played(table(game(rules, Spell=skills), {"hand": ["Spell"]}, {"field": ["Pawn"]}), "use Spell")
    assert (lives(match), cards_in(match, "p2.trash")) == ([1, 20], ["Pawn"])


def test_a_position_keeps_state_that_the_cards_type_does_not_declare(game):
    rules = {"card_types": {"wall": {"stats": {"power": "number", "health": "number"}}}}
    match = table(game(rules, Wall={"type": "wall", "health": 2}), {"field": ["2x Pawn"]}, {"field": ["Wall"]})
    assert cards_in(played(match, "fight Pawn Wall", "fight Pawn Wall"), "p2.trash") == ["Wall"]


def test_the_keywords_of_several_cards_are_one_list(game):
    made = game(Bird={"keywords": ["winged", "quick"]}, Spell=spell("your.field gains your.trash.keywords"))
    match = played(table(made, {"hand": ["Spell"], "field": ["Pawn"], "trash": ["Bird", "Pawn"]}), "use Spell")
    assert face(match, "Pawn")["keywords"] == ["winged", "quick"]


def test_inner_skills_keep_their_text_for_players_to_read():
    skills = spell(
        "your.field gains skills:", "  after play this:  # why", '    tell "a"', '  when turn ends: tell "b"',
        'your.hand gains skills until turn ends: after use this: tell "c"',
        "when your turn ends until game ends:", '  tell "d"', 'tell "e"',
    )  # fmt: skip
    rules = unwrapped(arena(Spell=skills)).rules
    assert [each.text for each in (*rules.grants.values(), *rules.recurring.values())] == [
        'after play this:\n  tell "a"\nwhen turn ends: tell "b"',
        'after use this: tell "c"',
        'when your turn ends until game ends:\n  tell "d"',
    ]


@pytest.mark.parametrize("change", ['transform foe to "Ox"', 'flip foe to "Ox"', "stack first(your.hand) on foe"])
def test_an_attachments_aura_follows_what_its_host_becomes(game, change):
    ring = 'always: host gets power +10\nwhile host.name == "Ox": host gets health +10'
    made = game(Ox=BIG, Ring=ring, Spell=spell("let foe = first(your.next.field)", change))
    match = table(made, {"hand": ["Ox", "Spell"]}, {"field": [{"card": "Pawn", "attached": ["Ring"]}]})
    assert (face(played(match, "use Spell"), "Ox")["power"], face(match, "Ox")["health"]) == (13, 15)


@pytest.mark.parametrize("watching", [[], ["Eye"]])
def test_an_action_takes_a_card_of_the_pool(game, watching):
    do = "wound card for 1\ncard gets power +1\ncreate card in your.hand\nhurt you for card.power + card.wounds"
    rules = {"actions": {"take": {"with": {"card": "all_cards"}, "do": do, "then": "end", "offered_in": ["main"]}}}
    cards = {"Ox": BIG | {"skills": 'after take this: tell "own"'}} | dict.fromkeys(
        watching, "after take: tell card.name"
    )
    match = played(table(game(rules, **cards), {"field": watching}), "take Ox")
    assert (cards_in(match, "p1.hand"), lives(match), match.decision.player) == (["Ox"], [17, 20], 1)
    assert story(match) == ["Ox"] * len(watching)


def stats(match, name):
    return face(match, name)["power"], face(match, name)["health"]


def test_one_line_makes_several_changes_from_the_old_values(game):
    swap = at_foe("foe gets power = foe.health and health = foe.power and gains winged and quick until turn ends")
    match = played(table(game(Ox=BIG, Spell=swap), {"hand": ["Spell"]}, {"field": ["Ox"]}), "use Spell")
    assert (stats(match, "Ox"), face(match, "Ox")["keywords"]) == ((5, 3), ["winged", "quick"])
    assert (stats(played(match, "end"), "Ox"), face(match, "Ox")["keywords"]) == ((3, 5), [])


def test_a_base_value_lies_under_auras_and_earlier_changes(game):
    skills = at_foe("foe gets power +10", "foe loses skills and gets base power = 0 and health = 1")
    made = game(Ox=BIG, Lord="always: other your.field gets power +1 and health +1", Spell=skills)
    assert stats(played(table(made, {"hand": ["Spell"]}, {"field": ["Ox", "Lord"]}), "use Spell"), "Ox") == (11, 2)


@pytest.mark.parametrize(("how", "again"), [("until it leaves play", 3), ("wherever it goes", 4)])
def test_a_change_follows_a_card_from_the_deck(game, how, again):
    cards = {"Feed": spell(f"your.deck gets power +1 {how}", "shuffle your.deck", "draw 1 for you")}
    cards["Raise"] = spell('move your.trash where it.name == "Ox" to your.field')
    match = table(game(Ox=BIG, **cards), {"hand": ["Feed", "Raise"], "deck": ["2x Ox"]})
    assert face(played(match, "use Feed", "play Ox"), "Ox")["power"] == 4
    assert face(played(match, "slay Ox", "use Raise"), "Ox")["power"] == again


def test_a_change_that_would_be_lost_on_drawing_is_warned_of(game):
    (warning,) = game(Feed=spell("(your.hand + your.deck) where it.power > 1 gets power +1")).warnings[-1:]
    assert 'as it leaves "deck"; to keep it, add "until it leaves play"' in warning.message


@pytest.mark.parametrize("gone", ["slay Jailer", "use Banish", "use Hex", "use Mirror"])
def test_effects_last_until_a_card_leaves_play(game, gone):
    jailer = """
    after play this:
      shift first(your.next.field) to cell until this leaves play
      your.next.field gets power -1 until this leaves play
      forbid oust until this leaves play
    """
    rules = {"zones": {"cell": {"shared": True, "seen_by": "everyone"}}}
    spells = {
        "Banish": spell("shift your.field to your.trash"),
        "Hex": spell('transform your.field to "Pawn"'),
        "Mirror": spell("transform your.field to copy(first(your.field))"),
    }
    made = game(rules, Ox=BIG, Jailer=jailer, **spells)
    match = played(table(made, {"hand": ["Jailer", *spells]}, {"field": ["Pawn", "Ox"]}), "play Jailer", "end", "end")
    assert (cards_in(match, "p2.field"), face(match, "Ox")["power"], "oust p2" in offered(match)) == (["Ox"], 2, False)
    played(match, gone)
    assert cards_in(match, "p2.field") == ["Ox", "Pawn"] and face(match, "Ox")["power"] == 3
    assert "oust p2" in offered(match)


def test_an_effect_does_not_outlast_a_card_that_is_already_gone(game):
    made = game(Ox=BIG, Spell=at_foe("destroy foe", "your.field gets power +1 until foe leaves play"))
    match = played(table(made, {"hand": ["Spell"], "field": ["Ox"]}, {"field": ["Pawn"]}), "use Spell")
    assert face(match, "Ox")["power"] == 3


def test_an_aura_for_a_time_reaches_cards_that_come_later(game):
    made = game(Spell=spell("let boost = 2", "always until turn ends: your.field gets power +boost"))
    match = played(table(made, {"hand": ["Spell", "Pawn"]}), "use Spell", "play Pawn")
    assert (face(match, "Pawn")["power"], face(played(match, "end"), "Pawn")["power"]) == (3, 1)


def test_a_trigger_with_several_events_has_one_limit(game):
    made = game(Eye="always during your turn: this gains quick\nafter play, use once per turn: tell card.name", Ox=BIG)
    match = table(made, {"field": ["Eye"], "hand": ["2x Ox", "2x Pawn"]})
    assert story(played(match, "use Ox", "play Pawn", "end", "end", "play Pawn", "use Ox")) == ["Ox", "Pawn"]


def test_events_are_counted_by_turn_or_by_game(game):
    skills = (
        "always: this gets power = times(play, use this turn if actor == you) and health = 1 + times(play this game)"
    )
    match = table(game(Eye=skills), {"field": ["Eye"], "hand": ["3x Pawn"]}, {"hand": ["Pawn"]})
    assert stats(played(match, "play Pawn", "use Pawn"), "Eye") == (2, 2)
    assert stats(played(match, "end", "play Pawn"), "Eye") == (0, 3)
    assert "past" in match.position() and "past" not in match.view(0)


def test_the_parts_of_past_events_are_lists(game):
    skills = spell(
        "hurt you for sum(every(amount of wound your.next.field this turn))",
        "move top(ranked(every(card of destroy your.field this game), it.power), 2) to your.field",
        "hurt your.next for times(move to your.trash this turn)",
    )
    made = game(Ox=BIG, Elk={"power": 2}, Spell=skills)
    match = table(made, {"field": ["Pawn", "Ox", "Elk"], "hand": ["Spell"], "trash": ["Ox"]}, {"field": ["2x Ox"]})
    played(match, "slay Pawn", "end", "end", "fight Elk Ox", "slay Ox", "use Spell")
    assert (cards_in(match, "p1.field"), lives(match)) == (["Ox", "Elk"], [18, 18])


def test_a_card_becomes_a_copy_in_its_place(game):
    skills = "after play this:\n  let foe = first(your.next.field)\n  foe gets power +1\n  transform this to copy(foe)"
    match = table(game(Ox=BIG, Mime=skills), {"hand": ["Mime"]}, {"field": [{"card": "Ox", "wounds": 2}]})
    played(match, "play Mime")
    assert (face(match, "Ox")["power"], entry(match, "p1.field.1")["wounds"]) == (4, 2)
