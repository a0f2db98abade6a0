"""Questions, the map and the turning of pages, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import twins

pytestmark = [pytest.mark.browser, pytest.mark.slow]

COURSE = """
position = tnb.TreasureQuest().position(places=["square 8"])
w = tnb.learn([
    tnb.Question("Number", position, "How many?", 4, why="Four."),
    tnb.Question("Choice", position, "Which?", "up", ["down", "up"]),
    tnb.Question("Place", position, "Where?", "square 1"),
    tnb.Question("Later", position, "How many?", 5, chapter="More"),
    tnb.Question("Again", position, "How many?", 6, chapter="More"),
    tnb.Question("Last", position, "Which?", True, chapter="More"),
])
w"""
TRIES = "[mark.tries for mark in w.progress.marks]"


def title(board):
    return board.root.locator(".tnb-title")


def test_each_kind_of_question_and_the_map_by_keys_alone(lab):
    board, keys = lab.run(COURSE).painted(), lab.page.keyboard
    field = board.root.get_by_label("Your answer")
    field.fill("9")
    keys.press("Tab")  # to leave the field is no answer
    keys.press("Shift+Tab")
    keys.type("3\n")
    expect(board.note).to_contain_text("It is not “3”")
    board.all_in_view()
    keys.type("four\n")
    expect(board.note.get_by_role("button", name="Next")).to_be_focused()
    keys.press("Enter")

    expect(board.root.get_by_role("group", name="Answers")).to_be_focused()
    for key in ("Tab", "Enter", "Tab", "Enter"):
        keys.press(key)
    expect(board.note.get_by_role("button", name="Next")).to_be_focused()
    keys.press("Enter")

    expect(title(board)).to_have_text("3. Place")
    expect(board.canvas).to_be_focused()
    for key in ("Home", "ArrowRight", "Enter"):
        keys.press(key)
    expect(board.note).to_contain_text("Right!")
    keys.press("Tab")
    keys.press("Enter")

    expect(board.button("Play now")).to_be_focused()
    board.all_in_view()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(title(board)).to_have_text("5. Again")
    expect(field).to_be_focused()
    assert lab.ask(TRIES) == [2, 2, 1, 0, 0, 0]


def test_a_long_title_and_check_are_in_sight_and_typing_raises_no_error(lab):
    position = "tnb.TreasureQuest().position()"
    board = lab.run(f"tnb.learn(tnb.Question('How many maps will you have?', {position}, '?', 4))")
    expect(board.button("Check")).to_be_visible()
    board.painted().all_in_view()
    errors = []
    lab.page.once("pageerror", lambda error: errors.append(error))
    board.root.get_by_label("Your answer").press_sequentially("4")
    board.button("Check").click()
    expect(board.note).to_contain_text("Right!")
    assert not errors


def test_a_double_click_or_a_slow_kernel_skips_nothing(lab):
    board = lab.run(COURSE).painted()
    lab.ask("w.answer(4)")
    board.note.get_by_role("button", name="Next").dblclick(delay=60)
    expect(title(board)).to_have_text("2. Choice")
    board.button("Next").dblclick(delay=60)
    expect(title(board)).to_have_text("3. Place")
    board.button("All chapters").click()
    board.root.get_by_role("button", name="3. Place").dblclick(delay=150)  # over the board
    expect(board.canvas).to_be_visible()
    assert lab.ask(f"(w.place, {TRIES})") == (2, [1, 0, 0, 0, 0, 0])

    lab.ask("w.go(3)")
    expect(title(board)).to_have_text("4. Later")
    field = board.root.get_by_label("Your answer")
    field.fill("77")
    lab.page.evaluate("""() => {
      const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
      kernel.requestExecute({code: "with tnb.session.lock.LOCK: __import__('time').sleep(1.5)"});
    }""")
    lab.page.wait_for_timeout(300)
    for _ in range(2):
        board.button("Next").click()
    expect(title(board)).to_have_text("5. Again")
    expect(field).to_have_value("")
    assert lab.ask("w.place") == 4


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_games_map_and_its_wordiest_question_are_in_view(lab, name):
    board, twin = twins(lab, f"tnb.learn({name!r})")
    questions = [task for task in twin.lessons if isinstance(task, tnb.Question)]
    asked = max(
        questions, key=lambda one: len(one.text + one.why + "....".join(one.worded_choices))
    )
    board.button("All chapters").click()
    expect(board.root.locator(".tnb-task")).to_have_count(len(twin.lessons))
    board.all_in_view()
    board.root.get_by_role("button", name=f". {asked.title}:").click()
    board.button("Show me").click()
    expect(board.note).to_contain_text(asked.why)
    board.all_in_view()
