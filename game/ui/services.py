"""What every screen is handed, in place of the whole program.

`Services` holds the content, the settings, sound and so on. Three of them lead to other screens,
so they are only described here, and are made in higher layers: `Games` by `game_manager.py`,
`Packs` by `pack_manager.py`, and each `Mode` by a `mode.py` that `modes.py` lists.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import arcade

from game.content.content import Content
from game.content.new_game import Choices
from game.content.pack_list import PackList
from game.content.packs.pack import Pack
from game.content.wording import say
from game.engine.session import Event, Session
from game.storage.replay import Replay
from game.storage.settings import Settings
from game.ui.canvas_window import CanvasWindow
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import Tint
from game.ui.input.devices import Input
from game.ui.play.codex_pages import Page
from game.ui.play.earnings import Earnings
from game.ui.play.journal import Journal
from game.ui.play.run import Run
from game.ui.sound.director import GameSounds, Sound
from game.ui.terrain.land import LandCache
from game.ui.widgets.notices import Notices

GameT = TypeVar("GameT")
Problems = tuple[Sequence[str], Sequence[str]]  # These are errors and warnings.


@dataclass
class Services:
    """The parts of the program that screens share. The window makes one, and screens pass it on."""

    content: Content
    window: CanvasWindow
    settings: Settings
    change_setting: Callable[[str, object], None]  # It applies a setting, and stores it.
    input: Input
    sound: Sound
    notices: Notices
    journal: Journal
    earnings: Earnings
    lands: LandCache
    modes: Mapping[str, Callable[[], "Mode[Any]"]]  # They are in the title screen's order.
    # These two are set last, because they need all the others.
    packs: "Packs" = field(init=False)
    games: "Games" = field(init=False)

    def mode_of(self, session: Session) -> "Mode[Any]":
        return self.modes[session.mode]()

    def part_mode_of(self, session: Session) -> "Mode[Any]":
        """Return the mode whose turns are being played. In a campaign, that changes by place."""
        return self.modes[session.part_mode]()

    def copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        self.notices.tell("copied", say("notice.copied"))


class Packs(Protocol):
    """The packs on the disk, and those in use. `PackManager` explains each of these."""

    found: PackList

    def read(self) -> PackList: ...
    def use(self, found: PackList) -> None: ...
    def reload(self) -> None: ...
    def switch(self, pack: Pack) -> None: ...
    def problems_of(self, source: Path) -> Problems: ...
    def offer(self, source: Path) -> None: ...


class Games(Protocol):
    """The game in play, and every way into and out of one. `GameManager` explains each."""

    preset: Choices  # The command line asked new games to begin from these choices.

    @property
    def run(self) -> Run | None: ...
    def prepare(self, choices: Choices) -> None: ...
    def choose_class(self, choices: Choices) -> None: ...
    def begin(self, choices: Choices) -> None: ...
    def enter(self, run: Run) -> bool: ...
    def load(self, path: Path) -> bool: ...
    def open_file(self, path: Path) -> None: ...
    def continue_latest(self) -> None: ...
    def begin_next_cycle(self) -> None: ...
    def save(self) -> None: ...
    def rewind(self) -> None: ...
    def retire(self) -> None: ...
    def show_scene(self) -> None: ...
    def show_title(self) -> None: ...
    def show_results(self, path: Path, play_time: float) -> None: ...
    def watch(self, replay: Replay) -> None: ...
    def watch_file(self, path: Path) -> None: ...
    def watch_turn(self, replay: Replay, index: int) -> None: ...
    def watch_last_moments(self) -> None: ...


class Presenter(Protocol):
    """Shows a session and takes no input. A mode's screens and the replay viewer share it."""

    def settle(self) -> None:
        """Finish any animation, because a command is about to be applied."""

    def show(self, events: Sequence[Event]) -> None:
        """Begin to show the events of a command that has been applied."""

    def update(self, seconds: float) -> None: ...

    def draw_scene(self, tint: Tint) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        """Paint what a spectator sees, and leave the bottom centre and right free."""


@dataclass(frozen=True)
class Mode(Generic[GameT]):
    """All that the window needs to show one kind of game."""

    turns_a_second: float  # A replay plays this fast at normal speed.
    rewind_turns: int  # Rewind goes this far back.
    view_for: Callable[[Services, Run], arcade.View]  # It makes the screen for the game's scene.
    presenter_for: Callable[[Services, Session], Presenter]  # The replay viewer uses this.
    sounds_for: Callable[[Content, GameT], GameSounds]
    # Saves and the history show these numbers. Each is named under `figure` in the wording.
    stats_of: Callable[[GameT], dict[str, int]]
    # It is given the game in play, if that is of this mode, since its hero may change the numbers.
    codex_pages: Callable[[Content, GameT | None], Iterable[Page]]
    # It gives the ids of what the hero has near or at hand.
    met_in: Callable[[GameT], Iterable[str]]
