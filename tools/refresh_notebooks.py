"""Run notebooks and store their outputs in the form that we commit.

A reader then sees every board as a picture, and nbval has something to compare.
"""

import argparse
import sys
from hashlib import sha256
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> bool:
    """Whether the file changed. If a cell fails, the file stays as it was."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    tidy(notebook)
    after = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def tidy(notebook: nbformat.NotebookNode) -> None:
    """Remove all that belongs to one run or one machine."""
    notebook.nbformat_minor = 5
    notebook.metadata = nbformat.from_dict(METADATA)
    taken: set[str] = set()
    for cell in notebook.cells:
        cell.id = _stable_id(cell, taken)
        taken.add(cell.id)
        for key in ("execution", "trusted", "collapsed", "scrolled"):
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", ()):
            # A stored widget would reopen as "model not found", in place of its picture.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def _stable_id(cell: nbformat.NotebookNode, taken: set[str]) -> str:
    """An id given here survives edits. Any other is replaced by one made from the source."""
    name: str = cell.get("id", "")
    text = cell.source
    while not name.startswith("cell-") or name in taken:
        name = f"cell-{sha256(text.encode()).hexdigest()[:8]}"
        text += "\n"
    return name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="default: all in notebooks/")
    paths = parser.parse_args().paths or sorted(NOTEBOOKS.glob("*.ipynb"))
    if missing := [str(path) for path in paths if not path.is_file()]:
        parser.error(f"there is no notebook {', '.join(missing)}")
    failed = False
    for path in paths:
        try:
            outcome = "refreshed" if refresh(path) else "unchanged"
            print(f"{path.name}: {outcome}, {path.stat().st_size // 1024} KB")
        except CellExecutionError as error:
            print(f"{path.name}: left as it was, because a cell failed.\n{error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
