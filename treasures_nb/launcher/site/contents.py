"""Which files a site publishes: our notebooks, and the teacher's with their packs and data."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat
from charset_normalizer import from_bytes

from treasures_nb.core.errors import UsageError
from treasures_nb.core.match import saves
from treasures_nb.launcher.copies import LEDGER, read_ledger, shipped_notebooks
from treasures_nb.launcher.site.output import MANIFEST

MOST_MEGABYTES = 25  # of one file; static hosts refuse larger ones
_TEXTS = {".csv", ".json", ".md", ".py", ".toml", ".tsv", ".txt"}
_KINDS = {".ipynb", *_TEXTS, ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_OUR_FORMAT = re.compile(r'"format"\s*:\s*"(treasures_nb [^"]*)"')
_KEPT_GAME = re.compile(r"(game|practice)-[0-9a-f]{12}\.json")
_OLD_PROGRESS = re.compile(r'"misses"\s*:\s*\d+\s*,\s*"hinted"')  # format 1 names no format
_SUMMARY = re.compile(r": \d+ of \d+ \w+ done, \d+ \w+ \d{4}")  # as a pupil pastes it
_HAND_INS = re.compile(r"hand(ed)?[ _-]?ins?", re.IGNORECASE)
_PUPIL_COLUMN = re.compile(r'(^|[,;\t])\s*"?pupil"?\s*([,;\t]|$)', re.IGNORECASE)


@dataclass
class Contents:
    files: dict[str, bytes] = field(default_factory=dict)  # by their paths in the site
    own: list[str] = field(default_factory=list)  # those that are the teacher's
    left_out: dict[str, str] = field(default_factory=dict)  # and why

    def report(self) -> str:
        lines = ["Published, for anyone with the link to read:"]
        for name in sorted(self.files):
            whose = "yours, without its outputs" if is_notebook(name) else "yours"
            lines.append(f"  {name} ({whose})" if name in self.own else f"  {name}")
        if self.left_out:
            lines += ["Left out:", *(f"  {name} ({why})" for name, why in self.left_out.items())]
        return "\n".join(lines)


def choose(folder: Path | None, out: Path) -> Contents:
    """Raises UsageError for a notebook that cannot be read."""
    chosen = Contents()
    ours = {path.name: _read(path) for path in sorted(shipped_notebooks().glob("*.ipynb"))}
    for name, notebook in ours.items():
        chosen.files[name] = _with_pictures(notebook)
    if folder is None:
        return chosen
    copied = read_ledger(folder / LEDGER)
    for path, why_not in _walk(folder, out):
        name = path.relative_to(folder).as_posix()
        if why_not:
            chosen.left_out[name] = why_not
            continue
        content = path.read_bytes()
        if sha256(content).hexdigest() == copied.get(name):
            continue  # our own, from this release or an earlier one
        if is_notebook(name):
            notebook = _read(path)
            if name in ours and _sources(notebook) == _sources(ours[name]):
                continue
            content = _without_outputs(notebook)
        chosen.files[name] = content
        chosen.own.append(name)
    return chosen


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def _walk(folder: Path, out: Path) -> Iterator[tuple[Path, str]]:
    """Each visible file, and each folder that is not entered, with the reason to leave it out."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__":
            continue
        if path.is_symlink():
            yield path, "a link"
        elif not path.is_dir():
            yield path, _why_not(path)
        elif path == out or (path / MANIFEST).exists():
            yield path, "a site"
        elif _HAND_INS.fullmatch(path.name):
            yield path, "pupils' work"
        elif (path / "pyvenv.cfg").exists() or (path / "conda-meta").exists():
            yield path, "a Python environment"
        else:
            yield from _walk(path, out)


def _why_not(path: Path) -> str:
    kind = path.suffix.lower()
    if kind not in _KINDS or not path.is_file():
        return "not a notebook, a pack, code, data or a picture"
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        return f"over {MOST_MEGABYTES} MB"
    if kind not in _TEXTS - {".py"}:
        return ""
    text = _decoded(path.read_bytes())
    is_record = set(_OUR_FORMAT.findall(text)) - {saves.FORMAT} or _OLD_PROGRESS.search(text)
    if is_record or _SUMMARY.search(text):
        return "a pupil's work"
    if _KEPT_GAME.fullmatch(path.name):
        return "a kept game"
    if kind in (".csv", ".tsv") and _PUPIL_COLUMN.search(text.partition("\n")[0].rstrip()):
        return "a table of pupils"
    return ""


def _decoded(content: bytes) -> str:
    """A hand-in stays one when an editor or a mail program has changed its encoding."""
    if b"\0" in content:
        return str(from_bytes(content).best() or "")
    return content.decode("utf-8-sig", errors="replace")


def _read(path: Path) -> Any:
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        _sources(notebook)
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise UsageError(f"{path} is not a notebook that can be read. Mend or move it.") from None
    return notebook


def _sources(notebook: Any) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.source.strip()]


def _with_pictures(notebook: Any) -> bytes:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.metadata.trusted = True  # or JupyterLab shows no stored SVG
    return _for_the_browser(notebook)


def _without_outputs(notebook: Any) -> bytes:
    """They may hold a class's marks, a hand of cards or the answers."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    return _for_the_browser(notebook)


def _for_the_browser(notebook: Any) -> bytes:
    notebook.metadata.kernelspec = _KERNEL
    return json.dumps(notebook, indent=1).encode()
