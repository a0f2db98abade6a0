"""Games in which nobody finds the treasure."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only
from treasures_nb.games.nobeard.course import deeds
from treasures_nb.games.nobeard.course.tables import LATE, lays_over, ringed, seen, table
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.kit import Game, Lesson, Question, State, won_alone

_CHAPTER = "Dead ends"
_TWO_GROVES = "Turn the card twice, and lay its mountains on 2 mountains at the bottom of the map."


def dead_ends(game: Game) -> Iterator[Task]:
    yield Lesson(
        "A dead end",
        ["dead-end"],
        _last_card(game, "gg/mm", "mountains and rivers"),
        "If no card is left that fits, whoever is closest to their goal wins. You need 5 more "
        "groves, and your rival needs only 4 mountains. Lay the last card so that you are closer.",
        won_alone,
        _TWO_GROVES,
        ["lay mm/gg at 1, 5"],
        marks=[Ring(spots.GOAL)],
        praise="Your 2 groves leave you 3 short. Your rival is 4 short, so you win!",
        miss=deeds.addition_and("Your rival is closer, and wins. Add 2 groves instead."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "A tie",
        ["dead-end"],
        _last_card(game, "gg/mm", "rivers and mountains"),
        "This rival is 3 rivers short, and you are 5 groves short. Lay the last card so that you "
        "are both 3 short. Then see how a tie is settled.",
        won_alone,
        _TWO_GROVES,
        ["lay mm/gg at 1, 5"],
        marks=[Ring(spots.GOAL)],
        praise="In a tie, add up the two symbols of each goal. Your groves and rivers make 34. "
        "Your rival's rivers and mountains make 33. You win! Equal sums share the win.",
        miss=deeds.addition_and("Your rival is still closer, and wins. Add 2 groves instead."),
        chapter=_CHAPTER,
    )

    last = _last_card(game, "gm/rg", "mountains and rivers")
    lay = only(lays_over(last, (4, 0), (5, 0)))
    yield Question(
        "How far short?",
        last,
        "You lay the last card on the 2 ringed symbols, and the game ends. How many symbols short "
        "of your goal are you then?",
        sum(seen(last.after(lay)).lacking.values()),
        why="The card adds a grove and a mountain. That makes 16 groves, which is 4 short of 20. "
        "You have enough rivers.",
        marks=ringed((4, 0), (5, 0)),
        rules=["dead-end"],
        hint="Which 2 of the card's symbols land on the sea?",
        chapter=_CHAPTER,
    )
    level = _last_card(game, "gg/rm", "rivers and groves")
    lay = only(lays_over(level, (2, 5), (3, 5)))
    result = level.after(lay).result
    assert result is not None
    choices: dict[tuple[int, ...], str] = {
        (0,): "You",
        (1,): "Your rival",
        (0, 1): "You share the win",
    }
    yield Question(
        "Level in every way",
        level,
        "The last card adds 2 groves, which makes 17 groves and 17 rivers. Your rival wants 20 "
        "rivers and 10 groves. Who wins?",
        choices[result.winners],
        list(choices.values()),
        why="You are both 3 short, and you both add up groves and rivers, which make 34. When that "
        "ties too, the win is shared.",
        marks=ringed((2, 5), (3, 5)),
        rules=["dead-end"],
        hint="How far short is each of you? Then add up the two symbols of each goal.",
        chapter=_CHAPTER,
    )


def _last_card(game: Game, card: str, rival: str) -> State:
    return table(game, LATE, "", rival, hands=[[card], []], deck=[])
