"""A teacher's slips, found when the course is made and not in front of the class."""

from collections.abc import Iterator, Sequence
from itertools import islice

from treasures_nb.core.errors import UsageError, nearest, quoted
from treasures_nb.core.model.game import Game
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.teaching.attempt import Attempt, solved
from treasures_nb.core.teaching.chapters import Task, chapters, is_a_pick
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.rehearsal import detours, solution_clicks
from treasures_nb.core.words import counted, listed, plain

_LINES_TRIED = 20  # beside the solution. Each is a replay


def slips_in_list(course: Sequence[Task]) -> Iterator[str]:
    """What will go wrong in a teacher's course that can still be run. Each names its lesson.

    Raises UsageError if it cannot be run: a solution fails, or a goal raises on its way.
    """
    games = {type(task.position.game) for task in course}
    tested = {id(task) for game in filter(_is_shipped, games) for task in game.course()}
    for task in course:
        if isinstance(task, Lesson) and id(task) not in tested:
            yield from slips_in_lesson(task)
    yield from _in_order(course)


def slips_in_game(game: type[Game]) -> Iterator[str]:
    """Those in the course of a user's game. Its sound lessons run, so nothing is refused."""
    course = () if _is_shipped(game) else game.course()
    for lesson in (task for task in course if isinstance(task, Lesson)):
        try:
            yield from slips_in_lesson(lesson)
        except Exception as error:
            yield _worded(lesson, error)
    yield from _in_order(course)


def slips_in_lesson(lesson: Lesson) -> list[str]:
    """Raises UsageError as `slips_in_list` does."""
    solution = solved(lesson)
    solution.verdict()
    try:
        # One slip brings on others, so the first kind that is found is enough.
        for check in (_in_fields, _in_clicks, _in_other_lines):
            if causes := list(check(lesson, solution)):
                return [str(lesson.mistake(cause)) for cause in causes]
    except Exception as error:  # a game of a user's own may raise anything
        return [_worded(lesson, error)]
    return []


def _worded(lesson: Lesson, error: Exception) -> str:
    if isinstance(error, UsageError) and str(error).startswith(str(lesson.mistake(""))):
        return str(error)
    return str(lesson.mistake(f"playing it raises {type(error).__name__}: {error}"))


def _is_shipped(game: type[Game]) -> bool:
    return game.__module__.startswith("treasures_nb.")


def _in_order(course: Sequence[Task]) -> Iterator[str]:
    first: dict[str, Task] = {}
    for task in course:
        other = first.setdefault(task.title, task)
        if (other.text, other.position) != (task.text, task.position):
            yield str(task.mistake("an earlier one has the same title."))
    seen = set[str]()
    for chapter in chapters(course):
        if plain(chapter.name) in seen and not is_a_pick(course):
            cause = (
                f"its chapter {quoted(chapter.name)} has ended before, so no chapters are shown."
            )
            yield str(course[chapter.places[0]].mistake(cause))
        seen.add(plain(chapter.name))


def _in_fields(lesson: Lesson, solution: Attempt) -> Iterator[str]:
    for name in ("title", "text", "hint", "praise", "miss"):
        words = getattr(lesson, name)
        if not (isinstance(words, str) or (name in ("praise", "miss") and callable(words))):
            yield f"its {name} is {quoted(words)}, not a text."
    if lesson.moves is not None and not (hasattr(lesson.moves, "__index__") and lesson.moves > 0):
        yield f"moves is a whole number from 1 up, not {quoted(lesson.moves)}."
    elif lesson.moves and lesson.moves < len(solution.moves):
        needed = counted(len(solution.moves), "move")
        yield f"its solution takes {needed}, and moves={lesson.moves} stops the learner before."
    for entry in lesson.script:
        if solution.read(entry) is None:
            yield f"its script has {quoted(entry)}, which is no move or outcome of this game."
    for point in lesson.points:
        is_pair = isinstance(point, Sequence) and len(point) == 2
        if not (isinstance(point, str) or (is_pair and all(isinstance(p, str) for p in point))):
            yield f"points are names of spots or pairs of them, not {quoted(point)}."


def _in_other_lines(lesson: Lesson, solution: Attempt) -> Iterator[str]:
    """The goal and the words must stand a wrong move too, and the script must get its turn."""
    unplayed = len(solution.script_left)
    for attempt in islice(detours(solution), _LINES_TRIED):
        attempt.verdict()
        unplayed = min(unplayed, len(attempt.script_left))
    if unplayed and solution.has_passed_over_script:
        entry = quoted(str(lesson.script[-unplayed]))
        yield f"{entry} in its script never becomes possible, so something else happens instead."


def _in_clicks(lesson: Lesson, solution: Attempt) -> Iterator[str]:
    attempt, seen = Attempt(lesson), set[str]()
    pointers = set[Pointer]()  # one for each move
    try:
        for pointer, name in solution_clicks(attempt):
            pointers.add(pointer)
            seen |= {spot.name for spot in pointer.scene.spots}
            if pointer.scene.spot(name) is None:
                break
    except Exception:  # a board need not know the way to an illegal move
        if not solution.refusals:
            raise
    if attempt.status != "met":
        refused = "".join(f" Refused: {refusal}" for refusal in solution.refusals)
        yield f"its solution cannot be made by clicks, so Show me would lead nowhere.{refused}"
    elif len(pointers) < len(lesson.solution):
        spare = listed(quoted(str(move)) for move in lesson.solution[len(pointers) :])
        yield f"its goal is met before its solution comes to {spare}."
    else:
        for name in sorted(lesson.pointed_spots - seen):
            yield f"it points at {quoted(name)}, which its board never shows.{nearest(name, seen)}"
