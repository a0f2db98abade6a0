"""Click to changed pixel in real JupyterLab, beside an empty ipycanvas in the same run.

python benchmarks/click.py [GAME ...]
"""

import argparse
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from tests.games.nobeard.tables import DIRECTIONS, largest
from tools.browser import Lab, greedy_move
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
canvas
"""

# The clock runs from the press of the button until the canvas on show has been drawn to and that
# drawing has been carried out, which reading a pixel back forces. The drawing does not count if a
# film hides it or if it changes no pixel. Then the clock runs on to the film's first frame.
WATCH = """(canvas) => {
  const context = canvas.getContext("2d");
  const draw = context.drawImage.bind(context);
  const film = () => canvas.parentElement.querySelector(".tnb-motion");
  const copy = () => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    return () => new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  let timing = {};
  addEventListener("pointerdown", (event) => { timing.pressed = event.timeStamp; }, true);
  context.drawImage = (...what) => {
    draw(...what);
    if (!timing.pressed || timing.drawn || film()) return;
    context.getImageData(0, 0, 1, 1);
    timing.drawn = performance.now() - timing.pressed;
    timing.after = copy();
  };
  new MutationObserver(() => {
    const mine = timing;
    if (!mine.pressed || !film()) return;
    requestAnimationFrame(() => setTimeout(() => (mine.film ??= performance.now() - mine.pressed)));
  }).observe(canvas.parentElement, { childList: true });
  window.startTiming = () => { timing = { before: copy() }; };
  window.delays = () => {
    const before = timing.after && timing.before();
    const hasChanged = timing.after?.().some((pixel, at) => pixel !== before[at]);
    return { first: (hasChanged ? timing.drawn : timing.film) ?? null, film: timing.film ?? null };
  };
}"""
# Else the press itself would change the picture, by ending the film.
FINISH_FILMS = """document.querySelectorAll(".tnb-motion").forEach(
  (film) => film.getAnimations().forEach((clock) => clock.finish()))"""
REST_MS = 200  # for the hover's own repaint to pass, as it does before a person clicks


def timed_click(page, x, y):
    """Milliseconds to the first changed pixel, or None."""
    page.evaluate(FINISH_FILMS)
    page.mouse.move(x, y)
    page.wait_for_timeout(REST_MS)
    page.evaluate("startTiming()")
    page.mouse.down()  # `click` would first move again, which slows the empty canvas down
    page.mouse.up()
    page.wait_for_timeout(REST_MS)
    return page.evaluate("delays().first")


def empty_canvas(lab, clicks):
    lab.run(EMPTY)
    canvas = lab.page.locator(".jp-OutputArea canvas")
    canvas.evaluate(WATCH)
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    return [timed_click(lab.page, box["x"] + 30 + 15 * n, box["y"] + 250) for n in range(clicks)]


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


def board_clicks(lab, match, clicks, films=None):
    """The first seat's clicks, against bots, with hovering, the log and automatic saves all on.

    `films` collects the time to a film's first frame, for the clicks that start one.
    """
    match.save(lab.server.folder / "click.json")
    seats = ["Ann", *[tnb.greedy_bot] * (match.game.players - 1)]
    written = f"['Ann', *[tnb.greedy_bot] * {match.game.players - 1}]"
    delays = []
    while len(delays) < clicks:
        cell = f"w = tnb.play('click.json', seats={written})\nw.playing.session.pace = 0.25\nw"
        board, twin = lab.run(cell).painted(), tnb.play(match.copy(), seats=seats)
        board.canvas.evaluate(WATCH)

        def press(point, board=board):
            delays.append(timed_click(lab.page, *board.on_page(point)))
            if films is not None and (delay := lab.page.evaluate("delays().film")):
                films.append(delay)

        while testing.targets(twin) and not twin.state.is_over and len(delays) < clicks:
            board.play(twin, greedy_move(twin), press)
        twin.close()
    return delays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--clicks", type=int, default=30, help="on the board, in each round")
    parser.add_argument("--rounds", type=int, default=2)
    given = parser.parse_args()
    print(
        "| game | stage | empty canvas, ms | board, ms | ratio | board's 90th percentile, ms "
        "| motion begins, ms |"
    )
    print("| --- | --- | --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab = Lab(browser, server)
        for name in given.games:
            stages = ["early", "late", "largest map"] if name == "nobeard" else ["early", "late"]
            for stage in stages:
                match = position(name, stage, moves=24)
                empty, board, films = empty_canvas(lab, given.clicks // 2), [], []
                for _ in range(given.rounds):  # in turns, as the machine's speed drifts
                    board += board_clicks(lab, match, given.clicks, films)
                    empty += empty_canvas(lab, given.clicks // 2)
                # A click with no repaint within the rest counts as that long.
                empty, board = ([one or REST_MS for one in delays] for delays in (empty, board))
                base, ours = median(empty), median(board)
                print(
                    f"| {tnb.GAMES[name].title} | {stage} | {base:.0f} | {ours:.0f} "
                    f"| {ours / base:.1f} | {quantiles(board, n=10)[-1]:.0f} "
                    f"| {median(films or [float('nan')]):.0f} |",
                    flush=True,
                )
        lab.close()


if __name__ == "__main__":
    main()
