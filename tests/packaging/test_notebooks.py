"""Notebooks are committed as `make notebooks` leaves them."""

import copy
import re
from pathlib import Path

import nbformat
import pytest
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.refresh_notebooks import NOTEBOOKS, WIDGET_VIEW, refresh, tidy

MOST_BYTES = 600 * 1024
ADVICE = "run `make notebooks`"

every_notebook = pytest.mark.parametrize(
    "path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem
)


@every_notebook
def test_it_was_run_from_top_to_bottom(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1)), ADVICE
    outputs = [output for cell in cells for output in cell.outputs]
    assert outputs, ADVICE
    assert not [output.text for output in outputs if output.get("name") == "stderr"]


@every_notebook
def test_it_holds_nothing_of_one_run_or_one_machine(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    tidied = copy.deepcopy(notebook)
    tidy(tidied)
    assert tidied == notebook, ADVICE
    text = path.read_text(encoding="utf-8")
    assert "application/vnd.jupyter.widget" not in text
    assert " at 0x" not in text


@every_notebook
def test_its_links_work_in_a_folder_of_notebooks_alone(path):
    cells = nbformat.read(path, 4).cells
    text = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    links = set(re.findall(r"\]\((?!https?:)([^)#]+)", text))
    assert links <= {notebook.name for notebook in NOTEBOOKS.glob("*.ipynb")}


@every_notebook
def test_it_is_small_enough_to_review(path):
    assert path.stat().st_size <= MOST_BYTES


def written(folder: Path, *cells) -> Path:
    nbformat.write(new_notebook(cells=list(cells)), folder / "sample.ipynb")
    return folder / "sample.ipynb"


def test_ids_are_unique_and_survive_an_edit():
    notebook = new_notebook(cells=[new_markdown_cell("same") for _ in range(3)])
    tidy(notebook)
    ids = [cell.id for cell in notebook.cells]
    notebook.cells[0].source = "edited"
    tidy(notebook)
    assert [cell.id for cell in notebook.cells] == ids
    assert len(set(ids)) == 3


@pytest.mark.slow
def test_refreshing_stores_a_widget_as_its_picture_and_twice_changes_nothing(tmp_path):
    code = """
import ipywidgets
class Board(ipywidgets.Box):
    def _repr_mimebundle_(self, **options):
        return super()._repr_mimebundle_(**options) | {"image/svg+xml": "<svg/>"}
Board()
"""
    path = written(tmp_path, new_code_cell(code))
    assert refresh(path)
    notebook = nbformat.read(path, 4)
    assert notebook.cells[0].outputs[0].data == {"image/svg+xml": "<svg/>", "text/plain": "Board()"}
    assert WIDGET_VIEW not in path.read_text()
    assert "widgets" not in notebook.metadata
    assert not refresh(path)


@pytest.mark.slow
def test_a_failing_cell_leaves_the_file_as_it_was(tmp_path):
    path = written(tmp_path, new_code_cell("print(1)"), new_code_cell("assert 1 == 2"))
    before = path.read_bytes()
    with pytest.raises(CellExecutionError):
        refresh(path)
    assert path.read_bytes() == before
