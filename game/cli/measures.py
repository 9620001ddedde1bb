"""What `bench` measures without a window of its own."""

import ctypes
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

from game.cli.protocol.lines import state_line
from game.engine.overworld.commands import Wait
from game.engine.records import Continue, Refusal
from game.engine.session import Command, Opening, Session
from game.storage.recorder import Recorder

FILLING_TURNS = 40
ROUNDS, ROUND_SECONDS = 5, 0.4
STARTS = 3


def turns_per_second(opening: Opening) -> int:
    session = Session(opening)
    return _rate(session, session.apply)


def headless_turns_per_second(opening: Opening) -> int:
    """With all that `headless` adds: recording, the hash, the odds and JSON."""
    recorder = Recorder(Session(opening))

    def turn(command: Command) -> None:
        outcome = recorder.apply(command)
        state_line(recorder.session, () if isinstance(outcome, Refusal) else outcome)

    return _rate(recorder.session, turn)


def _rate(session: Session, apply: Callable[[Command], object]) -> int:
    """The hero waits while the land fills, and on for a few rounds of CPU time."""

    def turn() -> None:
        apply(Continue() if session.scene == "death" else Wait())

    for _ in range(FILLING_TURNS):
        turn()
    rates = []
    for _ in range(ROUNDS):
        first, began = session.turn, time.process_time()
        while (spent := time.process_time() - began) < ROUND_SECONDS:
            turn()
        rates.append((session.turn - first) / spent)
    return round(median(rates))


def first_frame_seconds() -> float:
    """Wall time from starting a new process until its title screen is drawn."""
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    times = []
    for _ in range(STARTS):
        began = time.perf_counter()
        with subprocess.Popen(
            [*program, "bench", "--first-frame"], stdout=subprocess.PIPE
        ) as child:
            assert child.stdout
            child.stdout.readline()
            times.append(time.perf_counter() - began)
    return round(median(times), 2)


def peak_megabytes() -> int:
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then PeakWorkingSetSize and seven more sizes.
        counters = (ctypes.c_size_t * 9)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[1]) >> 20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)
