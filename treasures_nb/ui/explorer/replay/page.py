"""A match as one HTML page that needs no kernel and no network."""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from treasures_nb.bots.advice import plays_for_score
from treasures_nb.core.errors import FileError, UsageError, quoted
from treasures_nb.core.inputs.files import FilePath, write_atomically
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.words import counted, listed
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.shapes import Group, Shape
from treasures_nb.scene.svg import SvgPainter, escape, svg_opening
from treasures_nb.ui.board.curtains import verdict
from treasures_nb.ui.explorer.chances import Chances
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
    is_sealed = guards_secrets(match) and not reveal
    withheld = {step for step in line if step.comment and is_sealed}
    *_, page = replay_pages(match, line, perspective, withheld=withheld)
    write_atomically(path, page, FileError)


def replay_pages(
    match: Match,
    line: Sequence[Step],
    perspective: Perspective,
    *,
    withheld: Collection[Step],
    fork: Step | None = None,
) -> Iterator[str]:
    """Yields nothing but empty text, once a step, and last the page.

    withheld: the steps whose comments are left out
    fork:     the first step of the line that the game did not take
    """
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
    rows = "".join(
        _row(step, perspective.words(step, names), step in withheld, fork) for step in line
    )
    notes = "".join(f'<p class="note">{note}</p>' for note in notes_on_replay(withheld, fork))
    # Where scripts are blocked, this is all that shows. The very start may be an empty table.
    first = next((step for step in line if isinstance(step.state.to_move, int)), line[-1])
    first_frame = "".join(f'<use href="#s{shape}"></use>' for shape in frames[first.depth])
    graph = legend = ending = ""
    if perspective.sees_all(match.state) and not plays_for_score(match.game):
        graph = graph_svg(line, Chances(), fork)
        keys = (f"<span>{key_svg(n)} <b>{escape(name)}</b></span>" for n, name in enumerate(names))
        legend = f"<span>Rough chance to win</span>{''.join(keys)}"
    if line[-1].state.is_over:
        lead = "In this variation: " if fork else ""
        ending = f"<p>{lead}<b>{escape(verdict(perspective.view(line[-1]), names))}</b></p>"
    yield f"""<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: {"a variation" if fork else "a replay"}</title>
<style>{(_HERE / "replay.css").read_text(encoding="utf-8")}</style>
<header><h1>{title}</h1><p>{escape(listed(names))}</p></header>{notes}
<main><section>
{svg_opening(WIDTH, HEIGHT)}<title>The board</title>{painter.definitions()}<defs>{art}</defs>
<g id="board">{first_frame}</g></svg>
<div id="timeline" hidden>{graph}
<input type="range" aria-label="Timeline" min="0" max="{len(line) - 1}" value="0"></div>
<nav hidden><button id="start">Start</button><button id="back">Back</button>
<button id="play">Play</button><button id="forward">Forward</button><button id="end">End</button>
<p id="legend">{legend}</p></nav><p id="caption" aria-live="polite">Step {first.depth} of
{len(line) - 1}. To step through the game, open this file in a web browser, or press Trust HTML in
JupyterLab.</p>
</section><aside aria-label="Log"><div id="log">{rows}{ending}</div></aside></main>
<footer>An unofficial replay, made with treasures_nb. {escape(match.game.credit)}</footer>
<script>const FRAMES = {json.dumps(frames, separators=(",", ":"))};
const PACE = {match.game.board.pace * 1000:.0f};
{(_HERE / "replay.js").read_text(encoding="utf-8")}</script></html>
"""


def notes_on_replay(withheld: Collection[Step], fork: Step | None) -> Iterator[str]:
    """Where the replay is not simply the game with all its comments, as HTML."""
    if fork:
        yield (
            f"<b>A variation, not the game as it was played.</b> From step {fork.depth} on, it "
            "shows moves that were only tried."
        )
    if withheld:
        yield (
            f"The replay leaves out {counted(len(withheld), 'comment')}, as the game is not over "
            "and comments may name secret cards. One made with all revealed has them all."
        )


def _row(step: Step, words: str, is_withheld: bool, fork: Step | None) -> str:
    comment = "(A comment is left out.)" if is_withheld else escape(step.comment)
    remark = f"<i>{comment}</i>" if comment else ""
    is_tried = fork is not None and step.depth >= fork.depth
    css, lead = (' class="tried"', "<b>Variation:</b> ") if is_tried else ("", "")
    return (
        f'<button tabindex="-1"{css}><span>{step.depth}</span> '
        f"<span>{lead}{escape(words)} {remark}</span></button>"
    )
