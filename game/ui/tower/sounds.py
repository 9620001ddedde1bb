"""What the hero hears in the tower, each thing from where it happens."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import hypot

from game.engine.tower import events as ev
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, Point, cell_of, distance, heading, middle_of, towards
from game.engine.tower.state import HERO_ID, Death, Fighter, Monster
from game.engine.tower.traps import ticks_since_rise, weight_at
from game.ui.graphics.geometry import clamp
from game.ui.sound.cues import Cue, Soundscape

EARSHOT = 7 * CELL
TRAP_EARSHOT = 3 * CELL  # they never stop, so only the near ones are heard
FIGHT_WITHIN = 3 * CELL
STRIDE = 6500
ROLLING_BEAT = 30  # ticks
BEHIND, THROUGH_A_WALL = 0.75, 0.45  # what is left of a sound

VOICED: dict[type, str] = {
    ev.Noticed: "call",
    ev.GaveUp: "give_up",
    ev.GuardBroke: "guard_break",
    ev.Enraged: "enrage",
    ev.Slain: "fall",
}
PLACED: dict[type, str] = {ev.PanelClicked: "panel", ev.DartShot: "dart", ev.StoneLanded: "stone"}
OWN: dict[type, str] = {
    ev.LevelGained: "level",
    ev.TraitRaised: "raise",
    ev.PickedUp: "pick_up",
    ev.Drank: "drink",
    ev.WoreOff: "wear_off",
    ev.FloorBegan: "floor",
    Death: "death",
}


class TowerSounds:
    def __init__(self, game: Tower) -> None:
        self._game = game
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        world = self._stage = self._game.world
        self._clock = world.attempt.clock
        self._fighters = {one.id: one for one in (world.hero, *world.attempt.monsters)}
        self._strides = {one.id: one.walked // STRIDE for one in self._fighters.values()}
        self._guarding = world.hero.phase == "block"

    def soundscape(self) -> Soundscape:
        world = self._game.world
        boss = world.boss
        fighting = boss is not None or any(
            distance(hunter.at, world.hero.at) < FIGHT_WITHIN for hunter in world.awake_monsters()
        )
        if self._game.scene != "tower":
            return Soundscape(None, "tower")
        return Soundscape("tower", "tower", fighting, (boss.kind, boss.enraged) if boss else None)

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        """The tower runs in real time, so nothing is delayed."""
        sounds = [heard for event in events for heard in self._sounds_of(event)]
        if self._game.world is not self._stage:
            self._begin_attempt()
        sounds += [*self._bodies(), *self._traps()]
        self._clock = self._stage.attempt.clock
        return [heard for heard in sounds if heard.gain > 0]

    def _sounds_of(self, event: object) -> Iterator[Cue]:
        match event:
            case ev.WoundUp() if event.actor != HERO_ID:  # F5
                yield self._by(event.actor, "windup", event.move)
            case ev.Swung():
                yield self._by(event.actor, "swing", event.move)
            case ev.Hit():
                yield from self._hit(event)
            case ev.Noticed() | ev.GaveUp() | ev.GuardBroke() | ev.Enraged() | ev.Slain():
                yield self._by(event.actor, VOICED[type(event)])
            case ev.PanelClicked() | ev.DartShot() | ev.StoneLanded():
                yield self._at(middle_of((event.x, event.y)), Cue(PLACED[type(event)]))
            case ev.CeilingCracked() | ev.CeilingFell():
                yield self._ceiling(event)
            case ev.ItemUsed():
                yield Cue("use", (event.item,))
            case ev.FloorCleared():
                yield Cue("victory" if self._game.state.won else "clear")
            case _ if type(event) in OWN:
                yield Cue(OWN[type(event)])

    def _hit(self, hit: ev.Hit) -> Iterator[Cue]:
        """A blow at the hero is heard from the side it came from."""
        cue = "parry" if hit.parried else "block" if hit.blocked else "hit"
        source = hit.actor if hit.target == HERO_ID and hit.actor else hit.target
        yield self._by(source, cue)._replace(about=(hit.cause,))
        if not hit.blocked:
            yield self._by(hit.target, "hurt")

    def _ceiling(self, event: ev.CeilingCracked | ev.CeilingFell) -> Cue:
        """From the nearest cell of the ring. However far that is, the tower is heard to shake."""
        hero, steps = self._stage.hero.at, self._stage.layout.steps
        ring = (middle_of(cell) for cell, count in steps.items() if count == event.steps)
        nearest = min(ring, key=lambda point: distance(point, hero), default=hero)
        heard = self._at(nearest, Cue("collapse" if isinstance(event, ev.CeilingFell) else "crack"))
        return heard._replace(gain=max(heard.gain, 0.1))

    def _bodies(self) -> Iterator[Cue]:
        world = self._stage
        for walker in (world.hero, *world.awake_monsters()):
            strides, self._strides[walker.id] = self._strides[walker.id], walker.walked // STRIDE
            if strides == self._strides[walker.id]:
                continue
            if walker is world.hero:
                yield Cue("step", (world.layout.grounds[cell_of(walker.at)], "floor"))
            else:
                yield self._by(walker.id, "tread")
        was_guarding, self._guarding = self._guarding, world.hero.phase == "block"
        if self._guarding and not was_guarding:
            yield Cue("guard")

    def _traps(self) -> Iterator[Cue]:
        """Spikes and weights make no events: they follow the floor's clock."""
        world, traps = self._stage, self._stage.tuning.traps
        clock = world.attempt.clock
        ticks, sources = clock - self._clock, []
        (x, y), reach = cell_of(world.hero.at), TRAP_EARSHOT // CELL + 1
        near = product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1))
        for cell in (cell for cell in near if world.layout.grounds.get(cell) == "spikes"):
            if ticks_since_rise(traps.spikes, world.layout.steps.get(cell, 0), clock) < ticks:
                sources.append((middle_of(cell), "spikes"))
        for weight in world.floor.weights:
            # A swing is begun a little before the weight passes the middle.
            beat, lead = (weight.period // 2, 12) if weight.kind == "swing" else (ROLLING_BEAT, 0)
            if (clock + weight.ahead + lead) % beat < ticks:
                sources.append((weight_at(traps, weight, clock), weight.kind))
        for point, kind in sorted(sources, key=lambda one: distance(one[0], world.hero.at)):
            if not world.ceiling.has_fallen(cell_of(point)):
                yield self._at(point, Cue("trap", (kind,)), TRAP_EARSHOT)

    def _by(self, actor: int, cue: str, *about: str) -> Cue:
        fighter: Fighter | None = self._fighters.get(actor)
        if isinstance(fighter, Monster):
            return self._at(fighter.at, Cue(cue, (*about, fighter.kind)))
        return Cue(cue, (*about, "hero"))

    def _at(self, point: Point, heard: Cue, earshot: int = EARSHOT) -> Cue:
        hero = self._stage.hero
        (dx, dy), (ahead_x, ahead_y) = towards(hero.at, point), heading(hero.facing)
        far = hypot(dx, dy)
        if far >= earshot:
            return heard._replace(gain=0.0)
        scale = CELL * max(far, CELL / 3)  # what is underfoot comes from no side
        right, ahead = (dy * ahead_x - dx * ahead_y) / scale, (dx * ahead_x + dy * ahead_y) / scale
        gain = min(1.0, (earshot - far) / (earshot - CELL)) ** 2
        gain *= 1 + (1 - BEHIND) * min(ahead, 0)
        if not self._stage.sees(hero.at, point):
            gain *= THROUGH_A_WALL
        return heard._replace(gain=gain, pan=clamp(right, -1, 1))
