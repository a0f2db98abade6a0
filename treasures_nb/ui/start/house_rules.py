"""A game's options on the start screen."""

from ipywidgets import Checkbox, IntText, Widget

from treasures_nb.core.model.options import Options, bounds_of, suggested, title_of
from treasures_nb.ui.controls import box, button, html, set_shown


class HouseRules:
    """A control for each option, set as `before` if that is given, and a way back to the usual."""

    def __init__(self, kind: type[Options], before: Options | None) -> None:
        self._usual = suggested(kind)
        self.controls = {
            name: _control(kind, name, getattr(before, name) if before else usual)
            for name, usual in self._usual.items()
        }
        self._reset = button("Usual rules", self._use_usual, "Put every house rule back")
        title = html("tnb-grow", "<h3>House rules</h3>")
        ticks_first = sorted(self.controls.values(), key=lambda one: isinstance(one, IntText))
        self.widget = box(
            "tnb-house", box("tnb-row", title, self._reset), box("tnb-pairs", *ticks_first)
        )
        set_shown(self.widget, self.controls)
        for control in self.controls.values():
            control.observe(self._follow, "value")
        self._follow()

    def _use_usual(self) -> None:
        for name, usual in self._usual.items():
            self.controls[name].value = usual

    def _follow(self, *_: object) -> None:
        values = {name: control.value for name, control in self.controls.items()}
        self._reset.disabled = values == self._usual


def _control(kind: type[Options], name: str, value: object) -> Widget:
    """A number is not held to its range here, which would change it without a word."""
    title, tip = title_of(kind, name), kind.model_fields[name].description or ""
    if isinstance(value, bool):
        return Checkbox(value, description=title, tooltip=tip, indent=False)
    least, most = bounds_of(kind, name)
    if least is not None and most is not None:
        title += f" ({least}–{most})"
    return IntText(value, description=title, tooltip=tip)
