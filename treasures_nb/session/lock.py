"""One lock for all boards."""

from threading import RLock

# Cells, browser messages and bots run on different threads, and ipycanvas has one buffer for
# the whole kernel. A single lock, which a match on a board shares, leaves no order to get wrong.
LOCK = RLock()
