"""Small pictures of the games, for the start screen."""

from base64 import b64encode
from collections.abc import Sequence

from treasures_nb.bots.simple import greedy_bot
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.game import Game
from treasures_nb.core.words import default_names, players_text
from treasures_nb.scene import palette
from treasures_nb.scene.furniture import card, table
from treasures_nb.scene.icons import CHEST, icon
from treasures_nb.scene.model import WIDTH, Scene, Sketch
from treasures_nb.scene.shapes import Box
from treasures_nb.scene.svg import escape, to_svg
from treasures_nb.scene.text import label, wrapped
from treasures_nb.ui.controls import action_attribute

_MOVES_IN = 14


def game_cards(games: Sequence[type[Game]], chosen: type[Game]) -> str:
    cards = "".join(
        f'<button class="tnb-game" aria-pressed="{str(game is chosen).lower()}" '
        f"{action_attribute('choose game', game.name)}>"
        f'<img alt="" src="data:image/svg+xml;base64,{_thumbnail(game)}">'
        f'<span class="tnb-title">{escape(game.title)}</span><span>{escape(game.tagline)}</span>'
        f'<span class="tnb-quiet">{players_text(game.player_counts)}</span></button>'
        for game in games
    )
    return f'<div class="tnb-games">{cards}</div>'


def poster(games: Sequence[type[Game]]) -> Scene:
    """The start screen as a notebook stores it."""
    sketch = Sketch(table())
    sketch.add(
        icon(CHEST, WIDTH / 2, 62, 84),
        label(
            WIDTH / 2, 132, "Choose a game", palette.TITLE, palette.PAPER, align="center", bold=True
        ),
    )
    width = min(260, (WIDTH - 20) / len(games))
    for place, game in enumerate(games):
        box = Box((WIDTH - width * len(games)) / 2 + width * place + 8, 176, width - 16, 220)
        x, room = box.centre[0], box.w - 20
        sketch.add(card(box), label(x, 210, game.title, 18, align="center", bold=True, width=room))
        for row, line in enumerate(wrapped(game.tagline, palette.BODY, room, 5)):
            sketch.add(label(x, 250 + 20 * row, line, palette.BODY, align="center"))
        sketch.add(
            label(x, 370, players_text(game.player_counts), 14, palette.SOFT_INK, align="center")
        )
    return sketch.scene()


_thumbnails: dict[type[Game], str] = {}


def _thumbnail(game: type[Game]) -> str:
    if game not in _thumbnails:
        _thumbnails[game] = b64encode(small_picture(game).encode()).decode()
    return _thumbnails[game]


def small_picture(game: type[Game]) -> str:
    """The SVG of a game some moves in, as an empty board tells little."""
    match = Match(game(max(game.player_counts[0], min(3, game.player_counts[-1]))), seed=4)
    for _ in range(_MOVES_IN):
        if isinstance(seat := match.state.to_move, int):
            match.play(greedy_bot(match.state.view(seat), match.bot_rng()))
    setting = Setting(default_names(match.game.players))
    scene = match.game.board.picture(match.state.view(0), None, setting)
    return to_svg(scene)
