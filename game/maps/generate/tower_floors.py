"""Makes tower floors from a seed, and keeps only those that the solver can climb (rule P6)."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.records import Amount, Cell, Positive, Record
from game.engine.tower.floor import Floor, MonsterSpawn, Pickup, steps_from
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import Pace, Rules
from game.maps.generate.floor_builder import FloorBuilder, Trap
from game.maps.maze.solver import solve, with_longest_head_start

MAX_ATTEMPTS = 200
MAX_MONSTERS_REMOVED = 2
SPARE_TIME = 3 * SECOND  # A player may lose this much at the start and still get through.
MAX_HEAD_START_SECONDS = 30

# A race is a corridor at the start of a floor, where the ceiling falls too fast to do without one
# item. The table gives its length in cells, and the ticks that the collapse takes for each cell.
RaceItem = Literal["haste", "dexterity", "stop"]
RACES: dict[RaceItem, tuple[int, int]] = {"haste": (45, 14), "dexterity": (16, 28), "stop": (26, 9)}
CELLS_PER_RACE_TRAP = 7
PAUSE_AFTER_RACE = 25 * SECOND


class Recipe(Record, frozen=True):
    """Describes one floor of a generated tower."""

    side: Annotated[int, Meta(ge=6, le=64)]
    pace: Pace
    rank: Amount = 0
    kinds: tuple[str, ...] = ()
    monsters: Amount = 0
    traps: tuple[Trap, ...] = ()
    trap_count: Amount = 0
    items: Positive = 2
    races: tuple[RaceItem, ...] = ()  # The floor begins with one of these.
    boss: str | None = None


class ImpossibleRecipeError(Exception):
    """No floor that was made from the recipe could be climbed without a fight."""


def generate_floor(rules: Rules, recipe: Recipe, seed: str) -> Floor:
    for attempt in range(MAX_ATTEMPTS):
        floor = _random_floor(rules, recipe, Dice(seed, attempt))
        if floor and (floor := _make_solvable(rules, floor)):
            return floor
    raise ImpossibleRecipeError


def _make_solvable(rules: Rules, floor: Floor) -> Floor | None:
    """Remove the few monsters that the solver cannot get past, or give the floor up."""
    for _ in range(MAX_MONSTERS_REMOVED + 1):
        solution = solve(rules, floor, delay=SPARE_TIME)
        if solution.failure is None:
            return floor
        if (index := solution.attacker) is None or rules.monsters[floor.spawns[index].kind].boss:
            break
        floor = replace(floor, spawns=floor.spawns[:index] + floor.spawns[index + 1 :])
    return None


def _random_floor(rules: Rules, recipe: Recipe, dice: Dice) -> Floor | None:
    side = recipe.side
    builder = FloorBuilder(side, (dice.pick((0, side - 1)), side - 1), dice)
    item = dice.pick(recipe.races) if recipe.races else None
    entrance = _add_race(builder, item) if item else builder.start
    door = _add_boss_hall(builder, recipe.boss, recipe.rank) if recipe.boss else None
    builder.reserved.update(builder.ways)
    builder.dig_maze(entrance)
    builder.add_rooms()
    if door:
        builder.connect(door, (door[0], door[1] + 1))
    else:
        steps = steps_from(builder.start, builder.ways.__getitem__)
        builder.exit = max(steps, key=steps.__getitem__)
    builder.grounds[builder.exit] = "hall"
    builder.reserved.add(builder.exit)
    builder.add_items(recipe.items)
    builder.add_monsters([dice.pick(recipe.kinds) for _ in range(recipe.monsters)], recipe.rank)
    builder.add_traps(recipe.traps, recipe.trap_count)
    if item is None:
        return builder.build("wilds", recipe.pace)
    length, ticks = RACES[item]
    pace = Pace(0, ticks, ((length, PAUSE_AFTER_RACE), (length + 1, recipe.pace.step)))
    floor = builder.build("wilds-crown" if door else f"wilds-{item}", pace, (item,))
    return with_longest_head_start(rules, floor, MAX_HEAD_START_SECONDS)


def _add_race(builder: FloorBuilder, item: RaceItem) -> Cell:
    """Dig back and forth along the south wall, with the item at the start. Return the far end."""
    cell, length = builder.start, RACES[item][0]
    direction = 1 if cell[0] == 0 else -1
    for step in range(1, length + 1):
        ahead = cell[0] + direction, cell[1]
        if not builder.contains(ahead):
            ahead, direction = (cell[0], cell[1] - 1), -direction
        builder.connect(cell, ahead)
        cell = ahead
        if step == 1:
            builder.pickups.append(Pickup(item, cell))
        elif item == "dexterity" and step < length:
            builder.grounds[cell] = "rubble"
        elif item == "stop" and step % CELLS_PER_RACE_TRAP == 0:
            builder.grounds[cell] = "spikes"
    return cell


def _add_boss_hall(builder: FloorBuilder, boss: str, rank: int) -> Cell:
    """Put the boss's hall before the exit, and a bypass round it. Return the door to both."""
    x, y = builder.side // 2, 5
    builder.spawns.append(MonsterSpawn(boss, (x, y), rank))
    builder.open_room([(x + dx, y + dy) for dy in range(-2, 4) for dx in range(-3, 4)])
    builder.exit, door = (x, y - 5), (x, y + 5)
    aisle = [(x, row) for row in range(y - 5, y + 6)]
    bypass = [
        *((x - dx, y + 5) for dx in range(4)),
        *((x - 4, row) for row in range(y + 5, y - 4, -1)),
        *((x - dx, y - 4) for dx in range(4, -1, -1)),
    ]
    builder.connect(*aisle)
    builder.connect(*bypass)
    builder.grounds.update(dict.fromkeys(aisle, "hall"))
    builder.grounds.update({bypass[2]: "hidden_panel", bypass[7]: "spikes", bypass[11]: "spikes"})
    return door
