"""Turns Ctrl+C, `kill` and a closed terminal into an ordinary request to quit."""

import signal
import sys
from collections.abc import Callable


def quit_on_signals(ask_to_quit: Callable[[], None]) -> None:
    """Call it once the window is open, because on macOS pyglet sets handlers of its own."""
    requests = [signal.SIGINT, signal.SIGTERM]
    # Under nohup the last is ignored, and the game should outlive its terminal.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        requests.append(signal.SIGHUP)
    for request in requests:
        signal.signal(request, lambda *_: ask_to_quit())
