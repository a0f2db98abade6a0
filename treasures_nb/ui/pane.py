"""HTML that changes in place, and builders for the controls inside it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Int, Unicode

from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import action_attribute
from treasures_nb.ui.screen import Screen

_HERE = Path(__file__).parent


class Pane(AnyWidget):
    """Unlike ipywidgets' HTML it keeps focus, scrolling and typing, and reports its fields."""

    _esm = (_HERE / "pane.js").read_text(encoding="utf-8")
    _css = (_HERE / "explorer" / "explorer.css").read_text(encoding="utf-8")

    value = Unicode().tag(sync=True)
    current = Int(-1).tag(sync=True)  # the `data-row` to mark and to keep in sight
    answered = Int().tag(sync=True)  # counts the fields' reports that have been dealt with

    def __init__(self, screen: Screen, css: str) -> None:
        super().__init__(_dom_classes=css.split())
        self._screen = screen
        self.on_msg(self._receive)

    def _receive(self, _: object, message: dict[str, Any], __: object) -> None:
        name, *arguments = message["action"]
        with self._screen.handling():
            if self.comm is not None:
                try:
                    self._screen.actions[name](*arguments)
                finally:
                    self.answered += 1

    def __repr__(self) -> str:
        return "Pane()"


def reports(label: str, action: str, *arguments: Any) -> str:
    """The attributes of a field that calls `screen.actions[action](*arguments, its value)`."""
    return f'aria-label="{escape(label)}" data-field="{escape(json.dumps([action, *arguments]))}"'


def select(attributes: str, options: Iterable[tuple[object, str]], chosen: object) -> str:
    """`options` pairs each value, which is reported as text, with its words."""
    listed = "".join(
        f'<option value="{escape(str(value))}"{" selected" * (value == chosen)}>'
        f"{escape(words if len(words) <= 40 else words[:39] + '…')}</option>"
        for value, words in options
    )
    return f"<select {attributes}>{listed}</select>"


def checkbox(attributes: str, checked: object) -> str:
    return f'<input type="checkbox" {attributes}{" checked" * bool(checked)}>'


def row_button(content: str, css: str, action: str, *arguments: Any, more: str = "") -> str:
    """Like `controls.link`, around HTML."""
    return f'<button class="{css}" {action_attribute(action, *arguments)} {more}>{content}</button>'


def quiet(content: str) -> str:
    return f'<p class="tnb-quiet">{content}</p>'
