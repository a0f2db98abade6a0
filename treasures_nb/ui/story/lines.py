"""Lines of the story as HTML, each in the colour and with the face of the seat it is about."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from treasures_nb.core.model.view import View
from treasures_nb.scene.icons import Icon, icon
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape, to_svg


class Lines:
    """Is given lines in order, and puts a break and a face wherever another seat takes over."""

    def __init__(self, view: View[Any, Any], names: Sequence[str]) -> None:
        self._view, self._names = view, names
        self._last: int | None = None

    def line(self, words: str, seat: int | None, css: str = "") -> str:
        """Plain `words` about a seat, or with None about the table."""
        last, self._last = self._last, seat
        if seat is None or seat not in range(len(self._names)):
            return f'<span class="tnb-line tnb-table {css}">{escape(words)}</span> '
        name, markup = self._names[seat], escape(words)
        if seat != last:
            css = f"tnb-opens {css}"
            if words.startswith((f"{name} ", f"{name}'", f"{name}:")):
                markup = f"<b>{escape(name)}</b>{escape(words.removeprefix(name))}"
        style = f"--face:var(--face-{seat});--seat:var(--seat-{seat})"
        return f'<span class="tnb-line {css}" style="{style}">{markup}</span> '

    def restart(self) -> None:
        """The next line opens a turn, whoever it is about."""
        self._last = None

    def around(self, content: str) -> str:
        """What holds the lines. It carries each face once, however many lines show it."""
        view, board = self._view, self._view.game.board
        looks = "".join(
            f"--face-{seat}:url({_picture(board.badge(view, seat))});"
            f"--seat-{seat}:{board.colour(view, seat).dark};"
            for seat in range(len(self._names))
        )
        return f'<div class="tnb-story" style="{escape(looks)}">{content}</div>'


@lru_cache(maxsize=64)
def _picture(face: Icon) -> str:
    svg = to_svg(Scene((), (icon(face, 13, 13),), (), 26, 26))
    return f"data:image/svg+xml,{quote(svg, safe='=:/,')}"
