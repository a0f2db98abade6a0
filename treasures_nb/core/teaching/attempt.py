"""One try at a lesson, on the real engine."""

from collections.abc import Callable
from typing import Any, Literal

from treasures_nb.core.errors import IllegalMove, TreasuresError, UnreadableMove, UsageError, quoted
from treasures_nb.core.match.match import Match, luck
from treasures_nb.core.match.record import Record
from treasures_nb.core.match.seats import Seat
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.events import Event
from treasures_nb.core.model.moves import Move, read_move
from treasures_nb.core.model.state import State
from treasures_nb.core.teaching.lesson import Lesson

Status = Literal["open", "met", "missed"]

_RIVALS = ("Rival", "Rival 2", "Rival 3", "Rival 4", "Rival 5")


class Attempt:
    """What the learner has done so far. A lesson's goal is a function of it.

    Chance and the rivals follow the lesson's script, and play plainly where it has nothing.
    The goal is judged after each of the learner's moves, once chance has acted, and again after
    each rival's move. The rivals play on until the learner is to move.
    """

    def __init__(self, lesson: Lesson, *, moves_allowed: int | None = None) -> None:
        """Raises UsageError if the lesson cannot be played."""
        self.lesson = lesson
        self.moves: list[Move] = []  # the learner's own
        self.refusals: list[IllegalMove] = []
        self.status: Status = "open"
        self.script_left = list(lesson.script)
        self.has_passed_over_script = False  # chance or a rival has had to act without it
        self.moves_allowed = moves_allowed or lesson.moves or len(solved(lesson).moves) or 1
        root = Step(lesson.position)
        self.match = Match.of(Record(root, root, 0, ()))
        self._begun = self._with_luck(root)
        seat = self._begun.state.to_move
        if not isinstance(seat, int):
            raise lesson.mistake("the game is already over in its position.")
        self.seat = seat
        self.match.seats = _seats(lesson.position.game.players, seat)
        self.match.go_to(self._begun)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def view(self) -> Any:
        """What the learner sees now."""
        return self.state.view(self.seat)

    @property
    def first_view(self) -> Any:
        """What the learner saw before acting."""
        return self._begun.state.view(self.seat)

    @property
    def events(self) -> list[Event]:
        """All that has happened since the learner could first act."""
        steps = [step for step in self.match.step.back() if step.depth > self._begun.depth]
        return [event for step in reversed(steps) for event in step.events(self.match.names)]

    def happened(self, rule: str) -> int:
        """How often that rule has acted on the learner, or on the whole table."""
        acts = (event for event in self.events if event.rule == rule and not event.aside)
        return sum(event.seat in (self.seat, None) for event in acts)

    def refused(self, rule: str) -> bool:
        """Whether the learner has tried something that this rule forbids."""
        return any(refusal.rule == rule for refusal in self.refusals)

    def is_met(self) -> bool:
        goal = self.lesson.goal
        return bool(self._ask("goal", goal) if callable(goal) else self.happened(goal))

    def verdict(self) -> str:
        """The lesson's praise or miss, for what has happened. Empty while the attempt is open."""
        if self.status == "open":
            return ""
        name = "praise" if self.status == "met" else "miss"
        words = getattr(self.lesson, name)
        if callable(words) and not isinstance(words := self._ask(name, words), str):
            raise self.lesson.mistake(f"its {name} gives {quoted(words)}, not a text.")
        return str(words or "")

    def read(self, move: Move | str) -> Move | None:
        """The move that a solution or a script spells, legal or not."""
        rules = self.state.game.rules
        try:
            return self.state.checked(move)
        except IllegalMove:
            return read_move(str(move), rules.move_types, rules.respell)
        except UnreadableMove:
            return None

    def play(self, move: Move | str) -> None:
        """The learner's move. Raises IllegalMove, which is noted, or UnreadableMove, at no cost."""
        try:
            move = self.state.checked(move)
        except IllegalMove as refusal:
            self.note(refusal)
            raise
        self.moves.append(move)
        self._advance(move)
        is_lost = self.lesson.lost is not None and self._ask("lost", self.lesson.lost)
        while not (is_lost or self.is_met()) and self.state.to_move not in (self.seat, None):
            self._advance(self._scripted(self.state) or _plain_move(self.state))
        if self.is_met():
            self.status = "met"
        elif is_lost or self.state.is_over or len(self.moves) >= self.moves_allowed:
            self.status = "missed"

    def note(self, refusal: IllegalMove) -> None:
        self.refusals.append(refusal)
        if self.is_met():
            self.status = "met"

    def _ask(self, name: str, function: Callable[["Attempt"], object]) -> object:
        """What a teacher's function says. Raises UsageError if it raises."""
        try:
            return function(self)
        except Exception as error:
            made = ", ".join(quoted(str(move)) for move in self.moves)
            when = f"after {made}" if made else "before the first move"
            cause = f"its {name} raises {type(error).__name__} {when}: {error}"
            raise self.lesson.mistake(cause) from error

    def _advance(self, move: Move) -> None:
        self.match.go_to(self._with_luck(self.match.grow(self.match.step, move)))

    def _with_luck(self, step: Step) -> Step:
        while step.state.to_move is CHANCE:
            step = self.match.grow(step, self._scripted(step.state) or luck(step, self.match.seed))
        return step

    def _scripted(self, state: State) -> Move | None:
        if not self.script_left:
            return None
        try:
            move = state.checked(self.script_left[0])
        except IllegalMove:
            self.has_passed_over_script = True
            return None
        except UnreadableMove as error:
            raise self.lesson.mistake(f"in its script, {error}") from None
        del self.script_left[0]
        return move


def match_for_learner(position: State, seat: int) -> Match:
    """A match that starts at `position`, with the learner in `seat`."""
    root = Step(position)
    match = Match.of(Record(root, root, 0, ()))
    match.seats = _seats(position.game.players, seat)
    return match


def _seats(players: int, learner: int) -> list[Seat]:
    rivals = iter(_RIVALS)
    return [
        Seat("Learner") if seat == learner else Seat(next(rivals, "Rival"), "greedy")
        for seat in range(players)
    ]


def won_alone(attempt: Attempt) -> bool:
    """A goal: the game is over, and the learner is its only winner."""
    result = attempt.state.result
    return result is not None and result.winners == (attempt.seat,)


def solved(lesson: Lesson) -> Attempt:
    """The attempt that follows the lesson's solution. Raises UsageError if that fails."""
    attempt = Attempt(lesson, moves_allowed=len(lesson.solution))
    lesson.check_places(attempt.view)
    if attempt.is_met():
        raise lesson.mistake("its goal is met before the learner acts.")
    for move in lesson.solution:
        try:
            attempt.play(move)
        except IllegalMove:
            continue
        except UsageError:
            raise
        except TreasuresError as error:
            raise lesson.mistake(str(error)) from None
    if attempt.status != "met":
        refused = "".join(f" Refused: {refusal}" for refusal in attempt.refusals)
        raise lesson.mistake(f"its solution does not meet its goal.{refused}")
    return attempt


def _plain_move(state: State) -> Move:
    assert isinstance(state.to_move, int)
    moves = state.legal_moves()
    ratings = state.game.strategy.rate(state.view(state.to_move), moves)
    return moves[max(range(len(moves)), key=ratings.__getitem__)]
