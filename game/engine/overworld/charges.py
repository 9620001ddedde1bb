"""Where a charge runs, and how it can be drawn into an obstacle (rule J3)."""

from game.engine.grid import between, footprint, moved, steps_between
from game.engine.overworld.attacks import Crash, Daze, TelegraphedAttack
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import trap_for
from game.engine.overworld.world import World
from game.engine.records import Cell


def course(world: World, attack: TelegraphedAttack, start: Cell, hero: Cell) -> tuple[Cell, ...]:
    """A charge runs straight through the hero. It stops before a drop, or at an obstacle."""
    lines = lines_to_obstacles(world, attack, start)
    aimed = next((line for line in lines if hero in line[:-1]), None)
    cells = aimed or covered(world, attack.effects, start, hero)
    for index, cell in enumerate(cells):
        if world.is_drop(cell):
            return tuple(cells[:index])
        if obstacle_in(world, (cell,)):
            return tuple(cells[: index + 1])
    return tuple(cells)


def lines_to_obstacles(world: World, attack: TelegraphedAttack, start: Cell) -> list[list[Cell]]:
    """List the clear lines to each obstacle that a charger could break, the nearest first."""
    if not attack.crash:
        return []
    obstacles = (one.cell for one in world.creatures.values() if world.species(one).obstacle)
    lines = sorted(([*between(start, cell), cell] for cell in obstacles), key=len)
    return [
        line
        for line in lines
        if len(line) <= attack.effects.size and all(map(world.is_clear, line))
    ]


def obstacle_in(world: World, charge: tuple[Cell, ...]) -> Creature | None:
    """Give the obstacle at which a charge ends, if there is one."""
    met = world.creature_at(charge[-1]) if charge else None
    return met if met and world.species(met).obstacle else None


def end_of(world: World, charger: Creature, charge: tuple[Cell, ...], dodged: bool = False) -> Cell:
    """Find where a charger stops: before anybody in its way, but not a hero who has `dodged`."""
    at, species = charger.cell, world.species(charger)
    front = before = charger.face(charge[0]) if charge else at
    for cell in charge:
        corner = moved(charger.cell, front, cell)
        is_free = all(
            (
                world.is_empty(one)
                or world.creature_at(one) is charger
                or (dodged and one == world.hero.cell)
            )
            and world.can_stand(species, one)
            for one in footprint(corner, charger.size)
        )
        # Cells that an effect has added to a charge need not lie on its course.
        if (
            not is_free
            or steps_between(cell, before) != 1
            or steps_between(cell, front) <= steps_between(before, front)
        ):
            break
        at, before = corner, cell
        if trap_for(world, charger, at):
            break
    return at


def daze_after(crash: Crash, start: Cell, obstacle: Cell) -> Daze:
    return crash.long if steps_between(start, obstacle) >= crash.long_run else crash.short
