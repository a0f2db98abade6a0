"""A jump anywhere in a very long match, beside a normal click in a new game of the same kind.

python benchmarks/jump.py [GAME ...]
"""

import argparse
import sys
from contextlib import chdir
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import thread_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from benchmarks.click import WATCH, board_clicks, timed_click
from tests.ui.person import Person, good_move, wait_for_bots
from tools.browser import Lab
from tools.long_match import long_match
from tools.servers import chromium, serving
from treasures_nb import testing

EACH = 15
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
        timed_click(page, box["x"] + 1 + place * (box["width"] - 2), box["y"] + 20)
        delays.append(page.wait_for_function("delays().first").json_value())  # however late
    lab.ask("w.close()")
    return delays


def in_browser(matches, rounds):
    """Milliseconds from the press of the mouse button to the changed canvas."""
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab, rng = Lab(browser, server), Random(0)
        for match in matches:
            match.save(server.folder / "long.json")
            clicked, jumped = [], []
            for seed in range(rounds):
                clicks = board_clicks(lab, tnb.Match(type(match.game)(), seed), EACH)
                clicked += [click.repaint for click in clicks]
                jumped += jumps(lab, EACH, rng)
            yield match, clicked, jumped
        lab.close()


def in_kernel(matches, rounds):
    """CPU milliseconds to answer the browser's message, which a busy machine hardly changes."""

    def timed(act, *arguments, **keywords):
        start = thread_time()
        act(*arguments, **keywords)
        return 1000 * (thread_time() - start)

    with TemporaryDirectory() as home, chdir(home):
        for match in matches:
            rng, clicked, jumped = Random(0), [], []
            for seed in range(rounds):
                player = Person(tnb.play(match.game.name, seed=seed))
                while len(clicked) < EACH * (seed + 1) and testing.targets(player.widget):
                    for name in testing.clicks_for(player.widget, good_move(player.widget)):
                        clicked.append(timed(player.click, name))
                    wait_for_bots()
                analyst = Person(tnb.explore(match.copy(), reveal=True))
                for place in rng.sample(range(match.step.depth), EACH):
                    jumped.append(timed(analyst.send, on="action", action=["slide", place]))
                player.widget.close()
                analyst.widget.close()
            yield match, clicked, jumped


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=LONG_GAMES)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=4, help=f"of {EACH} clicks and jumps each")
    parser.add_argument("--no-browser", action="store_true")
    given = parser.parse_args()
    matches = [long_match(tnb.GAMES[name](turn_limit=2000), given.steps) for name in given.games]
    clocks = {"kernel CPU": in_kernel} | (
        {} if given.no_browser else {"press to pixel": in_browser}
    )
    print("| Game | Clock | Click, ms | Jump, ms | Ratio | Jump's 90th percentile, ms |")
    print("| --- | --- | --- | --- | --- | --- |")
    for clock, measure in clocks.items():
        for match, clicked, jumped in measure(matches, given.rounds):
            click, jump = median(clicked), median(jumped)
            print(
                f"| {match.game.title} | {clock} | {click:.1f} | {jump:.1f} "
                f"| {jump / click:.1f} | {quantiles(jumped, n=10)[-1]:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
