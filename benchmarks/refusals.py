"""How long oversized packs and saves take to refuse. Run: python -m benchmarks.refusals"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import treasures_nb as tnb
from tests.core.dig import Dig, registered
from tests.core.inputs.oversized import PACKS, SAVES


def seconds_to_refuse(load: Callable[[], object]) -> float:
    began = time.process_time()
    try:
        load()
    except tnb.TreasuresError:
        return time.process_time() - began
    raise AssertionError("It was not refused")


def main() -> None:
    with registered(), TemporaryDirectory() as folder:
        path = Path(folder, "input")
        readers = {"pack": partial(Dig, pack=path), "save": partial(tnb.Match.load, path)}
        for kind, cases in (("pack", PACKS), ("save", SAVES)):
            for name, (make, _) in cases.items():
                path.write_text(make())
                seconds = sorted(seconds_to_refuse(readers[kind]) for _ in range(3))[1]
                print(f"{kind}, {name:<20}{seconds:6.2f} s")


if __name__ == "__main__":
    main()
