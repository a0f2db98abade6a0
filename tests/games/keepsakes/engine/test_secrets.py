"""Two games that differ only in a rival's hand look the same to a seat."""

from random import Random

import pytest

import treasures_nb as tnb
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.testing.conformance import played

GAME = tnb.Keepsakes()
NAMES = ("Ann", "Bo")


def seen(state, moves, seat):
    """All that a seat is shown after each move: who is to move, the log and the picture."""
    shown, events = [], []
    for move in moves:
        events += state.events(move, NAMES)
        state = state.after(move)
        log, view = tuple(Reader(seat).read_all(events)), state.view(seat)
        scene = state.game.board.picture(view, None, Setting(NAMES, log))
        shown.append((state.to_move, view, str(view), log, scene))
    return shown


@pytest.mark.parametrize("seat", [1, None])
def test_nothing_tells_whether_a_rival_in_a_shop_could_pay(seat):
    rich = ["blue1", "red1", "red2", "orange1", "orange2", "orange3"]
    poor = ["blue1", "green1", "green2", "green3", "green4", "purple1"]
    row = ["blue5", "green5", "red5", "orange5", "purple5"]
    states = [
        GAME.position(hands=[hand, ["blue2"]], places=["2"], row=row) for hand in (rich, poor)
    ]
    could = [state.after("travel blue1 to bakery").view(0).missing("bakery") for state in states]
    assert could[0] == 0 < could[1]
    one = seen(states[0], ["travel blue1 to bakery", "draw", "deal blue3", "deal blue3"], seat)
    other = seen(states[1], ["travel blue1 to bakery", "draw", "deal blue4", "deal red3"], seat)
    assert one == other


def test_nothing_tells_that_a_rival_is_stuck_before_they_draw():
    row = ["blue5", "green5", "red5", "orange5", "purple5"]
    stuck, free = (
        tnb.Keepsakes(3).position(hands=[[card], [], []], places=["17", "16", "18"], row=row)
        for card in ("red1", "red2")
    )
    assert [str(state.legal_moves()[0])[:4] for state in (stuck, free)] == ["draw", "trav"]
    assert stuck.view(1) == free.view(1)


def test_a_drawn_card_is_named_only_to_its_owner():
    state = GAME.position(step="draw").after("draw")
    [event] = state.events("deal green3", NAMES)
    assert Reader(0).read(event).text == "Ann gets the green 3."
    for seat in (1, None):
        seen = Reader(seat).read(event)
        assert (seen.text, seen.kind, seen.thing) == ("Ann gets a card.", "drew", None)
        assert "green" not in repr(seen)


def test_no_step_of_a_whole_game_tells_a_secret():
    match, rng, compared = played(tnb.Keepsakes(turn_limit=6), 4), Random(0), 0
    for step in match.step.back():
        if step.parent is None:
            continue
        before = step.parent.state
        for seat in (None, 0, 1):
            twin = before.view(seat).resample(rng)
            try:
                after = twin.after(step.move)
            except tnb.IllegalMove:
                continue  # the move shows a card that the twin does not have there
            if after != step.state:
                assert seen(before, [step.move], seat) == seen(twin, [step.move], seat)
                compared += 1
    assert compared > 80


def test_a_refusal_says_nothing_of_other_hands():
    def refusals(rival):
        state = GAME.position(hands=[["red1"], rival], row=["blue5"] * 3 + ["red5"] * 2)
        found = []
        for move in ("travel green2 to 7", "take green2", "trade green2", "discard green2"):
            with pytest.raises(tnb.IllegalMove) as caught:
                state.after(move)
            found.append((caught.value.args, getattr(caught.value, "__notes__", None)))
        return found

    assert refusals(["green2"] * 3) == refusals(["purple1"] * 3)
