"""The news beside a board: what has happened since the viewer's last turn."""

from typing import Any

from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.view import View
from treasures_nb.ui.story.headlines import headlines
from treasures_nb.ui.story.lines import Lines


def news_html(view: View[Any, Any], setting: Setting) -> str:
    """Empty when there is none. It knows no more than `setting`, so it keeps the same secrets."""
    lines = Lines(view, setting.names)
    told = "".join(
        lines.line(one.words, one.seat, "tnb-blow" if one.is_blow else "")
        for one in headlines(setting.recent, view.seat, setting.names)
    )
    return lines.around(told) if told else ""
