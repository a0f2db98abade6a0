"""Keeping the slips of one bot from the others in its process. Malice is not kept out."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import IO

from treasures_nb.study.parcel import own_modules

# Put back after each call, against slips such as `random.seed = 1`.
_SHARED = ("builtins", "math", "random", "time", "treasures_nb")


class House:
    """The process as it was before any bot ran."""

    def __init__(self) -> None:
        self.folder = Path.cwd()
        self.path = list(sys.path)
        self.own_modules = own_modules()
        self._depth = sys.getrecursionlimit()
        self._contents = [(vars(one), dict(vars(one))) for one in map(import_module, _SHARED)]
        self._streams = [self._nowhere(mode) for mode in "rww"]

    def tidy(self) -> None:
        for namespace, contents in self._contents:
            namespace.update(contents)
        sys.setrecursionlimit(self._depth)
        if any(stream.closed for stream in self._streams):
            self._streams = [self._nowhere(mode) for mode in "rww"]
        sys.stdin, sys.stdout, sys.stderr = self._streams

    @staticmethod
    def _nowhere(mode: str) -> IO[str]:
        return Path(os.devnull).open(mode, encoding="utf-8", errors="replace")


class Room:
    """Inside, a bot has its own folder and its own modules, whatever the others call theirs."""

    def __init__(self, house: House, folder: Path | None) -> None:
        self._house = house
        self._folder = str(folder or house.folder)
        # Last, so that a pupil's random.py hides nothing.
        self._path = [*house.path, self._folder] if folder else house.path
        self._modules: dict[str, ModuleType] = {}
        self._count = 0

    def __enter__(self) -> None:
        os.chdir(self._folder)
        sys.path = list(self._path)
        sys.modules.update(self._modules)
        self._count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._house.tidy()
        shared = self._house.own_modules
        if len(sys.modules) != self._count:
            own = own_modules().items()
            self._modules = {name: one for name, one in own if one is not shared.get(name)}
            self._path = list(sys.path)
        for name in self._modules:
            sys.modules.pop(name, None)
        sys.modules.update(shared)
