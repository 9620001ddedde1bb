"""Draws the overworld: ground, markers, figures from the back row to the front, then effects."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import floor, sin

from game.engine.overworld.threats import turns_to_rise
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, cell_hash, clamp
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.graphics.poses import PAD, Pose, posed
from game.ui.graphics.sprites import has_sprite, sprite_image, sprite_or
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.animator import Animator
from game.ui.overworld.scene.camera import Camera, middle_of
from game.ui.overworld.scene.glyphs import paint_glyph_actors, paint_glyph_ground
from game.ui.overworld.scene.lighting import Source, light_on, tinted
from game.ui.overworld.scene.occlusion import box_on, overhangs, paint_veiled
from game.ui.overworld.scene.scenery import CROWNS, Scenery
from game.ui.services import Services
from game.ui.terrain.land import LIFT, Land, Prop
from game.ui.terrain.sizes import TILE

MIDDLE, FOOT = (0.5, 0.5), (0.5, 1)
JOLT_SECONDS, RESET_SECONDS = 0.22, 0.9
STRUCK, RESTED = Tint(1.25, 0.8, 0.8), Tint(1.9, 1.6, 1.0, 0.4)


@dataclass
class Marks:
    """What the player is pointing at."""

    cursor: Cell | None = None
    route: Sequence[Cell] = ()
    reach: Sequence[Cell] = ()
    outlined: int | None = None
    covered: Sequence[Cell] = ()  # by the hero's blow


class Scene:
    def __init__(self, services: Services, animator: Animator, land: Land) -> None:
        self.services = services
        self.world = world = animator.world
        self.land = land
        self.scenery = Scenery(services, land)
        self.animator = animator
        self.camera = Camera(services.window, world.map, self.animator.hero.cell)
        self.marks = Marks()
        self.bare: set[Cell] = set()  # whatever overhangs these is seen through
        self.held = ""  # the weapon shown in the hero's hand
        self.watched: Cell | None = None  # what the camera follows instead of the hero
        self._drawn_turns = deque([-1], maxlen=3)
        self.update(0)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds, self.camera.cells(margin=3))
        self.camera.follow(self._sought() or self._focus(), seconds)

    def _sought(self) -> Cell | None:
        return self.watched

    def _focus(self) -> Point:
        return self.animator.hero.position(self.animator.now)

    def draw(self, tint: Tint) -> None:
        now, layer, settings = self.animator.now, self.services.window.layer, self.services.settings
        flash = NO_TINT
        if tint == NO_TINT and not settings.reduced_flashing:
            flash = NO_TINT.toward(
                STRUCK, max(1 - (now - self.animator.jolted_at) / JOLT_SECONDS, 0)
            )
        tremor = clamp(1 - (now - self.animator.shaken_at) / JOLT_SECONDS, 0, 1)
        shake = 0 if settings.reduced_motion else round(sin(now * 90) * 2 * tremor)
        view, size = self.camera.view.moved(shake, 0), layer.size_for(self.camera.zoom)
        area = Box(floor(view.x), floor(view.y), *size)
        canvas = layer.begin(size)
        with canvas.shifted(-area.x, -area.y):
            if settings.glyph_mode:
                self._draw_glyphs(canvas, area)
            else:  # where the land is lit, a flash in the light saves a pass over every pixel
                in_light, flash = (NO_TINT, flash) if self.land.art else (flash, NO_TINT)
                self._draw_art(canvas, area, in_light)
        if tint == NO_TINT and not settings.reduced_flashing:
            rested = max(1 - (now - self.animator.reset_at) / RESET_SECONDS, 0)
            tint = flash.toward(RESTED, rested**2)
        layer.present(self.camera.zoom, (view.x - area.x, view.y - area.y), tint)

    def _draw_glyphs(self, canvas: Canvas, area: Box) -> None:
        paint_glyph_ground(canvas, self.world, self.animator, area)
        self._paint_marks(canvas)
        paint_glyph_actors(canvas, self.world, self.animator)
        self._paint_effects(canvas)

    def _draw_art(self, canvas: Canvas, area: Box, flash: Tint) -> None:
        self.scenery.look(area, self.animator.now)
        self._drawn_turns.append(self.world.state.turn)
        if self._drawn_turns[0] == self.world.state.turn:  # a turn's first frames have enough to do
            self.scenery.look_ahead()
        light = tinted(
            light_on(self.scenery, self.world, self.animator, *self._more_lamps()), flash
        )
        self.scenery.paint_ground(canvas, light)
        self._paint_marks(canvas)
        self._paint_items(canvas, area.inset(-4 * TILE))
        self._paint_figures(canvas)
        self.scenery.paint_overhead(canvas)
        self.scenery.paint_weather(canvas)
        self._paint_effects(canvas)
        canvas.flush(light)

    def _more_lamps(self) -> list[Source]:
        return []

    def _paint_marks(self, canvas: Canvas) -> None:
        for cell in self.marks.reach:
            canvas.sprite("threat", middle_of(cell), 1, MIDDLE)
        route = [middle_of(cell) for cell in (self.world.hero.cell, *self.marks.route[:40])]
        for (ax, ay), (bx, by) in pairwise(route):
            for part in (0.25, 0.5, 0.75):
                canvas.sprite("path_dot", (ax + (bx - ax) * part, ay + (by - ay) * part), 1, MIDDLE)
            canvas.sprite("gem_large", (bx, by), 1, MIDDLE)
        if self.marks.route:
            canvas.sprite("path_goal", middle_of(self.marks.route[-1]), 1, MIDDLE)

    def _paint_items(self, canvas: Canvas, near: Box) -> None:
        state = self.world.state
        for weapon in state.loose_weapons:
            x, y = middle_of(weapon.cell)
            if near.holds((x, y)):
                canvas.sprite("shadow", (x, y + 10), 1, MIDDLE)
                bob = round(sin(self.animator.now * 2.5 + x + y))
                canvas.sprite(f"icon_{weapon.kind}", (x, y + bob), 1, MIDDLE)
        if state.lost_runes and not (state.death and self.animator.busy):
            x, y = middle_of(state.lost_runes.cell)
            canvas.glow((x, y), 30, strength=0.5)
            canvas.sprite(self._flickering("dropped_runes"), (x, y + TILE // 2 - LIFT), 1, FOOT)

    def _paint_figures(self, canvas: Canvas) -> None:
        now, actor_sprites = self.animator.now, self.animator.actor_sprites.values()
        taken = {actor_sprite.cell for actor_sprite in actor_sprites}
        figures: list[tuple[float, Prop | ActorSprite]] = [*self.scenery.standing(taken)]
        figures += [(actor_sprite.position(now)[1], actor_sprite) for actor_sprite in actor_sprites]
        watched = taken | self.bare
        for _, figure in sorted(figures, key=lambda figure: figure[0]):
            if isinstance(figure, ActorSprite):
                self._paint_puppet(canvas, figure)
            else:
                cells = watched if figure.kind in CROWNS else taken
                self.scenery.paint_prop(canvas, figure, cells, self.marks.cursor)

    def _paint_puppet(self, canvas: Canvas, actor_sprite: ActorSprite) -> None:
        now, is_hero = self.animator.now, actor_sprite is self.animator.hero
        if actor_sprite.gone and not actor_sprite.acting(now):
            return
        pose, (dx, dy) = self._pose_of(actor_sprite)
        if self.services.settings.reduced_flashing:
            pose = pose._replace(flash=False)
        x, y = middle_of(actor_sprite.position(now))
        x, y = round(x), round(y) + TILE // 2 - LIFT
        name = self._sprite_of(actor_sprite)
        under = self.scenery.underfoot(actor_sprite.cell)
        large = "_large" if sprite_image(name).width > TILE else ""
        canvas.sprite(under + large, (x, y - 3), 1, MIDDLE, alpha=pose.alpha)
        weapon = ""
        if is_hero:
            canvas.sprite("hero_ring", (x, y - 4), 1, MIDDLE)
            swinging = pose.swing or pose.reach > 0
            weapon = sprite_or(f"held_{self.animator.swung if swinging else self.held}", "")
        figure = posed(name, pose, weapon, self._outline_of(actor_sprite))
        at = (x + dx * pose.reach, y + dy * pose.reach - pose.hop + PAD)
        flip = actor_sprite.faces_left != pose.turned
        self._paint_body(canvas, actor_sprite, name, figure, at, flip, pose.alpha)

    def _paint_body(
        self,
        canvas: Canvas,
        actor_sprite: ActorSprite,
        name: str,
        figure: Picture,
        foot: Point,
        flip: bool,
        alpha: int,
    ) -> None:
        if self.bare and overhangs(name):
            paint_veiled(
                canvas, figure, box_on(foot, name), self.bare - {actor_sprite.cell}, flip, alpha
            )
        else:
            canvas.sprite(figure, foot, 1, FOOT, flip=flip, alpha=alpha)

    def _pose_of(self, actor_sprite: ActorSprite) -> tuple[Pose, Cell]:
        return actor_sprite.pose(self.animator.now)

    def _outline_of(self, actor_sprite: ActorSprite) -> str:
        return "bright" if actor_sprite.id == self.marks.outlined else ""

    def _sprite_of(self, actor_sprite: ActorSprite) -> str:
        if actor_sprite is self.animator.hero:
            return f"{actor_sprite.kind}_bare"
        creature = self.world.creatures.get(actor_sprite.id)
        if creature and turns_to_rise(self.world, creature) == 1:
            return self._flickering(actor_sprite.kind, second="stirring")
        return self._flickering(coat_of(actor_sprite.kind, actor_sprite.id))

    def _flickering(self, name: str, phase: int = 0, second: str = "idle") -> str:
        other = f"{name}_{second}"
        return other if int(self.animator.now / 0.3 + phase) % 2 and has_sprite(other) else name

    def _paint_effects(self, canvas: Canvas) -> None:
        now = self.animator.now
        for effect in self.animator.effects:
            frame = floor((now - effect.start) / effect.seconds * len(effect.frames))
            if 0 <= frame < len(effect.frames):
                canvas.sprite(
                    effect.frames[frame], middle_of(effect.cell), 1, MIDDLE, flip=effect.flip
                )
        if self.marks.cursor:
            canvas.sprite("brackets", middle_of(self.marks.cursor), 1, MIDDLE)


def coat_of(kind: str, actor: int) -> str:
    """The creature's sprite, in one of its coats if it has several."""
    return sprite_or(kind + ("", "_b", "_c")[cell_hash(actor, 1) % 3], kind)
