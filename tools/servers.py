"""A Jupyter server and a Chromium of our own, both on this machine alone."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

REPOSITORY = Path(__file__).resolve().parent.parent
NO_CHROMIUM = "Chromium is not on PATH. On Debian or Ubuntu: sudo apt-get install chromium"
# Chromium takes this name for 127.0.0.1, yet trusts it no more than a computer on a home network.
LAN_NAME = "games.test"

_QUIET = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    # The first asks Google about each page's forms, and the next two cost each new window a second.
    # This flag replaces Playwright's: the rest.
    "--disable-features=AutofillServerCommunication,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
    "--disable-quic",
    "--disable-sync",
]
_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
_SERVER = ["--ServerApp.ip=127.0.0.1", "--ServerApp.port_retries=0", "--allow-root"]
_FLAGS = {
    "jupyterlab": [
        *_SERVER,
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ],
    "notebook": [*_SERVER, "--JupyterNotebookApp.expose_app_in_browser=True"],
}
_COMMANDS = {name: [name, *flags] for name, flags in _FLAGS.items()} | {
    "treasures_nb.launcher": ["treasures_nb.launcher", ".", "--app"],
    "make play": ["treasures_nb.launcher", ".", *_FLAGS["jupyterlab"]],
}


class Server(NamedTuple):
    root: str
    token: str
    folder: Path
    pid: int

    def url(self, path=""):
        return f"{self.root}/{path}{'&' if '?' in path else '?'}token={self.token}"


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(),
            args=_QUIET,
            env=os.environ | {"no_proxy": f"localhost,127.0.0.1,{LAN_NAME}"},
        )
        yield browser
        browser.close()


@contextmanager
def serving(home, app="jupyterlab", flags=(), again=None):
    """`app` is a key of _COMMANDS. All that the server writes goes under `home`.

    again: the app as it ran there before. It has a new token, and must recall its port.
    """
    folder = home / "work"
    folder.mkdir(parents=True, exist_ok=True)
    for plugin, values in {} if app == "make play" else _SETTINGS.items():  # as for a newcomer
        path = home / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    token, port = secrets.token_hex(16), urlsplit(again.root).port if again else _free_port()
    environment = os.environ | {
        "JUPYTER_TOKEN": token,
        "VOILA_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
        "PYTHONPATH": str(REPOSITORY),
    }
    command = [sys.executable, "-m", *_COMMANDS[app], *flags, "--no-browser"]
    command += [] if again else [f"--port={port}"]
    with (home / "server.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        _wait_for(port, process, home / "server.log")
        yield Server(f"http://127.0.0.1:{port}", token, folder, process.pid)
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _wait_for(port, process, log):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
