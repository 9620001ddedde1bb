"""Turns events into screen shake, flashes and particles, and notes where each blow came from."""

from bisect import bisect
from collections import deque
from math import atan2, degrees
from random import Random
from typing import NamedTuple

from game.engine.tower import events as ev
from game.engine.tower.geometry import SECOND, Point, towards
from game.engine.tower.state import HERO_ID, Monster
from game.ui.tower.scene.hands import Hands
from game.ui.tower.scene.lighting import FloorPlan
from game.ui.tower.scene.mesh import PIXEL, Texture, blend
from game.ui.tower.scene.monsters import BOSS_FALLS_AT
from game.ui.tower.scene.renderer import Frame
from game.ui.tower.scene.space import CELL_SIZE, EYE_HEIGHT, Camera, Vec, centre_of, moved, spot_of

BLOW_SHOWN_SECONDS, REVERT_SECONDS = 0.9, 0.6
FELT_WITHIN = 4 * CELL_SIZE
MOST_PARTICLES = 260


class Burst(NamedTuple):
    """A kind of particle, and how many of them are thrown at once."""

    colour: str
    number: int
    speed: float
    size: float
    seconds: float
    gravity: float = 5
    textures: tuple[Texture, ...] = (PIXEL,)  # They are shown in turn, through its life.
    shines: bool = False
    strength: float = 1
    spread: float = 0  # Each starts up to this far from the source.


DUST_SPRITES = tuple(f"tower_dust_{n}" for n in range(4))
SPARKS = Burst("gold3", 26, 2.0, 0.012, 0.4, shines=True)
CLASH = Burst("plain", 1, 0, 0.4, 0.2, 0, tuple(f"tower_spark_{n}" for n in range(4)), shines=True)
CHIPS = Burst("bone2", 16, 1.5, 0.018, 0.55)
RUNES = Burst("gold3", 26, 0.5, 0.012, 1.1, -0.9, shines=True, spread=0.25)
PEBBLES = Burst("plain", 16, 2.4, 0.09, 0.8, 5, ("tower_pebble",), spread=0.5)
DUST = Burst("stone4", 10, 0.8, 0.75, 0.9, 0, DUST_SPRITES, strength=0.8, spread=0.7)


class BlowTaken(NamedTuple):
    hit: ev.Hit
    bearing: float  # It came from this many degrees clockwise from north.
    shown_until: float


class Effects:
    """All that still shows of the latest events. The scene and the crosshair read its fields."""

    def __init__(self, plan: FloorPlan, hands: Hands) -> None:
        self._world, self._art, self._hands = plan.world, plan.art, hands
        self.now = self.shake = self._roar_seconds = 0.0
        self.flash_colour, self.flash = "blood2", 0.0
        self.blows_taken: list[BlowTaken] = []
        self.reverting = 0.0  # This falls from 1 to 0 while Revert lifts the ceiling.
        self.dead_boss: Monster | None = None
        self.boss_dead_for = 0.0
        # A particle is its burst, its start, its velocity and the time of its birth.
        self._particles: deque[tuple[Burst, Vec, Vec, float]] = deque(maxlen=MOST_PARTICLES)
        self._random = Random()

    def update(self, seconds: float) -> None:
        self.now += seconds
        living = [one for one in self._particles if self.now - one[3] < one[0].seconds]
        self._particles = deque(living, MOST_PARTICLES)
        self.shake = max(self.shake - seconds * 3, min(self._roar_seconds * 2, 0.9))
        self._roar_seconds = max(self._roar_seconds - seconds, 0)
        self.flash = max(self.flash - seconds * 2.2, 0)
        self.reverting = max(self.reverting - seconds / REVERT_SECONDS, 0)
        self.blows_taken = [blow for blow in self.blows_taken if blow.shown_until > self.now]

    def show(self, event: object, camera: Camera) -> None:
        world = self._world
        match event:
            case ev.Hit() if event.target == HERO_ID:
                self._hit_hero(event, camera)
            case ev.Hit():
                self._hit_monster(event, camera)
            case ev.Slain() if world.rules.monsters[event.kind].boss:
                self.dead_boss, self.boss_dead_for = world.monster(event.actor), 0
                self.flash_colour, self.flash = "gold3", 1
                self._shake(0.9)
            case ev.Slain() if event.exp:
                self._throw(RUNES, self._above(event.actor, 0.5))
                self._shake(0.55)
            case ev.Swung() if event.actor != HERO_ID and world.rules.moves[event.move].heavy:
                self.crash(self._above(event.actor, 0.2), camera)
            case ev.StoneLanded():
                self.crash((*centre_of((event.x, event.y)), 0.2), camera)
            case ev.Enraged():
                self._roar_seconds = world.tuning.monsters.roar / SECOND
                self.crash(self._above(event.actor, 0.2), camera)
                self.flash_colour, self.flash = "blood3", 1
            case ev.GuardBroke() if event.actor == HERO_ID or self._is_near(event.actor, camera):
                self._shake(0.9)
            case ev.ItemUsed() | ev.PickedUp():
                self.flash_colour, self.flash = self._art.item_light(event.item), 0.5
                if event == ev.ItemUsed("revert"):
                    self.reverting = 1
            case ev.LevelGained():
                self.flash_colour, self.flash = "gold3", 0.7

    def update_boss_death(self, seconds: float, camera: Camera) -> bool:
        """Say whether a dead boss has just hit the floor, with its knees or with all its body."""
        falls = bisect(BOSS_FALLS_AT, self.boss_dead_for)
        self.boss_dead_for += seconds
        if not self.dead_boss or bisect(BOSS_FALLS_AT, self.boss_dead_for) == falls:
            return False
        self._throw(PEBBLES, self._above(self.dead_boss.id, 0.1))
        self._throw(RUNES, self._above(self.dead_boss.id, 0.5))
        self._shake(0.8)
        if self.boss_dead_for >= BOSS_FALLS_AT[-1]:
            self.crash(self._above(self.dead_boss.id, 0.1), camera)
            self._shake(1.3)
        return True

    def crash(self, at: Vec, camera: Camera) -> None:
        """Show that something heavy has hit the floor."""
        if (nearness := 1 - camera.distance(at) / FELT_WITHIN) > 0:
            self._throw(PEBBLES, at)
            self._throw(DUST, at)
            self._shake(nearness)

    def draw_particles(self, frame: Frame) -> None:
        for burst, start, velocity, born in self._particles:
            age, glow = self.now - born, 0.9 if burst.shines else 0
            (x, y, z), share = moved(start, velocity, age), age / burst.seconds
            at = x, y, max(z - burst.gravity * age * age / 2, burst.size / 3)
            paint = blend(burst.colour, burst.strength * (1 - share**2), glow, adds=burst.shines)
            texture = burst.textures[int(share * len(burst.textures))]
            frame.blended.speck(texture, at, burst.size * min(frame.camera.distance(at), 1), paint)

    def _hit_hero(self, hit: ev.Hit, camera: Camera) -> None:
        shield = moved(moved(camera.at, camera.ahead, 0.7), camera.right, -0.1)
        self._shake(0.45 if hit.blocked else 0.85)
        if hit.blocked:
            self._hands.jolt = 1
            self._throw(SPARKS, shield)
        else:
            self.flash_colour, self.flash = "blood2", 1
        if hit.parried:
            self._throw(CLASH, shield)
            self.flash_colour, self.flash = "gold2", 0.55
        elif source := self._source_of(hit):
            bearing = degrees(atan2(source[0], -source[1]))
            self.blows_taken.append(BlowTaken(hit, bearing, self.now + BLOW_SHOWN_SECONDS))

    def _hit_monster(self, hit: ev.Hit, camera: Camera) -> None:
        chest, _ = camera.nearer(self._above(hit.target, EYE_HEIGHT - 0.12), 0.35)
        self._throw(SPARKS if hit.blocked else CHIPS, chest)
        if hit.actor == HERO_ID:
            self._throw(CLASH, chest)
            self._shake(0.5 if hit.blocked else 0.4)

    def _source_of(self, hit: ev.Hit) -> Point | None:
        """Return the direction to what hit the hero, unless that was above or below."""
        world, hero, panels = self._world, self._world.hero, self._world.attempt.pressed_panels
        if hit.actor:
            return towards(hero.at, world.monster(hit.actor).at)
        if hit.cause == "dart" and panels:
            return towards(world.layout.dart_holes[panels[-1].cell].direction, (0, 0))
        if hit.cause in ("swing", "roll") and hero.knock != (0, 0):
            return towards(hero.knock, (0, 0))
        return None

    def _throw(self, burst: Burst, source: Vec) -> None:
        for _ in range(burst.number):
            start = moved(source, self._random_direction(), burst.spread)
            velocity = moved((0, 0, burst.speed / 3), self._random_direction(), burst.speed)
            self._particles.append((burst, start, velocity, self.now))

    def _random_direction(self) -> Vec:
        uniform = self._random.uniform
        return uniform(-1, 1), uniform(-1, 1), uniform(-0.7, 0.7)

    def _shake(self, strength: float) -> None:
        self.shake = max(self.shake, strength)

    def _above(self, monster_id: int, z: float) -> Vec:
        return *spot_of(self._world.monster(monster_id).at), z

    def _is_near(self, monster_id: int, camera: Camera) -> bool:
        at = self._above(monster_id, 0)
        return camera.faces(at, 0) and camera.distance(at) < FELT_WITHIN
