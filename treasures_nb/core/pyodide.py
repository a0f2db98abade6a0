"""Python in a browser, as in JupyterLite: no threads, no processes, and packages on demand."""

import sys

IS_RUNNING = sys.platform == "emscripten"
