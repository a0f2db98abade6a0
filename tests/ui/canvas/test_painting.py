from random import Random

import pytest
from ipycanvas.canvas import _CANVAS_MANAGER

from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Box, Circle, Group, Rect
from treasures_nb.ui.board.keyboard import stepped
from treasures_nb.ui.canvas import tiles
from treasures_nb.ui.canvas.painter import CanvasPainter, canvas_width
from treasures_nb.ui.canvas.pen import Pen
from treasures_nb.ui.canvas.strokes import damage, showing, strokes

DISC, TILE = Circle(50, 50, 10, "#ff0000"), Rect(700, 300, 40, 40, "#00ff00")


def damaged(old, new):
    return list(tiles.boxes(damage(strokes(old), strokes(new))))


def test_only_what_changed_is_damaged():
    blue = DISC._replace(fill="#0000ff")
    assert damaged([DISC, TILE], [DISC, TILE]) == []
    assert damaged([DISC, TILE], [blue, TILE]) == [Box(30, 30, 40, 40)]
    assert damaged([Group((DISC, TILE), 100)], [Group((blue, TILE), 100)]) == [Box(130, 30, 40, 40)]
    assert damaged([TILE, DISC, blue], [TILE, blue, DISC]) == [Box(30, 30, 40, 40)]
    assert damaged([DISC, TILE], [DISC, DISC, TILE]) == [Box(30, 30, 40, 40)]


def test_a_ring_damages_only_its_rim():
    boxes = damaged([], [Rect(105, 105, 200, 200, "", "#ff0000", 2)])
    assert sum(box.w * box.h for box in boxes) == 210 * 210 - 190 * 190


@pytest.mark.parametrize(
    ("cover", "hides"),
    [
        (Rect(0, 0, 100, 100, "#00ff00", radius=8), True),
        (Rect(0, 0, 100, 100, "#00ff0080"), False),
        (Rect(0, 0, 100, 100, "", "#00ff00"), False),
        (Rect(0, 0, 55, 100, "#00ff00"), False),
        (Group((Rect(0, 0, 100, 100, "#00ff00"),), opacity=0.5), False),
    ],
)
def test_only_what_is_wholly_hidden_is_left_unpainted(cover, hides):
    seen = [stroke.shape for stroke in showing(strokes([DISC, cover]), tiles.EVERYTHING)]
    assert (DISC not in seen) == hides


def test_boxes_cover_a_region_exactly_once():
    rng = Random(0)
    for _ in range(50):
        region = 0
        for _ in range(8):
            region |= tiles.tiles(*(rng.uniform(-50, most) for most in (950, 550, 300, 200)))
        assert sum(tiles.tiles(*box.grown(-2)) for box in tiles.boxes(region)) == region


@pytest.mark.parametrize(
    ("pixels", "width"), [(1524, 1524), (900, 900), (762, 1524), (240, 960), (0, 900), (9000, 3840)]
)
def test_a_canvas_has_the_screens_pixels_or_a_whole_multiple(pixels, width):
    assert canvas_width(pixels) == width


def test_a_new_size_is_painted_afresh_and_the_same_size_is_not():
    painter = CanvasPainter()
    assert painter.resize(1260)
    painter.paint(Scene((), (DISC,)))
    assert (painter.canvas.width, painter.canvas.height) == (1260, 700)
    assert not painter.resize(1260)
    painter.close()


def test_a_shape_that_cannot_be_painted_freezes_no_canvas(monkeypatch):
    painter = CanvasPainter()
    monkeypatch.setattr(Pen, "_paint", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        painter.paint(Scene((), (DISC,)))
    assert not _CANVAS_MANAGER._caching
    painter.close()


@pytest.mark.parametrize(
    ("here", "key", "there"),
    [
        (None, "ArrowRight", "a"),
        ("a", "ArrowRight", "c"),
        ("b", "ArrowRight", "c"),
        ("d", "ArrowRight", "a"),
        ("a", "ArrowLeft", "d"),
        ("a", "ArrowDown", "d"),
        ("d", "ArrowUp", "a"),
        ("a", "End", "d"),
    ],
)
def test_keys_step_through_the_live_spots(here, key, there):
    places = {"a": (0, 0), "b": (40, 0), "c": (80, 0), "d": (0, 40)}
    spots = tuple(Spot(name, Box(*at, 30, 30), name, name != "b") for name, at in places.items())
    assert stepped(Scene((), (), spots), here, key).name == there
