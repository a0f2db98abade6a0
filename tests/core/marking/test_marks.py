import pickle
from collections import Counter
from fractions import Fraction
from itertools import count, pairwise
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from treasures_nb.core.marking.drawing import mark_shapes
from treasures_nb.core.marking.places import Places
from treasures_nb.scene.geometry import bounds
from treasures_nb.scene.marks.scale import heat_colour, ink_on
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Box, Rect
from treasures_nb.testing.legibility import contrast, flaws, rgb

QUEST = tnb.TreasureQuest().position()
GAMES = [tnb.TreasureQuest(), tnb.Keepsakes(), tnb.Nobeard(), tnb.SilverAndGold()]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def added_words(*marks, state=QUEST):
    def words(svg):
        return Counter(one.text for one in ElementTree.fromstring(svg).iterfind(".//{*}text"))

    return words(state.svg(marks=marks)) - words(state.svg())


def drawn(view, *marks):
    bare = Scene((), ())
    return bare.with_shapes(mark_shapes(marks, Places(view).find, bare))


def test_a_ring_lies_around_its_place_and_an_arrow_joins_two():
    view = QUEST.view(0)
    boxes = Places(view).boxes
    (ring,) = drawn(view, tnb.Ring("cave 3")).shapes
    assert bounds(ring).centre == pytest.approx(boxes["cave 3"].centre)
    assert 0 < bounds(ring).w - boxes["cave 3"].w < 14
    (arrow,) = drawn(view, tnb.Arrow("pay day", "desert 4")).shapes
    assert boxes["pay day"].holds(*arrow.shapes[-1][:2])
    assert boxes["desert 4"].meets(bounds(arrow.shapes[-2]))
    assert drawn(view, tnb.Arrow("cave 3", "cave 3")).shapes == (ring,)


@every_game
def test_a_label_on_any_place_is_legible_and_near_it(game):
    view = game.position().view(0)
    for name, box in Places(view).boxes.items():
        for words in ("14%", "A sentence that is too long for one line of a label"):
            scene = drawn(view, tnb.Label(name, words, colour="orange"))
            assert list(flaws(scene)) == []
            assert bounds(scene.shapes[0]).meets(box.grown(1))


def test_labels_on_neighbours_keep_clear_of_each_other_and_of_a_heat_map():
    squares = [f"square {number}" for number in range(4, 9)]
    labels = [tnb.Label(square, f"Roll {square}") for square in squares]
    heat = tnb.Heat(dict(zip(squares, count(), strict=False)))
    assert list(flaws(drawn(QUEST.view(0), heat, *labels, tnb.Label("square 4", "?")))) == []


def test_the_scale_reads_in_gray_and_its_figures_on_every_shade():
    shades = [heat_colour(step / 50) for step in range(51)]
    against_black = [contrast(rgb(shade), (0, 0, 0)) for shade in shades]
    assert all(paler > darker for paler, darker in pairwise(against_black))
    assert against_black[0] / against_black[-1] > 12
    assert min(contrast(rgb(shade), rgb(ink_on(shade))) for shade in shades) >= 4.5


def test_heat_shades_from_its_least_to_its_most():
    heat = tnb.Heat({"cave": 10, "ocean": 30, "desert": 20})
    rims = [shape.shapes[1].stroke for shape in drawn(QUEST.view(0), heat).shapes[:3]]
    assert rims == [heat_colour(0), heat_colour(1), heat_colour(0.5)]


@pytest.mark.parametrize(
    ("values", "options", "figures"),
    [
        ([147, 61], {"title": "Visits"}, ["147", "61", "Visits", "61", "104", "147"]),
        ([Fraction(1, 6), Fraction(1, 999)], {}, ["17%", "<1%", "<1%", "8%", "17%"]),
        ([0.25, 0.75], {}, ["0.25", "0.75", "0.25", "0.5", "0.75"]),
        ([0.25, 0.75], {"format": ".0%"}, ["25%", "75%", "25%", "50%", "75%"]),
        ([-3, 4], {}, ["-3", "4", "-3", "4"]),
        ([25_000, 25_000], {}, ["25k"] * 3),
        ([7, float("nan")], {}, ["7", "7"]),
        ([], {}, []),
    ],
)
def test_heat_writes_each_figure_and_a_legend(values, options, figures):
    values = dict(zip(["square 8", "square 9"], values, strict=False))
    assert added_words(tnb.Heat(values, **options)) == Counter(figures)


def test_heat_takes_a_counter_or_a_series_and_keeps_its_own_copy():
    visits = Counter(["cave", "cave", "ocean"])
    heat = tnb.Heat(visits)
    visits.clear()
    series = tnb.Heat(pd.Series(["cave", "cave", "ocean"]).value_counts())
    assert QUEST.svg(marks=[heat]) == QUEST.svg(marks=series) != QUEST.svg()
    assert pickle.loads(pickle.dumps(heat)) == heat


def test_a_place_too_small_for_its_figure_is_filled():
    view = tnb.SilverAndGold().position().view(0)
    (shape,) = drawn(view, tnb.Heat({"field 1 a1": 1234})).shapes
    assert isinstance(shape, Rect)
    assert (Box(*shape[:4]), shape.fill) == (Places(view).boxes["field 1 a1"], heat_colour(1))


def test_words_stay_words_and_are_read_out():
    nasty = "<img src=x onerror=f()>"
    marks = [tnb.Label("cave", nasty), tnb.Heat({"cave": 1}, title=nasty), tnb.Ring("dice")]
    assert added_words(*marks)[nasty] == 2
    said = ElementTree.fromstring(QUEST.svg(marks=marks)).find("{*}desc").text
    assert said.endswith(f"At cave: {nasty}\n{nasty}: cave 1.\nA ring around dice.")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: QUEST.svg(marks=[tnb.Ring("cav")]), "no place 'cav'.*Did you mean 'cave'"),
        (lambda: QUEST.view(1).svg(marks=[tnb.Arrow("cave", "pay dya")]), "mean 'pay day'"),
        (lambda: QUEST.svg(marks=[tnb.Heat({"square 88": 1})]), "mean 'square 8'"),
        (lambda: QUEST.svg(marks=[tnb.Ring("x" * 10**6)]), r"place_names\(\) lists"),
        (lambda: QUEST.svg(marks=["cave"]), "A mark is"),
        (lambda: QUEST.svg(marks={"cave": 1}), "A mark is"),
        (lambda: QUEST.svg(marks=(tnb.Ring("cave") for _ in count())), "at most 1,000"),
        (lambda: tnb.Ring(["cave"]), "A place is"),
        (lambda: tnb.Ring("cave", colour='"/><script>'), "no colour"),
        (lambda: tnb.Ring("cave", colour="bleu"), "mean 'blue'"),
        (lambda: tnb.Label("cave", "x" * 101), "at most 100"),
        (lambda: QUEST.svg([tnb.Ring("cave")]), "by keyword"),
        (lambda: QUEST.svg(tnb.Ring("cave")), "by keyword"),
        (lambda: tnb.Heat(pd.Series([1, 2], ["cave", "cave"])), "two numbers for 'cave'"),
        (lambda: QUEST.svg(marks=[tnb.Heat({8: 1, "square 8": 2})]), "8 and 'square 8'"),
        (lambda: tnb.Heat(pd.DataFrame({"amount": [1]}, ["cave"])), "one column"),
        (lambda: tnb.Heat(["cave"]), "Heat takes"),
        (lambda: tnb.Heat({"cave": "3"}), "finite number for 'cave'"),
        (lambda: tnb.Heat({"cave": float("inf")}), "finite number"),
        (lambda: tnb.Heat({"cave": 10**400}), "finite number"),
        (lambda: tnb.Heat({True: 1}), "A place is"),
        (lambda: tnb.Heat({"cave": 1}, format="9999999"), "A format is"),
    ],
)
def test_a_mistake_is_named(make, complaint):
    with pytest.raises(tnb.UsageError, match=complaint):
        make()


def test_a_view_neither_finds_nor_suggests_a_secret_card():
    state = tnb.Keepsakes().position(hands=[["red5"], ["blue5"]], row=["green1"] * 2 + ["red1"] * 3)
    assert state.view(0).svg(marks=[tnb.Ring("red5")])
    with pytest.raises(tnb.UsageError) as refused:
        state.view(1).svg(marks=[tnb.Ring("red5")])
    assert "mean 'red5'" not in str(refused.value)


def test_a_game_of_your_own_has_its_spots_as_places():
    state = tnb.Match(Dig(), seed=1).state
    assert added_words(tnb.Label(state.place_names()[0], "Here"), state=state) == {"Here": 1}


def test_a_lesson_checks_its_marks_at_once():
    def lesson(marks):
        return tnb.Lesson("T", [], QUEST, "Roll.", lambda _: True, "", ["roll"], marks=marks)

    assert lesson(tnb.Ring("cave")).marks == (tnb.Ring("cave"),)
    with pytest.raises(tnb.UsageError, match=r"Lesson 'T'.*Did you mean 'cave'"):
        lesson([tnb.Ring("cvae")])


@pytest.mark.parametrize(
    "values",
    [
        {8: 1, None: 5},
        {8: np.True_, 9: None},
        pd.Series({8: 1, 9: None}, dtype="Int64"),
        pd.Series([8, None]).value_counts(),
        pd.Series([8, None]).value_counts(dropna=False),
    ],
)
def test_heat_takes_what_tables_make_of_gaps(values):
    assert drawn(QUEST.view(0), tnb.Heat(values)) == drawn(QUEST.view(0), tnb.Heat({"square 8": 1}))


def test_a_label_rounds_only_a_float():
    given = [1 / 6, np.float32(0.1), 1234.56, 123456, Fraction(1, 6), "0.16666"]
    written = ["0.167", "0.1", "1235", "123456", "1/6", "0.16666"]
    assert [tnb.Label("cave", one).text for one in given] == written


def test_an_unknown_place_says_whose_picture_it_is(tmp_path):
    state = tnb.Nobeard().position()
    assert "goal" in state.place_names()
    with pytest.raises(tnb.UsageError, match="for an onlooker, and has no card that only"):
        tnb.save_picture(state, tmp_path / "goal.svg", marks=[tnb.Ring("goal")])
