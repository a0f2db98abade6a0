"""The Store, selling, and the Trading Post."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, allows, did, only
from treasures_nb.games.treasure_quest.course.chapter import Chapter
from treasures_nb.games.treasure_quest.course.retelling import given


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    yield chapter.lesson(
        "The Store",
        ["provision-store", "sell"],
        at(places=["provision store"], step="provision store", gold=[2], supplies=[["knife"] * 2]),
        "The Store sells any one supply or key for 3 gold. You have only 2 gold, but you may "
        "sell your things for 1 gold each. Click Sell and a knife, then buy the hatchet.",
        did("gained", "hatchet"),
        "Your knives are in the row under your name. The hatchet is the fourth thing in the tray.",
        ["sell knife", "buy hatchet"],
        points=["sell", "knife 0", "shelf hatchet"],
        praise=lambda attempt: (
            f"You sold {given(attempt, 'sell')}, and paid 3 gold for the hatchet. You may sell "
            "on any space, not just at the Store."
        ),
        advice="Sell something to make 3 gold, then click the hatchet in the green tray.",
    )
    yield chapter.lesson(
        "The Trading Post",
        ["trading-post"],
        at(places=["trading post"], step="trading post", gold=[2], supplies=[["knife"] * 3]),
        "At the Trading Post, marked “Trade”, you may swap one supply or key for another. It is "
        "free. Click a knife under your name, then click the rope in the green tray.",
        did("gained", "rope"),
        "The rope appears in the green tray once you have clicked a knife.",
        ["swap knife for rope"],
        points=["knife 0", "square 16"],
        praise=lambda attempt: (
            f"You gave {given(attempt, 'trading-post')} and got a rope. You get one swap each "
            "visit. Life cards are never swapped or bought."
        ),
        advice="Click a knife, then the rope. It is the first thing in the green tray.",
    )
    poor = at(places=["provision store"], step="provision store", gold=[1], supplies=[["pick"] * 3])
    yield chapter.question(
        "How many must you sell?",
        poor,
        "You are at the Store with 1 gold, and you want a key. How many picks must you sell first?",
        min(sold for sold in range(4) if allows(poor, *["sell pick"] * sold, "buy key")),
        why="The Store asks 3 gold. You have 1, and 2 picks bring 2 more.",
        marks=[Ring("gold 0")],
        rules=["provision-store", "sell"],
    )
    trading = at(places=["trading post"], step="trading post", gold=[2], supplies=[["arrows"]])
    wishes = {"A key": "key", "A life card": "life", "A map": "map"}
    yield chapter.question(
        "What can you not get?",
        trading,
        "You are at the Trading Post, with arrows to swap. Which of these can you not get?",
        only(wish for wish in wishes if not allows(trading, f"swap arrows for {wishes[wish]}")),
        choices=list(wishes),
        why="You may swap for any supply or a key, but never for a life card.",
        marks=[Ring("square 16"), Ring("arrows 0")],
        rules=["trading-post"],
    )
