"""A lesson may stop before its moves are used up."""

import treasures_nb as tnb
from treasures_nb.kit import Attempt


def has_rope(attempt):
    return attempt.view.me.supplies["rope"]


def at_the_store(**more):
    position = tnb.TreasureQuest().position(places=["store"], step="provision store")

    lesson = tnb.Lesson("Buy", [], position, "Buy a rope.", has_rope, "", ["buy rope"], **more)
    return Attempt(lesson)


def turn_is_over(attempt):
    return not attempt.view.is_my_turn


def test_a_lost_lesson_stops_before_the_rival_moves():
    attempt = at_the_store(moves=5, lost=turn_is_over)
    attempt.play("sell key")
    assert attempt.status == "open"
    attempt.play("pass")
    assert (attempt.status, attempt.state.to_move) == ("missed", 1)


def test_a_met_goal_is_never_lost():
    attempt = at_the_store(moves=5, lost=turn_is_over)
    attempt.play("buy rope")
    assert attempt.status == "met"
