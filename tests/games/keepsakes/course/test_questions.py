"""The engine's answers are the ones that the explanations give."""

import pytest

import treasures_nb as tnb

QUESTIONS = {one.title: one for one in tnb.Keepsakes.course() if isinstance(one, tnb.Question)}

EXPLAINED = {
    "The longest walk": ("number", "6", "make 6 steps"),
    "One card short": ("place", "red4", "take the red"),
    "Two steps away": ("choice", "No", "must walk all 4 steps"),
    "The only way": ("place", "home", "2 steps to Home"),
    "Shops in reach": ("number", "2", "stop early at either"),
    "Will the price change?": ("choice", "Go down", "charge less"),
    "How many more?": ("number", "2", "2 more greens"),
    "Walk, then pay": ("place", "purple3", "leaves the purple 3"),
    "One card in the deck": ("choice", "2", "shuffled into a new deck"),
    "Find the bonus": ("place", "16", "to a red space"),
    "Count your draw": ("number", "3", "2 cards, and blue on blue earns 1"),
    "How many must go?": ("number", "2", "14 cards, and you may keep 12"),
    "Exactly twelve": ("choice", "Yes", "12 is allowed"),
    "Swapped to Home": ("choice", "No", "A swap is not a walk"),
    "A free trip": ("number", "2", "4 of your 6 cards"),
    "Plan the way Home": ("place", "red4", "The red 4 gets you"),
}


@pytest.mark.parametrize("title", QUESTIONS)
def test_an_answer_is_the_one_explained(title):
    question, (kind, answer, words) = QUESTIONS[title], EXPLAINED[title]
    assert (question.kind, question.right_answer) == (kind, answer)
    assert words in question.why


@pytest.mark.parametrize(
    ("title", "start", "steps"),
    [
        ("Two steps away", "17", {"19": 2}),
        ("The only way", "46", {"home": 2, "26": 2}),
        ("Shops in reach", "25", {"pets": 1, "paints": 3, "music": 5}),
        ("Plan the way Home", "books", {"home": 5}),
    ],
)
def test_the_steps_that_a_question_counts(title, start, steps):
    view = QUESTIONS[title].view
    assert {place: view.distance(start, place) for place in steps} == steps


def test_a_free_trip_has_one_shop_to_trade_in():
    view = QUESTIONS["A free trip"].view
    assert [shop for shop in view.shops if not view.missing(shop)] == ["pets"]
