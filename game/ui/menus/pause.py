"""The pause menu, for every mode."""

from functools import partial

from game.content.wording import name_of, say
from game.engine.campaign.state import CampaignSetup
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.menus.codex import CodexView
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.help import help_for
from game.ui.menus.settings import SettingsView
from game.ui.menus.summaries import mode_name
from game.ui.play.run import Run
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import BODY, DIM, shortened
from game.ui.widgets.tower_traits import paint_traits

WIDTH, PITCH = 440, 58


class PauseView(Overlay):
    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under)
        self.run = run

    def on_show_view(self) -> None:
        super().on_show_view()
        if self.run.has_gone_on:  # a player who pauses may not come back before the power goes
            self.services.games.save()

    def entries(self) -> list[tuple[str, Action, str | None]]:
        window, services = self.window, self.services
        retire = ConfirmView(self, "pause.retiring", services.games.retire)
        entries: list[tuple[str, Action, str | None]] = [
            ("resume", self.back, "back"),
            ("help", lambda: window.show_view(help_for(self, self.run.session)), "help"),
            ("codex", lambda: window.show_view(CodexView(self)), "codex"),
            ("settings", lambda: window.show_view(SettingsView(self)), None),
            ("copy_seed", partial(services.copy, self.run.session.opening.seed), None),
            ("retire", partial(window.show_view, retire), None),
            ("title", services.games.show_title, None),
            ("quit", window.ask_to_quit, None),
        ]
        return [entry for entry in entries if not (self.run.closed and entry[0] == "retire")]

    def paint(self, canvas: Canvas) -> None:
        entries, opening = self.entries(), self.run.session.opening
        height = 146 + PITCH * len(entries)
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, say("pause.heading"))
            parts = [
                mode_name(self.run.session.mode),
                name_of(opening.setup.hero_class),
                opening.place,
            ]
            if isinstance(opening.setup, CampaignSetup) and opening.setup.cycle > 1:
                parts.append(say("summary.journey.cycle", value=opening.setup.cycle))
            parts.append(say("summary.assisted") if self.run.recorder.assisted else "")
            parts.append(say("summary.generated") if self.run.recorder.origin.generated else "")
            game = "  ·  ".join(filter(None, parts))
            canvas.text((640, box.y + 78), shortened(game, BODY, WIDTH - 48), BODY, "centre")
            seed = say("pause.seed", seed=opening.seed)
            canvas.text((640, box.y + 104), shortened(seed, DIM, WIDTH - 48), DIM, "centre")
            for index, (name, action, intent) in enumerate(entries):
                row = Box(box.x + 32, box.y + 130 + index * PITCH, WIDTH - 64, BUTTON_HEIGHT)
                button(canvas, row, say(f"pause.{name}"), action, intent)
            paint_traits(canvas, self.run.session, box)
