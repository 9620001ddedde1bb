"""How a tower bot fights."""

from game.bots.tower.perception import Observation, SeenMonster
from game.engine.tower.combat import can_block
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import CELL, Point, angle_of, distance, resized, towards
from game.engine.tower.rules import AttackMove
from game.engine.tower.world import TowerWorld

DECIDES_EVERY = 3  # In a fight, the bot decides again after this many ticks.
BLOCKS_WITHIN = 11  # It blocks when a blow is this many ticks away, which sometimes parries.
NO_SWING_WITHIN = 24  # It begins no swing when a blow is this many ticks away.
DODGES_DRAIN = 80  # It dodges a move that would take this much from the block meter.
MARGIN = CELL // 5


def fight(world: TowerWorld, target: SeenMonster, seen: Observation, turn: int) -> Hold:
    """Avoid a falling stone, or else meet the next blow, or else attack when there is no guard."""
    for shadow in seen.stone_shadows:
        if distance(shadow, world.hero.at) < 3 * MARGIN:
            return _sidestep(world, target, shadow)
    if threats := [monster for monster in seen.monsters if _threatens(world, monster, turn)]:
        return _defend(world, min(threats, key=lambda monster: _strikes_in(monster, turn)), turn)
    is_near = in_reach(world, target)
    return facing(world, target.at, forward=not is_near, attack=is_near and target.phase != "block")


def charge(world: TowerWorld, target: SeenMonster) -> Hold:
    """Run at a monster and swing, whatever it is doing."""
    return facing(world, target.at, forward=True, attack=in_reach(world, target))


def has_time_to_drink(world: TowerWorld, seen: Observation, turn: int) -> bool:
    """There is time if no stone is falling, and no monster nearby is able to attack yet."""
    near = (one for one in seen.monsters if distance(world.hero.at, one.at) <= 2 * CELL)
    busy = (one.phase in ("recover", "stagger", "roar") and one.phase_ends > turn for one in near)
    return all(busy) and not seen.stone_shadows


def facing(world: TowerWorld, point: Point, **keys: bool) -> Hold:
    """Turn towards a point, and hold some keys until the next decision."""
    return Hold(DECIDES_EVERY, face=angle_of(towards(world.hero.at, point)), **keys)


def in_reach(world: TowerWorld, monster: SeenMonster) -> bool:
    reach = world.tuning.hero.swing.reach + world.rules.monsters[monster.kind].radius
    return distance(world.hero.at, monster.at) <= reach - MARGIN // 2


def _strikes_in(monster: SeenMonster, turn: int) -> int:
    return monster.phase_ends - turn if monster.phase == "windup" else 0


def _threatens(world: TowerWorld, monster: SeenMonster, turn: int) -> bool:
    move = monster.move
    if move is None or move.stones_every or monster.phase not in ("windup", "strike"):
        return False
    if monster.phase == "strike" and monster.phase_ends < turn and not move.then:
        return False
    gap = distance(world.hero.at, monster.at)
    reach = move.reach + move.lunge * move.strike + world.tuning.hero.radius + MARGIN
    if _should_dodge(move):
        return gap <= reach + MARGIN
    return gap <= reach and _strikes_in(monster, turn) <= NO_SWING_WITHIN


def _should_dodge(move: AttackMove) -> bool:
    return move.drain >= DODGES_DRAIN


def _defend(world: TowerWorld, monster: SeenMonster, turn: int) -> Hold:
    move, is_due = monster.move, _strikes_in(monster, turn) <= BLOCKS_WITHIN
    assert move is not None
    if can_block(world.hero) and not _should_dodge(move):
        return facing(world, monster.at, block=is_due)
    if move.lunge:
        return _sidestep(world, monster, monster.at)
    is_caught = distance(world.hero.at, monster.at) <= move.reach + world.tuning.hero.radius
    return facing(world, monster.at, back=True, block=is_due and is_caught)


def _sidestep(world: TowerWorld, monster: SeenMonster, danger: Point) -> Hold:
    """Circle the monster towards a side that has room. If both have, go away from the danger."""
    (x, y), (dx, dy) = world.hero.at, resized(towards(world.hero.at, monster.at), CELL // 2)

    def merit(side: Point) -> tuple[bool, int]:
        return world.sees((x, y), side), distance(side, danger) if danger != monster.at else 0

    goes_right = merit((x - dy, y + dx)) >= merit((x + dy, y - dx))
    return facing(world, monster.at, right=goes_right, left=not goes_right)
