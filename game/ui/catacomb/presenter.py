"""Shows a catacomb session, for the player and for the replay viewer."""

from collections.abc import Sequence

from game.engine.campaign.events import LevelGained
from game.engine.catacomb.events import DuelBegan, Ended, Healed
from game.engine.catacomb.game import Catacomb, Scene
from game.engine.catacomb.state import ChestOpened, Round
from game.engine.overworld.events import ExpWon
from game.engine.session import Session
from game.ui.catacomb import duel_hud
from game.ui.catacomb.board_hud import paint_board_hud
from game.ui.catacomb.campaign_hero import quest_of
from game.ui.catacomb.campaign_hud import (
    paint_ambush,
    paint_earnings,
    paint_quest_hud,
    paint_seal,
    seal_icon,
)
from game.ui.catacomb.loot import paint_loot
from game.ui.catacomb.scene import hall, round_animation
from game.ui.catacomb.scene.backdrop import PLAIN, SETTINGS
from game.ui.catacomb.scene.rooms import STEP_SECONDS, Rooms
from game.ui.catacomb.scene.sprites import ART, along, enemy_look, hero_look, page_scene
from game.ui.catacomb.score import paint_reckoning
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.services import Services

ON_BOARD = ("catacomb", "ambush")
LONG_AGO = 60.0  # seconds: every animation is over by then
ARRIVAL_SECONDS = STEP_SECONDS + 0.1
FADE_SECONDS, VERDICT_SECONDS, FLOAT_SECONDS = 0.2, 0.6, 0.9
LOG_TOP, SPECTATORS_LOG_TOP = 606, 464
SPECTATORS_LIFT = 68  # the board and the loot move up, clear of the replay viewer's controls


class CatacombPresenter:
    def __init__(self, services: Services, session: Session, spectated: bool = False) -> None:
        assert isinstance(session.part, Catacomb)
        self.services = services
        self.game = session.part
        self.seed = session.opening.seed
        self.session = session
        self.quest = quest = quest_of(session)
        self.hero = hero_look(services.content, self.game.hero_class, quest.weapon if quest else "")
        self.setting = SETTINGS.get(quest.place, PLAIN) if quest else PLAIN
        self.rooms = Rooms(self.game, self.hero, self.setting)
        self.spectated = spectated
        self.blow_seen = False
        self.beat = LONG_AGO  # seconds into the latest round, chest or ending
        self._now = 0.0
        self._arriving = 0.0  # seconds of the step into a duel or chest that are still to show
        self._cut_at = -LONG_AGO
        self._healed = (0, -LONG_AGO)  # by how much, and when
        self._exp, self._levelled = 0, False  # by the latest command

    @property
    def scene(self) -> Scene:
        """What is on screen, which lags behind the rules for a step and for the final blow (D3)."""
        if self._arriving > 0:
            return "catacomb"
        return "duel" if self.game.state.last_round and not self.blow_seen else self.game.scene

    def leave_duel(self) -> None:
        self.blow_seen = True
        self.beat, self._cut_at = 0, self._now

    def settle(self) -> None:
        self._arriving, self.beat = 0, LONG_AGO

    def show(self, events: Sequence[object]) -> None:
        self.blow_seen = False
        self.rooms.show(events)
        self._exp = sum(event.amount for event in events if isinstance(event, ExpWon))
        self._levelled = any(isinstance(event, LevelGained) for event in events)
        for event in events:
            if isinstance(event, Round | ChestOpened | Ended):
                self.beat = 0
            if isinstance(event, DuelBegan | ChestOpened):
                self._arriving = ARRIVAL_SECONDS
            elif isinstance(event, Healed):
                self._healed = (event.amount, self._now)

    def update(self, seconds: float) -> None:
        seconds *= self.services.settings.animation_speed / 100
        self._now += seconds
        self.quest = quest_of(self.session) or self.quest  # after a death, the last one stays
        if self.scene in ON_BOARD:
            self.rooms.now += seconds
        if self._arriving > 0:
            self._arriving -= seconds
            self._cut_at = self._now
        else:
            self.beat += seconds

    def draw_scene(self, tint: Tint) -> None:
        scene = self.scene
        if tint == NO_TINT:
            tint = DEAD if scene == "defeat" else NO_TINT
            if self._arriving <= 0:
                lit = clamp((self._now - self._cut_at) / FADE_SECONDS, 0, 1)
                tint = Tint(0.2, 0.2, 0.2).toward(tint, lit)
        with (
            page_scene(self.services.window, tint) as canvas,
            canvas.shifted(0, -self._lift // ART),
        ):
            if scene in ON_BOARD:
                self.rooms.draw(canvas, self._ambient)
            else:
                self._draw_hall(canvas, scene)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page(), canvas.shifted(0, -self._lift):
            self._paint_page(canvas)

    @property
    def _ambient(self) -> float:
        """The clock of flames, motes and breath, which either comfort setting stops."""
        settings = self.services.settings
        return 0 if settings.reduced_motion or settings.reduced_flashing else self._now

    @property
    def _lift(self) -> int:
        return (
            SPECTATORS_LIFT if self.spectated and self.scene in (*ON_BOARD, "chest", "seal") else 0
        )

    def _paint_page(self, canvas: Canvas) -> None:
        game, scene, quest = self.game, self.scene, self.quest
        if scene in ON_BOARD:
            if quest:
                paint_quest_hud(canvas, game, quest, self.hero, self._ambient)
            else:
                paint_board_hud(canvas, game, self.hero, self._ambient)
            self._paint_healing(canvas)
            if scene == "ambush":
                paint_ambush(canvas, game)
        elif scene == "duel":
            duel_hud.paint_fighters(canvas, game, self.beat)
            log_top = SPECTATORS_LOG_TOP if self.spectated else LOG_TOP
            duel_hud.paint_log(canvas, game, self.beat, log_top)
            if quest and self._exp:
                level = quest.level if self._levelled else None
                paint_earnings(canvas, self._exp, level, self.beat - round_animation.DRAINED)
        elif game.state.opened_chest:
            paint_loot(
                canvas, game, game.state.opened_chest, self.beat, quest.runes if quest else None
            )
        elif quest and scene == "seal":
            paint_seal(canvas, game, quest, self.beat)
        elif not quest:
            paint_reckoning(canvas, game, self.seed, clamp(self.beat / VERDICT_SECONDS, 0, 1))

    def _draw_hall(self, canvas: Canvas, scene: Scene) -> None:
        now = self._ambient
        hall.draw_hall(canvas, self.setting, now, gilded=scene not in ("duel", "defeat"))
        if scene == "duel":
            self._draw_duel(canvas)
        elif scene == "chest":
            hall.draw_treasure(canvas, self.hero, self.beat, now)
        elif scene == "seal":
            hall.draw_seal(canvas, self.hero, seal_icon(self.game.state.seal), self.beat, now)
        else:
            hall.draw_ending(canvas, self.hero, scene == "victory", now)

    def _draw_duel(self, canvas: Canvas) -> None:
        last, foe = self.game.state.last_round, self.game.state.current_foe()
        kind = foe.kind if foe else last.foe_kind if last else ""
        looks, flashes = (self.hero, enemy_look(kind)), not self.services.settings.reduced_flashing
        if last and not duel_hud.shows_tell(self.game, self.beat):
            hall.draw_round(
                canvas, looks, round_animation.sides_of(last), self.beat, self._ambient, flashes
            )
        else:
            hall.draw_standoff(canvas, looks, foe.tell if foe else "", self._ambient)

    def _paint_healing(self, canvas: Canvas) -> None:
        amount, age = self._healed[0], self._now - self._healed[1]
        if age < FLOAT_SECONDS:
            x, y = self.rooms.feet_on_page(self.game.state.hero.cell)
            at = (x, y - round(along(((0, 56), (FLOAT_SECONDS / 2, 80)), age)))
            style = duel_hud.NUMBER._replace(size=26, colour="good")
            canvas.text(at, f"+{amount}", style, "centre")
