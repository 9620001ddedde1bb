"""A private X screen with a window manager, where real keys and clicks reach a program."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image

T = TypeVar("T")

SCREEN = (1440, 900)
PATIENCE = 120  # This many seconds is enough for a slow and busy machine.
PAINTED = 200  # A screen with more colours than this shows more than an empty window.


def wait_for(what: str, condition: Callable[[], T | None], pause: float = 0.1) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} s for {what}.")
        time.sleep(pause)
    return found


class Desktop:
    def __init__(self, display: str, pixels: Path) -> None:
        self.display = display
        self._pixels = pixels

    def picture(self) -> Image.Image:
        """Xvfb keeps its screen in a file, after a header."""
        data = self._pixels.read_bytes()[-SCREEN[0] * SCREEN[1] * 4 :]
        return Image.frombytes("RGB", SCREEN, data, "raw", "BGRX")

    def is_painted(self) -> bool:
        """Looks at a strip across the middle, which is cheap enough to do often."""
        width, height, rows = *SCREEN, 16
        with self._pixels.open("rb") as file:
            file.seek(-width * height * 2, os.SEEK_END)
            strip = Image.frombytes(
                "RGB", (width, rows), file.read(width * rows * 4), "raw", "BGRX"
            )
        return strip.getcolors(PAINTED) is None

    def press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", 60, *keys)

    def click(self, right: int, down: int) -> None:
        """Click this many pixels from the middle of the active window."""
        window = self._xdotool("getactivewindow")
        lines = self._xdotool("getwindowgeometry", "--shell", window).split()
        size = dict(line.split("=") for line in lines)
        x, y = int(size["WIDTH"]) // 2 + right, int(size["HEIGHT"]) // 2 + down
        self._xdotool("mousemove", "--window", window, x, y, "click", 1)

    def window_box(self) -> tuple[int, ...] | None:
        """Return the inside of the game's window, or None while it has none."""
        command = ["xwininfo", "-display", self.display, "-name", "Lost Grace"]
        facts = subprocess.run(command, capture_output=True, text=True).stdout
        found = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", facts)
        return tuple(map(int, found)) or None

    def place_window(self, x: int, y: int, width: int, height: int) -> None:
        window = self._xdotool("getactivewindow")
        self._xdotool("windowsize", window, width, height, "windowmove", window, x, y)

    def put_pointer_away(self) -> None:
        """Move the pointer to a corner, where it cannot choose an entry of a menu."""
        self._xdotool("mousemove", 0, 0)

    def _xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.check_output(command, env=environment, text=True).strip()


@contextmanager
def private_desktop() -> Iterator[Desktop]:
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    server += ["-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24"]
    with tempfile.TemporaryDirectory() as folder, _running([*server, "-fbdir", folder]) as xvfb:
        assert xvfb.stdout
        display, ready = f":{xvfb.stdout.readline().strip()}", Path(folder, "ready")
        with _running(["openbox", "--startup", f"touch {ready}"], DISPLAY=display, HOME=folder):
            wait_for("the window manager", ready.exists)
            yield Desktop(display, Path(folder, "Xvfb_screen0"))


@contextmanager
def _running(command: list[str], **environment: str) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env={"PATH": os.environ["PATH"], **environment},
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
