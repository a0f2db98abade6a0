"""What the lessons and questions of every chapter have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from treasures_nb.games._shared import after
from treasures_nb.games.treasure_quest.course.retelling import deeds
from treasures_nb.games.treasure_quest.engine.view import Adventurer
from treasures_nb.kit import Attempt, Game, Lesson, Question, State

_MOVES = 12  # more than the turns can hold, so that selling things never cuts a lesson short


class Chapter:
    def __init__(self, name: str, game: Callable[..., Game]) -> None:
        self.name, self.game = name, game
        self.at = game().position
        self.question = partial(Question, chapter=name)

    def lesson(
        self,
        *parts: Any,
        advice: str,
        turns: int = 1,
        stop_at: Sequence[str] = ("buy-corner",),
        moves: int = _MOVES,
        **more: Any,
    ) -> Lesson:
        """A lesson that lasts for `turns`. A miss says what the learner did, then `advice`.

        It also ends once a rule of `stop_at` has acted: after a trip to a corner, say, the fixed
        dice no longer tell their story.
        """

        def is_lost(attempt: Attempt) -> bool:
            taken = attempt.state.turns[0] - attempt.lesson.position.turns[0]
            return taken >= turns or any(map(attempt.happened, stop_at))

        return Lesson(
            *parts,
            chapter=self.name,
            miss=lambda attempt: f"You {deeds(attempt)}. {advice}",
            moves=moves,
            lost=is_lost,
            **more,
        )


def learner(position: State, *moves: str) -> Adventurer:
    """The learner after these moves and rolls, which is where a question gets its answer."""
    found: Adventurer = after(position, *moves).view(0).me
    return found


def lowest_roll(position: State, rule: str) -> int:
    """The lowest roll from here that brings `rule` into play."""
    rolling = position.after("roll")
    return min(
        sum(rolling.after(roll).raw.dice)
        for roll, _ in rolling.chances()
        if any(event.rule == rule for event in rolling.events(roll))
    )
