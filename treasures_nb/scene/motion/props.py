"""The sprites that belong to no picture: tumbling dice, a pencil, floating words, confetti."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist
from random import Random

from treasures_nb.scene import palette
from treasures_nb.scene.geometry import Point, bounds, path_steps, placed
from treasures_nb.scene.icons import Icon, emblem, icon
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.motion.film import Pose, Sprite
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape
from treasures_nb.scene.text import label, text_width

GAIN, LOSS = palette.COLOURS["green"].dark, palette.COLOURS["red"].dark
FLOAT_MS = 1000

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = (
    (*_CORNERS, (0, 0)),
    _CORNERS[:2],
    (*_CORNERS, (-1, 0), (1, 0)),
    (*_CORNERS[:2], (0, 0)),
    ((0, 0),),
    _CORNERS,
)
DIE_FACES: tuple[Icon, ...] = tuple(
    (
        Rect(-11, -10, 23, 23, "#b9ad98", radius=5),
        Rect(-11.5, -11.5, 22, 22, palette.WHITE, "#8d816c", 0.6, 4.5),
        *(Circle(x * 5.4 - 0.5, y * 5.4 - 0.5, 2.1, palette.INK) for x, y in pips),
    )
    for pips in _PIPS
)

PENCIL: Icon = (  # its point is at (0, 0)
    Group(
        (
            Path("M2 3L14 9H58V1H14Z", palette.SHADOW),
            Path("M12-4.5H50V4.5H12Z", palette.GOLD, palette.INK, 1),
            Path("M13 0H50", "", palette.DARK_GOLD, 1),
            Path("M50-4.5H55Q58-4.5 58 0T55 4.5H50Z", "#e668a7", palette.INK, 1),
            Path("M0 0L12-4.5V4.5Z", palette.SAND, palette.INK, 1),
            Path("M0 0L4.5-1.7V1.7Z", palette.INK),
        ),
        angle=-50,
    ),
)


def floating(words: str, art: Icon, colour: str, counter: Box, at: float) -> Sprite:
    """It starts clear of a small counter, so that the new number can be read, and on a panel."""
    tag = _tag(words, art, colour)
    half = bounds(tag[0]).w / 2
    x = min(max(counter.centre[0], half), WIDTH - half)
    y, way = (counter.y - 10, -1) if counter.y > 50 else (counter.bottom + 10, 1)
    if counter.h > 50:  # beside it, it would seem to be a neighbour's
        y, way = counter.centre[1] + 12, -1
    poses = (
        Pose(at, x, y - 8 * way, 0.6),
        Pose(at + 140, x, y, ease="out"),
        Pose(at + FLOAT_MS - 250, x, y + 15 * way, ease="none"),
        Pose(at + FLOAT_MS, x, y + 22 * way, opacity=0, ease="none"),
    )
    return Sprite((tag,), poses, calm=1)


@lru_cache(maxsize=256)
def _tag(words: str, art: Icon, colour: str) -> Icon:
    width = text_width(words, palette.LARGE, True) + 18 + 24 * bool(art)
    shapes: list[Shape] = [
        Rect(-width / 2, -14, width, 28, palette.WHITE, colour, 2.5, 14),
        label(9 - width / 2, 0, words, palette.LARGE, colour, bold=True),
    ]
    if art:
        shapes.append(Group(art, width / 2 - 18, 0, 20 / side(bounds(Group(art)))))
    return tuple(shapes)


def side(box: Box) -> float:
    return max(box.w, box.h, 1)


def pen_strokes(mark: Group) -> tuple[Icon, list[tuple[Icon, Point, Point]]]:
    """A mark as its ground, and each line that a pen makes: drawn from (0, 0), start and end."""
    ground: list[Shape] = []
    lines: list[tuple[Icon, Point, Point]] = []
    for shape in mark.shapes:
        if isinstance(shape, Group):
            inner_ground, inner_lines = pen_strokes(shape)
            ground += inner_ground
            lines += inner_lines
        elif isinstance(shape, Path) and not shape.fill:
            lines += _lines(shape)
        else:
            ground.append(shape)
    turned = mark._replace(x=0, y=0)
    return (mark._replace(shapes=tuple(ground)),), [
        ((turned._replace(shapes=art),), placed(mark, start), placed(mark, end))
        for art, start, end in lines
    ]


def _lines(path: Path) -> Iterator[tuple[Icon, Point, Point]]:
    letters = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C", "closePath": "Z"}
    runs: list[tuple[list[str], list[Point]]] = []
    for step, points in path_steps(path.d):
        if step == "moveTo":
            runs.append(([], []))
        runs[-1][0].append(letters[step] + " ".join(f"{x:g} {y:g}" for x, y in points))
        runs[-1][1].extend(points)
    for data, (start, *others) in runs:
        art = (Group((path._replace(d="".join(data)),), -start[0], -start[1]),)
        yield art, start, max(others, key=lambda point: dist(start, point), default=start)


def confetti(colours: Sequence[palette.Colour], at: float) -> Iterator[Sprite]:
    """Fired from both lower corners, in the winners' colours and in gold."""
    rng = Random(0)
    arts: list[Icon] = [
        (icon(emblem("star", palette.GOLD, palette.WHITE), 0, 0, 22),),
        (Rect(-7, -3.5, 14, 7, palette.WHITE, radius=1.5),),
        (Rect(-7, -3.5, 14, 7, palette.GOLD, radius=1.5),),
    ]
    for colour in colours:
        arts.append((icon(emblem(colour.emblem, colour.main, palette.WHITE), 0, 0, 22),))
        arts.append((Rect(-8, -4, 16, 8, colour.main, radius=1.5),))
    for number in range(70):
        corner, way = (0, 1) if number % 2 else (WIDTH, -1)
        start, spin = at + 8 * number, rng.uniform(-400, 400)
        x, y = corner + way * rng.uniform(40, 500), rng.uniform(15, 280)
        poses = (
            Pose(start, corner, HEIGHT),
            Pose(start + 550, x, y, angle=spin, ease="out"),
            Pose(start + 1600, x + way * 35, y + 150, angle=2 * spin, ease="none"),
            Pose(start + 2000, x + way * 45, y + 220, angle=2.4 * spin, opacity=0, ease="none"),
        )
        yield Sprite((arts[number % len(arts)],), poses, calm=None)
