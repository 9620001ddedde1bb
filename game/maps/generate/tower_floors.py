"""P6: makes floors from a seed, and keeps only those that the solver can climb in peace."""

from itertools import count
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.records import Amount, Cell, Positive, Record
from game.engine.tower.floor import Floor, Lair, Pickup
from game.engine.tower.geometry import SECOND
from game.engine.tower.layout import walk
from game.engine.tower.rules import Item, Pace, Rules
from game.maps.generate import furnishing
from game.maps.generate.draft import Draft
from game.maps.generate.furnishing import Trap
from game.maps.maze.solver import solve, with_longest_head_start

WINDING = 60
DAWDLE = 3 * SECOND  # a player may lose this much at the start and still get through
LONGEST_HEAD_START = 30  # seconds
RESPITE = 25 * SECOND  # the collapse rests where a race ends
MOST_DRAFTS = 200

RaceItem = Literal["haste", "dexterity", "stop"]
# For each item, the length of a race that needs it and the ticks that the collapse takes a step.
RACES: dict[RaceItem, tuple[int, int]] = {"haste": (45, 14), "dexterity": (16, 28), "stop": (26, 9)}
RACE_TRAP_EVERY = 7


class Recipe(Record, frozen=True):
    """One floor of a generated tower."""

    side: Annotated[int, Meta(ge=6, le=64)]
    pace: Pace
    rank: Amount = 0
    kinds: tuple[str, ...] = ()
    monsters: Amount = 0
    traps: tuple[Trap, ...] = ()
    trap_count: Amount = 0
    items: Positive = 2
    races: tuple[RaceItem, ...] = ()  # it begins with one of these
    boss: str | None = None


class ImpossibleRecipeError(Exception):
    """No draft could be climbed in peace."""


def generate_floor(rules: Rules, recipe: Recipe, seed: str) -> Floor:
    for attempt in range(MOST_DRAFTS):
        floor = _drafted(rules, recipe, Dice(seed, attempt))
        if floor and (floor := _proved(rules, floor)):
            return floor
    raise ImpossibleRecipeError


def _proved(rules: Rules, floor: Floor) -> Floor | None:
    """The floor, less any monsters that the peaceful way cannot get past."""
    for removed in count():
        solution = solve(rules, floor, dawdle=DAWDLE)
        if solution.fault is None:
            return floor
        if (culprit := solution.culprit) is None or removed == 2:
            break
        if rules.monsters[floor.lairs[culprit].kind].boss:
            break
        floor = replace(floor, lairs=floor.lairs[:culprit] + floor.lairs[culprit + 1 :])
    return None


def _drafted(rules: Rules, recipe: Recipe, dice: Dice) -> Floor | None:
    side = recipe.side
    draft = Draft(side, side, (dice.pick((0, side - 1)), side - 1))
    item = dice.pick(recipe.races) if recipe.races else None
    mouth = _lay_race(draft, item) if item else draft.start
    door = (
        _raise_hall(draft, Lair(recipe.boss, (side // 2, 5), recipe.rank)) if recipe.boss else None
    )
    reserved = set(draft.ways)
    draft.dig(dice, [mouth], WINDING)
    rooms = furnishing.open_rooms(draft, dice, reserved)
    if door:
        draft.join(door, (door[0], door[1] + 1))
    else:
        steps = walk(draft.start, draft.ways.__getitem__)
        draft.exit = max(steps, key=steps.__getitem__)
    draft.grounds[draft.exit] = "hall"
    reserved.add(draft.exit)
    furnishing.hide_items(draft, dice, reserved, recipe.items)
    lairs = [Lair(dice.pick(recipe.kinds), mouth, recipe.rank) for _ in range(recipe.monsters)]
    furnishing.post_monsters(draft, dice, reserved, rooms, lairs)
    furnishing.set_traps(draft, dice, reserved, rooms, recipe.traps, recipe.trap_count)
    if item is None:
        return draft.floor("wilds", recipe.pace)
    steps_in_race, step = RACES[item]
    pace = Pace(0, step, ((steps_in_race, RESPITE), (steps_in_race + 1, recipe.pace.step)))
    needs: tuple[Item, ...] = (item,)
    floor = draft.floor("wilds-crown" if door else f"wilds-{item}", pace, needs)
    return with_longest_head_start(rules, floor, LONGEST_HEAD_START)


def _lay_race(draft: Draft, item: RaceItem) -> Cell:
    """Lanes to and fro along the south wall, with the item at their head. Returns their end."""
    cell, way = draft.start, 1 if draft.start[0] == 0 else -1
    for step in range(1, RACES[item][0] + 1):
        ahead = cell[0] + way, cell[1]
        if not draft.holds(ahead):
            ahead, way = (cell[0], cell[1] - 1), -way
        draft.join(cell, ahead)
        cell = ahead
        if step == 1:
            draft.pickups.append(Pickup(item, cell))
        elif item == "dexterity" and step < RACES[item][0]:
            draft.grounds[cell] = "rubble"
        elif item == "stop" and step % RACE_TRAP_EVERY == 0:
            draft.grounds[cell] = "spikes"
    return cell


def _raise_hall(draft: Draft, boss: Lair) -> Cell:
    """The boss's hall before the exit, and a gutter round it. Returns the way in to both."""
    x, y = boss.cell
    draft.lairs.append(boss)
    draft.open_room((x + dx, y + dy) for dy in range(-2, 4) for dx in range(-3, 4))
    draft.exit, door = (x, y - 5), (x, y + 5)
    aisle = [(x, row) for row in range(y - 5, y + 6)]
    gutter = [
        *((x - dx, y + 5) for dx in range(4)),
        *((x - 4, row) for row in range(y + 5, y - 4, -1)),
        *((x - dx, y - 4) for dx in range(4, -1, -1)),
    ]
    for passage in (aisle, gutter):
        draft.open_passage(passage)
    draft.grounds.update(dict.fromkeys(aisle, "hall"))
    draft.grounds.update({gutter[2]: "hidden_panel", gutter[7]: "spikes", gutter[11]: "spikes"})
    return door
