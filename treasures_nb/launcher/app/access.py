"""Who is asking, and what they may reach: Jupyter's identity provider and authorizer."""

import re
from http.client import responses
from logging import LogRecord
from secrets import token_hex
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.auth.identity import PasswordIdentityProvider, User
from jupyter_server.base.handlers import JupyterHandler

_BROWSER_COOKIE = "treasures-browser"
_COOKIE_DAYS = 365


class Guest(User):
    """A browser that has not shown the token."""


class Discreet(JupyterHandler):
    """Puts no code in the log, and no token in an error page, as Jupyter's would for any user."""

    def write_error(self, status_code: int, **_: Any) -> None:
        self.set_header("Content-Type", "text/plain")
        self.finish(responses.get(status_code, ""))

    def log_exception(self, kind: Any, error: Any, traceback: Any) -> None:
        if getattr(error, "status_code", 500) >= 500:
            self.log.error("%s failed", type(self).__name__, exc_info=(kind, error, traceback))


class OpenToGuests(Discreet):
    """To all other handlers a guest is a stranger. Each of these must ask the authorizer."""


class HostOrGuest(PasswordIdentityProvider):
    async def get_user(self, handler: Any) -> User | None:
        if host := await super().get_user(handler):  # type: ignore[misc]
            return host  # type: ignore[no-any-return]
        if isinstance(handler, OpenToGuests) and browser_of(handler):
            return Guest("guest")
        return None


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        page = handler.kernel_manager.pages.get(handler.path_kwargs.get("kernel_id"))
        if resource != "kernels" or page is None:
            return False
        return page.browser == browser_of(handler) if page.browser else not isinstance(user, Guest)


def without_queries(record: LogRecord) -> bool:
    """A filter for what Tornado logs of a request that has failed in a handler that is not ours."""
    record.msg, record.args = re.sub(r"\?\S+", "?…", record.getMessage()), ()
    return True


def browser_of(handler: JupyterHandler) -> str | None:
    """A name that opens nothing but the kernels that this browser's own links have started."""
    name = handler.get_cookie(_BROWSER_COOKIE) or ""
    return name if re.fullmatch("[0-9a-f]{32}", name) else None


def name_browser(handler: JupyterHandler) -> str:
    name = browser_of(handler) or token_hex(16)
    handler.set_cookie(
        _BROWSER_COOKIE,
        name,
        path=handler.base_url,
        expires_days=_COOKIE_DAYS,
        httponly=True,
        samesite="Lax",
    )
    return name
