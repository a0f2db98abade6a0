"""Screenshots of a game in real JupyterLab: start, middle and end, fewest and most players.

python tools/screenshots.py silver_and_gold --out screenshots
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from tools.browser import Lab
from tools.servers import chromium, serving
from treasures_nb import testing

NAMES = ["Ann", "Bo", "Cleo", "Dev", "Eli", "Fay"]


def moments(game, players, seed):
    """One greedy game, as a match stopped at each moment where the first seat is to move."""
    match = tnb.Match(game(players), seed, seats=NAMES[:players])
    mine = []
    while not match.state.is_over:
        if match.state.to_move == 0:
            mine.append(match.step)
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    stops = {"start": mine[0], "middle": mine[len(mine) * 3 // 5], "end": match.step}
    for moment, step in stops.items():
        match.go_to(step)
        yield moment, match.copy()


def shoot(lab, match, path, *, board_only=False):
    """With the first click of a good move made, and the pointer on the next."""
    match.save(lab.server.folder / "shot.json")
    board = lab.run('tnb.play("shot.json")').painted()
    twin = tnb.play(match)
    if not match.state.is_over:
        move = tnb.greedy_bot(match.state.view(0), match.bot_rng())
        *first, last = testing.clicks_for(twin, move)
        for name in first:
            board.press(twin, name)
        lab.page.mouse.move(*board.on_page(testing.targets(twin)[last]))
    twin.close()
    lab.page.wait_for_timeout(1000)
    board.outer.evaluate("(root) => root.scrollIntoView()")
    (board.canvas if board_only else lab.page).screenshot(path=path)
    print(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=tnb.GAMES)
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--docs", action="store_true", help="only the board, for docs/images")
    given = parser.parse_args()
    with TemporaryDirectory() as home, serving(Path(home)) as server, chromium() as browser:
        lab = Lab(browser, server, device_scale_factor=1.5 if given.docs else 1)
        for name in given.games:
            game = tnb.GAMES[name]
            if given.docs:
                middle = dict(moments(game, 3, given.seed))["middle"]
                shoot(lab, middle, given.out / f"{name}.png", board_only=True)
                continue
            for players, theme in (
                (game.player_counts[0], "Light"),
                (game.player_counts[-1], "Dark"),
            ):
                lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
                for moment, match in moments(game, players, given.seed):
                    shoot(lab, match, given.out / f"{name}_{players}_{moment}.png")
        lab.close()


if __name__ == "__main__":
    main()
