"""Where a walk may end."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only, turn_is_over
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import seen, table, travels
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.kit import Game, Lesson, Question

_CHAPTER = "Walking"


def walking(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Use every step",
        ["exact-count"],
        table(game, "orange1 orange2 purple5"),
        "You must walk every step that your cards make. Count the steps to the ringed space. Walk "
        "there with cards that make exactly that number.",
        deeds.walked_to("41"),
        "It is 3 steps away, so your 5 is too much. Click both orange cards.",
        ["travel orange1 orange2 to 41"],
        marks=[Ring("41")],
        praise="1 + 2 made exactly 3 steps. Your 5 would have taken you too far.",
        miss=deeds.walk_and("The ringed space was 3 steps to the right of Home."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "No turning back",
        ["no-turning-back"],
        table(game, "blue3 red2 red4", "51"),
        "In one walk you may never turn round, or touch a space twice. The ringed space is next to "
        "you, but you have no 1. Get there the long way, round the loop.",
        deeds.walked_to("56"),
        "Go left over the star, then down, then back to the right. That is 6 steps.",
        ["travel red2 red4 to 56"],
        marks=[Ring("56")],
        praise="2 + 4 took you 6 steps round the loop, and you touched no space twice.",
        miss=deeds.walk_and("The way round the loop to the ringed space is 6 steps."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Excuse me",
        ["occupied"],
        table(game, "blue1 blue2 red4", "48", "49"),
        "You may not stop where another player stands, but you may walk past. Their space still "
        "counts as a step. Walk past the rabbit to the ringed space.",
        deeds.walked_to("51"),
        "The rabbit's space is step 1, so the ringed space is step 3.",
        ["travel blue1 blue2 to 51"],
        marks=[Ring("51")],
        praise="You slipped past in 3 steps. Players may share a space only in a shop or at Home.",
        miss=deeds.walk_and("The ringed space was 3 steps away, counting the rabbit's space."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Into a shop",
        ["shop"],
        table(game, "purple5 red1", "7"),
        "Shops are special: you may stop on a shop's brown doormat with steps left over. The "
        "Bookshop's doormat is 3 steps away. Pick a card that gets you there.",
        deeds.walked_to("books"),
        "The 1 is too small. Click the purple 5, then the ringed doormat.",
        ["travel purple5 to books"],
        marks=[Ring("books")],
        praise="You are in the Bookshop, with 2 steps to spare. You do not have to trade. Next "
        "turn you must walk out again.",
        miss=deeds.walk_and("The Bookshop's doormat was 3 steps to the right."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Nowhere to go",
        ["turn"],
        table(game, "", "40"),
        "If you can walk, you must. But you have no cards, so this turn you only draw. Choose the "
        "draw that gives you more cards.",
        did("chose", facts.DECK),
        "A face-up card is only 1 card. The deck gives 2.",
        ["draw"],
        lost=turn_is_over,
        praise="You skipped the walk, and drew 2 cards from the deck.",
        miss=lambda attempt: f"{deeds.the_draw(attempt)} That is 1 card, and the deck gives 2.",
        chapter=_CHAPTER,
    )

    too_far = table(game, "purple4", "17", "33")
    yield Question(
        "Two steps away",
        too_far,
        "The ringed space is 2 steps away. Can you stop there with your 4?",
        any(walk.to == "19" for walk in travels(too_far)),
        why="You must walk all 4 steps, and you may not turn round. Only a shop lets you stop "
        "early.",
        marks=[Ring("19")],
        rules=["exact-count", "no-turning-back"],
        hint="Is the ringed space a shop?",
        chapter=_CHAPTER,
    )
    blocked = table(game, "red2", "46", "26")
    free = only(travels(blocked))
    yield Question(
        "The only way",
        blocked,
        "You must play your 2. Click the only place where you can stop.",
        free.to,
        why="Going down, 2 steps end on the rabbit's space. So you must go up, 2 steps to Home.",
        rules=["occupied"],
        hint="Count 2 steps each way. Is anyone standing there?",
        chapter=_CHAPTER,
    )
    shops_near = table(game, "orange4", "25", "33")
    yield Question(
        "Shops in reach",
        shops_near,
        "How many different shops could you go into with your 4?",
        len({walk.to for walk in travels(shops_near)} & seen(shops_near).shops.keys()),
        why="The Pet Shop is 1 step away and the Art Shop is 3, and you may stop early at either. "
        "The Music Shop is 5 steps away, which is too far.",
        rules=["shop"],
        hint="Count the brown doormats that are 4 steps away, or nearer.",
        chapter=_CHAPTER,
    )
