"""Keeps the garbage collector from dropping frames, and gives memory back between places."""

import ctypes
import gc
import sys

# Python's own limit is 700 new objects, so one route or one repaint would start many collections.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
FRAMES_BETWEEN_FULL_COLLECTIONS = 7200  # This is two minutes.
M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before any thread starts, or glibc gives each a heap that never shrinks."""
    _call_glibc("mallopt", M_ARENA_MAX, 1)


def freeze_startup_objects() -> None:
    """Keep the collector away from all that exists now, which lasts as long as the program."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


def collect_young() -> None:
    """Call this each frame, so that new objects do not pile up for one long collection."""
    gc.collect(1)


def is_full_collection_due() -> bool:
    return gc.get_count()[2] > FRAMES_BETWEEN_FULL_COLLECTIONS


def collect_all() -> None:
    """Free what the last place left behind. glibc keeps freed pictures until it is asked."""
    gc.collect()
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
