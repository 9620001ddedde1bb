"""Draws the wilds: all that Classic has, and fixtures, spills, omens and things in flight."""

from collections.abc import Sequence
from functools import cache

from game.engine.grid import around, beside
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.graphics.poses import PAD, Pose, posed
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.overworld.scene import telegraphs
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.attack_effects import paint_flight
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.framing import Framing, showing
from game.ui.overworld.scene.lighting import Source
from game.ui.overworld.scene.scene import FOOT, MIDDLE, Scene, coat_of
from game.ui.overworld.scene.wild_animator import WildAnimator
from game.ui.services import Services
from game.ui.terrain.land import LIFT, Land, Prop
from game.ui.terrain.sizes import BIOME_WALL_VARIANTS, TILE

IN_WALLS = ("barred_gate", "fog_gate", "catacomb_door", "tower_door", "tower_door_open")
LAMPS = {"lamplighter": (70, 0.5), "fog_gate": (90, 0.7), "waystone": (45, 0.35)}
SEEN_THROUGH, IN_GRASS, SPILT = 180, 190, 150  # alphas
DAWN_SECONDS = 0.6
LOOKS_DOWN = 0.5  # cells, since more of the interface lies below the hero than above
LEAN, HEADROOM = 2.5, 36  # the most rows that it leans, and layout units kept round a foe


@cache
def height_of(sprite: str) -> int:
    """From its foot to its topmost pixel."""
    art = sprite_image(sprite)
    return art.height - (art.getbbox() or (0, 0))[1]


def _behind(actor_sprite: ActorSprite) -> Box:
    """The cells that its sprite stands in front of."""
    (x, y), tall = actor_sprite.cell, height_of(actor_sprite.kind) >= 1.5 * TILE
    return Box(x - 1, y - 1, 3, 1) if tall else Box(x, y - 1, actor_sprite.kind in IN_WALLS, 1)


class WildScene(Scene):
    animator: WildAnimator

    def __init__(self, services: Services, animator: WildAnimator, land: Land) -> None:
        self.boss: int | None = None
        self.foe: int | None = None  # the nearest in the hero's fight
        self.boss_shown_until = 0.0  # its name is proclaimed as it wakes
        self.arrived_at = -DAWN_SECONDS
        self.panels: Sequence[Box] = ()
        self._framing: Framing | None = None
        self._hiding: set[int] = set()
        self._hidden: set[int] = set()
        super().__init__(services, animator, land)

    def draw(self, tint: Tint) -> None:
        light = (self.animator.now - self.arrived_at) / DAWN_SECONDS
        super().draw(Tint(light, light, light) if tint == NO_TINT and light < 1 else tint)

    def _sought(self) -> Cell | None:
        """An arena's framing already shows the boss and its summons, and the hero with them."""
        one = self.watched and self.world.creature_at(self.watched)
        is_framed = one and self.boss is not None and (one.id == self.boss or one.is_summoned)
        return None if is_framed else self.watched

    def _focus(self) -> Point:
        x, y = super()._focus()
        y += LOOKS_DOWN
        if self.boss is None or (boss := self.animator.actor_sprites.get(self.boss)) is None:
            return self._leaning((x, y))
        self._framing = self._framing or Framing(self.camera, self.world, boss.cell)
        summoned = [one.cell for one in self.world.creatures.values() if one.is_summoned]
        head = boss.cell[0], boss.cell[1] - 1
        return self._framing.focus(
            [head, *summoned, boss.cell], self.animator.hero.cell, self.panels
        )

    def _leaning(self, focus: Point) -> Point:
        """Towards a foe that a panel or the caption would hide. Near one, it holds still."""
        if (foe := self.world.creatures.get(self.foe or 0)) is None:
            return focus
        panels = [panel.inset(-HEADROOM) for panel in self.panels]
        _, y = showing(self.camera, focus, [foe.cell], panels)
        return focus[0], clamp(y, focus[1] - LEAN, focus[1] + LEAN - LOOKS_DOWN)

    def _more_lamps(self) -> list[Source]:
        lit = (one for one in self.animator.actor_sprites.values() if one.kind in LAMPS)
        return [(actor_sprite.cell, *LAMPS[actor_sprite.kind]) for actor_sprite in lit]

    def _paint_marks(self, canvas: Canvas) -> None:
        for spill in self.animator.spills:
            if spill.ground == "mire":
                canvas.sprite("mire_bank", middle_of(spill.cell), 1, MIDDLE)
        self._paint_spills(canvas, burning=False)
        telegraphs.paint_hatching(canvas, self.animator, not self.services.settings.reduced_motion)
        self._paint_spills(canvas, burning=True)  # flames stand up through the stripes
        telegraphs.paint_lures(canvas, self.animator)
        for cell in self.marks.covered:
            canvas.sprite("aimed", middle_of(cell), 1, MIDDLE)
        super()._paint_marks(canvas)

    def _paint_spills(self, canvas: Canvas, burning: bool) -> None:
        for spill in self.animator.spills:
            if (spill.ground == "fire") == burning:
                last = spill.until <= self.world.state.turn + 1
                self.scenery.paint_spill(canvas, spill.ground, spill.cell, 205 if last else 255)

    def _paint_spills_again(self, canvas: Canvas) -> None:
        """Those next to the hero show again, through stripes and through whatever overhangs."""
        steps = around(self.animator.hero.cell) if self.bare else ()
        for spill in self.animator.spills:
            if spill.cell in steps and self.world.is_empty(spill.cell):
                self.scenery.paint_spill(canvas, spill.ground, spill.cell, SPILT)

    def _paint_effects(self, canvas: Canvas) -> None:
        settings = self.services.settings
        if not settings.glyph_mode:
            self._paint_spills_again(canvas)
            telegraphs.paint_hatching(
                canvas, self.animator, not settings.reduced_motion, on_top=True
            )
        telegraphs.paint_lures(canvas, self.animator, on_top=True)
        telegraphs.paint_outlines(
            canvas, self.animator, self.marks.outlined, not settings.reduced_flashing
        )
        super()._paint_effects(canvas)
        for flight in self.animator.flights:
            paint_flight(canvas, flight, self.animator.now)

    def _paint_figures(self, canvas: Canvas) -> None:
        """A giant fades over those behind it. The hero, and anyone behind a gate, is redrawn."""
        actor_sprites = self.animator.actor_sprites.values()
        giants = [(one, box) for one in actor_sprites if not one.gone and (box := _behind(one)).w]
        figures = [one for one in actor_sprites if not (one.lurking or self._is_fixture(one))]
        hidden = [(front, one) for front, box in giants for one in figures if box.holds(one.cell)]
        hero, self.bare = self.animator.hero, self._cells_to_read()
        self._hiding = {
            front.id
            for front, one in hidden
            if one is not hero or (one.cell[0] == front.cell[0] and not self.bare)
        }
        self._hidden = {one.id for _, one in hidden}
        super()._paint_figures(canvas)
        for front, one in hidden:
            if self._is_fixture(front) or one is hero:
                self._paint_puppet(canvas, one)

    def _cells_to_read(self) -> set[Cell]:
        """In a fight: where the hero is or could step, what is pointed at, and what is spilt."""
        if self.foe is None:
            return set()
        hero, pointed = self.animator.hero.cell, filter(None, [self.marks.cursor])
        return {hero, *around(hero), *pointed, *(spill.cell for spill in self.animator.spills)}

    def _is_fixture(self, actor_sprite: ActorSprite) -> bool:
        species = self.world.rules.creatures.get(actor_sprite.kind)
        return species is not None and species.fixture

    def _paint_puppet(self, canvas: Canvas, actor_sprite: ActorSprite) -> None:
        if actor_sprite.lurking or self._is_fixture(actor_sprite):
            self._paint_fixture(canvas, actor_sprite)
        else:
            super()._paint_puppet(canvas, actor_sprite)

    def _paint_fixture(self, canvas: Canvas, actor_sprite: ActorSprite) -> None:
        """It holds still, as does whatever passes for one."""
        if actor_sprite.gone:
            return
        x, y = middle_of(actor_sprite.cell)
        name, foot = self._sprite_of(actor_sprite), y + TILE // 2
        if actor_sprite.kind == "cracked_wall":
            self.scenery.paint_prop(canvas, self._wall_at(actor_sprite.cell), (), None)
            name = "wall_crack"
        elif actor_sprite.kind not in IN_WALLS:
            foot -= LIFT
            canvas.sprite("shadow", (x, foot - 3), 1, MIDDLE)
        figure = posed(name, poses.IDLE[0], outline=self._outline_of(actor_sprite))
        lit = name == "wall_crack" or (
            actor_sprite.kind in IN_WALLS and actor_sprite.kind != "fog_gate"
        )
        thin = actor_sprite.id in self._hiding or (
            actor_sprite.kind == "fog_gate" and self.boss is not None
        )
        alpha = SEEN_THROUGH if thin else 255
        if lit:
            canvas.sprite(figure, (x, foot + PAD), 1, FOOT, alpha=alpha, lit=True)
        else:
            self._paint_body(canvas, actor_sprite, name, figure, (x, foot + PAD), False, alpha)

    def _wall_at(self, cell: Cell) -> Prop:
        (x, y), (columns, rows) = cell, BIOME_WALL_VARIANTS
        sides = [self.land.ground_at(side) in ("wall", "crag") for side in beside(cell)]
        joined = sum(1 << bit for bit, is_wall in enumerate(sides) if is_wall)
        return Prop(f"wall_{joined}_{x % columns}_{y % rows}", cell, "wall")

    def _pose_of(self, actor_sprite: ActorSprite) -> tuple[Pose, Cell]:
        pose, toward = super()._pose_of(actor_sprite)
        if actor_sprite is self.animator.hero:
            alpha = IN_GRASS if "hidden" in actor_sprite.marks else 255
        else:
            alpha = SEEN_THROUGH if actor_sprite.id in self._hiding else 255
        return (pose._replace(alpha=alpha) if alpha < pose.alpha else pose), toward

    def _outline_of(self, actor_sprite: ActorSprite) -> str:
        behind = "white" * (actor_sprite.id in self._hidden)
        if actor_sprite is self.animator.hero:
            aimed_at = any(
                actor_sprite.cell in telegraph.cells
                for telegraph in self.animator.telegraphs.values()
            )
            return "blood3" if aimed_at else behind
        telegraph = self.animator.telegraphs.get(actor_sprite.id)
        warning = "" if telegraph is None else "blood3" if telegraph.turns == 1 else "gold2"
        return super()._outline_of(actor_sprite) or warning or behind

    def _sprite_of(self, actor_sprite: ActorSprite) -> str:
        name = actor_sprite.kind
        if actor_sprite.lurking:
            return sprite_or(f"{name}_hidden", name)
        name = (
            sprite_or(f"{name}_enraged", name)
            if actor_sprite.enraged
            else coat_of(name, actor_sprite.id)
        )
        if actor_sprite.bared:
            return sprite_or(f"{name}_bared", name)
        if actor_sprite.id in self.animator.telegraphs:
            return sprite_or(f"{name}_windup", name)
        return name if actor_sprite.enraged else super()._sprite_of(actor_sprite)
