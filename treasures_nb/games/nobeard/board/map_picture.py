"""The middle of the table: the map, its counts, and where the held card can go."""

from collections.abc import Container, Iterator
from functools import lru_cache

from treasures_nb import kit
from treasures_nb.games._shared import CHEST, Item, seat_badge
from treasures_nb.games.nobeard.board import art, layout, selection
from treasures_nb.games.nobeard.board.layout import Camera
from treasures_nb.games.nobeard.board.parchment import parchment
from treasures_nb.games.nobeard.board.selection import Held
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import additions, counts, footprint, symbols
from treasures_nb.games.nobeard.engine.faces import CROSS, NOUNS, SYMBOLS, Cell, in_words, marks
from treasures_nb.games.nobeard.engine.moves import Lay, LayGoal, Placement
from treasures_nb.games.nobeard.engine.view import NobeardView
from treasures_nb.games.nobeard.engine.words import name_spots
from treasures_nb.kit import (
    Box,
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Setting,
    Shape,
    Spot,
    counted,
    icon,
    label,
    palette,
    sign,
)

_DUSK = palette.faded(palette.INK, 0.7)
_PIN: Icon = (
    Circle(0, 0, 12, palette.faded(palette.GLOW, 0.45)),
    Circle(0, 0, 9, palette.GLOW, palette.INK, 1.8),
    Circle(0, 0, 2.6, palette.INK),
)
_PRIZE: Icon = (Circle(0, 0, 15, palette.GLOW, palette.DARK_GOLD, 1.2), icon(CHEST, 0, 0, 20))
_CLASH: Icon = (
    Circle(0, 0, 12, palette.WRONG, palette.WHITE, 2),
    Rect(-7, -2, 14, 4, palette.WHITE),
)
_SHAPE_ONLY = str.maketrans("rmx", "ggg")
_ARROW_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}


def middle(view: NobeardView, held: Held | None, setting: Setting) -> Iterator[Item]:
    camera = selection.camera_for(view, held)
    yield Spot(spots.TABLE, layout.MAT, "Open sea")
    for symbol, number in enumerate(counts(view.raw.chart)):
        yield from _counter(symbol, number, bool(view.treasure))
    yield from parchment(view.laid, camera)
    if view.treasure:
        yield from _treasure(view.treasure, symbols(view.raw.chart), camera)
        corner = camera.box(view.treasure.x, view.treasure.y)
        for finder in view.result.winners if view.result else ():
            yield seat_badge(finder, corner.x, corner.y)
    else:
        yield from _last_moves(view.laid, camera, setting)
    if held:
        yield from _landings(view, held, camera)
        yield from _pan_buttons(view, held, camera)


@lru_cache(maxsize=256)
def _counter(symbol: int, number: int, has_goal: bool) -> tuple[Item, ...]:
    box = layout.counter(symbol)
    y = box.centre[1]
    shapes = (
        kit.card(box, radius=18),
        icon(art.medal(symbol), box.x + 19, y, 30),
        label(box.x + 52, y, number, palette.LARGE, align="center", bold=True),
        label(box.x + 70, y, NOUNS[symbol] if number == 1 else SYMBOLS[symbol], palette.BODY),
    )
    spoken = f"The map shows {counted(number, NOUNS[symbol])}"
    spoken += ", not counting the goal card" if has_goal else ""
    return Group(shapes), Spot(spots.count(symbol), box, spoken, radius=18)


def _last_moves(laid: tuple[Placement, ...], camera: Camera, setting: Setting) -> Iterator[Shape]:
    """Frames each card that was laid lately in its layer's colour, with their badge on a corner.

    What a later card has covered is dashed, so that a card that lies wholly under another shows.
    """
    seats = [event.seat for event in setting.recent if event.kind == "placed"]
    lately = list(zip(reversed(seats), reversed(laid), strict=False))[::-1]
    origin, badges = camera.box(0, 0), dict[Cell, Shape]()
    for age, (seat, lay) in enumerate(lately, 1):
        cells = [cell for cell in footprint(lay) if camera.window.holds(*cell)]
        if seat is None or not cells:
            continue
        covered = {cell for _, later in lately[age:] for cell in footprint(later)}
        whole = art.outline(cells, camera.cell)
        showing = art.outline([cell for cell in cells if cell not in covered], camera.cell)
        colour = palette.SEATS[seat].dark
        edges = [Path(whole, "", colour, 2, 4)] if showing != whole else []
        if showing:
            edges += [Path(showing, "", palette.WHITE, 6), Path(showing, "", colour, 3.5)]
        yield Group(tuple(edges), origin.x, origin.y)
        corners = sorted({(x + dx, y + dy) for x, y in cells for dx in (0, 1) for dy in (0, 1)})
        ends = [corners[0], corners[-1], *corners[1:]]
        corner = next((one for one in ends if one not in badges), ends[0])
        badges[corner] = seat_badge(seat, *camera.box(*corner)[:2], 9)
    yield from badges.values()


def _treasure(lay: Placement, on_map: Container[Cell], camera: Camera) -> Iterator[Item]:
    yield frame(lay, camera, palette.faded(palette.GLOW, 0.5), 14)
    yield from laid_card(lay, camera, palette.GOLD)
    cells = footprint(lay)
    x, y = next(cell for cell, symbol in cells.items() if symbol == CROSS)
    beside = [(x + dx, y + dy) for dx, dy in art.AROUND]
    for cell in beside:
        box = camera.box(*cell)
        if cell not in on_map and cell not in cells and layout.MAP.grown(-12).holds(*box.centre):
            yield icon(_PRIZE, *box.centre, camera.cell * 0.66)
            break
    yield Spot(spots.cell(x, y), camera.box(x, y), "X marks the treasure")


def laid_card(lay: Placement, camera: Camera, colour: str, opacity: float = 1) -> list[Shape]:
    box = camera.box(lay.x, lay.y)
    face = art.card(lay.face, art.detail(camera.cell))
    card = Group(face, box.x, box.y, camera.cell / art.UNIT, opacity=opacity)
    return [card, frame(lay, camera, colour, 3)]


def frame(lay: Placement, camera: Camera, colour: str, width: float) -> Group:
    box = camera.box(lay.x, lay.y)
    scale = camera.cell / art.UNIT
    return Group(art.blank(lay.face, "", colour, round(width / scale, 2)), box.x, box.y, scale)


def dots(lays: list[Placement], camera: Camera) -> list[Shape]:
    """A hint of each place, before the card is picked up."""
    middles = dict.fromkeys(camera.target(lay).centre for lay in lays)
    return [
        Circle(x, y, min(7, camera.cell / 4), palette.GLOW, palette.INK, 1.5) for x, y in middles
    ]


def pins(lays: list[Placement], camera: Camera) -> list[Shape]:
    """Each place's outline, and a pin in its middle."""
    shapes: list[Shape] = [frame(lay, camera, _DUSK, 4.5) for lay in lays]
    shapes += [frame(lay, camera, palette.GLOW, 2) for lay in lays]
    for lay in lays:
        pin = _PRIZE if isinstance(lay, LayGoal) else _PIN
        shapes.append(icon(pin, *camera.target(lay).centre, min(32, max(20, camera.cell * 0.62))))
    return shapes


def _landings(view: NobeardView, held: Held, camera: Camera) -> Iterator[Item]:
    """A spot wherever the card would touch the map, so that a wrong one can say what is wrong."""
    face = selection.face_of(view, held)
    fitting = selection.fits(view, face)
    lays, where = [lay for lay in fitting if camera.sees(lay)], name_spots(view.laid, fitting)
    yield from pins(lays, camera)
    right = {(lay.x, lay.y) for lay in lays}
    touching = _touching(view.laid, face.translate(_SHAPE_ONLY), camera)
    yield from (spot for cell, spot in touching.items() if cell not in right)
    for lay, added in zip(lays, additions(view.raw.chart, lays), strict=True):
        result = "and win" if isinstance(lay, LayGoal) else f"to add {in_words(added)}"
        spoken = f"Lay it {where[lay]} {result}"
        yield Spot(
            spots.at(lay.x, lay.y), camera.target(lay), spoken, live=True, glow=False, ring=False
        )


@lru_cache(maxsize=16)
def _touching(laid: tuple[Placement, ...], shape: str, camera: Camera) -> dict[Cell, Spot]:
    cells = {cell for lay in laid for cell in footprint(lay)}
    corners = sorted({(x - dx, y - dy) for x, y in cells for dx, dy, _ in marks(shape)})
    return {
        (x, y): Spot(spots.at(x, y), camera.target(lay), "It does not fit here")
        for x, y in corners
        if camera.sees(lay := Lay(shape, x, y))
    }


def _pan_buttons(view: NobeardView, held: Held, camera: Camera) -> Iterator[Item]:
    if held.pan is None:
        return
    last = layout.last_pan(view.laid, selection.margin(view.rules))
    lays = selection.fits(view, selection.face_of(view, held))
    for way, (dx, dy) in layout.PANS.items():
        if not (0 <= held.pan[0] + dx <= last[0] and 0 <= held.pan[1] + dy <= last[1]):
            continue
        more = sum(way in camera.ways_to(lay) for lay in lays)
        box = layout.pan_button(way)
        (x, y), (along_x, along_y) = box.centre, (13 * abs(dy), 13 * abs(dx))
        yield Group(
            (
                kit.card(box, palette.GOLD if more else palette.PAPER),
                icon(sign("next"), x - along_x, y - along_y, 18, _ARROW_ANGLES[way]),
                label(x + along_x, y + along_y, more, palette.BODY, align="center", bold=True),
            )
        )
        yield Spot(f"pan {way}", box, f"Look {way}: {counted(more, 'more spot')}", live=True)


def ghost(view: NobeardView, lay: Placement, camera: Camera) -> list[Shape]:
    """A card as it would lie: with what it adds if it fits, and with its clashes if not."""
    if lay in selection.fits(view, lay.face):
        (added,) = additions(view.raw.chart, [lay])
        gains = [_gain(symbol, n) for symbol, n in enumerate(added) if n and isinstance(lay, Lay)]
        return [*laid_card(lay, camera, palette.CHOSEN), *gains]
    shapes, on_map = laid_card(lay, camera, palette.WRONG, 0.85), symbols(view.raw.chart)
    for cell, symbol in footprint(lay).items():
        if on_map.get(cell, symbol) != symbol:
            box = camera.box(*cell)
            shapes.append(Rect(*box.grown(-2), palette.faded(palette.WRONG, 0.35), radius=4))
            shapes.append(icon(_CLASH, *box.centre, max(16, camera.cell * 0.45)))
    return shapes


def _gain(symbol: int, number: int) -> Group:
    counter = layout.counter(symbol)
    box = Box(counter.x + 34, counter.bottom - 7, 36, 20)
    text = label(*box.centre, f"+{number}", palette.BODY, palette.WHITE, align="center", bold=True)
    return Group((Rect(*box, palette.COLOURS["teal"].dark, palette.WHITE, 1.5, 10), text))
