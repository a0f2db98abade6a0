"""A match as one HTML page that needs no kernel and no network."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from treasures_nb.bots.advice import plays_for_score
from treasures_nb.core.errors import FileError, UsageError, quoted
from treasures_nb.core.inputs.files import FilePath, write_atomically
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.words import listed
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.shapes import Group, Shape
from treasures_nb.scene.svg import SvgPainter, escape, svg_opening
from treasures_nb.ui.board.curtains import verdict
from treasures_nb.ui.explorer.graph import graph_svg, key_svg
from treasures_nb.ui.explorer.perspective import Perspective, first_perspective, guards_secrets

_HERE = Path(__file__).parent


def save_replay(
    match: Match, path: FilePath, *, seat: int | None = None, reveal: bool = False
) -> None:
    """Write a match, up to where it stands, as a page to open in any browser.

    seat:   show only what this seat saw
    reveal: show every secret of a game that is still in play, as those of a finished one are
    """
    if not isinstance(match, Match):
        raise UsageError(f"A replay is made from a match, not {quoted(match)}.")
    perspective = first_perspective(match, seat, reveal)
    line = list(match.step.back())[::-1]
    *_, page = replay_pages(match, line, perspective, sealed=guards_secrets(match) and not reveal)
    write_atomically(path, page, FileError)


def replay_pages(
    match: Match, line: Sequence[Step], perspective: Perspective, *, sealed: bool
) -> Iterator[str]:
    """Yields nothing but empty text, once a step, and last the page."""
    numbers: dict[Shape, int] = {}  # each shape is written once, however many steps show it
    backdrops: dict[int, Group] = {}
    frames = []
    for step in line:
        scene = match.game.board.picture(
            perspective.view(step), None, perspective.setting(match, step)
        )
        backdrop = backdrops.setdefault(id(scene.backdrop), Group(scene.backdrop))
        frames.append([numbers.setdefault(one, len(numbers)) for one in (backdrop, *scene.shapes)])
        yield ""
    painter = SvgPainter(numbers)
    art = "".join(f'<g id="s{n}">{painter.element(shape)}</g>' for shape, n in numbers.items())
    names, title = match.names, escape(match.game.title)
    rows = "".join(_row(step, perspective.words(step, names), sealed) for step in line)
    graph = legend = ending = ""
    if perspective.sees_all(match.state) and not plays_for_score(match.game):
        graph = graph_svg(line)
        keys = (f"<span>{key_svg(n)} <b>{escape(name)}</b></span>" for n, name in enumerate(names))
        legend = f"<span>Chance to win</span>{''.join(keys)}"
    if line[-1].state.is_over:
        ending = f"<p><b>{escape(verdict(perspective.view(line[-1]), names))}</b></p>"
    yield f"""<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: a replay</title>
<style>{(_HERE / "replay.css").read_text(encoding="utf-8")}</style>
<header><h1>{title}</h1><p>{escape(listed(names))}</p></header>
<main><section>
{svg_opening(WIDTH, HEIGHT)}<title>The board</title>{painter.definitions()}<defs>{art}</defs>
<g id="board"></g></svg>
<div id="timeline">{graph}
<input type="range" aria-label="Timeline" min="0" max="{len(line) - 1}" value="0"></div>
<nav><button id="start">Start</button><button id="back">Back</button>
<button id="play">Play</button><button id="forward">Forward</button><button id="end">End</button>
<p id="legend">{legend}</p></nav><p id="caption" aria-live="polite"></p>
</section><aside aria-label="Log"><div id="log">{rows}{ending}</div></aside></main>
<footer>An unofficial replay, made with treasures_nb. {escape(match.game.credit)}</footer>
<script>const FRAMES = {json.dumps(frames, separators=(",", ":"))};
const PACE = {match.game.board.pace * 1000:.0f};
{(_HERE / "replay.js").read_text(encoding="utf-8")}</script></html>
"""


def _row(step: Step, words: str, sealed: bool) -> str:
    comment = f"<i>{escape(step.comment)}</i>" if step.comment and not sealed else ""
    return (
        f'<button tabindex="-1"><span>{step.depth}</span> '
        f"<span>{escape(words)} {comment}</span></button>"
    )
