"""What the learner did in an attempt: goals, and sentences for praise and misses.

They read the learner's own moves, since a rival may have changed the board by the end.
"""

from collections.abc import Callable
from typing import TypeVar

from treasures_nb.games._shared import did
from treasures_nb.games.keepsakes.course.tables import seen, trades
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.components.cards import spoken
from treasures_nb.games.keepsakes.engine.moves import Take, Trade, Travel
from treasures_nb.kit import Attempt, Move, State, counted

M = TypeVar("M", bound=Move)

traded = did("gained", facts.KEEPSAKE)


def made(attempt: Attempt, kind: type[M]) -> list[M]:
    return [move for move in attempt.moves if isinstance(move, kind)]


def walked_to(place: str) -> Callable[[Attempt], bool]:
    return lambda attempt: made(attempt, Travel)[0].to == place if attempt.moves else False


def cannot_trade(attempt: Attempt) -> bool:
    return not trades(attempt.state)


def missed_the_star(attempt: Attempt) -> bool:
    return not did("revealed", at=facts.ACTION_CARD)(attempt)


def after_first_move(attempt: Attempt) -> State:
    return attempt.lesson.position.after(attempt.moves[0])


def title_of(attempt: Attempt, place: str) -> str:
    """'Home', 'the Bakery', 'a green space'."""
    box = attempt.view.rules.box
    return str(box.title_of(box.town.numbers[place]))


def arrival(attempt: Attempt) -> str:
    """The title of the place that the first move led to."""
    return title_of(attempt, seen(after_first_move(attempt)).place)


def the_walk(attempt: Attempt) -> str:
    walk = made(attempt, Travel)[0]
    return f"You played {spoken(walk.cards)}, and walked to {title_of(attempt, walk.to)}."


def walk_and(advice: str) -> Callable[[Attempt], str]:
    return lambda attempt: f"{the_walk(attempt)} {advice}"


def the_draw(attempt: Attempt) -> str:
    if taken := made(attempt, Take):
        return f"You took the face-up {spoken([taken[0].card])}."
    return "You drew 2 cards from the deck."


def the_trade(attempt: Attempt) -> str:
    return f"You paid {len(made(attempt, Trade)[0].cards)} cards in {arrival(attempt)}."


def no_keepsake(advice: str) -> Callable[[Attempt], str]:
    """The miss of a lesson whose first move should lead to a trade."""

    def miss(attempt: Attempt) -> str:
        there, place = after_first_move(attempt), arrival(attempt)
        view = seen(there)
        if trades(there):
            return f"You could pay in {place}, but you drew instead. Click Trade before you draw."
        if view.place not in view.shops:
            return f"You went to {place}, which is not a shop. {advice}"
        return f"In {place} you were {counted(view.missing(view.place), 'card')} short. {advice}"

    return miss
