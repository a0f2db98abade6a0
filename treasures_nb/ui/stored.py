"""A board as a notebook stores it, for those who read and do not run."""

from collections.abc import Callable

from IPython.core.getipython import get_ipython

from treasures_nb.scene import palette
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Rect
from treasures_nb.scene.svg import to_svg
from treasures_nb.scene.text import label

CAPTION = "Picture: run the notebook to play"


def stored_svg(scene: Scene, text: str) -> str:
    return to_svg(captioned(scene), text)


def captioned(scene: Scene) -> Scene:
    """A stored board looks clickable, and is not."""
    strip = Rect(0, scene.height, scene.width, 26, palette.PARCHMENT)
    words = label(scene.width / 2, scene.height + 13, CAPTION, palette.BODY, align="center")
    return scene.with_shapes((strip, words))._replace(height=scene.height + 26)


def is_batch_run() -> bool:
    """Whether nbclient started this kernel and runs the cell, as for `nbconvert --execute`.

    No browser will ever reach such a kernel. Voilà too runs cells through nbclient, with no
    standard input, but it starts its own kernels, whose history is not kept in memory.
    """
    shell = get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    history = getattr(getattr(shell, "history_manager", None), "hist_file", "")
    return request.get("content", {}).get("allow_stdin") is False and str(history) == ":memory:"


def after_each_cell(action: Callable[[], None]) -> Callable[[], None]:
    """Returns the function that ends it."""
    if (shell := get_ipython()) is None:
        return lambda: None

    def hook(_result: object) -> None:
        action()

    shell.events.register("post_run_cell", hook)
    return lambda: shell.events.unregister("post_run_cell", hook)
