"""Reads the baked sounds, which are mono, and makes stereo of them.

Panning is done here and not by the driver, because not every driver can.
"""

import sys
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable
from functools import cache, lru_cache
from operator import add, sub
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageMath

from game.content.paths import RESOURCES
from game.ui.sound.vorbis import Decoder

FOLDER = RESOURCES / "sounds"
PAN_STEPS = 6  # to either side
FAR_EAR = 0.18  # its share of a sound that is wholly to one side
ROUND_THE_HEAD = 0.0006  # seconds
ECHO_SECONDS, ECHO_SHARE = 0.023, 3  # music is widened by a third of itself, delayed


class Clip(NamedTuple):
    data: bytes
    rate: int


@cache
def takes_of(sound: str) -> list[Path]:
    return [FOLDER / "effects" / name for name in _effects() if name.startswith(f"{sound}-")]


@cache
def _effects() -> list[str]:
    """Listed once: a search of the folder for each new sound would drop a frame."""
    return sorted(path.name for path in (FOLDER / "effects").glob("*.ogg"))


@lru_cache(maxsize=64)
def _decoded(path: Path) -> tuple["array[int]", int]:
    file = Decoder(path)
    return file.read(file.frames), file.rate


def placed(path: Path, step: int) -> Clip:
    """An effect so many PAN_STEPS to the right: the far ear hears it softer and later."""
    near, rate = _decoded(path)
    side = abs(step) / PAN_STEPS
    far = near
    if step:
        share, lag = round(256 * FAR_EAR**side), round(ROUND_THE_HEAD * side * rate)
        far = array("h", [0]) * lag + _mixed(lambda one: one * share >> 8, near[: len(near) - lag])
    return Clip(_interleaved(far, near) if step > 0 else _interleaved(near, far), rate)


def _mixed(mix: Callable[..., Any], *tracks: "array[int]") -> "array[int]":
    """Works on them as rows of pixels, since a loop in Python would hold up the window."""
    size = len(tracks[0]), 1
    rows = [Image.frombytes("I", size, one.tobytes(), "raw", "I;16NS") for one in tracks]
    named: dict[str, Any] = {f"row{place}": row for place, row in enumerate(rows)}
    wide = ImageMath.lambda_eval(lambda given: mix(*map(given.get, named)), **named)
    return array("h", wide.tobytes())[sys.byteorder == "big" :: 2]


class Loop(ABC):
    """Endless stereo from a file that loops."""

    def __init__(self, path: Path, position: int) -> None:
        self._file = Decoder(path)
        self.rate, self.position = self._file.rate, position % self._file.frames

    def read(self, frames: int) -> bytes:
        self.position = (self.position + frames) % self._file.frames
        return _interleaved(*self._channels(self._file.read_round(frames)))

    @abstractmethod
    def _channels(self, direct: "array[int]") -> tuple["array[int]", "array[int]"]: ...


class AmbienceLoop(Loop):
    """The right ear hears the other half of the loop, so that noise comes from all round."""

    def __init__(self, path: Path, position: int) -> None:
        super().__init__(path, position)
        self._file.seek(self.position)
        self._other_half = Decoder(path)
        self._other_half.seek((self.position + self._file.frames // 2) % self._file.frames)

    def _channels(self, direct: "array[int]") -> tuple["array[int]", "array[int]"]:
        return direct, self._other_half.read_round(len(direct))


class MusicLoop(Loop):
    """An echo is added on the left and taken away on the right. In mono it cancels."""

    def __init__(self, path: Path, position: int) -> None:
        super().__init__(path, position)
        lag = int(ECHO_SECONDS * self.rate)
        self._file.seek((self.position - lag) % self._file.frames)
        self._lately = self._file.read_round(lag)

    def _channels(self, direct: "array[int]") -> tuple["array[int]", "array[int]"]:
        delayed = self._lately + direct
        self._lately = delayed[len(direct) :]
        echo = _mixed(lambda one: one / ECHO_SHARE, delayed[: len(direct)])
        return _mixed(add, direct, echo), _mixed(sub, direct, echo)


@cache
def has_loop(name: str) -> bool:
    return (FOLDER / f"{name}.ogg").is_file()


def open_loop(name: str, position: int = 0) -> Loop:
    """`name` is like music/title."""
    kind = MusicLoop if name.startswith("music/") else AmbienceLoop
    return kind(FOLDER / f"{name}.ogg", position)


def _interleaved(left: "array[int]", right: "array[int]") -> bytes:
    both = left + right
    both[0::2], both[1::2] = left, right
    return both.tobytes()
