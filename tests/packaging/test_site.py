"""What `treasures-nb --site` publishes, and what it leaves alone. tests/browser visits a site."""

import json
import zipfile
from importlib.metadata import version
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

import treasures_nb as tnb
from treasures_nb import launcher
from treasures_nb.core.record.hand_in import read_hand_in
from treasures_nb.launcher.site import contents, jupyterlite, pages, wheels

RELEASED = Path(__file__).parents[1] / "released/fixtures"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """With one small notebook as ours, and JupyterLite's slow build replaced by its copying."""

    def copy(site, files):
        for name, content in files.items():
            put(site / "files" / name, content)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(jupyterlite, "build", copy)
    monkeypatch.setattr(pages, "write", lambda *_: None)
    monkeypatch.setattr(contents, "shipped_notebooks", lambda: tmp_path / "shipped")
    put("shipped/ours.ipynb", notebook("tnb.play()", "a picture"))
    Path("class").mkdir()


def put(path, content="x"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content.encode() if isinstance(content, str) else content)


def notebook(code, printed):
    cell = new_code_cell(code, outputs=[new_output("stream", text=printed)])
    return nbformat.writes(new_notebook(cells=[cell]))


def within(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def published(out="out"):
    launcher.main(["class", "--site", out])
    return within(f"{out}/files")


def refusal(*words):
    with pytest.raises(SystemExit) as ended:
        launcher.main(words)
    return str(ended.value.code)


def test_a_teachers_notebooks_packs_and_data_are_published_and_listed(capsys):
    put("class/week 1/één.ipynb", b"\xef\xbb\xbf" + notebook("1 + 1", "").encode())
    put("class/rolls.CSV", "game,roll\n1,7\n")
    tnb.copy_pack("nobeard", "class/map.toml")
    tnb.Match(tnb.Nobeard(2), 1).save("class/puzzle.json")
    names = {"week 1/één.ipynb", "rolls.CSV", "map.toml", "puzzle.json", "ours.ipynb"}
    assert set(published()) == names
    listed = capsys.readouterr().out
    assert all(f"  {name}" in listed for name in names)


def test_no_folder_is_published_unless_it_is_named():
    put(f"{launcher.DEFAULT_FOLDER}/mine.py")
    launcher.main(["--site=out"])
    assert set(within("out/files")) == {"ours.ipynb"}


def test_nothing_of_a_pupils_is_published(capsys):
    hand_in = next((RELEASED / "hand_ins_format_1").rglob("*.json"))
    for fixtures in ("kept_by_0.1.0", "progress_format_2", "hand_ins_format_1"):
        for path in (RELEASED / fixtures).rglob("*.json"):
            put(f"class/{fixtures}/{path.name}", path.read_bytes())
    put("class/from notepad.txt", hand_in.read_text().encode("utf-16"))
    put("class/pasted.md", read_hand_in(hand_in).text())
    put("class/marks.csv", '\ufeff"pupil";"game"\r\n"Ann";"nobeard"\r\n')
    put("class/Hand-ins/ann.ipynb", notebook("1", ""))
    for name in (".treasures_nb/a.json", ".secret.txt", "marks.xlsx", "env/pyvenv.cfg", "env/a.py"):
        put(f"class/{name}")
    put("private.txt")
    Path("class/link.txt").symlink_to(Path("private.txt").resolve())
    assert set(published()) == {"ours.ipynb"}
    assert "marks.csv (a table of pupils)" in capsys.readouterr().out


def test_a_teachers_outputs_are_dropped_and_our_pictures_stay():
    put("class/marks.ipynb", notebook("tnb.collect('handins')", "Ann needed help"))
    put("class/ours.ipynb", notebook("tnb.play()", "Bo's game"))
    files = published()
    assert b"tnb.collect" in files["marks.ipynb"]
    assert b"Ann" not in files["marks.ipynb"]
    (cell,) = json.loads(files["ours.ipynb"])["cells"]
    assert (cell["outputs"][0]["text"], cell["metadata"]) == ("a picture", {"trusted": True})
    put("class/ours.ipynb", notebook("tnb.play('nobeard')", ""))
    assert b"nobeard" in published()["ours.ipynb"]


def test_a_site_inside_the_folder_is_not_published_by_the_next():
    first = published("class/site")
    assert published("class/site") == published("class/other") == first


def test_a_rebuild_drops_what_is_gone_and_keeps_what_a_person_added():
    put("class/old.py")
    published()
    Path("class/old.py").unlink()
    put("out/CNAME", "example.org")
    put("out/.git/HEAD")
    Path("out/.git/refs").mkdir()
    for _ in range(2):
        assert set(published()) == {"ours.ipynb"}
        assert within("out")["CNAME"] == b"example.org"
        assert sorted(path.name for path in Path("out/.git").iterdir()) == ["HEAD", "refs"]
    put("out/files/new.py", "added in the site")
    put("class/new.py")
    assert "would overwrite your own" in refusal("class", "--site", "out")
    assert within("out")["files/new.py"] == b"added in the site"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("class --site mine", "not a site that this command made"),
        ("class --site mine/index.html", "not a site that this command made"),
        ("class --site class", "your notebooks are there"),
        ("--site .", "you are in it"),
        ("clas --site out", "no folder"),
        ("broken --site out", "a.ipynb is not a notebook"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(words, cause):
    put("mine/index.html")
    put("broken/a.ipynb", "[1, 2")
    before = within(".")
    assert cause in refusal(*words.split())
    assert within(".") == before


@pytest.mark.parametrize("words", ["--site", "--site=", "--site out --app", "--site out --port=1"])
def test_a_wrong_command_line_is_refused(words, capsys):
    assert refusal(*words.split()) == "2"
    assert "--site" in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_build_leaves_the_site_whole(monkeypatch, failure):
    def fail(*_):
        raise failure

    published()
    put("class/new.py")
    before = within("."), sorted(Path().iterdir())
    monkeypatch.setattr(pages, "write", fail)
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        published()
    assert (within("."), sorted(Path().iterdir())) == before


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(launcher, "find_spec", lambda name: None)
    assert "pip install" in refusal("--site", "out")


def test_the_wheels_are_the_installed_versions_in_pure_python(tmp_path):
    wheel = wheels.write_wheel("psygnal", tmp_path)
    assert wheel.name == f"psygnal-{version('psygnal')}-py3-none-any.whl"
    names = zipfile.ZipFile(wheel).namelist()
    assert "psygnal/_signal.py" in names
    assert any("LICENSE" in name for name in names)
    assert [name for name in names if name.endswith((".so", ".pyd", ".pyc"))] == []
