"""The pause menu, for every mode."""

from functools import partial

from game.content.wording import name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import CampaignSetup
from game.engine.session import Session
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import TRAITS, Trait
from game.engine.tower.state import Hero
from game.engine.tower.world import TowerWorld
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
from game.ui.widgets.frames import SLOT, panel, slot
from game.ui.widgets.hero import TOWER_TRAIT_ICONS, hero_name, tower_trait_text
from game.ui.widgets.text import BODY, DIM, NAME, SMALL, VALUE, paragraph, shortened

WIDTH, PITCH = 440, 58
TRAITS_WIDTH, HEAD, TRAIT_PITCH = 372, 102, SLOT + 10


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


def paint_traits(canvas: Canvas, session: Session, menu: Box) -> None:
    """In the tower, paint each trait and what it comes to, to the left of the pause menu."""
    game = session.part
    if not isinstance(game, Tower):
        return
    box = Box(
        menu.x - TRAITS_WIDTH - 16, menu.y, TRAITS_WIDTH, HEAD + TRAIT_PITCH * len(TRAITS) + 12
    )
    hero = game.world.hero
    panel(canvas, box, hero_name(game.setup.hero_class))
    level = say("tower.level.heading", level=hero.level)
    canvas.text((box.centre[0], box.y + 78), level, BODY, "centre")
    for index, trait in enumerate(TRAITS):
        left, top = box.x + SLOT + 34, box.y + HEAD + index * TRAIT_PITCH
        slot(canvas, (box.x + 20, top), TOWER_TRAIT_ICONS[trait])
        canvas.text((left, top + 16), say(f"tower.level.{trait}.name"), NAME, room=160)
        value = _value(session, hero, trait)
        canvas.text((box.right - 24, top + 16), value, VALUE._replace(size=20), "right")
        effect = say(f"tower.trait.{trait}", **_effects(game.world))
        paragraph(canvas, (left, top + 41), effect, SMALL, box.right - 20 - left, height=42)


def _value(session: Session, hero: Hero, trait: Trait) -> str:
    """The Journey counts a trait in points, here as on its hero's sheet."""
    if isinstance(session.game, CampaignGame):
        return str(session.game.progress.traits[trait])
    return tower_trait_text(trait, getattr(hero.traits, trait))


def _effects(stage: TowerWorld) -> dict[str, object]:
    hero, figures = stage.hero, stage.tuning
    return {
        "hp": hero.hp,
        "most": hero.traits.health,
        "speed": tower_trait_text("speed", hero.traits.speed),
        "damage": figures.hero.swing.damage_at(hero.traits.strength),
        "percent": figures.guard.stopped_percent(hero.traits.defence),
        "seconds": stage.full_meter(hero) / SECOND,
    }
