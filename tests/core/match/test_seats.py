"""No two seats share a name."""

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from treasures_nb.core.match.seats import Seat, numbered


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["Sam", "Bo", " Sam "], ("Sam 1", "Bo", "Sam 2")),
        (["Sam", "Sam", "Sam 1"], ("Sam 2", "Sam 3", "Sam 1")),
        (["Sam 1", "Sam 2", "Sam"], ("Sam 1", "Sam 2", "Sam")),
        (["x" * 500] * 3, tuple(f"{'x' * 496} {number}" for number in (1, 2, 3))),
    ],
)
def test_equal_names_are_numbered(given, names):
    match = tnb.Match(Dig(3), seats=given)
    assert match.names == tnb.Match.from_json(match.to_json()).names == names
    match.seats = given
    assert match.names == names


def test_a_numbered_seat_keeps_its_bot():
    assert numbered([Seat("A", "greedy"), Seat("A")]) == (Seat("A 1", "greedy"), Seat("A 2"))
