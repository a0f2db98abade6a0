"""A Pyodide distribution for tests, put together from npm's runtime and from wheels.

    python tools/offline_pyodide.py    # prints its path, for JUPYTERLITE_PYODIDE_URL

It has the versions of the real one, where there is such a wheel. It lacks pandas and matplotlib,
and its Pillow is an empty stand-in, which ipycanvas imports and a board never calls.
"""

import json
import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.utils import canonicalize_name

WANTED = (
    *("micropip", "ipython", "jedi", "numpy", "pillow", "pydantic"),
    *("charset-normalizer", "cloudpickle", "fonttools", "joblib", "tomli", "tqdm"),
)
# The real versions have no wheel for Pyodide outside its own distribution.
OTHER_VERSIONS = {"numpy": "", "pydantic": "==2.14.4", "pydantic-core": "==2.50.5"}
OTHER_VERSIONS |= {"typing-extensions": "", "typing-inspection": ""}
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def distribution():
    """The path of its archive, which is made once for each version of this file."""
    key = sha256(Path(__file__).read_bytes()).hexdigest()[:8]
    archive = Path(gettempdir(), "treasures-nb-pyodide", f"pyodide-{PYODIDE_VERSION}-{key}.tar.bz2")
    if not archive.exists():
        archive.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=archive.parent) as work:
            folder = Path(work, "pyodide")
            _fill(folder)
            with tarfile.open(Path(work, archive.name), "w:bz2", compresslevel=1) as packed:
                packed.add(folder, folder.name)
            Path(work, archive.name).replace(archive)
    return archive


def _fill(folder):
    folder.mkdir()
    _run(shutil.which("npm") or "npm", "pack", f"pyodide@{PYODIDE_VERSION}", cwd=folder.parent)
    with tarfile.open(folder.with_name(f"pyodide-{PYODIDE_VERSION}.tgz")) as runtime:
        for name in RUNTIME:
            (folder / name).write_bytes(runtime.extractfile(f"package/{name}").read())
        lock = json.load(runtime.extractfile("package/pyodide-lock.json"))
    packages = _with_dependencies(WANTED, lock["packages"])
    _run(
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--pre", "--only-binary=:all:"),
        f"--python-version={PYODIDE_PYTHON_VERSION}",
        f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32",
        *(
            name + OTHER_VERSIONS.get(name, f"=={entry['version']}")
            for name, entry in packages.items()
            if name != "pillow"
        ),
        cwd=folder,
    )
    _write_empty_pillow(folder, packages["pillow"]["version"])
    for wheel in folder.glob("*.whl"):
        name, version, *_ = wheel.name.split("-")
        packages[canonicalize_name(name)].update(
            file_name=wheel.name, version=version, sha256=sha256(wheel.read_bytes()).hexdigest()
        )
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": packages}))


def _with_dependencies(names, known):
    found = {}
    for name in map(canonicalize_name, names):
        found |= {name: known[name]} | _with_dependencies(known[name]["depends"], known)
    return found


def _write_empty_pillow(folder, version):
    with ZipFile(folder / f"pillow-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("PIL/__init__.py", "")
        wheel.writestr("PIL/Image.py", "")
        metadata = f"Metadata-Version: 2.1\nName: pillow\nVersion: {version}\n"
        wheel.writestr(f"pillow-{version}.dist-info/METADATA", metadata)


def _run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    print(distribution())
