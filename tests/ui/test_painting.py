from random import Random

import pytest
from ipycanvas.canvas import _CANVAS_MANAGER

from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Box, Circle, Path, Rect
from treasures_nb.ui import damage
from treasures_nb.ui.keyboard import stepped
from treasures_nb.ui.painter import CanvasPainter

DISC, TILE = Circle(50, 50, 10, "#ff0000"), Rect(700, 300, 40, 40, "#00ff00")


def test_only_what_changed_is_damaged():
    assert damage.damage([DISC, TILE], [DISC, TILE]) == 0
    (box,) = damage.boxes(damage.damage([DISC, TILE], [DISC._replace(fill="#0000ff"), TILE]))
    assert box == Box(30, 30, 40, 40)
    assert damage.damage([DISC, TILE], [TILE, DISC]) == damage.EVERYTHING


def test_boxes_cover_a_region_exactly_once():
    rng = Random(0)
    for _ in range(50):
        region = 0
        for _ in range(8):
            region |= damage.tiles(*(rng.uniform(-50, most) for most in (950, 550, 300, 200)))
        assert sum(damage.tiles(*box.grown(-2)) for box in damage.boxes(region)) == region


def test_a_shape_that_cannot_be_painted_freezes_no_canvas():
    painter = CanvasPainter()
    with pytest.raises(Exception, match="fill_style"):
        painter.paint(Scene((), (Path("M0 0L9 9", "no colour"),)))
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
