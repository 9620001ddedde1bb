"""The hero's abilities as the controls see them: which slot has each, and where it is aimed."""

from collections.abc import Sequence

from game.content.wording import name_of
from game.engine.effects.conditions import HasStatus, Unmovable
from game.engine.effects.pieces import Piece
from game.engine.grid import OFFSETS, Direction, squared_distance
from game.engine.overworld.abilities import aims_for, art_on, can_aim, focus_cost
from game.engine.overworld.commands import Act
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.knowledge import Knowledge

SKILL, SHOVE, CLASS_MOVE = "skill", "shove", "class_move"
# These are the intents for each kind of piece, in the order of the bar.
INTENTS = {"basic": (SHOVE,), "move": (CLASS_MOVE,), "spell": ("spell_1", "spell_2")}


def abilities_by_intent(world: World, held: str) -> dict[str, Piece]:
    """An art takes the slot of the weapon's skill. A piece for which no key is left uses its id."""
    art = art_on(world, held)
    found = {SKILL: art} if art else {}
    for piece in (one for one in world.worn() if one.aim):
        free = (intent for intent in INTENTS.get(piece.slot, ()) if intent not in found)
        found[next(free, piece.id)] = piece
    return found


def can_pay(world: World, piece: Piece) -> bool:
    return focus_cost(world, piece.focus) <= world.hero.focus


def why_no_aim(world: World, piece: Piece) -> tuple[str, dict[str, str]]:
    """Return the key under `log` that says why a piece has nowhere to be aimed, and its values."""
    values, near = {"name": name_of(piece.id)}, world.foes_near(world.hero.cell, 1)
    for condition in piece.aim.unless if piece.aim else ():
        match condition:
            case HasStatus(who="self") if condition.status in world.hero.statuses:
                return "barred", values | {"status": name_of(condition.status)}
            case Unmovable() if any(map(world.is_unmovable, near)):
                return "unmoved", values
    return "no_aim", values


def needs_no_aim(piece: Piece) -> bool:
    return piece.aim is not None and piece.aim.at == "self"


def known_aims(known: Knowledge, piece: Piece) -> list[Cell]:
    """List where it can be used: attackers, other foes, then the nearest. No secret is given."""
    world = known.world
    is_for_creatures = piece.aim is not None and piece.aim.at == "creature"

    def is_known(cell: Cell) -> bool:
        creature = world.creature_at(cell)
        is_lurker = is_for_creatures and creature is not None and creature.lurking
        return not (is_lurker or cell in known.secret)

    def rank(cell: Cell) -> tuple[bool, bool, int]:
        creature = world.creature_at(cell)
        is_foe = creature is not None and known.is_foe(creature) and world.is_threat(creature)
        windup = creature.windup if creature else None
        is_attacker = windup is not None and world.hero.cell in windup.cells
        return not is_attacker, not is_foe, squared_distance(cell, world.hero.cell)

    return sorted(filter(is_known, aims_for(world, piece)), key=rank)


def act_at(world: World, piece: Piece, cell: Cell) -> Act | None:
    """Any cell of a large creature stands for the one that faces the hero."""
    creature = world.creature_at(cell)
    cells = [cell, creature.face(world.hero.cell)] if creature else [cell]
    return next((Act(piece.id, *one) for one in cells if can_aim(world, piece, one)), None)


def aim_towards(aims: Sequence[Cell], start: Cell, direction: Direction) -> Cell | None:
    """Find the aim that a direction key leads to. It is the nearest that lies most that way."""
    way_x, way_y = OFFSETS[direction]

    def along(cell: Cell) -> int:
        return (cell[0] - start[0]) * way_x + (cell[1] - start[1]) * way_y

    def aside(cell: Cell) -> int:
        return abs((cell[0] - start[0]) * way_y - (cell[1] - start[1]) * way_x)

    ahead = (cell for cell in aims if along(cell) > 0)
    return min(ahead, key=lambda cell: along(cell) + 2 * aside(cell), default=None)
