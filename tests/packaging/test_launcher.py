"""What `treasures-nb` does before it starts a server."""

import json
import sys
from contextlib import closing
from importlib.metadata import version

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_markdown_cell, new_notebook

from treasures_nb import launcher

WELCOME = f"--LabApp.extra_labextensions_path={launcher.EXTENSIONS}"


@pytest.fixture(autouse=True)
def own_signatures(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))


@pytest.fixture
def source(tmp_path):
    for name in ("a.ipynb", "b.ipynb", ".ipynb_checkpoints/a.ipynb"):
        write(tmp_path / "shipped" / name, name)
    return tmp_path / "shipped"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "mine"


def write(path, words):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_markdown_cell(words)]), path)


def words_in(path):
    return nbformat.read(path, 4).cells[0].source


def is_trusted(path):
    notary = NotebookNotary()
    with closing(notary.store):
        return notary.check_signature(nbformat.read(path, 4))


def test_notebooks_are_copied_and_trusted(source, folder):
    assert launcher.copy_notebooks(source, folder) == []
    assert sorted(path.name for path in folder.rglob("*.ipynb")) == ["a.ipynb", "b.ipynb"]
    assert is_trusted(folder / "a.ipynb")


def test_a_changed_notebook_is_kept_and_not_trusted(source, folder):
    launcher.copy_notebooks(source, folder)
    write(folder / "a.ipynb", "my homework")
    (folder / "b.ipynb").unlink()
    assert launcher.copy_notebooks(source, folder) == ["a.ipynb"]
    assert words_in(folder / "a.ipynb") == "my homework"
    assert not is_trusted(folder / "a.ipynb")
    assert words_in(folder / "b.ipynb") == "b.ipynb"


def test_a_new_release_replaces_only_untouched_copies(source, folder):
    launcher.copy_notebooks(source, folder)
    write(folder / "a.ipynb", "my homework")
    for name in ("a.ipynb", "b.ipynb"):
        write(source / name, "new release")
    assert launcher.copy_notebooks(source, folder) == ["a.ipynb"]
    assert words_in(folder / "a.ipynb") == "my homework"
    assert words_in(folder / "b.ipynb") == "new release"
    assert is_trusted(folder / "b.ipynb")


@pytest.mark.parametrize("ledger", ["", "{", "7", "[1]", "{}"])
def test_without_a_sound_ledger_whatever_differs_is_kept(source, folder, ledger):
    write(folder / "a.ipynb", "was here first")
    (folder / launcher.LEDGER).write_text(ledger)
    assert launcher.copy_notebooks(source, folder) == ["a.ipynb"]
    assert words_in(folder / "a.ipynb") == "was here first"


@pytest.mark.parametrize(
    ("line", "name", "as_app", "flags"),
    [
        ("", launcher.DEFAULT_FOLDER, False, ""),
        ("class --no-browser", "class", False, "--no-browser"),
        ("--no-browser class", "class", False, "--no-browser"),
        ("--port 8899", launcher.DEFAULT_FOLDER, False, "--port 8899"),
        ("--port 8899 class", "class", False, "--port 8899"),
        ("--port=8899 --app class", "class", True, "--port=8899"),
        ("--collaborative class", "class", False, "--collaborative"),
        ("--watch -y class", "class", False, "--watch -y"),
        ("--unheard-of class", "class", False, "--unheard-of"),
        ("--ServerApp.port 8899 class", "class", False, "--ServerApp.port 8899"),
        ("--app --show-margins class", "class", True, "--show-margins"),
        ("--network class --app", "class", True, "--network"),
        ("--app --theme dark class", "class", True, "--theme dark"),
        ("--app --notebook-dir class", "class", True, ""),
        ("--no-browser -- -class", "-class", False, "--no-browser"),
    ],
)
def test_the_folder_is_told_from_the_servers_flags(line, name, as_app, flags):
    folder, *rest = launcher.parse(line.split())
    assert (folder.name, *rest) == (name, as_app, flags.split())


def test_without_voila_the_app_says_what_to_install(folder, monkeypatch):
    monkeypatch.setattr(launcher, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="pip install voila"):
        launcher.main([str(folder), "--app"])
    assert not folder.exists()


@pytest.mark.parametrize(
    ("platform", "python", "lines"),
    [
        ("linux", "/my games/python", ["'/my games/python'"]),
        ("win32", r"C:\games\python.exe", [r"C:\games\python.exe"]),
        ("win32", r"C:\A B\python.exe", [r'"C:\A B\python.exe"', r'& "C:\A B\python.exe"']),
        ("win32", r"C:\A&B\python.exe", [r'"C:\A&B\python.exe"', r'& "C:\A&B\python.exe"']),
    ],
)
def test_the_advice_is_quoted_for_the_users_shell(monkeypatch, platform, python, lines):
    with monkeypatch.context() as patch:
        patch.setattr(launcher, "find_spec", lambda name: None)
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "executable", python)
        with pytest.raises(SystemExit) as caught:
            launcher.main(["--app"])
    commands = [line.strip() for line in str(caught.value).splitlines() if "pip" in line]
    assert commands == [f"{line} -m pip install voila" for line in lines]


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "here"


@pytest.fixture
def launched(monkeypatch):
    """The flags that JupyterLab is started with."""
    flags = []
    monkeypatch.setattr(LabApp, "launch_instance", flags.extend)
    return flags


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("--version", 0, f"treasures-nb {version('treasures-nb')}"),
        ("class --app --version", 0, "treasures-nb 0."),
        ("class --no-browser -h", 0, "usage:"),
        ("--help", 0, "usage:"),
        ("--no-browsr class", 2, "Did you mean '--no-browser'"),
        ("--app --ip 127.0.0.1 class", 2, "no flag '--ip'"),
        ("class --network", 2, "--network goes with --app"),
        ("class --port", 2, "--port needs a value"),
        ("one two", 2, "unrecognized arguments: two"),
        ("class --notebook-dir other", 2, "Give only one"),
        ("--notebook-dir one --ServerApp.root_dir=two", 2, "one folder"),
    ],
)
def test_a_question_or_a_mistake_creates_nothing(here, launched, capsys, line, status, words):
    with pytest.raises(SystemExit) as caught:
        launcher.main(line.split())
    assert caught.value.code == status
    assert words in "".join(capsys.readouterr())
    assert (list(here.iterdir()), launched) == ([], [])


@pytest.mark.parametrize("flag", ["--help-all", "--show-config", "--generate-config"])
def test_a_question_for_the_server_creates_nothing(here, launched, flag):
    launcher.main([flag])
    assert (list(here.iterdir()), launched) == ([], [flag])


@pytest.mark.parametrize(
    "line",
    [
        "--notebook-dir class",
        "--notebook-dir=class",
        "class --notebook-dir ./class",
        "--ServerApp.root_dir class",
        "--ServerApp.notebook_dir=class",
        "--NotebookApp.notebook_dir=class",
    ],
)
def test_jupyters_names_for_its_folder_name_ours(here, launched, line):
    launcher.main(line.split())
    assert list(here.iterdir()) == [here / "class"]
    assert launched == [
        f"--ServerApp.root_dir={here / 'class'}",
        "--LabApp.default_url=/lab/tree/00_play.ipynb",
        WELCOME,
    ]


def test_the_servers_folder_may_lie_above_ours(here, launched):
    launcher.main(["Class 4b", "--notebook-dir", "."])
    assert (here / "Class 4b/00_play.ipynb").exists()
    assert launched == [
        "--LabApp.default_url=/lab/tree/Class%204b/00_play.ipynb",
        WELCOME,
        f"--ServerApp.root_dir={here}",
    ]


@pytest.mark.parametrize("flags", ["--LabApp.default_url /lab", "--ServerApp.default_url=/lab"])
def test_a_first_page_of_ones_own_replaces_ours(here, launched, flags):
    launcher.main(["class", *flags.split()])
    assert launched == [f"--ServerApp.root_dir={here / 'class'}", WELCOME, *flags.split()]


def test_the_cell_that_runs_by_itself_is_the_first_notebooks_first():
    notebook = nbformat.read(launcher.shipped_notebooks() / launcher.FIRST_NOTEBOOK, 4)
    first = next(cell.source for cell in notebook.cells if cell.cell_type == "code")
    script = launcher.EXTENSIONS / "treasures-nb/static/welcome.js"
    assert f"const START = {json.dumps(first)};" in script.read_text(encoding="utf-8")


def test_a_folder_that_cannot_be_made_is_named(folder):
    folder.write_text("a file")
    with pytest.raises(SystemExit, match=r"cannot use .*mine"):
        launcher.main([str(folder)])
