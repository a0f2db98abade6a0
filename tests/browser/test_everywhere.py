"""Other front ends, a restarted kernel, screen readers and paper."""

import os
import re
import shutil
import subprocess

import pytest

import treasures_nb as tnb
from tests.browser.test_fit import fits_from_tablet_to_4k
from tools.browser import LAPTOP, BoardOnPage, Lab, eventually, greedy_move, twins
from tools.servers import serving

pytestmark = [pytest.mark.browser, pytest.mark.slow]

BOT = "tnb.play('silver_and_gold', seats=['Ann', tnb.greedy_bot], seed=7)"


def test_notebook_7(browser, tmp_path):
    with serving(tmp_path, "notebook") as server:
        notebook = Lab(browser, server, path="notebooks")
        board, twin = twins(notebook, BOT)
        before = board.all_in_view().pixels()
        board.play(twin, greedy_move(twin))
        eventually(lambda: board.pixels() != before, "the move to show")
        assert notebook.ask("w.match.to_json()") == twin.match.to_json()
        fits_from_tablet_to_4k(board)
        notebook.close()


def test_the_app_opens_the_start_screen_in_voila_with_no_code(browser, tmp_path):
    with serving(tmp_path, "treasures_nb.launcher") as server:
        page = browser.new_page(viewport=LAPTOP)
        page.goto(server.url())
        board = BoardOnPage(page)
        board.root.get_by_label("Seed").fill("7", timeout=90_000)
        board.all_in_view().button("Start").click()
        twin = tnb.play("silver_and_gold", seed=7)
        before = board.painted().pixels()
        board.play(twin, greedy_move(twin))
        eventually(lambda: board.pixels() != before, "the move to show")
        assert "import" not in page.inner_text("body")
        fits_from_tablet_to_4k(board)
        page.close()


def test_a_game_is_resumed_after_the_kernel_restarts(lab):
    board, twin = twins(lab, BOT)
    board.play(twin, greedy_move(twin))
    lab.end_kernel("restart")
    lab.start_kernel()
    board = lab.run("w = tnb.play()\nw")
    board.button("Resume Silver & Gold").click()
    board.painted()
    assert lab.ask("w.match.to_json()") == twin.match.to_json()


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    if shutil.which("npm") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm is needed to fetch axe-core")
    folder = tmp_path_factory.mktemp("axe")
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
    subprocess.run(["npm", "install", "--prefix", folder, *flags, "axe-core@4.14"], check=True)
    return (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def serious_faults(board, axe):
    if not board.page.evaluate("'axe' in window"):
        board.page.evaluate(f"(define) => {{ {axe} }}")
    found = board.outer.evaluate("(root) => axe.run(root, {preload: false})")["violations"]
    return [
        (fault["id"], [node["html"][:200] for node in fault["nodes"]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_serious(lab, axe, theme):
    lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    board = lab.run("tnb.play()")
    board.button("Start").wait_for()
    assert serious_faults(board, axe) == []
    for call in (BOT, "tnb.learn('keepsakes')", "tnb.explore(tnb.Match(tnb.Nobeard(), 1))"):
        board = lab.run(call).painted()
        for tab in board.root.get_by_role("tab").all():
            tab.click()
            assert serious_faults(board, axe) == []


LONGEST_RULES = tnb.TreasureQuest(any_time=True, short=True, treasures=2, pay_day=5, start_gold=20)


@pytest.mark.parametrize(
    "game", [*(kind() for kind in tnb.GAMES.values()), LONGEST_RULES], ids=repr
)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_rule_sheet_prints_on_one_page(browser, game, paper):
    page = browser.new_page()
    page.set_content(tnb.rule_sheet(game).html())
    text, pdf = page.inner_text("body"), page.pdf(format=paper)
    page.close()
    assert all(rule.text in text for rule in game.rulebook.values())
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
