"""Plays effects and loops on the audio device, from a thread of its own."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from math import pi, sin, sqrt
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from game.ui.platform.audio_device import DRIVERS, FRAME_BYTES, Device, Voice, open_device
from game.ui.sound.samples import PAN_STEPS, Loop, open_loop, panned

# Every time here is in seconds.
FADE_STEP = 0.03  # A fade changes its level this often.
TOO_LATE = 0.3  # An effect that could not sound by then is dropped.
IMMINENT = 0.3  # An effect that is due this soon is no longer pending.
# Effects begin a frame late and a frame apart, so that no frame pays for a turn and its sounds.
EFFECT_GAP = 0.017
RETRY_AFTER = 3.0
CLOSING_WAIT = 0.3
MOST_EFFECTS = 10
LATENCY = 0.25  # A device may take this long to sound what it was given.
REFILL_EVERY = 0.1
CHECK_EVERY = 3.0  # The game checks this often that the device is still there.
CROWDING = 0.12  # Effects that begin closer together than this are each made softer.


class OneShot(NamedTuple):
    """One playing of an effect."""

    at: float  # This is a time on the monotonic clock.
    path: Path
    gain: float
    pitch: float
    pan: float


class Level(NamedTuple):
    gain: float
    fade_in: float


class LoopMix(NamedTuple):
    """The loops that should be sounding. Any other fades out."""

    loops: Mapping[str, Level]
    fade_out: float


SILENCE = LoopMix({}, fade_out=0.3)


class Speakers:
    """The thread that owns the audio device. Whatever the device does, no caller waits for it."""

    def __init__(self, opener: Callable[[Sequence[str]], Device | None] = open_device) -> None:
        self._opener = opener
        self._mix = SILENCE
        self._shots: deque[OneShot | None] = deque(maxlen=64)  # None stands for `drop_pending`.
        self._has_work, self._closing = Event(), Event()
        self._thread = Thread(target=self._run, name="sound", daemon=True)

    def play(self, shot: OneShot) -> None:
        self._shots.append(shot)
        self._wake()

    def drop_pending(self) -> None:
        """Drop the effects that are not yet due, because their animation has been cut short."""
        self._shots.append(None)

    def set_loops(self, mix: LoopMix) -> None:
        if mix != self._mix:
            self._mix = mix
            self._wake()

    def close(self) -> None:
        self._closing.set()
        self._has_work.set()
        if self._thread.is_alive():
            self._thread.join(CLOSING_WAIT)

    def _wake(self) -> None:
        self._has_work.set()
        if self._thread.ident is None and not self._closing.is_set():
            self._thread.start()

    def _run(self) -> None:
        """Look again for a device that goes away, but give up on a machine that never had one."""
        device = self._opener(DRIVERS)
        if device is None:
            return
        driver = device.name
        while True:
            if device:
                mixer = Mixer(device, monotonic())
                with suppress(Exception):  # Each driver has its own errors for a lost device.
                    self._serve(mixer)
                mixer.close()
            if self._closing.wait(RETRY_AFTER):
                return
            device = self._opener([driver])

    def _serve(self, mixer: "Mixer") -> None:
        waiting: list[OneShot] = []
        last_played = 0.0
        while not self._closing.is_set():
            self._has_work.clear()
            while self._shots:
                if shot := self._shots.popleft():
                    waiting.append(shot)
                else:
                    waiting = [each for each in waiting if each.at < monotonic() + IMMINENT]
            waiting.sort()
            while waiting and monotonic() - waiting[0].at >= TOO_LATE:
                del waiting[0]
            if waiting and max(waiting[0].at, last_played) + EFFECT_GAP <= monotonic():
                last_played = monotonic()
                mixer.play(waiting.pop(0), last_played)
            mixer.advance(self._mix, monotonic())
            if waiting:
                due = max(waiting[0].at, last_played) + EFFECT_GAP
                self._has_work.wait(min(FADE_STEP, due - monotonic()))
            elif not self._closing.is_set():
                self._has_work.wait(None if mixer.silent else FADE_STEP)


class DeviceLostError(Exception):
    """The device has stopped playing, though it raised no error of its own."""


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
    """The voices that are sounding on a device: effects, and loops that fade in and out."""

    def __init__(self, device: Device, now: float) -> None:
        self._device = device
        self._effects: list[_Effect] = []
        self._faders: dict[str, _Fader] = {}
        self._left_off: dict[str, int] = {}  # An interrupted piece goes on from this frame.
        self._now = self._refilled = now

    @property
    def silent(self) -> bool:
        return not (self._effects or self._faders)

    def play(self, shot: OneShot, now: float) -> None:
        if len(self._effects) >= MOST_EFFECTS:
            faintest = min(self._effects, key=lambda each: _remaining_gain(each, now))
            if _remaining_gain(faintest, now) >= shot.gain:
                return
            self._end(faintest)
        clip = panned(shot.path, round(shot.pan * PAN_STEPS))
        crowd = sum(each.gain for each in self._effects if now - each.began < CROWDING)
        gain, rate = shot.gain / sqrt(1 + 3 * crowd), round(clip.rate * shot.pitch)
        data = BytesIO(clip.data)

        def read(frames: int) -> bytes:
            return data.read(frames * FRAME_BYTES).ljust(frames * FRAME_BYTES, b"\0")

        ends = now + len(clip.data) / FRAME_BYTES / rate + LATENCY
        self._effects.append(_Effect(self._device.voice(read, rate, gain), now, ends, gain))

    def advance(self, mix: LoopMix, now: float) -> None:
        seconds, self._now = min(now - self._now, REFILL_EVERY), now
        for effect in [each for each in self._effects if each.ends <= now]:
            self._end(effect)
        for name in mix.loops.keys() - self._faders.keys():
            loop = open_loop(name, self._left_off.get(name, 0))
            voice = self._device.voice(loop.read, loop.rate, 0.0)
            self._faders[name] = _Fader(voice, loop, mix.loops[name], now)
        for name in list(self._faders):
            self._fade(name, mix, seconds)
        if now - self._refilled >= REFILL_EVERY:
            self._refill(now)

    def close(self) -> None:
        voices = [effect.voice for effect in self._effects]
        for voice in voices + [fader.voice for fader in self._faders.values()]:
            with suppress(Exception):  # The device may be gone already.
                voice.close()
        with suppress(Exception):
            self._device.close()

    def _fade(self, name: str, mix: LoopMix, seconds: float) -> None:
        fader = self._faders[name]
        if name in mix.loops:
            fader.level = mix.loops[name]
            fader.share = min(fader.share + seconds / fader.level.fade_in, 1)
        else:
            fader.share -= seconds / mix.fade_out
        if fader.share < 0:
            self._left_off[name] = fader.loop.position
            self._faders.pop(name).voice.close()
        else:  # A quarter of a sine keeps the power of a cross-fade even.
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


def _remaining_gain(effect: _Effect, now: float) -> float:
    """Estimate how loud an effect still is."""
    return effect.gain * (effect.ends - now) / (effect.ends - effect.began)
