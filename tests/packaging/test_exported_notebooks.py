"""A notebook that leaves Jupyter shows each board's picture, and no secret."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import treasures_nb as tnb

CELLS = [
    "import ipywidgets, treasures_nb as tnb\nfrom treasures_nb import testing\ntnb.play()",
    "tnb.learn('keepsakes')",
    "w = tnb.play('nobeard', seats=['Ann', 'Bo'], seed=2)\n"
    "testing.click(w, *testing.targets(w))  # lifts the cover\nw",
    "tnb.explore(w.match)",
    "ipywidgets.VBox([tnb.play('treasure_quest', seats=['Cy', 'Di'], seed=1)])",
]


@pytest.mark.slow
def test_nbconvert_keeps_every_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(tnb.__file__).parents[1]))
    cells = [*map(nbformat.v4.new_code_cell, CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "boards.ipynb")
    nbconvert = [sys.executable, "-m", "nbconvert", "boards.ipynb"]
    subprocess.run([*nbconvert, "--execute", "--inplace"], check=True)
    subprocess.run([*nbconvert, "--to", "html"], check=True)

    notebook = nbformat.read("boards.ipynb", as_version=4)
    for cell in notebook.cells[:4]:
        assert set(cell.outputs[-1].data) == {"image/svg+xml", "text/plain"}
    page = Path("boards.html").read_text(encoding="utf-8")
    assert page.count("data:image/svg+xml;base64,PHN2ZyB4bWxucz0") >= 4
    # A board inside a box of the user's own is in the widgets' state.
    assert "Cy, " in str(notebook.metadata.widgets)

    match = tnb.Match(tnb.Nobeard(), 2, seats=["Ann", "Bo"])
    own, public = (match.state.view(seat).text(match.names) for seat in (0, None))
    secrets = [line for line in own.splitlines() if line not in public]
    secrets += {event.text for event in match.log(0)} - {event.text for event in match.log(None)}
    assert secrets
    assert [secret for secret in secrets if secret in str(notebook)] == []
