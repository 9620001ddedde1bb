"""The hero's view of a floor. It places the camera, finds what is in view, and draws it all."""

from collections.abc import Sequence
from math import pi, sin

from game.engine.records import Cell
from game.engine.tower.events import CeilingFell, PanelClicked
from game.engine.tower.floor import steps_from
from game.engine.tower.game import Tower
from game.engine.tower.geometry import cell_of, towards
from game.engine.tower.traps import is_overhead, passes_through
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import Tint
from game.ui.graphics.sprites import sprite_or_stand_in
from game.ui.services import Services
from game.ui.tower.scene import ceiling, looks, monsters, props, space, traps
from game.ui.tower.scene.effects import Effects
from game.ui.tower.scene.hands import Hands
from game.ui.tower.scene.interpolation import SmoothMotion
from game.ui.tower.scene.lighting import FloorPlan
from game.ui.tower.scene.renderer import Frame, shared_renderer
from game.ui.tower.scene.space import Camera, cell_at, centre_of
from game.ui.tower.scene.walls import Walls

STEP_LENGTH = 1.25
LOW_HEALTH = 0.3
HASTE_DEGREES = 9  # Haste widens the field of view by this much.
FALL_SECONDS = 0.6


class InView:
    """All that can be seen from one cell. It is gathered once, and kept until `key` changes."""

    def __init__(self, plan: FloorPlan, origin: Cell) -> None:
        world, has_fallen = plan.world, plan.world.ceiling.has_fallen

        def away(cell: Cell) -> int:
            return (cell[0] - origin[0]) ** 2 + (cell[1] - origin[1]) ** 2

        def farther_neighbours(cell: Cell) -> list[Cell]:
            """A line of sight never turns back, so this search does not either."""
            others = world.layout.neighbours[cell] if cell == origin or not has_fallen(cell) else ()
            limit = (space.DRAW_DISTANCE + 1) ** 2
            return [other for other in others if away(cell) < away(other) < limit]

        self.key = self.key_for(world, origin)
        reached = steps_from(origin, farther_neighbours)
        self.fallen = [cell for cell in reached if has_fallen(cell)]
        cells = [cell for cell in reached if cell == origin or not has_fallen(cell)]
        self.nearest_first, self.cells = cells, set(cells)
        self.cracking = [cell for cell in cells if plan.is_cracked(cell) and not has_fallen(cell)]
        self.torches = [(cell, side) for cell in cells if (side := plan.torch(cell))]
        self.spikes = [cell for cell in cells if world.layout.grounds[cell] == "spikes"]
        self.pickups = [pickup for pickup in world.attempt.pickups if pickup.cell in self.cells]
        self.weights = [
            weight
            for weight in world.floor.weights
            if weight.cell in self.cells
            or (weight.cells and any(passes_through(weight, cell) for cell in cells))
        ]
        self.monsters = {m.id: m for m in world.attempt.monsters if cell_of(m.at) in self.cells}

    @staticmethod
    def key_for(world: TowerWorld, origin: Cell) -> object:
        rings = world.ceiling.cracked_rings, world.ceiling.fallen_rings
        return origin, rings, len(world.attempt.pickups)


class Scene:
    """Shows a climb in first person. It follows the game through every floor and attempt."""

    def __init__(self, services: Services, game: Tower) -> None:
        self.services, self.game = services, game
        self.art = services.content.record("tower/art", looks.Art)
        self.motion = SmoothMotion(game)
        self.aim: tuple[float, float] | None = None  # A player sets this yaw and pitch directly.
        self.seconds = 0.0
        self.points_to_stair = False  # If so, the minimap shows its way before it is seen.
        self.found_panels: set[tuple[int, Cell]] = set()  # Each is a floor's number and a cell.
        self._renderer = shared_renderer(services.window.ctx, services.window.painter.atlas)
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        game, hero = self.game, self.game.world.hero
        self.world = world = game.world
        look = looks.floor_look(self.services.content, world.floor.name, game.state.floor)
        self.plan = FloorPlan(world, look, self.art)
        hands = sprite_or_stand_in(f"hand_{game.setup.hero_class}", self.art.stand_in_hands)
        self.hands = Hands(hands, hero, world.tuning.hero.swing.id)
        self.effects = Effects(self.plan, self.hands)
        self._walls = Walls(self._renderer.atlas, self.plan)
        self.in_view = InView(self.plan, cell_at(self.motion.spot(hero)))
        self._reverted = self.in_view.fallen  # Revert would be seen to lift these slabs.
        self._yaw = self.motion.yaw
        self._bob = self._haste = 0.0
        self._fallen = 0.0 if hero.hp else 1.0
        self.camera = self._place_camera()

    def show(self, events: Sequence[object]) -> None:
        self.motion.after_command()
        if self.game.world is not self.world:
            self._begin_attempt()
            return
        if self.in_view.fallen or not self.effects.reverting:
            self._reverted = self.in_view.fallen
        for event in events:
            self.effects.show(event, self.camera)
            if isinstance(event, PanelClicked):
                self.found_panels.add((self.game.state.floor, (event.x, event.y)))
            elif isinstance(event, CeilingFell):  # Dust bursts from under the nearest slabs.
                for cell in list(filter(self.world.ceiling.has_fallen, self.in_view.cracking))[:3]:
                    for other in self.world.open_neighbours(cell):
                        edge = space.by_wall(cell, towards(cell, other), -0.3, 0.3)
                        self.effects.crash(edge, self.camera)

    def update(self, seconds: float) -> None:
        hero, ease = self.world.hero, 1 - 0.0005**seconds
        self.seconds += seconds
        self.motion.update(seconds)
        self.effects.update(seconds)
        if self.effects.update_boss_death(seconds, self.camera):
            self.services.sound.play("downfall")
        self.hands.update(seconds)
        walking = 1 if self.motion.last_step(hero) and hero.hp else 0
        self._bob += (walking - self._bob) * ease
        self._haste += ((walking if "haste" in hero.effects else 0) - self._haste) * ease
        self._fallen = 0 if hero.hp else min(self._fallen + seconds / FALL_SECONDS, 1)
        turn = ((self.aim[0] if self.aim else self.motion.yaw) - self._yaw + 180) % 360 - 180
        if not self.aim:  # A recording may snap round in one tick, which is hard to watch.
            turn *= 1 - 0.000002**seconds
        self._yaw += turn
        self.hands.sway -= turn * 1.2

    def draw(self, tint: Tint) -> None:
        layer, settings = self.services.window.layer, self.services.settings
        zoom = max(2, round(self.services.window.layout_scale * 2))
        layer.begin(layer.size_for(zoom))
        self.camera = camera = self._place_camera()
        if self.in_view.key != InView.key_for(self.world, cell_at(camera.at)):
            self.in_view = InView(self.plan, cell_at(camera.at))
        frame = Frame(self._renderer.atlas, self.plan, self.motion, camera, self.seconds)
        self._draw_traps(frame)
        self._draw_ceiling(frame)
        self._draw_props(frame)
        self._draw_monsters(frame)
        self._walls.draw(frame, self.in_view.nearest_first)
        self.effects.draw_particles(frame)
        self.hands.draw(frame, self._stride, 0 if settings.reduced_motion else self._bob)
        fire = 1 if settings.reduced_flashing else props.fire_brightness(self.seconds)
        self._renderer.draw(layer.target, frame, self._flash(), fire)
        self._draw_stone_shadow(layer.canvas)
        layer.present(zoom, tint=tint)

    def stone_warning(self) -> float:
        """Count down from 1 to 0 as a stone falls on the hero. It is 0 if there is none."""
        world = self.world
        ticks = (stone.ticks_left for stone in world.attempt.stones if is_overhead(world, stone))
        return min(ticks, default=0) / world.tuning.traps.stone_warning

    @property
    def _stride(self) -> float:
        return self.motion.walked(self.world.hero) / STEP_LENGTH * pi

    def _place_camera(self) -> Camera:
        settings, seconds, fall = self.services.settings, self.seconds, self._fallen**2
        yaw, pitch = self.aim or (self._yaw, 0)
        pitch = pitch * (1 - fall) + 10 * fall
        z, roll, fov = space.EYE_HEIGHT - 0.44 * fall, 0.0, float(settings.field_of_view)
        if not settings.reduced_motion:
            shake = max(self.effects.shake, self._rumble()) ** 2
            yaw += 1.5 * shake * sin(seconds * 71)
            pitch += 1.9 * shake * sin(seconds * 59)
            roll = 2.2 * shake * sin(seconds * 43) + 20 * fall
            fov += HASTE_DEGREES * self._haste
            if settings.head_bob:
                z += 0.028 * self._bob * (abs(sin(self._stride)) - 0.6)
        width, height = self.services.window.get_framebuffer_size()
        at = *self.motion.spot(self.world.hero), z
        return Camera(at, yaw, pitch, roll, fov, width / max(height, 1))

    def _rumble(self) -> float:
        """The camera shakes near a cracking ceiling."""
        hero = self.world.hero
        if not self.in_view.cracking or "stop" in hero.effects or not hero.hp:
            return 0
        (x, y), (crack_x, crack_y) = self.motion.spot(hero), centre_of(self.in_view.cracking[0])
        return 0.42 * max(1 - (abs(crack_x - x) + abs(crack_y - y)) / (4 * space.CELL_SIZE), 0)

    def _flash(self) -> tuple[str, float]:
        """Return the colour round the picture, and its strength. It pulses red at low health."""
        hero, strength = self.world.hero, self.effects.flash
        pulse = 0.3 + 0.12 * sin(self.seconds * 5)
        if self.services.settings.reduced_flashing:
            strength, pulse = strength * 0.3, 0.3
        if 0 < hero.hp <= hero.traits.health * LOW_HEALTH and pulse >= strength:
            return "blood1", pulse
        return self.effects.flash_colour, strength

    def _draw_traps(self, frame: Frame) -> None:
        for cell in self.in_view.spikes:
            if frame.camera.faces(centre_of(cell)):
                traps.draw_spikes(frame, cell)
        for weight in self.in_view.weights:
            traps.draw_weight(frame, weight)
        for panel in self.world.attempt.pressed_panels:
            traps.draw_pressed_panel(frame, panel)
        for dart in self.world.attempt.darts:
            traps.draw_dart(frame, dart)
        for stone in self.world.attempt.stones:
            traps.draw_stone(frame, stone)

    def _draw_ceiling(self, frame: Frame) -> None:
        for cell in self.in_view.fallen:
            ceiling.draw_slab(frame, cell, 0)
        for cell in self._reverted if self.effects.reverting else ():
            ceiling.draw_slab(frame, cell, frame.look.height * (1 - self.effects.reverting) ** 2)
        for cell in self.in_view.cracking:
            if frame.camera.faces(centre_of(cell)):
                ceiling.draw_cracks(frame, cell)

    def _draw_props(self, frame: Frame) -> None:
        for cell, side in self.in_view.torches:
            if frame.camera.faces(centre_of(cell)):
                props.draw_torch(frame, cell, side)
        for pickup in self.in_view.pickups:
            props.draw_pickup(frame, pickup)
        if self.world.attempt.lost_runes_at:
            props.draw_lost_runes(frame, self.world.attempt.lost_runes_at)
        if self.plan.exit in self.in_view.cells:
            props.draw_stair(frame)
        props.draw_air(frame)

    def _draw_monsters(self, frame: Frame) -> None:
        effects, flashes = self.effects, not self.services.settings.reduced_flashing
        self.in_view.monsters.update({one.id: one for one in self.world.awake_monsters()})
        for monster in self.in_view.monsters.values():
            spot = self.motion.spot(monster)
            if cell_at(spot) in self.in_view.cells and frame.camera.faces(spot):
                dead_for = effects.boss_dead_for if monster is effects.dead_boss else None
                monsters.draw_monster(frame, monster, flashes, dead_for)

    def _draw_stone_shadow(self, canvas: Canvas) -> None:
        """A hero cannot see a stone's mark underfoot, so a shadow and grit cross the whole view."""
        if not (warning := self.stone_warning()):
            return
        width, height = canvas.width, canvas.height
        depth, streak = height * (0.5 - 0.3 * warning), height * 0.09
        canvas.gradient(Box(0, height - depth, width, depth), "void", (0, 200, 250), down=True)
        fallen = 0 if self.services.settings.reduced_motion else self.world.attempt.clock / 34
        for grain in range(30):
            x = round(width * (0.25 + space.noise(grain, 1) / 2))
            y = (fallen + space.noise(grain, 2)) % 1 * height
            canvas.gradient(Box(x - 1, y - streak, 2, streak), "bone2", (0, 220), down=True)
            canvas.sprite("tower_pebble", (x, y), 1, (0.5, 0.5))
