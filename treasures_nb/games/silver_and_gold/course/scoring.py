"""Seals, the final score, and ties."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.games.silver_and_gold.course.tables import LAST_TURN, field
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.kit import won_alone

_TOTALS = (spots.sheet(0, "total"), spots.sheet(1, "total"))


def tasks(chapter: Chapter) -> Iterator[Task]:
    yield from _lessons(chapter)
    yield from _questions(chapter)


def _lessons(chapter: Chapter) -> Iterator[Task]:
    table = chapter.table
    yield chapter.lesson(
        "Seals",
        ["seal"],
        table([22, 1], "c2 d2", pattern="line of 2", full_maps=[[24, 25]], round=2, turn=5),
        "Your green map has an orange seal, marked +2. Once that map is full, the seal pays 2 "
        "points for each full orange map of yours. You have two, so fill the green map.",
        did("gained", "seal"),
        "Cross off c2 and d2.",
        ["mark c2 d2"],
        points=[spots.seal(22), spots.sheet(0, "full")],
        praise="You got 10 points for the map, and 4 for the seal. It will pay for orange maps "
        "that you fill later, too.",
        advice="A seal pays nothing until its own map is full. Cross off c2 and d2.",
    )
    yield chapter.lesson(
        "Adding up",
        ["score"],
        table(
            [8, 1],
            pattern="line of 2",
            display=[6, 14, 19, 38],
            full_maps=[[24], [25]],
            coins=[1, 3],
            **LAST_TURN,
        ),
        "Your score is your coins, trophies, palms, full maps and seals, added up. A map that "
        "is not full adds nothing. It is the last turn, and you are 2 points behind. Find a way "
        "to win.",
        won_alone,
        "You cannot fill a map. Which is worth more now: your coin or your palm?",
        ["mark a1 a2"],
        points=_TOTALS,
        praise="Your palm scored 3 points, so you win by 16 to 15.",
        advice="You need 3 points. Count the palms in the display.",
    )
    yield chapter.lesson(
        "Who wins?",
        ["tie", "score"],
        table(
            [1, 10],
            "a3 b3",
            pattern="line of 2",
            full_maps=[[24, 25], [12, 13, 26]],
            coins=[1, 1],
            **LAST_TURN,
        ),
        "If the points are level at the end, whoever has more full gray maps wins. Fill your "
        "gray map on the left to catch up. Then pick any new map, to end the game.",
        won_alone,
        "Cross off a3 and b3. Then click any card in the top row.",
        ["mark a3 b3", "take 14"],
        points=[*_TOTALS, field("a3"), field("b3")],
        praise="You have 33 points each, and your gray map wins the tie. If gray is level too, "
        "count green, then orange, then purple.",
        advice="Only a full map scores. Cross off a3 and b3.",
    )


def _questions(chapter: Chapter) -> Iterator[Task]:
    sealed = chapter.table(
        [11, 2], "d1 d2", pattern="line of 2", full_maps=[[36, 37, 12]], round=3, turn=4
    )
    before, later = (state.view(0).me.score.total for state in (sealed, sealed.after("mark d1 d2")))
    yield chapter.question(
        "A map with a seal",
        sealed,
        "You fill your left map. Look at its points, its seal and your full maps. How many "
        "points do you gain in all?",
        later - before,
        why="The map gives 8. Its seal gives 2 for each of your 2 purple maps. 8 + 4 = 12.",
        marks=[Ring(spots.seal(11)), Ring(spots.sheet(0, "full"))],
        rules=["seal"],
    )
    level = chapter.table(
        [10, 1], pattern="T", full_maps=[[2, 24, 25], [4, 12, 36]], coins=[2, 2], **LAST_TURN
    )
    result = level.after("mark a4").result
    assert result is not None
    endings = {"You": (0,), "Your rival": (1,), "You share the win": (0, 1)}
    yield chapter.question(
        "Who wins this tie?",
        level,
        "Your last field scores nothing, so the game ends level. Look at the ringed counts of "
        "full maps. Who wins?",
        only(ending for ending in endings if endings[ending] == result.winners),
        choices=list(endings),
        why="You have 1 gray map each, so green decides. Your rival has 1, and you have none.",
        marks=[Ring(spots.sheet(seat, "full")) for seat in (0, 1)],
        rules=["tie"],
    )
