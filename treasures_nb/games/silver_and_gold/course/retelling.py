"""What the learner did in a lesson, in words, from the facts of the game."""

from treasures_nb.games.silver_and_gold.engine.moves import Mark
from treasures_nb.kit import Attempt, counted, listed


def retold(attempt: Attempt) -> str:
    """'You crossed off the pattern and filled the gray map.' At the end, the scores too."""
    first, *extra = _marks(attempt)
    deeds = ["crossed off " + ("the pattern" if len(first.fields) > 1 else "just one field")]
    deeds += [f"took {counted(len(extra), 'extra field')}"] if extra else []
    filled = attempt.view.me.full_maps[len(attempt.first_view.me.full_maps) :]
    deeds += [f"filled the {one.colour} map" for one in filled]
    words = f"You {listed(deeds)}."
    if result := attempt.state.result:
        mine, theirs = result.scores
        words += f" You have {counted(mine, 'point')}, and your rival has {theirs}."
    return words


def red_crosses(attempt: Attempt) -> str:
    """'Your red cross gave you 1 extra field, so you crossed off 4 in one turn.'"""
    marks = _marks(attempt)
    extra, every = len(marks) - 1, sum(len(mark.fields) for mark in marks)
    crosses = "red cross" if extra == 1 else f"{extra} red crosses"
    return (
        f"Your {crosses} gave you {counted(extra, 'extra field')}, so you crossed off {every} in "
        "one turn."
    )


def _marks(attempt: Attempt) -> list[Mark]:
    return [move for move in attempt.moves if isinstance(move, Mark)]
