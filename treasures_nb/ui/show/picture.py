"""A marked board as a file, for slides and worksheets."""

from collections.abc import Iterable
from os import PathLike
from pathlib import PurePath

from treasures_nb.core.errors import FileError, UsageError, quoted
from treasures_nb.core.inputs.files import FilePath, write_atomically
from treasures_nb.core.marking.drawing import still
from treasures_nb.core.marking.marks import Mark, checked_marks
from treasures_nb.scene.svg import to_svg
from treasures_nb.ui.show.png import to_png
from treasures_nb.ui.show.sources import Shown, sight_of


def save_picture(
    source: Shown,
    path: FilePath,
    *,
    seat: int | None = None,
    marks: Iterable[Mark] = (),
    reveal: bool = False,
) -> None:
    """Write a state, a view or a match's position as SVG or PNG, as the end of `path` says.

    seat:   show only what this seat knows
    reveal: show every secret of a game that is still in play
    """
    kind = PurePath(path).suffix.lower() if isinstance(path, str | PathLike) else ""
    if kind not in (".png", ".svg"):
        raise UsageError(f"A picture's path ends in .png or .svg, unlike {quoted(path)}.")
    view, setting, _ = sight_of(source, seat, reveal)
    scene, words = still(view, setting, checked_marks(marks))
    write_atomically(path, to_png(scene) if kind == ".png" else to_svg(scene, words), FileError)
