"""What a question asks for, how it reads an answer, and a teacher's slips in one."""

from dataclasses import replace
from fractions import Fraction

import pytest

import treasures_nb as tnb

POSITION = tnb.TreasureQuest().position(places=["square 8"])


def question(answer, **more):
    return tnb.Question(
        **{"title": "Where?", "position": POSITION, "text": "Say.", **more}, answer=answer
    )


@pytest.mark.parametrize(
    ("asked", "kind", "shown", "right", "wrong", "unreadable"),
    [
        (question(8), "number", "8", ["eight", " 8 gold", 8.0], ["9"], ["", "lots", None, ...]),
        (question(0), "number", "0", ["none"], [1], [False]),
        (question("1/4"), "number", "1/4", ["25%", 0.25], [25], ["1 or 4"]),
        (question(1 / 6, within=0.01), "number", "0.17", [Fraction(1, 6)], [0.15], []),
        (question(0.1 + 0.2), "number", "0.3", ["0,3"], ["0.31"], []),
        (question(True), "choice", "Yes", ["yes", True], ["No"], ["maybe", 1]),
        (question("no"), "choice", "No", [False], ["y"], [""]),
        (question(0.5, choices=["1/2", "1/3"]), "choice", "1/2", ["50%"], ["1/3"], ["1/4"]),
        (
            question("cave", choices=["The Cave", "Home"]),
            "choice",
            "The Cave",
            ["cave"],
            ["home"],
            [],
        ),
        (question("Square 9"), "place", "square 9", ["SQUARE 9"], ["cave"], ["moon", "", None]),
        (question("cave"), "place", "cave", ["The Cave"], ["cave 1"], [True]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_reading(asked, kind, shown, right, wrong, unreadable):
    assert (asked.kind, asked.right_answer) == (kind, shown)
    assert all(asked.read(given) and asked.is_right(given) for given in [shown, *right])
    assert all(asked.read(given) and not asked.is_right(given) for given in wrong)
    assert [asked.read(given) for given in unreadable] == [None] * len(unreadable)
    assert replace(asked, why="Because.").right_answer == shown


def test_a_number_is_typed_even_where_places_have_numbers_for_names():
    position = tnb.Keepsakes().position()
    assert [question(one, position=position).kind for one in (5, "5")] == ["number", "place"]


def test_a_click_on_what_lies_on_the_right_place_is_right():
    position = tnb.Keepsakes().position()
    shop, keepsake = "shop toys", "keepsake 0 in toys"
    assert question(shop, position=position).meant_by_click(keepsake) == shop
    assert question(shop, position=position).meant_by_click("home") == "home"
    assert question(keepsake, position=position).meant_by_click(shop) == shop


@pytest.mark.parametrize(
    ("answer", "more", "words"),
    [
        ("cavee", {}, "neither a number nor a place.*Did you mean 'cave'"),
        (None, {}, "neither a number nor a place"),
        (float("nan"), {}, "neither a number nor a place"),
        (3, {"choices": [1, 2]}, "3 is not among its choices"),
        (0.5, {"choices": ["1/2", "50%"]}, "both right"),
        (1, {"choices": [1]}, "2 to 8 choices"),
        (1, {"choices": range(20)}, "2 to 8 choices"),
        ("a", {"choices": "ab"}, "choices are a list"),
        ("up", {"choices": ["up", "down", "Down"]}, "'down' twice"),
        ("up", {"choices": ["up", " "]}, "empty"),
        (1, {"within": -1}, "within is a number"),
        ("cave", {"within": 1}, "within is for numbers"),
        (1, {"marks": [tnb.Ring("moon")]}, "no place 'moon'"),
        (1, {"marks": ["cave"]}, "'cave'"),
        (1, {"rules": ["pay-dya"]}, "Did you mean 'pay-day'"),
        (1, {"position": tnb.TreasureQuest()}, "not game.position"),
        (1, {"seat": 7}, "7"),
        (1, {"text": ""}, "text is empty"),
        (1, {"why": 3}, "why is 3"),
        (1, {"chapter": 2}, "chapter is 2"),
    ],
)
def test_a_slip_is_refused_with_the_title(answer, more, words):
    with pytest.raises(tnb.UsageError, match=f"^Question 'Where\\?': .*{words}"):
        question(answer, **more)
