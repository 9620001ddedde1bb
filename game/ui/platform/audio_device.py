"""Drives one of pyglet's audio drivers, wholly from the thread that opened it.

pyglet's Player is not used. It waits for the sound server on the main thread, its own worker
dies with a traceback when the server does, and it cuts into music to keep up with the wall clock.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import pyglet

FRAME_BYTES = 4  # A frame has two channels of 16 bits.
# XAudio2 is left out, because it does some of its work on the main thread's clock.
DRIVERS = ("openal", "directsound", "pulse")
# pyglet takes 10 dB off a DirectSound voice when its gain is halved. The others take off 6.
GAIN_POWERS = {"directsound": 0.602}

Reader = Callable[[int], bytes]  # It returns exactly as many frames as it is asked for.


class Device:
    """An open audio driver. Its worker thread is stopped, and `Voice.refill` does the work."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.gain_power = GAIN_POWERS.get(name, 1.0)
        self.driver = _connect(name)
        self.driver.worker.stop()
        self.driver.worker = _NoWorker()

    def voice(self, read: Reader, rate: int, gain: float) -> "Voice":
        return Voice(self, read, rate, gain)

    def close(self) -> None:
        self.driver.delete()


def open_device(names: Sequence[str] = DRIVERS) -> Device | None:
    for name in names:
        with suppress(Exception):  # Each driver fails in its own ways, some on import.
            return Device(name)
    return None


def _connect(name: str) -> Any:
    module = import_module(f"pyglet.media.drivers.{name}")
    if name != "pulse":
        return module.create_audio_driver()
    driver = module.PulseAudioDriver()
    try:
        driver.connect()
    except Exception:
        driver.delete()  # pyglet would leave two threads behind after each failed attempt.
        raise
    return driver


class Voice:
    """A stream that plays until it is closed. To the driver it is both source and player."""

    last_seek_time = 0.0

    def __init__(self, device: Device, read: Reader, rate: int, gain: float) -> None:
        self.audio_format = pyglet.media.codecs.AudioFormat(2, 16, rate)
        self.seconds_read = 0.0
        self._read, self._gain, self._power = read, -1.0, device.gain_power
        self._is_openal = device.name == "openal"
        self._stream = device.driver.create_audio_player(self, self)
        # pyglet would skip samples to keep in step with a video, and there is none.
        self._stream.get_audio_time_diff = lambda _time: (0, False)
        self.set_gain(gain)
        self._stream.prefill_audio()
        self._stream.play()

    def set_gain(self, gain: float) -> None:
        if gain != self._gain:
            self._gain = gain
            self._stream.set_volume(gain**self._power)

    def refill(self) -> None:
        self._stream.work()

    def close(self) -> None:
        self._stream.stop()
        if self._is_openal:  # pyglet would delete the source and leave its buffers for good.
            self._stream.clear()
        self._stream.delete()
        vars(self._stream).clear()  # Its buffers are in a cycle, and would be freed late.

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, size: int) -> "pyglet.media.codecs.AudioData":
        data = self._read(size // FRAME_BYTES)
        self.seconds_read += size / self.audio_format.bytes_per_second
        return pyglet.media.codecs.AudioData(data, len(data))


class _NoWorker:
    """Stands in for the driver's thread, and does nothing."""

    def add(self, stream: object) -> None: ...

    def remove(self, stream: object) -> None: ...

    def stop(self) -> None: ...
