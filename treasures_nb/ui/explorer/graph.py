"""Each seat's chance of winning along a line, as a picture."""

from collections.abc import Sequence

from treasures_nb.bots.advice import plays_for_score
from treasures_nb.core.match.tree import Step
from treasures_nb.scene import palette
from treasures_nb.scene.shapes import Box, Path, Rect, Shape
from treasures_nb.scene.svg import SvgPainter
from treasures_nb.ui.explorer.chances import Chances

_MOST_POINTS = 300
_DASHES = (0, 7, 3, 12, 5, 9)  # so that colour alone does not tell the lines apart
_ROOM = Box(0, 0, 600, 80)


def graph_shapes(
    line: Sequence[Step], chances: Chances, room: Box, fork: Step | None = None
) -> list[Shape]:
    """It reads secrets. The part from `fork` on is shaded as a variation."""
    game, last = line[0].state.game, max(1, len(line) - 1)
    shapes: list[Shape] = []
    if fork:
        left = room.w * (fork.depth - 1) / last
        shapes.append(Rect(room.x + left, room.y, room.w - left, room.h, "#c8efec"))
    if plays_for_score(game):
        return shapes
    middle = f"M{room.x:g} {room.centre[1]:g}h{room.w:g}"
    shapes.append(Path(middle, "", palette.PAPER_EDGE))
    stride = 1 + last // _MOST_POINTS
    steps = [s for s in line if s.depth % stride == 0 or s is line[-1] or chances.played_out(s)]
    heights = [chances.at(step) for step in steps]
    for seat in reversed(range(game.players)):
        points = "L".join(
            f"{room.x + room.w * step.depth / last:.1f} "
            f"{room.bottom - 2 - (room.h - 4) * chance[seat]:.1f}"
            for step, chance in zip(steps, heights, strict=True)
        )
        shapes.append(Path(f"M{points}", "", *_pen(seat)))
    return shapes


def graph_svg(line: Sequence[Step], chances: Chances, fork: Step | None = None) -> str:
    """Stretches to fill its box."""
    return (
        f'<svg class="tnb-curves" viewBox="0 0 {_ROOM.w} {_ROOM.h}" preserveAspectRatio="none" '
        f'fill="none" stroke-linejoin="round" aria-hidden="true">'
        f"{_painted(graph_shapes(line, chances, _ROOM, fork))}</svg>"
    )


def key_shape(seat: int, x: float, y: float) -> Shape:
    """A piece of a seat's line, 18 wide, for the legend."""
    return Path(f"M{x:g} {y:g}h18", "", *_pen(seat))


def key_svg(seat: int) -> str:
    stroke = _painted([key_shape(seat, 0, 5)])
    return f'<svg width="18" height="10" aria-hidden="true">{stroke}</svg>'


def _pen(seat: int) -> tuple[str, float, float]:
    return palette.SEATS[seat % len(palette.SEATS)].dark, 2, _DASHES[seat % len(_DASHES)]


def _painted(shapes: Sequence[Shape]) -> str:
    return "".join(map(SvgPainter(shapes).element, shapes))
