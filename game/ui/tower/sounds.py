"""Chooses the tower's sounds, and gives each the loudness and side of the place it comes from."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import hypot

from game.engine.tower import events as ev
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, Point, cell_of, distance, middle_of, towards
from game.engine.tower.state import HERO_ID, Death
from game.engine.tower.traps import ticks_since_rise, weight_at
from game.ui.graphics.geometry import clamp
from game.ui.sound.cues import Cue, Soundscape

HEARD_WITHIN = 7 * CELL
TRAPS_HEARD_WITHIN = 3 * CELL  # Traps never stop, so only the near ones are heard.
FIGHT_WITHIN = 3 * CELL
STEP_LENGTH, ROLL_TICKS = 6500, 30
GAIN_BEHIND, GAIN_THROUGH_WALL = 0.75, 0.45

CUES: dict[type, str] = {
    ev.Noticed: "call",
    ev.GaveUp: "give_up",
    ev.GuardBroke: "guard_break",
    ev.Enraged: "enrage",
    ev.Slain: "fall",
    ev.PanelClicked: "panel",
    ev.DartShot: "dart",
    ev.StoneLanded: "stone",
    ev.CeilingCracked: "crack",
    ev.CeilingFell: "collapse",
    ev.LevelGained: "level",
    ev.TraitRaised: "raise",
    ev.PickedUp: "pick_up",
    ev.Drank: "drink",
    ev.WoreOff: "wear_off",
    ev.FloorBegan: "floor",
    Death: "death",
}


class TowerSounds:
    """Turns a climb's events into cues. Footsteps and traps make no events, so it watches them."""

    def __init__(self, game: Tower) -> None:
        self._game = game
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        world = self._world = self._game.world
        self._clock, self._was_blocking = world.attempt.clock, world.hero.phase == "block"
        fighters = world.hero, *world.attempt.monsters
        self._steps = {fighter.id: fighter.walked // STEP_LENGTH for fighter in fighters}

    def soundscape(self) -> Soundscape:
        world, boss = self._game.world, self._game.world.boss
        if self._game.scene != "tower":
            return Soundscape(None, "tower")
        if boss:
            return Soundscape("tower", "tower", True, (boss.kind, boss.enraged))
        gaps = (distance(monster.at, world.hero.at) for monster in world.awake_monsters())
        return Soundscape("tower", "tower", any(gap < FIGHT_WITHIN for gap in gaps))

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        """The tower runs in real time, so no cue is delayed."""
        cues = [cue for event in events for cue in self._event_cues(event)]
        if self._game.world is not self._world:
            self._begin_attempt()
        cues += [*self._movement_cues(), *self._trap_cues()]
        self._clock = self._world.attempt.clock
        return [cue for cue in cues if cue.gain > 0]

    def _event_cues(self, event: object) -> Iterator[Cue]:
        name = CUES.get(type(event), "")
        match event:
            case ev.WoundUp() if event.actor != HERO_ID:
                yield self._made_by(event.actor, "windup", event.move)
            case ev.Swung():
                yield self._made_by(event.actor, "swing", event.move)
            case ev.Hit():
                yield from self._hit_cues(event)
            case ev.Noticed() | ev.GaveUp() | ev.GuardBroke() | ev.Enraged() | ev.Slain():
                yield self._made_by(event.actor, name)
            case ev.PanelClicked() | ev.DartShot() | ev.StoneLanded():
                yield self._placed(Cue(name), middle_of((event.x, event.y)))
            case ev.CeilingCracked() | ev.CeilingFell():
                yield self._from_ring(Cue(name), event.steps)
            case ev.ArtBegan():
                yield Cue("use")
            case ev.ItemUsed():
                yield Cue("use", (event.item,))
            case ev.FloorCleared():
                yield Cue("victory" if self._game.state.won else "clear")
            case _ if name:
                yield Cue(name)

    def _hit_cues(self, hit: ev.Hit) -> Iterator[Cue]:
        """A blow at the hero is heard from the side that it came from."""
        source = hit.actor if hit.target == HERO_ID and hit.actor else hit.target
        name = "block" if hit.blocked else "hit"
        yield self._made_by(source, "parry" if hit.parried else name)._replace(about=(hit.cause,))
        if not hit.blocked:
            yield self._made_by(hit.target, "hurt")

    def _movement_cues(self) -> Iterator[Cue]:
        world = self._world
        for walker in (world.hero, *world.awake_monsters()):
            if self._steps[walker.id] != walker.walked // STEP_LENGTH:
                self._steps[walker.id] = walker.walked // STEP_LENGTH
                own_step = Cue("step", (world.layout.grounds[cell_of(walker.at)], "floor"))
                yield own_step if walker is world.hero else self._made_by(walker.id, "tread")
        if world.hero.phase == "block" and not self._was_blocking:
            yield Cue("guard")
        self._was_blocking = world.hero.phase == "block"

    def _trap_cues(self) -> Iterator[Cue]:
        world, traps, clock = self._world, self._world.tuning.traps, self._world.attempt.clock
        ticks, sources = clock - self._clock, []
        (x, y), reach = cell_of(world.hero.at), TRAPS_HEARD_WITHIN // CELL + 1
        near = product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1))
        for cell in (cell for cell in near if world.layout.grounds.get(cell) == "spikes"):
            if ticks_since_rise(traps.spikes, world.layout.steps.get(cell, 0), clock) < ticks:
                sources.append((middle_of(cell), "spikes"))
        for weight in world.floor.weights:
            # The sound of a swing begins a little before the weight passes the middle.
            every, lead = (weight.period // 2, 12) if weight.kind == "swing" else (ROLL_TICKS, 0)
            if (clock + weight.ahead + lead) % every < ticks:
                sources.append((weight_at(traps, weight, clock), weight.kind))
        for point, kind in sorted(sources, key=lambda source: distance(source[0], world.hero.at)):
            if not world.ceiling.has_fallen(cell_of(point)):
                yield self._placed(Cue("trap", (kind,)), point, TRAPS_HEARD_WITHIN)

    def _made_by(self, actor: int, name: str, *about: str) -> Cue:
        for monster in self._world.attempt.monsters:
            if monster.id == actor:
                return self._placed(Cue(name, (*about, monster.kind)), monster.at)
        return Cue(name, (*about, "hero"))

    def _from_ring(self, cue: Cue, ring: int) -> Cue:
        """Place a cue at the nearest cell of a ring. It is heard faintly from any distance."""
        hero, steps = self._world.hero.at, self._world.layout.steps
        points = (middle_of(cell) for cell, count in steps.items() if count == ring)
        cue = self._placed(cue, min(points, key=lambda point: distance(point, hero), default=hero))
        return cue._replace(gain=max(cue.gain, 0.1))

    def _placed(self, cue: Cue, point: Point, heard_within: int = HEARD_WITHIN) -> Cue:
        hero = self._world.hero
        (dx, dy), (ahead_x, ahead_y) = towards(hero.at, point), hero.aim
        if (away := hypot(dx, dy)) >= heard_within:
            return cue._replace(gain=0.0)
        scale = CELL * max(away, CELL / 3)  # A sound underfoot comes from neither side.
        right, ahead = (dy * ahead_x - dx * ahead_y) / scale, (dx * ahead_x + dy * ahead_y) / scale
        gain = min(1.0, (heard_within - away) / (heard_within - CELL)) ** 2
        gain *= 1 + (1 - GAIN_BEHIND) * min(ahead, 0)
        if not self._world.sees(hero.at, point):
            gain *= GAIN_THROUGH_WALL
        return cue._replace(gain=gain, pan=clamp(right, -1, 1))
