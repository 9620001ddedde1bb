"""Lets one copy of the game at a time change a folder. The system frees a killed copy's lock."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.storage.errors import WriteError

PATIENCE = 5.0  # seconds


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises WriteError."""
    lock = FileLock(folder / ".lock", timeout=PATIENCE)
    try:
        lock.acquire()
    except Timeout as error:
        raise WriteError(folder, "busy") from error
    except OSError:
        pass  # Some network drives have no locks, and saving without one beats not saving.
    try:
        yield
    finally:
        with suppress(OSError):
            lock.release()
