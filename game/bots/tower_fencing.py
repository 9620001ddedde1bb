"""How a tower bot fights."""

from game.bots.tower_senses import Foe, Glimpse
from game.engine.tower.commands import Hold
from game.engine.tower.fighting import can_block
from game.engine.tower.geometry import CELL, Point, angle_of, distance, resized, towards
from game.engine.tower.rules import Move
from game.engine.tower.stage import Stage

BEAT = 3  # ticks between decisions in a fight
GUARDS_BEFORE = 11  # ticks before a blow: sometimes soon enough after to parry it
NO_SWING_WITHIN = 24  # ticks before a blow
CRUSHING_DRAIN = 80
ELBOW_ROOM = CELL // 5


def charge(stage: Stage, foe: Foe) -> Hold:
    """Run at it, swinging."""
    return Hold(BEAT, forward=True, attack=_in_reach(stage, foe), face=_bearing(stage, foe.at))


def stand(stage: Stage, foe: Foe, turn: int) -> Hold:
    """Swing away, and meet every blow with a block: in the Journey, that is a parry."""
    due = foe.phase == "strike" or (foe.phase == "windup" and foe.ends - turn <= NO_SWING_WITHIN)
    if due and foe.move and not foe.move.stones_every:
        return Hold(BEAT, block=True, face=_bearing(stage, foe.at))
    reach = _in_reach(stage, foe)
    return Hold(BEAT, forward=not reach, attack=reach, face=_bearing(stage, foe.at))


def fence(stage: Stage, foe: Foe, glimpse: Glimpse, turn: int) -> Hold:
    """Meet the next blow, or else strike at an opening."""
    for shadow in glimpse.shadows:
        if distance(shadow, stage.hero.at) < 3 * ELBOW_ROOM:
            return _sidestep(stage, foe, shadow)
    threats = [each for each in glimpse.foes if _threatens(stage, each, turn)]
    if threats:
        return _defend(stage, min(threats, key=lambda each: _strikes_in(each, turn)), turn)
    reach = _in_reach(stage, foe)
    is_open = foe.phase != "block"
    return Hold(BEAT, forward=not reach, attack=reach and is_open, face=_bearing(stage, foe.at))


def has_a_moment(stage: Stage, glimpse: Glimpse, turn: int) -> bool:
    """Whether every foe near is busy with the end of an attack, and no stone is falling."""
    near = (foe for foe in glimpse.foes if distance(stage.hero.at, foe.at) <= 2 * CELL)
    busy = (foe.phase in ("recover", "stagger", "roar") and foe.ends > turn for foe in near)
    return all(busy) and not glimpse.shadows


def _strikes_in(foe: Foe, turn: int) -> int:
    return foe.ends - turn if foe.phase == "windup" else 0


def _threatens(stage: Stage, foe: Foe, turn: int) -> bool:
    move = foe.move
    if move is None or move.stones_every or foe.phase not in ("windup", "strike"):
        return False
    if foe.phase == "strike" and foe.ends < turn and not move.then:
        return False
    span = move.reach + move.lunge * move.strike + stage.figures.hero.radius + ELBOW_ROOM
    is_near = distance(stage.hero.at, foe.at) <= span + ELBOW_ROOM * _is_crushing(move)
    return is_near and (_is_crushing(move) or _strikes_in(foe, turn) <= NO_SWING_WITHIN)


def _is_crushing(move: Move) -> bool:
    """Better avoided than blocked."""
    return move.drain >= CRUSHING_DRAIN


def _defend(stage: Stage, foe: Foe, turn: int) -> Hold:
    assert foe.move is not None
    face, imminent = _bearing(stage, foe.at), _strikes_in(foe, turn) <= GUARDS_BEFORE
    if _is_crushing(foe.move) or not can_block(stage.hero):
        if foe.move.lunge:
            return _sidestep(stage, foe, foe.at)
        is_caught = distance(stage.hero.at, foe.at) <= foe.move.reach + stage.figures.hero.radius
        return Hold(BEAT, back=True, block=imminent and is_caught, face=face)
    return Hold(BEAT, block=imminent, face=face)


def _sidestep(stage: Stage, foe: Foe, danger: Point) -> Hold:
    """Circle the foe: away from the danger, or else towards whichever side has room."""
    (x, y), (dx, dy) = stage.hero.at, resized(towards(stage.hero.at, foe.at), CELL // 2)
    sides = {True: (x - dy, y + dx), False: (x + dy, y - dx)}

    def merit(right: bool) -> tuple[bool, int]:
        away = distance(sides[right], danger) if danger != foe.at else 0
        return stage.sees((x, y), sides[right]), away

    right = max(sides, key=merit)
    return Hold(BEAT, right=right, left=not right, face=_bearing(stage, foe.at))


def _in_reach(stage: Stage, foe: Foe) -> bool:
    reach = stage.figures.hero.swing.reach + stage.rules.monsters[foe.kind].radius
    return distance(stage.hero.at, foe.at) <= reach - ELBOW_ROOM // 2


def _bearing(stage: Stage, point: Point) -> int:
    return angle_of(towards(stage.hero.at, point))
