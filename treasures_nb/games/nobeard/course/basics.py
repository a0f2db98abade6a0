"""All that a first game needs."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only, turn_is_over
from treasures_nb.games.nobeard.course import deeds
from treasures_nb.games.nobeard.course.tables import MY_GOAL, READY, lays_over, ringed, seen, table
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.faces import upright
from treasures_nb.kit import Game, Lesson, Question


def basics(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Cover two symbols",
        ["overlap"],
        table(game, "rg / rm", "gg/mr gm/mm"),
        "Everyone builds one map of groves (trees), rivers and mountains, in the open sea. Each "
        "turn, lay 1 card so that it covers 2 or more matching symbols. Click one of your cards, "
        "then a yellow pin.",
        "overlap",
        "Your cards are on the right. Each has a grove above a mountain, just like the map.",
        ["lay gg/mr at 1, 0"],
        points=[spots.card(0), spots.card(1)],
        praise=deeds.addition_and("A place where a card fits is called a spot."),
    )
    yield Lesson(
        "Turn a card",
        ["rotate"],
        table(game, "rr / mg", "gm/mm"),
        "No pin? Then turn the card. Click your card: little pictures show each way round, with "
        "its number of spots. Click Turn until a yellow pin shows. Then click the pin.",
        "rotate",
        "The Turn button appears below your cards once you have picked one up.",
        ["lay mg/mm at 0, 1"],
        points=[spots.card(0), spots.TURN],
        praise="Turned, it fits. You may turn a card any way, but never flip it like a mirror.",
    )
    gap = table(game, "ggr / mmr / .mr", "gm/rm mm/rm")
    fills = lays_over(gap, (0, 2))
    yield Lesson(
        "One wrong symbol spoils it",
        ["match"],
        gap,
        "Every symbol that you cover must match. To fill the ringed gap, a card must cover 3 "
        "mountains. Pick the card that can. Turn it until a pin touches the ring, and click that "
        "pin.",
        lambda attempt: any(move in fills for move in attempt.moves),
        "Take the card with 3 mountains. Turn it until its river is at the bottom left.",
        fills,
        marks=ringed((0, 2)),
        lost=turn_is_over,
        praise="All 3 mountains match. Your other card has only 2, so it could not go there.",
        miss="That card fits there, but it did not fill the ringed gap. Use the card with 3 "
        "mountains, and turn it until its river lands in the ring.",
    )
    hands = "gg/gm gg/mm gm/mg mm/rr gg/gr gr/rr mr/rm rr/rr gr/mm"
    yield Lesson(
        "Your secret goal",
        ["deal"],
        game.start(),
        "To win, you need the map to show your secret goal: at least 20 groves and 10 rivers. "
        "Anyone's cards count. Lay a card so that 2 new groves stick out into the sea. You may "
        "need to turn it.",
        lambda attempt: deeds.added(attempt).get("groves") == 2,
        "Take the card with 2 groves above 2 mountains. Turn it twice, then click the pin.",
        ["lay mm/gg at 0, 1"],
        script=[
            f"deal {MY_GOAL}",
            "deal mountains and rivers",
            *(f"draw {card}" for card in hands.split()),
        ],
        points=[spots.GOAL, spots.count(0)],
        lost=turn_is_over,
        praise="You are 2 groves closer. Each player has a different goal, and yours may be "
        "different in a real game.",
        miss=deeds.addition_and("Pick a card with 2 groves side by side, and let them stick out."),
    )
    yield Lesson(
        "Lay one, draw one",
        ["draw"],
        table(game, "gr / mm", "gg/gg gm/rm gr/mm mm/rr"),
        "The number under a card counts its spots. A dark card fits nowhere. Lay any bright card. "
        "The game then draws a new one for you.",
        "draw",
        "Pick a card with spots. If no pin shows, click Turn.",
        ["lay mm/rr at 0, 1"],
        script=["draw gg/gg"],
        marks=[Ring("hand")],
        praise="You hold 4 cards again, and your turn is over. You must lay a card if any fits. "
        "Only if all are dark may you click Exchange hand.",
    )
    yield Lesson(
        "X marks the spot",
        ["goal"],
        table(game, READY, "gm/mm gr/mm mm/mm mr/rm"),
        "The map shows 20 groves and 10 rivers! Now lay your goal card to win. Its red X must land "
        "on the sea. Click your goal card, then a treasure chest on the map.",
        "goal",
        "Click the gold panel at the top right, then a chest on the map.",
        ["goal gg/rx at 5, 5"],
        points=[spots.GOAL],
        lost=turn_is_over,
        praise="Treasure! The first player to lay their goal card wins at once. Its own symbols "
        "are never counted.",
        miss="That was a map card. The numbers alone do not win: you must lay your goal card.",
    )

    corner = table(game, "gr. / mrg / mgg", "gg/gr gg/rr gr/mm")
    filler = only(upright(lay.face) for lay in lays_over(corner, (2, 0), (1, 1)))
    yield Question(
        "Which card covers all three?",
        corner,
        "Only one of your cards can cover all 3 ringed symbols at once. Click that card.",
        filler,
        why="It needs 2 rivers and a grove in the right places. Only this card has them.",
        marks=ringed((1, 0), (1, 1), (2, 1)),
        rules=["match", "rotate"],
        hint="Count the rivers and groves in the rings. You may turn a card.",
    )
    edge = table(game, "gmr / gmr", "gg/rr")
    lay = only(lays_over(edge, (2, 0), (2, 1)))
    yield Question(
        "Count the groves",
        edge,
        "You lay your card's 2 rivers on the 2 ringed rivers. How many groves will the map show "
        "then?",
        seen(edge.after(lay)).counts["groves"],
        why="The map has 2 groves, and your card's 2 groves land on the sea. That makes 4.",
        marks=ringed((2, 0), (2, 1)),
        rules=["overlap"],
        hint="Count the groves on the map now. Then add the ones that stick out into the sea.",
    )
