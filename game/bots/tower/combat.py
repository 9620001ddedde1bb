"""How a tower bot fights."""

from game.bots.tower.perception import Foe, Glimpse
from game.engine.tower.combat import can_block
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import CELL, Point, angle_of, distance, resized, towards
from game.engine.tower.rules import AttackMove
from game.engine.tower.world import TowerWorld

BEAT = 3  # ticks between decisions in a fight
GUARDS_BEFORE = 11  # ticks before a blow: sometimes soon enough after to parry it
NO_SWING_WITHIN = 24  # ticks before a blow
CRUSHING_DRAIN = 80
ELBOW_ROOM = CELL // 5


def charge(world: TowerWorld, foe: Foe) -> Hold:
    """Run at it, swinging."""
    return Hold(BEAT, forward=True, attack=_in_reach(world, foe), face=_bearing(world, foe.at))


def stand(world: TowerWorld, foe: Foe, turn: int) -> Hold:
    """Swing away, and meet every blow with a block: in the Journey, that is a parry."""
    due = foe.phase == "strike" or (foe.phase == "windup" and foe.ends - turn <= NO_SWING_WITHIN)
    if due and foe.move and not foe.move.stones_every:
        return Hold(BEAT, block=True, face=_bearing(world, foe.at))
    reach = _in_reach(world, foe)
    return Hold(BEAT, forward=not reach, attack=reach, face=_bearing(world, foe.at))


def fence(world: TowerWorld, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
    """Meet the next blow, or else strike at an opening."""
    for shadow in glimpse.shadows:
        if distance(shadow, world.hero.at) < 3 * ELBOW_ROOM:
            return _sidestep(world, foe, shadow)
    threats = [each for each in glimpse.foes if _threatens(world, each, turn)]
    if threats:
        return _defend(world, min(threats, key=lambda each: _strikes_in(each, turn)), turn)
    reach = _in_reach(world, foe)
    is_open = foe.phase != "block"
    return Hold(BEAT, forward=not reach, attack=reach and is_open, face=_bearing(world, foe.at))


def has_a_moment(world: TowerWorld, glimpse: Glimpse, turn: int) -> bool:
    """Whether every foe near is busy with the end of an attack, and no stone is falling."""
    near = (foe for foe in glimpse.foes if distance(world.hero.at, foe.at) <= 2 * CELL)
    busy = (foe.phase in ("recover", "stagger", "roar") and foe.ends > turn for foe in near)
    return all(busy) and not glimpse.shadows


def _strikes_in(foe: Foe, turn: int) -> int:
    return foe.ends - turn if foe.phase == "windup" else 0


def _threatens(world: TowerWorld, foe: Foe, turn: int) -> bool:
    move = foe.move
    if move is None or move.stones_every or foe.phase not in ("windup", "strike"):
        return False
    if foe.phase == "strike" and foe.ends < turn and not move.then:
        return False
    span = move.reach + move.lunge * move.strike + world.tuning.hero.radius + ELBOW_ROOM
    is_near = distance(world.hero.at, foe.at) <= span + ELBOW_ROOM * _is_crushing(move)
    return is_near and (_is_crushing(move) or _strikes_in(foe, turn) <= NO_SWING_WITHIN)


def _is_crushing(move: AttackMove) -> bool:
    """Better avoided than blocked."""
    return move.drain >= CRUSHING_DRAIN


def _defend(world: TowerWorld, foe: Foe, turn: int) -> Hold:
    assert foe.move is not None
    face, imminent = _bearing(world, foe.at), _strikes_in(foe, turn) <= GUARDS_BEFORE
    if _is_crushing(foe.move) or not can_block(world.hero):
        if foe.move.lunge:
            return _sidestep(world, foe, foe.at)
        is_caught = distance(world.hero.at, foe.at) <= foe.move.reach + world.tuning.hero.radius
        return Hold(BEAT, back=True, block=imminent and is_caught, face=face)
    return Hold(BEAT, block=imminent, face=face)


def _sidestep(world: TowerWorld, foe: Foe, danger: Point) -> Hold:
    """Circle the foe: away from the danger, or else towards whichever side has room."""
    (x, y), (dx, dy) = world.hero.at, resized(towards(world.hero.at, foe.at), CELL // 2)
    sides = {True: (x - dy, y + dx), False: (x + dy, y - dx)}

    def merit(right: bool) -> tuple[bool, int]:
        away = distance(sides[right], danger) if danger != foe.at else 0
        return world.sees((x, y), sides[right]), away

    right = max(sides, key=merit)
    return Hold(BEAT, right=right, left=not right, face=_bearing(world, foe.at))


def _in_reach(world: TowerWorld, foe: Foe) -> bool:
    reach = world.tuning.hero.swing.reach + world.rules.monsters[foe.kind].radius
    return distance(world.hero.at, foe.at) <= reach - ELBOW_ROOM // 2


def _bearing(world: TowerWorld, point: Point) -> int:
    return angle_of(towards(world.hero.at, point))
