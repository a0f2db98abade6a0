"""What a screen wants on its board, and the picture and the prompt that follow from it."""

import re
from collections.abc import Hashable, Sequence
from html import unescape
from typing import Any, NamedTuple

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.view import View
from treasures_nb.scene import marks
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Shape
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board.curtains import Curtain, verdict
from treasures_nb.ui.controls import badge, named


class Showing(NamedTuple):
    view: View[Any, Any]
    setting: Setting
    curtain: Curtain | None = None
    frozen: bool = False  # takes no move, even on the viewer's turn
    prompt: str = ""  # HTML, in place of the usual sentence
    step: Step | None = None  # of the view. With it, the way from the last one is acted out
    why_frozen: str = ""  # HTML, for someone who tries to move all the same

    @property
    def takes_moves(self) -> bool:
        return self.view.is_my_turn and not (self.frozen or self.curtain)

    def scene(self, picture: Scene, marked: Sequence[Shape] = ()) -> Scene:
        """The game's `picture` with all that glows, under the curtain or else `marked`."""
        if self.curtain:
            scene = picture.with_shapes(self.curtain.shapes)._replace(spots=self.curtain.spots)
            return scene.with_shapes(marks.glows(scene))
        if self.frozen:
            picture = picture._replace(spots=tuple(s._replace(live=False) for s in picture.spots))
        return picture.with_shapes((*marks.glows(picture), *marked))

    def prompt_html(self, selection: Hashable | None = None) -> str:
        view = self.view
        if self.prompt or self.curtain:
            return self.prompt or escape(self.curtain.prompt if self.curtain else "")
        if view.is_over:
            return f"<b>{escape(verdict(view, self.setting.names))}</b>"
        if self.frozen or not isinstance(seat := view.to_move, int):
            return ""
        who = badge(seat, view) + named(self.setting.names[seat])
        if not view.is_my_turn:
            return f"{who} is thinking…"
        asks = escape(view.game.board.prompt(view, selection))
        return f'{who}<span class="tnb-asks">, {asks}</span>'

    def text(self, selection: Hashable | None = None) -> str:
        """The prompt and the position in plain words."""
        return f"{spoken(self.prompt_html(selection))}\n{self.view.text(self.setting.names)}"

    def still(self) -> tuple[Scene, str]:
        """The picture and the words, with nothing selected."""
        picture = self.view.game.board.picture(self.view, None, self.setting)
        return self.scene(picture), self.text()


def spoken(markup: str) -> str:
    """Our own HTML as plain words."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", markup)).split())
