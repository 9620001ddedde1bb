"""Decodes mono Ogg Vorbis a little at a time, so that no piece is ever whole in memory.

It calls the stb_vorbis in miniaudio's extension. The `miniaudio` module above that can stream only
from a file name, which fails in some folders on Windows, and it imports urllib and NumPy.
"""

from array import array
from pathlib import Path

from _miniaudio import ffi, lib


class Decoder:
    def __init__(self, path: Path) -> None:
        self._packed = ffi.from_buffer("unsigned char[]", path.read_bytes())
        opened = lib.stb_vorbis_open_memory(self._packed, len(self._packed), ffi.NULL, ffi.NULL)
        if not opened:
            raise ValueError(f"{path} is not Ogg Vorbis")
        self._stream = ffi.gc(opened, lib.stb_vorbis_close)
        self.rate: int = lib.stb_vorbis_get_info(opened).sample_rate
        self.frames: int = lib.stb_vorbis_stream_length_in_samples(opened)

    def seek(self, frame: int) -> None:
        lib.stb_vorbis_seek(self._stream, frame)

    def read(self, frames: int) -> "array[int]":
        """Fewer at the end of the file."""
        samples = array("h", [0]) * frames
        with ffi.from_buffer("short[]", samples) as room:
            count = lib.stb_vorbis_get_samples_short_interleaved(self._stream, 1, room, frames)
        del samples[count:]
        return samples

    def read_round(self, frames: int) -> "array[int]":
        """The end of the file is followed by its beginning."""
        samples = self.read(frames)
        if len(samples) < frames:
            lib.stb_vorbis_seek_start(self._stream)
            samples += self.read(frames - len(samples))
        return samples
