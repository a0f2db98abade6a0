"""The functions that open a widget."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any
from warnings import warn

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.teaching.slips import slips_in_game, slips_in_list
from treasures_nb.session.seating import EASY_GAME, Player, first_game
from treasures_nb.session.sources import Source, open_for_exploring, resolve
from treasures_nb.ui.game_widget import GameWidget

if TYPE_CHECKING:  # they load when they are opened, so that a game does not wait for them
    from treasures_nb.ui.course.player import Course
    from treasures_nb.ui.explorer.widget import Explorer


def play(
    source: Source | None = None,
    *,
    seats: Sequence[Player] | None = None,
    seed: int | None = None,
    **options: Any,
) -> GameWidget:
    """A board to click, or with no arguments the start screen.

    source:  a game's name, a game, a state, a match or a save's path
    seats:   a name for each person and a function for each bot
    options: with a name, the game's own, such as `players` or `pack`
    """
    if source is None:
        return GameWidget(seats=seats, seed=seed, **options)
    found = resolve(source)
    game = game_type(found.game if isinstance(found, State | Match) else found)
    return _widget_type(game)(found, seats=seats, seed=seed, **options)


def explore(source: Source, *, seat: int | None = None, reveal: bool = False) -> "Explorer":
    """An analysis board for a match, a state or a save's path.

    seat:   whose eyes to start with
    reveal: show the secrets of a game that is still in play, without asking
    """
    from treasures_nb.ui.explorer.secrecy import Secrecy
    from treasures_nb.ui.explorer.widget import Explorer

    opening = open_for_exploring(source)
    return Explorer(opening.session, Secrecy(opening.session, seat, reveal), play, opening)


def learn(
    course: str | Game | type[Game] | Task | Iterable[Task], *, pupil: str | None = None
) -> "Course":
    """A game's course, or lessons and questions of your own.

    pupil: whose record to go on with. A name can be typed on the page too

    Raises UsageError for a lesson that cannot be run, and warns of any other slip in one.
    """
    from treasures_nb.ui.course.player import Course

    if isinstance(course, str | Game | type):
        chosen, slips = list(game_type(course).course()), slips_in_game(game_type(course))
    else:
        chosen = list(course) if isinstance(course, Iterable) else [course]
        if strays := [task for task in chosen if not isinstance(task, Task)]:
            raise UsageError(
                f"learn takes a game's name, or lessons and questions, not {quoted(strays[0])}."
            )
        slips = slips_in_list(chosen)
    if not chosen:
        raise UsageError("There are no lessons to show.")
    for slip in slips:  # the teacher hears of it now, and not the class later
        warn(slip, stacklevel=2)
    widget: Course = Course(
        chosen,
        lambda game: widget.visit(play(first_game(game), seats=EASY_GAME), "Lessons"),
        pupil=pupil,
    )
    return widget


def _widget_type(game: type[Game]) -> type[GameWidget]:
    """The class in the `widget` module beside the game's own, or else the one for any game."""
    package = game.__module__.rpartition(".")[0]
    if package.startswith("treasures_nb.") and find_spec(f"{package}.widget"):
        import_module(f"{package}.widget")
    return next((kind for kind in GameWidget.__subclasses__() if kind.game is game), GameWidget)
