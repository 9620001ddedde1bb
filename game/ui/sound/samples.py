"""Reads the baked sounds, which are mono, and makes stereo of them.

Panning is done here and not by the driver, because not every driver can.
"""

import sys
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from itertools import islice
from operator import add, sub
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import miniaudio
from PIL import Image, ImageMath

from game.content.paths import RESOURCES
from game.files import BadFileError, read_bytes

FOLDER = RESOURCES / "sounds"
CHUNK = 4096  # This many frames are decoded at a time.
PACK_RATE, LONGEST_PACK_SOUND = 22050, 5  # The second is in seconds.
LEAD_IN = 32  # A sound must have more samples than the far ear lags by.
PAN_STEPS = 6  # There are this many to either side.
FAR_EAR = 0.18  # The far ear gets this share of a sound that is wholly to one side.
EAR_DELAY = 0.0006  # A sound takes this many seconds to go round the head.
ECHO_SECONDS, ECHO_SHARE = 0.023, 3  # Music is widened by an echo a third as loud.
Samples: TypeAlias = "array[int]"


class Clip(NamedTuple):
    data: bytes
    rate: int


class Decoder:
    """Decodes an Ogg Vorbis file a little at a time, so that it is never whole in memory."""

    def __init__(self, path: Path) -> None:
        # miniaudio is given bytes, because it cannot open every path on Windows.
        self._packed = path.read_bytes()
        try:
            info = miniaudio.vorbis_get_info(self._packed)
        except miniaudio.DecodeError as error:
            raise ValueError(f"{path} is not Ogg Vorbis") from error
        self.rate: int = info.sample_rate
        self.frames: int = info.num_frames
        self.seek(0)

    def seek(self, frame: int) -> None:
        self._chunks = _chunks(self._packed, self.rate, frame)
        self._unread = array("h")

    def read(self, frames: int) -> Samples:
        """Return the next samples. There are fewer at the end of the file."""
        while len(self._unread) < frames and (chunk := next(self._chunks, None)):
            self._unread += chunk
        samples, self._unread = self._unread[:frames], self._unread[frames:]
        return samples

    def read_looping(self, frames: int) -> Samples:
        """Return the next samples. The end of the file is followed by its beginning."""
        samples = self.read(frames)
        if len(samples) < frames:
            self.seek(0)
            samples += self.read(frames - len(samples))
        return samples


def _chunks(packed: bytes, rate: int, first_frame: int) -> Iterator[Samples]:
    with _Source(packed) as source:
        yield from miniaudio.stream_any(
            source,
            miniaudio.FileFormat.VORBIS,
            nchannels=1,
            sample_rate=rate,
            frames_to_read=CHUNK,
            seek_frame=first_frame,
        )


class _Source(miniaudio.StreamableSource):  # type: ignore[misc]
    def __init__(self, packed: bytes) -> None:
        self._file = BytesIO(packed)

    def read(self, num_bytes: int) -> bytes:
        return self._file.read(num_bytes)

    def seek(self, offset: int, origin: miniaudio.SeekOrigin) -> bool:
        self._file.seek(offset, origin.value)
        return True

    def close(self) -> None:
        """Free the bytes now. miniaudio ties a source into a cycle, which is collected late."""
        self._file.close()


@cache
def takes_of(sound: str) -> list[Path]:
    """Return the files of an effect, which are slightly different recordings of it."""
    return [FOLDER / "effects" / name for name in _effect_files() if name.startswith(f"{sound}-")]


@cache
def _effect_files() -> list[str]:
    """List the folder once, because a search for each new sound would drop a frame."""
    return sorted(path.name for path in (FOLDER / "effects").glob("*.ogg"))


@lru_cache(maxsize=64)
def _decoded(path: Path) -> tuple[Samples, int]:
    if not path.is_relative_to(FOLDER):
        return _decoded_from_pack(path), PACK_RATE
    file = Decoder(path)
    return file.read(file.frames), file.rate


def _decoded_from_pack(path: Path) -> Samples:
    """Read the start of a sound in any format. One that cannot be read is a moment of silence."""
    samples = array("h", [0] * LEAD_IN)
    with suppress(BadFileError, miniaudio.MiniaudioError):
        chunks = miniaudio.stream_memory(
            read_bytes(path), nchannels=1, sample_rate=PACK_RATE, frames_to_read=CHUNK
        )
        for chunk in islice(chunks, LONGEST_PACK_SOUND * PACK_RATE // CHUNK):
            samples += chunk
    return samples


def panned(path: Path, step: int) -> Clip:
    """Place an effect `step` steps to the right. The far ear hears it softer and later."""
    near, rate = _decoded(path)
    side = abs(step) / PAN_STEPS
    far = near
    if step:
        share, lag = round(256 * FAR_EAR**side), round(EAR_DELAY * side * rate)
        far = array("h", [0]) * lag + _combine(
            lambda track: track * share >> 8, near[: len(near) - lag]
        )
    return Clip(_interleaved(far, near) if step > 0 else _interleaved(near, far), rate)


def _combine(mix: Callable[..., Any], *tracks: Samples) -> Samples:
    """Combine tracks as rows of pixels, since a loop in Python would hold up the window."""
    size = len(tracks[0]), 1
    rows = [Image.frombytes("I", size, track.tobytes(), "raw", "I;16NS") for track in tracks]
    named: dict[str, Any] = {f"row{place}": row for place, row in enumerate(rows)}
    wide = ImageMath.lambda_eval(lambda given: mix(*map(given.get, named)), **named)
    low_half = 1 if sys.byteorder == "big" else 0  # Each pixel has 32 bits, and a sample has 16.
    return array("h", wide.tobytes())[low_half::2]


class Loop(ABC):
    """Reads endless stereo from a file that loops."""

    def __init__(self, path: Path, position: int) -> None:
        self._file = Decoder(path)
        self.rate, self.position = self._file.rate, position % self._file.frames

    def read(self, frames: int) -> bytes:
        self.position = (self.position + frames) % self._file.frames
        return _interleaved(*self._channels(self._file.read_looping(frames)))

    @abstractmethod
    def _channels(self, direct: Samples) -> tuple[Samples, Samples]: ...


class AmbienceLoop(Loop):
    """The right ear hears the other half of the loop, so that noise comes from all round."""

    def __init__(self, path: Path, position: int) -> None:
        super().__init__(path, position)
        self._file.seek(self.position)
        self._other_half = Decoder(path)
        self._other_half.seek((self.position + self._file.frames // 2) % self._file.frames)

    def _channels(self, direct: Samples) -> tuple[Samples, Samples]:
        return direct, self._other_half.read_looping(len(direct))


class MusicLoop(Loop):
    """An echo is added on the left and taken away on the right. In mono it cancels."""

    def __init__(self, path: Path, position: int) -> None:
        super().__init__(path, position)
        lag = int(ECHO_SECONDS * self.rate)
        self._file.seek((self.position - lag) % self._file.frames)
        self._recent = self._file.read_looping(lag)

    def _channels(self, direct: Samples) -> tuple[Samples, Samples]:
        delayed = self._recent + direct
        self._recent = delayed[len(direct) :]
        echo = _combine(lambda track: track / ECHO_SHARE, delayed[: len(direct)])
        return _combine(add, direct, echo), _combine(sub, direct, echo)


@cache
def has_loop(name: str) -> bool:
    return (FOLDER / f"{name}.ogg").is_file()


def open_loop(name: str, position: int = 0) -> Loop:
    """Open a loop by a name such as "music/title"."""
    kind = MusicLoop if name.startswith("music/") else AmbienceLoop
    return kind(FOLDER / f"{name}.ogg", position)


def _interleaved(left: Samples, right: Samples) -> bytes:
    both = left + right
    both[0::2], both[1::2] = left, right
    return both.tobytes()
