"""The frame that the game widget, the course and the explorer put their parts in."""

from ipywidgets import Widget

from treasures_nb.ui.controls import box, button, set_shown
from treasures_nb.ui.screen import Screen


def full_screen_button() -> Widget:
    """The browser answers it, since only a click there may ask for the whole screen."""
    return button("Full screen", lambda: None, "Fill the screen, or leave it (Shift+F)", "tnb-full")


class Frame:
    """Makes a screen fill the visible part of the notebook. layout.css places the parts.

    lead:  stands beside the board, above the tabs
    under: stands under the board
    """

    def __init__(
        self,
        screen: Screen,
        tabs: Widget,
        lead: tuple[Widget, ...] = (),
        under: tuple[Widget, ...] = (),
    ) -> None:
        board = screen.board
        screen.add_class("tnb-fitted")
        main = box("tnb-main", board.prompt, box("tnb-canvas", board.canvas), *under)
        beside = (board.tip, box("tnb-lead", *lead), tabs)
        self._playing = (main, *beside)
        messages = box("tnb-messages", board.note, screen.notices.pane)
        self.sheet = box("tnb-sheet")
        set_shown(self.sheet, False)
        self._grid = box("tnb-frame", screen.toolbar, self.sheet, main, messages, *beside)
        screen.body.children = (self._grid,)

    def show_sheet(self, shown: bool) -> None:
        """Put `sheet` in the place of the board and its tabs, or bring them back."""
        set_shown(self.sheet, shown)
        for part in self._playing:
            set_shown(part, not shown)
        (self._grid.add_class if shown else self._grid.remove_class)("tnb-has-sheet")
