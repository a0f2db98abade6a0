"""What each lesson says is checked against the game, on every line of play."""

import re
from functools import cached_property

import pytest

import treasures_nb as tnb
from tests.games.courses import check_our_course, check_verdict
from treasures_nb import testing
from treasures_nb.core.teaching.attempt import solved
from treasures_nb.core.teaching.rehearsal import lines
from treasures_nb.games.keepsakes import Discard, Draw, Take, Trade, Travel

LESSONS = {lesson.title: lesson for lesson in tnb.lessons("keepsakes")}
SHOPS = {f"the {shop.title}": shop.name for shop in tnb.Keepsakes().pack.shops}


class Line:
    """A finished attempt, read from its moves, events and views."""

    def __init__(self, attempt):
        self.moves, self.events = attempt.moves, attempt.events
        self.start, self.end, self.state = attempt.first_view, attempt.view, attempt.state
        self.position = attempt.lesson.position

    @cached_property
    def arrived(self):
        return self.position.after(self.moves[0]).view(0)

    @property
    def steps(self):
        return self.told("travel")[0].amount

    @property
    def keepsakes(self):
        return self.end.collected[0] - self.start.collected[0]

    @property
    def greens(self):
        return sum(card.startswith("green") for card in self.end.hand)

    @property
    def won(self):
        return self.state.is_over and self.state.result.winners == (0,)

    def made(self, kind):
        return [move for move in self.moves if isinstance(move, kind)]

    def told(self, rule, kind=None):
        return [one for one in self.events if one.rule == rule and kind in (None, one.kind)]

    def paid(self, rule):
        return self.told(rule, "paid")[0].thing

    def went_to(self, words):
        place = self.arrived.place
        kind = self.end.spaces[place].replace("action", "star")
        return SHOPS.get(words) == place or words in (place.title(), *spaces_of(kind))

    def walked(self, cards, steps, to):
        return self.moves[0] == Travel(cards.split(), to) and self.steps == steps


def spaces_of(kind):
    return f"a {kind} space", f"an {kind} space"


def cards_in(words):
    return tuple(words.split()[0] + number for number in re.findall(r"\d", words))


# Sentences that change with the line of play, and what makes each of them true.
SENTENCES = {
    r"You are ([A-Z]\w+) the": lambda line, name: line.end.characters[0] == name.lower(),
    r"You played (.+?), and walked to (.+?)\.": lambda line, cards, place: (
        line.moves[0].cards == cards_in(cards) and line.went_to(place)
    ),
    r"You went to (.+?), which is not a shop": lambda line, place: (
        line.went_to(place) and line.end.place not in line.end.shops
    ),
    r"In (.+?) you were (\d) cards? short": lambda line, shop, short: (
        line.end.place == SHOPS[shop] and line.end.missing(SHOPS[shop]) == int(short) > 0
    ),
    r"You could pay in (.+?), but you drew": lambda line, shop: (
        line.went_to(shop) and not line.arrived.missing(SHOPS[shop]) and line.made(Draw | Take)
    ),
    r"You paid (\d) cards in (.+?)\.": lambda line, cards, shop: (
        len(line.made(Trade)[0].cards) == int(cards) and 0 not in line.end.shops[SHOPS[shop]]
    ),
    r"You took the face-up (\w+ \d)": lambda line, card: Take(*cards_in(card)) in line.moves,
    r"drew 2 cards from the deck": lambda line: line.told("draw", "chose")[0].amount == 2,
    r"You drew, and that ended your turn": lambda line: line.made(Draw | Take) and line.end.to_move,
    r"You discarded the (\w+ \d)": lambda line, card: Discard(*cards_in(card)) in line.moves,
    r"You discarded (\d) cards?\.": lambda line, first: len(line.made(Discard)) == int(first) + 1,
    r"You moved (.+) keepsake to (.+?)\.": lambda line, whose, shop: (
        line.end.shops[SHOPS[shop]].count(int(whose != "your")) == 2
    ),
    r"You got the keepsake": lambda line: line.keepsakes == 1,
    r"used up the green 4": lambda line: line.moves[0].cards == ("green4",),
    r"The green 4 would take you there": lambda line: (
        "green4" in line.arrived.hand and line.end.distance(line.arrived.place, "home") == 4
    ),
    r"A green card paid the gray oval": lambda line: "green" in line.paid("wild"),
    r"only 3 (?:left|green)": lambda line: line.greens == 3,
    r"That was only 1 card": lambda line: len(line.moves[0].cards) == 1,
    r"Only a star gives": lambda line: line.end.spaces[line.end.place] != "action",
    r"That made only 12": lambda line: len(line.end.hand) == 12 and not line.made(Discard),
}

# What each lesson teaches, and its praise claims. Just the lines that do it may pass.
TAUGHT = {
    "Welcome to town": lambda line: (
        (len(line.end.hand), line.end.place) == (6, "home")
        and all(0 in owners for owners in line.end.shops.values())
    ),
    "Add up and walk": lambda line: line.moves[0].cards == ("green1", "green3") and line.steps == 4,
    "A whole turn": lambda line: line.made(Travel) and line.made(Draw | Take) and line.end.to_move,
    "Trade for a keepsake": lambda line: line.keepsakes == 1 and line.end.step == "draw",
    "Stars": lambda line: line.told("action", "revealed") and line.end.shops != line.start.shops,
    "Home at last": lambda line: line.walked("green1 green2", 3, "home") and line.won,
    "Use every step": lambda line: line.walked("orange1 orange2", 3, "41"),
    "No turning back": lambda line: line.walked("red2 red4", 6, "56"),
    "Excuse me": lambda line: (
        line.walked("blue1 blue2", 3, "51") and line.end.places[1] in line.events[0].places
    ),
    "Into a shop": lambda line: line.end.place == "books" and line.told("shop")[0].amount == 2,
    "Nowhere to go": lambda line: line.told("turn", "passed") and len(line.end.hand) == 2,
    "Choose how to pay": lambda line: (
        line.keepsakes == 1 and line.paid("wild") == "red5" and line.greens == 4
    ),
    "Four of one colour": lambda line: (
        line.keepsakes == 1 and line.paid("four-of-a-kind") == "red1 red2 red3 red5"
    ),
    "The advanced game": lambda line: (
        [len(view.shops["pets"]) for view in (line.start, line.end)] == [3, 2]
        and [len(view.prices["pets"]) for view in (line.start, line.end)] == [6, 5]
    ),
    "Pick your card": lambda line: line.made(Take) and (line.greens, len(line.end.row)) == (4, 5),
    "The colour bonus": lambda line: (
        line.told("bonus") and line.moves[0].colour == line.end.spaces[line.end.place] == "green"
    ),
    "An empty deck": lambda line: (
        [one.kind for one in line.events[1:] if one.rule != "reshuffle"] == ["drew", "drew"]
        and line.events[2].rule == "reshuffle"
    ),
    "Too many cards": lambda line: (
        [type(move) for move in line.moves] == [Draw, Discard] and len(line.end.hand) == 12
    ),
    "A bonus with a full hand": lambda line: (
        [one.rule for one in line.events if one.rule != "draw"][-3:]
        == ["hand-limit", "bonus", "hand-limit"]
        and len(line.end.hand) == 12
    ),
    "Extra cards": lambda line: len(line.told("action", "drew")) == 3 and line.made(Draw | Take),
    "Sent to a shop": lambda line: line.keepsakes == 1 and line.arrived.hand == line.start.hand,
    "Swap places": lambda line: (
        line.keepsakes == 1
        and line.end.places == ("paints", "flowers", line.start.place)
        and line.end.characters[2] == "milo"
        and not line.told("action", "revealed")
    ),
    "Puzzle: go shopping": lambda line: line.keepsakes == 1,
    "Puzzle: win in two turns": lambda line: (
        line.won
        and line.arrived.place == "toys"
        and [len(move.cards) for move in line.made(Travel | Trade)] == [1, 4, 1]
    ),
}


def test_the_titles_stay_since_progress_is_kept_by_them():
    assert LESSONS.keys() == TAUGHT.keys()


@pytest.mark.parametrize("title", LESSONS)
def test_a_lesson_passes_just_when_it_is_learnt_and_says_what_happened(title):
    for attempt in lines(LESSONS[title]):
        check_verdict(attempt, Line(attempt), TAUGHT[title], SENTENCES)


@pytest.mark.parametrize(
    ("title", "place", "steps"),
    [
        ("Home at last", "home", 3),
        ("Stars", "8", 3),
        ("Use every step", "41", 3),
        ("No turning back", "56", 1),
        ("Excuse me", "51", 3),
        ("Into a shop", "books", 3),
        ("Extra cards", "8", 2),
    ],
)
def test_the_steps_that_a_lesson_counts(title, place, steps):
    view = LESSONS[title].position.view(0)
    assert view.distance(view.place, place) == steps


@pytest.mark.slow
def test_the_payment_that_the_board_suggests_is_not_the_lessons_answer():
    board = tnb.learn(LESSONS["Choose how to pay"])
    testing.click(board, "trade")
    assert board.attempt.status == "missed"


def test_no_lesson_asks_for_an_illegal_move():
    assert not any(solved(lesson).refusals for lesson in LESSONS.values())


def test_the_course_keeps_to_our_standards():
    check_our_course("keepsakes")
