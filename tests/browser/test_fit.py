"""Every control and message is in the window, and nothing moves when a message comes."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tests.ui.explorer.analyst import a_choice
from tools.browser import LAPTOP, MONITOR_4K, TABLET, eventually, greedy_move, twins
from treasures_nb import testing
from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.teaching.attempt import solved

pytestmark = [pytest.mark.browser, pytest.mark.slow]

FIRST = next(iter(tnb.GAMES))
BOT = f"tnb.play({FIRST!r}, seats=['Ann', tnb.greedy_bot], seed=7)"
PLACES = """(root) => [...root.querySelectorAll("canvas, .tnb-toolbar > *, .tnb-panel")]
  .map((part) => JSON.stringify(part.getBoundingClientRect()))"""


def board_width(board):
    return board.canvas.bounding_box()["width"]


def resized(board, window):
    board.page.set_viewport_size(window)
    board.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    board.painted().outer.evaluate("(root) => root.scrollIntoView({block: 'nearest'})")
    return board.all_in_view()


def fits_from_tablet_to_4k(board):
    """A game's board, with a hint up. The board takes most of the width that the screen has."""
    board.button("Hint").click()
    expect(board.note).to_contain_text("Hint:")
    sideways = {"width": TABLET["height"], "height": TABLET["width"]}
    try:
        for window in (TABLET, sideways, MONITOR_4K):
            resized(board, window)
            assert board_width(board) > 0.7 * board.outer.bounding_box()["width"]
        assert 2600 < board_width(board) == pytest.approx(canvas_pixels(board), abs=1)
    finally:
        resized(board, LAPTOP)


def canvas_pixels(board):
    return board.canvas.evaluate("(canvas) => canvas.width")


def longest_refusal(twin):
    """The wrong click that gets the most words."""
    showing, words = twin.front.board.showing, {}
    scene = twin.front.board.scene
    for spot in scene.spots:
        try:
            if move := Pointer(showing.view, showing.setting).press(spot.name):
                twin.front.state.checked(move)
        except IllegalMove as refusal:
            if scene.hit(*spot.box.centre) == spot:
                words[spot.box.centre] = refusal.sentence
    point = max(words, key=lambda point: len(words[point]))
    return point, words[point]


def open_file(board, button, path):
    with board.page.expect_file_chooser() as chooser:
        board.button(button).click()
    chooser.value.set_files(path)


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_games_messages_are_in_view_and_move_nothing(lab, tmp_path, name):
    bots = tnb.GAMES[name].player_counts[-1] - 1
    board, twin = twins(
        lab, f"tnb.play({name!r}, seats=['Ann', *[tnb.greedy_bot] * {bots}], seed=7)"
    )
    places = board.all_in_view().outer.evaluate(PLACES)
    assert board_width(board) >= 760
    while twin.state.turns[0] < 1:
        board.play(twin, greedy_move(twin))
    expect(board.root.locator(".tnb-news")).to_contain_text("Medium bot")

    point, sentence = longest_refusal(twin)
    board.click(point)
    expect(board.note).to_contain_text(sentence)
    assert board.all_in_view().outer.evaluate(PLACES) == places
    board.button("Hint").click()
    expect(board.note).to_contain_text("Hint:")
    assert board.all_in_view().outer.evaluate(PLACES) == places
    (tmp_path / "cut.json").write_text(twin.match.to_json()[:300])
    open_file(board, "Open", tmp_path / "cut.json")
    expect(board.note).to_contain_text("cut short")
    lab.ask("w.notices.post('saving', 'This game is not saved automatically: the disk is full.')")
    expect(board.notices).to_contain_text("not saved")
    assert board.all_in_view().outer.evaluate(PLACES) == places


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_courses_wordiest_lesson_and_its_summary_are_in_view(lab, name):
    lesson = max(tnb.lessons(name), key=lambda one: len(one.text + solved(one).verdict()))
    board, twin = twins(lab, f"tnb.learn({name!r})")
    lab.ask(f"w.go({lesson.title!r})")
    twin.go(lesson.title)
    expect(board.root.locator(".tnb-lesson")).to_have_text(lesson.text)
    places = board.all_in_view().outer.evaluate(PLACES)
    board.button("Hint").click()
    expect(board.note).to_have_text(lesson.hint)
    board.all_in_view()
    for move in lesson.solution:
        board.play(twin, move)
    expect(board.note).to_contain_text("Lesson done!")
    assert board.all_in_view().outer.evaluate(PLACES) == places
    lab.ask("w.go(len(w.lessons))")
    expect(board.button("Copy the summary")).to_be_visible()
    board.all_in_view()


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_refusal_is_in_view_on_every_tab_of_the_explorer(lab, name):
    game = tnb.GAMES[name]
    match = tnb.Match(game(game.player_counts[-1]), 1)
    for _ in range(12):
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    step = a_choice(match)[0].depth
    match.save(lab.server.folder / "fit.json")
    board = (
        lab.run(f"w = tnb.explore('fit.json', reveal=True)\nw.go({step})\nw")
        .painted()
        .all_in_view()
    )
    places = board.outer.evaluate(PLACES)
    twin = tnb.explore(match, reveal=True)
    twin.go(step)
    point, sentence = longest_refusal(twin)
    twin.close()
    for tab in board.root.get_by_role("tab").all():
        tab.click()
        title = tab.inner_text()
        lab.until(f"w.panel.tabs.titles[w.panel.tabs.selected_index] == {title!r}")
        if title == "Edit":
            board.button("Copy code").click()
            expect(board.note).to_contain_text("The code is copied.")
        else:
            expect(board.root).to_have_attribute("data-stamp", str(lab.ask("w.bridge.stamp")))
            board.click(point)
            expect(board.note).to_contain_text(sentence)
        assert board.all_in_view().outer.evaluate(PLACES) == places


def test_every_screen_follows_the_window(lab, tmp_path):
    board = lab.run("w = tnb.play()\nw").all_in_view()
    (tmp_path / "other.json").write_text('{"cells": []}')
    open_file(board, "Open a save", tmp_path / "other.json")
    expect(board.root.locator(".tnb-trouble")).to_contain_text("not a treasures_nb save")
    board.all_in_view().button("Start").click()
    fits_from_tablet_to_4k(board.painted())
    try:
        resized(board, TABLET).button("Explore").click()
        expect(board.button("Replay")).to_be_visible()
        board.all_in_view().button("Back to the game").click()
        board.button("New game").click()
        expect(board.button("Start")).to_be_visible()
        board.all_in_view().button("Learn the rules").click()
        board.button("Show me").click()
        expect(board.note).to_contain_text("pink ring")
        board.all_in_view()
    finally:
        lab.page.set_viewport_size(LAPTOP)


@pytest.mark.parametrize("is_allowed", [True, False])
def test_full_screen_by_mouse_and_by_keyboard(lab, is_allowed):
    board, twin = twins(lab, BOT)
    if not is_allowed:
        board.outer.evaluate("(root) => { root.requestFullscreen = undefined; }")
    usual = board_width(board.all_in_view())
    board.button("Full screen").click()
    eventually(lambda: board_width(board) > 1.3 * usual, "the board to grow")
    assert lab.page.evaluate("Boolean(document.fullscreenElement)") == is_allowed
    board.painted().all_in_view().play(twin, greedy_move(twin))
    assert board.differs_from_fresh_paint(lambda: lab.ask("w.board.appear()")) == 0
    board.button("Explore").click()
    expect(board.button("Replay")).to_be_visible()
    expect(board.button("Full screen")).to_have_attribute("aria-pressed", "true")
    board.button("Back to the game").click()
    expect(board.button("Undo")).to_be_visible()
    board.canvas.press("Shift+F")
    eventually(lambda: board_width(board) == usual, "the board to shrink")
    board.all_in_view()


def test_starting_a_game_and_a_wrong_click_bring_the_screen_into_view(lab):
    board = lab.run("print('\\n' * 20)", "w = tnb.play()\nw", "print('\\n' * 20)").all_in_view()

    def scroll_partly_away():
        lab.page.mouse.move(800, 110)
        lab.page.mouse.wheel(0, -200)
        eventually(lambda: board.outer.bounding_box()["y"] > 280, "the notebook to scroll")
        assert board.out_of_sight()

    board.root.get_by_label("Seed").fill("7")
    scroll_partly_away()
    board.button("Start").click()
    board.painted().all_in_view()
    scroll_partly_away()
    twin = tnb.play(FIRST, seed=7)
    spot = twin.board.scene.spot("deck")
    assert spot.name not in testing.targets(twin)
    box = board.canvas.bounding_box()
    x, y = (value * box["width"] / 900 for value in spot.box.centre)
    lab.page.mouse.click(box["x"] + x, box["y"] + y)
    expect(board.note).not_to_be_empty()
    board.all_in_view()
