"""The thread that owns the audio device. Whatever the device does, no caller waits for it."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event, Thread
from time import monotonic

from game.ui.platform.audio_device import DRIVERS, Device, open_device
from game.ui.sound.mixer import Mixer, Shot, Wish

STEP = 0.03  # seconds between two levels of a fade
TOO_LATE = 0.3  # an effect that could not sound by then is dropped
IMMINENT = 0.3
# Effects begin a frame late and a frame apart, so that no frame pays for a turn and its sounds.
APART = 0.017
RETRY_AFTER = 3.0
PATIENCE_ON_CLOSING = 0.3
SILENCE = Wish({}, fade_out=0.3)


class Speakers:
    def __init__(self, opener: Callable[[Sequence[str]], Device | None] = open_device) -> None:
        self._opener = opener
        self._wish = SILENCE
        self._shots: deque[Shot | None] = deque(maxlen=64)  # None stands for `cut_short`
        self._news, self._closing = Event(), Event()
        self._thread = Thread(target=self._run, name="sound", daemon=True)

    def fire(self, shot: Shot) -> None:
        self._shots.append(shot)
        self._wake()

    def cut_short(self) -> None:
        """Drop the effects that are still far off: their animation has given way to another."""
        self._shots.append(None)

    def sustain(self, wish: Wish) -> None:
        if wish != self._wish:
            self._wish = wish
            self._wake()

    def close(self) -> None:
        self._closing.set()
        self._news.set()
        if self._thread.is_alive():
            self._thread.join(PATIENCE_ON_CLOSING)

    def _wake(self) -> None:
        self._news.set()
        if self._thread.ident is None and not self._closing.is_set():
            self._thread.start()

    def _run(self) -> None:
        """A device that goes away is sought again, but a machine that had none is left in peace."""
        device = self._opener(DRIVERS)
        if device is None:
            return
        driver = device.name
        while True:
            if device:
                mixer = Mixer(device, monotonic())
                with suppress(Exception):  # each driver has its own errors for a lost device
                    self._play(mixer)
                mixer.close()
            if self._closing.wait(RETRY_AFTER):
                return
            device = self._opener([driver])

    def _play(self, mixer: Mixer) -> None:
        waiting: list[Shot] = []
        fired = 0.0
        while not self._closing.is_set():
            self._news.clear()
            while self._shots:
                if news := self._shots.popleft():
                    waiting.append(news)
                else:
                    waiting = [one for one in waiting if one.at < monotonic() + IMMINENT]
            waiting.sort()
            while waiting and monotonic() - waiting[0].at >= TOO_LATE:
                del waiting[0]
            if waiting and max(waiting[0].at, fired) + APART <= (now := monotonic()):
                mixer.fire(waiting.pop(0), fired := now)
            mixer.advance(self._wish, monotonic())
            if waiting:
                self._news.wait(min(STEP, max(waiting[0].at, fired) + APART - monotonic()))
            elif not self._closing.is_set():
                self._news.wait(None if mixer.silent else STEP)
