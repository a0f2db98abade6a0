"""Hit testing, bounds, and the SVG painter."""

from xml.etree import ElementTree

import pytest

from treasures_nb.scene import geometry, marks, palette
from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect
from treasures_nb.scene.svg import to_svg
from treasures_nb.scene.text import label
from treasures_nb.testing.legibility import contrast, flaws, rgb

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["<img src=x onerror=alert(1)>", "A & B", "李", "]]></text>", "\"'", "&amp;", "🦜"]


def drawn(*shapes, description=""):
    return ElementTree.fromstring(to_svg(Scene((), shapes), description))


@pytest.mark.parametrize("words", AWKWARD)
def test_text_stays_text(words):
    svg = drawn(label(0, 0, words), description=words)
    assert {one.tag.removeprefix(SVG) for one in svg.iter()} == {"svg", "desc", "defs", "text"}
    assert svg.findtext(f"{SVG}text") == svg.findtext(f"{SVG}desc") == words


def test_characters_that_xml_forbids_are_dropped():
    assert drawn(label(0, 0, "a\0\x1b\ud800\uffffb")).findtext(f"{SVG}text") == "ab"


def test_recurring_art_is_defined_once_and_named_by_its_content():
    def names(art):
        svg = drawn(Group(art, 10), Group(art, 20))
        assert len(list(svg.iter(f"{SVG}circle"))) == 1
        assert [use.get("transform") for use in svg.iter(f"{SVG}use")] == [
            "translate(10 0)",
            "translate(20 0)",
        ]
        return {use.get("href") for use in svg.iter(f"{SVG}use")}

    gold, silver = ((Circle(0, 0, 5, fill),) for fill in (palette.GOLD, palette.SILVER))
    assert names(gold) == names(gold) != names(silver)


def test_backdrop_comes_first_and_shapes_keep_their_paint():
    scene = Scene((Rect(0, 0, 8, 4, "#111111", radius=9),), (Path("M0 0H5", "", "#222222", 2, 3),))
    _, rect, path = ElementTree.fromstring(to_svg(scene))
    assert rect.attrib == {"width": "8", "height": "4", "rx": "2", "fill": "#111111"}
    assert path.attrib == {
        "d": "M0 0H5",
        "stroke": "#222222",
        "stroke-width": "2",
        "stroke-dasharray": "3",
    }


@pytest.mark.parametrize(("value", "text"), [(1.0, "1"), (-0.001, "0"), (0.1 + 0.2, "0.3")])
def test_numbers_have_one_spelling(value, text):
    assert geometry.number(value) == text


def test_a_hit_finds_the_topmost_live_spot_before_any_other():
    low, high, cover = (
        Spot("low", Box(0, 0, 50, 50), "", live=True),
        Spot("high", Box(25, 0, 25, 50), "", live=True),
        Spot("cover", Box(0, 0, 100, 50), ""),
    )
    scene = Scene((), (), (low, high, cover))
    assert [scene.hit(x, 9) for x in (0, 25, 50, 100)] == [low, high, cover, None]
    assert len(marks.glows(scene)) == 2


def test_bounds_follow_scale_turn_and_move():
    bar = Group((Rect(0, 0, 10, 2, width=0),), x=100, y=50, scale=2, angle=90)
    assert geometry.bounds(bar) == pytest.approx((96, 50, 4, 20))
    assert geometry.bounds(Path("m10 10h20v5z", width=2)) == (9, 9, 22, 7)


@pytest.mark.parametrize("colour", palette.COLOURS.values(), ids=palette.COLOURS)
def test_text_can_be_read_on_every_colour(colour):
    assert contrast(rgb(palette.WHITE), rgb(colour.dark)) >= 4.5
    assert contrast(rgb(palette.INK), rgb(colour.light)) >= 4.5


def test_no_two_colours_share_a_shape():
    assert len({colour.emblem for colour in palette.COLOURS.values()}) == len(palette.COLOURS)


@pytest.mark.parametrize(
    ("shapes", "spots", "flaw"),
    [
        ([label(50, 50, "one"), label(55, 52, "two")], [], "overlaps"),
        ([Group((label(50, 50, "shrunk"),), scale=0.5)], [], "6.0 px high"),
        ([], [Spot("a", Box(0, 0, 20, 40), "A", live=True)], "smaller than 24"),
        ([], [Spot("a", Box(0, 0, 40, 40), "")], "no spoken name"),
        ([], [Spot("a", Box(0, 0, 40, 40), "A")] * 2, "2 spots are called"),
    ],
)
def test_a_flaw_is_found(shapes, spots, flaw):
    (found,) = flaws(Scene((), tuple(shapes), tuple(spots)))
    assert flaw in found


def test_a_path_draws_on_from_where_it_closed():
    steps = geometry.path_steps("M1 1L5 1L5 5Zl0 3")
    assert steps[-2:] == (("moveTo", ((1, 1),)), ("lineTo", ((1, 4),)))
