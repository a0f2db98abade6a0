"""What the course says is true, whichever way the learner plays."""

import re
from collections import Counter
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.games.courses import check_our_course
from tests.ui.person import Person
from treasures_nb.games.treasure_quest.engine import moves
from treasures_nb.games.treasure_quest.engine.terms import GOODS, some
from treasures_nb.kit import Attempt
from treasures_nb.testing.course import endings

MOST_ENDINGS = 2000  # a lesson that has as many is not checked whole
VERBS = "sold|gave|got|bought|rolled|paid|handed|jumped|went|played|lost|took|changed|swapped|ended"


def task(title):
    (found,) = (one for one in tnb.TreasureQuest.course() if one.title == title)
    return found


def played(title, *line):
    attempt = Attempt(task(title))
    for move in line:
        assert attempt.status == "open"
        attempt.play(move)
    return attempt


def named(verb, words):
    """The goods that follow `verb`, wherever it stands in `words`."""
    found = Counter()
    for part in re.findall(rf"\b{verb} (.*?)(?=\b(?:{VERBS})\b|\.)", words):
        for good in GOODS:
            counts = re.findall(rf"(\d) {some(good, 2)[2:]}", part)
            alone = re.findall(rf"(?<!of ){some(good)}", part)
            found[good] += sum(map(int, counts)) + len(alone)
    return +found


class Ending:
    """One finished attempt, read from its states and moves, and never from its events."""

    def __init__(self, attempt):
        self.attempt, self.view, self.words = attempt, attempt.view, attempt.verdict()
        self.me, self.was = attempt.view.me, attempt.first_view.me
        self.rival = self.view.players[1]
        self.sold = Counter(move.supply for move in self.made(moves.Sell))
        self.gave = Counter(move.give for move in self.made(moves.Swap))
        self.income = self.me.gold - self.was.gold - self.sold.total()  # sales aside

    def made(self, *kinds):
        return [move for move in self.attempt.moves if isinstance(move, kinds)]

    def says(self, words):
        return words in self.words


# Each claim of each praise, and the thing that its lesson teaches.
PRAISED = {
    "Roll and go": lambda it: (
        (it.me.square - it.was.square, sum(it.view.dice), it.view.raw.seat, it.income)
        == (6, 6, 1, 0)
    ),
    "Buy supplies": lambda it: (it.income, it.me.supplies["rope"]) == (-2, 1),
    "Jump to a corner": lambda it: it.me.place == "jungle" and it.made(moves.Jump),
    "Into the Jungle": lambda it: (it.me.place, it.me.lives) == ("jungle 2", it.was.lives),
    "A challenge": lambda it: (
        (it.me.place, it.me.lives, it.me.supplies["knife"], it.sold["knife"])
        == ("ocean 2", 3, 0, 0)
    ),
    "The treasure": lambda it: (it.me.treasures, it.me.keys) == (("jungle",), 0),
    "The Store": lambda it: (
        it.sold
        and named("sold", it.words) == it.sold
        and (it.income, it.me.supplies["hatchet"]) == (-3, 1)
    ),
    "The Trading Post": lambda it: (
        named("gave", it.words) == it.gave and (it.income, it.me.supplies["rope"]) == (0, 1)
    ),
    "Doubles and gifts": lambda it: (
        (it.income, it.me.supplies["map"], it.attempt.state.turns[1]) == (5, 1, 0)
    ),
    "Pay Day": lambda it: it.income == 2 and it.view.track.index("pay day") < it.me.square < 11,
    "Losing a life card": lambda it: (it.me.lives, it.me.supplies["rope"]) == (2, 1),
    "Too few keys": lambda it: (
        (it.was.lives - it.me.lives, it.me.keys, it.me.treasures, it.me.heading)
        == (1, 1, (), "out")
    ),
    "Game over": lambda it: it.me.is_out and not it.attempt.state.is_over,
    "Your chances": lambda it: (
        (it.me.place, it.me.supplies, it.view.is_my_turn) == ("cave", it.was.supplies, True)
        and it.says(f"{it.view.risk('cave').treasure:.0%}")
    ),
    "The way out": lambda it: (it.me.heading, it.income) == ("on", 5),
    "The Secret Passage": lambda it: (
        (it.me.treasures, it.me.keys) == (("cave",), 0)
        and it.made(moves.TakePassage)
        and sum(bool(space.needs) for space in it.view.trails["cave"][4:]) == 3
    ),
    "Sent inside": lambda it: (it.me.heading, it.me.keys) == ("out", 0),
    "The Treasure Chest": lambda it: (
        (it.view.track[it.me.square], it.income, it.me.keys) == ("provision store", -3, 2)
    ),
    "Cards to keep": lambda it: (
        (it.me.place, it.me.treasures, it.me.cards) == ("cave", ("cave",), ())
        and it.says("still get your roll") == (moves.Roll() in it.view.legal_moves())
    ),
    "The Go Directly card": lambda it: (it.me.place, it.view.under) == ("desert", ("go directly",)),
    "Saved by a card": lambda it: (
        (it.me.place, it.me.is_out) == ("jungle", False) and it.made(moves.Roll)
    ),
    "A short game, and a Jump": lambda it: (
        it.made(moves.Jump) and it.says(f"at the {it.me.place.title()}.")
    ),
    "Pay for a corner": lambda it: (
        (it.me.place, it.income) == ("desert", -10)
        and it.says("still get your roll") == (moves.Roll() in it.view.legal_moves())
    ),
    "The Time Warp": lambda it: (
        (it.me.treasures, it.me.keys, it.rival.treasures) == (("cave",), 0, ("cave",))
    ),
    "Winning": lambda it: it.attempt.state.result.winners == (0,),
    "Puzzle: ready to go": lambda it: (it.me.place, it.me.keys) == ("cave", 2),
    "Puzzle: the last dash": lambda it: (
        it.attempt.state.result.winners == (0,)
        and (it.sold.total(), it.made(moves.Travel)) == (2, [moves.Travel("ocean")])
    ),
}


def check_miss(it):
    """Its first sentence tells all that the learner did, and nothing else."""
    told = it.words.partition(". ")[0] + "."
    assert named("sold", told) == it.sold
    assert named("gave", told) == it.gave
    assert named("got", told) == Counter(move.take for move in it.made(moves.Swap))
    assert named("bought", told) == Counter(move.supply for move in it.made(moves.Buy))
    assert ("lost a life card" in told) == (it.me.lives < it.was.lives)
    assert ("out of the game" in told) == it.me.is_out
    assert ("took the passage" in told) == bool(it.made(moves.TakePassage))
    assert ("went into" in told) == bool(it.made(moves.GoIn))
    if re.search("bought nothing|swapped nothing|ended your turn", told):
        assert it.made(moves.Pass) or it.me.gold < 2
    rolls = re.findall(r"rolled (\d+)", told)
    assert len(rolls) == len(it.made(moves.Roll, moves.GoIn))
    assert not rolls or int(rolls[-1]) == sum(it.view.dice)
    for words, kind in (("jumped to", moves.Jump), ("travel to", moves.Travel)):
        corners = re.findall(rf"{words} the (\w+)", told)
        assert corners == [move.adventure.title() for move in it.made(kind)]
    cards = re.findall(r"card to reach the (\w+)", told)
    assert len(cards) == len(it.made(moves.Escape, moves.GoDirectly))
    assert not cards or cards[-1] == it.me.place.title()


def test_it_keeps_to_our_standards():
    check_our_course("treasure_quest")


def test_the_manual_lists_its_chapters():
    page = (Path(__file__).parents[4] / "docs/games/treasure_quest.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z].*?) \|", page.split("## The course")[1].split("##")[0], re.M)
    assert rows == list(dict.fromkeys(one.chapter for one in tnb.GAMES["treasure_quest"].course()))


def test_every_praise_has_its_claims_listed():
    assert [lesson.title for lesson in tnb.lessons("treasure_quest")] == list(PRAISED)


@pytest.mark.slow
@pytest.mark.parametrize("title", PRAISED)
def test_praise_and_miss_are_true_of_every_line_of_play(title):
    every = list(endings(task(title), MOST_ENDINGS))
    assert len(every) < MOST_ENDINGS
    for it in map(Ending, every):
        if it.attempt.status == "met":
            assert PRAISED[title](it), (it.attempt.moves, it.words)
        else:
            check_miss(it)
            is_cut_short = len(it.attempt.moves) == it.attempt.lesson.moves
            assert not is_cut_short or title == "A short game, and a Jump", it.attempt.moves


@pytest.mark.parametrize(
    ("title", "line", "status", "words"),
    [
        ("The Store", ["sell knife", "sell knife", "buy hatchet"], "met", "You sold 2 knives, "),
        ("The Store", ["sell key", "pass"], "missed", "You sold a key and bought nothing."),
        ("The Trading Post", ["swap key for rope"], "met", "You gave a key and got a rope."),
        ("The treasure", ["sell key", "roll"], "missed", "You sold a key, rolled 5 and lost a"),
        ("Roll and go", ["travel to cave"], "missed", "You paid to travel to the Cave."),
    ],
)
def test_a_lesson_lets_the_turn_finish_and_says_what_happened(title, line, status, words):
    attempt = played(title, *line)
    assert attempt.status == status
    assert attempt.verdict().startswith(words)
    assert attempt.state.turns[1] == 0  # no rival has moved the picture on


def test_play_now_has_the_rules_that_the_course_teaches():
    person = Person(tnb.learn("treasure_quest"))
    person.send(on="action", action=["play"])
    assert person.widget.front.match.game == task("Roll and go").position.game


def test_a_lesson_that_only_rolls_comes_after_a_prediction():
    course = tnb.TreasureQuest.course()
    rolling = [one for one in tnb.lessons("treasure_quest") if set(one.solution) == {"roll"}]
    assert rolling
    for lesson in rolling:
        before = course[course.index(lesson) - 1]
        assert isinstance(before, tnb.Question), lesson
        assert before.position == lesson.position


def test_the_engine_gives_the_answers_that_the_questions_explain():
    questions = [one for one in tnb.TreasureQuest.course() if isinstance(one, tnb.Question)]
    assert {one.title: one.right_answer for one in questions} == {
        "Where will you stop?": "jungle 11",
        "How many life cards?": "2",
        "How many must you sell?": "2",
        "What can you not get?": "A life card",
        "How much gold will you have?": "7",
        "Which roll gets you paid?": "7",
        "Count your gold": "8",
        "Who rolls next?": "You",
        "What will you lose?": "A life card",
        "How many keys will be left?": "1",
        "Which space ends your game?": "jungle 10",
        "Which challenge would hurt?": "ocean 4",
        "Where are you safest?": "Desert",
        "Where will you come out?": "square 35",
        "May you use your map?": "No",
        "Out of the Cave": "square 15",
        "Where does Escape lead?": "desert",
        "What does the card save?": "2",
        "What is left after the trip?": "3",
        "Where will you end up?": "ocean 6",
        "Have you won?": "No",
        "Which roll wins?": "5",
    }
    for one in questions:
        assert one.kind != "number" or re.search(rf"\b{one.answer}\b", one.why), one
