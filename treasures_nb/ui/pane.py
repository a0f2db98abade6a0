"""HTML that changes in place, and builders for the controls inside it."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from traitlets import Bool, Int

from treasures_nb.scene.svg import escape
from treasures_nb.session.lock import LOCK
from treasures_nb.ui.controls import action_attribute
from treasures_nb.ui.patient import PatientWidget, script


class Pane(PatientWidget):
    """Unlike ipywidgets' HTML it keeps focus, scrolling and typing, and reports its fields.

    Its value is no trait, so it may hold a secret: a new window is given every trait before the
    board can be covered, and a notebook can store them.
    """

    _esm = script(Path(__file__).with_suffix(".js"))

    current = Int(-1).tag(sync=True)  # the `data-row` to mark and to keep in sight
    answered = Int().tag(sync=True)  # counts the fields' reports that have been dealt with
    is_announced = Bool().tag(sync=True)  # screen readers say each change

    def __init__(
        self,
        css: str,
        act: Callable[[Sequence[Any]], None] | None = None,
        *,
        is_announced: bool = False,
    ) -> None:
        super().__init__(_dom_classes=["tnb-pane", *css.split()], is_announced=is_announced)
        self._act = act
        self._value = ""
        self._is_shown = False
        self.on_msg(self._receive)

    @property
    def value(self) -> str:
        return self._value

    @value.setter
    def value(self, markup: str) -> None:
        if markup != self._value:
            self._value = markup
            self.send_value()

    def send_value(self) -> None:
        if self._is_shown:
            self.send({"value": self._value})

    def _receive(self, _: object, message: dict[str, Any], __: object) -> None:
        with LOCK:
            if "action" not in message:
                self._is_shown = True
                self.send_value()
            elif self._act:
                self._act(message["action"])
                self.answered += 1

    def __repr__(self) -> str:
        return "Pane()"


def reports(label: str, action: str, *arguments: Any) -> str:
    """The attributes of a field that calls `screen.actions[action](*arguments, its value)`.

    It does so on Enter and when it is left. With `data-as-typed` it does so during typing too.
    """
    return f'aria-label="{escape(label)}" data-field="{escape(json.dumps([action, *arguments]))}"'


def select(attributes: str, options: Iterable[tuple[object, str]], chosen: object) -> str:
    """`options` pairs each value, which is reported as text, with its words."""
    listed = "".join(
        f'<option value="{escape(str(value))}"{" selected" if value == chosen else ""}>'
        f"{escape(words if len(words) <= 40 else words[:39] + '…')}</option>"
        for value, words in options
    )
    return f"<select {attributes}>{listed}</select>"


def checkbox(attributes: str, checked: object) -> str:
    return f'<input type="checkbox" {attributes}{" checked" if checked else ""}>'


def row_button(content: str, css: str, action: str, *arguments: Any, more: str = "") -> str:
    """Like `controls.link`, around HTML."""
    return f'<button class="{css}" {action_attribute(action, *arguments)} {more}>{content}</button>'


def quiet(content: str) -> str:
    return f'<p class="tnb-quiet">{content}</p>'
