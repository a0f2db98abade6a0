"""The Log tab: the line step by step, its variations and its comments."""

from treasures_nb.core import limits
from treasures_nb.core.match.tree import Step
from treasures_nb.core.words import counted
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import box, link
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.pane import quiet, reports, row_button
from treasures_nb.ui.story.lines import Lines

_WHOLE = 1000  # a line of up to this many steps is sent once, and a jump only moves the mark
_BLOCK = 12  # of a longer one, three blocks are shown, so that a jump costs no more
_MOST_VARIATIONS = 100


class Log(Page):
    title = "Log"

    def __init__(self, model: ExplorerModel) -> None:
        super().__init__(model)
        self._head = model.screen.pane("tnb-log-head")
        self._foot = model.screen.pane("tnb-log-foot")
        self.widget = box("tnb-page tnb-moves", self._head, self.pane, self._foot)
        self._line: list[Step] | None = None
        self._listed: object = None
        model.screen.actions |= {
            "comment": self._comment,
            "delete": self._delete,
            "leave variation": self._leave_variation,
        }

    def show(self) -> None:
        model, line = self.model, self.model.cursor.line
        first, end = 0, len(line)
        if end > _WHOLE:
            first = max(0, model.step.depth // _BLOCK - 1) * _BLOCK
            end = min(end, first + 3 * _BLOCK)
        if self._line is not line or self._listed != (first, model.perspective):
            self._line, self._listed = line, (first, model.perspective)
            earlier = link("Earlier steps", "slide", first - 1) if first else ""
            later = link("Later steps", "slide", end) if end < len(line) else ""
            lines = Lines(model.perspective.view(line[-1]), model.match.names)
            rows = "".join(self._row(step, lines) for step in line[first:end])
            self.fill(f"<p>{earlier}</p>{lines.around(rows)}<p>{later}</p>")
            self._head.value = self._head_html()
        self.pane.current = model.cursor.number(model.step)
        self._foot.value = self._comment_box(model.step)

    def _row(self, step: Step, lines: Lines) -> str:
        cursor = self.model.cursor
        number = cursor.number(step)
        css = "tnb-move tnb-luck" if step.mover is None else "tnb-move"
        if not cursor.was_played(step):
            css += " tnb-tried"
        told = self.model.perspective.by_seat(step, self.model.match.names)
        words = "".join(lines.line(sentences, seat) for seat, sentences in told)
        content = f"<span>{step.depth}</span><span>{words}</span>"
        row = row_button(content, css, "go", number, more=f'data-row="{number}" tabindex="-1"')
        if step.comment and not self.model.hides_comment(step):
            row += f'<p class="tnb-comment">{escape(step.comment)}</p>'
        if not cursor.is_sealed:
            others = [one for one in step.parent.children if one is not step] if step.parent else []
            row += "".join(self._branch("Or", other) for other in others)
            if step is cursor.line[-1]:  # where the game stands, with moves tried beyond it
                row += "".join(self._branch("Then", later) for later in step.children)
        return f"<div>{row}</div>"

    def _branch(self, lead: str, step: Step) -> str:
        cursor = self.model.cursor
        lead = "In the game" if cursor.was_played(step) else lead
        words = self.model.perspective.move_words(step, self.model.match.names)
        content = f"<span><b>{lead}</b> {escape(words)}</span>"
        return row_button(content, "tnb-branch", "go", cursor.number(step))

    def _head_html(self) -> str:
        cursor = self.model.cursor
        banner = ""
        if cursor.fork:
            back = link("Leave it", "leave variation")
            banner = f"A variation from step {cursor.fork.depth}. {back}"
            banner = f'<p class="tnb-banner">{banner}</p>'
        if not cursor.variations:
            return "" if cursor.is_sealed else quiet("A move on the board starts a variation.")
        items = "".join(
            f"<li>{self._branch(f'Step {head.depth}', head)}"
            + row_button(
                "Delete",
                "tnb-link",
                *("delete", cursor.number(head)),
                more=f'aria-label="Delete the variation from step {head.depth}"',
            )
            + "</li>"
            for head in cursor.variations[:_MOST_VARIATIONS]
        )
        if (more := len(cursor.variations) - _MOST_VARIATIONS) > 0:
            items += f"<li>… and {more:,} later in the log.</li>"
        title = counted(len(cursor.variations), "variation")
        return f"<details open><summary>{title}</summary><ul>{items}</ul></details>{banner}"

    def _comment_box(self, step: Step) -> str:
        if self.model.hides_comment(step):
            return self.model.secret_notice("This step's comment")
        words = f"Comment on step {step.depth}"
        field = reports(words, "comment", self.model.cursor.number(step))
        return (
            f'<textarea rows="2" maxlength="{limits.COMMENT_LETTERS}" placeholder="{words}" '
            f"data-as-typed {field}>{escape(step.comment)}</textarea>"
        )

    def _comment(self, number: int, comment: str) -> None:
        if step := self.model.cursor.numbered(number):
            self.model.comment(step, comment)

    def _leave_variation(self) -> None:
        fork = self.model.cursor.fork
        if fork and fork.parent:
            self.model.go(fork.parent, onto_the_game=True)

    def _delete(self, number: int) -> None:
        model, head = self.model, self.model.cursor.numbered(number)
        if head is None:
            return

        steps = counted(sum(map(len, head.lines())), "step")
        words = f"It begins at step {head.depth} and holds {steps}. Its comments go with it."
        model.ask("Delete this variation?", words, "Keep it", "Delete", lambda: model.delete(head))
