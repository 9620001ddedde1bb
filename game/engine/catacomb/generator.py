"""Rolls a new catacomb: its hero, its chests and its enemies (rules S1, S2 and J7).

The order of the rolls is part of the rules. Changing it would change what every seed gives.
"""

from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.catacomb.board import look_around
from game.engine.catacomb.enemy_ai import choose_tell
from game.engine.catacomb.enemy_movement import rooms_apart
from game.engine.catacomb.features import closed_to_hunters, mark_rooms
from game.engine.catacomb.rules import Rules, Tuning, Wall, percent_of, wall_between
from game.engine.catacomb.state import (
    HERO_ID,
    CatacombState,
    Chest,
    Enemy,
    Hero,
    Loot,
    PlacedShrine,
)
from game.engine.dice import Dice
from game.engine.grid import steps_between
from game.engine.records import Cell

T = TypeVar("T")

HEAD_START = 4  # A hunter begins at least this many rooms from the door, if it can.


class RoomPlan(NamedTuple):
    """Where things stand in a catacomb of guards and hunters."""

    chests: list[Cell]
    guards: dict[Cell, Cell]  # This maps the room of each guard to the room that it guards.
    hunters: list[Cell]


def roll_hero(tuning: Tuning, dice: Dice) -> Hero:
    hero, start = tuning.hero, tuning.board.start
    hp, stamina = dice.between(*hero.health), dice.between(*hero.stamina)
    return Hero(start, hp, hp, stamina, stamina, hero.agility, hero.agility, hero.potions)


def roll_catacomb(rules: Rules, hero: Hero, dice: Dice) -> CatacombState:
    tuning = rules.tuning
    if tuning.enemies.guard_and_hunt:
        plan = plan_rooms(tuning, dice)
        chests = _roll_chests(rules, hero, plan.chests, dice)
        enemies = _roll_guards_and_hunters(tuning, plan, dice)
    else:
        free = [room for room in tuning.board.rooms() if room != hero.cell]
        chests = _roll_chests(rules, hero, free, dice)
        enemies = _roll_wanderers(tuning, free, dice)
    if tuning.keeper:
        hp, stamina = tuning.enemies.health[1], tuning.enemies.stamina[1]
        _add_enemy(tuning, enemies, tuning.board.keeper_room, hp, stamina, tuning.keeper.kind)
    for enemy in enemies:
        choose_tell(tuning, enemy, None, dice)
    state = CatacombState(hero, {enemy.id: enemy for enemy in enemies}, chests)
    _furnish(tuning, state, dice)
    return state


def roll_walls(tuning: Tuning, state: CatacombState, percent: int, dice: Dice) -> tuple[Wall, ...]:
    """Wall up a share of the doorways. Each room keeps two, and no hunter is shut in."""
    board, closed = tuning.board, closed_to_hunters(tuning, state)
    guards = {one.guards: one.cell for one in state.enemies.values() if one.guards}
    doorways = {wall_between(one, two) for one in board.rooms() for two in board.neighbours(one)}
    wanted, hunted = percent_of(len(doorways), percent), board.reached(closed)
    doorways -= {wall_between(room, guard) for room, guard in guards.items()}
    for wall in dice.shuffled(sorted(doorways)) if wanted else ():
        walled = replace(board, walls=(*board.walls, wall))
        has_ways = all(len(walled.neighbours(room)) > 1 for room in wall)
        if has_ways and walled.is_connected(guards) and walled.reached(closed) == hunted:
            board = walled
        if len(board.walls) >= wanted:
            break
    return tuple(sorted(board.walls))


def _furnish(tuning: Tuning, state: CatacombState, dice: Dice) -> None:
    """Add the shrines and the catacomb's feature, and turn the rooms face down (rule J18)."""
    board, taken = tuning.board, {tuning.board.start, tuning.board.keeper_room}
    free = [room for room in board.rooms() if room not in taken | state.filled_rooms()]
    shrines = tuning.shrines.values()
    kinds = [one.id for one in shrines if tuning.keeper or one.keeper_percent == 100]
    for _ in range(min(tuning.shrine_count, len(kinds), len(free))):
        state.shrines.append(PlacedShrine(_draw(free, dice), _draw(kinds, dice)))
    mark_rooms(tuning, state, free, dice)
    if tuning.face_down:
        state.face_down = [room for room in board.rooms() if room not in taken]
        look_around(board, state)


def plan_rooms(tuning: Tuning, dice: Dice) -> RoomPlan:
    """No two guarded rooms touch, even at a corner, so they never cut the board apart (rule J9)."""
    board = tuning.board
    from_door = {room: rooms_apart(board.start, room) for room in board.rooms()}
    free = [room for room in from_door if room != board.keeper_room and from_door[room] > 1]

    def take_one_of(rooms: list[Cell]) -> Cell:
        room = dice.pick([room for room in rooms if room in free])
        free.remove(room)
        return room

    plan = RoomPlan([], {}, [])
    if tuning.keeper:
        plan.guards[take_one_of(board.neighbours(board.keeper_room))] = board.keeper_room
    for _ in range(tuning.chests.count):
        suitable = [
            room
            for room in free
            if all(steps_between(room, guarded) > 1 for guarded in plan.guards.values())
            and any(other in free for other in board.neighbours(room))
        ]
        chest = take_one_of(suitable)
        plan.chests.append(chest)
        plan.guards[take_one_of(board.neighbours(chest))] = chest
    for _ in range(tuning.enemies.count[1] - len(plan.guards)):
        far = [room for room in free if from_door[room] >= HEAD_START]
        plan.hunters.append(take_one_of(far or free))
    return plan


def _roll_chests(rules: Rules, hero: Hero, free: list[Cell], dice: Dice) -> list[Chest]:
    """Fill the chests now, so that a seed holds the same treasure however it is played."""
    tuning, chests = rules.tuning.chests, []
    gear = [piece for piece in rules.gear if piece not in hero.gear]
    for _ in range(tuning.count):
        room, gold = _draw(free, dice), dice.between(*tuning.gold)
        chests.append(Chest(room, Loot(gold, _draw(gear, dice), dice.chance(tuning.potion_chance))))
    return chests


def _roll_wanderers(tuning: Tuning, free: list[Cell], dice: Dice) -> list[Enemy]:
    spans = tuning.enemies
    rolled = [
        (_draw(free, dice), dice.between(*spans.health), dice.between(*spans.stamina))
        for _ in range(dice.between(*spans.count))
    ]
    # Here a kind is only a look. Kinds are drawn last, so adding one changes no other roll.
    enemies: list[Enemy] = []
    unused: list[str] = []
    for room, hp, stamina in rolled:
        unused = unused or list(spans.kinds)
        _add_enemy(tuning, enemies, room, hp, stamina, _draw(unused, dice))
    return enemies


def _roll_guards_and_hunters(tuning: Tuning, plan: RoomPlan, dice: Dice) -> list[Enemy]:
    spans = tuning.enemies
    hunter_kinds = [kind for kind in spans.kinds if tuning.pace_of(kind)]
    guard_kinds = [kind for kind in spans.kinds if kind not in hunter_kinds]
    enemies: list[Enemy] = []
    for rooms, kinds in ((list(plan.guards), guard_kinds), (plan.hunters, hunter_kinds)):
        unused: list[str] = []
        for room in rooms:
            unused = unused or list(kinds)
            hp, stamina = dice.between(*spans.health), dice.between(*spans.stamina)
            _add_enemy(tuning, enemies, room, hp, stamina, _draw(unused, dice))
            enemies[-1].guards = plan.guards.get(room)
    return enemies


def _add_enemy(
    tuning: Tuning, enemies: list[Enemy], room: Cell, hp: int, stamina: int, kind: str
) -> None:
    if species := tuning.species.get(kind):
        hp = max(percent_of(hp, species.health), 1)
        stamina = max(percent_of(stamina, species.stamina), 1)
    enemies.append(Enemy(room, hp, hp, stamina, stamina, HERO_ID + 1 + len(enemies), kind))


def _draw(pile: list[T], dice: Dice) -> T:
    """Remove one thing from the pile at random, and return it."""
    return pile.pop(dice.below(len(pile)))
