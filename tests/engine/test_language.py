"""The meaning of the language's constructs, each in a small position."""

import pytest

import tefuda
from tefuda._api.public import unwrapped
from trials import character, event, game_of, game_with, moves, names, now, play, position

FIELD = ["Ant", "Bee", "Cat"]
CREATURES = [character("Ant", power=100), character("Bee", power=300, guard=200), character("Cat", power=300)]


def after(*effect, then=(), p1=None, p2=None, cards=(), **more):
    game = game_with(event("Spell", *effect), *CREATURES, *cards, **more)
    match = position(game, {"event_zone": ["Spell"], "field": FIELD, **(p1 or {})}, p2)
    match.play("use_event Spell")
    for move in then:
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2 + 3 * 4 - 1", 13),
        ("-7 / 2", -4),
        ("sum(your.field.power)", 700),
        ("sum(your.field where it.power > 100, it.guard)", 300),
        ("max(your.field.power) - min(your.field.power) + max(1, 2) + min(1, 2)", 203),
        ("max(opponent.field.power)", 0),
        ("count(highest(your.field, it.power))", 2),
        ("first(highest(your.field, [it.power, it.guard])).guard", 200),
        ("first(lowest(your.field, it.power)).power", 100),
        ("count(distinct(your.field.power))", 2),
        ("count(top(your.field, 9)) + count(top(your.field, -1))", 3),
        ("last(opponent.field).power", 0),
        ("count(your.field - [first(your.field)])", 2),
        ("count(players.field) + count(3..5) + count(5..3)", 6),
        ("count(your.field where it in (your.field where it.guard > 100) + opponent.field)", 1),
        ('(if "Bee" in your.field.name and "Ant" not in opponent.field.name then 1 else 2)', 1),
        ("(if count(your.field where it.power > 300) > 0 then 1 else 2)", 2),
        ("(if phase == main and active == you and you.next == first(opponents) then turn else 0)", 3),
        ("(if this in your.event_zone and this.colour in [red, blue] then 1 else 2)", 1),
        ("ｃｏｕｎｔ（your．field）　＋　１", 4),
    ],
)
def test_expression(expression, value):
    assert after(f"your.score = {expression}").scores[0] == value


def test_modifiers_apply_auras_first_and_leave_the_printed_value():
    lord = character("Lord", "while true: your.field gets power +100")
    effect = ["let ant = first(your.field)", "ant gets power *3", "summon first(your.hand)"]
    match = after(*effect, "your.score = printed(ant).power", p1={"hand": ["Lord"]}, cards=[lord])
    assert (now(match, "Ant")["power"], match.scores[0]) == (600, 100)


@pytest.mark.parametrize(
    ("until", "ends_passed"),
    [
        ("turn ends", 1),
        ("main phase ends", 1),
        ("next main phase ends", 3),
        ("their refresh phase ends", 2),
        ("their next turn ends", 3),
        ("your next turn starts", 3),
        ("your next turn ends", 5),
    ],
)
def test_a_duration_lasts_exactly_until_its_moment(until, ends_passed):
    match = after(f"your.field gets power +1 until {until}")
    for _ in range(ends_passed):
        assert now(match, "Ant")["power"] == 101
        match = game_of(match).start(given=match.position())
        play(match, "end")
    assert now(match, "Ant")["power"] == 100


def test_a_delayed_effect_runs_once_with_its_names():
    match = after("let n = count(your.field)", "when turn ends: your.score += n")
    match = game_of(match).start(given=match.position())
    assert match.scores[0] == 0 and play(match, "end", "end", "end", "end", "end").scores[0] == 3


@pytest.mark.parametrize(
    ("limit", "uses"), [("once per turn", 2), ("once per turn per name", 1), ("up to 2 times per game", 4)]
)
def test_limits(limit, uses):
    match = position(game_with(character("Well", f"action dip {limit}: your.score += 1")), {"field": ["2x Well"]})
    while match.find("dip Well"):
        match.play("dip Well")
    assert match.scores[0] == uses
    match = game_of(match).start(given=match.position())
    assert match.find("dip Well") is None
    assert (play(match, "end", "end", "end", "end").find("dip Well") is None) == ("game" in limit)


def test_a_declined_may_spends_no_limit():
    keen = character("Keen", "after summon once per turn: may draw 1 for you")
    match = position(game_with(keen), {"field": ["Keen"], "hand": ["3x Extra"]})
    play(match, "summon Extra", "summon Extra", "draw 1, p1")
    match.play("summon Extra")
    assert unwrapped(match).between_actions


@pytest.mark.parametrize(
    ("how_many", "picks", "can_stop_first", "score"),
    [
        ("2", ["Cat", "Ant"], False, 400),
        ("up to 2", ["Cat", None], True, 300),
        ("any", FIELD, True, 700),
        ("5", FIELD, False, 700),
    ],
)
def test_choosing_several(how_many, picks, can_stop_first, score):
    match = after(f"choose {how_many} team from your.field", "your.score = sum(team.power)")
    assert ("pass" in moves(match)) == can_stop_first
    for pick in picks:
        match = game_of(match).restore(match.copy().save())
        match.play(f"team {pick}" if pick else "pass")
    assert unwrapped(match).between_actions and match.scores[0] == score


def test_a_copy_in_the_middle_of_nested_loops_goes_its_own_way():
    effect = [
        "for each card in your.field:",
        "  repeat 2 times:",
        "    may add: your.score += card.power",
        "your.score += 1",
    ]
    match = after(*effect, then=["add", "pass", "pass"])
    twin = match.copy()
    assert play(match, "add", "add", "add").scores[0] == 1001 and play(twin).scores[0] == 101


def test_stop_inside_together_still_carries_out_what_was_queued():
    match = after(
        "together:",
        "  destroy first(your.field)",
        "  may quit: stop",
        "  destroy last(your.field)",
        "your.score = 1",
        then=["quit"],
    )
    assert names(match, "p1", "field") == ["Bee", "Cat"] and match.scores[0] == 0


def test_cards_move_in_order_and_a_name_follows_its_move():
    effect = [
        "let both = top(your.field, 2)",
        "move both to your.deck",
        "move first(your.field) under your.deck",
    ]
    match = after(*effect, "your.score = count(both where it in your.deck)", p1={"deck": ["Extra"]})
    assert names(match, "p1", "deck") == ["Ant", "Bee", "Extra", "Cat"] and match.scores[0] == 2


def test_created_cards_work_and_removed_ones_are_gone():
    wisp = character("Wisp", "while true: this gets power +count(your.field)")
    match = after('create "Wisp" in your.field as made', "sleep made", "remove first(your.field)", cards=[wisp])
    assert names(match, "p1", "field") == ["Bee", "Cat", "Wisp"] and "Ant" not in str(match.state())
    assert (now(match, "Wisp")["power"], now(match, "Wisp")["asleep"]) == (103, True)


def test_a_stolen_card_works_for_its_controller_and_returns_to_its_owner():
    lord = character("Lord", "while true: your.field gets power +100")
    match = after(
        "move opponent.field to your.field",
        "may slay: destroy last(your.field)",
        p2={"field": ["Lord"]},
        cards=[lord],
    )
    assert now(match, "Ant")["power"] == 200
    assert names(play(match, "slay"), "p2", "trash") == ["Lord"]


def test_losing_skills_ends_an_aura_and_the_older_silencer_wins():
    lord = character("Lord", "while true: your.field gets power +100", keywords=["pierce"])
    mute = character("Mute", "while true: opponent.field loses skills\nwhile true: this gets guard +1")
    game = game_with(lord, mute)
    match = position(game, {"field": ["Lord"]}, {"field": ["Mute"]})
    assert (now(match, "Lord")["power"], now(match, "Lord")["keywords"]) == (100, [])
    state = position(game, {"field": ["Mute"]}, {"field": ["Mute"]}).state(detail=True)
    assert [state[seat]["field"][0]["now"]["stats"]["guard"] for seat in ("p1", "p2")] == [101, 100]


def test_an_aura_can_grant_a_keyword_with_an_aura(tmp_path):
    (tmp_path / "pack.yaml").write_text("keywords:\n  big:\n    skills: |\n      while true: this gets power +5")
    giver = character("Giver", "while count(your.hand) > 0: your.field gains big")
    match = position(
        game_with(giver, *CREATURES, packs=[tmp_path / "pack.yaml"]),
        {"field": ["Ant", "Giver"], "hand": ["Bee"]},
    )
    assert now(match, "Ant")["power"] == 105 and now(play(match, "summon Bee"), "Ant")["power"] == 100


def test_skills_fire_for_the_active_player_first_and_oldest_first():
    cards = [
        character(name, f"after summon: your.score = your.score * 10 + {n}\nafter summon: draw {n} for you")
        for n, name in enumerate("ABC", 1)
    ]
    match = position(game_with(*cards), {"field": ["A"]}, {"field": ["C", "B"], "hand": ["Extra"]}, active="p2")
    play(match, "summon Extra")
    assert [line["text"] for line in match.log() if "draws" in line["text"]] == [
        "p2 draws 3",
        "p2 draws 2",
        "p1 draws 1",
    ]


def test_a_name_whose_card_an_event_has_moved_gets_a_warning():
    def warnings(*effect):
        game = game_with(event("Spell", "choose target from your.field", *effect))
        return [each.message for each in game.warnings if each.file == "cards.yaml"]

    assert 'does nothing once "bounce" has moved the card' in warnings("bounce target", "sleep target")[0]
    assert not warnings("bounce target", "mill target.power for you")
    assert not warnings("move target to your.hand", "discard target")
    assert not warnings("together:", "  bounce target", "  sleep target")


def test_the_log_names_a_card_as_soon_as_its_action_has_made_it_public():
    match = position(game_with(character("Eager", "after move this:\n  may cheer: stop")), {"hand": ["Eager"]})
    match.play("summon Eager")
    assert moves(match) == ["cheer", "pass"] and match.log(1)[-1]["text"] == "p1 summons Eager"


def test_cards_moved_at_once_share_a_line():
    match = after("move your.field to your.hand", "move your.hand to your.deck")
    assert [line["text"] for line in match.log(1) if line["kind"] == "move"] == [
        "From p1's field to p1's hand: Ant, Bee, Cat",
        "From p1's hand to p1's deck: Cat, Bee, Ant",
    ]
    unseen = after("move top(your.deck, 3) to your.hand")
    assert unseen.log(1)[-1]["text"] == "From p1's deck to p1's hand: 3 hidden cards"


def test_an_ownerless_card_works_for_the_player_it_is_attached_for(tmp_path):
    (tmp_path / "pack.yaml").write_text("zones: {shop: {shared: true, seen_by: everyone}}")
    cards = (
        character("Charm", "while true: your.field gets power +1"),
        event("Buy", "attach first(shop) to first(your.field)"),
    )
    game = game_with(*cards, packs=[tmp_path / "pack.yaml"])
    match = position(game, {"field": ["Extra"], "event_zone": ["Buy"]}, shared={"shop": ["Charm"]})
    assert now(play(match, "use_event Buy"), "Extra")["power"] == 101


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        ("game_state: {plot: {type: colour, seen_by: owner}}", 'secret state goes under "player_state"'),
        ("player_state: {plot: {type: list of number, seen_by: owner}}", "holds one choice"),
        ("player_state: {plot: {type: colour, seen_by: owner}}\nreplace: {setup: active.plot = red}", "is secret"),
    ],
)
def test_secret_state_cannot_be_declared_or_set_so_that_it_would_leak(pack, message, tmp_path):
    (tmp_path / "pack.yaml").write_text(pack)
    with pytest.raises(tefuda.Error, match=message):
        game_with(packs=[tmp_path / "pack.yaml"])


def test_an_action_goes_on_without_a_second_card_that_has_left():
    match = position(
        game_with(character("Shy", "before battle against this: bounce this", power=500)),
        {"field": ["Extra"]},
        {"field": ["Shy"]},
    )
    assert now(play(match, "battle Extra, Shy"), "Extra")["asleep"] and names(match, "p2", "hand") == ["Shy"]


def test_a_keyword_gained_before_an_event_works_inside_it():
    game = game_with(character("Quick", "before battle this: this gains first_strike until battle ends"))
    match = play(position(game, {"field": ["Quick"]}, {"field": ["Extra"]}), "battle Quick, Extra")
    assert (now(match, "Quick")["keywords"], names(match, "p2", "trash")) == ([], ["Extra"])


def test_then_follows_a_replaced_event():
    match = after("your.score = 1", p2={"field": ["Veto"]}, cards=[character("Veto", "instead of use_event: stop")])
    assert match.scores[0] == 0 and names(match, "p1", "trash") == ["Spell"]


def test_a_lasting_prohibition_stops_the_event_and_hides_the_action():
    match = after("forbid attack_player first(your.field) until turn ends", "forbid draw for you", "draw 1 for you")
    match = game_of(match).start(given=match.position())
    assert moves(match) == ["attack_player Bee", "attack_player Cat", "end"] and names(match, "p1", "hand") == []


def test_an_offer_lets_the_other_player_act():
    effect = ["offer summon to opponent: your.score = 1", "else: your.score = 2"]
    match = after(*effect, p2={"hand": ["Bee"]})
    assert (match.decision.player, moves(match)) == (1, ["summon Bee", "pass"])
    assert play(match.copy()).scores[0] == 2
    assert play(match, "summon Bee").scores[0] == 1 and names(match, "p2", "field") == ["Bee"]


def test_a_player_who_loses_leaves_the_others_to_play_on(tmp_path):
    (tmp_path / "last.yaml").write_text(
        "format: 1\ngame: last\nplayers: 3\nzones: {}\nphases: {main: {actions: [resign, end]}}\n"
        "actions: {resign: {do: lose you}}"
    )
    match = tefuda.load(tmp_path / "last.yaml").start()
    seats = []
    for move in ("end", "resign", "end", "end", "resign"):
        seats.append(match.decision.player)
        match.play(move)
    assert (seats, match.scores, match.winner) == ([0, 1, 2, 0, 2], [1, -1, -1], 0)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (["let n = 2", "repeat 99 times: n = n * n"], "a number grew past"),
        (["let l = [1]", "repeat 99 times: l = l + l"], "a list grew past"),
        (["your.score = sum(1..9999, sum(1..9999, it))"], "an effect never ends"),
        (["draw 1 for first(opponent.field).owner"], "a player or zone here is nothing"),
        (["let p = first(players where false)", "p may quit: stop"], "nobody is there"),
    ],
)
def test_a_runaway_or_empty_value_is_a_fault_in_its_rule(effect, message):
    with pytest.raises(tefuda.Fault, match=message):
        after(*effect)
