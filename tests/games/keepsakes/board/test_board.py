"""What the board shows, and what clicks do."""

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import ELEVEN, FOUR, pack_with, town
from tests.games.playing import pointer_at
from treasures_nb.core.model.board import CANCEL, Setting
from treasures_nb.games.keepsakes.board.art.animals import token
from treasures_nb.scene import palette
from treasures_nb.scene.icons import TROPHY
from treasures_nb.scene.shapes import Group, Text
from treasures_nb.testing import looks
from treasures_nb.ui.board.curtains import cover, final_score
from treasures_nb.ui.controls import badge

SHOPS = [shop.name for shop in tnb.Keepsakes().pack.shops]


def words(shapes):
    found = [shape.text for shape in shapes if isinstance(shape, Text)]
    return found + [w for shape in shapes if isinstance(shape, Group) for w in words(shape.shapes)]


def lit(pointer):
    return {s.name[6:] for s in pointer.scene.spots if s.live and s.name.startswith("space:")}


def test_cards_add_up_and_light_every_space_that_they_reach():
    state = town("green1 green1 green3 red2")
    assert lit(pointer_at(state)) == set()
    pointer = pointer_at(state, "card:green1:1", "card:green3")
    assert lit(pointer) == {"toys", "9", "42", "26", "51"}
    assert {"1 + 3 =", "4 steps"} <= set(words(pointer.scene.shapes))
    assert words(pointer.scene.shapes).count("+1") == 1
    assert str(pointer.press("shop:toys")) == "travel green1 green3 to toys"


def test_the_board_stays_legible_whichever_spaces_are_lit():
    for place in ("7", "50", "47", "28", "17"):
        pointer = pointer_at(town("red3", place), "card:red3")
        looks.check_scene(pointer.scene)
    assert "home" in lit(pointer_at(town("red3", "50"), "card:red3"))


def test_another_colour_starts_afresh_and_a_second_click_puts_a_card_back():
    state = town("green1 green3 red2")
    assert lit(pointer_at(state, "card:green1", "card:red2")) == lit(pointer_at(state, "card:red2"))
    assert pointer_at(state, "card:green1", "card:green1").selection is None


@pytest.mark.parametrize(
    ("parts", "card", "spot", "shown"),
    [
        ({}, "green2", "space:home", ["1", "2"]),
        ({"trunks": [FOUR]}, "green2", "space:home", ["1", "2", "You win!"]),
        ({}, "green2", "shop:toys", ["1", "2", "You can trade!"]),
        ({}, "red5", "shop:toys", ["1", "2", "1 card short of a trade"]),
        ({"trunks": [FOUR]}, "red5", "shop:toys", ["1", "2", "No keepsake of yours here"]),
        ({}, "red1", "space:8", ["1", "An action card!"]),
        ({}, "red3", "space:48", ["1", "2", "3", "+1 card after you draw!"]),
        ({}, "red3", "space:38", []),
    ],
)
def test_hovering_counts_out_the_route_and_says_what_it_brings(parts, card, spot, shown):
    pointer = pointer_at(town("green2 red1 red2 red3 red5", "7", **parts), f"card:{card}")
    preview = pointer.view.game.board.preview(pointer.view, pointer.selection, spot)
    assert words(preview) == shown


def test_the_cheapest_payment_is_proposed_and_one_click_changes_it():
    state = town("blue1 blue2 blue4 orange1 red5", "pets", step="trade")
    assert str(pointer_at(state).press("trade")) == "trade blue1 blue2 blue4 orange1"
    assert str(pointer_at(state, "card:red5").press("trade")) == "trade blue1 blue2 blue4 red5"
    assert pointer_at(state, "card:red5", CANCEL).scene == pointer_at(state).scene
    assert not pointer_at(state, "card:blue1").scene.spot("trade").live


@pytest.mark.parametrize(
    ("state", "spots", "rule", "sentence"),
    [
        (town("red1"), ["shop:books"], "travel", "5 steps away"),
        (town("red1 red2", "17", "16", "18"), ["card:red1", "mover:1"], "occupied", "standing"),
        (town("red1 blue2", "17", "16", "18"), ["card:red1"], "travel", "no free space"),
        (town("red1"), ["row:0"], "turn", "starts with travel"),
        (town("red1", step="draw"), ["card:red1"], "turn", "draw"),
        (town("red1", "books", step="trade"), ["card:red1"], "trade", "4 cards short"),
        (
            town("blue1 blue1 blue3 blue4 red1", "books", step="trade"),
            ["card:red1"],
            "trade",
            "fits no oval",
        ),
        (town("red1", "8", step="visit"), ["space:7"], "action", "go to any shop"),
        (town("red1", "8", step="swap"), ["trunk:0"], "action", "other players"),
    ],
)
def test_a_wrong_click_teaches(state, spots, rule, sentence):
    pointer = pointer_at(state, *spots[:-1])
    with pytest.raises(tnb.IllegalMove, match=sentence) as caught:
        state.after(pointer.press(spots[-1]))
    assert caught.value.rule == rule


def test_an_action_card_stays_on_show_while_its_player_finishes_the_turn():
    state = town("", "8", step="action")
    recent = state.events("action draw 1")
    after = state.after("action draw 1").after("deal red1")
    for seat in (0, 1):
        scene = state.game.board.picture(after.view(seat), None, Setting(("Ann", "Bo"), recent))
        assert scene.spot("action").label == "Ann's action card: draw 1 extra card."


def scene_after(state, *steps):
    recent = []
    for step in steps:
        recent += state.events(step)
        state = state.after(step)
    return pointer_at(state, recent=recent).scene


def test_an_action_card_stays_on_show_after_its_choice_is_made():
    state = town("red3", "home").after("travel red3 to 8").after("action move")
    scene = scene_after(state, state.legal_moves()[0])
    assert "move a keepsake" in scene.spot("action").label


def test_only_the_bonus_card_is_marked_as_the_bonus():
    state = town("", "40", step="draw", travelled="green")
    scene = scene_after(state, "draw", "deal red1", "deal red2", "deal blue3")
    assert [spot.name for spot in scene.spots if "bonus" in spot.label] == ["card:blue3"]
    assert words(scene.shapes).count("Bonus") == 1


def test_a_shop_says_that_you_can_pay_as_soon_as_you_can():
    state = town(
        "green1 green3 green4", "11", step="draw", row=["green2", "red1", "red2", "blue1", "blue2"]
    )
    assert "Can pay" not in words(scene_after(state).shapes)
    assert words(scene_after(state, "take green2").shapes).count("Can pay") == 2  # flowers and toys


def test_a_seats_badge_is_its_character_once_it_has_one():
    game = tnb.Keepsakes()
    view, fern = game.start().after("choose fern").view(1), game.pack.characters[0]
    face = token(fern.emblem, fern.colour)
    assert game.board.badge(view, 0) == face
    assert badge(1, view) == badge(1)
    assert repr(face) in repr(cover(view, 0, "Ann", print).shapes)


def test_the_prompt_and_the_final_score_show_the_characters_face():
    state = town("green2", "7", trunks=[FOUR])
    widget, won = (
        tnb.play(state, seats=["Ann", tnb.greedy_bot]),
        state.after("travel green2 to home"),
    )
    fur = tnb.Keepsakes().pack.characters[0].colour
    assert palette.COLOURS[fur].main in widget.board.prompt.value
    face = state.game.board.badge(won.view(0), 0)
    assert repr(face) in repr(final_score(won.view(0), ("Ann", "Bo"), print).shapes)


def test_the_final_score_has_a_trophy_only_if_someone_wins():
    won = town("green2", "7", trunks=[FOUR]).after("travel green2 to home")
    match = tnb.Match(tnb.Keepsakes(turn_limit=1), 1)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[0])
    cards = [final_score(end.view(0), match.names, print) for end in (won, match.state)]
    assert [repr(TROPHY) in repr(card.shapes) for card in cards] == [True, False]


def crowded():
    game = tnb.Keepsakes(4, advanced=True, keepsakes=8)
    heap = dict.fromkeys(SHOPS, "bakery")
    sixteen = f"{ELEVEN} red3 red4 red5 red5 blue4"
    yield town(sixteen, "8", "bakery", "bakery", "bakery", game=game, step="gift discard")
    yield town("", "34", "home", "home", "home", game=game, step="swap", trunks=[SHOPS] * 4)
    yield town("", "3", "sweets", "sweets", "sweets", game=game, step="swap")
    yield town("", "8", game=game, step="move", moved=[heap] * 4)
    yield town("red1 red2 red3 red4 red5 blue1 blue3 green1", "toys", game=game, step="trade")
    yield town("red1 red2", "toys", game=game, step="trade")


@pytest.mark.parametrize("state", list(crowded()))
def test_the_fullest_boards_are_legible_and_can_be_clicked(state):
    looks.check_pictures(state)
    looks.check_clicks(state)


def test_a_packs_long_words_stay_in_their_places():
    pack = pack_with()
    pack["shops"][1]["title"] = "<b>" + "W" * 300
    pack["characters"][0] |= {"name": "w" * 20, "keepsakes": ["W" * 300] * 8}
    game = tnb.Keepsakes(pack=pack)
    looks.check_pictures(game.start())
    looks.check_pictures(town("red1 red2 red3 red4", "toys", game=game, step="trade"))


def test_a_far_shop_says_can_pay_until_its_cards_are_picked():
    state = town("green1 green2 green3 green4 red1")
    tags = [
        words(pointer_at(state, *picked).scene.shapes).count("Can pay")
        for picked in ([], ["card:red1"], ["card:green1"])
    ]
    assert tags == [2, 2, 0]


@pytest.mark.parametrize(("to", "is_due"), [("51", True), ("9", False)])
def test_the_prompt_promises_a_bonus_just_when_one_follows(to, is_due):
    state = town("green1 green3").after(f"travel green1 green3 to {to}")
    assert ("bonus" in state.game.board.prompt(state.view(0), None)) == is_due
    take = f"take {state.view(0).row[0]}"
    after = state.after(take)
    events = [*state.events(take), *after.events(after.chances()[0][0])]
    assert any(event.rule == "bonus" for event in events) == is_due
