"""What `show` and `save_picture` accept, and how much of it they let be seen."""

from typing import Any, NamedTuple, TypeAlias

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_seat
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.core.words import default_names
from treasures_nb.ui.explorer.perspective import first_perspective, perspective_for

Shown: TypeAlias = State | View[Any, Any] | Match


class Sight(NamedTuple):
    view: View[Any, Any]
    setting: Setting
    step: Step | None = None  # in a match


def sight_of(source: object, seat: int | None, reveal: bool, step: Step | None = None) -> Sight:
    """Secrets are kept as `explore` keeps them. Raises UsageError."""
    if isinstance(source, Match):
        perspective, step = first_perspective(source, seat, reveal), step or source.step
        return Sight(perspective.view(step), perspective.setting(source, step), step)
    if isinstance(source, State):
        view = perspective_for(source, seat, reveal).view(Step(source))
    elif isinstance(source, View):
        _check_view(source, seat, reveal)
        view = source
    else:
        raise UsageError(
            "Expected a state, a view or a match, such as game.position() or tnb.Match(game), "
            f"not {quoted(source)}."
        )
    return Sight(view, Setting(default_names(view.game.players)))


def _check_view(view: View[Any, Any], seat: int | None, reveal: bool) -> None:
    knows_all = view.is_revealed or not view.game.has_secrets
    if reveal and not knows_all:
        raise UsageError("A view has no secrets to reveal. Give the state.")
    if seat is None:
        return
    if checked_seat(seat, view.game.players) != view.seat:
        raise UsageError(f"This board is for seat {seat}, and that is {view!r}. Give the state.")
    if view.is_revealed and view.game.has_secrets:
        raise UsageError(f"This board is for seat {seat}, and that view shows every secret.")
