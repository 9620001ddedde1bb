"""The voices that are sounding on a device: effects, and loops that fade in and out."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from math import pi, sin, sqrt
from pathlib import Path
from typing import NamedTuple

from game.ui.platform.audio_device import FRAME_BYTES, Device, Voice
from game.ui.sound.samples import PAN_STEPS, Loop, open_loop, placed

MOST_EFFECTS = 10
LATENCY = 0.25  # seconds that a device may take to sound what it was given
REFILL_EVERY = 0.1
CHECK_EVERY = 3.0  # whether the device is still there
ATTACK = 0.12  # effects that begin closer than this share the headroom


class Shot(NamedTuple):
    at: float  # by the monotonic clock
    path: Path
    gain: float
    pitch: float
    pan: float


class Level(NamedTuple):
    gain: float
    fade_in: float


class Wish(NamedTuple):
    """The loops that should be sounding. Any other fades out."""

    loops: Mapping[str, Level]
    fade_out: float


class DeviceLostError(Exception):
    pass


class _Effect(NamedTuple):
    voice: Voice
    began: float
    ends: float
    gain: float


@dataclass
class _Fader:
    voice: Voice
    loop: Loop
    level: Level
    checked_at: float
    share: float = 0.0


class Mixer:
    def __init__(self, device: Device, now: float) -> None:
        self._device = device
        self._effects: list[_Effect] = []
        self._faders: dict[str, _Fader] = {}
        self._left_off: dict[str, int] = {}  # so that an interrupted piece does not start again
        self._now = self._refilled = now

    @property
    def silent(self) -> bool:
        return not (self._effects or self._faders)

    def fire(self, shot: Shot, now: float) -> None:
        if len(self._effects) >= MOST_EFFECTS:
            faintest = min(self._effects, key=lambda one: _left_of(one, now))
            if _left_of(faintest, now) >= shot.gain:
                return
            self._end(faintest)
        clip = placed(shot.path, round(shot.pan * PAN_STEPS))
        crowd = sum(one.gain for one in self._effects if now - one.began < ATTACK)
        gain, rate = shot.gain / sqrt(1 + 3 * crowd), round(clip.rate * shot.pitch)
        data = BytesIO(clip.data)

        def read(frames: int) -> bytes:
            return data.read(frames * FRAME_BYTES).ljust(frames * FRAME_BYTES, b"\0")

        ends = now + len(clip.data) / FRAME_BYTES / rate + LATENCY
        self._effects.append(_Effect(self._device.voice(read, rate, gain), now, ends, gain))

    def advance(self, wish: Wish, now: float) -> None:
        seconds, self._now = min(now - self._now, REFILL_EVERY), now
        for effect in [one for one in self._effects if one.ends <= now]:
            self._end(effect)
        for name in wish.loops.keys() - self._faders.keys():
            loop = open_loop(name, self._left_off.get(name, 0))
            voice = self._device.voice(loop.read, loop.rate, 0.0)
            self._faders[name] = _Fader(voice, loop, wish.loops[name], now)
        for name in list(self._faders):
            self._fade(name, wish, seconds)
        if now - self._refilled >= REFILL_EVERY:
            self._refill(now)

    def close(self) -> None:
        voices = [effect.voice for effect in self._effects]
        for voice in voices + [fader.voice for fader in self._faders.values()]:
            with suppress(Exception):  # the device may be gone already
                voice.close()
        with suppress(Exception):
            self._device.close()

    def _fade(self, name: str, wish: Wish, seconds: float) -> None:
        fader = self._faders[name]
        if name in wish.loops:
            fader.level = wish.loops[name]
            fader.share = min(fader.share + seconds / fader.level.fade_in, 1)
        else:
            fader.share -= seconds / wish.fade_out
        if fader.share < 0:
            self._left_off[name] = fader.loop.position
            self._faders.pop(name).voice.close()
        else:  # a quarter of a sine keeps the power of a cross-fade even
            fader.voice.set_gain(fader.level.gain * sin(fader.share * pi / 2))

    def _refill(self, now: float) -> None:
        self._refilled = now
        for effect in self._effects:
            if effect.voice.seconds_read < effect.ends - effect.began + REFILL_EVERY:
                effect.voice.refill()
        for fader in self._faders.values():
            fader.voice.refill()
            if (seconds := now - fader.checked_at) > CHECK_EVERY:
                # A lost device may raise nothing, and only stop reading or swallow all it gets.
                if not 0 < fader.voice.seconds_read < 2 * seconds:
                    raise DeviceLostError
                fader.checked_at, fader.voice.seconds_read = now, 0.0

    def _end(self, effect: _Effect) -> None:
        self._effects.remove(effect)
        effect.voice.close()


def _left_of(effect: _Effect, now: float) -> float:
    """Roughly how loud it still is."""
    return effect.gain * (effect.ends - now) / (effect.ends - effect.began)
