"""Coins, trophies, palms, and chains of red crosses."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.games.silver_and_gold.course.retelling import red_crosses
from treasures_nb.games.silver_and_gold.course.tables import field
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.kit import Attempt


def tasks(chapter: Chapter) -> Iterator[Task]:
    yield from _lessons(chapter)
    yield from _questions(chapter)


def _lessons(chapter: Chapter) -> Iterator[Task]:
    table = chapter.table
    yield chapter.lesson(
        "Coins",
        ["coin"],
        table([2, 1], pattern="square"),
        "Each coin that you cross off is worth 1 point, even if its map is never full. Cross "
        "off a coin.",
        did("gained", "coin"),
        "The square fits on c2, d2, c3 and d3.",
        ["mark c2 c3 d2 d3"],
        points=[(field("c2"), spots.coin_box(0, 0))],
        praise="The coin fills one of your 12 coin circles. When all are full, more coins do "
        "nothing.",
        advice="Cover a gold coin.",
    )
    yield chapter.lesson(
        "Trophies",
        ["trophy"],
        table([2, 1], pattern="corner", coins=[3, 4], turn=2),
        "A full row of 4 coins wins the best trophy that is left. Your rival has just filled a "
        "row. Fill yours too, and see who gets which trophy.",
        did("gained", "trophy"),
        "You have 3 coins. Cover one more, at c2 or h3.",
        ["mark c2 c3 d2"],
        points=[spots.TROPHIES, spots.sheet(0, "coins"), spots.sheet(1, "coins")],
        praise="Your rival went first this turn and got the 6, so you got the 5. Each of your 3 "
        "rows can win a trophy.",
        advice="Your row needs one more coin.",
    )
    yield chapter.lesson(
        "Palms",
        ["palm"],
        table([8, 1], pattern="line of 2", display=[6, 14, 19, 38]),
        "A palm scores 1 point, plus 1 for each palm in the display at the top. Count the palms "
        "there, then cross off yours.",
        did("gained", "palm"),
        "Your palm is at a2.",
        ["mark a1 a2"],
        points=[spots.card(6), spots.card(19), field("a2")],
        praise="You scored 3 points: 1 for your palm and 2 for those in the display. Only your "
        "first 4 palms score.",
        advice="Cover your palm at a2.",
    )
    yield chapter.lesson(
        "One cross after another",
        ["cross"],
        table([35, 1], pattern="line of 3"),
        "A symbol on an extra field counts too, so one red cross can lead to another. Cover one "
        "red cross with the line. Take the other as your extra field, then take one more.",
        _follows_both_crosses,
        "Cross off a1, a2 and a3. Then d2, and then any field.",
        ["mark a1 a2 a3", "mark d2", "mark f2"],
        points=[field("a2"), field("d2")],
        praise=red_crosses,
        advice="Cover a2 or d2 first, and use the extra field for the other one.",
    )


def _follows_both_crosses(attempt: Attempt) -> bool:
    return not attempt.view.me.maps[0].crosses and not attempt.view.owed


def _questions(chapter: Chapter) -> Iterator[Task]:
    palms = chapter.table([7, 17], pattern="corner", display=[3, 14, 29, 38])
    yield chapter.question(
        "What is this palm worth?",
        palms,
        "You cross off the ringed palm. How many points does it score?",
        palms.after("mark c4").view(0).me.score.palms,
        why="1 for your palm, and 1 for the palm in the display: 2 in all. The palm on your other "
        "map does not count.",
        marks=[Ring("c4")],
        rules=["palm"],
    )
    rich = chapter.table([7, 2], pattern="T", coins=[3, 1], turn=6)
    fields = [name for one in rich.view(0).me.maps for name in one.open]
    yield chapter.question(
        "The best single field",
        rich,
        "You will cross off just one field. Look at your coins. Click the field that scores the "
        "most points this turn.",
        max(fields, key=lambda name: rich.after(f"mark {name}").view(0).me.score.total),
        why="The coin is your fourth, so it scores 1 and wins the trophy worth 6. The palm would "
        "score only 1.",
        rules=["coin", "trophy"],
    )
