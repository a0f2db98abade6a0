"""JupyterLite's part of a site: JupyterLab for the notebooks, and its console behind `play/`."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from treasures_nb.core.errors import UsageError
from treasures_nb.launcher.site import wheels

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
OWN_PYODIDE = "JUPYTERLITE_PYODIDE_URL"  # JupyterLite's name for a distribution to copy in

_WITH_EXTENSIONS = ("anywidget", "ipycanvas", "jupyterlab_widgets", "jupyterlite_pyodide_kernel")
_OUR_EXTENSIONS = (
    Path(__file__).parents[1] / "extensions" / "treasures-nb",
    Path(__file__).with_name("extension"),
)
# From Pyodide's distribution. It fetches them side by side, while Python starts.
_FROM_PYODIDE = (
    *("micropip", "ipython"),  # for the kernel
    *("numpy", "pillow", "typing-extensions"),  # for the widgets
    *("charset-normalizer", "fonttools", "pydantic", "tomli"),
)
# Pyodide looks for a wheel from the kernel's worker, extensions/@jupyterlite/<name>/static/.
_ROOT_FROM_WORKER = "../../../.."


def build(site: Path, files: Mapping[str, bytes]) -> None:
    """Raises UsageError, with JupyterLite's last words, if it fails."""
    extensions = [*installed_extensions(_WITH_EXTENSIONS), *_OUR_EXTENSIONS]
    run_jupyterlite(site, {f"files/{name}": files[name] for name in files}, extensions)
    (site / "repl").rename(site / "play")
    packages = (*wheels.PACKAGES, "treasures_nb")
    shipped = [_shipped(wheels.write_wheel(name, site / "wheels"), site) for name in packages]
    preload(site, [*_FROM_PYODIDE, "jedi"], shipped)
    # The kernel insists on this package, and is slow to load it. With no code, nothing needs it.
    no_jedi = _shipped(wheels.write_stand_in("jedi", site / "wheels"), site)
    preload(site / "play", _FROM_PYODIDE, [*shipped, no_jedi])
    _configure(
        site / "play",
        disabledExtensions=["@jupyterlite/repl-extension:console"],  # our extension opens one
        faviconUrl="../pictures/chest.svg",
    )
    (site / ".nojekyll").touch()  # or GitHub Pages drops the names that begin with _


def run_jupyterlite(site: Path, files: Mapping[str, bytes], extensions: Iterable[Path]) -> None:
    """`files` are by their paths in JupyterLite's own folder, which has its contents in files/."""
    settings = {
        "apps": ["lab", "repl"],
        "contents": ["files"],
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_contents": [],
        "ignore_sys_prefix": True,  # whatever else is installed here would only slow the site
        "no_sourcemaps": True,
        "output_dir": str(site),
    }
    environment = os.environ | {"PYTHONUTF8": "1"}
    if os.path.exists(own := environment.get(OWN_PYODIDE, "")):  # noqa: PTH110  ("" is no path)
        environment[OWN_PYODIDE] = str(Path(own).resolve())
    with TemporaryDirectory() as work:
        for name, content in files.items():
            path = Path(work, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        config = json.dumps({"LiteBuildConfig": settings})
        Path(work, "jupyter_lite_config.json").write_text(config, encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "jupyterlite_core", "build"],
            cwd=work,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    if done.returncode:
        last_words = "\n".join(done.stdout.strip().splitlines()[-15:])
        raise UsageError(f"JupyterLite could not build the site:\n{last_words}")


def preload(folder: Path, from_pyodide: Iterable[str], own_wheels: Iterable[str]) -> None:
    """What the kernels of a site, or of one app, start with. Wheels are paths in the site."""
    packages = [*from_pyodide, *(f"{_ROOT_FROM_WORKER}/{path}" for path in own_wheels)]
    _configure(folder, litePluginSettings={KERNEL: {"loadPyodideOptions": {"packages": packages}}})


def installed_extensions(packages: Iterable[str]) -> list[Path]:
    """The folders of the browser extensions that came with these very packages."""
    folders = []
    for package in packages:
        found = [
            Path(str(path.locate())).resolve().parent
            for path in wheels.installed(package).files or ()
            if path.name == "package.json"
            if "labextensions" in path.parts and "schemas" not in path.parts
        ]
        if not found:
            raise UsageError(f"{package} has no browser extension here. Install it again with pip.")
        folders += found
    return folders


def _shipped(wheel: Path, site: Path) -> str:
    """Under a name that changes with its content, so that no browser keeps an old one."""
    folder = wheel.with_name(sha256(wheel.read_bytes()).hexdigest()[:8])
    folder.mkdir()
    return wheel.rename(folder / wheel.name).relative_to(site).as_posix()


def _configure(folder: Path, **settings: Any) -> None:
    path = folder / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    _merge(config["jupyter-config-data"], settings)
    path.write_text(json.dumps(config, indent=1), encoding="utf-8")


def _merge(present: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(present.setdefault(key, {}), value)
        else:
            present[key] = [*present.get(key, []), *value] if isinstance(value, list) else value
