"""A newcomer reaches a live board without scrolling."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tools.browser import LAPTOP, BoardOnPage, Lab
from tools.servers import serving
from treasures_nb.launcher import shipped_notebooks

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# A new board is held in view for as long as a cell's prompt shows a star.
LOOK_BUSY = """(notebook) => notebook.insertAdjacentHTML(
  "beforeend", '<div class="jp-InputPrompt" hidden>[*]</div>')"""
SCROLL_TO_THE_END = "(pane) => pane.scrollBy({top: pane.scrollHeight, behavior: 'instant'})"


@pytest.mark.parametrize(("name", "button"), [("00_play", "Start"), ("02_nobeard", "Show me")])
def test_run_all_cells_ends_at_the_start_screen_or_the_course(browser, server, name, button):
    shutil.copy(shipped_notebooks() / f"{name}.ipynb", server.folder)
    lab = Lab(browser, server, name)
    expect(lab.page.locator(".jp-OutputArea").first).not_to_contain_text("model not found")
    lab.command("notebook:run-all-cells")
    lab.board(1).canvas.wait_for(state="attached")
    lab.ask("1")  # answered after the last cell, as is the board's wish to be seen
    board = lab.board().all_in_view()
    board.button(button).click()
    board.painted().all_in_view()
    lab.close()


def test_a_click_on_a_new_board_keeps_it_in_view_while_the_notebook_still_scrolls(browser, server):
    lab = Lab(browser, server, "held")
    notebook = lab.page.locator(".jp-Notebook")
    notebook.evaluate(LOOK_BUSY)
    board = lab.run("tnb.learn('nobeard')", *["print('\\n' * 20)"] * 4).all_in_view()
    expect(notebook).to_have_attribute("data-tnb-held", "true")
    board.prompt.click()  # a button could scroll to the board by itself
    notebook.locator(".jp-WindowedPanel-outer").evaluate(SCROLL_TO_THE_END)
    board.all_in_view()
    lab.page.locator("#jp-main-statusbar").click()
    expect(notebook).not_to_have_attribute("data-tnb-held", "true")
    lab.close()


def test_make_play_opens_a_live_start_screen_and_runs_nothing_else(browser, tmp_path):
    with serving(tmp_path, "make play") as server:
        page = browser.new_page(viewport=LAPTOP)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(server.url())
        board = BoardOnPage(page)
        board.button("Start").wait_for(timeout=90_000)
        board.all_in_view().button("Start").click()
        assert board.painted().all_in_view().canvas.bounding_box()["width"] > 880
        assert page.locator(".tnb").count() == 1
        expect(page.get_by_text("Jupyter news")).to_have_count(0)

        edited = nbformat.read(server.folder / "00_play.ipynb", 4)
        edited.cells[1].source += "\nopen('ran', 'w')"
        (server.folder / "edited").mkdir()
        nbformat.write(edited, server.folder / "edited/00_play.ipynb")
        page.evaluate("""async () => {
          const path = "edited/00_play.ipynb";
          const panel = await jupyterapp.commands.execute("docmanager:open", {path});
          await Promise.all([panel.revealed, panel.sessionContext.ready]);
          // The kernel answers in turn, so a cell that was sent has run by the second answer.
          const ask = () => panel.sessionContext.session.kernel.requestExecute({code: ""}).done;
          await ask().then(ask);
        }""")
        assert not (server.folder / "edited/ran").exists()
        page.close()
