"""Writes a file so that, whatever happens, it holds either all the old bytes or all the new."""

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from game.files import BadFileError, read_bytes
from game.storage.errors import WriteError

T = TypeVar("T")

DRAFTS = ".lost-grace-*.tmp"
ABANDONED_AFTER = 24 * 60 * 60  # seconds
# Windows refuses a file that another program, such as a virus scanner, has open for a moment.
PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)
CAUSES = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.ENOENT: "no_folder",
}


def write_atomically(path: Path, data: bytes) -> None:
    """Raises WriteError. The folder must exist."""
    with explaining(path):
        target = Path(os.path.realpath(path))  # a link stays a link
        if target.exists() and not target.is_file():
            raise WriteError(path, "not_a_file")
        if target.exists() and not os.access(target, os.W_OK):
            raise WriteError(path, "read_only")
        draft = target.with_name(DRAFTS.replace("*", secrets.token_hex(8)))
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            patiently(partial(draft.replace, target))
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
    _sync_folder(target.parent)


def prepare_folder(folder: Path) -> None:
    """Make one of the game's own folders, and clear it of drafts that a killed game left."""
    with explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for draft in folder.glob(DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write into a WriteError."""
    try:
        yield
    except OSError as error:
        cause = CAUSES.get(error.errno or 0, "unwritable")
        raise WriteError(path, cause, reason=error.strerror or error) from error
    except ValueError as error:  # a name that the system cannot spell
        raise WriteError(path, "unwritable", reason=error) from error


def patiently(action: Callable[[], T]) -> T:
    """Try again for about a second while the system refuses access."""
    for pause in PAUSES:
        try:
            return action()
        except (PermissionError, BadFileError) as error:
            if not isinstance(error.__cause__ or error, PermissionError):
                raise
        time.sleep(pause)
    return action()


def read_patiently(path: Path) -> bytes:
    """Raises BadFileError."""
    return patiently(partial(read_bytes, path))


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlast a power cut, where the system can: Windows cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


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
