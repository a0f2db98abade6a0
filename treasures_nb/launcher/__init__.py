"""The `treasures-nb` command."""

import re
import shlex
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from treasures_nb.core.errors import UsageError
from treasures_nb.launcher.arguments import (
    DEFAULT_FOLDER,
    REPORTS,
    ROOT_FLAG,
    asks_for_site,
    check_flags,
    parse,
    parse_site,
    server_type,
)
from treasures_nb.launcher.copies import LEDGER, copy_notebooks, shipped_notebooks

__all__ = ["DEFAULT_FOLDER", "LEDGER", "copy_notebooks", "main", "parse", "shipped_notebooks"]

FIRST_NOTEBOOK = "00_play.ipynb"
EXTENSIONS = Path(__file__).with_name("extensions")  # ours runs that notebook's first cell


def main(argv: Sequence[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    if asks_for_site(words):
        _build_site(*parse_site(words))
        return
    if "--app" in words and find_spec("voila") is None:
        sys.exit(f"treasures-nb --app needs Voilà. Install it with:\n{_install_command('voila')}")
    check_flags(words)
    folder, as_app, flags = parse(words)
    if not REPORTS.isdisjoint(flags):
        server_type(as_app).launch_instance(flags)
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not as_app:
            for name in copy_notebooks(shipped_notebooks(), folder):
                print(f"Kept your {name}. For a fresh copy, rename it and start again.")
    except OSError as error:
        sys.exit(f"treasures-nb cannot use {error.filename or folder}: {error.strerror}.")
    if as_app:
        server_type(as_app).serve(folder, flags)
    else:
        print(f"Your notebooks are in {folder}", flush=True)
        server_type(as_app).launch_instance(_lab_flags(folder, flags))


def _build_site(folder: Path | None, out: Path) -> None:
    if not all(map(find_spec, ["jupyterlite_core", "jupyterlite_pyodide_kernel"])):
        command = _install_command('"jupyterlite-pyodide-kernel==0.8.*"')
        sys.exit(f"treasures-nb --site needs JupyterLite. Install it with:\n{command}")
    from treasures_nb.launcher.site.build import build_site

    try:
        build_site(folder, out)
    except UsageError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"treasures-nb cannot use {error.filename or out}: {error.strerror}.")


def _install_command(package: str) -> str:
    python, rest = sys.executable, f"-m pip install {package}"
    if sys.platform != "win32":
        return f"  {shlex.quote(python)} {rest}"
    if re.fullmatch(r"[\w.:\\/-]+", python):
        return f"  {python} {rest}"
    return f'  "{python}" {rest}\nor, in PowerShell:\n  & "{python}" {rest}'


def _lab_flags(folder: Path, flags: list[str]) -> list[str]:
    """`flags`, and ours for what they leave open: Jupyter refuses a setting that comes twice."""
    given = {name: value for name, _, value in (flag.partition("=") for flag in flags)}
    ours = [] if ROOT_FLAG in given else [f"{ROOT_FLAG}={folder}"]
    if not any(name.endswith("App.default_url") for name in given):
        first = (folder / FIRST_NOTEBOOK).relative_to(given.get(ROOT_FLAG, folder))
        ours.append(f"--LabApp.default_url=/lab/tree/{quote(first.as_posix())}")
    if not any(name.endswith("App.extra_labextensions_path") for name in given):
        ours.append(f"--LabApp.extra_labextensions_path={EXTENSIONS}")
    return [*ours, *flags]
