"""Boards as building blocks, beside other widgets in real JupyterLab."""

import base64
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

import treasures_nb as tnb
from tools.browser import eventually
from treasures_nb.core.marking.places import Places

pytestmark = [pytest.mark.browser, pytest.mark.slow]

QUEST = tnb.TreasureQuest().position()
BOXES = Places(QUEST.view(0)).boxes

SLIDER = """
import ipywidgets
match = tnb.Match(tnb.TreasureQuest(), seed=1)
for _ in range(9):
    match.play(match.state.legal_moves()[0])
board = tnb.show(match.states[0], width=600)
slider = ipywidgets.IntSlider(max=len(match.moves))
ipywidgets.dlink((slider, "value"), (board, "state"), lambda step: match.states[step])
ipywidgets.dlink((slider, "value"), (board, "marks"), lambda step: [tnb.Heat({"cave": step})])
(box := ipywidgets.VBox([slider, board]))
"""

PLOT = """
import io, ipywidgets
from matplotlib.figure import Figure
game, heard = tnb.TreasureQuest(), []
board, plot = tnb.show(game.position(), width=500), ipywidgets.Image(width=300)

@board.on_click
def chart(place):
    odds = tnb.odds(game.position(places=[place]), "roll", of=lambda s: s.view(0).me.gold)
    figure, file = Figure((3, 2)), io.BytesIO()
    figure.subplots().bar(list(odds), list(map(float, odds.values())))
    figure.savefig(file)
    plot.value = file.getvalue()
    heard.append(place)

(box := ipywidgets.HBox([board, plot]))
"""


@pytest.fixture(autouse=True)
def no_box_is_left(lab):
    """After a reload JupyterLab would wait for ever for the closed board in it."""
    yield
    lab.ask("'box' in dir() and box.close()")


def test_a_slider_drives_a_board(lab):
    board = lab.run(SLIDER).painted()
    assert board.canvas.bounding_box()["width"] == 600
    start, handle = board.pixels(), lab.page.locator(".noUi-handle")
    for step in (1, 2):
        handle.press("ArrowRight")
        expect(board.root.locator(".tnb-scale text")).to_have_text(str(step))
    lab.until("board.state == match.states[2]")
    eventually(lambda: board.pixels() != start, "the board to follow")
    assert board.differs_from_fresh_paint(lambda: lab.ask("board.board.appear()")) == 0


def test_clicks_and_keys_drive_a_plot_and_an_error_is_shown(lab):
    board = lab.run(PLOT).painted()
    plot = lab.page.locator("img.widget-image")
    board.click(BOXES["square 40"].centre)
    lab.until("heard == ['square 40']")
    eventually(lambda: plot.evaluate("(plot) => plot.naturalWidth") == 300, "the plot")
    first = plot.screenshot()
    for key in ("Home", "ArrowRight", "Enter"):
        lab.page.keyboard.press(key)
    lab.until("heard == ['square 40', 'square 1']")
    eventually(lambda: plot.screenshot() != first, "another plot")
    board.click(BOXES["gold 0"].centre)
    expect(board.note).to_contain_text("In chart, line")


def test_the_canvas_shows_what_the_png_does_after_a_reload_too(lab, tmp_path):
    marks = (
        "[tnb.Ring(11), tnb.Arrow(3, 'desert 4'), tnb.Label(30, 'Store'), tnb.Heat({8: 1, 9: 2})]"
    )
    lab.run(f"tnb.show(tnb.TreasureQuest().position(), width=900, marks={marks})").painted()
    lab.reload()
    board = lab.board().painted()
    expect(board.root.locator(".tnb-scale")).to_be_visible()
    url = board.canvas.evaluate("(canvas) => canvas.toDataURL()")
    canvas = Image.open(BytesIO(base64.b64decode(url.partition(",")[2])))

    def pixels_unlike(marks):
        tnb.save_picture(QUEST, tmp_path / "a.png", marks=marks)
        with Image.open(tmp_path / "a.png") as saved:
            both = (canvas, saved.crop((0, 0, 1800, 1000)))
            soft = [one.convert("RGB").resize((900, 500)).filter(ImageFilter.BLUR) for one in both]
        return sum(ImageChops.difference(*soft).convert("L").histogram()[48:])

    assert pixels_unlike(eval(marks)) < 20
    assert pixels_unlike([]) > 2000
