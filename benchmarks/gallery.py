"""Twelve small boards on a page, beside one alone.

python benchmarks/gallery.py [GAME ...]
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from benchmarks.click import WATCH, timed_click
from tools.browser import Lab
from tools.servers import chromium, serving
from treasures_nb.core.marking.places import Places

CELL = """
import ipywidgets
match = tnb.Match(tnb.GAMES[{name!r}]().position(), seed=1)
for _ in range(12):
    match.play(match.state.legal_moves()[0])
boards = [tnb.show(state, seat=0, width=220) for state in match.states[:{count}]]
boards[0].on_click(lambda place: setattr(boards[0], "marks", [tnb.Ring(place)]))
ipywidgets.Box(boards, layout={{"flex_flow": "row wrap"}})
"""
ALL_PAINTED = """(count) => [...document.querySelectorAll(".tnb canvas")].filter((canvas) =>
  canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3]
).length === count"""


def page_of(lab, name, count, clicks):
    """Milliseconds from Run until all are painted, and from each press to its ring."""
    lab.close_screens()
    start = perf_counter()
    board = lab.run(CELL.format(name=name, count=count))
    lab.page.wait_for_function(ALL_PAINTED, arg=count, polling=20)
    opening = 1000 * (perf_counter() - start)
    board.painted().canvas.evaluate(WATCH)
    places = Places(tnb.GAMES[name]().position().view(0))
    points = [box.centre for one, box in places.boxes.items() if places.at(box.centre) == one]
    return opening, [timed_click(lab.page, *board.on_page(point)) for point in points[:clicks]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--clicks", type=int, default=10, help="in each round")
    given = parser.parse_args()
    print("| game | one opens, ms | twelve, ms | ratio | click alone, ms | among twelve | ratio |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab = Lab(browser, server)
        for name in given.games:
            page_of(lab, name, 1, 0)  # loads the game and the widgets' scripts
            runs = {1: [], 12: []}
            for _ in range(given.rounds):
                for count, found in runs.items():
                    found.append(page_of(lab, name, count, given.clicks))
            one, twelve = (median(opening for opening, _ in found) for found in runs.values())
            alone, among = (
                median(ms for _, all_ in found for ms in all_) for found in runs.values()
            )
            print(
                f"| {tnb.GAMES[name].title} | {one:.0f} | {twelve:.0f} | {twelve / one:.1f} "
                f"| {alone:.0f} | {among:.0f} | {among / alone:.1f} |",
                flush=True,
            )
        lab.close()


if __name__ == "__main__":
    main()
