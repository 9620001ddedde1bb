"""After an unexpected error: what was saved, and where the report is."""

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


class CrashView(Screen):
    def __init__(self, services: Services, message: str) -> None:
        super().__init__(services)
        self.message = message

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, CRASH_PANEL, say("crash_screen.heading"), lit=True)
            y = CRASH_PANEL.y + 88
            for part in self.message.splitlines():
                y = paragraph(canvas, (CRASH_PANEL.x + 36, y), part, BODY, CRASH_PANEL.w - 72) + 12
            choices: tuple[tuple[str, Action], ...] = (
                ("crash_screen.title", self.services.games.show_title),
                ("crash_screen.copy", partial(self.services.copy, self.message)),
                ("title.quit.label", self.window.ask_to_quit),
            )
            for index, (label, action) in enumerate(choices):
                box = Box(
                    CRASH_PANEL.x + 30 + index * 265, CRASH_PANEL.bottom - 72, 250, BUTTON_HEIGHT
                )
                button(canvas, box, say(label), action)


WIDTH, PITCH, WORDS_HEIGHT = 640, 58, 110
# Longer than a slow double click. Whatever asked to leave must not also answer this.
DEAF_SECONDS = 0.8


def other_folders() -> dict[str, Path]:
    """Places that the player can find again, by name. One of them may be on another disk."""
    wanted = {
        "documents": platformdirs.user_documents_path(),
        "desktop": platformdirs.user_desktop_path(),
        "home": Path.home(),
        "temporary": Path(tempfile.gettempdir()),
    }
    return {name: folder for name, folder in wanted.items() if folder.is_dir()}


class SaveFailedView(Overlay):
    """`leave` gives up the game, and goes where the player was going."""

    def __init__(self, under: Screen, save_manager: SaveManager, leave: Action) -> None:
        super().__init__(under)
        self.save_manager = save_manager
        self.problem = save_manager.problem
        self.leave = leave
        self.folders: dict[str, Path] = {}  # on offer, while the player chooses one
        self.saved_as: Path | None = None
        self._changed_at = 0.0

    def on_show_view(self) -> None:
        super().on_show_view()
        self.services.notices.dismiss("save")  # this screen says the same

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
        """The last one goes back."""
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
        if self.age - self._changed_at >= DEAF_SECONDS:
            action()

    def paint(self, canvas: Canvas) -> None:
        heading, words = say("save_failed.heading"), self.problem
        if self.saved_as:
            heading = say("save_failed.saved_heading")
            words = say("save_failed.saved", path=self.saved_as)
        elif self.folders:
            words = say("save_failed.where")
        choices, words_height = self._choices(), 30 if self.folders else WORDS_HEIGHT
        height = 100 + words_height + PITCH * len(choices)
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, heading, lit=True)
            paragraph(
                canvas, (640, box.y + 86), words, BODY, WIDTH - 70, "centre", height=words_height
            )
            row = Box(box.x + 100, box.y + 82 + words_height, WIDTH - 200, BUTTON_HEIGHT)
            for index, (label, action) in enumerate(choices):
                button(
                    canvas,
                    row.moved(0, index * PITCH),
                    label,
                    partial(self._choose, action),
                    "back" if index == len(choices) - 1 else None,
                )
