"""What the lessons and questions of every chapter have in common."""

from functools import partial
from typing import Any

from treasures_nb.games.silver_and_gold.course.retelling import retold
from treasures_nb.games.silver_and_gold.course.tables import table
from treasures_nb.kit import Attempt, Game, Lesson, Question

_MOVES = 8  # more than a turn can hold, so that no red cross is ever left owing


class Chapter:
    def __init__(self, name: str, game: type[Game]) -> None:
        self.name, self.game = name, game
        self.table = partial(table, game())
        self.question = partial(Question, chapter=name)

    def lesson(self, *parts: Any, advice: str, **more: Any) -> Lesson:
        """A lesson that lasts for one turn. A miss says what the learner did, then `advice`."""
        return Lesson(
            *parts,
            chapter=self.name,
            moves=_MOVES,
            lost=_turn_is_over,
            miss=lambda attempt: f"{retold(attempt)} {advice}",
            **more,
        )


def _turn_is_over(attempt: Attempt) -> bool:
    return not attempt.view.is_my_turn or attempt.view.turns_left < attempt.first_view.turns_left
