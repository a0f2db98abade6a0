"""The timeline in the picture that a notebook stores."""

from treasures_nb.bots.advice import plays_for_score
from treasures_nb.scene import palette
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Box, Rect, Shape
from treasures_nb.scene.text import label
from treasures_nb.ui.explorer.graph import graph_shapes, key_shape
from treasures_nb.ui.explorer.model import ExplorerModel


def with_timeline(board: Scene, model: ExplorerModel, place: str) -> Scene:
    cursor, names = model.cursor, model.match.names
    has_graph = not model.is_sealed and not plays_for_score(model.match.game)
    room = Box(10, board.height + 28, board.width - 20, 80 if has_graph else 12)
    y = board.height + 15
    shapes: list[Shape] = [
        Rect(0, board.height, board.width, room.h + 36, palette.PAPER),
        Rect(*room, palette.WHITE, palette.PAPER_EDGE),
        label(10, y, place, palette.BODY, bold=True),
    ]
    if has_graph:
        shapes += graph_shapes(cursor.line, model.chances, room, cursor.fork)
        left = room.right - 100 * len(names)
        shapes.append(label(left - 12, y, "Chance to win", palette.BODY, align="right"))
        for seat, name in enumerate(names):
            x = left + 100 * seat
            shapes += [key_shape(seat, x, y), label(x + 24, y, name, palette.BODY, width=70)]
    x = room.x + room.w * cursor.step.depth / max(1, len(cursor.line) - 1)
    shapes.append(Rect(x - 1, room.y, 2, room.h, palette.INK))
    return board.with_shapes(shapes)._replace(height=int(room.bottom) + 8)
