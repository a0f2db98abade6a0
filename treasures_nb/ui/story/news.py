"""The news beside a board: what has happened since the viewer's last turn."""

from typing import Any

from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.view import View
from treasures_nb.ui.pane import quiet
from treasures_nb.ui.story.headlines import Headline, headlines
from treasures_nb.ui.story.lines import Lines

_NOTHING = quiet("What each player does will be told here.")


def news_html(view: View[Any, Any], setting: Setting) -> str:
    """It knows no more than `setting`, so it keeps the same secrets.

    The browser shows the brief lines when the full ones would have to be scrolled.
    """
    told, lines = headlines(setting.recent, view.seat, setting.names), Lines(view, setting.names)
    full = "".join(lines.line(one.words, one.seat, _css(one)) for one in told)
    lines.restart()
    brief = "".join(lines.line(one.brief, one.seat, _css(one)) for one in told)
    return lines.around(
        f'<div class="tnb-roomy" data-seats="{len(setting.names)}">{full or _NOTHING}</div>'
        f'<div class="tnb-brief">{brief}</div>'
    )


def _css(headline: Headline) -> str:
    return "tnb-blow" if headline.is_blow else ""
