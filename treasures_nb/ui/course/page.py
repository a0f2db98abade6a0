"""What the page of a lesson and the page of a question share."""

from collections.abc import Callable
from dataclasses import dataclass

from treasures_nb.core.record.mark import Mark
from treasures_nb.ui.board.board_view import BoardView
from treasures_nb.ui.controls import link
from treasures_nb.ui.pane import Pane
from treasures_nb.ui.panel import Panel


@dataclass(frozen=True)
class PageParts:
    """What the course lends to the page that is open."""

    place: int  # in the course. Links name it, so that a late click acts on no other page
    board: BoardView
    panel: Panel
    answers: Pane  # under the text, for a question's field or choices
    record: Callable[[Mark], None]
    onward: str  # the words on the link that leaves a page that is done
    changed: Callable[[], None]  # to call when the page's state or status has changed

    @property
    def next_link(self) -> str:
        return link(self.onward, "next", self.place)
