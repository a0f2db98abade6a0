"""Treasure Quest as printed: cards, sales and corners at any time."""

from functools import partial
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.playing import offered
from tests.games.treasure_quest import tables
from tests.games.treasure_quest.tables import me, refused, sending_to
from treasures_nb import testing
from treasures_nb.testing import engine, looks

at = partial(tables.at, any_time=True)

DECISIONS = {
    "roll": ("square 7", {}),
    "supply space": ("square 7", {}),
    "provision store": ("provision store", {}),
    "trading post": ("trading post", {}),
    "go directly": ("go directly", {}),
    "time warp": ("time warp", {"players": 4}),
    "cards": ("five gold", {}),
    "direction": ("jungle 4", {"headings": ["either"], "dice": [2]}),
    "secret passage": ("jungle 6", {}),
    "danger": ("jungle 3", {}),
}


def deciding(step, **more):
    place, parts = DECISIONS[step]
    held = {"supplies": [["map"]], "cards": [["escape", "go directly"]]}
    return at(place, step=step, **held | parts | more)


def in_the_bush(**parts):
    """Just stopped on Jungle 3, which asks for a hatchet and a rope."""
    return at("jungle 1", **{"cards": [["escape"]]} | parts).after("roll").after("die 2")


def greedy(state):
    return str(tnb.greedy_bot(state.view(0), Random(0)))


def test_a_player_with_an_escape_is_put_out_only_by_default():
    assert me(in_the_bush(lives=[0], any_time=False)).is_out
    asked = in_the_bush(lives=[0])
    assert (asked.view(0).step, offered(asked)) == ("danger", ["pass", "sell key", "escape"])
    fled = asked.after("escape")
    assert (me(fled).place, me(fled).is_out, me(fled).cards) == ("jungle", False, ())
    assert (fled.to_move, fled.view(0).under) == (1, ("emergency escape",))
    assert me(asked.after("pass")).is_out


def test_keeping_the_card_costs_the_life_card_and_no_second_question():
    state = in_the_bush().after("pass")
    assert (me(state).lives, me(state).cards, state.to_move) == (2, ("escape",), 1)


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (lambda **p: at("jungle 9", keys=[1], **p), ["roll", "die 6"]),
        (lambda **p: at("jungle 4", headings=["out"], **p), ["roll", "die 1"]),
        (lambda **p: at("square 24", rivals=["jungle 3"], **p), ["roll", "dice 3 4"]),
        (
            lambda **p: at("jungle 6", step="secret passage", keys=[0], supplies=[["map"]], **p),
            ["take passage"],
        ),
    ],
    ids=["too few keys", "on the way out", "by the time warp", "by the secret passage"],
)
def test_every_way_to_lose_a_life_card_asks_a_card_holder_and_nobody_else(start, moves):
    holder, other = start(cards=[["go directly"]]), start()
    for move in moves:
        holder, other = holder.after(move), other.after(move)
    assert (me(other).lives, other.to_move) == (2, 1)
    fled = holder.after("go directly to cave")
    assert (me(fled).lives, me(fled).place, me(fled).treasures) == (3, "cave", ())


def test_a_chest_card_can_send_into_danger_and_doubles_still_count():
    pack = sending_to("jungle 3")
    pack["chest"].append({"name": "Out", "keep": "escape"})
    state = at("square 14", pack=pack, cards=[["escape"]])
    for move in ("roll", "dice 2 2", "draw trip", "escape"):
        state = state.after(move)
    assert (me(state).place, state.to_move, state.view(0).step) == ("jungle", 0, "roll")


def test_nothing_is_asked_where_there_is_no_choice():
    paid = in_the_bush(supplies=[["hatchet", "rope"]])
    assert (paid.view(0).step, me(paid).supplies["rope"]) == ("cards", 0)
    assert at("square 7", gold=[20]).after("roll").after("dice 2 3").to_move == 1


@pytest.mark.parametrize("step", DECISIONS)
def test_each_decision_offers_what_the_printed_rules_allow(step):
    state = deciding(step)
    moves, is_inside = offered(state), bool(me(state).depth)
    assert {"sell map", "sell key", "go directly to cave"} <= set(moves)
    assert ("travel to cave" in moves, "escape" in moves) == (not is_inside, is_inside)
    assert state.after("sell key").view(0).step == step
    if is_inside:
        assert "only from the outer track" in refused(state, "travel to cave", "buy-corner")
    else:
        assert "costs 10" in refused(deciding(step, gold=[9]), "travel to cave", "buy-corner")
        there = deciding(step, cards=[[]]) if step != "cards" else state
        there = there.after("travel to cave")
        assert (me(there).place, me(there).gold) == ("cave", 0)
        assert there.to_move == (0 if step in ("roll", "cards") else 1)


@pytest.mark.parametrize("step", DECISIONS)
def test_each_decision_can_be_clicked_and_is_sound(step):
    state = deciding(step)
    engine.check_position(state, [], Random(0))
    looks.check_clicks(state)
    assert not greedy(state).startswith("sell")
    assert not str(tnb.easy_bot(state.view(0), Random(0))).startswith("sell")


def test_selling_what_the_question_was_about_closes_it():
    assert deciding("secret passage", cards=[[]]).after("sell map").to_move == 1
    post = partial(deciding, "trading post", cards=[[]], keys=[0])
    assert post(gold=[0]).after("sell map").to_move == 1
    rich = post(gold=[9]).after("sell map")
    assert offered(rich)[:2] == ["pass", "travel to ocean"]
    looks.check_clicks(rich.game.position(**rich.parts()))


@pytest.mark.parametrize(
    ("parts", "needs"),
    [
        ({"any_time": False}, "the option any_time"),
        ({"cards": [[]]}, "a kept card"),
        ({"supplies": [["hatchet", "rope"]]}, "who cannot pay"),
    ],
)
def test_danger_that_could_not_arise_is_refused(parts, needs):
    with pytest.raises(tnb.PositionError, match=needs):
        deciding("danger", **parts)


def test_the_story_and_the_prompt():
    rolling = at("jungle 1", cards=[["escape"]], lives=[0]).after("roll")
    warning, asked = rolling.events("die 2")[-1], rolling.after("die 2")
    assert (warning.rule, warning.thing, warning.places) == ("challenge", "danger", ("jungle 3",))
    card, jump = asked.events("escape")
    assert card.text == "Player 1 plays Emergency Escape just in time, and stays in the game."
    assert (card.kind, card.thing, jump.places) == ("discarded", "escape", ("jungle 3", "jungle"))
    [loss] = in_the_bush().events("pass")
    assert (loss.rule, loss.kind, loss.thing, loss.amount) == ("challenge", "lost", "life", 1)
    widget = tnb.play(asked, seats=["Ann", "Bo"])
    assert "a hatchet and a rope. Play a card to leave, or you are out" in widget.board.prompt.value
    testing.click(widget, widget.match.game.board.keys["e"])
    assert widget.state == asked.after("escape")


def test_the_bots_flee_to_stay_in_and_press_on_when_they_can_afford_it():
    last = in_the_bush(lives=[0])
    assert greedy(last) == str(tnb.search_bot(last.view(0), Random(0), effort=40)) == "escape"
    assert greedy(in_the_bush(lives=[6])) == "pass"
    assert greedy(in_the_bush(headings=["in"], keys=[0], lives=[1])) == "escape"
    reason = partial(last.game.strategy.reason, last.view(0))
    assert reason(last.checked("escape")).startswith("keeps you in the game")
    assert reason(last.checked("pass")).startswith("puts you out")
    prospects = last.game.strategy.prospects
    assert prospects(last.raw) == prospects(last.after("escape").raw)


def test_a_policy_sees_the_same_sizes_and_can_tell_danger():
    danger, cards = (deciding("danger"), at("jungle 3", step="cards", cards=[["escape"]]))
    usual, printed = tnb.TreasureQuest(), danger.game.encoding
    seen = printed.observe(danger.view(0))
    assert len(seen) == len(usual.encoding.observe(usual.start().view(0)))
    assert (sum(seen[:15]), sum(printed.observe(cards.view(0))[:15])) == (0, 1)
