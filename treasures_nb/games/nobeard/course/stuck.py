"""Turns on which no card fits."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only, played
from treasures_nb.games.nobeard.course.tables import LATE, seen, table
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.moves import Exchange, LayGoal, Pass
from treasures_nb.kit import Game, Lesson, Question

_CHAPTER = "Getting stuck"


def stuck(game: Game) -> Iterator[Task]:
    no_fit = table(game, "gg / gr", "gm/mm mm/mm mm/mr mm/rr")
    next_up: dict[object, str] = {0: "You lay a new card", 1: "Your rival plays"}
    yield Question(
        "A new hand",
        no_fit,
        "None of your cards fits, so you must exchange them for 4 new ones. Make a guess: what "
        "happens after that?",
        next_up[played(no_fit, Exchange()).to_move],
        list(next_up.values()),
        why="Exchanging is your whole turn. You can lay a new card on your next turn.",
        marks=[Ring("hand")],
        rules=["stuck"],
        hint="You do just one thing in each turn.",
        chapter=_CHAPTER,
    )
    yield Lesson(
        "When nothing fits",
        ["stuck"],
        no_fit,
        "You may exchange only when no card fits. You show your cards, put them under the deck and "
        "draw 4 new ones. Click Exchange hand.",
        "stuck",
        "The button is below your cards.",
        ["exchange"],
        points=[spots.EXCHANGE],
        praise="You have 4 new cards, and the same goal. Everyone saw your old cards, so they are "
        "pictured at the top left.",
        chapter=_CHAPTER,
    )

    no_deck = table(game, LATE, "", hands=[["gm/mg"], ["gg/rr"]], deck=[])
    hand = seen(no_deck.after(Exchange())).hand
    yield Question(
        "Under an empty deck",
        no_deck,
        "The deck is empty, and your last card does not fit. You put it under the deck, and draw. "
        "What will you get?",
        "The same card" if hand == seen(no_deck).hand else "New cards" if hand else "No card",
        ["New cards", "The same card", "No card"],
        why="Your card is then the only one in the deck, so you draw it straight back.",
        marks=[Ring(spots.DECK)],
        rules=["stuck"],
        hint="What is in the deck once you have put your card there?",
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Stuck with no deck",
        ["stuck"],
        no_deck,
        "When nothing fits you must exchange, even if the deck is empty. Click Exchange hand, and "
        "watch your card.",
        "stuck",
        "The button is below your card.",
        ["exchange"],
        points=[spots.EXCHANGE],
        praise="You have the same card back. It may fit later, when the map has grown. If you ever "
        "have no card to lay or draw, you pass.",
        chapter=_CHAPTER,
    )

    one_fits = table(game, "mm / mr", "gg/gg gg/gr gr/rg mm/rr")
    yield Question(
        "A poor hand",
        one_fits,
        "You want groves, but none of your cards with groves fits. May you exchange your hand?",
        Exchange() in one_fits.legal_moves(),
        why="Your card with mountains and rivers fits, so you must lay it.",
        marks=[Ring("hand")],
        rules=["stuck"],
        hint="Look at all 4 cards.",
        chapter=_CHAPTER,
    )
    no_cards = table(game, LATE, "", hands=[["gg/mm"], []], deck=[], to_move=1)
    forced = only(no_cards.legal_moves())
    choices = {Exchange: "Draw new cards", LayGoal: "Lay their goal card", Pass: "Pass"}
    yield Question(
        "No cards at all",
        no_cards,
        "Your rival has no map cards, and the deck is empty. Their goal is still 4 symbols short. "
        "What must they do on their turn?",
        choices[type(forced)],
        list(choices.values()),
        why="There is nothing to draw, and their goal is not ready. So they pass.",
        marks=[Ring(spots.DECK), Ring(spots.seat(1))],
        rules=["stuck"],
        hint="Is there anything that they can lay, or draw?",
        seat=0,
        chapter=_CHAPTER,
    )
