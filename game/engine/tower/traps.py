"""X1 to X3 and X5: spikes, panels and their darts, weights, and a boss's falling stones.

They hurt the hero and any monster that is giving chase.
"""

from game.engine.records import Cell
from game.engine.tower.events import DartShot, PanelClicked, StoneLanded
from game.engine.tower.fighting import Blow, ranked, suffer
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
from game.engine.tower.stage import Stage
from game.engine.tower.state import Dart, Fighter, Stone, Trigger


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


def is_overhead(stage: Stage, stone: Stone) -> bool:
    """Whether it would strike the hero if it landed now."""
    within = stage.figures.traps.stone.radius + stage.figures.hero.radius
    return distance(stone.at, stage.hero.at) < within and stage.sees(stone.at, stage.hero.at)


def damage_of(stage: Stage, trap: Spikes | Darts | Bruiser) -> int:
    """A trap gains one rank, as a monster would, on each floor above the first (rule X5).

    A boss's stones are its own attack and no part of the floor, so they do not grow.
    """
    return ranked(stage, trap.damage, stage.number - 1)


def act(stage: Stage) -> None:
    prey: list[Fighter] = [stage.hero, *stage.hunters()]
    for fighter in prey:
        _stab(stage, fighter)
        _bruise(stage, fighter)
    _tread(stage)
    attempt = stage.attempt
    if attempt.triggers or attempt.darts:
        _shoot(stage)
        attempt.darts[:] = [dart for dart in attempt.darts if _fly(stage, dart, prey)]
    if attempt.stones:
        _drop_stones(stage)


def _harm(stage: Stage, fighter: Fighter, blow: Blow) -> None:
    if not fighter.mercy:
        fighter.mercy = stage.figures.traps.mercy
        suffer(stage, fighter, blow)


def _stab(stage: Stage, fighter: Fighter) -> None:
    cell, spikes = cell_of(fighter.at), stage.figures.traps.spikes
    if stage.layout.grounds[cell] == "spikes":
        steps = stage.layout.steps.get(cell, 0)
        if spike_beat(spikes, steps, stage.attempt.clock) < spikes.up:
            _harm(stage, fighter, Blow("spikes", damage_of(stage, spikes)))


def _bruise(stage: Stage, fighter: Fighter) -> None:
    traps, cell = stage.figures.traps, cell_of(fighter.at)
    for weight in stage.floor.weights:
        if on_track(weight, cell):
            at = weight_at(traps, weight, stage.attempt.clock)
            if not stage.ceiling.has_fallen(cell_of(at)):
                _collide(stage, fighter, weight.kind, bruiser_of(traps, weight), at)


def _collide(stage: Stage, fighter: Fighter, cause: str, bruiser: Bruiser, at: Point) -> None:
    if distance(at, fighter.at) < bruiser.radius + stage.radius(fighter):
        damage, push = damage_of(stage, bruiser), towards(at, fighter.at)
        _harm(stage, fighter, Blow(cause, damage, push, bruiser.knock))


def _tread(stage: Stage) -> None:
    cell = cell_of(stage.hero.at)
    if cell not in stage.layout.muzzles:
        return
    off_middle = max(map(abs, towards(middle_of(cell), stage.hero.at)))
    armed = all(trigger.cell != cell for trigger in stage.attempt.triggers)
    if armed and off_middle <= stage.figures.traps.darts.plate:
        stage.attempt.triggers.append(Trigger(cell))
        stage.events.append(PanelClicked(*cell))


def _shoot(stage: Stage) -> None:
    darts, attempt = stage.figures.traps.darts, stage.attempt
    for trigger in attempt.triggers:
        shot, wait = divmod(trigger.elapsed - darts.delay, darts.apart)
        trigger.elapsed += 1
        cell, (dx, dy) = stage.layout.muzzles[trigger.cell]
        if wait == 0 and 0 <= shot < darts.volley and not stage.ceiling.has_fallen(cell):
            (x, y), back = middle_of(cell), CELL // 2 - 1
            attempt.darts.append(Dart((x - dx * back, y - dy * back), (dx, dy)))
            stage.events.append(DartShot(*cell))
    attempt.triggers[:] = [each for each in attempt.triggers if each.elapsed < darts.rearm]


def _fly(stage: Stage, dart: Dart, prey: list[Fighter]) -> bool:
    """Move a dart on. False once it has struck something."""
    darts, (dx, dy) = stage.figures.traps.darts, dart.direction
    before, dart.at = dart.at, (dart.at[0] + dx * darts.speed, dart.at[1] + dy * darts.speed)
    if not stage.sees(before, dart.at):
        return False
    for fighter in prey:
        if fighter.hp and distance(dart.at, fighter.at) <= stage.radius(fighter):
            suffer(stage, fighter, Blow("dart", damage_of(stage, darts), (dx, dy), blockable=True))
            return False
    return True


def _drop_stones(stage: Stage) -> None:
    stones = stage.attempt.stones
    for stone in stones:
        stone.left -= 1
        if not stone.left:
            stage.events.append(StoneLanded(*cell_of(stone.at)))
            if is_overhead(stage, stone):
                weight, push = stage.figures.traps.stone, towards(stone.at, stage.hero.at)
                _harm(stage, stage.hero, Blow("stone", weight.damage, push, weight.knock))
    stones[:] = [stone for stone in stones if stone.left]
