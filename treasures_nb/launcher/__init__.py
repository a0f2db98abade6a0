"""The `treasures-nb` command."""

import argparse
import json
import shlex
import sys
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from html import escape
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

DEFAULT_FOLDER = "my_treasures"
FIRST_NOTEBOOK = "00_play.ipynb"
LEDGER = ".treasures-nb-copies.json"  # tells an older release's copy from one that a person changed

# Any other flag without "=" may take the next word as its value, as in --port 8899.
_SWITCHES = ("--allow-root", "--app", "--debug", "--no-browser")


def main(argv: Sequence[str] | None = None) -> None:
    folder, as_app, flags = parse(sys.argv[1:] if argv is None else argv)
    if as_app and find_spec("voila") is None:
        sys.exit(
            "treasures-nb --app needs Voilà. Install it with:\n"
            f"  {shlex.quote(sys.executable)} -m pip install voila"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not as_app:
            for name in copy_notebooks(shipped_notebooks(), folder):
                print(f"Kept your {name}. For a fresh copy, rename it and start again.")
    except OSError as error:
        sys.exit(f"treasures-nb cannot use {error.filename or folder}: {error.strerror}.")
    if as_app:
        _run_app(folder, flags)
    else:
        _run_lab(folder, flags)


def parse(argv: Sequence[str]) -> tuple[Path, bool, list[str]]:
    """The folder, whether `--app` was given, and the flags for the server."""
    parser = argparse.ArgumentParser(
        prog="treasures-nb",
        usage="%(prog)s [FOLDER] [--app] [server flags]",
        description="Copy the notebooks to FOLDER, never over a changed one, and open JupyterLab.",
        epilog="Further flags, such as --port 8899 or --no-browser, go to JupyterLab or Voilà.",
    )
    parser.add_argument(
        "folder", nargs="?", default=DEFAULT_FOLDER, metavar="FOLDER", help="default: %(default)s"
    )
    parser.add_argument("--app", action="store_true", help="only the games, with no code in sight")
    ours: list[str] = []
    theirs: list[str] = []
    wants_value = False
    for word in argv:
        is_flag = word.startswith("-")
        is_ours = word in ("-h", "--help", "--app") or not (is_flag or wants_value)
        (ours if is_ours else theirs).append(word)
        wants_value = is_flag and "=" not in word and word not in _SWITCHES
    given = parser.parse_args(ours)
    return Path(given.folder).expanduser().resolve(), given.app, theirs


def shipped_notebooks() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def copy_notebooks(source: Path, folder: Path) -> list[str]:
    """Copy and trust all in `source`, but for files that a person changed. Returns their names."""
    copied, kept = _read_ledger(folder / LEDGER), []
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


def _read_ledger(path: Path) -> dict[str, str]:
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


def _run_lab(folder: Path, flags: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    print(f"Your notebooks are in {folder}", flush=True)
    start = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}"]
    given = {flag.partition("=")[0] for flag in flags}
    LabApp.launch_instance([*(one for one in start if one.partition("=")[0] not in given), *flags])


def _run_app(folder: Path, flags: list[str]) -> None:
    from voila.app import Voila

    class App(Voila):
        def launch_browser(self) -> None:
            # Voilà's own leaves out the token. A private file keeps it off the command line.
            page = Path(self.connection_dir, "open.html")
            url = escape(f"{self.connection_url}?token={self.identity_provider.token}")
            page.write_text(f'<meta http-equiv="refresh" content="0;url={url}">', encoding="utf-8")
            Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()

    code = f"import os\nos.chdir({str(folder)!r})\nimport treasures_nb as tnb\ntnb.play()"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    # Voilà serves pictures beside its notebook without a token, so that folder holds nothing else.
    with TemporaryDirectory() as private:
        path = Path(private, "Treasures.ipynb")
        nbformat.write(notebook, path)
        App.launch_instance([str(path), *flags], ip="127.0.0.1", auto_token=True)


if __name__ == "__main__":
    main()
