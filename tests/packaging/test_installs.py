"""`treasures-nb` works however it was installed, away from the checkout."""

import json
import os
import re
import shutil
import site
import socket
import subprocess
import sys
import time
import venv
import zipfile
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

import treasures_nb as tnb

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="uses bin/ paths")]

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=clean_env(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clean_env(**more):
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | more


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of the working tree, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("treasures_nb", "notebooks"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Test")
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    """Built by way of the source distribution, which so is tested too."""
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, checkout)
    return next(dist.glob("*.whl"))


def installed(folder, *what):
    """The bin/ of a new environment that holds our package alone, and borrows the libraries."""
    venv.create(folder, symlinks=True)
    libraries = next(folder.glob("lib/*/site-packages")) / "zz_borrowed.pth"
    libraries.write_text("\n".join(site.getsitepackages()))
    options = ("--no-deps", "--no-build-isolation", "--no-compile", "--ignore-installed")
    run(folder / "bin/python", "-m", "pip", "install", "--no-index", *options, *what)
    return folder / "bin"


@contextmanager
def serving(command, home, *arguments):
    """The server's address and token, as it prints them."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    env = clean_env(
        JUPYTER_DATA_DIR=str(home / "data"),
        JUPYTER_CONFIG_DIR=str(home / "config"),
        JUPYTER_PATH=str(Path(sys.prefix, "share/jupyter")),
        JUPYTERLAB_DIR=str(Path(sys.prefix, "share/jupyter/lab")),
    )
    log = home / "server.log"
    with log.open("w") as stream:
        line = [command, *arguments, "--no-browser", f"--port={port}"]
        server = subprocess.Popen(line, cwd=home, env=env, stdout=stream, stderr=stream)
    try:
        for _ in range(1200):
            found = re.search(r"(http://127.0.0.1:\d+)\S*\?token=(\w+)", log.read_text())
            if found and is_listening(port):  # the address is printed a moment too soon
                break
            assert server.poll() is None, log.read_text()
            time.sleep(0.1)
        assert found, log.read_text()
        yield found.groups()
    finally:
        server.terminate()
        server.wait(60)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def get(url):
    return build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar())).open(url, timeout=120)


def test_the_wheel_carries_packs_scripts_styles_and_notebooks(checkout, wheel):
    carried = set(zipfile.ZipFile(wheel).namelist())
    tracked = run("git", "ls-files", "treasures_nb", "notebooks", cwd=checkout).splitlines()
    wanted = {re.sub("^notebooks/", "treasures_nb/notebooks/", name) for name in tracked}
    assert {name for name in carried if ".dist-info/" not in name} == wanted
    assert {".ipynb", ".js", ".toml", ".typed"} <= {Path(name).suffix for name in carried}


@pytest.mark.parametrize("way", ["wheel", "git", "editable"])
def test_the_command_opens_jupyterlab_on_a_trusted_first_notebook(way, checkout, wheel, tmp_path):
    what = {"wheel": [wheel], "git": [f"git+{checkout.as_uri()}"], "editable": ["-e", checkout]}
    programs = installed(tmp_path / "env", *what[way])
    code = "import treasures_nb as t; print(t.__file__, *(g().name for g in t.GAMES.values()))"
    origin, *games = run(programs / "python", "-c", code, cwd=tmp_path).rsplit(None, len(tnb.GAMES))
    assert Path(origin).is_relative_to(checkout if way == "editable" else tmp_path)
    assert games == list(tnb.GAMES)

    with serving(programs / "treasures-nb", tmp_path, "Class 4b", "--allow-root") as (url, token):
        assert "/lab/tree/00_play.ipynb" in get(f"{url}/?token={token}").url
        with pytest.raises(HTTPError, match="403"):
            get(f"{url}/api/contents")
        first = json.load(get(f"{url}/api/contents/00_play.ipynb?token={token}"))["content"]
    assert {cell["metadata"]["trusted"] for cell in first["cells"] if "outputs" in cell} == {True}
    copies = {path.name for path in (tmp_path / "Class 4b").glob("*.ipynb")}
    assert copies == {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}


def test_the_app_shows_the_start_screen_to_the_token_alone(wheel, tmp_path):
    programs = installed(tmp_path / "env", wheel)
    with serving(programs / "treasures-nb", tmp_path, "--app") as (url, token):
        assert "/login" in get(url).url
        page = get(f"{url}/?token={token}").read().decode()
    assert "application/vnd.jupyter.widget-view+json" in page
    assert "os.chdir" not in page
