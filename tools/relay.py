"""Stands between a page and its kernel, to listen and to lose messages."""

import re


class Relay:
    """Give `attach` to a Lab. Playwright relays only while it is being called."""

    def __init__(self):
        self._sockets = []
        self.reset()

    def reset(self):
        self.heard = []  # by the page
        self.is_dropping = False
        self.dropped = 0

    def attach(self, page):
        page.route_web_socket(re.compile("/api/kernels/.*/channels"), self._connect)

    def cut(self):
        """Close the sockets. JupyterLab then connects again."""
        sockets, self._sockets = self._sockets, []
        for socket in sockets:
            socket.close(code=4000)

    def _connect(self, near):
        far = near.connect_to_server()
        self._sockets.append(near)

        def to_page(message):
            if self.is_dropping:
                self.dropped += 1
            else:
                self.heard.append(message if isinstance(message, bytes) else message.encode())
                near.send(message)

        far.on_message(to_page)
