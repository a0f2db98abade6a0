"""Turns that need a plan."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import THREE_KEEPSAKES, seen, table, trades, travels
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.moves import Travel
from treasures_nb.kit import Attempt, Game, Lesson, Question, State, won_alone

_CHAPTER = "Puzzles"


def puzzles(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Puzzle: go shopping",
        ["travel", "trade"],
        table(game, "blue1 blue2 blue3 blue5 orange1 orange2 green1", "7", "9"),
        "You can get a keepsake this very turn. Find a shop, and the cards to walk there with.",
        deeds.traded,
        "Which shop wants 4 blue cards? Walk there without using a blue one.",
        ["travel orange1 orange2 to books", "trade blue1 blue2 blue3 blue5"],
        marks=[Ring("7")],
        lost=deeds.cannot_trade,
        praise=lambda attempt: f"{deeds.the_trade(attempt)} You walked with cards you could spare.",
        miss=deeds.no_keepsake("Find a price that you can pay, and walk with your other cards."),
        puzzle=True,
        chapter=_CHAPTER,
    )
    hand = ["purple1", "purple2", "purple3", "purple4", "green4", "red1"]
    yield Lesson(
        "Puzzle: win in two turns",
        ["four-of-a-kind", "win"],
        table(game, "", "5", hands=[hand, []], trunks=[THREE_KEEPSAKES]),
        "You have 3 keepsakes. Get the last one this turn, and be Home on your next turn.",
        won_alone,
        "The Toy Shop is 4 steps from Home. Which card must you save for that walk?",
        [
            "travel red1 to toys",
            "trade purple1 purple2 purple3 purple4",
            "draw",
            "travel green4 to home",
        ],
        script=["deal blue1", "deal orange1"],
        marks=[Ring(facts.trunk(0))],
        lost=lambda attempt: deeds.cannot_trade(attempt) and not deeds.traded(attempt),
        praise="One card took you to the Toy Shop, four paid, and one took you Home. You win!",
        miss=_not_home,
        puzzle=True,
        chapter=_CHAPTER,
    )

    last_trip = table(
        game, "blue1 blue2 blue4 blue5 green2 green3 red4", "11", trunks=[THREE_KEEPSAKES]
    )
    to_books = (walk for walk in travels(last_trip) if walk.to == "books")
    wise = only(walk for walk in to_books if _can_pay_and_get_home(game, last_trip.after(walk)))
    yield Question(
        "Plan the way Home",
        last_trip,
        "Your blue cards will pay in the Bookshop. Then you need exactly 5 steps to get Home. "
        "Which card should take you to the Bookshop? Click it.",
        wise.cards[0],
        why="The red 4 gets you to the shop with steps to spare. That saves green 2 and green 3, "
        "which make exactly 5.",
        marks=[Ring("books"), Ring("home")],
        rules=["shop", "win"],
        hint="Which cards make exactly 5 without using a blue one? Save those.",
        chapter=_CHAPTER,
    )


def _can_pay_and_get_home(game: Game, in_shop: State) -> bool:
    paid = (seen(in_shop.after(trade)) for trade in trades(in_shop))
    next_turns = (table(game, " ".join(view.hand), view.place) for view in paid)
    return any(walk.to == "home" for turn in next_turns for walk in travels(turn))


def _not_home(attempt: Attempt) -> str:
    if not deeds.traded(attempt):
        return deeds.no_keepsake("Walk to the Toy Shop, and keep your 4 purple cards.")(attempt)
    if deeds.made(attempt, Travel)[0].cards == ("green4",):
        return "You got the keepsake, but used up the green 4. Save it for the 4 steps Home."
    return "You got the keepsake, but did not walk Home. The green 4 would take you there."
