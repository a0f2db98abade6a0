"""Drives a notebook and its boards in a real browser, for tests, benchmarks and screenshots."""

import ast
import shutil
import time

import nbformat
from playwright.sync_api import expect

import treasures_nb as tnb
from treasures_nb import testing
from treasures_nb.scene.model import WIDTH
from treasures_nb.session.stores import FOLDER
from treasures_nb.ui.canvas.painter import canvas_width

LAPTOP = {"width": 1366, "height": 657}
TABLET = {"width": 768, "height": 1024}
MONITOR_4K = {"width": 3840, "height": 2040}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_ASK = f"""async (expression) => {{
  const reply = await {_KERNEL}.requestExecute(
    {{code: "", silent: true, user_expressions: {{answer: expression}}}}).done;
  return reply.content.user_expressions.answer;
}}"""
_RUN = """async (cells) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  const model = notebook.model.sharedModel;
  model.insertCells(0, cells.map((source) => ({cell_type: "code", source})));
  model.deleteCellRange(cells.length, model.cells.length);
  await jupyterapp.commands.execute("notebook:run-all-cells");
  return model.cells.flatMap((cell) => cell.outputs ?? []).filter((out) => out.ename);
}"""
_TO_BE_SEEN = """.tnb-toolbar > *, .tnb-prompt, canvas, .tnb-news, .tnb-lesson, .tnb-tip,
  .tnb-note, .tnb-notices, .tnb-trouble, .tnb-timeline, .lm-TabBar-tab, .tnb-status, .tnb-game,
  .tnb-start > .tnb-row > button, .tnb-summary button, .tnb-answers, .tnb-map-lead,
  .tnb-map-scroll, .tnb-answer button, .tnb-course .tnb-toolbar .tnb-title"""
_OUT_OF_SIGHT = """(root, selector) => [...root.querySelectorAll(selector)].flatMap((part) => {
  const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
  if (!width || !height || !part.checkVisibility({visibilityProperty: true})) return [];
  const corners = [left + 5, right - 5].flatMap((x) => [top + 5, bottom - 5].map((y) => [x, y]));
  const isAround = (seen) => root.contains(seen) && seen.contains(part);
  const isOwn = (seen) => part.contains(seen) || isAround(seen);
  const isCut =
    part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 3;
  const isHidden = !corners.every((corner) => isOwn(document.elementFromPoint(...corner)));
  const name = `${[...part.classList].at(-1)}: ${part.textContent.slice(0, 200)}`;
  return isHidden ? [`hidden ${name}`] : isCut ? [`cut ${name}`] : [];
})"""
_WIDTHS = """(canvas) => [
  canvas.width,
  Math.round(canvas.getBoundingClientRect().width * devicePixelRatio),
  Number(canvas.dataset.pixels ?? 0),
]"""
_FINISH = """(films) => Promise.all(films.flatMap((film) => film.getAnimations()).map(
  (clock) => new Promise((done) => {
    for (const end of ["finish", "cancel"]) clock.addEventListener(end, () => done());
    clock.finish();
  })))"""
_PIXELS = """(canvas) => {
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let sum = 0;
  for (const pixel of new Uint32Array(data.buffer)) sum = (Math.imul(sum, 31) + pixel) | 0;
  return sum;
}"""


class Lab:
    """One notebook with its own kernel, in JupyterLab or, with `path="notebooks"`, Notebook 7."""

    def __init__(self, browser, server, name="test", path=None, relay=None, **context):
        self.server = server
        # In a shared workspace, a reload would also open the notebooks of other pages.
        path = path or f"lab/workspaces/{name}/tree"
        file = server.folder / f"{name}.ipynb"
        if not file.exists():
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])
            notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
            nbformat.write(notebook, file)
        self.page = browser.new_context(**{"viewport": LAPTOP, **context}).new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("dialog", lambda dialog: dialog.accept())
        if relay:
            relay.attach(self.page)
        self.page.goto(server.url(f"{path}/{name}.ipynb?reset"))
        self._wait_for_kernel()

    def run(self, *cells):
        """Replace the notebook's cells and run them. `tnb` is imported. Returns the first board."""
        first, *others = cells
        errors = self.page.evaluate(_RUN, [f"import treasures_nb as tnb\n{first}", *others])
        assert not errors, "\n".join(errors[0]["traceback"])
        return self.board()

    def board(self, index=0):
        return BoardOnPage(self.page, index)

    def ask(self, expression):
        """The value of a Python expression in the kernel. Its repr must be a literal."""
        answer = self.page.evaluate(_ASK, f"repr({expression})")
        assert answer["status"] == "ok", "\n".join(answer["traceback"])
        return ast.literal_eval(ast.literal_eval(answer["data"]["text/plain"]))

    def until(self, expression):
        eventually(lambda: self.ask(f"bool({expression})"), expression)

    def command(self, name, **arguments):
        self.page.evaluate("([n, a]) => jupyterapp.commands.execute(n, a)", [name, arguments])

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_for_widgets()

    def wait_for_widgets(self):
        """After a reload. JupyterLab's widget manager sometimes looks for a model before the
        kernel's answer is in, and never looks again. A person would reload once more."""
        widget, lost = self.page.locator(".tnb"), self.page.get_by_text("model not found")
        for _ in range(6):
            self._wait_for_kernel()
            widget.or_(lost).first.wait_for()
            if widget.count():
                return
            self.page.reload()
        raise AssertionError("JupyterLab does not find the widgets")

    def close_screens(self):
        """A reload fetches every widget that the kernel has, shown or not."""
        widgets = "list(__import__('ipywidgets').widgets.widget._instances.values())"
        self.ask(f"[one.close() for one in {widgets} if hasattr(one, 'bridge')]")

    def start_afresh(self):
        """With no board of an earlier test, and no kept game, which new boards would offer."""
        self.close_screens()
        shutil.rmtree(self.server.folder / FOLDER, ignore_errors=True)

    def end_kernel(self, how):
        """By a "restart", a "crash" or a "shut down"."""
        session = "jupyterapp.shell.currentWidget.sessionContext"
        crash = "{code: 'import os; os._exit(1)'}"
        scripts = {
            "restart": f"{session}.restartKernel()",
            "crash": f"void {_KERNEL}.requestExecute({crash}).done.catch(() => 0)",
            "shut down": f"{session}.shutdown()",
        }
        self.page.evaluate(scripts[how])
        if how == "crash":
            self.page.get_by_role("dialog").get_by_role("button", name="Ok").click()

    def start_kernel(self):
        session = "jupyterapp.shell.currentWidget.sessionContext"
        self.page.evaluate(f"void ({_KERNEL} ?? {session}.changeKernel({{name: 'python3'}}))")
        self._wait_for_kernel()

    def close(self):
        self.page.evaluate(f"{_KERNEL}?.shutdown()")
        self.page.context.close()

    def _wait_for_kernel(self):
        self.page.wait_for_function(f"{_KERNEL}?.connectionStatus === 'connected'")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")
        self.ask("1")


class BoardOnPage:
    """The screen on show in the page's `index`th widget: the widget itself, or its guest."""

    def __init__(self, page, index=0):
        self.page = page
        self.outer = page.locator(".tnb:not(.tnb .tnb)").nth(index)
        self.root = self.outer.locator("xpath=descendant-or-self::*[@data-stamp]").last
        self.canvas = self.root.locator("canvas")
        self.prompt = self.root.locator(".tnb-prompt")
        self.note = self.root.locator(".tnb-note")
        self.notices = self.root.locator(".tnb-notices")
        self.status = self.outer.locator(".tnb-status").first
        self.tip = self.root.locator(".tnb-tip")

    def button(self, words):
        return self.root.get_by_role("button", name=words, exact=True).first

    def on_page(self, point):
        """Where a point of the scene is in the window, once the board is scrolled into view."""
        left, top, width = self.canvas.evaluate("""(canvas) => {
          dispatchEvent(new Event("wheel")); // a new board holds the view until then
          canvas.scrollIntoView({block: "nearest"});
          const box = canvas.getBoundingClientRect();
          return [box.left, box.top, box.width];
        }""")
        return left + point[0] * width / WIDTH, top + point[1] * width / WIDTH

    def click(self, point, **how):
        self.page.mouse.click(*self.on_page(point), **how)

    def out_of_sight(self):
        """The controls and messages that are outside the window, covered or cut short."""
        return self.outer.evaluate(_OUT_OF_SIGHT, _TO_BE_SEEN)

    def all_in_view(self):
        """Wait, without scrolling, until nothing is out of sight."""
        expect(self.root.get_by_role("button", name="Full screen")).to_be_visible()
        deadline = time.monotonic() + PATIENCE_MS / 4000
        while (faults := self.out_of_sight()) and time.monotonic() < deadline:
            time.sleep(0.1)
        dialogs = self.page.get_by_role("dialog")
        assert not faults, (faults, self.outer.bounding_box(), dialogs.all_inner_texts())
        return self

    def pixels(self):
        """A checksum of the board. 0 is blank."""
        return self.canvas.evaluate(_PIXELS)

    def painted(self):
        """Wait until the board is painted, at the size that it has on the page."""

        def is_painted():
            width, shown, told = self.canvas.evaluate(_WIDTHS)
            return 0 < shown == told and width == canvas_width(shown) and self.pixels()

        eventually(is_painted, "the board to be painted")
        return self

    def differs_from_fresh_paint(self, repaint):
        """How many colour values change when the canvas is wiped and `repaint` is called."""
        self.page.mouse.move(0, 0)
        expect(self.tip).to_have_text("")
        read = "canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data"
        self.canvas.evaluate(f"(canvas) => {{ window.before = {read}; }}")
        self.canvas.evaluate("(canvas) => canvas.getContext('2d').clearRect(0, 0, 9999, 9999)")
        repaint()
        self.painted()
        # Smoothing may differ by a shade where a clip crosses a curve. A stale shape differs more.
        far = "(value, at) => Math.abs(value - before[at]) > 90"
        return self.canvas.evaluate(f"(canvas) => {read}.filter({far}).length")

    def catch_up(self, twin):
        """Wait until the page shows the position that `twin` is in."""
        stamp = str(twin.front.bridge.stamp)
        self.page.wait_for_function(
            "([root, stamp]) => root.dataset.stamp === stamp",
            arg=[self.root.element_handle(), stamp],
        )

    def play(self, twin, move, press=None):
        """Make a move here, and on `twin`: the same widget in this process, which knows where."""
        for name in testing.clicks_for(twin, move):
            self.press(twin, name, press)
        self.catch_up(twin)

    def finish_film(self):
        self.root.locator(".tnb-motion").evaluate_all(_FINISH)

    def press(self, twin, name, press=None):
        self.catch_up(twin)
        self.finish_film()
        (press or self.click)(twin.front.board.scene.spot(name).box.centre)
        testing.click(twin, name)


def twins(lab, call):
    """The widget that `call` makes: as `w` on the page, with bots that do not dawdle, and here."""
    hurry = "if getattr(w, 'playing', None): w.playing.session.pace = 0.01"
    board = lab.run(f"w = {call}\n{hurry}\nw").painted()
    return board, eval(call, {"tnb": tnb})


def greedy_move(widget):
    return tnb.greedy_bot(widget.state.view(widget.state.to_move), widget.match.bot_rng())


def eventually(condition, what):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return value
