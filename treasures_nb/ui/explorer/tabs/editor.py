"""The Edit tab: change the parts of the position, and the board follows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pprint import pformat
from typing import Any

from treasures_nb.core.errors import PositionError
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.game import build_position
from treasures_nb.core.model.state import State
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import box, link
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.tabs.form import Form, Path, in_full, without_gaps
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.pane import quiet, row_button


@dataclass
class Draft:
    parts: dict[str, Any]  # as the form holds them, gaps included
    state: State  # the last that was possible
    refusal: str = ""  # why `parts` is not. It is kept, since a second change may mend it


class Editor(Page):
    title = "Edit"

    def __init__(self, model: ExplorerModel) -> None:
        super().__init__(model)
        self._head = model.screen.pane("tnb-edit-head")
        self.widget = box("tnb-page tnb-moves", self._head, self.pane)
        self._drafts: dict[Step, Draft] = {}
        model.screen.actions |= {"edit": self._edit, "reset": self._reset, "unedit": self._unedit}
        model.screen.actions |= {"copy": self._copy, "copied": self._tell_of_copy}

    @property
    def draft(self) -> Draft:
        """Each step keeps its own, so looking elsewhere loses no work."""
        step = self.model.step
        return self._drafts.get(step) or Draft(step.state.parts(), step.state)

    @property
    def is_open(self) -> bool:
        return self.model.perspective.sees_all(self.model.step.state)

    def showing(self) -> Showing:
        words = "<b>Editing.</b> The board follows each change."
        if self.draft.refusal:
            words = "<b>Editing.</b> The board shows the last position that was possible."
        setting = Setting(self.model.match.names)
        return Showing(self.draft.state.revealed(), setting, frozen=True, prompt=words)

    def show(self) -> None:
        if not self.is_open:
            self._head.value = ""
            self.fill(self.model.secret_notice("The editor"))
            return
        draft = self.draft
        alert, choices = '<div role="alert"></div>', []
        if draft.refusal:
            refusal = f"<b>Not possible.</b> {escape(draft.refusal)}"
            alert = f'<div role="alert" class="tnb-say tnb-bad">{refusal}</div>'
        else:
            choices = [
                link("Play on", "play on", css="tnb-button tnb-primary"),
                link("Explore", "explore on", css="tnb-button"),
                link("Copy code", "copy", css="tnb-button"),
            ]
        if self.model.step in self._drafts:
            choices.append(link("Undo my changes", "unedit"))
        self._head.value = f"{alert}<p>{' '.join(choices)}</p>"
        values = self._values(draft)
        parts = "".join(self._part(name, values[name], draft) for name in self._form.parts)
        code = f'<h3>As code</h3><pre class="tnb-copyable">{escape(as_code(draft.state))}</pre>'
        advice = quiet("Press Enter to apply a field. Empty an entry to remove it.")
        self.fill(f"{advice}<div>{parts}</div>{'' if draft.refusal else code}")

    def change(self, parts: dict[str, Any]) -> None:
        draft = self.draft
        match = self.model.match
        try:
            draft = Draft(parts, build_position(match.game, without_gaps(parts), match.names))
        except PositionError as error:
            draft = Draft(parts, draft.state, self._with_labels(str(error)))
        self._drafts[self.model.step] = draft
        self.model.show()

    @cached_property
    def _form(self) -> Form:
        match = self.model.match
        return Form(match.game.parts_type, match.names, f"tnb-{self.pane.model_id}-")

    @cached_property
    def _suggestions(self) -> dict[str, list[str]]:
        """The words that each part has held in this match."""
        line = self.model.cursor.line
        seen = [in_full(step.state) for step in line[:: 1 + len(line) // 60]]
        return {
            name: sorted({word for parts in seen for word in _words(parts[name])})[:100]
            for name in self._form.parts
        }

    def _values(self, draft: Draft) -> dict[str, Any]:
        return in_full(draft.state) | draft.parts

    def _part(self, name: str, value: Any, draft: Draft) -> str:
        label = escape(self._form.labels[name])
        about = escape(self._with_labels(self._form.parts[name].get("description", "")))
        reset = ""
        if name in draft.parts:
            more = f'aria-label="Reset {label.lower()}" title="Leave it to be filled in"'
            reset = row_button("Reset", "tnb-link", "reset", name, more=more)
        return (
            f'<div class="tnb-part"><div><h3>{label}</h3>{reset}</div>'
            f"{quiet(about)}"
            f"{self._form.html(name, value, self._suggestions[name], draft.state.view(None))}</div>"
        )

    def _with_labels(self, text: str) -> str:
        """A game's words about `position`, with keywords and seats as the form names them."""
        for name, label in self._form.labels.items():
            text = text.replace(f"`{name}`", f"“{label}”")
            if "_" in name:
                text = text.replace(name, f"“{label}”")
        names = {str(seat): name for seat, name in enumerate(self.model.match.names)}
        return re.sub(r"\b[Ss]eat (\d+)", lambda found: names.get(found[1], found[0]), text)

    def _copy(self, request: str = "") -> None:
        """The code in the page may be older than a field that was applied a moment ago."""
        draft, screen = self.draft, self.model.screen
        code = None if draft.refusal or not self.is_open else as_code(draft.state)
        screen.bridge.send({"do": "copy", "request": request, "text": code})
        if code is None:
            screen.board.say("Nothing was copied, as this position is not possible.", "bad")

    def _tell_of_copy(self, has_copied: bool) -> None:
        refused = "Your browser did not copy the code. It is selected, so press Ctrl+C."
        self.model.screen.board.say("The code is copied." if has_copied else refused)

    def _edit(self, path: Path, typed: str | bool) -> None:
        draft, name = self.draft, path[0]
        value = self._form.changed(self._values(draft)[name], path, typed)
        if value is None:
            self._reset(name)
        else:
            self.change(draft.parts | {name: value})

    def _reset(self, name: str) -> None:
        self.change({part: value for part, value in self.draft.parts.items() if part != name})

    def _unedit(self) -> None:
        self._drafts.pop(self.model.step, None)
        self.model.show()


def as_code(state: State) -> str:
    """Python that rebuilds `state`, after `import treasures_nb as tnb`."""
    package = "tnb." if type(state.game).__module__.startswith("treasures_nb.") else ""
    lines = [f"game = {package}{state.game!r}", "state = game.position("]
    for name, value in state.parts().items():
        written = pformat(value, width=90 - len(name), compact=True, sort_dicts=False)
        lines.append(f"    {name}={written},".replace("\n", "\n" + " " * (len(name) + 5)))
    return "\n".join([*lines, ")"])


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str) and value:
        yield value
    elif isinstance(value, list | dict):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words(inner)
