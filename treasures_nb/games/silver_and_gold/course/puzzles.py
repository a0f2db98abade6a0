"""Puzzles, which combine the rules."""

from collections.abc import Iterator

from treasures_nb.games._shared import Task
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.games.silver_and_gold.course.tables import LAST_TURN
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.moves import Mark
from treasures_nb.kit import State, won_alone


def tasks(chapter: Chapter) -> Iterator[Task]:
    yield from _lessons(chapter)
    yield from _questions(chapter)


def _lessons(chapter: Chapter) -> Iterator[Task]:
    yield chapter.lesson(
        "Puzzle: both maps at once",
        ["mark-pattern", "cross"],
        chapter.table(
            [35, 17], "a1 a2 b2 d2 e1 g3", pattern="corner", coins=[1], palms=[[1]], round=2, turn=3
        ),
        "Six fields are open, and the corner covers only three. Fill both maps in this one turn.",
        lambda attempt: len(attempt.view.me.full_maps) == 2,
        "Each red cross gives you another field. Leave the plain field for last.",
        ["mark a1 a2 b2", "mark d2", "mark e1", "mark g3"],
        points=[spots.EXPEDITION],
        praise="One red cross led to the next, and both maps are full. That is 22 more points!",
        advice="Start with the corner, and take every red cross before g3.",
        puzzle=True,
    )
    piles = [[36, 37, 39, 40], [41, 42, 43, 44, 24]]
    yield chapter.lesson(
        "Puzzle: the last turn",
        ["seal", "score"],
        chapter.table(
            [45, 11], "a3 b3 e2 f2", pattern="line of 2", full_maps=piles, coins=[0, 3], **LAST_TURN
        ),
        "It is the last turn, and you are 15 points behind. You can fill only one of your maps. "
        "Fill the one that wins. Then pick any new map, to end the game.",
        won_alone,
        "Look at the seals, and count your full maps of each colour.",
        ["mark e2 f2", "take 14"],
        points=[spots.sheet(0, "full")],
        praise="You win by 1 point! The gray map gave 8, and its seal 2 for each of your 4 purple "
        "maps: 16 in all.",
        advice="Count your full purple maps, and look at the gray map's seal.",
        puzzle=True,
    )


def _questions(chapter: Chapter) -> Iterator[Task]:
    two_left = chapter.table([10, 9], "c1 e3", pattern="T", turn=6)
    yield chapter.question(
        "Which field first?",
        two_left,
        "Each map has one open field, so the T fits nowhere. You can still fill both maps this "
        "turn. Click the field to cross off first.",
        max(_marks(two_left), key=lambda mark: _most_fields(two_left, mark)).fields[0],
        why="The red cross gives you an extra field, and that one fills the other map.",
        rules=["cross", "mark-single"],
    )
    chained = chapter.table([25, 9], "a1 b1 c3 d4 f1 e3", pattern="line of 2", coins=[2], turn=7)
    yield chapter.question(
        "How many fields at most?",
        chained,
        "Six fields are open, and three have red crosses. How many fields can you cross off this "
        "turn, at most?",
        max(_most_fields(chained, mark) for mark in _marks(chained)),
        why="The line covers 2 fields, and each of the three red crosses gives one more: 5 in all.",
        rules=["cross"],
    )


def _marks(state: State) -> list[Mark]:
    return [move for move in state.legal_moves() if isinstance(move, Mark)]


def _most_fields(state: State, mark: Mark) -> int:
    """How many fields a turn can cross off, from `mark` on."""
    later = state.after(mark)
    extra = _marks(later) if later.raw.owed else []
    return len(mark.fields) + max((_most_fields(later, one) for one in extra), default=0)
