"""Measure the engine and the drawing. It takes about a minute, and touches no save."""

import argparse
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.content.content import Content
from game.content.new_game import Choices, opening_for

LINES = {
    "turns_per_second": "engine, turns a second",
    "headless_turns_per_second": "headless, turns a second",
    "first_frame_s": "title screen, seconds",
    "peak_mb": "peak memory, MB",
    "bare_frame_ms": "bare clear, CPU ms",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--map", type=Path, metavar="FILE", help="measure only Classic, on this map"
    )
    parser.add_argument("--first-frame", action="store_true", help=argparse.SUPPRESS)


def run(options: argparse.Namespace, content: Content) -> int:
    # Only here, because the other commands must start without the window.
    from game.cli import measures
    from game.ui import app

    if options.first_frame:
        return app.show_first_frame(content)
    opening = opening_for(Choices("classic", seed="1", map_path=options.map), content)
    figures: dict[str, Any] = {
        "turns_per_second": measures.turns_per_second(opening),
        "headless_turns_per_second": measures.headless_turns_per_second(opening),
        **dict.fromkeys(("bare_frame_ms", "frame_ms", "first_frame_s")),
    }
    with TemporaryDirectory(prefix="lost-grace-bench-", ignore_cleanup_errors=True) as home:
        os.environ["LOST_GRACE_HOME"] = home
        if drawing := app.measure_drawing(content, options.map):
            figures |= drawing | {"first_frame_s": measures.first_frame_seconds()}
    figures["peak_mb"] = measures.peak_megabytes()
    print(json.dumps(figures) if options.json else _table(figures))
    return 0


def _table(figures: dict[str, Any]) -> str:
    lines = [f"{label:26}{figures[name]:>9,}" for name, label in LINES.items() if figures[name]]
    if figures["frame_ms"]:
        lines += ["", f"{'view':17}{'median ms':>10}{'p99 ms':>8}{'× bare':>8}"]
        for view, frame in figures["frame_ms"].items():
            # A coarse CPU clock, as on Windows, can give 0 for a bare clear.
            ratio = f"{frame['median'] / frame['bare']:.1f}" if frame["bare"] else ""
            lines.append(f"{view:17}{frame['median']:10.1f}{frame['p99']:8.1f}{ratio:>8}")
    return "\n".join(lines)
