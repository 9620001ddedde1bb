"""Every way into and out of a game: new, loaded, rewound, reloaded, retired and left."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.openings import Choices, opening_for
from game.content.wording import say
from game.engine.session import Session
from game.maps.problems import BadFileError
from game.storage.history import RETIRED
from game.storage.recorder import Recorder
from game.storage.slots import load_slot
from game.ui.keeper import Keeper
from game.ui.memory import tidy_up
from game.ui.modes import mode_of, turns_back
from game.ui.run import Run
from game.ui.views.history import HistoryView
from game.ui.workshop import Workshop

if TYPE_CHECKING:
    from game.ui.window import GameWindow

MOST_PROBLEMS = 3
WORTH_KEEPING = 10  # commands; a shorter trial of a map gives its slot to the map's next version


def new_run(choices: Choices) -> Run:
    """Raises BadFileError."""
    return Run(Recorder(Session(opening_for(choices))))


def _place_of(session: Session) -> object:
    """Changes with the game, the rule set in play, and the Journey's region."""
    return session.opening.seed, type(session.part), getattr(session.game.state, "region", None)


class Games:
    def __init__(self, window: "GameWindow") -> None:
        self.window = window
        self.workshop = Workshop(window)
        self.keeper: Keeper | None = None
        self._place: object = None

    @property
    def run(self) -> Run | None:
        return self.keeper.run if self.keeper else None

    def update(self, seconds: float, playing: bool) -> None:
        if self.keeper:
            self.keeper.update(seconds, playing)
        if self.workshop.has_changed(seconds):
            self.window.pace.stir()
            self._reload()

    def enter(self, run: Run, choices: Choices | None = None) -> None:
        """Play a game, in the view for its scene. `choices` are what a new one began from."""
        if not self.leave():
            return
        if choices and choices.generated:
            run.notes["generated"] = "yes"
        if choices and choices.map_path:
            run.notes["map"] = str(choices.map_path.absolute())
            self.workshop.watch(replace(choices, seed=run.session.opening.seed), choices.map_path)
        elif "map" in run.notes:
            self.workshop.fetch_art(Path(run.notes["map"]))
        self.keeper = Keeper(self.window, run)
        self.show_scene()

    def show_scene(self) -> None:
        """Show the game afresh, in the view for its scene."""
        if run := self.run:
            before, self._place = self._place, _place_of(run.session)
            self.window.show_view(mode_of(run.session).view_for(self.window, run))
            if before != self._place:
                tidy_up()

    def leave(self) -> bool:
        """False if the game could not be saved, and so stays."""
        if self.keeper and not self.keeper.release():
            return False
        self.abandon()
        return True

    def abandon(self) -> None:
        self.keeper = self.workshop.watched = None
        self.workshop.put_land_away()

    def begin(self, choices: Choices) -> None:
        try:
            self.enter(new_run(choices), choices)
        except BadFileError as error:
            self.window.notices.warn("map", str(error))

    def load(self, path: Path) -> None:
        try:
            self.enter(Run(*load_slot(path)))
        except BadFileError as error:
            self.window.notices.warn("load", str(error))

    def rewind(self) -> None:
        if run := self.run:
            watched = self.workshop.watched
            self.enter(run.rewound(turns_back(run)), watched)
            self.window.notices.tell("assist", say("assist.rewound"), over_play=True)

    def begin_next_cycle(self) -> None:
        if keeper := self.keeper:
            keeper.update(0, playing=False)
            if keeper.sequel:
                self.enter(keeper.sequel)

    def retire(self) -> None:
        if self.keeper and self.keeper.finish(RETIRED):
            self.window.show_title()
            self.window.show_view(HistoryView(self.window.screen_shown))

    def _reload(self) -> None:
        choices, old = self.workshop.watched, self.run
        if choices is None or old is None:
            return
        try:
            run = new_run(choices)
        except BadFileError as error:
            self.workshop.complain([*error.problems[:MOST_PROBLEMS], say("maps.old_plays_on")])
            self.window.screen_shown.on_deactivate()  # a game in real time waits while it is read
            return
        if run.session.opening == old.session.opening:
            run = old  # at most its pictures have changed
        elif old.recorder.length < WORTH_KEEPING:
            old.saver.flush()
            old.closed, run = True, Run(run.recorder, old.saver.slot)
        self.enter(run, choices)
        self.window.notices.tell("reload", say("maps.redrawn" if run is old else "maps.reloaded"))
