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
    """Says how one write of the autosave ended."""

    saved: bool
    message: str = ""  # If it is not empty, the player should see it.


class Autosaver:
    """Saves one game to its slot. A save that is waiting when the program ends is still written."""

    def __init__(self, recorder: Recorder, slot: Slot) -> None:
        self.recorder = recorder
        self.slot = slot
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None
        self._results: SimpleQueue[SaveResult] = SimpleQueue()

    def save(self, picture: Callable[[], bytes] = bytes) -> None:
        """Return at once. `picture` makes a PNG, and is called on the other thread."""
        save = capture(self.recorder)
        if self._latest:
            self._latest.cancel()  # If it has not begun, this newer save replaces it.
        self._latest = self._worker.submit(self._write, save, picture)

    def poll(self) -> list[SaveResult]:
        """Return the result of each write that has ended since the last call."""
        return [self._results.get() for _ in range(self._results.qsize())]

    def flush(self) -> list[SaveResult]:
        """Wait until all is written, then poll."""
        if self._latest:
            self._latest.result()
        return self.poll()

    def _write(self, save: Save, picture: Callable[[], bytes]) -> None:
        with suppress(Exception):  # A picture that fails must not cost the save.
            save = replace(save, summary=replace(save.summary, picture=picture()))
        try:
            moved = self.slot.write(save)
        except WriteError as error:
            self._results.put(SaveResult(False, str(error)))
        except Exception as error:  # Nobody would see an error that was raised on this thread.
            self._results.put(SaveResult(False, say("storage.autosave_failed", reason=repr(error))))
        else:
            self._results.put(SaveResult(True, say("storage.forked") if moved else ""))
