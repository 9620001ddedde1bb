"""Measure the engine and the drawing. It takes a minute or two, and touches no save."""

import argparse
import ctypes
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.cli.commands.headless import answer
from game.cli.protocol.spelling import spell
from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.overworld.commands import Wait
from game.engine.records import Continue
from game.engine.session import Command, Opening, Session
from game.storage.recorder import Recorder

FILLING_TURNS = 40
ROUNDS, ROUND_SECONDS = 5, 0.4
STARTS = 3
SIZES = {"1280x720": (1280, 720), "1920x1080": (1920, 1080)}
NEED_A_DISPLAY = (
    "bare_frame_ms", "frame_ms", "first_frame_s", "resting_cpu_percent", "answer_frames",
)  # fmt: skip
LABELS = {
    "turns_per_second": "engine, turns a second",
    "headless_turns_per_second": "headless, turns a second",
    "first_frame_s": "title screen, seconds",
    "peak_mb": "peak memory, MB",
    "resting_cpu_percent": "at rest, % of a core",
    "answer_frames": "frames to answer input",
    "bare_frame_ms": "bare clear, CPU ms",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--map", type=Path, metavar="FILE", help="measure only Classic, on this map"
    )
    parser.add_argument("--size", choices=SIZES, default="1280x720", help="the window's size")
    parser.add_argument("--first-frame", action="store_true", help=argparse.SUPPRESS)


def run(options: argparse.Namespace, content: Content) -> int:
    # The window is imported only here, because the other commands must start without it.
    from game.ui import app

    if options.first_frame:
        return app.show_first_frame(content)
    opening = opening_for(Choices("classic", seed="1", map_path=options.map), content)
    results: dict[str, Any] = {
        "turns_per_second": turns_per_second(opening),
        "headless_turns_per_second": headless_turns_per_second(opening),
        **dict.fromkeys(NEED_A_DISPLAY),
    }
    with TemporaryDirectory(prefix="lost-grace-bench-", ignore_cleanup_errors=True) as home:
        os.environ["LOST_GRACE_HOME"] = home
        if drawing := app.measure_drawing(content, options.map, SIZES[options.size]):
            results |= drawing | {"first_frame_s": first_frame_seconds()}
    results["peak_mb"] = peak_megabytes()
    print(json.dumps(results) if options.json else _table(results))
    return 0


def _table(results: dict[str, Any]) -> str:
    lines = [f"{label:26}{results[name]:>9,}" for name, label in LABELS.items() if results[name]]
    if results["frame_ms"]:
        lines += ["", f"{'view':17}{'median ms':>10}{'p99 ms':>8}{'longest':>8}{'× bare':>8}"]
        for view, frame in results["frame_ms"].items():
            # A coarse CPU clock, as on Windows, can give 0 for a bare clear.
            ratio = f"{frame['median'] / frame['bare']:.1f}" if frame["bare"] else ""
            times = f"{frame['median']:10.1f}{frame['p99']:8.1f}{frame['longest']:8.1f}"
            lines.append(f"{view:17}{times}{ratio:>8}")
    return "\n".join(lines)


def turns_per_second(opening: Opening) -> int:
    session = Session(opening)
    return _rate(session, session.apply)


def headless_turns_per_second(opening: Opening) -> int:
    """Measure turns with all that `headless` adds: recording, the hash, the odds and JSON."""
    recorder = Recorder(Session(opening))

    def turn(command: Command) -> None:
        answer(recorder, spell(command))

    return _rate(recorder.session, turn)


def _rate(session: Session, apply: Callable[[Command], object]) -> int:
    """Let the map fill with creatures, and then count the hero's waits in a second of CPU time."""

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
    """Measure the wall time from starting a new process until its title screen is drawn."""
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    command, times = [*program, "bench", "--first-frame"], []
    for _ in range(STARTS):
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
            assert child.stdout
            child.stdout.readline()
            times.append(time.perf_counter() - began)
    return round(median(times), 2)


def peak_megabytes() -> int:
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS has two 32-bit fields, PeakWorkingSetSize and seven more sizes.
        counters = (ctypes.c_size_t * 9)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[1]) >> 20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)
