"""A seat's board in a notebook. The other seats are boards in this process."""

from random import Random

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tests.ui.person import script
from treasures_nb import testing

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def move(board):
    script(board, tnb.greedy_bot(board.view, Random(0)))


def test_the_fullest_table_fits_and_undo_is_answered_by_keyboard(lab):
    names = ["Ann", "Bo", "Grandmother Wilhelmina", "Dee", "Player 5", "<b>Flo</b>"]
    codes = tnb.host("nobeard", names, seed=3, folder=lab.server.folder)
    board = lab.run(f"tnb.join({codes[1]!r})").painted().all_in_view()
    expect(board.prompt).to_contain_text("Ann is away")
    ann = tnb.join(codes[0], lab.server.folder)
    move(ann)
    expect(board.prompt).to_contain_text("Bo, ")
    ann._undo.click()
    expect(board.notices).to_contain_text("Ann asks to undo")
    board.all_in_view()

    board.canvas.focus()
    lab.page.keyboard.press("Tab")
    expect(board.button("Agree")).to_be_focused()
    lab.page.keyboard.press("Enter")
    expect(board.notices).to_contain_text("Waiting for 4 people (4 away).")
    board.all_in_view()
    assert board.root.evaluate("(root) => root.contains(document.activeElement)")
    board.button("Refuse").press("Enter")
    expect(board.notices).to_have_text("You said no to the undo.")
    expect(board.canvas).to_be_focused()
    assert testing.targets(ann) == {}
    ann.close()


def test_a_window_that_stays_keeps_the_board_alive_when_another_goes(lab):
    """The page answers the roll call, as it does every few seconds to show that it is there."""
    codes = tnb.host("nobeard", ["Ann", "Bo"], seed=3, folder=lab.server.folder)
    board = lab.run(f"w = tnb.join({codes[1]!r})\nw").painted()
    assert not lab.ask("w.bridge._handle_custom_msg({'on': 'gone'}, ()) or w.is_watched")
    ann = tnb.join(codes[0], lab.server.folder)
    move(ann)
    expect(board.prompt).to_contain_text("Bo, ")
    ann.close()
