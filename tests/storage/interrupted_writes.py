"""Interrupts a write at any one of its calls to the system.

Run as a program, it continues a slot and is killed at that call of its next save.
"""

import os
import signal
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from game.storage.saves import capture
from game.storage.slots import load_slot
from tests.storage.games import more


@contextmanager
def interrupt_at(number, interrupt):
    """Call `interrupt` in place of the call with that number. Yield the names of the calls."""
    calls = []

    def step(name):
        calls.append(name)
        if len(calls) - 1 == number:
            interrupt()

    def watched(name, real):
        def call(*arguments, **options):
            step(name)
            return real(*arguments, **options)

        return call

    class InterruptibleFile:
        """Wraps a file, so that every write can stop half way."""

        def __init__(self, file):
            self.file, self.fileno = file, file.fileno
            self.flush = watched("flush", file.flush)

        def write(self, data):
            step("write")
            self.file.write(data[: len(data) // 2])
            self.file.flush()
            step("write the rest")
            self.file.write(data[len(data) // 2 :])

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()
            step("close")

    def opening(path, mode="r", real=Path.open, **options):
        if "r" in mode:
            return real(path, mode, **options)
        step("create")
        return InterruptibleFile(real(path, mode, **options))

    with ExitStack() as patches:
        patches.enter_context(patch.object(Path, "open", opening))
        for name in ("open", "fsync", "replace"):
            patches.enter_context(patch.object(os, name, watched(name, getattr(os, name))))
        yield calls


def raising(code):
    def interrupt():
        raise OSError(code, os.strerror(code))

    return interrupt


def die():
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


if __name__ == "__main__":
    recorder, slot = load_slot(Path(sys.argv[1]))
    save = capture(more(recorder, 5))
    with interrupt_at(int(sys.argv[2]), die):
        slot.write(save)
