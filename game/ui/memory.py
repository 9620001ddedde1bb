"""Keeps the garbage collector out of the frames, and runs it between places instead."""

import ctypes
import gc
import sys

# New objects between collections. At Python's own 700, one route or one repaint sets off several.
PATIENCE = 10_000


def settle_in() -> None:
    """All so far is here to stay, and looking through it again would drop frames."""
    gc.freeze()
    gc.set_threshold(PATIENCE)


def tidy_up() -> None:
    """Free what the last place left behind. glibc keeps freed pictures until it is asked."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
