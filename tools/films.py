"""Frames of the boards' motion, from real JupyterLab.

python tools/films.py strips keepsakes --out strips   # one strip for each new sort of move
python tools/films.py readme                          # docs/images/motion.gif
"""

import argparse
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from tools.browser import Lab
from tools.servers import REPOSITORY, chromium, serving
from treasures_nb.core.model.board import Setting
from treasures_nb.core.pointer import Pointer

# Each film then waits at its first frame, so that nothing depends on the machine's speed.
_HOLD = """(isHeld) => {
  const animate = (window.plainAnimate ??= Element.prototype.animate);
  Element.prototype.animate = function (...what) {
    const animation = animate.apply(this, what);
    if (isHeld && this.matches(".tnb-motion")) animation.pause();
    return animation;
  };
}"""
_SEEK = """async (overlay, time) => {
  overlay.getAnimations()[0].currentTime = time;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
FRAME_MS, STILL_MS = 60, 500
WIDTH, HEIGHT = 594, 330  # keeps the README's picture under 1 MB
# The game, its seed, and the kinds of event that the move is to bring.
README = (
    ("treasure_quest", 3, {"walked", "gained"}),
    ("keepsakes", 3, {"walked"}),
    ("silver_and_gold", 3, {"placed", "gained"}),
    ("nobeard", 3, {"placed"}),
)


def hold_films(page, is_held=True):
    page.evaluate(_HOLD, is_held)


class HeldFilm:
    """The film that is over a board now."""

    def __init__(self, board):
        self.overlay = board.root.locator(".tnb-motion")

    @property
    def length(self):
        return self.overlay.evaluate("(one) => one.getAnimations()[0].effect.getTiming().duration")

    def seek(self, milliseconds):
        """Only forward."""
        self.overlay.evaluate(_SEEK, milliseconds)

    def play_on(self):
        self.overlay.evaluate("(one) => one.getAnimations()[0].play()")
        self.overlay.wait_for(state="detached")

    def finish(self):
        self.overlay.evaluate_all("(all) => all.forEach((one) => one.getAnimations()[0].finish())")
        self.overlay.wait_for(state="detached")


def picture(page, part):
    shot = page.screenshot(clip=part.bounding_box(), animations="allow")
    return Image.open(BytesIO(shot)).convert("RGB")


def moves_of(name, seed, players=2):
    """A greedy game: the match before each move, who is to make it, and what it brings."""
    match = tnb.Match(tnb.GAMES[name](players), seed)
    while not match.state.is_over:
        seat, before = match.state.to_move, match.copy()
        match.play(greedy_move(match))
        steps = [step for step in match.step.back() if step.depth > before.step.depth]
        yield before, seat, {event.kind for step in steps for event in step.events(match.names)}


def greedy_move(match):
    return tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng())


def opened(lab, match):
    """Ann against bots, which move only when `make_move` lets them."""
    match.save(lab.server.folder / "film.json")
    bots = f"*[tnb.greedy_bot] * {match.game.players - 1}"
    cell = "w = tnb.play('film.json')\ns = w.playing.session\ns.pace = 1e6"
    board = lab.run(f"{cell}\ns.seat(['Ann', {bots}])\nw").painted()
    board.canvas.evaluate("(canvas) => canvas.scrollIntoView({block: 'center'})")
    hold_films(lab.page)
    return board


def make_move(lab, board, match):
    """On the page and in `match`. Returns its film, held at the start."""
    move, stamp = greedy_move(match), board.root.get_attribute("data-stamp")
    if match.state.to_move:
        lab.ask("s._worker.shorten(0)")
    else:
        pointer = Pointer(match.state.view(0), Setting(match.names))
        for spot in pointer.clicks_for(move):
            board.click(pointer.scene.spot(spot).box.centre)
            pointer.press(spot)
        lab.page.mouse.move(0, 0)
    match.play(move)
    board.root.and_(lab.page.locator(f":not([data-stamp='{stamp}'])")).wait_for()
    return HeldFilm(board)


def strips(lab, name, given):
    seen = set()
    for match, seat, kinds in moves_of(name, given.seed, given.players):
        news = {(seat == 0, kind) for kind in kinds - {"noted", "chose", "passed"}} - seen
        if not news or not set(given.kinds) <= kinds:
            continue
        seen |= news
        board = opened(lab, match)
        film = make_move(lab, board, match)
        frames, length = [], film.length
        for number in range(9):
            film.seek(number * length / 9)
            frames.append(picture(lab.page, board.canvas).resize((648, 360), Image.LANCZOS))
        sheet = Image.new("RGB", (3 * 652, 3 * 364), "white")
        for number, frame in enumerate(frames):
            sheet.paste(frame, (652 * (number % 3), 364 * (number // 3)))
        path = given.out / f"{name}_{len(seen):02}_{seat}_{'_'.join(sorted(kinds))}.png"
        sheet.save(path)
        print(path, f"{length:.0f} ms", flush=True)


def scene_for_readme(lab, name, seed, wanted):
    """Frames, each with how long it stays."""
    match = next(m for m, seat, kinds in moves_of(name, seed) if seat == 0 and wanted <= kinds)
    board = opened(lab, match)
    frames = [(picture(lab.page, board.canvas), STILL_MS)]
    film = make_move(lab, board, match)
    for time in range(0, int(film.length), FRAME_MS):
        film.seek(time)
        frames.append((picture(lab.page, board.canvas), FRAME_MS))
    film.finish()
    frames.append((picture(lab.page, board.canvas), STILL_MS))
    frames = [(frame.resize((WIDTH, HEIGHT), Image.LANCZOS), stay) for frame, stay in frames]
    # With one palette and no dithering, a frame costs only the pixels that change.
    sample = Image.new("RGB", (WIDTH, HEIGHT * 4))
    for row in range(4):
        sample.paste(frames[row * (len(frames) - 1) // 3][0], (0, HEIGHT * row))
    colours = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    return [(one.quantize(palette=colours, dither=Image.Dither.NONE), stay) for one, stay in frames]


def readme(lab, path):
    frames = [frame for scene in README for frame in scene_for_readme(lab, *scene)]
    (first, *others), stays = zip(*frames, strict=True)
    first.save(path, save_all=True, append_images=others, duration=list(stays), loop=0)
    print(path, f"{path.stat().st_size / 1000:.0f} kB, {sum(stays) / 1000:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["strips", "readme"])
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--out", type=Path, default=Path("screenshots"), help="for strips")
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--kinds", nargs="*", default=[], help="of events that a move must bring")
    given = parser.parse_args()
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab = Lab(browser, server, viewport={"width": 1600, "height": 800})
        if given.what == "readme":
            readme(lab, REPOSITORY / "docs" / "images" / "motion.gif")
        else:
            given.out.mkdir(parents=True, exist_ok=True)
            for name in given.games:
                strips(lab, name, given)
        lab.close()


if __name__ == "__main__":
    main()
