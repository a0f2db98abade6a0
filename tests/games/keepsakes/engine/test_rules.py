"""The worked examples, then every rule and ruling."""

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import ELEVEN, FOUR, THREE, pack_with, told, town
from tests.games.playing import offered, play, refusal
from treasures_nb.games.keepsakes import Trade, Travel
from treasures_nb.games.keepsakes.engine.components.cards import COLOURS

ADVANCED = tnb.Keepsakes(3, advanced=True)
SHOPS = [shop.name for shop in ADVANCED.pack.shops]


def test_example_cards_of_one_colour_add_up():
    state = town("green1 green1 green3 blue1")
    assert {move.total for move in state.legal_moves() if move.colour == "green"} == {1, 2, 3, 4, 5}
    assert refusal(state, "travel green3 blue1 to 42").rule == "travel"


def test_example_a_shop_takes_spare_steps_and_home_does_not():
    assert "travel red5 to books" in offered(town("red5", "7"))
    assert ("shop", "Ann goes into the shop with 2 steps to spare.") in told(
        town("red5", "7"), "travel red5 to books"
    )
    assert refusal(town("red5", "50"), "travel red5 to home").rule == "exact-count"
    assert "travel red3 to home" in offered(town("red3", "50"))


def test_example_any_colours_pay_gray_ovals():
    game = tnb.Keepsakes(3, advanced=True)
    state = town("red1 red2 red3 red4 blue1 orange1", "toys", game=game, step="trade")
    assert state.view(0).prices["toys"] == ("linked",) * 4 + ("gray",) * 2
    assert ("wild", "The blue 1 and orange 1 pay the gray ovals.") in told(
        state, "trade red1 red2 red3 red4 blue1 orange1"
    )
    assert refusal(state, "trade red1 red2 red3 red4 blue1").rule == "wild"


def test_example_the_linked_four_take_one_colour():
    state = town("red1 red2 red3 red4 blue1", "toys", step="trade")
    assert state.after("trade red1 red2 red3 red4").view(0).collected == (1, 0)
    assert refusal(state, "trade red1 red2 red3 blue1").rule == "four-of-a-kind"


def test_example_the_row_is_refilled():
    view = play(town("red1", step="draw"), "take green2", "deal red4").view(0)
    assert view.row == ("blue2", "orange2", "purple5", "orange5", "red4")
    assert view.hand == ("green2", "red1")
    assert view.to_move == 1


def test_example_being_swapped_onto_a_star_draws_nothing():
    state = play(town("red3", "home", "52"), "travel red3 to 8", "action swap", "swap with seat 1")
    assert state.view(0).places == ("52", "8")
    assert state.view(0).step == "draw"  # nor does the drawer get a second card
    state = play(state, "draw", "deal red1", "deal red1")
    assert (state.to_move, state.view(1).step, state.view(1).used_actions) == (
        1,
        "travel",
        ("swap",),
    )


def test_example_advanced_prices_fall_as_the_shop_empties():
    state = town("blue1 blue1 blue3 blue4 purple1 green1", "books", game=ADVANCED, step="trade")
    chart = ADVANCED.pack.shops[2].chart
    assert sorted(state.view(0).prices["books"]) == sorted(chart[2])
    assert refusal(state, "trade blue1 blue1 blue3 blue4").rule == "trade"
    after = state.after("trade blue1 blue1 blue3 blue4 purple1 green1")
    assert sorted(after.view(1).prices["books"]) == sorted(chart[1])


def test_example_the_limit_is_checked_after_the_draw_and_again_after_the_bonus():
    state = play(town(f"{ELEVEN} green2"), "travel green2 to 40", "draw", "deal red5", "deal red5")
    assert refusal(state, "draw").rule == "hand-limit"
    state = state.after("discard blue1")
    assert state.to_move is tnb.CHANCE
    state = state.after("deal red4")
    assert (state.to_move, len(state.view(0).hand)) == (0, 13)
    state = state.after("discard red4")
    assert (state.to_move, len(state.view(0).hand)) == (1, 12)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_setup(players):
    match = tnb.Match(tnb.Keepsakes(players), seed=1)
    assert len(match.state.legal_moves()) == 8
    for name in ["pip", "mei", "finn", "fern"][:players]:
        match.play(f"choose {name}")
    view = match.state.view(0)
    assert (view.hand_sizes, view.places) == ((6,) * players, ("home",) * players)
    assert (len(view.row), view.deck_size) == (5, 70 - 6 * players)
    assert list(view.shops.values()) == [tuple(range(players))] * 8
    assert (view.to_move, view.step, view.characters[:2]) == (0, "travel", ("pip", "mei"))


def test_a_character_is_picked_once():
    state = tnb.Keepsakes().start().after("choose pip")
    assert refusal(state, "choose pip").sentence == "Pip is taken. Pick someone else."
    assert refusal(state, "draw").rule == "setup"


def test_travel_comes_first_and_only_once():
    state = town("red1 red2")
    assert refusal(state, "draw").rule == refusal(state, "take blue2").rule == "turn"
    assert refusal(state.after("travel red1 to 38"), "travel red2 to 8").rule == "turn"


@pytest.mark.parametrize("state", [town(""), town("red1", "17", "16", "18")])
def test_a_player_with_no_travel_only_draws(state):
    assert offered(state)[:2] == ["draw", "take blue2"]
    assert told(state, "draw")[0] == ("turn", "Ann cannot travel, and only draws.")
    assert play(state, "draw", "deal red5", "deal red5").to_move == 1


def test_played_cards_are_discarded_and_must_be_held():
    state = town("green1 green3 red2")
    view = state.after(Travel(("green3", "green1"), "42")).view(0)
    assert (view.hand, view.discards, view.place) == (("red2",), ("green1", "green3"), "42")
    assert (
        refusal(state, "travel green1 green1 to 40").sentence == "You have only 1 of the green 1."
    )
    assert refusal(state, "travel blue2 to 40").sentence == "You have no blue 2."


def test_any_branch_but_no_space_twice():
    state = town("red2", "51")
    assert {move.to for move in state.legal_moves()} == {"49", "53", "4", "57"}
    assert refusal(state, "travel red2 to 51").rule == "no-turning-back"
    around_the_block = town("red4 red3", "51")  # 52 53 36 35 57 56 51
    assert refusal(around_the_block, "travel red3 red4 to 51").rule == "no-turning-back"


def test_a_longer_way_round_is_an_exact_count_too():
    assert "travel red1 red5 to 56" in offered(town("red1 red5", "51"))


def test_movers_pass_each_other_and_share_only_shops_and_home():
    assert refusal(town("red1", "49", "50"), "travel red1 to 50").rule == "occupied"
    assert "travel red2 to 51" in offered(town("red2", "49", "50"))
    assert "travel red1 to toys" in offered(town("red1", "5", "toys"))
    assert "travel red1 to home" in offered(town("red1", "38", "home"))


def test_a_doormat_and_home_are_steps_of_the_road():
    assert "travel red2 to 6" in offered(town("red2", "5"))
    assert "travel red2 to 39" in offered(town("red2", "48"))


def test_a_shop_must_be_left_and_cannot_be_reached_short():
    state = town("red1 red4 red5 red5", "toys")
    assert all(move.to != "toys" for move in state.legal_moves())
    assert refusal(state, "travel red5 to toys").rule == "shop"
    assert refusal(state, "travel red4 to books").rule == "shop"


def test_a_trade_is_colour_for_colour_and_may_be_declined():
    state = town("blue1 orange1 orange4 orange5 red1 red5", "2").after("travel blue1 to bakery")
    trades = [str(move) for move in state.legal_moves() if isinstance(move, Trade)]
    assert trades == ["trade orange1 orange4 orange5 red1", "trade orange1 orange4 orange5 red5"]
    assert "draw" in offered(state)
    assert "orange oval" in refusal(state, "trade orange1 orange4 red1 red5").sentence
    assert "too many" in refusal(state, "trade orange1 orange4 orange5 red1 red5").sentence
    view = state.after(trades[0]).view(0)
    assert (view.hand, view.collected, view.shops["bakery"]) == (("red5",), (1, 0), (1,))


def test_one_trade_a_turn_and_only_for_your_own():
    reds = "red1 red1 red2 red2 red3 red3 red4 red4"
    state = town(reds, "toys", step="trade", moved=[{"pets": "toys"}])
    assert (
        refusal(state.after("trade red1 red1 red2 red2"), "trade red3 red3 red4 red4").rule
        == "trade"
    )
    state = town(f"{reds} blue1", "5", trunks=[["toys"]]).after("travel blue1 to toys")
    assert refusal(state, "trade red1 red1 red2 red2").rule == "trade"
    assert "only in a shop" in refusal(town(reds, "5", step="draw"), "trade red1").sentence


def test_more_keepsakes_than_needed_may_be_collected():
    state = town("red1 red2 red3 red4", "paints", step="trade", trunks=[FOUR])
    assert state.after("trade red1 red2 red3 red4").view(0).collected[0] == 5


def test_passing_a_star_does_nothing():
    assert town("red4").after("travel red4 to 9").view(0).step == "draw"


def test_an_action_cards_draw_is_extra_and_has_its_own_limit_check():
    state = play(town(f"{ELEVEN} red3"), "travel red3 to 8", "action draw 3")
    state = play(state, "deal red5", "deal red5", "deal red5")
    assert len(state.view(0).hand) == 14
    state = play(state, "discard red5", "discard red5")
    assert "draw" in offered(state)


def test_action_cards_come_back_in_the_order_in_which_they_went_under():
    cards = [{"effect": "swap"}, {"effect": "visit"}]
    game = tnb.Keepsakes(pack=pack_with(action_cards=cards))
    state = town("", "8", game=game, step="action", used_actions=["visit"])
    assert [(str(card), chance) for card, chance in state.chances()] == [("action swap", 1)]
    state = town("", "8", game=game, step="action", used_actions=["visit", "swap"])
    assert state.after("action visit").view(0).used_actions == ("swap", "visit")
    assert refusal(state, "action swap").rule == "action"


def test_an_action_must_be_done_and_may_lead_to_a_trade():
    state = town("red1 red2 red3 red4", "8", "toys", step="visit")
    assert offered(state) == [f"visit {shop}" for shop in SHOPS]
    assert refusal(state, "draw").rule == "action"
    assert "trade red1 red2 red3 red4" in offered(state.after("visit paints"))
    state = town("red1 red2 red3 red4", "8", "toys", step="swap")
    assert refusal(state, "swap with seat 0").rule == "action"
    assert "trade red1 red2 red3 red4" in offered(state.after("swap with seat 1"))


def test_anyones_keepsake_moves_to_any_other_shop():
    state = town("", "8", step="move", trunks=[THREE])
    assert len(state.legal_moves()) == (5 + 8) * 7
    shops = state.after("move keepsake of seat 1 from pets to toys").view(0).shops
    assert (shops["pets"], shops["toys"]) == ((), (0, 1, 1))
    for wrong in ("0 from pets to toys", "1 from pets to pets", "1 from pets to 7"):
        assert refusal(state, f"move keepsake of seat {wrong}").rule == "action"


def test_an_action_that_cannot_be_done_is_skipped():
    state = town("", "8", step="action", trunks=[SHOPS, SHOPS])
    assert state.after("action move").view(0).step == "draw"
    assert "skipped" in told(state, "action move")[1][1]


def cards_drawn(state):
    before, state = len(state.view(0).hand), state.after("draw")
    while state.to_move is tnb.CHANCE:
        state = state.after(state.chances()[0][0])
    return len(state.view(0).hand) - before


@pytest.mark.parametrize(
    ("start", "moves", "cards"),
    [
        ("home", ["travel green2 to 40"], 3),
        ("home", ["travel green2 to 46"], 2),
        ("7", ["travel green2 to toys"], 2),
        ("7", ["travel green2 to home"], 2),
        ("6", ["travel green2 to 8", "action swap", "swap with seat 1"], 3),
    ],
)
def test_the_bonus_goes_by_where_the_turn_ends(start, moves, cards):
    assert cards_drawn(play(town("green2", start, "20"), *moves)) == cards


def test_the_bonus_follows_a_face_up_card_too():
    state = play(town("green2"), "travel green2 to 40", "take blue2", "deal red1", "deal red2")
    assert (state.view(0).hand, state.view(0).row[-1]) == (("blue2", "red2"), "red1")


def test_nobody_discards_with_twelve_cards():
    assert refusal(town(f"{ELEVEN} red3", step="draw"), "discard red3").rule == "hand-limit"


def test_an_empty_deck_is_rebuilt_from_the_discards():
    state = town("red1", step="draw", deck=["red5"]).after("draw")
    assert told(state, "deal red5")[-1][0] == "reshuffle"
    view = state.after("deal red5").view(0)
    assert (view.discards, view.deck_size) == ((), 75 - 2 - 6 - 5)


def test_with_no_cards_anywhere_a_player_draws_what_there_is():
    cards = [{"colour": colour, "values": [1, 2], "count": 2} for colour in COLOURS]
    shops = [shop | {"chart": ["gray"] * 4} for shop in pack_with()["shops"]]
    game = tnb.Keepsakes(pack=pack_with(travel_cards=cards, shops=shops))
    deck = game.pack.deck()
    state = game.position(hands=[deck[:7], deck[7:14]], row=deck[14:19], step="draw")
    state = play(state, "draw", f"deal {deck[19]}")
    assert (state.to_move, state.view(0).hand_sizes) == (1, (8, 7))
    state = game.position(hands=[deck[:8], deck[8:15]], row=deck[15:], step="draw")
    assert len(state.after("take red1").view(0).row) == 4


def test_home_by_exact_count_with_four_keepsakes_wins_at_once():
    state = town("red3", "50", trunks=[FOUR, ["toys"]], round=9).after("travel red3 to home")
    assert (state.result.winners, state.result.scores, state.turns) == ((0,), (4, 1), (9, 8))
    assert not town("red3", "50", trunks=[THREE]).after("travel red3 to home").is_over
    assert not town("red4", "50", trunks=[FOUR]).after("travel red4 to 39").is_over


@pytest.mark.parametrize(("needed", "wins"), [(1, True), (3, True), (5, False)])
def test_the_number_of_keepsakes_is_an_option(needed, wins):
    state = town("red3", "50", game=tnb.Keepsakes(keepsakes=needed), trunks=[THREE])
    assert state.after("travel red3 to home").is_over == wins


def test_being_swapped_home_wins_nothing():
    state = town("", "8", "home", step="swap", trunks=[FOUR]).after("swap with seat 1")
    assert (state.view(0).place, state.is_over) == ("home", False)


def test_at_the_turn_limit_nobody_wins():
    state = town("", game=tnb.Keepsakes(turn_limit=3), step="draw", round=3, trunks=[FOUR])
    assert not play(state, "draw", "deal red1", "deal red1").is_over
    state = play(state.game.position(**state.parts() | {"to_move": 1}), "take blue2", "deal red1")
    assert (state.result.winners, state.result.reason, state.turns) == ((), "turn limit", (3, 3))


def test_the_basic_game_always_uses_row_one_and_a_crowded_shop_row_four():
    crowd = {"moved": [{"pets": "toys", "music": "toys"}]}
    assert len(town("", **crowd).view(0).prices["toys"]) == 4
    assert len(town("", game=ADVANCED, **crowd).view(0).prices["toys"]) == 7
