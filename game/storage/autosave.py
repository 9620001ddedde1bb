"""Saves on another thread, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

from msgspec.structs import replace

from game.content.wording import say
from game.storage.errors import WriteError
from game.storage.recorder import Recorder
from game.storage.saves import Save, capture
from game.storage.slots import Slot


class SaveResult(NamedTuple):
    saved: bool
    message: str = ""  # something to tell the player, if there is any


class Autosaver:
    """Whatever is still waiting when the program ends is written before it does."""

    def __init__(self, recorder: Recorder, slot: Slot) -> None:
        self.recorder = recorder
        self.slot = slot
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None
        self._outcomes: SimpleQueue[SaveResult] = SimpleQueue()

    def save(self, picture: Callable[[], bytes] = bytes) -> None:
        """Returns at once. `picture` makes a PNG, and is called on the other thread."""
        save = capture(self.recorder)
        if self._latest:
            self._latest.cancel()  # if it has not begun, this one makes it needless
        self._latest = self._worker.submit(self._write, save, picture)

    def poll(self) -> list[SaveResult]:
        """How each write has ended, since this was last asked."""
        return [self._outcomes.get() for _ in range(self._outcomes.qsize())]

    def flush(self) -> list[SaveResult]:
        """Wait until all is written, then poll."""
        if self._latest:
            self._latest.result()
        return self.poll()

    def _write(self, save: Save, picture: Callable[[], bytes]) -> None:
        with suppress(Exception):  # no picture is worth a lost save
            save = replace(save, summary=replace(save.summary, picture=picture()))
        try:
            forked = self.slot.write(save)
        except WriteError as error:
            self._outcomes.put(SaveResult(False, str(error)))
        except Exception as error:  # on this thread it would go unseen
            self._outcomes.put(
                SaveResult(False, say("storage.autosave_failed", reason=repr(error)))
            )
        else:
            self._outcomes.put(SaveResult(True, say("storage.forked") if forked else ""))
