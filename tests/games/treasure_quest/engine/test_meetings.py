"""Where the rules of Treasure Quest meet: warps, doubles, cards, Pay Day and being out."""

import pytest

import treasures_nb as tnb
from tests.games.playing import offered, play
from tests.games.treasure_quest.tables import ALL, at, me, refused, sending_to


def warped(rival, dice="dice 3 4", **parts):
    """Seat 0 has rolled onto the Time Warp, square 31."""
    start = 31 - sum(map(int, dice.split()[1:]))
    return play(at(f"square {start}", rivals=[rival], **parts), "roll", dice)


def test_a_warp_into_a_challenge_faces_it_and_frees_the_rival():
    state = warped("jungle 8", treasures=[[], ["jungle"]])
    assert (me(state).place, me(state).heading, me(state).lives) == ("jungle 8", "in", 2)
    rival = me(state, 1)
    assert (rival.place, rival.heading, rival.treasures) == ("square 31", "on", ("jungle",))
    assert (state.to_move, state.view(1).step) == (1, "roll")


def test_a_warp_heads_out_with_that_treasure_and_ignores_the_passage():
    state = warped("jungle 6", treasures=[["jungle"]], supplies=[["map"]])
    assert (me(state).heading, state.to_move) == ("out", 1)


def test_a_warp_onto_the_passage_or_the_treasure_is_a_landing():
    passage = warped("jungle 6", supplies=[["map"]])
    assert me(passage.after("take passage")).treasures == ("jungle",)
    assert me(warped("jungle 11")).treasures == ("jungle",)
    assert me(warped("jungle 11", keys=[0])).lives == 2


@pytest.mark.parametrize(
    "place",
    [
        "five gold",
        "chest",
        "map room",
        "go directly",
        "provision store",
        "trading post",
        "time warp",
    ],
)
def test_after_a_warp_no_outer_space_works_but_a_supply(place):
    state = warped(place)
    assert (state.to_move, me(state).gold, me(state).supplies["map"]) == (1, 10, 0)
    assert offered(warped("rope"))[0] == "buy rope"


def test_a_warp_can_put_you_out_even_on_doubles():
    state = warped("jungle 8", "dice 3 3", lives=[0], cards=[["escape", "go directly"]])
    assert (me(state).is_out, me(state).cards, state.to_move) == (True, (), 1)
    assert state.view(0).under == ("emergency escape", "go directly")


def test_doubles_survive_a_warp_but_one_die_gives_no_third_turn():
    state = warped("cave 1", "dice 3 3")
    assert state.to_move == 0
    assert play(state, "roll", "die 1").to_move == 1


def test_a_warp_takes_over_no_choice_of_direction():
    state = warped("cave 6", headings=["on", "either"])
    assert (me(state).heading, me(state, 1).heading) == ("in", "on")


def test_a_warp_offers_only_those_still_in():
    def landed(out):
        start = at("square 24", 4, rivals=["cave 2", "ocean 1", "desert 1"], out=[False, *out])
        return play(start, "roll", "dice 3 4")

    choice = landed([False, True, False])
    assert offered(choice) == ["warp with seat 1", "warp with seat 3"]
    for move in ("warp with seat 2", "warp with seat 0", "pass"):
        refused(choice, move, "time-warp")
    assert me(landed([True, True, False])).place == "desert 1"
    assert me(landed([True, True, True])).place == "square 31"


def test_warped_onto_pay_day_is_paid_on_leaving():
    state = warped("pay day", "dice 3 3")
    assert me(state).gold == 10
    assert me(play(state, "roll", "dice 3 5")).gold == 12


def test_doubles_onto_a_corner_may_go_straight_in():
    assert "go in" in offered(play(at("square 7"), "roll", "dice 2 2"))
    assert "go in" in offered(play(at("square 9"), "roll", "dice 2 2", "jump to ocean"))


def test_doubles_survive_a_chest_card():
    state = play(at("square 14"), "roll", "dice 2 2", "draw trapdoor")
    assert (state.to_move, me(state).place, me(state).heading) == (0, "cave 6", "either")


@pytest.mark.parametrize(
    ("place", "step", "to_move"),
    [
        ("square 39", "roll", 1),  # another chest
        ("rope", "supply space", 0),
        ("go directly", "go directly", 0),
        ("cave 4", "secret passage", 0),
    ],
)
def test_the_space_that_a_card_sends_to_works(place, step, to_move):
    state = at("chest", pack=sending_to(place), step="chest", supplies=[["map"]])
    state = state.after("draw trip")
    assert (state.view(0).step, state.to_move) == (step, to_move)


def test_a_card_can_send_to_a_challenge_a_treasure_or_the_warp():
    def sent(place):
        return me(at("chest", pack=sending_to(place), step="chest").after("draw trip"))

    assert sent("cave 3").lives == 2
    assert (sent("cave 10").treasures, sent("cave 10").heading) == (("cave",), "out")
    assert sent("time warp").place == "pay day"  # where the rival stood


@pytest.mark.parametrize(
    ("place", "parts", "moves"),
    [
        ("square 39", {"step": "chest"}, ["draw market day"]),
        ("square 39", {"step": "chest"}, ["draw homesick"]),
        ("square 34", {"step": "go directly"}, ["jump to cave"]),
        ("square 40", {"cards": [["go directly"]]}, ["go directly to cave"]),
        ("square 40", {"gold": [20]}, ["travel to cave"]),
    ],
)
def test_no_jump_pays_or_wins(place, parts, moves):
    state = play(at(place, treasures=[ALL], **parts), *moves)
    assert (state.is_over, me(state).gold) == (False, 10)


def test_coming_out_can_stop_on_pay_day_pass_it_or_win():
    def out_of_the_ocean(die, treasures):
        return play(at("ocean 1", treasures=[treasures]), "roll", die)

    stopped = out_of_the_ocean("die 4", ALL)
    assert (me(stopped).place, me(stopped).gold, stopped.is_over) == ("pay day", 10, False)
    passed = out_of_the_ocean("die 6", ["ocean"])
    assert (me(passed).gold, passed.view(0).step) == (12, "chest")
    assert out_of_the_ocean("die 5", ALL).result.winners == (0,)


def test_sent_in_may_head_out_past_pay_day_and_win():
    state = at("ocean 1", headings=["either"], treasures=[ALL])
    assert play(state, "roll", "die 6", "head out").result.winners == (0,)


def test_out_empty_handed_may_go_in_again():
    state = play(at("cave 2", rivals=["ocean"], headings=["out"]), "roll", "die 2")
    assert "go in" in offered(play(state, "roll", "dice 5 6"))


def test_no_card_dodges_a_challenge_or_a_forced_move():
    state = play(at("jungle 1", cards=[["escape"]]), "roll", "die 2")
    assert (me(state).lives, offered(state)) == (2, ["pass", "escape"])
    refused(state, "roll", "kept-cards")
    rolled = play(at("cave 6", headings=["either"], cards=[["escape"]]), "roll", "die 1")
    assert "wait" in refused(rolled, "escape", "kept-cards")
    forced = at("go directly", step="go directly", cards=[["go directly"]])
    refused(forced, "go directly to cave", "kept-cards")


def test_a_card_can_be_played_as_soon_as_it_is_drawn():
    state = play(at("chest", step="chest"), "draw go directly", "go directly to cave")
    assert (me(state).place, state.to_move) == ("cave", 1)


def test_a_card_holder_answers_an_offer_once_unless_they_buy():
    offer = at("rope", step="supply space", cards=[["go directly"]])
    assert offer.after("pass").to_move == 1
    assert offer.after("go directly to cave").to_move == 1
    bought = offer.after("buy rope")
    refused(bought, "buy rope", "supply-space")
    refused(bought, "sell rope", "sell")
    assert me(bought.after("go directly to cave")).supplies["rope"] == 1


def test_an_escape_card_asks_nothing_on_the_outer_track():
    assert play(at("square 5", cards=[["escape"]]), "roll", "dice 3 4").to_move == 1


def test_turns_skip_those_who_are_out_and_the_last_one_must_finish():
    three = at("square 5", 3, out=[False, True, False])
    assert play(three, "roll", "dice 3 4").to_move == 2
    alone = at("square 5", out=[False, True])
    assert play(alone, "roll", "dice 3 4").to_move == 0
    last = play(at("jungle 1", lives=[0], out=[False, True]), "roll", "die 2")
    assert (last.result.winners, last.result.reason) == ((), "all out")


def test_undo_buys_no_new_roll_for_anyone():
    for seed in range(10):
        rolls = set()
        for first in ("roll", "go in"):
            match = tnb.Match(at("cave", rivals=["square 7"], gold=[0, 0], keys=[0, 0]), seed)
            match.play(first)
            while match.state.to_move == 0:
                match.play(match.state.legal_moves()[0])
            match.play("roll")
            rolls.add(match.state.view(1).dice)
        assert len(rolls) == 1
