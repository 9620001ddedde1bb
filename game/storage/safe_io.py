"""Writes and reads files safely: with atomic writes, a lock, and retries while a file is busy."""

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from game.files import BadFileError, read_bytes
from game.storage.errors import WriteError

T = TypeVar("T")

TEMPORARY_FILES = ".lost-grace-*.tmp"
ABANDONED_AFTER_SECONDS = 24 * 60 * 60
LOCK_TIMEOUT_SECONDS = 5.0
# Windows refuses a file that another program, such as a virus scanner, has open for a moment.
RETRY_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)
WORDING_KEYS = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.ENOENT: "no_folder",
}


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that, whatever happens, it holds either all the old bytes or all the new."""
    with as_write_error(path):
        target = Path(os.path.realpath(path))  # Write through a link, so that it stays a link.
        if target.exists() and not target.is_file():
            raise WriteError(path, "not_a_file")
        if target.exists() and not os.access(target, os.W_OK):
            raise WriteError(path, "read_only")
        temporary = target.with_name(TEMPORARY_FILES.replace("*", secrets.token_hex(8)))
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with_retries(lambda: temporary.replace(target))
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise
    _sync_folder(target.parent)


def prepare_folder(folder: Path) -> None:
    """Make one of the game's own folders, and delete temporary files that a killed game left."""
    with as_write_error(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for temporary in folder.glob(TEMPORARY_FILES):
        with suppress(OSError):
            if time.time() - temporary.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                temporary.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Let one copy of the game at a time change a folder. The system frees a killed copy's lock."""
    lock = FileLock(folder / ".lock", timeout=LOCK_TIMEOUT_SECONDS)
    try:
        lock.acquire()
    except Timeout as error:
        raise WriteError(folder, "busy") from error
    except OSError:
        pass  # Some network drives have no locks. Saving without one is better than not saving.
    try:
        yield
    finally:
        with suppress(OSError):
            lock.release()


@contextmanager
def as_write_error(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into a WriteError."""
    try:
        yield
    except OSError as error:
        key = WORDING_KEYS.get(error.errno or 0, "unwritable")
        raise WriteError(path, key, reason=error.strerror or error) from error
    except ValueError as error:  # The system cannot encode this name.
        raise WriteError(path, "unwritable", reason=error) from error


def with_retries(action: Callable[[], T]) -> T:
    """Try again for about a second while the system refuses access."""
    for pause in RETRY_PAUSES:
        try:
            return action()
        except (PermissionError, BadFileError) as error:
            if not isinstance(error.__cause__ or error, PermissionError):
                raise
        time.sleep(pause)
    return action()


def read_with_retries(path: Path) -> bytes:
    return with_retries(lambda: read_bytes(path))


def read_to_keep(path: Path) -> bytes:
    """Read a file that is about to be replaced. If that fails, raise WriteError, so it stays."""
    try:
        return read_with_retries(path)
    except BadFileError as error:
        raise WriteError(path, "cannot_keep") from error


def read_json(path: Path, shape: type[T]) -> T | None:
    """Read a small file that the game can do without. Return None if it is missing or bad."""
    try:
        return msgspec.json.decode(read_bytes(path), type=shape)
    except (BadFileError, msgspec.MsgspecError, UnicodeError, RecursionError):
        return None


def write_json(path: Path, value: object) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value)))


def _sync_folder(folder: Path) -> None:
    """Make a new name in the folder survive a power cut. Windows cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
