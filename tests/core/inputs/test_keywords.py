"""A wrong option or part is told in a player's words, with the keyword for a programmer."""

import pytest

import treasures_nb as tnb
from treasures_nb.core.model.game import build_position


@pytest.mark.parametrize(
    ("value", "sentence"),
    [
        (0, "Turn limit is a whole number from 1 to 2,000, not 0."),
        (2.5, "Turn limit is a whole number from 1 to 2,000, not 2.5."),
        ("7", "Turn limit is a whole number from 1 to 2,000, not the text '7'."),
        (None, "Turn limit is empty. Expected a whole number from 1 to 2,000."),
    ],
)
def test_a_wrong_option_is_called_by_its_title(value, sentence):
    with pytest.raises(tnb.UsageError) as error:
        tnb.Nobeard(turn_limit=value)
    assert str(error.value) == sentence
    assert error.value.__notes__ == [f"In code, turn_limit: {value!r}"]


@pytest.mark.parametrize(
    ("parts", "start"),
    [
        ({"gold": [None]}, "Gold of Player 1 is empty. Expected a whole number from 0 to "),
        ({"gold": [1, -1]}, "Gold of Player 2 is a whole number from 0 to "),
        ({"gold": 5}, "Gold is a list, not 5."),
        ({"gold": [1] * 9}, "Gold: "),
        ({"out": ["maybe"]}, "Out of Player 1 is true or false, not 'maybe'."),
        ({"dice": [1, 7]}, "Entry 2 in dice is a whole number from 1 to 6, not 7."),
        ({"supplies": [[], [3]]}, "Entry 1 in supplies of Player 2 is "),
        ({"headings": ["inn"]}, "Headings of Player 1 is '"),
        ({"glod": [1]}, "'glod' is not known here. Did you mean 'gold'?"),
    ],
)
def test_a_wrong_part_is_called_by_its_player(parts, start):
    with pytest.raises(tnb.PositionError) as error:
        tnb.TreasureQuest().position(**parts)
    assert str(error.value).startswith(start)


def test_the_editor_gets_the_names_of_the_match():
    game = tnb.TreasureQuest()
    assert build_position(game, {"gold": [1, 2]}, ["Ann", "Bo"]) == game.position(gold=[1, 2])
    with pytest.raises(tnb.PositionError, match=r"^Gold of Bo is empty\.") as error:
        build_position(game, {"gold": [1, None]}, ["Ann", "Bo"])
    assert error.value.__notes__ == ["In code, gold[1]: None"]
