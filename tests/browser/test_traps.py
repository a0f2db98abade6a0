"""What Jupyter and ipycanvas would get wrong if left to themselves."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import eventually, greedy_move, twins
from treasures_nb import testing

pytestmark = pytest.mark.browser

PEOPLE = "tnb.play('silver_and_gold', seats=['Ann', 'Bo'], seed=7)"
BOT = "tnb.play('silver_and_gold', seats=['Ann', tnb.greedy_bot], seed=7)"


def agree(lab, twin, name="w"):
    return lab.ask(f"{name}.match.to_json()") == twin.match.to_json()


def test_a_reloaded_page_shows_the_board_and_play_goes_on(lab):
    board, twin = twins(lab, BOT)
    for _ in range(3):
        board.play(twin, greedy_move(twin))
    lab.reload()
    board.painted()
    before = board.pixels()
    board.play(twin, greedy_move(twin))
    eventually(lambda: board.pixels() != before, "the move to show")
    assert agree(lab, twin)


def test_a_tap_makes_a_move(lab):
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin), lambda at: lab.page.touchscreen.tap(*board.on_page(at)))
    assert agree(lab, twin)


def test_the_wheel_scrolls_the_notebook(lab):
    board = lab.run(PEOPLE, "print('\\n' * 60)").painted()
    lab.page.mouse.move(*board.on_page((450, 250)))
    top = board.canvas.bounding_box()["y"]
    lab.page.mouse.wheel(0, 150)
    eventually(lambda: board.canvas.bounding_box()["y"] < top - 50, "the notebook to scroll")


def test_tab_leaves_the_board_and_letters_do_not_edit_the_notebook(lab):
    board = lab.run(PEOPLE).painted()
    tab = board.root.get_by_role("tab", name="Log")
    expect(tab).to_be_visible()
    board.canvas.focus()
    for key in ("x", "d", "d", "a"):
        lab.page.keyboard.press(key)
    expect(board.canvas).to_be_focused()
    lab.page.keyboard.press("Tab")
    expect(tab).to_be_focused()
    lab.page.keyboard.press("Shift+Tab")
    expect(board.canvas).to_be_focused()


def test_a_trembling_hand_sends_no_hover_and_clicks_where_it_pointed(lab):
    listen = (
        "w.bridge.on_msg(lambda _, message, __: message['on'] in mouse and heard.append(message))"
    )
    board = lab.run(f"w, heard, mouse = {PEOPLE}, [], ('hover', 'click')\n{listen}\nw").painted()
    x, y = board.on_page((450, 250))
    lab.page.mouse.move(x, y)
    lab.until("heard and heard[-1]['on'] == 'hover'")
    hovers = lab.ask("len(heard)")
    lab.page.mouse.move(x + 1, y)
    lab.page.wait_for_timeout(100)
    lab.page.mouse.click(x + 1, y + 1)
    lab.until("heard[-1]['on'] == 'click'")
    hover, click = lab.ask(f"heard[{hovers - 1}:]")
    assert (click["x"], click["y"]) == (hover["x"], hover["y"])


def test_a_right_click_is_no_click(lab):
    board, twin = twins(lab, PEOPLE)
    for point in list(testing.targets(twin).values())[:1]:
        board.click(point, button="right")
        lab.page.keyboard.press("Escape")
    board.play(twin, greedy_move(twin))
    assert agree(lab, twin)


def test_a_double_click_counts_once(lab):
    board, twin = twins(lab, PEOPLE)
    for _ in range(4):
        board.play(twin, greedy_move(twin), lambda at: board.click(at, click_count=2, delay=40))
    assert agree(lab, twin)


def test_two_boards_do_not_disturb_each_other(lab):
    lab.run(f"a = {BOT}\na", f"b = {BOT.replace('7', '8')}\nb")
    boards = [lab.board(0).painted(), lab.board(1).painted()]
    models = [tnb.play("silver_and_gold", seats=["Ann", tnb.greedy_bot], seed=s) for s in (7, 8)]
    untouched = boards[1].pixels()
    boards[0].play(models[0], greedy_move(models[0]))
    assert boards[1].pixels() == untouched
    boards[1].play(models[1], greedy_move(models[1]))
    assert agree(lab, models[0], "a")
    assert agree(lab, models[1], "b")


def test_a_thinking_bot_freezes_nothing_and_stops_when_its_cell_runs_again(lab):
    lab.run(
        "import threading\n"
        "enough, asked = threading.Event(), []\n"
        "def slow(view, rng):\n"
        "    asked.append(enough.wait(60))\n"
        "    return tnb.greedy_bot(view, rng)\n"
        "w = tnb.play('silver_and_gold', seats=[slow, slow])\n"
        "w"
    ).painted()
    thinking = "[t for t in threading.enumerate() if t.name == 'tnb-work']"
    lab.until(thinking)
    lab.run("'another output'")
    lab.until("not w.board.is_visible")
    lab.ask("enough.set()")
    lab.until(f"not {thinking}")
    assert lab.ask("len(asked)") <= 1


def test_save_and_open_go_through_the_browser(lab, tmp_path):
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin))
    with lab.page.expect_download() as download:
        board.button("Save").click()
    download.value.save_as(tmp_path / "game.json")
    assert tnb.Match.load(tmp_path / "game.json") == twin.match

    board = lab.run("w = tnb.play()\nw")
    (tmp_path / "huge.json").write_bytes(b" " * 30_000_000)
    for name in ("huge.json", "game.json"):
        with lab.page.expect_file_chooser() as chooser:
            board.button("Open a save").click()
        chooser.value.set_files(tmp_path / name)
        expect(board.root).to_contain_text("too big" if name == "huge.json" else "Ann,")
    assert agree(lab, twin)


def test_names_stay_text_and_leave_the_board_where_it_is(lab):
    names = ["W" * 200, "<img src=x onerror=alert(1)>", "李", "A & B"]
    board, twin = twins(lab, f"tnb.play('silver_and_gold', seats={names}, seed=7)")
    for _ in names:
        prompt = board.prompt.evaluate("(prompt) => prompt.scrollHeight")
        assert prompt <= 38
        board.play(twin, greedy_move(twin))
    expect(board.root.locator(".tnb-log")).to_contain_text(names[1])
    assert board.root.locator("img").count() == 0
    assert board.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")


@pytest.mark.slow
@pytest.mark.parametrize("name", tnb.GAMES)
def test_repainting_only_what_changed_leaves_no_trace(lab, name):
    board, twin = twins(lab, f"tnb.play({name!r}, seats=['Ann', tnb.greedy_bot], seed=7)")
    for _ in range(8):
        board.play(twin, greedy_move(twin))
    assert board.differs_from_fresh_paint(lambda: lab.ask("w.board.appear()")) == 0
