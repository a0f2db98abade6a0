"""Move text and events."""

from dataclasses import dataclass

import pytest

from treasures_nb.core.model.events import Event, Reader
from treasures_nb.core.model.moves import Move, is_well_formed, read_move


@dataclass(frozen=True)
class Swap(Move):
    form = "swap {give} for {take}, paying {coins}"
    give: str
    take: tuple[str, ...]
    coins: tuple[int, ...]


SWAP = Swap("gray parrot", ("map", "key"), (1, -2))


def test_a_form_writes_a_move():
    assert str(SWAP) == "swap gray parrot for map key, paying 1 -2"


@pytest.mark.parametrize(
    "text",
    [
        str(SWAP),
        "  SWAP Grey  Parrot\tfor map key, paying 1 -2\n",
        "swap gray parrot for map key,paying 1 -2",
        "swap gray parrot for map key , paying 1 -2",
    ],
)
def test_case_spaces_and_spelling_do_not_matter(text):
    assert read_move(text, [Swap]) == SWAP


@pytest.mark.parametrize("coins", ["", "one", "1.5", "²", "9" * 10, "1 " * 200])
def test_what_is_no_number_is_no_move(coins):
    assert read_move(f"swap a for b, paying {coins}", [Swap]) is None


@pytest.mark.parametrize("coins", [[1], (True,), ("1",), 1, None])
def test_a_field_of_another_type_is_not_well_formed(coins):
    assert is_well_formed(SWAP)
    assert not is_well_formed(Swap("a", ("b",), coins))


def test_a_secret_is_veiled_or_dropped_and_its_spots_go_with_it():
    story = [
        Event("draw", "Ann draws a key.", 0, ("key",), secret=True, veiled="Ann draws."),
        Event("peek", "Ann peeks.", 0, secret=True),
    ]
    assert Reader(1).read_all(story) == [Event("draw", "Ann draws.", 0)]
    for reader in (Reader(0), Reader(1, revealed=True)):
        assert list(map(str, reader.read_all(story))) == ["Ann draws a key.", "Ann peeks."]


def test_a_fleeting_event_can_be_read_until_the_next_of_its_rule():
    story = [Event("look", text, fleeting=True, veiled="A look.") for text in ("Gold.", "Sand.")]
    assert list(map(str, Reader(None).read_all(story))) == ["A look.", "Sand."]
