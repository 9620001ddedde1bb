"""Shows a catacomb, to a player or in the replay viewer."""

from collections.abc import Sequence
from math import ceil

from game.engine.campaign.events import LevelGained
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.events import Burnt, DuelBegan, Ended, Healed
from game.engine.catacomb.game import Catacomb, Scene
from game.engine.catacomb.state import HERO_ID, ChestOpened, Round
from game.engine.overworld.events import ExpWon
from game.engine.records import Cell
from game.engine.session import Session
from game.ui.catacomb import duel_hud, rewards
from game.ui.catacomb.board_hud import BoardHud
from game.ui.catacomb.scene import animation
from game.ui.catacomb.scene.hall import Hall
from game.ui.catacomb.scene.layout import ART
from game.ui.catacomb.scene.looks import Figure, Looks, Stance
from game.ui.catacomb.scene.rooms import STEP_SECONDS, Rooms
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import PAGE, clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.graphics.sprites import rgb, sprite_or
from game.ui.services import Services

BOARD_SCENES = ("catacomb", "ambush")
LONG_AGO = 60.0  # Every animation is over after this many seconds.
ARRIVAL_SECONDS = STEP_SECONDS + 0.1
FADE_SECONDS, OUTCOME_SECONDS, HEALING_SECONDS = 0.2, 0.6, 0.9
REPLAY_LIFT, REPLAY_LOG_TOP = 68, 464  # These keep things clear of the replay viewer's controls.


class CatacombPresenter:
    """Keeps the clocks of the animations, and draws whichever scene is on screen."""

    def __init__(self, services: Services, session: Session, in_replay: bool = False) -> None:
        assert isinstance(session.part, Catacomb)
        self.services, self.game, self._in_replay = services, session.part, in_replay
        self.campaign = campaign = session.game if isinstance(session.game, CampaignGame) else None
        visit = campaign.state.catacomb_visit if campaign else None
        self._place, self._seed = visit.catacomb if visit else "", session.opening.seed
        self._looks = looks = services.content.record("catacomb/looks", Looks)
        self._place_look = looks.places.get(self._place) or looks.places["default"]
        self._hero = self._hero_figure()
        self.rooms = Rooms(self.game, self._hero, self._place_look)
        self._board_hud = BoardHud(self.game, self._hero, Figure(self._place_look.legend_enemy))
        self.blow_seen = False  # The player has dismissed the final blow of a duel.
        self.age = LONG_AGO  # The latest round, chest or ending began this many seconds ago.
        self._now = 0.0
        self._arriving = 0.0  # The step into a duel or a chest is shown for this much longer.
        self._scene_began = self._changed_at = -LONG_AGO
        self._changes: dict[Cell, int] = {}  # The health of whoever is in each room has changed.
        self._exp, self._gained_level = 0, False

    def _hero_figure(self) -> Figure:
        if self.campaign:
            weapon = self.campaign.progress.wielded
        else:
            hero_class = self.services.content.overworld.classes.get(self.game.hero_class)
            weapon = hero_class.weapon if hero_class else ""
        body = sprite_or(f"{self.game.hero_class}_bare", self._looks.stand_in_hero)
        return Figure(body, sprite_or(f"held_{weapon}", ""))

    @property
    def scene(self) -> Scene:
        """The screen lags behind the engine during a step, and after a final blow (rule D3)."""
        if self._arriving > 0:
            return "catacomb"
        return "duel" if self.game.state.last_round and not self.blow_seen else self.game.scene

    def leave_duel(self) -> None:
        self.blow_seen, self.age, self._scene_began = True, 0, self._now

    def settle(self) -> None:
        self._arriving, self.age = 0, LONG_AGO

    def show(self, events: Sequence[object]) -> None:
        self.blow_seen = False
        self.rooms.show(events)
        self._exp = sum(event.amount for event in events if isinstance(event, ExpWon))
        self._gained_level = any(isinstance(event, LevelGained) for event in events)
        for event in events:
            if isinstance(event, Round | ChestOpened | Ended):
                self.age = 0
            if isinstance(event, DuelBegan | ChestOpened):
                self._arriving = ARRIVAL_SECONDS
            elif isinstance(event, Healed):
                self._changes = {self.game.state.hero.cell: event.amount}
                self._changed_at = self._now
        if burns := [event for event in events if isinstance(event, Burnt)]:
            fighters = {HERO_ID: self.game.state.hero, **self.game.state.enemies}
            self._changes = {fighters[burn.actor].cell: -burn.damage for burn in burns}
            self._changed_at = self._now

    def update(self, seconds: float) -> None:
        seconds *= self.services.settings.animation_speed / 100
        self._now += seconds
        if self.scene in BOARD_SCENES:
            self.rooms.now += seconds
        if self._arriving > 0:
            self._arriving -= seconds
            self._scene_began = self._now
        else:
            self.age += seconds

    def draw_scene(self, tint: Tint) -> None:
        """Draw in art pixels from the page's top left, so that scene and interface line up."""
        window, scale = self.services.window, self.services.window.layout_scale
        canvas = window.layer.begin(window.layer.size_for(ART * scale))
        window.layer.target.clear(color=(*rgb("void"), 255))  # This is far cheaper than a fill.
        sides = zip(window.get_framebuffer_size(), PAGE, strict=True)
        left, top = ((pixels / scale - page) // 2 / ART for pixels, page in sides)
        with canvas.shifted(ceil(left), ceil(top) - self._lift // ART):
            if self.scene in BOARD_SCENES:
                self.rooms.draw(canvas, self._ambient)
            else:
                self._draw_hall(Hall(canvas, self._hero, self._ambient))
        if tint == NO_TINT and self._arriving <= 0:  # A new scene fades in from the dark.
            shown = clamp((self._now - self._scene_began) / FADE_SECONDS, 0, 1)
            tint = Tint(0.2, 0.2, 0.2).toward(DEAD if self.scene == "defeat" else NO_TINT, shown)
        window.layer.present(ART * scale, (ceil(left) - left, ceil(top) - top), tint)

    def paint(self, canvas: Canvas) -> None:
        game, campaign, age = self.game, self.campaign, self.age
        with canvas.page(), canvas.shifted(0, -self._lift):
            if self.scene in BOARD_SCENES:
                self._paint_board(canvas)
            elif self.scene == "duel":
                self._paint_duel(canvas)
            elif loot := game.state.opened_chest:
                runes = campaign.hero.runes if campaign else None
                rewards.paint_chest(canvas, game, loot, runes, age)
            elif campaign is None:
                rewards.paint_score(canvas, game, self._seed, min(age / OUTCOME_SECONDS, 1))
            elif self.scene == "seal":
                rewards.paint_seal(canvas, game.state.seal, campaign, age)

    @property
    def _ambient(self) -> float:
        """This is the clock of flames, dust and breathing. Either comfort setting stops it."""
        settings = self.services.settings
        return 0 if settings.reduced_motion or settings.reduced_flashing else self._now

    @property
    def _lift(self) -> int:
        is_low = self.scene in (*BOARD_SCENES, "chest", "seal")
        return REPLAY_LIFT if self._in_replay and is_low else 0

    def _draw_hall(self, hall: Hall) -> None:
        scene, last, foe = self.scene, self.game.state.last_round, self.game.state.current_foe()
        hall.draw_background(self._place_look, with_treasure=scene not in ("duel", "defeat"))
        if scene == "chest":
            hall.draw_chest(self.age)
        elif scene == "seal":
            hall.draw_seal(rewards.seal_icon(self.game.state.seal), self.age)
        elif scene != "duel":
            hall.draw_ending(won=scene == "victory")
        elif last and not duel_hud.shows_tell(self.game, self.age):
            flashes = not self.services.settings.reduced_flashing
            hall.draw_round(Figure(last.foe_kind), animation.sides_of(last), self.age, flashes)
        elif foe:
            hall.draw_standoff(Figure(foe.kind), self._looks.stances.get(foe.tell, Stance()))

    def _paint_board(self, canvas: Canvas) -> None:
        pose = animation.breathing(self._ambient)
        if self.campaign:
            self._board_hud.paint_in_campaign(canvas, pose, self.campaign, self._place)
        else:
            self._board_hud.paint(canvas, pose)
        age = self._now - self._changed_at
        for room, change in self._changes.items() if age < HEALING_SECONDS else ():
            x, y = self.rooms.feet_on_page(room)
            y -= round(animation.tween(((0, 56), (HEALING_SECONDS / 2, 80)), age))
            style = duel_hud.NUMBER._replace(size=26, colour="good" if change > 0 else "bad")
            canvas.text((x, y), f"{change:+}", style, "centre")
        if self.scene == "ambush":
            self._board_hud.paint_ambush(canvas)

    def _paint_duel(self, canvas: Canvas) -> None:
        duel_hud.paint_fighters(canvas, self.game, self._looks, self.age)
        with canvas.shifted(0, REPLAY_LOG_TOP if self._in_replay else duel_hud.LOG_TOP):
            duel_hud.paint_log(canvas, self.game, self.age)
        if self.campaign and self._exp and self.age >= animation.DRAINED:
            level = self.campaign.progress.level if self._gained_level else None
            rewards.paint_exp(canvas, self._exp, level, self.age - animation.DRAINED)
