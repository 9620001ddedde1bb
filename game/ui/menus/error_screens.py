"""The screens for a crash, and for a game that could not be saved on leaving."""

import tempfile
from functools import partial
from pathlib import Path

import platformdirs

from game.content.wording import say
from game.storage.errors import WriteError
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.play.save_manager import SaveManager
from game.ui.screen import Overlay, Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import BODY, paragraph

CRASH_PANEL = Box(220, 170, 840, 370)
WIDTH, PITCH = 640, 58
# This is longer than a slow double click. The click that asked to leave must not also answer.
IGNORE_CLICKS_SECONDS = 0.8


class CrashView(Screen):
    """Says, after an unexpected error, what was saved and where the report is."""

    def __init__(self, services: Services, message: str) -> None:
        super().__init__(services)
        self.message = message

    def paint(self, canvas: Canvas) -> None:
        x, y, width, height = CRASH_PANEL
        choices: dict[str, Action] = {
            "crash_screen.title": self.services.games.show_title,
            "crash_screen.copy": partial(self.services.copy, self.message),
            "title.quit.label": self.window.ask_to_quit,
        }
        with canvas.page():
            panel(canvas, CRASH_PANEL, say("crash_screen.heading"), lit=True)
            top = y + 88
            for part in self.message.splitlines():
                top = paragraph(canvas, (x + 36, top), part, BODY, width - 72) + 12
            for index, (key, action) in enumerate(choices.items()):
                box = Box(x + 30 + index * 265, y + height - 72, 250, BUTTON_HEIGHT)
                button(canvas, box, say(key), action)


def other_folders() -> dict[str, Path]:
    """Return folders that the player can find again. One of them may be on another disk."""
    wanted = {
        "documents": platformdirs.user_documents_path(),
        "desktop": platformdirs.user_desktop_path(),
        "home": Path.home(),
        "temporary": Path(tempfile.gettempdir()),
    }
    return {name: folder for name, folder in wanted.items() if folder.is_dir()}


class SaveFailedView(Overlay):
    """Stays until the player decides. `leave` drops the game, and goes where they were going."""

    def __init__(self, under: Screen, save_manager: SaveManager, leave: Action) -> None:
        super().__init__(under)
        self.save_manager = save_manager
        self.problem = save_manager.problem
        self.leave = leave
        self.folders: dict[str, Path] = {}  # These are offered while the player chooses one.
        self.saved_as: Path | None = None
        self._changed_at = 0.0

    def on_show_view(self) -> None:
        super().on_show_view()
        self.services.notices.dismiss("save")  # This screen says the same.

    def retry(self) -> None:
        if self.save_manager.release():
            self.leave()
        else:
            self.problem = self.save_manager.problem
            self.services.notices.dismiss("save")

    def offer(self, folders: dict[str, Path]) -> None:
        """The buttons change, so they wait again for the end of a double click."""
        self.folders, self._changed_at = folders, self.age

    def save_in(self, folder: Path) -> None:
        try:
            self.saved_as = self.save_manager.save_to(folder)
        except WriteError as error:
            self.problem = str(error)
            self.services.sound.play("ui_warning")
        self.offer({})

    def back(self) -> None:
        if self.folders:
            self.offer({})
        else:
            super().back()

    def _choices(self) -> list[tuple[str, Action]]:
        """List the buttons. The last one goes back."""
        if self.saved_as:
            return [(say("save_failed.leave"), self.leave), (say("save_failed.stay"), self.back)]
        if self.folders:
            places = [
                (say(f"save_failed.folder.{name}"), partial(self.save_in, folder))
                for name, folder in self.folders.items()
            ]
            return [*places, (say("hint.back"), self.back)]
        return [
            (say("save_failed.retry"), self.retry),
            (say("save_failed.elsewhere"), lambda: self.offer(other_folders())),
            (say("save_failed.quit"), self.leave),
            (say("save_failed.stay"), self.back),
        ]

    def _choose(self, action: Action) -> None:
        if self.age - self._changed_at >= IGNORE_CLICKS_SECONDS:
            action()

    def paint(self, canvas: Canvas) -> None:
        heading, words = say("save_failed.heading"), self.problem
        if self.saved_as:
            heading = say("save_failed.saved_heading")
            words = say("save_failed.saved", path=self.saved_as)
        elif self.folders:
            words = say("save_failed.where")
        choices, room = self._choices(), 30 if self.folders else 110
        height = 100 + room + PITCH * len(choices)
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, heading, lit=True)
            paragraph(canvas, (640, box.y + 86), words, BODY, WIDTH - 70, "centre", height=room)
            for index, (label, action) in enumerate(choices):
                row = Box(420, box.y + 82 + room + index * PITCH, 440, BUTTON_HEIGHT)
                intent = "back" if index == len(choices) - 1 else None
                button(canvas, row, label, partial(self._choose, action), intent)
