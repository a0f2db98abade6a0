"""Binder's page without code: Voilà in a Jupyter server under a base URL, after `postBuild`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import LAPTOP, PATIENCE_MS, BoardOnPage, eventually, greedy_move
from tools.servers import REPOSITORY, serving
from treasures_nb.session.stores import FOLDER

pytestmark = [
    pytest.mark.browser,
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="postBuild is for bash"),
]

BASE = "user/ann-treasures"
DOOR = f"{BASE}/voila/render/binder/Treasures.ipynb"


def build(home):
    """All of `postBuild` but its install."""
    for name in ("binder", "notebooks", "treasures_nb/launcher/extensions"):
        shutil.copytree(REPOSITORY / name, home / "work" / name, ignore=lambda *_: [FOLDER])
    lines = (REPOSITORY / "binder/postBuild").read_text(encoding="utf-8").splitlines()
    places = {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    script = "\n".join(line for line in lines if "pip install" not in line)
    subprocess.run(["bash", "-c", script], cwd=home / "work", env=os.environ | places, check=True)


def test_the_link_shows_no_code_and_a_reload_loses_no_game_and_leaves_no_kernel(browser, tmp_path):
    assert f"?urlpath={DOOR.removeprefix(f'{BASE}/')}" in (REPOSITORY / "README.md").read_text()
    build(tmp_path)
    with (
        serving(tmp_path, flags=[f"--ServerApp.base_url=/{BASE}/"]) as server,
        browser.new_context(viewport=LAPTOP) as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        board = BoardOnPage(page)
        page.goto(server.url(DOOR))
        expect(page.locator(".tnb-game img")).to_have_count(len(tnb.GAMES))
        assert "import" not in page.inner_text("body")
        board.all_in_view()
        notebooks = page.get_by_role("link", name="The notebooks").evaluate("(link) => link.href")
        assert notebooks == f"{server.root}/{BASE}/lab/tree/notebooks/00_play.ipynb"

        board.root.get_by_label("Seed").fill("7")
        board.button("Start").click()
        twin = tnb.play("silver_and_gold", seed=7)
        twin.bridge.stamp = int(board.painted().root.get_attribute("data-stamp"))
        board.all_in_view()
        board.play(twin, greedy_move(twin))

        def kept():
            return [tnb.Match.load(one) for one in server.folder.glob(f"notebooks/{FOLDER}/game-*")]

        eventually(lambda: [one.moves for one in kept()] == [twin.match.moves], "the save")
        twin.close()
        page.reload()
        expect(board.button("Resume Silver & Gold")).to_be_visible()

        page.goto(f"{server.root}/{DOOR}?play=silver_and_gold")
        expect(board.painted().notices).to_contain_text("You left this game on")

        def kernels():
            return json.loads(page.request.get(server.url(f"{BASE}/api/kernels")).text())

        eventually(lambda: len(kernels()) == 1, "the kernels of the pages before to end")
