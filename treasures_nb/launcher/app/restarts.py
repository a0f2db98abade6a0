"""What a restart must keep, so that links and open pages go on working.

It lies in Jupyter's runtime folder, which is the user's own: others may read the games' folder.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from jupyter_core.paths import jupyter_runtime_dir, secure_write

_SECRET_BYTES = 32


def cookie_secret(folder: Path) -> bytes:
    """Signs the cookie that the host's browser got for the token."""
    with suppress(ValueError):
        if len(secret := bytes.fromhex(_recall(folder, "secret"))) == _SECRET_BYTES:
            return secret
    secret = os.urandom(_SECRET_BYTES)
    _keep(folder, "secret", secret.hex())
    return secret


def last_port(folder: Path) -> int | None:
    port = _recall(folder, "port")
    return int(port) if port.isdecimal() and 0 < int(port) < 2**16 else None


def keep_port(folder: Path, port: int) -> None:
    _keep(folder, "port", str(port))


def _file(folder: Path, what: str) -> Path:
    name = sha256(os.fsencode(folder)).hexdigest()[:16]
    return Path(jupyter_runtime_dir(), f"treasures-nb-{name}.{what}")


def _recall(folder: Path, what: str) -> str:
    try:
        return _file(folder, what).read_text(encoding="ascii")
    except (OSError, ValueError):
        return ""


def _keep(folder: Path, what: str, text: str) -> None:
    """The app runs without it, and the host then opens the new address that it prints."""
    path = _file(folder, what)
    with suppress(OSError, RuntimeError):  # the second, if the file cannot be made private
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with secure_write(str(path)) as file:
            file.write(text)
