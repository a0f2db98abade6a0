"""Each rule of Treasure Quest alone, and the worked examples."""

import pytest

import treasures_nb as tnb
from tests.games.playing import offered, play
from tests.games.treasure_quest.tables import ALL, at, me, refused


def test_example_a_knife_becomes_a_rope_once():
    post = play(at("square 9", supplies=[["knife"] * 3]), "roll", "dice 3 4")
    after = post.after("swap knife for rope")
    assert (me(after).supplies["knife"], me(after).supplies["rope"]) == (2, 1)
    refused(after, "swap knife for pick", "trading-post")


def test_example_through_the_jungle():
    rival_waits = ("roll", "dice 5 6")  # from corner to corner
    state = play(at("jungle", rivals=["ocean"], supplies=[["rope"]]), "go in", "die 3")
    assert (me(state).lives, me(state).supplies["rope"]) == (2, 1)
    state = play(state, *rival_waits, "roll", "die 5")
    assert (me(state).place, me(state).lives, me(state).supplies["rope"]) == ("jungle 8", 2, 0)
    state = play(state, *rival_waits, "roll", "die 4")
    assert (me(state).place, me(state).keys, me(state).treasures) == ("jungle 11", 0, ("jungle",))


def test_example_passage_and_escape_in_one_turn():
    start = at("jungle 2", supplies=[["map"]], cards=[["escape"]])
    state = play(start, "roll", "die 4", "take passage", "escape")
    assert (me(state).place, me(state).treasures, me(state).cards) == ("jungle", ("jungle",), ())
    assert (me(state).supplies["map"], state.turns) == (0, (2, 1))


def test_example_two_sales_pay_two_gold():
    state = play(at("square 7", supplies=[["rope", "pick"]]), "sell rope", "sell pick")
    assert (me(state).gold, state.to_move) == (12, 0)


def test_example_warped_across_pay_day():
    state = play(at("square 24", rivals=["square 5"], treasures=[ALL]), "roll", "dice 3 4")
    assert (me(state).place, me(state).gold, state.is_over) == ("square 5", 10, False)


def test_example_a_long_roll_carries_on_from_the_entrance():
    state = play(at("cave 2", headings=["out"]), "roll", "die 5")
    assert (me(state).square, me(state).heading) == (11 + 3, "on")


def test_example_out_with_four_treasures():
    state = play(at("jungle 11", lives=[0], treasures=[ALL]), "roll", "die 1")
    assert me(state).is_out
    assert state.to_move == 1


@pytest.mark.parametrize(("short", "keys", "each"), [(False, 2, 0), (True, 4, 1)])
def test_setup(short, keys, each):
    for player in tnb.TreasureQuest(4, short=short).start().view(0).players:
        assert (player.place, player.gold, player.lives, player.keys) == ("pay day", 10, 3, keys)
        assert list(player.supplies.values()) == [each] * 7


def test_dice_are_fair():
    chances = {str(roll): chance for roll, chance in at("square 7").after("roll").chances()}
    assert (len(chances), chances["dice 2 2"], chances["dice 2 5"]) == (21, 1 / 36, 2 / 36)
    assert [chance for _, chance in at("cave 2").after("roll").chances()] == [1 / 6] * 6
    assert play(at("square 7"), "roll", "dice 5 2") == play(at("square 7"), "roll", "dice 2 5")


def test_a_turn_needs_a_roll_and_goes_clockwise():
    refused(at("square 7"), "pass", "roll")
    refused(at("square 7"), "head out", "roll")


def test_doubles_settle_the_space_and_then_give_a_whole_turn():
    landed = play(at("square 20"), "roll", "dice 4 4")
    refused(landed, "roll", "supply-space")
    again = landed.after("buy rope")
    assert (again.to_move, again.turns) == (0, (2, 1))
    assert play(again, "sell rope", "roll", "dice 2 3").to_move == 1


@pytest.mark.parametrize(
    ("place", "turns", "dice", "gold"),
    [
        ("square 40", 1, "dice 2 5", 10),  # ends on it
        ("square 40", 1, "dice 3 6", 12),
        ("pay day", 1, "dice 3 5", 12),  # leaves it
        ("pay day", 0, "dice 3 5", 10),  # opens the game
        ("ocean", 0, "dice 5 6", 12),  # a first roll from elsewhere
    ],
)
def test_pay_day(place, turns, dice, gold):
    assert me(play(at(place, turns=[turns]), "roll", dice)).gold == gold


def test_a_supply_space_sells_one_of_its_own_for_two():
    landed = play(at("square 21"), "roll", "dice 3 4")
    assert offered(landed) == ["buy rope", "pass", "sell key"]
    assert "only a rope" in refused(landed, "buy knife", "supply-space")
    bought = landed.after("buy rope")
    assert (me(bought).gold, me(bought).supplies["rope"], bought.to_move) == (8, 1, 1)


def test_the_store_sells_any_one_for_three():
    store = at("provision store", step="provision store")
    assert sum(move.startswith("buy") for move in offered(store)) == 8
    bought = store.after("buy key")
    assert (me(bought).gold, me(bought).keys, bought.to_move) == (7, 3, 1)
    assert "never" in refused(store, "buy life card", "provision-store")


def test_the_trading_post():
    post = at("trading post", step="trading post")
    assert me(post.after("swap key for map")).supplies["map"] == 1
    assert "never" in refused(post, "swap key for life", "trading-post")
    assert "no ropes" in refused(post, "swap rope for key", "trading-post")
    refused(post, "swap key for key", "trading-post")
    refused(post, "sell key", "sell")


@pytest.mark.parametrize(
    ("place", "gold", "keys"), [("square 21", 1, 0), ("square 23", 1, 1), ("square 9", 9, 0)]
)
def test_nobody_is_asked_who_has_no_choice(place, gold, keys):
    assert play(at(place, gold=[gold], keys=[keys]), "roll", "dice 3 4").to_move == 1


def test_gifts():
    assert me(play(at("square 5"), "roll", "dice 3 4")).gold == 15
    assert me(play(at("square 14"), "roll", "dice 3 4")).supplies["map"] == 1


def test_chest_cards_give_and_go_under_the_pile():
    chest = play(at("square 19"), "roll", "dice 3 4")
    assert me(chest.after("draw second wind")).lives == 4
    assert me(chest.after("draw ring of keys")).keys == 4
    mapped = chest.after("draw treasure map")
    assert (me(mapped).supplies["map"], me(mapped).cards) == (1, ())
    assert mapped.view(0).under == ("treasure map",)


def test_the_pile_comes_round_in_the_order_put_under():
    cards = list(tnb.TreasureQuest().start().view(0).chest)[::-1]
    [(card, chance)] = at("chest", step="chest", under=cards).chances()
    assert (card.card, chance) == (cards[0], 1)


def test_kept_cards_cost_no_roll_and_go_under_the_pile():
    state = at("cave 5", cards=[["escape", "go directly"]])
    state = play(state, "escape", "go directly to ocean")
    assert (me(state).place, state.view(0).step, state.turns) == ("ocean", "roll", (1, 1))
    assert state.view(0).under == ("emergency escape", "go directly")
    assert "no Go Directly" in refused(state, "go directly to cave", "kept-cards")
    assert "inside" in refused(at("square 7", cards=[["escape"]]), "escape", "kept-cards")


def test_go_directly_must_jump_but_need_not_go_in():
    landed = play(at("square 16"), "roll", "dice 3 4")
    assert offered(landed) == [f"jump to {name}" for name in ALL]
    refused(landed, "pass", "go-directly")
    back = play(landed, "jump to cave", "roll", "dice 3 5")
    assert offered(back)[:2] == ["roll", "go in"]
    refused(back, "jump to ocean", "go-directly")


def test_enter_only_from_a_corner_whose_treasure_is_missing():
    assert "already" in refused(at("cave", treasures=[["cave"]]), "go in", "enter")
    assert "corner" in refused(at("square 7"), "go in", "enter")


def test_no_turning_back():
    refused(at("cave 5"), "head out", "adventure")
    assert me(play(at("cave 2"), "roll", "die 4")).place == "cave 6"


def test_sent_in_chooses_after_the_die_and_keeps_to_it():
    sent = at("cave 6", rivals=["ocean"], headings=["either"])
    refused(sent, "head in", "sent-in")
    rolled = play(sent, "roll", "die 2")
    assert offered(rolled) == ["head in", "head out"]
    assert me(rolled.after("head in")).place == "cave 8"
    assert me(play(rolled, "head out", "roll", "dice 5 6", "roll", "die 2")).place == "cave 2"


@pytest.mark.parametrize(
    ("supplies", "lives", "left"),
    [(["hatchet", "rope", "rope"], 3, 1), (["hatchet"], 2, 1), (["knife", "pick"], 2, 2)],
)
def test_a_challenge_takes_all_or_a_life(supplies, lives, left):
    state = play(at("jungle 1", supplies=[supplies]), "roll", "die 2")
    assert (me(state).lives, sum(me(state).supplies.values()), state.to_move) == (lives, left, 1)


def test_the_last_life_card_can_be_handed_in():
    player = me(play(at("jungle 1", lives=[1]), "roll", "die 2"))
    assert (player.lives, player.is_out) == (0, False)


def test_the_secret_passage_is_a_choice_on_the_way_in_with_a_map():
    landed = play(at("jungle 2", supplies=[["map"]]), "roll", "die 4")
    assert me(landed.after("pass")).supplies["map"] == 1
    assert play(at("jungle 2"), "roll", "die 4").to_move == 1
    leaving = at("jungle 9", headings=["out"], supplies=[["map"]])
    assert play(leaving, "roll", "die 3").to_move == 1
    assert "as you land" in refused(
        at("jungle 6", supplies=[["map"]]), "take passage", "secret-passage"
    )


def test_the_treasure_without_keys_or_for_the_second_time():
    keyless = me(play(at("cave 8", keys=[1]), "roll", "die 6"))
    assert (keyless.lives, keyless.keys, keyless.treasures, keyless.heading) == (2, 1, (), "out")
    again = me(play(at("cave 8", headings=["in"], treasures=[["cave"]]), "roll", "die 6"))
    assert (again.lives, again.keys, again.heading) == (3, 2, "out")


def test_a_corner_costs_ten_before_the_roll_on_the_track():
    state = at("square 40").after("travel to cave")
    assert (me(state).place, me(state).gold, offered(state)[:2]) == ("cave", 0, ["roll", "go in"])
    assert "you have 9" in refused(at("square 7", gold=[9]), "travel to cave", "buy-corner")
    assert "outer" in refused(at("cave 2"), "travel to cave", "buy-corner")
    assert "before" in refused(at("rope", step="supply space"), "travel to cave", "buy-corner")


def test_selling_pays_for_what_is_on_offer():
    landed = play(at("square 21", gold=[0]), "roll", "dice 3 4")
    assert "you have 0" in refused(landed, "buy rope", "supply-space")
    assert me(play(landed, "sell key", "sell key", "buy rope")).supplies["rope"] == 1
    assert "sell key" in offered(at("cave 2"))
    assert "no knives" in refused(landed, "sell knife", "sell")


def test_winning_needs_all_four_and_a_roll_past():
    won = play(at("square 41", treasures=[ALL, ["cave"]]), "roll", "dice 3 4")  # would land on Go
    assert (won.result.winners, won.result.scores) == ((0,), (4, 1))
    assert not play(at("square 40", treasures=[ALL]), "roll", "dice 3 4").is_over
    assert not play(at("square 41", treasures=[ALL[:3]]), "roll", "dice 3 4").is_over
    assert play(at("pay day", treasures=[ALL]), "roll", "dice 1 2").is_over


def test_the_turn_limit_counts_extra_turns():
    game = tnb.TreasureQuest(turn_limit=1)
    assert play(game.start(), "roll", "dice 3 5").to_move == 1
    for moves in (["roll", "dice 3 5"] * 2, ["roll", "dice 4 4"]):
        result = play(game.start(), *moves).result
        assert (result.winners, result.reason) == ((), "turn limit")
