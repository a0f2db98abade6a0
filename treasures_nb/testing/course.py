"""The suite that every course passes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move, read_move
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.registry import game_type, lessons
from treasures_nb.core.teaching.attempt import Attempt, solved
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.testing.claims import require
from treasures_nb.testing.looks import check_scene

MOST_RULES = 3
MOST_ENDINGS = 2000


def check_course(game: Game | type[Game] | str) -> None:
    """Raise AssertionError unless the course teaches every rule and each lesson works."""
    kind = game_type(game)
    course = kind.course()
    played = lessons(kind)
    untaught = kind.rulebook.keys() - {rule for lesson in played for rule in lesson.rules}
    require(not untaught, f"No lesson teaches {sorted(untaught)}")
    require(played[-1].puzzle, "A course ends with a puzzle, or with questions after it")
    require(len({lesson.title for lesson in course}) == len(course), "Two lessons share a title")
    for lesson in played:
        check_lesson(lesson)


def check_lesson(lesson: Lesson) -> None:
    require(len(lesson.rules) <= MOST_RULES, f"{lesson!r} claims more than {MOST_RULES} rules")
    attempt = solved(lesson)
    in_play = {event.rule for event in attempt.events} | {one.rule for one in attempt.refusals}
    if lesson.position == lesson.position.game.start():  # a deal is over before anyone can act
        in_play |= {event.rule for event in attempt.match.log(attempt.seat)}
    if idle := set(lesson.rules) - in_play:
        idle -= set(_rules_in_the_way(lesson))
    require(not idle, f"{sorted(idle)} never come into play in {lesson!r}")
    _check_by_clicks(lesson)
    if lesson.puzzle:
        lines = _endings_after(lesson, Attempt(lesson).moves_allowed, [])
        require(any(one.status == "missed" for one in lines), f"No legal move misses in {lesson!r}")


def endings(lesson: Lesson, most: int = MOST_ENDINGS) -> Iterator[Attempt]:
    """A finished attempt for each line of play, the solution's first, and `most` at most.

    A line takes any legal move at each of the learner's decisions.
    """
    solution = solved(lesson)
    others = _endings_after(lesson, Attempt(lesson).moves_allowed, [])
    is_legal = not solution.refusals
    fresh = (one for one in others if not (is_legal and one.moves == solution.moves))
    return islice(chain([solution], fresh), most)


def _endings_after(lesson: Lesson, allowed: int, begun: Sequence[Move]) -> Iterator[Attempt]:
    attempt = Attempt(lesson, moves_allowed=allowed)
    for move in begun:
        attempt.play(move)
    if attempt.status != "open":
        yield attempt
        return
    for move in attempt.state.legal_moves():
        yield from _endings_after(lesson, allowed, [*begun, move])


def _rules_in_the_way(lesson: Lesson) -> Iterator[str]:
    """The rules that refuse a stray click during the first move, since some only ever forbid."""
    attempt = solved(lesson)
    first = Attempt(lesson).state
    pointer = Pointer(attempt.first_view, Setting(attempt.match.names))
    for click in pointer.clicks_for(attempt.moves[0]) if attempt.moves else ():
        held = pointer.selection
        for spot in pointer.scene.spots:
            try:
                if (move := pointer.press(spot.name)) is not None:
                    first.checked(move)
            except IllegalMove as refusal:
                yield refusal.rule
            pointer.selection = held
        pointer.press(click)


def _check_by_clicks(lesson: Lesson) -> None:
    attempt = Attempt(lesson)
    unseen = {
        name for point in lesson.points for name in ([point] if isinstance(point, str) else point)
    }
    for text in lesson.solution:
        require(attempt.status == "open", f"{lesson!r} is decided before its solution ends")
        move = read_move(str(text), attempt.state.game.rules.move_types)
        assert move is not None
        pointer = Pointer(attempt.view, Setting(attempt.match.names))
        check_scene(pointer.scene)
        for name in pointer.clicks_for(move):
            unseen -= {spot.name for spot in pointer.scene.spots}
            spot = pointer.scene.spot(name)
            require(spot and pointer.scene.hit(*spot.box.centre) == spot, f"Cannot click {name!r}")
            try:
                made = pointer.press(name)
            except IllegalMove as refusal:
                attempt.note(refusal)
                break
            if made is not None:
                with suppress(IllegalMove):
                    attempt.play(made)
                break
    require(attempt.status == "met", f"Clicking the solution of {lesson!r} misses its goal")
    require(not unseen, f"{lesson!r} points at {sorted(unseen)}, which the board never shows")
