"""Voilà, set up to serve the start screen to the host and one seat to each guest."""

import sys
import webbrowser
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, ClassVar

import nbformat
from jupyter_server.utils import url_path_join
from tornado.ioloop import IOLoop
from tornado.log import app_log, gen_log
from tornado.web import RequestHandler
from traitlets import Bool, Instance
from traitlets.config import Config
from voila.app import Voila

from treasures_nb.launcher.app import handlers, network, restarts
from treasures_nb.launcher.app.access import HostOrGuest, OwnKernelOnly, without_queries
from treasures_nb.launcher.app.kernels import PageConnection, PageKernels
from treasures_nb.ui.invite.links import Links, Reach

_THIS_COMPUTER = "127.0.0.1"
_START, _SEAT = "Treasures.ipynb", "At the table.ipynb"
# Nothing from a request is ever part of these. A guest's code comes in the environment.
_CELLS = {
    _START: "tnb.play()",
    _SEAT: f"""try:
    display(tnb.join(os.environ[{handlers.CODE_VARIABLE!r}]))
except tnb.TreasuresError as error:
    print(error)""",
}
_KERNEL_ID = r"(?P<kernel_id>[\w-]+)"
# All else that Voilà would serve is left out: above all, files.
_KEPT_ROUTES = (
    "/voila/templates/",
    "/voila/static/",
    "/voila/api/themes/",
    "/voila/labextensions/",
    "/login",
)
_HEADERS = {
    # A page's address holds its code. With no referrer at all, a page's posts lose their origin.
    "Referrer-Policy": "origin",
    # Voilà's page would wait for icons from the internet, which no board uses.
    "Content-Security-Policy": "frame-ancestors 'self'; style-src 'self' 'unsafe-inline' blob:",
}


class App(Voila):
    flags: ClassVar[dict[str, Any]] = {
        **Voila.flags,
        "allow-root": ({}, "Does nothing: Voilà also runs as root."),
        "network": ({"App": {"network": True}}, "Let other devices on your network reach the app."),
    }
    aliases: ClassVar[dict[str, str]] = {**Voila.aliases, "pages": "PageKernels.page_limit"}
    classes: ClassVar[list[type]] = [*Voila.classes, PageKernels]

    network = Bool(False, config=True, help="Listen on every address of this computer.")
    folder = Instance(Path)

    @classmethod
    def serve(cls, folder: Path, flags: list[str]) -> None:
        with TemporaryDirectory() as private:
            cls.prepared(folder, flags, Path(private)).start()

    @classmethod
    def prepared(cls, folder: Path, flags: list[str], private: Path) -> "App":
        """Ready to listen, with its notebooks in `private`. Exits at flags that are not safe."""
        for name, cell in _CELLS.items():
            code = f"import os\nos.chdir({str(folder)!r})\nimport treasures_nb as tnb\n{cell}"
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
            nbformat.write(notebook, private / name)
        app: App = cls.instance(
            folder=folder,
            ip=network.EVERY_ADDRESS if "--network" in flags else _THIS_COMPUTER,
            port=restarts.last_port(folder) or Voila.port.default_value,
            auto_token=True,
            cookie_secret=restarts.cookie_secret(folder),
            config=_defaults(),
        )
        app.initialize([str(private / _START), *flags])
        if not app.network and not network.is_loopback(app.ip):
            sys.exit(
                f"Other devices could reach the app at {app.ip!r}. To allow it, add --network."
            )
        return app

    def init_settings(self) -> dict[str, Any]:
        # These come after all flags and files, which must not loosen them.
        self.identity_provider_class, self.authorizer_class = HostOrGuest, OwnKernelOnly
        self.kernel_websocket_connection_class = PageConnection
        voila = self.voila_configuration
        voila.multi_kernel_manager_class = PageKernels
        voila.allow_template_override = voila.allow_theme_override = "NO"
        voila.preheat_kernel = voila.progressive_rendering = False
        settings: dict[str, Any] = super().init_settings()
        if self.network and not self.identity_provider.token:
            Path(self.connection_dir).rmdir()
            sys.exit(
                "With --network the token stays on, or anyone could open your kept games and "
                "every seat. Leave out the flag or setting that switches it off."
            )
        return settings | {"headers": _HEADERS, "log_function": self._log_request}

    def init_handlers(self) -> list[tuple[Any, ...]]:
        kept = [route for route in super().init_handlers() if self._is_kept(route[0])]
        page = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        ours: list[tuple[Any, ...]] = [
            ("/", handlers.StartPage, page | {"notebook_path": _START}),
            ("/join/(?P<code>[^/]+)/?", handlers.SeatPage, page | {"notebook_path": _SEAT}),
            (f"/api/kernels/{_KERNEL_ID}", handlers.OwnKernel),
            (f"/api/kernels/{_KERNEL_ID}/channels", handlers.OwnChannels),
            (f"/voila/api/shutdown/{_KERNEL_ID}", handlers.OwnShutdown),
        ]
        placed = [(url_path_join(self.server_url, path), *rest) for path, *rest in ours]
        return [*kept, *placed, (".*", handlers.NoPage)]

    def listen(self) -> None:
        for log in (app_log, gen_log):
            log.addFilter(without_queries)
        IOLoop.current().add_callback(self.announce, self.port)  # runs once the port is known
        super().listen()

    def links(self) -> Links:
        """Asked anew for each page, as a laptop changes networks."""
        every = network.is_every_address(self.ip)
        addresses = network.own_addresses() if every else [self.ip]
        roots = [self._root(address) for address in addresses or [_THIS_COMPUTER]]
        if self.custom_display_url:
            roots = [self.custom_display_url]
        reach: Reach = "network" if addresses else "no network found"
        return Links(
            [url_path_join(root, "join/") for root in roots],
            own=url_path_join(self.base_url, "join/"),
            reach="this computer" if network.is_loopback(self.ip) else reach,
        )

    def reach(self) -> str:
        """Who can reach the app, for the person who started it."""
        links = self.links()
        if links.reach == "this computer":
            return "Only this computer can reach the app. --network lets other devices in."
        roots = " or ".join(root.removesuffix("join/") for root in links.shared)
        where = f"at {roots}" if links.reach == "network" else "once it is on one"
        return (
            f"Every device on this computer's networks can now reach the app, {where}.\n"
            "A seat opens for whoever has its link, and the start screen only with the token.\n"
            "Nothing is encrypted, so use this only on a network that you trust."
        )

    @property
    def connection_url(self) -> str:
        return self._root(_THIS_COMPUTER if network.is_every_address(self.ip) else self.ip)

    @property
    def display_url(self) -> str:
        """Voilà's has the computer's name, where the host's cookie and clipboard do not work."""
        _, mark, query = str(super().display_url).partition("?")
        return f"{self.custom_display_url or self.connection_url}{mark}{query}"

    def launch_browser(self) -> None:
        # Voilà's own leaves out the token. A private file keeps it off the command line.
        page = Path(self.connection_dir, "open.html")
        url = escape(f"{self.connection_url}?token={self.identity_provider.token}")
        page.write_text(f'<meta http-equiv="refresh" content="0;url={url}">', encoding="utf-8")
        Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()

    def announce(self, wanted_port: int) -> None:
        """Recall the port for next time, unless it is a stopgap, and say who can reach it."""
        last = restarts.last_port(self.folder)
        if last is None or self.port == wanted_port:
            restarts.keep_port(self.folder, self.port)
        if last not in (None, self.port):
            print(
                f"The app is on port {self.port}, and links from before have {last}. "
                "The start screen shows the new links."
            )
        print(self.reach(), flush=True)

    def _root(self, address: str) -> str:
        return str(self._url(f"[{address}]" if ":" in address else address))

    def _is_kept(self, pattern: str) -> bool:
        return pattern.removeprefix(self.server_url.rstrip("/")).startswith(_KEPT_ROUTES)

    def _log_request(self, handler: RequestHandler) -> None:
        """Without the address, which may hold a code or the token."""
        self.log.debug("%d from %s", handler.get_status(), type(handler).__name__)


def _defaults() -> Config:
    config = Config()
    # A kernel with a page connected is never culled.
    config.MappingKernelManager.cull_idle_timeout = 300
    config.MappingKernelManager.cull_interval = 5
    config.KernelRestarter.restart_limit = 0  # a new kernel would have no board in it
    return config
