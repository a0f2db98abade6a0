"""A pupil's record and hand-in, in JupyterLab."""

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import twins

pytestmark = [pytest.mark.slow, pytest.mark.browser]

COURSE = """tnb.learn([
    tnb.Lesson(title, "enter", tnb.TreasureQuest().position(places=["jungle"]), "Go in.", "enter",
               "One die.", ["go in"])
    for title in ("One", "Two")])"""


def test_a_hint_outlasts_a_reload_and_a_new_course_and_is_handed_in(lab, tmp_path):
    board, twin = twins(lab, COURSE)
    board.button("Hint").click()
    expect(board.note).to_contain_text("One die.")
    lab.reload()
    board, twin = twins(lab, COURSE)  # which knows only what the folder holds
    board.play(twin, "go in")
    expect(board.note).to_contain_text("Lesson done!")
    board.button("My work").click()
    expect(board.root.get_by_label("Your name")).to_be_focused()
    lab.page.keyboard.type("Zoë Xu")
    with lab.page.expect_download() as download:
        board.button("Download for my teacher").click()
    board.all_in_view()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    rows = tnb.collect(tmp_path)[["pupil", "lesson", "done", "tries", "help"]]
    assert rows.to_numpy().tolist() == [
        ["Zoë Xu", "One", True, 1, "hint"],
        ["Zoë Xu", "Two", False, 0, ""],
    ]
