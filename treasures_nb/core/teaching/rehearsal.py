"""A lesson played without a learner: by the clicks of its solution, or along every line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.moves import Move
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.teaching.attempt import Attempt, solved
from treasures_nb.core.teaching.lesson import Lesson

MOST_ENDINGS = 2000
_MOVES_AFTER_DETOUR = 4


def endings(lesson: Lesson, most: int = MOST_ENDINGS) -> Iterator[Attempt]:
    """A finished attempt for each line of play, the solution's first, and `most` at most.

    A line takes any legal move at each of the learner's decisions.
    """
    solution = solved(lesson)
    is_legal = not solution.refusals
    others = (one for one in lines(lesson) if not (is_legal and one.moves == solution.moves))
    return islice(chain([solution], others), most)


def lines(lesson: Lesson) -> Iterator[Attempt]:
    """Every line of legal moves, to its end."""
    return _lines_after(lesson, Attempt(lesson).moves_allowed, [])


def _lines_after(lesson: Lesson, allowed: int, begun: Sequence[Move]) -> Iterator[Attempt]:
    attempt = _after(lesson, allowed, begun)
    if attempt.status != "open":
        yield attempt
        return
    for move in attempt.state.legal_moves():
        yield from _lines_after(lesson, allowed, [*begun, move])


def detours(solution: Attempt) -> Iterator[Attempt]:
    """Attempts that leave the solution once, at each of its moves in turn, and go a little further.

    Unlike `lines`, the first few are spread over the whole lesson, and cheap however long it is.
    """
    lesson, moves = solution.lesson, solution.moves
    allowed = Attempt(lesson).moves_allowed

    def leaving_after(begun: Sequence[Move]) -> Iterator[Attempt]:
        for move in _after(lesson, allowed, begun).state.legal_moves():
            attempt = _after(lesson, allowed, [*begun, move])
            for _ in range(_MOVES_AFTER_DETOUR):
                if attempt.status == "open":
                    attempt.play(attempt.state.legal_moves()[-1])
            yield attempt

    ways = [leaving_after(moves[:made]) for made in range(len(moves) or 1)]
    while ways:
        way = ways.pop(0)
        if attempt := next(way, None):
            ways.append(way)
            yield attempt


def _after(lesson: Lesson, allowed: int, moves: Sequence[Move]) -> Attempt:
    attempt = Attempt(lesson, moves_allowed=allowed)
    for move in moves:
        attempt.play(move)
    return attempt


def solution_clicks(attempt: Attempt) -> Iterator[tuple[Pointer, str]]:
    """Each click of the solution while `attempt` is open. It is made when the next is asked for."""
    for text in attempt.lesson.solution:
        if attempt.status != "open" or (move := attempt.read(text)) is None:
            return
        pointer = Pointer(attempt.view, Setting(attempt.match.names))
        for name in pointer.clicks_for(move):
            yield pointer, name
            try:
                made = pointer.press(name)
            except IllegalMove as refusal:
                attempt.note(refusal)
                break
            if made is not None:
                with suppress(IllegalMove):
                    attempt.play(made)
                break


def spots_to_try(lesson: Lesson) -> set[str]:
    """The clicks of the illegal moves in the solution, which no board offers by itself."""
    attempt, spots = Attempt(lesson, moves_allowed=len(lesson.solution)), set[str]()
    for text in lesson.solution:
        try:
            attempt.play(text)
        except IllegalMove:
            # A board need not know the way to an illegal move, and the lesson must open anyhow.
            with suppress(Exception):
                if move := attempt.read(text):
                    spots.update(lesson.position.game.board.clicks_for(attempt.view, move))
    return spots
