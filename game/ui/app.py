"""Opens the window, or says in a sentence why it cannot."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.wording import say
from game.maps.problems import BadFileError, located
from game.storage.recorder import Recorder
from game.ui.run import Run

if TYPE_CHECKING:
    from game.ui.window import GameWindow

SETTLING_FRAMES = 45
# By name, because their modules exist only on some systems, or cannot be imported when they strike.
NO_DISPLAY = {"NoSuchDisplayException"}
NO_OPENGL = {"ContextException", "NoOpenGLException", "NoSuchConfigException", "ConfigException"}
NO_OPENGL |= {"GLException", "GLXInfoException", "MissingFunctionException"}


def play(recorder: Recorder | None, screenshot: Path | None = None) -> int:
    """The title screen, or straight into a game."""

    def begin(window: "GameWindow") -> None:
        if recorder:
            window.enter(Run(recorder))
        else:
            window.show_title()

    return _open(begin, screenshot)


def _open(begin: Callable[["GameWindow"], None], screenshot: Path | None = None) -> int:
    try:
        from game.ui.window import GameWindow

        window = GameWindow()
    except Exception as error:
        reason = why_no_window(error)
        if reason is None:
            raise
        print(say(reason), file=sys.stderr)
        return 1
    begin(window)
    if screenshot:
        _photograph(window, screenshot)
    else:
        window.run()
    return 0


def why_no_window(error: Exception) -> str | None:
    name = type(error).__name__
    if name in NO_DISPLAY:
        return "start.no_display"
    # pyglet raises a plain ImportError for a system library that it cannot load.
    lacks_library = type(error) is ImportError and "Library" in str(error)
    return "start.no_opengl" if name in NO_OPENGL or lacks_library else None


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
