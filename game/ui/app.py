"""Opens the window, or says in a sentence why it cannot, and keeps it running through an error."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.content import Content
from game.content.new_game import Choices
from game.content.wording import say
from game.files import BadFileError, located
from game.storage.crash import report_crash
from game.storage.replay import read_replay
from game.storage.timeline import Timeline
from game.ui.platform.garbage_collection import settle_in, share_one_heap
from game.ui.platform.signals import quit_on_signals
from game.ui.play.run import Run

if TYPE_CHECKING:  # importing Arcade can fail, so only `new_window` does it
    from game.ui.window import GameWindow

SETTLING_FRAMES = 45
MOST_CRASHES = 3
# By name, because their modules exist only on some systems, or cannot be imported when they strike.
NO_DISPLAY = {"NoSuchDisplayException"}
NO_OPENGL = {"ContextException", "NoOpenGLException", "NoSuchConfigException", "ConfigException"}
NO_OPENGL |= {"GLException", "GLXInfoException", "MissingFunctionException"}


def play(
    content: Content, run: Run | None, choices: Choices | None, screenshot: Path | None = None
) -> int:
    """Straight into `run`, or else the title screen, whose new games begin from `choices`."""

    def begin(window: "GameWindow") -> None:
        if run:
            window.games.enter(run, choices)
        else:
            window.games.preset = choices or Choices()
            window.games.show_title()

    return _open(content, begin, screenshot)


def watch(content: Content, path: Path) -> int:
    timeline = Timeline(read_replay(path))

    def begin(window: "GameWindow") -> None:
        window.games.show_title()
        window.games.watch(timeline.replay)

    return _open(content, begin)


def why_no_window(error: Exception) -> str | None:
    """A key in the wording, if the error is one of the machine's and not the game's."""
    name = type(error).__name__
    if name in NO_DISPLAY:
        return "start.no_display"
    # pyglet raises a plain ImportError for a system library that it cannot load.
    lacks_library = type(error) is ImportError and "Library" in str(error)
    return "start.no_opengl" if name in NO_OPENGL or lacks_library else None


def show_first_frame(content: Content) -> int:
    """For the benchmark: prints a line when the title screen is up, and ends."""
    if window := new_window(content):
        window.games.show_title()
        window.draw(0)
        window.ctx.finish()
        print(flush=True)
        window.close()
    return 0 if window else 1


def measure_drawing(content: Content, map_path: Path | None) -> dict[str, object] | None:
    window = new_window(content)
    if window is None:
        return None
    from game.ui.bench.frames import measure_frames

    figures = measure_frames(window, map_path)
    window.games.leave()
    window.journal.flush()
    window.close()
    return figures


def new_window(content: Content, remembers_place: bool = False) -> "GameWindow | None":
    """None, after saying why, if there can be none."""
    share_one_heap()
    try:
        from game.ui.window import GameWindow

        window = GameWindow(content, remembers_place)
    except Exception as error:
        reason = why_no_window(error)
        print(say(reason) if reason else report_crash(error, None).message, file=sys.stderr)
        return None
    settle_in()
    return window


def _open(
    content: Content, begin: Callable[["GameWindow"], None], screenshot: Path | None = None
) -> int:
    window = new_window(content, remembers_place=screenshot is None)
    if window is None:
        return 1
    if screenshot:
        begin(window)
        _photograph(window, screenshot)
        return 0
    quit_on_signals(window.ask_to_quit)
    window.desktop.watch_for_quit(window.save_everything, window.ask_to_quit)
    return keep_running(window, begin)


def keep_running(window: "GameWindow", begin: Callable[["GameWindow"], None]) -> int:
    """Return the exit status. Each error rescues the game and shows the crash screen."""
    crashes = 0

    def recover(error: BaseException) -> None:
        nonlocal crashes
        crashes += 1
        message = window.games.report_crash(error)
        print(message, file=sys.stderr)
        if window.closed:
            return
        if crashes < MOST_CRASHES:
            window.recover(message)
        else:
            window.games.abandon()
            window.close()

    window.run_guarded(partial(begin, window), recover)
    return 1 if crashes else 0


def _photograph(window: "GameWindow", path: Path) -> None:
    for _ in range(SETTLING_FRAMES):
        window.dispatch_event("on_update", 1 / 30)
        window.dispatch_events()
    try:
        window.photograph().save(path, "PNG")
    except OSError as error:
        raise BadFileError(located(path, f"it cannot be written ({error.strerror}).")) from error
    finally:
        window.close()
