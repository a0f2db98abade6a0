"""A browser that takes longer to load a widget's script than anywidget waits."""

import pytest
from playwright.sync_api import expect

from tools.browser import greedy_move, twins

pytestmark = [pytest.mark.browser, pytest.mark.slow]

BOT = "tnb.play('silver_and_gold', seats=['Ann', tnb.greedy_bot], seed=7)"
GIVEN_UP = "[anywidget] Failed to initialize model"
# anywidget imports each script from a blob. A reload keeps the session's storage.
DELAY_SCRIPTS = """{
  const address = URL.createObjectURL;
  const delay = "await new Promise((go) => setTimeout(go, 2300));";
  URL.createObjectURL = (blob) => {
    const isSlowed = sessionStorage.isSlow && blob.type === "text/javascript";
    return address(isSlowed ? new Blob([delay, blob], {type: blob.type}) : blob);
  };
}"""


@pytest.fixture
def slow_lab(lab):
    lab.page.add_init_script(DELAY_SCRIPTS)
    lab.page.evaluate(f"() => {{ {DELAY_SCRIPTS}; sessionStorage.isSlow = true; }}")
    yield lab
    lab.page.evaluate("sessionStorage.removeItem('isSlow')")


def test_a_board_and_its_words_come_late_and_work_also_after_a_reload(slow_lab):
    def gives_up():
        return slow_lab.page.expect_event("pageerror", lambda error: GIVEN_UP in error.message)

    def play_on():
        expect(board.prompt).to_contain_text("Ann")
        board.painted().play(twin, greedy_move(twin))
        assert slow_lab.ask("w.match.to_json()") == twin.match.to_json()

    with gives_up():
        board, twin = twins(slow_lab, BOT)
    play_on()
    with gives_up():
        slow_lab.reload()
    play_on()
