"""A second tab, a reload, a restart, a lost connection: nothing is lost, shown or false."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import Lab, eventually, greedy_move, twins
from tools.relay import Relay
from treasures_nb import testing
from treasures_nb.session.stores import FOLDER
from treasures_nb.ui.board.curtains import LIFT

pytestmark = [pytest.mark.browser, pytest.mark.slow]

BOT = "tnb.play('silver_and_gold', seats=['Ann', tnb.greedy_bot], seed=7)"
HOT_SEAT = "tnb.play('nobeard', seats=['Ann', 'Bo'], seed=2)"


@pytest.fixture(scope="module")
def shared_relayed(browser, server):
    relay = Relay()
    lab = Lab(browser, server, "relayed", relay=relay)
    yield lab, relay
    lab.close()


@pytest.fixture
def relayed(shared_relayed):
    lab, relay = shared_relayed
    relay.reset()
    lab.start_afresh()
    yield lab, relay
    relay.reset()
    lab.close_screens()  # or they would go on saving in the next test's folder


def kept(lab):
    return [tnb.Match.load(path) for path in (lab.server.folder / FOLDER).glob("game-*.json")]


@pytest.mark.parametrize("reconnects", [True, False], ids=["cut", "silent"])
def test_a_board_that_missed_messages_catches_up(relayed, reconnects):
    lab, relay = relayed
    call = "tnb.play('treasure_quest', seats=[tnb.greedy_bot] * 2, seed=3, turn_limit=4)"
    board = lab.run(f"w = {call}\nw.playing.session.pace = 0.3\nw").painted()
    twin = eval(call, {"tnb": tnb})
    testing.targets(twin)  # plays it out
    relay.is_dropping = True
    lab.page.wait_for_timeout(8000)
    relay.is_dropping = False
    assert relay.dropped > 20
    if reconnects:
        relay.cut()
    expect(board.prompt).to_have_text(twin.board.showing.curtain.prompt)
    expect(board.root.locator(".tnb-log")).to_contain_text(twin.match.log()[-1].text)
    expect(board.status).to_have_text("")
    assert board.differs_from_fresh_paint(lambda: lab.ask("w.board.appear()")) == 0


def test_a_board_says_that_its_connection_is_lost_and_then_plays_on(relayed):
    lab, relay = relayed
    board, twin = twins(lab, BOT)
    relay.is_dropping = True
    relay.cut()
    expect(board.status).to_contain_text("The connection is lost")
    expect(board.prompt).to_be_hidden()
    board.click((450, 20))
    assert not board.root.locator(".tnb-press").is_visible()
    board.all_in_view()
    relay.is_dropping = False
    expect(board.status).to_have_text("")
    board.play(twin, greedy_move(twin))
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


@pytest.mark.parametrize("how", ["restart", "crash", "shut down"])
def test_a_dead_board_says_so_and_its_cell_offers_the_game(relayed, how):
    lab, _ = relayed
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin))
    eventually(lambda: lab.ask("1") and kept(lab) == [twin.match], "the save")
    errors = []
    lab.page.on("pageerror", lambda error: errors.append(error))
    lab.end_kernel(how)
    expect(board.status).to_contain_text("This board has stopped")
    expect(board.prompt).to_be_hidden()
    errors.clear()
    lab.page.mouse.move(*board.on_page((100, 300)))
    lab.page.mouse.move(*board.on_page((800, 400)), steps=20)
    board.click((450, 400))
    assert errors == []
    lab.start_kernel()
    board = lab.run(f"w = {BOT}\nw")
    expect(board.notices).to_contain_text("You left a game")
    board.button("Resume it").click()
    expect(board.notices).to_have_text("")
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


def test_a_reload_covers_the_hand_before_any_of_it_is_sent(relayed):
    lab, relay = relayed
    board, twin = twins(lab, HOT_SEAT)
    board.press(twin, LIFT)
    public = {event.text for event in twin.match.log(None)}
    secrets = [event.text.encode() for event in twin.match.log(0) if event.text not in public]

    def was_sent():
        return any(secret in message for message in relay.heard for secret in secrets)

    eventually(lambda: lab.ask("1") and was_sent(), "the hand to be sent")
    lab.command("docmanager:save")
    relay.heard.clear()
    lab.page.reload()
    lab.wait_for_widgets()
    expect(board.painted().prompt).to_have_text("Pass the screen to Ann.")
    expect(board.root.locator(".tnb-log")).to_contain_text("Ann")
    assert not was_sent()


def test_take_it_back_twice_opens_no_hand(lab):
    board, twin = twins(lab, HOT_SEAT)
    board.play(twin, greedy_move(twin))
    board.press(twin, LIFT)
    board.catch_up(twin)
    board.button("Undo").click()
    expect(board.prompt).to_contain_text("Take the move back?")
    x, y = lab.ask("w.board.scene.spot('Take it back').box.centre")
    for _ in range(2):
        board.click((x - 60, y))
        lab.page.wait_for_timeout(500)
    assert lab.ask("w.board.showing.view.seat") is None
    expect(board.prompt).to_have_text("Pass the screen to Ann.")


def test_two_tabs_that_resume_one_game_keep_both_lines(lab, browser, server):
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin))
    lab.until("not w.playing.session.bot_to_move")
    other_lab = Lab(browser, server, "other")
    other_board = other_lab.run("w = tnb.play()\nw")
    other_board.button("Resume Silver & Gold").click()
    other_board.painted()
    for _ in range(3):
        board.play(twin, greedy_move(twin))
    other_board.button("Undo").click()
    expect(other_board.notices).to_contain_text("Both lines are kept")
    lines = {tab.ask("w.match.to_json()") for tab in (lab, other_lab)}
    other_lab.close()
    assert {match.to_json() for match in kept(lab)} == lines
    assert len(lines) == 2


@pytest.mark.parametrize("chord", ["Shift+Enter", "Control+Enter", "Control+z"])
def test_keys_in_a_text_field_belong_to_the_field(lab, chord):
    cell = "runs = globals().get('runs', 0) + 1\nw = tnb.play()\nw"
    board = lab.run(cell)
    runs, name = lab.ask("runs"), board.root.get_by_label("Name").first
    name.press_sequentially("Ann")
    name.press(chord)
    expect(name).to_be_focused()
    assert lab.ask("runs") == runs
    expect(lab.page.locator(".jp-Cell .cm-content").first).to_contain_text("w = tnb.play()")


def test_a_notebook_that_stores_its_widgets_shows_the_last_position(browser, server):
    lab = Lab(browser, server, "stored")
    lab.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    try:
        board, twin = twins(lab, HOT_SEAT)
        board.play(twin, greedy_move(twin))
        board.press(twin, LIFT)
        lab.until("'Pass the screen to Bo' in w.bridge.picture")
        lab.command("docmanager:save")
        stored = (server.folder / "stored.ipynb").read_text(encoding="utf-8")
        lab.end_kernel("shut down")
        lab.reload()
        expect(board.outer.get_by_role("img", name="A picture of the board")).to_be_visible()
        expect(board.outer.locator("canvas")).to_be_hidden()
    finally:
        lab.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
        lab.close()
    assert "Pass the screen to Bo" in stored
    public = {event.text for event in twin.match.log(None)}
    assert not [one for one in twin.match.log(1) if one.text not in public and one.text in stored]


def test_a_change_of_screen_that_was_missed_is_caught_up(relayed):
    lab, relay = relayed
    board, _ = twins(lab, BOT)
    board.button("New game").click()
    board.button("Back to the game").wait_for()
    relay.is_dropping = True
    board.button("Back to the game").click()
    lab.page.wait_for_timeout(1500)
    relay.is_dropping = False
    expect(board.canvas).to_be_visible()


def test_the_keyboard_stays_in_the_widget_as_its_screens_change(lab):
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin))
    for words in ("Undo", "Explore", "Back to the game", "New game", "Start"):
        board.button(words).press("Enter")
        if words == "New game":
            expect(board.outer.locator("button:focus:visible")).not_to_have_text(words)
        else:
            expect(board.outer.locator("canvas:focus:visible")).to_have_count(1)
