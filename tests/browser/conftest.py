import os

import pytest

from tools.browser import Lab
from tools.servers import NO_CHROMIUM, chromium, chromium_path, serving


@pytest.fixture(scope="session")
def browser():
    if chromium_path() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture
def lab(shared_lab):
    shared_lab.start_afresh()
    return shared_lab


@pytest.fixture(scope="session")
def shared_lab(browser, server):
    """Shared, since JupyterLab takes seconds to load. `lab.run` replaces all its cells."""
    opened = Lab(browser, server, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    yield opened
    opened.close()
