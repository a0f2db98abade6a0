"""What the learner did in an attempt: goals, and sentences for praise and misses.

They read the learner's first move, since a rival may have changed the map by the end.
"""

from collections.abc import Callable

from treasures_nb.games.nobeard.engine.faces import in_words
from treasures_nb.kit import Attempt


def added(attempt: Attempt) -> dict[str, int]:
    """How many of each symbol the move added. Empty before it is made."""
    return dict(attempt.first_view.adds(attempt.moves[0])) if attempt.moves else {}


def the_addition(attempt: Attempt) -> str:
    return f"Your card added {in_words(list(added(attempt).values()))}."


def addition_and(advice: str) -> Callable[[Attempt], str]:
    return lambda attempt: f"{the_addition(attempt)} {advice}"
