"""What the course says is true, whichever way the learner plays."""

import re
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.games.courses import check_our_course
from treasures_nb.core.model.board import Setting
from treasures_nb.core.pointer import Pointer
from treasures_nb.testing.course import endings

MOST_ENDINGS = 2000  # a lesson that has as many is not checked whole


class Ending:
    """One finished attempt, read from its states, and never from its events or moves."""

    def __init__(self, attempt):
        self.view, self.words, self.result = attempt.view, attempt.verdict(), attempt.state.result
        self.me, self.was = attempt.view.me, attempt.first_view.me
        self.gain = self.me.score.total - self.was.score.total
        self.filled = self.me.full_maps[len(self.was.full_maps) :]
        self.pattern = attempt.first_view.pattern
        still_open = {one.number: one.open for one in self.me.maps}
        gone = [
            (one, name)
            for one in self.was.maps
            for name in one.open
            if name not in still_open.get(one.number, ())
        ]
        self.fields = len(gone)
        self.crosses = sum(name in one.crosses for one, name in gone)

    def tells_its_crosses(self):
        extra, every = re.search(r"gave you (\d) extra.* off (\d) in", self.words).groups()
        return (int(extra), int(every), self.view.owed) == (self.crosses, self.fields, 0)


# Each claim of each praise, and the thing that its lesson teaches.
PRAISED = {
    "Cross off the pattern": lambda it: it.fields == 3,
    "Turn it and mirror it": lambda it: it.me.maps[0].open == ("b1", "d3"),
    "Or just one field": lambda it: it.fields == 1,
    "A full map": lambda it: (it.gain, len(it.me.maps), len(it.view.display)) == (8, 2, 4),
    "Red crosses": lambda it: it.crosses and it.tells_its_crosses(),
    "How a game starts": lambda it: (
        len(it.me.maps) == 2 and len(set(it.was.dealt) & set(it.view.deck)) == 2
    ),
    "Coins": lambda it: (it.me.coins, it.gain) == (1, 1),
    "Trophies": lambda it: [one.trophies for one in it.view.players] == [(5,), (6,)],
    "Palms": lambda it: (it.me.palms, it.gain) == ((3,), 3),
    "One cross after another": lambda it: it.crosses == 2 and it.tells_its_crosses(),
    "Turns and rounds": lambda it: (it.view.round, it.view.turn, it.view.start_player) == (3, 1, 2),
    "When the deck runs out": lambda it: (len(it.view.display), it.view.deck) == (3, ()),
    "Seals": lambda it: (it.gain, it.me.score.seals) == (10 + 4, 4),
    "Adding up": lambda it: (it.me.palms, it.result.scores) == ((3,), (16, 15)),
    "Who wins?": lambda it: (
        (it.result.scores, it.result.winners, it.filled[0].colour) == ((33, 33), (0,), "gray")
    ),
    "Puzzle: both maps at once": lambda it: (len(it.filled), it.gain) == (2, 22),
    "Puzzle: the last turn": lambda it: (
        (it.result.scores, it.gain, it.me.score.seals) == ((72, 71), 16, 8)
    ),
}


def check_miss(it):
    """It tells all that the learner did, and comes only once no red cross is owed."""
    told = it.words.partition(". ")[0]
    first = len(it.pattern.cells) if "the pattern" in told else 1
    extra = sum(map(int, re.findall(r"took (\d) extra", told)))
    assert (first + extra, it.view.owed) == (it.fields, 0)
    assert re.findall(r"filled the (\w+) map", told) == [one.colour for one in it.filled]
    scores = re.findall(r"You have (\d+) points, and your rival has (\d+)", it.words)
    assert scores == ([tuple(map(str, it.result.scores))] if it.result else [])


def test_it_keeps_to_our_standards():
    check_our_course("silver_and_gold")


def test_the_manual_lists_its_chapters():
    page = (Path(__file__).parents[4] / "docs/games/silver_and_gold.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z].*?) \|", page.split("## The course")[1].split("##")[0], re.M)
    assert rows == list(dict.fromkeys(one.chapter for one in tnb.GAMES["silver_and_gold"].course()))


def test_every_praise_has_its_claims_listed():
    assert [lesson.title for lesson in tnb.lessons("silver_and_gold")] == list(PRAISED)


@pytest.mark.parametrize("title", PRAISED)
def test_praise_and_miss_are_true_of_every_line_of_play(title):
    (lesson,) = (one for one in tnb.lessons("silver_and_gold") if one.title == title)
    every = list(endings(lesson, MOST_ENDINGS))
    assert len(every) < MOST_ENDINGS
    for attempt in every:
        if attempt.status == "met":
            assert PRAISED[title](Ending(attempt)), (attempt.moves, attempt.verdict())
        else:
            check_miss(Ending(attempt))


def test_mirror_and_then_turn_make_the_l_fit():
    lesson = tnb.lessons("silver_and_gold")[1]
    pointer = Pointer(lesson.position.view(0), Setting(("Ann", "Bo")))
    *_, move = map(pointer.press, ["mirror", "turn", "field 0 a3"])
    assert [str(move)] == list(lesson.solution)


def test_the_engine_gives_the_answers_that_the_questions_explain():
    questions = [one for one in tnb.SilverAndGold.course() if isinstance(one, tnb.Question)]
    assert {one.title: one.right_answer for one in questions} == {
        "Finish the L": "b2",
        "When nothing fits": "Cross off one field",
        "What is this palm worth?": "2",
        "The best single field": "g2",
        "Two new maps": "3",
        "Can it come again?": "No",
        "A map with a seal": "12",
        "Who wins this tie?": "Your rival",
        "Which field first?": "e3",
        "How many fields at most?": "5",
    }
    for one in questions:
        assert one.kind != "number" or re.search(rf"\b{one.answer}\b", one.why), one
