"""Every way into and out of a game: new, loaded, rewound, reloaded, retired and left."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.content.wording import say
from game.engine.session import Session
from game.files import BadFileError
from game.storage.crash import report_crash
from game.storage.history import RETIRED
from game.storage.map_index import remember_map
from game.storage.recorder import Recorder
from game.storage.saves import backup_summary
from game.storage.slots import list_slots, load_slot
from game.storage.summary import Origin
from game.storage.timeline import Timeline
from game.ui.menus.history import HistoryView
from game.ui.menus.replay import ReplayView
from game.ui.menus.save_failed import SaveFailedView
from game.ui.menus.saves import SavesView
from game.ui.modes import mode_of, turns_back
from game.ui.platform.garbage_collection import tidy_up
from game.ui.play.map_watcher import MapWatcher
from game.ui.play.run import Run
from game.ui.play.save_manager import SaveManager

if TYPE_CHECKING:
    from game.ui.window import GameWindow

MOST_PROBLEMS = 3
WORTH_KEEPING = 10  # commands; a shorter trial of a map gives its slot to the map's next version


def new_run(choices: Choices, content: Content) -> Run:
    """Raises BadFileError."""
    return Run(Recorder(Session(opening_for(choices, content))))


def _place_of(session: Session) -> object:
    """Changes with the game, the rule set in play, and the Journey's region."""
    return session.opening.seed, type(session.part), getattr(session.game.state, "region", None)


class Games:
    def __init__(self, window: "GameWindow") -> None:
        self.window = window
        self.map_watcher = MapWatcher(window)
        self.save_manager: SaveManager | None = None
        self._place: object = None

    @property
    def run(self) -> Run | None:
        return self.save_manager.run if self.save_manager else None

    def update(self, seconds: float, playing: bool) -> None:
        if self.save_manager:
            self.save_manager.update(seconds, playing)
        if self.map_watcher.has_changed(seconds):
            self.window.throttle.stir()
            self._reload()

    def enter(self, run: Run, choices: Choices | None = None) -> bool:
        """Play a game, in the view for its scene. `choices` are what a new one began from.

        False if the game before it could not be saved, and so stays.
        """
        if not self.leave(then=partial(self.enter, run, choices)):
            return False
        self.save_manager = SaveManager(self.window, run)
        if choices and choices.generated:
            run.recorder.origin = Origin(generated=True)
        if choices and choices.map_path:
            run.map_path = choices.map_path.absolute()
            run.recorder.origin = remember_map(run.map_path)
            self.map_watcher.watch(
                replace(choices, seed=run.session.opening.seed), choices.map_path
            )
        elif run.map_path:
            self.map_watcher.fetch_art(run.map_path)
        self.show_scene()
        return True

    def show_scene(self) -> None:
        """Show the game afresh, in the view for its scene."""
        if run := self.run:
            before, self._place = self._place, _place_of(run.session)
            self.window.show_view(mode_of(run.session).view_for(self.window, run))
            if before != self._place:
                tidy_up()

    def leave(self, then: Callable[[], object] | None = None) -> bool:
        """False if the game could not be saved, and so stays.

        The player is then asked what to do. If they do leave after all, `then` is called, or else
        the title screen is shown.
        """
        save_manager = self.save_manager
        if save_manager is None or save_manager.release():
            self.abandon()
            return True

        def go() -> None:
            self.abandon()
            (then or self.window.show_title)()

        under = self.window.screen_shown
        if isinstance(under, SaveFailedView):
            under = under.under
        self.window.show_view(SaveFailedView(under, save_manager, go))
        return False

    def report_crash(self, error: BaseException) -> str:
        """Save the game and write a report. Gives what to tell the player, and never raises."""
        run = self.run
        if run is None:
            return report_crash(error, None).message
        with suppress(Exception):
            run.saver.flush()
        in_play = not isinstance(self.window.current_view, ReplayView)
        return report_crash(error, run.recorder, run.saver.slot, in_play).message

    def abandon(self) -> None:
        self.save_manager = self.map_watcher.watched = None
        self.map_watcher.put_land_away()

    def begin(self, choices: Choices) -> None:
        try:
            self.enter(new_run(choices, self.window.content), choices)
        except BadFileError as error:
            self.window.notices.warn("map", str(error))

    def load(self, path: Path) -> bool:
        """False, after saying why, if the file is refused."""
        if self.run and not self.run.closed and self.run.saver.slot.is_at(path):
            self.show_scene()  # the game in play is later than its own save
            return True
        try:
            run = Run(*load_slot(path))
        except BadFileError as error:
            self.window.notices.warn("load", str(error))
            return False
        self.enter(run)
        return True

    def continue_latest(self) -> None:
        """Go on with the latest save that opens. A damaged one has its backup offered."""
        for listing in list_slots():
            if listing.status == "good" and self.load(listing.path):
                return
            if listing.status in ("good", "damaged") and backup_summary(listing.path):
                self.window.show_view(SavesView(self.window.screen_shown))
                return
        self.window.show_title()

    def rewind(self) -> None:
        """The same game, in the same slot, some turns ago and marked as assisted."""
        if not (run := self.run):
            return
        timeline = Timeline(run.recorder.replay())
        wanted = timeline.index_at(run.session.turn - turns_back(run))
        timeline.seek_as_played(wanted)
        if timeline.index > wanted:
            self.window.notices.warn("assist", say("assist.cannot_rewind"))
            return
        words = say("assist.rewound" if timeline.index == wanted else "assist.rewound_further")
        recorder = timeline.branch(timeline.index)
        recorder.play_time = run.recorder.play_time
        self.enter(run.replaced_by(recorder), self.map_watcher.watched)
        self.window.notices.tell("assist", words, over_play=True)

    def begin_next_cycle(self) -> None:
        if save_manager := self.save_manager:
            save_manager.update(0, playing=False)
            if save_manager.sequel:
                self.enter(save_manager.sequel)

    def retire(self) -> None:
        if self.save_manager and self.save_manager.finish(RETIRED):
            self.window.show_title()
            self.window.show_view(HistoryView(self.window.screen_shown))

    def _reload(self) -> None:
        choices, old = self.map_watcher.watched, self.run
        if choices is None or old is None:
            return
        try:
            run = new_run(choices, self.window.content)
        except BadFileError as error:
            self.map_watcher.complain([*error.problems[:MOST_PROBLEMS], say("maps.old_plays_on")])
            self.window.screen_shown.on_deactivate()  # a game in real time waits while it is read
            return
        if run.session.opening == old.session.opening:
            run = old  # at most its pictures have changed
        elif old.recorder.length < WORTH_KEEPING:
            run = old.replaced_by(run.recorder)
        if self.enter(run, choices):
            words = say("maps.redrawn" if run is old else "maps.reloaded")
            self.window.notices.tell("reload", words)
