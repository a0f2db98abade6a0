"""The app's pages, and Jupyter's handlers for their kernels with the guards put on."""

from html import escape
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated, authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import authenticated
from voila.handler import VoilaHandler

from treasures_nb.core.errors import SaveError
from treasures_nb.launcher.app.access import Discreet, OpenToGuests, name_browser
from treasures_nb.launcher.app.kernels import Page
from treasures_nb.session.shared.codes import read_code
from treasures_nb.session.shared.hosting import is_good_code

CODE_VARIABLE = "TREASURES_NB_CODE"

_HERE = Path(__file__).parent
_ADDITIONS = "<style>{}</style><script type=module>{}</script>".format(
    *((_HERE / name).read_text(encoding="utf-8") for name in ("page.css", "watch.js"))
)
_SECONDS_TO_RETRY = 15
_NOTICE = """<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<body style="background: #fbf3df; color: #33241a; font: 18px/1.4 Arial, sans-serif">
<main style="max-width: 32em; margin: 20vh auto; padding: 0 1em"><h1>{title}</h1><p>{words}</p>
</main></html>"""
_NO_SEAT = (
    "This link opens no game",
    "It may be mistyped or cut short, or its table has been removed. Ask the host for it again.",
)


class _Notices(Discreet):
    def notice(self, status: int, title: str, words: str) -> None:
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(_NOTICE.format(title=escape(title), words=escape(words)))


class _Page(_Notices, VoilaHandler):
    page: Page  # which the kernel manager starts a kernel for
    _has_left = False

    async def serve(self, browser: str | None, environment: dict[str, str]) -> None:
        kernels: Any = self.kernel_manager
        page = kernels.admit(browser, environment)
        if page is None:
            self.set_header("Refresh", _SECONDS_TO_RETRY)
            self.notice(
                503,
                "Too many pages are open",
                f"This app holds {kernels.page_limit} pages at once, and one of them is kept for "
                "the host. Close a page that nobody is using, and this one opens by itself.",
            )
            return
        self.page, is_served = page, False
        self.xsrf_token  # noqa: B018  (sets the cookie with which a page asks for its kernel's end)
        try:
            async for html in self.get_generator():
                self.write(html)
                self.flush()
                if page.kernel_id not in kernels:  # it died, and Voilà would wait for ever
                    break
            self.write(_ADDITIONS)
            is_served = not self._has_left
        finally:
            kernels.await_browser(page) if is_served else kernels.end(page.kernel_id)

    def on_connection_close(self) -> None:
        self._has_left = True


class StartPage(_Page):
    @authenticated
    async def get(self) -> None:
        await self.serve(None, self.settings["voila"].links().as_environment())


class SeatPage(_Page):
    @allow_unauthenticated  # or it would ask for the token
    async def get(self, code: str) -> None:
        try:
            is_good = is_good_code(code, self.settings["voila"].folder)
        except SaveError as error:
            self.notice(503, "This table cannot be opened", str(error))
            return
        if is_good:
            await self.serve(name_browser(self), {CODE_VARIABLE: read_code(code)})
        else:
            self.notice(404, *_NO_SEAT)


class NoPage(_Notices):
    @allow_unauthenticated
    def get(self) -> None:
        self.notice(404, *_NO_SEAT)


class OwnKernel(OpenToGuests, KernelHandler):
    pass


class OwnChannels(OpenToGuests, KernelWebsocketHandler):
    """Voilà's own fills the memory at the first picture, if a client speaks the older protocol."""


class OwnShutdown(OpenToGuests, APIHandler):
    """Voilà's own does not ask the authorizer."""

    auth_resource = "kernels"

    @authenticated
    @authorized
    def post(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].end(kernel_id)
        self.set_status(204)
        self.finish()
