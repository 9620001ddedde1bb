"""Times the start with twenty packs, and the refusal of hostile ones: python -m tools.bench_packs.

Each figure is the processor time of a new process. It runs only on Linux, and needs a display.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from game.content.packs.files import MOST_BYTES, MOST_BYTES_IN

PACKS, REPEATS = 20, 3


def cost(home: Path, *arguments: object) -> tuple[float, int, int]:
    """Return the seconds, the peak megabytes and the exit status of a command."""
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    environment = {**os.environ, "LOST_GRACE_HOME": str(home)}
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10, os.waitstatus_to_exitcode(status)


def compare_starts(scratch: Path) -> None:
    bare, full = scratch / "bare", scratch / "full"
    for number in range(PACKS):
        cost(bare, "new-pack", full / "packs" / f"pack{number}")
    starts = {
        "the title screen": ("play", "--screenshot", scratch / "title.png"),
        "a headless Journey": ("headless", "--mode", "journey"),
        "headless Classic": ("headless",),
    }
    for name, arguments in starts.items():
        pairs = [[cost(home, *arguments)[0] for home in (bare, full)] for _ in range(REPEATS)]
        without, with_packs = map(min, zip(*pairs, strict=True))
        print(
            f"{name}: {without:.2f} s, and {with_packs / without:.2f} times that with {PACKS} packs"
        )


def _expanding(pack: Path) -> Path:
    with zipfile.ZipFile(path := pack.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(pack / "pack.toml", "pack.toml")
        archive.writestr("sounds/a.wav", bytes(4 * MOST_BYTES))
    return path


def _crowded(pack: Path) -> Path:
    with zipfile.ZipFile(path := pack.with_suffix(".zip"), "w") as archive:
        for number in range(200_000):
            archive.writestr(str(number), "")
    return path


def _huge_picture(pack: Path) -> Path:
    Image.new("1", (30_000, 30_000)).save(pack / "sprites" / "bog_hound.png")
    return pack


def _dense_data(pack: Path) -> Path:
    (pack / "data" / "attacks.toml").write_text(
        f"[a]\nsummons = [{'0,' * (MOST_BYTES_IN['data'] // 2 - 999)}]"
    )
    return pack


def _deep_data(pack: Path) -> Path:
    (pack / "data" / "attacks.toml").write_text(f"[a]\nsummons = {'[' * 100_000}")
    return pack


def _long_key(pack: Path) -> Path:
    (pack / "data" / "attacks.toml").write_text(f"{'a.' * 100_000}a = 1")
    return pack


HOSTILE: tuple[Callable[[Path], Path], ...] = (
    _expanding,
    _crowded,
    _huge_picture,
    _dense_data,
    _deep_data,
    _long_key,
)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        compare_starts(scratch)
        for spoil in HOSTILE:
            pack = shutil.copytree(scratch / "full" / "packs" / "pack0", scratch / spoil.__name__)
            with ProcessPoolExecutor(1) as pool:  # A child inherits this process's peak.
                spoilt = pool.submit(spoil, pack).result()
            seconds, megabytes, status = cost(scratch / "bare", "check", spoilt)
            name = pack.name.replace("_", " ").strip()
            print(f"{name}: exit {status}, {seconds:.2f} s, {megabytes} MB")


if __name__ == "__main__":
    main()
