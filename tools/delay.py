"""A far-away server, as on Binder: one of our own, behind a port that holds all bytes back."""

import socket
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from time import monotonic, sleep
from urllib.parse import urlsplit


@contextmanager
def delayed(server, milliseconds):
    """`server` at another address, where each round trip takes that much longer."""
    if not milliseconds:
        yield server
        return
    with socket.create_server(("127.0.0.1", 0)) as listener:
        _start(_accept, listener, urlsplit(server.root).port, milliseconds / 2000)
        yield server._replace(root=f"http://127.0.0.1:{listener.getsockname()[1]}")


def _accept(listener, port, seconds):
    with suppress(OSError):  # the listener has closed
        while True:
            near, _ = listener.accept()
            far = socket.create_connection(("127.0.0.1", port))
            for source, goal in ((near, far), (far, near)):
                goal.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                on_the_way = SimpleQueue()
                _start(_take, source, on_the_way, seconds)
                _start(_hand_over, on_the_way, goal)


def _take(source, on_the_way, seconds):
    with suppress(OSError):
        while data := source.recv(1 << 20):
            on_the_way.put((monotonic() + seconds, data))
    on_the_way.put(None)


def _hand_over(on_the_way, goal):
    with goal, suppress(OSError):
        for due, data in iter(on_the_way.get, None):
            sleep(max(0, due - monotonic()))
            goal.sendall(data)
        goal.shutdown(socket.SHUT_RDWR)


def _start(function, *arguments):
    Thread(target=function, args=arguments, daemon=True).start()
