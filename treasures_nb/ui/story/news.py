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

    Each line comes in several lengths, and the browser shows the longest that there is room for.
    """
    names, lines = setting.names, Lines(view, setting.names)
    told = headlines(view.game.board.news(setting), view.seat, names)
    content = "".join(_in_every_length(one, lines) for one in told) or _NOTHING
    return lines.around(f'<div data-seats="{len(names)}">{content}</div>')


def _in_every_length(headline: Headline, lines: Lines) -> str:
    forms = ""
    for words in headline.forms:
        lines.restart()
        css = "tnb-spare" if forms else "tnb-blow" if headline.is_blow else ""
        forms += lines.line(words, headline.seat, css)
    return f'<div class="tnb-lengths">{forms}</div>'
