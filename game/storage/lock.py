"""Lets one copy of the game at a time change a folder. The system frees a killed copy's lock."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.storage.atomic import explaining
from game.storage.errors import WriteError

PAUSE = 0.02  # seconds
TRIES = 250

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises WriteError."""
    with explaining(folder):
        descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _wait_for(descriptor, folder)
        yield
    finally:
        with suppress(OSError):
            _unlock(descriptor)
        os.close(descriptor)


def _wait_for(descriptor: int, folder: Path) -> None:
    for _ in range(TRIES):
        try:
            _lock(descriptor)
        except (BlockingIOError, PermissionError):
            time.sleep(PAUSE)
            continue
        except OSError:
            pass  # some network drives have no locks, and saving without one beats not saving
        return
    raise WriteError(folder, "busy")
