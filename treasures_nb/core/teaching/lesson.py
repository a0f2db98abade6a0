"""A lesson: one idea, one small position, one goal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.core.marking.marks import Mark, checked_marks
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State

if TYPE_CHECKING:
    from treasures_nb.core.model.view import View
    from treasures_nb.core.teaching.attempt import Attempt

BASICS = "Basics"


@dataclass(frozen=True)
class Lesson:
    """The learner sits in the seat that is first to move, and makes the moves.

    title:    a few words
    rules:    the ids of the rules that it teaches, three at most
    position: where it starts, from `game.position(...)`
    text:     two or three plain sentences that end with what to do
    goal:     a function of the Attempt so far, or the id of a rule that must come into play
    hint:     a nudge, shown when asked
    solution: moves that meet the goal. One may be illegal, if the text says to try it
    script:   outcomes and rivals' moves, each played as soon as it is next and legal
    marks:    rings, arrows, labels and shading, on places of the position
    points:   spots to ring, and (from, to) pairs of spots to join: buttons too, unlike places
    praise:   said when the goal is met: what has just happened, and why. Or a function of the
              Attempt that gives the words, so that they fit what the learner really did
    miss:     said when the moves are used up without it. Or a function, likewise
    moves:    how many decisions the learner has; the solution's, unless given
    lost:     a function of the Attempt: whether to stop with a miss, though moves are left
    puzzle:   it combines rules that were taught before
    chapter:  the chapter that it is in
    """

    title: str
    rules: Sequence[str]
    position: State
    text: str
    goal: Callable[["Attempt"], bool] | str
    hint: str
    solution: Sequence[Move | str]
    _: KW_ONLY
    script: Sequence[Move | str] = ()
    points: Sequence[str | tuple[str, str]] = ()
    marks: Sequence[Mark] = ()
    praise: str | Callable[["Attempt"], str] = ""
    miss: str | Callable[["Attempt"], str] = ""
    moves: int | None = None
    lost: Callable[["Attempt"], object] | None = None
    puzzle: bool = False
    chapter: str = BASICS

    def __post_init__(self) -> None:
        """Raises UsageError for a wrong position or mark, an unknown rule or no solution."""
        for name in ("rules", "solution", "script", "points"):
            value = getattr(self, name)
            if not isinstance(value, Iterable | Move):
                raise self.mistake(f"{name} is a list, not {quoted(value)}.")
            listed = (value,) if isinstance(value, str | Move) else tuple(value)
            object.__setattr__(self, name, listed)
        if not isinstance(self.position, State):
            raise self.mistake(f"its position is {quoted(self.position)}, not game.position(...).")
        rulebook = self.position.game.rulebook
        for rule in (*self.rules, *([] if callable(self.goal) else [self.goal])):
            if not isinstance(rule, str) or rule not in rulebook:
                raise self.mistake(unknown("rule", rule, rulebook))
        if not (isinstance(self.chapter, str) and self.chapter.strip()):
            raise self.mistake(f"its chapter is a name, not {quoted(self.chapter)}.")
        if not (self.lost is None or callable(self.lost)):
            raise self.mistake(f"lost is a function of the attempt, not {quoted(self.lost)}.")
        if not self.solution:
            raise self.mistake("it needs a solution of at least one move.")
        try:
            object.__setattr__(self, "marks", checked_marks(self.marks))
        except UsageError as error:
            raise self.mistake(str(error)) from None
        if isinstance(seat := self.position.to_move, int):
            self.check_places(self.position.view(seat))

    @property
    def pointed_spots(self) -> set[str]:
        return {name for one in self.points for name in ([one] if isinstance(one, str) else one)}

    def check_places(self, view: "View[Any, Any]") -> None:
        """Raises UsageError if the learner's first picture lacks a marked place."""
        try:
            if self.marks:
                Places(view).check(self.marks)
        except UsageError as error:
            raise self.mistake(str(error)) from None

    def mistake(self, cause: str) -> UsageError:
        return UsageError(f"Lesson {quoted(self.title)}: {cause}")

    def __repr__(self) -> str:
        return f"<Lesson {self.title!r}: {', '.join(self.rules)}>"
