"""The replay viewer, for every mode."""

from functools import partial
from math import inf

from game.content.wording import say, say_or
from game.engine.session import ENDINGS
from game.storage.replay import Replay
from game.storage.timeline import Timeline
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.menus.replay_track import track_for
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Presenter
from game.ui.widgets.buttons import button, hint_for, hints, slider
from game.ui.widgets.frames import panel
from game.ui.widgets.text import NAME, VALUE

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
SCENE_PAUSE = 1.0  # The viewer waits this many seconds at a death, a duel or a chest.
MOST_STEPS_A_FRAME = 40
SIZE = (804, 128)
TRACK = Box(140, 18, 510, 16)


class ReplayView(Screen):
    """Plays a replay through its mode's presenter, under a track and a row of controls."""

    scene_moves_for = inf
    context = "replay"
    counts_every_click = True  # A quick second click does no harm here.
    presenter: Presenter

    def __init__(self, previous: Screen, replay: Replay, turn: int = 0, until: int = 0) -> None:
        """It plays from `turn`, and pauses once when it has played `until` commands."""
        super().__init__(previous.services)
        self.previous = previous
        self.timeline = Timeline(replay)
        self.mode = self.services.mode_of(self.timeline.session)
        self.track = track_for(self.timeline, self.mode.turns_a_second)
        self.playing = True
        self.speed = SPEEDS.index(1)
        self._turns_due = 0.0  # The clock is this many turns ahead of the replay.
        self._jump_to: int | None = None
        self._told_of_difference = False
        self._until = until
        self._seek(self.timeline.index_at(turn) if turn > 0 else 0)

    @property
    def rate(self) -> float:
        """Return the turns in a second. In a campaign, that depends on where the hero is."""
        return self.services.part_mode_of(self.timeline.session).turns_a_second

    def back(self) -> None:
        self.window.show_view(self.previous)

    def toggle(self) -> None:
        if self.timeline.index == self.timeline.length:
            self._seek(0)
        self.playing = not self.playing

    def change_speed(self, step: int) -> None:
        self.speed = int(clamp(self.speed + step, 0, len(SPEEDS) - 1))

    def move(self, step: int) -> None:
        """Go back or on by one command, or in real time by a tenth of a second."""
        self.playing = False
        timeline, turns = self.timeline, int(self.rate / 10)
        index = timeline.index_at(timeline.session.turn + step * turns) if turns else timeline.index
        if step < 0:
            self._seek(min(index, timeline.index - 1))
            return
        self._advance()
        while timeline.index < index:
            self._advance()

    def jump(self, share: float) -> None:
        self._jump_to = self.track.index_at(share)

    def play_from_here(self) -> None:
        if self.services.games.enter(Run(self.timeline.branch(self.timeline.index))):
            self.services.notices.dismiss("replay")
            self.services.notices.tell("assist", say("assist.branched"), over_play=True)

    def handle(self, intent: str) -> bool:
        share = self.track.share
        jumps = {"start": 0, "end": 1, "page_up": share - 0.1, "page_down": share + 0.1}
        if intent in jumps:
            self.jump(clamp(jumps[intent], 0, 1))
        elif intent in ("up", "down"):
            self.change_speed(1 if intent == "up" else -1)
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        self.move(-1 if notches > 0 else 1)

    def update(self, seconds: float) -> None:
        if self._jump_to is not None:  # A drag seeks once a frame, however fast it is.
            self._seek(self._jump_to)
        elif self.playing:
            self._play_on(seconds * SPEEDS[self.speed])
        self.presenter.update(seconds * (max(SPEEDS[self.speed], 1) if self.playing else 1))

    def _play_on(self, seconds: float) -> None:
        timeline, rate = self.timeline, self.rate
        self._turns_due += seconds * rate
        for _ in range(MOST_STEPS_A_FRAME):
            upcoming, scene = timeline.upcoming(), timeline.session.scene
            if timeline.index == timeline.length:
                self.playing = False
            cost = max(upcoming.turn - timeline.session.turn, 1) if upcoming else 0
            if not self.playing or cost > self._turns_due:
                return
            self._advance()
            self._turns_due -= cost
            if timeline.index == self._until:
                self.playing, self._until = False, 0
            if timeline.session.scene != scene:
                self._turns_due -= SCENE_PAUSE * rate
            if self.rate != rate:
                self._turns_due = -SCENE_PAUSE * self.rate
                return
        self._turns_due = 0

    def _advance(self) -> None:
        session = self.timeline.session
        self.presenter.settle()
        events = self.timeline.step()
        if self.timeline.session is session:
            self.presenter.show(events)
            self.services.sound.hear(session, events)
        else:
            self._show_afresh()

    def _seek(self, index: int) -> None:
        self._jump_to, self._turns_due = None, 0
        self.timeline.seek(index)
        self._show_afresh()

    def _show_afresh(self) -> None:
        self.presenter = self.mode.presenter_for(self.services, self.timeline.session)
        if self.timeline.difference and not self._told_of_difference:
            self._told_of_difference = True
            difference = self.timeline.replay.explain(self.timeline.difference)
            self.services.notices.warn("replay", say("replay.skips", difference=difference))

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.presenter.draw_scene(tint)

    def paint(self, canvas: Canvas) -> None:
        self.presenter.paint(canvas)
        x, y = round(canvas.width) - SIZE[0] - 12, round(canvas.height) - SIZE[1] - 10
        with canvas.shifted(x, y):
            panel(canvas, Box(0, 0, *SIZE))
            self._paint_track(canvas)
            self._paint_controls(canvas)

    def _paint_track(self, canvas: Canvas) -> None:
        scene = self.timeline.session.scene

        def scrub(point: Point) -> None:
            self.playing = False
            self.jump(point[0])

        heading = say_or(f"replay.scene.{scene}", say("replay.heading"))
        canvas.text((20, 26), heading, NAME.coloured("bad" if scene == "death" else "gold"))
        canvas.text((SIZE[0] - 20, 26), self.track.caption(), VALUE, "right")
        slider(canvas, TRACK, "track", self.track.share, scrub)
        self.track.paint_marks(canvas, TRACK)

    def _paint_controls(self, canvas: Canvas) -> None:
        over = self.timeline.session.scene in ENDINGS
        for x, width, name, action, intent in (
            (16, 150, "back", partial(self.move, -1), "left"),
            (174, 190, "pause" if self.playing else "play", self.toggle, "play"),
            (372, 150, "step", partial(self.move, 1), "right"),
            (530, 258, "branch", None if over else self.play_from_here, "branch"),
        ):
            box, label = Box(x, 46, width, 40), say(f"replay.{name}")
            button(canvas, box, label, action, intent, name=intent, focusable=False)
        canvas.text((20, 105), say("replay.speed", speed=f"{SPEEDS[self.speed]:g}"), VALUE)
        keys = (
            hint_for("down", "replay.slower", partial(self.change_speed, -1)),
            hint_for("up", "replay.faster", partial(self.change_speed, 1)),
            hint_for("start", "replay.start", partial(self.jump, 0)),
            hint_for("end", "replay.end", partial(self.jump, 1)),
            hint_for("back", "hint.close", self.back),
        )
        hints(canvas, (SIZE[0] - 22, 105), keys, "right")
