"""Times Classic through the protocol beside another checkout: python -m tools.bench_protocol DIR.

Each plays its own game by random commands, and only the time of the game's process is counted.
Short stretches take turns, so that both meet the same load. It runs only on Linux.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
WARM_UP, STRETCH, ROUNDS = 60, 50, 30


class HeadlessGame:
    """One process of `lost-grace headless`, and a player who gives it random legal commands."""

    def __init__(self, checkout: Path, seed: int, home: str) -> None:
        self._random = Random(seed)
        self._process = subprocess.Popen(
            [sys.executable, "-m", "game", "headless", "--seed", str(seed)],
            cwd=checkout,
            env={**os.environ, "LOST_GRACE_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._read_actions()

    @property
    def seconds(self) -> float:
        """Return the processor time that the game has used so far."""
        return int(Path(f"/proc/{self._process.pid}/schedstat").read_text().split()[0]) / 1e9

    def play(self, lines: int) -> None:
        assert self._process.stdin
        for _ in range(lines):
            self._process.stdin.write(f"{self._random.choice(self._actions)}\n".encode())
            self._process.stdin.flush()
            self._read_actions()

    def close(self) -> None:
        self._process.communicate()

    def _read_actions(self) -> None:
        assert self._process.stdout
        self._actions = json.loads(self._process.stdout.readline())["actions"]


def compare(other: Path, seed: int) -> str:
    with TemporaryDirectory() as home:
        games = [HeadlessGame(checkout, seed, home) for checkout in (ROOT, other)]
        starts = [game.seconds for game in games]
        for game in games:
            game.play(WARM_UP)
        began = [game.seconds for game in games]
        for game in games * ROUNDS:
            game.play(STRETCH)
        own, others = (game.seconds - first for game, first in zip(games, began, strict=True))
        for game in games:
            game.close()
    return (
        f"seed {seed}: {STRETCH * ROUNDS / own:,.0f} lines a second, {others / own:.2f} times the"
        f" other's; start {starts[0]:.2f} s, and the other's {starts[1]:.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="DIR", help="a checkout of another commit")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    options = parser.parse_args()
    for seed in options.seeds:
        print(compare(options.other, seed), flush=True)


if __name__ == "__main__":
    main()
