"""Each system's own way to tell of its monitors, to place a window and to end a program.

pyglet knows nothing of taskbars, and passes on no request to quit except the close button.
"""

import sys
from typing import Any

from game.ui.platform.desktop.base import Desktop


def desktop_of(window: Any) -> Desktop:
    """Each module is imported only on its own system, because it loads that system's libraries."""
    if window.headless:
        return Desktop(window)
    if sys.platform == "win32":
        from game.ui.platform.desktop.windows import WindowsDesktop

        return WindowsDesktop(window)
    elif sys.platform == "darwin":  # noqa: RET505  (mypy follows only this form)
        from game.ui.platform.desktop.macos import MacDesktop

        return MacDesktop(window)
    else:
        from game.ui.platform.desktop.x11 import X11Desktop

        return X11Desktop(window)
