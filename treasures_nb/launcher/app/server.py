"""The start screen as a page of its own, served by Voilà. Each page has a kernel, and ends it."""

import webbrowser
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, ClassVar

import nbformat
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.ioloop import IOLoop
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila

_SECONDS_TO_RECONNECT = 300
_SECONDS_BETWEEN_CULLS = 30
_GOING_AWAY = 1001  # how a browser closes the sockets of a page that is gone


class App(Voila):
    flags: ClassVar[dict[str, Any]] = {
        **Voila.flags,
        "allow-root": ({}, "Does nothing: Voilà also runs as root."),
    }

    @classmethod
    def serve(cls, folder: Path, flags: list[str]) -> None:
        code = f"import os\nos.chdir({str(folder)!r})\nimport treasures_nb as tnb\ntnb.play()"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        # Voilà serves pictures beside its notebook without a token, so nothing else is there.
        with TemporaryDirectory() as private:
            path = Path(private, "Treasures.ipynb")
            nbformat.write(notebook, path)
            cls.launch_instance(
                [str(path), *flags],
                ip="127.0.0.1",
                auto_token=True,
                kernel_websocket_connection_class=_PageConnection,
                config=_defaults(),
            )

    def launch_browser(self) -> None:
        # Voilà's own leaves out the token. A private file keeps it off the command line.
        page = Path(self.connection_dir, "open.html")
        url = escape(f"{self.connection_url}?token={self.identity_provider.token}")
        page.write_text(f'<meta http-equiv="refresh" content="0;url={url}">', encoding="utf-8")
        Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()


class _PageConnection(ZMQChannelsWebsocketConnection):
    def disconnect(self) -> None:  # type: ignore[override]  # the parent's is not async either
        super().disconnect()
        kernels = self.multi_kernel_manager
        # The wait for a page to come back begins now, however long ago its last click was.
        self.kernel_manager.last_activity = datetime.now(UTC)
        # A tab can close without running the script that asks for its kernel's end.
        if self.websocket_handler.close_code == _GOING_AWAY and self.kernel_id in kernels:
            IOLoop.current().add_callback(kernels.shutdown_kernel, self.kernel_id)


def _defaults() -> Config:
    config = Config()
    config.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie
    # A kernel with a page connected is never culled.
    config.MappingKernelManager.cull_idle_timeout = _SECONDS_TO_RECONNECT
    config.MappingKernelManager.cull_interval = _SECONDS_BETWEEN_CULLS
    return config


def _set_xsrf_cookie(request: RequestHandler, **_: object) -> None:
    """A page that is left asks for its kernel's end, and without this cookie it is refused."""
    request.xsrf_token  # noqa: B018  (reading it sets the cookie)
