"""The canvas painter: it keeps the backdrop, and repaints only what has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import sleep

from ipycanvas import Canvas, hold_canvas

from treasures_nb.core import pyodide
from treasures_nb.scene.model import HEIGHT, WIDTH, Scene
from treasures_nb.session.lock import LOCK
from treasures_nb.ui.canvas.pen import Pen
from treasures_nb.ui.canvas.strokes import Stroke, damage, showing, strokes
from treasures_nb.ui.canvas.tiles import EVERYTHING, boxes
from treasures_nb.ui.lifetime import close_all

MOST_PIXELS = 3840  # across. The browser copies them all at each repaint


def canvas_width(pixels: int) -> int:
    """For a board that is `pixels` wide on the screen.

    Tiles need a canvas of at least the scene's size. A whole multiple shrinks without blur.
    """
    return min(pixels * ceil(WIDTH / pixels), MOST_PIXELS) if pixels > 0 else WIDTH


def give_way(seconds: float = 0.01) -> None:
    """Call after sending what someone is waiting to see.

    It has yet to pass the kernel's sending thread, the server and the browser. On a small machine
    they would wait for the log and the save, which are less urgent.
    """
    if not pyodide.IS_RUNNING:  # where it is on its way already, and sleeping holds all up
        sleep(seconds)


class CanvasPainter:
    def __init__(self) -> None:
        size = {"width": WIDTH, "height": HEIGHT}
        self.canvas = Canvas(
            **size, layout={"width": f"{WIDTH}px", "max_width": "100%", "height": "auto"}
        )
        self._backdrop = Canvas(**size)  # never shown
        self._width = WIDTH  # the canvases take it with the next repaint
        self._painted: Scene | None = None
        self._strokes: list[Stroke] = []

    @property
    def painted(self) -> list[Stroke] | None:
        """What the browser's canvas shows over the backdrop, if that is known."""
        return self._strokes if self._painted else None

    @property
    def backdrop_id(self) -> str:
        return str(self._backdrop.model_id)

    def forget(self) -> None:
        """The browser's copy is blank, as after a reload."""
        self._painted = None

    def resize(self, pixels: int) -> bool:
        """The board is this wide on the screen. Returns whether it must be painted again."""
        before, self._width = self._width, canvas_width(pixels)
        if before != self._width:
            self.forget()
        return before != self._width

    def paint(self, scene: Scene) -> None:
        with LOCK:
            old, self._painted = self._painted, None
            fresh = old is None or old.backdrop != scene.backdrop
            before, self._strokes = self._strokes, strokes(scene.shapes)
            if region := EVERYTHING if fresh else damage(before, self._strokes):
                self._send(scene, region, fresh)
            self._painted = scene

    def close(self) -> None:
        close_all(self.canvas, self._backdrop)

    def _send(self, scene: Scene, region: int, with_backdrop: bool) -> None:
        failure = None
        with hold_canvas():
            try:
                # Every batch opens on the backdrop. A reloaded page has forgotten which canvas is
                # current, and only a change of canvas makes ipycanvas name it again.
                with _restored(self._backdrop):
                    if with_backdrop:
                        self._backdrop.clear()
                        self._draw(self._backdrop, strokes(scene.backdrop))
                with _restored(self.canvas):
                    self._repaint(region)
                # A new size wipes a canvas, so it is sent only just ahead of the batch.
                for canvas in (self._backdrop, self.canvas):
                    canvas.width, canvas.height = self._width, round(self._width * HEIGHT / WIDTH)
            except BaseException as error:  # leaving the block by it would freeze every canvas
                failure = error
        if failure:
            raise failure
        give_way()

    def _repaint(self, region: int) -> None:
        canvas, density = self.canvas, self._width / WIDTH
        if region != EVERYTHING:
            canvas.begin_path()
            for box in boxes(region):
                # A clip through the middle of a pixel would leave a seam.
                edges = (box.x, box.y, box.right, box.bottom)
                left, top, right, bottom = (round(edge * density) for edge in edges)
                canvas.rect(left, top, right - left, bottom - top)
            canvas.clip()
        canvas.clear_rect(0, 0, self._width, self._width)
        canvas.draw_image(self._backdrop)
        self._draw(canvas, showing(self._strokes, region))

    def _draw(self, canvas: Canvas, some: list[Stroke]) -> None:
        pen = Pen(self._width / WIDTH)
        pen.draw(some)
        pen.add_to_batch(canvas)


@contextmanager
def _restored(canvas: Canvas) -> Iterator[None]:
    canvas.save()
    try:
        yield
    finally:
        canvas.restore()
