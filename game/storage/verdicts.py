"""What is known of a save that its summary cannot tell, kept in a small file beside it.

A verdict is about the exact bytes that it was given for, so saving again ends it.
"""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from game import __version__
from game.files import BadFileError, read_bytes
from game.storage.format_and_checksum import checksum_in
from game.storage.safe_io import write_atomically

# It was refused on opening; it crashed the game; or its game is over, but it could not be deleted.
Finding = Literal["refused", "crashed", "finished"]


class Verdict(msgspec.Struct, frozen=True):
    finding: Finding
    cause: str
    checksum: str
    release: str


def give_verdict(path: Path, data: bytes, finding: Finding, cause: str = "") -> bool:
    """`data` is what the save holds. Gives whether the verdict could be written."""
    verdict = Verdict(finding, cause, checksum_in(data).hex(), __version__)
    with suppress(BadFileError):
        write_atomically(verdict_file_of(path), msgspec.json.encode(verdict))
        return True
    return False


def verdict_on(path: Path, data: bytes) -> Verdict | None:
    """Another release may have mended the fault, so it tries the save afresh."""
    try:
        verdict = msgspec.json.decode(read_bytes(verdict_file_of(path)), type=Verdict)
    except (BadFileError, msgspec.MsgspecError, UnicodeError):
        return None
    still_holds = verdict.finding == "finished" or verdict.release == __version__
    return verdict if still_holds and verdict.checksum == checksum_in(data).hex() else None


def verdict_file_of(path: Path) -> Path:
    return Path(f"{path}.verdict")
