"""`--record`, and the net under a game played with no window."""

import argparse
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files import BadFileError
from game.storage.crash import report_crash
from game.storage.recorder import Recorder
from game.storage.replay import write_replay

ENDINGS = [kind for kind in signal.Signals if kind.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def add_record_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game's replay")


@contextmanager
def recording(recorder: Recorder, path: Path | None) -> Iterator[None]:
    """However the game inside ends, its replay is written and an unexpected error reported."""
    if path:
        write_replay(path, recorder.replay())  # a bad path fails now, and not after the game
    try:
        with _ending_in_good_order():
            yield
    except (BadFileError, BrokenPipeError):
        raise
    except Exception as error:
        raise SystemExit(report_crash(error, recorder).message) from error
    finally:
        if path:
            write_replay(path, recorder.replay())


@contextmanager
def _ending_in_good_order() -> Iterator[None]:
    """Left alone, these signals end Python without running any `finally`."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    fatal = [kind for kind in ENDINGS if signal.getsignal(kind) == signal.SIG_DFL]
    for kind in fatal:
        signal.signal(kind, leave)
    try:
        yield
    finally:
        for kind in fatal:
            signal.signal(kind, signal.SIG_DFL)
