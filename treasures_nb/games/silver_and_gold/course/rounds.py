"""The flag, the rounds, and where new maps come from."""

from collections.abc import Iterator
from itertools import chain

from treasures_nb.games._shared import Ring, Task, after
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.games.silver_and_gold.course.tables import marked
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.kit import Game, State


def tasks(chapter: Chapter) -> Iterator[Task]:
    yield from _lessons(chapter)
    yield from _questions(chapter)


def _lessons(chapter: Chapter) -> Iterator[Task]:
    yield chapter.lesson(
        "Turns and rounds",
        ["reveal", "rounds", "start-player"],
        marked(
            chapter.game(3),
            "",
            maps=[[1, 10]],
            to_move=0,
            full_maps=[[12, 24], [13, 25], [4, 36]],
            coins=[3, 3, 2],
            pattern="T",
            round=2,
            turn=7,
        ),
        "A game has 4 rounds of 7 turns. The player with the red flag goes first, and the flag "
        "moves on after each turn. Your rivals are done. Cross off the T, and watch the flag.",
        "reveal",
        "The T fits on b2, a3, b3 and c3.",
        ["mark a3 b2 b3 c3"],
        script=["reveal corner"],
        points=[spots.ROUND, spots.sheet(1, "name")],
        praise="Round 3 has begun, and Rival 2 has the flag. Each round shuffles all 8 expedition "
        "cards and uses 7. You may not look back at used ones.",
        advice="Cross off your fields to end the turn.",
    )
    yield chapter.lesson(
        "When the deck runs out",
        ["empty-deck"],
        _no_deck(chapter.game(4)),
        "Late in a big game, the deck can run out. You just play on. Fill your left map, then "
        "pick a new one from the display.",
        "empty-deck",
        "Cross off a3 and a4. Then click a map in the top row.",
        ["mark a3 a4", "take 14"],
        points=[spots.DECK],
        praise="Only 3 maps are left in the display, with no deck to refill it. When those are "
        "gone too, nobody gets a new map.",
        advice="The left map needs both of its open fields in one go.",
    )


def _no_deck(game: Game) -> State:
    """Four players, who have filled every map that is not on the table."""
    display = [3, 14, 27, 38]
    maps = [[10, 1], [15, 16], [2, 28], [4, 17]]
    in_play = {*display, *chain(*maps)}
    filled = [number for number in range(1, len(game.pack.maps) + 1) if number not in in_play]
    return marked(
        game,
        "a3 a4",
        maps=maps,
        display=display,
        full_maps=[filled[seat::4] for seat in range(4)],
        pattern="line of 2",
        coins=[7, 9, 6, 8],
        trophies=[[5], [6, 2], [3], [4, 1]],
        round=4,
        turn=5,
        to_move=0,
    )


def _questions(chapter: Chapter) -> Iterator[Task]:
    both = chapter.table([4, 10], "b2 c2 f1", pattern="line of 2", turn=6)
    yield chapter.question(
        "Two new maps",
        both,
        "You fill both maps in one turn, so you pick twice. The display is refilled only after "
        "both picks. You take one map from it. How many are left there for your second pick?",
        len(after(both, "mark b2 c2", "mark f1", "take 27").view(0).display),
        why="It had 4 maps and you took one, so 3 are left. You may also take the deck's top map.",
        marks=[Ring(spots.DISPLAY)],
        rules=["complete-map"],
    )
    square = chapter.table([6, 21], pattern="square", display=[2, 13, 26, 37])
    view = square.view(0)
    yield chapter.question(
        "Can it come again?",
        square,
        "The 8 expedition cards are a line of 2, two lines of 3, two corners, a square, a T and "
        "an L. Can this turn's pattern come again in this round?",
        view.pattern in view.patterns_left,
        why="There is only one square, and the cards are not shuffled again until the next round.",
        marks=[Ring(spots.EXPEDITION)],
        rules=["rounds"],
    )
