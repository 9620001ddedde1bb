"""X1 to X3 and X5: spikes, panels and their darts, weights, and a boss's falling stones.

They hurt the hero and any monster that is giving chase.
"""

from game.engine.records import Cell
from game.engine.tower.combat import Blow, ranked, suffer
from game.engine.tower.events import DartShot, PanelClicked, StoneLanded
from game.engine.tower.floor import Weight
from game.engine.tower.geometry import (
    CELL,
    CIRCLE,
    Point,
    cell_of,
    distance,
    middle_of,
    sine,
    towards,
)
from game.engine.tower.rules import Bruiser, Darts, Spikes, Traps
from game.engine.tower.state import Dart, Fighter, Stone, Trigger
from game.engine.tower.world import TowerWorld


def spike_beat(spikes: Spikes, steps: int, clock: int) -> int:
    """Ticks since the spikes so many steps from the start rose. They hurt below `spikes.up`."""
    return (clock - spikes.lag * steps) % spikes.period


def weight_at(traps: Traps, weight: Weight, clock: int) -> Point:
    beat = (clock + weight.ahead) % weight.period
    if weight.kind == "swing":
        shift = traps.swing_span * sine(beat * CIRCLE // weight.period) // CELL
    else:
        shift = weight.cells * CELL * 2 * min(beat, weight.period - beat) // weight.period
    x, y = middle_of(weight.cell)
    return (x + shift, y) if weight.along == "x" else (x, y + shift)


def bruiser_of(traps: Traps, weight: Weight) -> Bruiser:
    return traps.swing if weight.kind == "swing" else traps.roll


def on_track(weight: Weight, cell: Cell) -> bool:
    """Whether a weight ever passes through a cell."""
    dx, dy = cell[0] - weight.cell[0], cell[1] - weight.cell[1]
    along, across = (dx, dy) if weight.along == "x" else (dy, dx)
    return across == 0 and 0 <= along <= weight.cells


def is_overhead(world: TowerWorld, stone: Stone) -> bool:
    """Whether it would strike the hero if it landed now."""
    within = world.tuning.traps.stone.radius + world.tuning.hero.radius
    return distance(stone.at, world.hero.at) < within and world.sees(stone.at, world.hero.at)


def damage_of(world: TowerWorld, trap: Spikes | Darts | Bruiser) -> int:
    """A trap gains one rank, as a monster would, on each floor above the first (rule X5).

    A boss's stones are its own attack and no part of the floor, so they do not grow.
    """
    return ranked(world, trap.damage, world.number - 1)


def act(world: TowerWorld) -> None:
    prey: list[Fighter] = [world.hero, *world.hunters()]
    for fighter in prey:
        _stab(world, fighter)
        _bruise(world, fighter)
    _tread(world)
    attempt = world.attempt
    if attempt.triggers or attempt.darts:
        _shoot(world)
        attempt.darts[:] = [dart for dart in attempt.darts if _fly(world, dart, prey)]
    if attempt.stones:
        _drop_stones(world)


def _harm(world: TowerWorld, fighter: Fighter, blow: Blow) -> None:
    if not fighter.mercy:
        fighter.mercy = world.tuning.traps.mercy
        suffer(world, fighter, blow)


def _stab(world: TowerWorld, fighter: Fighter) -> None:
    cell, spikes = cell_of(fighter.at), world.tuning.traps.spikes
    if world.layout.grounds[cell] == "spikes":
        steps = world.layout.steps.get(cell, 0)
        if spike_beat(spikes, steps, world.attempt.clock) < spikes.up:
            _harm(world, fighter, Blow("spikes", damage_of(world, spikes)))


def _bruise(world: TowerWorld, fighter: Fighter) -> None:
    traps, cell = world.tuning.traps, cell_of(fighter.at)
    for weight in world.floor.weights:
        if on_track(weight, cell):
            at = weight_at(traps, weight, world.attempt.clock)
            if not world.ceiling.has_fallen(cell_of(at)):
                _collide(world, fighter, weight.kind, bruiser_of(traps, weight), at)


def _collide(world: TowerWorld, fighter: Fighter, cause: str, bruiser: Bruiser, at: Point) -> None:
    if distance(at, fighter.at) < bruiser.radius + world.radius(fighter):
        damage, push = damage_of(world, bruiser), towards(at, fighter.at)
        _harm(world, fighter, Blow(cause, damage, push, bruiser.knock))


def _tread(world: TowerWorld) -> None:
    cell = cell_of(world.hero.at)
    if cell not in world.layout.muzzles:
        return
    off_middle = max(map(abs, towards(middle_of(cell), world.hero.at)))
    armed = all(trigger.cell != cell for trigger in world.attempt.triggers)
    if armed and off_middle <= world.tuning.traps.darts.plate:
        world.attempt.triggers.append(Trigger(cell))
        world.events.append(PanelClicked(*cell))


def _shoot(world: TowerWorld) -> None:
    darts, attempt = world.tuning.traps.darts, world.attempt
    for trigger in attempt.triggers:
        shot, wait = divmod(trigger.elapsed - darts.delay, darts.apart)
        trigger.elapsed += 1
        cell, (dx, dy) = world.layout.muzzles[trigger.cell]
        if wait == 0 and 0 <= shot < darts.volley and not world.ceiling.has_fallen(cell):
            (x, y), back = middle_of(cell), CELL // 2 - 1
            attempt.darts.append(Dart((x - dx * back, y - dy * back), (dx, dy)))
            world.events.append(DartShot(*cell))
    attempt.triggers[:] = [each for each in attempt.triggers if each.elapsed < darts.rearm]


def _fly(world: TowerWorld, dart: Dart, prey: list[Fighter]) -> bool:
    """Move a dart on. False once it has struck something."""
    darts, (dx, dy) = world.tuning.traps.darts, dart.direction
    before, dart.at = dart.at, (dart.at[0] + dx * darts.speed, dart.at[1] + dy * darts.speed)
    if not world.sees(before, dart.at):
        return False
    for fighter in prey:
        if fighter.hp and distance(dart.at, fighter.at) <= world.radius(fighter):
            suffer(world, fighter, Blow("dart", damage_of(world, darts), (dx, dy), blockable=True))
            return False
    return True


def _drop_stones(world: TowerWorld) -> None:
    stones = world.attempt.stones
    for stone in stones:
        stone.left -= 1
        if not stone.left:
            world.events.append(StoneLanded(*cell_of(stone.at)))
            if is_overhead(world, stone):
                weight, push = world.tuning.traps.stone, towards(stone.at, world.hero.at)
                _harm(world, world.hero, Blow("stone", weight.damage, push, weight.knock))
    stones[:] = [stone for stone in stones if stone.left]
