"""Spikes, panels and their darts, weights, and a boss's falling stones (rules X1 to X3 and X5).

Stones fall only on the hero. The other traps also hurt every monster that is awake.
"""

from game.engine.records import Cell
from game.engine.tower.combat import Blow, take_blow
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
from game.engine.tower.rules import HeavyTrap, Spikes, TrapTuning
from game.engine.tower.state import Dart, Hero, Monster, PressedPanel, Stone
from game.engine.tower.world import TowerWorld


def act(world: TowerWorld) -> None:
    targets: list[Hero | Monster] = [world.hero, *world.awake_monsters()]
    for fighter in targets:
        _hit_with_spikes(world, fighter)
        _hit_with_weights(world, fighter)
    _press_panel(world)
    _shoot_darts(world)
    world.attempt.darts[:] = [dart for dart in world.attempt.darts if _fly(world, dart, targets)]
    _drop_stones(world)


def ticks_since_rise(spikes: Spikes, steps: int, clock: int) -> int:
    """Time the spikes that are so many steps from the start. They hurt below `spikes.up`."""
    return (clock - spikes.lag * steps) % spikes.period


def weight_at(traps: TrapTuning, weight: Weight, clock: int) -> Point:
    tick = (clock + weight.ahead) % weight.period
    if weight.kind == "swing":
        shift = traps.swing_span * sine(tick * CIRCLE // weight.period) // CELL
    else:
        shift = weight.cells * CELL * 2 * min(tick, weight.period - tick) // weight.period
    x, y = middle_of(weight.cell)
    return (x + shift, y) if weight.along == "x" else (x, y + shift)


def weight_tuning(traps: TrapTuning, weight: Weight) -> HeavyTrap:
    return traps.swing if weight.kind == "swing" else traps.roll


def passes_through(weight: Weight, cell: Cell) -> bool:
    dx, dy = towards(weight.cell, cell)
    along, across = (dx, dy) if weight.along == "x" else (dy, dx)
    return across == 0 and 0 <= along <= weight.cells


def is_overhead(world: TowerWorld, stone: Stone) -> bool:
    """Say whether the stone would hit the hero if it landed now."""
    within = world.tuning.traps.stone.radius + world.tuning.hero.radius
    return distance(stone.at, world.hero.at) < within and world.sees(stone.at, world.hero.at)


def _on_this_floor(world: TowerWorld, damage: int) -> int:
    """A trap gains one rank, as a monster would, on each floor above the first (rule X5)."""
    return world.tuning.at_rank(damage, world.floor_number - 1)


def _hit_unless_immune(world: TowerWorld, fighter: Hero | Monster, blow: Blow) -> None:
    if not fighter.trap_immunity:
        fighter.trap_immunity = world.tuning.traps.immunity
        take_blow(world, fighter, blow)


def _hit_with_spikes(world: TowerWorld, fighter: Hero | Monster) -> None:
    cell, spikes = cell_of(fighter.at), world.tuning.traps.spikes
    if world.layout.grounds[cell] == "spikes":
        steps = world.layout.steps.get(cell, 0)
        if ticks_since_rise(spikes, steps, world.attempt.clock) < spikes.up:
            _hit_unless_immune(world, fighter, Blow("spikes", _on_this_floor(world, spikes.damage)))


def _hit_with_weights(world: TowerWorld, fighter: Hero | Monster) -> None:
    traps, cell = world.tuning.traps, cell_of(fighter.at)
    for weight in world.floor.weights:
        if not passes_through(weight, cell):
            continue
        at, trap = weight_at(traps, weight, world.attempt.clock), weight_tuning(traps, weight)
        touches = distance(at, fighter.at) < trap.radius + world.radius(fighter)
        if touches and not world.ceiling.has_fallen(cell_of(at)):
            damage, direction = _on_this_floor(world, trap.damage), towards(at, fighter.at)
            _hit_unless_immune(world, fighter, Blow(weight.kind, damage, direction, trap.knock))


def _press_panel(world: TowerWorld) -> None:
    cell, pressed = cell_of(world.hero.at), world.attempt.pressed_panels
    if cell not in world.layout.dart_holes or any(panel.cell == cell for panel in pressed):
        return
    dx, dy = towards(middle_of(cell), world.hero.at)
    if max(abs(dx), abs(dy)) <= world.tuning.traps.darts.plate:
        pressed.append(PressedPanel(cell))
        world.events.append(PanelClicked(*cell))


def _shoot_darts(world: TowerWorld) -> None:
    darts, pressed = world.tuning.traps.darts, world.attempt.pressed_panels
    for panel in pressed:
        shot, wait = divmod(panel.elapsed - darts.delay, darts.apart)
        panel.elapsed += 1
        cell, (dx, dy) = world.layout.dart_holes[panel.cell]
        if wait == 0 and 0 <= shot < darts.volley and not world.ceiling.has_fallen(cell):
            (x, y), to_wall = middle_of(cell), CELL // 2 - 1
            world.attempt.darts.append(Dart((x - dx * to_wall, y - dy * to_wall), (dx, dy)))
            world.events.append(DartShot(*cell))
    pressed[:] = [panel for panel in pressed if panel.elapsed < darts.rearm]


def _fly(world: TowerWorld, dart: Dart, targets: list[Hero | Monster]) -> bool:
    """Move a dart, and say whether it is still in the air."""
    darts, (dx, dy) = world.tuning.traps.darts, dart.direction
    before, dart.at = dart.at, (dart.at[0] + dx * darts.speed, dart.at[1] + dy * darts.speed)
    if not world.sees(before, dart.at):
        return False
    for fighter in targets:
        if fighter.hp and distance(dart.at, fighter.at) <= world.radius(fighter):
            damage = _on_this_floor(world, darts.damage)
            take_blow(world, fighter, Blow("dart", damage, dart.direction, blockable=True))
            return False
    return True


def _drop_stones(world: TowerWorld) -> None:
    """Stones are a boss's attack and no part of the floor, so their damage does not grow."""
    stones, trap = world.attempt.stones, world.tuning.traps.stone
    for stone in stones:
        stone.ticks_left -= 1
        if not stone.ticks_left:
            world.events.append(StoneLanded(*cell_of(stone.at)))
            if is_overhead(world, stone):
                blow = Blow("stone", trap.damage, towards(stone.at, world.hero.at), trap.knock)
                _hit_unless_immune(world, world.hero, blow)
    stones[:] = [stone for stone in stones if stone.ticks_left]
