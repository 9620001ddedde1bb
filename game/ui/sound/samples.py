"""Reads the baked sounds, which are mono, and makes stereo of them.

Panning is done here and not by the driver, because not every driver can.
"""

import wave
from array import array
from functools import cache, lru_cache
from operator import add, sub
from pathlib import Path
from typing import NamedTuple

from game.content.paths import RESOURCES

FOLDER = RESOURCES / "sounds"
FRAME_BYTES = 4  # two channels of 16 bits
PAN_STEPS = 6  # to either side
FAR_EAR = 0.18  # its share of a sound that is wholly to one side
ROUND_THE_HEAD = 0.0006  # seconds
ECHO_SECONDS, ECHO_SHARE = 0.023, 3  # music is widened by a third of itself, delayed


class Clip(NamedTuple):
    data: bytes
    rate: int


@cache
def takes_of(sound: str) -> list[Path]:
    return sorted((FOLDER / "effects").glob(f"{sound}-*.wav"))


@lru_cache(maxsize=96)
def placed(path: Path, step: int) -> Clip:
    """An effect so many PAN_STEPS to the right: the far ear hears it softer and later."""
    near, rate = _read(path)
    side = abs(step) / PAN_STEPS
    far = near
    if step:
        share, lag = round(256 * FAR_EAR**side), round(ROUND_THE_HEAD * side * rate)
        far = array("h", [0] * lag + [one * share >> 8 for one in near[: len(near) - lag]])
    return Clip(_interleaved(far, near) if step > 0 else _interleaved(near, far), rate)


class Loop:
    """Endless stereo from a file that loops."""

    def __init__(self, path: Path, position: int = 0) -> None:
        self._samples, self.rate = _read(path)
        self.position = position

    def read(self, frames: int) -> bytes:
        data = _interleaved(*self._channels(frames))
        self.position = (self.position + frames) % len(self._samples)
        return data

    def _channels(self, frames: int) -> tuple["array[int]", "array[int]"]:
        """The right ear hears the other half of the loop, so that noise comes from all round."""
        return self._stretch(0, frames), self._stretch(len(self._samples) // 2, frames)

    def _stretch(self, ahead: int, frames: int) -> "array[int]":
        start = (self.position + ahead) % len(self._samples)
        stretch = self._samples[start : start + frames]
        while len(stretch) < frames:
            stretch += self._samples[: frames - len(stretch)]
        return stretch


class MusicLoop(Loop):
    def _channels(self, frames: int) -> tuple["array[int]", "array[int]"]:
        """An echo is added on the left and taken away on the right. In mono it cancels."""
        direct = self._stretch(0, frames)
        echo = [one // ECHO_SHARE for one in self._stretch(-int(ECHO_SECONDS * self.rate), frames)]
        return array("h", map(add, direct, echo)), array("h", map(sub, direct, echo))


@cache
def has_loop(name: str) -> bool:
    return (FOLDER / f"{name}.wav").is_file()


def open_loop(name: str, position: int = 0) -> Loop:
    """`name` is like music/title."""
    return (MusicLoop if name.startswith("music/") else Loop)(FOLDER / f"{name}.wav", position)


def _read(path: Path) -> tuple["array[int]", int]:
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


def _interleaved(left: "array[int]", right: "array[int]") -> bytes:
    both = left + right
    both[0::2], both[1::2] = left, right
    return both.tobytes()
