"""What the package asks for can be had in Pyodide, and is pinned for Binder."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from treasures_nb.core import pyodide

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = [Requirement(line) for line in PROJECT["dependencies"]]

# From the lock file of Pyodide 314.0.8.
PYODIDE_SHIPS = {
    "charset-normalizer": "3.4.7",
    "cloudpickle": "3.1.2",
    "fonttools": "4.62.1",
    "joblib": "1.5.3",
    "matplotlib": "3.10.8",
    "orjson": "3.11.8",
    "pandas": "3.0.2",
    "pydantic": "2.12.5",
    "tomli": "2.4.1",
    "tqdm": "4.67.3",
}
PURE_PYTHON = {"anywidget", "ipycanvas", "ipywidgets"}


def required_on(platform, python):
    place = {"sys_platform": platform, "python_version": python}
    return {one.name: one for one in REQUIRED if not one.marker or one.marker.evaluate(place)}


def test_pyodide_is_asked_only_for_what_it_can_install_and_a_board_needs():
    wanted = set(required_on("emscripten", "3.14"))
    assert wanted - PURE_PYTHON == {"charset-normalizer", "fonttools", "pydantic", "tomli"}


def test_the_versions_that_pyodide_ships_are_within_our_bounds():
    bounds = {one.name: one.specifier for one in REQUIRED}
    assert [name for name, version in PYODIDE_SHIPS.items() if version not in bounds[name]] == []


def test_a_computer_gets_everything():
    for platform in ("linux", "darwin", "win32"):
        assert set(required_on(platform, "3.14")) == {one.name for one in REQUIRED}


def test_what_pyodide_fetches_on_demand_is_left_out_there_and_is_in_its_distribution():
    left_out = required_on("linux", "3.14").keys() - required_on("emscripten", "3.14").keys()
    assert set(pyodide.ON_DEMAND) <= left_out & PYODIDE_SHIPS.keys()


def test_binder_pins_the_package_and_its_app_within_our_bounds():
    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    app = map(Requirement, PROJECT["optional-dependencies"]["app"])
    bounds = {one.name: one.specifier for one in (*REQUIRED, *app) if one.name != "jupyterlab"}
    assert pins.keys() == bounds.keys()
    assert [name for name, version in pins.items() if version not in bounds[name]] == []
