import asyncio
import threading

import pytest
from ipywidgets.widgets.widget import _instances

from tests.ui.person import wait_for_bots
from treasures_nb.ui.canvas import painter
from treasures_nb.ui.screen import Screen


@pytest.fixture
def no_threads(monkeypatch):
    """As in JupyterLite."""

    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    loop = asyncio._get_running_loop()  # Playwright's, if a browser test has run before
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(loop)


@pytest.fixture(autouse=True)
def no_browser_to_give_way_to(monkeypatch):
    monkeypatch.setattr(painter, "sleep", lambda _: None)


@pytest.fixture(autouse=True)
def own_folder_and_nothing_left_open(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    for widget in list(_instances.values()):
        if isinstance(widget, Screen):
            widget.close()
    wait_for_bots()
