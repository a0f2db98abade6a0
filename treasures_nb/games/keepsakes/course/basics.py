"""All that a first game needs."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import FOUR_KEEPSAKES, seen, table, takes, travels
from treasures_nb.games.keepsakes.engine import facts, spots
from treasures_nb.games.keepsakes.engine.moves import MoveKeepsake, Travel
from treasures_nb.kit import Attempt, Game, Lesson, Question, won_alone


def basics(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Welcome to town",
        ["setup"],
        game.start(),
        "Collect 4 keepsakes from the shops, then be first back Home to win. First, click an "
        "animal to play as.",
        lambda attempt: bool(attempt.view.hand),
        "The animals are along the bottom. Any of them will do.",
        ["choose fern"],
        praise=_welcome,
    )
    yield Lesson(
        "Add up and walk",
        ["travel"],
        table(game, "green1 green3 blue2 red5"),
        "You are the fox. To travel, play 1 card, or several of the same colour, and walk their "
        "total. You may stop early only at a shop. Click both green cards, then a lit space.",
        lambda attempt: any(len(walk.cards) > 1 for walk in deeds.made(attempt, Travel)),
        "Green 1 and green 3 make 4 steps. The spaces that you walk on may be any colour.",
        ["travel green1 green3 to 42"],
        marks=[Ring("green1"), Ring("green3")],
        praise="1 + 3 made 4 steps. Both cards are used up. A space of your cards' colour shows "
        "“+1”: stop there for 1 bonus card.",
        miss=deeds.walk_and("That was only 1 card. Click both green cards before the space."),
    )
    yield Lesson(
        "A whole turn",
        ["turn", "draw"],
        table(game, "green1 red2"),
        "Every turn starts with a walk and ends with a draw. Click a card, then a lit space. Then "
        "draw, at the bottom right: click the deck for 2 cards, or take 1 face-up card.",
        did("drew"),
        "Walk first. The deck and the face-up cards are at the bottom right.",
        ["travel red2 to 40", "draw"],
        praise=lambda attempt: (
            f"{deeds.the_draw(attempt)} That ends your turn. You may keep up to 12 cards."
        ),
    )
    yield Lesson(
        "Trade for a keepsake",
        ["trade"],
        table(game, "blue1 blue2 blue4 blue5 red3", "7"),
        "A shop's ovals show its price. The Bookshop wants 4 blue cards, with any numbers. You "
        "have them, so it says “Can pay”. Walk to its ringed doormat with your red 3. Then click "
        "Trade.",
        deeds.traded,
        "Click the red 3, then the brown doormat. The Trade button appears on the right.",
        ["travel red3 to books", "trade blue1 blue2 blue4 blue5"],
        marks=[Ring("books"), Ring("red3")],
        lost=deeds.cannot_trade,
        praise=lambda attempt: (
            f"{deeds.the_trade(attempt)} Your keepsake is in your trunk, at the top right. "
            "After a trade, you still draw."
        ),
        miss=deeds.no_keepsake("Walk to the Bookshop with the red 3, and keep the blue cards."),
    )
    yield Lesson(
        "Stars",
        ["action"],
        table(game, "red3 blue1"),
        "Stop on a star, and you must do what an action card says. Walk to the ringed star. Its "
        "card will make you move a keepsake: click any present, then another shop.",
        did("jumped", facts.KEEPSAKE),
        "The star is 3 steps away. After that, click a present in a window, and another shop.",
        ["travel red3 to 8", MoveKeepsake(0, "bakery", "music")],
        script=["action move"],
        marks=[Ring("8")],
        lost=deeds.missed_the_star,
        praise=_moved,
        miss=deeds.walk_and("Only a star gives an action card."),
    )
    yield Lesson(
        "Home at last",
        ["win"],
        table(game, "blue5 green1 green2 red4", "50", trunks=[FOUR_KEEPSAKES]),
        "You have 4 keepsakes, so walk Home to win! Unlike a shop, Home needs the exact steps. "
        "Count them, and play cards that make that number.",
        won_alone,
        "Home is 3 steps away. Which cards of one colour make 3?",
        ["travel green1 green2 to home"],
        points=[spots.trunk(0), spots.space("home")],
        praise="1 + 2 made exactly 3 steps. You are first Home with 4 keepsakes, so you win!",
        miss=deeds.walk_and("Home was exactly 3 steps away."),
    )

    mixed = table(game, "blue5 green1 red2 red4", "46")
    yield Question(
        "The longest walk",
        mixed,
        "Look at your cards. How many steps is the longest walk that you can make this turn?",
        max(walk.total for walk in travels(mixed)),
        why="Red 2 and red 4 make 6 steps. Cards of different colours never add up.",
        marks=[Ring(facts.hand(0))],
        rules=["travel"],
        hint="Add up each colour by itself.",
    )
    row = ["blue2", "orange2", "green2", "red4", "purple5"]
    one_short = table(game, "orange1 orange3 orange4 blue3", "4", step="draw", row=row)
    needed = only(
        take.card for take in takes(one_short) if not seen(one_short.after(take)).missing("bakery")
    )
    yield Question(
        "One card short",
        one_short,
        "You want your keepsake from the Bakery. Which card do you still need for its price? "
        "Click it in the face-up row, at the bottom right.",
        needed,
        why="The Bakery wants 3 orange cards and 1 red, so take the red. In other shops, a gray "
        "oval takes any colour, and 4 linked ovals take 4 cards of one colour.",
        marks=[Ring(facts.shop("bakery"))],
        rules=["trade", "draw"],
        hint="Match the Bakery's ovals with your cards. Which colour is left over?",
    )


def _welcome(attempt: Attempt) -> str:
    view = attempt.view
    one = view.rules.box.pack.characters[view.raw.characters[0]]
    return (
        f"You are {one.name.title()} the {one.emblem}. Your keepsakes are the presents with your "
        "face on them. You start at Home, with 6 secret cards."
    )


def _moved(attempt: Attempt) -> str:
    move = only(deeds.made(attempt, MoveKeepsake))
    whose = "your" if move.owner == attempt.seat else "the rabbit's"
    return (
        f"You moved {whose} keepsake to {deeds.title_of(attempt, move.to)}. “×2” shows that 2 are "
        "there now. Other action cards do other things: the game tells you what to click."
    )
