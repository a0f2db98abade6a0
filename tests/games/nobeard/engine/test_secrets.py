"""What stays secret, and what stays known."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import GAME, MAP_20_10, MINE, THEIRS, table
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.games.nobeard.engine.faces import in_words, tally
from treasures_nb.testing.conformance import played

NAMES = ("Ann", "Bo", "Cy")


def test_shown_cards_stay_known_under_the_deck_and_in_the_hand_that_draws_them():
    deck = ["gg/gg", "gg/gm", "gg/mm", "gg/rr"]
    match = tnb.Match(table("gg/gr", "mm/mm mm/rr", "gg/gr rr/rr", deck=deck), seed=1)
    match.play("exchange")
    assert match.state.view(None).under == ("mm/mm", "mm/rr")
    assert match.state.view(1).hands[0] == (None,) * 4
    match.play("lay gg/gr at 0, 0")
    view = match.state.view(0)
    assert (view.hands[1], view.under) == (("mm/mm", None), ("mm/rr",))
    assert view.unseen == {"rr/rr": 1}
    said = "Player 2 draws a card that everyone has seen: 2 mountains above 2 mountains."
    assert str(match.log(0)[-1]) == said
    assert "Player 2 holds MM/MM and 1 hidden card." in str(view)
    assert all("mm/mm" in view.resample(Random(n)).view(1).hand for n in range(5))


def test_laying_one_of_two_equal_cards_does_not_tell_of_the_other():
    twins, single = (
        table("gg/gr", hand, "gg/mm", shown=[["gg/gg"]]).after("lay gg/gg at 0, -1")
        for hand in ("gg/gg gg/gg", "gg/gg mm/mm")
    )
    assert twins.view(1) == single.view(1)
    assert twins.view(1).hands[0] == (None,)


def test_goals_are_turned_up_at_the_end_and_hands_are_not():
    state = table(MAP_20_10, "mm/mm")
    assert state.view(1).goals == (None, THEIRS)
    view = state.after(state.legal_moves()[0]).view(1)
    assert (view.goals, view.hands[0]) == ((MINE, THEIRS), (None,))


def test_a_guess_knows_that_a_game_which_goes_on_is_no_dead_end():
    view = table(MAP_20_10, "", "", goals=[THEIRS, MINE], deck=[]).view(0)
    assert {view.resample(Random(n)).view(1).goals[1] for n in range(12)} == {MINE}


def all_seen(before, move, seat):
    """Everything that a step shows a seat: its story, the picture, and what clicks are told."""
    state = before.after(move)
    view, board = state.view(seat), state.game.board
    told = tuple(Reader(seat).read_all(before.events(move, NAMES)))
    seen = [told, view.text(NAMES), board.picture(view, None, Setting(NAMES, told))]
    for wrong in ("exchange", "pass", "lay gg/gg at 0, 0", "goal gg/mx at 1, 1"):
        try:
            if view.is_my_turn:
                state.after(wrong)
        except tnb.IllegalMove as error:
            seen.append((error.args, getattr(error, "__notes__", None)))
    return seen


@pytest.mark.parametrize("seat", [0, 2, None])
def test_steps_that_differ_only_in_secrets_look_the_same(seat):
    match, rng, differing = played(tnb.Nobeard(3), 3), Random(0), 0
    for step in match.step.back():
        if step.parent is None:
            continue
        before, after = step.parent.state, step.state
        twin = before.view(seat).resample(rng)
        offered = [*twin.legal_moves(), *(outcome for outcome, _ in twin.chances())]
        alike = (move for move in offered if twin.after(move).view(seat) == after.view(seat))
        if other := next(alike, None):
            assert all_seen(twin, other, seat) == all_seen(before, step.move, seat)
            differing += other != step.move
    assert differing > 15  # secret draws and goals were among the steps compared


def test_a_seat_reads_its_own_secrets_in_the_log():
    match = tnb.Match(GAME, seed=1, seats=NAMES[:2])
    hand = match.state.view(0).hand
    own, others = (" ".join(map(str, match.log(seat))) for seat in (0, 1))
    assert "Ann's secret goal is 20" in own
    assert all(f"Ann is dealt a card with {in_words(tally(card))}." in own for card in hand)
    assert "Ann gets a secret goal. " in others
    assert others.count("Ann is dealt a card. ") == 4
