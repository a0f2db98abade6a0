"""Python in a browser, as in JupyterLite: no threads, no processes, and packages on demand."""

import sys
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from types import ModuleType

from treasures_nb.core.words import listed

IS_RUNNING = sys.platform == "emscripten"

# pyproject.toml leaves these out there, as they would hold up the first board.
ON_DEMAND = ("pandas", "matplotlib", "joblib", "tqdm", "cloudpickle")


def import_fetching(module: str) -> ModuleType:
    """`import_module`, which in a browser first fetches what the module needs of `ON_DEMAND`.

    Raises ModuleNotFoundError, with what to type, if that cannot be done.
    """
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if not IS_RUNNING or package not in ON_DEMAND or find_spec(package):
            raise
    _fetch(package)
    if find_spec(package):
        return import_fetching(module)
    missing = [name for name in ON_DEMAND if not find_spec(name)]
    raise ModuleNotFoundError(
        f"Tables and plots need {listed(missing)}, which this page has not loaded: "
        f"run `%pip install {' '.join(missing)}` in a cell, and then this one again.",
        name=package,
    )


def _fetch(package: str) -> None:
    """A download that fails raises nothing."""
    ffi, loader = import_module("pyodide.ffi"), import_module("pyodide_js")
    # Only some browsers let plain code wait for a download. A site may have left the package out.
    if ffi.can_run_sync() and hasattr(loader.lockfile.packages, package):
        ffi.run_sync(loader.loadPackage(package, messageCallback=lambda _: None))
        invalidate_caches()
