"""Marking by touch and by dropping, and what the picture shows of it."""

import pytest

import treasures_nb as tnb
from tests.games.playing import pointer_at
from tests.games.silver_and_gold.tables import table
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.games.silver_and_gold import Mark
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import to_svg
from treasures_nb.testing.looks import check_scene, press_live
from treasures_nb.ui.board.recent import setting_for


def live_fields(hand):
    return {one.name[-2:] for one in hand.scene.spots if one.live and one.name.startswith("field")}


def test_touching_narrows_the_fields_until_the_pattern_is_whole():
    hand = pointer_at(table([[1, 10]], pattern="square"))
    assert press_live(hand, "field 0 a2") is None
    assert live_fields(hand) == {"a2", "b2", "a3", "b3"}
    with pytest.raises(tnb.IllegalMove, match="cannot cover a2 and c3"):
        hand.press("field 0 c3")
    made = [press_live(hand, f"field 0 {name}") for name in ("b3", "b2", "a3")]
    assert made == [None, None, Mark(("a2", "a3", "b2", "b3"))]


def test_touching_a_field_again_lets_it_go():
    hand = pointer_at(table([[1, 10]], pattern="square"))
    for _ in range(2):
        press_live(hand, "field 0 a2")
    assert hand.selection is None


def test_one_field_waits_for_its_button_only_while_the_pattern_fits_somewhere():
    hand = pointer_at(table([[1, 10]], pattern="square"))
    assert press_live(hand, "field 0 d2") is None
    assert press_live(hand, "single") == Mark(("d2",))
    hand = pointer_at(table([[1, 10]], "d2 a2 e2", pattern="square"))
    assert press_live(hand, "field 0 d2") == Mark(("d2",))


@pytest.mark.parametrize("pattern", ["line of 2", "line of 3", "corner", "square", "T", "L"])
def test_turning_mirroring_and_dropping_reach_exactly_the_legal_placements(pattern):
    state = table([[37, 25]], pattern=pattern)
    hand, dropped = pointer_at(state), set()
    for button in ["expedition", *["turn"] * 3, "mirror", *["turn"] * 3]:
        press_live(hand, button)
        dropped |= {hand.press(f"field 0 {name}") for name in live_fields(hand)}
    assert dropped == {move for move in state.legal_moves() if len(move.fields) > 1}
    check_scene(hand.scene)


def test_a_drop_is_previewed_with_its_gains_and_slides_into_place():
    state = table([[8, 25]], pattern="square", display=[5, 6, 2, 3])
    hand = pointer_at(state)
    press_live(hand, "expedition")
    shapes = state.game.board.preview(hand.view, hand.selection, "field 0 b1")
    assert ">+3<" in to_svg(Scene((), tuple(shapes)))
    assert "scores 3 with 1 palm" in hand.scene.spot("field 0 b1").label
    assert hand.press("field 0 b1") == Mark(("a1", "a2", "b1", "b2"))
    with pytest.raises(tnb.IllegalMove, match="stick out"):
        hand.press("field 0 b4")


@pytest.mark.parametrize(
    ("move", "tag"), [("mark a2", ">+3<"), ("mark f2", ">+1<"), ("mark e1", ">1 more<")]
)
def test_a_symbol_shows_at_once_what_it_did(move, tag):
    state = table([[8, 25]], display=[5, 6, 2, 3])
    assert tag in to_svg(pointer_at(state.after(move), recent=state.events(move)).scene)
    assert tag not in to_svg(pointer_at(state.after(move)).scene)


@pytest.mark.parametrize(
    ("spot", "rule"),
    [
        ("field 0 a1", "mark-single"),
        ("single", "mark-single"),
        ("map 2", "mark-pattern"),
        ("map 4", "complete-map"),
        ("deck", "complete-map"),
    ],
)
def test_a_wrong_click_names_its_rule(spot, rule):
    state = table([[1, 10]])
    with pytest.raises(tnb.IllegalMove) as caught:
        state.after(pointer_at(state).press(spot))
    assert caught.value.rule == rule


def test_a_chain_of_red_crosses_stays_marked_and_only_the_last_one_asks_for_more():
    (lesson,) = (one for one in tnb.SilverAndGold.course() if "after another" in one.title)
    attempt = Attempt(lesson)
    attempt.play("mark a1 a2 a3")
    attempt.play("mark d2")
    setting = setting_for(attempt.match, 0)
    assert setting.marked == {f"field 0 {name}" for name in ("a1", "a2", "a3", "d2")}
    scene = Pointer(attempt.view, setting).scene
    (tag,) = (one for one in scene.shapes if "'1 more'" in repr(one))
    assert scene.spot("field 0 d2").box.grown(2).holds(tag.x, tag.y)


def test_full_maps_show_their_points_alike_for_the_viewer_and_the_rival():
    picture = table([[1, 10]], full_maps=[[24], [12, 13]]).view(0).svg()
    assert ">Maps: 12 pts<" in picture
    assert ">Maps: 20 pts<" in picture


def test_the_score_card_says_which_seals_a_player_owns():
    scene = pointer_at(table([[1, 2]], full_maps=[[10, 22, 9, 24]])).scene
    said = "5 points: 1 for each full green map and 4 for each full orange map."
    assert scene.spot(spots.sheet(0, "seals")).label.endswith(said)
    assert ">+4<" in to_svg(scene)
    assert ">+4<" not in to_svg(pointer_at(table([[1, 2]], full_maps=[[24]])).scene)


def test_a_picked_map_is_tagged_new_and_those_of_the_deal_are_not():
    def new_tags(match):
        scene = Pointer(match.state.view(1), setting_for(match, 1)).scene
        return to_svg(scene).count(">new<")

    match = tnb.Match(tnb.SilverAndGold(), seed=1)
    for _ in range(2):
        match.play(match.state.legal_moves()[0])
        assert new_tags(match) == 0
    match = tnb.Match(tnb.SilverAndGold().position(step="pick", maps=[[1, 0]]), seed=1)
    match.play("draw")
    assert new_tags(match) == 1


@pytest.mark.parametrize("players", [2, 4])
def test_a_rivals_fields_lie_on_the_rivals_maps(players):
    view = tnb.SilverAndGold(players).position().view(0)
    places = view.game.board.places(view)
    for held in view.players[1].maps:
        card = places[f"map {held.number}"]
        assert all(card.holds(*places[f"field 1 {name}"].centre) for name in held.fields)
    assert not {"turn", "mirror", "single", "cancel"} & places.keys()


@pytest.mark.parametrize(("only", "where"), [("", "either map"), ("a1 a2 a3", "not full")])
def test_an_extra_field_is_asked_for_only_where_there_is_room(only, where):
    state = table([[35, 1]], only, pattern="line of 3").after("mark a1 a2 a3")
    assert where in state.game.board.prompt(state.view(0), None)
    waits = "scores after this turn" in to_svg(pointer_at(state).scene, "")
    assert waits == bool(only)
