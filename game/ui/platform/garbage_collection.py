"""Keeps the garbage collector out of the frames, and gives memory back between places."""

import ctypes
import gc
import sys

# New objects between collections. At Python's own 700, one route or one repaint sets off several.
PATIENCE = 10_000
SWEEPS = 7200  # two minutes' worth
M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Before any thread starts: glibc would give each a heap, which keeps what is freed in it."""
    _ask_glibc("mallopt", M_ARENA_MAX, 1)


def settle_in() -> None:
    """All so far is here to stay, and looking through it again would drop frames."""
    gc.freeze()
    gc.set_threshold(PATIENCE)


def sweep() -> None:
    """Each frame. Left to pile up, the new objects would be gone through all in one."""
    gc.collect(1)


def is_untidy() -> bool:
    """What outlives a sweep is looked at again only by `collect_all`."""
    return gc.get_count()[2] > SWEEPS


def collect_all() -> None:
    """Free what the last place left behind. glibc keeps freed pictures until it is asked."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
