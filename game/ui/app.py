"""Opens the window, or says in a sentence why it cannot, and keeps it running through an error."""

import sys
from collections.abc import Callable, Sequence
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
from game.ui.platform.garbage_collection import freeze_startup_objects, share_one_heap
from game.ui.platform.startup import why_no_window
from game.ui.play.run import Run

if TYPE_CHECKING:  # Importing Arcade can fail, so only `new_window` does it.
    from game.ui.window import GameWindow

SETTLING_FRAMES = 45
MOST_CRASHES = 3


def play(
    content: Content,
    run: Run | None,
    choices: Choices | None,
    screenshot: Path | None = None,
    pack_problems: Sequence[str] = (),
) -> int:
    """Open the window in `run`, or else at the title screen, whose games begin from `choices`."""

    def begin(window: "GameWindow") -> None:
        if run:
            window.games.enter(run, choices)
        else:
            window.games.preset = choices or Choices()
            window.games.show_title()
            if not screenshot:
                window.offer_language()
        if pack_problems:
            window.notices.warn("packs", "\n".join([say("packs.left_out"), *pack_problems[:3]]))

    return _open(content, begin, screenshot)


def watch(content: Content, path: Path) -> int:
    timeline = Timeline(read_replay(path))

    def begin(window: "GameWindow") -> None:
        window.games.show_title()
        window.games.watch(timeline.replay)

    return _open(content, begin)


def show_first_frame(content: Content) -> int:
    """Print a line when the title screen is up, and end. The benchmark times this."""
    if window := new_window(content):
        window.games.show_title()
        window.draw(0)
        window.ctx.finish()
        print(flush=True)
        window.close()
    return 0 if window else 1


def measure_drawing(
    content: Content, map_path: Path | None, size: tuple[int, int]
) -> dict[str, object] | None:
    window = new_window(content)
    if window is None:
        return None
    from game.ui.bench.campaign_tour import frames_to_answer
    from game.ui.bench.frames import SEED, measure_frames, resting_percent
    from game.ui.bench.tour import tour
    from game.ui.screen import Overlay

    window.spreads_work = True
    window.set_size(*size)
    results = measure_frames(window, tour(window, map_path))
    results["answer_frames"] = None if map_path else frames_to_answer(window)
    window.games.begin(
        Choices("classic" if map_path else "expedition", seed=SEED, map_path=map_path)
    )
    if isinstance(opening := window.screen_shown, Overlay):
        opening.back()
    results["resting_cpu_percent"] = resting_percent(window)
    window.games.leave()
    window.journal.flush()
    window.close()
    return results


def new_window(content: Content, remembers_place: bool = False) -> "GameWindow | None":
    """Open the window. If there can be none, say why and return None."""
    share_one_heap()
    try:
        from game.ui.window import GameWindow

        window = GameWindow(content, remembers_place)
    except Exception as error:
        reason = why_no_window(error)
        print(say(reason) if reason else report_crash(error, None).message, file=sys.stderr)
        return None
    freeze_startup_objects()
    return window


def _open(
    content: Content, begin: Callable[["GameWindow"], None], screenshot: Path | None = None
) -> int:
    window = new_window(content, remembers_place=screenshot is None)
    if window is None:
        return 1
    if screenshot:
        begin(window)
        _save_screenshot(window, screenshot)
        return 0
    window.spreads_work = True
    window.desktop.watch_for_signals(window.ask_to_quit)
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


def _save_screenshot(window: "GameWindow", path: Path) -> None:
    for _ in range(SETTLING_FRAMES):
        window.dispatch_event("on_update", 1 / 30)
        window.dispatch_events()
    try:
        window.photograph().save(path, "PNG")
    except OSError as error:
        raise BadFileError(located(path, f"it cannot be written ({error.strerror}).")) from error
    finally:
        window.close()
