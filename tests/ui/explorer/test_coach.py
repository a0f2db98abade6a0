"""What if, Hint and Review as a player meets them. Their advice is tested with the bots."""

import re
from importlib import import_module
from random import Random

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from tests.ui.explorer.analyst import Analyst, every_game, with_secrets
from tests.ui.person import bot_threads, wait_for_bots
from treasures_nb import testing
from treasures_nb.bots.advice import rank_moves
from treasures_nb.ui.explorer.tabs import what_if


def clear_best(name, index=0):
    state, best, words, blunder = import_module(f"tests.games.{name}.clear_best").CLEAR_BEST[index]
    return state, state.checked(best), words, state.checked(blunder)


def playing(state):
    seats = [tnb.greedy_bot] * state.game.players
    seats[state.to_move] = "Ann"
    return Analyst(tnb.play(state, seats=seats, seed=1))


def last_turn():
    """Banking the 3 wins, banking the 1 loses."""
    return Dig().position(hands=[[], [1, 5]], banks=[[2], []], turn=7)


def test_what_if_ranks_previews_and_plays(monkeypatch):
    monkeypatch.setattr(Dig.strategy_type, "effort", 20)
    person = Analyst(tnb.explore(last_turn(), reveal=True))
    person.tab("What if")
    wait_for_bots()
    *_, ranking = rank_moves(last_turn().view(1))
    assert person.widget.what_if() == ranking
    rows = person.rows("tnb-option")
    assert len(rows) == 3
    assert rows[0]["text"] == f"Bank 5100% ± {round(100 * ranking[0].margin)}"
    plain = person.board.scene
    person.choose(rows[0])
    assert len(person.board.scene.shapes) > len(plain.shapes)
    assert person.widget.state == last_turn()
    person.choose(rows[0])
    assert person.board.scene == plain
    person.choose(rows[0])
    person.press("Play it")
    assert person.widget.state == last_turn().after("bank 5")


@pytest.mark.parametrize(
    "move_on",
    [
        lambda person: person.tap("Step back"),
        lambda person: person.tab("Log"),
        lambda person: person.send(on="gone"),
        lambda person: person.widget.close(),
    ],
)
def test_moving_on_stops_the_ranking(move_on, monkeypatch):
    monkeypatch.setattr(what_if, "rank_moves", lambda view: rank_moves(view, effort=10**9))
    person = Analyst(tnb.explore(match_after("dig", "dig"), reveal=True))
    person.tab("What if")
    assert bot_threads()
    move_on(person)
    wait_for_bots()


def test_a_failure_in_the_background_is_shown(monkeypatch):
    monkeypatch.setattr(Dig.strategy_type, "rate", lambda *_: [0.0] * 3)
    person = Analyst(tnb.explore(Dig().position(hands=[[1, 5], []], turn=2), reveal=True))
    person.tab("What if")
    wait_for_bots()
    assert person.note.startswith("Something went wrong: ValueError")


@every_game
@pytest.mark.parametrize("index", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_hint_marks_the_best_move_and_says_why(name, index):
    state, best, words, _ = clear_best(name, index)
    person = playing(state)
    plain = person.board.scene
    person.press("Hint")
    wait_for_bots()
    view = state.view(state.to_move)
    assert person.note.startswith(f"Hint: {state.game.board.describe(view, best)}. This ")
    assert words in person.note
    assert len(person.board.scene.shapes) > len(plain.shapes)


@with_secrets
def test_two_states_with_one_view_get_one_hint(name):
    state = clear_best(name)[0]
    view = state.view(state.to_move)
    twin = next(one for n in range(50) if (one := view.resample(Random(n))) != state)
    shown = []
    for person in map(playing, (state, twin)):
        person.press("Hint")
        testing.targets(person.widget)
        shown.append((person.note, person.board.scene))
    assert shown[0][0].startswith("Hint:")
    assert shown[0] == shown[1]


def test_a_hint_that_comes_too_late_is_dropped():
    person = playing(Dig().position(hands=[[1, 5], []], turn=2))
    with person.widget.handling():
        person.press("Hint")
        person.click("bank 1")
    wait_for_bots()
    assert "Hint" not in person.note


def test_no_hint_is_given_under_the_cover_and_review_waits_for_the_end():
    person = Analyst(tnb.play(last_turn(), seats=["Ann", "Bo"]))
    hint, review = person.widget._coach.button, person.widget._review
    assert hint.disabled
    assert review.layout.display == "none"
    person.play("bank 1")
    assert (hint.layout.display, review.layout.display) == ("none", "")


def reviewing():
    person = playing(last_turn())
    person.play("bank 1")
    person.press("Review")
    wait_for_bots()
    return person


@pytest.mark.parametrize(
    ("move", "verdict"),
    [("bank 5", "Well done!"), ("bank 1", "That is the move"), ("dig", "The coach knows a better")],
)
@pytest.mark.parametrize("tab", ["Review", "Log", "What if", "Inspect", "Rules"])
def test_a_mistake_is_listed_and_tried_again(move, verdict, tab):
    person = reviewing()
    assert "Step 1: bank 1 Cost 100%" in person.text
    assert "bank 5" not in person.text
    person.press("Try again")
    assert person.widget.front.state == last_turn()
    person.tab(tab)
    person.play(move)
    assert person.note.startswith(verdict)
    assert person.widget.match.state == last_turn().after("bank 1")


def test_another_move_that_is_as_good_is_praised_too():
    state = Dig().position(hands=[[], [1, 2, 5]], banks=[[1], []], turn=7)
    person = playing(state)
    person.play("bank 1")
    person.press("Review")
    [mistake] = person.widget.front.review(1)
    person.press("Try again")
    person.play("bank 2" if str(mistake.better) == "bank 5" else "bank 5")
    assert "about as well" in person.note


def test_review_shows_the_answer_and_is_silent_about_good_play():
    person = reviewing()
    person.press("Show me")
    assert person.note.startswith("Better: bank 5.")
    person.fill("Whose decisions", "0")
    wait_for_bots()
    assert "This seat has made no decision" in person.text
    person.press("Back to the game")
    person.press("Undo")
    person.play("bank 5")
    person.press("Review")
    wait_for_bots()
    assert "No decision here clearly cost anything." in person.text
    assert not person.rows("tnb-flag")


@pytest.mark.slow
@every_game
def test_review_finds_a_planted_blunder(name):
    state, _, _, blunder = clear_best(name, 2)  # the quickest to judge
    match = tnb.Match(state, 1)
    match.play(blunder)
    explorer = tnb.explore(match, reveal=True)
    [mistake] = explorer.review(state.to_move)
    assert (mistake.step.state, mistake.played) == (state, blunder)
    person = Analyst(explorer)
    assert len(person.rows("tnb-mistake")) == 1
    person.press("Try again")
    person.play(mistake.better)
    assert person.note.startswith("Well done!")


def test_try_again_gives_its_verdict_when_the_move_stops_at_a_draw():
    person = reviewing()
    person.press("Try again")
    person.tab("What if")
    person.fill("Let me choose every roll and draw", True)
    person.play("dig")
    assert person.widget.front.state.to_move is tnb.CHANCE
    assert person.note.startswith("The coach knows a better")


def beside_the_timeline(person):
    return int(re.search(r"of \d+ Chance to win Ann (\d+)%", person.text)[1])


@pytest.mark.parametrize("effort", [16, pytest.param(80, marks=pytest.mark.slow)])
def test_review_the_timeline_and_what_if_show_the_same_figures(effort, monkeypatch):
    monkeypatch.setattr(tnb.SilverAndGold.strategy_type, "effort", effort)
    match = tnb.Match(tnb.SilverAndGold(), seed=1, seats=["Ann", "Bo"])
    while not match.state.is_over:
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    person, fresh = Analyst(tnb.explore(match)), Analyst(tnb.explore(match.copy()))
    mistakes = person.widget.review(0)
    cards = re.findall(r"Cost (\d+)% ± \d+: the chance fell from (\d+)% to (\d+)%", person.text)
    assert len(cards) == len(mistakes) > 0
    for mistake, figures in zip(mistakes, cards, strict=True):
        cost, before, after = map(int, figures)
        assert 0 < cost == before - after
        for one in (person, fresh):
            one.widget.go(mistake.step.depth)
            one.widget.what_if()
            rows = [row["text"] for row in one.rows("tnb-option")]
            assert beside_the_timeline(one) == before
            assert f"{before}% ±" in rows[0]
            assert any(f"played{after}% ±" in row for row in rows)
        person.tab("Review")
        person.widget.go(mistake.step.depth + 1)
        if all(other.step.parent is not mistake.step for other in mistakes):
            assert beside_the_timeline(person) == after
