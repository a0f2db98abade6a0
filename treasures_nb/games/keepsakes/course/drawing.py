"""The end of a turn: the draw, the bonus and the hand limit."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only, played, turn_is_over
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import seen, table, travels
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.components.cards import spoken
from treasures_nb.games.keepsakes.engine.moves import Discard, Draw, Take
from treasures_nb.kit import Attempt, Game, Lesson, Question, State, counted

_DRAWING, _FULL_HAND = "Drawing cards", "A full hand"

_ELEVEN = "blue1 blue1 blue3 green4 green4 orange1 orange1 purple2 purple2 red4 red4"
_TWELVE = "blue1 blue1 blue1 orange3 orange3 orange3 purple2 purple2 purple2 red4 red4 red4"

_got_bonus = did("gained", facts.BONUS)


def drawing(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Pick your card",
        ["draw"],
        table(game, "green1 green3 green4 red2", "11", step="draw"),
        "The deck gives 2 cards, but you cannot choose them. A face-up card is only 1, but you "
        "can. Take the card that you need for the Flower Shop.",
        lambda attempt: attempt.moves == [Take("green2")],
        "The Flower Shop wants 4 green cards, and you have 3.",
        ["take green2"],
        script=["deal red4", "deal purple1"],
        marks=[Ring(facts.shop("flowers"))],
        lost=turn_is_over,
        praise="That is your fourth green card, so the Flower Shop says “Can pay”. The deck has "
        "filled the gap in the row.",
        miss=lambda attempt: f"{deeds.the_draw(attempt)} You still have only 3 green cards.",
        chapter=_DRAWING,
    )
    yield Lesson(
        "The colour bonus",
        ["bonus"],
        table(game, "green2 blue2"),
        "Stop on a space of the same colour as your card, and you get 1 bonus card after your "
        "draw. Find a walk that earns the bonus. Then draw.",
        _got_bonus,
        "Play the green 2 and stop on a green space. Then click the deck.",
        ["travel green2 to 40", "draw"],
        lost=turn_is_over,
        praise=lambda attempt: (
            f"{deeds.the_draw(attempt)} Then came 1 bonus card, for playing green and stopping on "
            "green. Shops, stars and Home have no colour."
        ),
        miss=deeds.walk_and("For a bonus, the card and the space must be the same colour."),
        chapter=_DRAWING,
    )

    last_card = table(game, "green1 red2", "39", step="draw", deck=["red5"])
    yield Question(
        "One card in the deck",
        last_card,
        "The deck has only 1 card left, and you want to draw 2 from it. Make a guess: how many "
        "cards will you get?",
        _cards_drawn(last_card),
        [0, 1, 2],
        why="When the deck runs out, the used cards are shuffled into a new deck.",
        marks=[Ring(facts.DECK), Ring(facts.DISCARDS)],
        rules=["reshuffle"],
        hint="There are plenty of used cards beside the deck.",
        chapter=_DRAWING,
    )
    yield Lesson(
        "An empty deck",
        ["reshuffle"],
        last_card,
        "When the deck runs out, the used cards become a new deck. Click the deck, and watch the "
        "two piles.",
        did("chose", facts.DECK),
        "The deck is the face-down pile at the bottom right.",
        ["draw"],
        marks=[Ring(facts.DECK), Ring(facts.DISCARDS)],
        lost=turn_is_over,
        praise="You drew the last card. The used cards were shuffled, and you drew 1 more.",
        miss=lambda attempt: f"{deeds.the_draw(attempt)} This time, click the deck.",
        chapter=_DRAWING,
    )

    one_bonus = table(game, "blue3 purple1 red2", "18", "33")
    best = only(walk for walk in travels(one_bonus) if _cards_drawn(one_bonus.after(walk)) > 2)
    yield Question(
        "Find the bonus",
        one_bonus,
        "Only one of your walks earns a bonus card. Click the space where it ends.",
        best.to,
        why="The red 2 takes you 2 steps up, to a red space.",
        rules=["bonus"],
        hint="Try each card both ways. Does it land on its own colour?",
        chapter=_DRAWING,
    )
    on_blue = table(game, "red1", "41", step="draw", travelled="blue", discards=["blue3"])
    yield Question(
        "Count your draw",
        on_blue,
        "You played a blue card, and stopped on a blue space. Now you click the deck. How many "
        "cards do you get in all?",
        _cards_drawn(on_blue),
        why="The deck gives 2 cards, and blue on blue earns 1 bonus card.",
        marks=[Ring("41")],
        rules=["draw", "bonus"],
        hint="Count the normal draw, and then the bonus.",
        chapter=_DRAWING,
    )


def full_hand(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Too many cards",
        ["hand-limit"],
        table(game, _ELEVEN, "39", step="draw"),
        "You may keep 12 cards at most, and you have 11. Click the deck to draw 2. Then click a "
        "card that you can spare, to discard it.",
        lambda attempt: attempt.moves[:1] == [Draw()] and bool(deeds.made(attempt, Discard)),
        "Click the deck. Then click any card in your hand.",
        ["draw", "discard blue3"],
        marks=[Ring(facts.DECK)],
        lost=turn_is_over,
        praise=lambda attempt: (
            "Drawing 2 made 13 cards. You discarded the "
            f"{spoken([deeds.made(attempt, Discard)[0].card])}, so you are back to 12."
        ),
        miss=lambda attempt: (
            f"{deeds.the_draw(attempt)} That made only 12, so you had nothing to discard. This "
            "time, click the deck."
        ),
        chapter=_FULL_HAND,
    )
    yield Lesson(
        "A bonus with a full hand",
        ["hand-limit", "bonus"],
        table(game, _TWELVE, "40", step="draw", travelled="green", discards=["green2"]),
        "You have 12 cards, and you have earned a bonus card. It waits until you have drawn and "
        "discarded. Draw now, and discard each time that you have more than 12.",
        lambda attempt: _got_bonus(attempt) and len(attempt.view.hand) == attempt.view.hand_limit,
        "Click the deck, and discard 2 cards. Then the bonus comes, so discard 1 more.",
        ["draw", "discard blue1", "discard red4", "discard red4"],
        praise=_discarded_twice,
        chapter=_FULL_HAND,
    )

    twelve = "blue2 blue4 blue5 green1 green3 orange1 orange4 purple1 purple4 red1 red3 red5"
    full = table(game, twelve, "45", step="draw")
    drawn = seen(played(full, Draw()))
    yield Question(
        "How many must go?",
        full,
        "You hold 12 cards, and you draw from the deck. There is no bonus this turn. How many "
        "cards must you discard?",
        len(drawn.hand) - drawn.hand_limit,
        why="12 + 2 makes 14 cards, and you may keep 12.",
        rules=["hand-limit"],
        hint="The deck gives 2 cards.",
        chapter=_FULL_HAND,
    )
    ten = table(game, twelve.removesuffix(" red3 red5"), "48", step="draw")
    yield Question(
        "Exactly twelve",
        ten,
        "You hold 10 cards, and you draw 2 from the deck. May you keep them all?",
        seen(played(ten, Draw())).step != "discard",
        why="10 + 2 makes 12, and 12 is allowed. You discard only when you have more.",
        rules=["hand-limit"],
        hint="How many cards may you keep?",
        chapter=_FULL_HAND,
    )


def _cards_drawn(state: State) -> int:
    """How many cards a click on the deck brings."""
    return len(seen(played(state, Draw())).hand) - len(seen(state).hand)


def _discarded_twice(attempt: Attempt) -> str:
    first = counted(len(deeds.made(attempt, Discard)) - 1, "card")
    return (
        f"{deeds.the_draw(attempt)} You discarded {first}. Then the bonus came, and you discarded "
        "1 more."
    )
