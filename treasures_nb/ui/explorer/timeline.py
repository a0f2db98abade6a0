"""Under the board: the graph of chances, which is also the slider, and the step buttons."""

from treasures_nb.bots.advice import plays_for_score
from treasures_nb.core.match.tree import Step
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.controls import box, link, named
from treasures_nb.ui.explorer.chances import percent
from treasures_nb.ui.explorer.graph import graph_svg, key_svg
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.pane import reports, row_button

_ICONS = {
    "To the start": "M2 2h2v12H2zM14 2v12L5 8z",
    "Step back": "M11 1l2 2-5 5 5 5-2 2-7-7z",
    "Autoplay": "M4 2v12l10-6z",
    "Pause": "M3 2h4v12H3zM9 2h4v12H9z",
    "Step forward": "M5 1L3 3l5 5-5 5 2 2 7-7z",
    "To the end": "M12 2h2v12h-2zM2 2v12l9-6z",
}


class Timeline:
    def __init__(self, model: ExplorerModel) -> None:
        self._model = model
        self._graph = model.screen.pane("tnb-graph")
        self._controls = model.screen.pane("tnb-controls")
        self._drawn_line: list[Step] | None = None
        self._drawn_marks: object = None
        self.widget = box("tnb-timeline", self._graph, self._controls)
        self.player = Worker(model.screen, pace=model.match.game.board.pace)
        self._line, self._expected = model.cursor.line, model.step  # of autoplay
        self.flagged: list[Step] = []  # where a review found mistakes
        model.screen.actions |= {
            "slide": lambda place: self._go(int(place)),
            "step": lambda by: self._go(model.step.depth + by),
            "end": lambda: self._go(len(model.cursor.line)),
            "autoplay": self._toggle,
        }

    def show(self) -> None:
        model, line = self._model, self._model.cursor.line
        if model.question or model.step is not self._expected or line is not self._line:
            self.player.cancel()  # something other than autoplay has moved the explorer
        marks = (self.flagged, len(model.chances.finished))
        if self._drawn_line is not line or self._drawn_marks != marks:
            self._drawn_line, self._drawn_marks = line, marks
            self._graph.value = "" if model.is_sealed else self._graph_html()
        here, last = model.step.depth, len(line) - 1
        buttons = (
            _button("To the start", here > 0, "slide", 0),
            _button("Step back", here > 0, "step", -1),
            _button("Pause" if self.player.is_busy else "Autoplay", last > 0, "autoplay"),
            _button("Step forward", here < last, "step", 1),
            _button("To the end", here < last, "end"),
        )
        self._controls.value = (
            f'<input type="range" min="0" max="{last}" value="{here}" '
            f'aria-valuetext="Step {here} of {last}" {reports("Timeline", "slide")}>'
            f'<div class="tnb-steps">{"".join(buttons)}'
            f'<span class="tnb-count">Step <b>{here:,}</b> of {last:,}</span></div>'
            f'<div class="tnb-legend">{self._legend()}</div>'
        )

    def stop(self) -> None:
        if self.player.is_busy:
            self.player.cancel()
            self.show()

    def _graph_html(self) -> str:
        cursor = self._model.cursor
        last = len(cursor.line) - 1
        flags = "".join(
            f'<b class="tnb-flag" style="left:{step.depth / max(1, last):.2%}">{place}</b>'
            for place, step in enumerate(self.flagged, 1)
            if step.depth <= last and cursor.line[step.depth] is step
        )
        return graph_svg(cursor.line, self._model.chances, cursor.fork) + flags

    def _legend(self) -> str:
        model = self._model
        if model.is_sealed:
            return f"The graph needs the secret cards. {link('Reveal all', 'reveal')}"
        if plays_for_score(model.match.game):
            return ""
        chances = zip(model.match.names, model.chances.at(model.step), strict=True)
        words, tip = "Rough chance", "A guess at who wins. What if plays the moves out"
        if model.step.state.is_over:
            words, tip = "Chance to win", "The game is over"
        elif model.chances.played_out(model.step):
            words, tip = "Chance to win", "From the same trial games as What if and Review"
        return f'<span title="{tip}">{words}</span>' + "".join(
            f"<span>{key_svg(seat)}{named(name)}<span>{percent(chance)}%</span></span>"
            for seat, (name, chance) in enumerate(chances)
        )

    def _go(self, place: int) -> None:
        line = self._model.cursor.line
        self._model.go(line[max(0, min(place, len(line) - 1))])

    def _toggle(self) -> None:
        if self.player.is_busy:
            self.stop()
            return
        model = self._model
        if model.step is model.cursor.line[-1]:
            self._go(0)
        self._line, self._expected = model.cursor.line, model.step
        places = range(model.step.depth + 1, len(self._line))
        if places:
            self.player.start(iter(places), self._advance)
        self.show()

    def _advance(self, place: int, _: bool) -> None:
        self._expected = self._line[place]
        if self._expected is self._line[-1]:
            self.player.cancel()
        self._go(place)
        self.player.put_off(self._model.screen.board.projector.seconds_left + 0.15)


def _button(words: str, enabled: bool, action: str, *arguments: int) -> str:
    icon = f'<svg viewBox="0 0 16 16" aria-hidden="true"><path d="{_ICONS[words]}"/></svg>'
    # A button that is really disabled would drop the keyboard's focus at either end.
    more = f'aria-label="{words}" title="{words}" aria-disabled="{str(not enabled).lower()}"'
    return row_button(icon, "tnb-button", action, *arguments, more=more)
