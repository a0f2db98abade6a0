"""The whole build, and what it tells the person who asked for it."""

from pathlib import Path

from treasures_nb.core.errors import UsageError
from treasures_nb.launcher.site import contents, jupyterlite, pages
from treasures_nb.launcher.site.output import replacing


def build_site(folder: Path | None, out: Path) -> None:
    """Raises UsageError or OSError, and `out` is then as it was."""
    if folder and not folder.is_dir():
        raise UsageError(f"There is no folder {folder}.")
    if folder and folder.is_relative_to(out):
        raise UsageError(f"The site cannot go in {out}, as your notebooks are there.")
    with replacing(out) as site:
        chosen = contents.choose(folder, out)
        print(chosen.report(), "Building the site...", sep="\n", flush=True)
        jupyterlite.build(site, chosen.files)
        pages.write(site, chosen)
    print(f"The site is in {out}. Put that folder on any static host with https.")
