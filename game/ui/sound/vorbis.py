"""Decodes mono Ogg Vorbis a little at a time, so that no piece is ever whole in memory."""

from array import array
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import miniaudio

CHUNK = 4096  # frames


class Decoder:
    """Reads the samples of one file in order, from any frame on."""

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

    def read(self, frames: int) -> "array[int]":
        """Return the next samples. There are fewer at the end of the file."""
        while len(self._unread) < frames and (chunk := next(self._chunks, None)):
            self._unread += chunk
        samples, self._unread = self._unread[:frames], self._unread[frames:]
        return samples

    def read_round(self, frames: int) -> "array[int]":
        """Return the next samples. The end of the file is followed by its beginning."""
        samples = self.read(frames)
        if len(samples) < frames:
            self.seek(0)
            samples += self.read(frames - len(samples))
        return samples


def _chunks(packed: bytes, rate: int, first_frame: int) -> Iterator["array[int]"]:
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
