"""The flag `--record`, and the care that keeps a game with no window from being lost."""

import argparse
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files import BadFileError
from game.storage.crash import report_crash
from game.storage.recorder import Recorder
from game.storage.replay import write_replay

ENDING_SIGNALS = [kind for kind in signal.Signals if kind.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def add_record_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game's replay")


@contextmanager
def recording(recorder: Recorder, path: Path | None) -> Iterator[None]:
    """However the game inside ends, its replay is written and an unexpected error reported."""
    if path:
        write_replay(path, recorder.replay())  # A bad path fails now, and not after the game.
    try:
        with _signals_as_exits():
            yield
    except (BadFileError, BrokenPipeError):
        raise
    except Exception as error:
        raise SystemExit(report_crash(error, recorder).message) from error
    finally:
        if path:
            write_replay(path, recorder.replay())


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Turn the signals into SystemExit, or they would end Python without running any `finally`."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    fatal = [kind for kind in ENDING_SIGNALS if signal.getsignal(kind) == signal.SIG_DFL]
    for kind in fatal:
        signal.signal(kind, leave)
    try:
        yield
    finally:
        for kind in fatal:
            signal.signal(kind, signal.SIG_DFL)
