"""Cards laid over the whole board: the hand-over cover, a question, the final score."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from treasures_nb.core.model.view import View
from treasures_nb.core.words import listed
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import button, card
from treasures_nb.scene.geometry import Point, bounds, union
from treasures_nb.scene.icons import TROPHY, icon, sign
from treasures_nb.scene.model import HEIGHT, WIDTH, Sketch, Spot
from treasures_nb.scene.shapes import Box, Group, Rect, Shape
from treasures_nb.scene.text import label, naming, text_width, wrapped

LIFT = "lift the cover"
MIDDLE = WIDTH / 2
_NEAR = 24


class Curtain(NamedTuple):
    """While it is up, only its own spots can be clicked."""

    prompt: str
    shapes: tuple[Shape, ...]
    spots: tuple[Spot, ...]
    answers: Mapping[str, Callable[[], object]]

    def clear_of(self, point: Point) -> "Curtain":
        """With no button near `point`, where one click too many would answer it unread."""
        if not any(spot.box.grown(_NEAR).holds(*point) for spot in self.spots):
            return self
        shade, *on_card = self.shapes
        buttons = union(spot.box for spot in self.spots).grown(_NEAR)
        rise = buttons.bottom - point[1]
        shift = -rise if rise <= union(map(bounds, on_card)).y else point[1] + 1 - buttons.y
        return self._replace(
            shapes=(shade, Group(tuple(on_card), 0, round(shift))),
            spots=tuple(
                s._replace(box=s.box._replace(y=s.box.y + round(shift))) for s in self.spots
            ),
        )


def cover(view: View[Any, Any], seat: int, name: str, lift: Callable[[], object]) -> Curtain:
    sketch, box = _card(440, 200)
    sketch.add(
        icon(view.game.board.badge(view, seat), MIDDLE, box.y + 42, 48),
        _heading(box, 88, name),
        label(
            MIDDLE, box.y + 118, "It is your turn. Everyone else, look away!", 14, align="center"
        ),
        *button(
            LIFT,
            Box(MIDDLE - 100, box.y + 142, 200, 40),
            "Show my cards",
            f"Show the cards of {name}",
            art=sign("eye"),
            primary=True,
        ),
    )
    return _curtain(f"Pass the screen to {name}.", sketch, {LIFT: lift})


def question(title: str, words: str, answers: Mapping[str, Callable[[], object]]) -> Curtain:
    """`answers` are the buttons' words, from left to right."""
    sketch, box = _card(480, 190)
    sketch.add(_heading(box, 38, title))
    for row, line in enumerate(wrapped(words, palette.BODY, box.w - 48, 3)):
        sketch.add(label(MIDDLE, box.y + 74 + 19 * row, line, palette.BODY, align="center"))
    for place, answer in enumerate(answers):
        left = MIDDLE - 95 * len(answers) + 190 * place + 5
        sketch.add(*button(answer, Box(left, box.y + 134, 180, 40), answer, primary=place == 0))
    return _curtain(f"{title} {words}", sketch, answers)


def verdict(view: View[Any, Any], names: Sequence[str]) -> str:
    """Who has won, in a sentence that fits the final score's heading."""
    width = WIDTH - 54
    result = view.result
    assert result is not None
    if len(names) == 1:
        return naming(names[0], f" scores {result.scores[0]}!", palette.TITLE, width, bold=True)
    if not result.winners:
        return "Nobody wins."
    if len(result.winners) == 1:
        return naming(names[result.winners[0]], " wins!", palette.TITLE, width, bold=True)
    words = f"{listed(names[seat] for seat in result.winners)} share the win!"
    fits = text_width(words, palette.TITLE, True) <= width
    return words if fits else f"{len(result.winners)} players share the win!"


def final_score(view: View[Any, Any], names: Sequence[str], hide: Callable[[], object]) -> Curtain:
    result = view.result
    assert result is not None
    rows = view.game.board.score_table(view) or {"Score": result.scores}
    titles = 60 + min(220, max(text_width(title, 14, True) for title in rows))
    column = min(130, (WIDTH - 20 - titles) // len(names))
    heading = min(WIDTH - 20, 34 + text_width(verdict(view, names), palette.TITLE, True))
    sketch, box = _card(max(440, heading, titles + column * len(names)), 232 + 26 * len(rows))
    columns = [box.right - 24 - column * (len(names) - seat - 0.5) for seat in range(len(names))]
    top = box.y + 96
    if result.winners or len(names) == 1:
        sketch.add(icon(TROPHY, MIDDLE, box.y, 56))
    sketch.add(
        _heading(box, 50, verdict(view, names)),
        label(MIDDLE, box.y + 78, _sentence(result.reason), 14, palette.SOFT_INK, align="center"),
    )
    for seat, x in enumerate(columns):
        if seat in result.winners:
            height = 62 + 26 * len(rows)
            sketch.add(Rect(x - column / 2 + 2, top, column - 4, height, "#fbe08a", radius=8))
        sketch.add(
            icon(view.game.board.badge(view, seat), x, top + 18),
            label(x, top + 43, names[seat], 14, align="center", bold=True, width=column - 10),
        )
    for row, (title, entries) in enumerate(rows.items()):
        y = top + 71 + 26 * row
        room = columns[0] - column / 2 - box.x - 28
        sketch.add(Rect(box.x + 24, y - 13, box.w - 48, 1, palette.PAPER_EDGE))
        sketch.add(label(box.x + 24, y, title, 14, bold=True, width=room))
        for x, entry in zip(columns, entries, strict=True):
            sketch.add(label(x, y, entry, 14, align="center", width=column - 8))
    words = "See the board"
    sketch.add(*button(words, Box(MIDDLE - 80, box.bottom - 56, 160, 38), words, primary=True))
    return _curtain(verdict(view, names), sketch, {words: hide})


def _sentence(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def _card(width: float, height: float) -> tuple[Sketch, Box]:
    box = Box((WIDTH - width) / 2, (HEIGHT - height) / 2, width, height)
    sketch = Sketch()
    sketch.add(Rect(0, 0, WIDTH, HEIGHT, palette.faded(palette.INK, 0.5)), card(box, radius=14))
    return sketch, box


def _heading(box: Box, y: float, words: str) -> Shape:
    return label(
        MIDDLE, box.y + y, words, palette.TITLE, align="center", bold=True, width=box.w - 32
    )


def _curtain(prompt: str, sketch: Sketch, answers: Mapping[str, Callable[[], object]]) -> Curtain:
    scene = sketch.scene()
    return Curtain(prompt, scene.shapes, scene.spots, answers)
