"""The action cards that Basics leaves out."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import FOUR_KEEPSAKES, ROW, seen, table, trades
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.moves import Draw, Swap, Take, Visit
from treasures_nb.kit import Attempt, Game, Lesson, Question

_CHAPTER = "Action cards"


def action_cards(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Extra cards",
        ["action", "draw"],
        table(game, "orange1 red2", "6"),
        "Some action cards give you extra cards. You still get your normal draw afterwards. Walk "
        "to the ringed star, and then draw.",
        _drew_after_gift,
        "The star is 2 steps away. After the extra cards have come, click the deck.",
        ["travel red2 to 8", "draw"],
        script=["action draw 3"],
        marks=[Ring("8")],
        lost=deeds.missed_the_star,
        praise=lambda attempt: f"The star gave you 3 extra cards first. {deeds.the_draw(attempt)}",
        miss=deeds.walk_and("Only a star gives an action card."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Sent to a shop",
        ["action", "trade"],
        table(game, "purple1 purple2 purple4 purple5", "8", step="visit"),
        "This action card takes you straight to any shop. Click a shop that says “Can pay”. Then "
        "click Trade.",
        deeds.traded,
        "The Music Shop takes your 4 purple cards. Click it, then click Trade.",
        ["visit music", "trade purple1 purple2 purple4 purple5"],
        marks=[Ring(facts.ACTION_CARD)],
        lost=deeds.cannot_trade,
        praise=lambda attempt: f"{deeds.the_trade(attempt)} The trip there cost you no cards.",
        miss=deeds.no_keepsake("Pick a shop that says “Can pay”."),
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Swap places",
        ["action", "trade"],
        type(game)(3).position(
            hands=[["red1", "red2", "red4", "red5"]],
            places=["8", "flowers", "paints"],
            row=ROW,
            step="swap",
        ),
        "This action card makes you swap places with another player. Click the animal who is in a "
        "shop where you can pay. Then click Trade.",
        deeds.traded,
        "You have 4 red cards, and the cat is in the Art Shop.",
        [Swap(2), "trade red1 red2 red4 red5"],
        marks=[Ring(facts.ACTION_CARD)],
        lost=deeds.cannot_trade,
        praise="You swapped into the Art Shop, and traded there. The cat is on your star now, but "
        "gets no action card: only walking there gives one.",
        miss=deeds.no_keepsake("Swap with the cat, who is in the Art Shop."),
        chapter=_CHAPTER,
    )

    rival_home = table(game, "blue1 red3", "43", "home", step="swap", trunks=[FOUR_KEEPSAKES])
    yield Question(
        "Swapped to Home",
        rival_home,
        "To win, you must walk Home. You have 4 keepsakes, and this card swaps you with the "
        "rabbit, who is at Home. Do you win?",
        rival_home.after(Swap(1)).is_over,
        why="A swap is not a walk. You must leave Home, and walk back with the exact number.",
        marks=[Ring("home")],
        rules=["win", "action"],
        hint="Did you play cards to get there?",
        chapter=_CHAPTER,
    )
    sent = table(game, "blue1 blue3 blue4 green5 orange2 red1", "52", step="visit")
    in_shop = sent.after(Visit("pets"))
    yield Question(
        "A free trip",
        sent,
        "This card takes you to any shop, and you will trade there. How many cards will be left "
        "in your hand after the trade?",
        len(seen(in_shop.after(trades(in_shop)[0])).hand),
        why="The trip is free. The Pet Shop takes 4 of your 6 cards: 3 blue ones, and 1 for the "
        "gray oval.",
        rules=["action", "trade"],
        hint="Find the shop that says “Can pay”, and count its ovals.",
        chapter=_CHAPTER,
    )


def _drew_after_gift(attempt: Attempt) -> bool:
    return not deeds.missed_the_star(attempt) and isinstance(attempt.moves[-1], Draw | Take)
