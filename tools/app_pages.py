"""The pages of `treasures-nb --app`: in a browser, or as a client that draws nothing."""

import json
import re
import time
from contextlib import suppress
from functools import partial
from uuid import uuid4

import psutil
import requests
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_binary_message

import treasures_nb as tnb
from tools.browser import LAPTOP, PATIENCE_MS, BoardOnPage
from treasures_nb import testing

APP = "treasures_nb.launcher"
PATIENCE = PATIENCE_MS / 1000


def kernels(server, kernel_id=""):
    """The process ids of the kernels that this server has started, or of one of them."""
    found = set()
    for child in psutil.Process(server.pid).children():
        with suppress(psutil.NoSuchProcess):
            words = child.cmdline()
            if "ipykernel_launcher" in words and kernel_id in " ".join(words):
                found.add(child.pid)
    return found


def link(server, code):
    return f"{server.root}/join/{code}"


def client():
    """Keeps cookies, as a browser does, and goes through no proxy."""
    session = requests.Session()
    session.trust_env = False
    session.request = partial(session.request, timeout=PATIENCE)
    return session


class Rehearsal:
    """The same game at a table in another folder, whose boards know where to click."""

    def __init__(self, game, names, seed, folder):
        folder.mkdir(parents=True, exist_ok=True)
        codes = tnb.host(game, names, seed, folder)
        self.match = tnb.Match(game, seed, seats=names)
        self._boards = [tnb.join(code, folder) for code in codes.values()]

    def next_move(self):
        """Makes it here. Returns its seat, and the points of the scene to click."""
        seat = self.match.state.to_move
        move = tnb.greedy_bot(self.match.state.view(seat), self.match.bot_rng())
        board, points = self._boards[seat], []
        for name in testing.clicks_for(board, move):
            points.append(board.board.scene.spot(name).box.centre)
            testing.click(board, name)
        self.match.play(move)
        return seat, points

    def close(self):
        for board in self._boards:
            board.close()


class SeatOnPage(BoardOnPage):
    """A page of the app. `html` and `frames` are what it has been sent since `open`."""

    def __init__(self, page):
        super().__init__(page)
        page.set_default_timeout(PATIENCE_MS)
        self.html, self.frames = "", []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    @classmethod
    def open(cls, browser, address, **context):
        """In a browser context of its own, as on another device."""
        seat = cls(browser.new_context(**{"viewport": LAPTOP, **context}).new_page())
        seat.html = seat.page.goto(address).text()
        return seat

    @property
    def kernel_id(self):
        return json.loads(self.page.locator("#jupyter-config-data").text_content())["kernelId"]

    @property
    def stamp(self):
        return self.root.get_attribute("data-stamp")

    def await_another_position(self, stamp):
        self.page.locator(f'.tnb[data-stamp]:not([data-stamp="{stamp}"])').wait_for()

    def await_another_kernel(self, kernel_id):
        config = "document.getElementById('jupyter-config-data')?.textContent"
        self.page.wait_for_function(f"(old) => {config}?.includes(old) === false", arg=kernel_id)
        self.painted()

    def _hear(self, frame):
        self.frames.append(frame if isinstance(frame, bytes) else frame.encode())


class LightPage:
    """Speaks to its kernel as Voilà's page does."""

    def __init__(self, server, address, session=None):
        self.server, self.session = server, session or client()
        self.response = self.session.get(address)
        self.response.raise_for_status()
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', self.response.text)[1]
        self.socket = self.bridge = self.stamp = None

    def connect(self):
        self.socket = channels(self.server, self.session, self.kernel_id)
        return self

    def show(self):
        """Fetch the widgets, and tell the board and its panes that they are on show."""
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        answer = self.wait_for(lambda message: "states" in message["content"].get("data", ()))
        self.widgets = {
            name: one["state"] for name, one in answer["content"]["data"]["states"].items()
        }
        self.bridge = next(name for name, state in self.widgets.items() if "stamp" in state)
        self.stamp = self.widgets[self.bridge]["stamp"]
        self.tell(on="shown")
        for name, state in self.widgets.items():
            if "answered" in state:
                self.tell(name, on="shown")
        return self

    def send(self, kind, content, channel="shell", metadata=None):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        self.socket.send(json.dumps(message | {"content": content, "channel": channel}))
        return header["msg_id"]

    def tell(self, widget=None, **content):
        data = {"method": "custom", "content": content}
        return self.send("comm_msg", {"comm_id": widget or self.bridge, "data": data})

    def click(self, point):
        x, y = point
        return self.tell(on="click", x=x, y=y, repeat=False, touch=False, stamp=self.stamp)

    def receive(self):
        frame = self.socket.recv()
        message = (deserialize_binary_message if isinstance(frame, bytes) else json.loads)(frame)
        if self.bridge and message["content"].get("comm_id") == self.bridge:
            data = message["content"]["data"]
            self.stamp = data.get("state", {}).get("stamp", self.stamp)
            if data.get("content") == {"do": "roll call"}:
                self.tell(on="here")
        return message

    def wait_for(self, is_wanted):
        deadline = time.monotonic() + PATIENCE
        while not is_wanted(message := self.receive()):
            assert time.monotonic() < deadline, "Waited in vain for a message"
        return message

    def leave(self):
        """As a tab that is closed."""
        self.socket.close(websocket.STATUS_GOING_AWAY)


def channels(server, session, kernel_id, origin=None, protocols=None):
    """Raises WebSocketBadStatusException if the server refuses."""
    return websocket.create_connection(
        f"ws{server.root.removeprefix('http')}/api/kernels/{kernel_id}/channels"
        f"?session_id={uuid4().hex}",
        cookie="; ".join(f"{one.name}={one.value}" for one in session.cookies),
        origin=origin or server.root,
        subprotocols=protocols,
        timeout=PATIENCE,
        http_no_proxy=["127.0.0.1"],
    )
