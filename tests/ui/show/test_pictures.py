import sys
from io import BytesIO

import pytest
from PIL import Image, ImageChops

import treasures_nb as tnb
from treasures_nb.core.errors import FileError
from treasures_nb.core.marking.places import Places
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Text
from treasures_nb.scene.text import text_box
from treasures_nb.ui.show import png

QUEST = tnb.TreasureQuest().position()
TOWN = tnb.Keepsakes().position()


def saved(source, folder, **options):
    tnb.save_picture(source, folder / "a.svg", **options)
    return (folder / "a.svg").read_text(encoding="utf-8")


def test_an_svg_is_the_states_own_picture(tmp_path):
    marks = [tnb.Ring("cave"), tnb.Heat({"square 8": 3})]
    assert saved(QUEST, tmp_path, marks=marks) == QUEST.svg(marks=marks)


def test_secrets_are_kept_as_explore_keeps_them(tmp_path):
    assert saved(TOWN, tmp_path) == TOWN.view(None).svg()
    assert saved(TOWN, tmp_path, seat=1) == TOWN.view(1).svg()
    assert saved(TOWN, tmp_path, reveal=True) == TOWN.svg() != TOWN.view(0).svg()
    assert saved(TOWN.view(1), tmp_path) == TOWN.view(1).svg()
    names = ["Ann", "Bo"]
    assert saved(tnb.Match(TOWN, seats=names), tmp_path) == TOWN.view(None).svg(names)
    with_bot = tnb.play(TOWN, seats=["Ann", tnb.random_bot]).match
    assert saved(with_bot, tmp_path) == TOWN.view(0).svg(with_bot.names)


def test_a_png_has_the_mark_where_the_place_is():
    tnb.save_picture(QUEST, "bare.png")
    tnb.save_picture(QUEST, "ring.PNG", marks=[tnb.Ring("cave 3")])
    with Image.open("bare.png") as bare, Image.open("ring.PNG") as ringed:
        assert bare.size == (1800, 1000)
        changed = ImageChops.difference(bare.convert("RGB"), ringed.convert("RGB")).getbbox()
    box = Places(QUEST.view(0)).boxes["cave 3"].grown(6)
    assert changed == pytest.approx([2 * box.x, 2 * box.y, 2 * box.right, 2 * box.bottom], abs=2)


@pytest.fixture
def no_fonts(monkeypatch):
    def forget():
        for known in (png._sample, png._can_draw, png._has_usual_fonts):
            known.cache_clear()

    monkeypatch.setattr(png, "_USE_SYSTEM_FONTS", False)
    forget()
    yield
    forget()


@pytest.mark.parametrize("serif", [False, True])
def test_without_fonts_text_is_written_and_keeps_its_width(no_fonts, serif):
    text = Text(10, 20, "Wide words: Žofie, Привет", 14, "#000000", bold=True, serif=serif)
    ink = Image.open(BytesIO(png.to_png(Scene((), (text,), width=300, height=40)))).getbbox()
    assert (ink[0] / 2, ink[2] / 2) == pytest.approx((10, text_box(text).right), abs=2)


def test_a_letter_that_no_font_has_is_refused(no_fonts, tmp_path):
    with pytest.raises(tnb.UsageError, match="No font on this machine has the '李' of 'Ms 李'"):
        tnb.save_picture(QUEST, "a.png", marks=[tnb.Label("cave", "Ms 李")])
    assert list(tmp_path.iterdir()) == []


def test_with_no_font_at_all_or_no_resvg_svg_is_offered(no_fonts, monkeypatch):
    monkeypatch.setattr(png, "_SPARE_FACES", ())
    with pytest.raises(tnb.UsageError, match=r"no font.*\.svg"):
        tnb.save_picture(QUEST, "a.png")
    png._sample.cache_clear()
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(tnb.UsageError, match=r"resvg-py.*\.svg"):
        tnb.save_picture(QUEST, "a.png")


@pytest.mark.parametrize(
    ("source", "path", "options", "complaint"),
    [
        (QUEST, "a.jpg", {}, r"\.png or \.svg"),
        (QUEST, 3, {}, r"\.png or \.svg"),
        (QUEST, "nowhere/a.svg", {}, "cannot be written"),
        (QUEST.game, "a.svg", {}, "a state, a view or a match"),
        (QUEST, "a.svg", {"seat": 2}, "no seat 2"),
        (QUEST, "a.svg", {"reveal": "yes"}, "True or False"),
        (QUEST, "a.svg", {"marks": [tnb.Ring("cav")]}, "mean 'cave'"),
        (TOWN.view(0), "a.svg", {"seat": 1}, "for seat 1"),
        (TOWN.revealed(), "a.svg", {"seat": 0}, "every secret"),
        (TOWN.view(0), "a.svg", {"reveal": True}, "Give the state"),
    ],
    ids=range(10),
)
def test_a_mistake_is_named_and_nothing_is_written(source, path, options, complaint, tmp_path):
    with pytest.raises((tnb.UsageError, FileError), match=complaint):
        tnb.save_picture(source, path, **options)
    assert list(tmp_path.iterdir()) == []
