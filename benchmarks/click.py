"""From a press to what it shows, in real JupyterLab, beside an empty ipycanvas in the same run.

python benchmarks/click.py [GAME ...]
python benchmarks/click.py --delay 100   # each round trip takes 100 ms longer, as on Binder
python benchmarks/click.py --touch       # taps, for which nothing is prepared during a hover

ring     the browser's own answer, for which no kernel is asked
release  when the click is sent. The empty canvas has a head start, as it acts on the way down
repaint  the first change that the kernel makes to the board, for every click
move     the first frame of the film, or else the new position, for the clicks that make a move

Each cell is the median and the 90th percentile. A ratio is to the empty canvas's median.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from tests.games.nobeard.tables import DIRECTIONS, largest
from tools.browser import Lab, greedy_move
from tools.delay import delayed
from tools.servers import chromium, serving
from treasures_nb import testing

# As many pixels as a game's board has in the same window.
EMPTY = """
from ipycanvas import Canvas, hold_canvas
canvas = Canvas(width=1524, height=847, layout={"width": "762px", "height": "auto"})
def dot(x, y):
    with hold_canvas():
        canvas.fill_style = "red" if canvas.fill_style == "blue" else "blue"
        canvas.fill_rect(x - 20, y - 20, 40, 40)
canvas.on_mouse_down(dot)
canvas.on_touch_start(lambda touches: dot(*touches[0]))
canvas
"""

# Every clock runs from the press until the browser has made the first frame that holds the change.
# A drawing does not count if a film hides it or if it changes no pixel.
WATCH = """(canvas) => {
  const context = canvas.getContext("2d");
  const draw = context.drawImage.bind(context);
  const shown = (selector) => canvas.parentElement.querySelector(selector);
  const copy = () => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    return () => new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  let timing = {};
  const stopAtFrame = (clock, then = () => {}) => {
    const mine = timing;
    if (!mine.pressed || clock in mine) return;
    mine[clock] = null;
    requestAnimationFrame(() => scheduler.postTask(() => {
      mine[clock] = performance.now() - mine.pressed;
      then(mine);
    }, { priority: "user-blocking" }));
  };
  addEventListener("pointerdown", (event) => { timing.pressed = event.timeStamp; }, true);
  addEventListener("click", () => { timing.release = performance.now() - timing.pressed; }, true);
  context.drawImage = (...what) => {
    draw(...what);
    if (!shown(".tnb-motion")) stopAtFrame("drawn", (mine) => (mine.after = copy()));
  };
  new MutationObserver(() => {
    if (shown(".tnb-motion")) stopAtFrame("film");
    if (shown(".tnb-pressed")) stopAtFrame("ring");
  }).observe(canvas.parentElement, { childList: true, subtree: true, attributeFilter: ["class"] });
  window.startTiming = () => { timing = { before: copy() }; };
  window.delays = () => {
    const before = timing.after && timing.before();
    const drawn = timing.after?.().some((pixel, at) => pixel !== before[at]) ? timing.drawn : null;
    const film = timing.film ?? null;
    const { ring = null, release = null } = timing;
    return { ring, release, first: drawn ?? film, last: film ?? drawn };
  };
}"""
# Else the press itself would change the picture, by ending the film.
FINISH_FILMS = """document.querySelectorAll(".tnb-motion").forEach(
  (film) => film.getAnimations().forEach((clock) => clock.finish()))"""
REST_MS = 200  # for the hover's own repaint to pass, as it does before a person clicks


class Hand(NamedTuple):
    """How the board is pressed."""

    rest: int = REST_MS
    taps: bool = False


class Click(NamedTuple):
    """Milliseconds from the press. `move` is None for a click that only chooses something."""

    ring: float | None
    release: float | None
    repaint: float
    move: float | None


MOUSE = Hand()


def timed_click(page, x, y, hand=MOUSE):
    """Milliseconds to the kernel's first change of the picture, or None."""
    page.evaluate(FINISH_FILMS)
    if not hand.taps:
        page.mouse.move(x, y)
    page.wait_for_timeout(hand.rest)
    page.evaluate("startTiming()")
    if hand.taps:
        page.touchscreen.tap(x, y)
    else:
        page.mouse.down()  # `click` would first move again, which slows the empty canvas down
        page.mouse.up()
    page.wait_for_timeout(hand.rest)
    return page.evaluate("delays().first")


def whole_click(page, x, y, hand, is_move=False):
    """One that has changed nothing after five rests counts as that long."""
    if timed_click(page, x, y, hand) is None:
        page.wait_for_timeout(4 * hand.rest)
    delays, longest = page.evaluate("delays()"), 5 * hand.rest
    move = (delays["last"] or longest) if is_move else None
    return Click(delays["ring"], delays["release"], delays["first"] or longest, move)


def empty_canvas(lab, clicks, hand):
    lab.run(EMPTY)
    canvas = lab.page.locator(".jp-OutputArea canvas")
    canvas.evaluate(WATCH)
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    points = [(box["x"] + 30 + 15 * (n % 45), box["y"] + 250) for n in range(clicks)]
    return [whole_click(lab.page, *point, hand).repaint for point in points]


def position(name, stage, moves):
    """The start of a game for two, the biggest map, or late in the longest of 20 full tables."""
    game = tnb.GAMES[name]
    if stage == "early":
        return tnb.Match(game(2), 1)
    if stage == "largest map":
        return tnb.Match(largest(next(iter(DIRECTIONS)), players=6), 1)
    matches = [tnb.Match(game(game.player_counts[-1]), seed) for seed in range(20)]
    for match in matches:
        while not match.state.is_over:
            match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    longest = max(matches, key=lambda match: match.step.depth)
    for _ in range(moves):
        longest.undo()
    return longest


def board_clicks(lab, match, clicks, hand=MOUSE):
    """The first seat's clicks, against bots, with the log and automatic saves on."""
    match.save(lab.server.folder / "click.json")
    seats = ["Ann", *[tnb.greedy_bot] * (match.game.players - 1)]
    written = f"['Ann', *[tnb.greedy_bot] * {match.game.players - 1}]"
    found = []

    def press(board, is_move, point):
        found.append(whole_click(lab.page, *board.on_page(point), hand, is_move))

    while len(found) < clicks:
        cell = f"w = tnb.play('click.json', seats={written})\nw.playing.session.pace = 0.25\nw"
        board, twin = lab.run(cell).painted(), tnb.play(match.copy(), seats=seats)
        board.canvas.evaluate(WATCH)
        while testing.targets(twin) and not twin.state.is_over and len(found) < clicks:
            names = testing.clicks_for(twin, greedy_move(twin))
            for number, name in enumerate(names, 1):
                board.press(twin, name, partial(press, board, number == len(names)))
        board.catch_up(twin)
        twin.close()
    return found


def spread(delays, unit=1, digits=0):
    if len(known := [one / unit for one in delays if one]) < 2:
        return "none"
    return (
        f"{median(known):.{digits}f}, {quantiles(known, n=10, method='inclusive')[-1]:.{digits}f}"
    )


def row(lab, match, given):
    hand = Hand(REST_MS + given.delay, given.touch)
    empty, board = empty_canvas(lab, given.clicks // 2, hand), []
    for _ in range(given.rounds):  # in turns, as the machine's speed drifts
        board += board_clicks(lab, match, given.clicks, hand)
        empty += empty_canvas(lab, given.clicks // 2, hand)
    cells = [spread(empty)]
    for delays in zip(*board, strict=True):
        cells += [spread(delays), spread(delays, median(empty), 1)]
    return " | ".join([*cells, f"{sum(bool(one.move) for one in board)} of {len(board)}"])


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--clicks", type=int, default=30, help="on the board, in each round")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--delay", type=int, default=0, help="ms added to each round trip")
    parser.add_argument("--touch", action="store_true", help="tap, with no hover before it")
    given = parser.parse_args()
    timed = " | ".join(f"{clock}, ms | ratio" for clock in Click._fields)
    print(f"| game | stage | empty canvas, ms | {timed} | moves |")
    print("| --- | --- |" + " ---: |" * 10)
    with (
        TemporaryDirectory() as home,
        serving(Path(home)) as near,
        delayed(near, given.delay) as server,
        chromium() as browser,
    ):
        lab = Lab(browser, server, has_touch=given.touch)
        for name in given.games:
            stages = ["early", "late", "largest map"] if name == "nobeard" else ["early", "late"]
            for stage in stages:
                cells = row(lab, position(name, stage, moves=24), given)
                print(f"| {tnb.GAMES[name].title} | {stage} | {cells} |", flush=True)
        lab.close()


if __name__ == "__main__":
    main()
