"""Opening a board, and keeping it in step with code."""

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, good_move, parts_of, script
from treasures_nb import testing
from treasures_nb.scene.model import Scene
from treasures_nb.testing.conformance import played
from treasures_nb.testing.looks import check_scene

GAME = "silver_and_gold"
every_game = pytest.mark.parametrize("name", tnb.GAMES)


def against_bot(**more):
    return tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7, **more)


@every_game
def test_each_game_has_a_widget_class(name):
    kind = getattr(tnb, f"{tnb.GAMES[name].__name__}Widget")
    most = tnb.GAMES[name].player_counts[-1]
    people = [f"Guest {seat}" for seat in range(most - 1)]
    widget = kind(seats=[*people, tnb.easy_bot], seed=7)
    assert widget.state == tnb.Match(tnb.GAMES[name](most), 7).state
    assert widget.match.names == (*people, "Easy bot")
    assert type(tnb.play(name)) is kind


def test_play_takes_a_game_a_state_a_match_or_a_path(tmp_path):
    match = tnb.Match(tnb.SilverAndGold(3), 4, seats=["Ann", "Bo", "Cy"])
    match.save(tmp_path / "game.json")
    assert tnb.play(match).match is match
    assert tnb.play(match.state).state == match.state
    assert tnb.play(match.game, seed=4).state == match.state
    assert tnb.play("game.json").match == match
    assert tnb.play(tmp_path / "game.json").match == match
    assert tnb.play("Silver & Gold", players=3, seed=4).state == match.state


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tnb.play("silver_and_glod"), "Did you mean 'silver_and_gold'"),
        (lambda: tnb.SilverAndGoldWidget(open_stak=True), "Did you mean 'open_stack'"),
        (lambda: tnb.play(GAME, seat=["Ann"]), "Did you mean 'seats'"),
        (lambda: tnb.play(GAME, seats="Ann"), "Seats are a list"),
        (lambda: tnb.play(GAME, seats=["Ann", 3]), "a person's name or a bot"),
        (lambda: tnb.play(GAME, seats=["A"] * 5), "1 to 4 players"),
        (lambda: tnb.play(GAME, seats=["A"], players=2), "2 seats, but 1"),
        (lambda: tnb.play(GAME, seed="x"), "whole number"),
        (lambda: tnb.play(tnb.SilverAndGold(), players=3), "already has its options"),
        (lambda: tnb.play("missing.json"), "cannot be read"),
        (lambda: tnb.play(seed=3), "Name the game"),
        (lambda: tnb.play(42), "Expected a game's name"),
    ],
)
def test_a_wrong_call_names_its_cause(call, words):
    with pytest.raises(tnb.TreasuresError, match=words):
        call()


def test_board_and_code_stay_in_step():
    widget, seen = against_bot(), []
    widget.observe(lambda change: seen.append(change.new), "state")
    start, offered = widget.state, testing.targets(widget)
    widget.match.play(good_move(widget))
    assert widget.state == widget.match.state == seen[-1] != start
    assert widget.state.to_move == 0
    assert testing.targets(widget) != offered
    with pytest.raises(Exception, match="read-only"):
        widget.state = start


def test_clicks_code_and_a_person_all_play_the_same_game():
    by_code, by_script, person = against_bot(), against_bot(), Person(against_bot())
    for _ in range(6):
        move = good_move(by_code)
        by_code.match.play(move)
        script(by_script, move)
        person.play(move)
    assert by_code.match == by_script.match == person.widget.match


def test_undo_goes_back_to_the_persons_decision_and_redo_returns():
    person = Person(against_bot())
    person.play()
    before = person.widget.state
    person.play()
    after = person.widget.state
    person.press("Undo")
    assert person.widget.state == before
    person.press("Redo")
    assert person.widget.state == after


def test_undo_in_code_gets_past_a_bot():
    widget = against_bot()
    start = widget.state
    widget.match.play(good_move(widget))
    while widget.match.undo():
        pass
    assert widget.state == start


def test_a_wrong_click_changes_nothing_and_leads_to_its_rule_and_lesson():
    person = Person(against_bot())
    person.play()
    before = person.widget.state
    for spot in person.board.scene.spots:
        if not spot.live and not person.note:
            person.click(spot.name)
    assert person.widget.state == before
    title = person.note.rpartition("Rule: ")[2]
    rule = next(one for one in before.game.rulebook.values() if one.title == title)
    person.press("Rule: ")
    tabs = person.widget.panel.tabs
    assert tabs.titles[tabs.selected_index] == "Rules"
    person.send(on="action", action=["lesson", rule.id])
    assert rule.id in person.widget.front.lesson.rules
    person.press("Back to the game")
    assert person.widget.front is person.widget
    assert person.widget.state == before


def test_a_click_aimed_at_an_older_position_is_dropped():
    person = Person(tnb.play(GAME, seats=["Ann", "Bo"], seed=7))
    old = person.widget.bridge.stamp
    person.play()
    before = person.widget.state
    for name in testing.clicks_for(person.widget, good_move(person.widget))[:1]:
        person.click(name, stamp=old)
        person.click(name, repeat=True)
    assert person.widget.state == before
    assert person.board.pointer.selection is None


def test_escape_drops_a_choice():
    person = Person(against_bot())
    person.key("ArrowRight")
    person.key("Enter")
    assert person.board.pointer.selection is not None
    person.key("Escape")
    assert person.board.pointer.selection is None


def test_an_error_in_a_callback_is_shown_to_a_person_and_raised_to_a_script(monkeypatch):
    person = Person(against_bot())
    monkeypatch.setattr(type(person.widget.match.game.board), "click", lambda *_: 1 / 0)
    name = next(iter(testing.targets(person.widget)))
    person.click(name)
    assert "ZeroDivisionError" in person.note
    with pytest.raises(ZeroDivisionError):
        testing.click(person.widget, name)


def test_the_end_shows_the_winner_and_the_score():
    widget = against_bot()
    while not widget.state.is_over:
        widget.match.play(good_move(widget))
    svg, result = widget._repr_mimebundle_()["image/svg+xml"], widget.state.result
    assert f"{widget.match.names[result.winners[0]]} wins!" in svg
    assert all(f">{score}<" in svg for score in result.scores)
    assert list(testing.targets(widget)) == ["See the board"]


def test_the_score_table_can_be_brought_back():
    person = Person(tnb.play(played(tnb.SilverAndGold(), 1)))
    person.click("See the board")
    assert person.board.showing.curtain is None
    person.press("Score")
    assert [spot.name for spot in person.board.scene.spots] == ["See the board"]
    person.press("Undo")
    assert "Score" not in [getattr(part, "description", "") for part in parts_of(person.widget)]


@every_game
@pytest.mark.parametrize("end", [0, -1], ids=["fewest", "most"])
def test_the_score_table_is_legible_and_nothing_in_it_is_cut_short(name, end):
    game = tnb.GAMES[name]
    limit = {"turn_limit": 12} if "turn_limit" in game.options_type.model_fields else {}
    match = played(game(game.player_counts[end], **limit), 1)
    curtain = tnb.play(match).board.showing.curtain
    check_scene(Scene((), curtain.shapes, curtain.spots))
    assert not [shape for shape in curtain.shapes if "…" in getattr(shape, "text", "")]


@every_game
def test_names_stay_text(name):
    names = ["<img src=x onerror=alert(1)>", "A & B", "李", "W" * 200]
    person = Person(tnb.play(name, seats=names[: tnb.GAMES[name].player_counts[-1]], seed=1))
    for _ in range(5):
        person.play()
        shown = person.markup + person.widget._repr_mimebundle_()["image/svg+xml"]
        assert "<img src=x" not in shown
        assert "&lt;img src=x" in shown


def test_a_stored_output_has_a_picture_and_words():
    bundle = against_bot()._repr_mimebundle_()
    assert "Picture: run the notebook to play" in bundle["image/svg+xml"]
    assert bundle["text/plain"].startswith("Ann, ")
    assert "application/vnd.jupyter.widget-view+json" in bundle
