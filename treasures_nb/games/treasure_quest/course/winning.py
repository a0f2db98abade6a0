"""The end of the game, and the puzzles."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, after
from treasures_nb.games.treasure_quest.course.chapter import Chapter, lowest_roll
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, TREASURE_KEYS
from treasures_nb.kit import Attempt, won_alone


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    yield chapter.lesson(
        "Winning",
        ["win"],
        at(places=["square 23"], step="go directly", treasures=[ADVENTURES], keys=[0], gold=[1, 1]),
        "You have all four treasures! To win, you must now roll past Pay Day. You have stopped "
        "on a Jump, and your next roll will be a 4. Jump to the best corner, then roll.",
        won_alone,
        "You move clockwise. Which corner comes just before Pay Day?",
        ["jump to ocean", "roll"],
        turns=2,
        script=["roll", "dice 4 5", "dice 1 3"],
        points=["pay day"],
        praise="You win as you pass Pay Day. Stopping right on it, or jumping past it, would not "
        "be enough.",
        advice="Only the Ocean corner is near enough to Pay Day.",
    )
    yield chapter.lesson(
        "Puzzle: ready to go",
        ["trading-post", "kept-cards"],
        at(
            places=["trading post"],
            step="trading post",
            keys=[1],
            gold=[0],
            supplies=[["knife"]],
            cards=[["go directly"]],
            treasures=[["ocean", "desert", "jungle"]],
        ),
        "You need one more treasure, and you have just stopped at the Trading Post. End this turn "
        "on that treasure's corner, with enough keys to pay for it.",
        _is_ready_for_the_cave,
        "A treasure costs 2 keys. Swap first, and play your card afterwards.",
        ["swap knife for key", "go directly to cave"],
        praise="You have 2 keys, and the Cave is in front of you.",
        advice="You must end on the Cave corner with 2 keys. Swap before you play the card.",
        puzzle=True,
    )
    yield chapter.lesson(
        "Puzzle: the last dash",
        ["sell", "buy-corner", "win"],
        at(
            places=["square 14", "square 41"],
            treasures=[ADVENTURES, ADVENTURES],
            gold=[8, 0],
            keys=[0, 0],
            supplies=[["rope", "arrows"]],
        ),
        "You both have all four treasures, and your rival is near Pay Day. Your next roll will be "
        "a 5. Win on this turn.",
        won_alone,
        "A corner costs 10 gold, and you have 8. Which corner is just before Pay Day?",
        ["sell rope", "sell arrows", "travel to ocean", "roll"],
        script=["dice 2 3"],
        praise="You sold two things, paid for the Ocean corner, and rolled past Pay Day. You win!",
        advice="Sell first, then travel to the corner before Pay Day, then roll.",
        stop_at=(),
        puzzle=True,
    )
    close = at(places=["square 42"], treasures=[ADVENTURES], keys=[0], gold=[3])
    yield chapter.question(
        "Have you won?",
        close,
        "You have all four treasures, and you will roll 2 and 3. Does that roll win the game?",
        after(close, "roll", "dice 2 3").is_over,
        why="5 steps stop you right on Pay Day. You win when you roll past it.",
        marks=[Ring("square 42"), Ring("pay day")],
        rules=["win"],
    )
    swimming = at(places=["ocean 1"], treasures=[ADVENTURES], keys=[0], gold=[3])
    yield chapter.question(
        "Which roll wins?",
        swimming,
        "You are walking out of the Ocean with all four treasures. What is the lowest roll of "
        "the die that wins now?",
        lowest_roll(swimming, "win"),
        why="1 step to the corner, 3 to Pay Day, and 1 more to pass it: 5 in all.",
        marks=[Ring("ocean 1"), Ring("pay day")],
        rules=["win", "exit"],
    )


def _is_ready_for_the_cave(attempt: Attempt) -> bool:
    return bool(attempt.view.me.place == "cave" and attempt.view.me.keys >= TREASURE_KEYS)
