"""Static sites on this machine alone: built, served under a sub-path, and visited.

python tools/sites.py OUT [FOLDER]    # builds one with the offline Pyodide, and serves it
"""

import ast
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

REPOSITORY = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(REPOSITORY))

from tools.browser import LAPTOP, BoardOnPage, eventually  # noqa: E402
from tools.offline_pyodide import distribution  # noqa: E402
from treasures_nb.launcher.site.jupyterlite import OWN_PYODIDE  # noqa: E402

PATIENCE_MS = 180_000  # for a page's first board

_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_RUN = f"""async (code) => {{
  const request = {_KERNEL}.requestExecute({{code}});
  let printed = "";
  request.onIOPub = ({{content}}) => void (printed += content.text ?? "");
  return {{...(await request.done).content, printed}};
}}"""


def build(out, *folder, package=REPOSITORY):
    """Run the command from the package in the folder `package`. Returns what it printed."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "treasures_nb.launcher", *folder, "--site", out],
        env=os.environ | {OWN_PYODIDE: str(distribution()), "PYTHONPATH": str(package)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    expose_app(out)
    return done.stdout


def expose_app(site):
    """So that a test can ask the kernel where things are."""
    path = site / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    config["jupyter-config-data"]["exposeAppInBrowser"] = True
    path.write_text(json.dumps(config))


class Host(NamedTuple):
    url: str  # of the site, with its sub-path
    sent: list  # the path and the size of each file
    broken: set  # files whose paths hold one of these words are not found


@contextmanager
def hosting(site):
    """A plain file server for the folder that `site` is in."""
    sent, broken = [], set()

    class Handler(_Quiet):
        def send_head(self):
            if any(word in self.path for word in broken):
                return self.send_error(404)
            return super().send_head()

        def copyfile(self, source, output):
            content = source.read()
            sent.append((self.path, len(content)))
            output.write(content)

    with _serving(partial(Handler, directory=site.parent)) as address:
        yield Host(f"http://{address}/{site.name}/", sent, broken)


class Visitor(NamedTuple):
    context: object
    fence: str  # the address of the proxy that refuses everything
    strays: list  # what the browser has asked of it

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return Tab(page)


@contextmanager
def visiting(browser, host, **options):
    """A fresh profile that can reach `host` alone.

    For any other address the browser uses a proxy here, which notes the request and refuses it.
    Unlike Playwright's routes, that holds for every kind of worker and leaves the cache on.
    """
    strays = []

    class Handler(_Quiet):
        def parse_request(self):
            if super().parse_request():
                strays.append(self.path)
                self.send_error(403)
            return False

    with _serving(Handler) as fence:
        proxy = {"server": f"http://{fence}", "bypass": f"<-loopback>,{urlsplit(host.url).netloc}"}
        with browser.new_context(proxy=proxy, **{"viewport": LAPTOP, **options}) as context:
            context.set_default_timeout(PATIENCE_MS)
            yield Visitor(context, fence, strays)


class Tab:
    """A page of a site, with its kernel. In that, `w` is the outermost screen."""

    def __init__(self, page):
        self.page, self.board = page, BoardOnPage(page)
        page.on("dialog", lambda dialog: dialog.accept())

    def opened(self):
        """Wait for the page without code to show its game."""
        self.page.wait_for_function(
            "window.treasuresDoor && !document.querySelector('#door:not([data-failed])')",
            polling=200,
        )
        assert not self.page.locator("#door").count(), self.page.locator("#door").inner_text()
        self.run("import treasures_nb as tnb\nw = _")
        return self

    def run_notebook(self):
        self.page.wait_for_function(_KERNEL, polling=20)
        self.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    def run(self, code):
        """What it prints."""
        reply = self.page.evaluate(_RUN, code)
        assert reply["status"] == "ok", "\n".join(reply["traceback"])
        return reply["printed"]

    def ask(self, expression):
        return ast.literal_eval(self.run(f"print(repr({expression}))"))

    def until(self, expression):
        eventually(lambda: self.ask(f"bool({expression})"), expression)

    def play(self, move, press=None):
        """Click the move that the expression `move` gives. The kernel only says where."""
        for name in self.ask(f"w.front.board.pointer.clicks_for(w.front.state.checked({move}))"):
            spot = f"tuple(w.front.board.scene.spot({name!r}).box.centre)"
            point, stamp = self.ask(f"({spot}, w.front.bridge.stamp)")
            expect(self.board.root).to_have_attribute("data-stamp", str(stamp))
            self.board.finish_film()
            (press or self.board.click)(point)

    def play_turn(self, press=None):
        """The medium bot's move for the person, and then the wait until it is theirs again."""
        seat = self.ask("w.playing.session.people[0]")
        my_turn = f"w.state.is_over or w.state.to_move == {seat}"
        self._hurry(my_turn)
        depth = self.ask("w.match.step.depth")
        self.play(f"tnb.greedy_bot(w.state.view({seat}), w.match.bot_rng())", press)
        self._hurry(f"w.match.step.depth > {depth} and ({my_turn})")

    def _hurry(self, until):
        self.run("w.playing.session.pace = 0.01")
        self.until(until)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A page that is left drops its requests."""


@contextmanager
def _serving(handler):
    with _Server(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


if __name__ == "__main__":
    site = Path(sys.argv[1]).resolve()
    print(build(site, *sys.argv[2:]))
    with hosting(site) as host:
        print(f"{host.url} (Ctrl+C ends it)", flush=True)
        Event().wait()
