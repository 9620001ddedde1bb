"""Times frames in CPU time, all threads together, since software OpenGL draws on several."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from game.ui.bench.tour import tour
from game.ui.window import GameWindow

WARM_UP, FRAMES, BUSY_FRAMES = 5, 100, 900
BARE_EVERY = 4  # bare clears come between the frames, so that both meet the same load


def play_frame(window: GameWindow, act: Callable[[], object]) -> None:
    act()
    window.dispatch_event("on_update", 1 / 60)
    window.dispatch_events()
    window.screen_shown.on_draw()


def measure_frames(window: GameWindow, map_path: Path | None) -> dict[str, object]:
    def milliseconds(draw: Callable[[], object]) -> float:
        began = time.process_time()
        draw()
        window.flip()
        window.ctx.finish()
        return (time.process_time() - began) * 1000

    window.set_vsync(False)
    views, all_bare = {}, []
    for name, act, busy in tour(window, map_path):
        frames, bare, view = [], [], window.current_view
        for count in range(WARM_UP + (BUSY_FRAMES if busy else FRAMES)):
            frames.append(milliseconds(partial(play_frame, window, act)))
            if count % BARE_EVERY == 0:
                bare.append(milliseconds(window.clear))
        del frames[:WARM_UP]
        if window.current_view is not view:  # paused by a lost focus, say
            print(f"{name} gave way to another view, and is not measured.", file=sys.stderr)
            continue
        views[name] = {
            "median": round(median(frames), 2),
            "p99": round(quantiles(frames, n=100, method="inclusive")[-1], 2),
            "bare": round(median(bare), 2),  # a machine's speed can drift within one run
        }
        all_bare += bare
    return {"bare_frame_ms": round(median(all_bare), 2), "frame_ms": views}
