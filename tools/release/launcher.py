"""Where the built program starts."""

import ctypes
import io
import sys
from ctypes.util import find_library
from types import ModuleType

from game.cli.main import main
from game.content.wording import say


def run_without_console() -> int:
    """Whatever the game would have printed is shown in a message box when it ends."""
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printed = io.StringIO()
    try:
        return main()
    finally:
        if sys.platform == "win32" and printed.getvalue():
            ctypes.windll.user32.MessageBoxW(None, printed.getvalue()[-2000:], say("game.title"), 0)


def do_without_system_fonts() -> None:
    """pyglet insists on the system's FreeType, though the game draws its letters with its own."""
    stand_in = sys.modules["pyglet.font.freetype"] = ModuleType("pyglet.font.freetype")
    vars(stand_in)["FreeTypeFont"] = None


if __name__ == "__main__":
    if sys.platform == "linux" and not find_library("freetype"):
        do_without_system_fonts()
    sys.exit(main() if sys.stderr else run_without_console())
