"""What each lesson says is checked against the game, on every line of play."""

import re
from collections import Counter

import pytest

import treasures_nb as tnb
from tests.games.courses import check_our_course, check_verdict
from treasures_nb.core.teaching.attempt import solved
from treasures_nb.core.teaching.rehearsal import lines
from treasures_nb.games.nobeard import Exchange, Lay, LayGoal

LESSONS = {lesson.title: lesson for lesson in tnb.lessons("nobeard")}


class Line:
    """A finished attempt, read from its moves and views."""

    def __init__(self, attempt):
        self.moves, self.start, self.end = attempt.moves, attempt.first_view, attempt.view
        self.winners = attempt.state.result.winners if attempt.state.is_over else None
        first = len(attempt.match.moves) - attempt.match.moves[::-1].index(self.moves[0])
        self.laid = attempt.match.states[first].view(0)
        self.added = Counter(self.laid.counts) - Counter(self.start.counts)

    @property
    def goal_spots(self):
        return self.laid.rules.goal_moves(self.laid.raw.chart, "groves and rivers")

    @property
    def standings(self):
        """For each seat: how many symbols it lacks, and the sum of its two."""
        return self.end.rules.standings(self.end.raw)

    def is_a(self, *kinds):
        return tuple(map(type, self.moves)) == kinds


def symbols_in(words):
    found = re.findall(r"(a|\d) (grove|river|mountain)", words)
    return Counter({f"{noun}s": 1 if count == "a" else int(count) for count, noun in found})


# Sentences that change with the line of play, and what makes each of them true.
SENTENCES = {
    r"Your card added (.+?)\.": lambda line, words: line.added == symbols_in(words),
    r"shows (\d+) groves and (\d+) rivers": lambda line, groves, rivers: (
        (line.end.counts["groves"], line.end.counts["rivers"]) == (int(groves), int(rivers))
    ),
    r"did not fill the ringed gap": lambda line: (0, 2) not in line.end.map,
    r"That was a map card": lambda line: line.is_a(Lay),
    r"closer, and wins": lambda line: (
        line.winners == (1,) and line.standings[1] < line.standings[0]
    ),
    r"You made a spot, but": lambda line: line.goal_spots and line.is_a(Lay, Lay),
    r"made no spot": lambda line: not line.goal_spots,
    r"they won first": lambda line: line.winners == (1,) and line.end.treasure,
    r"You needed a grove": lambda line: line.end.counts["groves"] == 19,
}

# What each lesson teaches, and its praise claims. Just the lines that do it may pass.
TAUGHT = {
    "Cover two symbols": lambda line: line.is_a(Lay) and line.added.total() <= 2,
    "Turn a card": lambda line: line.moves[0].face not in line.start.hand,
    "One wrong symbol spoils it": lambda line: (
        (0, 2) in line.end.map
        and line.moves[0].face.count("m") == 3
        and sorted(card.count("m") for card in line.start.hand) == [2, 3]
    ),
    "Your secret goal": lambda line: (
        line.start.goal == {"groves": 20, "rivers": 10} and line.added == {"groves": 2}
    ),
    "Lay one, draw one": lambda line: len(line.end.hand) == 4 and line.end.to_move == 1,
    "X marks the spot": lambda line: line.is_a(LayGoal) and line.winners == (0,),
    "Only new symbols count": lambda line: set(line.end.counts.values()) == {2},
    "Not yet!": lambda line: (
        line.start.lacking == {"groves": 1, "rivers": 0} and line.goal_spots and line.end.to_move
    ),
    "When nothing fits": lambda line: (
        sorted(line.end.under) == sorted(line.start.hand) and len(line.end.hand) == 4
    ),
    "Stuck with no deck": lambda line: line.is_a(Exchange) and line.end.hand == line.start.hand,
    "A dead end": lambda line: line.winners == (0,) and [*dict(line.standings)] == [3, 4],
    "A tie": lambda line: line.winners == (0,) and line.standings == [(3, 34), (3, 33)],
    "Make room for the X": lambda line: line.is_a(Lay, LayGoal) and line.winners == (0,),
    "Do not help your rival": lambda line: (
        (line.end.counts["groves"], line.end.counts["mountains"]) == (20, 9) and line.goal_spots
    ),
}


def test_the_titles_stay_since_progress_is_kept_by_them():
    assert LESSONS.keys() == TAUGHT.keys()


@pytest.mark.parametrize("title", LESSONS)
def test_a_lesson_passes_just_when_it_is_learnt_and_says_what_happened(title):
    for attempt in lines(LESSONS[title]):
        check_verdict(attempt, Line(attempt), TAUGHT[title], SENTENCES)


@pytest.mark.parametrize(
    ("title", "lacking"),
    [("A dead end", [5, 4]), ("A tie", [5, 3]), ("Do not help your rival", [1, 2])],
)
def test_a_text_says_how_short_the_rival_is(title, lacking):
    position = LESSONS[title].position
    assert [sum(position.view(seat).lacking.values()) for seat in (0, 1)] == lacking


@pytest.mark.parametrize("title", LESSONS)
def test_no_lesson_is_a_search_for_a_needle(title):
    attempts = list(lines(LESSONS[title]))
    good = {attempt.moves[0] for attempt in attempts if attempt.status == "met"}
    assert 5 * len(good) >= len({attempt.moves[0] for attempt in attempts})
    assert not solved(LESSONS[title]).refusals


def test_each_card_of_the_first_lesson_fits_without_turning():
    position = LESSONS["Cover two symbols"].position
    assert set(position.view(0).hand) <= {lay.face for lay in position.legal_moves()}


def test_the_hand_that_explains_dark_cards_has_one():
    picture = LESSONS["Lay one, draw one"].position.view(0).svg()
    assert picture.count(">no spot<") == 1


def test_the_course_keeps_to_our_standards():
    check_our_course("nobeard")
