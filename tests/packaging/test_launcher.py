"""What `treasures-nb` does before it starts a server."""

from contextlib import closing

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_markdown_cell, new_notebook

from treasures_nb import launcher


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


def test_a_folder_that_cannot_be_made_is_named(folder):
    folder.write_text("a file")
    with pytest.raises(SystemExit, match=r"cannot use .*mine"):
        launcher.main([str(folder)])
