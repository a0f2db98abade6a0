"""While a game is in play, the explorer sends nothing that the viewer may not know."""

from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from tests.ui.explorer.analyst import Analyst, finished, line_of, with_secrets
from tests.ui.play.test_secrets import traffic, twin_matches
from treasures_nb import testing


def pry(original):
    """Seat 0 opens every tab at every step, asks for all that is secret, and never agrees."""
    match = original.copy()
    draw = next(step for step in line_of(match) if step.state.to_move is tnb.CHANCE)
    match.annotate(draw, repr(match.state))
    match.grow(draw, draw.state.chances()[0][0])
    match.play_chance_from(match.grow(match.step, match.state.legal_moves()[0]))
    person = Analyst(tnb.explore(match, seat=0))
    explorer = person.widget
    explorer.board.is_visible = False  # background work then waits for a script, and repeats
    for title in explorer.panel.tabs.titles:
        person.tab(title)
        for step in range(match.step.depth + 1):
            explorer.go(step)
    person.tab("What if")
    person.press("Picture")
    person.press("Replay")
    testing.targets(explorer)
    for ask in (
        lambda: person.fill("Whose eyes", "1"),
        lambda: person.fill("Whose eyes", "all"),
        lambda: person.press("Save"),
        lambda: explorer.take_move(match.state.legal_moves()[0]),
    ):
        ask()
        assert person.prompt.startswith("Reveal the secrets?")
        person.click("Keep them secret")
    person.tab("Log")
    person.send(on="shown")
    return explorer


@with_secrets
def test_two_matches_that_differ_only_in_secrets_send_the_same(name, monkeypatch):
    match, twin = twin_matches(name, rounds=2)
    monkeypatch.setattr(match.game.strategy, "effort", 2, raising=False)
    monkeypatch.setattr(twin.game.strategy, "effort", 2, raising=False)
    assert match.moves != twin.moves
    one, other = (traffic(monkeypatch, lambda each=each: pry(each)) for each in (match, twin))
    assert "<!doctype html>" in one
    assert one.splitlines() == other.splitlines()


def test_agreeing_reveals_and_carries_on_with_what_was_asked():
    match = match_after("dig", "dig", seats=["Ann", "Bo"])
    coin = match.moves[-1].coin
    person = Analyst(tnb.explore(match, seat=0))
    assert "Bo finds a coin." in person.text
    person.play("dig")
    assert not match.step.children
    person.click("Reveal")
    assert person.widget.step == 6
    assert f"Bo finds a {coin}." in person.text


def test_each_seat_has_its_own_eyes():
    match = finished()
    person = Analyst(tnb.explore(match))
    assert person.board.showing.view.is_revealed
    for choice, seat in (("0", 0), ("1", 1), ("none", None)):
        person.fill("Whose eyes", choice)
        assert person.board.showing.view == match.state.view(seat)
        assert ("Ann finds a coin." in person.text) == (seat != 0)


@pytest.mark.parametrize(
    ("seats", "viewer"), [([tnb.greedy_bot, "Bo"], 1), (["Ann", "Bo"], None)], ids=["one", "two"]
)
def test_a_game_in_play_is_explored_as_its_screen_showed_it(seats, viewer):
    person = Analyst(tnb.play(Dig(), seats=seats, seed=1))
    match = person.widget.match
    assert tnb.explore(match).board.showing.view == match.state.view(viewer)
    person.press("Explore")
    person.press("Reveal all")
    person.click("Reveal")
    person.press("Back to the game")
    person.press("Explore")
    assert person.board.showing.view == match.state.view(viewer)


def test_code_cannot_branch_or_review_a_game_in_play_by_accident():
    explorer = tnb.explore(match_after("dig"))
    for call in (lambda: explorer.play("dig"), lambda: explorer.review(0)):
        with pytest.raises(tnb.UsageError, match="reveal=True"):
            call()


def test_a_comment_from_before_is_neither_shown_nor_overwritten():
    match = match_after("dig")
    match.annotate(match.step, "I hold a 3")
    person = Analyst(tnb.explore(match))
    assert "I hold" not in person.markup
    assert not person.elements(tag="textarea")


def test_a_replay_of_a_game_in_play_keeps_its_secrets_unless_told():
    match = match_after("dig", "dig", seats=["Ann", "Bo"])
    secret = f"Bo finds a {match.moves[-1].coin}."
    for how, tells in (
        ({}, False),
        ({"seat": 0}, False),
        ({"seat": 1}, True),
        ({"reveal": True}, True),
    ):
        tnb.save_replay(match, "replay.html", **how)
        assert (secret in Path("replay.html").read_text(encoding="utf-8")) == tells


def test_a_reload_takes_back_a_reveal():
    person = Analyst(tnb.explore(match_after("dig", "dig", seats=["Ann", "Bo"])))
    person.press("Reveal all")
    person.click("Reveal")
    assert "hand (0,)" in person.widget._repr_mimebundle_()["text/plain"]
    person.open_window()
    assert person.board.showing.view == person.widget.match.state.view(None)


def test_a_reload_before_the_explorer_has_shown_opens_no_hand():
    person = Analyst(tnb.play(match_after("dig", "dig", seats=["Ann", "Bo"])))
    person.click(*testing.targets(person.widget))
    person.widget._explore("Log")
    assert person.board.showing.view.seat == 0
    person.open_window()
    assert person.board.showing.view.seat is None


def test_a_finished_game_that_undo_puts_back_in_play_is_secret_again():
    match = finished()
    explorer, player = tnb.explore(match), Analyst(tnb.play(match))
    player.press("Undo")
    if "Take it back" in testing.targets(player.widget):
        player.click("Take it back")
    assert explorer.board.showing.view == match.state.view(None)


def test_a_second_person_at_the_table_closes_the_first_ones_hand():
    widget = tnb.play(match_after("dig", "dig"), seats=["Ann", tnb.greedy_bot])
    explorer = tnb.explore(widget.match)
    assert explorer.board.showing.view.seat == 0
    tnb.play(widget.match, seats=["Ann", "Bo"])
    assert explorer.board.showing.view.seat is None
