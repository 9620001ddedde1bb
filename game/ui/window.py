"""The one window, and what every view in it shares."""

from functools import partial
from pathlib import Path

import arcade
from PIL import Image

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.content.wording import say, use_language
from game.files import BadFileError
from game.storage.replay import REPLAY_SUFFIX, Replay, read_replay
from game.storage.saves import SAVE_SUFFIX
from game.storage.settings import (
    Placement,
    read_placement,
    read_settings,
    write_placement,
    write_settings,
)
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.compositor import Compositor
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.pixel_layer import PixelLayer
from game.ui.graphics.quads import QuadPainter
from game.ui.input import Input
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.crash import CrashView
from game.ui.menus.replay import ReplayView
from game.ui.menus.title import TitleView
from game.ui.platform import garbage_collection
from game.ui.platform.idle_throttle import IdleThrottle
from game.ui.platform.window import DesktopWindow
from game.ui.play.games import Games
from game.ui.play.journal import Learning
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.sound.director import Sound
from game.ui.widgets.hotspots import Hotspots
from game.ui.widgets.notices import Notices

EDGE_HUGGERS = ("classic", "journey", "tower")


class GameWindow(DesktopWindow):
    def __init__(self, content: Content, remembers_place: bool = False) -> None:
        """A screenshot or a benchmark wants the same size every time, and so remembers none."""
        self.content = content
        self._remembers_place = remembers_place
        last = read_placement() if remembers_place else None
        self.settings, problems = read_settings()
        use_language(self.settings.language)
        self.throttle = IdleThrottle(self)
        super().__init__(
            say("game.title"), Box(last.x, last.y, last.width, last.height) if last else None
        )
        self.painter = QuadPainter(self.ctx)
        self.interface = Canvas(self.painter)
        self.layer = PixelLayer(self.painter)
        self.compositor = Compositor(self.painter, self.layer)
        self.sound = Sound(content, self.settings)
        self.notices = Notices(on_warning=partial(self.sound.play, "ui_warning"))
        self.games = Games(self)
        self.preset = Choices()  # what the command line asked new games to begin from
        self.pointer: Point | None = None
        self._wheel = 0.0
        self._button_is_down = False
        self._asked_to_quit = False
        self._unwritten: set[str] = set()
        self.learning = Learning()
        self.input = Input(self)
        if self.settings.full_screen:
            self.fill_screen(self.settings.full_screen)
        if problems:
            self.notices.warn("settings", "\n".join(problems))

    # Where to go

    def begin(self, choices: Choices) -> None:
        self.games.begin(choices)

    def show_title(self) -> None:
        if self.games.leave():
            self.show_view(TitleView(self))

    def save(self) -> None:
        if self.games.save_manager:
            self.games.save_manager.save()

    def watch(self, replay: Replay, turn: int = 0) -> None:
        if self.games.save_manager:
            self.games.save_manager.hold_picture()
        self.show_view(ReplayView(self.screen_shown, replay, turn))

    def watch_file(self, path: Path) -> None:
        try:
            self.watch(read_replay(path))
        except BadFileError as error:
            self.notices.warn("replay", str(error))

    def open_file(self, path: Path) -> None:
        """A save, a replay, or else a map."""
        if path.suffix.lower() == REPLAY_SUFFIX:
            self.watch_file(path)
        elif SAVE_SUFFIX in path.suffixes:
            self.games.load(path)
        else:
            choices = Choices("", self.preset.hero_class, self.preset.seed, path)
            try:
                opening_for(choices, self.content)
            except BadFileError as error:
                self.notices.warn("map", str(error))
            else:
                self.show_view(ClassSelectView(self.screen_shown, choices))

    def recover(self, message: str) -> None:
        """After an unexpected error, when the game has been saved elsewhere."""
        self.games.abandon()
        self.ctx.screen.use()
        self.show_view(CrashView(self, message))

    def ask_to_quit(self) -> None:
        """Quits between frames, so that it is safe in a signal handler and in mid-click."""
        self._asked_to_quit = True

    def save_everything(self) -> bool:
        """Write all that is unwritten, now. Return False if the game could not be saved."""
        self.handle_error()  # a game that an error has half changed is rescued, and not saved
        saved = self.games.save_manager is None or self.games.save_manager.release()
        if not saved:
            self.ask_to_quit()  # which tries again, and then asks the player what to do
        self._write_preferences()
        return saved

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)
        self.notices.tell("copied", say("notice.copied"))

    @property
    def screen_shown(self) -> Screen:
        assert isinstance(self.current_view, Screen)
        return self.current_view

    @property
    def run_in_play(self) -> Run | None:
        return self.games.run

    # Settings

    def change_setting(self, name: str, value: object) -> None:
        """It takes effect at once, and is written when the mouse button is up."""
        setattr(self.settings, name, value)
        self._unwritten.add(name)
        if name == "full_screen":
            self.fill_screen(self.settings.full_screen)
        elif name == "language":
            use_language(self.settings.language)

    def toggle_full_screen(self) -> None:
        self.change_setting("full_screen", not self.fullscreen)

    def _write_settings(self) -> None:
        changed, self._unwritten = sorted(self._unwritten), set()
        try:
            write_settings(self.settings, changed)
        except BadFileError as error:
            self.notices.warn("settings", str(error))

    def _write_preferences(self) -> None:
        if self._unwritten:
            self._write_settings()
        if self._remembers_place and self.box:
            write_placement(Placement(*map(round, self.box)))
        self.learning.flush()

    # Arcade's events, after the view has had them

    def on_update(self, delta_time: float) -> None:
        self.input.update(delta_time)
        if self.current_view:
            self.games.update(min(delta_time, 1), self.screen_shown.is_play)
        if (run := self.games.run) and self.screen_shown.is_play:
            self.learning.update(delta_time, run.session)
        if self._unwritten and not self._button_is_down:
            self._write_settings()
        session = run.session if run else None
        if isinstance(self.current_view, ReplayView):
            session = self.current_view.timeline.session
            if self.current_view.playing:
                self.throttle.stir()
        self.sound.update(delta_time, session, self.throttle.focused and self.throttle.visible)
        self.throttle.update()
        garbage_collection.sweep()
        if self._asked_to_quit:
            self._asked_to_quit = False
            if self.games.leave(then=self.ask_to_quit):
                self._write_preferences()
                self.close()

    def draw(self, dt: float) -> None:
        if self.throttle.wants_frame():
            super().draw(dt)

    def show_view(self, new_view: arcade.View) -> None:
        super().show_view(new_view)
        if garbage_collection.is_untidy():  # nobody sees a dropped frame between two views
            garbage_collection.tidy_up()
        self.throttle.stir()

    def on_activate(self) -> None:
        self.throttle.focused = True
        self.throttle.stir()

    def on_deactivate(self) -> None:
        self.throttle.focused = False

    def on_show(self) -> None:
        self.throttle.visible = True
        self.throttle.stir()

    def on_hide(self) -> None:
        self.throttle.visible = False

    def on_expose(self) -> None:
        self.throttle.stir()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.layer.still = None  # it was drawn for another number of pixels
        self.throttle.stir()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.throttle.stir()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button_is_down = True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button_is_down = False

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.throttle.stir()

    def close(self) -> None:
        self.sound.close()
        super().close()

    def on_close(self) -> None:
        self.ask_to_quit()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.open_file(Path(paths[0]))

    # Measures and pictures

    @property
    def layout_scale(self) -> float:
        """Real pixels to a layout unit. Only what hugs the window's edges can outgrow the page."""
        size = self.settings.interface_size / 100
        grows = isinstance(self.current_view, Screen) and self.current_view.context in EDGE_HUGGERS
        return self.page_scale * (size if grows else min(size, 1))

    def to_layout(self, x: float, y: float) -> Point:
        """From the coordinates of a mouse event."""
        per_unit = self.get_framebuffer_size()[0] / self.width / self.layout_scale
        return x * per_unit, (self.height - 1 - y) * per_unit

    def begin_interface(self, spots: Hotspots) -> Canvas:
        self.interface.begin(self.get_framebuffer_size(), self.layout_scale, spots)
        return self.interface

    def forget_pictures(self) -> None:
        self.painter.atlas.clear()
        self.interface.memory.clear()
        self.layer.canvas.memory.clear()

    def wheel_notches(self, turned: float) -> int:
        """Gathers a touchpad's small movements into whole notches."""
        self._wheel += turned
        notches = int(self._wheel)
        self._wheel -= notches
        return notches

    def photograph(self) -> Image.Image:
        """Draw the current view and return its picture."""
        if self.current_view:
            self.current_view.on_draw()
        size = self.get_framebuffer_size()
        data = self.ctx.screen.read(viewport=(0, 0, *size), components=4)
        return Image.frombytes("RGBA", size, data, "raw", "RGBA", 0, -1).convert("RGB")
