"""The hero's view of a floor: where the eye is, and everything before it."""

from collections.abc import Sequence
from math import pi, sin

from game.engine.records import Cell
from game.engine.tower.events import CeilingFell, PanelClicked
from game.engine.tower.game import Tower
from game.ui.graphics.pixel_layer import Tint
from game.ui.graphics.sprites import rgb
from game.ui.services import Services
from game.ui.tower.scene import collapse, glowing_things, hazards
from game.ui.tower.scene.falling_stone import draw_overhead
from game.ui.tower.scene.frame import Shot
from game.ui.tower.scene.hands import Hands
from game.ui.tower.scene.impacts import Impacts
from game.ui.tower.scene.interpolation import Playback
from game.ui.tower.scene.lighting import Plan, by_wall
from game.ui.tower.scene.looks import look_of
from game.ui.tower.scene.lost_runes import draw_heap
from game.ui.tower.scene.mesh import Sketch
from game.ui.tower.scene.monsters import draw_monster
from game.ui.tower.scene.painter import Air, tower_painter
from game.ui.tower.scene.space import EYE_HEIGHT, SIDE, Eye, cell_at, centre_of
from game.ui.tower.scene.stonework import Masonry
from game.ui.tower.scene.visible_cells import Surroundings, viewpoint

PACE = 1.25  # the length of one footfall
LOW_HEALTH = 0.3
HASTE_WIDENS = 9  # degrees
FALL_SECONDS = 0.6


class Scene:
    def __init__(self, services: Services, game: Tower) -> None:
        self.services, self.game = services, game
        self.playback = Playback(game)
        self.gaze: tuple[float, float] | None = None  # a player's yaw and pitch; else the hero's
        self.seconds = 0.0
        self.sprung: set[tuple[int, Cell]] = set()  # each panel trodden on, with its floor
        self._painter = tower_painter(services.window.ctx, services.window.painter.atlas)
        self._set_stage()

    def _set_stage(self) -> None:
        game = self.game
        self.world = world = game.world
        self.plan = Plan(world, look_of(self.services.content, world.floor.name, game.state.floor))
        self.hands = Hands(game.setup.hero_class, world.hero, world.tuning.hero.swing.id)
        self.impacts = Impacts(self.hands)
        self._masonry = Masonry(self._painter.atlas, self.plan)
        self.around = Surroundings(
            self.plan, self._masonry, cell_at(self.playback.spot(world.hero))
        )
        self._lifted = self.around.fallen  # the slabs that revert would raise
        self._yaw = self.playback.yaw
        self._bob = self._rush = 0.0
        self._slumped = float(not world.hero.hp)
        self.eye = self._place_eye()

    def show(self, events: Sequence[object]) -> None:
        self.playback.catch_up()
        if self.game.world is not self.world:
            self._set_stage()
            return
        if self.around.fallen:
            self._lifted = self.around.fallen
        elif not self.impacts.rising:
            self._lifted = []
        for event in events:
            self.impacts.feel(event, self.world, self.eye)
            if isinstance(event, CeilingFell):
                self._raise_dust()
            elif isinstance(event, PanelClicked):
                self.sprung.add((self.game.state.floor, (event.x, event.y)))

    def _raise_dust(self) -> None:
        """It bursts from under the nearest slabs that have just come down."""
        fallen = list(filter(self.world.ceiling.has_fallen, self.around.cracking))
        for cell in fallen[:3]:
            for x, y in self.world.open_neighbours(cell):
                self.impacts.crash(by_wall(cell, (x - cell[0], y - cell[1]), -0.3, 0.3), self.eye)

    def update(self, seconds: float) -> None:
        hero = self.world.hero
        self.seconds += seconds
        self.playback.update(seconds)
        self.impacts.update(seconds)
        if self.impacts.follow_downfall(seconds, self.eye):
            self.services.sound.play("downfall")
        self.hands.update(hero, seconds)
        ease = 1 - 0.0005**seconds
        walking = self.playback.is_walking(hero) and hero.hp > 0
        self._bob += (walking - self._bob) * ease
        self._rush += ((walking and "haste" in hero.effects) - self._rush) * ease
        self._slumped = 0 if hero.hp else min(self._slumped + seconds / FALL_SECONDS, 1)
        # A recording may snap round in one tick, which is hard to watch.
        turn = ((self.gaze[0] if self.gaze else self.playback.yaw) - self._yaw + 180) % 360 - 180
        turn *= 1 if self.gaze else 1 - 0.000002**seconds
        self._yaw += turn
        self.hands.sway -= turn * 1.2

    def draw(self, tint: Tint) -> None:
        layer = self.services.window.layer
        zoom = max(2, round(self.services.window.layout_scale * 2))
        layer.begin(layer.size_for(zoom))
        self.eye = eye = self._place_eye()
        if self.around.viewpoint != viewpoint(self.world, cell_at(eye.at)):
            self.around = Surroundings(self.plan, self._masonry, cell_at(eye.at))
        sketch = Sketch(self._painter.atlas)
        flashes = not self.services.settings.reduced_flashing
        shot = Shot(
            self.world,
            self.plan,
            self.playback,
            eye,
            sketch.solid,
            sketch.haze,
            self.seconds,
            flashes,
        )
        self._draw_traps(shot)
        self._draw_ceiling(shot)
        self._draw_fittings(shot)
        self._draw_monsters(shot)
        self.impacts.motes.draw(sketch.haze, eye)
        sketch.held.lamps = self.plan.lamps(cell_at(eye.at))
        bob = 0 if self.services.settings.reduced_motion else self._bob
        self.hands.draw(sketch.held, eye, self.playback, self._stride, bob)
        look = self.plan.look
        stone = self.around.stone_before(eye)
        self._painter.draw(layer.target, stone, sketch, eye, look, self._air(flashes))
        draw_overhead(layer.canvas, self.world, self.services.settings.reduced_motion)
        layer.present(zoom, tint=tint)

    @property
    def _stride(self) -> float:
        return self.playback.walked(self.world.hero) / PACE * pi

    def _place_eye(self) -> Eye:
        settings, seconds = self.services.settings, self.seconds
        yaw, pitch = self.gaze or (self._yaw, 0)
        lively = not settings.reduced_motion
        bob = self._bob * (settings.head_bob and lively)
        shake = max(self.impacts.shake, self._rumble()) ** 2 * lively
        slump = self._slumped**2
        z = EYE_HEIGHT + 0.028 * bob * (abs(sin(self._stride)) - 0.6) - 0.44 * slump
        width, height = self.services.window.get_framebuffer_size()
        return Eye(
            (*self.playback.spot(self.world.hero), z),
            yaw + 1.5 * shake * sin(seconds * 71),
            pitch * (1 - slump) + 1.9 * shake * sin(seconds * 59) + 10 * slump,
            2.2 * shake * sin(seconds * 43) + 20 * slump * lively,
            settings.field_of_view + HASTE_WIDENS * self._rush * lively,
            width / max(height, 1),
        )

    def _rumble(self) -> float:
        """Under and near a cracking ceiling."""
        if not self.around.cracking or "stop" in self.world.hero.effects or not self.world.hero.hp:
            return 0
        x, y = self.playback.spot(self.world.hero)
        near_x, near_y = centre_of(self.around.cracking[0])
        return 0.42 * max(1 - (abs(near_x - x) + abs(near_y - y)) / (4 * SIDE), 0)

    def _air(self, flashes: bool) -> Air:
        hero, impacts = self.world.hero, self.impacts
        colour, strength = impacts.flash_colour, impacts.flash * (1 if flashes else 0.3)
        if 0 < hero.hp <= hero.traits.health * LOW_HEALTH:
            pulse = 0.3 + 0.12 * sin(self.seconds * 5) * flashes
            colour, strength = (colour, strength) if strength > pulse else ("blood1", pulse)
        red, green, blue = (level / 255 for level in rgb(colour))
        flicker = glowing_things.flicker(self.seconds) if flashes else 1
        return Air(flicker, 0.1 if self.world.boss else 1, (red, green, blue, strength))

    def _draw_traps(self, shot: Shot) -> None:
        attempt = self.world.attempt
        for cell in self.around.spikes:
            if shot.eye.faces(centre_of(cell)):
                hazards.draw_spikes(shot, cell)
        for weight in self.around.weights:
            hazards.draw_weight(shot, weight)
        for trigger in attempt.pressed_panels:
            hazards.draw_trigger(shot, trigger)
        for dart in attempt.darts:
            hazards.draw_dart(shot, dart)
        for stone in attempt.stones:
            hazards.draw_stone(shot, stone)

    def _draw_ceiling(self, shot: Shot) -> None:
        for cell in self.around.fallen:
            collapse.draw_slab(shot, cell, 0)
        for cell in self._lifted if self.impacts.rising else ():
            collapse.draw_slab(shot, cell, self.plan.look.height * (1 - self.impacts.rising) ** 2)
        for cell in self.around.cracking:
            if shot.eye.faces(centre_of(cell)):
                collapse.draw_cracking(shot, cell, self.world.ceiling.age(cell) or 0)

    def _draw_fittings(self, shot: Shot) -> None:
        for cell, side in self.around.torches:
            if shot.eye.faces(centre_of(cell)):
                glowing_things.draw_torch(shot, cell, side)
        for pickup in self.around.pickups:
            glowing_things.draw_pickup(shot, pickup)
        if self.world.attempt.lost_runes_at:
            draw_heap(shot, self.world.attempt.lost_runes_at)
        if self.plan.exit in self.around.cells:
            glowing_things.draw_stair(shot)
        glowing_things.draw_air(shot)

    def _draw_monsters(self, shot: Shot) -> None:
        monsters, fall = self.around.monsters, self.impacts.downfall
        monsters.update((each.id, each) for each in self.world.awake_monsters())
        for monster in monsters.values():
            spot = self.playback.spot(monster)
            if cell_at(spot) in self.around.cells and shot.eye.faces(spot):
                draw_monster(shot, monster, fall if fall and fall.boss is monster else None)
