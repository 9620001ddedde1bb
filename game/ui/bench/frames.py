"""Plays the stops of a tour, and times their frames."""

import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

import pyglet

from game.engine.overworld.commands import Wait
from game.engine.overworld.routes import Trip
from game.ui.overworld.hero_control import HeroControl
from game.ui.window import GameWindow

SEED = "1"
FRAMES_A_CLICK, POINTS_AHEAD = 7, 3
WARM_UP, FRAMES, BUSY_FRAMES = 5, 100, 900
RESTS_AFTER, RESTS_FOR = 5, 3  # A rest is measured for these seconds, after those with no input.
BARE_EVERY = 4  # Bare clears come between the frames, so that both meet the same load.


class Stop(NamedTuple):
    """A screen that the tour is showing, and what its player does in each frame."""

    name: str
    each_frame: Callable[[], object] = lambda: None
    busy: bool = False  # It changes so much that it needs many frames to measure.


def let_pass(window: GameWindow, seconds: float) -> None:
    for _ in range(round(seconds * 20)):
        window.screen_shown.on_update(1 / 20)


def point_and_click(control: HeroControl, trip: Trip, frame: int) -> None:
    """Click on the goal whenever the hero has stopped, and wait if there is no way on."""
    if control.walk:
        return
    if (frame + POINTS_AHEAD) % FRAMES_A_CLICK == 0:
        control.plan(trip)
    elif frame % FRAMES_A_CLICK == 0:
        before = control.run.recorder.length
        control.set_out(trip)
        if control.run.recorder.length == before:
            control.order(Wait())


def play_frame(window: GameWindow, act: Callable[[], object]) -> None:
    act()
    window.dispatch_event("on_update", 1 / 60)
    window.dispatch_events()
    window.screen_shown.on_draw()


def measure_frames(window: GameWindow, stops: Iterable[Stop]) -> dict[str, object]:
    """Measure the CPU time of all threads together, since software OpenGL draws on several."""

    def milliseconds(draw: Callable[[], object]) -> float:
        began = time.process_time()
        draw()
        window.flip()
        window.ctx.finish()
        return (time.process_time() - began) * 1000

    window.set_vsync(False)
    views, all_bare = {}, []
    for name, act, busy in stops:
        frames, bare, view = [], [], type(window.current_view)
        for count in range(WARM_UP + (BUSY_FRAMES if busy else FRAMES)):
            frames.append(milliseconds(partial(play_frame, window, act)))
            if count % BARE_EVERY == 0:
                bare.append(milliseconds(window.clear))
        del frames[:WARM_UP]
        if type(window.current_view) is not view:  # A lost focus may have paused it.
            print(f"{name} gave way to another view, and is not measured.", file=sys.stderr)
            continue
        views[name] = {
            "median": round(median(frames), 2),
            "p99": round(quantiles(frames, n=100, method="inclusive")[-1], 2),
            "longest": round(max(frames), 2),
            "bare": round(median(bare), 2),  # A machine's speed can drift within one run.
        }
        all_bare += bare
    return {"bare_frame_ms": round(median(all_bare), 2), "frame_ms": views}


def resting_percent(window: GameWindow) -> int:
    """Measure the share of a core that the screen on show takes, once it has had no input."""

    def run_for(seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            pyglet.clock.tick()
            window.dispatch_events()
            window.throttle.focused = window.throttle.visible = True
            time.sleep(pyglet.clock.get_sleep_time(sleep_idle=True) or 0)

    run_for(RESTS_AFTER)
    began = time.process_time()
    run_for(RESTS_FOR)
    return round(100 * (time.process_time() - began) / RESTS_FOR)
