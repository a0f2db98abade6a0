"""Wheels of what is installed here, so that the kernel's widgets match their browser extensions.

They are made from the installed files, so a build needs no network, and an editable install works.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from treasures_nb.core.errors import UsageError

# Pyodide's own distribution has none of these. Each is named as it is imported.
PACKAGES = ("anywidget", "comm", "ipycanvas", "ipywidgets", "jupyterlab_widgets", "psygnal")
_UNUSED_FOLDERS = {"__pycache__", "labextension", "nbextension", "notebooks", "tests"}
_COMPILED = {".so", ".pyd"}  # psygnal's, which have their Python source beside them
_WHEEL = b"Wheel-Version: 1.0\nGenerator: treasures-nb\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def installed(package: str) -> Distribution:
    """Raises UsageError."""
    try:
        return distribution(package)
    except PackageNotFoundError:
        raise UsageError(f"The site needs {package} to be installed, with pip.") from None


def write_wheel(package: str, folder: Path) -> Path:
    stem = f"{package}-{installed(package).version}"
    info = f"{stem}.dist-info"
    files = dict(_sources(package))
    for path in installed(package).files or ():
        if path.parts[0].endswith(".dist-info") and re.match("METADATA|LICEN[CS]E", path.name):
            files["/".join([info, *path.parts[1:]])] = path.read_binary()
    return _write(stem, files, folder)


def write_stand_in(package: str, folder: Path) -> Path:
    """A wheel with no code, which counts as `package` being installed."""
    metadata = f"Metadata-Version: 2.1\nName: {package}\nVersion: 0\n".encode()
    return _write(f"{package}-0", {f"{package}-0.dist-info/METADATA": metadata}, folder)


def _write(stem: str, files: dict[str, bytes], folder: Path) -> Path:
    info = f"{stem}.dist-info"
    files[f"{info}/WHEEL"] = _WHEEL
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"{stem}-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # with no date: builds are equal
    return wheel


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    assert spec is not None
    root = Path(str(spec.origin)).parent
    for path in sorted(root.rglob("*")):
        parts = path.relative_to(root).parts
        is_unused = any(part in _UNUSED_FOLDERS or part.startswith(".") for part in parts)
        if path.is_file() and not is_unused and path.suffix not in _COMPILED:
            yield "/".join([package, *parts]), path.read_bytes()


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
