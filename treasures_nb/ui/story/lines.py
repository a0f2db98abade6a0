"""Lines of the story as HTML, each in the colour and with the face of the seat it is about."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from treasures_nb.core.model.view import View
from treasures_nb.scene import palette
from treasures_nb.scene.icons import Icon, icon
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape, to_svg


def story(view: View[Any, Any], lines: str) -> str:
    """What holds the lines. It carries each face once, however many lines show it."""
    faces = "".join(
        f"--face-{seat}:url({_picture(view.game.board.badge(view, seat))});"
        for seat in range(view.game.players)
    )
    return f'<div class="tnb-story" style="{faces}">{lines}</div>'


def line(words: str, seat: int | None, names: Sequence[str], css: str = "") -> str:
    """Plain `words` about a seat, or with None about the table."""
    if seat not in range(len(names)):
        return f'<span class="tnb-line tnb-table {css}">{escape(words)}</span>'
    assert seat is not None
    colour, name = palette.SEATS[seat % len(palette.SEATS)], names[seat]
    style = f"--face:var(--face-{seat});--dark:{colour.dark};--light:{colour.light}"
    markup = escape(words)
    if words.startswith((f"{name} ", f"{name}'", f"{name}:")):
        markup = f"<b>{escape(name)}</b>{escape(words.removeprefix(name))}"
    return f'<span class="tnb-line {css}" style="{style}">{markup}</span>'


class Turns:
    """Given a log's lines in order, it puts a break and a face where another seat takes over."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._seat: int | None = None

    def line(self, words: str, seat: int | None) -> str:
        opens, self._seat = seat != self._seat, seat
        return line(words, seat, self._names, "tnb-opens" if opens else "")


@lru_cache(maxsize=64)
def _picture(face: Icon) -> str:
    svg = to_svg(Scene((), (icon(face, 13, 13),), (), 26, 26))
    return f"data:image/svg+xml,{quote(svg, safe='=:/,')}"
