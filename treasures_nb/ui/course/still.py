"""A course's page as a notebook stores it."""

from treasures_nb.core.marking.drawing import with_legends
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.teaching.question import Question
from treasures_nb.scene import palette
from treasures_nb.scene.model import WIDTH, Scene
from treasures_nb.scene.shapes import Group, Rect, Shape
from treasures_nb.scene.text import label, wrapped

_MOST_LINES = 4  # of a paragraph
_LINE = 19


def page_still(title: str, task: Task, board: Scene, position: str) -> tuple[Scene, str]:
    """The title, the text and any choices, above the board and above its words."""
    paragraphs = [task.text]
    if isinstance(task, Question) and task.kind == "choice":
        paragraphs.append(f"Choose: {' / '.join(task.worded_choices)}")
    lines = [
        line for text in paragraphs for line in wrapped(text, palette.BODY, WIDTH - 20, _MOST_LINES)
    ]
    top = 40 + _LINE * len(lines)
    board = with_legends(board, task.marks)
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, WIDTH, top, palette.PAPER),
        label(10, 18, title, palette.LARGE, bold=True, width=WIDTH - 20),
        *(label(10, 42 + _LINE * row, line, palette.BODY) for row, line in enumerate(lines)),
        Group((*board.backdrop, *board.shapes), 0, top),
    )
    return Scene((), shapes, height=board.height + top), "\n".join([title, *paragraphs, position])
