"""Time the Linux download from launch to its title screen: python -m tools.release.start_time"""

import platform
import statistics
import subprocess
import sys
import tempfile
import time

from tools.release.desktop import Desktop, private_desktop, wait_for
from tools.release.names import DIST, PROGRAM, download_name

LAUNCHES = 7
BUILT = DIST / download_name("linux", platform.machine()) / PROGRAM


def seconds_to_title(desktop: Desktop, home: str) -> float:
    wait_for("an empty screen", lambda: not desktop.is_painted())
    start = time.perf_counter()
    with subprocess.Popen([BUILT], env={"DISPLAY": desktop.display, "HOME": home}) as game:
        try:
            wait_for("the title screen", desktop.is_painted, pause=0.01)
            return time.perf_counter() - start
        finally:
            game.terminate()


def main() -> None:
    if not BUILT.exists():
        sys.exit("Build the download first: python run.py build")
    with private_desktop() as desktop, tempfile.TemporaryDirectory() as home:
        first, *later = (seconds_to_title(desktop, home) for _ in range(1 + LAUNCHES))
    print(f"First launch, with no shaders cached: {first:.2f} s")
    print(
        f"Median of the next {LAUNCHES}: {statistics.median(later):.2f} s"
        f" ({min(later):.2f} to {max(later):.2f})"
    )


main()
