"""Any ordinary spelling of the right value is right, and a wrong value stays wrong."""

import itertools
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import treasures_nb as tnb
from tests.core.dig import Bank, Find
from treasures_nb.core.teaching.answers import is_right

# Each is the expected value, its right spellings, and wrong answers that come close.
CASES = [
    (
        Fraction(10, 36),
        [10 / 36, "10/36", "5 / 18", "10 out of 36", "five eighteenths", np.float32(10 / 36)],
        [0.28, "0.28", "27.8%", "36/10", "10/0", "10", (10, 36), "10:36"],
    ),
    (Fraction(1, 6), ["6/36", "1 in 6", "a sixth", "one-sixth", "⅙", str(1 / 6)], ["sixth", 6]),
    (0.3, [0.1 + 0.2, "0,3", ".3", "30 %", "30 per cent", Decimal("0.30"), "3e-1"], [30, "0.31"]),
    (0.5, ["half", "a half", "½", "50% chance", "zero point five", "0,500"], ["5", "-0.5"]),
    (1.5, ["1 1/2", "1½", "one and a half", "1,5", "3/2"], ["11/2", "1, 5", "1,500", "15"]),
    (1234.5, ["1,234.5", "1.234,5", "1 234,5"], ["1,234", "1.2345"]),
    (-3, ["-3", "−3", "minus three", "-3 points"], ["3", "--3", "+3"]),
    (0, ["zero", "none", "Seat 0", "Player 1", 0.1 + 0.2 - 0.3], [False, None, "", [], "no"]),
    (
        1,
        ["Seat 1", "seat one", "seat1", "Seat 1 wins.", "Player 2", "1 point", 1.0, (1,), "100%"],
        [True, np.True_, "yes", "Seat 2", "Seat 0", "Player 1", "seat 1 or 0", "not 1", "1%"],
    ),
    (
        4,
        [" 4 ", "Four", "4.", "4 more cards", "She has 4 life cards", np.int8(4), np.array(4)],
        ["4 or 5", "more than 4", "4 at most", "4 thousand", "4 fifths", "2+2", "2²", "4!4", "44"],
    ),
    (4, [np.array([4]), pd.Series([4]), pd.DataFrame([[4]])], [np.array([4, 4]), pd.NA, {4: 4}]),
    (14, ["square 14", "on square 14", "fourteen"], ["cave 14", "1 4", "ten four", "forty"]),
    (55, ["55 points", "fifty-five", "\uff15\uff15"], ["fifty", "five fifty", "5 5"]),
    (
        3200,
        ["3,200", "3 200", "about 3200 games", "three thousand two hundred", "3.2 thousand"],
        ["3.200", "3,2", "32,00", "three thousand and two"],
    ),
    (10**15, ["1e15", 1e15], [10**15 + 1]),
    (6**-20, [Fraction(1, 6**20)], [0, 6**-21]),
    (True, ["yes", "Y", "TRUE", np.True_], [1, "1", "no", False, "maybe"]),
    (False, ["no", "False"], [0, None, "", [], "yes"]),
    ("yes", [True, "Yes!"], [False, 1]),
    (None, [None, "nobody"], [0, False, ""]),
    ("cave", ["Cave", " The Cave. ", '"cave"', np.str_("cave")], ["ocean", "caves", "not cave"]),
    ("cave 2", ["Cave2"], ["jungle 2", "cave 22"]),
    ("gray3", ["Grey 3"], ["gray4"]),
    ("1/6", [Fraction(1, 6), "2/12"], ["16"]),
    ("Seat 1", [1, "player 2"], [2, "Player 1"]),
    (Bank(5), [Bank(5), "BANK  5", "bank5"], [Find(5), Bank(2), "bank 2", 5]),
    ("bank 5", [Bank(5)], [Bank(2)]),
    (tnb.CHANCE, [tnb.CHANCE, "chance"], [None]),
    (
        (4, "red"),
        [[4, "Red "], "4, red", "(4, 'red')", "four and red", "4 red", pd.Series([4, "red"])],
        [("red", 4), [4], [4, "red", 1], "4", 4],
    ),
    (
        [1, 2, 3],
        [np.arange(1, 4), range(1, 4), pd.Index([1, 2, 3]), {3, 2, 1}, "1,2,3", "[1 2 3]"],
        [[3, 2, 1], "123", np.ones((3, 3)), itertools.count(1), [True, 2, 3]],
    ),
    (np.array([0.5, 0.25]), [["1/2", "25%"], "0.5; 0.25"], [[0.25, 0.5], 0.5]),
    ({0, 2}, [[2, 0], "Seat 2 and seat 0", frozenset({0, 2})], [[0, 0], [0, 2, 2], {0}]),
    ((1,), [1, "Seat 1", [1]], [[1, 1], 0]),
    ([], [(), "none", "[]", set()], [0, [0]]),
    ([(1, 2), (3, 4)], [np.array([[1, 2], [3, 4]]), "(1,2), (3,4)"], [[1, 2, 3, 4], "(1,2,3),(4)"]),
    (
        {"red": 1, "blue": 2},
        [{"Blue": "2", "Red": 1}, pd.Series({"blue": 2, "red": 1}), "red: 1, blue: 2"],
        [{"red": 2, "blue": 1}, {"red": 1}, [1, 2], "red, blue"],
    ),
    (pd.Series({"a": 1, "b": 2}), [[1, 2], {"b": 2, "a": 1}], [pd.Series({"b": 1, "a": 2})]),
]


@pytest.mark.parametrize(("expected", "right", "wrong"), CASES, ids=range(len(CASES)))
def test_spelling_does_not_matter_and_the_value_does(expected, right, wrong):
    assert [answer for answer in [expected, *right] if not is_right(answer, expected)] == []
    assert [answer for answer in wrong if is_right(answer, expected)] == []


@pytest.mark.parametrize(
    ("answer", "expected", "within", "said"),
    [
        (0.28, Fraction(10, 36), 0.005, "Right!"),
        ("28%", 10 / 36, 0.005, "Right!"),
        (0.27, 10 / 36, 0.005, "Not yet. Count."),
        (0.4, 0.3, 0.1, "Right!"),
        ([3100, "9"], (3200, 10), 100, "Right!"),
        (3099, 3200, 100, "Not yet. Count."),
        (True, 1, 1, "Not yet. Count."),
    ],
)
def test_a_number_may_be_off_by_within(answer, expected, within, said, capsys):
    assert tnb.check_answer(answer, expected, "Count.", within) is None
    assert capsys.readouterr().out == f"{said}\n"


@pytest.mark.parametrize("within", [-1, "a bit", True, float("nan")])
def test_a_wrong_within_is_refused_before_anyone_answers(within):
    with pytest.raises(tnb.UsageError, match="within is a number from 0 up"):
        tnb.check_answer(..., 1, within=within)


class Touchy:
    def __eq__(self, other):
        raise RuntimeError


@pytest.mark.parametrize(
    "answer",
    [Touchy(), float("nan"), float("inf"), "1e999999999", "9" * 9999, "(" * 5000, int, b"7", 7j],
    ids=lambda answer: type(answer).__name__,
)
def test_no_answer_raises(answer):
    assert not any(is_right(answer, expected) for expected in (7, "seven", [7, 7], {7: 7}, True))


def test_an_answer_is_never_run(tmp_path):
    trace = tmp_path / "trace"
    assert not is_right(f"open({str(trace)!r}, 'w').close() or 7", 7)
    assert not trace.exists()


@settings(derandomize=True, deadline=None)
@given(st.fractions(-1000, 1000, max_denominator=1000), st.integers(1, 9))
def test_a_fraction_is_right_in_any_terms_and_its_neighbour_is_not(value, factor):
    above, below = value.numerator * factor, value.denominator * factor
    assert is_right(f"{above}/{below}", value)
    assert is_right(repr(above / below).replace("e-0", "e-"), value)
    assert not is_right(f"{above + 1}/{below}", value)
