"""Several screens in the app: a move's delay, an idle page's cost, and how many pages fit.

python benchmarks/screens.py [delay] [idle] [crowd]

delay  Two Chromium contexts, with motion on. From the press that completes a move to the frame
       after each page has been sent the new position, on the mover's screen and on the other.
idle   Processor time and memory of the start screen, and then of two seats that wait.
crowd  Tables for two are added, each making a move of Keepsakes every --pace seconds on average,
       until more than one move in ten takes over 300 ms. Browsers would be the load, so the pages
       are sockets that draw nothing: from the last click to the other page's whole repaint.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Queue
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

import psutil
from websocket import WebSocketException

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from tools.app_pages import APP, PATIENCE, LightPage, Rehearsal, SeatOnPage, kernels, link
from tools.servers import chromium, serving

NAMES = ["Ann", "Bo"]
SEED = 1
TARGET_MS = 300
REST_MS = 200  # between the clicks of one move
MEGABYTE = 2**20

# The stamp is sent after the film and the picture. All pages read one machine's clock.
WATCH = """(root) => {
  const now = (time = performance.now()) => performance.timeOrigin + time;
  addEventListener("pointerdown", (event) => (window.pressed = now(event.timeStamp)), true);
  const note = () => setTimeout(() => (window.shown ??= now()));
  let stamp = root.dataset.stamp;
  new MutationObserver(() => {
    if (stamp !== root.dataset.stamp) requestAnimationFrame(note);
    stamp = root.dataset.stamp;
  }).observe(root, { attributeFilter: ["data-stamp"] });
}"""


@contextmanager
def app(*flags):
    with TemporaryDirectory() as home, serving(Path(home), APP, flags) as server:
        yield server


def script(game, most):
    """Each move's seat and clicks, for a table with our seed."""
    with TemporaryDirectory() as folder:
        rehearsal, moves = Rehearsal(game, NAMES, SEED, Path(folder)), []
        while len(moves) < most and not rehearsal.match.state.is_over:
            moves.append(rehearsal.next_move())
        rehearsal.close()
    return moves


def seats(browser, server, game):
    codes = tnb.host(game, NAMES, SEED, server.folder)
    return [SeatOnPage.open(browser, link(server, code)).painted() for code in codes.values()]


def ninth_decile(delays):
    return quantiles(delays, n=10, method="inclusive")[-1]


def timed_move(screens, seat, points):
    """Milliseconds until it shows on the mover's screen, and on the other."""
    mover, other = screens[seat], screens[1 - seat]
    for screen in screens:
        screen.finish_film()
        screen.page.evaluate("window.shown = null")
    for point in points:
        mover.page.mouse.move(*mover.on_page(point))
        mover.page.wait_for_timeout(REST_MS)
        mover.page.mouse.down()
        mover.page.mouse.up()
    mover.page.wait_for_timeout(2 * TARGET_MS)  # asking the pages any sooner would slow them
    pressed = mover.page.evaluate("window.pressed")
    return [
        one.page.wait_for_function("window.shown").json_value() - pressed for one in (mover, other)
    ]


def delay(given):
    print("| game | own screen, ms | other screen, ms | ratio | other's 90th percentile, ms |")
    print("| --- | --- | --- | --- | --- |")
    with app() as server, chromium() as browser:
        for name in given.games:
            game = tnb.GAMES[name](2)
            moves, screens = script(game, given.moves), seats(browser, server, game)
            for screen in screens:
                screen.root.evaluate(WATCH)
            own, other = zip(*(timed_move(screens, *move) for move in moves), strict=True)
            print(
                f"| {game.title} | {median(own):.0f} | {median(other):.0f} "
                f"| {median(other) / median(own):.1f} | {ninth_decile(other):.0f} |",
                flush=True,
            )
            for screen in screens:
                screen.page.context.close()


def processor_seconds(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def idle_row(title, server, screens, seconds):
    """The shares of the server and of the browser include what they cost with no page."""
    wait = screens[0].page.wait_for_timeout
    wait(1000 * seconds)  # for the page to settle
    own = [psutil.Process(pid) for one in screens for pid in kernels(server, one.kernel_id)]
    browser = [one for one in psutil.Process().children(recursive=True) if "chrom" in one.name()]
    groups = [own, [psutil.Process(server.pid)], browser]
    before, began = [processor_seconds(group) for group in groups], time.monotonic()
    wait(1000 * seconds)
    page_seconds = (time.monotonic() - began) * len(screens)
    shares = [
        (processor_seconds(group) - was) / page_seconds
        for group, was in zip(groups, before, strict=True)
    ]
    memory = [process.memory_full_info() for process in own]
    print(
        f"| {title} | {' | '.join(f'{share:.2%}' for share in shares)} "
        f"| {mean(one.uss for one in memory) / MEGABYTE:.0f} "
        f"| {mean(one.rss for one in memory) / MEGABYTE:.0f} |",
        flush=True,
    )
    for screen in screens:
        screen.page.context.close()


def idle(given):
    print(
        "| an idle page | kernel, of a core | server | browser "
        "| kernel's own memory, MB | with what it shares, MB |"
    )
    print("| --- | --- | --- | --- | --- | --- |")
    with app() as server, chromium() as browser:
        host = SeatOnPage.open(browser, server.url())
        host.button("Start").wait_for()
        idle_row("the start screen", server, [host], given.seconds)
        idle_row("a seat", server, seats(browser, server, tnb.Keepsakes(2)), given.seconds)


class LightTable:
    def __init__(self, server, game, moves, number):
        codes = tnb.host(game, NAMES, SEED, server.folder)
        self._pages = [LightPage(server, link(server, one)).connect() for one in codes.values()]
        self._moves, self._rng = iter(moves), Random(number)
        self._repaints = [Queue() for _ in self._pages]
        for page, repaints in zip(self._pages, self._repaints, strict=True):
            page.show().socket.settimeout(None)
            Thread(target=self._listen, args=[page, repaints], daemon=True).start()

    def play(self, seconds, pace):
        """The delay of each move, in milliseconds. It ends early if the game does."""
        end, delays = time.monotonic() + seconds, []
        due = time.monotonic() + self._rng.uniform(0, pace)
        while due < end and (move := next(self._moves, None)):
            time.sleep(max(0, due - time.monotonic()))
            seat, points = move
            for point in points:
                time.sleep(REST_MS / 1000)
                pressed = time.monotonic()
                self._pages[seat].click(point)
            shown = [repaints.get(timeout=PATIENCE) for repaints in self._repaints]
            delays.append(1000 * (shown[1 - seat] - pressed))
            due += self._rng.uniform(pace / 2, pace * 3 / 2)
        return delays

    @staticmethod
    def _listen(page, repaints):
        with suppress(WebSocketException, OSError, ValueError):  # the server has stopped
            while True:
                before = page.stamp
                page.receive()
                if page.stamp != before:
                    repaints.put(time.monotonic())


def crowd(given):
    print("| pages | moves | median, ms | 90th percentile, ms | processor | kernels' memory, MB |")
    print("| --- | --- | --- | --- | --- | --- |")
    game = tnb.Keepsakes(2, keepsakes=8)  # long enough for all rows
    sizes = range(2, given.most_pages + 1, 2 * given.tables_a_step)
    moves, tables = script(game, len(sizes) * 2 * given.seconds / given.pace), []
    with app(f"--pages={given.most_pages + 1}") as server:
        for size in sizes:
            if psutil.virtual_memory().available < given.tables_a_step * 500 * MEGABYTE:
                print("The memory has run out.")
                return
            while 2 * len(tables) < size:
                tables.append(LightTable(server, game, moves, len(tables)))
            time.sleep(1)  # for the first paint of the last table
            psutil.cpu_percent()
            with ThreadPoolExecutor(len(tables)) as pool:
                played = list(pool.map(lambda one: one.play(given.seconds, given.pace), tables))
            delays = [one for table in played for one in table]
            memory = sum(psutil.Process(pid).memory_full_info().uss for pid in kernels(server))
            ended = f" ({played.count([])} games over)" if [] in played else ""
            print(
                f"| {size}{ended} | {len(delays)} | {median(delays):.0f} "
                f"| {ninth_decile(delays):.0f} | {psutil.cpu_percent():.0f}% "
                f"| {memory / MEGABYTE:.0f} |",
                flush=True,
            )
            if ninth_decile(delays) > TARGET_MS:
                return
    print(f"{TARGET_MS} ms still holds. --most-pages goes further.")


def main():
    parts = {part.__name__: part for part in (delay, idle, crowd)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--games", nargs="+", default=list(tnb.GAMES), help="for delay")
    parser.add_argument("--moves", type=int, default=20, help="of each game, for delay")
    parser.add_argument("--seconds", type=float, default=24, help="for each row of idle and crowd")
    parser.add_argument("--pace", type=float, default=3, help="seconds between a table's moves")
    parser.add_argument("--tables-a-step", type=int, default=4)
    parser.add_argument("--most-pages", type=int, default=98)
    given = parser.parse_args()
    for name in given.parts:
        parts[name](given)
        print()


if __name__ == "__main__":
    main()
