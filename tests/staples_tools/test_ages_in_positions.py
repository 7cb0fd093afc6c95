"""A position keeps the order in which skills fire."""

from arena import arena, played, story, table


def test_a_card_that_is_lent_out_of_play_comes_back_as_old_as_it_left():
    game = arena(
        Elder='when your turn ends: tell "elder"',
        Youth='when your turn ends: tell "youth"\naction hide: shift other your.field to your.deck until turn starts',
    )
    match = played(
        table(game, {"field": [{"card": "Elder", "entered": 2}, {"card": "Youth", "entered": 1}]}), "hide Youth"
    )
    twin = game.start(given=match.position())
    stories = [story(played(each, "end", "end", "end")) for each in (match, twin)]
    assert stories == [["youth", "youth", "elder"]] * 2


def test_a_card_that_is_shifted_into_play_is_as_old_as_in_the_match():
    game = arena(
        Elder='when your turn ends: tell "elder"',
        Youth='when your turn ends: tell "youth"\naction call: shift your.deck to your.field',
    )
    match = table(game, {"deck": [{"card": "Elder", "entered": 2}], "field": [{"card": "Youth", "entered": 1}]})
    twin = game.start(given=match.position())
    assert [story(played(each, "call Youth", "end")) for each in (match, twin)] == [["youth", "elder"]] * 2


def test_ages_out_of_play_are_left_out_where_nothing_shifts():
    game = arena(Absent="action call: shift your.deck to your.field")
    match = table(game, {"deck": [{"card": "Pawn", "entered": 2}], "field": [{"card": "Pawn", "entered": 1}]})
    assert "entered" not in repr(match.position())
