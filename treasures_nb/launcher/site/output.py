"""The folder that a site goes in. It holds the old site or the new one, and never half of one."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

from pydantic import BaseModel, ValidationError

from treasures_nb.core.errors import UsageError

MANIFEST = ".treasures-nb-site.json"


class _Manifest(BaseModel):
    format: Literal["treasures_nb site"]
    format_version: Literal[1]
    files: set[str]  # that the build wrote. Any other is somebody's own, such as CNAME or .git


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """A path to build in, which takes the place of `out` if all goes well."""
    built_before = _built_in(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    work = Path(mkdtemp(prefix=f".{out.name}-", dir=out.parent))  # a rename stays on one disk
    new, old = work / "new", work / "old"
    try:
        yield new
        manifest = {"format": "treasures_nb site", "format_version": 1, "files": _files(new)}
        (new / MANIFEST).write_text(json.dumps(manifest, indent=0), encoding="utf-8")
        if out.exists():
            _carry_over(out, new, built_before)
            out.rename(old)
        new.rename(out)
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        shutil.rmtree(work, ignore_errors=True)


def _built_in(out: Path) -> set[str]:
    """What an earlier build wrote in `out`. Raises UsageError if no site may go there."""
    if Path.cwd().resolve().is_relative_to(out):
        raise UsageError(f"The site cannot go in {out}, as you are in it. Name a new folder.")
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return set()
    try:
        return _Manifest.model_validate_json((out / MANIFEST).read_bytes()).files | {MANIFEST}
    except (FileNotFoundError, NotADirectoryError, ValidationError):
        raise UsageError(
            f"{out} is not a site that this command made, so it is left alone. Name a new folder."
        ) from None


def _carry_over(out: Path, new: Path, built: set[str]) -> None:
    for name in sorted(set(_files(out)) - built):
        if (new / name).exists():
            raise UsageError(f"The site would overwrite your own {out / name}. Move that first.")
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(out / name, new / name, follow_symlinks=False)
    for folder in out.glob(".*/**/"):  # git needs its empty folders too
        if not folder.is_symlink():
            (new / folder.relative_to(out)).mkdir(parents=True, exist_ok=True)


def _files(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in found)
