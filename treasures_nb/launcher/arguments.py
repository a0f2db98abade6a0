"""The command line: our own words, and the flags that go on to the server."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path
from typing import Any

from treasures_nb.core.errors import unknown

DEFAULT_FOLDER = "my_treasures"
ROOT_FLAG = "--ServerApp.root_dir"
# The server answers these, and does not start.
REPORTS = frozenset({"--generate-config", "--help-all", "--show-config", "--show-config-json"})

_ANSWERED_BY_US = ("-h", "--help", "--version")
_OURS = (*_ANSWERED_BY_US, "--app", "--network")
_NAMES_OF_THE_ROOT = (
    ROOT_FLAG,
    "--notebook-dir",
    "--ServerApp.notebook_dir",
    "--LabApp.notebook_dir",
    "--NotebookApp.notebook_dir",
    "--Voila.root_dir",
)


def server_type(as_app: bool) -> Any:
    """Voilà or JupyterLab. Imported late, as the first is an extra and both are slow to load."""
    if as_app:
        from treasures_nb.launcher.app.server import App

        return App
    from jupyterlab.labapp import LabApp

    return LabApp


def parse(argv: Sequence[str]) -> tuple[Path, bool, list[str]]:
    """The folder, whether `--app` was given, and the flags for the server."""
    parser = _parser()
    ours, theirs, roots = [], [], set()
    for word, *values in _with_values(argv):
        name, _, value = word.partition("=")
        if name in _NAMES_OF_THE_ROOT:
            roots.add(_folder(values[0] if values else value))
        elif word in _OURS or word == "--" or not word.startswith("-"):
            ours += [word, *values]
        else:
            theirs += [word, *values]
    given = parser.parse_args(ours)
    if given.network:
        if not given.app:
            parser.error("--network goes with --app")
        theirs.insert(0, "--network")
    if len(roots) > 1:
        parser.error(f"the server has one folder, not {' and '.join(sorted(map(str, roots)))}")
    root = roots.pop() if roots else None
    folder = _folder(given.folder or root or DEFAULT_FOLDER)
    if root and root != folder:
        if not folder.is_relative_to(root):
            parser.error(f"the server could not show {folder} from {root}. Give only one of them")
        if not given.app:
            theirs.append(f"{ROOT_FLAG}={root}")
    return folder, given.app, theirs


def asks_for_site(argv: Sequence[str]) -> bool:
    ours = takewhile(lambda word: word != "--", argv)
    return any(word.partition("=")[0] == "--site" for word in ours)


def parse_site(argv: Sequence[str]) -> tuple[Path | None, Path]:
    """The folder to publish, which is never a default one, and the folder for the site."""
    parser = _parser()
    given, flags = parser.parse_known_args(argv)
    flags += [word for word in argv if word in _OURS]
    if flags:
        parser.error(f"--site takes only FOLDER and OUT, not {' '.join(flags)}")
    if not given.site:
        parser.error("--site needs a folder to build the site in")
    return _folder(given.folder) if given.folder else None, _folder(given.site)


def check_flags(argv: Sequence[str]) -> None:
    """Exit at a flag that nobody knows: the next word could be its value, or the folder."""
    for word, *_ in _with_values(argv):
        if word in _ANSWERED_BY_US:
            _parser().parse_args([word])
        if not word.startswith("-") or word in ("--", *_OURS) or "=" in word:
            continue
        switches = _spelled(server_type("--app" in argv).flags)
        known = {*_OURS, *switches, *_valued_flags("--app" in argv), "--help-all", "--site"}
        if word not in known and "." not in word:
            _parser().error(unknown("flag", word, sorted(known)))


def _with_values(argv: Sequence[str]) -> list[list[str]]:
    """Each word in a list of its own, and with it its value, as in --port 8899."""
    groups: list[list[str]] = []
    words = list(argv)
    while words:
        word = words.pop(0)
        if word == "--":
            return [*groups, [word, *words]]
        groups.append([word])
        if _takes_a_value(word, as_app="--app" in argv):
            if words and not words[0].startswith("--"):
                groups[-1].append(words.pop(0))
            elif word != "--token":  # which Voilà takes with a value or without
                _parser().error(f"{word} needs a value")
    return groups


def _takes_a_value(word: str, *, as_app: bool) -> bool:
    if not word.startswith("-") or word in _OURS or "=" in word:
        return False
    return "." in word or word in _valued_flags(as_app)  # a dot, as in --ServerApp.port


def _valued_flags(as_app: bool) -> set[str]:
    valued = _spelled(server_type(as_app).aliases) | {"--notebook-dir"}
    return valued - {"--watch"}  # JupyterLab lists this switch among them too


def _spelled(table: dict[str, Any]) -> set[str]:
    return {f"--{name}" for name in table} | {f"-{name}" for name in table if len(name) == 1}


def _folder(path: str | Path) -> Path:
    return Path(path).expanduser().resolve()


class _PrintVersion(argparse.Action):
    """Looks it up only when asked, so that a clone runs without being installed."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print(parser.prog, version(parser.prog))
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="treasures-nb",
        usage="%(prog)s [FOLDER] [--app [--network]] [server flags]\n"
        "       %(prog)s [FOLDER] --site OUT",
        description="Copy the notebooks to FOLDER, never over a changed one, and open JupyterLab.",
        epilog="Further flags, such as --port 8899 or --no-browser, go to JupyterLab or Voilà. "
        "--help-all lists them.",
    )
    parser.add_argument("folder", nargs="?", metavar="FOLDER", help=f"default: {DEFAULT_FOLDER}")
    parser.add_argument("--app", action="store_true", help="only the games, with no code in sight")
    parser.add_argument("--site", metavar="OUT", help="build a static site, with FOLDER's files")
    parser.add_argument(
        "--network", action="store_true", help="let other devices on your network reach the app"
    )
    parser.add_argument(
        "--version", action=_PrintVersion, nargs=0, help="show the version and exit"
    )
    return parser
