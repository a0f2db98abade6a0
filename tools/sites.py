"""Static sites on this machine alone: built, served under a sub-path, and visited.

python tools/sites.py OUT [FOLDER]    # builds one with the offline Pyodide, and serves it
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

REPOSITORY = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(REPOSITORY))

from tools.offline_pyodide import distribution  # noqa: E402
from treasures_nb.launcher.site.jupyterlite import OWN_PYODIDE  # noqa: E402


def build(out, *folder, package=REPOSITORY):
    """Run the command from the package in the folder `package`. Returns what it printed."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "treasures_nb.launcher", *folder, "--site", out],
        env=os.environ | {OWN_PYODIDE: str(distribution()), "PYTHONPATH": str(package)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Host(NamedTuple):
    url: str  # of the site, with its sub-path
    sent: list  # the path and the size of each file
    broken: set  # files whose paths hold one of these words are not found


@contextmanager
def hosting(site):
    """A plain file server for the folder that `site` is in."""
    sent, broken = [], set()

    class Handler(SimpleHTTPRequestHandler):
        def send_head(self):
            if any(word in self.path for word in broken):
                return self.send_error(404)
            return super().send_head()

        def copyfile(self, source, output):
            content = source.read()
            sent.append((self.path, len(content)))
            output.write(content)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """A page that is left drops its requests."""

    with Server(("127.0.0.1", 0), partial(Handler, directory=site.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}/{site.name}/", sent, broken)
        finally:
            server.shutdown()


if __name__ == "__main__":
    site = Path(sys.argv[1]).resolve()
    print(build(site, *sys.argv[2:]))
    with hosting(site) as host:
        print(f"{host.url} (Ctrl+C ends it)", flush=True)
        Event().wait()
