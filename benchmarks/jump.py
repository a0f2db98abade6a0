"""A jump anywhere in a very long match, beside a normal click in a new game of the same kind.

Both are timed in real JupyterLab, from the press of the mouse button to the changed canvas.

python benchmarks/jump.py [GAME ...]
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from benchmarks.click import REST_MS, WATCH, board_clicks
from tools.browser import Lab
from tools.long_match import long_match
from tools.servers import chromium, serving

LONG_GAMES = ("keepsakes", "treasure_quest")  # the cards of the other two run out far sooner


def jumps(lab, count, rng):
    """Clicks on the graph, each far from the last, with the log open."""
    board = lab.run("w = tnb.explore('long.json', reveal=True)\nw").painted()
    board.canvas.evaluate(WATCH)
    slider = board.root.get_by_role("slider", name="Timeline")
    slider.scroll_into_view_if_needed()
    box, page, place, delays = slider.bounding_box(), lab.page, 1.0, []
    for _ in range(count):
        place = (place + rng.uniform(0.1, 0.9)) % 1
        page.wait_for_timeout(REST_MS)
        page.evaluate("window.lastDelay = null")
        page.mouse.click(box["x"] + 1 + place * (box["width"] - 2), box["y"] + 20)
        page.wait_for_timeout(REST_MS)
        delays.append(page.wait_for_function("window.lastDelay").json_value())
    lab.ask("w.close()")
    return delays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=LONG_GAMES)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=3, help="of 15 clicks and 15 jumps each")
    given = parser.parse_args()
    print("| game | steps | click, ms | jump, ms | ratio | jump's 90th percentile, ms |")
    print("| --- | --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab, rng = Lab(browser, server), Random(0)
        for name in given.games:
            game = tnb.GAMES[name]
            match = long_match(game(turn_limit=2000), given.steps)
            match.save(server.folder / "long.json")
            clicked, jumped = [], []
            for seed in range(given.rounds):
                delays = board_clicks(lab, tnb.Match(game(), seed), 15)
                clicked += [delay or REST_MS for delay in delays]
                jumped += jumps(lab, 15, rng)
            click, jump = median(clicked), median(jumped)
            print(
                f"| {game.title} | {match.step.depth:,} | {click:.0f} | {jump:.0f} "
                f"| {jump / click:.1f} | {quantiles(jumped, n=10)[-1]:.0f} |",
                flush=True,
            )
        lab.close()


if __name__ == "__main__":
    main()
