"""The pause menu, for every mode. In the tower, it has the hero's traits beside it."""

from functools import partial

from game.content.new_game import story_of
from game.content.wording import name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import TRAITS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.menus.codex import CodexView
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.feats import FeatsView
from game.ui.menus.help import help_for
from game.ui.menus.settings import SettingsView
from game.ui.menus.summaries import cycle_name, mode_name, rank_name
from game.ui.play.run import Run
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import SLOT, panel, slot
from game.ui.widgets.hero import TOWER_TRAIT_ICONS, hero_name, tower_trait_text
from game.ui.widgets.text import BODY, DIM, NAME, SMALL, VALUE, joined, paragraph, shortened

WIDTH, PITCH = 440, 58
TRAITS_WIDTH, TRAIT_PITCH = 372, SLOT + 10


class PauseView(Overlay):
    """Stops the game, saves it, and leads to the help, the codex and the settings."""

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under)
        self.run = run

    def on_show_view(self) -> None:
        super().on_show_view()
        if self.run.has_unsaved_play:  # The power may fail before the player comes back.
            self.services.games.save()

    def entries(self) -> dict[str, tuple[Action, str | None]]:
        """Return each button's action and intent, by its key under `pause` in the wording."""
        show, services, session = self.window.show_view, self.services, self.run.session
        retire = services.games.retire
        entries: dict[str, tuple[Action, str | None]] = {
            "resume": (self.back, "back"),
            "help": (lambda: show(help_for(self, session)), "help"),
            "codex": (lambda: show(CodexView(self)), "codex"),
            "feats": (lambda: show(FeatsView(self)), None),
            "settings": (lambda: show(SettingsView(self)), None),
            "copy_seed": (partial(services.copy, session.opening.seed), None),
            "retire": (lambda: show(ConfirmView(self, "pause.retiring", retire)), None),
            "title": (services.games.show_title, None),
            "quit": (self.window.ask_to_quit, None),
        }
        if self.run.closed:
            del entries["retire"]
        return entries

    def paint(self, canvas: Canvas) -> None:
        entries, session = self.entries(), self.run.session
        height = 146 + PITCH * len(entries)
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, say("pause.heading"))
            seed = say("pause.seed", seed=session.opening.seed)
            for y, words, style in ((78, self._description(), BODY), (104, seed, DIM)):
                canvas.text((640, box.y + y), shortened(words, style, WIDTH - 48), style, "centre")
            for index, (name, (action, intent)) in enumerate(entries.items()):
                row = Box(box.x + 32, box.y + 130 + index * PITCH, WIDTH - 64, BUTTON_HEIGHT)
                button(canvas, row, say(f"pause.{name}"), action, intent)
            if isinstance(session.part, Tower):
                with canvas.shifted(box.x - TRAITS_WIDTH - 16, box.y):
                    self._paint_traits(canvas, session.part)

    def _description(self) -> str:
        session, recorder = self.run.session, self.run.recorder
        setup = session.opening.setup
        story = story_of(session.opening)
        return joined(
            say("maps.adventure") if story else mode_name(session.mode),
            name_of(setup.hero_class),
            rank_name(setup.rank) if isinstance(setup, ExpeditionSetup) else "",
            say(f"adventure.{story.id}.title") if story else session.opening.place,
            cycle_name(session.game.setup.cycle) if isinstance(session.game, CampaignGame) else "",
            say("summary.assisted") if recorder.assisted else "",
            say("summary.generated") if recorder.origin.generated else "",
        )

    def _paint_traits(self, canvas: Canvas, tower: Tower) -> None:
        """Paint each trait and what it gives (rule F1)."""
        game, hero, tuning = self.run.session.game, tower.world.hero, tower.world.tuning
        box = Box(0, 0, TRAITS_WIDTH, 114 + TRAIT_PITCH * len(TRAITS))
        panel(canvas, box, hero_name(tower.setup.hero_class))
        canvas.text((box.w / 2, 78), say("tower.level.heading", level=hero.level), BODY, "centre")
        amounts = {
            "hp": hero.hp,
            "most": hero.traits.health,
            "speed": tower_trait_text("speed", hero.traits.speed),
            "damage": tuning.hero.swing.damage_at(hero.traits.strength),
            "percent": tuning.guard.stopped_percent(hero.traits.defence),
            "seconds": tower.world.full_meter(hero) / SECOND,
        }
        for index, trait in enumerate(TRAITS):
            left, top = SLOT + 34, 102 + index * TRAIT_PITCH
            slot(canvas, (20, top), TOWER_TRAIT_ICONS[trait])
            canvas.text((left, top + 16), say(f"tower.level.{trait}.name"), NAME, room=160)
            value = tower_trait_text(trait, getattr(hero.traits, trait))
            if isinstance(game, CampaignGame):  # A campaign counts points, as its sheet does.
                value = str(game.progress.traits[trait])
            canvas.text((box.w - 24, top + 16), value, VALUE._replace(size=20), "right")
            effect = say(f"tower.trait.{trait}", **amounts)
            paragraph(canvas, (left, top + 41), effect, SMALL, box.w - 20 - left, height=42)
