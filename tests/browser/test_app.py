"""`treasures-nb --app` keeps a kernel for each open page, and no other."""

import pytest

from tools.app_pages import APP, kernels
from tools.browser import LAPTOP, BoardOnPage, eventually
from tools.servers import serving

pytestmark = [pytest.mark.browser, pytest.mark.slow]

QUICK_CULLING = [
    "--MappingKernelManager.cull_idle_timeout=20",
    "--MappingKernelManager.cull_interval=1",
]
# While window.isCut, the page's sockets and requests reach nothing.
CUTTABLE_SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    super(window.isCut ? url.replace("/channels", "/nowhere") : url, protocols);
    window.socket = this;
  }
};
const usual = fetch;
window.fetch = (...what) => (window.isCut ? Promise.reject(new TypeError()) : usual(...what));
"""
# Jupyter tries again after 10 to 30 seconds, at random. The longer waits end in a reload.
CUT = "() => { window.isCut = true; Math.random = () => 0; window.socket.close(); }"


def start_button(page):
    button = BoardOnPage(page).button("Start")
    button.wait_for(timeout=90_000)
    return button


def opened(browser, server):
    page = browser.new_page(viewport=LAPTOP)
    page.add_init_script(CUTTABLE_SOCKETS)
    page.goto(server.url())
    start_button(page)
    return page


def test_a_reload_and_a_closed_tab_each_end_their_kernel(browser, tmp_path):
    with serving(tmp_path, APP, ["--allow-root"]) as server:
        page = opened(browser, server)
        for _ in range(2):
            (before,) = kernels(server)
            page.reload()
            start_button(page)
            eventually(lambda old=before: old not in kernels(server), "the old kernel to end")
        assert len(kernels(server)) == 1
        page.close(run_before_unload=True)
        eventually(lambda: not kernels(server), "the closed tab's kernel to end")
        opened(browser, server).close(run_before_unload=False)
        eventually(lambda: not kernels(server), "the kernel of a tab that ran no script to end")
    assert "Traceback" not in (tmp_path / "server.log").read_text()


def test_a_vanished_page_is_culled_and_an_idle_one_is_not(browser, tmp_path):
    with serving(tmp_path, APP, QUICK_CULLING) as server:
        idle = opened(browser, server)
        of_the_idle_page = kernels(server)
        vanished = opened(browser, server)
        assert len(kernels(server)) == 2
        vanished.evaluate(CUT)
        assert idle.request.get(server.url()).ok  # a page that never connects
        eventually(lambda: kernels(server) == of_the_idle_page, "two kernels to be culled")
        vanished.get_by_text("The app cannot be reached").wait_for()
        with vanished.expect_navigation(timeout=60_000):
            vanished.evaluate("window.isCut = false")
        start_button(vanished)
        vanished.close()

        idle.evaluate(CUT)  # by now it has been idle for longer than the limit
        idle.wait_for_timeout(3000)
        idle.evaluate("window.isCut = false")
        idle.wait_for_function("window.socket.readyState === WebSocket.OPEN", timeout=60_000)
        start_button(idle).click()
        BoardOnPage(idle).painted()
        eventually(lambda: kernels(server) == of_the_idle_page, "the same kernel alone")
        idle.close()
