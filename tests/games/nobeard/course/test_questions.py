"""The engine's answers are the ones that the explanations give."""

import pytest

import treasures_nb as tnb
from treasures_nb.games.nobeard.course.tables import lays_over
from treasures_nb.games.nobeard.engine.faces import upright

QUESTIONS = {one.title: one for one in tnb.Nobeard.course() if isinstance(one, tnb.Question)}

EXPLAINED = {
    "Which card covers all three?": ("place", "gg/rr", "2 rivers and a grove"),
    "Count the groves": ("number", "4", "That makes 4"),
    "Is 19 enough?": ("choice", "No", "must show all 20"),
    "How many are new?": ("number", "1", "Only its grove"),
    "Where is the treasure?": ("place", "cell 1 6", "below the right-hand grove"),
    "A new hand": ("choice", "Your rival plays", "your whole turn"),
    "Under an empty deck": ("choice", "The same card", "straight back"),
    "A poor hand": ("choice", "No", "mountains and rivers fits"),
    "No cards at all": ("choice", "Pass", "they pass"),
    "How far short?": ("number", "4", "4 short of 20"),
    "Level in every way": ("choice", "You share the win", "the win is shared"),
    "The safe card": ("place", "gr/rr", "a grove and a river"),
}


@pytest.mark.parametrize("title", QUESTIONS)
def test_an_answer_is_the_one_explained(title):
    question, (kind, answer, words) = QUESTIONS[title], EXPLAINED[title]
    assert (question.kind, question.right_answer) == (kind, answer)
    assert words in question.why


def on_the_rings(title):
    """Each way to lay a card on a question's rings, with the state after it."""
    question = QUESTIONS[title]
    lays = lays_over(question.position, *(ring.place for ring in question.marks))
    return {lay: question.position.after(lay) for lay in lays}


@pytest.mark.parametrize(
    ("title", "counts"), [("How far short?", (16, 17, 17)), ("Level in every way", (17, 17, 16))]
)
def test_the_last_card_ends_the_game_with_the_counts_told(title, counts):
    (end,) = on_the_rings(title).values()
    assert end.is_over
    assert tuple(end.view(0).counts.values()) == counts


def test_all_but_the_safe_card_add_a_mountain():
    ends = on_the_rings("The safe card").items()
    mountains = {(upright(lay.face), end.view(0).counts["mountains"]) for lay, end in ends}
    assert mountains == {("gr/rr", 9), ("gm/rr", 10), ("mm/rr", 11)}


def test_a_poor_hand_fits_only_with_the_card_that_has_no_grove():
    moves = QUESTIONS["A poor hand"].position.legal_moves()
    assert {upright(lay.face) for lay in moves} == {"mm/rr"}
