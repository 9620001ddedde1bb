"""Gives events their weight: shakes, flashes, sparks, and the way from which a blow came."""

from dataclasses import dataclass
from math import atan2, degrees

from game.engine.tower import events as ev
from game.engine.tower.geometry import SECOND
from game.engine.tower.state import HERO_ID, Monster
from game.engine.tower.world import TowerWorld
from game.ui.tower.scene.boss_death import TOPPLES, Downfall
from game.ui.tower.scene.glowing_things import ITEM_LIGHTS
from game.ui.tower.scene.hands import Hands
from game.ui.tower.scene.particles import CHIPS, CLASH, CLOUD, SOULS, SPARKS, STONES, Motes
from game.ui.tower.scene.space import EYE_HEIGHT, SIDE, Eye, Vec, centre_of, moved, spot_of

CUE_SECONDS, RISE_SECONDS = 0.9, 0.6
FELT_WITHIN = 4 * SIDE


@dataclass
class Wound:
    bearing: float  # degrees clockwise from north
    blocked: bool
    by_monster: bool
    left: float = CUE_SECONDS


def monster_of(world: TowerWorld, actor: int) -> Monster:
    return world.attempt.monsters[actor - 1]


class Impacts:
    def __init__(self, hands: Hands) -> None:
        self.motes = Motes()
        self.shake = 0.0
        self.flash = 0.0  # round the edge of sight
        self.flash_colour = "blood2"
        self.wounds: list[Wound] = []
        self.rising = 0.0  # from 1 down, while revert lifts the ceiling
        self.downfall: Downfall | None = None
        self._roaring = 0.0  # seconds left
        self._hands = hands

    def update(self, seconds: float) -> None:
        self.motes.update(seconds)
        self.shake = max(self.shake - seconds * 3, min(self._roaring * 2, 0.9))
        self._roaring = max(self._roaring - seconds, 0)
        self.flash = max(self.flash - seconds * 2.2, 0)
        self.rising = max(self.rising - seconds / RISE_SECONDS, 0)
        for wound in self.wounds:
            wound.left -= seconds
        self.wounds = [wound for wound in self.wounds if wound.left > 0]

    def feel(self, event: object, world: TowerWorld, eye: Eye) -> None:
        match event:
            case ev.Hit() if event.target == HERO_ID:
                self._suffer(event, world, eye)
            case ev.Hit():
                self._deal(event, world, eye)
            case ev.Slain() if world.rules.monsters[event.kind].boss:
                self.downfall = Downfall(monster_of(world, event.actor))
                self._light("gold3", 1)
                self._jar(0.9)
            case ev.Slain() if event.exp:
                self.motes.throw(SOULS, (*spot_of(monster_of(world, event.actor).at), 0.5))
                self._jar(0.55)
            case ev.Swung() if event.actor != HERO_ID and world.rules.moves[event.move].heavy:
                self.crash((*spot_of(monster_of(world, event.actor).at), 0.2), eye)
            case ev.StoneLanded():
                self.crash((*centre_of((event.x, event.y)), 0.2), eye)
            case ev.Enraged(actor):
                self._roaring = world.tuning.monsters.roar / SECOND
                self.crash((*spot_of(monster_of(world, actor).at), 0.2), eye)
                self._light("blood3", 1)
            case ev.GuardBroke(actor) if actor == HERO_ID or _is_near(world, actor, eye):
                self._jar(0.9)
            case ev.ItemUsed() | ev.PickedUp():
                self._light(ITEM_LIGHTS[event.item], 0.5)
                self.rising = float(event == ev.ItemUsed("revert")) or self.rising
            case ev.LevelGained():
                self._light("gold3", 0.7)

    def follow_downfall(self, seconds: float, eye: Eye) -> bool:
        """True as the boss meets the floor."""
        if not (self.downfall and self.downfall.update(seconds)):
            return False
        spot = spot_of(self.downfall.boss.at)
        self.motes.throw(STONES, (*spot, 0.1))
        self.motes.throw(SOULS, (*spot, 0.5))
        if self.downfall.seconds < TOPPLES:
            self._jar(0.8)
        else:
            self.crash((*spot, 0.1), eye)
            self._jar(1.3)
        return True

    def crash(self, at: Vec, eye: Eye) -> None:
        """Something heavy meets the floor."""
        if (near := 1 - eye.distance(at) / FELT_WITHIN) > 0:
            self.motes.throw(STONES, at)
            self.motes.throw(CLOUD, at)
            self._jar(near)

    def _suffer(self, hit: ev.Hit, world: TowerWorld, eye: Eye) -> None:
        if hit.blocked:
            self._hands.jolt = 1
            rim = moved(moved(eye.at, eye.ahead, 0.7), eye.right, -0.1)
            self.motes.throw(SPARKS, rim)
            self._jar(0.45)
            if hit.parried:
                self.motes.throw(CLASH, rim)
                self._light("gold2", 0.55)
        else:
            self._jar(0.85)
            self._light("blood2", 1)
        if not hit.parried and (source := _source_of(hit, world)):
            bearing = degrees(atan2(source[0], -source[1]))
            self.wounds.append(Wound(bearing, hit.blocked, hit.actor is not None))

    def _deal(self, hit: ev.Hit, world: TowerWorld, eye: Eye) -> None:
        chest = *spot_of(monster_of(world, hit.target).at), EYE_HEIGHT - 0.12
        at = eye.nearer(chest, 0.35)[0]
        self.motes.throw(SPARKS if hit.blocked else CHIPS, at)
        if hit.actor == HERO_ID:
            self.motes.throw(CLASH, at)
            self._jar(0.5 if hit.blocked else 0.4)

    def _jar(self, strength: float) -> None:
        self.shake = max(self.shake, strength)

    def _light(self, colour: str, strength: float) -> None:
        self.flash_colour, self.flash = colour, strength


def _is_near(world: TowerWorld, actor: int, eye: Eye) -> bool:
    spot = spot_of(monster_of(world, actor).at)
    return eye.faces(spot, 0) and eye.distance(spot) < FELT_WITHIN


def _source_of(hit: ev.Hit, world: TowerWorld) -> tuple[int, int] | None:
    """The way from the hero to what struck, unless that was underfoot or overhead."""
    hero = world.hero
    if hit.actor:
        x, y = monster_of(world, hit.actor).at
        return x - hero.at[0], y - hero.at[1]
    if hit.cause == "dart" and world.attempt.pressed_panels:
        dx, dy = world.layout.dart_holes[world.attempt.pressed_panels[-1].cell].direction
        return -dx, -dy
    if hit.cause in ("swing", "roll") and hero.knock != (0, 0):
        return -hero.knock[0], -hero.knock[1]
    return None
