"""Runs the real command line in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def lost_grace(*arguments, lines=(), cwd=ROOT, **environment):
    return subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        timeout=300,
    )


def headless(*arguments, lines=(), **environment):
    """Play a headless game, and return its parsed state lines."""
    done = lost_grace("headless", *arguments, lines=lines, **environment)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
