"""A kernel for each page: whose it is, how many there may be, and when it ends."""

from dataclasses import dataclass
from time import monotonic
from typing import Any
from uuid import uuid4

from jupyter_server import CallContext
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from traitlets import Int

PAGE_LIMIT = 24
_SECONDS_TO_LOAD = 90  # a slow tablet has many scripts to fetch before it connects
_GOING_AWAY = 1001  # how a browser closes the sockets of a page that is gone
_BAD_FRAME = 1007
_MOST_PARTS = 100  # an upload has seven


@dataclass
class Page:
    kernel_id: str
    browser: str | None  # a guest's. The start screen is the host's in any browser
    environment: dict[str, str]
    alone_since: float | None = None  # it has been served, and no browser is connected
    has_connected: bool = False

    @property
    def seconds_alone(self) -> float:
        return 0 if self.alone_since is None else monotonic() - self.alone_since

    @property
    def is_lost(self) -> bool:
        if self.has_connected:
            return self.alone_since is not None
        return self.seconds_alone > _SECONDS_TO_LOAD


class PageKernels(AsyncMappingKernelManager):
    page_limit = Int(
        PAGE_LIMIT, min=2, config=True, help="How many pages may be open. One is kept for the host."
    )

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.pages: dict[str, Page] = {}
        # Voilà also allows this one, with which a page could have its kernel started afresh.
        self.allowed_message_types.remove("shutdown_request")

    def admit(self, browser: str | None, environment: dict[str, str]) -> Page | None:
        """Keep a place for a new page, if need be that of a page that has lost its connection."""
        while not self._has_room(is_guest=browser is not None):
            lost = [page for page in self.pages.values() if page.is_lost]
            if not lost:
                return None
            # The host's page may hold a game that could not be saved, so it goes last.
            self.end(min(lost, key=lambda one: (not one.browser, one.alone_since)).kernel_id)
        page = Page(str(uuid4()), browser, environment)
        self.pages[page.kernel_id] = page
        return page

    def await_browser(self, page: Page) -> None:
        if not page.has_connected:
            page.alone_since = monotonic()

    def end(self, kernel_id: str) -> None:
        """The place is free at once. A page may ask twice, as it leaves and as its socket shuts."""
        if self.pages.pop(kernel_id, None) and kernel_id in self:
            IOLoop.current().add_callback(self.shutdown_kernel, kernel_id)

    async def start_kernel(self, *, env: dict[str, str], **how: Any) -> str:  # type: ignore[override]
        page: Page = CallContext.get(CallContext.JUPYTER_HANDLER).page
        return await super().start_kernel(
            kernel_id=page.kernel_id, env=env | page.environment, **how
        )

    def remove_kernel(self, kernel_id: str) -> Any:
        self.pages.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        if page := self.pages.get(kernel_id):
            page.alone_since, page.has_connected = None, True

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        page = self.pages.get(kernel_id)
        if page and self.kernel_model(kernel_id)["connections"] <= 0:
            page.alone_since = monotonic()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """Jupyter's own rule would spare a guest's kernel for as long as the others play on.

        It would also give no time to come back to a page whose last click was long ago.
        """
        page = self.pages.get(kernel_id)
        if page and page.seconds_alone > self.cull_idle_timeout:
            self.end(kernel_id)

    def _has_room(self, *, is_guest: bool) -> bool:
        guests = is_guest + sum(page.browser is not None for page in self.pages.values())
        return len(self.pages) < self.page_limit and guests < self.page_limit


class PageConnection(ZMQChannelsWebsocketConnection):
    def handle_incoming_message(self, frame: Any) -> None:
        """Jupyter believes a frame's count of its parts, and a wrong one would stop all pages."""
        if isinstance(frame, bytes):
            is_v1 = self.subprotocol is not None
            parts = int.from_bytes(frame[:8], "little") if is_v1 else int.from_bytes(frame[:4])
            if parts > _MOST_PARTS:
                self.websocket_handler.close(_BAD_FRAME)
                return
        super().handle_incoming_message(frame)

    def disconnect(self) -> None:  # type: ignore[override]  # the parent's is not async either
        super().disconnect()
        # A tab can close without running the script that asks for its kernel's end.
        if self.websocket_handler.close_code == _GOING_AWAY:
            self.multi_kernel_manager.end(self.kernel_id)
