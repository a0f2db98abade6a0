import asyncio
import sys

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from tests.ui.explorer.analyst import Analyst, a_choice, every_game, finished, line_of
from tests.ui.person import wait_for_bots
from tools.long_match import long_match
from treasures_nb.bots.advice import winning_chances


def test_it_opens_a_match_a_save_and_a_state():
    match = finished()
    match.save("game.json")
    assert tnb.explore(match).match is match
    assert tnb.explore("game.json").state == match.state
    about_to_dig = Dig().start().after("dig")
    assert tnb.explore(about_to_dig).state == about_to_dig


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tnb.explore(7), "Expected a game's name"),
        (lambda: tnb.explore("nowhere.json"), "cannot be read"),
        (lambda: tnb.explore(finished(), seat=2), "no seat 2"),
        (lambda: tnb.explore(finished(), reveal="no"), "True or False"),
        (lambda: tnb.explore(finished()).go(99), "no step 99"),
        (lambda: tnb.explore(finished()).go(1.5), "no step 1.5"),
        (lambda: tnb.explore(finished()).play("dig"), "game is over"),
        (lambda: tnb.explore(finished()).comment(None), "is text"),
        (lambda: tnb.explore(finished()).comment("x" * 5001), "at most 5,000"),
        (lambda: tnb.explore(finished()).review(None), "one seat"),
    ],
)
def test_bad_input_is_refused_with_the_cause(call, words):
    with pytest.raises(tnb.TreasuresError, match=words):
        call()


def test_slider_buttons_and_log_move_the_state_but_not_the_match():
    match = finished()
    line, explorer, seen = line_of(match), tnb.explore(match), []
    person = Analyst(explorer)
    explorer.observe(lambda change: seen.append(change.new), "state")
    person.fill("Timeline", "4")
    for button in ("Step back", "To the start", "Step back", "Step forward", "To the end"):
        person.tap(button)
    person.choose(person.rows("tnb-move")[6])
    assert seen == [line[n].state for n in (4, 3, 0, 1, -1, 6)]
    assert f"Step 6 of {len(line) - 1}" in person.text
    assert match.step is line[-1]


@every_game
def test_every_tab_shows_the_start_a_choice_and_the_end(name):
    match = finished(name)
    explorer = tnb.explore(match)
    for title in explorer.panel.tabs.titles:
        explorer.actions["tab"](title)
        for step in (0, a_choice(match)[0].depth, -1):
            explorer.go(step)
            assert explorer.state == line_of(match)[step].state
    assert explorer.board.note.value == ""


def test_the_graph_and_its_legend_are_the_chances_of_winning():
    match = finished("silver_and_gold")
    line, person = line_of(match), Analyst(tnb.explore(match))
    person.fill("Timeline", "70")
    ann, bo = winning_chances(line[70].state)
    assert f"Ann {ann:.0%} Bo {bo:.0%}" in person.text
    curve = [one["d"] for one in person.elements(tag="path") if one["d"].count("L") > 50][-1]
    x, y = map(float, curve[1:].split("L")[70].split())
    assert (x, y) == pytest.approx((600 * 70 / (len(line) - 1), 78 - 76 * ann), abs=0.06)


def test_a_game_for_one_has_scores_and_no_graph():
    explorer = tnb.explore(tnb.Match(tnb.SilverAndGold(1), 1))
    person = Analyst(explorer)
    assert "Chance to win" not in person.text
    explorer.board.is_visible = False
    person.tab("What if")
    assert "Expected score for Player 1" in person.text


def test_autoplay_shows_every_step_and_stops_at_the_end(monkeypatch):
    monkeypatch.setattr(Dig.board_type, "pace", 0.001)
    match, seen = finished(), []
    person = Analyst(tnb.explore(match))
    person.widget.observe(lambda change: seen.append(change.new), "state")
    person.tap("Autoplay")
    wait_for_bots()
    assert seen == [step.state for step in line_of(match)]
    assert person.elements(title="Autoplay")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda person: person.tap("Pause"),
        lambda person: person.fill("Timeline", "3"),
        lambda person: person.send(on="gone"),
        lambda person: person.widget.close(),
    ],
)
def test_autoplay_gives_way(interrupt, monkeypatch):
    monkeypatch.setattr(Dig.board_type, "pace", 600)
    person = Analyst(tnb.explore(finished()))
    person.tap("Autoplay")
    interrupt(person)
    wait_for_bots()
    assert person.widget.step in (0, 3)


@pytest.mark.parametrize("in_a_loop", [False, True])
def test_background_work_gets_done_without_threads(in_a_loop, monkeypatch, no_threads):
    def ask():
        person.tab("What if")
        return "Refining" in person.text

    async def ask_and_wait():
        assert ask()
        while "Refining" in person.text:
            await asyncio.sleep(0.01)

    monkeypatch.setattr(Dig.strategy_type, "effort", 10)
    person = Analyst(tnb.explore(match_after("dig", "dig"), reveal=True))
    if in_a_loop:
        asyncio.run(asyncio.wait_for(ask_and_wait(), 60))
    else:
        assert not ask()
    assert "From 100 trial games" in person.text or "From 101 trial games" in person.text


def test_it_follows_a_match_that_goes_on():
    match = tnb.Match(tnb.SilverAndGold(), 1)
    person = Analyst(tnb.explore(match))
    here = match.step.depth
    match.play(match.state.legal_moves()[0])
    assert f"Step {here} of {match.step.depth}" in person.text
    person.widget.close()
    shown = person.text
    match.play(match.state.legal_moves()[0])
    assert person.text == shown


def test_a_long_match_needs_no_recursion_and_a_jump_sends_little():
    match = long_match(tnb.TreasureQuest(turn_limit=2000), 1500)
    assert match.step.depth > sys.getrecursionlimit()
    person = Analyst(tnb.explore(match))
    for place in (0, 700, 1400):
        person.fill("Timeline", str(place))
        numbers = [int(row["data-row"]) for row in person.rows("tnb-move")]
        assert len(numbers) <= 36
        assert person.widget._log.pane.current in numbers
    person.press("Earlier steps")
    assert 1400 - 36 < person.widget.step < 1400
    step, _, other = a_choice(match)
    person.widget.go(step.depth)
    person.widget.play(other)
    assert tnb.Match.from_json(match.to_json()) == match


def test_widgets_do_not_pile_up_and_closing_releases_them_all():
    def use():
        person.press("Explore")
        for title in person.widget.front.panel.tabs.titles:
            person.tab(title)
            person.fill("Timeline", "2")
        person.tab("Edit")
        person.fill("Turn", "4")
        person.press("Play on")
        person.press("Back to the editor")
        person.press("Back to the game")
        return len(_instances)

    tnb.explore(finished()).close()
    before = len(_instances)
    person = Analyst(tnb.play(finished()))
    assert len(_instances) == use() == use()
    person.press("Explore")
    person.widget.close()
    assert len(_instances) == before


def test_step_is_a_trait_that_links_both_ways():
    match = finished()
    explorer, seen = tnb.explore(match), []
    slider = ipywidgets.IntSlider(max=len(match.moves))
    ipywidgets.link((explorer, "step"), (slider, "value"))
    explorer.observe(lambda change: seen.append((change.new, explorer.state)), "step")
    assert slider.value == len(match.moves)
    slider.value = 3
    Analyst(explorer).send(on="action", action=["step", 1])
    assert slider.value == 4
    explorer.step = -1
    assert seen == [(n, match.states[n]) for n in (3, 4, len(match.moves))]
    with pytest.raises(tnb.UsageError, match="no step 999"):
        explorer.step = 999
