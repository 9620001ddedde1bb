"""The one window. It makes the services, runs each frame, and stores the settings."""

from functools import partial
from pathlib import Path

import arcade

from game.content.catalogues import nearest_language
from game.content.content import Content
from game.content.new_game import story_words
from game.content.wording import languages, say, use_language, use_story
from game.files import BadFileError
from game.storage.settings import (
    Placement,
    read_placement,
    read_settings,
    settings_path,
    write_placement,
    write_settings,
)
from game.ui.canvas_window import CanvasWindow
from game.ui.game_manager import GameManager
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import missing_sprites
from game.ui.input.devices import Input
from game.ui.menus.error_screens import CrashView
from game.ui.menus.language_offer import LanguageOfferView
from game.ui.menus.replay import ReplayView
from game.ui.modes import MODES, sounds_for
from game.ui.pack_manager import PackManager, use_media_of
from game.ui.platform import garbage_collection
from game.ui.platform.language import system_language
from game.ui.play.earnings import Earnings
from game.ui.play.journal import Journal
from game.ui.screen import Screen, screen_shown
from game.ui.services import Services
from game.ui.sound.director import Sound
from game.ui.terrain.land import LandCache
from game.ui.widgets.notices import Notices

# These screens keep their panels at the window's edges, so their interface can be made larger.
RESIZABLE_CONTEXTS = ("classic", "journey", "tower")


class GameWindow(CanvasWindow):
    """Makes the services that screens share, and updates them each frame. No screen imports it."""

    def __init__(self, content: Content, remembers_place: bool = False) -> None:
        """A screenshot or a benchmark wants the same size every time, and so remembers none."""
        self._remembers_place = remembers_place
        last = read_placement() if remembers_place else None
        use_media_of(content)
        self.settings, problems = read_settings()
        problems += use_language(self.settings.language)
        last_box = Box(last.x, last.y, last.width, last.height) if last else None
        super().__init__(self.settings, last_box)
        self._button_is_down = False
        self._commands_seen = 0
        self._has_old_words = False  # The language has changed under the game in play.
        self._unwritten: set[str] = set()
        self.sound = Sound(content, self.settings, sounds_for)
        self.notices = Notices(
            on_warning=partial(self.sound.play, "ui_warning"),
            on_award=partial(self.sound.play, "feat"),
        )
        self.earnings = Earnings(content, self.settings, self.notices)
        self.journal = Journal()
        self.input = Input(
            self, self.settings, self.notices, lambda: self.screen_shown, self.toggle_full_screen
        )
        self.services = Services(
            content=content,
            window=self,
            settings=self.settings,
            change_setting=self.change_setting,
            input=self.input,
            sound=self.sound,
            notices=self.notices,
            journal=self.journal,
            earnings=self.earnings,
            lands=LandCache(content),
            modes=MODES,
        )
        self.services.packs = PackManager(self.services)
        self.services.games = self.games = GameManager(self.services)
        missing_sprites.listener = self._warn_of_sprites
        if self.settings.full_screen:
            self.fill_screen(True)
        if problems:
            self.notices.warn("settings", "\n".join(problems))

    @property
    def content(self) -> Content:
        return self.services.content

    @property
    def screen_shown(self) -> Screen:
        return screen_shown(self)

    def show_view(self, new_view: arcade.View) -> None:
        assert isinstance(new_view, Screen)
        if self._has_old_words and new_view.is_play:
            self._has_old_words = False
            self.games.show_scene()
            return
        self.interface_may_grow = new_view.context in RESIZABLE_CONTEXTS
        self.throttle.may_rest = not new_view.is_real_time
        super().show_view(new_view)

    def offer_language(self) -> None:
        """On the first start, ask in the system's language whether to go on in it."""
        code = nearest_language(system_language(), languages())
        if code and code != self.settings.language and not settings_path().exists():
            self.show_view(LanguageOfferView(self.screen_shown, code))

    def _warn_of_sprites(self) -> None:
        names = ", ".join(missing_sprites.names)
        self.notices.warn("sprites", say("maps.missing_sprites", names=names))

    def recover(self, message: str) -> None:
        """Show the crash screen. By now the game has been rescued to another file."""
        self.games.abandon()
        self.ctx.screen.use()
        self.show_view(CrashView(self.services, message))

    def save_everything(self) -> bool:
        """Write all that is unwritten, now. Return False if the game could not be saved."""
        self.handle_error()  # A game that an error has half changed is rescued, and not saved.
        saved = self.games.save_manager is None or self.games.save_manager.release()
        if not saved:
            self.ask_to_quit()  # That tries again, and then asks the player what to do.
        self._write_preferences()
        return saved

    def change_setting(self, name: str, value: object) -> None:
        """Apply a setting at once. It is written when the mouse button is up."""
        setattr(self.settings, name, value)
        self._unwritten.add(name)
        if name == "full_screen":
            self.fill_screen(self.settings.full_screen)
        elif name == "language":
            self.forget_pictures()  # Panels that were kept have words in them.
            self._has_old_words = self.games.run is not None
            if problems := use_language(self.settings.language):
                self.notices.warn("packs", "\n".join(problems))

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
        self.journal.flush()
        self.earnings.flush()

    # These are Arcade's events, which the screen has had first.

    def on_update(self, delta_time: float) -> None:
        self.input.update(delta_time)
        self.earnings.update()
        if self.current_view:
            self.games.update(min(delta_time, 1), self.screen_shown.is_play)
        if (run := self.games.run) and self.screen_shown.is_play:
            self.journal.update(delta_time, run.session, self.services.mode_of(run.session).met_in)
        if run and run.recorder.length != self._commands_seen:  # A walk goes on with no input.
            self._commands_seen = run.recorder.length
            self.throttle.wake()
        if self._unwritten and not self._button_is_down:
            self._write_settings()
        session = run.session if run else None
        if isinstance(self.current_view, ReplayView):
            session = self.current_view.timeline.session
            if self.current_view.playing:
                self.throttle.wake()
        use_story(story_words(session.opening) if session else {})
        self.sound.update(delta_time, session, self.throttle.focused and self.throttle.visible)
        was_resting = self.throttle.is_resting
        self.throttle.update()
        if self.throttle.is_resting and not was_resting:
            self.make_room_for_pictures()
        garbage_collection.collect_young()
        if self.asked_to_quit:
            self.asked_to_quit = False
            if self.games.leave(then=self.ask_to_quit):
                self._write_preferences()
                self.close()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button_is_down = True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button_is_down = False

    def close(self) -> None:
        self.sound.close()
        super().close()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.games.open_file(Path(paths[0]))
