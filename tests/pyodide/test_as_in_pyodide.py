"""CPython held to what Pyodide has. That cannot be undone, so the scenes get their own process."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.packaging.test_dependencies import ROOT, required_on

HELD_BACK = """
import _thread, sys, threading

def refuse_threads(*_):
    raise RuntimeError("can't start new thread")

def refuse_processes(event, _):
    if event in ("subprocess.Popen", "os.fork", "os.posix_spawn", "os.system", "os.exec"):
        raise OSError(138, "emscripten does not support processes.")

threading.Thread.start = _thread.start_new_thread = refuse_threads
sys.addaudithook(refuse_processes)
sys.modules.update(dict.fromkeys(["_multiprocessing", *sys.argv[2:]]))

from treasures_nb.core import pyodide
pyodide.IS_RUNNING = True

import pytest
sys.exit(pytest.main([sys.argv[1], "-q", "-p", "no:cacheprovider"]))
"""


@pytest.mark.slow
def test_all_works_or_says_why_with_no_threads_no_processes_and_fewer_libraries():
    import_module("matplotlib.font_manager")  # makes its list of fonts, which Pyodide's comes with
    absent = required_on("linux", "3.14").keys() - required_on("emscripten", "3.14").keys()
    scenes = Path(__file__).with_name("scenes.py")
    done = subprocess.run(
        [sys.executable, "-c", HELD_BACK, scenes, *(name.replace("-", "_") for name in absent)],
        cwd=ROOT,
        env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "MPLBACKEND": "agg"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
