"""The user's own copies of the notebooks."""

import json
from collections.abc import Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

LEDGER = ".treasures-nb-copies.json"  # tells an older release's copy from one that a person changed


def shipped_notebooks() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def copy_notebooks(source: Path, folder: Path) -> list[str]:
    """Copy and trust all in `source`, but for files that a person changed. Returns their names."""
    copied, kept = read_ledger(folder / LEDGER), []
    for original in _visible_files(source):
        name = original.relative_to(source).as_posix()
        copy, content = folder / name, original.read_bytes()
        present = copy.read_bytes() if copy.exists() else None
        if present != content:
            if present is not None and sha256(present).hexdigest() != copied.get(name):
                kept.append(name)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        copied[name] = sha256(content).hexdigest()
        if original.suffix == ".ipynb":
            _trust(content)
    if folder != source:
        (folder / LEDGER).write_text(json.dumps(copied, indent=1), encoding="utf-8")
    return kept


def _visible_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith((".", "__")):
            yield from _visible_files(path) if path.is_dir() else [path]


def read_ledger(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _trust(notebook: bytes) -> None:
    """JupyterLab shows stored pictures only in a trusted notebook."""
    signatures = Path(jupyter_data_dir())
    signatures.mkdir(mode=0o700, parents=True, exist_ok=True)  # Jupyter may never have run
    notary = NotebookNotary(data_dir=str(signatures))
    with closing(notary.store):
        notary.sign(nbformat.reads(notebook.decode(), as_version=nbformat.NO_CONVERT))
