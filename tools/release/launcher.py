"""Where the built program starts.

A program that is opened with the mouse has nowhere to print. What it would have printed, such as
why it cannot open its window, is shown in a message box when it ends.
"""

import ctypes
import io
import multiprocessing
import shutil
import subprocess
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from ctypes.util import find_library
from types import ModuleType

TITLE = "Lost Grace"  # This is not in the game's wording, which may be what failed to load.
MOST_LETTERS = 2000
# The message is the last argument of each, so it is never read as code or markup.
MESSAGE_BOXES = {
    "darwin": [
        [
            *("osascript", "-e", "on run words_given"),
            *("-e", f'display alert "{TITLE}" message (item 1 of words_given) as critical'),
            *("-e", "end run", "--"),
        ]
    ],
    "linux": [
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", "--text"],
        ["xmessage", "-center", "-title", TITLE],
    ],
}


def launch() -> int:
    if sys.platform == "linux" and not find_library("freetype"):
        do_without_system_fonts()
    return run_without_console() if has_no_console() else run_game()


def has_no_console() -> bool:
    """Windows gives such a program no streams. The others give it streams that nobody reads."""
    if sys.platform == "win32":
        return sys.stderr is None
    return len(sys.argv) == 1 and not (sys.stderr and sys.stderr.isatty())


def run_game() -> int:
    # It is imported here, so that a failure to load it is shown too.
    from game.cli.main import main

    return main()


def run_without_console() -> int:
    sys.stdin, printed = io.StringIO(), io.StringIO()
    status = 1
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            status = run_game()
    except Exception:
        traceback.print_exc(file=printed)
    finally:
        if sys.stderr:
            sys.stderr.write(printed.getvalue())
        # On Windows the answer to a command such as --help has no other way out.
        if printed.getvalue() and (status or len(sys.argv) > 1):
            show_message(printed.getvalue()[-MOST_LETTERS:])
    return status


def show_message(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, 0)
    for command in MESSAGE_BOXES.get(sys.platform, []):
        if shutil.which(command[0]):
            # The box outlives the program, so that a script which started it is not kept waiting.
            subprocess.Popen(
                [*command, message], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            return


def do_without_system_fonts() -> None:
    """pyglet insists on the system's FreeType, though the game draws its letters with its own."""
    stand_in = sys.modules["pyglet.font.freetype"] = ModuleType("pyglet.font.freetype")
    vars(stand_in)["FreeTypeFont"] = None


if __name__ == "__main__":
    multiprocessing.freeze_support()  # `bot --jobs` starts this program again for each job.
    sys.exit(launch())
