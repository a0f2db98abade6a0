"""The static site, beside an empty JupyterLite notebook that draws one ipycanvas.

    python benchmarks/site.py [GAME ...]

Each load is a first visit, in a fresh profile, from a server on this machine that compresses
nothing. Both use the tests' Pyodide, whose Pillow is empty. The notebook is run the moment that it
has a kernel. It comes twice: with `%pip install`, as people write it, and with its packages loaded
while Python starts, as the site's are. The ratios are to the quicker of the two.
"""

import argparse
import json
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from benchmarks.click import EMPTY, REST_MS, WATCH, timed_click
from tools import sites
from tools.offline_pyodide import distribution
from tools.servers import chromium
from treasures_nb.launcher.site import jupyterlite, wheels

DRAW = EMPTY.removesuffix("canvas\n") + "canvas.fill_rect(0, 0, 1524, 847)\ncanvas"
PEERS = {"notebook, %pip": f"%pip install -q ipycanvas\n{DRAW}", "notebook, preloaded": DRAW}
FOR_A_CANVAS = ("comm", "ipycanvas", "ipywidgets", "jupyterlab_widgets")
IS_PAINTED = """() => !document.getElementById("door") &&
  [...document.querySelectorAll(".jp-OutputArea canvas")].some((canvas) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    if (canvas.width) pen.drawImage(canvas, canvas.width / 2, canvas.height / 2, 1, 1, 0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[3];
  })"""


def build_peer(site, code):
    """JupyterLite as it comes, with only the extensions and the wheels that a canvas needs."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python (Pyodide)"}
    files = {"files/empty.ipynb": json.dumps(notebook).encode()}
    with TemporaryDirectory() as folder:
        for package in FOR_A_CANVAS:
            wheel = wheels.write_wheel(package, Path(folder))
            files[f"pypi/{wheel.name}"] = wheel.read_bytes()
    extensions = ["ipycanvas", "jupyterlab_widgets", "jupyterlite_pyodide_kernel"]
    jupyterlite.run_jupyterlite(site, files, jupyterlite.installed_extensions(extensions))
    if "%pip" not in code:
        own = [f"pypi/{wheel.name}" for wheel in site.glob("pypi/*.whl")]
        jupyterlite.preload(site, ["micropip", "ipython", "jedi", "numpy", "pillow"], own)
    sites.expose_app(site)


def visit(browser, site, path, clicks):
    """Seconds to the first picture, megabytes fetched until then, and each click's milliseconds."""
    with sites.hosting(site) as host, sites.visiting(browser, host) as visitor:
        tab = sites.Tab(visitor.context.new_page())
        began = time.perf_counter()
        tab.page.goto(host.url + path, wait_until="commit")
        if path.startswith("lab"):
            tab.run_notebook()
        tab.page.wait_for_function(IS_PAINTED, polling=50, timeout=3 * sites.PATIENCE_MS)
        seconds, fetched = time.perf_counter() - began, sum(size for _, size in host.sent) / 1e6
        delays = (canvas_clicks if path.startswith("lab") else board_clicks)(tab, clicks)
        assert not visitor.strays, visitor.strays
    return seconds, fetched, delays


def canvas_clicks(tab, clicks):
    canvas = tab.page.locator(".jp-OutputArea canvas")
    canvas.evaluate(WATCH)
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    return [patient_click(tab, box["x"] + 30 + 15 * n, box["y"] + 250) for n in range(clicks)]


def board_clicks(tab, clicks):
    """Against the easy bot, with hovering, the log and automatic saves all on."""
    delays = []
    tab.opened().board.painted().canvas.evaluate(WATCH)

    def press(point):
        tab.page.wait_for_timeout(REST_MS)  # asking the kernel where to click has kept it busy
        delays.append(patient_click(tab, *tab.board.on_page(point)))

    while len(delays) < clicks and not tab.ask("w.state.is_over"):
        tab.play_turn(press)
    return delays


def patient_click(tab, x, y):
    """A click that changes no pixel at all counts as ten rests."""
    delay = timed_click(tab.page, x, y)
    if delay is None:
        tab.page.wait_for_timeout(9 * REST_MS)
    return delay or tab.page.evaluate("delays().first") or 10 * REST_MS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--clicks", type=int, default=15, help="in each visit")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    os.environ[jupyterlite.OWN_PYODIDE] = str(distribution())
    with TemporaryDirectory() as work, chromium() as browser:
        links = {}
        for number, (name, code) in enumerate(PEERS.items()):
            links[name] = Path(work, f"peer{number}"), "lab/index.html?path=empty.ipynb"
            build_peer(links[name][0], code)
        sites.build(Path(work, "site"))
        for game in given.games:
            links[tnb.GAMES[game].title] = Path(work, "site"), f"play/?play={game}"
        visits = {name: [] for name in links}
        for _ in range(given.rounds):  # in turns, as the machine's speed drifts
            for name, link in links.items():
                visits[name].append(visit(browser, *link, given.clicks))
                print(f"{name}: {visits[name][-1][0]:.1f} s", file=sys.stderr)
    rows = {}
    for name, figures in visits.items():
        seconds, fetched, delays = zip(*figures, strict=True)
        rows[name] = median(seconds), median(fetched), median(ms for one in delays for ms in one)
    load, _, click = map(min, zip(*(rows[name] for name in PEERS), strict=True))
    print("| page | first picture, s | ratio | fetched, MB | click, ms | ratio |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, (seconds, fetched, delay) in rows.items():
        print(
            f"| {name} | {seconds:.1f} | {seconds / load:.2f} | {fetched:.1f} "
            f"| {delay:.0f} | {delay / click:.1f} |"
        )


if __name__ == "__main__":
    main()
