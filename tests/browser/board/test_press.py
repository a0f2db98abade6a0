"""The ring that answers a press before the kernel does."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tools.browser import eventually, twins
from treasures_nb import testing

pytestmark = pytest.mark.browser

PEOPLE = "tnb.play('silver_and_gold', seats=['Ann', 'Bo'], seed=7)"
BUSY_WHILE_A_FILE_EXISTS = """void jupyterapp.shell.currentWidget.sessionContext.session.kernel
  .requestExecute({silent: true, code: `
import os, time
from treasures_nb.session.lock import LOCK
with LOCK:
    open("busy", "w").close()
    while os.path.exists("busy"):
        time.sleep(0.02)`})"""


@contextmanager
def busy_kernel(lab):
    flag = lab.server.folder / "busy"
    lab.page.evaluate(BUSY_WHILE_A_FILE_EXISTS)
    eventually(flag.exists, "the kernel to be busy")
    try:
        yield
    finally:
        flag.unlink()


def ring_of(board):
    return board.root.locator(".tnb-press > div")


def ring_centre(board):
    """None unless it shows, and is not yet fading."""
    return board.root.evaluate("""(root) => {
      const ring = root.querySelector(".tnb-pressed");
      const box = ring?.checkVisibility() && ring.getBoundingClientRect();
      return box ? [box.left + box.width / 2, box.top + box.height / 2] : null;
    }""")


def test_a_press_is_ringed_until_the_kernel_answers(lab):
    board, twin = twins(lab, PEOPLE)
    for hand in ("keyboard", "mouse", "finger"):
        name, point = next(iter(testing.targets(twin).items()))
        if hand == "keyboard":
            board.canvas.press("Home")
            expect(board.tip).to_have_text(twin.board.scene.spot(name).label)
            lab.ask("1")  # all that the key brought has arrived
        x, y = board.on_page(point)
        with busy_kernel(lab):
            if hand == "keyboard":
                lab.page.keyboard.press("Enter")
            else:
                (lab.page.mouse.click if hand == "mouse" else lab.page.touchscreen.tap)(x, y)
            lab.page.wait_for_timeout(250)  # longer than it takes to fade
            assert ring_centre(board) == pytest.approx([x, y], abs=1.5), hand
        testing.click(twin, name)
        board.catch_up(twin)
        lab.ask("1")
        assert ring_centre(board) is None
        board.finish_film()
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


@pytest.mark.slow
def test_a_ring_goes_when_no_answer_comes_or_the_button_is_let_go_elsewhere(lab):
    board, _ = twins(lab, PEOPLE)
    mouse = lab.page.mouse
    mouse.move(*board.on_page((450, 20)))
    mouse.down()
    assert ring_centre(board)
    mouse.move(*board.on_page((450, -15)))
    mouse.up()
    expect(ring_of(board)).to_have_css("opacity", "0", timeout=3000)
    with busy_kernel(lab):
        board.click((450, 20))
        assert ring_centre(board)
        expect(ring_of(board)).to_have_css("opacity", "0")


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        "tnb.play('nobeard', seats=['Ann', 'Bo'], seed=2)",
        "tnb.play('nobeard', seats=[tnb.greedy_bot] * 2, seed=2)",
        "tnb.show(tnb.Match(tnb.Nobeard(), 2).state)",
    ],
    ids=["covered", "only bots", "view only"],
)
def test_a_board_that_takes_no_move_rings_no_press(lab, call):
    board = lab.run(call).painted()
    with busy_kernel(lab):
        board.click((450, 20))
        assert ring_centre(board) is None


@pytest.mark.slow
def test_with_reduced_motion_the_ring_does_not_spread(lab):
    def animations():
        return ring_of(board).evaluate("""(ring) => {
          ring.getAnimations();
          ring.classList.remove("tnb-pressed");
          return ring.getAnimations().length;
        }""")

    board, _ = twins(lab, PEOPLE)
    with busy_kernel(lab):
        board.click((450, 20))
        assert animations()
        lab.page.emulate_media(reduced_motion="reduce")
        board.click((450, 20))
        count = animations()
        lab.page.emulate_media(reduced_motion="no-preference")
    assert count == 0
