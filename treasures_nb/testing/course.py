"""The suite that every course passes."""

from collections.abc import Iterator

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.view import at_rest
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.registry import game_type, lessons
from treasures_nb.core.teaching.attempt import Attempt, solved
from treasures_nb.core.teaching.chapters import chapters, chapters_shown
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.teaching.rehearsal import endings as endings
from treasures_nb.core.teaching.rehearsal import lines, solution_clicks
from treasures_nb.testing.claims import require
from treasures_nb.testing.looks import check_scene

MOST_RULES = 3
_LINES_WORDED = 60  # of a lesson whose praise or miss is a function


def check_course(game: Game | type[Game] | str) -> None:
    """Raise AssertionError unless the course teaches every rule and each lesson works."""
    kind = game_type(game)
    course = kind.course()
    played = lessons(kind)
    untaught = kind.rulebook.keys() - {rule for lesson in played for rule in lesson.rules}
    require(not untaught, f"No lesson teaches {sorted(untaught)}")
    require(played[-1].puzzle, "A course ends with a puzzle, or with questions after it")
    require(len({lesson.title for lesson in course}) == len(course), "Two lessons share a title")
    require(len(chapters_shown(course)) == len(chapters(course)), "A chapter is in two pieces")
    for task in course:
        if isinstance(task, Lesson):
            check_lesson(task)
        else:
            check_question(task)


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
        can_miss = any(one.status == "missed" for one in lines(lesson))
        require(can_miss, f"No legal move misses in {lesson!r}")
    if callable(lesson.praise) or callable(lesson.miss):
        for ending in endings(lesson, _LINES_WORDED):
            ending.verdict()


def check_question(question: Question) -> None:
    if question.kind == "place":
        places, right = Places(at_rest(question.view)), question.right_answer
        hit = places.at(places.boxes[right].centre)
        require(hit and question.meant_by_click(hit) == right, f"Cannot click {right!r}")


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
    attempt, unseen = Attempt(lesson), lesson.pointed_spots
    pointers: list[Pointer] = []  # one for each move
    for pointer, name in solution_clicks(attempt):
        if pointer not in pointers:
            pointers.append(pointer)
            check_scene(pointer.scene)
        unseen -= {spot.name for spot in pointer.scene.spots}
        spot = pointer.scene.spot(name)
        require(spot and pointer.scene.hit(*spot.box.centre) == spot, f"Cannot click {name!r}")
    is_whole = len(pointers) == len(lesson.solution)
    require(attempt.status == "open" or is_whole, f"{lesson!r} is decided before its solution ends")
    require(attempt.status == "met", f"Clicking the solution of {lesson!r} misses its goal")
    require(not unseen, f"{lesson!r} points at {sorted(unseen)}, which the board never shows")
