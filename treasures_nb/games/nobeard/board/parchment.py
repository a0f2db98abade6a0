"""The map: cards on a torn sheet. Small strokes let a change repaint only its neighbours."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from treasures_nb.games._shared import Item, fraction
from treasures_nb.games.nobeard.board import art
from treasures_nb.games.nobeard.board.art import UNIT
from treasures_nb.games.nobeard.board.layout import Camera
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import NOUNS, Cell
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.kit import Group, Icon, Path, Spot, icon, line

_SHEET, _RIM, _SEAM = "#e9cf96", "#a87a38", "#c19d62"


@lru_cache(maxsize=16)
def parchment(laid: tuple[Placement, ...], camera: Camera) -> tuple[Item, ...]:
    top = {
        cell: (layer, symbol)
        for layer, lay in enumerate(laid)
        for cell, symbol in footprint(lay).items()
    }
    seen = {cell: top[cell] for cell in sorted(top) if camera.window.holds(*cell)}
    level, items = art.detail(camera.cell), list[Item]()
    if level != art.TINY:
        for x, y in seen:
            if any(torn := tuple([(x + dx, y + dy) not in top for dx, dy in art.AROUND])):
                items.append(_at(_tears(torn, (x + 2 * y) % 3), x, y, camera))
    items += _cards(laid, seen, camera)
    for (x, y), (_, symbol) in seen.items():
        box = camera.box(x, y)
        items.append(icon(art.medal(symbol, level), *box.centre, camera.cell * 20 / UNIT))
        items.append(Spot(spots.cell(x, y), box, f"A {NOUNS[symbol]}", radius=4))
    return tuple(items)


def _at(shapes: Icon, x: int, y: int, camera: Camera) -> Group:
    return Group(shapes, *camera.box(x, y)[:2], camera.cell / UNIT)


def _cards(
    laid: tuple[Placement, ...], seen: Mapping[Cell, tuple[int, int]], camera: Camera
) -> Iterator[Group]:
    """The cards that still show, bottom first, cut off where they leave the camera's sight."""
    for layer in sorted({layer for layer, _ in seen.values()}):
        cells = footprint(laid[layer]).keys() & seen.keys()
        xs, ys = (range(min(along), max(along) + 1) for along in zip(*cells, strict=True))
        shape = "/".join("".join("g" if (x, y) in cells else "." for x in xs) for y in ys)
        paper = art.blank(shape, art.PAPERS[layer % len(art.PAPERS)], _SEAM, 0.7)
        yield _at(paper, xs[0], ys[0], camera)


@lru_cache(maxsize=64)
def _tears(torn: tuple[bool, ...], tear: int) -> Icon:
    """The ragged edge on those sides of a cell that face the sea."""
    edge = ""
    for side, (out_x, out_y) in enumerate(art.AROUND):
        if not torn[side]:
            continue
        (x1, y1), (x2, y2) = art.ends(side)
        points = []
        for step, reach in enumerate((3.2, 1.4, 2.8) if (tear + side) % 2 else (2.2, 3.4)):
            along = (step + 0.2 + 0.6 * fraction(tear, side, step)) / (2 + (tear + side) % 2)
            x, y = (x1 + (x2 - x1) * along) * UNIT, (y1 + (y2 - y1) * along) * UNIT
            points.append((x + out_x * reach, y + out_y * reach))
        edge += line((x1 * UNIT, y1 * UNIT), *points, (x2 * UNIT, y2 * UNIT))
    return (Path(edge, _SHEET, _RIM, 1),)
