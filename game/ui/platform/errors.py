"""Brings every unexpected error to one handler, on every system.

Windows and macOS deliver input by calling Python from C, and Apple's M1 gets its frames that way
too. An exception cannot pass back through C, so ctypes prints it and carries on. pyglet's clock
also drops for good any function that raises, which would stop the frames.
"""

import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import arcade

ErrorHandler = Callable[[BaseException], None]


class GuardedWindow(arcade.Window):
    """A window that stops at an error, and hands it on before the next frame.

    The error is not handled where it is caught, because other code of the game may still be
    running beneath the system's call. Events wait meanwhile, so none acts on a half-changed game.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._error_handler: ErrorHandler | None = None
        self._error: BaseException | None = None
        self._waiting_events: list[tuple[Any, ...]] = []
        super().__init__(*arguments, **options)

    def run_guarded(self, begin: Callable[[], None], handler: ErrorHandler) -> None:
        """Call `begin`, and then run the window until it is closed."""
        self._error_handler = handler
        with _callback_errors_sent_to(self._keep_error):
            with self._keeping_errors():
                begin()
            ended = False
            while not (ended or self.closed):
                with self._keeping_errors():  # Under X11, an error in input ends pyglet's loop.
                    self.handle_error()
                    if not self.closed:
                        self.run()
                    ended = True
        self.handle_error()
        self._error_handler = None

    def handle_error(self) -> None:
        """Hand on the error that is waiting, if there is one, and then the events behind it."""
        if self._error is None or self._error_handler is None:
            return
        error, events = self._error, self._waiting_events
        self._error, self._waiting_events = None, []
        self._error_handler(error)
        for event in events:
            if not self.closed:
                self.dispatch_event(*event)

    def dispatch_event(self, *event: Any) -> Any:
        if self._error is None:
            return super().dispatch_event(*event)
        self._waiting_events.append(event)
        return None

    def _dispatch_frame(self, delta_time: float) -> None:
        """This is the private method that Arcade gives to the clock, so it must never raise."""
        with self._keeping_errors():
            self.handle_error()
            if not self.closed:
                super()._dispatch_frame(delta_time)

    @contextmanager
    def _keeping_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self._error_handler is None:
                raise
            self._keep_error(error)

    def _keep_error(self, error: BaseException) -> None:
        """The first error is the cause. Any that follows before it is handled is an effect."""
        if self._error is None:
            self._error = error


@contextmanager
def _callback_errors_sent_to(handler: ErrorHandler) -> Iterator[None]:
    earlier_hook = sys.unraisablehook

    def hook(report: "sys.UnraisableHookArgs") -> None:
        if report.exc_value and _interrupted_the_game(report):
            handler(report.exc_value)
        else:
            earlier_hook(report)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = earlier_hook


def _interrupted_the_game(report: "sys.UnraisableHookArgs") -> bool:
    """An error in a finalizer, on the sound thread or wholly inside pyglet has changed no game."""
    modules = (
        frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(report.exc_traceback)
    )
    return (
        "calling ctypes callback" in (report.err_msg or "")
        and threading.current_thread() is threading.main_thread()
        and any(module.startswith("game.") for module in modules)
    )
